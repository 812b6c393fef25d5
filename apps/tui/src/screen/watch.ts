import { type Glossary, type LogLine, WatchSession } from "@gridplay/client";
import { describeWatched, span, wordsScoredBy } from "@gridplay/commands";
import type { Seat } from "@gridplay/core";
import type { ToWatch } from "../destinations.ts";
import { GAME_UIS, reviewsOf } from "../games.ts";
import { describeError } from "../messages.ts";
import type { App, Screen } from "../widgets/app.ts";
import { drawClock, type KeyHint } from "../widgets/footer.ts";
import { GameLayout } from "../widgets/game-layout.ts";
import type { Input } from "../widgets/input.ts";
import type { Panel, Size } from "../widgets/panel.ts";
import { tell } from "../widgets/popup.ts";
import type { Extras } from "../widgets/terminal.ts";
import { ReviewScreen } from "./review.ts";

const REVIEW_KEYS = ["f4", "f3"] as const;

/** A game as a spectator sees it: live, and at its end in full, with its review. */
export class WatchScreen implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #session: WatchSession;
  readonly #glossary: Glossary;
  readonly #layout: GameLayout;

  constructor(app: App, { spectator, code, opening }: ToWatch, glossary: Glossary) {
    this.#app = app;
    this.#session = new WatchSession(spectator, code, opening);
    this.#glossary = glossary;
    this.#layout = new GameLayout(app.body);
    this.panel = this.#layout.panel;
    this.#tell(this.#session.log);
    this.#session.subscribe({
      onChange: () => app.refresh(),
      onLines: (lines) => this.#tell(lines),
      onLost: (error) => {
        app.close(this);
        tell(app, "The game cannot be watched", describeError(error));
      },
    });
  }

  dispose(): void {
    this.#session.close();
  }

  timeLeft(): number | null {
    return this.#session.timeLeft();
  }

  update(size: Size): Extras | undefined {
    const { view, trouble } = this.#session;
    const { title, status } = describeWatched(view);
    const news = trouble ? span("No connection. Trying again.", "notice") : span(status, "title");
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

  /** The last of them has the key that a player's own review has. */
  #reviews(): (ReturnType<typeof reviewsOf>[number] & { key: KeyHint[0] })[] {
    return reviewsOf(this.#session.view).map((review, index, all) => ({
      ...review,
      key: REVIEW_KEYS[all.length - 1 - index] ?? "f4",
    }));
  }

  #review(seat: Seat): void {
    const { spectator, code } = this.#session;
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
  }
}
