import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { describeGame, formatDay, type Show } from "@gridplay/commands";
import { printable } from "@gridplay/core";
import { formatInviteLink, formatRecord, HostError, messageOf, recordFileName } from "@gridplay/host";
import type { Listing, Sitting } from "./lobby.ts";

/*
 * What the screen and the line mode both do and say besides playing.
 */

export const MOVED_ON =
  "The game has moved on in the meantime, so that was not played. Look again, then move.";
export const NOT_CONFIRMED = "That was not confirmed: if it does not show, do it again.";

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  EEXIST: "exists already",
  ENOENT: "is in a folder that does not exist",
  EACCES: "is in a folder where you may not write",
};

/** Writes an exported game, never over another file, and says where. */
export async function exportGame({ record, file }: Extract<Show, { kind: "export" }>): Promise<string> {
  const path = resolve(file ?? recordFileName(record));
  try {
    await writeFile(path, formatRecord(record), { flag: "wx" });
    return `Saved the game as ${printable(path)}`;
  } catch (error) {
    const { code = messageOf(error) } = error as NodeJS.ErrnoException;
    const fault = WRITE_FAULTS[code] ?? `cannot be written (${code})`;
    throw new HostError("bad-command", `${printable(path)} ${fault}. Give another name: export FILE`);
  }
}

/** A link, and what to do with it. */
export interface SharedLink {
  readonly title: string;
  readonly advice: string;
  readonly link: string;
}

export function invitationOf({ server, game }: Sitting): SharedLink | undefined {
  if (server === undefined || game.invite === undefined) return undefined;
  const advice = "Send this link to your friend. They open it in a browser, or with: gridplay join LINK";
  const isLoopback = /^(localhost|127\.|\[::1\])/.test(new URL(server).hostname);
  const reach = isLoopback
    ? ". It works on this machine only: for others, use the address that gridplay serve --host 0.0.0.0 prints."
    : "";
  return { title: "Invitation", advice: advice + reach, link: formatInviteLink(server, game.invite) };
}

/** Only a server gives out such a code. */
export function handoverOf({ server = "" }: Sitting, code: string): SharedLink {
  const advice =
    "This is no invitation: whoever opens it plays in your place. Open it on your other device, and keep it to yourself.";
  return { title: "Hand over your own seat", advice, link: formatInviteLink(server, code) };
}

/** A row of the list of games: what it is, how it stands, and when and where it was played. */
export function describeListing({ game, server }: Listing): [title: string, status: string, origin: string] {
  const place = server === undefined ? "" : new URL(server).host;
  if (game === undefined) return ["A game that cannot be opened", "", place];
  const { title, status } = describeGame(game.view);
  return [title, status, place || formatDay(game.updatedAt)];
}

/** What went wrong, for the player. Anything but a refusal is our fault, and still must not end the game. */
export function describeError(error: unknown): string {
  return printable(
    error instanceof HostError
      ? error.message
      : `Something went wrong, and the game is as it was: ${messageOf(error)}`,
  );
}
