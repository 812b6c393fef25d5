import { createReadStream } from "node:fs";
import { FileError, fileProblem, overLimit } from "./errors.ts";

/** The bytes of a file or a pipe. Throws a `FileError` if it cannot be read, or holds more than `mostBytes`. */
export async function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  try {
    // A pipe or a device may never end, so reading stops one byte past the limit.
    for await (const chunk of createReadStream(path, { end: mostBytes })) chunks.push(chunk);
  } catch (cause) {
    throw new FileError(`${fileProblem(cause, "read")}.`, { cause });
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > mostBytes) throw new FileError(overLimit(mostBytes));
  return bytes;
}
