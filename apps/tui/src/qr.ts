import { blockWidth, type Line, sideBySide, span, UNICODE } from "@gridplay/commands";
import { encode, renderSVG } from "uqr";
import { type Console, type Look, lookOf } from "./console.ts";
import { formatLine } from "./palette.ts";

/** By which of a character's two halves are filled: none, the lower, the upper, both. */
const HALVES = " ▄▀█";
/** The light margins to try, in modules. The standard asks for four, but cameras do with one. */
const MARGINS = [2, 1];
/** No QR code holds more. */
const MOST_CHARACTERS = 2953;
const GUTTER = 3;
const NARROWEST_TEXT = 30;

/** A link as a QR code, two modules to a character; nothing if it needs more rows or the terminal has only ASCII. */
export function drawQr(link: string, { glyphs, hasColour }: Look, mostRows = Infinity): Line[] {
  // A character takes eight modules or more, and encoding a long link is too slow to do in vain.
  if (glyphs !== UNICODE || link.length > Math.min(MOST_CHARACTERS, (2 * mostRows) ** 2 / 8)) return [];
  const { data, size } = encode(link, { border: 0 });
  const margin = MARGINS.find((each) => size + 2 * each <= 2 * mostRows);
  if (margin === undefined) return [];
  // In colour the code is drawn on its own light background. Without colour it needs light text on dark.
  const isFilled = (x: number, y: number): number =>
    Number((data[y - margin]?.[x - margin] ?? false) === hasColour);
  const width = size + 2 * margin;
  return Array.from({ length: Math.ceil(width / 2) }, (_, row) => {
    const halves = Array.from(
      { length: width },
      (_, x) => HALVES[2 * isFilled(x, 2 * row) + isFilled(x, 2 * row + 1)],
    );
    return [span(halves.join(""), "tile")];
  });
}

/** Prints a link's QR code unless the lines would wrap, and says whether the window can show all of it at once. */
export function printQr(console: Console, link: string): boolean {
  const { columns = 0, rows = 0 } = console.output;
  const look = lookOf(console);
  const qr = drawQr(link, look, columns / 2);
  for (const line of qr) console.output.write(`${formatLine(line, look.hasColour)}\n`);
  return qr.length > 0 && qr.length <= rows;
}

/** A link's QR code as a picture, for a slide or a sheet of paper. */
export function qrAsSvg(link: string): string {
  return renderSVG(link, { border: 4 });
}

/** A text beside a link's QR code, or by itself if both do not fit. */
export function besideQr(
  link: string,
  look: Look,
  room: { readonly width: number; readonly height: number },
  drawText: (width: number) => Line[],
): Line[] {
  const qr = drawQr(link, look, room.height);
  const rest = room.width - blockWidth(qr) - GUTTER;
  if (qr.length === 0 || rest < NARROWEST_TEXT) return drawText(room.width);
  return sideBySide([qr, [[], ...drawText(rest)]], GUTTER);
}
