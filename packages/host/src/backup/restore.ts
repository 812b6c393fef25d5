import { DAY_MS, type Entry, type GameResult, MEMORY_LENGTH, markRestored } from "@gridplay/core";
import {
  type Backup,
  type BackupGame,
  copyOfId,
  GAME_FORMAT,
  HostError,
  MOST_ITEMS,
  MOST_VERSIONS,
  newWatchCode,
  nothingRestored,
  originOf,
  type Restored,
} from "@gridplay/protocol";
import { Patterns } from "../player/patterns.ts";
import { fits, ROOM_TO_PLAY } from "../referee/limits.ts";
import type { Caller, Referee } from "../referee/referee.ts";
import { letOthersRun, retryOnConflict } from "../scheduling.ts";
import { endDateOf, identityOf, latestLessons, type Stamp } from "../storage/collections.ts";
import type { Commit, Item } from "../storage/store.ts";
import { asRestored, entriesLacking } from "./versions.ts";

/*
 * A restore only adds. A game and its copies share an origin, and one that has ended is told from the others by the
 * moment of its end. So whatever ids they have got here, nothing is added twice, and the order does not matter.
 */

/** What is written in one transaction: enough to share the wait for the disk, and too little to hold up a move. */
const AT_ONCE = { games: 25, characters: 200_000, records: 200 };

/** The collections whose items name their games. */
type Records = "highScores" | "results";

/** What to write for a game, unless it is skipped; and whether the player has a version that was played on differently. */
type Plan = { readonly commit?: Commit; readonly hasParted?: boolean };

function identityOfLesson({ key }: { readonly key: string }): string {
  const [date = "", gameId = ""] = key.split(" ");
  return identityOf({ date, gameId });
}

function isWithFriend({ entries: [first] }: BackupGame): boolean {
  return first?.event.type === "created" && first.event.settings.opponent === "friend";
}

async function lengthOf(entries: readonly Entry[]): Promise<number> {
  let characters = 0;
  for (const entry of entries) {
    characters += JSON.stringify(entry).length;
    await letOthersRun();
  }
  return characters;
}

/** A link for spectators belongs to the server that gave it out. */
function withNewWatchCode(entries: readonly Entry[], id: string): Entry[] {
  return entries.map((entry) =>
    entry.event.type === "shared" ? { ...entry, event: { type: "shared", code: newWatchCode(id) } } : entry,
  );
}

/** One restore of one backup. Whatever the order of restores, and however many, the outcome is the same. */
export class Restore {
  readonly #referee: Referee;
  readonly #player: Caller;
  readonly #report = nothingRestored();
  /** The ids of the player's games, by origin. */
  readonly #versions = new Map<string, Set<string>>();
  /** When the game under each id in use ended, as its records say; empty if none does. */
  readonly #endings = new Map<string, string>();
  /** The id that each of the backup's games has here. */
  readonly #placed = new Map<string, string>();
  /** The player's own tries at puzzles that had begun, and the puzzles of which the backup has added one. */
  readonly #puzzles = { begun: new Map<string, string>(), added: new Set<string>() };
  readonly #known = { highScores: new Set<string>(), results: new Set<string>() };

  constructor(referee: Referee, player: Caller) {
    this.#referee = referee;
    this.#player = player;
  }

  async run(backup: Backup): Promise<Restored> {
    const { unsaved } = this.#referee.store;
    if (unsaved !== undefined)
      throw new HostError("unavailable", `Nothing can be saved here, so nothing can be restored. ${unsaved}`);
    await this.#referee.saveAgain();
    await this.#takeStock();
    await this.#addGames(backup.games);
    await this.#markOpenPuzzles();
    await this.#addRecords("highScores", backup.highScores, ({ gameId }) => gameId);
    await this.#addRecords("results", backup.results, identityOf);
    await this.#addLessons(backup.lessons);
    const patterns = await new Patterns(this.#referee.store, this.#player).restore(backup.patterns);
    return { ...this.#report, patterns: patterns.added, skipped: this.#report.skipped + patterns.skipped };
  }

  async #takeStock(): Promise<void> {
    const { store, games } = this.#referee;
    const player = this.#player.id;
    for (const id of await games.allIds(player)) {
      this.#versionsOf(id).add(id);
      this.#endings.set(id, "");
      await letOthersRun();
    }
    for (const kind of ["highScores", "results"] as const) {
      for (const { value } of await store.items(player, kind)) {
        const record: Partial<GameResult> = Object(value);
        if (typeof record.gameId !== "string" || typeof record.date !== "string") continue;
        this.#note(kind, record as GameResult);
        if (record.outcome !== "unfinished") this.#endings.set(record.gameId, record.date);
        else if (this.#endings.get(record.gameId) === "")
          this.#puzzles.begun.set(record.gameId, `${record.game} ${record.puzzle?.day}`);
        await letOthersRun();
      }
    }
  }

  #versionsOf(id: string): Set<string> {
    const versions = this.#versions.get(originOf(id)) ?? new Set();
    this.#versions.set(originOf(id), versions);
    return versions;
  }

  /** False if the player has this record already. A puzzle's end stands for its beginning too. */
  #note(kind: Records, record: Stamp): boolean {
    const known = this.#known[kind];
    const isNew = !known.has(identityOf(record));
    known.add(identityOf(record));
    if (record.puzzle) known.add(identityOf({ ...record, outcome: "unfinished" }));
    return isNew;
  }

  async #addGames(games: readonly BackupGame[]): Promise<void> {
    let batch = new Map<string, BackupGame>();
    let characters = 0;
    const write = async (): Promise<void> => {
      await Promise.all([...batch.values()].map((game) => this.#addGame(game)));
      [batch, characters] = [new Map(), 0];
    };
    for (const game of games) {
      characters += await lengthOf(game.entries);
      // Versions of one game must see each other.
      const isFull = batch.size === AT_ONCE.games || characters > AT_ONCE.characters;
      if (isFull || batch.has(originOf(game.id))) await write();
      batch.set(originOf(game.id), game);
    }
    await write();
  }

  async #addGame(game: BackupGame): Promise<void> {
    const { commit, hasParted } = await retryOnConflict(async (tries): Promise<Plan | undefined> => {
      const plan = await this.#plan(game, tries);
      if (plan.commit === undefined || (tries === 0 && !(await this.#hasRoomFor(plan.commit)))) return {};
      const { id, entries } = plan.commit;
      // If the id turns out to be taken, the next try looks at who has it.
      this.#versionsOf(id).add(id);
      return entries.length === 0 || (await this.#referee.store.commit(plan.commit)) ? plan : undefined;
    });
    if (commit === undefined) {
      this.#report.skipped++;
      return;
    }
    const { id, version, entries, ended } = commit;
    this.#placed.set(game.id, id);
    if (!this.#endings.get(id)) this.#endings.set(id, endDateOf(game.entries) ?? "");
    if (entries.length === 0) return;
    this.#referee.waiters.wake(id);
    this.#report[version === 0 ? "games" : "continued"]++;
    const created = entries[0]?.event;
    if (created?.type === "created") this.#puzzles.added.add(`${created.game} ${created.settings.daily}`);
    if (hasParted) this.#report.parted++;
    if (!ended) this.#report.unranked++;
  }

  async #hasRoomFor({ entries, ended }: Commit): Promise<boolean> {
    const { quota } = this.#player;
    if (quota === undefined || entries.length === 0) return true;
    return fits(quota, (await lengthOf(entries)) + (ended ? 0 : ROOM_TO_PLAY));
  }

  /** Another try at a puzzle can be made to show its answer, so one that is open here no longer counts as unaided. */
  async #markOpenPuzzles(): Promise<void> {
    for (const [id, puzzle] of this.#puzzles.begun) {
      const game = this.#puzzles.added.has(puzzle) ? await this.#referee.games.loadIfReadable(id) : undefined;
      if (game) await this.#referee.change(id, ({ state }) => ({ events: markRestored(state) }));
    }
  }

  /** What to write for a game: what one of the player's versions lacks of it, which may be nothing, or else a new one. */
  async #plan(game: BackupGame, tries: number): Promise<Plan> {
    const { seat, entries } = game;
    const player = this.#player.id;
    const common = { format: GAME_FORMAT, seated: [], ended: endDateOf(entries) !== undefined };
    let [own, hasParted] = [0, false];
    for (const id of this.#versionsOf(game.id)) {
      await letOthersRun();
      const saved = await this.#referee.store.read(id, 0);
      if (saved?.seating.includes(player)) own++;
      if (saved?.seating[seat] !== player) continue;
      const { version, seating, format } = saved;
      await letOthersRun();
      const isWhole = saved.entries.length === version && format <= GAME_FORMAT;
      const lacking = isWhole ? await entriesLacking(saved.entries, entries) : undefined;
      // Only the friends themselves can go on with their game.
      if (lacking !== undefined && (lacking.length === 0 || !isWithFriend(game)))
        return { commit: { id, ...common, version, seating, entries: withNewWatchCode(lacking, id) } };
      hasParted = true;
    }
    if (own >= MOST_VERSIONS) return {};
    const id = this.#freeId(game, tries);
    const all = withNewWatchCode(asRestored(entries), id);
    const seated = [{ seat, player }];
    return { commit: { id, ...common, version: 0, entries: all, seated, played: true }, hasParted };
  }

  /** A game keeps its id where that is nobody else's. On a server, a friend or a tournament may still refer to it. */
  #freeId(game: BackupGame, tries: number): string {
    const ended = endDateOf(game.entries);
    const isShared = !this.#player.isOnDevice && isWithFriend(game);
    const isFree = (this.#endings.get(game.id) ?? ended) === ended && !this.#versionsOf(game.id).has(game.id);
    if (isFree && !isShared) return game.id;
    return copyOfId(game.id, this.#player.id, ended ?? String(game.entries.at(-1)?.time), tries);
  }

  /** A record goes with the game that ended when it says, and never with another version of it. */
  #idOf({ gameId, date, outcome }: Stamp): string {
    const placed = this.#placed.get(gameId) ?? gameId;
    if (outcome === "unfinished") return placed;
    const isOwn = (this.#endings.get(placed) ?? date) === date;
    const id = isOwn ? placed : copyOfId(gameId, this.#player.id, date, 0);
    this.#endings.set(id, date);
    return id;
  }

  /** Adds those that the player lacks, a few at a time, under the ids that their games have here. */
  async #addRecords(kind: Records, all: readonly Stamp[], keyOf: (record: Stamp) => string): Promise<void> {
    for (let start = 0; start < all.length; start += AT_ONCE.records) {
      const isFull = this.#known[kind].size >= MOST_ITEMS[kind];
      const lacking = all.slice(start, start + AT_ONCE.records).filter((record) => this.#note(kind, record));
      if (isFull) this.#report.skipped += lacking.length;
      const values = isFull ? [] : lacking.map((record) => ({ ...record, gameId: this.#idOf(record) }));
      const items = values.map((value) => ({ key: keyOf(value), value }));
      await this.#write(kind, items);
    }
  }

  /** Only the latest lessons are ever read, so older ones are not added. */
  async #addLessons(theirs: Backup["lessons"]): Promise<void> {
    const own = await latestLessons(this.#referee.store, this.#player.id);
    const known = new Set(own.map(identityOfLesson));
    // One from the future would stay among the latest, whatever the player did from now on.
    const tomorrow = new Date(this.#referee.now() + DAY_MS).toISOString();
    const lacking = theirs.filter((lesson) => lesson.key < tomorrow && !known.has(identityOfLesson(lesson)));
    const keys = [...own, ...lacking].map(({ key }) => key).sort();
    const latest = lacking.filter(({ key }) => key >= (keys.at(-MEMORY_LENGTH) ?? ""));
    const items = latest.map(({ key, lesson }) => ({ key, value: lesson }));
    await this.#write("lessons", items);
  }

  async #write(collection: Records | "lessons", items: readonly Item[]): Promise<void> {
    await letOthersRun();
    if (items.length === 0) return;
    const [{ store }, { id, quota }] = [this.#referee, this.#player];
    if (await fits(quota, JSON.stringify(items.map(({ value }) => value)).length))
      this.#report[collection] += await store.addItems(id, collection, items);
    else this.#report.skipped += items.length;
  }
}
