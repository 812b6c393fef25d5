import {
  describeFreePlayers,
  describeResult,
  describeTieBreak,
  drawStandings,
  gamesOfRound,
} from "@gridplay/client";
import { blockWidth, flow, type Line, shorten, sideBySide, span, table, wrap } from "@gridplay/commands";
import type { Tournament } from "@gridplay/protocol";

/** A longer name would push the points out of 80 columns. */
const LONGEST_NAME = 20;
const GUTTER = 4;

/** The names of those who have joined, in as few lines as they need. */
function drawEntrants({ standings, you }: Tournament, width: number): Line[] {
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
function drawResults(tournament: Tournament, width: number): Line[] {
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

/** Who has joined, or once it has begun how they stand. */
export function drawPlayers(tournament: Tournament, width: number): Line[] {
  return tournament.round === 0 ? drawEntrants(tournament, width) : drawResults(tournament, width);
}

/** Who has come and gone between two versions of a tournament, and which games have ended. */
export function describeChanges(before: Tournament, after: Tournament): string[] {
  const statusesOf = ({ standings }: Tournament) =>
    new Map(standings.map(({ name, status }) => [name, status]));
  const [were, are] = [statusesOf(before), statusesOf(after)];
  const known = new Set(before.games.filter(({ status }) => status !== "playing").map(({ watch }) => watch));
  const gone = [...were.keys()].filter((name) => !are.has(name));
  const changed = [...are].filter(([name, status]) => were.get(name) !== status);
  const isRenamed = gone.length > 0 && were.size === are.size;
  const phrases = { in: "is back", away: "is away", left: "has left", removed: "is removed" };
  return [
    ...(isRenamed ? [] : gone.map((name) => `${name} is out.`)),
    ...changed.map(
      ([name, status]) =>
        `${name} ${were.has(name) ? phrases[status] : isRenamed ? "is a new name" : "has joined"}.`,
    ),
    ...after.games
      .filter(({ status, watch }) => status !== "playing" && !known.has(watch))
      .map((game) => `Round ${game.round}, board ${game.board}: ${describeResult(game)}.`),
  ];
}
