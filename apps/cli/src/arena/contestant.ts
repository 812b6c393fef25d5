import { type BattleshipLevel, didYouMean, listOf } from "@gridplay/core";
import { type Command, InvalidArgumentError, Option } from "commander";

const EXEC = "exec:";
const EXAMPLE = `"${EXEC}python3 bot.py"`;

/** Who plays in the arena: a level of the computer, or a program. */
export type Contestant<Level extends BattleshipLevel = BattleshipLevel> = Level | `${typeof EXEC}${string}`;

/** The shell's line that runs a program; undefined for a level. */
export function commandOf(contestant: string): string | undefined {
  return contestant.startsWith(EXEC) ? contestant.slice(EXEC.length).trim() : undefined;
}

/** A flag that takes one of these levels, in any letter case, or a program. */
export function contestantFlag(name: string, description: string, levels: readonly string[]): Option {
  const choices = `${listOf(levels, "or")}, or a program of yours, such as ${EXAMPLE}`;
  return new Option(`--${name} <level|exec:command>`, `${description}: ${choices}`).argParser((text) => {
    if (levels.includes(text.toLowerCase())) return text.toLowerCase();
    if (commandOf(text)) return text;
    throw new InvalidArgumentError(`Give ${choices}.${didYouMean(text, levels)}`);
  });
}

/** Without quotes, the shell hands over the rest of a program's command as arguments of ours. */
export function refuseUnquotedProgram(command: Command): void {
  const words = command.args;
  const isCut = (word: string, index: number): boolean =>
    /^(--\w+=)?exec:/.test(word) && !(words[index + 1] ?? "--").startsWith("--") && words[index + 1] !== "-h";
  if (words.some(isCut)) command.error(`error: put a program's whole command in quotes, as in ${EXAMPLE}.`);
}
