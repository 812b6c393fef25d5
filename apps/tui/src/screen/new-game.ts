import { setTimeout as sleep } from "node:timers/promises";
import { type FormField, type NewGameForm, newGameForm } from "@gridplay/client";
import { GAME_TITLES } from "@gridplay/commands";
import type { GameName } from "@gridplay/core";
import { HostError, hasCode, parseServer } from "@gridplay/protocol";
import type { Lobby } from "../lobby.ts";
import { describeError } from "../messages.ts";
import { type Destination, type LinkPreview, openLink, previewLink } from "../opening.ts";
import { type Answers, type FormPlan, textField } from "../widgets/form.ts";

const SERVER = "The address of a Gridplay server to play on, such as http://192.168.1.5:4747.";
const LINK = "An invitation, a tournament, a game to watch, or a handover link from your other device.";
const EDITING_MS = 300;
const SERVE = "To run one: gridplay serve --host 0.0.0.0";

/** The field for a server. Where one is needed, the usual one is taken if the field is left empty. */
export function serverField(lobby: Lobby, isNeeded: boolean): FormField {
  const placeholder = isNeeded ? (lobby.usualServer() ?? "its address") : "none: this machine";
  return textField("server", "Server", placeholder, isNeeded ? `${SERVER} ${SERVE}` : SERVER, true);
}

/** The server that that field names. */
export function serverIn(answers: Answers, lobby: Lobby, isNeeded: boolean): string | undefined {
  if (!answers.server && !isNeeded) return undefined;
  const server = answers.server ? parseServer(answers.server) : lobby.usualServer();
  if (server === undefined) throw new HostError("bad-settings", `Fill in the server. ${SERVER} ${SERVE}`);
  return server;
}

/** A game's settings, and the server to play on. A field of several lines is left to the command's flags. */
export function newGamePlan(lobby: Lobby, game: GameName): FormPlan<Destination> {
  const formOf = (answers: Answers): NewGameForm =>
    newGameForm(game, { text: (key) => answers[key], canInvite: true });
  return {
    title: `A new game of ${GAME_TITLES[game]}`,
    action: "Start",
    answers: { server: lobby.home.server ?? "" },
    fields: (answers) => [
      ...formOf(answers)
        .fields.filter(({ kind }) => kind !== "lines")
        .map((field) =>
          field.kind === "choice" && field.value === "friend"
            ? { ...field, remark: `${field.remark} ${SERVE}` }
            : field,
        ),
      serverField(lobby, answers.opponent === "friend"),
    ],
    async submit(answers) {
      const server = serverIn(answers, lobby, answers.opponent === "friend");
      return { kind: "game", ...(await lobby.create(formOf(answers).request, { server })) };
    },
  };
}

/** A link and a name. Once the link is whole, the form says what it leads to, or why it is dead. */
export function joinPlan(lobby: Lobby, onChange: () => void): FormPlan<Destination> {
  let found: { readonly link: string } & Partial<LinkPreview> = { link: "" };
  async function lookUp(link: string): Promise<void> {
    found = { link };
    // A link that is still being edited is not sent anywhere.
    await sleep(EDITING_MS);
    if (found.link !== link) return;
    const preview = await previewLink(lobby, link).catch((error: unknown) => ({
      text: describeError(error),
      takesName: !hasCode(error, "no-such-invite", "no-such-tournament"),
    }));
    if (found.link === link) found = { link, ...preview };
    onChange();
  }
  return {
    title: "Open a link",
    action: "Join",
    fields({ link = "" }) {
      if (link !== found.link) void lookUp(link);
      const name = textField("name", "Your name", "", found.text ?? "What the others see.", true);
      return [
        textField("link", "Link", "paste it here", found.text ?? LINK),
        ...(found.takesName === false ? [] : [name]),
      ];
    },
    submit: ({ link = "", name }) => openLink(lobby, link, { command: "join", name: name || undefined }),
  };
}
