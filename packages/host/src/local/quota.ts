import { hasCode } from "@gridplay/protocol";

/** Counts the characters that a player is about to store on a server, or refuses them with `limit-reached`. */
export type Quota = (characters: number) => Promise<void>;

/** What a game may grow to by ordinary play. It is counted when the game begins, so that it can always be finished. */
export const ROOM_TO_PLAY = 25_000;

/** Counts characters against a quota, and says whether it had room for them. */
export async function fits(quota: Quota | undefined, characters: number): Promise<boolean> {
  try {
    await quota?.(characters);
    return true;
  } catch (error) {
    if (hasCode(error, "limit-reached")) return false;
    throw error;
  }
}
