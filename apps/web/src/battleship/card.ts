import { PRACTICE } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import type { GameCard } from "../game/game-ui.ts";
import { cardPicture } from "../ui/grid.ts";
import { type DrawnShip, shipOnBoard } from "./ship-art.ts";

const SHIPS: readonly DrawnShip[] = [
  { ship: "aircraft carrier", length: 5, x: 1, y: 2, orientation: "horizontal" },
  { ship: "cruiser", length: 2, x: 2, y: 4, orientation: "horizontal" },
  { ship: "battleship", length: 4, x: 5, y: 3, orientation: "horizontal" },
  { ship: "submarine", length: 3, x: 6, y: 1, orientation: "horizontal" },
  { ship: "destroyer", length: 3, x: 5, y: 5, orientation: "horizontal" },
];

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

function picture(): TemplateResult {
  const cell = (sign: string): TemplateResult => html`<div class="cell ${SEA_LOOKS[sign] ?? ""}"></div>`;
  return cardPicture(
    "sea",
    SEA,
    cell,
    SHIPS.map((ship) => shipOnBoard(ship)),
  );
}

/** Battleship on the first screen. */
export const BATTLESHIP_CARD: GameCard = {
  picture,
  intro: "Hide your fleet. Find theirs first.",
  preset: { label: "Practice", icon: "target", request: { game: "battleship", ...PRACTICE } },
};
