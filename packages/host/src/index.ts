export type {
  BattleshipReview,
  Hint,
  Learned,
  Lesson,
  LetterHint,
  LetterStep,
  Memory,
  MyScrabbleReview,
  Odds,
  ShotHint,
  ShotStep,
} from "@gridplay/ai";
export { type Computer, createComputer, type Vocabulary } from "@gridplay/ai";
export { BUILT_IN_NAME } from "@gridplay/dictionary/base";
export type { Definition, Meanings } from "@gridplay/dictionary/meanings";
export {
  battleshipSettingsSchema,
  highScoreSchema,
  layoutSchema,
  patternSchema,
  placementSchema,
  restartSchema,
  shipRequestSchema,
  shotSchema,
} from "./battleship/formats.ts";
export {
  type ErrorCode,
  HostError,
  hasCode,
  isTemporary,
  messageOf,
  staleVersion,
  tooManyConflicts,
  unwrapOrRefuse,
  withStoreErrors,
} from "./errors.ts";
export * from "./follow.ts";
export { check } from "./formats/check.ts";
export * from "./formats/record.ts";
export * from "./formats/requests.ts";
export * from "./formats/saved.ts";
export type * from "./host.ts";
export {
  formatInviteLink,
  type InviteKind,
  newWatchCode,
  parseInviteLink,
  readInviteCode,
  readWatchCode,
  splitLink,
} from "./invites.ts";
export { KeyedQueue } from "./keyed-queue.ts";
export { LOCAL_PLAYER, LocalHost } from "./local/local-host.ts";
export { LocalSpectator } from "./local/local-spectator.ts";
export * from "./local/paired-games.ts";
export { type Quota, ROOM_TO_PLAY } from "./local/quota.ts";
export { Referee, type RefereeOptions } from "./local/referee.ts";
export { type Reviewer, reviewRecord } from "./local/review.ts";
export { type ComputerFor, shareComputer } from "./local/shared-computer.ts";
export { Timekeeper } from "./local/timekeeper.ts";
export { myScrabbleSettingsSchema, playSchema, wordScoreSchema } from "./myscrabble/formats.ts";
export { RecentMap } from "./recent-map.ts";
export { hashOf, isIdOfCopy, newGameId, newSecret } from "./secrets.ts";
export type * from "./spectator.ts";
export type { UnsavedMarks } from "./storage/game-repository.ts";
export type { LoadedGame } from "./storage/loaded-game.ts";
export { MemoryStore } from "./storage/memory-store.ts";
export { freePatternName, MAX_PATTERNS } from "./storage/pattern-repository.ts";
export { isAtRevision } from "./storage/revision.ts";
export type * from "./storage/store.ts";
export { judgeWord } from "./word-verdict.ts";
