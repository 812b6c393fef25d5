import { hash } from "node:crypto";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { CODES } from "@gridplay/protocol";
import { afterAll, describe, expect, it } from "vitest";
import { ENDPOINTS } from "./testing/contract.ts";
import { openServer } from "./testing/server.ts";

const SCRIPT = "console.log('the page');\n".repeat(100);
const pageFolder = await mkdtemp(join(tmpdir(), "gridplay page "));
await mkdir(join(pageFolder, "assets"));
await writeFile(
  join(pageFolder, "index.html"),
  '<script>start()</script><script src="assets/app (1).js"></script>',
);
await writeFile(join(pageFolder, "assets", "app (1).js"), SCRIPT);
await writeFile(join(pageFolder, "assets", "app (1).js.br"), brotliCompressSync(SCRIPT));
await writeFile(join(pageFolder, "assets", "app (1).js.gz"), gzipSync(SCRIPT));
const server = await openServer({ pageFolder });
afterAll(() => Promise.all([server.remove(), rm(pageFolder, { recursive: true })]));
const get = (path, headers = {}) => fetch(server.url + path, { headers });

describe("the page", () => {
  it("may run only its own scripts, and is not sent to HTTPS", async () => {
    const { headers } = await get("/?from=chat");
    const policy = headers.get("content-security-policy");
    expect(policy).toContain(`script-src 'self' 'sha256-${hash("sha256", "start()", "base64")}';`);
    expect(policy).not.toContain("upgrade-insecure-requests");
    expect(headers.has("strict-transport-security")).toBe(false);
  });

  it.each([
    ["gzip, deflate, br", "br"],
    ["gzip, deflate", "gzip"],
    ["identity", null],
  ])("is sent to a browser that takes %s as %s", async (accepted, encoding) => {
    const response = await get("/assets/app (1).js", { "accept-encoding": accepted });
    expect([response.headers.get("content-encoding"), await response.text()]).toEqual([encoding, SCRIPT]);
    expect(response.headers.get("content-type")).toMatch(/^text\/javascript/);
  });

  it("has assets that are kept for good, and an index that is checked each time", async () => {
    expect((await get("/assets/app (1).js")).headers.get("cache-control")).toContain("immutable");
    const { headers } = await get("/");
    expect(headers.get("cache-control")).toBe("no-cache");
    expect(
      (await get("/", { "if-none-match": headers.get("etag"), "cache-control": "max-age=0" })).status,
    ).toBe(304);
  });

  it("is all that can be had of the disk", async () => {
    for (const path of ["/assets", "/assets/..%2F..%2Fgridplay.db"])
      expect((await get(path)).status).toBe(404);
  });
});

describe("the reference", () => {
  it("has every operation and code, no broken link, and nothing from another server", async () => {
    const page = await (await get("/docs")).text();
    const ids = [...page.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
    expect(ids).toEqual(
      expect.arrayContaining([...ENDPOINTS.map(({ operationId }) => operationId), ...Object.keys(CODES)]),
    );
    const links = [...page.matchAll(/ (?:href|src)="([^"]+)"/g)].map(([, link]) => link);
    expect(links.filter((link) => !ids.includes(link.slice(1)))).toEqual(["data:,", "openapi.json", "./"]);
  });

  it("is found at /docs/ too, where its links lead to the same places", async () => {
    const { url } = await get("/docs/");
    expect((await fetch(new URL("openapi.json", url))).status).toBe(200);
  });

  it("gives each route's whole path, and says what each move does", async () => {
    const page = await (await get("/docs")).text();
    for (const { method, path } of ENDPOINTS) expect(page).toContain(`${method}</b> ${path}</code>`);
    const moves = page
      .match(/<article id="Move">.*?<\/article>/s)[0]
      .split('class="variant"')
      .slice(1);
    expect(moves.length).toBeGreaterThan(0);
    for (const move of moves) expect(move).toMatch(/<\/b><p>\w/);
  });

  it.each([
    ["Battleship", /five times that to set up.*a fleet/s, /rack/],
    ["MyScrabble", /a turn against a friend\..*a rack/s, /set[- ]up|fleet/],
  ])("explains each setting and field of %s in that game's words", async (game, own, foreign) => {
    const page = await (await get("/docs")).text();
    const shapes = page.match(new RegExp(`<article id="${game}(Settings|View)">.*?</article>`, "gs")).join();
    expect(shapes).toMatch(own);
    expect(shapes).not.toMatch(foreign);
    // A field has a text, or a link to a shape that has one.
    const bare = shapes.match(/<dt>.*?<\/dd>/gs).filter((field) => !/<p>|<a |<dt>game</.test(field));
    expect(bare).toEqual([]);
  });

  it("is made from the document under version control; `npm run openapi` in apps/api rewrites that", async () => {
    const { default: kept } = await import("../openapi.json");
    expect(await (await get("/openapi.json")).json()).toEqual(kept);
  });
});
