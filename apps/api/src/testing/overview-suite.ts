import { BOAT, WORD_GAME } from "@gridplay/host/testing";
import type { Overview } from "@gridplay/protocol";
import { expect, it, vi } from "vitest";
import type { TestServer } from "./server.ts";
import { CLUB } from "./tournament.ts";

/** A player waits for their overview on one server, while things happen on another, which may be the same. */
export function testOverviews(open: () => Promise<readonly [TestServer, TestServer]>): void {
  async function setUp() {
    const [near, far] = await open();
    const newToken = async (name: string) => (await far.ask("POST /players", { body: { name } })).json.token;
    const [ann, bo, phone] = [await newToken("Ann"), await newToken("Bo"), await newToken("Ann")];
    const post = async (token: string, path: string, body = {}) =>
      (await far.ask(`POST ${path}`, { token, body })).json;
    const looks = vi.spyOn(near.store, "sharedGameIds");

    /** The first answer that is enough, to waits that began before the act. Unless they are woken, they are given up. */
    async function wokenBy(act: () => Promise<unknown>, token = ann, isEnough = (_: Overview) => true) {
      const signal = AbortSignal.timeout(10_000);
      const read = async (query = ""): Promise<Overview> =>
        JSON.parse((await near.ask(`GET /overview${query}`, { token, signal })).text);
      const waitAfter = async ({ version }: Overview): Promise<Overview> => {
        const seen = await read(`?after=${version}&wait=30`);
        return isEnough(seen) ? seen : waitAfter(seen);
      };
      const before = await read();
      looks.mockClear();
      const waiting = waitAfter(before);
      await vi.waitFor(() => expect(looks).toHaveResolved(), { interval: 5, timeout: 10_000 });
      await act();
      return waiting;
    }
    return { ann, bo, phone, post, wokenBy };
  }

  it("wakes for a friend's joining and move, a rematch of an old game, and a handover", async () => {
    const { ann, bo, phone, post, wokenBy } = await setUp();
    await post(ann, "/games", { game: "battleship", opponent: "easy" });
    const { id, invite } = await post(ann, "/games", { ...WORD_GAME, opponent: "friend" });
    const move = (token: string, body: object) => post(token, `/games/${id}/moves`, body);
    const handOver = async () => post(phone, `/invites/${(await post(ann, `/games/${id}/handover`)).invite}`);
    for (const [act, wants, token] of [
      [() => post(bo, `/invites/${invite}`), ["move"]],
      [() => move(ann, BOAT), [null]],
      [() => move(bo, { type: "place", letter: "E", x: 8, y: 8 }), ["move"]],
      [() => move(bo, { type: "quit" }), []],
      [() => move(bo, { type: "rematch" }), ["rematch"]],
      [handOver, ["rematch"], phone],
      [() => move(phone, { type: "rematch" }), [expect.toBeOneOf(["move", null])], bo],
    ] as const) {
      expect(await wokenBy(act, token)).toMatchObject({ games: wants.map((each) => ({ wants: each })) });
    }
  });

  it("wakes for a tournament that is joined, its new round, and the handover of a place", async () => {
    const { ann, bo, phone, post, wokenBy } = await setUp();
    const { code } = await post(bo, "/tournaments", { ...CLUB, format: "swiss", rounds: 2 });
    const act = (token: string, end: string, body?: object) => () =>
      post(token, `/tournaments/${code}/${end}`, body);
    await act(bo, "players")();
    expect(await wokenBy(act(ann, "players"))).toMatchObject({
      tournaments: [{ code, standing: { name: "Ann" } }],
    });
    await act(bo, "start")();
    expect(await wokenBy(act(bo, "pause"))).toMatchObject({ tournaments: [{ paused: true }] });
    await act(bo, "decide", { round: 1, board: 1, winner: 0 })();
    const games = [{ opponent: "Bo", wants: "fleet", tournament: { code, round: 2 } }];
    expect(await wokenBy(act(bo, "resume"), ann, (seen) => seen.games.length > 0)).toMatchObject({ games });
    const takeOver = act(phone, "takeover", { key: (await act(ann, "handover")()).invite });
    const left = await wokenBy(async () => expect(await wokenBy(takeOver, phone)).toMatchObject({ games }));
    expect(left).toMatchObject({ games: [] });
  });
}
