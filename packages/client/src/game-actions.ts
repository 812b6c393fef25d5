import { describeCover, describeGivingUp, type Reply, type Show, wordingOf } from "@gridplay/commands";
import { isPlay, isRematchOpen, wantOf, whyNoRematch } from "@gridplay/core";
import type { Action, SharedLink } from "./actions.ts";
import type { GameSession } from "./game-session.ts";

/* What a front end offers during a game, between two turns and after it, and how it shows a command's reply. */

/** A whole salvo, or the end of a run of hits. */
const MOST_NEWS = 5;

/** For so long after it appears a cover cannot be lifted: a press that soon was meant for the turn before. */
export const COVER_GUARD_MS = 600;

/** What can be done in a game as it stands, besides moving. What is not offered is undefined or false. */
export interface GameActions {
  readonly hasHints: boolean;
  readonly giveUp: Action<Reply> | undefined;
  readonly watch: Action<SharedLink> | undefined;
  readonly handover: Action<SharedLink> | undefined;
  /** The session goes on to the rematch by itself. */
  readonly rematch: Action<Reply> | undefined;
  readonly decline: Action<Reply> | undefined;
  /** The code of the tournament that the game leads back to. */
  readonly tournament: string | undefined;
  readonly hasReview: boolean;
  /** Whether there are lines to share, as after a puzzle. */
  readonly hasShare: boolean;
  readonly hasParLine: boolean;
}

/** All that the cover between two players' turns says. None of it is secret. */
export interface TurnCover {
  /** How the turn before went. */
  readonly news: readonly string[];
  readonly request: string;
  /** What the next player presses. */
  readonly action: string;
}

/** What a reply asks a front end to show. A code has become its link. */
type Shown = Exclude<Show, { code: string }> | { readonly kind: "link"; readonly link: SharedLink };

/** How a front end shows each kind of reply. It leaves out the kinds for which the reply's text will do. */
export type Presenter = {
  readonly [Kind in Shown["kind"]]?: (shown: Shown & { kind: Kind }) => unknown;
};

function rematchOf(session: GameSession): Action<Reply> {
  const { rematch, seat } = session.view;
  const run = (): Promise<Reply> => session.move({ type: "rematch" });
  if (rematch.id !== null) return { label: "Go to the rematch", run };
  if (rematch.offeredBy === seat)
    return { label: "Rematch offered", refusal: "Your friend has yet to agree.", run };
  return { label: rematch.offeredBy === null ? "Rematch" : "Accept the rematch", run };
}

/** What is on offer in a game. A tournament has a handover of its own. */
export function gameActions(session: GameSession): GameActions {
  const { host, game, view, server } = session;
  const isOver = view.phase === "ended";
  const confirm = { question: "End this game?", ...describeGivingUp(view) };
  const decline = (): Promise<Reply> => session.move({ type: "decline" });
  const watch = async (): Promise<SharedLink> => session.linkTo("watch", await host.watchCode(game.id));
  const handOver = async (): Promise<SharedLink> => session.linkTo("handover", await host.handover(game.id));
  return {
    hasHints: view.phase === "playing" && view.settings.opponent !== "friend",
    giveUp: isOver ? undefined : { label: confirm.label, confirm, run: () => session.giveUp() },
    watch: server ? { label: "Let others watch", run: watch } : undefined,
    handover: server && !view.tournament ? { label: "Move to another device", run: handOver } : undefined,
    rematch: isOver && !whyNoRematch(view) ? rematchOf(session) : undefined,
    decline: isRematchOpen(view)
      ? { label: wantOf(view) ? "Decline" : "Take it back", run: decline }
      : undefined,
    tournament: session.tournament?.id,
    hasReview: isOver && wordingOf(view.game).hasPlays(view),
    hasShare: isOver && view.puzzle !== undefined,
    hasParLine: isOver && "line" in (view.puzzle ?? {}),
  };
}

/** Shows what a reply asks for in the front end's own way. False if there is none, so that its text is to be shown. */
export async function present({ show }: Reply, session: GameSession, presenter: Presenter): Promise<boolean> {
  if (show === undefined) return false;
  const shown: Shown = "code" in show ? { kind: "link", link: session.linkTo(show.kind, show.code) } : show;
  // The compiler cannot see that a function is only ever given its own kind.
  const display = presenter[shown.kind] as ((shown: Shown) => unknown) | undefined;
  await display?.(shown);
  return display !== undefined;
}

/** The cover of a session that `isCovered`. */
export function turnCover({ view, log }: Pick<GameSession, "view" | "log">): TurnCover {
  const plays = log.flatMap(({ event, text }) => (isPlay(event) ? [{ seat: event.seat, text }] : []));
  const lastTurn = plays.slice(plays.findLastIndex(({ seat }) => seat === view.seat) + 1);
  return {
    news: lastTurn.slice(-MOST_NEWS).map(({ text }) => text),
    request: describeCover(view),
    action: `I am ${view.names[view.seat]}`,
  };
}
