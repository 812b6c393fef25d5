import type { Pair } from "@gridplay/core";
import { newSecret } from "@gridplay/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { LocalHost } from "../local-host.ts";
import type { Store } from "../storage/store.ts";
import { BOAT, beginBattle, LAYOUT, SMALL_BATTLE, seatFriends, WORD_GAME } from "./play.ts";
import { LONG_WAIT, type NewPlayer, playersOf, TIME_LIMIT, testReferee } from "./set-up.ts";
import { addition, created } from "./store-suite.ts";

type OpenTwice = () => Promise<Pair<Store>>;

/** Resolves when a store reports that this game may have changed. */
export function reportOf(store: Store, id: string): Promise<void> {
  return new Promise((resolve) => {
    onTestFinished(store.watch((changed) => (changed === undefined || changed === id) && resolve()));
  });
}

function sharedStores(open: OpenTwice): void {
  it("takes one of two commits at the same version, for each of many games", async () => {
    const [here, there] = await open();
    const ids = await Promise.all(Array.from({ length: 10 }, () => created(here, newSecret())));
    const [ours, theirs] = await Promise.all([
      Promise.all(ids.map((id) => here.commit(addition(id, 1)))),
      Promise.all(ids.toReversed().map((id) => there.commit(addition(id, 1)))),
    ]);
    expect(theirs.toReversed()).toEqual(ours.map((taken) => !taken));
  });

  it("drops a game that both players leave at once", async () => {
    const [here, there] = await open();
    const [ann, bob] = [newSecret(), newSecret()];
    const id = await created(here, ann);
    await there.commit(addition(id, 1, { seated: [{ seat: 1, player: bob }] }));
    await Promise.all([here.leave(id, ann), there.leave(id, bob)]);
    expect(await here.read(id, 0)).toBeUndefined();
  });

  it("keeps to a limit on patterns that both are adding to", async () => {
    const stores = await open();
    const ann = newSecret();
    const adding = stores.flatMap((store, side) =>
      [..."abcd"].map((key) => store.addItems(ann, "patterns", [{ key: key + side, value: LAYOUT }], 3)),
    );
    expect((await Promise.all(adding)).filter(Boolean)).toHaveLength(3);
  });

  it("reports the other's commit, handover and leaving", async () => {
    const [here, there] = await open();
    const [ann, bob] = [newSecret(), newSecret()];
    const id = await created(here, ann);
    await here.offerSeat(id, ann, "hash");
    await Promise.all([reportOf(here, id), there.commit(addition(id, 1))]);
    await Promise.all([reportOf(here, id), there.takeSeat(id, bob, "hash")]);
    await Promise.all([reportOf(here, id), there.leave(id, bob)]);
    expect(await here.read(id, 0)).toBeUndefined();
  });
}

function sharedGames(open: OpenTwice): void {
  /** The first player is on one store, and the second on the other. */
  async function playersApart(): Promise<NewPlayer> {
    const [here, there] = await open();
    const places = [here, there];
    return (name) => playersOf(testReferee(places.shift() ?? here))(name);
  }

  it("counts a shot that reaches both referees once, and has the computer answer it once", async () => {
    const [first, second] = await open();
    const player = { id: newSecret() };
    const [here, there] = [
      new LocalHost(testReferee(first), player),
      new LocalHost(testReferee(second), player),
    ];
    const { id } = await beginBattle(here, { ...SMALL_BATTLE, rules: "classic" });
    const shots = await Promise.allSettled(
      [here, there].map((host) => host.move(id, { type: "shoot", at: "a1" })),
    );
    expect(shots.filter(({ status }) => status === "rejected")).toMatchObject([
      { reason: { code: "already-shot" } },
    ]);
    expect((await there.stats(id)).sides).toMatchObject([{ shots: 1 }, { shots: 1 }]);
  });

  it("lets friends on either side set up at the same time", async () => {
    const { ann, bob, id } = await seatFriends(await playersApart());
    await Promise.all([ann, bob].map((host) => host.move(id, { type: "quickStart" }, 2)));
    expect(await ann.open(id)).toMatchObject({ version: 6, view: { phase: "playing" } });
  });

  it("wakes a friend on the other side, and starts one rematch from offers that cross", async () => {
    const { ann, bob, id } = await seatFriends(await playersApart(), WORD_GAME);
    const waiting = bob.events(id, { after: 2, wait: LONG_WAIT });
    await bob.open(id);
    const { events } = await ann.move(id, BOAT);
    expect((await waiting).events).toEqual(events);

    const { version } = await bob.move(id, { type: "quit" });
    await Promise.all([ann, bob].map((host) => host.move(id, { type: "rematch" }, version)));
    const { rematch } = (await ann.open(id)).view;
    expect((await bob.list()).games).toMatchObject([{ id: rematch.id }, { id }]);
  });
}

/** What two processes or tabs on one database must do. `open` gives two stores with the same games. */
export function describeSharedStore(name: string, open: OpenTwice): void {
  describe(`${name}, opened twice`, TIME_LIMIT, () => {
    sharedStores(open);
    sharedGames(open);
  });
}
