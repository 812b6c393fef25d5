import { printable } from "@gridplay/core";

/** Tells how the bot's games go. The text may hold other people's names. */
export function say(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Tells of trouble that the bot carries on through. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
