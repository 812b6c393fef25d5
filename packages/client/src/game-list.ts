import { describeListed } from "@gridplay/commands";
import { canBeLost, type View, wantOf } from "@gridplay/core";
import { type GamePage, gamesOf, type Host, type ListedGame, messageOf, retry } from "@gridplay/protocol";
import type { Action, Confirmation } from "./actions.ts";
import { Session } from "./session.ts";

/** Where games are run: on this device, or on a server. */
export interface GamePlace {
  readonly host: Host;
  readonly server?: string | undefined;
}

/** Which games to list: those still running, those that have ended, or so many of the newest and all that still run. */
export type GameFilter = "running" | "ended" | { readonly newest: number };

/** One of the player's games, as a list shows it. */
export interface GameRow extends GamePlace {
  readonly id: string;
  /** Undefined for a game that cannot be opened, and can still be deleted. */
  readonly game: ListedGame | undefined;
  readonly title: string;
  /** How it stands, or why it cannot be opened. */
  readonly status: string;
  /** Whether a friend is waiting for the player. */
  readonly isWanted: boolean;
  /** It also takes the row off the list. */
  readonly deletion: Action<void> & { readonly confirm: Confirmation };
}

/** Why the games of one place are not listed. */
interface ListProblem {
  readonly server: string | undefined;
  readonly message: string;
  /** Whether the place is only away or busy, so that the list goes on asking. */
  readonly isRetrying: boolean;
}

/** What is known of one place. */
interface Found {
  readonly rows: readonly GameRow[];
  readonly hasOlder?: boolean;
  readonly problem?: ListProblem;
}

async function fetchGames(host: Host, filter: GameFilter): Promise<GamePage> {
  if (filter === "running") return gamesOf(host, { unfinished: true });
  if (filter === "ended") {
    const { games } = await gamesOf(host, {});
    return { games: games.filter(({ view }) => view.phase === "ended"), unreadable: [], next: null };
  }
  const newest = await gamesOf(host, { limit: filter.newest });
  if (newest.next === null) return newest;
  const older = await gamesOf(host, { unfinished: true, cursor: newest.next });
  return { ...newest, games: [...newest.games, ...older.games] };
}

/** What goes with a game besides its moves, and what stays. */
function stakesOf(view: View | undefined): string {
  if (view?.puzzle?.firstTry) {
    return view.phase === "ended"
      ? "It is the try that counts. Its result and your streak stay, but it cannot be reviewed or shared afterwards."
      : "It is the try that counts, and you get no other: this puzzle will have no result, and add nothing to your streak.";
  }
  const isGivenUp = view?.settings.opponent === "friend" && view.phase !== "ended" && canBeLost(view);
  const loss = view?.inTournament ? "It counts as a loss in the tournament. " : "Your friend wins it. ";
  return `${isGivenUp ? loss : ""}It cannot be continued or reviewed afterwards. High scores stay.`;
}

/** The player's games at any number of places. It goes on asking a place that is away, until `close`. */
export class GameList extends Session {
  /** Games in which a friend waits come first, then the one that was played last, and those that cannot be opened come last. */
  rows: readonly GameRow[] = [];
  problems: readonly ListProblem[] = [];
  /** Whether a greater `newest` would find more. */
  hasOlder = false;
  /** By server. */
  readonly #found = new Map<string | undefined, Found>();
  readonly #loads = new Map<string | undefined, AbortController>();

  /** Lists the games of one place anew. It resolves at the first answer or failure, and never rejects. */
  load(place: GamePlace, filter: GameFilter): Promise<void> {
    const { host, server } = place;
    const loading = new AbortController();
    const { signal } = loading;
    this.#loads.get(server)?.abort();
    this.#loads.set(server, loading);
    if (this.whileOpen.aborted) loading.abort();
    return new Promise((resolve) => {
      const show = (found: Found): void => {
        if (!signal.aborted) this.#show(server, found);
        resolve();
      };
      const fail = (error: unknown, isRetrying = false): void =>
        show({ rows: [], problem: { server, message: messageOf(error), isRetrying } });
      const onConnection = (trouble: unknown): unknown => trouble && fail(trouble, true);
      retry(() => fetchGames(host, filter), { signal, onConnection })
        .then((page) => show({ rows: this.#rowsOf(page, place, filter), hasOlder: page.next !== null }))
        .catch(fail);
    });
  }

  override close(): void {
    super.close();
    for (const loading of this.#loads.values()) loading.abort();
  }

  #rowsOf({ games, unreadable }: GamePage, place: GamePlace, filter: GameFilter): GameRow[] {
    const title = "A game that cannot be opened";
    return [
      ...games.map((game) => ({ id: game.id, game, ...describeListed(game) })),
      ...unreadable.map(({ id, problem }) => ({ id, game: undefined, title, status: problem })),
    ].map((row) => {
      const confirm = {
        question: "Delete this game?",
        consequence: `${row.game ? `${row.title} (${row.status}).` : row.status} ${stakesOf(row.game?.view)}`,
        label: "Delete",
      };
      const run = (): Promise<void> => place.host.remove(row.id).then(() => this.load(place, filter));
      const label = `Delete ${row.game ? row.title : "the game that cannot be opened"}`;
      const isWanted = row.game?.view.settings.opponent === "friend" && wantOf(row.game.view) !== null;
      return { ...row, ...place, isWanted, deletion: { label, confirm, run } };
    });
  }

  #show(server: string | undefined, found: Found): void {
    const all = [...this.#found.set(server, found).values()];
    const timeOf = ({ game }: GameRow): string => game?.updatedAt ?? "";
    this.rows = all
      .flatMap(({ rows }) => rows)
      .sort((a, b) => Number(b.isWanted) - Number(a.isWanted) || timeOf(b).localeCompare(timeOf(a)));
    this.problems = all.flatMap(({ problem }) => problem ?? []);
    this.hasOlder = all.some(({ hasOlder }) => hasOlder);
    this.tell();
  }
}
