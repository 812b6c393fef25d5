import type { GameSession } from "@gridplay/client";
import { type HostName, navigate } from "../routes.ts";
import type { Action, BackLink } from "../ui/controls.ts";

/** What a game that is played in a tournament has in place of its own title, rematch and handover. */
export interface InTournament {
  readonly title: string;
  readonly back: BackLink;
  /** What follows the end of the game. */
  readonly next: Action;
  readonly menu: readonly Action[];
}

/** A session, and which host it is on. */
export interface OpenGame {
  readonly session: GameSession;
  readonly hostName: HostName;
  readonly tournament?: InTournament | undefined;
}

/** Goes to the review of a game that has ended. */
export function openReview({ session, hostName }: OpenGame): void {
  navigate({ screen: "review", hostName, id: session.game.id });
}
