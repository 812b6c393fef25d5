import { showHighScores } from "../game/high-scores.ts";
import type { GamePopups } from "../game/screens.ts";
import { showPatterns } from "./patterns.ts";
import { legend } from "./sea.ts";
import { showShipList } from "./ship-list.ts";

export { showPatterns };

export const BATTLESHIP_POPUPS: GamePopups<"battleship"> = {
  howToPlay: [
    "Drag a ship onto your map, or tap a cell to put it there. Tap a placed ship to pick it up or to tag it, and tap it again to rotate it. In battle, tap a cell of the enemy's waters to fire.",
    "On a board the `arrow keys` move and `Enter` taps. `R` rotates a ship, and `Delete` takes it back.",
  ],
  helpPicture: () => legend("random"),
  givingUp: () => ({
    label: "Resign",
    consequence: "The game ends as a loss, and the enemy's fleet is shown.",
  }),
  menu: (table) => [
    { label: "Your ships", icon: "tag", run: () => showShipList(table.view) },
    { label: "Patterns", icon: "pattern", run: () => showPatterns(table) },
    { label: "High scores", icon: "trophy", run: () => showHighScores(table.view) },
  ],
};
