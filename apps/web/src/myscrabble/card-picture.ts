import { html, type TemplateResult } from "lit";
import { cardPicture } from "../ui/card-picture.ts";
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

/** The picture on MyScrabble's card. */
export function wordPicture(): TemplateResult {
  const piece = (sign: string): unknown =>
    sign !== "." ? tile(sign.toUpperCase(), { lit: sign < "a" }) : "";
  return cardPicture("felt", LETTERS, (sign) => html`<div class="cell">${piece(sign)}</div>`);
}
