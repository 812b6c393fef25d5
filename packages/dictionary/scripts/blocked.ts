import { readFileSync } from "node:fs";

/** The slurs of blocked.txt, in small letters. */
export const BLOCKED: ReadonlySet<string> = new Set(
  readFileSync(new URL("blocked.txt", import.meta.url), "utf8")
    .replace(/#.*/g, "")
    .trim()
    .split(/\s+/),
);
