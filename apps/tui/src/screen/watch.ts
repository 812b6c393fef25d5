import { Glossary, type LogLine, WatchSession } from "@gridplay/client";
import { describeWatched, describeWordList, span, wordsScoredBy } from "@gridplay/commands";
import { openWatch, reviewAsSpectator, type ToWatch } from "../destinations.ts";
import { GAME_UIS, reviewsOf } from "../games.ts";
import type { App, Screen } from "../widgets/app.ts";
import type { Box } from "../widgets/box.ts";
import { drawClock } from "../widgets/footer.ts";
import { layOutGame } from "../widgets/game-layout.ts";
import { Log } from "../widgets/log.ts";
import { closeWithError } from "../widgets/popup.ts";

const WATCHING = "You are watching, and see what both players know.";
const OVER = "The game is over, so everything is shown.";

/** A game as a spectator sees it: live, and at its end in full, with its review. */
export function watchScreen(app: App, to: ToWatch): Screen {
  const { glyphs, navigator } = app;
  const session = new WatchSession(to.spectator, to.code, to.opening);
  const glossary = new Glossary(
    { host: to.host, view: session.view, whileOpen: session.whileOpen },
    app.refresh,
  );
  const log = new Log(glyphs);

  function tell(lines: readonly LogLine[]): void {
    log.beginNews();
    for (const { text, event } of lines) {
      log.add(text, event.type === "ended" ? "title" : undefined);
      void log.explain(wordsScoredBy(event), glossary).then(app.refresh);
    }
  }

  const screen: Screen = {
    session,
    timeLeft: () => session.timeLeft(),

    draw(size) {
      const { view, trouble } = session;
      const { title, status } = describeWatched(view);
      const news = trouble ? span("No connection. Trying again.", "notice") : span(status, "title");
      const drawLastLine = (): Box => ({ lines: [[span(view.phase === "ended" ? OVER : WATCHING, "dim")]] });
      const around = { glyphs, log, title, status: [...drawClock(session.timeLeft()), news], drawLastLine };
      return layOutGame(GAME_UIS[view.game].watchedPictures(view, glyphs), around, size);
    },

    keys() {
      // The last review has the key that a player's own has.
      const [f4, f3] = reviewsOf(session.view)
        .map(({ label }) => label)
        .reverse();
      return { enter: session.rematch && "watch the rematch", f3, f4, escape: "back" };
    },

    handle(input) {
      const { key, text } = input;
      const review = reviewsOf(session.view).reverse()[["f4", "f3"].indexOf(key)];
      if (key === "escape" || text === "q") app.close();
      else if (key === "ctrl+d") app.quit();
      else if (review) navigator.show(reviewAsSpectator(to, review.seat));
      else if (key === "enter" && session.rematch)
        void app.waitFor(openWatch(to, session.rematch), (rematch) => {
          app.close(screen);
          navigator.show(rematch);
        });
      else log.handle(input);
    },
  };
  tell(session.log);
  log.add(describeWordList(session.view), "notice");
  session.subscribe({
    onLines(lines, isRenamed) {
      if (isRenamed) log.clear();
      tell(isRenamed ? session.log : lines);
    },
    onLost: (error) => closeWithError(app, screen, "The game cannot be watched", error),
  });
  return screen;
}
