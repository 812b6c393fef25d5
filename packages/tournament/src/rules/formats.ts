import type { Format } from "../tournament.ts";
import { pairRoundRobin, roundRobinLength } from "./round-robin.ts";
import type { PairingInput, Round } from "./rounds.ts";
import { pairSwiss, swissLength } from "./swiss.ts";

/** All that differs between the formats. */
export interface FormatRules {
  /** How many rounds this many players need. */
  length(size: number): number;
  pair(input: PairingInput): Round;
  /** What one game with a result adds to a player's tie-break. */
  tieBreak(score: number, opponentsPoints: number): number;
}

/** Each format's rules. */
export const FORMAT_RULES: Readonly<Record<Format, FormatRules>> = {
  "round-robin": {
    length: roundRobinLength,
    pair: pairRoundRobin,
    tieBreak: (score, opponentsPoints) => score * opponentsPoints,
  },
  swiss: { length: swissLength, pair: pairSwiss, tieBreak: (_score, opponentsPoints) => opponentsPoints },
};
