import { drawGame, plainText } from "@gridplay/commands";
import { SEATS } from "@gridplay/core";
import { readOverview } from "../overview.ts";
import { newPlayer } from "../players.ts";
import type { Handlers } from "./call.ts";
import { answerEvents, answerReview } from "./games.ts";

/** Tokens, the overview, invitations, handovers and spectators. */
export const FRIEND_HANDLERS = {
  async createPlayer({ server, body }) {
    const player = newPlayer(body.name);
    return { id: player.id, name: player.name ?? null, token: await server.players.add(player) };
  },
  getOverview: ({ server, player, query, signal }) => readOverview(server, player.id, { ...query, signal }),
  readInvite: ({ host, code }) => host.invitation(code),
  acceptInvite: ({ host, code, body }) => host.join(code, body.name),
  handOver: async ({ host, id }) => ({ invite: await host.handover(id) }),

  shareGame: async ({ host, id }) => ({ code: await host.watchCode(id) }),
  async watchGame({ spectator, code, format }) {
    const game = await spectator.watch(code);
    return format === "text/plain" ? plainText(drawGame(game.view)) : game;
  },
  watchEvents: (call) => answerEvents(call, (query) => call.spectator.events(call.code, query)),
  watchRecord: ({ spectator, code, query }) => spectator.record(code, SEATS[query.seat ?? 0]),
  watchReview(call) {
    const { spectator, code, query } = call;
    const seat = SEATS[query.seat ?? 0];
    return answerReview(call, {
      record: () => spectator.record(code, seat),
      review: (onProgress) => spectator.review(code, seat, onProgress),
    });
  },
} satisfies Partial<Handlers>;
