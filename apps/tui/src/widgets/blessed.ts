/// <reference path="./blessed-parts.d.ts" />
// The two widgets that are used. blessed's own entry loads all 34, in a way that cannot be bundled.

import { graphemesOf, widthOf } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import Tput from "blessed/lib/tput.js";
import unicode from "blessed/lib/unicode.js";
import newBox from "blessed/lib/widgets/box.js";
import newScreen from "blessed/lib/widgets/screen.js";

export { newBox, newScreen };

// It would load that entry to measure a tab.
unicode.blessed = { screen: newScreen };

// It misreads newer terminfo files, so it gets none but its own.
Tput.ipaths = [];

/*
 * blessed's table of widths knows no emoji, and it splits a character that is made of several. So it lays out a
 * stand-in of the right width for each character beyond ASCII and the box characters, and the character itself
 * is put back on the way to the terminal.
 */

const UNUSUAL = /[^ -~\xb7\u2500-\u25a0]/;
/** Where the stand-ins start: private characters for one column, and Chinese ones for two. */
const [NARROW, WIDE] = [0xe000, 0x4e00];
const MOST_STAND_INS = 0x1900;
/** blessed marks a wide character's second column with U+0003, and sends that if a pop-up covers the first. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
const STAND_IN = /[\ue000-\uf8ff\u4e00-\u66ff\x03]/g;

const standIns = new Map<string, string>();
const originals = new Map<string, string>();

function standInFor(character: string): string {
  const width = widthOf(character);
  if (width === 0) return "";
  if (!UNUSUAL.test(character)) return character;
  if (!standIns.has(character) && standIns.size < MOST_STAND_INS) {
    const standIn = String.fromCharCode((width === 1 ? NARROW : WIDE) + standIns.size);
    standIns.set(character, standIn + " ".repeat(Math.max(0, width - 2)));
    originals.set(standIn, width > 2 ? "??" : character);
  }
  return standIns.get(character) ?? "?".repeat(width);
}

/** A text without its control characters, which blessed measures as the terminal will. */
export function withStandIns(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  // The mark that keeps a right-to-left letter in its place goes to the terminal with that letter.
  const characters = graphemesOf(printable(text));
  return characters
    .map((each, at) => standInFor(characters[at + 1] === "\u200e" ? `${each}\u200e` : each))
    .join("");
}

/** What blessed has written, with the real characters back in it. */
export function withOriginals(output: string): string {
  return output.replace(STAND_IN, (standIn) => originals.get(standIn) ?? " ");
}
