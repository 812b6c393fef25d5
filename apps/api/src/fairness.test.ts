import { createComputer } from "@gridplay/ai/computer";
import { shareComputer } from "@gridplay/host";
import { BOAT, dictionaryOf, TARGETS, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";
import { testServer } from "./testing/server.ts";

const PATIENT = { timeout: 20_000 };

/** A server with the real computer, whose hints and judgements do not end until the test lets them. */
async function busyServer() {
  const { trie } = dictionaryOf("few", "boat");
  const real = createComputer(async () => ({ words: trie, common: trie, everyday: trie }));
  const jobs = { asked: 0, started: 0 };
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const slowly =
    (job) =>
    async (...question) => {
      jobs.started++;
      await released;
      return real[job](...question);
    };
  const shared = shareComputer({ ...real, hint: slowly("hint"), judgeShot: slowly("judgeShot") }, 1);
  const computerFor = (player, signal) => {
    const computer = shared(player, signal);
    const counted =
      (job) =>
      (...question) => {
        jobs.asked++;
        return computer[job](...question);
      };
    return { ...computer, hint: counted("hint"), judgeShot: counted("judgeShot") };
  };
  const server = await testServer({ referee: { computerFor } });
  const hint = ({ id, token }, signal = undefined) => server.ask(`POST /games/${id}/hint`, { token, signal });
  const review = ({ id, token }, signal = undefined) =>
    server.ask(`GET /games/${id}/review`, { token, signal });
  const finishedGame = async () => {
    const game = await server.start(TARGETS);
    for (const body of [{ type: "shoot", at: "a1" }, { type: "shoot", at: "a2" }, { type: "resign" }])
      await server.ask(`POST /games/${game.id}/moves`, { token: game.token, body });
    return game;
  };
  const untilAsked = (count) => expect.poll(() => jobs.asked, PATIENT).toBe(count);
  return { ...server, jobs, release, hint, review, finishedGame, untilAsked };
}

const times = (count, make) => Array.from({ length: count }, make);

describe("a server that is busy with hints and reviews", PATIENT, () => {
  it("answers a move against expert before any of 100 has ended", async () => {
    const { start, ask, hint, review, finishedGame, untilAsked, jobs, release } = await busyServer();
    const running = [await start(TARGETS), await start(TARGETS)];
    const finished = [await finishedGame(), await finishedGame()];
    const waiting = [
      ...running.flatMap((game) => times(25, () => hint(game))),
      ...finished.flatMap((game) => times(25, () => review(game))),
    ];
    await untilAsked(100);
    const { id, token } = await start({ ...WORD_GAME, opponent: "expert", rack: false });
    const { json } = await ask(`POST /games/${id}/moves`, { token, body: BOAT });
    expect([json.events.map(({ seat }) => seat), jobs.started]).toEqual([[0, 1], 1]);

    release();
    expect(new Set((await Promise.all(waiting)).map(({ status }) => status))).toEqual(new Set([200]));
    // A hint for each running game, and two shots of each finished one. All the rest were repeats.
    expect(jobs.started).toBe(6);
  });

  it("works a hint out once, however often it is asked for", async () => {
    const { start, hint, jobs, release } = await busyServer();
    const game = await start(TARGETS);
    release();
    expect((await hint(game)).json).toEqual((await hint(game)).json);
    expect(jobs.started).toBe(1);
  });

  it("refuses a player's 33rd with a time to wait, and leaves that game as it was", async () => {
    const { start, ask, hint, untilAsked, release } = await busyServer();
    const first = await start(TARGETS);
    const { token } = first;
    const { id, version } = (await ask("POST /games", { token, body: TARGETS })).json;
    const waiting = times(32, () => hint(first));
    await untilAsked(32);
    const { status, json, headers } = await hint({ id, token });
    expect([status, json.code, headers.get("retry-after")]).toEqual([429, "rate-limited", "5"]);
    expect((await ask(`GET /games/${id}`, { token })).json).toMatchObject({
      version,
      view: { hinted: false },
    });
    release();
    await Promise.all(waiting);
    expect((await hint({ id, token })).status).toBe(200);
    expect((await ask(`GET /games/${id}`, { token })).json.view.hinted).toBe(true);
  });

  it("starts no more work for clients who have left", async () => {
    const { start, ask, hint, review, finishedGame, untilAsked, jobs, release, logged } = await busyServer();
    const [finished, one, other] = [await finishedGame(), await start(TARGETS), await start(TARGETS)];
    const leaving = new AbortController();
    const { signal } = leaving;
    const requests = [review(finished, signal)];
    await untilAsked(1);
    const body = { line: "hint" };
    requests.push(
      hint(one, signal),
      ask(`POST /games/${other.id}/commands`, { token: other.token, body, signal }),
    );
    await untilAsked(3);
    const linesBefore = logged.length;
    leaving.abort();
    await Promise.allSettled(requests);
    await expect.poll(() => logged.length - linesBefore).toBe(3);

    release();
    await hint(await start(TARGETS));
    expect(jobs.started).toBe(2);
  });

  it("turns them all away when it stops, and logs no failure", async () => {
    const { start, hint, review, finishedGame, untilAsked, stop, logged } = await busyServer();
    const waiting = [hint(await start(TARGETS)), hint(await start(TARGETS)), review(await finishedGame())];
    await untilAsked(3);
    await stop();
    expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual([503, 503, 503]);
    expect(new Set(logged.map((line) => JSON.parse(line).msg))).toEqual(new Set(["request"]));
  });
});
