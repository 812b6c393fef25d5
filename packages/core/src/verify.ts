import { extendClock, timeOut } from "./clock.ts";
import {
  allowHint,
  endByRuling,
  forfeit,
  join,
  leaveGame,
  markRestored,
  markWatched,
} from "./common/moves.ts";
import { applyEvent, decide } from "./game.ts";
import { type GameEvent, type GameState, isOwnEvent, rulesOf, rulesOfEvent } from "./games.ts";
import { parseName } from "./players.ts";
import { accept, type Result, unwrap } from "./result.ts";

function areNames(names: readonly string[]): boolean {
  return names.every((name) => unwrap(parseName(name)) === name);
}

/** What the rules decide of an event, as text that can be compared. */
function outcomeOf(event: GameEvent): string {
  if (isOwnEvent(event)) return JSON.stringify([event.type, rulesOfEvent(event)?.outcome?.(event)]);
  if (event.type === "joined") return JSON.stringify([event.seat, event.name]);
  return event.type === "ended" ? `ended ${event.winner}` : event.type;
}

/** What the rules make of the move that wrote this event; undefined if no move begins with such an event. */
function redo(state: GameState, event: GameEvent): Result<GameEvent[]> | undefined {
  const rules = rulesOfEvent(event);
  if (rules !== undefined && isOwnEvent(event)) {
    if (rules.isPossible?.(event, state) === false) return undefined;
    const context = { lexicon: rules.lexicon?.(event) };
    return decide(rules.asWholeMove?.(state) ?? state, event.seat, rules.move(event), context);
  }
  switch (event.type) {
    case "resigned":
      if (event.forfeit) return forfeit(state, event.seat);
      // Before format 2, giving up out of turn counted just as on one's own turn.
      return decide({ ...state, turn: event.seat }, event.seat, rulesOf(state.game).giveUp);
    case "left":
      return accept(leaveGame(state, event.seat));
    case "rematchOffered":
      // A tournament's game could once have a rematch.
      return decide({ ...state, inTournament: false }, event.seat, { type: "rematch" });
    case "rematchDeclined":
      return decide(state, event.seat, { type: "decline" });
    case "paired":
    case "unpaired":
      return state.settings.opponent === "friend" ? accept([event]) : undefined;
    case "renamed":
      return state.inTournament && areNames(event.names) ? accept([event]) : undefined;
    case "corrected":
      return state.phase === "ended" && state.ending === "ruling" ? accept([event]) : undefined;
    case "joined":
      return join(state, event.name);
    case "hinted":
      return allowHint(state, event.seat);
    case "shared":
      return accept(markWatched(state, event.code));
    case "extended":
      return accept(extendClock(state, event.milliseconds));
    case "restored":
      return accept(markRestored(state));
    case "caughtUp":
      return accept(state.phase === "ended" && state.restored ? [event] : []);
    case "listChanged":
      return "wordList" in state && state.phase !== "ended" && !state.puzzle && !event.wordList.words
        ? accept([event])
        : undefined;
    case "timedOut":
      return accept(timeOut(state));
    case "ruled":
      return state.settings.opponent === "friend" ? endByRuling(state, event.winner) : undefined;
    default:
      return undefined;
  }
}

/**
 * Checks that a saved event is one that the rules would write now, and throws if it is not.
 * `due` are the events that the move under way still has to write; it gives those that are due afterwards.
 */
export function verifyEvent(
  state: GameState | undefined,
  due: readonly GameEvent[],
  event: GameEvent,
): readonly GameEvent[] {
  if (state === undefined) {
    const { names, settings, puzzle } = applyEvent(undefined, event);
    if (event.type !== "created" || !rulesOf(event.game).couldCreate(event))
      throw new Error("No new game begins like this.");
    if ((settings.daily === null && !(puzzle && "code" in puzzle)) !== (puzzle === undefined))
      throw new Error("A puzzle has a par, and a day or a code.");
    if (areNames(names)) return [];
    throw new Error("A name holds what no name may.");
  }
  const move = due.length === 0 ? redo(state, event) : undefined;
  const [first, ...rest] = move === undefined ? due : unwrap(move);
  if (first !== undefined && outcomeOf(first) === outcomeOf(event)) return rest;
  throw new Error("The rules would have written another event.");
}
