import { readdirSync, readFileSync } from "node:fs";

export const ROOT = new URL("../../../", import.meta.url);

/** The pages of the manual and the notes beside the code, from the top of the repository. */
export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "apps/web/README.md",
  "packages/ai/README.md",
  "packages/dictionary/README.md",
  ...readdirSync(new URL("docs", ROOT))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export function readPage(page: string | URL): string {
  return readFileSync(new URL(page, ROOT), "utf8");
}
