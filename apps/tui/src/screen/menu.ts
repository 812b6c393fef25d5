import { GameList, onNewDay } from "@gridplay/client";
import { type Line, loadProgress, span, summarisePuzzles, today, wrap } from "@gridplay/commands";
import { foldKeyword, layoutAdvice, quote } from "@gridplay/core";
import { type Destination, openDaily, openNew, openTyped } from "../destinations.ts";
import { MENU_ENTRIES } from "../games.ts";
import { describeError } from "../messages.ts";
import type { Places } from "../places.ts";
import type { App, Screen } from "../widgets/app.ts";
import { drawBanner } from "../widgets/banner.ts";
import type { Footer } from "../widgets/footer.ts";
import { Form, type FormPlan } from "../widgets/form.ts";
import type { Input } from "../widgets/input.ts";
import { TypedLine } from "../widgets/line-editor.ts";
import { heading, type ListEntry, ListScreen, type Row } from "../widgets/list.ts";
import type { Size } from "../widgets/panel.ts";
import { confirmPaste, tell } from "../widgets/popup.ts";
import { DailyScreen } from "./daily.ts";
import { joinPlan, newGamePlan, newTournamentPlan } from "./forms.ts";
import { GameScreen } from "./game/screen.ts";
import { chooseHelp, showHighScores, showProgress } from "./reference.ts";
import { TournamentScreen } from "./tournament.ts";
import { WatchScreen } from "./watch.ts";
import { AllGamesScreen, YourGames } from "./your-games.ts";

const RECENT_GAMES = 3;
const LABEL_WIDTH = 15;
const BANNER_ROWS = 6;

/** The screen of a destination. A game's log begins with the `notices`. */
export function screenOf(app: App, places: Places, to: Destination, notices?: readonly string[]): Screen {
  switch (to.kind) {
    case "game":
      return new GameScreen(app, to, notices);
    case "daily":
      return new DailyScreen(app, places, to.day);
    case "watch":
      return new WatchScreen(app, to);
    case "tournament":
      return new TournamentScreen(app, to);
  }
}

function entry(id: string, label: string, remark: string, open: () => unknown): ListEntry {
  return { id, line: [span(label.padEnd(LABEL_WIDTH), "title"), span(remark, "dim")], open };
}

/** The first screen: the latest games to continue, and the way to everything else. */
export class Menu extends ListScreen {
  readonly #places: Places;
  readonly #games: YourGames;
  readonly #typed = new TypedLine((line) => this.#obey(line));
  #puzzlesRemark = "";

  constructor(app: App, places: Places) {
    super(app);
    this.#places = places;
    const running = this.draws(new GameList());
    this.#games = new YourGames(app, places, running, (destination) => this.#goTo(destination));
    running.subscribe({ onChange: () => void this.#loadPuzzles() });
    // A game on top of the menu changes at every move, and the menu is loaded when it is back.
    places.overview.subscribe({ onChange: () => app.top instanceof ListScreen && app.top.resume?.() });
    onNewDay(() => this.#loadPuzzles(), app.whileOpen);
  }

  /** Resolves with the games on this machine. The rest appears when it comes. */
  load(): Promise<void> {
    return this.#games.load();
  }

  /** Opens the entry that has this word. */
  choose(word: string): void {
    this.chosenId = word;
    this.#meant(word)?.open();
  }

  override resume(): void {
    void this.load();
  }

  override keys(): Footer {
    return this.#typed.keys() ?? { ...super.keys(), escape: false, f1: "help", "ctrl+c": "leave" };
  }

  override handle(input: Input): void {
    const { key } = input;
    if (key === "f1") chooseHelp(this.app);
    else if (key === "paste") confirmPaste(this.app, input.text ?? "");
    else if (key === "ctrl+d") this.app.quit();
    else if (this.#typed.handle(input)) {
      if (this.#typed.text !== "") this.chosenId = this.#meant(this.#typed.text)?.id;
    } else if (key !== "escape") super.handle(input);
  }

  protected drawHeading({ width, height }: Size): Line[] {
    const warnings = [...this.#places.notices, ...this.#games.troubles()];
    const notes = warnings.flatMap((text) => wrap([span(text, "notice")], width - 4));
    const isRoomy = height >= this.rows().length + notes.length + BANNER_ROWS;
    const banner = drawBanner("GRIDPLAY", "seat0", isRoomy ? width : 0, this.app.glyphs);
    return notes.length > 0 ? [...banner, [], ...notes] : banner;
  }

  protected rows(): Row[] {
    const recent = this.#games.recent(RECENT_GAMES);
    const groups = [...(recent.length > 0 ? [[heading("Continue"), ...recent]] : []), ...this.#groups];
    return groups.flatMap((group): Row[] => [[], ...group]).slice(1);
  }

  /** The ways into a game, and the rest. An entry's id is the word that is typed for it. */
  get #groups(): ListEntry[][] {
    const [app, places] = [this.app, this.#places];
    const games = MENU_ENTRIES.map(({ word, label, remark, request, isPreset }) =>
      entry(word, label, remark, () =>
        isPreset
          ? this.#goTo(openNew(places, request))
          : this.#openForm(word, newGamePlan(places, request.game)),
      ),
    );
    const join = (): void => this.#openForm("join", joinPlan(places, app.refresh));
    const host = (): void => this.#openForm("tournament", newTournamentPlan(places));
    const all = (): void => app.open(new AllGamesScreen(app, this.#games));
    const progress = (): void =>
      this.#open(loadProgress(places.home.host), (report) => showProgress(app, report));
    return [
      [
        ...games,
        entry("dailypuzzles", "Daily puzzles", this.#puzzlesRemark, () => this.#goTo(openDaily(places, []))),
        entry("join", "Join", "play or watch, with a link that you were sent", join),
        entry("tournament", "Tournament", "host one, for 2 to 64 players", host),
      ],
      [
        entry("yourgames", "Your games", "continue, review or delete any of them", all),
        entry("progress", "Progress", "", progress),
        entry("highscores", "High scores", "", () => showHighScores(app, places.home.host)),
        entry("help", "Help", "", () => chooseHelp(app)),
        entry("exit", "Exit", "", app.quit),
      ],
    ];
  }

  /** The choice whose name is being typed. */
  #meant(line: string): ListEntry | undefined {
    const typed = foldKeyword(line)
      .replaceAll(" ", "")
      .replace(/^q(u|ui|uit)?$/, "exit")
      .replace(/^stats.*/, "highscores");
    return this.#groups.flat().find(({ id }) => id.startsWith(typed));
  }

  /** A typed name opens its choice, a command such as `init` starts its game, and a link is opened. */
  #obey(line: string): void {
    const meant = this.#meant(line);
    const destination = meant ? undefined : openTyped(this.#places, line);
    const refusal = `${quote(line)} is not on the menu.${layoutAdvice(line)} Commands are typed in a game: choose one first.`;
    if (meant !== undefined) meant.open();
    else if (destination !== undefined) this.#goTo(destination);
    else tell(this.app, "The menu", refusal);
  }

  /** Finds out how today's puzzles stand. The menu does without, if that fails. */
  async #loadPuzzles(): Promise<void> {
    const progress = await this.#places.home.host.progress(today()).catch(() => undefined);
    if (progress !== undefined) this.#puzzlesRemark = summarisePuzzles(progress).toLowerCase();
    this.app.refresh();
  }

  /** Opens something once it has come. What is typed meanwhile waits, and goes there. */
  #open<T>(coming: Promise<T>, open: (value: T) => void): void {
    void this.app.waitFor(coming, open, (error) =>
      tell(this.app, "That cannot be opened", describeError(error)),
    );
  }

  #goTo(destination: Promise<Destination>): void {
    this.#open(destination, (to) => this.app.open(screenOf(this.app, this.#places, to)));
  }

  #openForm(id: string, plan: FormPlan<Destination>): void {
    const { preferences } = this.#places;
    const answers = { ...preferences.answersTo(id), ...plan.answers };
    const form: Screen = new Form(this.app, { ...plan, answers }, (to, given) => {
      preferences.keep(id, plan.fields(given), given);
      // On the way back, the game that was just begun is the first choice.
      this.chosenId = undefined;
      this.app.replace(form, screenOf(this.app, this.#places, to));
    });
    this.app.open(form);
  }
}
