import type { NewGame } from "@gridplay/core";
import type { Game, Host } from "@gridplay/protocol";
import { expect, it } from "vitest";
import { battleView, beginBattle, fightOut, SMALL_BATTLE, seatFriends, TARGETS } from "./play.ts";
import type { NewPlayer } from "./set-up.ts";

const NEMESIS = { ...SMALL_BATTLE, opponent: "nemesis" } as const;

const SHIPS = [
  { ship: "carrier", at: "b1", orientation: "horizontal" },
  { ship: "destroyer", at: "d2", orientation: "vertical" },
  { ship: "cruiser", at: "e5", orientation: "horizontal" },
] as const;

/** Begins a battle with the same fleet as ever. */
export async function beginWithUsualFleet(host: Host, request: NewGame = NEMESIS): Promise<Game> {
  const { id } = await host.create(request);
  await host.move(id, { type: "arrange", ships: SHIPS });
  return host.move(id, { type: "begin" });
}

/** Shows that fleet to `nemesis` in some games, and gives their ids. */
export async function teach(host: Host, games: number, request: NewGame = NEMESIS): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < games) {
    const { id } = await beginWithUsualFleet(host, request);
    ids.push((await host.move(id, { type: "resign" })).id);
  }
  return ids;
}

async function gamesLearned(host: Host): Promise<number> {
  return (await host.learned()).games;
}

/** What a host must do with the memory of `nemesis`. */
export function memorySuite(newPlayer: NewPlayer): void {
  it("sinks a fleet that keeps coming back without a miss, and knows nothing of other players", async () => {
    const [host, stranger] = [await newPlayer(), await newPlayer()];
    await teach(host, 4, SMALL_BATTLE);
    const end = battleView(await fightOut(host, await beginWithUsualFleet(host)));
    expect(end.own.shots.map(({ result }) => result)).not.toContain("miss");
    expect(end.winner).toBe(1);
    const learned = await host.learned();
    expect(learned).toMatchObject({
      games: 5,
      sentences: expect.arrayContaining([expect.stringMatching(/come back/)]),
    });
    expect(learned.heat[1]?.[0]).toBeGreaterThan(0.8);
    expect(await stranger.learned()).toEqual({ games: 0, heat: [], sentences: [] });
  });

  it("learns from a battle once, when it ends, and keeps that when the game is deleted", async () => {
    const host = await newPlayer();
    const { id } = await beginBattle(host, NEMESIS);
    expect(await gamesLearned(host)).toBe(0);
    await Promise.allSettled([1, 2].map(() => host.move(id, { type: "resign" })));
    await host.move(id, { type: "rematch" });
    await host.remove(id);
    expect(await gamesLearned(host)).toBe(1);
  });

  it("learns nothing from a seeded game, one that was called off, hotseat or target practice", async () => {
    const host = await newPlayer();
    await teach(host, 1, { ...NEMESIS, seed: 1 });
    const { id } = await host.create(NEMESIS);
    await host.move(id, { type: "shuffle" });
    await host.move(id, { type: "resign" });
    const shared = await beginBattle(host, { ...SMALL_BATTLE, opponent: "hotseat" });
    await host.move(shared.id, { type: "quickStart" });
    await host.move(shared.id, { type: "resign" });
    await fightOut(host, await host.create(TARGETS));
    expect(await gamesLearned(host)).toBe(0);
  });

  it("plays a seeded game alike, whatever it remembers", async () => {
    const [known, stranger] = [await newPlayer(), await newPlayer()];
    await teach(known, 3);
    const play = async (host: Host): Promise<unknown> =>
      (await fightOut(host, await beginWithUsualFleet(host, { ...NEMESIS, seed: 7 }))).view;
    expect(await play(known)).toEqual(await play(stranger));
  });

  it("learns of each friend their own fleet", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer);
    await ann.move(id, { type: "arrange", ships: SHIPS });
    await ann.move(id, { type: "begin" });
    await bob.move(id, { type: "quickStart" });
    await bob.move(id, { type: "resign" });
    const other = await newPlayer();
    await teach(other, 1);
    expect(await ann.learned()).toEqual(await other.learned());
    expect(await gamesLearned(bob)).toBe(1);
  });

  it("forgets one player, keeps their games, and learns again", async () => {
    const [host, other] = [await newPlayer(), await newPlayer()];
    await host.forget();
    await Promise.all([teach(host, 2), teach(other, 1)]);
    await host.forget();
    expect([await gamesLearned(host), await gamesLearned(other)]).toEqual([0, 1]);
    expect((await host.list()).games).toHaveLength(2);
    await teach(host, 1);
    expect(await gamesLearned(host)).toBe(1);
  });
}
