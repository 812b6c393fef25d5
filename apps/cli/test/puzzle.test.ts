import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const WORDS = "cloud storm thunder drizzle frost breeze hail sleet rainbow mist".split(" ");
const MAKE = "puzzle --words weather.txt --seed 1 --url https://school.example/games";

function teacherWith(words) {
  const teacher = new User();
  teacher.write("weather.txt", words.map((word) => `${word} - a kind of weather`).join("\n"));
  return teacher;
}

describe("gridplay puzzle", () => {
  it("gives a pipe the link alone, which a pupil opens to the same puzzle that the teacher plays", async () => {
    const teacher = teacherWith(WORDS);
    const made = await teacher.run(`${MAKE} --qr class.svg`);
    expect(made.output).toMatch(/^https:\/\/school\.example\/games\/#puzzle-[\w-]+\n$/);
    expect(teacher.read("class.svg")).toMatch(/^<svg/);
    const [own, joined] = await Promise.all([
      teacher.run(`${MAKE} --plain`, "quit"),
      new User().run(made.output.trim(), "quit"),
    ]);
    expect(joined.output).toMatch(/^MyScrabble puzzle: weather\.[^$]*Missed: .*\n\w+: a kind of weather/);
    expect(own.output).toContain(made.output);
    expect(own.output).toContain(joined.output);
  });

  it("takes words that were typed with a capital", async () => {
    const teacher = teacherWith(["Cloud", "storm", "Thunder", "Drizzle", "frost", ...WORDS.slice(5)]);
    expect((await teacher.run(MAKE)).errors).toContain('Took 10 words from "weather.txt" and skipped none.');
  });

  it("says what a list lacks, and names the words that it cannot use", async () => {
    const teacher = teacherWith(["fog", "thunderstorm", "hail", "mist"]);
    expect(await teacher.refusal(MAKE)).toMatch(/"thunderstorm", "fog"[^$]*this list has 2: HAIL and MIST/);
    expect(await teacher.refusal("puzzle")).toContain("Give --words FILE");
  });

  it("refuses a link that is cut off", async () => {
    expect(await new User().refusal("join https://school.example/#puzzle-WzEsIndl")).toContain("cut off");
  });
});
