// All of the package but what decodes bytes at once. Start-up code imports this, and so does not load chardet.

export {
  builtInDictionary,
  type Dictionary,
  describeDictionary,
  type PackedList,
  type PlayableList,
  packDictionary,
  parseDictionary,
  unpackDictionary,
} from "./dictionary.ts";
export { KEEP_CAPITALS_LABEL, MAX_WORD_LIST_BYTES, WordListError } from "./errors.ts";
export { readDictionaryFile } from "./read-blob.ts";
export { isRude } from "./rude-words.ts";
export { BUILT_IN_NAME, foldWord, isBuiltIn } from "./spelling.ts";
export { Trie, type TrieData } from "./trie.ts";
export type { ReadOptions, SkipReason } from "./word-list.ts";
