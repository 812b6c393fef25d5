/* Every pop-up, behind one import, so that they are loaded together when the first of them is asked for. */
export { showHighScores } from "./battleship/high-scores.ts";
export { showBattleshipOptions } from "./battleship/options.ts";
export { showPatterns } from "./battleship/patterns.ts";
export { showHelp } from "./game/help.ts";
export { showMenu } from "./game/menu.ts";
export { showStats } from "./game/stats.ts";
export { showSettings } from "./home/settings.ts";
export { showMyScrabbleOptions } from "./myscrabble/options.ts";
export { askFirst } from "./ui/dialog.ts";
