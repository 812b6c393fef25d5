import fc from "fast-check";
import { expect, it } from "vitest";
import { FORMATS, type Format, MAX_PLAYERS } from "../tournament.ts";
import { type Outcome, sum } from "./rounds.ts";
import { rankPlayers } from "./standings.ts";
import { simulate } from "./testing.ts";

const OUTCOMES: Record<string, Outcome | null> = { ">": 0, "<": 1, "=": "draw", x: "void", "-": null };

/** Games such as `A>B A=C` give lines such as `1 A 1.5 0.25`: the rank, the player, the points, the tie-break. */
function standingsAfter(format: Format, results: string): string[] {
  const names = [...new Set(results.match(/[A-Z]/g))].sort();
  const games = results.split(" ").map(([a = "", sign = "", b = ""]) => ({
    players: [names.indexOf(a), names.indexOf(b)] as const,
    outcome: OUTCOMES[sign] ?? null,
  }));
  return rankPlayers(format, names, [{ games, byes: [] }]).map(
    ({ rank, player, points, tieBreak }) => `${rank} ${player} ${points} ${tieBreak}`,
  );
}

it.each<[string, Format, string, string[]]>([
  ["a draw is a half", "round-robin", "A=B", ["1 A 0.5 0.25", "1 B 0.5 0.25"]],
  ["a void or running game is nothing", "swiss", "AxB A-B", ["1 A 0 0", "1 B 0 0"]],
  ["a circle of wins is shared", "round-robin", "A>B B>C C>A", ["1 A 1 1", "1 B 1 1", "1 C 1 1"]],
  [
    "beating the better players counts",
    "round-robin",
    "B>A A>C A>D B>C D>B C>D",
    ["1 B 2 3", "2 A 2 2", "3 D 1 2", "4 C 1 1"],
  ],
  [
    "meeting the better players counts",
    "swiss",
    "A>B C>D A>C E>F B>F D>E",
    ["1 A 2 2", "2 C 1 3", "3 B 1 2", "3 D 1 2", "5 E 1 1", "6 F 0 2"],
  ],
  [
    "their own game parts the rest",
    "swiss",
    "B>A A>C A>D B>C D>B C>D",
    ["1 B 2 4", "2 A 2 4", "3 C 1 5", "4 D 1 5"],
  ],
])("%s: %s after %s", (_, format, results, expected) => {
  expect(standingsAfter(format, results)).toEqual(expected);
});

it.each(FORMATS)("in %s every point is counted once, and the order follows the figures", (format) => {
  const plans = fc.record({
    size: fc.integer({ min: 2, max: MAX_PLAYERS }),
    seed: fc.nat(),
    leaving: fc.constantFrom(0, 0.05),
  });
  const property = fc.property(plans, (plan) => {
    const rounds = simulate(format, plan).map(({ round }) => round);
    const players = Array.from({ length: plan.size }, (_, player) => player);
    const lines = rankPlayers(format, players, rounds);
    const counted = rounds.flatMap(({ games }) => games).filter(({ outcome }) => outcome !== "void");
    const free = rounds.flatMap(({ byes }) => byes.map(({ points }) => points));
    expect(sum(lines.map(({ points }) => points))).toBe(counted.length + sum(free));
    expect(sum(lines.map(({ wins }) => wins))).toBe(sum(lines.map(({ losses }) => losses)));
    expect(lines).toEqual(lines.toSorted((a, b) => b.points - a.points || b.tieBreak - a.tieBreak));
    for (const { rank } of lines) expect(lines.filter((line) => line.rank < rank)).toHaveLength(rank - 1);
    expect(rankPlayers(format, players, rounds.toReversed())).toEqual(lines);
  });
  fc.assert(property, { seed: 14, numRuns: 30 });
});
