/** What a game needs to know of the tournament that it is part of. */
export interface TournamentRound {
  /** Such as `Round 2 of 4, against Bo`. */
  readonly title: string;
  /** How long the end of the game stays in view. */
  readonly pauseMs: number;
  /** What to do with a line that is meant for the tournament, such as `leave`. It throws if it refuses the line. */
  claim(line: string): (() => unknown) | undefined;
}
