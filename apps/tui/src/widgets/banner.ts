import { blockWidth, type Glyphs, type Ink, type Line, span } from "@gridplay/commands";

/** Five rows of three dots for each letter that a banner needs. A row is a digit: its bits are the dots. */
const FONT: Readonly<Record<string, string>> = {
  A: "25755",
  C: "34443",
  D: "65556",
  E: "74647",
  F: "74644",
  G: "34553",
  I: "72227",
  L: "44447",
  N: "65555",
  O: "25552",
  P: "65644",
  R: "65655",
  T: "72222",
  V: "55552",
  W: "55775",
  Y: "55222",
};

/** A word in letters five rows high, or in plain ones where those would be too wide. */
export function drawBanner(word: string, ink: Ink, width: number, { bar }: Glyphs): Line[] {
  const rows = [0, 1, 2, 3, 4].map((row) =>
    [...word]
      .map((letter) =>
        [4, 2, 1].map((dot) => (Number(FONT[letter]?.[row]) & dot ? bar : " ").repeat(2)).join(""),
      )
      .join(" "),
  );
  const big = rows.map((row) => [span(row, ink)]);
  return blockWidth(big) <= width ? big : [[span([...word].join(" "), ink)]];
}
