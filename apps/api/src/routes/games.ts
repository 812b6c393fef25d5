import { drawGame, plainText } from "@gridplay/commands";
import { gamePageSchema, gameSchema, newGameSchema, restartSchema } from "@gridplay/protocol";
import { GAME_REFUSALS, type RouteGroup, route } from "../route.ts";
import { listQuery, seatedGame } from "../schemas.ts";

/** Starting, listing and removing games. */
export const games: RouteGroup = {
  title: "Games",
  routes: [
    route({
      name: "createGame",
      method: "post",
      path: "/games",
      summary: "Start a game",
      description:
        "Settings that are left out take their defaults. Without a token it makes a player too, and returns the `token`. Against a `friend` the answer has an `invite`. With `daily`, it is that day's puzzle; while your first try at it is open, you get that game.",
      access: "player-or-new",
      body: newGameSchema,
      example: { game: "battleship", rules: "classic", opponent: "hard" },
      status: 201,
      answer: seatedGame,
      refusals: ["bad-settings", "bad-name", "limit-reached"],
      handle: ({ host, body }) => host.create(body),
    }),
    route({
      name: "listGames",
      method: "get",
      path: "/games",
      summary: "List your games",
      description: "The newest first, a page at a time.",
      access: "player",
      query: listQuery,
      status: 200,
      answer: gamePageSchema,
      refusals: [],
      handle: ({ host, query }) => host.list({ ...query, unfinished: query.unfinished === "true" }),
    }),
    route({
      name: "getGame",
      method: "get",
      path: "/games/:id",
      summary: "Look at a game",
      description: "The view holds all that a program needs to choose its move.",
      access: "player",
      status: 200,
      answer: gameSchema,
      formats: { "text/plain": "The boards, drawn as text." },
      refusals: GAME_REFUSALS,
      async handle({ host, id, format }) {
        const opened = await host.open(id);
        return format === "text/plain" ? plainText(drawGame(opened.view)) : opened;
      },
    }),
    route({
      name: "removeGame",
      method: "delete",
      path: "/games/:id",
      summary: "Remove a game",
      description: "Gives up a running game, and removes it for you alone. High scores stay.",
      access: "player",
      status: 204,
      refusals: ["no-such-game"],
      handle: ({ host, id }) => host.remove(id),
    }),
    route({
      name: "restartGame",
      method: "post",
      path: "/games/:id/restart",
      summary: "Start Battleship afresh",
      description:
        "What the command `init` does: a new game with this one's settings, but for those given. This one is dropped if nothing was shot. Refused against a friend.",
      access: "player",
      body: restartSchema,
      example: { size: 8 },
      status: 201,
      answer: gameSchema,
      refusals: [...GAME_REFUSALS, "bad-settings", "wrong-game", "wrong-phase", "limit-reached"],
      handle: ({ host, id, body }) => host.restart(id, body),
    }),
  ],
};
