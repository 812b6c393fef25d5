import { describeResult } from "@gridplay/client";
import type { Tournament } from "@gridplay/protocol";

/** Who has come and gone between two versions of a tournament, and which games have ended. */
export function describeChanges(before: Tournament, after: Tournament): string[] {
  const playersOf = ({ standings }: Tournament): string[] =>
    standings.filter(({ status }) => status === "in").map(({ name }) => name);
  const [were, are] = [playersOf(before), playersOf(after)];
  const known = new Set(before.games.filter(({ status }) => status !== "playing").map(({ watch }) => watch));
  return [
    ...were.filter((name) => !are.includes(name)).map((name) => `${name} is out.`),
    ...are.filter((name) => !were.includes(name)).map((name) => `${name} has joined.`),
    ...after.games
      .filter(({ status, watch }) => status !== "playing" && !known.has(watch))
      .map((game) => `Round ${game.round}, board ${game.board}: ${describeResult(game)}.`),
  ];
}
