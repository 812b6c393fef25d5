/** What a game needs to know of the tournament that it is part of. */
export interface Round {
  /** Such as `Round 2 of 4, against Bo`. */
  readonly title: string;
  /** How long the end of the game stays in view. */
  readonly pauseMs: number;
  /** Takes a line that is meant for the tournament, such as `leave`, and says whether it was one. */
  takes(line: string): boolean;
}
