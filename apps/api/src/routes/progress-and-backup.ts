import { progress } from "@gridplay/host/answers";
import { backupSchema, restoredSchema } from "@gridplay/host/backup";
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
      answer: progress,
      refusals: ["bad-settings"],
      handle: ({ host, query, now }) =>
        host.progress(query.today ?? new Date(now()).toISOString().slice(0, 10)),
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
      refusals: [],
      handle: ({ host, hold }) => hold(() => host.backup()),
    }),
    route({
      name: "restoreBackup",
      method: "post",
      path: "/restore",
      summary: "Restore a backup",
      description:
        "Send the file as it is, up to 10 MB: `--data-binary @FILE`. It adds what you lack and overwrites nothing, so twice changes nothing. Its `servers` are not kept; empty them first, since they are your tokens for other servers.",
      access: "player",
      body: backupSchema,
      takesFile: true,
      status: 200,
      answer: restoredSchema,
      refusals: ["damaged-game", "newer-format"],
      handle: ({ host, body }) => host.restore(body),
    }),
  ],
};
