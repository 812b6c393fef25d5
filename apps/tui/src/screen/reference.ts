import {
  type Content,
  commandsOf,
  drawGuide,
  drawHighScores,
  GAME_TITLES,
  type Line,
  loadScoreTables,
  prose,
  rankingName,
  rankingsToShow,
  span,
} from "@gridplay/commands";
import { type AnyRanking, GAMES, type GameName, gameOfRanking, rankingsOf, type View } from "@gridplay/core";
import type { Host } from "@gridplay/protocol";
import { GAME_UIS } from "../games.ts";
import type { App, Screen } from "../widgets/app.ts";
import { popup, tell } from "../widgets/popup.ts";

const COMMON_KEYS =
  "`Tab` in the empty box goes to the board, and typing comes back. In the box, `Tab` completes and `Up` and `Down` go through what you typed before. `PgUp` and `PgDn` scroll the log. `Esc` goes to the menu, and `Ctrl-C` leaves; the game is kept.";

/** Opens a game's guide, below its keys. */
export function showHelp(app: App, game: GameName, view?: View): void {
  const keys = [span("Keys and mouse", "title"), prose(GAME_UIS[game].keysHelp), "", prose(COMMON_KEYS), ""];
  const body = (width: number): Content[] => [...keys, ...drawGuide(game, commandsOf(game), view, width)];
  app.open(popup(app, { title: `Help: ${GAME_TITLES[game]}`, body }));
}

export function chooseHelp(app: App): void {
  const buttons = GAMES.map((game) => ({ label: GAME_TITLES[game], press: () => showHelp(app, game) }));
  tell(app, "Help", "Which game's guide?", buttons);
}

/** Opens the high scores, with a button for each other ranking. Without one they are of a game that has been played. */
export function showHighScores(app: App, host: Host, ranking?: AnyRanking, present?: View): Promise<void> {
  async function load(): Promise<Screen> {
    const by = ranking ?? (await rankingsToShow(host))[0] ?? "time";
    const tables = await loadScoreTables(host, by, present);
    const game = gameOfRanking(by);
    const otherGames = present ? [] : GAMES.filter((name) => name !== game);
    const others = [
      ...rankingsOf(game).filter((other) => other !== by),
      ...otherGames.flatMap((name) => rankingsOf(name)[0] ?? []),
    ];
    const buttons = others.map((other) => ({
      label: gameOfRanking(other) === game ? `By ${rankingName(other)}` : GAME_TITLES[gameOfRanking(other)],
      press: () => showHighScores(app, host, other, present),
    }));
    const body = (): Line[] => drawHighScores(tables, by);
    return popup(app, { title: "High scores", body, buttons: () => [{ label: "Close" }, ...buttons] });
  }
  return app.waitFor(load(), (scores) => app.open(scores));
}
