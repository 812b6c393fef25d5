import { describeEnd, describeTurn, type Finale, type Ink, type Line, span } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import type { App } from "../app.ts";
import { drawBanner } from "../banner.ts";
import { type Button, Popup } from "../popup.ts";

const BANNERS: Record<Finale["outcome"], readonly [word: string, ink: Ink] | undefined> = {
  won: ["VICTORY", "good"],
  lost: ["DEFEAT", "bad"],
  draw: ["DRAW", "seat0"],
  none: undefined,
};

/** The pop-up hides the log, so a friend's wish for a rematch has to show in it. */
function rematchNews(view: View): Line[] {
  const isOffered = view.rematch.offeredBy !== null && view.rematch.id === null;
  return isOffered ? [[], [span(describeTurn(view), "notice")]] : [];
}

/** The end of a game, and what can come next. */
export function gameOverPopup(app: App, viewNow: () => View, buttons: readonly Button[]): Popup {
  const { outcome, headline, details } = describeEnd(viewNow());
  const banner = BANNERS[outcome];
  const body = (width: number): Line[] => [
    ...(banner ? [...drawBanner(...banner, width, app.glyphs), []] : []),
    [span(headline, "title")],
    ...details.map((detail) => [span(detail)]),
    ...rematchNews(viewNow()),
  ];
  return new Popup(app, { title: "The game is over", body, buttons, isCentred: true });
}
