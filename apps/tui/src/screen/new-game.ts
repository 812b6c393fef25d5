import { setTimeout as sleep } from "node:timers/promises";
import { describeSettings, GAME_TITLES } from "@gridplay/commands";
import type { GameName } from "@gridplay/core";
import { HostError, hasCode } from "@gridplay/host";
import { type FormField, type NewGameForm, newGameForm } from "@gridplay/session";
import { type Lobby, parseServer } from "../lobby.ts";
import { describeError } from "../messages.ts";
import type { Answers, FormPlan } from "./form.ts";

const SERVER = "The address of a Gridplay server to play on, such as http://192.168.1.5:4747.";
const LINK = "An invitation from a friend, or a handover link from your other device.";
const EDITING_MS = 300;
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

/** A link and a name. Once the link is whole, the form says what it invites to, or why it is dead. */
export function joinPlan(lobby: Lobby, onChange: () => void): FormPlan {
  let found: { readonly link: string; readonly text?: string; readonly isDead?: boolean } = { link: "" };
  async function lookUp(link: string): Promise<void> {
    found = { link };
    // A link that is still being edited is not sent anywhere.
    await sleep(EDITING_MS);
    if (found.link !== link) return;
    const answer = await lobby.invitation(link).then(
      (to) => ({
        text: to && `${to.from} invites you to a game. ${describeSettings(to.game, to.settings, to.from)}.`,
      }),
      (error: unknown) => ({
        text: describeError(error),
        isDead: hasCode(error, "no-such-invite"),
      }),
    );
    if (found.link === link) found = { link, ...answer };
    onChange();
  }
  return {
    title: "Join a game",
    action: "Join",
    fields({ link = "" }) {
      if (link !== found.link) void lookUp(link);
      const name = textField("name", "Your name", "Player 2", found.text ?? "What your friend sees.");
      return [
        textField("link", "Link", "paste it here", found.text ?? LINK),
        ...(found.isDead ? [] : [name]),
      ];
    },
    submit: ({ link = "", name }) => lobby.join(link, name || undefined),
  };
}
