import { readFileSync } from "node:fs";
import { CODES, ROUTES } from "@gridplay/protocol";
import { expect, it } from "vitest";

const guide = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");

it("has every error code in the guide, with its status and its title, and no other", () => {
  const rows = Object.entries(CODES).map(
    ([code, [status, title]]) => `| ${status} | \`${code}\` | ${title} |`,
  );
  expect(guide.match(/^\| \d{3} .*/gm)).toEqual(rows);
});

it("has every route in the guide, and no other", () => {
  const routes = Object.values(ROUTES).map(({ method, path }) => `\`${method.toUpperCase()} ${path}\``);
  expect(guide.match(/`(GET|POST|PUT|PATCH|DELETE) \S+`/g).sort()).toEqual(routes.sort());
});
