import { readFileSync } from "node:fs";
import { CODES, ROUTES } from "@gridplay/protocol";
import { expect, it } from "vitest";

const guide = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");

it("has every error code in the guide, with its status, and no other", () => {
  const listed = [...guide.matchAll(/^\| (\d{3}) \| (.*) \|/gm)].flatMap(([, status, codes]) =>
    codes.split(", ").map((code) => `${status} ${code}`),
  );
  expect(listed).toEqual(Object.entries(CODES).map(([code, [status]]) => `${status} \`${code}\``));
});

it("has every route in the guide, and no other", () => {
  const routes = Object.values(ROUTES).map(({ method, path }) => `\`${method.toUpperCase()} ${path}\``);
  expect(guide.match(/`(GET|POST|PUT|PATCH|DELETE) \S+`/g).sort()).toEqual(routes.sort());
});
