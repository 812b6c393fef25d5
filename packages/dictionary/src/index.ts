export { decodeText } from "@gridplay/files/decode";
export * from "./base.ts";
export { readDictionary } from "./read-bytes.ts";
