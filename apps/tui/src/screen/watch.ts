import { Glossary, type LogLine, WatchSession } from "@gridplay/client";
import { describeWatched, describeWordList, span, wordsScoredBy } from "@gridplay/commands";
import type { Seat } from "@gridplay/core";
import type { Host } from "@gridplay/protocol";
import { openWatch, type ToWatch } from "../destinations.ts";
import { GAME_UIS, reviewsOf } from "../games.ts";
import { describeError } from "../messages.ts";
import { type App, Screen } from "../widgets/app.ts";
import { drawClock, type Footer } from "../widgets/footer.ts";
import { GameLayout } from "../widgets/game-layout.ts";
import type { Input } from "../widgets/input.ts";
import type { Size } from "../widgets/panel.ts";
import { closeWithError } from "../widgets/popup.ts";
import type { Extras } from "../widgets/terminal.ts";
import { ReviewScreen } from "./review.ts";

/** A game as a spectator sees it: live, and at its end in full, with its review. */
export class WatchScreen extends Screen {
  readonly #session: WatchSession;
  readonly #host: Host;
  readonly #glossary: Glossary;
  readonly #layout = new GameLayout(this.panel);

  constructor(app: App, { spectator, host, code, opening }: ToWatch) {
    super(app);
    this.#session = this.draws(new WatchSession(spectator, code, opening));
    this.#host = host;
    this.#glossary = new Glossary(
      { host, view: opening.view, whileOpen: this.#session.whileOpen },
      app.refresh,
    );
    const wordList = describeWordList(opening.view);
    this.#tell(this.#session.log);
    if (wordList !== undefined) this.#layout.log.add(wordList, "notice");
    this.#session.subscribe({
      onLines: (lines, isRenamed) => {
        if (isRenamed) this.#layout.log.clear();
        this.#tell(isRenamed ? this.#session.log : lines);
      },
      onLost: (error) => closeWithError(this, "The game cannot be watched", error),
    });
  }

  override timeLeft(): number | null {
    return this.#session.timeLeft();
  }

  update(size: Size): Extras | undefined {
    const { view, trouble } = this.#session;
    const { title, status } = describeWatched(view);
    const news = trouble ? span("No connection. Trying again.", "notice") : span(status, "title");
    const captions = { title, status: [...drawClock(this.timeLeft()), news] };
    if (!this.#layout.update(GAME_UIS[view.game].watchedPictures(view, this.app.glyphs), captions, size))
      return undefined;
    const remark =
      view.phase === "ended"
        ? "The game is over, so everything is shown."
        : "You are watching, and see what both players know.";
    this.#layout.commandBox.show([[span(remark, "dim")]]);
    return {};
  }

  keys(): Footer {
    const { f3, f4 } = this.#reviews();
    return {
      enter: this.#session.rematch && "watch the rematch",
      f3: f3?.label,
      f4: f4?.label,
      escape: "back",
    };
  }

  handle(input: Input): void {
    const { key, text, isRepeat } = input;
    const review = isRepeat ? undefined : this.#reviews()[key];
    if ((key === "escape" && !isRepeat) || text === "q") this.close();
    else if (key === "ctrl+d") this.app.quit();
    else if (key === "enter") this.#watchRematch();
    else if (review !== undefined) this.#review(review.seat);
    else this.#layout.log.handle(input);
  }

  /** By key. The last of them has the key that a player's own review has. */
  #reviews(): Record<string, { seat: Seat; label: string } | undefined> {
    const reviews = reviewsOf(this.#session.view);
    return { f3: reviews.at(-2), f4: reviews.at(-1) };
  }

  #watchRematch(): void {
    const [app, { spectator, rematch }] = [this.app, this.#session];
    if (rematch === undefined) return;
    const show = (to: ToWatch): void => app.replace(this, new WatchScreen(app, to));
    void app.waitFor(openWatch(spectator, this.#host, rematch), show, (error) =>
      this.#layout.log.add(describeError(error), "bad"),
    );
  }

  #review(seat: Seat): void {
    const { spectator, code } = this.#session;
    this.app.open(
      new ReviewScreen(this.app, (onProgress) => spectator.review(code, seat, onProgress), this.#host),
    );
  }

  #tell(lines: readonly LogLine[]): void {
    const { log } = this.#layout;
    log.beginNews();
    for (const { text, event } of lines) {
      log.add(text, event.type === "ended" ? "title" : undefined);
      void log.explain(wordsScoredBy(event), this.#glossary).then(this.app.refresh);
    }
  }
}
