import { localDay } from "@gridplay/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { HostError } from "../errors.ts";
import { LocalHost } from "../local/local-host.ts";
import { MemoryStore } from "../storage/memory-store.ts";
import { BOAT, beginBattle, fightOut, LAYOUT, refused, seatFriends, WORD_GAME } from "../testing/play.ts";
import { progressOf } from "../testing/progress-suite.ts";
import { playersOf, testReferee } from "../testing/set-up.ts";
import { describeBackup, describeRestored, formatBackup, mergeTokens, parseBackup } from "./index.ts";

const newDevice = (store = new MemoryStore()) => new LocalHost(testReferee(store));

const old = newDevice();
const finished = await fightOut(old, await beginBattle(old));
const running = await beginBattle(old);
const puzzle = await old.create({ game: "battleship", daily: localDay(Date.now()) });
await old.move((await old.create(WORD_GAME)).id, BOAT);
await old.savePattern("Île", LAYOUT);
const backup = await old.backup();
const text = formatBackup(backup);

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

it("carries all that a player has to another device, through a file", async () => {
  const fresh = newDevice();
  const restored = await fresh.restore(parseBackup(new TextEncoder().encode(text), "file"));
  expect(await contentsOf(fresh)).toEqual(await contentsOf(old));
  expect(describeRestored(restored)).toEqual([
    "Added 4 games, 1 pattern, 1 high score, your progress and what nemesis has learned.",
    "3 games in mid-play can go on, but unranked.",
  ]);
  const once = await fresh.backup();
  expect(describeRestored(await fresh.restore(backup))).toEqual(["All of this backup is here already."]);
  expect(await fresh.backup()).toEqual(once);
});

it("sets no high score with a game that was restored in mid-play, and marks such a puzzle", async () => {
  const fresh = newDevice();
  await fresh.restore(backup);
  for (const game of [running, puzzle]) await fightOut(fresh, game);
  expect((await fresh.highScores("accuracy")).flatMap(({ scores }) => scores)).toMatchObject([
    { gameId: finished.id },
  ]);
  expect((await progressOf(fresh)).puzzles[0].result.puzzle.marks).toEqual(["restored"]);
});

it("never overwrites a game that has gone on, or a pattern of the same name", async () => {
  const fresh = newDevice();
  await fresh.savePattern("île", { ...LAYOUT, size: 7 });
  await fresh.restore(backup);
  const { version } = await fresh.move(running.id, { type: "shoot", at: "a1" });
  expect(await fresh.restore(backup)).toMatchObject({ games: 0, patterns: 0 });
  expect((await fresh.open(running.id)).version).toBe(version);
  expect((await fresh.patterns()).map(({ name, size }) => `${name} ${size}`)).toEqual(["île 7", "Île (2) 6"]);
});

it("does not bring back from its games what nemesis was told to forget", async () => {
  const fresh = newDevice();
  await fresh.restore({ ...backup, lessons: [] });
  expect((await fresh.learned()).games).toBe(0);
});

it("keeps a server's running games out of a backup, and another player's game from being taken", async () => {
  const newPlayer = playersOf(testReferee(new MemoryStore()));
  const { ann, bob, id } = await seatFriends(newPlayer);
  await beginBattle(bob);
  expect(await bob.backup()).toMatchObject({ games: [], leftOut: 2 });
  await ann.move(id, { type: "arrange", ships: LAYOUT.ships });
  await ann.move(id, { type: "resign" });
  const his = await bob.backup();
  expect([his.games.map(({ seat }) => seat), JSON.stringify(his).includes("Blå")]).toEqual([[1], false]);
  const stranger = newPlayer();
  expect(await stranger.restore(his)).toMatchObject({ games: 0, skipped: 1 });
  await refused(stranger.open(id), "no-such-game");
  const [game] = his.games;
  await refused(
    stranger.restore({ ...his, games: [{ ...game, entries: game.entries.slice(0, 2) }] }),
    "damaged-game",
  );
});

it.each([
  ["with a byte order mark and Windows line ends", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["indented by an editor", JSON.stringify(backup, null, 2)],
])("reads a file %s", (_, saved) => {
  expect(parseBackup(new TextEncoder().encode(saved), "file")).toEqual(JSON.parse(text));
});

it.each([
  ["cut short", text.slice(0, -200), "damaged-game", "cut short"],
  ["empty", "", "damaged-game", "not a Gridplay backup"],
  ["an exported game", '{"kind": "gridplay-game"}', "damaged-game", "not a Gridplay backup"],
  ["newer", '{"kind": "gridplay-backup", "format": 2}', "newer-format", "Update Gridplay"],
  [
    "with a newer game",
    text.replace(/"format":\d+,"seat"/, '"format":99,"seat"'),
    "newer-format",
    "Update Gridplay",
  ],
  [
    "with a changed shot",
    text.replace('"result":"miss"', '"result":"hit"'),
    "damaged-game",
    "against the rules",
  ],
  [
    "with a misplaced pattern",
    text.replace(/("name":"Île".*)"a1"/, '$1"z9"'),
    "damaged-game",
    'pattern "Île"',
  ],
  ["without its scores", text.replace('"highScores"', '"highScorez"'), "damaged-game", '"highScores"'],
])("changes nothing for a file that is %s, and says why", async (_, saved, code, words) => {
  const fresh = newDevice();
  const restoring = (async () => fresh.restore(parseBackup(saved, "file")))();
  expect((await refused(restoring, code)).message).toContain(words);
  expect(await fresh.backup()).toEqual(await newDevice().backup());
});

it("restores a file with any one character changed, or refuses it whole", async () => {
  const empty = await newDevice().backup();
  const change = fc.asyncProperty(
    fc.nat(text.length - 1),
    fc.constantFrom(...'019az"-'),
    async (at, character) => {
      const fresh = newDevice();
      try {
        await fresh.restore(parseBackup(text.slice(0, at) + character + text.slice(at + 1), "file"));
      } catch (error) {
        expect([error instanceof HostError, await fresh.backup()]).toEqual([true, empty]);
        return;
      }
      expect((await fresh.list()).unreadable).toEqual([]);
      await progressOf(fresh);
    },
  );
  await fc.assert(change, { seed: 1, numRuns: 150 });
});

it("refuses to restore where nothing would be kept", async () => {
  await refused(newDevice(new MemoryStore("The disk is read-only.")).restore(backup), "unavailable");
});

it("takes the tokens that a device lacks, and says where it stays another player", () => {
  const withTokens = { ...backup, servers: { "https://a": "1", "https://b": "2", "https://c": "3" } };
  const merge = mergeTokens(withTokens, (server) => ({ "https://b": "2", "https://c": "mine" })[server]);
  expect(merge).toEqual({ added: { "https://a": "1" }, conflicts: ["https://c"] });
  expect(describeBackup(withTokens).join(" ")).toMatch(/tokens for 3 servers\. Keep this file private/);
});
