import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const EMPTY_ROWS = Array(7).fill("........");
const BOARD = ["TAO.....", ...EMPTY_ROWS].join("\n");

describe("the command's flags", () => {
  it("tell the product's version", async () => {
    const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
    expect(await new User().run("--version")).toEqual({ code: 0, output: `${version}\n`, errors: "" });
  });

  // One of each kind. The rest are in flags.wide.test.ts, since each takes a process.
  it.each([
    ["batleship\x1b", /there is no command .*Did you mean battleship\?/],
    ["battleship --opponent hrad", "Did you mean hard?"],
    ["battleship --opponent friend", "needs a server"],
    ["myscrabble --words missing.txt", '"missing.txt" does not exist'],
    ["myscrabble --words words.txt --language Germn", "de (German)"],
    ["myscrabble --language de", "--language is for a list of your own"],
    ["myscrabble --words one.txt --words two.txt", "only once"],
    ["myscrabble --board .", '"." is a folder'],
    ["join nonsense", "not a whole Gridplay link"],
    ["tournament myscrabble", "A tournament needs a server"],
    ["arena battleship --player hard --games 0", "a whole number from 1"],
    ["serve postgres://ann:secret@db/games", 'serve does not take "postgres://db/games"'],
    ["--plain arena battleship --player easy", "has no use for --plain"],
    ["--server 127.0.0.1:1 battleship --server 127.0.0.1:2", "--server is given twice"],
    ["myscrabble --server 127.0.0.1:1 --words words.txt", "Leave out --words"],
  ])("refuse %j", async (args, advice) => {
    expect(await new User().refusal(args)).toMatch(advice);
  });

  it("say how to get past npm, when it has kept one for itself", async () => {
    const user = new User({ npm_lifecycle_event: "start", npm_config_keep_capitals: "true" });
    expect(await user.refusal("myscrabble")).toMatch(/kept --keep-capitals.*PowerShell npm start '--'/);
  });

  it("set up a battle, which a seed repeats", async () => {
    const args = "battleship --size 8 --map random --opponent hard --rules classic --seed 7";
    const play = () => new User().run(args, "quickStart", "a1", "b2", "c3");
    const [first, second] = await Promise.all([play(), play()]);
    expect(first.output).toMatch(/^Battleship: classic 8x8.*hard/);
    expect(first.output).toContain("You fire at c3");
    expect(second).toEqual(first);
  });

  it("start from a board file as a spreadsheet on Windows saves it", async () => {
    const user = new User();
    const rows = BOARD.toLowerCase()
      .replace(/.(?=.)/g, "$&,")
      .replaceAll("\n", "\r\n");
    user.write("board.csv", Buffer.from(`\uFEFF${rows}\r\n\r\n`, "utf16le"));
    const { output } = await user.run("myscrabble --board board.csv --names Ann,Bo", "b 41");
    expect(output).toMatch(/Ann .*BOAT.*\b6\b/);
  });

  it("name the fault of a board file", async () => {
    const user = new User();
    user.write("board.txt", EMPTY_ROWS.join("\n"));
    expect(await user.refusal("myscrabble --board board.txt")).toMatch(/"board.txt" cannot be used.*8 rows/);
  });

  it("give the scorer and the computer another word list, which the game keeps", async () => {
    const user = new User();
    user.write("board.txt", BOARD);
    user.write("words.txt", "zoat\nBoston\nboat's\nwarm\ncold\n");
    const args = "myscrabble --board board.txt --words words.txt --opponent expert --no-rack";
    const { output } = await user.run(args, "e 88");
    expect(output).toContain('Took 3 words from "words.txt" and skipped 2');
    expect(output).toMatch(/ZOAT.*\b13\b/);
    expect((await user.run("", "continue 1", "define zoat")).output).toContain("ZOAT is in the word list");
  });

  it("say which language a list is taken for, and overrule that", async () => {
    const user = new User();
    user.write("words.txt", "señal\nniños\nárbol\n");
    expect((await user.run("--words words.txt")).output).toContain("Spanish, with a tile for Ñ");
    expect((await user.run("--language french --words words.txt")).output).toContain("taken for French;");
  });

  it("keep a list's capitalised words, and leave a daily puzzle its built-in ones", async () => {
    const user = new User();
    user.write("words.txt", "Anker\nSegel\nrudern\n");
    const lines = ["daily myscrabble 2026-01-15", "hint", "quit"];
    const { output } = await user.run("--words words.txt --keep-capitals", ...lines);
    expect(output).toContain('Took 3 words from "words.txt" and skipped none.');
    expect(output).toMatch(/The best move.* for \d+ points[^$]*Par's line/);
    expect(output).not.toContain("word list");
  });
});
