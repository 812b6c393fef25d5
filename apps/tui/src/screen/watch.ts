import { Glossary, type LogLine, WatchSession } from "@gridplay/client";
import { describeWatched, describeWordList, span, wordsScoredBy } from "@gridplay/commands";
import type { Seat } from "@gridplay/core";
import { openWatch, reviewAsSpectator, type ToWatch } from "../destinations.ts";
import { GAME_UIS, reviewsOf } from "../games.ts";
import { type App, Screen } from "../widgets/app.ts";
import type { Box, Size } from "../widgets/box.ts";
import { drawClock, type Footer } from "../widgets/footer.ts";
import { layOutGame } from "../widgets/game-layout.ts";
import type { Input } from "../widgets/input.ts";
import { Log } from "../widgets/log.ts";
import { closeWithError } from "../widgets/popup.ts";

const WATCHING = "You are watching, and see what both players know.";
const OVER = "The game is over, so everything is shown.";

/** A game as a spectator sees it: live, and at its end in full, with its review. */
export class WatchScreen extends Screen {
  readonly #to: ToWatch;
  readonly #session: WatchSession;
  readonly #log = new Log(this.app.glyphs);

  constructor(app: App, to: ToWatch) {
    super(app);
    const session = this.draws(new WatchSession(to.spectator, to.code, to.opening));
    const glossary = new Glossary(
      { host: to.host, view: session.view, whileOpen: session.whileOpen },
      app.refresh,
    );
    const tell = (lines: readonly LogLine[]): void => {
      this.#log.beginNews();
      for (const { text, event } of lines) {
        this.#log.add(text, event.type === "ended" ? "title" : undefined);
        void this.#log.explain(wordsScoredBy(event), glossary).then(app.refresh);
      }
    };
    this.#to = to;
    this.#session = session;
    tell(session.log);
    this.#log.add(describeWordList(session.view), "notice");
    session.subscribe({
      onLines: (lines, isRenamed) => {
        if (isRenamed) this.#log.clear();
        tell(isRenamed ? session.log : lines);
      },
      onLost: (error) => closeWithError(this, "The game cannot be watched", error),
    });
  }

  override timeLeft(): number | null {
    return this.#session.timeLeft();
  }

  draw(size: Size): Box | undefined {
    const [{ view, trouble }, { glyphs }] = [this.#session, this.app];
    const watched = describeWatched(view);
    const news = trouble ? span("No connection. Trying again.", "notice") : span(watched.status, "title");
    const status = [...drawClock(this.timeLeft()), news];
    const drawLastLine = (): Box => ({ lines: [[span(view.phase === "ended" ? OVER : WATCHING, "dim")]] });
    const around = { glyphs, log: this.#log, title: watched.title, status, drawLastLine };
    return layOutGame(GAME_UIS[view.game].watchedPictures(view, glyphs), around, size);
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
    const [{ key, text }, { app }, { rematch }] = [input, this, this.#session];
    const review = this.#reviews()[key];
    if (key === "escape" || text === "q") this.close();
    else if (key === "ctrl+d") app.quit();
    else if (review) app.navigator.show(reviewAsSpectator(this.#to, review.seat));
    else if (key === "enter" && rematch)
      void app.waitFor(openWatch(this.#to, rematch), (to) => {
        this.close();
        app.navigator.show(to);
      });
    else this.#log.handle(input);
  }

  /** By key. The last of them has the key that a player's own review has. */
  #reviews(): Record<string, { seat: Seat; label: string } | undefined> {
    const reviews = reviewsOf(this.#session.view);
    return { f3: reviews.at(-2), f4: reviews.at(-1) };
  }
}
