// All of the package but what decodes bytes at once. Start-up code imports this, and so does not load chardet.

export { type Controls, describeDictionary, KEEP_CAPITALS_LABEL } from "./describe.ts";
export {
  builtInDictionary,
  type Dictionary,
  type PackedList,
  type PlayableList,
  packDictionary,
  unpackDictionary,
} from "./dictionary.ts";
export { MAX_WORD_LIST_BYTES, WordListError } from "./errors.ts";
export { readDictionaryFile } from "./read-blob.ts";
export { isRude } from "./rude-words.ts";
export { BUILT_IN_NAME, isBuiltIn } from "./spelling.ts";
export { Trie, type TrieData } from "./trie.ts";
export { parseDictionary, type ReadOptions } from "./word-list.ts";
