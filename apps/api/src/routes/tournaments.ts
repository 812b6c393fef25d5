import { boardsSchema, readTournamentCode, tournamentSchema } from "@gridplay/protocol";
import { standingsCsv } from "@gridplay/tournament";
import { HttpError } from "../problems.ts";
import { type Route, type RouteGroup, route } from "../route.ts";
import { boardsQuery, handover, joinedTournament, naming, takeover, tournamentQuery } from "../schemas.ts";
import { Download } from "../send.ts";

/** What any route with a tournament's code can answer. */
export const TOURNAMENT_REFUSALS = ["no-such-tournament", "damaged-game", "newer-format"] as const;

/** A route that answers with a tournament. The caller is also told which address to show. */
export function tournamentRoute<Path extends string, Query, Body>(
  definition: Route<Path, Query, Body>,
): Route {
  const plain = route(definition);
  return {
    ...plain,
    handle: async (call) => Object.assign({}, await plain.handle(call), { address: call.outwardAddress() }),
  };
}

/** What a tournament's players and spectators do. */
export const tournaments: RouteGroup = {
  title: "Tournaments",
  routes: [
    tournamentRoute({
      name: "joinTournament",
      method: "post",
      path: "/tournaments/:code/players",
      summary: "Join a tournament",
      description:
        "Until the start, under a name that nobody else in it has. Without a token it makes a player too, and returns the `token`. Joining again is harmless, and before the start changes your name.",
      access: "player-or-new",
      body: naming,
      example: { name: "Ada" },
      status: 201,
      answer: joinedTournament,
      refusals: [...TOURNAMENT_REFUSALS, "bad-name", "name-taken", "wrong-phase", "limit-reached"],
      handle({ tournaments, code, player, body: { name = player.name } }) {
        if (name === undefined)
          throw new HttpError("bad-name", 'Give a name to join under: {"name": "Ada"}.');
        return tournaments.join(code, player.id, name);
      },
    }),
    tournamentRoute({
      name: "getTournament",
      method: "get",
      path: "/tournaments/:code",
      summary: "Follow a tournament",
      description:
        "Its standings and its games. With your token also `game`, the id of the game that you are to play, which is an ordinary one against a friend.",
      access: "player-or-anyone",
      query: tournamentQuery,
      status: 200,
      answer: tournamentSchema,
      refusals: TOURNAMENT_REFUSALS,
      handle: ({ tournaments, code, player, query, hold, signal }) => {
        const read = () => tournaments.read(code, player.id || undefined, { ...query, signal });
        return query.wait ? hold(read) : read();
      },
    }),
    route({
      name: "getBoards",
      method: "get",
      path: "/tournaments/:code/boards",
      summary: "Follow all of a round's games",
      description:
        "The present round's games as spectators see them, in one request. Say which you have, and it answers as soon as any has changed, with just those, or with all when a new round begins.",
      access: "anyone",
      query: boardsQuery,
      status: 200,
      answer: boardsSchema,
      refusals: TOURNAMENT_REFUSALS,
      handle({ tournaments, code, query, hold, signal }) {
        const read = () =>
          tournaments.boards(code, { ...query, seen: query.seen?.split(",").map(Number), signal });
        return query.wait ? hold(read) : read();
      },
    }),
    route({
      name: "getStandings",
      method: "get",
      path: "/tournaments/:code/standings.csv",
      summary: "Download the standings",
      description:
        "Any part of a name that a spreadsheet could take for a formula has an apostrophe before it.",
      access: "anyone",
      status: 200,
      formats: { "text/csv": "A heading, and a line for each player, in UTF-8." },
      refusals: TOURNAMENT_REFUSALS,
      async handle({ tournaments, code }) {
        const csv = standingsCsv(await tournaments.read(code, undefined));
        return new Download("text/csv; charset=utf-8", "standings.csv", csv);
      },
    }),
    tournamentRoute({
      name: "leaveTournament",
      method: "post",
      path: "/tournaments/:code/leave",
      summary: "Leave a tournament",
      description: "After the start you keep your points, lose your present game, and cannot come back.",
      access: "player",
      status: 200,
      answer: tournamentSchema,
      refusals: TOURNAMENT_REFUSALS,
      handle: ({ tournaments, code, player }) => tournaments.leave(code, player.id),
    }),
    route({
      name: "handOverTournament",
      method: "post",
      path: "/tournaments/:code/handover",
      summary: "Move your place elsewhere",
      description:
        "The `invite` is the tournament's code, a dash and a key; a person opens `SERVER/#INVITE`. It replaces any earlier one.",
      access: "player",
      status: 200,
      answer: handover,
      refusals: [...TOURNAMENT_REFUSALS, "no-such-player"],
      handle: async ({ tournaments, code, player }) => ({
        invite: await tournaments.handover(code, player.id),
      }),
    }),
    tournamentRoute({
      name: "takeOverTournament",
      method: "post",
      path: "/tournaments/:code/takeover",
      summary: "Take over a place",
      description:
        "You become what the key's maker was: a player with their present game, the organiser, or both. A key works once; the whole `invite` will do for it. Without a token it makes a player too, and returns the `token`.",
      access: "player-or-new",
      body: takeover,
      example: { key: "9c1185a5c5e9fc54612808977ee8f548" },
      status: 200,
      answer: joinedTournament,
      refusals: [...TOURNAMENT_REFUSALS, "no-such-invite", "own-invite"],
      handle: ({ tournaments, code, player, body: { key } }) =>
        tournaments.takeOver(code, player.id, readTournamentCode(key)?.key ?? key),
    }),
  ],
};
