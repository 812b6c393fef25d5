import { createRandom, localDay } from "@gridplay/core";
import { formatBackup, formatRecord, HostError, parseRecord } from "@gridplay/protocol";
import { afterAll, describe, expect, it } from "vitest";
import { LocalHost } from "../local-host.ts";
import { reviewRecord } from "../player/advice.ts";
import { MemoryStore } from "../storage/memory-store.ts";
import { BOAT, beginBattle, fightOut, LAYOUT, SMALL_BATTLE, WORD_GAME } from "../testing/play.ts";
import { progressOf } from "../testing/progress-suite.ts";
import { seedSecrets, testReferee } from "../testing/set-up.ts";
import { readBackup } from "./read.ts";

const newDevice = (store = new MemoryStore()) => new LocalHost(testReferee(store));
const read = (text) => readBackup(new TextEncoder().encode(text), "The file");

afterAll(seedSecrets(createRandom("backup tests")));

const old = newDevice();
await fightOut(old, await beginBattle(old));
const running = await beginBattle(old);
await old.create({ game: "battleship", daily: localDay(Date.now()) });
const words = await old.create({ ...WORD_GAME, opponent: "easy", rack: false });
await old.move(words.id, BOAT);
await old.move(words.id, { type: "undo" });
await old.savePattern("Île", LAYOUT);
const backup = await old.backup();

async function contentsOf(host) {
  const games = (await host.list()).games.map(({ id, view }) => ({ id, view: { ...view, restored: false } }));
  return [
    games,
    await host.patterns(),
    await host.highScores("accuracy"),
    await host.learned(),
    await progressOf(host),
  ];
}

describe("a file with seeded changes", { timeout: 120_000 }, async () => {
  const player = newDevice();
  const ends = [];
  const requests = [
    { ...SMALL_BATTLE, rules: "salvo", size: 7, map: "random", touch: false },
    { ...SMALL_BATTLE, opponent: "hotseat" },
    { game: "myscrabble", opponent: "hard" },
    { ...WORD_GAME, opponent: "normal", rack: false },
  ];

  async function step(host, { id, view }) {
    const move = view.phase === "setup" ? { type: "quickStart" } : (await host.hint(id)).move;
    return host.move(id, move);
  }
  const giveUp = (host, { id, view }) =>
    host.move(id, { type: view.game === "battleship" ? "resign" : "quit" });

  for (const [seed, request] of requests.entries()) {
    for (const moves of [0, 2, 3]) {
      let game = await player.create({ ...request, seed });
      for (let made = 0; made < moves; made++) game = await step(player, game);
      if (moves === 3) ends.push(formatRecord(await player.record((await giveUp(player, game)).id)));
    }
  }
  const { games } = await player.backup();
  const backups = [
    backup,
    ...games.map((game) => ({ ...backup, games: [game], highScores: [], results: [], patterns: [] })),
  ];

  /** Changes one or two values: to another of the file's, to one nearby, or by dropping or repeating an item. */
  function changed(json, random) {
    const copy = structuredClone(json);
    const places = [];
    const walk = (holder) => {
      for (const [key, value] of Object.entries(holder)) {
        places.push({ holder, key, value });
        if (typeof value === "object" && value !== null) walk(value);
      }
    };
    walk(copy);
    for (let count = random.below(2); count >= 0; count--) {
      const { holder, key, value } = random.pick(places);
      const alike = places.filter((place) =>
        random.below(2) ? place.key === key : typeof place.value === typeof value,
      );
      const nearby = {
        number: () => random.pick([0, -1, value + 1, value - 1, 0.5, 2 ** 53 - 1]),
        boolean: () => !value,
        string: () =>
          random.pick([
            "",
            "paper",
            "none",
            "nemesis",
            "friend",
            "random",
            "columns",
            value.replace(/[A-Z.]/, "Q"),
            value + value,
          ]),
      }[typeof value];
      const way = random.below(4);
      if (way === 0 && Array.isArray(holder))
        holder.splice(Number(key), 1, ...random.pick([[], [value, value]]));
      else
        holder[key] =
          way > 1 && nearby ? nearby() : structuredClone(random.pick([...alike, { value: null }]).value);
    }
    return JSON.stringify(copy);
  }

  const acceptedOrRefused = (reading) =>
    reading.catch((error) => void expect(error).toBeInstanceOf(HostError));
  const RUNS = 500;

  it("is refused as a backup, or else all of it lists, opens, plays and reviews", async () => {
    const random = createRandom("backups");
    let accepted = 0;
    for (let run = 0; run < RUNS; run++) {
      const checked = await acceptedOrRefused(read(changed(random.pick(backups), random)));
      if (checked === undefined) continue;
      accepted++;
      const fresh = newDevice();
      await fresh.restore(checked);
      const { games, unreadable } = await fresh.list();
      expect([games.length, unreadable]).toEqual([checked.games.length, []]);
      for (const { id } of games.filter(({ id }) => checked.games.length === 1 || id === running.id)) {
        let game = await fresh.open(id);
        if (game.view.phase !== "ended") game = await step(fresh, game);
        if (game.view.phase !== "ended") await giveUp(fresh, game);
        await fresh.review(id);
      }
      const shown = [await contentsOf(fresh), await fresh.highScores("score")];
      expect(JSON.stringify(shown, (_, value) => (Number.isNaN(value) ? "NaN" : value))).not.toContain("NaN");
      await read(formatBackup(await fresh.backup()));
    }
    expect(accepted / RUNS).toBeGreaterThan(0.05);
  });

  it("is refused as an exported game, or else reviews", async () => {
    const [random, referee] = [createRandom("records"), testReferee(new MemoryStore())];
    let accepted = 0;
    for (let run = 0; run < RUNS; run++) {
      const reading = async () => parseRecord(changed(JSON.parse(random.pick(ends)), random), "The file");
      const record = await acceptedOrRefused(reading());
      if (record !== undefined) accepted += (await reviewRecord(record, referee)).steps.length > 0;
    }
    expect(accepted / RUNS).toBeGreaterThan(0.05);
  });
});
