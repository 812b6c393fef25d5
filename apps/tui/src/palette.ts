import type { Ink, Line, Span } from "@gridplay/commands";
import { printable } from "@gridplay/core";

/** A look, in the numbers of the 256-colour palette. What is left out is the terminal's own. */
interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

const [BLACK, WHITE, SEA, DEEP, FELT] = [16, 231, 24, 17, 22];

/** The boards bring their own background, and text is in middle tones, so both suit light and dark terminals. */
const INKS: Record<Ink, Style> = {
  hidden: { fg: 67, bg: DEEP },
  water: { fg: 38, bg: SEA },
  waterHit: { fg: WHITE, bg: 31, bold: true },
  shipHit: { fg: WHITE, bg: 160, bold: true },
  shipDestroyed: { fg: 217, bg: 52 },
  land: { fg: 250, bg: 242 },
  seaFrame: { fg: 67, bg: DEEP },
  "aircraft carrier": { fg: BLACK, bg: 220, bold: true },
  battleship: { fg: BLACK, bg: 177, bold: true },
  cruiser: { fg: BLACK, bg: 114, bold: true },
  submarine: { fg: BLACK, bg: 123, bold: true },
  destroyer: { fg: BLACK, bg: 215, bold: true },
  fits: { fg: BLACK, bg: 48, bold: true },
  misfits: { fg: WHITE, bg: 197, bold: true },
  heat0: { fg: 110, bg: DEEP },
  heat1: { fg: 189, bg: 54 },
  heat2: { fg: WHITE, bg: 126 },
  heat3: { fg: BLACK, bg: 209 },
  heat4: { fg: BLACK, bg: 221 },
  boardFrame: { fg: 71, bg: FELT },
  square: { fg: WHITE, bg: FELT },
  tile: { fg: BLACK, bg: 223, bold: true },
  litTile: { fg: BLACK, bg: 214, bold: true },
  seat0: { fg: 32, bold: true },
  seat1: { fg: 166, bold: true },
  title: { bold: true },
  dim: { fg: 244 },
  code: { fg: 31, bold: true },
  good: { fg: 34, bold: true },
  bad: { fg: 167 },
  notice: { fg: 172 },
};

const PLAIN = "\x1b[0m";
const CURSOR: Style = { fg: BLACK, bg: WHITE, bold: true };

/** How a piece of text looks. Without colour, weight and inversion are left. */
export function styleOf({ ink, selected, marked }: Span, colour: boolean): Style {
  const { fg, bg, bold } = ink === undefined ? ({} as Style) : INKS[ink];
  if (!colour) return { bold, underline: marked, inverse: selected };
  if (!selected) return { fg, bg, bold, underline: marked };
  return bg === undefined ? { bold: true, inverse: true } : { ...CURSOR, underline: marked };
}

function escapeOf({ fg, bg, bold, underline, inverse }: Style): string {
  const weight = (bold ? ";1" : "") + (underline ? ";4" : "") + (inverse ? ";7" : "");
  return `\x1b[0${weight}${fg ? `;38;5;${fg}` : ""}${bg ? `;48;5;${bg}` : ""}m`;
}

/** A line with its looks as escape sequences. Control characters are removed, so no text can set one itself. */
export function formatLine(line: Line, hasColour: boolean, clean = printable): string {
  let [formatted, current] = ["", PLAIN];
  for (const part of line) {
    const text = clean(part.text);
    const look = text === "" ? current : escapeOf(styleOf(part, hasColour));
    formatted += look === current ? text : look + text;
    current = look;
  }
  return current === PLAIN ? formatted : formatted + PLAIN;
}
