import type { Format } from "@gridplay/protocol";
import { pairRoundRobin, roundRobinLength, roundRobinTieBreak } from "./round-robin.ts";
import type { PairingInput, PlayerRecord, Records, Round } from "./rounds.ts";
import { pairSwiss, swissLength, swissTieBreak } from "./swiss.ts";

/** All that differs between the formats. */
export interface FormatRules {
  /** How many rounds this many players need. */
  length(size: number): number;
  pair(input: PairingInput): Round;
  /** A player's tie-break after this many rounds. */
  tieBreak(record: PlayerRecord, records: Records, rounds: number): number;
}

/** Each format's rules. */
export const FORMAT_RULES: Readonly<Record<Format, FormatRules>> = {
  "round-robin": { length: roundRobinLength, pair: pairRoundRobin, tieBreak: roundRobinTieBreak },
  swiss: { length: swissLength, pair: pairSwiss, tieBreak: swissTieBreak },
};
