import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { battleView, wordView } from "@gridplay/host/testing";
import { formatLink } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { available } from "../../../scripts/available.ts";
import { badConnectionTo, mishaps } from "./bot-set-up.ts";
import { readPage } from "./manual.ts";
import { isInstalled, newHome, playerOn, runProgram } from "./server-set-up.ts";

const CELLS = [..."abcdefg"].flatMap((letter) => Array.from({ length: 7 }, (_, n) => letter + (n + 1)));

const battleshipBot = (address) => runProgram("python3", "examples/battleship.py", address);
const wordBot = (address) => runProgram(process.execPath, "--import=tsx", "examples/myscrabble.ts", address);

/** Runs a bot against the computer over a connection that limits one request, and loses the answer to a move. */
async function playThroughTrouble(bot, server) {
  const trouble = mishaps([/games$/, "429"], [/moves/, "answer lost"]);
  const printed = await bot(await badConnectionTo(server.url, trouble.next));
  expect(trouble.left).toEqual([]);
  return printed;
}

/** Invites a bot, and plays it to the end. */
async function playAgainst(bot, server, request, chooseMove) {
  const { host } = await playerOn(server);
  let game = await host.create({ ...request, opponent: "friend" });
  const link = formatLink(server.url, game.invite);
  const play = async () => {
    while (game.view.phase !== "ended") {
      const move = chooseMove(game);
      game = await (move
        ? host.move(game.id, move)
        : host.events(game.id, { after: game.version, wait: 30 }));
    }
  };
  const [printed] = await Promise.all([bot(link), play()]);
  await expect(bot(link)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^[^\n]*used[^\n]*\n$/),
  });
  return { printed, game };
}

describe.runIf(available("Python", isInstalled("python3")))("the Battleship bot", () => {
  it("plays the computer, and a friend, to the end", async () => {
    const server = await newHome().serve();
    expect(await playThroughTrouble(battleshipBot, server)).toMatch(
      / hit\n.*\nI (won|did not win) after \d+ shots\.\n$/s,
    );

    const request = { game: "battleship", size: 7, rules: "salvo", letters: "columns" };
    const { printed, game } = await playAgainst(battleshipBot, server, request, (seen) => {
      const { phase, turn, own, enemy, salvo } = battleView(seen);
      if (phase === "setup" && !own.ready) return { type: "quickStart" };
      const at = CELLS.slice(enemy.shots.length).slice(0, salvo);
      return phase === "playing" && turn === 0 && { type: "salvo", at };
    });
    const { own, winner } = battleView(game);
    const shots = own.shots.map(({ at, result }) => `${at} ${result}\n`).join("");
    expect(printed).toBe(
      `${shots}I ${winner === 1 ? "won" : "did not win"} after ${own.shots.length} shots.\n`,
    );
  });
});

describe("the MyScrabble bot", () => {
  it("plays the computer, and a friend, to the end, from the server's word list", async () => {
    const home = newHome();
    writeFileSync(join(home.folder, "words.txt"), "zoat\n");
    const server = await home.serve(["--words", join(home.folder, "words.txt")]);
    expect(await playThroughTrouble(wordBot, server)).toMatch(
      /^([A-Z]{8}\n){8}I scored \d+ against \d+\.\n$/,
    );

    const request = { game: "myscrabble", board: [...Array(7).fill("........"), "TAO....."] };
    const { printed, game } = await playAgainst(wordBot, server, request, (seen) => {
      const { turn, board } = wordView(seen);
      const square = board.join("").indexOf(".");
      return turn === 0 && { type: "place", letter: "Q", x: (square % 8) + 1, y: Math.floor(square / 8) + 1 };
    });
    const { scores, moves } = wordView(game);
    expect(moves[1]).toMatchObject({ seat: 1, x: 4, y: 8, words: [{ word: "ZOAT" }] });
    expect(printed).toContain(`I scored ${scores[1]} against ${scores[0]}.`);
  });
});

describe.runIf(available("Python", isInstalled("python3")))("the bot in the guide to the API", () => {
  it("plays a game to its end", async () => {
    const { url } = await newHome().serve();
    const [, bot] = /```python\n(.*?)```/s.exec(readPage("docs/api.md"));
    expect(await runProgram("python3", "-c", bot.replace("http://127.0.0.1:4747", url))).toMatch(
      /^I (won|lost)\n$/,
    );
  });
});
