import { type Format, MAX_PLAYERS, PAIRING_FORMATS } from "@gridplay/protocol";
import fc from "fast-check";
import { expect, it } from "vitest";
import { COMINGS_AND_GOINGS, simulate } from "../testing/simulate.ts";
import { type Outcome, playersOf, sum } from "./rounds.ts";
import { rankPlayers } from "./standings.ts";

const OUTCOMES: Record<string, Outcome | null> = { ">": 0, "<": 1, "=": "draw", x: "void", "-": null };

/** The standings after rounds such as `A>B C+ | A=C`. `C+` is a bye, `C+D` a walkover against D, and `A!B` a win by forfeit. */
function rankedAfter(format: Format, results: string) {
  const names = [...new Set(results.match(/[A-Z]/g))].sort();
  const rounds = results.split(" | ").map((round) => {
    const parts = round
      .split(" ")
      .map(([a = "", sign = "", b]) => ({ a: names.indexOf(a), sign, b: b && names.indexOf(b) }));
    return {
      games: parts
        .filter(({ sign }) => sign !== "+")
        .map(({ a, sign, b }) => ({
          players: [a, b],
          ...(sign === "!" ? { outcome: 0, forfeit: true } : { outcome: OUTCOMES[sign] }),
        })),
      byes: parts
        .filter(({ sign }) => sign === "+")
        .map(({ a, b }) => ({ player: a, points: 1, opponent: b })),
    };
  });
  return rankPlayers(format, names, rounds);
}

it.each<[string, Format, string, string[]]>([
  ["a draw is a half", "round-robin", "A=B", ["1 A 0.5 0.25", "1 B 0.5 0.25"]],
  ["a void or running game is nothing", "swiss", "AxB | A-B", ["1 A 0 0", "1 B 0 0"]],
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
    "A>B C>D E>F | A>C B>F D>E",
    ["1 A 2 2", "2 C 1 3", "3 B 1 2", "3 D 1 2", "5 E 1 1", "6 F 0 2"],
  ],
  [
    "their own game parts the rest",
    "swiss",
    "B>A C>D | A>C D>B | A>D B>C",
    ["1 B 2 4", "2 A 2 4", "3 C 1 5", "4 D 1 5"],
  ],
])("%s: %s after %s", (_, format, results, expected) => {
  const lines = rankedAfter(format, results);
  expect(
    lines.map(({ rank, player, points, tieBreak }) => `${rank} ${player} ${points} ${tieBreak}`),
  ).toEqual(expected);
});

it.each<[string, Format, string, string]>([
  ["a bye is a game against one's own points", "swiss", "A>B C+ | A>C B+ | B>C A+", "A 6, B 6, C 6"],
  [
    "the rounds after leaving are draws to the opponents",
    "swiss",
    "A>B C>D | A>C D+",
    "A 1.5, C 3, D 2, B 2",
  ],
  ["the rounds before arriving are not", "swiss", "A>B | A>C B+", "A 1, B 3, C 2"],
  ["nor are those before coming back", "swiss", "A>B C>D | A>C D+ | A>D B>C", "A 3, B 5, C 5, D 5"],
  ["a forfeit is unplayed for both", "swiss", "A!B C>D | A>C B>D", "A 3, C 2, B 1, D 2"],
  ["so is a void game", "swiss", "A>B C>D | AxC B>D", "A 2, B 1, C 1, D 2"],
  ["a round that was stopped at once is no round", "swiss", "A>B C+ | AxC", "C 1, A 0, B 1"],
  ["a walkover is a win against the leaver", "round-robin", "D>A B>C | B+D A>C", "B 1, D 1, A 0, C 0"],
])("%s: %s after %s", (_, format, results, expected) => {
  const lines = rankedAfter(format, results);
  expect(lines.map(({ player, tieBreak }) => `${player} ${tieBreak}`).join(", ")).toBe(expected);
});

it.each(PAIRING_FORMATS)(
  "in %s every point is counted once, and the order follows the figures, whoever comes and goes",
  (format) => {
    const plans = fc.record({
      size: fc.integer({ min: 2, max: MAX_PLAYERS }),
      seed: fc.nat(),
      ...COMINGS_AND_GOINGS,
    });
    const property = fc.property(plans, (plan) => {
      const steps = simulate(format, plan);
      const rounds = steps.map(({ round }) => round);
      // The last of them has come too late for any round.
      const players = Array.from({ length: steps.at(-1).input.size + 1 }, (_, player) => player);
      const lines = rankPlayers(format, players, rounds);
      const counted = rounds.flatMap(({ games }) => games).filter(({ outcome }) => outcome !== "void");
      const free = rounds.flatMap(({ byes }) => byes.map(({ points }) => points));
      expect(sum(lines.map(({ points }) => points))).toBe(counted.length + sum(free));
      expect(sum(lines.map(({ wins }) => wins))).toBe(sum(lines.map(({ losses }) => losses)));
      expect(lines).toEqual(lines.toSorted((a, b) => b.points - a.points || b.tieBreak - a.tieBreak));
      const present = rounds.flatMap(playersOf);
      for (const { rank, player, points, tieBreak } of lines) {
        expect(lines.filter((line) => line.rank < rank)).toHaveLength(rank - 1);
        expect(points).toBeLessThanOrEqual(present.filter((each) => each === player).length);
        expect(tieBreak).toBeGreaterThanOrEqual(0);
      }
      const otherBoards = rounds.map(({ games, byes }) => ({
        games: games.toReversed(),
        byes: byes.toReversed(),
      }));
      expect(rankPlayers(format, players, otherBoards)).toEqual(lines);
      const [leader] = lines;
      const without = rankPlayers(format, players, rounds, {
        comesLast: (player) => player === leader.player,
      });
      expect(without.at(-1)).toEqual({ ...leader, rank: players.length });
    });
    fc.assert(property, { seed: 14, numRuns: 30 });
  },
);
