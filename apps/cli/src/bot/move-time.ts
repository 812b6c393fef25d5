import { InvalidArgumentError, Option } from "commander";

const DEFAULT_SECONDS = 10;
const MOST_SECONDS = 86_400;

/** `--move-time`, for the arena and for `gridplay bot`. */
export function moveTimeFlag(): Option {
  return new Option("--move-time <seconds>", "how long a program may take for a move")
    .default(DEFAULT_SECONDS)
    .argParser((text) => {
      const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
      if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
      throw new InvalidArgumentError(`Give a number of seconds, such as 0.5 or 30, up to ${MOST_SECONDS}.`);
    });
}
