import { type GameFilter, GameList, type GameRow } from "@gridplay/client";
import { blockWidth, type Line, shorten, span, table, wrap } from "@gridplay/commands";
import { type Destination, openLink, openListed } from "../destinations.ts";
import { columnsOf, describeError, NOT_LISTED } from "../messages.ts";
import type { Bookmark, Places } from "../places.ts";
import type { App } from "../widgets/app.ts";
import { heading, type ListEntry, ListScreen, type Row } from "../widgets/list.ts";
import type { Size } from "../widgets/panel.ts";
import { askFirst, tell } from "../widgets/popup.ts";

const STATUS_WIDTH = 22;
const ORIGIN_WIDTH = 21;
/** What a window of 80 columns leaves for the three columns' texts. */
const ROW_WIDTH = 71;
const WIDEST_BOOKMARK_COLUMN = 26;

/** A line for each game. Its title gets the room that the other two columns leave. */
function drawGames(games: readonly GameRow[]): Line[] {
  const rows = games.map(columnsOf);
  const statuses = rows.map(([, status = ""]) => [span(shorten(status, STATUS_WIDTH), "dim")]);
  const origins = rows.map(([, , origin = ""]) => [span(shorten(origin, ORIGIN_WIDTH), "dim")]);
  const room = ROW_WIDTH - blockWidth(statuses) - blockWidth(origins);
  return table(
    games.map(({ title }, row) => [[span(shorten(title, room))], statuses[row] ?? [], origins[row] ?? []]),
  );
}

function drawBookmarks(bookmarks: readonly Bookmark[]): Line[] {
  const cell = (text: string, column: number): Line => [
    span(shorten(text, WIDEST_BOOKMARK_COLUMN), column > 0 ? "dim" : undefined),
  ];
  return table(bookmarks.map(({ name, status, link }) => [name, status, new URL(link).host].map(cell)));
}

function section(title: string, entries: ListEntry[]): Row[] {
  return [heading(title), ...(entries.length > 0 ? entries : [[span("  none", "dim")]])];
}

/** The player's games and tournaments at every place, as entries that open and delete them. */
export class YourGames {
  readonly #app: App;
  readonly #places: Places;
  readonly #goTo: (destination: Promise<Destination>) => void;
  readonly #running: GameList;
  /** The rows are wanted at every key, and there can be thousands. */
  readonly #drawn = new WeakMap<readonly GameRow[], ListEntry[]>();
  #bookmarks: readonly Bookmark[] = [];

  constructor(
    app: App,
    places: Places,
    running: GameList,
    goTo: (destination: Promise<Destination>) => void,
  ) {
    this.#app = app;
    this.#places = places;
    this.#goTo = goTo;
    this.#running = running;
  }

  /** Resolves with the running games on this machine; those on servers appear when they come. */
  async load(): Promise<void> {
    this.#bookmarks = this.#places.servers.bookmarks.list();
    await this.loadInto(this.#running, "running");
  }

  /** Why some games may be missing, a line for each reason. */
  troubles(): string[] {
    const { unsaved } = this.#places;
    const unreached = this.#running.problems.map(({ server, message, isRetrying }) =>
      server && isRetrying
        ? `${server} cannot be reached, so its games are not shown. Trying again.`
        : message,
    );
    return [...(unsaved ? [unsaved, NOT_LISTED] : []), ...unreached];
  }

  /** So many to continue: the latest tournament that is still on, and the games that were played last. */
  recent(count: number): ListEntry[] {
    const tournaments = this.#bookmarkEntries(this.#bookmarks.filter(({ isOver }) => !isOver)).slice(0, 1);
    return [...tournaments, ...this.#gameEntries(this.#running.rows.slice(0, count - tournaments.length))];
  }

  /** All of them, under their headings. */
  sections(finished: GameList): Row[] {
    const entriesOf = ({ rows }: GameList): ListEntry[] => {
      const entries = this.#drawn.get(rows) ?? this.#gameEntries(rows);
      this.#drawn.set(rows, entries);
      return entries;
    };
    const tournaments = this.#bookmarkEntries(this.#bookmarks);
    return [
      ...(tournaments.length > 0 ? [...section("Tournaments", tournaments), []] : []),
      ...section("In play", entriesOf(this.#running)),
      [],
      ...section("Finished", entriesOf(finished)),
    ];
  }

  /** Asks every place, and resolves once this machine has answered. */
  loadInto(list: GameList, filter: GameFilter): Promise<void> | undefined {
    return this.#places.all().map((place) => list.load(place, filter))[0];
  }

  #gameEntries(games: readonly GameRow[]): ListEntry[] {
    const app = this.#app;
    const lines = drawGames(games);
    const remove = ({ deletion }: GameRow): unknown =>
      deletion.run().catch((error: unknown) => tell(app, "Not deleted", describeError(error)));
    return games.map((game, index) => ({
      id: game.id,
      line: lines[index] ?? [],
      open: () => this.#goTo(openListed(game)),
      remove: () => askFirst(app, game.deletion.confirm, () => remove(game), "Keep"),
    }));
  }

  #bookmarkEntries(bookmarks: readonly Bookmark[]): ListEntry[] {
    const lines = drawBookmarks(bookmarks);
    return bookmarks.map(({ name, link }, index) => {
      const question = `Take ${name} off this list?`;
      const consequence = `That does not leave it or end it, and its link still opens it:\n${link}`;
      const remove = (): unknown => {
        this.#places.servers.bookmarks.remove(link);
        return this.load();
      };
      return {
        id: link,
        line: lines[index] ?? [],
        open: () => this.#goTo(openLink(this.#places, link, { command: "tournament" })),
        remove: () => askFirst(this.#app, { question, consequence, label: "Delete" }, remove, "Keep"),
      };
    });
  }
}

/** All of the player's games, the finished ones too. */
export class AllGamesScreen extends ListScreen {
  readonly #games: YourGames;
  readonly #finished = this.draws(new GameList());

  constructor(app: App, games: YourGames) {
    super(app);
    this.#games = games;
    this.resume();
  }

  override resume(): void {
    void this.#games.load();
    void this.#games.loadInto(this.#finished, "ended");
  }

  protected drawHeading({ width }: Size): Line[] {
    const troubles = this.#games.troubles().flatMap((text) => wrap([span(text, "notice")], width - 4));
    return [[span("Your games", "title")], ...troubles];
  }

  protected rows(): Row[] {
    return this.#games.sections(this.#finished);
  }
}
