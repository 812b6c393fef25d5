import { other, type Pair, rulesOf, type SeenEvent, type SpectatorView } from "@gridplay/core";
import { textOf } from "../games.ts";
import { describeCause, describeExtension } from "./game.ts";

/** A watched game in words. */
interface WatchedDescription {
  /** Such as `Battleship: Ann against Bo`. */
  readonly title: string;
  /** Whose turn it is, or how the game ended. */
  readonly status: string;
  /** How each player stands, such as `12 points` or `3 afloat`. */
  readonly figures: Pair<string>;
}

function describeResult(view: SpectatorView): string {
  const { ending, winner, names, resignedBy, puzzle } = view;
  if (puzzle) return `${names[0]} has ${ending === "finished" ? "finished" : "given up"} the puzzle.`;
  if (ending === "cancelled") return "The game was called off.";
  const isCutShort = ending === "timeout" || ending === "ruling";
  if (winner === null) return isCutShort ? describeCause(view, "") : "A draw.";
  const [wins, loser] = [`${names[winner]} wins`, names[other(winner)]];
  if (ending === "ruling" && (view.ruling ?? "decided") === "decided")
    return `${wins} by the organiser's decision.`;
  if (isCutShort) return `${wins}: ${describeCause(view, loser)}`;
  return resignedBy === other(winner) ? `${wins}: ${loser} gave up.` : `${wins}!`;
}

function statusOf(view: SpectatorView): string {
  if (view.phase === "ended") return describeResult(view);
  if (view.phase === "waiting") return `${view.names[0]} is waiting for a friend to join.`;
  const setUp = view.phase === "setup" ? textOf(view.game).spectator.setUp : undefined;
  return setUp ?? `${view.names[view.turn ?? 0]}'s turn.`;
}

/** What a watched game is, and how it stands. */
export function describeWatched(view: SpectatorView): WatchedDescription {
  const isAlone = view.phase === "waiting" || view.settings.opponent === "none";
  const title = `${rulesOf(view.game).title}: ${isAlone ? view.names[0] : view.names.join(" against ")}`;
  return { title, status: statusOf(view), figures: textOf(view.game).spectator.figures(view) };
}

/** A line for a spectator's log, or nothing. `view` is the one after the whole update. */
export function describeWatchedEvent(event: SeenEvent, view: SpectatorView): string | undefined {
  if (event.type === "joined") return `${view.names[event.seat]} has joined the game.`;
  if (event.type === "extended") return describeExtension(event.milliseconds);
  if (event.type === "rematchStarted") return "The players have begun a rematch.";
  if (event.type === "ended") return describeResult(view);
  return textOf(view.game).spectator.event(event, view);
}
