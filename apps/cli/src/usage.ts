import { printable } from "@gridplay/core";
import { FileError } from "@gridplay/files";
import { readBytes, readChunks } from "@gridplay/files/node";

/** Something that the user gave will not do. The message says what to give instead, and the command exits with 2. */
export class UsageError extends Error {}

/** Prints lines that may hold other people's words, such as their names. */
export function say(...lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

/** Tells of trouble, on standard error. */
export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** `what` is the file's name in a refusal, such as "game file". */
async function namingFile<T>(what: string, path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof FileError ? new UsageError(`The ${what} "${path}" ${error.message}`) : error;
  }
}

/** The bytes of a file that a user has named. */
export function readUserFile(what: string, path: string, mostBytes: number): Promise<Uint8Array> {
  return namingFile(what, path, () => readBytes(path, mostBytes));
}

/** Hands over each line that is not blank, of a file that a user has written in any editor. */
export function readUserLines(
  what: string,
  path: string,
  mostBytes: number,
  onLine: (line: string, number: number) => void,
): Promise<void> {
  return namingFile(what, path, async () => {
    // It brings chardet, which is large and seldom needed.
    const { forEachLine } = await import("@gridplay/files/decode");
    let [number, isEmpty] = [0, true];
    await forEachLine(readChunks(path, mostBytes), (line) => {
      number++;
      // Old DOS editors end a file with Ctrl-Z.
      const text = (line.endsWith("\x1a") ? line.slice(0, -1) : line).trim();
      if (text === "") return;
      isEmpty = false;
      onLine(text, number);
    });
    if (isEmpty) throw new FileError("is empty. Check that it is the right file.");
  });
}
