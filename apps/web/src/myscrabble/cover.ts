import { html, type TemplateResult } from "lit";
import { cover } from "../ui/cover.ts";
import { tile } from "./tiles.ts";

/** Capitals are part of a word that has scored. */
const LETTERS = [
  "...n...u..",
  ".e...r..q.",
  "..GRID..t.",
  ".a..PLAY..",
  "..w....z..",
  "....e...s.",
  "..........",
];

export function wordCover(): TemplateResult {
  const piece = (sign: string): unknown =>
    sign !== "." ? tile(sign.toUpperCase(), { lit: sign < "a" }) : "";
  return cover("felt", LETTERS, (sign) => html`<div class="cell">${piece(sign)}</div>`);
}
