import { type Line, loadProgress, span, today, wrap } from "@gridplay/commands";
import { foldKeyword, layoutAdvice, quote } from "@gridplay/core";
import { loadPuzzles, openDaily } from "../daily.ts";
import { gameStartedBy, MENU_ENTRIES } from "../games.ts";
import type { Lobby } from "../lobby.ts";
import { describeError, splitCommand } from "../messages.ts";
import { type Destination, linkIn, openLink } from "../opening.ts";
import type { App, Screen } from "../widgets/app.ts";
import { drawBanner } from "../widgets/banner.ts";
import type { FooterEntry } from "../widgets/footer.ts";
import { type Answers, Form, type FormPlan } from "../widgets/form.ts";
import type { Input } from "../widgets/input.ts";
import { heading, List, type ListEntry, type Row } from "../widgets/list.ts";
import type { Panel, Size } from "../widgets/panel.ts";
import { confirmPaste } from "../widgets/paste.ts";
import { tell } from "../widgets/popup.ts";
import type { Extras } from "../widgets/terminal.ts";
import { TypedLine } from "../widgets/typed-line.ts";
import { AllGames } from "./all-games.ts";
import { BookmarkList } from "./bookmarks.ts";
import { goTo, loadScreen } from "./destination.ts";
import { openGame } from "./game/open.ts";
import { GameList } from "./game-list.ts";
import { joinPlan, newGamePlan } from "./new-game.ts";
import { chooseHelp, showHighScores, showProgress } from "./reference.ts";

const RECENT_GAMES = 3;
const LABEL_WIDTH = 15;
const BANNER_ROWS = 6;

function entry(id: string, label: string, remark: string, open: () => unknown): ListEntry {
  return { id, line: [span(label.padEnd(LABEL_WIDTH), "title"), span(remark, "dim")], open };
}

/** The first screen: the latest games to continue, and the way to everything else. */
export class Menu implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #lobby: Lobby;
  readonly #games: GameList;
  readonly #tournaments: BookmarkList;
  readonly #typed = new TypedLine((line) => this.#obey(line));
  readonly #list: List;
  /** What each form was last sent with, for it to start from. */
  readonly #answers = new Map<string, Answers>();
  #puzzlesRemark = "";

  constructor(app: App, lobby: Lobby) {
    this.#app = app;
    this.#lobby = lobby;
    this.#games = new GameList(app, lobby, false);
    this.#tournaments = new BookmarkList(app, lobby);
    this.#list = new List(app.body, () => this.#rows());
    this.panel = this.#list.panel;
  }

  load(): Promise<void> {
    this.#tournaments.load();
    return this.#games.load();
  }

  /** Finds out how today's puzzles stand. The menu does without, if that fails. */
  async loadPuzzles(): Promise<void> {
    const found = await loadPuzzles(this.#lobby.home.host, today()).catch(() => undefined);
    if (found !== undefined) this.#puzzlesRemark = found.summary.toLowerCase();
    this.#app.refresh();
  }

  /** Opens the entry that has this word. */
  choose(word: string): void {
    this.#list.choose(word);
    this.#meant(word)?.open();
  }

  resume(): void {
    void this.load();
    void this.loadPuzzles();
  }

  dispose(): void {
    this.#games.close();
  }

  update(size: Size): Extras {
    const warnings = [...this.#lobby.notices, ...this.#games.troubles()];
    const notes = warnings.flatMap((text): Line[] => wrap([span(text, "notice")], size.width - 4));
    const isRoomy = size.height >= this.#rows().length + notes.length + BANNER_ROWS;
    const banner = drawBanner("GRIDPLAY", "seat0", isRoomy ? size.width : 0, this.#app.glyphs);
    this.#list.update([...banner, [], ...notes, ...(notes.length > 0 ? [[]] : [])], size);
    return {};
  }

  keys(): FooterEntry[] {
    return this.#typed.keys() ?? [...this.#list.keys(), ["f1", "help"], ["ctrl+c", "leave"]];
  }

  handle(input: Input): void {
    const { key } = input;
    if (key === "f1") chooseHelp(this.#app);
    else if (key === "paste") confirmPaste(this.#app, input.text ?? "");
    else if (key === "ctrl+d") this.#app.quit();
    else if (!this.#typed.handle(input)) this.#list.handle(input);
    else if (this.#typed.text !== "") this.#list.choose(this.#meant(this.#typed.text)?.id);
  }

  /** The ways into a game, and the rest. An entry's id is the word that is typed for it. */
  get #groups(): ListEntry[][] {
    const [app, lobby] = [this.#app, this.#lobby];
    const games = MENU_ENTRIES.map(({ word, label, remark, request, isPreset }) =>
      entry(word, label, remark, () =>
        isPreset
          ? openGame(app, () => lobby.create(request))
          : this.#openForm(word, newGamePlan(lobby, request.game)),
      ),
    );
    const refuse = (error: unknown): void => tell(app, "That cannot be opened", describeError(error));
    const join = (): void =>
      this.#openForm(
        "join",
        joinPlan(lobby, () => app.refresh()),
      );
    const host = (): unknown =>
      app.waitFor(
        () => import("./tournament/new-tournament.ts"),
        ({ newTournamentPlan }) => this.#openForm("tournament", newTournamentPlan(lobby)),
        refuse,
      );
    const progress = (): unknown =>
      app.waitFor(
        () => loadProgress(lobby.home.host),
        (report) => showProgress(app, report),
        refuse,
      );
    return [
      [
        ...games,
        entry("dailypuzzles", "Daily puzzles", this.#puzzlesRemark, () =>
          goTo(app, lobby, () => openDaily(lobby, [])),
        ),
        entry("join", "Join", "play or watch, with a link that you were sent", join),
        entry("tournament", "Tournament", "host one, for 2 to 64 players", host),
      ],
      [
        entry("yourgames", "Your games", "continue, review or delete any of them", () =>
          app.open(new AllGames(app, lobby, this.#games, this.#tournaments)),
        ),
        entry("progress", "Progress", "", progress),
        entry("highscores", "High scores", "", () => showHighScores(app, lobby.home.host, "time")),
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
    const [meant, game] = [this.#meant(line), gameStartedBy(line)];
    const { word, argument } = splitCommand(line);
    const linked = linkIn(line);
    if (meant !== undefined) meant.open();
    else if (linked !== undefined)
      void goTo(this.#app, this.#lobby, () => openLink(this.#lobby, linked.link, linked));
    else if (word === "daily")
      void goTo(this.#app, this.#lobby, () => openDaily(this.#lobby, argument.split(/\s+/)));
    else if (game !== undefined) void openGame(this.#app, () => this.#lobby.create({ game }), line);
    else
      tell(
        this.#app,
        "The menu",
        `${quote(line)} is not on the menu.${layoutAdvice(line)} Commands are typed in a game: choose one first.`,
      );
  }

  #rows(): Row[] {
    const tournaments = this.#tournaments.entries(({ isOver }) => !isOver).slice(0, 1);
    const recent = [...tournaments, ...this.#games.entries(RECENT_GAMES - tournaments.length)];
    const groups = [...(recent.length > 0 ? [[heading("Continue"), ...recent]] : []), ...this.#groups];
    return groups.flatMap((group): Row[] => [[], ...group]).slice(1);
  }

  #openForm(id: string, plan: FormPlan<Destination>): void {
    const answers = { ...plan.answers, ...this.#answers.get(id) };
    const submit = async (given: Answers): Promise<() => Screen> =>
      loadScreen(this.#app, this.#lobby, await plan.submit(given));
    const form: Screen = new Form(this.#app, { ...plan, answers, submit }, (newScreen, given) => {
      const kept = plan.fields(given).filter((field) => field.kept && field.key in given);
      this.#answers.set(id, Object.fromEntries(kept.map(({ key }) => [key, given[key] ?? ""])));
      // On the way back, the game that was just begun is the first choice.
      this.#list.choose(undefined);
      this.#app.replace(form, newScreen());
    });
    this.#app.open(form);
  }
}
