import type { Format } from "../tournament.ts";
import { pairRoundRobin, roundRobinLength } from "./round-robin.ts";
import type { Field, Round } from "./rounds.ts";
import { pairSwiss, swissLength } from "./swiss.ts";

/** All that differs between the formats. */
export interface FormatRules {
  /** How many rounds this many players need. */
  length(size: number): number;
  pair(field: Field): Round;
  /** What one game with a result adds to a player's tie-break. */
  tieBreak(score: number, rivalsPoints: number): number;
}

/** Each format's rules. */
export const FORMAT_RULES: Readonly<Record<Format, FormatRules>> = {
  "round-robin": {
    length: roundRobinLength,
    pair: pairRoundRobin,
    tieBreak: (score, rivalsPoints) => score * rivalsPoints,
  },
  swiss: { length: swissLength, pair: pairSwiss, tieBreak: (_score, rivalsPoints) => rivalsPoints },
};
