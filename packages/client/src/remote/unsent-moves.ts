import type { Move } from "@gridplay/core";
import {
  type Host,
  HostError,
  hasCode,
  holdsOwnMove,
  isTemporary,
  messageOf,
  type Update,
} from "@gridplay/protocol";

const NOT_PLAYED = "The move that you made without a connection was not played.";

/** A move that was made without a connection. */
interface UnsentMove {
  readonly move: Move;
  /** It is sent with this, so that it cannot count twice. */
  readonly version: number | undefined;
  /** The version of the game as it was shown then. */
  readonly after: number;
}

/** Where a text outlasts the page or the program. What is read may have been damaged. */
export interface KeptText {
  read(): string | undefined;
  write(text: string): void;
}

/** The moves that wait for the connection to one server, at most one in a game. */
export class UnsentMoves {
  readonly #host: Pick<Host, "events" | "move">;
  readonly #kept: KeptText | undefined;
  #text: string | undefined;

  constructor(host: Pick<Host, "events" | "move">, kept?: KeptText) {
    this.#host = host;
    this.#kept = kept;
  }

  /** The ids of the games that have one. */
  get ids(): string[] {
    return Object.keys(this.#read());
  }

  /** Keeps a move until `send` gets it through, or with undefined drops it. */
  set(id: string, move: UnsentMove | undefined): void {
    this.#text = JSON.stringify({ ...this.#read(), [id]: move });
    this.#kept?.write(this.#text);
  }

  /** Sends a game's move, if it has one. It stays if the server is still away; any other rejection says that it is lost. */
  async send(id: string): Promise<Update | undefined> {
    const unsent = this.#read()[id];
    if (unsent === undefined) return undefined;
    try {
      const update = await this.#deliver(id, unsent);
      this.set(id, undefined);
      return update;
    } catch (error) {
      if (isTemporary(error)) throw error;
      this.set(id, undefined);
      const reason = hasCode(error, "stale-version") ? "That game had moved on." : messageOf(error);
      throw new HostError("wrong-phase", `${NOT_PLAYED} ${reason}`);
    }
  }

  /** An earlier try, or another tab's, may have gone through. */
  async #deliver(id: string, { move, version, after }: UnsentMove): Promise<Update> {
    const missed = await this.#host.events(id, { after });
    if (holdsOwnMove(missed)) return missed;
    return this.#host.move(id, move, version).catch(async (error: unknown) => {
      const latest = await this.#host.events(id, { after });
      return holdsOwnMove(latest) ? latest : Promise.reject(error);
    });
  }

  #read(): Record<string, UnsentMove | undefined> {
    try {
      return { ...JSON.parse(this.#kept?.read() ?? this.#text ?? "{}") };
    } catch {
      return {};
    }
  }
}
