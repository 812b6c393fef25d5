/* The player's games and tournaments at every place, as entries that open and delete them. */

import {
  type Action,
  type GameFilter,
  GameList,
  type GameRow,
  type Target,
  type TournamentRow,
} from "@gridplay/client";
import { blockWidth, type Line, shorten, span, table, wrap } from "@gridplay/commands";
import { openGame, openTarget } from "../destinations.ts";
import { columnsOf, NOT_LISTED } from "../messages.ts";
import type { App, Screen } from "../widgets/app.ts";
import { spaced } from "../widgets/box.ts";
import { heading, LIST_MARGINS, type ListEntry, listScreen, type Row } from "../widgets/list.ts";
import { askFirst } from "../widgets/popup.ts";

const STATUS_WIDTH = 22;
const ORIGIN_WIDTH = 21;
/** What a window of 80 columns leaves for the three columns' texts. */
const ROW_WIDTH = 71;
const WIDEST_TOURNAMENT_COLUMN = 32;

/** Entries are wanted at every key, and there can be thousands. */
const drawn = new WeakMap<readonly GameRow[], ListEntry[]>();

/** A line for each game. Its title gets the room that the other two columns leave. */
function drawGames(games: readonly GameRow[]): Line[] {
  const rows = games.map(columnsOf);
  const statuses = rows.map(([, status = ""]) => [span(shorten(status, STATUS_WIDTH), "dim")]);
  const origins = rows.map(([, , origin = ""]) => [span(shorten(origin, ORIGIN_WIDTH), "dim")]);
  const room = ROW_WIDTH - blockWidth(statuses) - blockWidth(origins);
  return table(
    games.map(({ title }, row) => [shorten(title, room), statuses[row] ?? [], origins[row] ?? []]),
  );
}

function removing(app: App, { confirm, run }: Action<unknown>): () => void {
  return () => askFirst(app, confirm, () => run().catch(app.navigator.showError));
}

function gameEntries(app: App, games: readonly GameRow[]): ListEntry[] {
  const lines = drawGames(games);
  return games.map((game, index) => ({
    id: game.id,
    line: lines[index] ?? [],
    open: () => app.waitFor(openGame(game, game.id), app.navigator.show),
    remove: removing(app, game.deletion),
  }));
}

function entryFor(app: App, target: Target, line: Line): ListEntry {
  return { id: target.id, line, open: () => app.waitFor(openTarget(app.places, target), app.navigator.show) };
}

function tournamentEntries(app: App, tournaments: readonly TournamentRow[]): ListEntry[] {
  const short = (text: string): string => shorten(text, WIDEST_TOURNAMENT_COLUMN);
  const lines = table(tournaments.map(({ title, status }) => [short(title), span(short(status), "dim")]));
  return tournaments.map(({ removal, ...target }, index) => {
    const confirm = {
      question: `${removal?.label}?`,
      consequence: "Its link still opens it.",
      label: "Take it off",
    };
    return {
      ...entryFor(app, target, lines[index] ?? []),
      remove: removal && removing(app, { ...removal, confirm }),
    };
  });
}

/** Asks every place, and resolves once this machine has answered. */
export async function loadGames({ places }: App, list: GameList, filter: GameFilter): Promise<void> {
  await places.all().map((place) => list.load(place, filter))[0];
}

/** Any notices, and why some games may be missing. */
export function drawTroubles(
  app: App,
  list: GameList,
  width: number,
  notices: readonly string[] = [],
): Line[] {
  const { unsaved } = app.places;
  const unreached = list.problems.map(({ server, message, isRetrying }) =>
    server && isRetrying ? `${server} cannot be reached, so its games are not shown. Trying again.` : message,
  );
  return [...notices, ...(unsaved ? [unsaved, NOT_LISTED] : []), ...unreached].flatMap((text) =>
    wrap([span(text, "notice")], width - LIST_MARGINS),
  );
}

/** So many to continue: a tournament that is still on, the wishes for a rematch, and the games that were played last. */
export function recentEntries(app: App, { rows }: GameList, count: number): ListEntry[] {
  const { tournaments, reminders } = app.places.overview;
  const offers = reminders.filter(({ kind, id }) => kind === "game" && !rows.some((row) => row.id === id));
  return [
    ...tournamentEntries(app, tournaments.filter(({ isOver }) => !isOver).slice(0, 1)),
    ...offers.map((offer) => entryFor(app, offer, [span(shorten(offer.text, ROW_WIDTH))])),
    ...gameEntries(app, rows.slice(0, count)),
  ].slice(0, count);
}

/** All of the player's games, the finished ones too. */
export function allGamesScreen(app: App, running: GameList): Screen {
  const finished = new GameList();
  const load = (): unknown =>
    Promise.all([loadGames(app, running, "running"), loadGames(app, finished, "ended")]);
  const section = (title: string, { rows }: GameList): Row[] => {
    const entries = drawn.get(rows) ?? gameEntries(app, rows);
    drawn.set(rows, entries);
    return [heading(title), ...(entries.length > 0 ? entries : [[span("  none", "dim")]])];
  };
  const list = listScreen(app, {
    drawHeading: ({ width }) => [[span("Your games", "title")], ...drawTroubles(app, running, width)],
    rows() {
      const tournaments = tournamentEntries(app, app.places.overview.tournaments);
      const games = [section("In play", running), section("Finished", finished)];
      return spaced(tournaments.length > 0 ? [[heading("Tournaments"), ...tournaments], ...games] : games);
    },
    keys: () => ({ escape: "back" }),
  });
  return { ...list, session: finished, start: load, reload: load };
}
