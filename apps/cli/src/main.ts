import { printable } from "@gridplay/core";
import { WordListError } from "@gridplay/dictionary/base";
import { HostError, isTemporary } from "@gridplay/protocol";
import { Command, CommanderError } from "commander";
import { addArenaCommand } from "./arena/flags.ts";
import { addBackupCommands } from "./backup-flags.ts";
import { addBotCommand } from "./bot/flags.ts";
import { addPlayCommands } from "./play-flags.ts";
import { addServeCommand } from "./serve-flags.ts";
import { addTournamentCommand } from "./tournament-flags.ts";
import { refuseFlagsTakenByNpm, refuseStrayArguments, refuseUnusedFlags, UsageError } from "./usage.ts";

declare const GRIDPLAY_VERSION: string;

const FAILED = 1;
const BAD_USAGE = 2;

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
    refuseUnusedFlags(command);
  })
  .exitOverride();
addPlayCommands(program);
addTournamentCommand(program);
addBackupCommands(program);
addServeCommand(program);
addArenaCommand(program);
addBotCommand(program);

// A reader such as `head` may stop listening, or the terminal be closed, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" || error.code === "EIO" ? 0 : FAILED),
);

async function run(): Promise<void> {
  refuseFlagsTakenByNpm(program);
  await program.parseAsync();
}

run().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else if (error instanceof UsageError || error instanceof WordListError || error instanceof HostError) {
    process.stderr.write(`error: ${printable(error.message)}\n`);
    process.exitCode = isTemporary(error) ? FAILED : BAD_USAGE;
  } else {
    throw error;
  }
});
