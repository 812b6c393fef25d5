import { describeMemory } from "@gridplay/ai";
import {
  type AnyRanking,
  type AnyScoreTable,
  type BattleshipOptions,
  type Hint,
  type Layout,
  type Learned,
  leaveGame,
  type Move,
  markWatched,
  playsBy,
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
  moveSchema,
  type NewGame,
  newGameSchema,
  newHandoverCode,
  newWatchCode,
  noSuchGame,
  type Pattern,
  type Player,
  type ProgressReport,
  type Restart,
  type Restored,
  type ReviewProgress,
  restartSchema,
  staleVersion,
  type Update,
  type WordVerdict,
  withStoreErrors,
} from "@gridplay/protocol";
import { readScoreTables } from "../storage/high-scores.ts";
import type { LoadedGame } from "../storage/loaded-game.ts";
import { PatternRepository } from "../storage/pattern-repository.ts";
import { keepResults } from "../storage/results.ts";
import { judgeWord } from "../word-verdict.ts";
import { hintEvents, hintFor } from "./hint.ts";
import { readInvitation, takeInvitedSeat } from "./joining.ts";
import { listGames } from "./list.ts";
import { watchCodeOf } from "./local-spectator.ts";
import { draftRematch, restartOf } from "./next-game.ts";
import { believablePause } from "./pause.ts";
import { type Quota, ROOM_TO_PLAY } from "./quota.ts";
import { recordOf } from "./record.ts";
import type { Change, Referee } from "./referee.ts";
import { reviewInTurn } from "./review.ts";
import { type Caller, gameFor, hasMovedOn, seatOf, updateFor } from "./seats.ts";
import { checkGameSize, isRepeatable } from "./size-limit.ts";

/** The one player of a terminal's database or a browser's. */
export const LOCAL_PLAYER: Player = { id: "local" };

/** One player's games, run in this process. It holds nothing itself, so a server makes one for each request. */
export class LocalHost implements Host {
  readonly #referee: Referee;
  readonly #player: string;
  readonly #isOnDevice: boolean;
  readonly #name: string | undefined;
  readonly #signal: AbortSignal | undefined;
  readonly #quota: Quota | undefined;
  readonly #patterns: PatternRepository;

  /** Hints and reviews stop when the signal aborts. A move is always finished. A server's visitor has a quota. */
  constructor(referee: Referee, player: Player = LOCAL_PLAYER, signal?: AbortSignal, quota?: Quota) {
    this.#quota = quota;
    this.#signal = signal;
    this.#referee = referee;
    this.#player = player.id;
    this.#isOnDevice = player.id === LOCAL_PLAYER.id;
    this.#name = player.name;
    this.#patterns = new PatternRepository(referee.store, player.id, quota);
  }

  async create(request: NewGame): Promise<Game> {
    const { names = this.#name === undefined ? [] : [this.#name], ...settings } = check(
      newGameSchema,
      request,
    );
    if (settings.opponent === "friend" && this.#isOnDevice) {
      const message =
        "A game with a friend needs a server, and this one is on your device. Start one from the menu.";
      throw new HostError("bad-settings", message);
    }
    await this.#quota?.(ROOM_TO_PLAY);
    const [referee, wanted] = [this.#referee, { ...settings, names }];
    if (typeof settings.daily !== "string")
      return this.#show(
        await referee.saveNew(await referee.draft(wanted, { events: [], seating: [this.#player, null] })),
      );
    const { startPuzzle } = await import("./daily.ts");
    return this.#show(await startPuzzle(referee, this.#caller, wanted, settings.daily));
  }

  list(query?: GameQuery): Promise<GamePage> {
    return listGames(this.#referee, this.#player, query);
  }

  async open(id: string): Promise<Game> {
    return this.#show(await this.#load(id));
  }

  async remove(id: string): Promise<void> {
    try {
      // Only a friend is left to see how the game ended.
      const { after } = await this.#change(id, async (loaded) => ({
        events: leaveGame(loaded.state, seatOf(loaded, this.#player)),
      }));
      // A game that ended before results were kept must leave its result first.
      await keepResults(this.#referee.store, this.#player, [after]);
    } catch (error) {
      if (!hasCode(error, "damaged-game", "newer-format")) throw error;
    }
    await this.#leave(id);
  }

  async move(id: string, request: Move, version?: number, paused = 0): Promise<Update> {
    const move = check(moveSchema, request);
    const { before, after } = await this.#change(id, async (loaded) => {
      const seat = seatOf(loaded, this.#player);
      if (version !== undefined && hasMovedOn(loaded, version, seat)) {
        throw staleVersion(version, await this.#show(loaded));
      }
      const events = await this.#referee.decide(loaded.state, seat, move);
      checkGameSize(loaded, seat, events);
      if (isRepeatable(seat, events)) await this.#quota?.(JSON.stringify(events).length);
      if (move.type !== "rematch") return { events, paused: believablePause(loaded.entries, seat, paused) };
      await this.#quota?.(ROOM_TO_PLAY);
      return { events, rematch: await draftRematch(this.#referee, loaded, events) };
    });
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
    const computer = this.#referee.computerFor(this.#player, this.#signal);
    const hint = await hintFor(await this.#load(id), this.#player, computer);
    // Only now, so that a hint that is refused leaves the game ranked.
    await this.#change(id, async (latest) => ({ events: hintEvents(latest, this.#player) }));
    return hint;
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
    const { after } = await this.#change(id, async (loaded) => {
      seatOf(loaded, this.#player);
      this.#requireServer("be watched");
      return { events: markWatched(loaded.state, code) };
    });
    return watchCodeOf(after) ?? code;
  }

  patterns(): Promise<Pattern[]> {
    return this.#patterns.list();
  }

  pattern(name: string): Promise<Pattern> {
    return this.#patterns.find(name);
  }

  savePattern(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    return this.#patterns.add(name, layout);
  }

  deletePattern(name: string): Promise<void> {
    return this.#patterns.delete(name);
  }

  highScores(by: AnyRanking): Promise<AnyScoreTable[]> {
    return readScoreTables(this.#referee.store, this.#player, by);
  }

  async learned(letters: BattleshipOptions["letters"] = "rows"): Promise<Learned> {
    await this.#referee.saveAgain();
    return describeMemory(await this.#referee.lessons.read(this.#player), letters);
  }

  async forget(): Promise<void> {
    // A game that has ended unsaved must not bring its lesson in afterwards.
    await this.#referee.saveAgain();
    await this.#referee.lessons.forget(this.#player);
  }

  async word(typed: string, list?: "built-in"): Promise<WordVerdict> {
    const { builtIn, dictionary, meanings } = this.#referee;
    return judgeWord(typed, await (list === "built-in" ? builtIn : dictionary)(), meanings);
  }

  // These three load their code when they are first needed, to keep the page's first game small.

  async progress(today: string): Promise<ProgressReport> {
    return (await import("./progress.ts")).readProgress(this.#referee, this.#player, today);
  }

  async backup(): Promise<Backup> {
    return (await import("../backup/make.ts")).makeBackup(this.#referee, this.#player, this.#isOnDevice);
  }

  async restore(backup: Backup): Promise<Restored> {
    return (await import("../backup/restore.ts")).restoreBackup(this.#referee, this.#caller, backup);
  }

  get #caller(): Caller {
    return { id: this.#player, isOnDevice: this.#isOnDevice, quota: this.#quota };
  }

  #requireServer(toDo: string): void {
    if (!this.#isOnDevice) return;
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

  #change(
    id: string,
    plan: (loaded: LoadedGame) => Promise<Change>,
  ): Promise<{ before: LoadedGame; after: LoadedGame }> {
    return this.#privately(id, this.#referee.change(id, plan));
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
