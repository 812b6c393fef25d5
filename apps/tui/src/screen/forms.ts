import { setTimeout as sleep } from "node:timers/promises";
import { type FilledForm, type FormField, newGameForm, newTournamentForm } from "@gridplay/client";
import { GAME_TITLES } from "@gridplay/commands";
import type { GameName, NewGame } from "@gridplay/core";
import { HostError, hasCode, type NewTournament, parseServer } from "@gridplay/protocol";
import {
  type Destination,
  hostTournament,
  type LinkPreview,
  openLink,
  previewLink,
} from "../destinations.ts";
import { describeError } from "../messages.ts";
import type { Places } from "../places.ts";
import type { Answers } from "../preferences.ts";
import { type FormPlan, textField } from "../widgets/form.ts";

const SERVER = "The address of a Gridplay server to play on, such as http://192.168.1.5:4747.";
const LINK =
  "An invitation, a tournament, a puzzle, a game to watch, or a handover link from your other device.";
const EDITING_MS = 300;
const SERVE = "To run one: gridplay serve --host 0.0.0.0";

/** A form's fields, and last its server. A field of several lines is left to the command's flags. */
function withServer(
  fields: readonly FormField[],
  places: Places,
  { server = "" }: Answers,
  isNeeded: boolean,
): FormField[] {
  const placeholder = isNeeded ? (places.usualServer() ?? "its address") : "none: this machine";
  const field = textField("server", "Server", placeholder, isNeeded ? `${SERVER} ${SERVE}` : SERVER);
  return [
    ...fields.filter(({ kind }) => kind !== "lines"),
    { ...field, value: server, kept: true, advanced: !isNeeded },
  ];
}

/** The server that a form names. Where one is needed, the usual one is taken if its field is left empty. */
function serverIn(answers: Answers, places: Places, isNeeded: boolean): string | undefined {
  if (!answers.server && !isNeeded) return undefined;
  const server = answers.server ? parseServer(answers.server) : places.usualServer();
  if (server === undefined) throw new HostError("bad-settings", `Fill in the server. ${SERVER} ${SERVE}`);
  return server;
}

/** A game's settings, and the server to play on. */
export function newGamePlan(places: Places, game: GameName): FormPlan<Destination> {
  const formOf = (answers: Answers): FilledForm<NewGame> =>
    newGameForm(game, { text: (key) => answers[key], canInvite: true });
  return {
    title: `A new game of ${GAME_TITLES[game]}`,
    action: "Start",
    answers: { server: places.home.server ?? "" },
    fields: (answers) => withServer(formOf(answers).fields, places, answers, answers.opponent === "friend"),
    async submit(answers) {
      const server = serverIn(answers, places, answers.opponent === "friend");
      return places.create(formOf(answers).request, { server });
    },
  };
}

/** A tournament's settings, and the server that is to run it. */
export function newTournamentPlan(places: Places): FormPlan<Destination> {
  const formOf = (answers: Answers): FilledForm<NewTournament> =>
    newTournamentForm({ text: (key) => answers[key] });
  return {
    title: "Host a tournament",
    action: "Host",
    answers: { server: places.home.server ?? "" },
    fields: (answers) => withServer(formOf(answers).fields, places, answers, true),
    submit: async (answers) =>
      hostTournament(places, formOf(answers).request, serverIn(answers, places, true)),
  };
}

/** A link and a name. Once the link is whole, the form says what it leads to, or why it is dead. */
export function joinPlan(places: Places, onChange: () => void): FormPlan<Destination> {
  let found: { readonly link: string } & Partial<LinkPreview> = { link: "" };
  async function lookUp(link: string): Promise<void> {
    found = { link };
    // A link that is still being edited is not sent anywhere.
    await sleep(EDITING_MS);
    if (found.link !== link) return;
    const preview = await previewLink(places, link).catch((error: unknown) => ({
      text: describeError(error),
      takesName: !hasCode(error, "no-such-invite", "no-such-tournament", "bad-settings"),
    }));
    if (found.link === link) found = { link, ...preview };
    onChange();
  }
  return {
    title: "Open a link",
    action: "Join",
    fields({ link = "" }) {
      if (link !== found.link) void lookUp(link);
      const name = {
        ...textField("name", "Your name", "", found.text ?? "What the others see."),
        kept: true,
      };
      return [
        textField("link", "Link", "paste it here", found.text ?? LINK),
        ...(found.takesName === false ? [] : [name]),
      ];
    },
    submit: ({ link = "", name }) => openLink(places, link, { command: "join", name: name || undefined }),
  };
}
