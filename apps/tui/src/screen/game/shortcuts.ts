import { type View, whyNoRematch } from "@gridplay/core";
import type { Shortcut } from "../../game-ui.ts";
import { GAME_UIS } from "../../games.ts";
import type { TournamentRound } from "../../tournament/round.ts";

const REFERENCE: readonly Shortcut[] = [
  ["f1", "help"],
  ["f2", "stats"],
];

/** The function keys that work just now. */
export function shortcutsOf(view: View, round: TournamentRound | undefined): readonly Shortcut[] {
  const rematch: Shortcut[] = round || whyNoRematch(view) ? [] : [["f3", "rematch"]];
  const share: Shortcut[] = view.puzzle ? [["f3", "share"]] : [];
  if (view.phase === "ended") return [...rematch, ...share, ["f4", "review"], ...REFERENCE];
  const own = GAME_UIS[view.game].shortcuts(view);
  const hasHints = view.phase === "playing" && view.settings.opponent !== "friend";
  return hasHints ? [...REFERENCE, ["f3", "hint"], ...own] : [...own, ...REFERENCE];
}
