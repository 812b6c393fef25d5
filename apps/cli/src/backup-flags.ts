import type { Command } from "commander";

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
    .action(async (file: string, flags: { replace?: boolean }) =>
      (await import("./backup.ts")).backUp(file, flags),
    );
  program
    .command("restore")
    .summary("add what a backup holds")
    .description(
      "Add what a backup holds, from the terminal or the page. Nothing that is here is overwritten.",
    )
    .argument("<file>", "the backup")
    .action(async (file: string) => (await import("./backup.ts")).restore(file));
}
