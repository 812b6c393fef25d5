import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import { chromium } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { findChromium, launchChromium } from "../../web/test/browser.ts";
import { listening, testServer } from "./testing/server.ts";

/** The origin of an empty page of someone else's. */
async function otherSite() {
  const port = await listening((_, response) =>
    response.setHeader("Content-Type", "text/html").end("<title>A bot</title>"),
  );
  return `http://127.0.0.1:${port}`;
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

/** Runs in the page: asks for a new player in each way that needs no preflight. */
async function postBlindly(target) {
  await fetch(target, { method: "POST", mode: "no-cors", body: "{}" });
  navigator.sendBeacon(target, "{}");
  document.body.innerHTML = `<form method="post" enctype="text/plain" action="${target}"><input name='{"name":"' value='"}'></form>`;
  document.forms[0].submit();
}

describe.runIf(available("Chromium", findChromium() !== undefined))("in Chromium", () => {
  // To a name that is not localhost, over plain HTTP, a browser sends no Sec-Fetch-Site.
  it.each(["127.0.0.1", "laptop.test"])(
    "only its own page makes a player on a server at %s",
    async (name) => {
      const { port, logged } = await testServer({ host: name === "127.0.0.1" ? name : "0.0.0.0" });
      const browser = await chromium.launch({
        executablePath: findChromium(),
        args: ["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"],
      });
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      const server = `http://${name}:${port}`;
      const posts = () => logged.map((line) => JSON.parse(line)).filter(({ method }) => method === "POST");

      await page.goto(await otherSite());
      await page.evaluate(postBlindly, `${server}/api/v1/players`);
      await page.waitForURL(`${server}/**`);
      await expect.poll(() => posts().map(({ status }) => status)).toEqual([403, 403, 403]);
      await page.goto(`${server}/healthz`);
      await page.evaluate(postBlindly, `${server}/api/v1/players`);
      await expect.poll(() => posts().map(({ status }) => status)).toEqual([403, 403, 403, 201, 201, 201]);
    },
  );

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
