import { printable, quote } from "@gridplay/core";
import { WordListError } from "@gridplay/dictionary/base";
import { HostError, isTemporary } from "@gridplay/protocol";
import { Command, CommanderError } from "commander";
import { addArenaCommand } from "./arena/command.ts";
import { addBackupCommands } from "./backup.ts";
import { addBotCommand } from "./bot/command.ts";
import { addPlayCommands } from "./play.ts";
import { addPuzzleCommand } from "./puzzle.ts";
import { addServeCommand } from "./serve/command.ts";
import { addTournamentCommand } from "./tournament.ts";
import { UsageError, warn } from "./usage.ts";

declare const GRIDPLAY_VERSION: string;

const FAILED = 1;
const BAD_USAGE = 2;
/** Flags of ours that are npm's too, so that people may have set them for npm. */
const NPM_SETTINGS = ["json", "save", "version"];

/** Refuses an argument that a command has no use for. */
function refuseStrayArguments(command: Command): void {
  const [stray] = command.args.slice(command.registeredArguments.length);
  if (stray === undefined || command.registeredArguments.at(-1)?.variadic) return;
  // A database's URL may hold its password.
  const shown = quote(stray.replace(/\/\/.*@/, "//"));
  command.error(`error: ${command.name()} does not take ${shown}.`);
}

/** Hands a command the flags that stand before it. One that it has no use for, or that its own would hide, is refused. */
function takeOuterFlags(command: Command): void {
  for (let outer = command.parent; outer !== null; outer = outer.parent) {
    for (const flag of outer.options) {
      const key = flag.attributeName();
      const value = outer.getOptionValue(key);
      if (value === undefined) continue;
      if (!command.options.some(({ long }) => long === flag.long))
        throw new UsageError(`${command.name()} has no use for ${flag.long}. Leave it out.`);
      if ((command.getOptionValue(key) ?? value) !== value)
        throw new UsageError(`${flag.long} is given twice. Keep one.`);
      command.setOptionValue(key, value);
    }
  }
}

function flagNamesOf({ options, commands }: Command): string[] {
  return [...options.map((flag) => flag.name().replace(/^no-/, "")), ...commands.flatMap(flagNamesOf)];
}

/** Without `--`, which PowerShell drops, `npm start` keeps our flags for itself, and leaves them in the environment. */
function refuseFlagsTakenByNpm(program: Command): void {
  if (process.env.npm_lifecycle_event !== "start") return;
  const taken = flagNamesOf(program).find(
    (name) => !NPM_SETTINGS.includes(name) && `npm_config_${name.replaceAll("-", "_")}` in process.env,
  );
  if (taken === undefined) return;
  throw new UsageError(
    `npm has kept --${taken} for itself. Write npm start -- before the rest, or in PowerShell npm start '--' with the quotes.`,
  );
}

async function run(program: Command): Promise<void> {
  refuseFlagsTakenByNpm(program);
  await program.parseAsync();
}

/** Any other error is a fault of ours, and crashes with its stack. */
function reportRefusal(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof UsageError || error instanceof WordListError || error instanceof HostError) {
    warn(`error: ${error.message}`);
    process.exitCode = isTemporary(error) ? FAILED : BAD_USAGE;
  } else {
    throw error;
  }
}

const program = new Command("gridplay")
  .description("Battleship and MyScrabble. With no command it opens the menu.")
  .version(GRIDPLAY_VERSION)
  .enablePositionalOptions()
  .showHelpAfterError("Add --help to see what you can give.")
  .configureOutput({ outputError: (text, write) => write(`${printable(text).trim()}\n`) })
  .helpCommand(true)
  // Every command inherits this, and the hook refuses such arguments in better words than Commander's.
  .allowExcessArguments()
  .hook("preAction", (root, command) => {
    if (command !== root) refuseStrayArguments(command);
    takeOuterFlags(command);
  })
  .exitOverride();
addPlayCommands(program);
addPuzzleCommand(program);
addTournamentCommand(program);
addBackupCommands(program);
addServeCommand(program);
addArenaCommand(program);
addBotCommand(program);

// A reader such as `head` may stop listening, or the terminal be closed, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" || error.code === "EIO" ? 0 : FAILED),
);

run(program).catch(reportRefusal);
