import { destination, type Logger, pino, stdTimeFunctions } from "pino";

const STANDARD_ERROR = 2;
/** Past this, lines are dropped: a log that nobody reads must not grow the server. */
const MOST_UNWRITTEN_BYTES = 4_000_000;

/** From the most said to the least. `info` has a line for each request. */
export type LogLevel = "info" | "warn" | "error" | "silent";

/** A log of JSON lines on standard error. No request waits for it to be written. */
export function createLog(level: LogLevel): Logger {
  const output = destination({ dest: STANDARD_ERROR, sync: false, maxLength: MOST_UNWRITTEN_BYTES });
  return pino({ level, base: undefined, timestamp: stdTimeFunctions.isoTime }, output);
}
