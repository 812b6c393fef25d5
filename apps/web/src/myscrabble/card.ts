import { html, type TemplateResult } from "lit";
import type { GameCard } from "../game/game-ui.ts";
import { cardPicture } from "../ui/grid.ts";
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

function picture(): TemplateResult {
  const piece = (sign: string): unknown =>
    sign !== "." ? tile(sign.toUpperCase(), { lit: sign < "a" }) : "";
  return cardPicture("felt", LETTERS, (sign) => html`<div class="cell">${piece(sign)}</div>`);
}

/** MyScrabble on the first screen. */
export const MYSCRABBLE_CARD: GameCard = {
  picture,
  intro: "One letter a turn, words eight ways.",
  preset: { label: "Two players", icon: "friend", request: { game: "myscrabble", opponent: "hotseat" } },
  badge: tile("M"),
};
