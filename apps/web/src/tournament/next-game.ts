import { TournamentSession } from "@gridplay/client";
import { retryLater } from "../hosts.ts";
import { navigate } from "../routes.ts";
import { announce } from "../ui/messages.ts";
import { ownTournaments, tournaments } from "./client.ts";

async function waitIn(code: string, signal: AbortSignal): Promise<void> {
  try {
    const opening = await tournaments.read(code);
    if (signal.aborted || !opening.you?.name) return;
    const session = new TournamentSession(tournaments, opening, { pauseMs: 0 });
    signal.addEventListener("abort", () => session.close());
    session.subscribe({
      onGame: (id) => {
        if (id === null) return;
        navigate({ screen: "tournament", code });
        announce("Your game begins.");
      },
    });
  } catch (error) {
    retryLater(error, signal, () => waitIn(code, signal));
  }
}

/** Until the signal aborts, takes the player to any new game of their tournaments, since its clock runs at once. */
export function waitForNextGame(signal: AbortSignal): void {
  for (const code of ownTournaments()) void waitIn(code, signal);
}
