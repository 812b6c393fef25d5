import { damaged, HostError } from "@gridplay/protocol";

/*
 * `JSON.parse` on a whole file stops the thread for seconds, and can take thirty times the file's size in memory.
 * So the outer objects and lists are walked here, and only small values are handed to it.
 */

/** The largest value that Gridplay writes, a fleet with all its tags, has a tenth of either. */
const MOST_BYTES = 500_000;
const MOST_PARTS = 2000;

const [QUOTE, BACKSLASH, COMMA, SPACE] = [0x22, 0x5c, 0x2c, 0x20];
const isOpening = (byte: number): boolean => byte === 0x5b || byte === 0x7b;
const isClosing = (byte: number): boolean => byte === 0x5d || byte === 0x7d;

/** Reads JSON in UTF-8 from the front, a piece at a time. Errors begin with the file's name. */
export class JsonReader {
  readonly #bytes: Uint8Array;
  readonly #name: string;
  readonly #decoder = new TextDecoder("utf-8", { fatal: true });
  #at: number;

  constructor(bytes: Uint8Array, name: string) {
    this.#bytes = bytes;
    this.#name = name;
    const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    this.#at = hasByteOrderMark ? 3 : 0;
  }

  /** Whether what comes next begins with this character. */
  sees(character: string): boolean {
    const limit = this.#at + MOST_BYTES;
    while (this.#at < limit && (this.#bytes[this.#at] ?? QUOTE) <= SPACE) this.#at++;
    return this.#bytes[this.#at] === character.charCodeAt(0);
  }

  /** The names of an object's fields. After each, its value must be read. */
  *fields(): Generator<string> {
    for (const _ of this.#between("{", "}")) {
      this.#expect('"', 0);
      const name = this.#parse(this.#endOfText(this.#at, this.#at + MOST_BYTES));
      this.#expect(":");
      yield String(name);
    }
  }

  /** One step for each item of a list. At each, the item must be read. */
  items(): Generator<void> {
    return this.#between("[", "]");
  }

  /** A small value, whole. */
  value(): unknown {
    const limit = Math.min(this.#at + MOST_BYTES, this.#bytes.length);
    let [at, depth, parts] = [this.#at, 0, 0];
    while (at < limit && parts <= MOST_PARTS) {
      const byte = this.#bytes[at] ?? 0;
      if (depth === 0 && (byte === COMMA || isClosing(byte))) return this.#parse(at);
      if (byte === COMMA || isOpening(byte)) parts++;
      depth += Number(isOpening(byte)) - Number(isClosing(byte));
      at = byte === QUOTE ? this.#endOfText(at, limit) : at + 1;
    }
    if (at >= this.#bytes.length) throw this.#notJson();
    const fault = `what begins at byte ${this.#at} is larger than anything that Gridplay writes`;
    throw damaged(this.#name, fault);
  }

  /** Throws if anything is left. */
  end(): void {
    this.sees(" ");
    if (this.#at < this.#bytes.length) throw this.#notJson();
  }

  *#between(opening: string, closing: string): Generator<void> {
    this.#expect(opening);
    for (let isFirst = true; !this.sees(closing); isFirst = false) {
      if (!isFirst) this.#expect(",");
      yield;
    }
    this.#at++;
  }

  #expect(character: string, step = 1): void {
    if (!this.sees(character)) throw this.#notJson();
    this.#at += step;
  }

  #endOfText(quote: number, limit: number): number {
    let at = quote + 1;
    while (at < limit && this.#bytes[at] !== QUOTE) at += this.#bytes[at] === BACKSLASH ? 2 : 1;
    return at + 1;
  }

  #parse(end: number): unknown {
    try {
      const value: unknown = JSON.parse(this.#decoder.decode(this.#bytes.subarray(this.#at, end)));
      this.#at = end;
      return value;
    } catch (error) {
      if (error instanceof SyntaxError) throw this.#notJson();
      throw new HostError("malformed", `${this.#name} is not in UTF-8. If you have edited it, save it so.`);
    }
  }

  #notJson(): HostError {
    const advice = "Use the whole file, as it was saved.";
    return new HostError("malformed", `${this.#name} is cut short, or is no longer JSON. ${advice}`);
  }
}
