import { type Quota, RecentMap, ROOM_TO_PLAY, type ServerStore } from "@gridplay/host";
import { HostError, withStoreErrors } from "@gridplay/protocol";
import { Allowance, type Limits } from "./limits.ts";

const DAY_SECONDS = 86_400;
/** Measuring reads all that a player has, so one who is at the limit cannot have it done at every request. */
const MEASURE_AGAIN_MS = 10_000;
const REMEMBERED_PLAYERS = 10_000;

interface Account {
  readonly measuredAt: number;
  readonly measured: Promise<number>;
  added: number;
}

/** Limits what visitors store. A player's share is measured once, and from then on what they add is counted. */
export class Quotas {
  readonly #store: ServerStore;
  readonly #now: () => number;
  readonly #perPlayer: number;
  /** Players cost nothing to make, so their address has a limit too. */
  readonly #perAddress: Allowance;
  readonly #accounts = new RecentMap<string, Account>(REMEMBERED_PLAYERS);

  constructor(store: ServerStore, now: () => number, { storedPerPlayer, storedPerAddressAndDay }: Limits) {
    this.#store = store;
    this.#now = now;
    this.#perPlayer = storedPerPlayer;
    this.#perAddress = new Allowance(storedPerAddressAndDay, DAY_SECONDS);
  }

  /** The quota of a player who calls from this address. */
  of(player: string, address: string): Quota {
    return async (characters) => {
      const account = await this.#withRoom(player, characters);
      if (this.#perAddress.use(address, characters).isRefused) {
        const rule = `One address can add ${this.#perAddress.limit / 1e6} MB a day to this server.`;
        throw new HostError("limit-reached", `${rule} Try again later.`);
      }
      account.added += characters;
    };
  }

  async #withRoom(player: string, characters: number): Promise<Account> {
    const account = this.#accounts.get(player) ?? this.#measure(player);
    if ((await account.measured) + account.added + characters <= this.#perPlayer) return account;
    if (this.#now() - account.measuredAt < MEASURE_AGAIN_MS) {
      const advice = "Back up and delete some games, and try again in a minute.";
      throw new HostError(
        "limit-reached",
        `You can keep ${this.#perPlayer / 1e6} MB on this server. ${advice}`,
      );
    }
    // The player may have deleted games, and most games have not needed all their room.
    if (this.#accounts.get(player) === account) this.#accounts.delete(player);
    return this.#withRoom(player, characters);
  }

  #measure(player: string): Account {
    const measured = withStoreErrors(() => this.#store.usage(player)).then(
      ({ characters, unfinished }) => characters + unfinished * ROOM_TO_PLAY,
      (error: unknown) => {
        this.#accounts.delete(player);
        throw error;
      },
    );
    const account = { measuredAt: this.#now(), measured, added: 0 };
    this.#accounts.set(player, account);
    return account;
  }
}
