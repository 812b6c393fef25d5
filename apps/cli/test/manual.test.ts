import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

const ROOT = new URL("../../../", import.meta.url);
const PAGES = [
  "README.md",
  "packages/dictionary/README.md",
  ...readdirSync(new URL("docs", ROOT))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** A link or a picture that is not on another site, and the heading that it names. */
const LOCAL_LINK = /(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]+))?/g;
/** A line of a shell block that writes a file for an example to read. */
const WRITTEN_FILE = /^echo '(.*)' > (\S+)$/gm;
/** A line of a shell block that runs the command, perhaps on lines from `printf`. */
const EXAMPLE = /^(?:printf '(.*)\\n' \| )?gridplay (.*?)(?: +#.*)?$/gm;

const read = (page) => readFileSync(new URL(page, ROOT), "utf8");

function anchorsOf(page) {
  return [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe("the manual", () => {
  it.each(PAGES)("has no dead link in %s", (page) => {
    for (const [, path, anchor] of read(page).matchAll(LOCAL_LINK)) {
      const target = new URL(path, new URL(page, ROOT));
      expect(existsSync(target), path).toBe(true);
      if (anchor !== undefined) expect(anchorsOf(target)).toContain(anchor);
    }
  });

  const files = PAGES.flatMap((page) => [...read(page).matchAll(WRITTEN_FILE)]);
  // The guide to bots needs its files and a server, and has a test of its own.
  const examples = PAGES.filter((page) => page !== "docs/bots.md").flatMap((page) => [
    ...read(page).matchAll(EXAMPLE),
  ]);

  it.each(examples.map(([, input, args]) => [args, input?.split("\\n") ?? []]))(
    "has an example that runs: gridplay %s",
    async (args, lines) => {
      const brief = args.replace(/--games \d+/, "--games 2");
      const user = new User();
      for (const [, text, name] of files) writeFileSync(join(user.folder, name), `${text}\n`);
      const { code, output, errors } = await user.run(brief, ...lines);
      expect({ code, errors }).toEqual({ code: 0, errors: "" });
      expect(output).not.toBe("");
    },
  );
});
