import { readCode, type Tournament } from "@gridplay/protocol";
import { standingsCsv, type Tournaments } from "@gridplay/tournament";
import { download } from "../send.ts";
import type { Call, Handlers } from "./call.ts";

/** A handler that answers with a tournament, to which it adds the address that the caller's links should have. */
function withAddress<Given extends Call>(
  work: (service: Tournaments, caller: string, call: Given) => Promise<Tournament>,
) {
  return async (call: Given): Promise<Tournament> => {
    const { server, player, request } = call;
    return { ...(await work(server.tournaments, player.id, call)), address: server.linkAddress(request) };
  };
}

/** Hosting, joining and following tournaments. */
export const TOURNAMENT_HANDLERS = {
  createTournament: withAddress((service, caller, { body }) => service.create(caller, body)),
  addComputer: withAddress((service, caller, { code, body }) =>
    service.addComputer(code, caller, body.level),
  ),
  removePlayer: withAddress((service, caller, { code, name }) => service.removePlayer(code, caller, name)),
  changePlayer: withAddress((service, caller, { code, name, body }) =>
    service.changePlayer(code, caller, name, body),
  ),
  pauseTournament: withAddress((service, caller, { code }) => service.setPaused(code, caller, true)),
  resumeTournament: withAddress((service, caller, { code }) => service.setPaused(code, caller, false)),
  startTournament: withAddress((service, caller, { code }) => service.start(code, caller)),
  decideGame: withAddress((service, caller, { code, body }) => service.decide(code, caller, body)),
  endTournament: withAddress((service, caller, { code }) => service.end(code, caller)),
  deleteTournament: async ({ server, code, player }) =>
    void (await server.tournaments.delete(code, player.id)),

  joinTournament: withAddress((service, caller, { code, player, body }) =>
    service.join(code, caller, body.name ?? player.name),
  ),
  leaveTournament: withAddress((service, caller, { code }) => service.leave(code, caller)),
  getTournament: withAddress((service, caller, { code, query, signal }) =>
    service.read(code, caller || undefined, { ...query, signal }),
  ),
  getBoards: ({ server, code, query, signal }) =>
    server.tournaments.boards(code, { ...query, seen: query.seen?.split(",").map(Number), signal }),
  async getStandings({ server, code }) {
    const csv = standingsCsv(await server.tournaments.read(code, undefined));
    return download("text/csv; charset=utf-8", "standings.csv", csv);
  },
  handOverTournament: async ({ server, code, player }) => ({
    invite: await server.tournaments.handover(code, player.id),
  }),
  takeOverTournament: withAddress((service, caller, { code, body: { key } }) =>
    service.takeOver(code, caller, readCode(key, "tournament")?.key ?? key),
  ),
} satisfies Partial<Handlers>;
