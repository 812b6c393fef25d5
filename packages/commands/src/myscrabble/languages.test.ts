import { alphabetOf } from "@gridplay/core";
import { dictionaryOf } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import {
  describeListed,
  describeWordList,
  drawAlphabet,
  drawGame,
  drawReviewChart,
  explainWords,
  plainText,
  runAnswer,
  runCommand,
  UNICODE,
  widthOf,
} from "../index.ts";
import { newHost } from "../testing.ts";

const LISTS = {
  spanish: ["años", "caña - una \u202eplanta", "cana", "árbol", "ñoño", "boat"],
  german: ["schön", "schon", "straße", "müde", "mädchen"],
  turkish: ["ışık", "içki", "ağaç", "ılık", "şişe"],
  russian: ["лодка", "море", "ёлка", "объём", "рыба", "экран"],
  greek: ["ήλιος", "νερό", "θάλασσα"],
  kana: ["がっこう", "ともだち", "たべもの"],
  hebrew: ["שלום", "ילדה", "מחשב"],
};

async function gameIn(language, row = "", settings = {}) {
  const list = dictionaryOf(`${language}.txt`, ...LISTS[language]);
  const host = newHost({ dictionary: async () => list });
  const board = [row.padEnd(8, "."), ...Array(7).fill("........")];
  const game = await host.create({ game: "myscrabble", board, ...settings });
  const run = async (line) => runCommand({ host, game: await host.open(game.id) }, line);
  return { host, game, run, refusal: (line) => run(line).catch(({ message }) => message) };
}

describe("a letter", () => {
  it.each([
    ["spanish", "ñ 47", "Ñ"],
    ["spanish", "Ñ47", "Ñ"],
    ["spanish", "n\u030347", "Ñ"],
    ["spanish", "47 N\u0303", "Ñ"],
    ["spanish", "#15 47", "Ñ"],
    ["spanish", "47 #15", "Ñ"],
    ["german", "ö 47", "Ö"],
    ["turkish", "i 47", "İ"],
    ["turkish", "İ 47", "İ"],
    ["turkish", "ı 47", "I"],
    ["turkish", "I 47", "I"],
    ["russian", "и\u0306 47", "Й"],
    ["greek", "ς 47", "Σ"],
    ["kana", "か\u3099 ４７", "が"],
  ])("in %s is typed as %j", async (language, line, letter) => {
    const { run } = await gameIn(language);
    expect((await run(line)).game.view.moves).toMatchObject([{ letter, x: 4, y: 7 }]);
  });

  it.each(["ñ37 ñ47", "n\u0303 37 N\u0303 47", "#15 37 #15 47", "37 #15, 47 ñ"])(
    "and a second are typed as %j",
    async (line) => {
      const { run } = await gameIn("spanish", "", { rules: "double", rack: false });
      await run("a 88");
      expect((await run(line)).game.view.board[6]).toBe("..ÑÑ....");
    },
  );

  it("can be given before its square, and changed meanwhile", async () => {
    const { host, game } = await gameIn("russian");
    const open = await runAnswer({ host, game }, "ё", undefined);
    expect(open.letter).toBe("Ё");
    expect((await runAnswer({ host, game }, "#33", open)).letter).toBe("Я");
    expect((await runAnswer({ host, game }, "47", open)).text).toContain("Ё on 47");
  });

  it.each([
    ["german", "ß 47", "Play it as S and S."],
    ["spanish", "á 47", "Play it as A."],
    ["spanish", "#28 47", "A letter's number is #1 to #27"],
    ["spanish", "ж 47", "Switch your keyboard's layout to Latin letters."],
    ["russian", "a 47", "only looks like А. Switch your keyboard's layout, or type #1 for it."],
    ["greek", "P 47", "only looks like Ρ"],
    ["russian", "q 47", "Its square can follow: Б 47."],
    ["russian", "рудз", "Commands are typed in Latin letters."],
    ["russian", "hlep", "Did you mean help?"],
  ])("that %s lacks is explained: %j", async (language, line, advice) => {
    expect(await (await gameIn(language)).refusal(line)).toContain(advice);
  });

  it.each(["ж", "ж 99", "жж 47", "ж ж", "ω 47"])(
    "never asks a Russian game for Latin letters: %j",
    async (line) => {
      expect(await (await gameIn("russian")).refusal(line)).not.toContain("Latin");
    },
  );
});

describe("a picture", () => {
  it.each([
    ["russian", "МОРЕ"],
    ["kana", "がっこ"],
    ["hebrew", "שלו"],
  ])("of a %s board has rows of one width", async (language, row) => {
    const { game } = await gameIn(language, row);
    expect(new Set(drawGame(game.view).slice(1, 18).map(widthOf)).size).toBe(1);
  });

  it("keeps right-to-left letters in their columns", async () => {
    const { game } = await gameIn("hebrew", "של");
    expect(plainText(drawGame(game.view))).toContain("│ ש\u200e │ ל\u200e │");
  });

  it("has the game's own values under its tiles, and the numbers of those that may lack a key", async () => {
    const { view } = (await gameIn("spanish", "", { rack: true })).game;
    const [value] = view.tiles.flatMap(({ letter, value }) => (letter === "Ñ" ? value : []));
    const draw = (rack) => plainText(drawGame({ ...view, racks: [rack, "A"] }));
    expect(draw("Ñ")).toMatch(new RegExp(`Ñ\\n +${value}\\n[^]*You can type  #15 for Ñ$`));
    expect(draw("N")).not.toContain("#");
  });

  it("of 52 wide letters is no wider than the English alphabet", () => {
    const tiles = Array.from({ length: 52 }, (_, at) => ({
      letter: String.fromCharCode(0x3042 + at),
      value: 10,
    }));
    const lines = drawAlphabet(tiles);
    expect(lines.map(widthOf)).toEqual(Array(8).fill(39));
    expect(plainText(lines).replace(/[\d\s]/g, "")).toBe(alphabetOf(tiles));
  });

  it("of a review has each wide letter under its own column", async () => {
    const { host, game, run } = await gameIn("kana", ".っこう");
    for (const line of ["と 88", "が 11", "quit"]) await run(line);
    const rows = plainText(drawReviewChart(await host.review(game.id), UNICODE)).split("\n");
    expect(rows.slice(-3, -1)).toEqual([expect.stringMatching(/^ {3}0 ..██$/), "     とが"]);
  });
});

describe("the words of a game in Spanish", () => {
  it.each([
    ["define caña", /^CAÑA: una planta\. It scores \d+ points\.$/],
    ["define ca#15a", /^CAÑA: una planta/],
    ["define Árbol", /^ARBOL is in the word list/],
    ["define boat", /^BOAT is in the word list/],
    ["define anos", /^"ANOS" is not in the word list/],
    ["coach", /^I see \w+ word within reach/],
    ["help", /"spanish\.txt", in Spanish\..*Ñ\s#15/s],
  ])("answer %j", async (line, text) => {
    const { run } = await gameIn("spanish", ".ÑOS", { opponent: "easy", rack: false });
    expect((await run(line)).text).toMatch(text);
  });

  it("are explained only by the list itself", async () => {
    const { host, game } = await gameIn("spanish");
    expect(await explainWords(host, game.view, ["BOAT", "CAÑA"])).toEqual([
      { word: "CAÑA", grammar: "", meaning: "una planta" },
    ]);
  });

  it("are named in a list of games, and with their language in the game", async () => {
    const { game } = await gameIn("spanish", "", { opponent: "easy" });
    expect(describeListed(game).title).toBe("MyScrabble: against easy, spanish.txt");
    expect(describeWordList(game.view)).toBe('This game uses the word list "spanish.txt", in Spanish.');
  });
});

it("has English meanings for an English game whose list is gone", async () => {
  const { view } = await newHost().create({ game: "myscrabble" });
  const wordList = { id: "gone", name: "gone.txt", language: "en" };
  expect(await explainWords(newHost(), { ...view, wordList }, ["BOAT"])).toMatchObject([
    { meaning: "a small vessel" },
  ]);
  expect(
    await explainWords(newHost(), { ...view, wordList: { ...wordList, language: "de" } }, ["BOAT"]),
  ).toEqual([]);
});
