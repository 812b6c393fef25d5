import { checkLayout, GAMES, isLevel, parseName, quote, resultOf, SEATS } from "@gridplay/core";
import {
  BACKUP_FORMAT,
  type Backup,
  type BackupGame,
  backupGameSchema,
  backupSchema,
  damaged,
  type History,
  HistoryReader,
  HostError,
  MOST_ITEMS,
  MOST_VERSIONS,
  originOf,
  refuseNewer,
  shapeFault,
} from "@gridplay/protocol";
import * as z from "zod/mini";
import { GameSize, withSummedSetUp } from "../referee/limits.ts";
import { letOthersRun } from "../scheduling.ts";
import { endDateOf, highScoreOf, validScores } from "../storage/collections.ts";
import { JsonReader } from "./json-reader.ts";
import { isSameData } from "./versions.ts";

/** What a game says that its records must be. */
interface Evidence {
  /** Set if it was ever restored in mid-play, when its original may have set a high score elsewhere. */
  readonly restored: boolean;
  readonly highScore: Backup["highScores"][number] | undefined;
  readonly result: Pick<Backup["results"][number], "date" | "outcome" | "score"> | undefined;
}

function evidenceOf(id: string, history: History): Evidence {
  const { entries, state } = history;
  const date = endDateOf(entries);
  // A friend's result for the same game may be here too.
  const result = date && state.settings.opponent !== "friend" && resultOf(state, 0, { gameId: id, date });
  const mayScore = state.ending === "finished" && isLevel(state.settings.opponent);
  return {
    restored: entries.some(({ event }) => event.type === "restored"),
    // Its figures replay the game in one step, which a long set-up would make slow.
    highScore: mayScore ? highScoreOf(id, SEATS.reduce(withSummedSetUp, history)) : undefined,
    result: result ? { date: result.date, outcome: result.outcome, score: result.score } : undefined,
  };
}

/** One reading of one file. */
class BackupReader {
  readonly #json: JsonReader;
  readonly #name: string;
  readonly #evidence = new Map<string, Evidence>();
  readonly #versions = new Map<string, number>();

  constructor(bytes: Uint8Array, name: string) {
    this.#json = new JsonReader(bytes, name);
    this.#name = name;
  }

  async read(): Promise<Backup> {
    const { shape } = backupSchema;
    const found: Record<string, unknown> = {};
    if (!this.#json.sees("{")) throw this.#otherKind(", or not in UTF-8");
    for (const field of this.#json.fields()) {
      const schema = Object.hasOwn(shape, field) ? shape[field as keyof typeof shape] : undefined;
      const value =
        schema?.type === "array" ? await this.#list(field, schema) : await this.#plain(field, schema);
      if (schema !== undefined) found[field] = value;
    }
    this.#json.end();
    if (found.kind === undefined) throw this.#otherKind();
    const missing = Object.keys(shape).find((field) => !(field in found));
    if (missing !== undefined) throw this.#wrong(missing);
    const backup = found as unknown as Backup;
    await this.#checkItems(backup);
    return backup;
  }

  async #plain(field: string, schema: z.ZodMiniType | undefined): Promise<unknown> {
    await letOthersRun();
    const value = this.#json.value();
    if (field === "format" && typeof value === "number") refuseNewer(this.#name, value, BACKUP_FORMAT);
    if (schema === undefined || schema.safeParse(value).success) return value;
    throw field === "kind" ? this.#otherKind() : this.#wrong(field);
  }

  async #list(field: string, schema: z.ZodMiniArray): Promise<unknown[]> {
    const most = MOST_ITEMS[field as keyof typeof MOST_ITEMS];
    const items: unknown[] = [];
    if (!this.#json.sees("[")) throw this.#wrong(field);
    for (const _ of this.#json.items()) {
      if (items.length === most)
        throw damaged(this.#name, `it has more than ${most.toLocaleString("en")} ${quote(field)}`);
      await letOthersRun();
      const what = `item ${items.length + 1} of its ${quote(field)}`;
      items.push(field === "games" ? await this.#game(what) : this.#item(field, schema.def.element, what));
    }
    return items;
  }

  #item(field: string, schema: z.core.$ZodType, what: string): unknown {
    const value = this.#json.value();
    // An old high score lacks the settings that came after it.
    const [score] = field === "highScores" ? GAMES.flatMap((game) => validScores(game, [{ value }])) : [];
    const item = this.#checked(schema, score ?? value, what);
    if (field !== "patterns") return item;
    const pattern = item as Backup["patterns"][number];
    const [name, layout] = [parseName(pattern.name), checkLayout(pattern)];
    if (name.ok && layout.ok) return { name: name.value, ...layout.value };
    throw damaged(this.#name, `its pattern ${quote(pattern.name)} is against the rules`);
  }

  async #game(what: string): Promise<BackupGame> {
    const head: Record<string, unknown> = {};
    let history: History | undefined;
    if (!this.#json.sees("{")) throw damaged(this.#name, `${what} cannot be read`);
    for (const field of this.#json.fields()) {
      await letOthersRun();
      if (field === "entries" && this.#json.sees("[")) history = await this.#history(what);
      else {
        const value = this.#json.value();
        if (field === "format" && typeof value === "number") refuseNewer(this.#name, value);
        if (Object.hasOwn(backupGameSchema.shape, field)) head[field] = value;
      }
    }
    const { id, format, seat } = this.#checked(backupGameSchema, { ...head, entries: [] }, what);
    if (history === undefined) throw damaged(this.#name, `${what} has a wrong or missing "entries"`);
    const { phase, settings } = history.state;
    if (settings.opponent === "friend" ? phase !== "ended" : seat !== 0)
      throw damaged(this.#name, `it has a running game with a friend, or the computer's side of one: ${id}`);
    const versions = (this.#versions.get(originOf(id)) ?? 0) + 1;
    if (this.#evidence.has(id) || versions > MOST_VERSIONS)
      throw damaged(this.#name, `it has the game ${id} too often`);
    this.#versions.set(originOf(id), versions);
    this.#evidence.set(id, evidenceOf(id, history));
    return { id, format, seat, entries: history.entries };
  }

  async #history(what: string): Promise<History> {
    const game = `${this.#name}, in ${what},`;
    const [reader, size] = [new HistoryReader(game), new GameSize()];
    for (const _ of this.#json.items()) {
      const excess = size.add(reader.add(this.#json.value()));
      if (excess !== undefined) throw damaged(game, `it has ${excess}`);
      await letOthersRun();
    }
    return reader.finish();
  }

  async #checkItems({ highScores, results }: Backup): Promise<void> {
    const contradicted = (record: string, id: string): HostError =>
      damaged(this.#name, `its game ${id} did not give the ${record} that it has for it`);
    for (const score of highScores) {
      const game = this.#evidence.get(score.gameId);
      if (game && !game.restored && !isSameData(game.highScore, score))
        throw contradicted("high score", score.gameId);
      await letOthersRun();
    }
    for (const { gameId, date, outcome, score } of results) {
      const given = this.#evidence.get(gameId)?.result;
      if (given?.date === date && outcome !== "unfinished" && !isSameData(given, { date, outcome, score }))
        throw contradicted("result", gameId);
      await letOthersRun();
    }
  }

  #checked<Schema extends z.core.$ZodType>(schema: Schema, value: unknown, what: string): z.output<Schema> {
    const parsed = z.safeParse(schema, value);
    if (parsed.success) return parsed.data;
    throw damaged(this.#name, `${what} ${shapeFault(parsed.error)}`);
  }

  #wrong(field: string): HostError {
    return damaged(this.#name, `it has a wrong or missing "${field}"`);
  }

  #otherKind(orElse = ""): HostError {
    const message = `${this.#name} is not a Gridplay backup${orElse}. Choose a file that was saved as one.`;
    return new HostError("damaged-game", message);
  }
}

/**
 * Reads a backup's bytes, and checks all of it against the rules. It stops at the first fault, and holds up no other
 * work. Errors begin with `name`, and say whether the file is of another kind, newer or damaged.
 */
export function readBackup(bytes: Uint8Array, name: string): Promise<Backup> {
  return new BackupReader(bytes, name).read();
}
