import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatSquare } from "@gridplay/core";
import { formatPuzzleCode, readPuzzleCode } from "@gridplay/protocol";
import { expect, it, onTestFinished } from "vitest";
import type { Player } from "./player.ts";
import { describePage, HARBOUR_WORDS } from "./suite.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const RIGHT_TO_LEFT = "\u202e";

const wordBox = ({ page }: Player) => page.getByLabel("Words", { exact: true });
const linkOn = ({ page }: Player) => page.getByLabel("Puzzle link").inputValue();
const puzzleOf = (link: string) => readPuzzleCode(new URL(link).hash.slice(1));
const group = ({ page }: Player, name: string) => page.getByRole("region", { name });

/** B on 11 starts BOAT, and S on 12 SHIP. */
function seaCode(name: string, meaning: string): string {
  const board = [".OAT....", ".HIP....", ...Array(6).fill("........")];
  const line = [
    { letter: "B", x: 1, y: 1 },
    { letter: "S", x: 1, y: 2 },
  ];
  const words = [{ word: "BOAT", meaning }, { word: "SHIP" }];
  return formatPuzzleCode({ name, language: "en", tiles: [], board, rack: "BEEEEES", line, words });
}

describePage("A puzzle from my words", ({ newcomer, atDesk, url }) => {
  it("goes from a teacher's typed words, by a link on a static host, to a pupil's words and their meanings", async () => {
    const teacher = await newcomer();
    await teacher.press(teacher.page.getByRole("link", { name: "Today's puzzles" }));
    await teacher.press("A puzzle from my words");
    await teacher.press("Make the puzzle");
    await teacher.sees("Type or paste your words first");
    await teacher.press(wordBox(teacher));
    await teacher.page.keyboard.type("Boat\nship\nsea");
    await teacher.press("Make the puzzle");
    await teacher.sees("this list has 2: BOAT and SHIP");
    await teacher.sees(/skipped 1 .*"sea"/);
    await teacher.page.reload();
    expect(await wordBox(teacher).inputValue()).toBe("Boat\nship\nsea");

    await wordBox(teacher).fill(HARBOUR_WORDS);
    await teacher.press("Make the puzzle");
    await teacher.sees("Took 10 words");
    expect(await teacher.text("main h2")).toBe("At the harbour");
    const first = await linkOn(teacher);
    await teacher.press("Another one");
    const link = await linkOn(teacher);
    expect(link).not.toBe(first);
    await teacher.press("Play it");
    await teacher.press("Start");
    await teacher.page.goBack();
    expect(await linkOn(teacher)).toBe(link);
    await teacher.press("Change the words");
    expect(await wordBox(teacher).inputValue()).toBe(HARBOUR_WORDS);
    await teacher.press("Make the puzzle");
    expect(await linkOn(teacher)).toBe(first);

    const pupil = await newcomer("phone", link);
    const { line, own } = puzzleOf(link);
    await pupil.press("Start");
    for (const play of line) await pupil.place(play.letter, formatSquare(play));
    await pupil.sees(/^You found (\d) of \1 words/);
    const [{ word }] = line.flatMap(({ words }) => words);
    const { meaning } = own.wordList.words.find((entry) => entry.word === word);
    await group(pupil, "Found").getByText(meaning).waitFor();
    expect(await pupil.text("gp-app")).not.toMatch(/\bday|daily|streak|Missed/i);
    await pupil.press("Try again");
    await pupil.sees(/^Find \d hidden words/);
  });

  it("reads a file in the language that is chosen, and leaves the typed words and the games' own list alone", async () => {
    const player = await newcomer("phone", `${url()}#/maker`);
    await wordBox(player).fill("not yet");
    await player.upload(
      "Choose a file",
      "meer.txt",
      "Woche 3\n\nmöwe\nküste\nfähre\nbrücke\nhafen\ninsel\nwelle\nanker",
    );
    await player.page.getByLabel("Title").fill("Am Meer");
    await player.press("Make the puzzle");
    await player.sees("It is taken for German");
    expect(puzzleOf(await linkOn(player)).own.wordList).toMatchObject({ name: "Am Meer", language: "de" });

    await player.press("Change the words");
    await player.page.getByLabel("Language").selectOption("Dutch");
    await player.press("Make the puzzle");
    expect(puzzleOf(await linkOn(player)).own.wordList.language).toBe("nl");
    await player.press("Change the words");
    await player.press("Type them instead");
    expect(await wordBox(player).inputValue()).toBe("not yet");
    await player.page.goto(`${url()}#/`);
    await player.press("Settings");
    await player.sees("The built-in list is in use.");
  });

  it("asks for a file again once it has been edited", async () => {
    const folder = await mkdtemp(join(tmpdir(), "gridplay-web-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const file = join(folder, "harbour.txt");
    const player = await newcomer("phone", `${url()}#/maker`);
    const makeFromFile = async (button: string) => {
      const choosing = player.page.waitForEvent("filechooser");
      await player.press(button);
      await (await choosing).setFiles(file);
      await player.press("Make the puzzle");
    };
    await writeFile(file, "boat\nship");
    await makeFromFile("Choose a file");
    await player.sees("this list has 2");
    await writeFile(file, HARBOUR_WORDS);
    await player.press("Make the puzzle");
    await player.sees("That file has been changed or moved");
    await makeFromFile("Choose again");
    await player.sees("Took 10 words");
  });

  it("goes back to the game under way at the same link, and keeps the link's text as text", async () => {
    const code = seaCode(`${MARKUP}${RIGHT_TO_LEFT}`, `${RIGHT_TO_LEFT}${MARKUP}`);
    const player = await newcomer();
    await player.page.goto(`${url()}#${code}`);
    await player.button("Start").waitFor();
    expect(await player.page.locator("body").innerText()).not.toContain("BOAT");
    await player.press("Start");
    await expect.poll(() => player.focused()).toMatch(/^11, empty/);
    await player.keys("b", "Enter");
    await player.sees("1 of 2 words");
    await player.page.goBack();
    await player.page.goto(`${url()}#${code}`);
    await player.sees("1 of 2 words");
    await player.page.reload();
    await player.choose("Pass this puzzle on");
    expect(await linkOn(player)).toBe(`${url()}#${code}`);
    await player.keys("Escape");

    await player.choose("Give up");
    await player.confirm("Give up");
    await group(player, "Found").getByText(MARKUP).waitFor();
    // An English word that was given no meaning has the built-in one.
    await expect.poll(() => group(player, "Missed").innerText()).toMatch(/SHIP\s+\w+/);
    expect(await player.text(".titles p")).toBe(MARKUP);
    expect(await player.text("gp-app")).not.toContain(RIGHT_TO_LEFT);
    await player.goHome();
    await player.sees("Your games");
    expect(await player.button(/^Delete/).count()).toBe(1);
  });

  it.each([
    ["cut off", (code: string) => code.slice(0, -9), "is cut off or has been changed"],
    ["changed", (code: string) => code.replace(/(?<=.{40})..../, "%20!"), "is cut off or has been changed"],
    ["huge", (code: string) => code + "A".repeat(100_000), "longer than any puzzle's"],
  ])("says so if a link is %s", async (_, spoil, message) => {
    const player = await atDesk(`${url()}#${spoil(seaCode("Sea", "it floats"))}`);
    await player.sees(message);
    await player.press(player.page.getByRole("link", { name: "Back to your games" }));
    await player.button("Play MyScrabble").waitFor();
  });
});
