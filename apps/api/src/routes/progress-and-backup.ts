import { daysUnderWay } from "@gridplay/core";
import { readBackup } from "@gridplay/host";
import { backupSchema, progressSchema, restoredSchema } from "@gridplay/protocol";
import { type RouteGroup, route } from "../route.ts";
import { progressQuery } from "../schemas.ts";

/** A player's progress, and their data as one file. */
export const progressAndBackup: RouteGroup = {
  title: "Progress and backup",
  routes: [
    route({
      name: "getProgress",
      method: "get",
      path: "/progress",
      summary: "See your progress",
      description:
        "Your daily streak, how today's puzzles stand, your wins and losses, your figures over time, and your best words. Games that you have removed still count.",
      access: "player",
      query: progressQuery,
      status: 200,
      answer: progressSchema,
      refusals: ["bad-settings"],
      async handle({ host, query: { today }, now }) {
        const found = await host.progress(today ?? new Date(now()).toISOString().slice(0, 10));
        if (today !== undefined || found.streak.days > 0) return found;
        // West of Greenwich, the day on which the streak must be kept may not be over.
        return { ...found, streak: (await host.progress(daysUnderWay(now()).first)).streak };
      },
    }),
    route({
      name: "getBackup",
      method: "get",
      path: "/backup",
      summary: "Back up all that you have",
      description:
        "Your ended games, patterns, high scores, progress and what `nemesis` has learned. Saved as a file, it is what `gridplay restore FILE` reads. Running games are left out, since they have secrets.",
      access: "player",
      status: 200,
      answer: backupSchema,
      givesFile: true,
      refusals: [],
      handle: ({ host, hold }) => hold(() => host.backup()),
    }),
    route({
      name: "restoreBackup",
      method: "post",
      path: "/restore",
      summary: "Restore a backup",
      description:
        "Send the file as it is, up to 50 MB: `--data-binary @FILE`. It adds the games, moves and results that you lack and takes nothing away, so neither the order of restores nor their number matters. A game with a friend, or one whose id is in use, gets a new id. Its `servers` are not kept; empty them first, since they are your tokens for other servers.",
      access: "player",
      body: backupSchema,
      takesFile: true,
      status: 200,
      answer: restoredSchema,
      refusals: ["damaged-game", "newer-format"],
      handle: async ({ host, request }) =>
        host.restore(await readBackup(request.body ?? new Uint8Array(), "The backup")),
    }),
  ],
};
