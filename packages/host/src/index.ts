export type {
  BattleshipReview,
  Hint,
  LetterHint,
  LetterStep,
  MyScrabbleReview,
  Odds,
  ShotHint,
  ShotStep,
} from "@gridplay/ai";
export { type Computer, createComputer, type Vocabulary } from "@gridplay/ai";
export {
  type ErrorCode,
  granted,
  HostError,
  hasCode,
  messageOf,
  staleVersion,
  stored,
} from "./errors.ts";
export * from "./follow.ts";
export { check } from "./formats/check.ts";
export * from "./formats/record.ts";
export * from "./formats/requests.ts";
export * from "./formats/saved.ts";
export type * from "./host.ts";
export { formatInviteLink, type InviteKind, parseInviteLink, readInviteCode } from "./invites.ts";
export { LOCAL_PLAYER, LocalHost, type Player } from "./local-host.ts";
export { MemoryStore } from "./memory-store.ts";
export { freePatternName } from "./patterns.ts";
export { Referee, type RefereeOptions } from "./referee.ts";
export { type Reviewer, reviewRecord } from "./review.ts";
export { newSecret } from "./secrets.ts";
export type * from "./store.ts";
