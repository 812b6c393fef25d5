import {
  type AnyRanking,
  type AnyScoreTable,
  type BattleshipOptions,
  type Coaching,
  type GameEvent,
  type Hint,
  isAside,
  type Layout,
  type Learned,
  type Lexicon,
  leaveGame,
  type Move,
  markWatched,
  moveSchema,
  type NewGame,
  newGameSchema,
  playsBy,
  type Restart,
  restartSchema,
  SEATS,
  type ShipRequest,
  type Stats,
  statsOf,
} from "@gridplay/core";
import {
  type Backup,
  check,
  type EventQuery,
  type Game,
  type GamePage,
  type GameQuery,
  type GameRecord,
  type GameReview,
  type Host,
  HostError,
  hasCode,
  hashOf,
  type Invitation,
  isGameId,
  type ListedGame,
  newHandoverCode,
  newWatchCode,
  noSuchGame,
  type Pattern,
  type Player,
  type ProgressReport,
  type Restored,
  type ReviewProgress,
  type UnreadableGame,
  type Update,
  type WordVerdict,
  withStoreErrors,
} from "@gridplay/protocol";
import { coachingFor, hintEvents, hintFor, type Reviewer, reviewInTurn } from "./player/advice.ts";
import { readInvitation, takeInvitedSeat } from "./player/joining.ts";
import { deletePattern, findPattern, listPatterns, savePattern } from "./player/patterns.ts";
import { keepResults, readProgress, startPuzzle } from "./player/progress.ts";
import { type Quota, ROOM_TO_PLAY } from "./referee/limits.ts";
import { restartOf } from "./referee/next-game.ts";
import { type Caller, LOCAL_PLAYER, type Referee } from "./referee/referee.ts";
import { gameFor, gameSummary, recordOf, seatOf, updateFor, watchCodeOf } from "./referee/views.ts";
import { readScoreTables } from "./storage/collections.ts";
import type { LoadedGame } from "./storage/store.ts";

/** How many games a page of a list has unless the query says otherwise. */
const PAGE_LENGTH = 20;

/**
 * One player's games, run in this process: in a terminal, in a page's worker or on a server. It holds nothing itself,
 * so a server makes one for each request.
 */
export class LocalHost implements Host {
  readonly #referee: Referee;
  readonly #player: string;
  readonly #caller: Caller;
  readonly #name: string | undefined;
  readonly #signal: AbortSignal | undefined;

  /** Hints and reviews stop when the signal aborts. A move is always finished. A server's visitor has a quota. */
  constructor(referee: Referee, player: Player = LOCAL_PLAYER, signal?: AbortSignal, quota?: Quota) {
    this.#signal = signal;
    this.#referee = referee;
    this.#player = player.id;
    this.#caller = { id: player.id, isOnDevice: player.id === LOCAL_PLAYER.id, quota };
    this.#name = player.name;
  }

  async create(request: NewGame): Promise<Game> {
    const checked = check(newGameSchema, request);
    const settings = { ...checked, names: checked.names ?? (this.#name === undefined ? [] : [this.#name]) };
    if (settings.opponent === "friend" && this.#caller.isOnDevice) {
      const message =
        "A game with a friend needs a server, and this one is on your device. Start one from the menu.";
      throw new HostError("bad-settings", message);
    }
    await this.#caller.quota?.(ROOM_TO_PLAY);
    if (typeof settings.daily === "string")
      return this.#show(await startPuzzle(this.#referee, this.#caller, settings, settings.daily));
    const code = "puzzle" in settings ? settings.puzzle : undefined;
    // Few games are begun from a link, and the page loads its reader only for them.
    const puzzle = code === undefined ? undefined : (await import("./own-puzzle.ts")).readPuzzleCode(code);
    const draft = await this.#referee.draft(settings, [this.#player, null], {
      attempt: puzzle && { puzzle, firstTry: false },
    });
    return this.#show(await this.#referee.saveNew(draft));
  }

  /** A game that cannot be read is named, and spoils nothing else. */
  async list({ cursor, limit = PAGE_LENGTH, unfinished = false }: GameQuery = {}): Promise<GamePage> {
    if (cursor !== undefined && !isGameId(cursor))
      throw new HostError("malformed", "cursor must be the value of next from the page before.");
    await this.#referee.saveAgain();
    const query = { before: cursor, limit: limit + 1, unfinished };
    const found = await this.#referee.games.ids(this.#player, query);
    const ids = found.slice(0, limit);
    const games: ListedGame[] = [];
    const unreadable: UnreadableGame[] = [];
    for (const id of ids) {
      try {
        const loaded = await this.#referee.games.load(id);
        const latest = loaded.entries.findLast(({ event }) => !isAside(event));
        const updatedAt = new Date(latest?.time ?? 0).toISOString();
        if (!unfinished || loaded.state.phase !== "ended")
          games.push({ ...gameSummary(loaded, this.#player, this.#referee), updatedAt });
      } catch (error) {
        if (hasCode(error, "damaged-game", "newer-format")) unreadable.push({ id, problem: error.message });
        else if (!(error instanceof HostError))
          unreadable.push({ id, problem: "This saved game cannot be shown." });
        else if (error.code !== "no-such-game") throw error;
      }
    }
    return { games, unreadable, next: found.length > limit ? (ids.at(-1) ?? null) : null };
  }

  async open(id: string): Promise<Game> {
    return this.#show(await this.#load(id));
  }

  async remove(id: string): Promise<void> {
    try {
      // Only a friend is left to see how the game ended.
      const left = await this.#append(id, (game) => leaveGame(game.state, seatOf(game, this.#player)));
      // A game that ended before results were kept must leave its result first.
      await keepResults(this.#referee, this.#player, [left]);
    } catch (error) {
      if (!hasCode(error, "damaged-game", "newer-format")) throw error;
    }
    await this.#leave(id);
  }

  async move(id: string, move: Move, version?: number, paused = 0): Promise<Update> {
    const request = { caller: this.#caller, move: check(moveSchema, move), version, paused };
    const { before, after } = await this.#privately(id, this.#referee.move(id, request));
    return updateFor(after, before.entries.length, this.#player, this.#referee);
  }

  async restart(id: string, changes: Restart): Promise<Game> {
    const old = await this.#load(id);
    const game = await this.create(restartOf(old.state, check(restartSchema, changes)));
    try {
      // A puzzle stays, since it may be the one try that counts.
      const isUnplayed = SEATS.every((seat) => playsBy(old.state, seat) === 0);
      if (isUnplayed && old.state.puzzle === undefined) await this.#leave(id, old);
    } catch (error) {
      // The new game has begun, so the restart has worked, even if the old one stays.
      if (!hasCode(error, "unavailable")) throw error;
    }
    return game;
  }

  async events(id: string, { after, wait = 0, signal }: EventQuery): Promise<Update> {
    const loaded = await this.#referee.waiters.until(
      { id, milliseconds: wait * 1000, signal },
      () => this.#load(id),
      ({ entries }) => entries.length !== after,
    );
    return updateFor(loaded, after, this.#player, this.#referee);
  }

  async stats(id: string): Promise<Stats> {
    return statsOf((await this.#load(id)).entries, this.#referee.now());
  }

  async hint(id: string): Promise<Hint> {
    const hint = await hintFor(await this.#load(id), this.#player, this.#adviser());
    // Only now, so that a hint that is refused leaves the game ranked.
    await this.#append(id, (latest) => hintEvents(latest, this.#player));
    return hint;
  }

  async coach(id: string): Promise<Coaching> {
    return coachingFor(await this.#load(id), this.#player, this.#adviser());
  }

  async record(id: string): Promise<GameRecord> {
    await this.#referee.saveAgain();
    const loaded = await this.#load(id);
    return recordOf(loaded, seatOf(loaded, this.#player));
  }

  async review(id: string, onProgress?: ReviewProgress): Promise<GameReview> {
    const asks = { id: this.#player, signal: this.#signal };
    return reviewInTurn(await this.record(id), this.#referee, asks, onProgress);
  }

  async join(code: string, name = this.#name): Promise<Game> {
    return this.#show(await takeInvitedSeat(this.#referee, code, { id: this.#player, name }));
  }

  invitation(code: string): Promise<Invitation> {
    return readInvitation(this.#referee, code);
  }

  async handover(id: string): Promise<string> {
    await this.#load(id);
    this.#requireServer("move to another device");
    const code = newHandoverCode(id);
    await withStoreErrors(() => this.#referee.store.offerSeat(id, this.#player, hashOf(code)));
    return code;
  }

  async watchCode(id: string): Promise<string> {
    const code = newWatchCode(id);
    const watched = await this.#append(id, (loaded) => {
      seatOf(loaded, this.#player);
      this.#requireServer("be watched");
      return markWatched(loaded.state, code);
    });
    return watchCodeOf(watched) ?? code;
  }

  patterns(): Promise<Pattern[]> {
    return listPatterns(this.#referee.store, this.#player);
  }

  pattern(name: string): Promise<Pattern> {
    return findPattern(this.#referee.store, this.#player, name);
  }

  savePattern(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    return savePattern(this.#referee.store, this.#caller, name, layout);
  }

  deletePattern(name: string): Promise<void> {
    return deletePattern(this.#referee.store, this.#player, name);
  }

  highScores(by: AnyRanking): Promise<AnyScoreTable[]> {
    return readScoreTables(this.#referee.store, this.#player, by);
  }

  async learned(letters: BattleshipOptions["letters"] = "rows"): Promise<Learned> {
    await this.#referee.saveAgain();
    return this.#referee
      .computerFor(this.#player, this.#signal)
      .learned(await this.#referee.lessons.read(this.#player), letters);
  }

  async forget(): Promise<void> {
    // A game that has ended unsaved must not bring its lesson in afterwards.
    await this.#referee.saveAgain();
    await this.#referee.lessons.forget(this.#player);
  }

  word(typed: string, list?: string): Promise<WordVerdict> {
    return this.#referee.lists.judge(typed, list);
  }

  async lexicon(list: string): Promise<Lexicon> {
    return (await this.#referee.lists.get(list)).trie;
  }

  progress(today: string): Promise<ProgressReport> {
    return readProgress(this.#referee, this.#player, today);
  }

  // The page loads this and `restore` only for a player who asks for them.
  async backup(): Promise<Backup> {
    const { makeBackup } = await import("./backup/make.ts");
    return makeBackup(this.#referee, this.#player, this.#caller.isOnDevice);
  }

  async restore(backup: Backup): Promise<Restored> {
    const { restoreBackup } = await import("./backup/restore.ts");
    return restoreBackup(this.#referee, this.#caller, backup);
  }

  #adviser(): Reviewer {
    return { computer: this.#referee.computerFor(this.#player, this.#signal), lists: this.#referee.lists };
  }

  #requireServer(toDo: string): void {
    if (!this.#caller.isOnDevice) return;
    const message = `Only a game on a server can ${toDo}, and this one is on your own device. Start one from the menu.`;
    throw new HostError("bad-command", message);
  }

  async #leave(id: string, saw?: LoadedGame): Promise<void> {
    await this.#referee.games.leave(id, this.#player, saw);
    this.#referee.waiters.wake(id);
  }

  #show(loaded: LoadedGame): Promise<Game> {
    return gameFor(loaded, this.#player, this.#referee);
  }

  async #load(id: string): Promise<LoadedGame> {
    const loaded = await this.#privately(id, this.#referee.load(id));
    seatOf(loaded, this.#player);
    return loaded;
  }

  /** Adds events that are no move to a game, and gives it as it is saved. */
  async #append(id: string, eventsFor: (game: LoadedGame) => readonly GameEvent[]): Promise<LoadedGame> {
    const changing = this.#referee.change(id, (game) => ({ events: eventsFor(game) }));
    return (await this.#privately(id, changing)).after;
  }

  /** Only its players may hear that a game cannot be read. Its seats still can be. */
  async #privately<T>(id: string, work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (!hasCode(error, "damaged-game", "newer-format")) throw error;
      const saved = await withStoreErrors(() => this.#referee.store.read(id, 0));
      throw saved?.seating.includes(this.#player) ? error : noSuchGame();
    }
  }
}
