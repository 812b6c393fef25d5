import type { Dictionary } from "@gridplay/dictionary";
import { loadDictionary } from "@gridplay/dictionary/node";
import { Option } from "commander";
import { onlyOnce, UsageError } from "./usage.ts";

/** The flags that choose a word list. */
export interface WordFlags {
  readonly words?: string;
  readonly keepCapitals?: boolean;
}

export function wordFlags(): Option[] {
  return [
    new Option("--words <file>", "use another word list, with a word on each line").argParser(
      onlyOnce(String),
    ),
    new Option("--keep-capitals", "take that list's capitalised words too, which are skipped as names"),
  ];
}

/** The user's own word list, if the flags name one. */
export async function loadOwnWords({ words, keepCapitals }: WordFlags): Promise<Dictionary | undefined> {
  if (keepCapitals && words === undefined)
    throw new UsageError(
      "--keep-capitals is for a list of your own. Give --words FILE too, or leave it out.",
    );
  return words === undefined ? undefined : loadDictionary(words, { keepCapitals });
}
