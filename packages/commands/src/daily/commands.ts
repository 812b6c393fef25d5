import { badCommand } from "../arguments.ts";
import type { Command } from "../command.ts";
import { describeGame, describeTurn } from "../describe.ts";
import { say } from "../reply.ts";
import { ASCII } from "../text/glyphs.ts";
import { plainText } from "../text/line.ts";
import { drawProgress } from "./draw-progress.ts";
import { openPuzzle, readDay } from "./open.ts";
import { loadProgress } from "./progress.ts";
import { shareLines } from "./share.ts";

const daily: Command = {
  name: "daily",
  usage: "daily [DAY]",
  summary: "Goes to this game's puzzle of today, or of an earlier day.",
  details:
    "The present game is kept. In a puzzle that has ended, that puzzle's day starts another try, for fun.",
  example: "daily yesterday",
  words: () => ["today", "yesterday"],
  async run({ host, game, typed }) {
    const { game: name, settings, phase } = game.view;
    // A friend's game lies on a server, which may not be where this player's progress is.
    if (settings.opponent === "friend")
      throw badCommand(
        "daily does not work against a friend. Leave this game, and choose a puzzle from the menu.",
      );
    const day = readDay(typed.words);
    const isOpen = settings.daily === day;
    if (isOpen && phase !== "ended") return say(game, `This is that puzzle. ${describeTurn(game.view)}`);
    const next = isOpen ? await host.create({ game: name, daily: day }) : await openPuzzle(host, name, day);
    const note = `${describeGame(next.view).title}.`;
    return { game: next, events: [], text: `${note}\n${describeTurn(next.view)}`, note };
  },
};

const share: Command = {
  name: "share",
  phases: ["ended"],
  offered: ({ puzzle }) => puzzle !== undefined,
  usage: "share",
  summary: "Gives a few lines about a daily puzzle to pass on, which spoil nothing.",
  async run({ game }) {
    const lines = shareLines(game.view);
    if (lines.length === 0)
      throw badCommand("Only a daily puzzle can be shared. Type export to save this game.");
    return say(game, lines.join("\n"), { kind: "share" });
  },
};

const progress: Command = {
  name: "progress",
  usage: "progress",
  summary: "Shows your daily streak, your wins and losses, your figures over time and your best words.",
  async run({ host, game }) {
    const report = await loadProgress(host);
    return say(game, plainText(drawProgress(report, ASCII)), { kind: "progress", progress: report });
  },
};

/** The commands for puzzles and progress that every game has. */
export const DAILY_COMMANDS: readonly Command[] = [daily, share, progress];
