import { type BattleshipOptions, LEVELS, type Level } from "@gridplay/core";
import { type Command, Option } from "commander";
import { battleshipFlag, boardFlag, rackFlags, wordsFlag } from "../settings.ts";
import { choiceFlag, wholeNumber } from "../usage.ts";

const MOST_GAMES = 1_000_000;

/** The flags of any run in the arena. */
export interface ArenaFlags {
  readonly player: Level;
  readonly vs?: Level;
  readonly games?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export type BattleshipFlags = ArenaFlags &
  Pick<BattleshipOptions, "rules" | "size" | "map" | "letters"> & {
    readonly fleets?: string;
    readonly hider?: Level;
  };

export type MyScrabbleFlags = ArenaFlags & {
  readonly rack?: boolean;
  readonly board?: string;
  readonly words?: string;
};

function addRun(arena: Command, name: string, description: string, flags: readonly Option[]): Command {
  const command = arena
    .command(name)
    .description(description)
    .addOption(choiceFlag("--player <level>", "the level to measure", LEVELS).makeOptionMandatory())
    .option("--games <count>", "how many games to play; 1000 if left out", wholeNumber(1, MOST_GAMES))
    .option("--seed <seed>", "the same seed gives the same games")
    .option("--json", "print the figures, and every game's result, as JSON");
  for (const flag of flags) command.addOption(flag);
  return command;
}

/** `gridplay arena`. Its code is loaded only when it is asked for. */
export function addArenaCommand(program: Command): void {
  const arena = program.command("arena").description("measure the computer's strength, on all cores");

  addRun(arena, "battleship", "count the shots that a level needs, or play it against another", [
    choiceFlag("--vs <level>", "a level that shoots back; the two take turns to begin", LEVELS),
    new Option(
      "--fleets <file>",
      "sink these fleets in turn: on each line a JSON array of {ship, at, orientation}",
    ).conflicts(["vs", "hider", "map"]),
    choiceFlag("--hider <level>", "sink the fleets that this level lays out", LEVELS).conflicts("vs"),
    ...(["rules", "size", "map", "letters"] as const).map((setting) => battleshipFlag(setting)),
  ]).action(async (flags: BattleshipFlags) => (await import("./run.ts")).runBattleship(flags));

  addRun(arena, "myscrabble", "play one level against another, with the seats swapped", [
    choiceFlag("--vs <level>", "the level to play against; the same one if left out", LEVELS),
    ...rackFlags(),
    boardFlag(),
    wordsFlag(),
  ]).action(async (_, command: Command) =>
    (await import("./run.ts")).runMyScrabble(command.optsWithGlobals()),
  );
}
