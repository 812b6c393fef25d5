import { drawReview, plainText, wordsOfSteps } from "@gridplay/commands";
import type { GameRecord, GameReview, Host, ReviewProgress } from "@gridplay/protocol";
import { gameRecordSchema, hintSchema, reviewSchema, statsSchema } from "@gridplay/protocol";
import { withMeanings } from "../meanings.ts";
import { type Call, GAME_REFUSALS, type RouteGroup, route } from "../route.ts";

/** What a review can be answered in besides JSON. */
export const REVIEW_FORMATS = {
  "text/plain": "A chart and the summary, as text.",
  "text/event-stream":
    "A message of the type `progress`, for each move, with `done`, `total` and `latest`, a review of that move alone; then one of the type `review`, or `problem`.",
};

/** A finished game, as a player or a spectator reaches it. */
interface Reviewable {
  record(): Promise<GameRecord>;
  review(onProgress?: ReviewProgress): Promise<GameReview>;
}

/** A review in words, with the meanings of those that were scored. */
export async function reviewAsText(host: Host, reviewing: Promise<GameReview>): Promise<string> {
  const judged = await reviewing;
  return withMeanings(host, plainText(drawReview(judged)), wordsOfSteps(judged.steps), judged.settings);
}

/** A review in the format that the caller asks for. */
export async function answerReview({ host, format, hold, stream }: Call, game: Reviewable): Promise<unknown> {
  if (format === undefined) return hold(() => game.review());
  if (format === "text/plain") return hold(() => reviewAsText(host, game.review()));
  // A refusal must come before the stream begins, while it can still have its own status.
  await game.record();
  return stream(async (events) => {
    let sent = Promise.resolve();
    const data = await game.review((done, total, soFar) => {
      const latest = { ...soFar, steps: soFar.steps.slice(-1) };
      sent = sent.then(() => events.send({ event: "progress", data: { done, total, latest } }));
    });
    await sent;
    await events.send({ event: "review", data });
  });
}

/** The computer's help during a game, and its verdict afterwards. */
export const hintsAndReview: RouteGroup = {
  title: "Hints and review",
  routes: [
    route({
      name: "getHint",
      method: "post",
      path: "/games/:id/hint",
      summary: "Ask for the best move",
      description:
        "Send its `move` as it is to play it. The game becomes unranked. Refused against a friend.",
      access: "player",
      status: 200,
      answer: hintSchema,
      refusals: [...GAME_REFUSALS, "no-hints", "wrong-phase", "not-your-turn"],
      handle: ({ host, id }) => host.hint(id),
    }),
    route({
      name: "getStats",
      method: "get",
      path: "/games/:id/stats",
      summary: "Get a game's figures",
      description: "For both sides, at any time.",
      access: "player",
      status: 200,
      answer: statsSchema,
      refusals: GAME_REFUSALS,
      handle: ({ host, id }) => host.stats(id),
    }),
    route({
      name: "getRecord",
      method: "get",
      path: "/games/:id/record",
      summary: "Export a finished game",
      description: "Every event, secrets included. Saved as a file, it is what `gridplay review FILE` reads.",
      access: "player",
      status: 200,
      answer: gameRecordSchema,
      refusals: [...GAME_REFUSALS, "wrong-phase"],
      handle: ({ host, id }) => host.record(id),
    }),
    route({
      name: "getReview",
      method: "get",
      path: "/games/:id/review",
      summary: "Review a finished game",
      description: "Each move, judged on what could be known then. It can take some seconds.",
      access: "player",
      status: 200,
      answer: reviewSchema,
      formats: REVIEW_FORMATS,
      refusals: [...GAME_REFUSALS, "wrong-phase"],
      handle: (call) =>
        answerReview(call, {
          record: () => call.host.record(call.id),
          review: (onProgress) => call.host.review(call.id, onProgress),
        }),
    }),
  ],
};
