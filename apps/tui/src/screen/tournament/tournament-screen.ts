import type { Glossary } from "@gridplay/client";
import { describeTournament, type TournamentSession } from "@gridplay/client";
import { type Span, span } from "@gridplay/commands";
import { type Tournament, tournamentLink } from "@gridplay/protocol";
import { describeConnection, describeError, splitCommand } from "../../messages.ts";
import type { Action, ActionResult, TournamentCommand } from "../../tournament/commands.ts";
import { titleOfRound } from "../../tournament/draw.ts";
import { followTournament, type OpenTournament } from "../../tournament/open.ts";
import { actionOf, commandNamed, commandsNow, isForTournament } from "../../tournament/typed.ts";
import type { App, Screen } from "../../widgets/app.ts";
import { handleButtons } from "../../widgets/buttons.ts";
import type { FooterEntry, KeyHint } from "../../widgets/footer.ts";
import { Form, textField } from "../../widgets/form.ts";
import type { Input } from "../../widgets/input.ts";
import type { Panel, Size } from "../../widgets/panel.ts";
import { Picker } from "../../widgets/picker.ts";
import { tell } from "../../widgets/popup.ts";
import type { Extras } from "../../widgets/terminal.ts";
import { TypedLine } from "../../widgets/typed-line.ts";
import { GameScreen } from "../game/game-screen.ts";
import { LinkScreen } from "../link.ts";
import { WatchScreen } from "../watch.ts";
import { TournamentLayout } from "./layout.ts";

/** For how many of the screen's steps the end of a game stays in view. */
const PAUSE_STEPS = 6;

interface CommandButton extends Pick<TournamentCommand, "word" | "label" | "summary"> {
  press(): void;
}

/** A tournament, for its players, its organiser and anyone else. It opens each of the player's games over itself. */
export class TournamentScreen implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #open: OpenTournament;
  readonly #glossary: Glossary;
  readonly #session: TournamentSession;
  readonly #layout: TournamentLayout;
  readonly #typed = new TypedLine((line) => this.#obey(line));
  /** The word of the chosen button, which so stays chosen when the others change. */
  #chosen: string | undefined;
  #message: Span | undefined;
  /** The id of the game that was opened last. A player who has left it is not taken back. */
  #openedGame: string | undefined;

  constructor(app: App, open: OpenTournament, glossary: Glossary) {
    this.#app = app;
    this.#open = open;
    this.#glossary = glossary;
    this.#session = followTournament(open, app.pace * PAUSE_STEPS);
    this.#layout = new TournamentLayout(app.body);
    this.panel = this.#layout.panel;
  }

  start(): void {
    let shown = this.#session.tournament;
    this.#session.subscribe({
      onChange: () => {
        this.#follow(shown);
        shown = this.#session.tournament;
      },
      onGame: (id) => id !== null && this.#app.bell.ringIfAway(),
      onLost: (error) => {
        this.#app.close(this);
        tell(this.#app, "The tournament has gone", describeError(error));
      },
    });
    if (this.#session.game !== null) this.#openGame(this.#session.game);
    else if (this.#open.asksName) this.#askName();
  }

  /** Whoever closes the end of a game need not wait for the next. */
  resume(): void {
    this.#session.skip();
  }

  dispose(): void {
    this.#session.close();
  }

  update(size: Size): Extras {
    const { tournament, client, trouble } = this.#session;
    const { buttons, chosen } = this.#buttons();
    const message = trouble ? span(describeConnection(trouble), "notice") : this.#message;
    const link = tournamentLink(client.server, tournament);
    this.#layout.update(
      { tournament, link, message, buttons: buttons.map(({ label }) => label), chosen },
      size,
    );
    return {};
  }

  keys(): FooterEntry[] {
    const { buttons, chosen } = this.#buttons();
    const scroll: KeyHint[] = this.#layout.body.overflows ? [["upOrDown", "scroll"]] : [];
    const enter: KeyHint = ["enter", buttons[chosen]?.summary ?? ""];
    return this.#typed.keys() ?? [["leftOrRight", "choose"], enter, ...scroll, ["escape", "menu"]];
  }

  handle(input: Input): void {
    if (input.key !== "hover") this.#message = undefined;
    if (this.#typed.handle(input)) return;
    if (input.key === "escape" && !input.isRepeat) this.#app.close(this);
    else if (input.key === "ctrl+d") this.#app.quit();
    else {
      const { buttons, chosen } = this.#buttons();
      const next = handleButtons(input, chosen, buttons.length);
      this.#layout.body.handle(input);
      if (next.chosen !== chosen) this.#chosen = buttons[next.chosen]?.word;
      if (next.isPressed) this.#attempt(() => buttons[next.chosen]?.press());
    }
  }

  #follow(before: Tournament): void {
    const { tournament, game, trouble } = this.#session;
    if (tournament.round !== before.round || tournament.phase !== before.phase)
      this.#message = this.#chosen = undefined;
    // The link that has moved the player is used up, and a form for joining is too late.
    const isTooLate = this.#app.top instanceof Form && tournament.phase !== "waiting";
    if (isTooLate || (tournament.you?.moved && !before.you?.moved)) this.#app.uncover(this);
    if (game !== null && game !== this.#openedGame && trouble === undefined) this.#openGame(game);
    this.#app.refresh();
  }

  #buttons(): { buttons: CommandButton[]; chosen: number } {
    const { tournament } = this.#session;
    const { game } = tournament;
    const own = game
      ? [
          {
            word: "play",
            label: "Your game",
            summary: "go back to your game",
            press: () => this.#openGame(game),
          },
        ]
      : [];
    const buttons = [
      ...own,
      ...commandsNow(tournament).map((command) => ({ ...command, press: () => this.#begin(command, "") })),
    ];
    return {
      buttons,
      chosen: Math.max(
        0,
        buttons.findIndex(({ word }) => word === this.#chosen),
      ),
    };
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

  #obey(line: string): void {
    const { word, argument } = splitCommand(line);
    if (word === "exit") this.#app.quit();
    else if (word !== "standings")
      this.#attempt(() => this.#begin(commandNamed(this.#session.tournament, word, ["exit"]), argument));
  }

  /** Asks for whatever a command still needs, and then does it. */
  #begin(command: TournamentCommand, argument: string): void {
    const choices =
      argument === "" && "choices" in command ? command.choices(this.#session, this.#open.spectator) : [];
    if (choices.length > 0) {
      const picks = choices.map((choice) => ({
        line: [span(choice.label)],
        choose: () => this.#confirm(command, choice),
      }));
      this.#app.open(
        new Picker(
          this.#app,
          command.summary.replace(/^./, (first) => first.toUpperCase()),
          picks,
        ),
      );
    } else if (command.word === "join" && argument === "") this.#askName();
    else this.#confirm(command, actionOf(command, this.#session, this.#open.spectator, argument));
  }

  #confirm({ label }: TournamentCommand, { question, run }: Action): void {
    const press = (): void => void this.#app.waitFor(run, (outcome) => this.#show(outcome), this.#refuse);
    if (question === undefined) press();
    else tell(this.#app, label, question, [{ label, press }, { label: "Cancel" }]);
  }

  #show(outcome: ActionResult): void {
    const app = this.#app;
    if (outcome === undefined) return;
    if ("note" in outcome) this.#message = span(outcome.note, "good");
    else if ("link" in outcome) app.open(new LinkScreen(app, outcome.link));
    else app.open(new WatchScreen(app, outcome.watch, this.#glossary));
  }

  #askName(): void {
    const { tournament } = this.#session;
    const remark = `${describeTournament(tournament)}. Everyone sees this name. To watch only, press Esc.`;
    const form: Form<void> = new Form(
      this.#app,
      {
        title: `Join ${tournament.name}`,
        action: "Join",
        fields: () => [textField("name", "Your name", "", remark)],
        submit: ({ name = "" }) => this.#session.request((client, code) => client.join(code, name)),
      },
      () => this.#app.close(form),
    );
    this.#app.open(form);
  }

  #openGame(id: string): void {
    const [app, { place }] = [this.#app, this.#open];
    const round = {
      title: titleOfRound(this.#session.tournament),
      pauseMs: app.pace * PAUSE_STEPS,
      claim: (line: string) =>
        isForTournament(line)
          ? () => {
              app.uncover(this);
              this.#obey(line);
            }
          : undefined,
    };
    const tryAgainAtNextNews = (): void => {
      this.#openedGame = undefined;
    };
    this.#openedGame = id;
    void app.waitFor(
      () => this.#session.openGame(place.host, id),
      (game) => {
        app.uncover(this);
        app.open(new GameScreen(app, { ...place, game }, { round, notices: [`${round.title}.`] }));
      },
      (error) => {
        tryAgainAtNextNews();
        this.#refuse(error);
      },
    );
  }
}
