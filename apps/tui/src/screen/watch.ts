import { type Glossary, type LogLine, WatchSession } from "@gridplay/client";
import { describeWatched, span, wordsScoredBy } from "@gridplay/commands";
import type { Seat, SpectatorView } from "@gridplay/core";
import { GAME_UIS } from "../games.ts";
import { describeError } from "../messages.ts";
import { type OpenWatch, reviewsOf } from "../watching.ts";
import type { App, Screen } from "../widgets/app.ts";
import { drawClock } from "../widgets/clock.ts";
import type { KeyHint } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import type { Panel, Size } from "../widgets/panel.ts";
import { tell } from "../widgets/popup.ts";
import type { Extras } from "../widgets/terminal.ts";
import { GameLayout } from "./game/layout.ts";
import { ReviewScreen } from "./review.ts";

const REVIEW_KEYS = ["f4", "f3"] as const;

/** A game as a spectator sees it: live, and at its end in full, with its review. */
export class WatchScreen implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #watch: OpenWatch;
  readonly #glossary: Glossary;
  readonly #layout: GameLayout;
  #session: WatchSession | undefined;
  #isOpen = true;

  constructor(app: App, watch: OpenWatch, glossary: Glossary) {
    this.#app = app;
    this.#watch = watch;
    this.#glossary = glossary;
    this.#layout = new GameLayout(app.body);
    this.panel = this.#layout.panel;
  }

  start(): void {
    WatchSession.open(this.#watch.spectator, this.#watch.code).then(
      (session) => {
        if (!this.#isOpen) return session.close();
        this.#session = session;
        session.subscribe((lines) => (session.lost ? this.#lose(session.lost) : this.#tell(lines)));
        this.#tell(session.log);
      },
      (error: unknown) => this.#isOpen && this.#lose(error),
    );
  }

  dispose(): void {
    this.#isOpen = false;
    this.#session?.close();
  }

  timeLeft(): number | null {
    return this.#session?.timeLeft() ?? null;
  }

  update(size: Size): Extras | undefined {
    const view = this.#view;
    const { title, status } = describeWatched(view);
    const news = this.#session?.trouble
      ? span("No connection. Trying again.", "notice")
      : span(status, "title");
    const captions = { title, status: [...drawClock(this.timeLeft()), news] };
    if (!this.#layout.update(GAME_UIS[view.game].watchedPictures(view, this.#app.glyphs), captions, size))
      return undefined;
    const remark =
      view.phase === "ended"
        ? "The game is over, so everything is shown."
        : "You are watching, and see what both players know.";
    this.#layout.commandBox.show([[span(remark, "dim")]]);
    return {};
  }

  keys(): KeyHint[] {
    const reviews = this.#reviews().map(({ key, label }): KeyHint => [key, label]);
    return [...reviews, ["escape", "back"]];
  }

  handle(input: Input): void {
    const { key, text, isRepeat } = input;
    const review = isRepeat ? undefined : this.#reviews().find((each) => each.key === key);
    if ((key === "escape" && !isRepeat) || text === "q") this.#app.close(this);
    else if (key === "ctrl+d") this.#app.quit();
    else if (review !== undefined) this.#review(review.seat);
    else this.#layout.log.handle(input);
  }

  get #view(): SpectatorView {
    return this.#session?.view ?? this.#watch.view;
  }

  /** The last of them has the key that a player's own review has. */
  #reviews(): (ReturnType<typeof reviewsOf>[number] & { key: KeyHint[0] })[] {
    return reviewsOf(this.#view).map((review, index, all) => ({
      ...review,
      key: REVIEW_KEYS[all.length - 1 - index] ?? "f4",
    }));
  }

  #review(seat: Seat): void {
    const { spectator, code } = this.#watch;
    this.#app.open(
      new ReviewScreen(this.#app, (onProgress) => spectator.review(code, seat, onProgress), this.#glossary),
    );
  }

  #tell(lines: readonly LogLine[]): void {
    const { log } = this.#layout;
    for (const { text, event } of lines) {
      log.add(text, event.type === "ended" ? "title" : undefined);
      void log.explain(wordsScoredBy(event), this.#glossary).then(() => this.#app.refresh());
    }
    this.#app.refresh();
  }

  #lose(error: unknown): void {
    this.#app.close(this);
    tell(this.#app, "The game cannot be watched", describeError(error));
  }
}
