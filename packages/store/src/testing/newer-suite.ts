import { LocalHost, type ServerStore } from "@gridplay/host";
import { addition, BOAT, creation, LAYOUT, refused, testReferee, WORD_GAME } from "@gridplay/host/testing";
import { describe, expect, it } from "vitest";

/** A store on an empty database, and a way to run SQL on that database from outside. */
type Opening = () => Promise<{ store: ServerStore; execute(sql: string): unknown }>;

/** What a running store does once a newer Gridplay has migrated its database. */
export function describeMigratedStore(name: string, open: Opening): void {
  describe(`${name}, migrated by a newer version while it is open`, () => {
    it.each([
      ["that keeps its tables", "select 1", "select 1"],
      [
        "that changes its tables",
        "alter table games rename to matches",
        "alter table matches rename to games",
      ],
    ])(
      "refuses every call with the reason and writes nothing, after a migration %s",
      async (_, change, undo) => {
        const { store, execute } = await open();
        const host = new LocalHost(testReferee(store), { id: "ann" });
        const game = await host.create(WORD_GAME);
        await execute(`${change}; update gridplay_schema set version = version + 1`);
        const calls = [
          () => host.move(game.id, BOAT),
          () => host.open(game.id),
          () => host.list(),
          () => host.savePattern("mine", LAYOUT),
          () => Promise.all([store.commit(creation("ann")), store.commit(addition(game.id, 1))]),
          () => store.leave(game.id, "ann"),
          () => store.addPlayer({ id: "bob" }, "hash"),
          () => store.ping(),
        ];
        for (const call of calls)
          expect((await refused(call(), "unavailable")).message).toContain("newer Gridplay");

        await execute(`${undo}; update gridplay_schema set version = version - 1`);
        expect((await host.list()).games).toMatchObject([game]);
        expect([await host.patterns(), await store.findPlayer("hash")]).toEqual([[], undefined]);
      },
    );
  });
}
