export { decodeText } from "@gridplay/files/decode";
export { BUILT_IN_NAME, type Dictionary, describeDictionary, parseDictionary } from "./dictionary.ts";
export { MAX_WORD_LIST_BYTES, WordListError } from "./errors.ts";
export { readDictionaryFile } from "./read-blob.ts";
export { readDictionary } from "./read-bytes.ts";
export { Trie, type TrieData } from "./trie.ts";
export type { SkipReason } from "./word-list.ts";
