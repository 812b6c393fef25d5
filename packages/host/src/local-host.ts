import {
  type AnyRanking,
  type AnyScoreTable,
  allowHint,
  type BattleshipOptions,
  type Coaching,
  type GameEvent,
  type GameState,
  gameOfRanking,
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
  rankedTables,
  restartSchema,
  rulesOf,
  SEATS,
  type Seat,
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
  unwrapOrRefuse,
  type WordVerdict,
} from "@gridplay/protocol";
import { coachingFor, hintFor, type Reviewer, reviewRecord } from "./player/advice.ts";
import { readInvitation, takeInvitedSeat } from "./player/joining.ts";
import { Patterns } from "./player/patterns.ts";
import { keepResults, readProgress, startPuzzle } from "./player/progress.ts";
import { type Quota, ROOM_TO_PLAY } from "./referee/limits.ts";
import { restartOf } from "./referee/next-game.ts";
import { type Caller, LOCAL_PLAYER, type Referee } from "./referee/referee.ts";
import { gameFor, gameSummary, recordOf, seatOf, updateFor, watchCodeOf } from "./referee/views.ts";
import { validScores } from "./storage/collections.ts";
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
  readonly #patterns: Patterns;
  readonly #signal: AbortSignal | undefined;

  /** Hints and reviews stop when the signal aborts. A move is always finished. A server's visitor has a quota. */
  constructor(referee: Referee, player: Player = LOCAL_PLAYER, signal?: AbortSignal, quota?: Quota) {
    this.#signal = signal;
    this.#referee = referee;
    this.#player = player.id;
    this.#caller = { ...player, isOnDevice: player.id === LOCAL_PLAYER.id, quota };
    this.#patterns = new Patterns(referee.store, this.#caller);
  }

  async create(request: NewGame): Promise<Game> {
    const checked = check(newGameSchema, request);
    const { name } = this.#caller;
    const settings = { ...checked, names: checked.names ?? (name === undefined ? [] : [name]) };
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
    const attempt = puzzle && { puzzle, firstTry: false };
    const draft = await this.#referee.draft(settings, [this.#player, null], { attempt });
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
      const left = await this.#append(id, leaveGame);
      // A game that ended before results were kept must leave its result first.
      await keepResults(this.#referee.store, this.#player, [left]);
    } catch (error) {
      if (!hasCode(error, "damaged-game", "newer-format")) throw error;
    }
    await this.#leave(id);
  }

  async move(id: string, move: Move, version?: number, paused = 0): Promise<Update> {
    return this.#privately(
      id,
      this.#referee.move(id, this.#caller, check(moveSchema, move), version, paused),
    );
  }

  async restart(id: string, changes: Restart): Promise<Game> {
    const old = await this.#load(id);
    const game = await this.create(restartOf(old.state, check(restartSchema, changes)));
    const isUnplayed = SEATS.every((seat) => playsBy(old.state, seat) === 0);
    // A puzzle stays, since it may be the one try that counts. The restart has worked even if the store keeps the old game.
    if (isUnplayed && old.state.puzzle === undefined) await this.#leave(id, old).catch(() => {});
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
    const game = await this.#load(id);
    const hint = await hintFor(game.state, seatOf(game, this.#player), this.#adviser());
    // Only now, so that a hint that is refused leaves the game ranked.
    await this.#append(id, (state, seat) => unwrapOrRefuse(allowHint(state, seat)));
    return hint;
  }

  async coach(id: string): Promise<Coaching> {
    const game = await this.#load(id);
    return coachingFor(game.state, seatOf(game, this.#player), this.#adviser());
  }

  async record(id: string): Promise<GameRecord> {
    await this.#referee.saveAgain();
    const loaded = await this.#load(id);
    return recordOf(loaded, seatOf(loaded, this.#player));
  }

  async review(id: string, onProgress?: ReviewProgress): Promise<GameReview> {
    return reviewRecord(await this.record(id), this.#adviser(), onProgress);
  }

  async join(code: string, name = this.#caller.name): Promise<Game> {
    return this.#show(await takeInvitedSeat(this.#referee, code, { id: this.#player, name }));
  }

  invitation(code: string): Promise<Invitation> {
    return readInvitation(this.#referee, code);
  }

  async handover(id: string): Promise<string> {
    await this.#load(id);
    this.#requireServer("move to another device");
    const code = newHandoverCode(id);
    await this.#referee.store.offerSeat(id, this.#player, hashOf(code));
    return code;
  }

  async watchCode(id: string): Promise<string> {
    const code = newWatchCode(id);
    const watched = await this.#append(id, (state) => {
      this.#requireServer("be watched");
      return markWatched(state, code);
    });
    return watchCodeOf(watched) ?? code;
  }

  patterns(): Promise<Pattern[]> {
    return this.#patterns.list();
  }

  pattern(name: string): Promise<Pattern> {
    return this.#patterns.find(name);
  }

  savePattern(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    return this.#patterns.save(name, layout);
  }

  deletePattern(name: string): Promise<void> {
    return this.#patterns.delete(name);
  }

  async highScores(by: AnyRanking): Promise<AnyScoreTable[]> {
    const game = gameOfRanking(by);
    const scores = validScores(game, await this.#referee.store.items(this.#player, "highScores"));
    const rule = rulesOf(game).highScores.rankings[by];
    return rule ? rankedTables(scores, rule) : [];
  }

  async learned(letters: BattleshipOptions["letters"] = "rows"): Promise<Learned> {
    await this.#referee.saveAgain();
    return this.#adviser().computer.learned(await this.#referee.lessons.read(this.#player), letters);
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
    return makeBackup(this.#referee, this.#caller);
  }

  async restore(backup: Backup): Promise<Restored> {
    const { Restore } = await import("./backup/restore.ts");
    return new Restore(this.#referee, this.#caller).run(backup);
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
  #append(
    id: string,
    eventsFor: (state: GameState, seat: Seat) => readonly GameEvent[],
  ): Promise<LoadedGame> {
    const plan = (game: LoadedGame) => ({ events: eventsFor(game.state, seatOf(game, this.#player)) });
    return this.#privately(id, this.#referee.change(id, plan));
  }

  /** Only its players may hear that a game cannot be read. Its seats still can be. */
  async #privately<T>(id: string, work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (!hasCode(error, "damaged-game", "newer-format")) throw error;
      const saved = await this.#referee.store.read(id, 0);
      throw saved?.seating.includes(this.#player) ? error : noSuchGame();
    }
  }
}
