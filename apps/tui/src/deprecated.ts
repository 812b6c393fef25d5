import type { OpenGame } from "./lobby.ts";
import type { Opening } from "./opening.ts";

/** An opening, or one for a game as version 1.0.0 took it: with the game under `sitting`. */
export type AnyOpening = Opening | { readonly kind: "game"; readonly sitting: OpenGame };

/** An opening in today's shape. */
export function upgradeOpening(opening: AnyOpening): Opening {
  return "sitting" in opening ? { kind: "game", ...opening.sitting } : opening;
}
