import {
  commandsOf,
  drawCommandHelp,
  drawGuide,
  drawHighScores,
  drawStats,
  GAME_TITLES,
  type Line,
  prose,
  span,
} from "@gridplay/commands";
import {
  GAMES,
  type GameName,
  type League,
  presentLeagueFirst,
  RANKINGS,
  type Ranking,
  type Stats,
} from "@gridplay/core";
import type { Host } from "@gridplay/host";
import { describeError } from "../errands.ts";
import { Popup, tell } from "./popup.ts";
import type { Stage } from "./stage.ts";

const COMMON_KEYS = [
  "`Tab` in the empty box goes to the board, and typing comes back. In the box, `Tab` completes and `Up` and `Down` go through what you typed before. `PgUp` and `PgDn` scroll the log. `Esc` goes to the menu, and `Ctrl-C` leaves; the game is kept.",
];

const BOARD_KEYS: Record<GameName, string> = {
  battleship:
    "On the map, the arrow keys or the mouse aim, and `Enter` or a click places a ship or fires. `Space` or a right click turns the ship, and `Del` or a click takes one back. `Space` also skips the enemy's shots.",
  myscrabble:
    "On the board, the arrow keys or the mouse choose a square. Type a letter or click a tile, and play it with `Enter` or a click.",
};

function drawHelp(game: GameName, width: number): Line[] {
  const keys = [BOARD_KEYS[game], ...COMMON_KEYS].flatMap((paragraph) => [prose(paragraph), []]);
  return [[span("Keys and mouse", "title")], ...keys, ...drawGuide(game, commandsOf(game), width)];
}

/** Opens a game's guide, or the help of one command. */
export function showHelp(stage: Stage, game: GameName, topic?: string): void {
  const command = commandsOf(game).find(({ name }) => name === topic);
  const body = (width: number): Line[] => (command ? drawCommandHelp(command, width) : drawHelp(game, width));
  stage.open(new Popup(stage, { title: `Help: ${topic ?? GAME_TITLES[game]}`, body }));
}

export function chooseHelp(stage: Stage): void {
  const buttons = GAMES.map((game) => ({ label: GAME_TITLES[game], press: () => showHelp(stage, game) }));
  tell(stage, "Help", "Which game's guide?", buttons);
}

export function showStats(stage: Stage, stats: Stats): void {
  stage.open(new Popup(stage, { title: "Stats", body: () => drawStats(stats, stage.glyphs) }));
}

/** Opens the high scores, with a button for each other ranking. */
export async function showHighScores(stage: Stage, host: Host, by: Ranking, present?: League): Promise<void> {
  try {
    const all = await host.highScores(by);
    const others = [...RANKINGS, ...RANKINGS].slice(RANKINGS.indexOf(by) + 1).slice(0, RANKINGS.length - 1);
    const buttons = others.map((other) => ({
      label: `By ${other}`,
      press: () => void showHighScores(stage, host, other, present),
    }));
    const body = (): Line[] => drawHighScores(present ? presentLeagueFirst(all, present) : all, by);
    stage.open(new Popup(stage, { title: "High scores", body, buttons: [{ label: "Close" }, ...buttons] }));
  } catch (error) {
    tell(stage, "High scores", describeError(error));
  }
}
