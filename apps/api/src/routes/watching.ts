import { drawGame, plainText } from "@gridplay/commands";
import { SEATS } from "@gridplay/core";
import { gameRecordSchema, reviewSchema, watchedGameSchema, watchedUpdateSchema } from "@gridplay/protocol";
import { GAME_REFUSALS, type RouteGroup, route } from "../route.ts";
import { eventsQuery, seatQuery, watchCode } from "../schemas.ts";
import { answerEvents, EVENT_FORMATS } from "./events.ts";
import { answerReview, REVIEW_FORMATS } from "./hints-and-review.ts";

/** What spectators can ask, with no token. */
export const watching: RouteGroup = {
  title: "Watching",
  routes: [
    route({
      name: "shareGame",
      method: "post",
      path: "/games/:id/watch",
      summary: "Let others watch",
      description:
        "A code that anyone may use, any number of times; a person opens `SERVER/#CODE`. A game has one, and both players' views then say `watched`.",
      access: "player",
      status: 200,
      answer: watchCode,
      refusals: GAME_REFUSALS,
      handle: async ({ host, id }) => ({ code: await host.watchCode(id) }),
    }),
    route({
      name: "watchGame",
      method: "get",
      path: "/watch/:code",
      summary: "Look at someone's game",
      description: "The view has `seat: null`, and holds only what both players know. The end shows all.",
      access: "anyone",
      status: 200,
      answer: watchedGameSchema,
      formats: { "text/plain": "The boards, drawn as text." },
      refusals: ["no-such-invite"],
      async handle({ spectator, code, format }) {
        const watched = await spectator.watch(code);
        return format === "text/plain" ? plainText(drawGame(watched.view)) : watched;
      },
    }),
    route({
      name: "watchEvents",
      method: "get",
      path: "/watch/:code/events",
      summary: "Follow someone's game",
      description:
        "As a player follows their own. Either side's work on its layout shows only as `preparing`.",
      access: "anyone",
      query: eventsQuery,
      status: 200,
      answer: watchedUpdateSchema,
      formats: EVENT_FORMATS,
      refusals: ["no-such-invite"],
      handle: (call) => answerEvents(call, (query) => call.spectator.events(call.code, query)),
    }),
    route({
      name: "watchRecord",
      method: "get",
      path: "/watch/:code/record",
      summary: "Export someone's finished game",
      description: "Every event, secrets included, but for the players' tags on their ships.",
      access: "anyone",
      query: seatQuery,
      status: 200,
      answer: gameRecordSchema,
      refusals: ["no-such-invite", "wrong-phase"],
      handle: ({ spectator, code, query }) => spectator.record(code, SEATS[query.seat ?? 0]),
    }),
    route({
      name: "watchReview",
      method: "get",
      path: "/watch/:code/review",
      summary: "Review someone's finished game",
      description: "Each move, judged on what could be known then. It can take some seconds.",
      access: "anyone",
      query: seatQuery,
      status: 200,
      answer: reviewSchema,
      formats: REVIEW_FORMATS,
      refusals: ["no-such-invite", "wrong-phase"],
      handle(call) {
        const { spectator, code, query } = call;
        const seat = SEATS[query.seat ?? 0];
        return answerReview(call, {
          record: () => spectator.record(code, seat),
          review: (onProgress) => spectator.review(code, seat, onProgress),
        });
      },
    }),
  ],
};
