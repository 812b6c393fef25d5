import { A_TO_Z, spell } from "@gridplay/core";

/** Every part of speech that a {@link Definition} can have. */
export const PARTS_OF_SPEECH = [
  "noun",
  "verb",
  "adjective",
  "adverb",
  "pronoun",
  "determiner",
  "preposition",
  "conjunction",
  "interjection",
] as const;

export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

/** A word's usual sense. */
export interface Definition {
  readonly meaning: string;
  /** A list's own definition has none. */
  readonly partOfSpeech?: PartOfSpeech;
  /** The word that this one is a form of, in capitals: GOOSE for GEESE. The meaning is then that word's. */
  readonly base?: string;
}

/** Looks a word up. It resolves with null for a word without a meaning, and rejects if the meanings cannot be read. */
export type Meanings = (word: string) => Promise<Definition | null>;

const SHARDS = 83;
/** Most forms of a word start as it does, and so can share its line. */
const SHARED_LETTERS = 3;

/** The name of the file that holds a word's meaning. */
export function shardOf(word: string): string {
  let hash = 0;
  for (const letter of spell(word, A_TO_Z).slice(0, SHARED_LETTERS)) hash = hash * 37 + letter.charCodeAt(0);
  return `${String(hash % SHARDS).padStart(2, "0")}.txt`;
}

/** A shard has a line for each sense, with tabs between the base word, its part of speech, the meaning and the words. */
function parseShard(text: string): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const line of text.trimEnd().split("\n")) {
    const [base = "", part, meaning, words] = line.split("\t");
    const partOfSpeech = PARTS_OF_SPEECH.find((known) => known === part);
    if (!partOfSpeech || !meaning || !words) throw new Error("A file of meanings is damaged.");
    for (const word of words.split(" "))
      definitions.set(word, word === base ? { meaning, partOfSpeech } : { meaning, partOfSpeech, base });
  }
  return definitions;
}

/** Meanings that read a shard when one of its words is first looked up, and keep it. A failed read is tried again. */
export function createMeanings(read: (shard: string) => Promise<string>): Meanings {
  const shards = new Map<string, Promise<Map<string, Definition>>>();
  return async (word) => {
    const name = shardOf(word);
    const shard = shards.get(name) ?? read(name).then(parseShard);
    shards.set(name, shard);
    try {
      return (await shard).get(spell(word, A_TO_Z)) ?? null;
    } catch (error) {
      shards.delete(name);
      throw error;
    }
  };
}
