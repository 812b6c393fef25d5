import type { Dictionary } from "@gridplay/dictionary";
import { loadDictionary } from "@gridplay/dictionary/node";
import { Option } from "commander";

/** The flags that choose a word list. */
export interface WordFlags {
  readonly words?: string;
  readonly keepCapitals?: boolean;
}

export function wordFlags(): Option[] {
  return [
    new Option("--words <file>", "use another word list, with a word on each line"),
    new Option("--keep-capitals", "take that list's capitalised words too, which are skipped as names"),
  ];
}

/** The user's own word list, if the flags name one. */
export async function loadOwnWords({ words, keepCapitals }: WordFlags): Promise<Dictionary | undefined> {
  return words === undefined ? undefined : loadDictionary(words, { keepCapitals });
}
