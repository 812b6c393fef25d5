import {
  A_TO_Z,
  alphabetOf,
  didYouMean,
  foldWidth,
  layoutAdvice,
  type MyScrabbleView,
  parseLetter,
  quote,
  type Tiles,
} from "@gridplay/core";

/* How a game's letters are typed, with their own keyboard or without it. */

/** Some Latin capitals, and in the same places the Cyrillic and the Greek ones that look the same. */
const LATIN = "ABCEHIKMNOPTXYZ";
const CYRILLIC = "АВСЕНІКМ ОРТХУ ";
const GREEK = "ΑΒ ΕΗΙΚΜΝΟΡΤΧΥΖ";

/** Those of some letters that an English keyboard lacks, each once. */
export function specialLetters(tiles: Tiles, among = alphabetOf(tiles)): string[] {
  return [...alphabetOf(tiles)].filter((letter) => !A_TO_Z.includes(letter) && among.includes(letter));
}

/** What can be typed in place of a letter: its place in the alphabet, such as `#15`. */
export function numberOf(letter: string, tiles: Tiles): string {
  return `#${alphabetOf(tiles).indexOf(letter) + 1}`;
}

/** A line with its accents joined to their letters, and with letters in place of their numbers. */
export function withLetters(line: string, tiles: Tiles): string {
  return foldWidth(line).replace(/#(\d+)/g, (typed, number) => tiles[Number(number) - 1]?.letter ?? typed);
}

/** The tile that a text is, if it is one. */
export function typedLetter(text: string, tiles: Tiles): string | undefined {
  const letter = parseLetter(withLetters(text, tiles), tiles);
  return letter.ok ? letter.value : undefined;
}

/** The letters that a player may lay, each once and in the alphabet's order. */
export function playableLetters({ tiles, racks, seat }: MyScrabbleView): string[] {
  return [...alphabetOf(tiles)].filter((letter) => racks?.[seat].includes(letter) ?? true);
}

/** A turn of one letter or of two, as it could be typed with these tiles. */
export function exampleTurn(tiles: Tiles, letters: 1 | 2 = 1): string {
  const usual = [..."OB"].every((letter) => alphabetOf(tiles).includes(letter));
  const [first, second = first] = usual ? "ob" : alphabetOf(tiles);
  return letters === 1 ? `${second} 47` : `${first} 37 ${second} 47`;
}

/** Why a text is no letter, where there is more to say than which letters there are. */
export function explainNonLetter(text: string, tiles: Tiles): string | undefined {
  if (/^#\d*(\s|$)/.test(text) && specialLetters(tiles).length > 0)
    return `A letter's number is #1 to #${tiles.length}, with a space before its square: #${tiles.length} 47.`;
  // It is not taken, since it may as well come from a keyboard that was left on Latin letters.
  const place = [...LATIN].indexOf(text.toUpperCase());
  const twin = [...alphabetOf(tiles)].find((letter) => letter === CYRILLIC[place] || letter === GREEK[place]);
  if (twin === undefined) return undefined;
  return `${quote(text)} is a Latin letter, which only looks like ${twin}. Switch your keyboard's layout, or type ${numberOf(twin, tiles)} for it.`;
}

/** What someone may have meant by a word that is no letter, with a space before it; or nothing. */
export function guessAtWord(word: string, tiles: Tiles, commandWords: readonly string[]): string {
  // Where the tiles are not Latin, the keyboard may well be the right one.
  if (layoutAdvice(word) && layoutAdvice(alphabetOf(tiles)))
    return word.length > 2 ? " Commands are typed in Latin letters." : "";
  return word.length > 2 ? didYouMean(word, commandWords) : layoutAdvice(word);
}
