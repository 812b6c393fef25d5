import type { View } from "@gridplay/core";
import { describeGame, describeTurn } from "../describe/game.ts";
import { textOf } from "../games.ts";
import { badCommand } from "../language/arguments.ts";
import type { CommandTable } from "../language/command.ts";
import { announce, say } from "../language/reply.ts";
import { report } from "../language/report.ts";
import { openPuzzle, readDay } from "./day.ts";
import { anotherTry, ownPuzzleOf } from "./own.ts";
import { drawProgress, loadProgress } from "./progress.ts";
import { describeTry } from "./wording.ts";

/** So many emoji fit in a line of a phone's chat. */
const ROW = 10;

/**
 * A few lines about a puzzle that has ended, to pass on; none for any other game. They name no cell, letter or word,
 * and do not show the order of the plays, from which a reader could guess those. Emoji suit a message, and plain characters a terminal.
 */
export function shareLines(view: View, style: "emoji" | "plain" = "plain"): string[] {
  if (view.puzzle === undefined || view.ending === null) return [];
  const { par, firstTry } = view.puzzle;
  const symbols = textOf(view.game)
    .shareSymbols(view, par)
    .map((symbol) => symbol[style]);
  const length = style === "emoji" ? ROW : symbols.length;
  const rows = symbols.flatMap((_, index) =>
    index % length === 0 ? symbols.slice(index, index + length).join("") : [],
  );
  return [
    `Gridplay ${describeGame(view).title}`,
    `${describeTry(view, view.puzzle)}${firstTry || ownPuzzleOf(view) ? "" : ", for fun"}`,
    ...rows,
  ];
}

/** The commands for puzzles and progress that every game has. */
export const DAILY_COMMANDS: CommandTable = {
  daily: {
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
      return announce(await (isOpen ? host.create(anotherTry(game.view)) : openPuzzle(host, name, day)), "");
    },
  },
  again: {
    phases: ["ended"],
    offered: ({ puzzle }) => puzzle !== undefined,
    summary: "Starts another try at a puzzle.",
    async run({ host, game }) {
      if (!game.view.puzzle)
        throw badCommand("Only a puzzle can be tried again. Type rematch for another game.");
      return announce(await host.create(anotherTry(game.view)), "");
    },
  },
  share: {
    phases: ["ended"],
    offered: ({ puzzle }) => puzzle !== undefined,
    summary: "Gives a few lines about a puzzle to pass on, which spoil nothing.",
    async run({ game }) {
      const lines = shareLines(game.view);
      if (lines.length === 0) throw badCommand("Only a puzzle can be shared. Type export to save this game.");
      return say(game, lines.join("\n"), { kind: "share" });
    },
  },
  progress: {
    summary: "Shows your daily streak, your wins and losses, your figures over time and your best words.",
    async run({ host, game }) {
      const progress = await loadProgress(host);
      return report(game, "Progress", (...look) => drawProgress(progress, ...look), { kind: "progress" });
    },
  },
};
