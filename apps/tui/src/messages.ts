import { describeGame, formatDay } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import { HostError, messageOf } from "@gridplay/host";
import type { Listing } from "./lobby.ts";

export function describeConnection(trouble: HostError | undefined): string {
  return trouble ? `${trouble.message} Trying again.` : "Connected again.";
}

/** What an empty list says if some games could not be asked for. */
export const NOT_LISTED = "Any games saved earlier cannot be read just now.";

/** The day, or for today the time, which tells two like games apart. */
function formatWhen(time: string): string {
  const isToday = formatDay(time) === formatDay(new Date().toISOString());
  return isToday ? new Date(time).toTimeString().slice(0, 5) : formatDay(time);
}

/** A row of the list of games: what it is, how it stands, and when and where it was played. */
export function describeListing({ game, server }: Listing): [title: string, status: string, origin: string] {
  const place = server === undefined ? "" : new URL(server).host;
  if (game === undefined) return ["A game that cannot be opened", "", place];
  const { title, status } = describeGame(game.view);
  return [title, status, place || formatWhen(game.updatedAt)];
}

/** What went wrong, for the player. Anything but a refusal is our fault, and still must not end the game. */
export function describeError(error: unknown): string {
  return printable(
    error instanceof HostError
      ? error.message
      : `Something went wrong, and the game is as it was: ${messageOf(error)}`,
  );
}
