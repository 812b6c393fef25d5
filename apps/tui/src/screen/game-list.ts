import { shorten, span, table } from "@gridplay/commands";
import { type GameLocation, type Listing, type Lobby, listGames, reopen } from "../lobby.ts";
import { describeError, describeListing } from "../messages.ts";
import type { App } from "./app.ts";
import { openGame } from "./game/open.ts";
import type { Entry } from "./list.ts";
import { tell } from "./popup.ts";

const TITLE_WIDTH = 38;
const STATUS_WIDTH = 22;

/** The player's games at every place, running or finished, as rows that open and delete them. */
export class GameList {
  readonly #app: App;
  readonly #lobby: Lobby;
  readonly #ended: boolean;
  readonly #found = new Map<GameLocation, Awaited<ReturnType<typeof listGames>>>();

  constructor(app: App, lobby: Lobby, ended: boolean) {
    this.#app = app;
    this.#lobby = lobby;
    this.#ended = ended;
  }

  /** Resolves with the games on this machine; those on servers appear when they come. */
  async load(): Promise<void> {
    const [local] = this.#lobby.places().map(async (place) => {
      this.#found.set(place, await listGames(place, this.#ended));
      this.#app.refresh();
    });
    await local;
  }

  /** A line for each place that could not be reached. */
  troubles(): string[] {
    return [...this.#found].flatMap(([{ server }, { trouble }]) =>
      trouble && server ? `${server} cannot be reached, so its games are not shown.` : (trouble ?? []),
    );
  }

  /** The game that was played last comes first. */
  entries(most = Infinity): Entry[] {
    const timeOf = ({ game }: Listing): string => game?.updatedAt ?? "";
    const listings = [...this.#found.values()]
      .flatMap((found) => found.listings)
      .sort((a, b) => timeOf(b).localeCompare(timeOf(a)))
      .slice(0, most);
    const lines = table(
      listings
        .map(describeListing)
        .map(([title, status, origin]) => [
          [span(shorten(title, TITLE_WIDTH))],
          [span(shorten(status, STATUS_WIDTH), "dim")],
          [span(origin, "dim")],
        ]),
    );
    return listings.map((listing, index) => ({
      id: listing.id,
      line: lines[index] ?? [],
      open: () => void openGame(this.#app, () => reopen(listing)),
      remove: () => this.#offerToDelete(listing),
    }));
  }

  #offerToDelete(listing: Listing): void {
    const [title, status] = describeListing(listing);
    const isGivenUp = listing.game?.view.settings.opponent === "friend" && !this.#ended;
    const remove = (): void => {
      listing.host.remove(listing.id).then(
        () => this.load(),
        (error: unknown) => tell(this.#app, "Not deleted", describeError(error)),
      );
    };
    const question = `${title}\n${listing.problem ?? status}\n\nDelete this game?${isGivenUp ? " You give it up." : ""} High scores stay.`;
    tell(this.#app, "Delete", question, [{ label: "Delete", press: remove }, { label: "Keep" }]);
  }
}
