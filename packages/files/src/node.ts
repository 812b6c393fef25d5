import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { CHUNK_BYTES, FileError, fileProblem, overLimit } from "./index.ts";

/** The bytes of a file or a pipe. Throws a `FileError` if it cannot be read, or holds more than `mostBytes`. */
export async function* readChunks(path: string, mostBytes: number): AsyncGenerator<Uint8Array> {
  try {
    const found = await stat(path);
    if (found.isFile() && found.size > mostBytes) throw new FileError(overLimit(mostBytes));
    // A pipe or a device has no size, and may never end.
    let bytesRead = 0;
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
      bytesRead += chunk.length;
      if (bytesRead > mostBytes) throw new FileError(overLimit(mostBytes));
      yield chunk;
    }
  } catch (cause) {
    throw cause instanceof FileError ? cause : new FileError(`${fileProblem(cause, "read")}.`, { cause });
  }
}

/** All the chunks of `readChunks`, joined. */
export function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  return buffer(readChunks(path, mostBytes));
}
