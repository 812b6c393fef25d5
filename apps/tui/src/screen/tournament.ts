import {
  describePlace,
  describeStage,
  describeTournament,
  type FormField,
  TournamentSession,
} from "@gridplay/client";
import { type Line, type Span, span, wrap } from "@gridplay/commands";
import type { Look } from "../console.ts";
import type { ToTournament } from "../destinations.ts";
import { describeConnection, describeError, splitCommand } from "../messages.ts";
import { besideQr } from "../qr.ts";
import {
  type Choice,
  type Command,
  choose,
  commandNamed,
  commandsNow,
  DELETED,
  type Outcome,
} from "../tournament/commands.ts";
import { drawPlayers } from "../tournament/text.ts";
import type { App, Screen } from "../widgets/app.ts";
import { drawRule, Scroll, type Size } from "../widgets/box.ts";
import { Form, textField } from "../widgets/form.ts";
import { pick } from "../widgets/list.ts";
import { askFirst, closeWithError, drawButtons, handleButtons } from "../widgets/popup.ts";
import { withTypedLine } from "../widgets/typed-line.ts";
import { shareScreen } from "./share.ts";

const LARGEST: Size = { width: 120, height: 44 };
const YOUR_GAME = { word: "play", label: "Your game", summary: "go back to your game" };

/** Before the start: the QR code, and beside it who has joined. After it: the standings and the games. */
function drawBody({ tournament, link }: TournamentSession, look: Look, room: Size): Line[] {
  const isWaiting = tournament.phase === "waiting";
  const drawText = (width: number): Line[] => [
    ...wrap([span(describeStage(tournament), tournament.phase === "ended" ? "good" : "title")], width),
    ...wrap([span(describeTournament(tournament), "dim")], width),
    [],
    ...(isWaiting && link.warning ? [...wrap([span(link.warning, "notice")], width), []] : []),
    ...drawPlayers(tournament, width),
  ];
  return isWaiting ? besideQr(link.link, look, room, drawText) : drawText(room.width);
}

/** Asks for whatever a command still needs, and then has it done. */
function begin(app: App, command: Command, argument: string, perform: (choice: Choice) => void): void {
  const { label: action, summary, choices } = command;
  const proceed = (choice: Choice): void => {
    const { confirm, run, asks } = choice;
    if (asks === undefined) return void askFirst(app, confirm, () => perform(choice));
    const fields = (): FormField[] => [textField("name", asks.label, "", asks.remark)];
    app.open(new Form(app, { title: asks.title, action, fields, submit: ({ name = "" }) => run(name) }));
  };
  const [first] = choices;
  const title = summary.replace(/^./, (letter) => letter.toUpperCase());
  if (argument === "" && first?.argument) pick(app, title, choices, proceed);
  else proceed(argument === "" && first?.asks ? first : choose(command, argument));
}

/** A tournament, for its players, its organiser and anyone else. */
export function tournamentScreen(app: App, to: ToTournament): Screen {
  const { look, glyphs, places, navigator } = app;
  const session = new TournamentSession(to.client, to.tournament);
  const scroll = new Scroll(glyphs);
  let before = to.tournament;
  /** The chosen button is kept by its word, so that it stays chosen when the others change. */
  let chosenWord: string | undefined;
  /** The answer to the last command. It takes the place of what the user is told otherwise. */
  let answer: Span | undefined;

  function buttonsNow(): { buttons: (typeof YOUR_GAME)[]; chosen: number } {
    const buttons = [...(session.tournament.game ? [YOUR_GAME] : []), ...commandsNow(session, places)];
    const chosen = buttons.findIndex(({ word }) => word === chosenWord);
    return { buttons, chosen: Math.max(0, chosen) };
  }

  function refuse(error: unknown): void {
    answer = span(describeError(error), "bad");
  }

  function show(outcome: Outcome): void {
    if (outcome === DELETED) app.close(screen);
    else if (typeof outcome === "string") answer = span(outcome, "good");
    else if (outcome && "link" in outcome) app.open(shareScreen(app, outcome));
    else if (outcome) navigator.show(outcome);
  }

  function run(line: string): void {
    const [{ word, argument }, id] = [splitCommand(line), session.tournament.game];
    const perform = (choice: Choice): unknown => app.waitFor(choice.run(""), show, refuse);
    answer = undefined;
    try {
      if (word === YOUR_GAME.word && id) navigator.goTo({ kind: "game", server: to.client.server, id });
      else if (word !== "standings")
        begin(app, commandNamed(commandsNow(session, places), word, ["exit"]), argument, perform);
    } catch (error) {
      refuse(error);
    }
  }

  const screen = withTypedLine(app, {
    session,
    run,
    subject: () => session.tournament.code,
    start: () => to.asksName && run("join"),

    draw(size) {
      const { tournament, link, trouble } = session;
      const { buttons, chosen } = buttonsNow();
      const labels = buttons.map(({ label }) => label);
      const news = trouble ? span(describeConnection(trouble), "notice") : answer;
      const width = Math.min(size.width, LARGEST.width);
      const foot = [
        drawRule(width, glyphs),
        ...(tournament.phase === "waiting" ? wrap([span(link.link, "code")], width) : []),
        ...wrap([news ?? span(describePlace(tournament), "title")], width),
        ...drawButtons(labels, chosen, width, 1),
      ];
      const room = { width: width - 1, height: Math.min(size.height, LARGEST.height) - foot.length - 1 };
      const body = scroll.draw(drawBody(session, look, room), room);
      return { width, lines: [drawRule(width, glyphs, [span(tournament.name, "title")]), ...body, ...foot] };
    },

    keys() {
      const { buttons, chosen } = buttonsNow();
      const upOrDown = scroll.position && "scroll";
      return { leftOrRight: "choose", enter: buttons[chosen]?.summary, upOrDown, escape: "menu" };
    },

    handle(input) {
      const { buttons, chosen } = buttonsNow();
      const next = handleButtons(input, chosen, buttons.length);
      if (input.key !== "hover") answer = undefined;
      scroll.handle(input);
      if (next.chosen !== chosen) chosenWord = buttons[next.chosen]?.word;
      if (next.isPressed) run(buttons[next.chosen]?.word ?? "");
      if (input.key === "escape") app.close();
    },
  });
  session.subscribe({
    onChange() {
      const { tournament } = session;
      if (describeStage(tournament) !== describeStage(before) && tournament.phase !== "waiting")
        answer = chosenWord = undefined;
      // The link that has moved the player is used up.
      if (tournament.you?.moved && !before.you?.moved) app.uncover(screen);
      before = tournament;
    },
    onLost: (error) => closeWithError(app, screen, "The tournament has gone", error),
  });
  return screen;
}
