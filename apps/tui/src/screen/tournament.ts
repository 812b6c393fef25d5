import { describePlace, describeStage, describeTournament, TournamentSession } from "@gridplay/client";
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
import { type App, Screen } from "../widgets/app.ts";
import { type Box, drawRule, Scroll, type Size } from "../widgets/box.ts";
import type { Footer } from "../widgets/footer.ts";
import { Form, textField } from "../widgets/form.ts";
import type { Input } from "../widgets/input.ts";
import { TypedLine } from "../widgets/line-editor.ts";
import { Picker } from "../widgets/list.ts";
import { askFirst, closeWithError, drawButtons, handleButtons } from "../widgets/popup.ts";
import { ShareScreen } from "./share.ts";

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

/** A tournament, for its players, its organiser and anyone else. */
export class TournamentScreen extends Screen {
  readonly #asksName: boolean;
  readonly #session: TournamentSession;
  readonly #scroll = new Scroll(this.app.glyphs);
  readonly #typed = new TypedLine((line) => this.run(line));
  /** The word of the chosen button, which so stays chosen when the others change. */
  #chosen: string | undefined;
  /** The answer to the last command. It takes the place of what the user is told otherwise. */
  #message: Span | undefined;

  constructor(app: App, to: ToTournament) {
    super(app);
    this.#asksName = to.asksName;
    this.#session = this.draws(new TournamentSession(to.client, to.tournament));
    let before = to.tournament;
    this.#session.subscribe({
      onChange: () => {
        const { tournament } = this.#session;
        if (describeStage(tournament) !== describeStage(before) && tournament.phase !== "waiting")
          this.#message = this.#chosen = undefined;
        // The link that has moved the player is used up.
        if (tournament.you?.moved && !before.you?.moved) app.uncover(this);
        before = tournament;
      },
      onLost: (error) => closeWithError(this, "The tournament has gone", error),
    });
  }

  override start(): void {
    if (this.#asksName) this.run("join");
  }

  override subject(): string {
    return this.#session.tournament.code;
  }

  draw(size: Size): Box {
    const [{ tournament, link, trouble }, { look, glyphs }] = [this.#session, this.app];
    const { buttons, chosen } = this.#buttons();
    const labels = buttons.map(({ label }) => label);
    const message = trouble ? span(describeConnection(trouble), "notice") : this.#message;
    const width = Math.min(size.width, LARGEST.width);
    const foot = [
      drawRule(width, glyphs),
      ...(tournament.phase === "waiting" ? wrap([span(link.link, "code")], width) : []),
      ...wrap([message ?? span(describePlace(tournament), "title")], width),
      ...drawButtons(labels, chosen, width, 1),
    ];
    const room = { width: width - 1, height: Math.min(size.height, LARGEST.height) - foot.length - 1 };
    const body = this.#scroll.draw(drawBody(this.#session, look, room), room);
    return { width, lines: [drawRule(width, glyphs, [span(tournament.name, "title")]), ...body, ...foot] };
  }

  keys(): Footer {
    const { buttons, chosen } = this.#buttons();
    const [enter, upOrDown] = [buttons[chosen]?.summary, this.#scroll.position && "scroll"];
    return this.#typed.keys() ?? { leftOrRight: "choose", enter, upOrDown, escape: "menu" };
  }

  handle(input: Input): void {
    if (input.key !== "hover") this.#message = undefined;
    if (this.#typed.handle(input)) return;
    if (input.key === "escape") this.close();
    if (input.key === "ctrl+d") this.app.quit();
    const { buttons, chosen } = this.#buttons();
    const next = handleButtons(input, chosen, buttons.length);
    this.#scroll.handle(input);
    if (next.chosen !== chosen) this.#chosen = buttons[next.chosen]?.word;
    if (next.isPressed) this.run(buttons[next.chosen]?.word ?? "");
  }

  override run(line: string): void {
    const [{ app }, { tournament, client }] = [this, this.#session];
    const { word, argument } = splitCommand(line);
    try {
      if (word === "exit") app.quit();
      else if (word === YOUR_GAME.word && tournament.game)
        app.navigator.goTo({ kind: "game", server: client.server, id: tournament.game });
      else if (word !== "standings")
        this.#begin(commandNamed(commandsNow(this.#session, app.places), word, ["exit"]), argument);
    } catch (error) {
      this.#refuse(error);
    }
  }

  #buttons(): { buttons: (typeof YOUR_GAME)[]; chosen: number } {
    const buttons = [
      ...(this.#session.tournament.game ? [YOUR_GAME] : []),
      ...commandsNow(this.#session, this.app.places),
    ];
    const chosen = buttons.findIndex(({ word }) => word === this.#chosen);
    return { buttons, chosen: Math.max(0, chosen) };
  }

  readonly #refuse = (error: unknown): void => {
    this.#message = span(describeError(error), "bad");
  };

  /** Asks for whatever a command still needs, and then does it. */
  #begin(command: Command, argument: string): void {
    const [{ app }, { label, summary, choices }] = [this, command];
    const proceed = ({ confirm, run, asks }: Choice): void => {
      if (asks === undefined)
        return void askFirst(app, confirm, () => app.waitFor(run(""), this.#show, this.#refuse));
      const fields = [textField("name", asks.label, "", asks.remark)];
      app.open(
        new Form(app, {
          title: asks.title,
          action: label,
          fields: () => fields,
          submit: ({ name = "" }) => run(name),
        }),
      );
    };
    const [first] = choices;
    const title = summary.replace(/^./, (letter) => letter.toUpperCase());
    if (argument === "" && first?.argument) app.open(new Picker(app, title, choices, proceed));
    else proceed(argument === "" && first?.asks ? first : choose(command, argument));
  }

  readonly #show = (outcome: Outcome): void => {
    if (outcome === DELETED) this.close();
    else if (typeof outcome === "string") this.#message = span(outcome, "good");
    else if (outcome && "link" in outcome) this.app.open(new ShareScreen(this.app, outcome));
    else if (outcome) this.app.navigator.show(outcome);
  };
}
