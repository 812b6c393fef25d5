import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { User } from "./command.ts";
import { PAGES, ROOT, readPage } from "./manual.ts";

/** A link or a picture that is not on another site, and the heading that it names. */
const LOCAL_LINK = /(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)"]+))?/g;

function anchorsOf(page) {
  return [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe("the manual", () => {
  it.each(PAGES)("has no dead link in %s", (page) => {
    for (const [, path, anchor] of readPage(page).matchAll(LOCAL_LINK)) {
      const target = new URL(path, new URL(page, ROOT));
      expect(existsSync(target), path).toBe(true);
      if (anchor !== undefined) expect(anchorsOf(target)).toContain(anchor);
    }
  });

  it("has just the commands that --help lists, which it does without SQLite's binary", async () => {
    const { code, output, errors } = await new User({ NODE_OPTIONS: "--no-addons" }).run("--help");
    expect({ code, errors }).toEqual({ code: 0, errors: "" });
    const listed = output.split("Commands:")[1].match(/(?<=^ {2})(?!help)\w+/gm);
    const table = readPage("docs/terminal.md")
      .match(/^\| `gridplay.*? \|/gm)
      .join("");
    const named = table.match(/(?<=`gridplay |, `)[a-z]+/g);
    expect(new Set(named)).toEqual(new Set(listed));
  });
});
