import { createReadStream } from "node:fs";
import { didYouMean, listOf } from "@gridplay/core";
import { decodeText } from "@gridplay/dictionary";
import { InvalidArgumentError, Option } from "commander";

/** Something that the user gave will not do. The message says what to give instead, and the command exits with 2. */
export class UsageError extends Error {}

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "does not exist. Check its path.",
  EISDIR: "is a folder. Give the path of a file.",
  EACCES: "cannot be read: permission denied.",
};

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

/** The text of a file that a user has brought, however their editor saved it. */
export async function readTextFile(what: string, path: string, mostBytes: number): Promise<string> {
  const refusal = (problem: string): UsageError => new UsageError(`The ${what} "${path}" ${problem}`);
  const chunks: Buffer[] = [];
  try {
    // A pipe or a device may never end, so reading stops one byte past the limit.
    for await (const chunk of createReadStream(path, { end: mostBytes })) chunks.push(chunk);
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code ?? "";
    throw refusal(FILE_PROBLEMS[code] ?? `cannot be read (${code}). Check its path.`);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > mostBytes)
    throw refusal(`is over the limit of ${mostBytes.toLocaleString("en")} bytes.`);
  const text = decodeText(bytes);
  if (text === undefined) throw refusal("is not plain text. Check that it is the right file.");
  if (text.trim() === "") throw refusal("is empty. Check that it is the right file.");
  return text;
}
