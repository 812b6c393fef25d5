import { readdirSync, readFileSync } from "node:fs";

export const ROOT = new URL("../../../", import.meta.url);

/** The pages that users read, from the top of the repository. */
export const PAGES = [
  "README.md",
  "packages/dictionary/README.md",
  ...readdirSync(new URL("docs", ROOT))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export function readPage(page: string | URL): string {
  return readFileSync(new URL(page, ROOT), "utf8");
}
