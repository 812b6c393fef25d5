/** How much of a file is read at a time. The first chunk settles the encoding, and chardet is slow on more. */
export const CHUNK_BYTES: number = 256 * 1024;

/** What ends a line, on any system. */
export const LINE_BREAK: RegExp = /\r\n|[\n\r\v\f\x85\u2028\u2029]/;

/** The words for a file that is not plain text, to follow its name. */
export const NOT_TEXT = "is not text. Unpack it, or save it as plain text in UTF-8.";

/** A file that cannot be used. The message follows the file's name: "does not exist. Check its path." */
export class FileError extends Error {}

const PROBLEMS: Readonly<Record<string, { readonly read?: string; readonly write?: string }>> = {
  ENOENT: { read: "does not exist. Check its path", write: "is in a folder that does not exist" },
  EACCES: {
    read: "cannot be read: permission denied. Check the file's permissions",
    write: "is in a folder where you may not write",
  },
  EISDIR: { read: "is a folder. Give the path of a file", write: "is a folder" },
  EEXIST: { write: "exists already" },
  ENOSPC: { write: "cannot be written: the disk is full" },
  EROFS: { write: "cannot be written: the disk is read-only" },
};
const SAME_AS: Readonly<Record<string, string>> = { ENOTDIR: "ENOENT", EPERM: "EACCES", EDQUOT: "ENOSPC" };

/** Why the system could not read or write a file, in words that follow its name. There is no full stop. */
export function fileProblem(error: unknown, action: "read" | "write"): string {
  const code = error instanceof Error && "code" in error ? String(error.code) : String(error);
  const other =
    action === "read" ? `cannot be read (${code}). Check its path` : `cannot be written (${code})`;
  return PROBLEMS[SAME_AS[code] ?? code]?.[action] ?? other;
}

/** The words for a file that is larger than its limit, to follow its name. */
export function overLimit(mostBytes: number): string {
  const megabytes = mostBytes / 2 ** 20;
  const limit = Number.isInteger(megabytes) ? `${megabytes} MB` : `${mostBytes.toLocaleString("en")} bytes`;
  return `is over the limit of ${limit}. Choose a smaller file.`;
}
