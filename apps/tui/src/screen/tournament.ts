import { describePlace, describeStage, describeTournament, TournamentSession } from "@gridplay/client";
import { type Line, type Span, span, wrap } from "@gridplay/commands";
import type { Tournament } from "@gridplay/protocol";
import type { Look } from "../console.ts";
import type { ToTournament } from "../destinations.ts";
import { describeConnection, describeError, splitCommand } from "../messages.ts";
import { besideQr } from "../qr.ts";
import {
  type Choice,
  type Command,
  commandNamed,
  commandsNow,
  DELETED,
  type Outcome,
  type Task,
  taskFor,
} from "../tournament/commands.ts";
import { drawEntrants, drawResults } from "../tournament/text.ts";
import { type App, Screen } from "../widgets/app.ts";
import type { Footer } from "../widgets/footer.ts";
import { Form, type FormPlan, textField } from "../widgets/form.ts";
import type { Input } from "../widgets/input.ts";
import { TypedLine } from "../widgets/line-editor.ts";
import { Picker } from "../widgets/list.ts";
import { Panel, ScrollingText, type Size } from "../widgets/panel.ts";
import { askFirst, closeWithError, drawButtons, handleButtons } from "../widgets/popup.ts";
import type { Extras } from "../widgets/terminal.ts";
import { LinkScreen } from "./share.ts";
import { WatchScreen } from "./watch.ts";

const LARGEST: Size = { width: 120, height: 44 };

interface CommandButton extends Pick<Command, "word" | "label" | "summary"> {
  press(): void;
}

function drawHeading(tournament: Tournament, width: number): Line[] {
  return [
    ...wrap([span(describeStage(tournament), tournament.phase === "ended" ? "good" : "title")], width),
    ...wrap([span(describeTournament(tournament), "dim")], width),
    [],
  ];
}

/** Before the start: the QR code, and beside it who has joined. After it: the standings and the games. */
function drawBody({ tournament, link }: TournamentSession, look: Look, room: Size): Line[] {
  if (tournament.phase !== "waiting")
    return [
      ...drawHeading(tournament, room.width),
      ...(tournament.round > 0 ? drawResults(tournament, room.width) : []),
    ];
  return besideQr(link.link, look, room, (width) => [
    ...drawHeading(tournament, width),
    ...(link.warning ? [...wrap([span(link.warning, "notice")], width), []] : []),
    ...drawEntrants(tournament, width),
  ]);
}

/** A tournament, for its players, its organiser and anyone else. */
export class TournamentScreen extends Screen {
  readonly #to: ToTournament;
  readonly #session: TournamentSession;
  readonly #title = this.panel.addRule({ top: 0 });
  readonly #body = new ScrollingText(this.panel, { top: 1 });
  readonly #rule = this.panel.addRule();
  readonly #foot = new Panel(this.panel, { bottom: 0 });
  readonly #typed = new TypedLine((line) => this.run(line));
  /** The word of the chosen button, which so stays chosen when the others change. */
  #chosen: string | undefined;
  /** The answer to the last command. It takes the place of what the user is told otherwise. */
  #message: Span | undefined;

  constructor(app: App, to: ToTournament) {
    super(app);
    this.#to = to;
    this.#session = this.draws(new TournamentSession(to.client, to.tournament));
  }

  override start(): void {
    let shown = this.#session.tournament;
    this.#session.subscribe({
      onChange: () => {
        this.#follow(shown);
        shown = this.#session.tournament;
      },
      onLost: (error) => closeWithError(this, "The tournament has gone", error),
    });
    if (this.#to.asksName) this.#askToJoin();
  }

  override subject(): string {
    return this.#session.tournament.code;
  }

  update(size: Size): Extras {
    const { tournament, link, trouble } = this.#session;
    const { buttons, chosen } = this.#buttons();
    const labels = buttons.map(({ label }) => label);
    const message = trouble ? span(describeConnection(trouble), "notice") : this.#message;
    const width = Math.min(size.width, LARGEST.width);
    const foot = [
      ...(tournament.phase === "waiting" ? wrap([span(link.link, "code")], width) : []),
      ...wrap([message ?? span(describePlace(tournament), "title")], width),
      ...drawButtons(labels, chosen, width, 1),
    ];
    const room = Math.min(size.height, LARGEST.height) - foot.length - 2;
    const lines = drawBody(this.#session, this.panel.look, { width: width - 1, height: room });
    const rows = Math.min(lines.length, room);
    this.panel.place({ width, height: rows + foot.length + 2 });
    this.#title.setLabel([span(tournament.name, "title")]);
    this.#body.show(lines, rows);
    this.#rule.place({ top: rows + 1 });
    this.#foot.place({ height: foot.length }).show(foot);
    return {};
  }

  keys(): Footer {
    const { buttons, chosen } = this.#buttons();
    const [enter, upOrDown] = [buttons[chosen]?.summary, this.#body.overflows && "scroll"];
    return this.#typed.keys() ?? { leftOrRight: "choose", enter, upOrDown, escape: "menu" };
  }

  handle(input: Input): void {
    if (input.key !== "hover") this.#message = undefined;
    if (this.#typed.handle(input)) return;
    if (input.key === "escape" && !input.isRepeat) this.close();
    else if (input.key === "ctrl+d") this.app.quit();
    else {
      const { buttons, chosen } = this.#buttons();
      const next = handleButtons(input, chosen, buttons.length);
      this.#body.handle(input);
      if (next.chosen !== chosen) this.#chosen = buttons[next.chosen]?.word;
      if (next.isPressed) this.#attempt(() => buttons[next.chosen]?.press());
    }
  }

  #follow(before: Tournament): void {
    const { tournament } = this.#session;
    if (describeStage(tournament) !== describeStage(before) && tournament.phase !== "waiting")
      this.#message = this.#chosen = undefined;
    // The link that has moved the player is used up.
    if (tournament.you?.moved && !before.you?.moved) this.app.uncover(this);
  }

  get #commands(): Command[] {
    return commandsNow(this.#session, this.#to);
  }

  #buttons(): { buttons: CommandButton[]; chosen: number } {
    const { game } = this.#session.tournament;
    const play = { word: "play", label: "Your game", summary: "go back to your game" };
    const goTo = (id: string): void =>
      this.app.navigator.goTo({ kind: "game", server: this.#to.client.server, id });
    const buttons = [
      ...(game ? [{ ...play, press: () => goTo(game) }] : []),
      ...this.#commands.map((command) => ({ ...command, press: () => this.#begin(command, "") })),
    ];
    const chosen = buttons.findIndex(({ word }) => word === this.#chosen);
    return { buttons, chosen: Math.max(0, chosen) };
  }

  #refuse = (error: unknown): void => {
    this.#message = span(describeError(error), "bad");
  };

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#refuse(error);
    }
  }

  override run(line: string): void {
    const { word, argument } = splitCommand(line);
    if (word === "exit") this.app.quit();
    else if (word !== "standings")
      this.#attempt(() => this.#begin(commandNamed(this.#commands, word, ["exit"]), argument));
  }

  /** Asks for whatever a command still needs, and then does it. */
  #begin(command: Command, argument: string): void {
    const { word, summary, offer } = command;
    const title = summary.replace(/^./, (first) => first.toUpperCase());
    if (argument === "" && Array.isArray(offer))
      this.app.open(new Picker(this.app, title, offer, (choice) => this.#choose(choice, title)));
    else if (argument === "" && word === "join") this.#askToJoin();
    else this.#do(taskFor(command, argument));
  }

  #choose(choice: Choice, title: string): void {
    if ("run" in choice) this.#do(choice);
    else
      this.#askName(title, "Rename", `In place of ${choice.label}.`, (name) => choice.withName(name).run());
  }

  #do({ confirm, run }: Task): void {
    askFirst(this.app, confirm, () =>
      this.app.waitFor(run(), (outcome) => this.#show(outcome), this.#refuse),
    );
  }

  #show(outcome: Outcome): void {
    const { app } = this;
    if (outcome === DELETED) this.close();
    else if (typeof outcome === "string") this.#message = span(outcome, "good");
    else if (outcome !== undefined)
      app.open("link" in outcome ? new LinkScreen(app, outcome) : new WatchScreen(app, outcome));
  }

  #askToJoin(): void {
    const { tournament } = this.#session;
    const remark = `${describeTournament(tournament)}. Everyone sees this name. To watch only, press Esc.`;
    this.#askName(`Join ${tournament.name}`, "Join", remark, (name) =>
      this.#session.request((client) => client.join(tournament.code, name)),
    );
  }

  #askName(title: string, action: string, remark: string, use: (name: string) => Promise<unknown>): void {
    const plan: FormPlan<unknown> = {
      title,
      action,
      fields: () => [textField("name", action === "Join" ? "Your name" : "New name", "", remark)],
      submit: ({ name = "" }) => use(name),
    };
    const form: Screen = new Form(this.app, plan, () => form.close());
    this.app.open(form);
  }
}
