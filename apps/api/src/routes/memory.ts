import { learnedSchema } from "@gridplay/protocol";
import { type RouteGroup, route } from "../route.ts";
import { memoryQuery } from "../schemas.ts";

/** What `nemesis` has learned of a player. */
export const memory: RouteGroup = {
  title: "What nemesis has learned",
  routes: [
    route({
      name: "getMemory",
      method: "get",
      path: "/memory",
      summary: "See what nemesis has learned of you",
      description: "It learns from each of your battles that ends, unless it had a seed.",
      access: "player",
      query: memoryQuery,
      status: 200,
      answer: learnedSchema,
      refusals: [],
      handle: ({ host, query }) => host.learned(query.letters),
    }),
    route({
      name: "forget",
      method: "delete",
      path: "/memory",
      summary: "Make nemesis forget you",
      description: "Your games and high scores stay, and it learns only from games that end after this.",
      access: "player",
      status: 204,
      refusals: [],
      handle: ({ host }) => host.forget(),
    }),
  ],
};
