import { deriveSeed, other, wantOf } from "@gridplay/core";
import { gameSummary, type Referee, type ServerStore } from "@gridplay/host";
import { type Overview, type SharedGame, type TournamentQuery, withStoreErrors } from "@gridplay/protocol";
import type { Tournaments } from "@gridplay/tournament";

/** So many hexadecimal digits always make a safe integer. */
const VERSION_DIGITS = 12;

/** Reads a player's overview, as soon as it is not at the version `after` or when the wait is over. */
export type ReadOverview = (player: string, query: TournamentQuery) => Promise<Overview>;

/** The overviews of one server's players. */
export function overviews(referee: Referee, store: ServerStore, tournaments: Tournaments): ReadOverview {
  async function sharedGame(id: string, player: string): Promise<SharedGame | []> {
    const loaded = await referee.games.loadIfReadable(id);
    if (!loaded?.seating.includes(player)) return [];
    const { version, view } = gameSummary(loaded, player, referee);
    const { game, names, seat, deadline, settings, tournament } = view;
    return {
      id,
      version,
      game,
      opponent: names[other(seat)],
      wants: wantOf(view),
      deadline,
      clock: settings.clock,
      tournament,
    };
  }

  async function look(player: string): Promise<Overview> {
    const ids = await withStoreErrors(() => store.sharedGameIds(player));
    const games = (await Promise.all(ids.map((id) => sharedGame(id, player)))).flat();
    const lists = { games, tournaments: await tournaments.list(player) };
    const version = Number.parseInt(deriveSeed(JSON.stringify(lists)).slice(0, VERSION_DIGITS), 16);
    return { version, serverTime: new Date(referee.now()).toISOString(), ...lists };
  }

  return async (player, { after, wait = 0, signal }) => {
    // A change to a game wakes its players, and so does a new tournament of theirs.
    const codes = wait > 0 ? (await tournaments.list(player)).map(({ code }) => code) : [];
    return referee.waiters.until(
      { id: [player, ...codes], milliseconds: wait * 1000, signal },
      () => look(player),
      ({ version }) => version !== after,
    );
  };
}
