import {
  describePuzzles,
  GAME_TITLES,
  type Line,
  type PuzzlesToday,
  shorten,
  span,
  spellDay,
  today,
  wrap,
} from "@gridplay/commands";
import { addDays, GAMES, parseDay } from "@gridplay/core";
import { openDaily } from "../destinations.ts";
import { describeError, splitCommand } from "../messages.ts";
import type { Places } from "../places.ts";
import type { App, Screen } from "../widgets/app.ts";
import type { FooterEntry } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { TypedLine } from "../widgets/line-editor.ts";
import { List, type Row } from "../widgets/list.ts";
import type { Panel, Size } from "../widgets/panel.ts";
import { tell } from "../widgets/popup.ts";
import type { Extras } from "../widgets/terminal.ts";
import { GameScreen } from "./game/screen.ts";

const LABEL_WIDTH = 12;
/** What a list's mark, margin and scroll bar take. */
const MARGINS = 5;
const FOR_FUN = "An earlier day is played for fun, and does not count for your streak.";

/** The two puzzles of a day, and the way to earlier days. */
export class DailyScreen implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #places: Places;
  readonly #list: List;
  #day: string;
  /** How the day's puzzles stand, or why that is not known; undefined while it is being found out. */
  #found: PuzzlesToday | string | undefined;
  #width = 0;
  /** A game's name or a day can be typed, as after `daily`. */
  readonly #typed = new TypedLine((line) => void this.#obey(line));

  constructor(app: App, places: Places, day: string) {
    this.#app = app;
    this.#places = places;
    this.#day = day;
    this.#list = new List(app.body, () => this.#rows());
    this.panel = this.#list.panel;
  }

  start(): void {
    void this.#load();
  }

  resume(): void {
    void this.#load();
  }

  update(size: Size): Extras {
    const found = this.#found;
    const remark = this.#day === today() ? (typeof found === "object" ? found.streak : "") : FOR_FUN;
    const heading: Line[] = [
      [span(`The puzzles of ${spellDay(this.#day)}`, "title")],
      ...wrap([typeof found === "string" ? span(found, "bad") : span(remark, "dim")], size.width - MARGINS),
      [],
    ];
    this.#width = size.width;
    this.#list.update(heading, size);
    return {};
  }

  keys(): FooterEntry[] {
    return (
      this.#typed.keys() ?? [
        ["upOrDown", "choose"],
        ["enter", "play"],
        ["leftOrRight", "another day"],
        ["escape", "menu"],
      ]
    );
  }

  handle(input: Input): void {
    if (this.#typed.handle(input)) return;
    const step = { left: -1, right: 1, pageup: -7, pagedown: 7 }[input.key];
    if (input.key === "escape" && !input.isRepeat) this.#app.close(this);
    else if (step === undefined) this.#list.handle(input);
    else {
      const day = addDays(this.#day, step);
      if (day > today()) this.#day = today();
      else if (parseDay(day).ok) this.#day = day;
      void this.#load();
    }
  }

  #obey(line: string): unknown {
    if (splitCommand(line).word === "exit") return this.#app.quit();
    return this.#app.waitFor(
      openDaily(this.#places, line.split(/\s+/), this.#day),
      (to) => {
        if (to.kind === "game") return this.#app.open(new GameScreen(this.#app, to));
        this.#day = to.day;
        void this.#load();
      },
      (error) => tell(this.#app, "The puzzles", describeError(error)),
    );
  }

  async #load(): Promise<void> {
    const day = this.#day;
    const found = await this.#places.home.host.progress(day).then(describePuzzles).catch(describeError);
    if (day === this.#day) this.#found = found;
    this.#app.refresh();
  }

  #rows(): Row[] {
    const puzzles = typeof this.#found === "object" ? this.#found.puzzles : [];
    return GAMES.map((game) => {
      const status = puzzles.find((puzzle) => puzzle.game === game)?.status ?? "";
      return {
        id: game,
        line: [
          span(GAME_TITLES[game].padEnd(LABEL_WIDTH), "title"),
          span(shorten(status, this.#width - LABEL_WIDTH - MARGINS), "dim"),
        ],
        open: () => void this.#obey(game),
      };
    });
  }
}
