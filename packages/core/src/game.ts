import type { BattleshipCreated, BattleshipEvent } from "./battleship/events.ts";
import { type BattleshipMove, decideBattleship } from "./battleship/moves.ts";
import { applyBattleshipEvent, type BattleshipState, startBattleship } from "./battleship/state.ts";
import { type BattleshipView, viewAfterShot, viewBattleship } from "./battleship/view.ts";
import { offerRematch } from "./common.ts";
import { decideMyScrabble, type MyScrabbleMove } from "./myscrabble/moves.ts";
import {
  applyMyScrabbleEvent,
  applyPlaced,
  type MyScrabbleCreated,
  type MyScrabbleEvent,
  type MyScrabbleState,
  startMyScrabble,
} from "./myscrabble/state.ts";
import { type MyScrabbleView, viewMyScrabble } from "./myscrabble/view.ts";
import type { Lexicon } from "./myscrabble/words.ts";
import { type Result, refuse } from "./result.ts";
import { other, type Seat } from "./seat.ts";

/** The games. */
export const GAMES = ["battleship", "myscrabble"] as const;
/** One of {@link GAMES}. */
export type GameName = (typeof GAMES)[number];

/** All that is true of a game. It stays with the host; seats get a {@link View}. */
export type GameState = BattleshipState | MyScrabbleState;
/** All that one seat may know of a game. */
export type View = BattleshipView | MyScrabbleView;
/** Anything that a seat can ask to do. */
export type Move = BattleshipMove | MyScrabbleMove | { readonly type: "rematch" };
/** Anything that can happen in a game, secrets included. */
export type GameEvent = BattleshipCreated | MyScrabbleCreated | BattleshipEvent | MyScrabbleEvent;

/** An event as one seat may see it. The other side's work on its layout shows only as `preparing`. */
export type SeenEvent =
  | { readonly type: "created"; readonly game: GameName }
  | { readonly type: "preparing"; readonly seat: Seat }
  | BattleshipEvent
  | MyScrabbleEvent;

/** What the rules need from outside to decide a move. */
export interface RuleContext {
  readonly lexicon: Lexicon;
  /** The id for a rematch. */
  newId(): string;
}

/** Turns a seat's move into events, or refuses it. It changes nothing. */
export function decide(state: GameState, seat: Seat, move: Move, context: RuleContext): Result<GameEvent[]> {
  if (move.type === "rematch") return offerRematch(state, seat, context.newId);
  if (move.type === "place" || move.type === "quit") {
    if (state.game === "myscrabble") return decideMyScrabble(state, seat, move, context.lexicon);
    return refuse(
      "wrong-game",
      `${move.type} is a MyScrabble move. In Battleship you can put, shoot or resign.`,
    );
  }
  if (state.game === "battleship") return decideBattleship(state, seat, move);
  return refuse(
    "wrong-game",
    `${move.type} is a Battleship move. In MyScrabble you can place a letter or quit.`,
  );
}

/** The state after one more event; before the first there is none. It throws on an event that cannot follow. */
export function applyEvent(state: GameState | undefined, event: GameEvent): GameState {
  if (state === undefined) {
    if (event.type !== "created") throw new Error("A game must begin with its creation.");
    return event.game === "battleship" ? startBattleship(event) : startMyScrabble(event);
  }
  switch (event.type) {
    case "created":
      break;
    case "placed":
      if (state.game === "myscrabble") return applyMyScrabbleEvent(state, event);
      break;
    case "put":
    case "removed":
    case "arranged":
    case "ready":
    case "shot":
      if (state.game === "battleship") return applyBattleshipEvent(state, event);
      break;
    default:
      return state.game === "battleship"
        ? applyBattleshipEvent(state, event)
        : applyMyScrabbleEvent(state, event);
  }
  throw new Error(`A game of ${state.game} cannot go on with "${event.type}".`);
}

/** The state after some events, from the start or from a state on. */
export function replay(events: readonly GameEvent[], from?: GameState): GameState {
  const state = events.reduce(applyEvent, from);
  if (state === undefined) throw new Error("A game has at least one event.");
  return state;
}

/** What a seat may know of a game. */
export function viewOf(state: BattleshipState, seat: Seat): BattleshipView;
export function viewOf(state: MyScrabbleState, seat: Seat): MyScrabbleView;
export function viewOf(state: GameState, seat: Seat): View;
export function viewOf(state: GameState, seat: Seat): View {
  return state.game === "battleship" ? viewBattleship(state, seat) : viewMyScrabble(state, seat);
}

/** An event as it goes into a seat's record of a finished game. Only the other seat's tags stay secret. */
export function recordedFor(seat: Seat, event: GameEvent): GameEvent {
  if (event.type === "put" && event.seat !== seat) return { ...event, tags: [] };
  if (event.type !== "arranged" || event.seat === seat) return event;
  return { ...event, ships: event.ships.map((ship) => ({ ...ship, tags: [] })) };
}

/** What a seat may know of an event. Every event has its counterpart, so versions count the same for both. */
export function seenBy(seat: Seat, event: GameEvent): SeenEvent {
  switch (event.type) {
    case "created":
      return { type: "created", game: event.game };
    case "put":
    case "removed":
    case "arranged":
      return event.seat === seat ? event : { type: "preparing", seat: event.seat };
    default:
      return event;
  }
}

/** The view after one more shot or letter, for showing a run of them one by one. Other events leave it as it is. */
export function advanceView(view: BattleshipView, event: SeenEvent): BattleshipView;
export function advanceView(view: MyScrabbleView, event: SeenEvent): MyScrabbleView;
export function advanceView(view: View, event: SeenEvent): View;
export function advanceView(view: View, event: SeenEvent): View {
  if (view.game === "battleship") return event.type === "shot" ? viewAfterShot(view, event) : view;
  return event.type === "placed" ? applyPlaced(view, event) : view;
}

/** How many shots or letters a seat has played. */
export function playsBy(state: GameState, seat: Seat): number {
  if (state.game === "battleship") return state.seas[other(seat)].shots.length;
  return state.moves.filter((move) => move.seat === seat).length;
}
