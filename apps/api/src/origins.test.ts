import { hostname } from "node:os";
import { describe, expect, it } from "vitest";
import { sendRaw, testServer } from "./testing/server.ts";

it.each([
  [[], null],
  [["https://other.example"], null],
  [["https://other.example", "https://bot.example"], "https://bot.example"],
  [["*"], "*"],
])("a server that allows %j answers a page on bot.example with %j", async (cors, allowed) => {
  const { ask } = await testServer({ cors });
  const { headers } = await ask("GET /games", { headers: { origin: "https://bot.example" } });
  expect(headers.get("access-control-allow-origin")).toBe(allowed);
});

const PUBLIC = "https://games.example";
const NEW_PLAYER = "POST /api/v1/players";
const PROXIED = { "x-forwarded-for": "192.0.2.1" };
const AS_JSON = { "content-type": "application/json" };
const from = (origin, site) => ({ origin, ...(site && { "sec-fetch-site": site }) });

it.each([
  ["a script", {}, {}, 201],
  ["its own page", {}, { host: "localhost:4747", ...from("http://localhost:4747", "same-origin") }, 201],
  ["another site", {}, from("https://evil.example", "cross-site"), 403],
  ["another port", {}, { host: "localhost:4747", ...from("http://localhost:8000", "same-site") }, 403],
  ["a sandboxed frame", {}, from("null"), 403],
  ["another site, in an old browser", {}, { ...from("https://evil.example"), ...AS_JSON }, 403],
  [
    "a site that --cors names",
    { cors: ["https://bot.example"] },
    from("https://bot.example", "cross-site"),
    201,
  ],
  [
    "one that it does not",
    { cors: ["https://bot.example"] },
    from("https://evil.example", "cross-site"),
    403,
  ],
  ["any site, with --cors *", { cors: ["*"] }, from("null", "cross-site"), 201],
  [
    "a class, by address",
    { host: "0.0.0.0" },
    { host: "192.168.1.5:4747", ...from("http://192.168.1.5:4747") },
    201,
  ],
  [
    "a class, by name",
    { host: "0.0.0.0" },
    { host: "laptop.local:4747", ...from("http://laptop.local:4747") },
    201,
  ],
  [
    "another page of that network",
    { host: "0.0.0.0" },
    { host: "laptop.local:4747", ...from("http://laptop.local") },
    403,
  ],
  ["its page behind a proxy", {}, { ...PROXIED, ...from(PUBLIC, "same-origin") }, 201],
  ["the same in an old browser", {}, { ...PROXIED, ...from(PUBLIC), ...AS_JSON }, 201],
  ["a form behind a proxy, in an old browser", {}, { ...PROXIED, ...from("https://evil.example") }, 403],
  ["a page at --url", { url: `${PUBLIC}/play` }, { ...PROXIED, ...from(PUBLIC) }, 201],
  ["a page that is not", { url: PUBLIC }, { ...PROXIED, ...from("https://evil.example"), ...AS_JSON }, 403],
])("answers a change that comes from %s", async (_, options, headers, status) => {
  const answer = await sendRaw(await testServer(options), NEW_PLAYER, headers);
  expect(answer.status).toBe(status);
  if (status === 403) expect(answer.text).toMatch(/"other-origin".*--cors/);
});

describe("a server on loopback", () => {
  it("answers to its own names and that of --url", async () => {
    const server = await testServer({ url: PUBLIC });
    const own = ["localhost", "LOCALHOST.:4747", "a.localhost:1", "127.0.0.2:80", "[::1]:4747", hostname()];
    for (const host of [...own, "games.example", "Games.Example:443"])
      expect((await sendRaw(server, NEW_PLAYER, { host })).status, host).toBe(201);
  });

  it.each(["foreign.example", "localhost.evil.example", "127.0.0.1.evil.example:4747", "a.games.example"])(
    "refuses %s, whatever else the request says",
    async (host) => {
      const server = await testServer({ url: PUBLIC, cors: ["*"] });
      const headers = { host, ...PROXIED, "x-forwarded-host": "localhost", "sec-fetch-site": "same-origin" };
      for (const line of [NEW_PLAYER, "GET /api/v1/words/boat", "GET /docs", "GET /healthz"]) {
        const { status, text } = await sendRaw(server, line, headers);
        expect([status, text]).toEqual([403, expect.stringMatching(/"unknown-host".*--url/)]);
      }
    },
  );
});

it.each([
  ["--url, to anyone", { url: PUBLIC }, PROXIED, PUBLIC],
  ["its network's, to its own machine", {}, {}, "http://192.0.2.7"],
  ["none to a visitor behind a proxy", {}, PROXIED, undefined],
  ["none to a visitor who has one", {}, { host: "laptop.local" }, undefined],
])("names the address for links: %s", async (_, options, headers, address) => {
  const server = await testServer({ ...options, host: "0.0.0.0", outwardAddress: () => "http://192.0.2.7" });
  const club = JSON.stringify({ name: "Club", format: "swiss", settings: { game: "battleship" } });
  const answer = await sendRaw(server, "POST /api/v1/tournaments", headers, club);
  expect([answer.headers["gridplay-address"], JSON.parse(answer.text).address]).toEqual([address, address]);
});
