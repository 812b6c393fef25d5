import { GAME_TITLES } from "@gridplay/commands";
import type { GameName } from "@gridplay/core";
import { HostError } from "@gridplay/host";
import { type FormField, type NewGameForm, newGameForm } from "@gridplay/session";
import { type Lobby, parseServer } from "../lobby.ts";
import type { Answers, FormPlan } from "./form.ts";

const SERVER = "The address of a Gridplay server to play on, such as http://192.168.1.5:4747.";
const SERVE = "gridplay serve --host 0.0.0.0";

function textField(key: string, label: string, placeholder: string, remark: string): FormField {
  return { kind: "line", key, label, placeholder, remark, value: "", kept: key !== "link" };
}

/** A game's settings, and the server to play on. A field of several lines is left to the command's flags. */
export function newGamePlan(lobby: Lobby, game: GameName): FormPlan {
  const formOf = (answers: Answers): NewGameForm =>
    newGameForm(game, { text: (key) => answers[key], canInvite: true });
  const fallback = ({ opponent }: Answers): string | undefined =>
    opponent === "friend" ? lobby.usualServer() : undefined;
  return {
    title: `A new game of ${GAME_TITLES[game]}`,
    action: "Start",
    answers: { server: lobby.home.server ?? "" },
    fields: (answers) => [
      ...formOf(answers)
        .fields.filter(({ kind }) => kind !== "lines")
        .map((field) =>
          field.kind === "choice" && field.value === "friend"
            ? { ...field, remark: `${field.remark} To run one: ${SERVE}` }
            : field,
        ),
      textField("server", "Server", fallback(answers) ?? "none: this machine", SERVER),
    ],
    submit(answers) {
      const server = answers.server ? parseServer(answers.server) : fallback(answers);
      if (server === undefined && (answers.server || answers.opponent === "friend"))
        throw new HostError("bad-settings", `Fill in the server. ${SERVER} To run one: ${SERVE}`);
      return lobby.create(formOf(answers).request, { server });
    },
  };
}

export function joinPlan(lobby: Lobby): FormPlan {
  const remark = "An invitation from a friend, or a handover link from your other device.";
  return {
    title: "Join a game",
    action: "Join",
    fields: () => [
      textField("link", "Link", "paste it here", remark),
      textField("name", "Your name", "Player 2", "What your friend sees."),
    ],
    submit: ({ link = "", name }) => lobby.join(link, name || undefined),
  };
}
