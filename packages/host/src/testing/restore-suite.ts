import {
  createRandom,
  emptySquares,
  formatCell,
  type GameResult,
  isAside,
  localDay,
  type Move,
  newSecret,
  type Puzzle,
  type Random,
} from "@gridplay/core";
import { type Backup, formatBackup, nothingRestored, type Restored } from "@gridplay/protocol";
import { describe, expect, it, onTestFinished } from "vitest";
import { makeBackup } from "../backup/make.ts";
import { readBackup } from "../backup/read.ts";
import { Restore } from "../backup/restore.ts";
import { LocalHost } from "../local-host.ts";
import type { Referee } from "../referee/referee.ts";
import type { Store } from "../storage/store.ts";
import { LAYOUT, SMALL_BATTLE, WORD_GAME } from "./play.ts";
import { seedSecrets, testReferee } from "./set-up.ts";

const HOUR = 3_600_000;
const STEPS = 70;

let puzzle: Promise<Puzzle> | undefined;

/** What a player has, without the ids, which may differ from device to device. */
interface Holdings {
  /** Each game as the text of its moves. */
  readonly games: string[];
  readonly results: string[];
  readonly highScores: string[];
  readonly patterns: string[];
  readonly lessons: string[];
}

function holdingsOf({ games, results, highScores, patterns, lessons }: Backup): Holdings {
  const texts = (items: readonly object[]): string[] =>
    items.map((item) => JSON.stringify({ ...item, gameId: 0, name: 0, key: 0 })).sort();
  const movesOf = ({ entries }: Backup["games"][number]): string =>
    entries.flatMap(({ time, event }) => (isAside(event) ? [] : `${time} ${event.type};`)).join("");
  return {
    games: games.map(movesOf).sort(),
    results: texts(results.filter(({ ending }) => ending !== null)),
    highScores: texts(highScores),
    patterns: texts(patterns),
    lessons: texts(lessons),
  };
}

function expectToHold(whole: Holdings, part: Holdings): void {
  expect(part.games.filter((game) => !whole.games.some((held) => held.startsWith(game)))).toEqual([]);
  for (const kind of ["results", "highScores", "patterns", "lessons"] as const)
    expect(whole[kind]).toEqual(expect.arrayContaining(part[kind]));
}

/** A player's device. It has a player of its own, since a test's stores may all be one database. */
class Device {
  readonly #referee: Referee;
  readonly #id = newSecret();
  readonly host: LocalHost;

  constructor(store: Store, now: () => number) {
    const { computer } = testReferee(store);
    // Making a puzzle is slow, and any will do for every day.
    puzzle ??= computer.puzzle("battleship", "2026-01-01");
    this.#referee = testReferee(store, {
      now,
      computer: { ...computer, puzzle: () => puzzle as Promise<Puzzle> },
    });
    this.host = new LocalHost(this.#referee, { id: this.#id });
  }

  /** Through a file, which must pass every check. */
  async backUp(): Promise<Backup> {
    const text = formatBackup(
      await makeBackup(this.#referee, { id: this.#id, isOnDevice: true, quota: undefined }),
    );
    return readBackup(new TextEncoder().encode(text), "The backup");
  }

  restore(backup: Backup): Promise<Restored> {
    return new Restore(this.#referee, { id: this.#id, isOnDevice: true, quota: undefined }).run(backup);
  }

  async streak(): Promise<{ days: number; longest: number }> {
    return (await this.host.progress(localDay(this.#referee.now()))).streak;
  }

  /** It peeks, so that battles are short. */
  async play(id: string, moves: number): Promise<void> {
    for (let made = 0; made < moves; made++) {
      const { state } = await this.#referee.load(id);
      if (state.phase === "ended") return;
      let move: Move = { type: "quickStart" };
      if (state.game === "myscrabble") {
        const [square = { x: 1, y: 1 }] = emptySquares(state.board);
        move = made === 3 ? { type: "quit" } : { type: "place", letter: "B", ...square };
      } else if (state.phase === "playing") {
        const { ships, struck } = state.seas[1];
        const cell = ships.flatMap(({ cells }) => cells).find((each) => !struck.includes(each)) ?? 0;
        move = { type: "shoot", at: formatCell(cell, state.settings) };
      }
      await this.host.move(id, move);
    }
  }

  /** Restores a backup twice, and checks what that has done against what it says. */
  async restoreAndCheck(backup: Backup): Promise<Restored> {
    const [old, streak] = [await this.backUp(), await this.streak()];
    const report = await this.restore(backup);
    const now = await this.backUp();
    const [before, after] = [holdingsOf(old), holdingsOf(now)];
    for (const part of [before, holdingsOf(backup)]) expectToHold(after, part);
    const { days, longest } = await this.streak();
    expect([days >= streak.days, longest >= streak.longest]).toEqual([true, true]);

    const gained = (kind: keyof Holdings): number => after[kind].length - before[kind].length;
    const isNew = ({ outcome, date }: GameResult): boolean =>
      !old.results.some((had) => had.outcome === outcome && had.date === date);
    expect(report).toMatchObject({
      games: gained("games"),
      continued: before.games.filter((game) => !after.games.includes(game)).length,
      results: now.results.filter(isNew).length,
      highScores: gained("highScores"),
      patterns: gained("patterns"),
      lessons: gained("lessons"),
      skipped: 0,
    });
    const running = (await this.host.list({ unfinished: true, limit: 100 })).games.map(({ id }) => id);
    expect(now.results.filter(({ gameId, ending }) => ending && running.includes(gameId))).toEqual([]);
    expect([await this.restore(backup), await this.backUp()]).toEqual([nothingRestored(), now]);
    return report;
  }
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random.next() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** What restoring must do on every store. `open` gives a store for one more device. */
export function describeRestores(name: string, open: () => Promise<Store>, seeds = 4): void {
  describe(`restoring on ${name}`, { timeout: 120_000 }, () => {
    it("only adds, in any order, while three devices play, delete, back up and restore", async () => {
      const seen = nothingRestored();
      const unseen = (): string[] => Object.keys(seen).filter((count) => seen[count as keyof Restored] === 0);
      // Ids go on from those of earlier tests, which steers a run a little, so a rare case may take a few more seeds.
      for (let seed = 0; seed < seeds || (unseen().length > 1 && seed < 5 * seeds); seed++) {
        const random = createRandom("restores", seed);
        onTestFinished(seedSecrets(random));
        let time = Date.UTC(2026, 0, 1);
        const now = (): number => ++time;
        const newDevice = async (): Promise<Device> => new Device(await open(), now);
        const devices = [await newDevice(), await newDevice(), await newDevice()];
        const backups: Backup[] = [];

        for (let step = 0; step < STEPS; step++) {
          time += random.below(3) * HOUR;
          const device = random.pick(devices);
          const { host } = device;
          const { games } = await host.list({ limit: 100 });
          const running = games.filter(({ view }) => view.phase !== "ended");
          const begin = async (): Promise<void> => {
            const request = random.pick([
              SMALL_BATTLE,
              WORD_GAME,
              { game: "battleship", daily: localDay(time) },
            ] as const);
            await device.play((await host.create(request)).id, random.below(3));
          };
          const play = (moves: number) => () =>
            running.length > 0 ? device.play(random.pick(running).id, moves) : begin();
          const backUp = async (): Promise<unknown> => backups.push(await device.backUp());
          const restore = async (): Promise<void> => {
            if (backups.length === 0) return;
            const report = await device.restoreAndCheck(random.pick(backups.slice(-4)));
            for (const count of Object.keys(seen) as (keyof Restored)[]) seen[count] += report[count];
          };
          const remove = async (): Promise<unknown> => games.length > 0 && host.remove(random.pick(games).id);
          const hint = async (): Promise<unknown> =>
            running.length > 0 && host.hint(random.pick(running).id).catch(() => {});
          const keep = (): Promise<unknown> =>
            host.savePattern("mine", { ...LAYOUT, size: 6 + random.below(3) }).catch(() => {});
          await random.pick([
            begin,
            play(1),
            play(2),
            play(30),
            backUp,
            backUp,
            restore,
            restore,
            remove,
            hint,
            keep,
          ])();
        }

        const ends = [];
        for (const device of [await newDevice(), await newDevice()]) {
          for (const backup of shuffled([...backups, ...backups.slice(0, 3)], random))
            await device.restore(backup);
          const { puzzles, ...progress } = await device.host.progress(localDay(time));
          ends.push([holdingsOf(await device.backUp()), progress, puzzles.map(({ result }) => result?.date)]);
        }
        expect(ends[0]).toEqual(ends[1]);
      }
      // A run in which nothing of this happens would show nothing.
      expect(unseen()).toEqual(["skipped"]);
    });
  });
}
