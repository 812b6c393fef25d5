import { hash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Response } from "express";

/** A long text that anyone may have and keep. It is compressed once, when it is first asked for. */
export class PublicText {
  readonly #type: string;
  readonly #bytes: Buffer;
  readonly #etag: string;
  #gzipped: Promise<Buffer> | undefined;

  constructor(type: "html" | "json" | "text", text: string) {
    this.#type = type;
    this.#bytes = Buffer.from(text);
    this.#etag = `W/"${hash("sha1", this.#bytes, "base64url")}"`;
  }

  /** Express answers 304 instead if the client has it already. */
  async send(response: Response): Promise<void> {
    response.type(this.#type).vary("Accept-Encoding").set({ "Cache-Control": "no-cache", ETag: this.#etag });
    if (!response.req.acceptsEncodings("gzip")) return void response.send(this.#bytes);
    this.#gzipped ??= promisify(gzip)(this.#bytes);
    response.set("Content-Encoding", "gzip").send(await this.#gzipped);
  }
}
