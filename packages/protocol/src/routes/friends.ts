import { doc } from "@gridplay/core";
import * as z from "zod/mini";
import {
  gameRecordSchema,
  invitationSchema,
  reviewSchema,
  watchedGameSchema,
  watchedUpdateSchema,
} from "../host.ts";
import { overviewSchema } from "../overview.ts";
import { EVENT_FORMATS, eventsQuery, GAME_REFUSALS, REVIEW_FORMATS, seatedGameSchema } from "./games.ts";
import { LONG_CALL_SECONDS, numberParameter, route } from "./route.ts";

/** The name by which others are to know the caller. */
export const namingSchema = z.strictObject({ name: z.optional(z.string()) });

/** The code that moves the caller's place to another device. */
export const handoverSchema = z.object({ invite: z.string() });

const seatQuery = z.strictObject({
  seat: doc(z.optional(numberParameter(0, 1).check(z.int())), "Whose shots to review; 0 by default."),
});

/** Tokens, the overview, invitations and handovers. */
export const FRIEND_ROUTES = {
  createPlayer: route("post", "/players", "Become a player", {
    description: "A player is a token. Keep it: the server has only its hash, and cannot tell it again.",
    access: "anyone",
    body: namingSchema,
    example: { name: "Ada" },
    status: 201,
    answer: z.object({ id: z.string(), name: z.nullable(z.string()), token: z.string() }),
    refusals: ["bad-name"],
  }),
  getOverview: route("get", "/overview", "Follow all that needs you", {
    description:
      "Which of your games want a move, a fleet or an answer to a rematch, and how your tournaments stand. One waiting request follows them all, new ones too.",
    query: eventsQuery,
    answer: overviewSchema,
  }),
  readInvite: route("get", "/invites/:code", "Look at an invitation", {
    description:
      "Its game and its sender, without using it up. One that cannot be used is refused with the reason.",
    access: "anyone",
    answer: invitationSchema,
    refusals: ["no-such-invite"],
  }),
  acceptInvite: route("post", "/invites/:code", "Take a seat", {
    description: "Joins a friend's game, or takes over a seat that was handed over. A code works once.",
    access: "player-or-new",
    body: namingSchema,
    example: { name: "Grace" },
    answer: seatedGameSchema,
    refusals: ["no-such-invite", "own-invite", "bad-name", "damaged-game", "newer-format"],
  }),
  handOver: route("post", "/games/:id/handover", "Move your seat elsewhere", {
    description:
      "A code that gives your own seat to whoever uses it, such as yourself on another device. It replaces any earlier one.",
    answer: handoverSchema,
    refusals: GAME_REFUSALS,
  }),
};

/** What spectators can ask, with no token. */
export const WATCHING_ROUTES = {
  shareGame: route("post", "/games/:id/watch", "Let others watch", {
    description:
      "A code that anyone may use, any number of times; a person opens `SERVER/#CODE`. A game has one, and both players' views then say `watched`.",
    answer: z.object({ code: z.string() }),
    refusals: GAME_REFUSALS,
  }),
  watchGame: route("get", "/watch/:code", "Look at someone's game", {
    description: "The view has `seat: null`, and holds only what both players know. The end shows all.",
    access: "anyone",
    answer: watchedGameSchema,
    formats: { "text/plain": "The boards, drawn as text." },
    refusals: ["no-such-invite"],
  }),
  watchEvents: route("get", "/watch/:code/events", "Follow someone's game", {
    description: "As a player follows their own. Either side's work on its layout shows only as `preparing`.",
    access: "anyone",
    query: eventsQuery,
    answer: watchedUpdateSchema,
    formats: EVENT_FORMATS,
    refusals: ["no-such-invite"],
  }),
  watchRecord: route("get", "/watch/:code/record", "Export someone's finished game", {
    description: "Every event, secrets included, but for the players' tags on their ships.",
    access: "anyone",
    query: seatQuery,
    answer: gameRecordSchema,
    refusals: ["no-such-invite", "wrong-phase"],
  }),
  watchReview: route("get", "/watch/:code/review", "Review someone's finished game", {
    description: "Each move, judged on what could be known then. It can take some seconds.",
    access: "anyone",
    query: seatQuery,
    answer: reviewSchema,
    formats: REVIEW_FORMATS,
    refusals: ["no-such-invite", "wrong-phase"],
    timeoutSeconds: LONG_CALL_SECONDS,
  }),
};
