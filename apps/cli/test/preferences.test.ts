import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { User } from "./command.ts";

const FILE = "data/preferences.json";
const AGAINST_EASY = "myscrabble --opponent easy";

function userWith(text: string): User {
  const user = new User();
  mkdirSync(join(user.folder, "data"));
  user.write(FILE, text);
  return user;
}

it("remembers from run to run that the coach is off", async () => {
  const user = new User();
  expect((await user.run(AGAINST_EASY, "coach off")).output).toContain("Coach: ");
  expect((await user.run(AGAINST_EASY)).output).not.toContain("Coach: ");
  expect(JSON.parse(user.read(FILE))).toEqual({ coach: "off" });
});

it("starts a command's game and a script's from the defaults, whatever the forms remember", async () => {
  const user = userWith('{"name":"Ann","myscrabble.opponent":"easy","coach":"off"}');
  for (const { output } of [await user.run("", "myscrabble"), await user.run("myscrabble")])
    expect(output).toMatch(/MyScrabble: Player 1 and Player 2\./);
});

it.each(['{"name":"An', "null", '{"coach":[]}'])(
  "plays as if there were no preferences when their file holds %s",
  async (text) => {
    expect((await userWith(text).run(AGAINST_EASY)).output).toContain("Coach: ");
  },
);
