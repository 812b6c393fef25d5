import { didYouMean, listOf, quote } from "@gridplay/core";
import { FileError } from "@gridplay/files";
import { readBytes, readChunks } from "@gridplay/files/node";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Something that the user gave will not do. The message says what to give instead, and the command exits with 2. */
export class UsageError extends Error {}

/** A flag that takes one of some values, in any letter case. */
export function choiceFlag(
  flags: string,
  description: string,
  choices: readonly (string | number)[],
): Option {
  const names = choices.map(String);
  return new Option(flags, description).choices(names).argParser((text) => {
    const choice = choices[names.indexOf(text.toLowerCase())];
    if (choice !== undefined) return choice;
    throw new InvalidArgumentError(`Give ${listOf(choices, "or")}.${didYouMean(text, names)}`);
  });
}

/** A flag that is on by itself, and also takes `true` or `false`. */
export function switchFlag(name: string, description: string): Option {
  return new Option(`--${name} [true|false]`, description).argParser((text) => {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
    throw new InvalidArgumentError("Give true or false, or nothing.");
  });
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Refuses what a command has no use for, which is often the value of a flag that was lost on the way. */
export function refuseStrayArguments(command: Command): void {
  const [stray] = command.args.slice(command.registeredArguments.length);
  if (stray === undefined || command.registeredArguments.at(-1)?.variadic) return;
  // A database's URL may hold its password.
  const shown = quote(stray.replace(/\/\/.*@/, "//"));
  const advice =
    "If a flag stood before it, npm has dropped that: in PowerShell, write npm start '--' with the quotes.";
  command.error(`error: ${command.name()} does not take ${shown}. ${advice}`);
}

/** `what` is the file's name in a refusal, such as "game file". */
async function namingFile<T>(what: string, path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof FileError ? new UsageError(`The ${what} "${path}" ${error.message}`) : error;
  }
}

/** The bytes of a file that a user has named. */
export function readUserFile(what: string, path: string, mostBytes: number): Promise<Uint8Array> {
  return namingFile(what, path, () => readBytes(path, mostBytes));
}

/** Hands over each line that is not blank, of a file that a user has written in any editor. */
export function readUserLines(
  what: string,
  path: string,
  mostBytes: number,
  onLine: (line: string, number: number) => void,
): Promise<void> {
  return namingFile(what, path, async () => {
    const { forEachLine } = await import("@gridplay/files/decode");
    let [number, isEmpty] = [0, true];
    await forEachLine(readChunks(path, mostBytes), (line) => {
      number++;
      // Old DOS editors end a file with Ctrl-Z.
      const text = (line.endsWith("\x1a") ? line.slice(0, -1) : line).trim();
      if (text === "") return;
      isEmpty = false;
      onLine(text, number);
    });
    if (isEmpty) throw new FileError("is empty. Check that it is the right file.");
  });
}
