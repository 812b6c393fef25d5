import { analyse } from "chardet";

/** chardet takes half a second for a megabyte, so it is shown only a file's start. */
const SAMPLE_BYTES = 256 * 1024;
/** Control characters other than spacing and the end-of-file mark of old DOS editors. */
const BINARY = /[^\P{Cc}\t-\r\cZ\x7f-\x9f]/u;
/** PDF, RTF, HTML and XML are made of letters too, but their markup would be taken for words. */
const DOCUMENT = /^\s*(?:%PDF-|\{\\rtf|<[!?a-z])/i;

/** The text of a file that a person has saved, in whichever encoding, or undefined if it is not plain text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // chardet offers UTF-8 only for bytes that fit it, but ranks it below Latin-1 in English with few accents.
  const encodings = analyse(bytes.subarray(0, SAMPLE_BYTES)).map(({ name }) => name);
  const encoding = encodings.includes("UTF-8") ? "UTF-8" : encodings[0];
  let text: string;
  try {
    // Unless it is told to stream, Node 20 reads Windows-1252 as Latin-1, and loses œ and curly quotes.
    text = new TextDecoder(encoding).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
  const start = text.slice(0, 4096);
  return BINARY.test(start) || DOCUMENT.test(start) ? undefined : text;
}
