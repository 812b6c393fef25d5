import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { testServer } from "./testing/server.ts";

describe("a visitor's quota", () => {
  const visitor = (address) => ({ "x-forwarded-for": address });
  const begin = (server, headers, token) => server.ask("POST /games", { body: WORD_GAME, headers, token });

  it("refuses new games past a player's share until they delete some, and lets running ones end", async () => {
    let time = Date.now();
    const server = await testServer({
      limits: { storedPerPlayer: 60_000 },
      referee: { now: () => time },
    });
    const headers = visitor("203.0.113.1");
    const { id, token } = (await begin(server, headers)).json;
    const [second, third] = [await begin(server, headers, token), await begin(server, headers, token)];
    expect([second.status, third.json.code]).toEqual([201, "limit-reached"]);
    expect((await server.ask(`POST /games/${id}/moves`, { token, headers, body: BOAT })).status).toBe(200);
    await server.ask(`DELETE /games/${id}`, { token, headers });
    time += 60_000;
    expect((await begin(server, headers, token)).status).toBe(201);
  });

  it("counts all the players of one address together, and not this machine's scripts", async () => {
    const server = await testServer({ limits: { storedPerAddressAndDay: 60_000, storedPerPlayer: 30_000 } });
    const statuses = [];
    for (const last of [1, 1, 1, 2])
      statuses.push((await begin(server, visitor(`203.0.113.${last}`))).status);
    const { token } = (await begin(server)).json;
    for (const _ of [1, 2, 3]) statuses.push((await begin(server, {}, token)).status);
    expect(statuses).toEqual([201, 201, 409, 201, 201, 201, 201]);
  });
});
