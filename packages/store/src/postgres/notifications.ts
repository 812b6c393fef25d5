import { randomUUID } from "node:crypto";
import type { ChangeListener } from "@gridplay/host";
import pg from "pg";
import type { Reader } from "../database.ts";

export const CHANNEL = "gridplay";
const RECONNECT_MS = 250;

/**
 * Tells servers of each other's changes through LISTEN and NOTIFY. A notification is its sender and the ids of what has changed.
 * One without an id is a heartbeat: a server that misses its own knows that it may have missed others.
 */
export class Notifications {
  readonly #config: pg.ClientConfig;
  readonly #sender = randomUUID();
  /** What comes before a game's id in this server's notifications. */
  readonly payloadPrefix = `${this.#sender} `;
  readonly #listeners = new Set<ChangeListener>();
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isBeatOverdue = false;
  readonly #heartbeatMs: number;
  readonly #database: Reader;

  constructor(config: pg.ClientConfig, heartbeatMs: number, database: Reader) {
    this.#config = config;
    this.#heartbeatMs = heartbeatMs;
    this.#database = database;
  }

  /** Tells the other servers of changes to these games, if the connection's transaction goes through. */
  announce(connection: Reader, ids: readonly string[]): Promise<unknown> {
    const sql = `select pg_notify('${CHANNEL}', ? || id) from unnest(?::text[]) as id`;
    return connection.all(sql, this.payloadPrefix, ids);
  }

  watch(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves after the first try. From then on it keeps itself listening until it is stopped. */
  async listen(): Promise<void> {
    const client = new pg.Client(this.#config);
    this.#client = client;
    client.on("error", () => this.#replace(client));
    client.on("notification", ({ payload = "" }) => this.#hear(payload));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch {
      return this.#replace(client);
    }
    if (this.#client !== client) return;
    this.#isBeatOverdue = false;
    this.#timer = setInterval(() => this.#beat(client), this.#heartbeatMs);
    // Any game may have changed while nobody was listening.
    this.#report(undefined);
  }

  stop(): void {
    clearTimeout(this.#timer);
    // `end` would wait for ever on a dead connection.
    this.#client?.connection.stream.destroy();
    this.#client = undefined;
  }

  #replace(client: pg.Client): void {
    if (this.#client !== client) return;
    this.stop();
    this.#timer = setTimeout(() => void this.listen(), RECONNECT_MS);
  }

  #beat(client: pg.Client): void {
    if (this.#isBeatOverdue) this.#replace(client);
    // If sending fails, the next beat finds this one overdue and reconnects.
    else this.announce(this.#database, [""]).catch(() => {});
    this.#isBeatOverdue = true;
  }

  #hear(payload: string): void {
    const [sender, ...ids] = payload.trim().split(" ");
    if (sender !== this.#sender) for (const id of ids) this.#report(id);
    else if (ids.length === 0) this.#isBeatOverdue = false;
  }

  #report(id: string | undefined): void {
    for (const listener of this.#listeners) listener(id);
  }
}
