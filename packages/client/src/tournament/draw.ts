import { type Line, span, table } from "@gridplay/commands";
import type { Standing, Tournament } from "@gridplay/protocol";

/** A column of the standings. */
export interface StandingColumn {
  readonly title: string;
  /** Figures are set to the right. */
  readonly isFigure: boolean;
  text(standing: Standing): string;
}

/** A name, with a word for a player who is no longer paired. */
export function formatEntrant({ name, status }: Standing): string {
  return status === "in" ? name : `${name} (${status})`;
}

/** The columns of the standings, the ones that matter most first. */
export const STANDING_COLUMNS: readonly StandingColumn[] = [
  { title: "Place", isFigure: true, text: ({ rank }) => String(rank) },
  { title: "Name", isFigure: false, text: formatEntrant },
  { title: "Points", isFigure: true, text: ({ points }) => String(points) },
  { title: "Tie-break", isFigure: true, text: ({ tieBreak }) => String(tieBreak) },
  { title: "Won", isFigure: true, text: ({ wins }) => String(wins) },
  { title: "Drawn", isFigure: true, text: ({ draws }) => String(draws) },
  { title: "Lost", isFigure: true, text: ({ losses }) => String(losses) },
];

/** The standings as text: a heading, and then a line for each player. The caller's own is marked. */
export function drawStandings({ standings, you }: Tournament): Line[] {
  const heading = [...STANDING_COLUMNS.map(({ title }) => [span(title, "dim")]), []];
  const rows = standings.map((standing) => {
    const isOwn = standing.name === you?.name;
    const cells = STANDING_COLUMNS.map(({ text }) => [span(text(standing), isOwn ? "title" : undefined)]);
    return [...cells, [span(isOwn ? "you" : "", "dim")]];
  });
  const figures = STANDING_COLUMNS.flatMap(({ isFigure }, index) => (isFigure ? [index] : []));
  return table([heading, ...rows], figures);
}
