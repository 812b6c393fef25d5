import { once } from "node:events";
import { createServer } from "node:http";
import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { findChromium, launchChromium } from "../../web/test/browser.ts";
import { testServer } from "./testing/server.ts";

/** The origin of an empty page of someone else's. */
async function otherSite() {
  const site = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end("<title>A bot</title>"),
  );
  onTestFinished(() => void site.close().closeAllConnections());
  await once(site.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${site.address().port}`;
}

/** Runs in the page: plays, hears the move through both kinds of stream, and runs into the request limit. */
async function useApi({ api, settings, move }) {
  const headers = { "content-type": "application/json" };
  const send = (method, path, body) => fetch(api + path, { method, headers, body: JSON.stringify(body) });
  const { id, token } = await (await send("POST", "/games", settings)).json();
  headers.authorization = `Bearer ${token}`;
  const { code } = await (await send("POST", `/games/${id}/watch`)).json();
  const source = new EventSource(`${api}/watch/${code}/events?after=2`);
  const watched = new Promise((resolve) => source.addEventListener("message", ({ data }) => resolve(data)));
  const stream = await fetch(`${api}/games/${id}/events`, {
    headers: { ...headers, accept: "text/event-stream", "last-event-id": "2" },
  });
  await send("POST", `/games/${id}/moves`, move);
  let streamed = "";
  for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
    streamed += text;
    if (streamed.includes("data:")) break;
  }
  const heard = { watched: await watched, streamed, removed: (await send("DELETE", `/games/${id}`)).status };
  source.close();
  let answer = await send("GET", "/words/boat");
  while (answer.ok) answer = await send("GET", "/words/boat");
  return { ...heard, code: (await answer.json()).code, retryAfter: answer.headers.get("retry-after") };
}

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

describe.runIf(available("Chromium", findChromium() !== undefined))("in Chromium", () => {
  it("a page on an allowed origin plays, follows streams and reads Retry-After, and one on another cannot", async () => {
    const [allowed, stranger] = [await otherSite(), await otherSite()];
    const { url } = await testServer({ cors: [allowed], limits: { requestsPerMinute: 12 } });
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const given = { api: `${url}/api/v1`, settings: WORD_GAME, move: BOAT };

    await page.goto(stranger);
    await expect(page.evaluate(useApi, given)).rejects.toThrow("Failed to fetch");
    await page.goto(allowed);
    expect(await page.evaluate(useApi, given)).toEqual({
      watched: expect.stringContaining('"word":"BOAT"'),
      streamed: expect.stringContaining('id: 3\ndata: {"type":"placed"'),
      removed: 204,
      code: "rate-limited",
      retryAfter: expect.stringMatching(/^\d+$/),
    });
  });
});
