import {
  describeFreePlayers,
  describeResult,
  describeTieBreak,
  drawStandings,
  gamesOfRound,
} from "@gridplay/client";
import { blockWidth, flow, type Line, shorten, sideBySide, span, table, wrap } from "@gridplay/commands";
import { other } from "@gridplay/core";
import type { Tournament } from "@gridplay/protocol";

/** A longer name would push the points out of 80 columns. */
const LONGEST_NAME = 20;
const GUTTER = 4;

/** The names of those who have joined, in as few lines as they need. */
export function drawEntrants({ standings, you }: Tournament, width: number): Line[] {
  const names = standings.map(({ name }, index) => [
    span(name, name === you?.name ? "code" : undefined),
    span(index < standings.length - 1 ? "," : "", "dim"),
  ]);
  return flow(names, width);
}

/** The games of the present round by their boards, and who has none. */
function drawRound(tournament: Tournament): Line[] {
  const games = gamesOfRound(tournament).map((game) => [
    [span(String(game.board))],
    [span(describeResult(game), game.status === "playing" ? undefined : "dim")],
  ]);
  const byes = describeFreePlayers(tournament, tournament.round).map((line) => [[], [span(line, "dim")]]);
  return table(
    [[[span("Board", "dim")], [span(`Round ${tournament.round}`, "dim")]], ...games, ...byes],
    [0],
  );
}

/** The standings, with the round's games beside them or below, and how any ties are parted. */
export function drawResults(tournament: Tournament, width: number): Line[] {
  const { standings, you, format } = tournament;
  const short = (name: string): string => (name === you?.name ? name : shorten(name, LONGEST_NAME));
  const ranks = drawStandings({
    ...tournament,
    standings: standings.map((each) => ({ ...each, name: short(each.name) })),
  });
  const round = drawRound(tournament);
  const beside = sideBySide([ranks, round], GUTTER);
  const tables = blockWidth(beside) <= width ? beside : [...ranks, [], ...round];
  const hasTie = standings.some(({ points }, index) => points > 0 && points === standings[index + 1]?.points);
  return hasTie ? [...tables, [], ...wrap([span(describeTieBreak(format), "dim")], width)] : tables;
}

/** Such as `Round 2 of 4, against Bo`. */
export function titleOfRound(tournament: Tournament): string {
  const { round, rounds, you } = tournament;
  const names = gamesOfRound(tournament).find((game) => game.names.some((name) => name === you?.name))?.names;
  const rival = names ? `, against ${names[other(names[0] === you?.name ? 0 : 1)]}` : "";
  return `Round ${round} of ${rounds}${rival}`;
}
