import { RemoteTournaments } from "@gridplay/client";
import type { Tournament, TournamentQuery } from "@gridplay/protocol";
import { poll } from "../friends/polling.ts";
import { AS_PLAYER } from "../friends/server.ts";
import { recall, remember } from "../preferences.ts";
import { OWN_TOURNAMENTS } from "../server-address.ts";

const MOST_KEPT = 4;

class ServerTournaments extends RemoteTournaments {
  override read(code: string, query: TournamentQuery = {}): Promise<Tournament> {
    return poll((asked) => super.read(code, asked), query);
  }
}

/** The tournaments on the server behind the page. */
export const tournaments: RemoteTournaments = new ServerTournaments(AS_PLAYER);

/** The codes of the tournaments that this browser has hosted or joined, the latest first. */
export function ownTournaments(): string[] {
  return recall(OWN_TOURNAMENTS)?.split(" ").filter(Boolean) ?? [];
}

/** Puts a tournament on the first screen, or takes it off. */
export function listTournament(code: string, isListed: boolean): void {
  const others = ownTournaments().filter((each) => each !== code);
  remember(OWN_TOURNAMENTS, (isListed ? [code, ...others] : others).slice(0, MOST_KEPT).join(" "));
}
