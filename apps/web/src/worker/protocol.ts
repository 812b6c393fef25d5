import type { ErrorCode, Game, GameRecord, GameReview, Host, ReviewProgress } from "@gridplay/host";

/** The word list in use, as the settings show it. */
export interface WordListReport {
  readonly isOwn: boolean;
  /** How many words were taken and skipped, and a warning if the list could not be kept. */
  readonly description: string;
}

/** All that the worker does for the page: a host, and the reading of players' files. */
export interface Engine extends Host {
  readRecord(file: File): Promise<GameRecord>;
  reviewRecord(record: GameRecord, onProgress?: ReviewProgress): Promise<GameReview>;
  wordList(): Promise<WordListReport>;
  /** Plays with this list from now on, or with null with the built-in one. */
  useWordList(file: File | null): Promise<WordListReport>;
}

/** From the page to the worker: a call, or the end of a call's wait. */
export type Request =
  | { readonly id: number; readonly method: keyof Engine; readonly args: readonly unknown[] }
  | { readonly id: number; readonly abort: true };

/** An error, in a form that can cross to the page. Only a host's refusal has a code. */
export interface Failure {
  readonly message: string;
  readonly code?: ErrorCode;
  readonly game?: Game;
}

/** From the worker to the page. */
export type Answer = { readonly id: number } & (
  | { readonly value: unknown }
  | { readonly failure: Failure }
  | { readonly progress: Parameters<ReviewProgress> }
);
