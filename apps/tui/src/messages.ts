import { describeListed, formatDay, formatTimeLeft } from "@gridplay/commands";
import { foldKeyword, printable } from "@gridplay/core";
import { HostError, messageOf } from "@gridplay/protocol";
import type { Bookmark, Listing } from "./lobby.ts";

export function describeConnection(trouble: HostError | undefined): string {
  return trouble ? `${trouble.message} Trying again.` : "Connected again.";
}

/** A sentence about a clock that is running, or none. */
export function describeTimeLeft(timeLeft: number | null): string[] {
  return timeLeft === null ? [] : [`Time left: ${formatTimeLeft(timeLeft)}.`];
}

/** The first word of a line in small letters, and the rest as it was typed. */
export function splitCommand(line: string): { word: string; argument: string } {
  const [word = ""] = line.trim().split(/\s/, 1);
  return { word: foldKeyword(word), argument: line.trim().slice(word.length).trim() };
}

export const WATCHED = "Spectators can watch.";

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
  const { title, status } = describeListed(game);
  return [title, status, place || formatWhen(game.updatedAt)];
}

/** The question before a game is deleted. */
export function askToDelete(listing: Listing): string {
  const [title, status] = describeListing(listing);
  const view = listing.game?.view;
  const isGivenUp = view?.settings.opponent === "friend" && view.phase === "playing";
  return `${title}\n${listing.problem ?? status}\n\nDelete this game?${isGivenUp ? " You give it up, and your friend wins." : ""} High scores stay.`;
}

/** A row of the list of tournaments, with the same columns. */
export function describeBookmark({ name, status, link }: Bookmark): string[] {
  return [name, status, new URL(link).host];
}

/** What went wrong, for the player. Anything but a refusal is our fault, and still must not end the game. */
export function describeError(error: unknown): string {
  return printable(
    error instanceof HostError
      ? error.message
      : `Something went wrong, and the game is as it was: ${messageOf(error)}`,
  );
}
