import {
  didYouMean,
  foldCase,
  foldKeyword,
  GAMES,
  type GameName,
  isRematchOpen,
  quote,
  rankingsOf,
  type View,
  whyNoRematch,
} from "@gridplay/core";
import { formatRecord } from "@gridplay/protocol";
import { DAILY_COMMANDS } from "../daily/commands.ts";
import { describeHint } from "../describe/game.ts";
import { drawHighScores, loadScoreTables } from "../describe/high-scores.ts";
import { drawStats } from "../describe/stats.ts";
import { textOf } from "../games.ts";
import { wordingOf } from "../wordings.ts";
import { badCommand, choose } from "./arguments.ts";
import type { Command, CommandTable } from "./command.ts";
import { drawCommandHelp, drawGuide } from "./help.ts";
import { runMove, say } from "./reply.ts";
import { report } from "./report.ts";

const HIGH_SCORE_WORDS = ["highscore", "highscores"];

const COMMON_COMMANDS: CommandTable = {
  hint: {
    phases: ["playing"],
    offered: ({ settings }) => settings.opponent !== "friend",
    summary: "Shows the best move, and why.",
    details:
      "It makes the game unranked, and marks a daily puzzle. In Battleship it shows each cell's chance of a hit. There are no hints against a friend.",
    async run({ host, game }) {
      const best = await host.hint(game.id);
      const note = describeHint(best, game.view);
      return { ...say(await host.open(game.id), note, { kind: "hint", hint: best }), note };
    },
  },
  stats: {
    usage: "stats [highscore [t/RANKING]]",
    summary: "Charts this game's figures, or lists your best games.",
    details:
      "Battleship ranks by `time`, `accuracy` or `shots`, and MyScrabble by `score`, `margin` or `move`.",
    example: "stats highscore",
    words: () => HIGH_SCORE_WORDS.slice(0, 1),
    parameters: { t: { choices: ({ view }) => rankingsOf(view.game) } },
    async run({ host, game, typed }) {
      const [ranking] = typed.all("t");
      if (typed.words === "" && ranking === undefined) {
        const stats = await host.stats(game.id);
        return report(game, "Stats", (glyphs) => drawStats(stats, game.view, glyphs), {
          kind: "stats",
          stats,
        });
      }
      if (typed.words !== "" && !HIGH_SCORE_WORDS.includes(foldCase(typed.words))) {
        throw badCommand(`stats has no ${quote(typed.words)}. Type stats, or stats highscore.`);
      }
      const own = rankingsOf(game.view.game);
      // Another game's ranking shows that game's tables.
      const named = GAMES.flatMap(rankingsOf).find((known) => known === foldCase(ranking ?? ""));
      const by = named ?? choose("t/", ranking ?? own[0] ?? "time", own);
      const tables = await loadScoreTables(host, by, game.view);
      return report(game, "High scores", () => drawHighScores(tables, by), { kind: "highscores", by });
    },
  },
  rematch: {
    phases: ["ended"],
    offered: (view) => whyNoRematch(view) === undefined,
    summary: "Plays again with the same settings. A friend has to agree.",
    run: (call) => runMove(call, { type: "rematch" }),
  },
  decline: {
    phases: ["ended"],
    offered: isRematchOpen,
    summary: "Says no to a friend's wish for a rematch, or takes your own back.",
    run: (call) => runMove(call, { type: "decline" }),
  },
  review: {
    phases: ["ended"],
    offered: (view) => wordingOf(view.game).hasPlays(view),
    summary: "Steps through the game, and tells skill from luck.",
    run: async ({ game }) => say(game, "Reviewing the game.", { kind: "review" }),
  },
  export: {
    phases: ["ended"],
    usage: "export [FILE]",
    summary: "Saves the game as a file that can be reviewed anywhere.",
    details: "Open the file on the page, or with `gridplay review FILE`.",
    words: () => [],
    async run({ host, game, typed }) {
      const record = await host.record(game.id);
      return say(game, formatRecord(record), { kind: "export", record, file: typed.verbatim || undefined });
    },
  },
  handover: {
    summary: "Gives a link that moves your seat in a server's game to another device.",
    details: "It is no invitation: whoever opens it plays in your place, so keep it to yourself.",
    async run({ host, game }) {
      const code = await host.handover(game.id);
      const text = `This code moves your own seat to whoever uses it: ${code}`;
      return say(game, text, { kind: "handover", code });
    },
  },
  watch: {
    summary: "Gives a link with which anyone can watch a server's game.",
    details:
      "Spectators see only what both players know, until the end. Both players are told that there is a link.",
    async run({ host, game }) {
      const code = await host.watchCode(game.id);
      return say(game, `With this code anyone can watch the game: ${code}`, { kind: "watch", code });
    },
  },
  ...DAILY_COMMANDS,
  help: {
    usage: "help [COMMAND]",
    summary: "Opens the player's guide, or explains one command.",
    example: "help stats",
    words: ({ view }) => commandsOf(view.game).map(({ name }) => name),
    async run({ game, typed }) {
      const [{ view }, commands] = [game, commandsOf(game.view.game)];
      if (typed.words === "")
        return report(game, "Help", (_, width) => drawGuide(view.game, commands, view, width), {
          kind: "help",
        });
      const command = findCommand(typed.words, commands)?.command;
      if (command)
        return report(game, `Help: ${command.name}`, (_, width) => drawCommandHelp(command, width));
      const guess = didYouMean(typed.words, wordsOf(commands));
      throw badCommand(`There is no command ${quote(typed.words)} here.${guess} Type help to see them all.`);
    },
  },
  exit: {
    summary: "Leaves. The game is kept.",
    async run({ game }) {
      const isUnsaved = game.notices?.some(({ code }) => code === "unsaved");
      const fate = isUnsaved ? "The game is kept only if it can be saved now." : "The game is kept.";
      return say(game, `Goodbye. ${fate}`, { kind: "exit" });
    },
  },
};

/** Every command, in the order in which help lists them. */
export const COMMANDS: readonly Command[] = [
  ...GAMES.flatMap((game) => commandsIn(textOf(game).commands, game)),
  ...commandsIn(COMMON_COMMANDS),
];

function commandsIn(table: CommandTable, game?: GameName): Command[] {
  return Object.entries(table).map(([name, entry]) => ({ name, usage: name, game, ...entry }));
}

/** The commands of one game. */
export function commandsOf(game: GameName): Command[] {
  return COMMANDS.filter((command) => (command.game ?? game) === game);
}

/** The commands that a game's phase allows. */
export function commandsNow(view: View): Command[] {
  const inPhase = commandsOf(view.game).filter(({ phases }) => phases?.includes(view.phase) ?? true);
  return inPhase.filter((command) => command.offered?.(view) ?? true);
}

/** The words that start these commands. */
export function wordsOf(commands: readonly Command[]): string[] {
  return commands.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}

/** The command that a line starts with, in any letter case, and the rest of the line. */
export function findCommand(line: string, among = COMMANDS): { command: Command; rest: string } | undefined {
  const typed = line.trim().split(/\s+/);
  for (const command of among) {
    for (const name of wordsOf([command])) {
      const { length } = name.split(" ");
      if (foldKeyword(typed.slice(0, length).join(" ")) === foldCase(name))
        return { command, rest: typed.slice(length).join(" ") };
    }
  }
  return undefined;
}
