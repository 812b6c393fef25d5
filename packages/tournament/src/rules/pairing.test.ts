import type { Pair } from "@gridplay/core";
import { MAX_PLAYERS, MAX_SWISS_ROUNDS, PAIRING_FORMATS } from "@gridplay/protocol";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COMINGS_AND_GOINGS, simulate } from "../testing/simulate.ts";
import { roundRobinLength } from "./round-robin.ts";
import { historiesOf, type PairingInput, playersOf, type Round, sum } from "./rounds.ts";
import { cheapestPairs, pairSwiss, swissLength } from "./swiss.ts";

const seed = fc.nat();
const sizes = (max: number) => fc.integer({ min: 2, max });
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const keyOf = (pair: Pair<number>): string => `${Math.min(...pair)}-${Math.max(...pair)}`;
const pairsIn = (rounds: readonly Round[]): string[] =>
  rounds.flatMap(({ games }) => games.map(({ players }) => keyOf(players)));
const roundsOf = (...plan: Parameters<typeof simulate>): Round[] =>
  simulate(...plan).map(({ round }) => round);

function always<Input>(input: fc.Arbitrary<Input>, check: (value: Input) => void, numRuns = 100): void {
  fc.assert(fc.property(input, check), { seed: 14, numRuns });
}

function worstFirstMoveLead(size: number, rounds: readonly Round[]): number {
  const histories = historiesOf(rounds);
  return Math.max(
    ...upTo(size).map((n) => Math.abs(sum(histories(n).games.map(({ seat }) => 1 - 2 * seat)))),
  );
}

/** The slow and obvious way: tries every pairing. */
function leastCost([first, ...rest]: readonly number[], cost: (pair: Pair<number>) => number): number {
  if (first === undefined) return 0;
  const without = (mate: number): number[] => rest.filter((player) => player !== mate);
  return Math.min(...rest.map((mate) => cost([first, mate]) + leastCost(without(mate), cost)));
}

/** Those who may have a Swiss bye: of those who were in the last round, if any were, the ones with the fewest so far. */
function dueForBye({ active, rounds }: PairingInput): number[] {
  const [histories, latest] = [historiesOf(rounds), rounds.slice(-1).flatMap(playersOf)];
  const stayed = active.filter((player) => latest.includes(player));
  const players = stayed.length > 0 ? stayed : active;
  const fewest = Math.min(...players.map((player) => histories(player).byes));
  return players.filter((player) => histories(player).byes === fewest);
}

it.each(PAIRING_FORMATS)(
  "%s gives everyone who is still in one game or one bye, and nobody else",
  (format) => {
    const plans = fc.record({ size: sizes(MAX_PLAYERS), seed, ...COMINGS_AND_GOINGS });
    always(
      plans,
      (plan) => {
        for (const { input, round } of simulate(format, plan)) {
          const placed = [
            ...round.games.flatMap(({ players }) => players),
            ...round.byes.map((b) => b.player),
          ];
          expect(placed.sort((a, b) => a - b)).toEqual(input.active);
        }
      },
      40,
    );
  },
);

describe("a round robin", () => {
  it("has each pair meet once, and shares byes and first moves evenly, at every size", () => {
    for (let size = 2; size <= MAX_PLAYERS; size++) {
      const rounds = roundsOf("round-robin", { size, seed: 0 });
      const pairs = pairsIn(rounds);
      expect([pairs.length, new Set(pairs).size]).toEqual([(size * (size - 1)) / 2, pairs.length]);
      const byes = rounds.flatMap((round) => round.byes).sort((a, b) => a.player - b.player);
      expect(byes).toEqual(size % 2 === 0 ? [] : upTo(size).map((player) => ({ player, points: 0 })));
      expect(worstFirstMoveLead(size, rounds)).toBe(size % 2 === 0 ? 1 : 0);
    }
  });

  it("gives those who stay a game against each other, and a game or a point for each who left", () => {
    always(fc.record({ size: sizes(16), seed, leaving: fc.constant(0.05) }), (plan) => {
      const steps = simulate("round-robin", plan);
      fc.pre(steps.length === roundRobinLength(plan.size));
      const rounds = steps.map(({ round }) => round);
      const stayers = steps.at(-1)?.input.active ?? [];
      for (const player of stayers) {
        const rivals = historiesOf(rounds)(player).games.map(({ opponent }) => opponent);
        const free = rounds.flatMap(({ byes }) => byes).filter((bye) => bye.player === player);
        expect(rivals).toEqual(expect.arrayContaining(stayers.filter((each) => each !== player)));
        expect(rivals.length + sum(free.map(({ points }) => points))).toBe(plan.size - 1);
      }
    });
  });

  it("settles each pair in its own round, by a game or for the one who is there, whoever goes and comes back", () => {
    always(fc.record({ size: sizes(16), seed, ...COMINGS_AND_GOINGS }), (plan) => {
      const schedule = roundsOf("round-robin", { size: plan.size, seed: 0 });
      for (const [index, { input, round }] of simulate("round-robin", plan).entries()) {
        const due = schedule[index].games.map(({ players }) => players);
        const withPresent = (count: number) =>
          due.filter((pair) => pair.filter((player) => input.active.includes(player)).length === count);
        const walkovers = round.byes.filter(({ points }) => points === 1);
        expect(round.games.map(({ players }) => players)).toEqual(withPresent(2));
        expect(walkovers.map(({ player, opponent }) => keyOf([player, opponent]))).toEqual(
          withPresent(1).map(keyOf),
        );
      }
    });
  });
});

describe("a Swiss tournament", () => {
  const lengths = fc.integer({ min: 1, max: MAX_SWISS_ROUNDS });

  it.each([
    [2, 1],
    [3, 3],
    [8, 3],
    [9, 4],
    [30, 5],
    [64, 6],
  ])("of %i players has %i rounds unless told otherwise", (size, rounds) => {
    expect(swissLength(size)).toBe(rounds);
  });

  it("finds the cheapest pairs that trying them all finds, with costs of any size", () => {
    const costs = fc.array(fc.constantFrom(0, 1, 100, 401, 1e7, 1e10, 1e10 + 100, 1e13), {
      minLength: 144,
      maxLength: 144,
    });
    always(
      fc.tuple(costs, fc.subarray(upTo(12), { minLength: 2, maxLength: 10 })),
      ([table, chosen]) => {
        const players = chosen.slice(chosen.length % 2);
        const cost = ([a, b]: Pair<number>): number => table[a * 12 + b] ?? 0;
        const pairs = cheapestPairs(players, cost);
        expect(pairs.flat().sort((a, b) => a - b)).toEqual(players);
        expect(sum(pairs.map(cost))).toBe(leastCost(players, cost));
      },
      500,
    );
  });

  it("makes no global variable, which would throw in the bundled command, where all code is strict", () => {
    roundsOf("swiss", { size: MAX_PLAYERS, seed: 0 });
    expect(Object.keys(globalThis).filter((name) => /^(.|path)$/.test(name))).toEqual([]);
  });

  it("repeats no pair as long as there are others to meet, however many rounds it has", () => {
    always(
      fc.record({ size: sizes(22), seed, length: lengths }),
      (plan) => {
        const pairs = pairsIn(roundsOf("swiss", plan).slice(0, roundRobinLength(plan.size)));
        expect(new Set(pairs).size).toBe(pairs.length);
      },
      300,
    );
  });

  it("repeats no pair among 64 players in 20 rounds, while some leave", () => {
    always(
      fc.record({ seed, leaving: fc.constantFrom(0, 0.02) }),
      (plan) => {
        const pairs = pairsIn(roundsOf("swiss", { ...plan, size: MAX_PLAYERS, length: MAX_SWISS_ROUNDS }));
        expect(new Set(pairs).size).toBe(pairs.length);
      },
      6,
    );
  });

  it("repeats as few pairs as any fair pairing would, once players have come, gone or come back", () => {
    always(fc.record({ size: sizes(10), seed, length: lengths, ...COMINGS_AND_GOINGS }), (plan) => {
      let isSettled = true;
      for (const { input, round } of simulate("swiss", plan)) {
        const { size, active, rounds } = input;
        isSettled &&= size === plan.size && active.length === size;
        if (isSettled || active.length > 10) continue;
        const [met, due] = [pairsIn(rounds), dueForBye(input)];
        const repeats = (pair: Pair<number>): number => {
          if (pair[1] === size) return due.includes(pair[0]) ? 0 : Infinity;
          return met.filter((key) => key === keyOf(pair)).length;
        };
        const places = active.length % 2 === 0 ? active : [...active, size];
        expect(sum(round.games.map(({ players }) => repeats(players)))).toBe(leastCost(places, repeats));
      }
    });
  });

  it("gives no bye to someone who has just come or come back, and nobody a second before the others have had one", () => {
    always(fc.record({ size: sizes(15), seed, length: lengths, ...COMINGS_AND_GOINGS }), (plan) => {
      for (const { input, round } of simulate("swiss", plan)) {
        expect(round.byes).toHaveLength(input.active.length % 2);
        for (const { player } of round.byes) expect(dueForBye(input)).toContain(player);
      }
    });
  });

  it("lets nobody move first more than twice oftener than second, or the reverse", () => {
    always(fc.record({ size: sizes(MAX_PLAYERS), seed, leaving: fc.constantFrom(0, 0.05) }), (plan) => {
      expect(worstFirstMoveLead(plan.size, roundsOf("swiss", plan))).toBeLessThanOrEqual(2);
    });
  });

  it("pairs winners with winners on the first boards, and gives the bye to a loser", () => {
    const games = upTo(4).map(
      (n) => ({ players: [2 * n, 2 * n + 1] as const, outcome: n < 3 ? 0 : 1 }) as const,
    );
    const first = { games, byes: [{ player: 8, points: 1 }] };
    const winners = [0, 2, 4, 7, 8];
    const next = pairSwiss({ size: 9, active: upTo(9), length: 4, rounds: [first] });
    const winnersOn = next.games.map(({ players }) => players.filter((n) => winners.includes(n)).length);
    expect(winnersOn).toEqual([2, 2, 1, 0]);
    expect(winners).not.toContain(next.byes[0]?.player);
  });
});
