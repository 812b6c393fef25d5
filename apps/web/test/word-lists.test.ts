import { expect, it } from "vitest";
import { fixture } from "./browser-store.ts";
import { describePage, LAST_SQUARES } from "./suite.ts";
import { GERMAN, onTrial, playWith, pressOnLayout, RUSSIAN } from "./word-lists.ts";

const POLISH = "żółw\nłódź\nćma\nźrebię\nksiążka\nświeca\nkońce\n";

const language = ({ page }) => page.getByRole("combobox", { name: "Language" });
const chosenLanguage = (player) => language(player).locator(":checked").innerText();

describePage("Word lists on the page", ({ visit, newcomer, visitWith }) => {
  it("plays with the list's own tiles, values and meanings, and gives a German word no English one", async () => {
    const player = await playWith(await newcomer("phone"), GERMAN, ["", ".IFT"]);
    const keys = player.page.locator('.letters .tile[lang="de"]');
    const values = Object.fromEntries((await keys.allTextContents()).map((text) => text.split(" ")));
    const pointsOf = (word) => [...word].reduce((sum, letter) => sum + Number(values[letter]), 0);
    expect(Object.keys(values).join("")).toBe("ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ");
    expect(pointsOf("GIFT")).not.toBe(8);
    await player.sees("K starts");

    await player.lay("G", "12");
    await player.press(`Place for ${pointsOf("GIFT")}`);
    await player.place("Ö", "55");
    await player.cell("Board", new RegExp(`^55, Ö, ${values.Ö} point`)).waitFor();
    expect(await player.command("define gift")).not.toMatch(/present|given|rare/);
    expect(await player.command("define möwe")).toContain("a gull");
    expect(await player.page.locator(".meaning").count()).toBe(0);
    await player.press("Help");
    await player.page.locator(".guide code", { hasText: "Ö" }).first().waitFor();
  });

  it("takes a letter from a dead key or an input method, decomposed, with AltGr, and in the command box", async () => {
    const player = await playWith(await newcomer(), POLISH, [".ÓŁW"]);
    const { page } = player;
    const devTools = await page.context().newCDPSession(page);
    const compose = (text) =>
      devTools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await compose("´");
    await pressOnLayout(player, { key: "ArrowDown", isComposing: true });
    expect(await onTrial(player)).toEqual([]);
    await page.keyboard.insertText("ź");
    expect(await onTrial(player)).toEqual([expect.stringMatching(/^11, Ź/)]);
    await page.keyboard.insertText("s\u0301");
    expect(await onTrial(player)).toEqual([expect.stringMatching(/^11, Ś/)]);
    await pressOnLayout(player, {
      key: "ż",
      code: "KeyZ",
      ctrlKey: true,
      altKey: true,
      modifierAltGraph: true,
    });
    await player.button(/^Place for/).waitFor();
    await player.keys("Enter", "ArrowDown", "q");
    await player.sees("ŻÓŁW (right)");
    await player.sees('"q" is not a letter of this game.');
    expect(await player.focused()).toBe("12, empty");
    await player.command("e\u0328 12");
    await player.cell("Board", /^12, Ę/).waitFor();
  });

  it("says what a list was taken for, keeps another choice, and reads the file again only for a change", async () => {
    const player = await visit();
    await player.press("Settings");
    await player.loadWords("hafen.txt", `${GERMAN}NATO\n`);
    expect(await chosenLanguage(player)).toBe("Automatic: German");
    expect(await player.text("gp-word-list [role=status]")).toMatch(
      /^Took 8 words.*"Keep capitalised words"/,
    );
    expect(await player.text("gp-word-list")).not.toContain("--");
    await player.upload("Use my own list", "photo.png", Buffer.from([0x89, 0x50, 0, 1, 2, 3]));
    await player.sees('The word list "photo.png" is not text.');
    await language(player).selectOption("Russian");
    await player.sees('The word list "hafen.txt"');
    expect(await chosenLanguage(player)).toBe("Automatic: German");
    await player.page.getByLabel("Keep capitalised words").check();
    await language(player).selectOption("English");
    await player.sees(/Took 8 words.*English/);

    const scripts = [];
    player.page.context().on("request", (request) => scripts.push(request.url()));
    const hasReader = () => scripts.some((address) => address.includes("read-bytes"));
    await player.page.reload();
    await player.press(player.button("Options").last());
    await player.sees('This game will use your word list "hafen.txt", in English.');
    await player.press("Change");
    await player.sees(/Took 8 words.*English/);
    expect([await chosenLanguage(player), hasReader()]).toEqual(["English", false]);
    await language(player).selectOption("Automatic");
    await player.sees('This game will use your word list "hafen.txt", in German.');
    expect(hasReader()).toBe(true);
    await player.press("Use the built-in list");
    await player.page.getByText("This game will use").waitFor({ state: "detached" });
  });

  it("leaves a game its list when another is loaded, in this tab or another", async () => {
    const first = await playWith(
      await newcomer(),
      "zoat\nboat\nship\n",
      LAST_SQUARES.split("\n").slice(0, 2),
    );
    await first.lay("Z", "41");
    await first.button("Place for 13").waitFor();
    const second = await first.openTab();
    await second.choose("Settings");
    await second.loadWords("море.txt", RUSSIAN);
    await first.choose("Settings");
    await first.sees('from "море.txt"');
    await first.press("Close");
    await first.page.reload();
    await first.lay("Z", "41");
    await first.press("Place for 13");
    await second.sees("ZOAT (left) for 13 points");
    expect(await second.page.locator(".banner").count()).toBe(0);
  });

  it("names a list of which there is no copy, leads to its setting, and goes on once it is loaded", async () => {
    const dump = fixture(4);
    dump.stores.wordLists.rows = [];
    const player = await visitWith(dump);
    await player.press(player.page.getByRole("link", { name: "hafen.txt" }));
    await player.sees('This game needs the word list "hafen.txt"');
    await player.press("Choose a word list");
    await player.loadWords("other.txt", GERMAN);
    await player.sees('play on with "other.txt", unranked');
    await player.loadWords("again.txt", "Möwe\nSchiff\nKüste\nFähre\nSchleuse\n");
    await player.page.locator(".banner").waitFor({ state: "detached" });
    await player.press("Close");
    await player.page.locator("gp-grid :focus").waitFor();
    await player.keys("m");
    await player.press(player.button(/^Place for/));
    await player.sees("MÖWE (right)");
  });
});
