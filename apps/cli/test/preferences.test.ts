import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { User } from "./command.ts";

const FILE = "data/preferences.json";

function userWith(text: string): User {
  const user = new User();
  mkdirSync(join(user.folder, "data"));
  user.write(FILE, text);
  return user;
}

it("remembers from run to run that the coach is off", async () => {
  const user = new User();
  expect((await user.run("", "myscrabble", "coach off")).output).toMatch(
    /against normal, double[^$]*Coach: /,
  );
  expect((await user.run("", "myscrabble")).output).not.toContain("Coach: ");
  expect(JSON.parse(user.read(FILE))).toEqual({ coach: "off" });
});

it("starts the menu's game from the form's last settings, and the command's from its own defaults", async () => {
  const user = userWith('{"name":"Ann","myscrabble.opponent":"easy","coach":"off"}');
  expect((await user.run("", "myscrabble")).output).toMatch(/against easy, double[^$]*> Ann/);
  expect((await user.run("myscrabble")).output).toMatch(/^MyScrabble: Player 1 and Player 2\./);
});

it.each([
  '{"name":"An',
  "null",
  JSON.stringify({
    name: "n".repeat(99),
    server: 5,
    "myscrabble.opponent": "nemesis",
    "myscrabble.rules": [],
  }),
])("plays as if there were no preferences when their file holds %s", async (text) => {
  const { output } = await userWith(text).run("", "myscrabble");
  expect(output).toMatch(/against normal, double[^$]*> You/);
});
