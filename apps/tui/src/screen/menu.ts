import { GameList, onNewDay } from "@gridplay/client";
import { type Line, loadProgress, span, summarisePuzzles, today } from "@gridplay/commands";
import { foldKeyword, layoutAdvice, quote } from "@gridplay/core";
import { type Destination, openTyped } from "../destinations.ts";
import { MENU_ENTRIES } from "../games.ts";
import type { App } from "../widgets/app.ts";
import { drawBanner } from "../widgets/banner.ts";
import { type Size, spaced } from "../widgets/box.ts";
import type { Footer } from "../widgets/footer.ts";
import { Form, type FormPlan } from "../widgets/form.ts";
import type { Input } from "../widgets/input.ts";
import { TypedLine } from "../widgets/line-editor.ts";
import { heading, type ListEntry, ListScreen, type Row } from "../widgets/list.ts";
import { confirmPaste, tell } from "../widgets/popup.ts";
import { joinPlan, newGamePlan, newTournamentPlan } from "./forms.ts";
import { chooseHelp, showHighScores, showProgress } from "./reference.ts";
import { AllGamesScreen, drawTroubles, loadGames, recentEntries } from "./your-games.ts";

const RECENT_GAMES = 3;
const LABEL_WIDTH = 15;
const BANNER_ROWS = 6;

function entry(id: string, label: string, remark: string, open: () => unknown): ListEntry {
  return { id, line: [span(label.padEnd(LABEL_WIDTH), "title"), span(remark, "dim")], open };
}

/** The first screen: the latest games to continue, and the way to everything else. */
export class Menu extends ListScreen {
  readonly #running = this.draws(new GameList());
  readonly #typed = new TypedLine((line) => this.run(line));
  #puzzlesRemark = "";

  constructor(app: App) {
    super(app);
    this.#running.subscribe({ onChange: () => void this.#loadPuzzles() });
    // A game on top of the menu changes at every move, and the menu is loaded when it is back.
    app.places.overview.subscribe({ onChange: () => app.top instanceof ListScreen && app.top.resume?.() });
    onNewDay(() => this.#loadPuzzles(), app.whileOpen);
  }

  /** Resolves with the games on this machine. The rest appears when it comes. */
  override resume(): Promise<void> {
    return loadGames(this.app, this.#running, "running");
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

  /** A name opens its entry, a command such as `init` starts its game, and a link is opened. */
  override run(line: string): void {
    const [{ app }, meant] = [this, this.#meant(line)];
    const destination = meant ? undefined : openTyped(app.places, line);
    const refusal = `${quote(line)} is not on the menu.${layoutAdvice(line)} Commands are typed in a game: choose one first.`;
    this.chosenId = meant?.id;
    if (meant !== undefined) meant.open();
    else if (destination !== undefined) void app.waitFor(destination, app.navigator.show);
    else tell(app, "The menu", refusal);
  }

  protected drawHeading({ width, height }: Size): Line[] {
    const notes = drawTroubles(this.app, this.#running, width, this.app.places.notices);
    const isRoomy = height >= this.rows().length + notes.length + BANNER_ROWS;
    const banner = drawBanner("GRIDPLAY", "seat0", isRoomy ? width : 0, this.app.glyphs);
    return notes.length > 0 ? [...banner, [], ...notes] : banner;
  }

  protected rows(): Row[] {
    const recent = recentEntries(this.app, this.#running, RECENT_GAMES);
    return spaced<Row>([...(recent.length > 0 ? [[heading("Continue"), ...recent]] : []), ...this.#groups]);
  }

  /** The ways into a game, and the rest. An entry's id is the word that is typed for it. */
  get #groups(): ListEntry[][] {
    const { app } = this;
    const { places, navigator } = app;
    const games = MENU_ENTRIES.map(({ word, label, remark, request, isPreset }) =>
      entry(word, label, remark, () =>
        isPreset
          ? app.waitFor(places.create(request), navigator.show)
          : this.#openForm(word, newGamePlan(places, request.game)),
      ),
    );
    const daily = (): void => navigator.show({ kind: "daily", day: today() });
    const join = (): void => this.#openForm("join", joinPlan(places, app.refresh));
    const host = (): void => this.#openForm("tournament", newTournamentPlan(places));
    const all = (): void => app.open(new AllGamesScreen(app, this.#running));
    return [
      [
        ...games,
        entry("dailypuzzles", "Daily puzzles", this.#puzzlesRemark, daily),
        entry("join", "Join", "play or watch, with a link that you were sent", join),
        entry("tournament", "Tournament", "host one, for 2 to 64 players", host),
      ],
      [
        entry("yourgames", "Your games", "continue, review or delete any of them", all),
        entry("progress", "Progress", "", () =>
          app.waitFor(loadProgress(places.home.host), (report) => showProgress(app, report)),
        ),
        entry("highscores", "High scores", "", () => showHighScores(app, places.home.host)),
        entry("help", "Help", "", () => chooseHelp(app)),
        entry("exit", "Exit", "", app.quit),
      ],
    ];
  }

  /** The entry whose name is being typed. */
  #meant(line: string): ListEntry | undefined {
    const typed = foldKeyword(line)
      .replaceAll(" ", "")
      .replace(/^q(u|ui|uit)?$/, "exit")
      .replace(/^stats.*/, "highscores");
    return this.#groups.flat().find(({ id }) => id.startsWith(typed));
  }

  /** Finds out how today's puzzles stand. The menu does without, if that fails. */
  async #loadPuzzles(): Promise<void> {
    const progress = await this.app.places.home.host.progress(today()).catch(() => undefined);
    if (progress !== undefined) this.#puzzlesRemark = summarisePuzzles(progress).toLowerCase();
    this.app.refresh();
  }

  #openForm(id: string, plan: FormPlan<Destination>): void {
    const { places, navigator } = this.app;
    const answers = { ...places.preferences.answersTo(id), ...plan.answers };
    const onDone: typeof plan.onDone = (to, given) => {
      places.preferences.keep(id, plan.fields(given), given);
      // On the way back, the game that was just begun is the first choice.
      this.chosenId = undefined;
      navigator.show(to);
    };
    this.app.open(new Form(this.app, { ...plan, answers, onDone }));
  }
}
