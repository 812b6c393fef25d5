import type { Computer } from "@gridplay/ai";
import type { Memory } from "@gridplay/core";
import {
  type BattleshipLevel,
  decide,
  deriveSeed,
  type GameEvent,
  type GameState,
  isLevel,
  type Lexicon,
  type Move,
  type Origin,
  type Puzzle,
  playsBy,
  type Result,
  replay,
  rulesOf,
  type Seat,
  unwrap,
  viewOf,
  type WordListMark,
} from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import type { Meanings } from "@gridplay/dictionary/meanings";
import {
  HostError,
  type NewGame,
  newGameId,
  newSecret,
  tooManyConflicts,
  unwrapOrRefuse,
} from "@gridplay/protocol";
import { KeyedQueue } from "../keyed-queue.ts";
import { GameRepository, type UnsavedMarks } from "../storage/game-repository.ts";
import { LessonRepository } from "../storage/lesson-repository.ts";
import { type LoadedGame, NOTHING_SAVED } from "../storage/loaded-game.ts";
import type { Seating, Store } from "../storage/store.ts";
import type { ComputerFor } from "./shared-computer.ts";
import { Waiters } from "./waiters.ts";

/** Each conflict means that someone else's move went through, so a few tries are plenty. */
export const MOST_TRIES = 20;
const COMPUTER_SEAT: Seat = 1;
const NO_WORDS: Lexicon & WordListMark = { id: "", name: "", has: () => false };

/** What a {@link Referee} runs games with. */
export interface RefereeOptions {
  readonly store: Store;
  readonly computer: Computer;
  /** For a server: `shareComputer(computer, ...)`, so that its players take turns. */
  readonly computerFor?: ComputerFor;
  /** The word list in use. It is asked for only in MyScrabble, and often: keep it once it is loaded. */
  readonly dictionary: () => Promise<Dictionary>;
  /** The built-in words, for the daily puzzles, where `dictionary` may be another list. */
  readonly builtIn?: () => Promise<Dictionary>;
  /** What the words mean. Without it, no word has a definition. */
  readonly meanings?: Meanings;
  /** When saving fails, go on in memory with a notice, and catch up when it works again. A server must not. */
  readonly playOnUnsaved?: boolean;
  /** With that, where to note which games have had moves that are not saved. */
  readonly unsavedMarks?: UnsavedMarks;
  readonly now?: () => number;
}

/** The events that a change adds to a game, and any new seating that comes with them. */
export interface Change {
  readonly events: readonly GameEvent[];
  readonly seating?: Seating;
  /** The milliseconds before these events that are not to count as anyone's time. */
  readonly paused?: number;
  /** The new game that these events begin, which is saved with them or not at all. */
  readonly rematch?: LoadedGame | undefined;
}

/** Who sits at a new game, any events that follow its opening, and the puzzle if it is one. */
type Start = Required<Pick<Change, "events" | "seating">> & Pick<Origin<Puzzle>, "daily">;

const NO_CHANGE: Change = { events: [] };

function computerOnTurn({ turn, settings: { opponent } }: GameState): BattleshipLevel | undefined {
  return turn === COMPUTER_SEAT && isLevel(opponent) ? opponent : undefined;
}

/** Runs every player's games: one change at a time, with the computer's replies, saved before anyone is told. */
export class Referee {
  readonly store: Store;
  readonly computer: Computer;
  readonly computerFor: ComputerFor;
  readonly dictionary: () => Promise<Dictionary>;
  readonly builtIn: () => Promise<Dictionary>;
  readonly meanings: Meanings;
  readonly now: () => number;
  readonly games: GameRepository;
  readonly lessons: LessonRepository;
  readonly waiters: Waiters;
  readonly #playOnUnsaved: boolean;
  /** Changes to one game wait for each other, so the computer never thinks about a move that cannot be saved. */
  readonly #changes = new KeyedQueue();

  constructor({
    store,
    computer,
    computerFor,
    dictionary,
    builtIn = dictionary,
    meanings = async () => null,
    playOnUnsaved = false,
    unsavedMarks,
    now = Date.now,
  }: RefereeOptions) {
    this.store = store;
    this.computer = computer;
    this.computerFor = computerFor ?? (() => computer);
    this.dictionary = dictionary;
    this.builtIn = builtIn;
    this.meanings = meanings;
    this.now = now;
    this.games = new GameRepository(store, playOnUnsaved, unsavedMarks);
    this.lessons = new LessonRepository(store);
    this.#playOnUnsaved = playOnUnsaved;
    this.waiters = new Waiters(store);
  }

  /** Saves a game that has been drafted. */
  async saveNew(draft: LoadedGame): Promise<LoadedGame> {
    const saved = await this.games.save(draft);
    if (saved === undefined) throw new Error(`The new game's id is in use: ${draft.id}`);
    return saved;
  }

  /** A new game that is not saved yet. `change` can add to its first events. */
  async draft(request: NewGame, change: Start, id = newGameId(this.now())): Promise<LoadedGame> {
    const origin = {
      seed: String(request.seed ?? newSecret()),
      seeded: request.seed !== undefined,
      daily: change.daily,
    };
    const rules = rulesOf(request.game);
    const wordList = rules.wordMoveTypes.length > 0 ? await this.#wordsFor(request) : NO_WORDS;
    const opening = unwrapOrRefuse(rules.create(request, origin, wordList));
    const events = [...opening, ...change.events];
    const time = this.now();
    const entries = events.map((event) => ({ time, event }));
    return { id, entries, state: replay(events), seating: change.seating, saved: NOTHING_SAVED };
  }

  /** A game as it stands. One that was saved on the computer's turn carries on first. */
  async load(id: string): Promise<LoadedGame> {
    const loaded = await this.games.load(id);
    return computerOnTurn(loaded.state) ? (await this.change(id, async () => NO_CHANGE)).after : loaded;
  }

  /** What the rules make of a move. A refusal is thrown. */
  async decide(state: GameState, seat: Seat, move: Move): Promise<GameEvent[]> {
    return unwrapOrRefuse(await this.#ruling(state, seat, move));
  }

  async #ruling(state: GameState, seat: Seat, move: Move): Promise<Result<GameEvent[]>> {
    const needsWords = rulesOf(state.game).wordMoveTypes.some((type) => type === move.type);
    const lexicon = needsWords ? await this.#wordsFor(state.settings) : NO_WORDS;
    return decide(state, seat, move, { lexicon, newId: () => newGameId(this.now()) });
  }

  /** Commits what `plan` makes of a game. If another process gets in first, `plan` is asked again. */
  change(
    id: string,
    plan: (loaded: LoadedGame) => Promise<Change>,
  ): Promise<{ before: LoadedGame; after: LoadedGame }> {
    return this.#changes.run(id, async () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const guess = tries === 0 ? this.games.guess(id) : undefined;
        const before = guess ?? (await this.games.load(id));
        // A move that the computer still owes is saved first, so that `plan` sees nothing that could be lost.
        const isOwed = computerOnTurn(before.state) !== undefined;
        // Only a commit can confirm a guess. If the plan refuses or changes nothing, the next try reads the store.
        const planning = isOwed ? Promise.resolve(NO_CHANGE) : plan(before);
        const {
          events,
          seating = before.seating,
          paused,
          rematch,
        } = await (guess ? planning.catch(() => NO_CHANGE) : planning);
        const changed = await this.#withReplies(this.extend({ ...before, seating }, events, paused));
        if (changed.entries.length === before.entries.length) {
          if (guess) continue;
          return { before, after: before };
        }
        const after = await this.games.save(changed, rematch);
        if (after === undefined && before.unsaved !== undefined) throw this.#giveUp(id);
        if (after === undefined) continue;
        this.waiters.wake(id);
        if (!isOwed) return { before, after };
      }
      throw tooManyConflicts();
    });
  }

  /** Tries again to save the games that could not be saved, also those that will have no further move. */
  async saveAgain(): Promise<void> {
    for (const id of this.games.unsavedIds()) {
      await this.#changes.run(id, async () => {
        if (this.games.unsavedIds().includes(id)) await this.games.save(await this.games.load(id));
      });
    }
  }

  #wordsFor({ daily }: { readonly daily?: string | null }): Promise<Dictionary> {
    return daily ? this.builtIn() : this.dictionary();
  }

  #giveUp(id: string): HostError {
    this.games.forget(id);
    this.waiters.wake(id);
    const message =
      "This game went on elsewhere while it could not be saved here, so the unsaved moves are lost. Open it again.";
    return new HostError("wrong-phase", message);
  }

  /** A game with more events, as of now. Nothing is saved. */
  extend(loaded: LoadedGame, events: readonly GameEvent[], paused = 0): LoadedGame {
    const time = this.now();
    const added = events.map((event, index) => ({
      time,
      event,
      ...(index === 0 && paused > 0 && { paused }),
    }));
    const entries = [...loaded.entries, ...added];
    return { ...loaded, entries, state: replay(events, loaded.state) };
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

  async #withReplies(loaded: LoadedGame): Promise<LoadedGame> {
    let current = loaded;
    const memory = await this.#memoryFor(loaded);
    for (let level = computerOnTurn(current.state); level; level = computerOnTurn(current.state)) {
      const { state } = current;
      const seed = deriveSeed(state.seed, "computer", state.phase, playsBy(state, COMPUTER_SEAT));
      const computer = this.computerFor(current.seating[0] ?? "");
      const move = await computer.move(viewOf(state, COMPUTER_SEAT), level, seed, memory);
      // A refusal here is a fault of ours, not the player's, so it must not reach them as one.
      current = this.extend(current, unwrap(await this.#ruling(state, COMPUTER_SEAT, move)));
    }
    return current;
  }
}
