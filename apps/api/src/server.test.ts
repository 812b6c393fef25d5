import { createComputer } from "@gridplay/ai/computer";
import { BOAT, dictionaryOf, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { testServer } from "./testing/server.ts";
import { AS_STREAM, listen } from "./testing/stream.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

describe("a server", () => {
  it("answers a move under way and ends its streams before it stops", async () => {
    const { trie } = dictionaryOf("few", "boat");
    const real = createComputer(async () => ({ words: trie, common: trie, everyday: trie }));
    const thoughts = [];
    const move = (...question) =>
      new Promise((resolve) => thoughts.push(() => resolve(real.move(...question))));
    const { start, ask, open, stop } = await testServer({ referee: { computer: { ...real, move } } });
    const { id, token } = await start({ ...WORD_GAME, opponent: "easy", rack: false });
    const streaming = listen(await open(`GET /games/${id}/events`, { token, headers: AS_STREAM }));
    const moving = ask(`POST /games/${id}/moves`, { token, body: BOAT });
    await expect.poll(() => thoughts).toHaveLength(1);

    const stopped = stop();
    await streaming;
    await expect(ask("GET /words/boat")).rejects.toThrow("fetch failed");
    thoughts[0]();
    expect((await moving).json.events).toHaveLength(2);
    await stopped;
  });

  it("lets other work in between the games of a list that it must replay", async () => {
    const first = await testServer();
    const { token } = await first.start({ game: "battleship" });
    for (let game = 1; game < 5; game++)
      await first.ask("POST /games", { token, body: { game: "battleship" } });
    const { store, ask } = await testServer({ store: first.store });
    const [read, order] = [store.read.bind(store), []];
    store.read = (id, after) => {
      order.push("game");
      setImmediate(() => order.push("other"));
      return read(id, after);
    };
    await ask("GET /games", { token });
    expect(order.join(" ")).toBe(Array(5).fill("game other").join(" "));
  });

  it("drops a game in which nothing was played for 30 days, and no other", async () => {
    const clock = { days: 0 };
    const referee = { now: () => Date.now() + clock.days * DAY_MS };
    const { start, ask, store } = await testServer({ referee });
    const [unplayed, played] = [await start(WORD_GAME), await start(WORD_GAME)];
    await ask(`POST /games/${played.id}/moves`, { token: played.token, body: BOAT });
    clock.days = 2;
    const younger = await start(WORD_GAME);

    clock.days = 31;
    await (await testServer({ store, referee })).stop();
    const statusOf = async ({ id, token }) => (await ask(`GET /games/${id}`, { token })).status;
    expect(await Promise.all([unplayed, played, younger].map(statusOf))).toEqual([404, 200, 200]);
  });
});
