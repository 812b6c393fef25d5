import { deriveSeed, GAME_ID, newSecret } from "@gridplay/core";

const TIME_DIGITS = 9;
let lastTime = 0;

/** Ids sort by age, so a list needs no other index and a new game is written beside the last one. */
export function newGameId(now: number): string {
  lastTime = Math.max(lastTime + 1, now);
  return lastTime.toString(36).padStart(TIME_DIGITS, "0") + newSecret().slice(0, 11);
}

/** Whether a text could be a game's id. Anything else need not trouble the store. */
export function isGameId(text: string): boolean {
  return GAME_ID.test(text);
}

/** What the ids of a game and of all its copies have in common: their time, and their last characters. */
export function originOf(id: string): string {
  return id.slice(0, TIME_DIGITS) + id.slice(-6);
}

/** An id for a copy of a game, which is the same for the same `salt`. Its `r` keeps it from being any new game's. */
export function copyOfId(id: string, ...salt: (string | number)[]): string {
  return `${id.slice(0, TIME_DIGITS)}r${deriveSeed("copy", ...salt).slice(0, 4)}${id.slice(-6)}`;
}

/** Whether a restore has given a game this id, since its own was in use. */
export function isIdOfCopy(id: string): boolean {
  return id[TIME_DIGITS] === "r";
}

/** Codes are stored and compared as hashes. */
export function hashOf(code: string): string {
  return deriveSeed(code, "code");
}

/** Compares in a time that does not tell where the two differ. */
export function isSameSecret(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let at = 0; at < secret.length; at++) difference |= given.charCodeAt(at) ^ secret.charCodeAt(at);
  return difference === 0;
}
