import type { GameActions, GameSession, SharedLink } from "@gridplay/client";
import { type HostName, navigate } from "../routes.ts";
import type { BackLink, ButtonSpec, Buttons } from "../ui/controls.ts";
import type { GameUi } from "./game-ui.ts";

/** What a game that is played in a tournament has in place of its own title, rematch and handover. */
export interface InTournament {
  readonly title: string;
  readonly back: BackLink;
  /** What follows the end of the game. */
  readonly next: ButtonSpec;
  readonly menu: Buttons;
}

/** The game on the screen, with all that its menu, its result and its command box need. */
export interface OpenGame {
  readonly session: GameSession;
  readonly actions: GameActions;
  readonly ui: GameUi;
  readonly hostName: HostName;
  readonly tournament: InTournament | undefined;
  /** Only a game on the server has links. */
  readonly showLink: ((link: SharedLink) => void) | undefined;
}

/** Goes to the review of a game that has ended. */
export function openReview({ session, hostName }: OpenGame): void {
  navigate({ screen: "review", hostName, id: session.game.id });
}
