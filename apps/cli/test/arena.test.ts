import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const fleetAt = (...rows) =>
  JSON.stringify(
    ["carrier", "destroyer", "cruiser"].map((ship, index) => ({
      ship,
      at: `${rows[index]}1`,
      orientation: "horizontal",
    })),
  );

async function figures(args, user = new User()) {
  const { code, output, errors } = await user.run(`arena ${args} --json`);
  expect({ code, errors }).toEqual({ code: 0, errors: "" });
  return JSON.parse(output);
}

describe("the arena", () => {
  it("gives each game's shots in order, however many games are played", async () => {
    const [few, more] = await Promise.all(
      [5, 12].map((games) => figures(`battleship --player hard --size 7 --games ${games} --seed 3`)),
    );
    expect(more.shots).toHaveLength(12);
    expect(more.shots.slice(0, 5)).toEqual(few.shots);
    expect(few.mean).toBeCloseTo(few.shots.reduce((sum, shots) => sum + shots) / 5);
  });

  it("prints the win rate, the mean with its error, the time per move and a histogram", async () => {
    const { output } = await new User().run("arena battleship --player hard --vs easy --games 20 --seed 3");
    expect(output).toMatch(/Win rate +(100|[6-9]\d)\.0% \+\/- /);
    expect(output).toMatch(/Mean shots +\d\d\.\d\d \+\/- \d\.\d\d/);
    expect(output).toMatch(/Time per move +mean .* p99 /);
    expect(output).toMatch(/\n *\d+ to \d+ +▆+ +\d+\n/);
  });

  it("lets nemesis remember each run of games, and no further", async () => {
    const args = "battleship --player nemesis --size 7 --habit same --games 9 --seed 3";
    const [{ shots, stages }, firsts] = await Promise.all([figures(`${args} --memory 4`), figures(args)]);
    expect([shots[3], shots[7]]).toEqual([12, 12]);
    expect([0, 4, 8].map((game) => shots[game])).toEqual([0, 4, 8].map((game) => firsts.shots[game]));
    expect(stages).toMatchObject([
      { from: 1, to: 1 },
      { from: 2, to: 3 },
      { from: 4, to: 4, mean: 12 },
    ]);
  });

  it.each([
    ["battleship --player nemesis --habit same --map random", /One fleet does not fit/],
    ["battleship --player nemesis --habit rim --vs hard", /cannot be used with/],
    ["battleship --player nemesis --memory 0", /--memory/],
    ["myscrabble --player nemesis", /easy, normal, hard or expert/],
  ])("refuses arena %s", async (args, reason) => {
    const { code, errors } = await new User().run(`arena ${args}`);
    expect(code).toBe(2);
    expect(errors).toMatch(reason);
  });

  it("plays words, with a draw as half a win", async () => {
    const { scores, against, wins } = await figures(
      "myscrabble --player normal --vs easy --games 4 --seed 3",
    );
    expect(wins).toEqual(scores.map((score, game) => (Math.sign(score - against[game]) + 1) / 2));
    expect(Math.max(...scores)).toBeGreaterThan(0);
  });

  it("sinks the fleets of a file, one game for each", async () => {
    const user = new User();
    user.write("fleets.jsonl", `${fleetAt("a", "c", "e")}\r\n\r\n${fleetAt("f", "e", "d")}\r\n`);
    const { shots } = await figures("battleship --player normal --size 6 --fleets fleets.jsonl", user);
    expect(shots).toHaveLength(2);
    for (const count of shots) expect(count).toBeGreaterThanOrEqual(10);
  });

  it("refuses a program's flag where only levels play", async () => {
    const { code, errors } = await new User().run("arena battleship --player hard --jobs 4");
    expect([code, errors]).toEqual([2, expect.stringContaining("--jobs is for a program")]);
  });

  it("keeps an earlier run's games apart from those that --save writes", async () => {
    const user = new User();
    await user.run("arena battleship --player easy --games 2 --save games");
    const { errors } = await user.run("arena battleship --player easy --games 1 --save games");
    const [, aside] = /now in "games.(.*)"/.exec(errors);
    expect(readdirSync(join(user.folder, "games"))).toEqual([aside, "game-1.gridplay.json"]);
    expect(readdirSync(join(user.folder, "games", aside))).toHaveLength(2);
  });

  it("reads a fleet in capitals, and with h for horizontal", async () => {
    const user = new User();
    const fleet = fleetAt("a", "c", "e");
    const shotsAt = async (text) => {
      user.write("fleets.jsonl", text);
      return (await figures("battleship --player normal --size 6 --seed 1 --fleets fleets.jsonl", user))
        .shots;
    };
    const shots = await shotsAt(fleet);
    expect(await shotsAt(fleet.toUpperCase())).toEqual(shots);
    expect(await shotsAt(fleet.replaceAll("horizontal", " h"))).toEqual(shots);
  });

  it.each([
    [fleetAt("a", "a", "e"), /overlap|in the way|already/],
    [fleetAt("a", "c", "e").slice(0, -9), /one whole JSON array/],
    ["[]", /also has/],
  ])("names the line of a fleet that will not do: %s", async (line, reason) => {
    const user = new User();
    user.write("fleets.jsonl", `${fleetAt("a", "c", "e")}\n${line}\n`);
    const { code, errors } = await user.run("arena battleship --player easy --size 6 --fleets fleets.jsonl");
    expect(code).toBe(2);
    expect(errors).toContain('Line 2 of the fleets file "fleets.jsonl"');
    expect(errors).toMatch(reason);
  });
});
