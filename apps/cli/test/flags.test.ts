import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const EMPTY_ROWS = Array(7).fill("........");
const BOARD = ["TAO.....", ...EMPTY_ROWS].join("\n");

describe("the command's flags", () => {
  it("tell the product's version and every command", async () => {
    const user = new User();
    const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
    expect(await user.run("--version")).toEqual({ code: 0, output: `${version}\n`, errors: "" });
    const { code, output } = await user.run("--help");
    expect(code).toBe(0);
    for (const name of ["battleship", "practice", "myscrabble", "join", "review", "serve", "arena"])
      expect(output).toContain(`\n  ${name} `);
  });

  it.each([
    ["batleship", "Did you mean battleship?"],
    ["battleship --size 11", "Give 6, 7, 8, 9 or 10."],
    ["battleship --opponent hrad", "Did you mean hard?"],
    ["battleship --opponent friend", "needs a server"],
    ["practice --sede 3", "Did you mean --seed?"],
    ["myscrabble --rack maybe", "Give true or false"],
    [`myscrabble --names ${"n".repeat(33)}`, "32"],
    ["myscrabble --words missing.txt", '"missing.txt" does not exist'],
    ["myscrabble --board .", '"." is a folder'],
    ["--server ftp://here", "Give the server's address"],
    ["join nonsense", "not a whole Gridplay link"],
    ["watch nonsense", "not a whole Gridplay link"],
    ["battleship --clock 5m", "friend"],
    ["tournament", "gridplay tournament battleship --server URL"],
    ["tournament myscrabble", "A tournament needs a server"],
    ["tournament batleship", "Did you mean battleship?"],
    ["arena battleship", "--player"],
    ["arena battleship --player hard --games 0", "a whole number from 1"],
    ["serve --port 0 1200", 'serve does not take "1200"'],
    ["serve postgres://ann:secret@db/games", 'does not take "postgres://db/games"'],
    ["battleship 6", 'battleship does not take "6"'],
    ["practice 6", 'practice does not take "6"'],
    ["myscrabble hard", 'myscrabble does not take "hard"'],
    ["join link Ann", 'join does not take "Ann"'],
    ["review one.json two.json", 'review does not take "two.json"'],
    ["arena battleship --player easy 5", 'does not take "5"'],
    ["arena myscrabble --player easy 5", 'does not take "5"'],
    ["--server here:1 serve", "serve has no use for --server"],
    ["--plain arena battleship --player easy", "has no use for --plain"],
    ["--words words.txt daily", "daily has no use for --words"],
    ["--words words.txt tournament myscrabble", "has no use for --words"],
    ["--server here:1 join link", "join has no use for --server"],
    ["--server here:1 battleship --server there:1", "--server is given twice"],
    ["tournament --server here:1 here:2/#tournament-k3f9w2x7qa", "Leave out --server"],
    ["review --words words.txt here:2/#tournament-k3f9w2x7qa", "Leave out --words"],
    [`join here:2/#tournament-k3f9w2x7qa-${"0".repeat(32)} --name Ann`, "Leave out --name"],
    ["myscrabble --server here:1 --words words.txt", "Leave out --words"],
    ["myscrabble --words one.txt --words two.txt", "only once"],
    ["battleship --rules paper --touch", "Leave out --touch"],
    ["myscrabble --keep-capitals", "Give --words FILE too"],
    ["serve --rate-limit 0 --trust-proxy 1", "Leave one out"],
    ["bot http://here:2/#tournament-k3f9w2x7qa --games 2 -- true", "Leave out --games"],
    ["\x1b[31m", "there is no command"],
  ])("refuse %j with exit code 2", async (args, advice) => {
    const { code, output, errors } = await new User().run(args);
    expect({ code, output }).toEqual({ code: 2, output: "" });
    expect(errors).toContain(advice);
    expect(errors).not.toContain("\x1b");
  });

  it("say how to get past npm, when it has kept one for itself", async () => {
    const user = new User({ npm_lifecycle_event: "start", npm_config_keep_capitals: "true" });
    const { code, errors } = await user.run("myscrabble");
    expect([code, errors]).toEqual([
      2,
      expect.stringMatching(/kept --keep-capitals.*PowerShell npm start '--'/),
    ]);
  });

  it("set up a battle, which a seed repeats", async () => {
    const args = "battleship --size 8 --map random --opponent hard --rules classic --seed 7";
    const play = () => new User().run(args, "quickStart", "a1", "b2", "c3");
    const [first, second] = await Promise.all([play(), play()]);
    expect(first.output).toMatch(/^Battleship: classic 8x8.*hard/);
    expect(first.output).toContain("You fire at c3");
    expect(second).toEqual(first);
  });

  it.each([
    ["as typed", BOARD],
    ["in lower case, from Windows", `\uFEFF${BOARD.toLowerCase().replaceAll("\n", "\r\n")}\r\n\r\n`],
    ["from a spreadsheet", BOARD.replace(/.(?=.)/g, "$&,")],
    ["as UTF-16", Buffer.from(`\uFEFF${BOARD}`, "utf16le")],
  ])("start from a board file saved %s", async (_, content) => {
    const user = new User();
    user.write("board.txt", content);
    const { output } = await user.run("myscrabble --board board.txt --names Ann,Bo", "b 41");
    expect(output).toMatch(/Ann .*BOAT.*\b6\b/);
  });

  it("leave a daily puzzle its built-in words, whatever list they give", async () => {
    const user = new User();
    user.write("words.txt", "zoat\n");
    const { output } = await user.run("--words words.txt", "daily myscrabble 2026-01-15", "hint", "quit");
    expect(output).toMatch(/The best move.* for \d+ points[^$]*Par's line/);
    expect(output).not.toContain("word list");
  });

  it("name the fault of a board file", async () => {
    const user = new User();
    user.write("board.txt", EMPTY_ROWS.join("\n"));
    const { code, errors } = await user.run("myscrabble --board board.txt");
    expect(code).toBe(2);
    expect(errors).toMatch(/"board.txt" cannot be used.*8 rows/);
  });

  it("give the scorer and the computer another word list, and warn when a game goes on without it", async () => {
    const user = new User();
    user.write("board.txt", BOARD);
    user.write("words.txt", "zoat\nBoston\nboat's\nwarm\ncold\n");
    const args = "myscrabble --board board.txt --words words.txt --opponent expert --no-rack";
    const { output } = await user.run(args, "e 88");
    expect(output).toContain('Took 3 words from "words.txt" and skipped 2');
    expect(output).toMatch(/ZOAT.*\b13\b/);
    expect((await user.run("", "continue 1")).output).toMatch(/begun with.*words\.txt/);
  });
});

describe("a list with capitalised words", () => {
  function userWithList() {
    const user = new User();
    user.write("words.txt", "Anker\nSegel\nrudern\n");
    return user;
  }

  it.each(["", "myscrabble", "battleship", "practice", "arena myscrabble --player easy --games 1"])(
    "is kept whole by gridplay %s --keep-capitals",
    async (command) => {
      const { code, output, errors } = await userWithList().run(
        `${command} --words words.txt --keep-capitals`,
      );
      expect(code).toBe(0);
      expect(output + errors).toContain('Took 3 words from "words.txt" and skipped none.');
    },
  );

  it("is described by a server, which then knows the words that it took", async () => {
    const user = userWithList();
    const lookUp = async (flags, told) => {
      const server = user.start(`serve --port 0 --words words.txt ${flags}`);
      await server.sees(told);
      return (await fetch(`${await server.sees(/http:\/\/[\d.:]+/)}/api/v1/words/änker`)).json();
    };
    expect(await lookUp("", /Took 1 word .*"Anker", "Segel".*--keep-capitals/)).toMatchObject({
      valid: false,
    });
    expect(await lookUp("--keep-capitals", "Took 3 words")).toMatchObject({ word: "ANKER", valid: true });
  });
});
