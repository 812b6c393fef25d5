import {
  type AnyRanking,
  type AnyScoreTable,
  GAMES,
  gameOfRanking,
  isLevel,
  localDay,
  rankingsOf,
  rulesOf,
  type View,
  withTableFirst,
} from "@gridplay/core";
import type { Host } from "@gridplay/protocol";
import { textOf } from "../games.ts";
import { type Column, headedTable, type Line, span } from "../text/line.ts";

/** A moment in ISO 8601 as a day where the player is, such as `2026-03-09`. */
export function formatDay(moment: string): string {
  return localDay(Date.parse(moment));
}

/** The tables of high scores, with that of the game in view first, even if it has no record yet. */
export async function loadScoreTables(host: Host, by: AnyRanking, view?: View): Promise<AnyScoreTable[]> {
  const tables = await host.highScores(by);
  if (view?.game !== gameOfRanking(by) || !isLevel(view.settings.opponent)) return tables;
  return withTableFirst(tables, rulesOf(view.game).highScores.category(view));
}

/**
 * What to show outside any game: a ranking of each game that has a record, the newest game's first.
 * Without a record it is the newest game's, and without a game every game's.
 */
export async function rankingsToShow(host: Host): Promise<AnyRanking[]> {
  const newest = (await host.list({ limit: 1 })).games.map(({ view }) => view.game);
  const found: AnyRanking[] = [];
  for (const by of [...new Set([...newest, ...GAMES])].flatMap(rankingsOf)) {
    const isCovered = found.some((other) => gameOfRanking(other) === gameOfRanking(by));
    if (!isCovered && (await host.highScores(by)).length > 0) found.push(by);
  }
  if (found.length > 0) return found;
  return (newest.length > 0 ? newest : GAMES).flatMap((game) => rankingsOf(game).slice(0, 1));
}

/** What a ranking is called after "by". */
export function rankingName(by: AnyRanking): string {
  return textOf(gameOfRanking(by)).highScores.rankingNames?.[by] ?? by;
}

/** High scores as texts, for any front end to lay out. */
export interface ScoreSheet {
  readonly columns: readonly Column[];
  /** Each table's rows are its games, best first. */
  readonly tables: readonly { readonly title: string; readonly rows: readonly (readonly string[])[] }[];
  /** What to say while there is no table. */
  readonly whenEmpty: string;
}

/** Tables of high scores as texts. */
export function scoreSheet(tables: readonly AnyScoreTable[], by: AnyRanking): ScoreSheet {
  const text = textOf(gameOfRanking(by)).highScores;
  return {
    columns: [...text.columns, { heading: "date" }],
    tables: tables.map(({ settings, scores }) => ({
      title: text.title(settings),
      rows: scores.map((score) => [...text.row(score), formatDay(score.date)]),
    })),
    whenEmpty: `There is no record yet. ${text.advice}`,
  };
}

/** The tables of high scores. */
export function drawHighScores(tables: readonly AnyScoreTable[], by: AnyRanking): Line[] {
  const sheet = scoreSheet(tables, by);
  const columns = [{ heading: "", isFigure: true }, ...sheet.columns];
  const drawn = sheet.tables.flatMap(({ title, rows }): Line[] => {
    const numbered = rows.map((row, index) => [`${index + 1}.`, ...row]);
    const body = rows.length > 0 ? headedTable(columns, numbered) : [[span("  no record", "dim")]];
    return [[], [span(title, "title")], ...body];
  });
  const heading = [span(`High scores by ${rankingName(by)}`)];
  return drawn.length > 0 ? [heading, ...drawn] : [heading, [], [span(sheet.whenEmpty)]];
}
