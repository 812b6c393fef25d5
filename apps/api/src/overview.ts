import { deriveSeed, other, wantOf } from "@gridplay/core";
import { gameSummary, type Referee } from "@gridplay/host";
import type { Overview, SharedGame, TournamentQuery } from "@gridplay/protocol";
import type { Services } from "./handlers/call.ts";

/** So many hexadecimal digits always make a safe integer. */
const VERSION_DIGITS = 12;

async function sharedGame(referee: Referee, id: string, player: string): Promise<SharedGame | []> {
  const loaded = await referee.games.loadIfReadable(id);
  if (!loaded?.seating.includes(player)) return [];
  const { version, view } = gameSummary(loaded, player, referee);
  const { game, names, seat, deadline, settings, tournament } = view;
  const opponent = names[other(seat)];
  return { id, version, game, opponent, wants: wantOf(view), deadline, clock: settings.clock, tournament };
}

async function look({ referee, store, tournaments }: Services, player: string): Promise<Overview> {
  const ids = await store.sharedGameIds(player);
  const games = (await Promise.all(ids.map((id) => sharedGame(referee, id, player)))).flat();
  const lists = { games, tournaments: await tournaments.list(player) };
  const version = Number.parseInt(deriveSeed(JSON.stringify(lists)).slice(0, VERSION_DIGITS), 16);
  return { version, serverTime: new Date(referee.now()).toISOString(), ...lists };
}

/** Reads a player's overview, as soon as it is not at the version `after` or when the wait is over. */
export async function readOverview(
  server: Services,
  player: string,
  query: TournamentQuery,
): Promise<Overview> {
  const { after, wait = 0, signal } = query;
  const watched = server.overviewCodes.get(player) ?? [];
  const codesIn = ({ tournaments }: Overview): string[] => tournaments.map(({ code }) => code);
  const hasUnwatched = (seen: Overview): boolean => codesIn(seen).some((code) => !watched.includes(code));
  // A change to a game wakes its players, and so does a new tournament of theirs.
  const overview = await server.referee.waiters.until(
    { id: [player, ...watched], milliseconds: wait * 1000, signal },
    () => look(server, player),
    (seen) => seen.version !== after || hasUnwatched(seen),
  );
  server.overviewCodes.set(player, codesIn(overview));
  // The version is from another server, or from before a restart.
  return overview.version === after && hasUnwatched(overview)
    ? readOverview(server, player, query)
    : overview;
}
