import { localDay } from "@gridplay/core";
import { type Game, type Host, nothingRestored, type ProgressReport } from "@gridplay/protocol";
import { expect, it } from "vitest";
import { BOAT, beginBattle, fightOut, LAYOUT, refused, seatFriends, WORD_GAME } from "./play.ts";
import type { NewPlayer } from "./set-up.ts";

/** A player's progress as of today. */
export async function progressOf(host: Host, today = localDay(Date.now())): Promise<ProgressReport> {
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
    expect([hers.puzzles[0]?.kept?.gameId, his.puzzles[0]?.kept?.gameId]).toEqual([first.id, again.id]);
    expect((await ann.create({ game: "battleship", daily: "2026-01-01" })).view.puzzle?.firstTry).toBe(false);
    await refused(ann.create({ game: "battleship", daily: "2999-01-01" }), "bad-settings");
  });

  it("opens the first try at a puzzle while it is open, however many ask at once", async () => {
    const [ann, daily] = [await newPlayer("Ann"), localDay(Date.now())];
    await ann.savePattern("so that she is a player", LAYOUT);
    const begin = (): Promise<Game> => ann.create({ game: "battleship", daily });
    const [first, second] = await Promise.all([begin(), begin()]);
    expect([second, await begin(), (await ann.list()).games.length]).toEqual([first, first, 1]);
    await refused(ann.create({ game: "battleship", daily, size: 6 }), "bad-settings");
    await ann.move(first.id, { type: "resign" });
    expect((await begin()).view.puzzle?.firstTry).toBe(false);
  });

  it("counts no win for whoever quits while ahead", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
    await ann.move(id, BOAT);
    await bob.move(id, { type: "place", letter: "Z", x: 8, y: 8 });
    expect((await ann.move(id, { type: "quit" })).view.winner).toBe(0);
    expect(await progressOf(ann)).toMatchObject({ games: 1, records: [] });
  });

  it("gives each friend their game back, and takes nobody's id or link for it", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
    const code = await ann.watchCode(id);
    await ann.move(id, BOAT);
    await bob.move(id, { type: "quit" });
    const backups = [await ann.backup(), await bob.backup()];
    await Promise.all([ann.remove(id), bob.remove(id)]);
    for (const [seat, backup] of backups.entries()) {
      const player = seat === 0 ? ann : await newPlayer();
      expect(await player.restore(backup)).toMatchObject({ games: 1, results: seat, skipped: 0 });
      expect(await player.restore(backup)).toEqual(nothingRestored());
      const [game] = (await player.list()).games;
      expect(game?.view).toMatchObject({ seat, winner: 0 });
      expect([game?.id === id, (await player.watchCode(game?.id ?? "")) === code]).toEqual([false, false]);
      expect((await progressOf(player)).games).toBe(1);
    }
  });

  it("brings a deleted game and pattern back from a backup, once", async () => {
    const ann = await newPlayer();
    const game = await fightOut(ann, await beginBattle(ann));
    await ann.savePattern("Île", LAYOUT);
    const backup = await ann.backup();
    await Promise.all([ann.remove(game.id), ann.deletePattern("Île")]);
    expect(await ann.restore(backup)).toMatchObject({ games: 1, patterns: 1, highScores: 0, results: 0 });
    expect(await ann.restore(backup)).toMatchObject({ games: 0, patterns: 0, skipped: 0 });
    expect([await ann.open(game.id), await ann.backup()]).toEqual([game, backup]);
  });
}
