import { hash, randomBytes, randomUUID } from "node:crypto";
import { parseName } from "@gridplay/core";
import { RecentMap, type ServerStore } from "@gridplay/host";
import { type Player, unwrapOrRefuse } from "@gridplay/protocol";
import { HttpError } from "./problems.ts";

const TOKEN_BYTES = 24;
const CACHED_PLAYERS = 10_000;

/** A token is random and long, so a quick hash is as safe as a slow one. */
function hashOf(token: string): string {
  return hash("sha256", token);
}

/** A player who has not been saved yet. */
export function newPlayer(name: string | undefined): Player {
  return { id: randomUUID(), name: name === undefined ? undefined : unwrapOrRefuse(parseName(name)) };
}

/** A server's players. A player is a bearer token, of which only the hash is kept. */
export class Players {
  readonly #store: ServerStore;
  /** A player never changes, so this cannot go stale, even with other servers on the same database. */
  readonly #byHash = new RecentMap<string, Player>(CACHED_PLAYERS);

  constructor(store: ServerStore) {
    this.#store = store;
  }

  /** Saves a new player, and gives their token. */
  async add(player: Player): Promise<string> {
    const token = `gp_${randomBytes(TOKEN_BYTES).toString("base64url")}`;
    await this.#store.addPlayer(player, hashOf(token));
    return token;
  }

  /** The player that an `Authorization` header stands for. */
  async identify(authorization: string | undefined): Promise<Player> {
    const [, token] = /^Bearer +(\S+)$/i.exec(authorization ?? "") ?? [];
    if (token === undefined) {
      const detail = `Send your token in a header, as "Authorization: Bearer TOKEN". POST /api/v1/players gives you one.`;
      throw new HttpError("unauthorized", detail);
    }
    const tokenHash = hashOf(token);
    const known = this.#byHash.get(tokenHash);
    if (known !== undefined) return known;
    const player = await this.#store.findPlayer(tokenHash);
    if (player === undefined) {
      const detail =
        "This server does not know that token. Check it, or get a new one with POST /api/v1/players.";
      throw new HttpError("unauthorized", detail);
    }
    this.#byHash.set(tokenHash, player);
    return player;
  }
}
