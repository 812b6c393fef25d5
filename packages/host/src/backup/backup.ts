import type { Lesson } from "@gridplay/ai";
import type { Entry, GameResult, Layout, Seat, TypeOf } from "@gridplay/core";

/** A game in a backup. */
export interface BackupGame {
  readonly id: string;
  readonly format: number;
  readonly seat: Seat;
  readonly entries: readonly Entry[];
}

/** All that one player has, as a host has made it or as `readBackup` has checked it. */
export interface Backup {
  readonly kind: "gridplay-backup";
  readonly format: number;
  /** For whoever opens the file: that it is to be kept private. */
  readonly notice: string;
  /** The player's token for each server, by its address. A host knows none: a front end adds and takes them. */
  readonly servers: Readonly<Record<string, string>>;
  /** How many of the player's games are not in it: those that cannot be read, and on a server the running ones. */
  readonly leftOut: number;
  readonly games: readonly BackupGame[];
  readonly patterns: readonly (Layout & { readonly name: string })[];
  readonly highScores: readonly TypeOf<"highScore">[];
  readonly results: readonly GameResult[];
  readonly lessons: readonly { readonly key: string; readonly lesson: Lesson }[];
}

/** What restoring a backup has added. */
export interface Restored {
  readonly games: number;
  /** The games that were here already, and have got newer moves. */
  readonly continued: number;
  /** How many of `games` now stand beside a version that was played on in another way. */
  readonly parted: number;
  /** How many of `games` and `continued` are in mid-play, and so unranked. */
  readonly unranked: number;
  readonly patterns: number;
  readonly highScores: number;
  readonly results: number;
  readonly lessons: number;
  /** The items for which there was no room. */
  readonly skipped: number;
}
