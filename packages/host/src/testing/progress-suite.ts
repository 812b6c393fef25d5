import { localDay } from "@gridplay/core";
import { expect, it } from "vitest";
import type { Host, ProgressReport } from "../host.ts";
import { beginBattle, fightOut, LAYOUT, refused, seatFriends, WORD_GAME } from "./play.ts";
import type { NewPlayer } from "./set-up.ts";

/** A player's progress as of today. */
export async function progressOf(host: Host, today = localDay(Date.now())): Promise<ProgressReport> {
  if (host.progress === undefined) throw new Error("This host keeps no progress.");
  return host.progress(today);
}

/** What a host must do with progress, puzzles and backups. */
export function progressSuite(newPlayer: NewPlayer): void {
  it("counts each player's own games, also those that they have deleted", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
    expect(await progressOf(await newPlayer())).toMatchObject({ games: 0, records: [], streak: { days: 0 } });
    await ann.move(id, { type: "place", letter: "B", x: 4, y: 1 });
    await bob.remove(id);
    const battle = await beginBattle(ann);
    await ann.move(battle.id, { type: "resign" });
    await Promise.all([ann.remove(id), ann.remove(battle.id)]);
    expect(await progressOf(ann)).toMatchObject({
      games: 2,
      records: [
        { game: "battleship", opponent: "easy", won: 0, lost: 1 },
        { game: "myscrabble", opponent: "friend", won: 1, lost: 0 },
      ],
      bestWords: [{ word: "BOAT", score: 6, definition: { partOfSpeech: "noun" } }],
    });
    expect((await progressOf(bob)).records).toMatchObject([{ opponent: "friend", won: 0, lost: 1 }]);
    await refused(progressOf(ann, "yesterday"), "bad-settings");
  });

  it("counts the first try at today's puzzle, and gives no second one for deleting it", async () => {
    const daily = localDay(Date.now());
    const [ann, bob] = [await newPlayer(), await newPlayer()];
    const first = await ann.create({ game: "battleship", daily });
    await fightOut(ann, first);
    await bob.remove((await bob.create({ game: "battleship", daily })).id);
    const again = await bob.create({ game: "battleship", daily });
    expect([first, again].map(({ view }) => view.puzzle?.firstTry)).toEqual([true, false]);
    expect(again.view.puzzle?.par).toBe(first.view.puzzle?.par);
    const [hers, his] = [await progressOf(ann, daily), await progressOf(bob, daily)];
    expect([hers.streak.days, his.streak.days]).toEqual([1, 0]);
    expect([hers.puzzles[0]?.result?.outcome, his.puzzles[0]?.result?.outcome]).toEqual([
      "won",
      "unfinished",
    ]);
    expect((await ann.create({ game: "battleship", daily: "2026-01-01" })).view.puzzle?.firstTry).toBe(false);
    await refused(ann.create({ game: "battleship", daily: "2999-01-01" }), "bad-settings");
  });

  it("brings a deleted game and pattern back from a backup, once", async () => {
    const ann = await newPlayer();
    const game = await fightOut(ann, await beginBattle(ann));
    await ann.savePattern("Île", LAYOUT);
    const backup = await ann.backup?.();
    if (backup === undefined) throw new Error("This host makes no backups.");
    await Promise.all([ann.remove(game.id), ann.deletePattern("Île")]);
    expect(await ann.restore?.(backup)).toMatchObject({ games: 1, patterns: 1, highScores: 0, results: 0 });
    expect(await ann.restore?.(backup)).toMatchObject({ games: 0, patterns: 0, skipped: 0 });
    expect([await ann.open(game.id), await ann.backup?.()]).toEqual([game, backup]);
    await refused(Promise.resolve(ann.restore?.({ ...backup, format: 99 })), "newer-format");
  });
}
