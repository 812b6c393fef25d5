import { type Line, shorten, span, table } from "@gridplay/commands";
import { describeError, describeListing } from "../errands.ts";
import { type Listing, type Lobby, listGames, type Place, reopen } from "../lobby.ts";
import { enterGame } from "./game/enter.ts";
import type { Entry } from "./list.ts";
import { tell } from "./popup.ts";
import type { Stage } from "./stage.ts";

const TITLE_WIDTH = 38;
const STATUS_WIDTH = 22;

/** The player's games at every place, running or finished, as rows that open and delete them. */
export class Shelf {
  readonly #stage: Stage;
  readonly #lobby: Lobby;
  readonly #ended: boolean;
  readonly #found = new Map<Place, Awaited<ReturnType<typeof listGames>>>();

  constructor(stage: Stage, lobby: Lobby, ended: boolean) {
    this.#stage = stage;
    this.#lobby = lobby;
    this.#ended = ended;
  }

  /** Resolves with the games on this machine; those on servers appear when they come. */
  async load(): Promise<void> {
    const [local] = this.#lobby.places().map(async (place) => {
      this.#found.set(place, await listGames(place, this.#ended));
      this.#stage.refresh();
    });
    await local;
  }

  /** A line for each place that could not be reached. */
  troubles(): Line[] {
    const unreached = [...this.#found].filter(([, { trouble }]) => trouble !== undefined);
    return unreached.map(([{ server }, { trouble = "" }]) => [
      span(server ? `${server} cannot be reached, so its games are not shown.` : trouble, "notice"),
    ]);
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
      open: () => void enterGame(this.#stage, () => reopen(listing)),
      remove: () => this.#offerToDelete(listing),
    }));
  }

  #offerToDelete(listing: Listing): void {
    const [title, status] = describeListing(listing);
    const isGivenUp = listing.game?.view.settings.opponent === "friend" && !this.#ended;
    const remove = (): void => {
      listing.host.remove(listing.id).then(
        () => this.load(),
        (error: unknown) => tell(this.#stage, "Not deleted", describeError(error)),
      );
    };
    const question = `${title}\n${listing.problem ?? status}\n\nDelete this game?${isGivenUp ? " You give it up." : ""} High scores stay.`;
    tell(this.#stage, "Delete", question, [{ label: "Delete", press: remove }, { label: "Keep" }]);
  }
}
