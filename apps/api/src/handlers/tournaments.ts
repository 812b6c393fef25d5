import { readCode, type Tournament } from "@gridplay/protocol";
import { standingsCsv } from "@gridplay/tournament";
import { download } from "../send.ts";
import type { Call, Handlers } from "./call.ts";

/** Hosting, joining and following tournaments. */
export const TOURNAMENT_HANDLERS = {
  createTournament: withAddress(({ tournaments, player, body }) => tournaments.create(player.id, body)),
  addComputer: withAddress(({ tournaments, code, player, body }) =>
    tournaments.addComputer(code, player.id, body.level),
  ),
  removePlayer: withAddress(({ tournaments, code, player, name }) =>
    tournaments.removePlayer(code, player.id, name),
  ),
  changePlayer: withAddress(({ tournaments, code, player, name, body }) =>
    tournaments.changePlayer(code, player.id, name, body),
  ),
  pauseTournament: withAddress(({ tournaments, code, player }) =>
    tournaments.setPaused(code, player.id, true),
  ),
  resumeTournament: withAddress(({ tournaments, code, player }) =>
    tournaments.setPaused(code, player.id, false),
  ),
  deleteTournament: ({ tournaments, code, player }) => tournaments.delete(code, player.id),
  startTournament: withAddress(({ tournaments, code, player }) => tournaments.start(code, player.id)),
  decideGame: withAddress(({ tournaments, code, player, body }) => tournaments.decide(code, player.id, body)),
  endTournament: withAddress(({ tournaments, code, player }) => tournaments.end(code, player.id)),

  joinTournament: withAddress(({ tournaments, code, player, body }) =>
    tournaments.join(code, player.id, body.name ?? player.name),
  ),
  getTournament: withAddress(({ tournaments, code, player, query, hold, signal }) => {
    const read = () => tournaments.read(code, player.id || undefined, { ...query, signal });
    return query.wait ? hold(read) : read();
  }),
  getBoards({ tournaments, code, query, hold, signal }) {
    const read = () =>
      tournaments.boards(code, { ...query, seen: query.seen?.split(",").map(Number), signal });
    return query.wait ? hold(read) : read();
  },
  async getStandings({ tournaments, code }) {
    const csv = standingsCsv(await tournaments.read(code, undefined));
    return download("text/csv; charset=utf-8", "standings.csv", csv);
  },
  leaveTournament: withAddress(({ tournaments, code, player }) => tournaments.leave(code, player.id)),
  handOverTournament: async ({ tournaments, code, player }) => ({
    invite: await tournaments.handover(code, player.id),
  }),
  takeOverTournament: withAddress(({ tournaments, code, player, body: { key } }) =>
    tournaments.takeOver(code, player.id, readCode(key, "tournament")?.key ?? key),
  ),
} satisfies Partial<Handlers>;

/** Adds to the tournament that a handler answers with the address that the caller's links should have. */
function withAddress<Given extends Call>(
  handle: (call: Given) => Promise<Tournament>,
): (call: Given) => Promise<Tournament> {
  return async (call) => ({ ...(await handle(call)), address: call.linkAddress() });
}
