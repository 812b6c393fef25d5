import type { Computer } from "@gridplay/ai";
import {
  type AnyLevel,
  accept,
  decide,
  deriveSeed,
  type GameEvent,
  type GameState,
  isLevel,
  leavesMoveValid,
  type Memory,
  type Move,
  markWatched,
  type NewGame,
  NO_WORDS,
  newOrigin,
  type Origin,
  type Pair,
  type Puzzle,
  playsBy,
  type Result,
  replay,
  rulesOf,
  type Seat,
  unwrap,
  viewOf,
  type WordList,
} from "@gridplay/core";
import {
  HostError,
  newGameId,
  type Player,
  staleVersion,
  type Update,
  unwrapOrRefuse,
} from "@gridplay/protocol";
import { KeyedQueue, retryOnConflict } from "../scheduling.ts";
import { LessonRepository } from "../storage/collections.ts";
import { GameRepository, type UnsavedMarks } from "../storage/game-repository.ts";
import type { LoadedGame, Seating, Store } from "../storage/store.ts";
import { GameLists, type WordSources } from "./game-lists.ts";
import { believablePause, checkGameSize, isRepeatable, type Quota, ROOM_TO_PLAY } from "./limits.ts";
import { rematchOf } from "./next-game.ts";
import type { ComputerFor } from "./shared-computer.ts";
import { gameFor, rematchWatchCode, seatOf, updateFor } from "./views.ts";
import { Waiters } from "./waiters.ts";

const COMPUTER_SEAT: Seat = 1;
/** How many of a device's latest games keep their word lists after their end, for reviews and rematches. */
const RECENT_GAMES = 20;
const NO_CHANGE: Change = { events: [] };
const NOTHING_SAVED: LoadedGame["saved"] = { version: 0, seating: [null, null] };

/** What a {@link Referee} runs games with. */
export interface RefereeOptions extends WordSources {
  readonly store: Store;
  readonly computer: Computer;
  /** For a server: `shareComputer(computer, ...)`, so that its players take turns. */
  readonly computerFor?: ComputerFor;
  /** When saving fails, go on in memory with a notice, and catch up when it works again. A server must not. */
  readonly playOnUnsaved?: boolean;
  /** With that, where to note which games have had moves that are not saved. */
  readonly unsavedMarks?: UnsavedMarks;
  readonly now?: () => number;
}

/** The one player of a terminal's database or a browser's. */
export const LOCAL_PLAYER: Player = { id: "local" };

/** The players under whom the computer holds each seat of a tournament's game. No token leads to them. */
export const COMPUTER_PLAYERS: Pair<string> = ["computer-0", "computer-1"];

/** The player whom a host serves. */
export interface Caller extends Player {
  /** Whether they are the one player of a terminal or a browser, and not one of a server's. */
  readonly isOnDevice: boolean;
  readonly quota: Quota | undefined;
}

/** The events that a change adds to a game, and any new seating that comes with them. */
interface Change {
  readonly events: readonly GameEvent[];
  readonly seating?: Seating;
  /** The milliseconds before these events that are not to count as anyone's time. */
  readonly paused?: number;
  /** The new game that these events begin, which is saved with them or not at all. */
  readonly rematch?: LoadedGame | undefined;
}

/** What a new game may be given besides its request. */
interface DraftOptions extends Pick<Origin<Puzzle>, "attempt"> {
  readonly id?: string;
  /** The id of the word list that it is to have, if there is still a copy. */
  readonly list?: string | undefined;
}

function computerOnTurn({ turn, settings: { opponent } }: GameState): AnyLevel | undefined {
  return turn === COMPUTER_SEAT && isLevel(opponent) ? opponent : undefined;
}

/** Whether a seat's move that was chosen at this version comes too late. */
function hasMovedOn({ entries }: LoadedGame, version: number, seat: Seat): boolean {
  return (
    version > entries.length || !entries.slice(version).every(({ event }) => leavesMoveValid(event, seat))
  );
}

/** Runs every player's games: one change at a time, with the computer's replies, saved before anyone is told. */
export class Referee {
  readonly store: Store;
  readonly computer: Computer;
  readonly computerFor: ComputerFor;
  readonly lists: GameLists;
  readonly now: () => number;
  readonly games: GameRepository;
  readonly lessons: LessonRepository;
  readonly waiters: Waiters;
  readonly #playOnUnsaved: boolean;
  /** Changes to one game wait for each other, so the computer never thinks about a move that cannot be saved. */
  readonly #changes = new KeyedQueue();

  constructor(options: RefereeOptions) {
    this.store = options.store;
    this.computer = options.computer;
    this.computerFor = options.computerFor ?? (() => this.computer);
    this.now = options.now ?? Date.now;
    this.#playOnUnsaved = options.playOnUnsaved ?? false;
    this.games = new GameRepository(this.store, this.#playOnUnsaved, options.unsavedMarks);
    const neededLists = this.#playOnUnsaved ? () => this.#neededLists() : undefined;
    this.lists = new GameLists(options, this.store, neededLists);
    this.lessons = new LessonRepository(this.store);
    this.waiters = new Waiters(this.store);
  }

  /** Makes a player's move and the computer's replies, and saves them in one commit. A refusal is thrown. */
  async move(id: string, caller: Caller, move: Move, version?: number, paused = 0): Promise<Update> {
    let versionBefore = 0;
    const plan = async (game: LoadedGame): Promise<Change> => {
      const seat = seatOf(game, caller.id);
      if (version !== undefined && hasMovedOn(game, version, seat))
        throw staleVersion(version, await gameFor(game, caller.id, this));
      versionBefore = game.entries.length;
      const events = unwrapOrRefuse(await this.#decide(game.state, seat, move));
      checkGameSize(game, seat, events);
      if (isRepeatable(seat, events)) await caller.quota?.(JSON.stringify(events).length);
      if (move.type !== "rematch") return { events, paused: believablePause(game.entries, seat, paused) };
      await caller.quota?.(ROOM_TO_PLAY);
      return { events, rematch: await this.#draftRematch(game, events) };
    };
    const saving = async () => (await this.#changeCached(id, plan)) ?? this.#changeStored(id, plan);
    const moved = await this.#changes.run(id, saving);
    return updateFor(moved, versionBefore, caller.id, this);
  }

  /** Makes any other change, and gives the game as it is saved. If another process gets in first, `plan` is asked again. */
  change(id: string, plan: (game: LoadedGame) => Change): Promise<LoadedGame> {
    return this.#changes.run(id, () => this.#changeStored(id, plan));
  }

  /** Saves a game that has been drafted. */
  async saveNew(draft: LoadedGame): Promise<LoadedGame> {
    const saved = await this.games.save(draft);
    if (saved === undefined) throw new Error(`The new game's id is in use: ${draft.id}`);
    return saved;
  }

  /** A new game that is not saved yet. */
  async draft(
    request: NewGame,
    seating: Seating,
    { id = newGameId(this.now()), attempt, list }: DraftOptions = {},
  ): Promise<LoadedGame> {
    const origin = { ...newOrigin(request.seed), attempt };
    const rules = rulesOf(request.game);
    const wordList =
      rules.wordMoveTypes.length > 0 ? await this.#listForNew(attempt?.puzzle, list) : NO_WORDS;
    const events = unwrapOrRefuse(rules.create(request, origin, wordList));
    if (wordList !== NO_WORDS) await this.lists.keep(wordList.id, { isForNewGame: true });
    const time = this.now();
    const entries = events.map((event) => ({ time, event }));
    return { id, entries, state: replay(events), seating, saved: NOTHING_SAVED };
  }

  /** A game as it stands. One that was saved on the computer's turn carries on first. */
  async load(id: string): Promise<LoadedGame> {
    const loaded = await this.games.load(id);
    return computerOnTurn(loaded.state) ? this.change(id, () => NO_CHANGE) : loaded;
  }

  /** Tries again to save the games that could not be saved, also those that will have no further move. */
  async saveAgain(): Promise<void> {
    for (const id of this.games.unsavedIds()) {
      await this.#changes.run(id, async () => {
        if (this.games.unsavedIds().includes(id)) await this.games.save(await this.games.load(id));
      });
    }
  }

  /** A game with more events, as of now. Nothing is saved. */
  extend(loaded: LoadedGame, events: readonly GameEvent[], paused = 0): LoadedGame {
    const time = this.now();
    const added = events.map((event, index) =>
      index === 0 && paused > 0 ? { time, event, paused } : { time, event },
    );
    return { ...loaded, entries: [...loaded.entries, ...added], state: replay(events, loaded.state) };
  }

  /** A change with no read: the commit checks that the cached game is current. Undefined if the store must be read after all. */
  async #changeCached(
    id: string,
    plan: (game: LoadedGame) => Promise<Change>,
  ): Promise<LoadedGame | undefined> {
    const before = this.games.lastSeen(id);
    if (before === undefined || computerOnTurn(before.state)) return undefined;
    // A refusal has no commit to check it, so it is left for the stored game to repeat.
    const change = await plan(before).catch(() => NO_CHANGE);
    return change.events.length > 0 ? this.#commit(before, change) : undefined;
  }

  /** Reads a game and commits what `plan` makes of it, until no other process has come between the two. */
  #changeStored(id: string, plan: (game: LoadedGame) => Change | Promise<Change>): Promise<LoadedGame> {
    return retryOnConflict(async () => {
      const stored = await this.games.load(id);
      // A move that the computer still owes is saved first, so that `plan` sees nothing that could be lost.
      const before = computerOnTurn(stored.state) ? await this.#commit(stored, NO_CHANGE) : stored;
      return before && this.#commit(before, await plan(before));
    });
  }

  /** Saves a change with the computer's replies, and wakes those who wait. Undefined if someone else has got in first. */
  async #commit(before: LoadedGame, change: Change): Promise<LoadedGame | undefined> {
    const { events, seating = before.seating, paused, rematch } = change;
    const changed = await this.#withReplies(this.extend({ ...before, seating }, events, paused));
    if (changed.entries.length === before.entries.length) return before;
    const after = await this.games.save(changed, rematch);
    if (after !== undefined) this.waiters.wakeFor(after);
    if (after !== undefined || before.unsaved === undefined) return after;
    this.games.forget(before.id);
    this.waiters.wake(before.id);
    const message =
      "This game went on elsewhere while it could not be saved here, so the unsaved moves are lost. Open it again.";
    throw new HostError("wrong-phase", message);
  }

  /** The events of a move. A word game whose list is missing changes it first. */
  async #decide(state: GameState, seat: Seat, move: Move): Promise<Result<GameEvent[]>> {
    const newId = (): string => newGameId(this.now());
    const needsWords =
      state.phase === "playing" && rulesOf(state.game).wordMoveTypes.some((type) => type === move.type);
    if (!needsWords || !("wordList" in state)) return decide(state, seat, move, { newId });
    const { lexicon, change } = await this.lists.wordsOf(state);
    const decided = decide(state, seat, move, { lexicon, newId });
    if (!decided.ok || change === undefined) return decided;
    await this.lists.keep(change.wordList.id);
    return accept([change, ...decided.value]);
  }

  /** A puzzle from one's own words brings its list, and a day's has the built-in one. */
  async #listForNew(puzzle: Puzzle | undefined, wanted: string | undefined): Promise<WordList> {
    if (puzzle) return "own" in puzzle ? NO_WORDS : this.lists.builtIn();
    return (wanted !== undefined && (await this.lists.find(wanted))) || this.lists.inUse();
  }

  /** The ids of the word lists of a device's running games, and of its latest ones. */
  async #neededLists(): Promise<string[]> {
    const running = await this.games.allIds(LOCAL_PLAYER.id, { unfinished: true });
    const needed: string[] = [];
    for (const id of [...running, ...(await this.games.ids(LOCAL_PLAYER.id, { limit: RECENT_GAMES }))]) {
      const state = (await this.games.loadIfReadable(id))?.state;
      if (state && "wordList" in state) needed.push(state.wordList.id);
    }
    return needed;
  }

  async #withReplies(loaded: LoadedGame): Promise<LoadedGame> {
    let current = loaded;
    const memory = await this.#memoryFor(loaded);
    for (let level = computerOnTurn(current.state); level; level = computerOnTurn(current.state)) {
      const { state } = current;
      const seed = deriveSeed(state.seed, "computer", state.phase, playsBy(state, COMPUTER_SEAT));
      const view = viewOf(await this.lists.withStandIn(state), COMPUTER_SEAT);
      const move = await this.computerFor(current.seating[0] ?? "").move(view, level, seed, memory);
      // A refusal here is a fault of ours, not the player's, so it must not reach them as one.
      current = this.extend(current, unwrap(await this.#decide(state, COMPUTER_SEAT, move)));
    }
    return current;
  }

  /** What the computer may remember of the player, if it is on turn. A seeded game must repeat, so it has no memory. */
  async #memoryFor({ id, state, seating: [player] }: LoadedGame): Promise<Memory | undefined> {
    if (computerOnTurn(state) !== "nemesis" || state.settings.seeded || player === null) return undefined;
    try {
      return await this.lessons.readFor(player, id);
    } catch (error) {
      if (this.#playOnUnsaved) return undefined;
      throw error;
    }
  }

  /** The new game, if the events of a `rematch` move begin one. */
  async #draftRematch(old: LoadedGame, events: readonly GameEvent[]): Promise<LoadedGame | undefined> {
    const { state, seating } = old;
    const isWithFriend = state.settings.opponent === "friend";
    // A tournament's game that was saved in format 2 does not say what it is.
    if (isWithFriend && seating.some((player) => player === null || COMPUTER_PLAYERS.includes(player))) {
      const message = "Your friend has left this game. Start a new one, and invite them again.";
      throw new HostError("wrong-phase", message);
    }
    const started = events.find((event) => event.type === "rematchStarted");
    if (started === undefined) return undefined;
    // An old game may have its accents folded, which its rematch must not.
    const list =
      "wordList" in state && state.wordList.language && !state.listChanged ? state.wordList.id : undefined;
    const draft = await this.draft(rematchOf(state), seating, { id: started.id, list });
    const watch = rematchWatchCode(old, started.id);
    // A friend is seated at a rematch from the start, and spectators may follow.
    const joined = isWithFriend ? [{ type: "joined", seat: 1, name: state.names[1] } as const] : [];
    return this.extend(draft, [...joined, ...(watch ? markWatched(draft.state, watch) : [])]);
  }
}
