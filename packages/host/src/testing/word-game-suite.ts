import { emptySquares } from "@gridplay/core";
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

/** Taking letters back, and the high scores of word games. */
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
