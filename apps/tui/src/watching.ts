import { shorten } from "@gridplay/commands";
import { SEATS, type Seat, type SpectatorView } from "@gridplay/core";
import type { Spectator } from "@gridplay/protocol";
import { GAME_UIS } from "./games.ts";

const LONGEST_NAME = 20;

/** A game to watch, as it stood when it was found. */
export interface OpenWatch {
  readonly spectator: Spectator;
  readonly code: string;
  readonly view: SpectatorView;
}

export async function openWatch(spectator: Spectator, code: string): Promise<OpenWatch> {
  return { spectator, code, view: (await spectator.watch(code)).view };
}

/** The reviews that a spectator can have of a game: none before its end, and then one, or one for each player. */
export function reviewsOf({
  game,
  phase,
  ending,
  names,
  settings,
}: SpectatorView): { seat: Seat; label: string }[] {
  if (phase !== "ended" || ending === "cancelled") return [];
  if (!GAME_UIS[game].reviewsOnePlayer || settings.opponent === "none") return [{ seat: 0, label: "review" }];
  return SEATS.map((seat) => ({ seat, label: `review ${shorten(names[seat], LONGEST_NAME)}` }));
}
