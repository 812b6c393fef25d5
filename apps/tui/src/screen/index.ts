import type { Target } from "@gridplay/client";
import { retry } from "@gridplay/protocol";
import type { Console } from "../console.ts";
import { type Destination, type Opening, openTarget } from "../destinations.ts";
import { describeError } from "../messages.ts";
import type { Places } from "../places.ts";
import { App, type Navigator, type Screen } from "../widgets/app.ts";
import { tell } from "../widgets/popup.ts";
import { dailyScreen } from "./daily.ts";
import { GameScreen } from "./game/screen.ts";
import { menuScreen } from "./menu.ts";
import { reviewScreen } from "./review.ts";
import { tournamentScreen } from "./tournament.ts";
import { watchScreen } from "./watch.ts";

/** Milliseconds between two of the opponent's shots. */
const PACE = 650;

/** A game's log begins with the `notices`. */
function screenOf(app: App, to: Destination, notices?: readonly string[]): Screen {
  switch (to.kind) {
    case "game":
      return new GameScreen(app, to, notices);
    case "daily":
      return dailyScreen(app, to.day);
    case "watch":
      return watchScreen(app, to);
    case "review":
      return reviewScreen(app, to);
    case "tournament":
      return tournamentScreen(app, to);
  }
}

async function begin(app: App, opening: Opening): Promise<void> {
  if (opening.kind === "review") return app.open(screenOf(app, opening));
  const menu = menuScreen(app);
  if (opening.kind === "menu") await menu.reload?.();
  app.open(menu);
  if (opening.kind !== "menu") app.open(screenOf(app, opening, app.places.notices));
  else if (opening.entry) menu.run?.(opening.entry);
}

/**
 * Shows a game or a tournament in place of whatever is open, since a game that lay below would open its pop-ups over it.
 * A tournament's running game has the standings below it.
 */
async function switchTo(app: App, target: Target): Promise<void> {
  const find = (id: string | undefined) => app.screens.find((screen) => id && screen.subject?.() === id);
  const load = (wanted: Target) => retry(() => openTarget(app.places, wanted), { signal: app.whileOpen });
  const shown = find(target.id);
  if (shown) return app.uncover(shown);
  const to = await load(target);
  const code = to.kind === "game" ? to.game.view.tournament?.code : undefined;
  const standings = code && !find(code) && (await load({ ...target, kind: "tournament", id: code }));
  const base = find(code) ?? app.screens[0];
  if (base) app.uncover(base);
  for (const each of [standings, to]) if (each) app.navigator.show(each);
}

/** Takes over the terminal until the player leaves, and then puts it back as it was. */
export async function playOnScreen(
  console: Console,
  places: Places,
  opening: Opening,
  pace = PACE,
): Promise<void> {
  const navigator: Navigator = {
    show: (to) => app.open(screenOf(app, to)),
    goTo(target, line) {
      const going = Promise.resolve(target.accept?.()).then(() => switchTo(app, target));
      // A clock may be running, so it is shown even to a player who has stopped waiting for it.
      void app.waitFor(going, () => line && app.top?.run?.(line));
    },
    showError: (error) => tell(app, "That has not worked", describeError(error)),
  };
  const app = new App(console, places, pace, navigator);
  places.inView = () => app.top?.subject?.();
  places.overview.subscribe({
    onChange: app.refresh,
    onReminder: ({ id }) => app.bell.ringIfAway(id !== places.inView()),
    onTournamentGame(game) {
      app.bell.ringIfAway();
      navigator.goTo(game);
    },
    onError: navigator.showError,
  });
  try {
    await begin(app, opening);
    void places.follow();
    await app.finished;
  } finally {
    places.overview.close();
    app.quit();
  }
}
