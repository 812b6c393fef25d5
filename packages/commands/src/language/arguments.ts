import {
  didYouMean,
  foldCase,
  foldKeyword,
  foldWidth,
  layoutAdvice,
  listOf,
  looksLikeCell,
  quote,
} from "@gridplay/core";
import { HostError } from "@gridplay/protocol";
import type { Arguments, Command, Parameter } from "./command.ts";

/** The most characters in a command line. */
export const MAX_LINE_LENGTH = 500;

/** Whether a line is past the limit. A huge one is told without reading it. */
export function overlong(line: string): boolean {
  return line.length > 2 * MAX_LINE_LENGTH || [...line].length > MAX_LINE_LENGTH;
}

/** The pattern of a parameter's prefix, ordinary or full-width. Its letters are the first group. */
export const PREFIX = "([a-zａ-ｚ]+)[/／]";
const PREFIXED = new RegExp(`^${PREFIX}(.*)$`, "is");

export function badCommand(message: string): HostError {
  return new HostError("bad-command", message);
}

/** The parameter that a prefix names, in any letter case. */
export function parameterOf({ parameters = {} }: Command, prefix: string): Parameter | undefined {
  return Object.hasOwn(parameters, foldKeyword(prefix)) ? parameters[foldKeyword(prefix)] : undefined;
}

/** Sorts what follows a command's word into its parameters, which may come in any order. */
export function parseArguments(command: Command, rest: string): Arguments {
  const misuse = (fault: string): HostError => badCommand(`${fault} Type: ${command.usage}`);
  const prefixes = Object.keys(command.parameters ?? {}).map((name) => `${name}/`);
  const values = new Map<string, string[][]>();
  const loose: string[] = [];
  let open: { readonly words: string[]; readonly spaces: boolean } | undefined;
  for (const word of rest.split(" ").filter(Boolean)) {
    const [, typedPrefix, value = ""] = (command.parameters && PREFIXED.exec(word)) ?? [];
    if (typedPrefix === undefined) {
      // `c/b 7` is one cell, as it is everywhere else.
      const isUnfinished =
        open !== undefined && (open.words.length === 0 || looksLikeCell(`${open.words.join("")} ${word}`));
      (open && (open.spaces || isUnfinished) ? open.words : loose).push(word);
      continue;
    }
    const prefix = foldKeyword(typedPrefix);
    const parameter = parameterOf(command, prefix);
    if (parameter === undefined)
      throw misuse(`${command.name} has no ${quote(`${prefix}/`)}: it takes ${listOf(prefixes)}.`);
    const earlier = values.get(prefix) ?? [];
    if (earlier.length > 0 && !parameter.repeats) throw misuse(`${command.name} takes only one ${prefix}/.`);
    open = { words: value === "" ? [] : [value], spaces: parameter.spaces ?? false };
    values.set(prefix, [...earlier, open.words]);
  }
  if (loose.length > 0 && command.words === undefined)
    throw misuse(`${quote(loose.join(" "))} has no place in ${command.name}.${layoutAdvice(loose.join())}`);
  for (const [prefix, given] of values) {
    if (given.some(({ length }) => length === 0)) throw misuse(`Something must follow ${prefix}/.`);
  }
  const all = (prefix: string): string[] => {
    const texts = values.get(prefix)?.map((words) => words.join(" ")) ?? [];
    return parameterOf(command, prefix)?.verbatim ? texts : texts.map(foldWidth);
  };
  return {
    words: foldWidth(loose.join(" ")),
    verbatim: loose.join(" "),
    all,
    required(prefix, what) {
      const [value] = all(prefix);
      if (value === undefined) throw misuse(`${command.name} needs ${what}, after ${prefix}/.`);
      return value;
    },
  };
}

/** The choice that a text names, in any letter case. */
export function choose<Choice extends string | number | boolean>(
  what: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const names = choices.map(String);
  const choice = choices[names.map(foldCase).indexOf(foldCase(text))];
  if (choice !== undefined) return choice;
  throw badCommand(`${what} is ${listOf(names, "or")}, not ${quote(text)}.${didYouMean(text, names)}`);
}
