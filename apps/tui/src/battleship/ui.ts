import { type BattleshipView, PRACTICE, spellCell, unplacedShips } from "@gridplay/core";
import type { GameUi } from "../game-ui.ts";
import { BattleshipBoard } from "./board.ts";

export const battleshipUi: GameUi<BattleshipView> = {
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
    "On the map, the arrow keys or the mouse aim, and `Enter` or a click places a ship or fires. `Space` or a right click turns the ship, and `Del` or a click takes one back. `Space` also skips the enemy's shots.",
  newBoard: () => new BattleshipBoard(),

  shortcuts(view) {
    if (view.phase !== "setup" || view.own.ready) return [];
    return [
      ["f3", "shuffle"],
      ["f4", unplacedShips(view).length > 0 ? "quickStart" : "begin"],
    ];
  },

  inkOf(event, { seat }) {
    if (event.type !== "shot" || event.result === "miss") return undefined;
    return event.seat === seat ? "good" : "bad";
  },

  firstAdvice(view) {
    if (view.phase === "setup" && unplacedShips(view).length > 0)
      return "Place your ships: with the mouse, with Tab and the arrow keys, or with put. Or type quickStart to begin at once.";
    if (view.phase !== "playing") return undefined;
    return `Type a cell such as ${spellCell("b4", view.settings)}, click on it, or press Tab and aim with the arrow keys.`;
  },
};
