/* The buttons for what a player or the organiser can do in a tournament. Each is undefined unless it is on offer. */

import { type Action, type TournamentSession, tournamentActions } from "@gridplay/client";
import type { Standing, TournamentGame } from "@gridplay/protocol";
import { showLink } from "../friends/links.ts";
import type { ButtonSpec, Buttons } from "../ui/controls.ts";
import { offer, showActions } from "../ui/dialog.ts";
import { downloadText } from "../ui/export.ts";
import type { IconName } from "../ui/icons.ts";
import { capitalised } from "../ui/messages.ts";

function step(action: Action | undefined, icon?: IconName): ButtonSpec | undefined {
  return offer(action, { icon, declining: "Cancel" });
}

/** Disabled until there are enough players. */
export function start(session: TournamentSession): ButtonSpec | undefined {
  return step(tournamentActions(session).start);
}

/** It asks for the level. */
export function addComputer(session: TournamentSession): ButtonSpec | undefined {
  const label = "Add a computer";
  const levels = tournamentActions(session).addComputer.map((level) =>
    step({ ...level, label: capitalised(level.label) }),
  );
  return levels.length > 0 ? { label, icon: "plus", run: () => showActions(label, levels) } : undefined;
}

/** Before the start or after it. */
export function removePlayer(session: TournamentSession, player: Standing): ButtonSpec | undefined {
  return step(tournamentActions(session).remove(player), "close");
}

/** Ends a stuck game. It asks for the result. */
export function decide(session: TournamentSession, game: TournamentGame): ButtonSpec | undefined {
  const rulings = tournamentActions(session)
    .decide(game)
    .map((ruling) => step(ruling));
  const run = (): void => showActions("Decide this game", rulings);
  return rulings.length > 0 ? { label: `Decide ${game.names.join(" v ")}`, icon: "flag", run } : undefined;
}

/** Saves the standings as a CSV file. */
export function downloadStandings({ client, tournament }: TournamentSession): ButtonSpec {
  // Reading the answer as text drops its byte order mark, without which Excel does not take it for UTF-8.
  const run = async (): Promise<void> =>
    downloadText(`${tournament.name}.csv`, "text/csv", `\uFEFF${await client.csv(tournament.code)}`);
  return { label: "Download as CSV", icon: "save", run };
}

/** The entries for a menu. */
export function memberActions(session: TournamentSession): Buttons {
  const { handover, leave, end } = tournamentActions(session);
  return [offer(handover, { icon: "device", onDone: showLink }), step(leave, "close"), step(end, "trophy")];
}
