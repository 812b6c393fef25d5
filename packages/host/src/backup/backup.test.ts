import { createRandom, localDay } from "@gridplay/core";
import {
  describeBackup,
  describeRestored,
  formatBackup,
  HostError,
  mergeTokens,
  restoreInParts,
} from "@gridplay/protocol";
import { afterAll, describe, expect, it } from "vitest";
import { LocalHost } from "../local-host.ts";
import { MemoryStore } from "../storage/memory-store.ts";
import {
  BOAT,
  beginBattle,
  fightOut,
  LAYOUT,
  refused,
  SMALL_BATTLE,
  seatFriends,
  WORD_GAME,
} from "../testing/play.ts";
import { progressOf } from "../testing/progress-suite.ts";
import { playersOf, seedSecrets, testReferee } from "../testing/set-up.ts";
import { readBackup } from "./read.ts";

const newDevice = (store = new MemoryStore()) => new LocalHost(testReferee(store));
const read = (text) => readBackup(new TextEncoder().encode(text), "The file");
const carry = async (from, to) =>
  describeRestored(await to.restore(await read(formatBackup(await from.backup()))));

afterAll(seedSecrets(createRandom("backup tests")));

const old = newDevice();
const finished = await fightOut(old, await beginBattle(old));
const running = await beginBattle(old);
const puzzle = await old.create({ game: "battleship", daily: localDay(Date.now()) });
const words = await old.create({ ...WORD_GAME, opponent: "easy", rack: false });
await old.move(words.id, BOAT);
await old.move(words.id, { type: "undo" });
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

describe("restoring", () => {
  it("carries all that a player has to another device", async () => {
    const fresh = newDevice();
    expect(await carry(old, fresh)).toEqual([
      "Added 4 games, 1 pattern, 1 high score, your progress and what nemesis has learned.",
      "3 games in mid-play can go on, but unranked.",
    ]);
    expect(await contentsOf(fresh)).toEqual(await contentsOf(old));
    expect(await carry(old, fresh)).toEqual(["All of this backup is here already."]);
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

  it("brings a game's newer moves, and then its ranked end", async () => {
    const [desk, phone] = [newDevice(), newDevice()];
    const { id } = await beginBattle(desk);
    await carry(desk, phone);
    const { view } = await desk.move(id, { type: "shoot", at: "a1" });
    expect((await carry(desk, phone))[0]).toBe("Added the newer moves of 1 game.");
    expect((await phone.open(id)).view).toEqual({ ...view, restored: true });
    const end = await fightOut(desk, await desk.open(id));
    await carry(desk, phone);
    expect([(await phone.open(id)).view, await phone.stats(id)]).toEqual([end.view, await desk.stats(id)]);
    expect(await contentsOf(phone)).toEqual(await contentsOf(desk));
    expect(await carry(phone, desk)).toEqual(["All of this backup is here already."]);
  });

  it("keeps both versions of a game that was played on in two places, each with its own result", async () => {
    const [desk, phone] = [newDevice(), newDevice()];
    const game = await beginBattle(desk);
    await carry(desk, phone);
    await fightOut(desk, game);
    await phone.move(game.id, { type: "shoot", at: "f6" });
    expect(await carry(desk, phone)).toContain(
      "1 game had been played on in another way here, so you now have both versions.",
    );
    expect((await phone.list()).games.map(({ view }) => view.phase).sort()).toEqual(["ended", "playing"]);
    await phone.move(game.id, { type: "resign" });
    await carry(phone, desk);
    for (const device of [desk, phone])
      expect([(await device.list()).games.length, (await progressOf(device)).games]).toEqual([2, 2]);
  });

  it("keeps a high score that was set elsewhere, though a hint was taken here", async () => {
    const [desk, phone] = [newDevice(), newDevice()];
    const game = await beginBattle(desk);
    await carry(desk, phone);
    await phone.hint(game.id);
    await fightOut(desk, game);
    await carry(desk, phone);
    expect((await carry(phone, newDevice()))[0]).toContain("1 high score");
  });

  it("counts the result of a game that was called off, deleted, restored and played", async () => {
    const device = newDevice();
    const { id } = await device.create(SMALL_BATTLE);
    const early = await device.backup();
    await device.move(id, { type: "resign" });
    await device.remove(id);
    await device.restore(early);
    await fightOut(device, await device.move(id, { type: "quickStart" }));
    expect((await progressOf(device)).games).toBe(1);
  });

  it("marks an open try at a puzzle when another arrives, which could show its answer", async () => {
    const device = newDevice();
    const own = await device.create({ game: "battleship", daily: puzzle.view.settings.daily });
    const other = await device.create({ game: "battleship", daily: "2026-01-01" });
    await device.restore(backup);
    const marks = [(await device.open(own.id)).view.restored, (await device.open(other.id)).view.restored];
    expect(marks).toEqual([true, false]);
  });

  it("adds no lesson from the future", async () => {
    const lessons = backup.lessons.map((each) => ({ ...each, key: each.key.replace(/^\d+/, "8999") }));
    expect((await newDevice().restore({ ...backup, lessons })).lessons).toBe(0);
  });

  it("numbers a pattern whose name is in use, once, however often it goes back and forth", async () => {
    const [desk, phone] = [newDevice(), newDevice()];
    await desk.savePattern("Île", LAYOUT);
    await phone.savePattern("île", { ...LAYOUT, size: 7 });
    for (const _ of [1, 2]) await carry(desk, phone).then(() => carry(phone, desk));
    expect((await phone.patterns()).map(({ name, size }) => `${name} ${size}`)).toEqual([
      "île 7",
      "Île (2) 6",
    ]);
    expect(await desk.patterns()).toHaveLength(2);
  });

  it("does not bring back from its games what nemesis was told to forget", async () => {
    const fresh = newDevice();
    await fresh.restore({ ...backup, lessons: [] });
    expect((await fresh.learned()).games).toBe(0);
  });

  it("gives a copy where another player has the id, and leaves theirs alone", async () => {
    const newPlayer = playersOf(testReferee(new MemoryStore()));
    const [ann, bob] = [newPlayer(), newPlayer()];
    await ann.restore(backup);
    const hers = await contentsOf(ann);
    expect(await bob.restore(backup)).toMatchObject({ games: 4, parted: 0, skipped: 0 });
    await refused(bob.open(running.id), "no-such-game");
    const { gameId } = (await progressOf(bob)).puzzles[0].result;
    await bob.move(gameId, { type: "resign" });
    expect(await contentsOf(ann)).toEqual(hers);
  });

  it("skips what a quota has no room for, and adds it once there is", async () => {
    const referee = testReferee(new MemoryStore());
    const full = () => Promise.reject(new HostError("limit-reached", "Full."));
    const report = await new LocalHost(referee, { id: "ann" }, undefined, full).restore(backup);
    expect(describeRestored(report)).toEqual([
      "Nothing was added.",
      expect.stringContaining("no room for 9 more items"),
    ]);
    expect(await new LocalHost(referee, { id: "ann" }).restore(backup)).toMatchObject({
      games: 4,
      results: 2,
    });
  });

  it("sends a large backup in parts that a proxy lets through, each game with its records", async () => {
    const ids = Array.from(
      { length: 400 },
      (_, index) => finished.id.slice(0, -3) + String(index).padStart(3, "0"),
    );
    const large = {
      ...backup,
      servers: { "https://elsewhere": "secret" },
      games: ids.map((id) => ({ ...backup.games[0], id })),
      highScores: ids.map((gameId) => ({ ...backup.highScores[0], gameId })),
    };
    const [server, parts] = [newDevice(), []];
    const report = await restoreInParts(large, (part) => parts.push(part) && server.restore(part));
    expect(report).toMatchObject({ games: 400, highScores: 400, patterns: 1, lessons: 1 });
    for (const part of parts) {
      expect([JSON.stringify(part).length < 1e6, part.servers]).toEqual([true, {}]);
      expect(part.highScores.map(({ gameId }) => gameId)).toEqual(part.games.map(({ id }) => id));
    }
  });

  it("is refused where nothing would be kept", async () => {
    await refused(newDevice(new MemoryStore("The disk is read-only.")).restore(backup), "unavailable");
  });

  it("takes the tokens that a device lacks, and says where it stays another player", () => {
    const withTokens = { ...backup, servers: { "https://a": "1", "https://b": "2", "https://c": "3" } };
    const merge = mergeTokens(withTokens, (server) => ({ "https://b": "2", "https://c": "mine" })[server]);
    expect(merge).toEqual({ added: { "https://a": "1" }, conflicts: ["https://c"] });
    expect(describeBackup(withTokens).join(" ")).toMatch(/tokens for 3 servers\. Keep this file private/);
  });
});

it("keeps a server's running games out of a backup, and a friend's tags", async () => {
  const { ann, bob, id } = await seatFriends(playersOf(testReferee(new MemoryStore())));
  await beginBattle(bob);
  expect(await bob.backup()).toMatchObject({ games: [], leftOut: 2 });
  await ann.move(id, { type: "arrange", ships: LAYOUT.ships });
  await ann.move(id, { type: "resign" });
  const his = await bob.backup();
  expect([his.games.map(({ seat }) => seat), JSON.stringify(his).includes("Blå")]).toEqual([[1], false]);
  const games = [{ ...his.games[0], entries: his.games[0].entries.slice(0, 2) }];
  expect((await refused(read(formatBackup({ ...his, games })), "damaged-game")).message).toContain(
    "running game",
  );
});

describe("reading a file", () => {
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;

  it.each([
    ["with a byte order mark and Windows line ends", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["indented and sorted by a tool", JSON.stringify(backup, sorted, 8)],
    ["with a field of someone's own", text.replace("{", '{"my \\"note\\" ]": [{"a": "}"}],')],
  ])("takes one %s", async (_, saved) => {
    expect(await read(saved)).toEqual(JSON.parse(text));
  });

  function edited(edit) {
    const copy = JSON.parse(text);
    const [ended, battle, daily, word] = copy.games;
    edit({ ...copy, ended, daily, word, battle: battle.entries[0].event, all: copy });
    return JSON.stringify(copy);
  }
  const cellsWhere = (isLand) =>
    [..."abcdefghij"].flatMap((letter, row) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((column) => (isLand(row, column) ? letter + column : [])),
    );
  const withMap =
    (land) =>
    ({ all, ended }) => {
      all.highScores = [];
      ended.entries.length = 1;
      Object.assign(ended.entries[0].event, { land: [land, land] });
      Object.assign(ended.entries[0].event.settings, { map: "random", size: 10 });
    };

  it.each([
    ["is cut short", text.slice(0, -200), "malformed", "cut short"],
    ["has more after its end", `${text}{}`, "malformed", "no longer JSON"],
    ["is empty", "", "damaged-game", "not a Gridplay backup"],
    ["is an exported game", '{"kind": "gridplay-game"}', "damaged-game", "not a Gridplay backup"],
    ["is newer", '{"kind": "gridplay-backup", "format": 2}', "newer-format", "Update Gridplay"],
    ["has a newer game", edited(({ ended }) => (ended.format = 99)), "newer-format", "Update Gridplay"],
  ])("says so if it %s", async (_, saved, code, words) => {
    expect((await refused(read(saved), code)).message).toContain(words);
  });

  it("says so if it is not in UTF-8", async () => {
    for (const encoding of ["latin1", "utf16le"])
      await expect(
        readBackup(Buffer.from(`${encoding === "latin1" ? "" : "\ufeff"}${text}`, encoding), "It"),
      ).rejects.toThrow("not in UTF-8");
  });

  it.each([
    ["a changed shot", text.replace('"result":"miss"', '"result":"hit"'), "against the rules"],
    ["no high scores", text.replace('"highScores"', '"highScorez"'), '"highScores"'],
    ["a misplaced pattern", edited(({ patterns }) => (patterns[0].ships[0].at = "j9")), 'pattern "Île"'],
    ["a million empty scores", edited(({ all }) => (all.highScores = Array(1e6).fill({}))), "item 1 of"],
    [
      "too many patterns",
      edited(({ all }) => (all.patterns = Array(10_001).fill(all.patterns[0]))),
      "more than 10,000",
    ],
    ["a deep list", text.replace('"results":[', `"results":[${"[".repeat(1e6)}`), "larger than anything"],
    [
      "a long opponent",
      edited(({ results }) => (results[0].opponent = "x".repeat(1e7))),
      "larger than anything",
    ],
    ["an unknown opponent", edited(({ results }) => (results[0].opponent = "x")), '"opponent"'],
    [
      "a paper game of size 6",
      edited(({ battle }) => (battle.settings.rules = "paper")),
      "against the rules",
    ],
    [
      "a clock against the computer",
      edited(({ battle }) => (battle.settings.clock = 30)),
      "against the rules",
    ],
    ["land on a square map", edited(({ battle }) => (battle.land[1] = ["a1"])), "against the rules"],
    ["a map that is nearly all land", edited(withMap(cellsWhere((row) => row > 3))), "against the rules"],
    [
      "a map with no room",
      edited(withMap(cellsWhere((row, column) => (row + column) % 5 === 0))),
      "against the rules",
    ],
    ["a puzzle with no fleet", edited(({ daily }) => (daily.entries.length = 1)), "last event is missing"],
    [
      "another board than was given",
      edited(({ word }) => (word.entries[0].event.board[7] = "Q.......")),
      "against the rules",
    ],
    ["a battle that scored words", edited(({ results }) => (results[0].words = [])), 'of its "results"'],
    [
      "a lesson of no day",
      edited(({ lessons }) => (lessons[0].key = lessons[0].key.replace(/-\d\d/, "-99"))),
      '"key"',
    ],
    ["a game twice", edited(({ games }) => games.push(games[0])), "too often"],
    ["a lesson off its map", edited(({ lessons }) => lessons[0].lesson.search.push(36)), 'of its "lessons"'],
    [
      "a quicker high score than its game",
      edited(({ highScores }) => (highScores[0].time += 1)),
      "did not give the high score",
    ],
    [
      "a better result than its game",
      edited(({ results, ended }) => results.find(({ gameId }) => gameId === ended.id).score--),
      "did not give the result",
    ],
    [
      "1,001 undos",
      edited(({ word }) => word.entries.push(...Array(1000).fill(word.entries.slice(1)).flat())),
      "1,000 undos",
    ],
  ])("refuses one with %s", async (_, saved, words) => {
    expect((await refused(read(saved), "damaged-game")).message).toContain(words);
  });
});
