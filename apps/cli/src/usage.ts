import { didYouMean, listOf, quote } from "@gridplay/core";
import { FileError } from "@gridplay/files";
import { readBytes, readChunks } from "@gridplay/files/node";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Flags of ours that are npm's too, so that people may have set them for npm. */
const NPM_SETTINGS = ["json", "save", "version"];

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

/** Refuses an argument that a command has no use for. */
export function refuseStrayArguments(command: Command): void {
  const [stray] = command.args.slice(command.registeredArguments.length);
  if (stray === undefined || command.registeredArguments.at(-1)?.variadic) return;
  // A database's URL may hold its password.
  const shown = quote(stray.replace(/\/\/.*@/, "//"));
  command.error(`error: ${command.name()} does not take ${shown}.`);
}

/** Refuses a flag that stands before a command which has no use for it, or that the command's own would hide. */
export function refuseUnusedFlags(command: Command): void {
  for (let outer = command.parent; outer !== null; outer = outer.parent) {
    for (const flag of outer.options) {
      const key = flag.attributeName();
      if (outer.getOptionValueSource(key) !== "cli") continue;
      if (!command.options.some(({ long }) => long === flag.long))
        throw new UsageError(`${command.name()} has no use for ${flag.long}. Leave it out.`);
      if (
        command.getOptionValueSource(key) === "cli" &&
        command.getOptionValue(key) !== outer.getOptionValue(key)
      )
        throw new UsageError(`${flag.long} is given twice. Keep one.`);
    }
  }
}

/** A parser for a flag that someone may repeat in the hope of adding to it. */
export function onlyOnce<T>(parse: (text: string) => T): (text: string, earlier: T | undefined) => T {
  return (text, earlier) => {
    if (earlier !== undefined) throw new InvalidArgumentError("It can be given only once.");
    return parse(text);
  };
}

function flagNamesOf({ options, commands }: Command): string[] {
  return [...options.map((flag) => flag.name().replace(/^no-/, "")), ...commands.flatMap(flagNamesOf)];
}

/** Without `--`, which PowerShell drops, `npm start` keeps our flags for itself, and leaves them in the environment. */
export function refuseFlagsTakenByNpm(program: Command): void {
  if (process.env.npm_lifecycle_event !== "start") return;
  const taken = flagNamesOf(program).find(
    (name) => !NPM_SETTINGS.includes(name) && `npm_config_${name.replaceAll("-", "_")}` in process.env,
  );
  if (taken === undefined) return;
  throw new UsageError(
    `npm has kept --${taken} for itself. Write npm start -- before the rest, or in PowerShell npm start '--' with the quotes.`,
  );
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
