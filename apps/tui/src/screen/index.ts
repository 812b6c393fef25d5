import type { Target } from "@gridplay/client";
import { retry } from "@gridplay/protocol";
import type { Console } from "../console.ts";
import { type Opening, openTarget } from "../destinations.ts";
import { describeError } from "../messages.ts";
import type { Places } from "../places.ts";
import { App, type Navigator } from "../widgets/app.ts";
import { tell } from "../widgets/popup.ts";
import { Menu, screenOf } from "./menu.ts";
import { ReviewScreen } from "./review.ts";

/** Milliseconds between two of the opponent's shots. */
const PACE = 650;

async function open(app: App, places: Places, opening: Opening): Promise<void> {
  if (opening.kind === "review") return app.open(new ReviewScreen(app, opening.review, places.home.host));
  const menu = new Menu(app, places);
  if (opening.kind !== "menu" && opening.kind !== "progress") {
    app.open(menu);
    return app.open(screenOf(app, places, opening, places.notices));
  }
  await menu.load();
  app.open(menu);
  const entry = opening.kind === "menu" ? opening.entry : opening.kind;
  if (entry !== undefined) menu.choose(entry);
}

/**
 * Shows a game or a tournament in place of whatever is open, since a game that lay below would open its pop-ups over it.
 * A tournament's running game has the standings below it.
 */
async function show(app: App, places: Places, target: Target): Promise<void> {
  const find = (id: string | undefined) => app.screens.find((screen) => id && screen.subject?.() === id);
  const load = (wanted: Target) => retry(() => openTarget(places, wanted), { signal: app.whileOpen });
  const shown = find(target.id);
  if (shown) return app.uncover(shown);
  const to = await load(target);
  const code = to.kind === "game" ? to.game.view.tournament?.code : undefined;
  const standings = code && !find(code) && (await load({ ...target, kind: "tournament", id: code }));
  const base = find(code) ?? app.screens[0];
  if (base) app.uncover(base);
  for (const each of [standings, to]) if (each) app.open(screenOf(app, places, each));
}

/** Takes over the terminal until the player leaves, and then puts it back as it was. */
export async function playOnScreen(
  console: Console,
  places: Places,
  opening: Opening,
  pace = PACE,
): Promise<void> {
  const { overview } = places;
  const onError = (error: unknown): void => tell(app, "That has not worked", describeError(error));
  const goTo: Navigator["goTo"] = (target, line) => {
    const going = Promise.resolve(target.accept?.()).then(() => show(app, places, target));
    // A clock may be running, so it is shown even to a player who has stopped waiting for it.
    void app.waitFor(going, () => line && app.top?.run?.(line), onError);
  };
  const app: App = new App(console, pace, places.preferences, { reminder: () => overview.reminder, goTo });
  places.inView = () => app.top?.subject?.();
  overview.subscribe({
    onChange: app.refresh,
    onReminder: ({ id }) => app.bell.ringIfAway(id !== places.inView()),
    onTournamentGame(game) {
      app.bell.ringIfAway();
      goTo(game);
    },
    onError,
  });
  try {
    await open(app, places, opening);
    void places.follow();
    await app.finished;
  } finally {
    overview.close();
    app.quit();
  }
}
