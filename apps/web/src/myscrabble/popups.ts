import { parSteps } from "@gridplay/commands";
import { showHighScores } from "../game/high-scores.ts";
import type { GamePopups } from "../game/screens.ts";
import { showSettings } from "../home/settings.ts";
import { showParLine } from "./par-line.ts";
import { rulePicture } from "./tiles.ts";

/** MyScrabble's part in the pop-ups. */
export const MYSCRABBLE_POPUPS: GamePopups<"myscrabble"> = {
  howToPlay: [
    "Choose a square and a letter, in either order. The words that it would start light up before you place it. The arrow beside Place takes back your last letter, except against a friend; the game is then unranked.",
    "On the board the `arrow keys` move. Type a letter to try it there, `Enter` to place it, or `Escape` to take it back.",
    "Point at a scored word, or tap it, to see what it means.",
  ],
  helpPicture: () => rulePicture(),
  givingUp: ({ settings, turn, seat }) => ({
    label: "Quit",
    consequence:
      settings.opponent === "friend" && turn !== seat
        ? "It is your friend's turn, so the game ends as a loss, whatever the score."
        : "The game ends here, and the higher score wins.",
  }),
  menu: ({ view }) => [{ label: "High scores", icon: "trophy", run: () => showHighScores(view) }],
  afterPuzzle: (view) => ({ label: "Par's line", icon: "hint", run: () => showParLine(parSteps(view)) }),
  moreOptions: {
    topic: "word list",
    label: "Choose a word list in the settings",
    icon: "settings",
    run: showSettings,
  },
};
