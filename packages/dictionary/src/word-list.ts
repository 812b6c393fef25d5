import { ADVICE, WordListError } from "./errors.ts";
import { type Entry, isComment, isHeading, type LetterCase, readEntry } from "./line.ts";
import { hasPlayableLength, LONGEST_WORD } from "./spelling.ts";

/** Why a line of a word list gave no word. */
export type SkipReason = "length" | "name" | "characters" | "phrase" | "repeat";

/** What a list's owner should hear of, though it may be as they want it. */
export type Remark = "moreWords" | "affixFlags" | "otherAlphabet" | "otherEncoding";

/** How to read a word list. */
export interface ReadOptions {
  /** Takes `Boston` and `NATO` as words, as a list of German nouns needs. */
  readonly keepCapitals?: boolean;
  /** The code of the list's language, in place of the guess. */
  readonly language?: string | undefined;
}

/** Most lines of a large list are one word that is too long, and are not worth folding. */
const LONG_WORD = new RegExp(`^\\p{Script=Latin}{${LONGEST_WORD + 1},99}$`, "u");
/** Hunspell's boat/SM, but not a unit such as kbit/s. */
const AFFIX_FLAGS = /^\/\S*[^\s\p{Ll}]/u;
const MOST_HEADING_LINES = 10;
const MOST_EXAMPLES = 3;
const EXAMPLE_LENGTH = 24;

/** A count of lines, with the first few as examples. */
export interface LineCount {
  readonly count: number;
  readonly examples: readonly string[];
}

class Tally implements LineCount {
  count = 0;
  readonly examples: string[] = [];

  add(example: string): void {
    this.count++;
    if (this.examples.length === MOST_EXAMPLES) return;
    const start = example.slice(0, EXAMPLE_LENGTH).replace(/\s+/g, " ");
    const short = example.length > EXAMPLE_LENGTH ? `${start}...` : start;
    if (!this.examples.includes(short)) this.examples.push(short);
  }
}

/** The playable words that are written in one case. */
class Words extends Tally {
  readonly distinct = new Set<string>();
  /** Whether one of them is alone on its line, and so is surely an entry and not prose. */
  standsAlone = false;
}

/** What the lines of a list came to. */
export interface WordList {
  /** A word may come once for each case that it was written in. */
  readonly words: readonly string[];
  /** How many lines gave these words. */
  readonly wordLines: number;
  readonly skipped: Readonly<Record<Exclude<SkipReason, "repeat">, LineCount>>;
  readonly remarks: Readonly<Record<Remark, LineCount>>;
}

/** A list in which every line is a word. */
export function plainList(words: readonly string[]): WordList {
  const none = new Tally();
  return {
    words,
    wordLines: words.length,
    skipped: { length: none, name: none, characters: none, phrase: none },
    remarks: { moreWords: none, affixFlags: none, otherAlphabet: none, otherEncoding: none },
  };
}

/** Far above any published list, and below the most that a `Set` can hold. */
const MOST_WORDS = 5_000_000;

function countLines(groups: readonly Words[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}

/** Takes a list line by line, and holds only its different words. The README states the rules. */
export class WordListReader {
  readonly #name: string;
  readonly #words: Record<LetterCase, Words> = { lower: new Words(), upper: new Words(), mixed: new Words() };
  readonly #skipped = { length: new Tally(), characters: new Tally(), phrase: new Tally() };
  readonly #remarks = {
    moreWords: new Tally(),
    affixFlags: new Tally(),
    otherAlphabet: new Tally(),
    otherEncoding: new Tally(),
  };
  /** The first line waits here until a second shows that it is not the whole list. */
  #firstLine = "";
  #lines = 0;
  #isAtTop = true;

  constructor(name: string) {
    this.#name = name;
  }

  add(line: string): void {
    if (line.trim() === "") return;
    this.#lines++;
    if (this.#lines === 1) this.#firstLine = line;
    if (this.#lines === 2) this.#readLine(this.#firstLine);
    if (this.#lines >= 2) this.#readLine(line);
  }

  finish({ keepCapitals = false }: ReadOptions): WordList {
    if (this.#lines === 0) throw new WordListError(this.#name, `is empty. ${ADVICE}`);
    if (this.#lines === 1) for (const [word] of this.#firstLine.matchAll(/[^\s,;|]+/g)) this.#readLine(word);
    const names = keepCapitals ? [] : this.#names();
    const kept = Object.values(this.#words).filter((words) => !names.includes(words));
    const examples = names.flatMap((words) => words.examples).slice(0, MOST_EXAMPLES);
    return {
      words: kept.flatMap((words) => [...words.distinct]),
      wordLines: countLines(kept),
      skipped: { ...this.#skipped, name: { count: countLines(names), examples } },
      remarks: this.#remarks,
    };
  }

  #names(): Words[] {
    const { lower, upper, mixed } = this.#words;
    if (lower.count + upper.count === 0) return [];
    // A list with both boat and Boston spells words as they are printed, so NATO is an abbreviation there.
    return lower.standsAlone && mixed.standsAlone ? [mixed, upper] : [mixed];
  }

  #readLine(line: string): void {
    if (LONG_WORD.test(line)) {
      this.#skipped.length.add(line);
      return;
    }
    const entry = readEntry(line);
    if (entry === undefined) return;
    if (this.#lines > MOST_HEADING_LINES) this.#isAtTop = false;
    if (isComment(line) || (this.#isAtTop && isHeading(entry))) this.#skipped.phrase.add(line.trim());
    else if (!/^[A-Z]+$/.test(entry.word)) this.#skipCharacters(entry);
    else if (!hasPlayableLength(entry.word)) this.#skipped.length.add(entry.written);
    else this.#keep(entry);
  }

  #skipCharacters({ written }: Entry): void {
    this.#skipped.characters.add(written);
    if (/[^\P{L}\p{Script=Latin}]/u.test(written)) this.#remarks.otherAlphabet.add(written);
    if (written.includes("\ufffd")) this.#remarks.otherEncoding.add(written);
  }

  #keep({ written, word, letterCase, rest }: Entry): void {
    const words = this.#words[letterCase];
    words.add(written);
    if (words.distinct.add(word).size > MOST_WORDS) {
      const limit = MOST_WORDS.toLocaleString("en");
      throw new WordListError(
        this.#name,
        `is over the limit of ${limit} different words. Choose a smaller list.`,
      );
    }
    // A title may pass for a name, and the column headings are then still to come.
    if (letterCase !== "mixed") this.#isAtTop = false;
    if (AFFIX_FLAGS.test(rest)) this.#remarks.affixFlags.add(written + rest);
    else if (/\p{L}/u.test(rest)) this.#remarks.moreWords.add(written + rest);
    else words.standsAlone = true;
  }
}
