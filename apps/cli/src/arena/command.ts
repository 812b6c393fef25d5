import type { FleetHabit } from "@gridplay/ai/arena";
import {
  ALL_LEVELS,
  didYouMean,
  GAMES,
  type GameName,
  isLevel,
  LEVELS,
  levelsOf,
  listOf,
  newSecret,
  optionsOf,
  withDefaults,
} from "@gridplay/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { choiceFlag, gameCount, moveTimeFlag, wholeNumber, withFlags, wordFlags } from "../flags.ts";
import { settingFlags } from "../settings.ts";
import { UsageError } from "../usage.ts";

/** Not the number of cores, so that a seed gives the same games on every machine. */
const DEFAULT_JOBS = 2;
const jobCount = wholeNumber(1, 64);
const HABITS = ["people", "apart", "rim", "same"] as const satisfies readonly FleetHabit[];
/** Who plays, what they see, their time and the seed are the arena's own business. */
const SET_BY_ARENA = ["opponent", "names", "seed", "open", "clock", "daily"];
const EXAMPLE_PROGRAM = '"exec:python3 bot.py"';
const FLEETS_HELP = "sink these fleets in turn: on each line a JSON array of {ship, at, orientation}";
const HABIT_HELP = "sink fleets like people's, that never touch, on the rim, or the same one for a whole run";
const MEMORY_HELP = "nemesis remembers each run of so many games, in order; 1 if left out";

interface ArenaGame {
  readonly description: string;
  readonly flags: readonly Option[];
  /** It brings all of the computer's levels, which other commands leave to the workers. */
  load(): Promise<{ runArena(flags: object, settings: object): Promise<void> }>;
}

const ARENA_GAMES: Readonly<Record<GameName, ArenaGame>> = {
  battleship: {
    description: "count the shots that a level or a program needs, or play it against another",
    flags: [
      contestantFlag("vs", "who shoots back, and begins every other game", ALL_LEVELS),
      new Option("--fleets <file>", FLEETS_HELP).conflicts(["vs", "hider", "map"]),
      choiceFlag("--hider <level>", "sink the fleets that this level lays out", ALL_LEVELS).conflicts("vs"),
      choiceFlag("--habit <habit>", HABIT_HELP, HABITS).conflicts(["vs", "hider", "fleets"]),
      new Option("--memory <games>", MEMORY_HELP).argParser(gameCount),
      ...settingFlags("battleship", { without: SET_BY_ARENA }),
    ],
    load: () => import("./battleship.ts"),
  },
  myscrabble: {
    description: "play a level or a program against another, with the seats swapped",
    flags: [
      contestantFlag("vs", "the opponent, which is the player again if left out", LEVELS),
      ...settingFlags("myscrabble", { without: SET_BY_ARENA }),
      ...wordFlags(),
    ],
    load: () => import("./myscrabble.ts"),
  },
};

/** A flag that takes one of these levels, in any letter case, or a program. */
function contestantFlag(name: string, description: string, levels: readonly string[]): Option {
  const choices = `${listOf(levels, "or")}, or a program of yours, such as ${EXAMPLE_PROGRAM}`;
  return new Option(`--${name} <level|exec:command>`, `${description}: ${choices}`).argParser((text) => {
    if (levels.includes(text.toLowerCase())) return text.toLowerCase();
    if (/^exec:\s*\S/.test(text)) return text;
    throw new InvalidArgumentError(`Give ${choices}.${didYouMean(text, levels)}`);
  });
}

/** Without quotes, the shell hands over the rest of a program's command as arguments of ours. */
function refuseUnquotedProgram(command: Command): void {
  const words = command.args;
  const isCut = (word: string, index: number): boolean =>
    /^(--\w+=)?exec:/.test(word) && !(words[index + 1] ?? "--").startsWith("--") && words[index + 1] !== "-h";
  if (words.some(isCut))
    command.error(`error: put a program's whole command in quotes, as in ${EXAMPLE_PROGRAM}.`);
}

/** Levels are never timed, and play on all cores. */
function refuseProgramFlags(command: Command): void {
  const { player, vs = player } = command.opts<{ player: string; vs?: string }>();
  if (!isLevel(player) || !isLevel(vs)) return;
  for (const [key, flag] of Object.entries({ moveTime: "--move-time", jobs: "--jobs" }))
    if (command.getOptionValueSource(key) === "cli")
      throw new UsageError(`${flag} is for a program of yours, and only levels play here. Leave it out.`);
}

/** `gridplay arena`, with a command for each game. */
export function addArenaCommand(program: Command): void {
  const arena = program
    .command("arena")
    .description("measure the computer's strength, or that of a program of yours")
    .hook("preSubcommand", refuseUnquotedProgram);
  for (const game of GAMES) {
    const { description, flags, load } = ARENA_GAMES[game];
    const command = arena
      .command(game)
      .description(description)
      .addOption(contestantFlag("player", "who to measure", levelsOf(game)).makeOptionMandatory())
      .option("--games <count>", "how many games to play; 1000 if left out", gameCount)
      .option("--seed <seed>", "the same seed gives the same games")
      .addOption(moveTimeFlag())
      .option("--jobs <count>", "how many copies of a program play at once", jobCount, DEFAULT_JOBS)
      .option("--save <folder>", "keep every game there, for gridplay review")
      .option("--json", "print the figures, and every game's result, as JSON")
      .action(async () => {
        refuseProgramFlags(command);
        const given = command.opts();
        const options = Object.entries(optionsOf(game)).filter(([key]) => !SET_BY_ARENA.includes(key));
        const settings = withDefaults<object>(Object.fromEntries(options), given);
        const { runArena } = await load();
        await runArena({ ...given, seed: given.seed ?? newSecret().slice(0, 8) }, settings);
      });
    withFlags(command, flags);
  }
}
