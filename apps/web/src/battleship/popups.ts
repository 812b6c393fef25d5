import { keptSettings, needsCover } from "@gridplay/core";
import { showHighScores } from "../game/high-scores.ts";
import type { GamePopups } from "../game/screens.ts";
import { showPatterns } from "./patterns.ts";
import { legend } from "./sea.ts";
import { showShipList } from "./ship-list.ts";

export { showPatterns };

/** Battleship's part in the pop-ups. */
export const BATTLESHIP_POPUPS: GamePopups<"battleship"> = {
  howToPlay: [
    "Drag a ship onto your map, or tap a cell to put it there. Tap a placed ship to pick it up or to tag it, and tap it again to rotate it. In battle, tap a cell of the enemy's waters to fire.",
    "Under salvo rules, tap a cell for each shot, tap a mark to take it off, and then press Fire, or `F` on the board.",
    "On a board the `arrow keys` move and `Enter` taps. `R` rotates a ship, and `Delete` takes it back.",
  ],
  keptSettings: ({ settings }) => keptSettings(settings),
  helpPicture: () => legend("random"),
  givingUp: ({ settings, names, seat }) => ({
    label: "Resign",
    consequence:
      settings.opponent === "hotseat"
        ? `${names[seat]} loses the game, and both fleets are shown.`
        : "The game ends as a loss, and the enemy's fleet is shown.",
  }),
  menu: (props) => [
    { label: "Your ships", icon: "tag", run: () => showShipList(props.view) },
    !needsCover(props.view) && { label: "Patterns", icon: "pattern", run: () => showPatterns(props) },
    { label: "High scores", icon: "trophy", run: () => showHighScores(props.view) },
  ],
};
