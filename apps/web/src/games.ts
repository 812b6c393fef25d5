import { type GameName, type NewGame, PRACTICE } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { shipOnBoard } from "./battleship/ship-art.ts";
import type { GameUi } from "./game/game-ui.ts";
import { ENGLISH, tile } from "./myscrabble/tiles.ts";
import type { IconName } from "./ui/icons.ts";

/** What the first screen shows of a game. */
interface GameCard {
  readonly picture: TemplateResult;
  readonly intro: string;
  /** Its second way to play. */
  readonly preset: { readonly label: string; readonly icon: IconName; readonly request: NewGame };
  /** What its mark in the list of games holds. */
  readonly badge?: TemplateResult;
}

const SHIPS = [
  { ship: "aircraft carrier", length: 5, at: "c2", orientation: "horizontal" },
  { ship: "cruiser", length: 2, at: "e3", orientation: "horizontal" },
  { ship: "battleship", length: 4, at: "d6", orientation: "horizontal" },
  { ship: "submarine", length: 3, at: "b7", orientation: "horizontal" },
  { ship: "destroyer", length: 3, at: "f6", orientation: "horizontal" },
] as const;
const FLEET = SHIPS.map((ship) => shipOnBoard(ship, { size: 10, letters: "rows" }));

const SEA = [
  "??????????",
  "??.o......",
  "?...X..o.?",
  "?.o...XX..",
  "?....o..??",
  "??......??",
  "??????????",
];
const SEA_LOOKS: Record<string, string> = { "?": "is-hidden", o: "is-waterHit", X: "is-shipHit" };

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

const UIS: { readonly [Game in GameName]: () => Promise<GameUi<Game>> } = {
  battleship: async () => (await import("./battleship/ui.ts")).BATTLESHIP_UI,
  myscrabble: async () => (await import("./myscrabble/ui.ts")).MYSCRABBLE_UI,
};

/** A picture made of a game's own pieces: a cell for each sign in the rows. */
function picture(kind: string, rows: string[], cell: (sign: string) => unknown): TemplateResult {
  return html`<div class="card-picture ${kind}" aria-hidden="true">
    <div class="surface" style="--size: 10">
      <div class="layer">${kind === "sea" ? FLEET : nothing}</div>
      <div class="card-picture-cells">${[...rows.join("")].map(cell)}</div>
    </div>
  </div>`;
}

function seaCell(sign: string): TemplateResult {
  return html`<div class="cell ${SEA_LOOKS[sign] ?? ""}"></div>`;
}

function letterCell(sign: string): TemplateResult {
  return html`<div class="cell">${sign === "." ? "" : tile(sign.toUpperCase(), ENGLISH, { lit: sign < "a" })}</div>`;
}

/** Each game on the first screen. */
export const CARDS: Record<GameName, GameCard> = {
  battleship: {
    picture: picture("sea", SEA, seaCell),
    intro: "Hide your fleet. Find theirs first.",
    preset: { label: "Practice", icon: "target", request: { game: "battleship", ...PRACTICE } },
  },
  myscrabble: {
    picture: picture("felt", LETTERS, letterCell),
    intro: "Two letters a turn: prepare, score.",
    preset: { label: "Two players", icon: "friend", request: { game: "myscrabble", opponent: "hotseat" } },
    badge: tile("M", ENGLISH),
  },
};

/** Loads a game's boards. Give them only that game's own views and reviews: the compiler cannot check it. */
export function loadUi(game: GameName): Promise<Readonly<GameUi>> {
  return UIS[game]();
}
