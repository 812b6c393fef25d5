import { createRandom } from "@gridplay/core";
import type { Format } from "@gridplay/protocol";
import type { Outcome, PairingInput, Round } from "../rules/rounds.ts";
import { PAIRING_SYSTEMS } from "../rules/standings.ts";

const OUTCOMES: readonly Outcome[] = [0, 0, 0, 1, 1, 1, "draw", "void"];

interface Plan {
  readonly size: number;
  readonly seed: number;
  readonly length?: number;
  /** The chance that a player leaves after a round. */
  readonly leaving?: number;
}

/** Plays a whole tournament with random results, and gives each round with the input that it was made from. */
export function simulate(format: Format, plan: Plan): { input: PairingInput; round: Round }[] {
  const { size, seed, leaving = 0, length = PAIRING_SYSTEMS[format].length(size) } = plan;
  const random = createRandom(String(seed));
  const steps: { input: PairingInput; round: Round }[] = [];
  let active = Array.from({ length: size }, (_, player) => player);
  while (steps.length < length && active.length > 1) {
    const input = { size, active, length, rounds: steps.map(({ round }) => round) };
    const { games, byes } = PAIRING_SYSTEMS[format].pair(input);
    steps.push({
      input,
      round: { byes, games: games.map(({ players }) => ({ players, outcome: random.pick(OUTCOMES) })) },
    });
    active = active.filter(() => random.next() >= leaving);
  }
  return steps;
}
