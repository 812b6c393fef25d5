import { MemoryStore } from "@gridplay/host";
import { dictionaryOf } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { KEYS, VirtualTerminal } from "../src/testing.ts";
import { openLines, openScreen, placesOf } from "./set-up.ts";

const { tab, enter, left } = KEYS;
const SPANISH = dictionaryOf("spanish.txt", "años - más de un año", "caña", "cana", "ñoño");
const RUSSIAN = dictionaryOf("russian.txt", "лодка", "море", "ёлка", "объём", "рыба", "экран");
const KANA = Array.from({ length: 52 }, (_, at) => String.fromCharCode(0x3042 + at)).join("");

const placeWith = (list, store = new MemoryStore()) =>
  placesOf(store, { local: { dictionary: async () => list }, server: { dictionary: async () => list } });
const gameOn = (row, settings = {}) => ({
  game: "myscrabble",
  board: [row.padEnd(8, "."), ...Array(7).fill("........")],
  ...settings,
});

describe("the screen", () => {
  it("says which list a game has, and previews and explains its words", async () => {
    const { terminal } = await openScreen(gameOn(".ÑOS"), { place: placeWith(SPANISH) });
    await terminal.see("in Spanish.");
    await terminal.see("No key for Ñ?");
    terminal.press(..."a 11");
    await terminal.see("A on 11: AÑOS");
    terminal.press(enter);
    await terminal.see("AÑOS: más de un año.");
  });

  it.each([
    ["a tilde after its letter", [tab, "n", "\u0303"]],
    ["both at once, in place of another letter", [tab, "a", left, KEYS.right, "n\u0303"]],
    ["+ after the letter before it", ["n", "+"]],
    ["+ and - alone", ["+".repeat(16), "-"]],
    ["its number", [..."#15", enter, tab]],
  ])("takes Ñ for the cursor from %s", async (_, keys) => {
    const { terminal, now } = await openScreen(gameOn(""), { place: placeWith(SPANISH) });
    terminal.press(...keys);
    await terminal.see("<Ñ>");
    terminal.press(enter);
    await terminal.see("plays Ñ on 44");
    expect((await now()).view.board[3]).toBe("...Ñ....");
  });

  it("steps round the rack, and takes a click on a tile", async () => {
    const { terminal, game } = await openScreen(gameOn("", { rack: true, seed: 1 }), {
      place: placeWith(RUSSIAN),
    });
    const rack = game.view.tiles
      .map(({ letter }) => letter)
      .filter((letter) => game.view.racks[0].includes(letter));
    await terminal.see("Player 1's turn");
    terminal.press("-");
    await terminal.see(`${rack.at(-1)} on 44`);
    terminal.press("+");
    await terminal.see(`${rack[0]} on 44`);
    const { x, y } = await terminal.see(/^.{38}> Player 1/m);
    terminal.click({ x: terminal.rows[y + 1].indexOf(rack[1], x + 38), y: y + 1 });
    terminal.press(left);
    await terminal.see(`${rack[1]} on 34`);
  });

  it("fits 52 wide letters and the coach into 80 by 24", async () => {
    const list = dictionaryOf("kana.txt", ...KANA.match(/..../g));
    const { terminal } = await openScreen(gameOn(`.${KANA.slice(1, 4)}`, { opponent: "easy", rack: false }), {
      place: placeWith(list),
    });
    await terminal.see("Coach: I see");
    expect([...KANA].filter((letter) => !terminal.text.includes(letter))).toEqual([]);
  });

  it("says why letters are missing without UTF-8", async () => {
    const terminal = new VirtualTerminal(80, 24, { LANG: "C" });
    await openScreen(gameOn("МОРЕ"), { terminal, place: placeWith(RUSSIAN) });
    await terminal.see("LANG=C.UTF-8");
  });

  it("says nothing of other keys in English", async () => {
    const { terminal } = await openScreen(gameOn("TAO"));
    terminal.press(tab);
    await terminal.see("A-Z letter");
    expect(terminal.text).not.toContain("No key");
  });
});

describe("line mode", () => {
  it("says how to type a letter without its key, and names the list once", async () => {
    const { places } = placeWith(RUSSIAN);
    const open = await places.create(gameOn(".ОРЕ"));
    const lines = openLines(places, open, { isAttended: true });
    await lines.sees("#14 for М");
    for (const line of ["#14", "11"]) lines.type(line);
    await lines.sees("М on 11: МОРЕ");
    await lines.finish();
    expect(lines.text.match(/russian\.txt", in Russian/g)).toHaveLength(1);
    expect(lines.text).not.toContain("rare");
  });

  it("names the flags that load a list whose copy is missing", async () => {
    const store = new MemoryStore();
    const { game } = await placeWith(SPANISH, store).places.create(gameOn(""));
    await store.deleteItems("device", "wordLists", SPANISH.id);
    await store.deleteItems("server", "wordLists", SPANISH.id);
    const { places, host } = placesOf(store);
    const lines = openLines(places, { kind: "game", host, game: await host.open(game.id) });
    await lines.sees(/"spanish\.txt".*--words FILE --language es\.\n/);
    expect(lines.text.match(/spanish\.txt/g)).toHaveLength(1);
  });
});
