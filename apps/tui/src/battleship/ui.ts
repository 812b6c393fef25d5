import { describeSalvos } from "@gridplay/commands";
import {
  type BattleshipSpectatorView,
  type BattleshipView,
  mayTouch,
  PRACTICE,
  spellCell,
  unplacedShips,
} from "@gridplay/core";
import type { GameUi } from "../game-ui.ts";
import { BattleshipBoard } from "./board.ts";
import { drawPictures } from "./pictures.ts";

export const battleshipUi: GameUi<BattleshipView, BattleshipSpectatorView> = {
  menu: [
    {
      word: "battleship",
      label: "Battleship",
      remark: "sink the enemy's fleet before it sinks yours",
      request: { game: "battleship" },
    },
    {
      word: "practice",
      label: "Practice",
      remark: "one map, with the ships in view",
      request: { game: "battleship", ...PRACTICE },
      isPreset: true,
    },
  ],
  startCommands: ["init"],
  keysHelp:
    "On the map, the arrow keys or the mouse aim, and `Enter` or a click places a ship or fires. `Space` or a right click turns the ship, and `Del` or a click takes one back. Under salvo rules `Enter` or a click marks a cell, `Del` or a click takes a mark off, and once all are marked `Enter` fires. `Space` also skips the enemy's shots.",
  newBoard: () => new BattleshipBoard(),
  watchedPictures: drawPictures,
  reviewsOnePlayer: true,
  summaryOf: describeSalvos,

  shortcuts(view) {
    if (view.phase !== "setup" || view.own.ready) return {};
    return { f3: "shuffle", f4: unplacedShips(view).length > 0 ? "quickStart" : "begin" };
  },

  inkOf(event, { seat }) {
    if (event.type !== "shot" || event.result === "miss") return undefined;
    return event.seat === seat ? "good" : "bad";
  },

  firstAdvice(view) {
    const spacing = mayTouch(view.settings) ? "" : " Ships may not touch, even at a corner.";
    if (view.phase === "setup" && unplacedShips(view).length > 0)
      return `Place your ships: with the mouse, with Tab and the arrow keys, or with put. Or type quickStart to begin at once.${spacing}`;
    if (view.phase !== "playing") return undefined;
    if (view.salvo !== undefined)
      return "Mark a cell for each shot, with the mouse or with Tab, the arrow keys and Enter; then Enter fires. Or type all the cells in one line.";
    return `Type a cell such as ${spellCell("b4", view.settings)}, click on it, or press Tab and aim with the arrow keys.`;
  },
};
