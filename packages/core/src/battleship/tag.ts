import { accept, type Result, refuse } from "../result.ts";
import { foldCase, quote } from "../text.ts";

const MOST_TAGS = 8;
const LONGEST_TAG = 20;
// Many scripts spell their letters with combining marks.
const TAG = new RegExp(`^(?:[\\p{L}\\p{N}]\\p{M}{0,4}){1,${LONGEST_TAG}}$`, "u");

/** Whether a list holds this tag, in any letter case. */
export function hasTag(tags: readonly string[], tag: string): boolean {
  return tags.some((held) => foldCase(held) === foldCase(tag));
}

/** Each tag once, spelt as it came first. */
export function distinctTags(tags: readonly string[]): string[] {
  const spellings = new Map<string, string>();
  for (const tag of tags) if (!spellings.has(foldCase(tag))) spellings.set(foldCase(tag), tag);
  return [...spellings.values()];
}

/** The tags of one ship, without repeats. */
export function parseTags(typed: readonly string[]): Result<string[]> {
  const bad = typed.find((tag) => !TAG.test(tag));
  if (bad !== undefined) {
    return refuse(
      "bad-tag",
      `${quote(bad)} cannot be a tag. A tag is 1 to ${LONGEST_TAG} letters or digits.`,
    );
  }
  const tags = distinctTags(typed);
  if (tags.length <= MOST_TAGS) return accept(tags);
  return refuse("bad-tag", `A ship has at most ${MOST_TAGS} tags; ${tags.length} were given.`);
}
