const SAMPLE_BYTES = 4096;
/** Control characters other than spacing and the end-of-file mark of old DOS editors. */
const BINARY = /[^\P{Cc}\t-\r\cZ\x7f-\x9f]/u;
/** PDF, RTF, HTML and XML are made of letters too, but their markup would be taken for words. */
const DOCUMENT = /^\s*(?:%PDF-|\{\\rtf|<[!?a-z])/i;

/** The text in a file saved as UTF-8, UTF-16 or Latin-1, or undefined if it is not plain text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decode(bytes);
  const sample = text.slice(0, SAMPLE_BYTES);
  return BINARY.test(sample) || DOCUMENT.test(sample) ? undefined : text;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte order mark, Latin letters give UTF-16 away: every second byte is zero.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, at) => at % 2 === parity && byte === 0).length > sample.length * 0.4;
  if (mostlyZero(1)) return "utf-16le";
  if (mostlyZero(0)) return "utf-16be";
  return undefined;
}
