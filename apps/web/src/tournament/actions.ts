/* What a player or the organiser can do in a tournament, each with the question that it asks first. */

import { ownStanding, type TournamentSession, WARNINGS, whyNoStart } from "@gridplay/client";
import { levelsOf, SEATS, type Seat } from "@gridplay/core";
import { type Tournament, type TournamentGame, tournamentLink } from "@gridplay/protocol";
import { html, type TemplateResult } from "lit";
import { shareLink } from "../friends/links.ts";
import { SERVER } from "../server-address.ts";
import { type Action, banner, button } from "../ui/controls.ts";
import { askFirst, showActions, showDialog } from "../ui/dialog.ts";
import { downloadText } from "../ui/download.ts";
import { capitalised } from "../ui/messages.ts";

type Request = Parameters<TournamentSession["request"]>[0];

/** A warning begins with its question, which makes the pop-up's title. */
function warnFirst(session: TournamentSession, warning: string, label: string, request: Request): void {
  const end = warning.lastIndexOf("?") + 1;
  askFirst(
    warning.slice(0, end),
    warning.slice(end),
    { label, run: () => session.request(request) },
    "Cancel",
  );
}

/** Disabled until there are enough players. */
export function start(session: TournamentSession): Action {
  return {
    label: "Start",
    disabled: whyNoStart(session.tournament) !== undefined,
    run: () => session.request((client, code) => client.start(code)),
  };
}

/** It asks for the level. */
export function addComputer(session: TournamentSession): Action {
  const levels = levelsOf(session.tournament.settings.game).map((level) => ({
    label: capitalised(level),
    run: () => session.request((client, code) => client.addComputer(code, level)),
  }));
  return { label: "Add a computer", icon: "plus", run: () => showActions("Add a computer", levels) };
}

/** Before the start or after it. */
export function removePlayer(session: TournamentSession, name: string): Action {
  const run = (): void =>
    warnFirst(session, WARNINGS.remove(name), "Remove", (client, code) => client.removePlayer(code, name));
  return { label: `Remove ${name}`, icon: "close", run };
}

/** Ends a stuck game with the result that the organiser chooses. */
export function decide(session: TournamentSession, { round, board, names }: TournamentGame): Action {
  const run = (): unknown =>
    showDialog("Decide this game", (dialog) => {
      const choice = (winner: Seat | null): TemplateResult => {
        const rule = async (): Promise<void> => {
          await session.request((client, code) => client.decide(code, { round, board, winner }));
          dialog.close();
        };
        return button({
          label: winner === null ? "A draw" : `${names[winner]} wins`,
          run: () => dialog.change(rule),
        });
      };
      return html`<p>The game ends at once with the result that you choose. That cannot be taken back.</p>
        <div class="buttons">${[...SEATS, null].map(choice)}</div>`;
    });
  return { label: `Decide ${names.join(" v ")}`, icon: "flag", run };
}

/** The link to join or to watch, with its QR code. */
export function linkToTournament(tournament: Tournament): TemplateResult {
  return shareLink("tournament-link", "Tournament link", tournamentLink(SERVER, tournament));
}

/** Saves the standings as a CSV file. */
export function downloadStandings({ client, tournament }: TournamentSession): Action {
  // Reading the answer as text drops its byte order mark, without which Excel does not take it for UTF-8.
  const run = async (): Promise<void> =>
    downloadText(`${tournament.name}.csv`, "text/csv", `\uFEFF${await client.csv(tournament.code)}`);
  return { label: "Download as CSV", icon: "save", run };
}

async function showHandover({ client, tournament }: TournamentSession): Promise<void> {
  const link = tournamentLink(SERVER, tournament, await client.handover(tournament.code));
  showDialog(
    "Move to another device",
    () => html`${banner(WARNINGS.handover)}${shareLink("handover", "Handover link", link)}`,
  );
}

/** The entries for a menu, as far as they are open to this player now. */
export function memberActions(session: TournamentSession): Action[] {
  const { tournament } = session;
  if (tournament.phase === "ended") return [];
  const isPlayer = ownStanding(tournament)?.status === "in";
  const isOrganiser = tournament.you?.organiser === true;
  const leave: Request = (client, code) => client.leave(code);
  const actions: (Action | false)[] = [
    (isPlayer || isOrganiser) && {
      label: "Move to another device",
      icon: "device",
      run: () => showHandover(session),
    },
    isPlayer && {
      label: "Leave the tournament",
      icon: "close",
      run: () =>
        tournament.phase === "waiting"
          ? session.request(leave)
          : warnFirst(session, WARNINGS.leave, "Leave", leave),
    },
    isOrganiser && {
      label: "End the tournament",
      icon: "trophy",
      run: () => warnFirst(session, WARNINGS.end, "End it", (client, code) => client.end(code)),
    },
  ];
  return actions.filter((action) => action !== false);
}
