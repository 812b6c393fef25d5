/* The pop-ups of all games, behind one import, so that they are loaded together when the first of them is asked for. */

export { showHelp } from "./game/help.ts";
export { showHighScores } from "./game/high-scores.ts";
export { showMenu } from "./game/menu.ts";
export { showOptions, showOptionsFrom } from "./game/options.ts";
export { showStats } from "./game/stats.ts";
export { showSettings } from "./home/settings.ts";
export { askFirst } from "./ui/dialog.ts";
