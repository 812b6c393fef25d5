import { type GameFilter, GameList, type GameRow, type Target, type TournamentRow } from "@gridplay/client";
import { blockWidth, type Line, shorten, span, table, wrap } from "@gridplay/commands";
import { type Destination, openListed, openTarget } from "../destinations.ts";
import { columnsOf, describeError, NOT_LISTED } from "../messages.ts";
import type { Places } from "../places.ts";
import type { App } from "../widgets/app.ts";
import { heading, type ListEntry, ListScreen, type Row } from "../widgets/list.ts";
import type { Size } from "../widgets/panel.ts";
import { askFirst, tell } from "../widgets/popup.ts";

const STATUS_WIDTH = 22;
const ORIGIN_WIDTH = 21;
/** What a window of 80 columns leaves for the three columns' texts. */
const ROW_WIDTH = 71;
const WIDEST_TOURNAMENT_COLUMN = 32;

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

function drawTournaments(tournaments: readonly TournamentRow[]): Line[] {
  const cell = (text: string, column: number): Line => [
    span(shorten(text, WIDEST_TOURNAMENT_COLUMN), column > 0 ? "dim" : undefined),
  ];
  return table(tournaments.map(({ title, status }) => [title, status].map(cell)));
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

  /** So many to continue: a tournament that is still on, the wishes for a rematch, and the games that were played last. */
  recent(count: number): ListEntry[] {
    const { tournaments, reminders } = this.#places.overview;
    const games = this.#running.rows.slice(0, count);
    const offers = reminders.filter(
      ({ kind, id }) => kind === "game" && !this.#running.rows.some((row) => row.id === id),
    );
    return [
      ...this.#tournamentEntries(tournaments.filter(({ isOver }) => !isOver).slice(0, 1)),
      ...offers.map((offer) => this.#entryFor(offer, [span(shorten(offer.text, ROW_WIDTH))])),
      ...this.#gameEntries(games),
    ].slice(0, count);
  }

  /** All of them, under their headings. */
  sections(finished: GameList): Row[] {
    const entriesOf = ({ rows }: GameList): ListEntry[] => {
      const entries = this.#drawn.get(rows) ?? this.#gameEntries(rows);
      this.#drawn.set(rows, entries);
      return entries;
    };
    const tournaments = this.#tournamentEntries(this.#places.overview.tournaments);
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

  #entryFor(target: Target, line: Line): ListEntry {
    return { id: target.id, line, open: () => this.#goTo(openTarget(this.#places, target)) };
  }

  #tournamentEntries(tournaments: readonly TournamentRow[]): ListEntry[] {
    const lines = drawTournaments(tournaments);
    return tournaments.map((row, index) => {
      const { removal } = row;
      const remove = (): unknown =>
        removal?.run().catch((error: unknown) => tell(this.#app, "Not removed", describeError(error)));
      const confirm = {
        question: `${removal?.label}?`,
        consequence: "Its link still opens it.",
        label: "Take it off",
      };
      return {
        ...this.#entryFor(row, lines[index] ?? []),
        ...(removal && { remove: () => askFirst(this.#app, confirm, remove, "Keep") }),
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
