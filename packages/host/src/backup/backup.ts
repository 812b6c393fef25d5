import type { Lesson } from "@gridplay/ai";
import type { GameResult, Layout, Seat, TypeOf } from "@gridplay/core";

/** All that one player has. */
export interface Backup {
  readonly kind: "gridplay-backup";
  readonly format: number;
  /** For whoever opens the file: that it is to be kept private. */
  readonly notice: string;
  /** The player's token for each server, by its address. A host knows none: a front end adds and takes them. */
  readonly servers: Readonly<Record<string, string>>;
  /** How many of the player's games are not in it: those that cannot be read, and on a server the running ones. */
  readonly leftOut: number;
  readonly games: readonly {
    readonly id: string;
    readonly format: number;
    readonly seat: Seat;
    readonly entries: readonly unknown[];
  }[];
  readonly patterns: readonly (Layout & { readonly name: string })[];
  readonly highScores: readonly TypeOf<"highScore">[];
  readonly results: readonly GameResult[];
  readonly lessons: readonly { readonly key: string; readonly lesson: Lesson }[];
}

/** What restoring a backup has added. */
export interface Restored {
  readonly games: number;
  /** How many of those games were in mid-play, and so are unranked now. */
  readonly unranked: number;
  readonly patterns: number;
  readonly highScores: number;
  readonly results: number;
  readonly lessons: number;
  /** Games that another player has here, and patterns past the limit. */
  readonly skipped: number;
}
