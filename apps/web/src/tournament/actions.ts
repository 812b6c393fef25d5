/* The buttons for what a player or the organiser can do in a tournament. Each is undefined unless it is on offer. */

import { type Action, type TournamentSession, tournamentActions } from "@gridplay/client";
import type { Standing, TournamentGame } from "@gridplay/protocol";
import { html } from "lit";
import { showLink } from "../friends/links.ts";
import { HOME, navigate } from "../routes.ts";
import type { ButtonSpec, Buttons } from "../ui/controls.ts";
import { offer, showActions, showDialog } from "../ui/dialog.ts";
import { downloadText } from "../ui/export.ts";
import { field, submitting } from "../ui/forms.ts";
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

/** Ends a pause, or makes one. */
export function pause(session: TournamentSession): ButtonSpec | undefined {
  const { pause, resume } = tournamentActions(session);
  return step(resume, "next") ?? step(pause, "pause");
}

function askForName(old: string, rename: (name: string) => Promise<unknown>): void {
  let name = "";
  showDialog(`Rename ${old}`, (dialog) => {
    const submit = (): Promise<void> => dialog.change(() => rename(name).then(dialog.close));
    return html`<form class="inline-form" @submit=${submitting(submit)}>
      ${field({ label: "New name", value: name, type: (typed) => (name = typed) })}
      <button class="button primary">Rename</button>
    </form>`;
  });
}

/** The organiser's menu for one player. */
export function changePlayer(session: TournamentSession, player: Standing): ButtonSpec | undefined {
  const { name } = player;
  const actions = tournamentActions(session);
  const rename = actions.rename(player);
  if (rename === undefined) return undefined;
  const choices: Buttons = [
    { label: `Rename ${name}`, icon: "tag", run: () => askForName(name, rename) },
    step(actions.remove(player), "close"),
    step(
      actions.allow.find((each) => each.name === name && player.status === "removed"),
      "plus",
    ),
  ];
  return { label: `Rename or remove ${name}`, icon: "settings", run: () => showActions(name, choices) };
}

/** Ends a stuck game, or corrects the result that it was given. It asks for the result. */
export function decide(session: TournamentSession, game: TournamentGame): ButtonSpec | undefined {
  const rulings = tournamentActions(session)
    .decide(game)
    .map((ruling) => step(ruling));
  const verb = game.decided ? "Correct" : "Decide";
  const run = (): void => showActions(`${verb} this game`, rulings);
  return rulings.length > 0 ? { label: `${verb} ${game.names.join(" v ")}`, icon: "flag", run } : undefined;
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
  const { handover, leave, allow, end, deletion } = tournamentActions(session);
  return [
    offer(handover, { icon: "device", onDone: showLink }),
    step(leave, "close"),
    ...allow.map((action) => step(action, "plus")),
    step(end, "trophy"),
    offer(deletion, { icon: "bin", onDone: () => navigate(HOME, { replace: true }) }),
  ];
}
