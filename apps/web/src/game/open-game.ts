import type { GameSession } from "@gridplay/session";
import { type HostName, navigate } from "../routes.ts";

/** A session, and which host it is on. */
export interface OpenGame {
  readonly session: GameSession;
  readonly hostName: HostName;
}

export function openReview({ session, hostName }: OpenGame): void {
  navigate({ screen: "review", hostName, id: session.game.id });
}
