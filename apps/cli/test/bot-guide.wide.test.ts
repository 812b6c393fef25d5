import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { RemoteTournaments } from "@gridplay/client";
import { describe, expect, it } from "vitest";
import { available } from "../../../scripts/available.ts";
import { User } from "./command.ts";
import { isInstalled, newHome } from "./server-set-up.ts";

const ROOT = new URL("../../../", import.meta.url);
const GUIDE = readFileSync(new URL("docs/bots.md", ROOT), "utf8");
const SAVED_FILE = /Save this as `(.+?)`.*\n\n```python\n([^`]*)```/g;

const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));

describe.runIf(available("Python", isInstalled("python3")))("the guide to bots", () => {
  it("goes from an empty file to a measured bot in a tournament", async () => {
    const { url } = await newHome().serve();
    const organiser = new RemoteTournaments({ server: url });
    const { code } = await organiser.create({
      name: "Cup",
      format: "swiss",
      settings: { game: "battleship" },
    });
    await organiser.addComputer(code, "easy");
    const user = new User({ PYTHONUNBUFFERED: "" });
    for (const [, name, text] of GUIDE.matchAll(SAVED_FILE)) user.write(name, text);

    const outputs = [];
    for (const [, line] of GUIDE.matchAll(/^gridplay (.*)/gm)) {
      const here = line.replace("--games 200", "--games 24 --size 7").replace("http://127.0.0.1:4747", url);
      const run = user.start(wordsOf(here.replace(/tournament-\w+/, code)));
      if (line.includes("#tournament"))
        await run.sees("You have joined as Hunter").then(() => organiser.start(code));
      const { output, errors, code: status } = await run.finish();
      expect(status, errors).toBe(0);
      outputs.push(output);
    }
    expect(outputs).toEqual(
      [
        /easy is better/,
        /better\.py is better, beyond chance/,
        /Battleship/,
        /standard 10x10, hard/,
        /You came \w+ of 2/,
      ].map((text) => expect.stringMatching(text)),
    );
  });

  it.each([
    ["battleship --letters columns", "python3", "battleship-bot.py", 0.6],
    ["battleship --rules salvo", "python3", "battleship-bot.py", 0.2],
    ["myscrabble", "node", "myscrabble-bot.mjs", 0.6],
  ])("has an example that stands up to easy at %s", async (game, program, file, least) => {
    const player = `exec:${program} "${fileURLToPath(new URL(`examples/${file}`, ROOT))}"`;
    const args = ["arena", ...wordsOf(`${game} --vs easy --games 8 --seed 1 --json`), "--player", player];
    const { forfeits, winRate } = JSON.parse((await new User().run(args)).output);
    expect(forfeits).toEqual([]);
    expect(winRate).toBeGreaterThan(least);
  });
});
