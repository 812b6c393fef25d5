import {
  describePuzzles,
  GAME_TITLES,
  type Line,
  type PuzzleEntry,
  span,
  spellDay,
  today,
  wrap,
} from "@gridplay/commands";
import { addDays, GAMES, type PlayerProgress, parseDay } from "@gridplay/core";
import { openDaily } from "../destinations.ts";
import { describeError, splitCommand } from "../messages.ts";
import type { App } from "../widgets/app.ts";
import type { Size } from "../widgets/box.ts";
import type { Footer } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { TypedLine } from "../widgets/line-editor.ts";
import { LIST_MARGINS, ListScreen, type Row } from "../widgets/list.ts";

const LABEL_WIDTH = 12;

/** The two puzzles of a day, and the way to other days. It stays on its day past midnight. */
export class DailyScreen extends ListScreen {
  #day: string;
  /** How the day's puzzles stand, or why that is not known; undefined while it is being found out. */
  #found: PlayerProgress | string | undefined;
  /** A game's name or a day can be typed, as after `daily`. */
  readonly #typed = new TypedLine((line) => void this.#obey(line));

  constructor(app: App, day: string) {
    super(app);
    this.#day = day;
    void this.#load();
  }

  override resume(): void {
    void this.#load();
  }

  override keys(): Footer {
    const enter = this.#entryOf(this.chosenId ?? GAMES[0])?.action.toLowerCase() ?? "play";
    return this.#typed.keys() ?? { upOrDown: "choose", enter, leftOrRight: "another day", escape: "menu" };
  }

  override handle(input: Input): void {
    if (this.#typed.handle(input)) return;
    const step = { left: -1, right: 1, pageup: -7, pagedown: 7 }[input.key];
    if (step === undefined) return void super.handle(input);
    const day = addDays(this.#day, step);
    if (day > today()) void this.#load(today());
    else if (parseDay(day).ok) void this.#load(day);
  }

  protected drawHeading({ width }: Size): Line[] {
    const found = this.#found;
    const remark = typeof found === "object" ? describePuzzles(found).remark : "";
    return [
      [span(`The puzzles of ${spellDay(this.#day)}`, "title")],
      ...wrap([typeof found === "string" ? span(found, "bad") : span(remark, "dim")], width - LIST_MARGINS),
    ];
  }

  protected rows(): Row[] {
    return GAMES.map((game) => {
      const status = this.#entryOf(game)?.status ?? "";
      const line = [span(GAME_TITLES[game].padEnd(LABEL_WIDTH), "title"), span(status, "dim")];
      return { id: game, line, open: () => this.#obey(game) };
    });
  }

  #entryOf(game: string): PuzzleEntry | undefined {
    const puzzles = typeof this.#found === "object" ? describePuzzles(this.#found).puzzles : [];
    return puzzles.find((puzzle) => puzzle.game === game);
  }

  #obey(line: string): unknown {
    if (splitCommand(line).word === "exit") return this.app.quit();
    return this.app.waitFor(openDaily(this.app.places, line.split(/\s+/), this.#day), (to) =>
      to.kind === "game" ? this.app.navigator.show(to) : this.#load(to.day),
    );
  }

  async #load(day = this.#day): Promise<void> {
    this.#day = day;
    const found = await this.app.places.home.host.progress(day).catch(describeError);
    if (day === this.#day) this.#found = found;
    this.app.refresh();
  }
}
