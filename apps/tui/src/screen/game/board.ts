import type { Glyphs } from "@gridplay/commands";
import type { KeyHint } from "../chrome.ts";
import type { Input } from "../input.ts";
import type { Picture } from "./layout.ts";

/** A game's boards on the screen, with their cursor. They know no rule: they draw, and make moves. */
export interface Board {
  /** From the roomiest picture to the tightest. The cursor shows while the board is active. */
  pictures(glyphs: Glyphs, isActive: boolean): Iterable<Picture>;
  /** Whether the mouse is on something that the board can act on. */
  isPointedAt(input: Input): boolean;
  /** What is about to be done, if that needs saying. */
  intent(): string | undefined;
  /** The keys that work while the board has the focus. */
  keys(): KeyHint[];
  handle(input: Input): void;
}
