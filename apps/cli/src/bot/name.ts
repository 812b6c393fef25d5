import { MAX_NAME_LENGTH, printable } from "@gridplay/core";
import type { BotCommand } from "./process-group.ts";

/** Room for a number that tells two bots of one name apart. */
const LONGEST = MAX_NAME_LENGTH - 4;
const SCRIPT = /^[^\s=-][^\s=]*\.(?!exe$)[a-z]+$/i;

/** A bot's name from its command: that of its script, such as `bot.py`, or else of its program. */
export function nameOfCommand(command: BotCommand): string {
  const words = typeof command === "string" ? command.split(/[\s"']+/) : command;
  // Other players see the name, so it leaves out the folders.
  const files = words.map((word) => printable(word).split(/[/\\]/).at(-1)?.trim() ?? "");
  const name = files.find((file) => SCRIPT.test(file)) ?? files.find(Boolean);
  return [...(name ?? "Bot")].slice(0, LONGEST).join("");
}
