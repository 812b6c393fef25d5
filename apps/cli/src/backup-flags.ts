import type { Command, Option } from "commander";
import { serverFlag } from "./play-flags.ts";

function onServer(description: string): Option {
  return Object.assign(serverFlag(), { description });
}

/** `gridplay backup` and `gridplay restore`. */
export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .summary("save all that is yours in one file")
    .description(
      "Save your games, patterns, high scores, progress and tokens for servers in one file. Keep it private.",
    )
    .argument("<file>", "a new file, which only you will be able to read")
    .option("--replace", "write over the file if it is an earlier backup")
    .addOption(onServer("save what you have on this server instead"))
    .action(async (file: string, _, command: Command) =>
      (await import("./backup.ts")).backUp(file, command.optsWithGlobals()),
    );
  program
    .command("restore")
    .summary("add what a backup holds")
    .description(
      "Add what a backup holds, from the terminal, the page or a server. Nothing that is here is lost.",
    )
    .argument("<file>", "the backup")
    .addOption(onServer("add it to what you have on this server instead"))
    .action(async (file: string, _, command: Command) =>
      (await import("./backup.ts")).restore(file, command.optsWithGlobals()),
    );
}
