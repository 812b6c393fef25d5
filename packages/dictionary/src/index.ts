export { decodeText } from "./decode.ts";
export { BUILT_IN_NAME, type Dictionary, describeDictionary, readDictionary } from "./dictionary.ts";
export { MAX_WORD_LIST_BYTES, WordListError } from "./errors.ts";
export { Trie, type TrieData } from "./trie.ts";
export type { SkipReason } from "./word-list.ts";
