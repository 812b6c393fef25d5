import { formatRecord, type GameRecord, recordFileName } from "@gridplay/host";
import { navigate } from "../routes.ts";
import type { Action } from "../ui/controls.ts";
import type { Session } from "./session.ts";

export function download(record: GameRecord): void {
  const href = URL.createObjectURL(new Blob([formatRecord(record)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: recordFileName(record) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function openReview({ place, game }: Session): void {
  navigate({ screen: "review", place, id: game.id });
}

/** The tools in a game's top bar. */
export function toolsOf(session: Session): Action[] {
  const { host, game } = session;
  const { phase, settings } = game.view;
  const hint: Action = {
    label: "Hint",
    icon: "hint",
    run: async () =>
      session.showHint(session.hint ? undefined : await session.ask(({ id }) => host.hint(id))),
  };
  const stats: Action = {
    label: "Stats",
    icon: "stats",
    run: async () => (await import("../popups.ts")).showStats(await host.stats(game.id)),
  };
  return [
    ...(phase === "playing" && settings.opponent !== "friend" ? [hint] : []),
    stats,
    { label: "Help", icon: "help", run: async () => (await import("../popups.ts")).showHelp(game.view.game) },
    { label: "Menu", icon: "menu", run: async () => (await import("../popups.ts")).showMenu(session) },
  ];
}

export function rematchOf(session: Session): Action {
  const { rematch, seat } = session.game.view;
  const { id, offeredBy } = rematch;
  if (id !== null)
    return { label: "Go to the rematch", run: () => navigate({ screen: "game", place: session.place, id }) };
  if (offeredBy === seat) return { label: "Rematch offered", disabled: true, run: () => {} };
  const label = offeredBy === null ? "Rematch" : "Accept the rematch";
  return { label, icon: "rotate", run: () => session.move({ type: "rematch" }) };
}
