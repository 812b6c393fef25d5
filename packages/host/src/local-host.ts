import type { Hint } from "@gridplay/ai";
import {
  allowHint,
  calculateScore,
  deriveSeed,
  type Layout,
  type Move,
  playsBy,
  type Ranking,
  rankScores,
  recordedFor,
  type ScoreTable,
  SEATS,
  type ShipRequest,
  type Stats,
  statsOf,
  viewOf,
} from "@gridplay/core";
import { granted, HostError, hasCode, noSuchGame, staleVersion, stored } from "./errors.ts";
import { check } from "./formats/check.ts";
import { moveSchema, newGameSchema, restartSchema } from "./formats/requests.ts";
import { GAME_FORMAT, highScoreSchema, wholeItems } from "./formats/saved.ts";
import type {
  EventQuery,
  Game,
  GamePage,
  GameQuery,
  GameRecord,
  GameReview,
  Host,
  ListedGame,
  NewGame,
  Pattern,
  Restart,
  ReviewProgress,
  UnreadableGame,
  Update,
  WordVerdict,
} from "./host.ts";
import { newHandoverCode } from "./invites.ts";
import { takeInvitedSeat } from "./joining.ts";
import { PatternShelf } from "./patterns.ts";
import type { Change, Referee } from "./referee.ts";
import { reviewRecord } from "./review.ts";
import { gameFor, glanceAt, hasMovedOn, seatOf, updateFor } from "./seats.ts";
import { hashOf, isGameId } from "./secrets.ts";
import { Rematch, restartOf } from "./sequel.ts";
import type { Table } from "./tables.ts";

/** How many games a page of a list has unless the query says otherwise. */
const PAGE_LENGTH = 20;

/** Whose games a host runs. The name is what a friend sees. */
export interface Player {
  readonly id: string;
  readonly name?: string | undefined;
}

/** The one player of a terminal's database or a browser's. */
export const LOCAL_PLAYER: Player = { id: "local" };

/** One player's games, run in this process. It holds nothing itself, so a server makes one for each request. */
export class LocalHost implements Host {
  readonly #referee: Referee;
  readonly #player: string;
  readonly #name: string | undefined;
  readonly #shelf: PatternShelf;

  constructor(referee: Referee, player: Player = LOCAL_PLAYER) {
    this.#referee = referee;
    this.#player = player.id;
    this.#name = player.name;
    this.#shelf = new PatternShelf(referee.store, player.id);
  }

  async create(request: NewGame): Promise<Game> {
    const { names = this.#name === undefined ? [] : [this.#name], ...settings } = check(
      newGameSchema,
      request,
    );
    if (settings.opponent === "friend" && this.#player === LOCAL_PLAYER.id) {
      const message =
        "A game with a friend needs a server, and this one is on your device. Start one from the menu.";
      throw new HostError("bad-settings", message);
    }
    return this.#show(
      await this.#referee.create({ ...settings, names }, { events: [], seating: [this.#player, null] }),
    );
  }

  async list({ cursor, limit = PAGE_LENGTH, unfinished = false }: GameQuery = {}): Promise<GamePage> {
    if (cursor !== undefined && !isGameId(cursor)) {
      throw new HostError("malformed", "cursor must be the value of next from the page before.");
    }
    await this.#referee.saveAgain();
    const { tables } = this.#referee;
    const found = await tables.ids(this.#player, { before: cursor, limit: limit + 1, unfinished });
    const ids = found.slice(0, limit);
    const games: ListedGame[] = [];
    const unreadable: UnreadableGame[] = [];
    for (const id of ids) {
      try {
        const table = await tables.load(id);
        const updatedAt = new Date(table.entries.at(-1)?.time ?? 0).toISOString();
        if (!unfinished || table.state.phase !== "ended")
          games.push({ ...glanceAt(table, this.#player, this.#referee), updatedAt });
      } catch (error) {
        if (hasCode(error, "damaged-game", "newer-format")) unreadable.push({ id, problem: error.message });
        else if (!hasCode(error, "no-such-game")) throw error;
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
      await this.#change(id, async (table) => {
        const { state } = table;
        const seat = seatOf(table, this.#player);
        if (state.phase === "ended" || state.settings.opponent !== "friend") return { events: [] };
        const type = state.game === "battleship" ? "resign" : "quit";
        return { events: await this.#referee.decide(state, seat, { type }) };
      });
    } catch (error) {
      if (!hasCode(error, "damaged-game", "newer-format")) throw error;
    }
    await this.#referee.tables.leave(id, this.#player);
    this.#referee.waiters.wake(id);
  }

  async move(id: string, request: Move, version?: number): Promise<Update> {
    const move = check(moveSchema, request);
    const rematch = new Rematch(this.#referee);
    try {
      const { before, after } = await this.#change(id, async (table) => {
        // A second try means that another process changed the game, and may have begun the rematch itself.
        await rematch.dropUnlessBegun(id);
        const seat = seatOf(table, this.#player);
        if (version !== undefined && hasMovedOn(table, version, seat)) {
          throw staleVersion(version, await this.#show(table));
        }
        const events = await this.#referee.decide(table.state, seat, move);
        if (move.type === "rematch") await rematch.prepare(table, events);
        return { events };
      });
      return await updateFor(after, before.entries.length, this.#player, this.#referee);
    } catch (error) {
      await rematch.dropUnlessBegun(id);
      throw error;
    }
  }

  async restart(id: string, changes: Restart): Promise<Game> {
    const { state } = await this.#load(id);
    const game = await this.create(restartOf(state, check(restartSchema, changes)));
    try {
      if (SEATS.every((seat) => playsBy(state, seat) === 0)) await this.remove(id);
    } catch (error) {
      // The new game has begun, so the restart has worked, even if the old one stays or is gone already.
      if (!hasCode(error, "unavailable", "no-such-game")) throw error;
    }
    return game;
  }

  async events(id: string, { after, wait = 0, signal }: EventQuery): Promise<Update> {
    const table = await this.#referee.waiters.until(
      { id, milliseconds: wait * 1000, signal },
      () => this.#load(id),
      ({ entries }) => entries.length !== after,
    );
    return updateFor(table, after, this.#player, this.#referee);
  }

  async stats(id: string): Promise<Stats> {
    return statsOf((await this.#load(id)).entries, this.#referee.now());
  }

  async hint(id: string): Promise<Hint> {
    const { after } = await this.#change(id, async (table) => ({
      events: granted(allowHint(table.state, seatOf(table, this.#player))),
    }));
    const seat = seatOf(after, this.#player);
    const seed = deriveSeed(after.state.seed, "hint", seat, playsBy(after.state, seat));
    return this.#referee.computer.hint(viewOf(after.state, seat), seed);
  }

  async record(id: string): Promise<GameRecord> {
    const table = await this.#load(id);
    if (table.state.phase !== "ended") {
      throw new HostError(
        "wrong-phase",
        "A game can be reviewed or exported only once it has ended. Finish it first.",
      );
    }
    const seat = seatOf(table, this.#player);
    const entries = table.entries.map(({ time, event }) => ({ time, event: recordedFor(seat, event) }));
    return { kind: "gridplay-game", format: GAME_FORMAT, id, seat, entries };
  }

  async review(id: string, onProgress?: ReviewProgress): Promise<GameReview> {
    return reviewRecord(await this.record(id), this.#referee, onProgress);
  }

  async join(code: string, name = this.#name): Promise<Game> {
    return this.#show(await takeInvitedSeat(this.#referee, code, { id: this.#player, name }));
  }

  async handover(id: string): Promise<string> {
    await this.#load(id);
    if (this.#player === LOCAL_PLAYER.id) {
      const message =
        "Only a game on a server can move to another device, and this one is on your own. Start one from the menu.";
      throw new HostError("bad-command", message);
    }
    const code = newHandoverCode(id);
    await stored(() => this.#referee.store.offerSeat(id, this.#player, hashOf(code)));
    return code;
  }

  patterns(): Promise<Pattern[]> {
    return this.#shelf.list();
  }

  pattern(name: string): Promise<Pattern> {
    return this.#shelf.find(name);
  }

  savePattern(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    return this.#shelf.add(name, layout);
  }

  deletePattern(name: string): Promise<void> {
    return this.#shelf.delete(name);
  }

  async highScores(by: Ranking): Promise<ScoreTable[]> {
    const scores = await stored(() => this.#referee.store.highScores(this.#player));
    return rankScores(wholeItems(highScoreSchema, scores), by);
  }

  async word(word: string): Promise<WordVerdict> {
    const valid = (await this.#referee.dictionary()).has(word);
    return { word: word.toUpperCase(), valid, score: valid ? calculateScore(word) : 0 };
  }

  #show(table: Table): Promise<Game> {
    return gameFor(table, this.#player, this.#referee);
  }

  async #load(id: string): Promise<Table> {
    const table = await this.#privately(id, this.#referee.load(id));
    seatOf(table, this.#player);
    return table;
  }

  #change(id: string, plan: (table: Table) => Promise<Change>): Promise<{ before: Table; after: Table }> {
    return this.#privately(id, this.#referee.change(id, plan));
  }

  /** Only its players may hear that a game cannot be read. Its seats still can be. */
  async #privately<T>(id: string, work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (!hasCode(error, "damaged-game", "newer-format")) throw error;
      const saved = await stored(() => this.#referee.store.read(id, 0));
      throw saved?.seating.includes(this.#player) ? error : noSuchGame();
    }
  }
}
