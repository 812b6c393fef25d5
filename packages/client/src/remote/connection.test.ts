import { ROUTES } from "@gridplay/protocol";
import { afterEach, expect, it, vi } from "vitest";
import { Connection, findServer } from "./connection.ts";
import { RemoteHost } from "./remote-host.ts";

const server = "http://games.example";

/** Stands in for the network, and answers every request alike. */
function answering(answer) {
  const fetch = vi.fn(async (url) => answer(url));
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

it("makes a request from a route's entry, and asks for no longer a wait than a server allows", async () => {
  const fetch = answering(() => Response.json({ version: 3 }));
  const call = { id: "a/b", query: { after: undefined, wait: 1000 } };
  expect(await new Connection({ server, token: "gp_mine" }).call(ROUTES.getEvents, call)).toEqual({
    version: 3,
  });
  expect(fetch.mock.calls).toMatchObject([
    [
      `${server}/api/v1/games/a%2Fb/events?wait=60`,
      { method: "GET", headers: { authorization: "Bearer gp_mine" } },
    ],
  ]);
});

it("sends no token to a route that needs none", async () => {
  const fetch = answering(() => new Response("BOAT\n"));
  expect(await new Connection({ server, token: "gp_mine" }).call(ROUTES.getWordList, {})).toBe("BOAT\n");
  expect(fetch.mock.calls[0][1].headers).toEqual({});
});

it("blames the server for what fails on the network, and for nothing else", async () => {
  const connection = new Connection({ server });
  answering(() => Promise.reject(new TypeError("fetch failed")));
  await expect(connection.call(ROUTES.createPlayer, { body: {} })).rejects.toMatchObject({
    code: "unavailable",
  });
  await expect(connection.call(ROUTES.createPlayer, { body: 1n })).rejects.toThrow(TypeError);
  answering(() => new Response("event: progress\ndata: 1\n\n"));
  const onProgress = (progress) => progress.steps.length;
  await expect(connection.call(ROUTES.watchReview, { code: "a", onProgress })).rejects.toThrow(TypeError);
});

it("gives a move up after four seconds, however long an unavailable server asks to be left alone", async () => {
  vi.useFakeTimers();
  const headers = { "content-type": "application/problem+json", "retry-after": "5" };
  const fetch = answering(() =>
    Response.json({ code: "unavailable", detail: "Down." }, { status: 503, headers }),
  );
  const failed = vi.fn();
  new RemoteHost({ server, token: "gp_mine" }).move("a", { type: "resign" }, 1).catch(failed);
  await vi.advanceTimersByTimeAsync(4000);
  expect(failed.mock.calls).toMatchObject([[{ code: "unavailable", message: "Down." }]]);
  expect(fetch).toHaveBeenCalledTimes(5);
});

it("finds the HTTPS address to which a server redirects, and keeps to the given one if nothing answers", async () => {
  answering(() => Promise.reject(new TypeError("fetch failed")));
  expect(await findServer(server)).toBe(server);
  answering((url) => ({ url: url.replace("http:", "https:") }));
  expect(await findServer(server)).toBe("https://games.example");
});

it("gets and keeps a new token once the kept one has been cleared away", async () => {
  let [kept, made] = [undefined, 0];
  answering((url) => Response.json(url.endsWith("/players") ? { token: `gp_${++made}` } : {}));
  const host = new RemoteHost({ server, token: () => kept, onToken: (token) => (kept = token) });
  await host.create({ game: "battleship" });
  kept = undefined;
  await host.create({ game: "battleship" });
  expect(kept).toBe("gp_2");
});
