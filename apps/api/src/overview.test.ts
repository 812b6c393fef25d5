import { join } from "node:path";
import { OverviewSession } from "@gridplay/client";
import { timeOut } from "@gridplay/core";
import { BOAT, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { openSqliteStore } from "@gridplay/store";
import { describe, expect, it, vi } from "vitest";
import { testOverviews } from "./testing/overview-suite.ts";
import { testServer } from "./testing/server.ts";
import { CLUB, closing, deviceOn } from "./testing/tournament.ts";

describe("a waiting overview", () => {
  testOverviews(() => testServer().then((server) => [server, server]));

  it("lists the player's tournaments once, and follows them also on a server that has not seen the player", async () => {
    const first = await testServer();
    const { code, token } = (await first.ask("POST /tournaments", { body: CLUB })).json;
    const { version } = (await first.ask("GET /overview", { token })).json;
    const lists = vi.spyOn(first.store.tournaments, "ofMember");
    await first.ask("GET /overview?after=0&wait=30", { token });
    expect(lists).toHaveBeenCalledOnce();

    const { ask } = await testServer({ store: first.store });
    const waiting = ask(`GET /overview?after=${version}&wait=30`, { token });
    await vi.waitFor(() => expect(lists).toHaveResolvedTimes(3));
    await ask(`POST /tournaments/${code}/end`, { token });
    expect((await waiting).json.tournaments).toMatchObject([{ phase: "ended" }]);
  });
});

describe("the client's overview", () => {
  async function follow({ url }, { host, client }) {
    const session = closing(new OverviewSession(() => undefined));
    const heard = [];
    session.subscribe({
      onTournamentGame: ({ id }) => heard.push(id),
      onError: ({ message }) => heard.push(message),
    });
    await session.add({ server: url, host, tournaments: client });
    return { session, heard };
  }

  it("begins without a token, leads to the round's game, and brings back one who has missed it", async () => {
    const server = await testServer();
    const [ann, bo] = [deviceOn(server), deviceOn(server)];
    const { session, heard } = await follow(server, ann);
    const { code } = await bo.client.create({
      ...CLUB,
      format: "swiss",
      rounds: 2,
      settings: { ...CLUB.settings, clock: 60 },
    });
    await Promise.all([ann.client.join(code, "Ann"), bo.client.join(code, "Bo")]);
    const { game } = await bo.client.start(code);
    await expect.poll(() => heard).toEqual([game]);
    await bo.host.move(game, { type: "quickStart" });
    const another = await openSqliteStore(join(server.folder, "gridplay.db"));
    await testReferee(another).change(game, ({ state }) => ({ events: timeOut(state) }));
    await another.close();
    await expect.poll(() => session.reminder?.text).toBe("You are marked as away in Club");
    await session.reminder.accept();
    await expect.poll(() => heard).toHaveLength(2);
    expect(session.reminder.text).toBe("Place your fleet against Bo");
  });

  it("sends the moves that were left waiting, and says which is lost", async () => {
    const server = await testServer();
    const [ann, bo] = [deviceOn(server), deviceOn(server)];
    const ids = [];
    for (const _ of ["sent", "lost"]) {
      const { id, version } = await bo.host.join(
        (await ann.host.create({ ...WORD_GAME, opponent: "friend" })).invite,
      );
      ann.host.unsent.set(id, { move: BOAT, version, after: version });
      ids.push(id);
    }
    await bo.host.move(ids[1], { type: "quit" });
    const { heard } = await follow(server, ann);
    await expect.poll(() => ann.host.unsent.ids).toEqual([]);
    expect([(await bo.host.open(ids[0])).view.scores, heard]).toEqual([
      [6, 0],
      [expect.stringContaining("was not played")],
    ]);
  });
});
