import { analyse } from "chardet";
import { CHUNK_BYTES, FileError, LINE_BREAK, NOT_TEXT } from "./index.ts";

/** Control characters other than spacing and the end-of-file mark of old DOS editors. */
const BINARY = /[^\P{Cc}\t-\r\cZ\x7f-\x9f]/u;
/** PDF, RTF, HTML and XML are made of letters too, but their markup would be taken for words. */
const DOCUMENT = /^\s*(?:%PDF-|\{\\rtf|<[!?]|<(?:html|head|body|svg)\b)/i;

/** Turns a file's chunks into text, one after another. */
interface Decoder {
  /** A call without a chunk ends the file. */
  decode(chunk?: Uint8Array): string;
  /** The encoding, if it is not Unicode, and so is only a guess. */
  readonly codePage: string | undefined;
}

/** The decoder for a file that starts with these bytes, or undefined if it is not plain text. */
export function decoderFor(start: Uint8Array): Decoder | undefined {
  // chardet offers UTF-8 only for bytes that fit it, but ranks it below Latin-1 in English with few accents.
  const encodings = analyse(start.subarray(0, CHUNK_BYTES)).map(({ name }) => name);
  const encoding = encodings.includes("UTF-8") ? "UTF-8" : encodings[0];
  try {
    const opening = new TextDecoder(encoding).decode(start.subarray(0, 4096));
    if (BINARY.test(opening) || DOCUMENT.test(opening)) return undefined;
  } catch {
    // TextDecoder does not know every encoding that chardet does, such as UTF-32.
    return undefined;
  }
  const decoder = new TextDecoder(encoding);
  // Streaming also matters for a whole file: without it, Node 20 reads Windows-1252 as Latin-1.
  return {
    decode: (chunk) => decoder.decode(chunk, { stream: chunk !== undefined }),
    codePage: encoding?.startsWith("UTF") ? undefined : encoding,
  };
}

/** The text of a file that a person has saved, in whichever encoding, or undefined if it is not plain text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const decoder = decoderFor(bytes);
  return decoder && decoder.decode(bytes) + decoder.decode();
}

/**
 * Hands over a file's lines as its chunks arrive, and keeps none. Resolves with the code page, if one was guessed.
 * Throws a `FileError` if it is not plain text.
 */
export async function forEachLine(
  chunks: AsyncIterable<Uint8Array>,
  onLine: (line: string) => void,
): Promise<string | undefined> {
  let decoder: Decoder | undefined;
  let unfinished = "";
  let endedInReturn = false;
  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    if (decoder === undefined) throw new FileError(NOT_TEXT);
    const text = decoder.decode(chunk);
    // A chunk may end between the two characters of a Windows line break.
    const lines = (endedInReturn ? text.replace(/^\n/, "") : text).split(LINE_BREAK);
    endedInReturn = text.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  }
  // A file may end in the middle of a character, which must not vanish from its word.
  onLine(unfinished + (decoder?.decode() ?? ""));
  return decoder?.codePage;
}
