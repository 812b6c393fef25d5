import type { GameName } from "@gridplay/core";

/** What a bot's new game starts from, whichever game it is. */
export const BOT_PRESET = { opponent: "normal" } as const;

/** The flags of `gridplay bot`. The rest are a game's settings. */
export interface BotFlags {
  readonly game?: GameName;
  readonly name?: string;
  readonly games?: number;
  readonly moveTime: number;
  readonly seed?: string;
  readonly [setting: string]: unknown;
}
