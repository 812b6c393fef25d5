/** The database's name for a failure, such as `SQLITE_BUSY`, or the system's, such as `EACCES`. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  if ("sqliteCodeName" in error) return String(error.sqliteCodeName);
  return "code" in error ? String(error.code) : "";
}

/** Whether SQLite or PostgreSQL has found its own files damaged. */
export function isCorruption(error: unknown): boolean {
  return /^(SQLITE_CORRUPT|XX001)/.test(codeOf(error));
}

/** A database that cannot be opened. The message names it and says what to do. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}
