import { accept, type Result, refuse } from "../result.ts";
import { listOf, quote } from "../text.ts";
import { A_TO_Z, alphabetOf, type Tiles } from "./tiles.ts";

/* How typed and listed text becomes the letters of an alphabet. */

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_SPELLINGS: Readonly<Record<string, string>> = {
  Æ: "AE",
  Ð: "D",
  Đ: "D",
  Ħ: "H",
  Ł: "L",
  Ø: "O",
  Œ: "OE",
  ẞ: "SS",
  Þ: "TH",
};

/** A text in capitals, with each accent joined to its letter. Turkish has a capital for i and another for ı. */
export function inCapitals(text: string, alphabet: string): string {
  const dotted = alphabet.includes("İ") ? text.normalize("NFD").replaceAll("i", "İ") : text;
  return dotted.toUpperCase().normalize("NFC");
}

/** A word as it is laid: in capitals, with the letters that are no tiles folded. In Spanish, añoró is AÑORO. */
export function spell(word: string, alphabet: string): string {
  return inCapitals(word.normalize("NFKC"), alphabet).replace(/\P{ASCII}/gu, (letter) => {
    if (alphabet.includes(letter)) return letter;
    const plain = letter.normalize("NFD").replace(/\p{M}/gu, "");
    return plain && (alphabet.includes(plain) ? plain : (PLAIN_SPELLINGS[plain] ?? plain));
  });
}

/** An alphabet for a sentence: `A to Z`, `A to Z or Ñ`, or else every letter. */
export function describeAlphabet(alphabet: string): string {
  const others = [...alphabet].filter((letter) => !A_TO_Z.includes(letter));
  const hasAll = alphabet.length - others.length === A_TO_Z.length;
  return hasAll ? listOf(["A to Z", ...others], "or") : [...alphabet].join(" ");
}

/** Reads one letter of the tiles, in either case, composed or not. With a rack, it must be on it. */
export function parseLetter(text: string, tiles: Tiles, rack?: string): Result<string> {
  const alphabet = alphabetOf(tiles);
  const isTile = (letter: string): boolean => letter.length === 1 && alphabet.includes(letter);
  const letter = inCapitals(text, alphabet);
  if (isTile(letter)) {
    if (rack === undefined || rack.includes(letter)) return accept(letter);
    return refuse("not-on-rack", `${letter} is not on your rack. Choose one of ${[...rack].join(" ")}.`);
  }
  const choices = `Give one letter, ${describeAlphabet(alphabet)}.`;
  if (!/^\p{L}\p{M}*$/u.test(text)) return refuse("bad-letter", `${quote(text)} is not a letter. ${choices}`);
  const folded = [...spell(text, alphabet)];
  const advice = folded.every(isTile) ? `Play it as ${listOf(folded)}.` : choices;
  return refuse("bad-letter", `${quote(text)} is not a letter of this game. ${advice}`);
}
