import type { Command } from "commander";

/** `gridplay bot`. */
export function addBotCommand(program: Command): void {
  program
    .command("bot")
    .description("let a program of yours play on a server")
    .argument("<link>", "an invitation, a tournament's link, or a server's address to play the computer")
    .argument("<command...>", "the program, after --");
}
