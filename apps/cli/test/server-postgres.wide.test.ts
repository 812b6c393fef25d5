import { RemoteHost } from "@gridplay/client";
import { beginBattle, nextTarget, refused, SMALL_BATTLE } from "@gridplay/host/testing";
import { askForEvents, follow as followNews, GAME_FORMAT } from "@gridplay/protocol";
import { openPostgresStore } from "@gridplay/store/postgres";
import { findPostgres, startPostgres, type TestPostgres } from "@gridplay/store/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { available } from "../../../scripts/available.ts";
import { ask, newHome, playerOn, runProgram } from "./server-set-up.ts";

/** Follows a game until the test ends. */
function follow(host, id) {
  const [seen, following] = [{ events: [], troubles: [] }, new AbortController()];
  const follower = {
    onUpdate: ({ events }) => seen.events.push(...events),
    onConnection: (trouble) => seen.troubles.push(trouble?.code),
    onLost: (error) => seen.troubles.push(error),
  };
  void followNews(askForEvents(host, id), 0, follower, following.signal);
  onTestFinished(() => following.abort());
  return seen;
}

describe.runIf(available("PostgreSQL", findPostgres() !== undefined))("two servers on one PostgreSQL", () => {
  let postgres: TestPostgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.remove());

  /** They start together on an empty database, one told of it by the flag and one by the variable. */
  async function startServers() {
    const database = await postgres.createDatabase();
    const [first, second] = await Promise.all([
      newHome().serve(["--database", database]),
      newHome().serve([], { GRIDPLAY_DATABASE_URL: database }),
    ]);
    return { database, first, second };
  }

  async function seatApart(first, second) {
    const [ann, bob] = [await playerOn(first), await playerOn(second)];
    const { id, invite } = await ann.host.create({ ...SMALL_BATTLE, rules: "classic", opponent: "friend" });
    await bob.host.join(invite);
    await Promise.all([ann, bob].map(({ host }) => host.move(id, { type: "quickStart" })));
    return { ann, bob, id };
  }

  async function shoot(host, id) {
    const game = await host.open(id);
    return host.move(id, { type: "shoot", at: nextTarget(game) }, game.version);
  }

  it("carry a game between friends on different ones, though one is killed in the middle of it", async () => {
    const { database, first, second } = await startServers();
    const { ann, bob, id } = await seatApart(first, second);
    const [annSaw, bobSaw] = [follow(ann.host, id), follow(bob.host, id)];
    const told = [];
    const playTurn = async (host) => {
      const { events, version, view } = await shoot(host, id);
      told.push(...events);
      return { version, isOver: view.phase === "ended" };
    };
    for (const { host } of [ann, bob, ann, bob]) {
      const { version } = await playTurn(host);
      // Far sooner than a wait runs out, so only a notification can have brought it.
      for (const seen of [annSaw, bobSaw])
        await expect.poll(() => seen.events.length, { timeout: 10_000 }).toBe(version);
    }

    await first.stop("SIGKILL");
    const hosts = [new RemoteHost({ server: second.url, token: ann.token }), bob.host];
    for (let turn = 0; !(await playTurn(hosts[turn % 2])).isOver; ) turn++;
    await newHome().serve(["--database", database, "--port", String(first.port)]);

    for (const [seen, { host }] of [
      [annSaw, ann],
      [bobSaw, bob],
    ]) {
      const { events } = await host.events(id, { after: 0 });
      expect(events.slice(-told.length)).toEqual(told);
      await expect.poll(() => seen.events).toEqual(events);
    }
    expect([annSaw.troubles, bobSaw.troubles]).toEqual([["unavailable", undefined], []]);
  });

  it("let the computer move once, though both see its turn", async () => {
    const { database, first, second } = await startServers();
    const { host, token } = await playerOn(first);
    const hosts = [host, new RemoteHost({ server: second.url, token })];
    const battle = { ...SMALL_BATTLE, rules: "classic", opponent: "hard", open: true };
    const exchange = [
      { type: "shot", seat: 0 },
      { type: "shot", seat: 1 },
    ];

    const raced = await beginBattle(host, battle);
    const move = { type: "shoot", at: "a1" };
    const outcomes = await Promise.allSettled(hosts.map((each) => each.move(raced.id, move, raced.version)));
    expect(outcomes.map(({ reason }) => reason?.code ?? "made").sort()).toEqual(["made", "stale-version"]);
    expect((await host.events(raced.id, { after: raced.version })).events).toMatchObject(exchange);

    // A game that was saved on the computer's turn carries on wherever it is next looked at.
    const owed = await beginBattle(host, battle);
    const store = await openPostgresStore(database);
    const entries = [
      { time: Date.now(), event: { type: "shot", seat: 0, at: nextTarget(owed), result: "hit" } },
    ];
    await store.commit({
      id: owed.id,
      format: GAME_FORMAT,
      version: owed.version,
      entries,
      seated: [],
      ended: false,
    });
    await store.close();
    const [one, other] = await Promise.all(
      hosts.map((each) => each.events(owed.id, { after: owed.version })),
    );
    expect(one.events).toMatchObject(exchange);
    expect(other).toEqual(one);
  });

  it("answer 503 with the reason once a newer version has migrated the database", async () => {
    const { database, first, second } = await startServers();
    const { ann, bob, id } = await seatApart(first, second);
    await runProgram("psql", "--command", "update gridplay_schema set version = version + 1", database);
    const refusal = await refused(ann.host.move(id, { type: "shoot", at: "a1" }), "unavailable");
    expect(refusal.message).toContain("newer Gridplay");
    for (const answer of [await ask(second, `/games/${id}`, bob.token), await fetch(`${first.url}/healthz`)])
      expect([answer.status, (await answer.json()).detail]).toEqual([503, refusal.message]);
  });

  it("answer 503 while the database is down, and carry on when it is back", async () => {
    const { database, first, second } = await startServers();
    const { ann, bob, id } = await seatApart(first, second);
    const before = await ann.host.open(id);
    const bobSaw = follow(bob.host, id);
    const health = () =>
      Promise.all(
        [first, second].map(async ({ url }) => {
          const answer = await fetch(`${url}/healthz`);
          return `${answer.status} ${(await answer.json()).status}`;
        }),
      );

    await postgres.stop();
    expect(await health()).toEqual(["503 unavailable", "503 unavailable"]);
    const answer = await ask(second, `/games/${id}`, bob.token);
    expect([answer.status, answer.headers.get("retry-after")]).toEqual([503, "5"]);
    await refused(ann.host.move(id, { type: "shoot", at: "a1" }), "unavailable");
    await expect(newHome().serve(["--database", database])).rejects.toThrow(/^exit 1: .* cannot be opened/);

    await postgres.start();
    await expect.poll(health).toEqual(["200 ok", "200 ok"]);
    expect(await ann.host.open(id)).toEqual(before);
    const { events } = await shoot(ann.host, id);
    await expect.poll(() => bobSaw.events.at(-1)).toEqual(events[0]);

    expect(first.log()).toContain("the database failed");
    for (const server of [first, second]) expect(server.log()).not.toContain(new URL(database).password);
  });
});
