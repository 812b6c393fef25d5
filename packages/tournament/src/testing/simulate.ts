import { createRandom } from "@gridplay/core";
import { type Format, MAX_PLAYERS } from "@gridplay/protocol";
import fc from "fast-check";
import type { Outcome, PairingInput, Round } from "../rules/rounds.ts";
import { PAIRING_SYSTEMS } from "../rules/standings.ts";

const OUTCOMES: readonly Outcome[] = [0, 0, 0, 1, 1, 1, "draw", "void"];

interface Plan {
  readonly size: number;
  readonly seed: number;
  readonly length?: number;
  /** The chance that a player leaves after a round, or is away. */
  readonly leaving?: number;
  /** The chance that one who is out comes back after a round. */
  readonly returning?: number;
  /** The chance of one more latecomer after a round. Only a Swiss tournament takes them. */
  readonly arriving?: number;
}

/** The chances for an evening on which people come and go, each from never to all the time. */
export const COMINGS_AND_GOINGS = {
  leaving: fc.constantFrom(0, 0.05, 0.3, 0.7),
  returning: fc.constantFrom(0, 0.3, 1),
  arriving: fc.constantFrom(0, 0.3, 0.7),
};

/** Plays a whole tournament with random results, and gives each round with the input that it was made from. */
export function simulate(format: Format, plan: Plan): { input: PairingInput; round: Round }[] {
  const { seed, leaving = 0, returning = 0, arriving = 0 } = plan;
  const { length = PAIRING_SYSTEMS[format].length(plan.size) } = plan;
  const random = createRandom(String(seed));
  const happens = (chance: number): boolean => chance > 0 && random.next() < chance;
  const steps: { input: PairingInput; round: Round }[] = [];
  let isIn = Array.from({ length: plan.size }, () => true);
  while (steps.length < length) {
    const active = isIn.flatMap((each, player) => (each ? [player] : []));
    if (active.length > 1) {
      const input = { size: isIn.length, active, length, rounds: steps.map(({ round }) => round) };
      const { games, byes } = PAIRING_SYSTEMS[format].pair(input);
      steps.push({
        input,
        round: { byes, games: games.map(({ players }) => ({ players, outcome: random.pick(OUTCOMES) })) },
      });
    } else if (returning === 0) break;
    isIn = isIn.map((each) => (each ? random.next() >= leaving : happens(returning)));
    while (format === "swiss" && isIn.length < MAX_PLAYERS && happens(arriving)) isIn.push(true);
  }
  return steps;
}
