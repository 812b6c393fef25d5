import { describeMeaning, explanationOf } from "@gridplay/commands";
import type { View } from "@gridplay/core";
import type { Host } from "@gridplay/protocol";

/** A text, followed by a line for the meaning of each of some scored words. One that cannot be read is left out. */
export async function withMeanings(
  host: Host,
  text: string,
  words: readonly string[],
  { daily }: View["settings"],
): Promise<string> {
  const verdicts = await Promise.allSettled(
    words.map((word) => host.word(word, daily ? "built-in" : undefined)),
  );
  const lines = verdicts.flatMap((verdict) =>
    verdict.status === "fulfilled" && verdict.value.valid
      ? describeMeaning(explanationOf(verdict.value.word, verdict.value.definition))
      : [],
  );
  return [text, ...lines].join("\n");
}
