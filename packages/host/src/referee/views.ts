import {
  applyEvent,
  type CommonView,
  deriveSeed,
  type GameEvent,
  type GameState,
  printable,
  recordedFor,
  runningClock,
  SEATS,
  type Seat,
  type SeenEvent,
  seenBy,
  spectatorViewOf,
  statsOf,
  type View,
  viewOf,
} from "@gridplay/core";
import { isBuiltIn } from "@gridplay/dictionary/base";
import {
  GAME_FORMAT,
  type Game,
  type GameRecord,
  type History,
  HostError,
  hasCode,
  invitationCode,
  type Notice,
  newWatchCode,
  noSuchGame,
  type Update,
  type WatchedGame,
} from "@gridplay/protocol";
import type { LoadedGame, Store } from "../storage/store.ts";
import { describeList, type GameLists, nameOf } from "./game-lists.ts";
import { withShortSetUp } from "./limits.ts";

/* What players and spectators are shown of a game. */

/** What a view takes from the referee, beside its game. */
interface Surroundings {
  readonly store: Pick<Store, "unsaved">;
  readonly lists: GameLists;
  now(): number;
}

/** The notice of a game that goes on from before moves that could not be saved. */
const LOST_MOVES: Notice = {
  code: "lost-moves",
  message: "Some moves of this game could not be saved. It goes on from before them, so it is unranked.",
};

/** A notice if there is a reason why the game is not being saved. */
function unsavedNotices(reason: string | undefined, isEndHeldBack: boolean): Notice[] {
  if (reason === undefined) return [];
  const advice = isEndHeldBack
    ? "Its secrets are shown once its end has been saved."
    : "You can play on, but it is lost if you leave.";
  const message = `This game cannot be saved. ${advice} The reason: ${printable(reason)}`;
  return [{ code: "unsaved", message }];
}

/** A view as it is answered: if a clock is running, with its deadline, and the time to count down from. */
function withDeadline<Seen extends CommonView>(
  view: Seen,
  { entries, state }: History,
  now: () => number,
): { readonly view: Seen; readonly serverTime?: string } {
  const clock = runningClock(entries, state);
  if (clock === undefined) return { view };
  const deadline = new Date(clock.deadline).toISOString();
  return { view: { ...view, deadline }, serverTime: new Date(now()).toISOString() };
}

/** The seat that a player moves for. To anyone without one, the game does not exist. */
export function seatOf({ seating, state }: LoadedGame, player: string): Seat {
  const seat = SEATS.find((held) => seating[held] === player);
  if (seat === undefined) throw noSuchGame();
  return state.settings.opponent === "hotseat" ? (state.turn ?? seat) : seat;
}

/** Whether a game has ended in memory only, while its save could still be continued for a high score. */
export function isEndHeldBack({ state, entries, saved }: LoadedGame): boolean {
  if (state.phase !== "ended" || saved.version === 0 || saved.version === entries.length) return false;
  const kept = entries.slice(0, saved.version);
  const stats = statsOf(kept, 0);
  return (
    "unranked" in stats && stats.unranked.length === 0 && !kept.some(({ event }) => event.type === "ended")
  );
}

/** A game as one player sees it in a list. That leaves out any warning about the word list, which is slow to load. */
export function gameSummary(loaded: LoadedGame, player: string, around: Surroundings): Game {
  const { id, entries, state } = loaded;
  const seat = seatOf(loaded, player);
  const isHeldBack = isEndHeldBack(loaded);
  const notices = unsavedNotices(loaded.unsaved ?? around.store.unsaved, isHeldBack);
  // A saved game is ahead of the store only by the event that marks it as restored.
  if (loaded.unsaved === undefined && entries.length > loaded.saved.version) notices.push(LOST_MOVES);
  const view: View = isHeldBack
    ? { ...viewOf({ ...state, phase: "playing" }, seat), phase: "ended" }
    : viewOf(state, seat);
  return {
    id,
    version: entries.length,
    ...withDeadline(view, loaded, around.now),
    ...(state.phase === "waiting" && { invite: invitationCode(id, state.seed) }),
    ...(notices.length > 0 && { notices }),
  };
}

/** The state in which a word game's next letter would find it, and a notice if that is not with its own list. */
async function withListInUse(state: GameState, lists: GameLists): Promise<[GameState, Notice?]> {
  if (!("wordList" in state) || state.phase === "ended" || isBuiltIn(state.wordList.id)) return [state];
  try {
    const { change } = await lists.wordsOf(state);
    if (change === undefined) return [state];
    const message =
      change.wordList.name === state.wordList.name
        ? `The word list ${nameOf(change.wordList)} has other words than when this game was begun. You can play on with it, unranked.`
        : `This game was begun with ${describeList(state.wordList)}, of which there is no copy here. Load that list first, or play on with ${nameOf(change.wordList)}, unranked.`;
    return [applyEvent(state, change), { code: "other-word-list", message }];
  } catch (error) {
    // A list that fails to load stops only the moves that need it.
    if (!hasCode(error, "missing-word-list")) return [state];
    return [state, { code: "missing-word-list", message: error.message }];
  }
}

/** A game as one player sees it. */
export async function gameFor(loaded: LoadedGame, player: string, around: Surroundings): Promise<Game> {
  const [state, notice] = await withListInUse(loaded.state, around.lists);
  if (notice === undefined) return gameSummary(loaded, player, around);
  const game = gameSummary({ ...loaded, state }, player, around);
  return { ...game, notices: [...(game.notices ?? []), notice] };
}

/** An event with the players' present names, so that one which an organiser has replaced is never told again. */
function withNamesOf({ inTournament, names }: GameState, event: GameEvent): GameEvent {
  if (!inTournament) return event;
  if (event.type === "joined") return { ...event, name: names[event.seat] };
  if (event.type !== "created" && event.type !== "renamed") return event;
  return "names" in event ? { ...event, names } : { ...event, settings: { ...event.settings, names } };
}

/** The events after a version, as a seat or with null a spectator sees them. */
export function eventsFor({ entries, state }: History, after: number, seat: Seat | null): SeenEvent[] {
  return entries.slice(after).map(({ event }) => seenBy(seat, withNamesOf(state, event)));
}

/** A game as one player sees it, with its events after a version. */
export async function updateFor(
  loaded: LoadedGame,
  after: number,
  player: string,
  around: Surroundings,
): Promise<Update> {
  const game = await gameFor(loaded, player, around);
  // A spread that adds a field is some fifty times slower on Node 20.
  return Object.assign(game, { events: eventsFor(loaded, after, game.view.seat) });
}

/** A game as a spectator sees it. */
export function watchedGame(loaded: LoadedGame, now: () => number): WatchedGame {
  const { entries, state } = loaded;
  const rematch = state.rematch.id === null ? undefined : rematchWatchCode(loaded, state.rematch.id);
  return { version: entries.length, ...withDeadline(spectatorViewOf(state), loaded, now), rematch };
}

/** The name of a game's word list, unless that is the built-in one. */
export function listNameOf(state: GameState): string | undefined {
  return "wordList" in state && !isBuiltIn(state.wordList.id) ? state.wordList.name : undefined;
}

/** A game's watch code, if a player has asked for one. */
export function watchCodeOf({ entries, state }: History): string | undefined {
  const event = entries.findLast(({ event }) => event.type === "shared")?.event;
  return state.watched && event?.type === "shared" ? event.code : undefined;
}

/** The watch code of a game's rematch, if the game itself has one. */
export function rematchWatchCode(game: History, id: string): string | undefined {
  const code = watchCodeOf(game);
  return code && newWatchCode(id, deriveSeed(code, "rematch"));
}

/** A finished game from one seat's side. It has the notes of `keeper`, and none for a spectator. */
export function recordOf(loaded: LoadedGame, seat: Seat, keeper: Seat | null = seat): GameRecord {
  if (loaded.state.phase !== "ended")
    throw new HostError(
      "wrong-phase",
      "A game can be reviewed or exported only once it has ended. Finish it first.",
    );
  if (isEndHeldBack(loaded)) {
    const message =
      "This game can be reviewed or exported only once its end is saved. Make room on the disk, and try again.";
    throw new HostError("unavailable", message);
  }
  const { entries } = SEATS.reduce<History>(withShortSetUp, loaded);
  const recorded = entries.map((entry) => ({
    ...entry,
    event: recordedFor(keeper, withNamesOf(loaded.state, entry.event)),
  }));
  return { kind: "gridplay-game", format: GAME_FORMAT, id: loaded.id, seat, entries: recorded };
}
