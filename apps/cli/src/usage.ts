import { didYouMean, listOf } from "@gridplay/core";
import type { FileError } from "@gridplay/files";
import { readBytes } from "@gridplay/files/node";
import { InvalidArgumentError, Option } from "commander";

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

function fileRefusal(what: string, path: string, problem: string): UsageError {
  return new UsageError(`The ${what} "${path}" ${problem}`);
}

/** The bytes of a file that a user has named. `what` is its name in a refusal, such as "game file". */
export function readUserFile(what: string, path: string, mostBytes: number): Promise<Uint8Array> {
  return readBytes(path, mostBytes).catch(({ message }: FileError) => {
    throw fileRefusal(what, path, message);
  });
}

/** The text of a file that a user has written, however their editor saved it. */
export async function readTextFile(what: string, path: string, mostBytes: number): Promise<string> {
  const { decodeText } = await import("@gridplay/files/decode");
  const text = decodeText(await readUserFile(what, path, mostBytes));
  if (text === undefined) throw fileRefusal(what, path, "is not text. Save it as plain text, in UTF-8.");
  if (text.trim() === "") throw fileRefusal(what, path, "is empty. Check that it is the right file.");
  return text;
}
