import { newTournamentForm } from "@gridplay/client";
import type { Lobby } from "../../lobby.ts";
import type { Destination } from "../../opening.ts";
import { hostTournament } from "../../tournament/open.ts";
import type { Answers, FormPlan } from "../../widgets/form.ts";
import { serverField, serverIn } from "../new-game.ts";

/** A tournament's settings, and the server that is to run it. */
export function newTournamentPlan(lobby: Lobby): FormPlan<Destination> {
  const formOf = (answers: Answers): ReturnType<typeof newTournamentForm> =>
    newTournamentForm({ text: (key) => answers[key] });
  return {
    title: "Host a tournament",
    action: "Host",
    answers: { server: lobby.home.server ?? "" },
    fields: (answers) => [
      ...formOf(answers).fields.filter(({ kind }) => kind !== "lines"),
      serverField(lobby, true),
    ],
    submit: (answers) => hostTournament(lobby, formOf(answers).request, serverIn(answers, lobby, true)),
  };
}
