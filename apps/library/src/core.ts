// `gridplay/core`. Every export is a promise to users.
import {
  type Board,
  createRandom,
  decide,
  startBoard as drawBoard,
  type GameName,
  type GameState,
  type Move,
  moveSchema,
  type NewGame,
  NO_WORDS,
  newGameSchema,
  newOrigin,
  newSecret,
  replay,
  rulesOf,
  type Seat,
  type SeenEvent,
  seatSchema,
  seenBy,
  type TypeOf,
  viewOf,
} from "@gridplay/core";
import { check, HostError, unwrapOrRefuse } from "@gridplay/protocol";
import { type Dictionary, wordListOf } from "./lists.ts";

export type {
  BattleshipView,
  Board,
  Move,
  MyScrabbleView,
  Seat,
  SeenEvent as GameEvent,
  View,
} from "@gridplay/core";
export { calculateScore, isOnBoard } from "@gridplay/core";

/** A game's name, with the settings that differ from the defaults. They are those of `POST /games`. */
export type Settings<Name extends GameName = GameName> = { readonly game: Name } & NewGame;

/** One game under the real rules. It keeps both seats' secrets, and moves for nobody. */
export interface Game<Name extends GameName = GameName> {
  /** The seat that has to move, in the set-up too. It is null once the game has ended. */
  readonly turn: Seat | null;
  /** All that a seat may know. It is frozen, and later moves do not change it. */
  view(seat: Seat): TypeOf<"view", Name>;
  /** Makes a seat's move, and gives what that seat saw happen. A move that is refused throws, and changes nothing. */
  move(seat: Seat, move: Move): SeenEvent[];
}

/** A view shares its parts with the game, so a program that sorted one of its lists would spoil the game. */
function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

/** Starts a game. MyScrabble needs a dictionary. Settings that make no game throw. */
export function startGame<Name extends GameName>(
  settings: Settings<Name>,
  dictionary?: Dictionary,
): Game<Name> {
  const request = check(newGameSchema, settings, "The first argument");
  if (request.opponent === "friend" || request.daily || "puzzle" in request)
    throw new HostError(
      "bad-settings",
      "Friends and puzzles need a server. Leave that setting out, or use the API.",
    );
  const rules = rulesOf(request.game);
  const words = rules.wordMoveTypes.length > 0 ? wordListOf(dictionary) : NO_WORDS;
  let state: GameState = replay(unwrapOrRefuse(rules.create(request, newOrigin(request.seed), words)));

  return {
    get turn() {
      // While both may lay out their ships, the first seat does so first.
      return state.phase === "ended" ? null : (state.turn ?? 0);
    },
    view: (seat) => frozen(viewOf(state, check(seatSchema, seat, "The seat"))) as TypeOf<"view", Name>,
    move(seat, move) {
      const mover = check(seatSchema, seat, "The seat");
      const checked = check(moveSchema, move, "The move");
      if (checked.type === "rematch")
        throw new HostError("wrong-phase", "There is no rematch here. Call startGame again.");
      const events = unwrapOrRefuse(decide(state, mover, checked, { lexicon: words }));
      state = replay(events, state);
      return frozen(events.map((event) => seenBy(mover, event)));
    },
  };
}

/** A MyScrabble board with its 10 letters. The same seed gives the same board. */
export function startBoard(seed: string | number = newSecret()): Board {
  return drawBoard(createRandom(String(seed)));
}
