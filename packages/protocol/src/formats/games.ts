import type { GameName, TypeOf } from "@gridplay/core";
import type * as z from "zod/mini";
import { BATTLESHIP_FORMATS } from "../battleship/formats.ts";
import { MYSCRABBLE_FORMATS } from "../myscrabble/formats.ts";

/** The shapes in which a game is asked for, played and saved. */
interface GameFormats<Game extends GameName> {
  readonly newGame: z.ZodMiniType<{ readonly game: Game } & TypeOf<"options", Game>>;
  readonly moves: readonly z.ZodMiniType<TypeOf<"move", Game>>[];
  readonly created: z.ZodMiniType<TypeOf<"created", Game>>;
  readonly events: readonly z.ZodMiniType<TypeOf<"event", Game>>[];
  readonly highScore: z.ZodMiniType<TypeOf<"highScore", Game>>;
}

export const FORMATS = {
  battleship: BATTLESHIP_FORMATS,
  myscrabble: MYSCRABBLE_FORMATS,
} satisfies { readonly [Game in GameName]: GameFormats<Game> };
