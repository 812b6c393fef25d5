import { isAside } from "./common/events.ts";
import { declineRematch, GAME_OVER, isRematchOpen, offerRematch } from "./common/moves.ts";
import { isLevel } from "./common/settings.ts";
import { MARK_NAMES, marksOf } from "./daily.ts";
import {
  type Entry,
  type GameEvent,
  type GameState,
  gameOfMove,
  isOwnEvent,
  isPlay,
  type Move,
  rulesOf,
  rulesOfEvent,
  type SeenEvent,
  type SpectatorView,
  type Stats,
  type TypeOf,
  type View,
} from "./games.ts";
import type { Lexicon } from "./myscrabble/board.ts";
import { NO_WORDS } from "./myscrabble/word-list.ts";
import { other, type Seat } from "./players.ts";
import { type Result, refuse } from "./result.ts";

const STILL_WAITING = refuse("wrong-phase", "Your friend has not joined yet. Send them the invitation.");
const PUZZLE_OVER = refuse("wrong-phase", "The puzzle is over. You can review it, or see the stats.");

/** What the rules need from outside to decide a move. */
interface RuleContext {
  /** Needed in a game that has words. */
  readonly lexicon?: Lexicon;
  /** The id for a rematch. Only a host begins one. */
  newId?(): string;
}

/** However long a player stays away, one move counts for this long at most in their time on turn. */
const LONGEST_PAUSE_MS = 5 * 60 * 1000;

/** Turns a seat's move into events, or refuses it. It changes nothing. */
export function decide(
  state: GameState,
  seat: Seat,
  move: Move,
  context: RuleContext = {},
): Result<GameEvent[]> {
  const { lexicon = NO_WORDS, newId = () => "" } = context;
  if (move.type === "rematch") return offerRematch(state, seat, newId);
  if (move.type === "decline") return declineRematch(state, seat);
  const rules = rulesOf(state.game);
  const owner = rulesOf(gameOfMove(move) ?? state.game);
  if (owner !== rules) {
    const advice = `In ${rules.title} you can ${rules.moveAdvice}.`;
    return refuse("wrong-game", `${move.type} is a ${owner.title} move. ${advice}`);
  }
  if (state.phase === "ended") return state.puzzle ? PUZZLE_OVER : GAME_OVER;
  if (state.phase === "waiting" && move.type !== rules.giveUp.type) return STILL_WAITING;
  return rules.decide(state, seat, move, lexicon);
}

/** The state after one more event; before the first there is none. It throws on an event that cannot follow. */
export function applyEvent(state: GameState | undefined, event: GameEvent): GameState {
  if (state === undefined) {
    if (event.type !== "created") throw new Error("A game must begin with its creation.");
    return rulesOf(event.game).start(event);
  }
  const rules = rulesOf(state.game);
  if (event.type === "created" || (isOwnEvent(event) && !(event.type in rules.events)))
    throw new Error(`A game of ${state.game} cannot go on with "${event.type}".`);
  return rules.apply(state, event);
}

/** The state after some events, from the start or from a state on. */
export function replay<Created extends TypeOf<"created">>(
  events: readonly [Created, ...GameEvent[]],
): TypeOf<"state", Created["game"]>;
export function replay<State extends GameState>(events: readonly GameEvent[], from: State): State;
export function replay(events: readonly GameEvent[], from?: GameState): GameState;
export function replay(events: readonly GameEvent[], from?: GameState): GameState {
  const state = events.reduce(applyEvent, from);
  if (state === undefined) throw new Error("A game has at least one event.");
  return state;
}

/** What a seat may know of a game. */
export function viewOf<State extends GameState>(state: State, seat: Seat): TypeOf<"view", State["game"]>;
export function viewOf(state: GameState, seat: Seat): View {
  return rulesOf(state.game).view(state, seat);
}

/** What a spectator may know of a game. */
export function spectatorViewOf(state: GameState): SpectatorView {
  const view = rulesOf(state.game).spectatorView(state);
  return view.tournament ? { ...view, tournament: { ...view.tournament, code: undefined } } : view;
}

/** An event as it goes into the export of a finished game, a seat's or a spectator's. Only others' notes stay secret. */
export function recordedFor(seat: Seat | null, event: GameEvent): GameEvent {
  if (event.type === "paired" && seat === null) return { ...event, code: undefined };
  if (!isOwnEvent(event) || event.seat === seat) return event;
  return rulesOfEvent(event)?.withoutNotes?.(event) ?? event;
}

/** What a seat, or with null a spectator, may know of an event. Each has its counterpart, so versions count alike. */
export function seenBy(seat: Seat | null, event: GameEvent): SeenEvent {
  if (event.type === "created") return { type: "created", game: event.game };
  // Whoever has a tournament's code can join it.
  if (event.type === "paired" && seat === null) return { ...event, code: undefined };
  const isSecret = isOwnEvent(event) && event.seat !== seat && rulesOfEvent(event)?.kind === "secret";
  return isSecret ? { type: "preparing", seat: event.seat } : event;
}

/** The view after one more shot or letter, for showing a run of them one by one. Other events leave it as it is. */
export function advanceView<Seen extends View>(view: Seen, event: SeenEvent): Seen;
export function advanceView(view: View, event: SeenEvent): View {
  const rules = rulesOf(view.game);
  return isPlay(event) && event.type in rules.events ? rules.advance(view, event) : view;
}

/** Whether the game waits for this seat: for its turn, or for its set-up. */
export function mustAct(view: View): boolean {
  const { game, phase, turn, seat } = view;
  if (phase === "setup") return turn !== other(seat) && !rulesOf(game).isReady?.(view);
  return phase === "playing" && turn === seat;
}

/** What a game can want of a player. */
export const WANTS = ["move", "fleet", "rematch"] as const;
/** One of {@link WANTS}. `rematch` is an answer to a friend who has asked for one. */
export type Want = (typeof WANTS)[number];

/** What a game wants of this seat; null if nothing. */
export function wantOf(view: View): Want | null {
  if (mustAct(view)) return view.phase === "setup" ? "fleet" : "move";
  return isRematchOpen(view) && view.rematch.offeredBy !== view.seat ? "rematch" : null;
}

/** Whether the player has a coach, who speaks on their turn. */
export function isCoached({ game, settings }: View): boolean {
  return rulesOf(game).hasCoach && isLevel(settings.opponent);
}

/** How many shots or letters a seat has played. */
export function playsBy(state: GameState, seat: Seat): number {
  return rulesOf(state.game).playsBy(state, seat);
}

/** Whether a move that a seat chose before an event is still the move that it meant. */
export function leavesMoveValid(event: GameEvent | SeenEvent, seat: Seat): boolean {
  if (isAside(event) || event.type === "joined") return true;
  if (event.type === "rematchOffered" || event.type === "preparing") return event.seat !== seat;
  const kind = rulesOfEvent(event)?.kind;
  return isOwnEvent(event) && event.seat !== seat && (kind === "setup" || kind === "secret");
}

const UNRANKED_OPPONENTS = {
  friend: "a friend as the opponent",
  hotseat: "a person as the opponent",
  none: "no opponent",
};

/** Why a game can set no high score, each reason to follow "it had". */
export function unrankedReasons(game: GameState | View): string[] {
  const { opponent, seeded } = game.settings;
  const rival = isLevel(opponent) ? [] : [UNRANKED_OPPONENTS[opponent]];
  return [
    ...(game.inTournament ? ["an opponent in a tournament"] : rival),
    ...(seeded ? ["a seed"] : []),
    ...rulesOf(game.game).ownUnrankedReasons(game),
    ...marksOf(game).map((mark) => MARK_NAMES[mark]),
  ];
}

/** The figures of a game at the moment `now`. */
export function statsOf(entries: readonly Entry[], now: number): Stats {
  const onTurn: [number, number] = [0, 0];
  let state: GameState | undefined;
  let since = 0;
  const countUntil = (time: number, paused = 0): void => {
    // A system clock can be set back, so a pause can come out negative.
    const pause = Math.min(Math.max(time - since - paused, 0), LONGEST_PAUSE_MS);
    if (state?.phase === "playing" && state.turn !== null) onTurn[state.turn] += pause;
    since = time;
  };
  for (const { time, event, paused } of entries) {
    // What is no move must not cut one long pause into two that both count.
    if (!isAside(event)) countUntil(time, paused);
    state = applyEvent(state, event);
  }
  countUntil(now);
  if (state === undefined) throw new Error("A game has at least one event.");
  return {
    ...rulesOf(state.game).stats(state, onTurn),
    time: onTurn[0] + onTurn[1],
    unranked: unrankedReasons(state),
    ...(state.settings.opponent === "none" && { solo: true }),
  };
}
