import { expect, it } from "vitest";
import { fixture } from "./browser-store.ts";
import { expectAccessible, expectInView, SMALL_PHONE } from "./looks.ts";
import { DESK, PHONE } from "./player.ts";
import { invitationTo, openServer } from "./server.ts";
import { describePage } from "./suite.ts";
import { boardOf, GERMAN, onTrial, playWith, pressOnLayout, RUSSIAN } from "./word-lists.ts";

const TURKISH = "ırmak\nincir\nçiçek\nağaç\nkuşlar\nüzüm\ngöller\n";
const HEBREW = "שלום\nספינה\nמלחים\nתורן\n";
const LONGEST_ALPHABET = "abcdefghijklmnopqrstuvwxyzáàâäåéèêëíîóôöúůüçčďěňřšžľ".replace(/..../g, "$&\n");

describePage("Word lists in more scripts, in old stores and on a server", ({ visit, visitWith }) => {
  it("tells Turkish i from ı", async () => {
    const player = await playWith(await visit(), TURKISH, [".RMAK"]);
    await player.keys("i");
    await player.sees("İ starts no word here.");
    await player.page.keyboard.type("ı");
    await player.keys("Enter");
    await player.sees("IRMAK (right)");
  });

  it("has its shortcuts on a Russian layout, and fetches the Cyrillic typeface alone", async () => {
    const player = await playWith(await visit(), RUSSIAN, [".ХТА"]);
    await pressOnLayout(player, { key: "я", code: "KeyZ" });
    await player.button(/^Place for/).waitFor();
    await pressOnLayout(player, { key: "я", code: "KeyZ", ctrlKey: true });
    expect(await onTrial(player)).toEqual([]);
    const subsets = await player.page.evaluate(async () => {
      await document.fonts.ready;
      const names = performance.getEntriesByType("resource").map(({ name }) => name);
      return names.flatMap((name) => /(greek|cyrillic|latin-ext).*?(?=-\d)/.exec(name)?.[0] ?? []);
    });
    expect(subsets).toEqual(["cyrillic"]);
  });

  it("keeps the board's order in a script that runs from right to left", async () => {
    const player = await playWith(await visit(), HEBREW, [".לום"]);
    await player.place("ש", "11");
    await player.sees("(right)");
    const lefts = await player.page
      .locator("gp-grid .tile")
      .evaluateAll((tiles) => tiles.map((tile) => [tile.textContent[0], tile.getBoundingClientRect().left]));
    expect(lefts.toSorted((a, b) => a[1] - b[1]).map(([letter]) => letter)).toEqual([..."שלום"]);
  });

  it("goes on with a game from its copy of the list, with that list's meanings", async () => {
    const player = await visitWith(fixture(4));
    await player.press(player.page.getByRole("link", { name: "hafen.txt" }));
    await player.lay("M", "11");
    await player.press(player.button(/^Place for/));
    await player.button(/M on 11.*MÖWE a gull/).waitFor();
  });

  it("reads a list from version 3 in its language, and leaves its games their folded accents", async () => {
    const dump = fixture(3);
    dump.stores.files.rows[0][1].bytes = [...Buffer.from("böat\nship\nmäst\n")];
    const player = await visitWith(dump);
    await player.press(player.page.getByRole("link", { name: "9 to 0" }));
    await player.lay("B", "41");
    await player.press("Place for 6");
    await player.sees("BOAT (left) for 6 points");
    expect(await player.page.locator(".banner").count()).toBe(0);
    await player.choose("Settings");
    await player.sees(/Took 3 words from "harbour.txt".*Ä/);
  });

  it("has a server's tiles, words and meanings for a player and for a spectator", async () => {
    const server = await openServer({ words: GERMAN.split("\n") });
    const { invite, move } = await invitationTo(server, {
      game: "myscrabble",
      rack: false,
      board: boardOf("..WE"),
    });
    const player = await visit(DESK, `${server.url}#${invite}`);
    await player.press("Join the game");
    await player.choose("Let others watch");
    const spectator = await visit(PHONE, await player.page.getByLabel("Link for spectators").inputValue());
    await player.keys("Escape");
    await move({ type: "place", letter: "ö", x: 2, y: 1 });
    await player.sees("Your turn.");
    await player.lay("M", "11");
    await player.press(player.button(/^Place for/));
    for (const viewer of [player, spectator]) await viewer.sees("a gull");
    expect(await spectator.labels("Board")).toEqual(await player.labels("Board"));
  });

  it.each([
    ["33 letters", RUSSIAN, "Я"],
    ["52 letters", LONGEST_ALPHABET, "Ž"],
  ])("has an alphabet of %s in view on a phone", async (name, words, letter) => {
    const player = await playWith(await visit(SMALL_PHONE), words, []);
    await player.lay(letter, "11");
    await expectInView(player, name, [".main-board gp-grid", ".letters button", ".verdict button"]);
  });

  it("passes axe with a board that composes, a missing list, and the list's settings", async () => {
    await expectAccessible(await playWith(await visit(), HEBREW, [".לום"]), "a board that composes");
    const dump = fixture(4);
    dump.stores.wordLists.rows = [];
    const player = await visitWith(dump);
    await player.press(player.button("Options").last());
    await player.sees("This game will use");
    await expectAccessible(player, "a new game with one's own list");
    await player.keys("Escape");
    await player.press(player.page.getByRole("link", { name: "hafen.txt" }));
    await player.button("Choose a word list").waitFor();
    await expectAccessible(player, "a missing list");
    await player.press("Choose a word list");
    await player.sees("Took 3 words");
    await expectAccessible(player, "the word list's settings");
  });
});
