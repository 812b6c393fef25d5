import { invitationSchema } from "@gridplay/protocol";
import { newPlayer } from "../players.ts";
import { GAME_REFUSALS, type RouteGroup, route } from "../route.ts";
import { handover, naming, player, seatedGame } from "../schemas.ts";

/** Tokens, invitations and handovers. */
export const playersAndFriends: RouteGroup = {
  title: "Players and friends",
  routes: [
    route({
      name: "createPlayer",
      method: "post",
      path: "/players",
      summary: "Become a player",
      description: "A player is a token. Keep it: the server has only its hash, and cannot tell it again.",
      access: "anyone",
      body: naming,
      example: { name: "Ada" },
      status: 201,
      answer: player,
      refusals: ["bad-name"],
      async handle({ players, body }) {
        const player = newPlayer(body.name);
        return { id: player.id, name: player.name ?? null, token: await players.add(player) };
      },
    }),
    route({
      name: "readInvite",
      method: "get",
      path: "/invites/:code",
      summary: "Look at an invitation",
      description:
        "Its game and its sender, without using it up. One that cannot be used is refused with the reason.",
      access: "anyone",
      status: 200,
      answer: invitationSchema,
      refusals: ["no-such-invite"],
      handle: ({ host, code }) => host.invitation(code),
    }),
    route({
      name: "acceptInvite",
      method: "post",
      path: "/invites/:code",
      summary: "Take a seat",
      description:
        "Joins a friend's game, or takes over a seat that was handed over. A code works once. Without a token it makes a player too, and returns the `token`.",
      access: "player-or-new",
      body: naming,
      example: { name: "Grace" },
      status: 200,
      answer: seatedGame,
      refusals: ["no-such-invite", "own-invite", "bad-name", "damaged-game", "newer-format"],
      handle: ({ host, code, body }) => host.join(code, body.name),
    }),
    route({
      name: "handOver",
      method: "post",
      path: "/games/:id/handover",
      summary: "Move your seat elsewhere",
      description:
        "A code that gives your own seat to whoever uses it, such as yourself on another device. It replaces any earlier one.",
      access: "player",
      status: 200,
      answer: handover,
      refusals: GAME_REFUSALS,
      handle: async ({ host, id }) => ({ invite: await host.handover(id) }),
    }),
  ],
};
