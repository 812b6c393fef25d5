import type { Hint } from "@gridplay/ai";
import {
  allowHint,
  calculateScore,
  deriveSeed,
  type GameEvent,
  type Layout,
  type Move,
  playsBy,
  type Ranking,
  rankScores,
  type ScoreTable,
  SEATS,
  type ShipRequest,
  type Stats,
  statsOf,
  viewOf,
} from "@gridplay/core";
import { granted, HostError, hasCode, noSuchGame, stored } from "./errors.ts";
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
import type { Referee } from "./referee.ts";
import { reviewRecord } from "./review.ts";
import { gameFor, hasMovedOn, seatOf, updateFor } from "./seats.ts";
import { hashOf, isGameId } from "./secrets.ts";
import { rematchOf, rematchOpening, restartOf } from "./sequel.ts";
import type { Table } from "./tables.ts";

/** How many games a page of a list has unless the query says otherwise. */
export const PAGE_LENGTH = 20;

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
    return this.#show(
      await this.#referee.create({ ...settings, names }, { events: [], seating: [this.#player, null] }),
    );
  }

  async list({ cursor, limit = PAGE_LENGTH, unfinished = false }: GameQuery = {}): Promise<GamePage> {
    if (cursor !== undefined && !isGameId(cursor)) {
      throw new HostError("malformed", "cursor must be the value of next from the page before.");
    }
    const { store, tables } = this.#referee;
    const saved = await stored(() =>
      store.gameIds(this.#player, { before: cursor, limit: limit + 1, unfinished }),
    );
    const ids = saved.slice(0, limit);
    const games: ListedGame[] = [];
    const unreadable: UnreadableGame[] = [];
    for (const id of cursor === undefined ? [...tables.idsOnlyInMemory(this.#player), ...ids] : ids) {
      try {
        const table = await tables.load(id);
        const updatedAt = new Date(table.entries.at(-1)?.time ?? 0).toISOString();
        if (!unfinished || table.state.phase !== "ended")
          games.push({ ...(await this.#show(table)), updatedAt });
      } catch (error) {
        if (hasCode(error, "damaged-game", "newer-format")) unreadable.push({ id, problem: error.message });
        else if (!hasCode(error, "no-such-game")) throw error;
      }
    }
    return { games, unreadable, next: saved.length > limit ? (ids.at(-1) ?? null) : null };
  }

  async open(id: string): Promise<Game> {
    return this.#show(await this.#load(id));
  }

  async remove(id: string): Promise<void> {
    try {
      // Only a friend is left to see how the game ended.
      await this.#referee.change(id, async (table) => {
        const { state } = table;
        const seat = seatOf(table, this.#player);
        if (state.phase === "ended" || state.settings.opponent !== "friend") return { events: [] };
        const type = state.game === "battleship" ? "resign" : "quit";
        return { events: await this.#referee.decide(state, seat, { type }) };
      });
    } catch (error) {
      if (!hasCode(error, "damaged-game", "newer-format")) throw error;
      await this.#requireSeat(id);
    }
    await this.#referee.tables.leave(id, this.#player);
    this.#referee.waiters.wake(id);
  }

  async move(id: string, request: Move, version?: number): Promise<Update> {
    const move = check(moveSchema, request);
    let sequel: Table | undefined;
    const dropSequel = async (): Promise<void> => {
      for (const player of sequel?.seating ?? [])
        if (sequel && player) await this.#referee.tables.leave(sequel.id, player);
      sequel = undefined;
    };
    const { before, after } = await this.#referee.change(id, async (table) => {
      // A second try means that another process changed the game, and may have begun the rematch itself.
      await dropSequel();
      const seat = seatOf(table, this.#player);
      if (version !== undefined && hasMovedOn(table, version, seat)) {
        const message = `The game has moved on from version ${version} to ${table.entries.length}. Look again, then move.`;
        throw new HostError("stale-version", message, { game: await this.#show(table) });
      }
      const events = await this.#referee.decide(table.state, seat, move);
      if (move.type === "rematch") sequel = await this.#prepareRematch(table, events);
      return { events };
    });
    return updateFor(after, before.entries.length, this.#player, this.#referee);
  }

  async restart(id: string, changes: Restart): Promise<Game> {
    const { state } = await this.#load(id);
    const game = await this.create(restartOf(state, check(restartSchema, changes)));
    if (SEATS.every((seat) => playsBy(state, seat) === 0)) await this.remove(id);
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
    const { after } = await this.#referee.change(id, async (table) => ({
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
    return {
      kind: "gridplay-game",
      format: GAME_FORMAT,
      id,
      seat: seatOf(table, this.#player),
      entries: table.entries,
    };
  }

  async review(id: string, onProgress?: ReviewProgress): Promise<GameReview> {
    return reviewRecord(await this.record(id), this.#referee, onProgress);
  }

  async join(code: string, name = this.#name): Promise<Game> {
    return this.#show(await takeInvitedSeat(this.#referee, code, { id: this.#player, name }));
  }

  async handover(id: string): Promise<string> {
    await this.#load(id);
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
    try {
      const table = await this.#referee.load(id);
      seatOf(table, this.#player);
      return table;
    } catch (error) {
      if (hasCode(error, "damaged-game", "newer-format")) await this.#requireSeat(id);
      throw error;
    }
  }

  /** For a game that cannot be read: its seats can, and only its players may hear of it. */
  async #requireSeat(id: string): Promise<void> {
    const saved = await stored(() => this.#referee.store.read(id, 0));
    if (!saved?.seating.includes(this.#player)) throw noSuchGame();
  }

  /** The new game is saved before the old one points to it, so the pointer never dangles. */
  async #prepareRematch({ state, seating }: Table, events: readonly GameEvent[]): Promise<Table | undefined> {
    if (state.settings.opponent === "friend" && seating.includes(null)) {
      throw new HostError(
        "wrong-phase",
        "Your friend has left this game. Start a new one, and invite them again.",
      );
    }
    const started = events.find((event) => event.type === "rematchStarted");
    return (
      started &&
      this.#referee.create(rematchOf(state), { events: rematchOpening(state), seating }, started.id)
    );
  }
}
