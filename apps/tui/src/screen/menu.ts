import { type Line, shorten, span, wrap } from "@gridplay/commands";
import { foldCase, PRACTICE, quote } from "@gridplay/core";
import type { Lobby, Sitting } from "../lobby.ts";
import { drawBanner, type KeyHint } from "./chrome.ts";
import { Form, type FormPlan } from "./form.ts";
import { enterGame } from "./game/enter.ts";
import { GameScene } from "./game/scene.ts";
import type { Input } from "./input.ts";
import { LineEditor } from "./line-editor.ts";
import { type Entry, isEntry, List, type Row } from "./list.ts";
import { battleshipForm, joinForm, myScrabbleForm, type SceneMaker } from "./new-game.ts";
import { chooseHelp, showHighScores } from "./pages.ts";
import { tell } from "./popup.ts";
import { Shelf } from "./shelf.ts";
import type { Scene, Stage } from "./stage.ts";
import type { Frame, Size } from "./terminal.ts";

const RECENT_GAMES = 3;
const LABEL_WIDTH = 14;
const LONGEST_TYPED = 30;
const BANNER_ROWS = 7;

function heading(text: string): Line {
  return [span(`  ${text}`, "seat0")];
}

/** Every game, running and finished. */
class AllGames implements Scene {
  readonly #stage: Stage;
  readonly #running: Shelf;
  readonly #finished: Shelf;
  readonly #list = new List();

  constructor(stage: Stage, lobby: Lobby, running: Shelf) {
    this.#stage = stage;
    this.#running = running;
    this.#finished = new Shelf(stage, lobby, true);
    this.resume();
  }

  resume(): void {
    for (const shelf of [this.#running, this.#finished]) void shelf.load();
  }

  draw(size: Size): Frame {
    const section = (title: string, entries: Entry[]): Row[] => [
      heading(title),
      ...(entries.length > 0 ? entries : [[span("  none", "dim")]]),
    ];
    this.#list.rows = [
      ...section("In play", this.#running.entries()),
      [],
      ...section("Finished", this.#finished.entries()),
    ];
    return this.#list.draw([[span("Your games", "title")], []], size);
  }

  keys(): KeyHint[] {
    return [...this.#list.keys(), ["Esc", "back"]];
  }

  handle(input: Input): void {
    if (input.key === "escape") this.#stage.close(this);
    else this.#list.handle(input);
  }
}

/** The first screen: the latest games to continue, and the way to everything else. */
export class Menu implements Scene {
  readonly #stage: Stage;
  readonly #lobby: Lobby;
  readonly #shelf: Shelf;
  readonly #typed = new LineEditor();
  readonly #list = new List();

  constructor(stage: Stage, lobby: Lobby) {
    this.#stage = stage;
    this.#lobby = lobby;
    this.#shelf = new Shelf(stage, lobby, false);
  }

  load(): Promise<void> {
    return this.#shelf.load();
  }

  resume(): void {
    void this.load();
  }

  draw(size: Size): Frame {
    const { notices, unsaved } = this.#lobby;
    const recent = this.#shelf.entries(RECENT_GAMES);
    const rows = [...(recent.length > 0 ? [heading("Continue"), ...recent, []] : []), ...this.#choices()];
    const warnings = [...notices, ...(unsaved ? [unsaved] : [])].map((text): Line => [span(text, "notice")]);
    const notes = [...warnings, ...this.#shelf.troubles()].flatMap((line) => wrap(line, size.width - 4));
    const isRoomy = size.height >= rows.length + notes.length + BANNER_ROWS;
    const banner = drawBanner("GRIDPLAY", "seat0", isRoomy ? size.width : 0, this.#stage.glyphs);
    this.#list.rows = rows;
    return this.#list.draw([...banner, [], ...notes, ...(notes.length > 0 ? [[]] : [])], size);
  }

  keys(): KeyHint[] {
    if (this.#typed.text !== "")
      return [
        [`> ${shorten(this.#typed.text, LONGEST_TYPED)}`, ""],
        ["Enter", "go"],
        ["Esc", "clear"],
      ];
    return [...this.#list.keys(), ["F1", "help"], ["Ctrl-C", "leave"]];
  }

  handle(input: Input): void {
    const { key } = input;
    if (key === "f1") chooseHelp(this.#stage);
    else if (key === "ctrl+d") this.#stage.quit();
    else if (key === "text" || (this.#typed.text !== "" && (key === "space" || key === "backspace"))) {
      this.#typed.handle(input);
      this.#list.choose(this.#meant()?.id);
    } else if (key === "enter" && this.#typed.text !== "") this.#obey();
    else {
      if (key !== "hover") this.#typed.text = "";
      this.#list.handle(input);
    }
  }

  /** The choice whose name is being typed. */
  #meant(): Entry | undefined {
    const typed = foldCase(this.#typed.text)
      .replaceAll(" ", "")
      .replace(/^q(u|ui|uit)?$/, "exit")
      .replace(/^stats.*/, "highscores");
    return this.#choices()
      .filter(isEntry)
      .find(({ id }) => foldCase(id).replaceAll(" ", "").startsWith(typed));
  }

  /** A typed name opens its choice, and `init` starts a battle here too. */
  #obey(): void {
    const [line, meant] = [this.#typed.text, this.#meant()];
    this.#typed.text = "";
    if (meant !== undefined) meant.open();
    else if (/^init\b/i.test(line))
      void enterGame(this.#stage, () => this.#lobby.create({ game: "battleship" }), line);
    else
      tell(
        this.#stage,
        "The menu",
        `${quote(line)} is not on the menu. Commands are typed in a game: choose one first.`,
      );
  }

  #choices(): Row[] {
    const [stage, lobby] = [this.#stage, this.#lobby];
    const entry = (label: string, remark: string, open: () => unknown): Entry => ({
      id: label,
      line: [span(label.padEnd(LABEL_WIDTH), "title"), span(remark, "dim")],
      open,
    });
    const sceneOf = (sitting: Sitting): Scene => {
      // On the way back, the game that was just begun is the first choice.
      this.#list.choose(undefined);
      return new GameScene(stage, sitting);
    };
    const form = (plan: (lobby: Lobby, sceneOf: SceneMaker) => FormPlan) => () =>
      stage.open(new Form(stage, plan(lobby, sceneOf)));
    return [
      entry("Battleship", "sink the enemy's fleet before it sinks yours", form(battleshipForm)),
      entry("Practice", "one map, with the ships in view", () =>
        enterGame(stage, () => lobby.create({ game: "battleship", ...PRACTICE })),
      ),
      entry("MyScrabble", "start words with one letter, in any direction", form(myScrabbleForm)),
      entry("Join", "a friend's game, with their link", form(joinForm)),
      [],
      entry("Your games", "continue, review or delete any of them", () =>
        stage.open(new AllGames(stage, lobby, this.#shelf)),
      ),
      entry("High scores", "", () => showHighScores(stage, lobby.home.host, "time")),
      entry("Help", "", () => chooseHelp(stage)),
      entry("Exit", "", stage.quit),
    ];
  }
}
