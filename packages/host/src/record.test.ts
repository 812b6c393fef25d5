import { formatRecord, parseRecord, recordFileName } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { MemoryStore } from "./storage/memory-store.ts";
import {
  BOAT,
  fightOut,
  playersOf,
  SMALL_BATTLE,
  seatFriends,
  testReferee,
  WORD_GAME,
} from "./testing/index.ts";

const newPlayer = playersOf(testReferee(new MemoryStore()));

async function playBattle() {
  const host = newPlayer("Zoë");
  const { id } = await host.create({ ...SMALL_BATTLE, map: "random", seed: 5 });
  const [{ ship, at, orientation }] = (await host.move(id, { type: "shuffle" })).view.own.ships;
  await host.move(id, { type: "remove", at });
  await host.move(id, { type: "put", ship, at, orientation, tags: ["flagship"] });
  const battle = await host.move(id, { type: "begin" });
  await host.hint(id);
  await fightOut(host, battle);
  return host.record(id);
}

async function playWords() {
  const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
  await ann.move(id, BOAT);
  await bob.move(id, { type: "quit" });
  for (const host of [bob, ann]) await host.move(id, { type: "rematch" });
  return bob.record(id);
}

const [battle, words] = [await playBattle(), await playWords()];
const read = (contents) => parseRecord(contents, "game.json");

it.each([
  ["battleship", battle],
  ["myscrabble", words],
])("writes a game of %s with a line for each event, and reads it back", (game, record) => {
  const text = formatRecord(record);
  expect(text.trim().split("\n")).toHaveLength(record.entries.length + 2);
  expect(read(text)).toEqual(record);
  expect(recordFileName(record)).toBe(`${game}-${record.id}.gridplay.json`);
});

it.each([
  ["in UTF-8", (text) => Buffer.from(text)],
  ["with a byte order mark and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["with indents", (text) => JSON.stringify(JSON.parse(text), null, 2)],
])("reads a file that was saved again %s", (_, save) => {
  expect(read(save(formatRecord(battle)))).toEqual(battle);
});

it.each([
  ["in UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["in big-endian UTF-16 without a mark", (text) => Buffer.from(text, "utf16le").swap16()],
  ["in Latin-1", (text) => Buffer.from(text, "latin1")],
])("refuses a file that was saved again %s, and says how to save it", (_, save) => {
  expect(() => read(save(formatRecord(battle)))).toThrow("save it as UTF-8");
});

it("gives a setting that an old save lacks its default, but takes a misspelt one for damage", () => {
  const text = formatRecord(battle);
  expect(read(text.replace('"letters":"rows",', ""))).toEqual(battle);
  expect(() => read(text.replace('"letters":', '"lettres":'))).toThrow('wrong or missing "letters"');
});

describe("a file that cannot be read", () => {
  it.each(["", "null", "[]", '{"name": "x"}', "some words", Uint8Array.of(0x89, 0x50, 0, 1, 2)])(
    "says that %j is no exported game",
    (contents) => expect(() => read(contents)).toThrow("game.json is not an exported Gridplay game"),
  );

  it("knows a newer format, whatever else has changed in it", () => {
    expect(() => read('{"kind": "gridplay-game", "format": 999}')).toThrow(
      "game.json was saved by a newer Gridplay",
    );
  });

  it.each([
    ['"format":', '"format":"1","was":', 'it has a wrong or missing "format"'],
    ['0,"letter":"B"', '0,"letter":null', 'event 3 has a wrong or missing "letter"'],
  ])("names the field when %s has become %s", (right, wrong, fault) => {
    expect(() => read(formatRecord(words).replace(right, wrong))).toThrow(`game.json is damaged: ${fault}`);
  });

  it("knows a file that is cut short", () => {
    expect(() => read(formatRecord(battle).slice(0, -20))).toThrow("game.json is damaged: it is cut short");
    const early = { ...battle, entries: battle.entries.slice(0, 2) };
    expect(() => read(formatRecord(early))).toThrow("it stops before the end");
  });

  it.each([
    ["a miss made a hit", battle, '"result":"miss"', '"result":"hit"'],
    ["a name with an escape byte", battle, '"Zoë"', '"\\u001b[2J"'],
    ["a friend's name with an escape byte", words, '"name":"Bob"', '"name":"\\u001b[2J"'],
    ["another score", words, '"score":6', '"score":60'],
    ["a word that is not on the board", words, "BOAT", "MOAT"],
    ["another winner", words, '"winner":0', '"winner":1'],
    ["a third seat", words, '"seat":1,"entries"', '"seat":2,"entries"'],
  ])("notices %s", (_, record, right, wrong) => {
    expect(() => read(formatRecord(record).replace(right, wrong))).toThrow("game.json is damaged");
  });

  it.each(["created", "removed", "put", "ready", "ended"])("notices that a line with %s is lost", (type) => {
    const lost = battle.entries.findIndex(({ event }) => event.type === type);
    expect(() => read(formatRecord({ ...battle, entries: battle.entries.toSpliced(lost, 1) }))).toThrow(
      "damaged",
    );
  });

  it("notices an end that the shots do not lead to", () => {
    const entries = [...battle.entries.slice(0, 12), battle.entries.at(-1)];
    expect(() => read(formatRecord({ ...battle, entries }))).toThrow("event 13 is against the rules");
  });
});
