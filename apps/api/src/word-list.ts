import { setImmediate } from "node:timers/promises";
import { PublicText } from "./public-text.ts";

/** A list can have millions of words, and other requests must get in between them. */
const WORDS_AT_A_TIME = 5000;

async function textOf(words: Iterable<string>): Promise<PublicText> {
  const parts: string[] = [];
  let lines: string[] = [];
  for (const word of words) {
    if (lines.push(`${word}\n`) < WORDS_AT_A_TIME) continue;
    parts.push(lines.join(""));
    lines = [];
    await setImmediate();
  }
  return new PublicText("text", parts.join("") + lines.join(""));
}

const texts = new WeakMap<object, Promise<PublicText>>();

/** A word list as text, one word to a line. It is written out once. */
export function wordListText(list: { words(): Iterable<string> }): Promise<PublicText> {
  const text = texts.get(list) ?? textOf(list.words());
  texts.set(list, text);
  return text;
}
