import { blockWidth, type Line, shorten, span, table } from "@gridplay/commands";
import { type GameLocation, type Listing, type Lobby, lastPlayedFirst, listGames, reopen } from "../lobby.ts";
import { askToDelete, describeError, describeListing, NOT_LISTED } from "../messages.ts";
import type { App } from "../widgets/app.ts";
import type { ListEntry } from "../widgets/list.ts";
import { tell } from "../widgets/popup.ts";
import { openGame } from "./game/open.ts";

const RETRY_MS = 3000;
const STATUS_WIDTH = 22;
const ORIGIN_WIDTH = 21;
/** What a window of 80 columns leaves for the three columns' texts. */
const ROW_WIDTH = 71;

/** A row for each game. Its title gets the room that the other two columns leave. */
function drawListings(listings: readonly Listing[]): Line[] {
  const rows = listings.map(describeListing);
  const statuses = rows.map(([, status]) => [span(shorten(status, STATUS_WIDTH), "dim")]);
  const origins = rows.map(([, , origin]) => [span(shorten(origin, ORIGIN_WIDTH), "dim")]);
  const room = ROW_WIDTH - blockWidth(statuses) - blockWidth(origins);
  return table(
    rows.map(([title], row) => [[span(shorten(title, room))], statuses[row] ?? [], origins[row] ?? []]),
  );
}

/** The player's games at every place, running or finished, as rows that open and delete them. */
export class GameList {
  readonly #app: App;
  readonly #lobby: Lobby;
  readonly #ended: boolean;
  readonly #found = new Map<GameLocation, Awaited<ReturnType<typeof listGames>>>();
  /** The rows by how many were asked for. They are wanted at every key, and there can be thousands. */
  readonly #drawn = new Map<number, ListEntry[]>();
  /** The timer for asking an absent server again; null once the list is closed. */
  #retry: NodeJS.Timeout | null | undefined;

  constructor(app: App, lobby: Lobby, ended: boolean) {
    this.#app = app;
    this.#lobby = lobby;
    this.#ended = ended;
  }

  /** Resolves with the games on this machine; those on servers appear when they come. */
  async load(): Promise<void> {
    const [local] = this.#lobby.places().map(async (place) => {
      this.#found.set(place, await listGames(place, this.#ended));
      this.#drawn.clear();
      this.#app.refresh();
      if (!this.#found.get(place)?.trouble || this.#retry === null) return;
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.load(), RETRY_MS).unref();
    });
    await local;
  }

  /** Stops asking a server that is away. */
  close(): void {
    clearTimeout(this.#retry ?? undefined);
    this.#retry = null;
  }

  /** Why some games may be missing, a line for each reason. */
  troubles(): string[] {
    const { unsaved } = this.#lobby;
    const unreached = [...this.#found].flatMap(([{ server }, { trouble }]) =>
      trouble && server
        ? `${server} cannot be reached, so its games are not shown. Trying again.`
        : (trouble ?? []),
    );
    return [...(unsaved ? [unsaved, NOT_LISTED] : []), ...unreached];
  }

  /** The game that was played last comes first. */
  entries(most = Infinity): ListEntry[] {
    const entries = this.#drawn.get(most) ?? this.#draw(most);
    this.#drawn.set(most, entries);
    return entries;
  }

  #draw(most: number): ListEntry[] {
    const listings = lastPlayedFirst([...this.#found.values()].flatMap((found) => found.listings)).slice(
      0,
      most,
    );
    const lines = drawListings(listings);
    return listings.map((listing, index) => ({
      id: listing.id,
      line: lines[index] ?? [],
      open: () => void openGame(this.#app, () => reopen(listing)),
      remove: () => this.#offerToDelete(listing),
    }));
  }

  #offerToDelete(listing: Listing): void {
    const remove = (): void => {
      listing.host.remove(listing.id).then(
        () => this.load(),
        (error: unknown) => tell(this.#app, "Not deleted", describeError(error)),
      );
    };
    tell(this.#app, "Delete", askToDelete(listing), [{ label: "Delete", press: remove }, { label: "Keep" }]);
  }
}
