import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  describeDictionary,
  MAX_WORD_LIST_BYTES,
  readDictionary,
  readDictionaryFile,
  WordListError,
} from "./index.ts";

const read = (content, options) => readDictionary(Buffer.from(content), "list.txt", options);
const wordsOf = (content, options) => [...read(content, options).trie.words()];

const WORDS = ["anchor", "boat", "café", "ship"];
const CLEAN = `${WORDS.join("\n")}\n`;
const lines = (format) => WORDS.map(format).join("\n");

describe("a word list gives the same words and id", () => {
  it.each([
    ["in capitals", CLEAN.toUpperCase()],
    ["with capital initials", lines((word) => word[0].toUpperCase() + word.slice(1))],
    ["in capitals, with a word added in lower case", "ANCHOR\nBOAT\nCAFE\nship"],
    ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["with CR", CLEAN.replaceAll("\n", "\r")],
    ["with a BOM", `\ufeff${CLEAN}`],
    ["with a DOS end mark", `${CLEAN.trim()}\x1a`],
    ["in UTF-16LE", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["in UTF-16BE", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
    ["in Latin-1", Buffer.from(CLEAN, "latin1")],
    ["with combining accents", CLEAN.normalize("NFD")],
    ["with blank lines and padding", lines((word) => `\n \t${word}\xa0 \n`)],
    ["backwards and twice", `${WORDS.toReversed().join("\n")}\n${CLEAN}`],
    ["under a title", `Nautical words\n==============\n\n${CLEAN}`],
    ["under a title in lower case", `some nautical words\n${CLEAN}`],
    ["in capitals under a title", `Nautical\n${CLEAN.toUpperCase()}`],
    ["with comments", `# boats\n${CLEAN}// more to come`],
    ["with definitions", lines((word) => `${word} something at sea`)],
    ["with definitions under a title", `Nautical words\n${lines((word) => `${word} a thing`)}`],
    ["with long definitions after tabs", lines((word) => `${word}\t${"very ".repeat(1000)}wet`)],
    ["with one definition", CLEAN.replace("boat", "boat - small vessel")],
    ["with counts after", lines((word) => `${word} 1200`)],
    ["with counts before", lines((word) => `   12 ${word}`)],
    ["as CSV", `"word","count"\n${lines((word) => `"${word}","12"`)}`],
    ["as CSV with semicolons", `sep=;\nword;frequency\n${lines((word) => `${word};0,5`)}`],
    ["as CSV with the word last", `rank,count,word\n${lines((word, index) => `${index},,12,${word}`)}`],
    ["numbered", lines((word, index) => `${index + 1}. ${word}`)],
    ["with bullets", lines((word) => `- ${word}`)],
    ["as a JSON array", JSON.stringify(WORDS, null, 2)],
    ["on one line", WORDS.join(" ")],
    ["as a JSON array on one line", JSON.stringify(WORDS)],
    ["after a token in angle brackets", `<unk> 90\n${lines((word) => `${word} 8`)}`],
    ["under a title in capitals", `WORD LIST\n${CLEAN}`],
    ["in capitals under prose", `Made at sea.\nfor any use\nPlease share\n${CLEAN.toUpperCase()}`],
    ["on one line under a title", `Week 12\n${WORDS.join(", ")}.`],
    ["in rows", "anchor, boat, ship,\nboat, café"],
    ["in single quotes", lines((word) => `'${word}',`)],
  ])("%s", async (_, content) => {
    expect(wordsOf(content)).toEqual(["ANCHOR", "BOAT", "CAFE", "SHIP"]);
    expect((await readDictionaryFile(new Blob([content]), "list.txt")).id).toBe(read(CLEAN).id);
    expect(read(content).id).toBe(read(CLEAN).id);
  });
});

describe("a dictionary", () => {
  it("keeps the id that saved games remember", () => {
    expect(read(CLEAN).id).toBe("e75bee02");
  });

  it("has another id for other words", () => {
    const lists = [CLEAN, `${CLEAN}boats`, CLEAN.replace("boat", "boar"), CLEAN.replace("boat", "")];
    expect(new Set(lists.map((list) => read(list).id)).size).toBe(4);
  });

  it("keeps words of 4 to 8 letters, counted after folding", () => {
    expect(wordsOf("sea\nboat\nschooner\nsubmarine\næon\nmanœuvre")).toEqual(["AEON", "BOAT", "SCHOONER"]);
  });

  it("shows what it skipped, and how to keep it", () => {
    const dictionary = read("# sea\nboat\nBoston\nNATO\nboat's\ncafé\nsea\nabout face\n\nboat\n");
    expect([...dictionary.trie.words()]).toEqual(["ABOUT", "BOAT", "CAFE"]);
    expect(describeDictionary(dictionary)).toBe(
      'Took 3 words from "list.txt" and skipped 6 (1 word not of 4 to 8 letters: "sea"; ' +
        `2 names or abbreviations: "Boston", "NATO"; 1 with a character that is no tile: "boat's"; ` +
        '1 heading, comment or phrase: "# sea"; 1 repeat: "boat"). It is taken for English; to choose the language, use --language. ' +
        'To keep words with capitals, use --keep-capitals. Only the first word was read on lines such as "about face".',
    );
  });

  it("keeps words with capitals when it is asked to", () => {
    const german = "Anker\nSegel\nrudern\n";
    expect(wordsOf(german)).toEqual(["RUDERN"]);
    expect(wordsOf(german, { keepCapitals: true })).toEqual(["ANKER", "RUDERN", "SEGEL"]);
    expect(read(german, { keepCapitals: true }).warnings).toEqual([]);
  });

  it.each([0, 1, 100])("takes a defined word among %i lines of another shape", (count) => {
    const list = `KEEL a ship's spine [n]\n${"KEELS <keel=n> [n]\nMAST\n".repeat(count)}SAIL to go by wind [v]`;
    expect(wordsOf(list)).toEqual(expect.arrayContaining(["KEEL", "SAIL"]));
  });

  it("passes over a line of millions of empty cells", () => {
    expect(wordsOf(`boat\nship\n${",".repeat(10_000_000)}a`)).toEqual(["BOAT", "SHIP"]);
  });

  it("takes a word like a heading's below the top", () => {
    expect(wordsOf("boat a vessel\nlist to lean over\nword a promise")).toEqual(["BOAT", "LIST", "WORD"]);
  });

  it.each([
    ["kıyı", "KIYI"],
    ["GRÖßE", "GROSSE"],
    ["þorn", "THORN"],
    ["ŁÓDKA", "LODKA"],
    ["đumbir", "DUMBIR"],
  ])("folds %s to %s in English, in the list and in a look-up", (written, folded) => {
    expect(wordsOf(`${written}\nMAST`, { language: "en" })).toContain(folded);
    expect(read(`${folded}\nMAST`, { language: "en" }).has(written)).toBe(true);
  });

  it("warns that Hunspell's endings are missing", () => {
    expect(read("2\nsail/SDG\nmast/S").warnings).toEqual([
      expect.stringMatching(/"sail\/SDG" give only Hunspell's stems/),
    ]);
    expect(read("sail\nkbit/s").warnings.join()).not.toContain("Hunspell");
  });

  it("says so when a Latin-1 accent comes too late to settle the encoding", () => {
    const dictionary = read(Buffer.from(`${"boat\n".repeat(60_000)}café\n`, "latin1"));
    expect(describeDictionary(dictionary)).toContain('1 not saved as UTF-8: "caf\ufffd"');
  });

  it("keeps control characters in an example from the terminal", () => {
    expect(describeDictionary(read(`${"boat\n".repeat(1000)}a\x1bcb`))).toContain('"acb"');
  });

  it("says when it skipped nothing", () => {
    expect(describeDictionary(read("boat"))).toContain('Took 1 word from "list.txt" and skipped none.');
  });
});

describe("a list's own meaning", () => {
  const meaningIn = (line) => read(`keel - a ship's spine\n${line}`).meanings.get("CLAW");

  it.each([
    "claw - a sharp, curved nail",
    "claw\xa0-\xa0a sharp, curved nail",
    "claw- a sharp, curved nail",
    "claw—a sharp, curved nail",
    "3. claw: a sharp, curved nail",
    "claw (n.) = a sharp, curved nail",
    "the claw - a sharp, curved nail",
    "claw\tnoun\ta sharp, curved nail\t12",
    "claw,a sharp, curved nail",
    'claw,12,"a sharp, curved nail",easy',
    "claw;a sharp, curved nail;",
    '  "claw": "a sharp, curved nail",',
    "CLAW a sharp, curved {nail=n} [n CLAWS]",
    "claw - a sharp,\u202e curved \x9bnail",
  ])("is read from %j", (line) => {
    expect(meaningIn(line)).toBe("a sharp, curved nail");
  });

  it.each([
    "claw 1200",
    "claw,1.5e-7",
    "claw/SDG",
    "claw\tnoun",
    "CLAW  K L AO1",
    "claw foot - a kind of bath",
  ])("is not in %j", (line) => expect(meaningIn(line)).toBeUndefined());

  it("is cut short at a word", () => {
    expect(meaningIn(`claw - ${"sharp ".repeat(100)}`)).toBe(`${"sharp ".repeat(19).trim()}...`);
  });

  it("may speak of words", () => {
    expect(wordsOf("noun - a word that names\nverb - a doing word")).toEqual(["NOUN", "VERB"]);
  });
});

describe("a title", () => {
  const titled = (top, format) => read(`${top}\n${lines(format)}`, { keepCapitals: true });
  const FORMATS = [
    (word) => word,
    (word) => `${word} - at sea`,
    (word) => word[0].toUpperCase() + word.slice(1),
  ];

  it.each([
    ["Week 12", "Week 12"],
    ["WEEK 12,,\n,,", "WEEK 12"],
    ["Ships\n", "Ships"],
    ["Science: ships\n", "Science: ships"],
    ["Unit 3: Ships\n=====", "Unit 3: Ships"],
    ["# Life at sea", "Life at sea"],
    ["Spelling words\nword,meaning", "Spelling words"],
    ["word,meaning", undefined],
  ])("is no word: %j", (top, title) => {
    for (const format of FORMATS) expect(titled(top, format)).toMatchObject({ title, id: read(CLEAN).id });
  });

  it.each([
    "Boat\nShip\nMast",
    "Boat\n\nShip\n\nMast",
    "Boat 9\nShip 8\nMast 7",
    "Boat - a vessel\nShip\nMast",
    "Boat\nShip - a vessel\nMast",
    "Boat\nship\nmast",
    "BOAT\n\nSHIP\nMAST",
    "boat 9\n\nship 8\nmast 7",
  ])("is not the first word of %j", (list) =>
    expect(read(list, { keepCapitals: true })).toMatchObject({ title: undefined, trie: { size: 3 } }),
  );
});

describe("a refusal names the file and the cause", () => {
  it.each([
    ["no bytes", "", "is empty"],
    ["blank lines", "\ufeff \r\n\r\n", "is empty"],
    ["a picture", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "is not text"],
    ["UTF-16 without a BOM", Buffer.from(CLEAN, "utf16le"), "is not text"],
    ["a compressed list", gzipSync(CLEAN), "is not text"],
    ["zeros", Buffer.alloc(100), "is not text"],
    ["a PDF", "%PDF-1.7\nstream\n", "is not text"],
    ["rich text", "{\\rtf1\\ansi\nboat\\\nship}", "is not text"],
    ["a web page", "<!DOCTYPE html>\nboat\n", "is not text"],
    ["short words", "sea\noar\n", 'has no usable words (2 words not of 4 to 8 letters: "sea", "oar")'],
    ["numbers", "12\n13\n", "has no usable words"],
    ["too many bytes", new ArrayBuffer(MAX_WORD_LIST_BYTES + 1), "is over the limit of 200 MB"],
  ])("%s", (_, content, cause) => {
    expect(() => read(content)).toThrow(WordListError);
    expect(() => read(content)).toThrow(`The word list "list.txt" ${cause}. `);
  });

  it.each([
    ["backup", "a Gridplay backup"],
    ["game", "an exported game"],
  ])("a %s", async (kind, what) => {
    const saved = { kind: `gridplay-${kind}`, entries: Array(20).fill({ type: "shot" }) };
    const sorted = JSON.stringify(saved, ["entries", "type", "kind"], 2);
    for (const content of [JSON.stringify(saved), sorted])
      await expect(readDictionaryFile(new Blob([content]), "list.txt")).rejects.toThrow(
        `is ${what}, not a list`,
      );
  });

  it("keeps control characters in a name from the terminal", () => {
    expect(() => readDictionary(new Uint8Array(), "a\x1b[2J.txt")).toThrow('"a[2J.txt"');
  });

  it("is the only way that reading fails", () => {
    const piece = fc.oneof(fc.constantFrom("boat", "SHIP", "\n", " ", ","), fc.string({ unit: "grapheme" }));
    const text = fc.array(piece).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), text), (content) => {
        try {
          return wordsOf(content).every((word) => /^\p{L}{4,8}$/u.test(word));
        } catch (error) {
          return error instanceof WordListError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it.each([
  [
    "1. because   3. friend\n2. people    4) school",
    { BECAUSE: undefined, FRIEND: undefined, PEOPLE: undefined, SCHOOL: undefined },
  ],
  ["l'école - school\nla maison - house", { ECOLE: "(école) school", MAISON: "house" }],
  [
    "der Hund, -e – dog\ndie Größe – size\ndas Mädchen – girl",
    { GRÖSSE: "size", HUND: "-e – dog", MÄDCHEN: "girl" },
  ],
])("reads a teacher's sheet such as %j", (text, meanings) => {
  const list = read(text);
  expect([...list.words()].map((word) => [word, list.meanings.get(word)])).toEqual(Object.entries(meanings));
});

it("names the chosen language if a list has no word of it", () => {
  expect(() => read("años\ncaña", { language: "ru" })).toThrow("It was read as Russian");
});
