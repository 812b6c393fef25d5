// Parsers for the values of flags, and the flags that several commands share.
import { didYouMean, listOf } from "@gridplay/core";
import { findLanguage, LANGUAGES } from "@gridplay/dictionary/languages";
import { parseServer } from "@gridplay/protocol";
import { type Command, InvalidArgumentError, Option } from "commander";

/** The port that a server listens on unless it is told another. */
export const USUAL_PORT = 4747;
const LONGEST_URL = 500;

const DEFAULT_MOVE_SECONDS = 10;
const MOST_MOVE_SECONDS = 86_400;

/** The flags that choose a word list. */
export interface WordFlags {
  readonly words?: string;
  readonly keepCapitals?: boolean;
  readonly language?: string;
}

/** Adds flags to a command, in the order of its help. */
export function withFlags(command: Command, flags: readonly Option[]): Command {
  for (const flag of flags) command.addOption(flag);
  return command;
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** The parser for a number of games. */
export const gameCount = wholeNumber(1, 1_000_000);

/** A parser for a flag that someone may repeat in the hope of adding to it. */
export function onlyOnce<T>(parse: (text: string) => T): (text: string, earlier: T | undefined) => T {
  return (text, earlier) => {
    if (earlier !== undefined) throw new InvalidArgumentError("It can be given only once.");
    return parse(text);
  };
}

/** A flag that takes one of some values, in any letter case. */
export function choiceFlag(flags: string, help: string, choices: readonly (string | number)[]): Option {
  const names = choices.map(String);
  return new Option(flags, help).choices(names).argParser((text) => {
    const choice = choices[names.indexOf(text.toLowerCase())];
    if (choice !== undefined) return choice;
    throw new InvalidArgumentError(`Give ${listOf(choices, "or")}.${didYouMean(text, names)}`);
  });
}

/** The address of a page, short enough for a QR code. It may have a path, for a proxy that serves Gridplay below one. */
export function parseUrl(text: string): string {
  const url = /^https?:\/\/[^\s*@?#]+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url !== undefined && url.href.length <= LONGEST_URL) return url.href.replace(/\/+$/, "");
  throw new InvalidArgumentError("Give the address that others open, such as https://games.example.com.");
}

export function plainFlag(): Option {
  return new Option("--plain", "play line by line, for screen readers and scripts");
}

export function serverFlag(description = "play on a Gridplay server, as you must against a friend"): Option {
  return new Option("--server <url>", description).argParser((text) => {
    const server = parseServer(text);
    if (server !== undefined) return server;
    throw new InvalidArgumentError("Give the server's address, such as http://192.168.1.5:4747.");
  });
}

function parseLanguage(text: string): string {
  const language = findLanguage(text);
  if (language !== undefined) return language.code;
  const choices = LANGUAGES.map(({ code, name }) => `${code} (${name})`);
  const names = LANGUAGES.map(({ name }) => name);
  throw new InvalidArgumentError(`Give ${listOf(choices, "or")}.${didYouMean(text, names)}`);
}

/** `--words` with this description, and `--language`. */
export function listFlags(description: string): Option[] {
  const language = "that list's language, such as de or German; if left out, it is guessed";
  return [
    new Option("--words <file>", description).argParser(onlyOnce(String)),
    new Option("--language <code>", language).argParser(onlyOnce(parseLanguage)),
  ];
}

/** The flags of a game's word list. A puzzle's has no names to skip. */
export function wordFlags(): Option[] {
  return [
    ...listFlags("use another word list, with a word on each line"),
    new Option("--keep-capitals", "take that list's capitalised words too, which are skipped as names"),
  ];
}

/** `--move-time`, for the arena and for `gridplay bot`. */
export function moveTimeFlag(): Option {
  return new Option("--move-time <seconds>", "how long a program may take for a move")
    .default(DEFAULT_MOVE_SECONDS)
    .argParser((text) => {
      const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
      if (seconds > 0 && seconds <= MOST_MOVE_SECONDS) return seconds;
      throw new InvalidArgumentError(
        `Give a number of seconds, such as 0.5 or 30, up to ${MOST_MOVE_SECONDS}.`,
      );
    });
}
