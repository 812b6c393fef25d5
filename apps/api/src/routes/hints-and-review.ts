import { drawReview, plainText, wordsOfSteps } from "@gridplay/commands";
import type { Host } from "@gridplay/host";
import { hint, record, review, stats } from "@gridplay/host/answers";
import { withMeanings } from "../meanings.ts";
import { GAME_REFUSALS, type RouteGroup, route } from "../route.ts";

export async function reviewAsText(host: Host, id: string): Promise<string> {
  const judged = await host.review(id);
  return withMeanings(host, plainText(drawReview(judged)), wordsOfSteps(judged.steps));
}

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
      answer: hint,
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
      answer: stats,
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
      answer: record,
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
      answer: review,
      formats: {
        "text/plain": "A chart and the summary, as text.",
        "text/event-stream":
          "A message of the type `progress`, with `done` and `total`, for each move; then one of the type `review`, or `problem`.",
      },
      refusals: [...GAME_REFUSALS, "wrong-phase"],
      async handle({ host, id, format, hold, stream }) {
        if (format === undefined) return hold(() => host.review(id));
        if (format === "text/plain") return hold(() => reviewAsText(host, id));
        // A refusal must come before the stream begins, while it can still have its own status.
        await host.record(id);
        return stream(async (events) => {
          const data = await host.review(id, (done, total) =>
            events.offer({ event: "progress", data: { done, total } }),
          );
          await events.send({ event: "review", data });
        });
      },
    }),
  ],
};
