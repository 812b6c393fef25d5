import { emptySquares, moveOfLetters } from "@gridplay/core";
import type { Game, Host } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { wordView } from "./play.ts";
import type { NewPlayer } from "./set-up.ts";

const FREE_LETTERS = { game: "myscrabble", opponent: "easy", rack: false } as const;

function playAnywhere(host: Host, game: Game): Promise<Game> {
  const [square = { x: 0, y: 0 }] = emptySquares(wordView(game).board);
  return host.move(game.id, { type: "place", letter: "E", ...square });
}

async function fillBoard(host: Host, start: Game): Promise<Game> {
  let game = start;
  while (game.view.phase !== "ended") game = await playAnywhere(host, game);
  return game;
}

/** Turns of two letters, the coach, taking letters back, and the high scores of word games. */
export function wordGameSuite(newPlayer: NewPlayer): void {
  describe("a word game", () => {
    it("leaves letters that were taken back out of its review, and is unranked", async () => {
      const host = await newPlayer();
      const start = await host.create(FREE_LETTERS);
      await playAnywhere(host, start);
      const undone = await host.move(start.id, { type: "undo" });
      expect(undone).toMatchObject({ view: { moves: [], turn: 0 }, events: [{ type: "undone" }] });
      await playAnywhere(host, undone);
      await host.move(start.id, { type: "quit" });
      expect((await host.review(start.id)).steps.map(({ number }) => number)).toEqual([1, 2]);
      expect((await host.stats(start.id)).unranked).toEqual(["an undo"]);
    });

    it("takes a turn of two letters one by one or together, and answers with two", async () => {
      const host = await newPlayer();
      const start = await host.create({ ...FREE_LETTERS, rules: "double" });
      const first = await playAnywhere(host, start);
      expect(first.view).toMatchObject({ turn: 0, lettersLeft: 2, moves: { length: 3 } });
      const half = await playAnywhere(host, first);
      expect(half.view).toMatchObject({ turn: 0, lettersLeft: 1, moves: { length: 4 } });
      const second = await playAnywhere(host, half);
      const letters = emptySquares(wordView(second).board).map((square) => ({ ...square, letter: "E" }));
      const third = await host.move(start.id, moveOfLetters(letters.slice(0, 2)));
      expect(third).toMatchObject({ view: { turn: 0, lettersLeft: 2 }, events: { length: 4 } });
    });

    it("has a coach against the computer, who leaves it ranked, and none against anyone else", async () => {
      const host = await newPlayer();
      const { id, version } = await host.create({ ...FREE_LETTERS, rules: "double" });
      expect((await host.coach(id)).wordsWithinReach).toBeGreaterThan(0);
      expect(await host.open(id)).toMatchObject({ version, view: { hinted: false } });
      for (const game of ["myscrabble", "battleship"] as const)
        await expect(host.coach((await host.create({ game })).id)).rejects.toMatchObject({
          code: "no-hints",
        });
    });

    it("sets a high score when played out, in tables apart from Battleship's", async () => {
      const host = await newPlayer();
      await fillBoard(host, await host.create({ ...FREE_LETTERS, seed: 1 }));
      expect(await host.highScores("score")).toEqual([]);
      const end = await fillBoard(host, await host.create({ ...FREE_LETTERS, vocabulary: "everyday" }));
      const [score, against] = wordView(end).scores;
      expect(await host.highScores("score")).toMatchObject([
        {
          settings: { opponent: "easy", rack: false, vocabulary: "everyday" },
          scores: [{ gameId: end.id, score, against }],
        },
      ]);
      expect(await host.highScores("accuracy")).toEqual([]);
    });
  });
}
