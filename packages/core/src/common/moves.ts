import { other, parseName, type Seat } from "../players.ts";
import { accept, type Refusal, type Result, refuse } from "../result.ts";
import { type CommonEvent, canBeLost } from "./events.ts";
import type { CommonState, GameStatus, Ruling } from "./state.ts";

/** A state or a view. */
type AnyGame = Omit<CommonState, "seed">;
type Events = Result<CommonEvent[]>;

/** The refusal of a move after the end. */
export const GAME_OVER = refuse(
  "wrong-phase",
  "The game is over. You can ask for a rematch, or see the stats.",
);

/** The refusal of a move by the seat that is not on turn. */
export function refuseOutOfTurn(state: CommonState, seat: Seat): Refusal {
  return refuse("not-your-turn", `It is ${state.names[other(seat)]}'s turn. Wait for their move.`);
}

/** Where a game with the opponent `friend` is played, for a refusal: in a tournament the other seat may be a computer. */
export function withOthers({ inTournament }: Pick<GameStatus, "inTournament">): string {
  return inTournament ? "in a tournament" : "against a friend";
}

/** Seats the invited friend. */
export function join(state: CommonState, name: string = state.names[1]): Events {
  if (state.phase !== "waiting") return refuse("wrong-phase", "This game is not waiting for anyone.");
  const parsed = parseName(name);
  return parsed.ok ? accept([{ type: "joined", seat: 1, name: parsed.value }]) : parsed;
}

/** Allows a hint, and notes the first one, since it makes the game unranked. */
export function allowHint(state: CommonState, seat: Seat): Events {
  if (state.settings.opponent === "friend")
    return refuse("no-hints", `There are no hints ${withOthers(state)}.`);
  if (state.phase === "ended") return refuse("wrong-phase", "The game is over. Try review instead.");
  if (state.phase !== "playing")
    return refuse("wrong-phase", "Hints are for the battle. Place your ships and begin.");
  if (state.turn !== seat) return refuseOutOfTurn(state, seat);
  return accept(state.hinted ? [] : [{ type: "hinted", seat }]);
}

/** Gives a game up as a loss. One that cannot be lost yet is only called off. */
export function forfeit(state: GameStatus, seat: Seat): Events {
  if (state.phase === "ended") return GAME_OVER;
  return accept([
    { type: "resigned", seat, forfeit: true },
    { type: "ended", winner: canBeLost(state) ? other(seat) : null },
  ]);
}

/** Ends a game as its tournament says. Without a winner it is a draw, or if it was `stopped` has no result. */
export function endByRuling({ phase }: GameStatus, winner: Seat | null, ruling?: Ruling): Events {
  if (phase === "ended") return GAME_OVER;
  return accept([
    { type: "ruled", winner, ruling },
    { type: "ended", winner },
  ]);
}

/** Whether a game has ended with a result for nobody. */
export function isVoid({ ending, winner, ruling }: GameStatus): boolean {
  return ending === "cancelled" || (ending === "timeout" && winner === null) || ruling === "stopped";
}

/** Notes the code of the link for spectators. A game has only one. */
export function markWatched({ watched }: GameStatus, code: string): CommonEvent[] {
  return watched ? [] : [{ type: "shared", code }];
}

/** Notes that a game has come out of a backup, which makes it unranked unless it had ended. */
export function markRestored({ phase, restored }: GameStatus): CommonEvent[] {
  return phase === "ended" || restored ? [] : [{ type: "restored" }];
}

/** What a friend is to see when a seat deletes their game: a running one is lost, and there will be no rematch. */
export function leaveGame(state: CommonState, seat: Seat): CommonEvent[] {
  if (state.settings.opponent !== "friend" || state.leftBy !== null) return [];
  const ending = forfeit(state, seat);
  return [...(ending.ok ? ending.value : []), { type: "left", seat }];
}

/** Why a game that has ended can have no rematch; undefined if it can. */
export function whyNoRematch(game: AnyGame): string | undefined {
  const { settings, ending, leftBy, names, rematch, puzzle, inTournament } = game;
  if (puzzle)
    return settings.daily
      ? "A daily puzzle has no rematch. There is a new one every day, and earlier days can be played too."
      : "A puzzle has no rematch. Start another try at it instead.";
  if (settings.opponent !== "friend" || rematch.id !== null) return undefined;
  if (inTournament) return "A game of a tournament has no rematch. Your next game there comes by itself.";
  if (rematch.declinedBy !== undefined)
    return `${names[rematch.declinedBy]} has said no to a rematch. Start a new game, and send its invitation.`;
  if (leftBy !== null) return `${names[leftBy]} has left this game. Start a new one, and invite them again.`;
  return ending === "cancelled" ? "This game was called off. Start a new one." : undefined;
}

/** A rematch begins at once, or against a friend when both have asked. */
export function offerRematch(state: CommonState, seat: Seat, newId: () => string): Events {
  const { offeredBy, id } = state.rematch;
  if (state.phase !== "ended" && !state.puzzle)
    return refuse("wrong-phase", "A rematch comes after the end. Finish this game first.");
  if (id !== null) return refuse("rematch-started", `The rematch has already begun: it is game ${id}.`);
  const obstacle = whyNoRematch(state);
  if (obstacle !== undefined) return refuse("wrong-phase", obstacle);
  const friend = state.names[other(seat)];
  if (offeredBy === seat)
    return refuse("rematch-pending", `You have asked already. Wait for ${friend} to agree.`);
  const offer: CommonEvent = { type: "rematchOffered", seat };
  const mustWait = state.settings.opponent === "friend" && offeredBy === null;
  return accept(mustWait ? [offer] : [offer, { type: "rematchStarted", id: newId() }]);
}

/** Whether one friend has asked for a rematch, and the other has still to answer. */
export function isRematchOpen(game: AnyGame): boolean {
  return game.rematch.offeredBy !== null && game.rematch.id === null && whyNoRematch(game) === undefined;
}

/** Says no to a friend's wish for a rematch, or takes one's own back. */
export function declineRematch(state: CommonState, seat: Seat): Events {
  if (isRematchOpen(state)) return accept([{ type: "rematchDeclined", seat }]);
  return refuse("wrong-phase", "Nobody is waiting for a rematch, so there is nothing to decline.");
}
