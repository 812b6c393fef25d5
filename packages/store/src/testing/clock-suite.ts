import type { NewGame } from "@gridplay/core";
import { type Referee, type ServerStore, Timekeeper } from "@gridplay/host";
import {
  BOAT,
  playersOf,
  refused,
  SMALL_BATTLE,
  seatFriends,
  testReferee,
  WORD_GAME,
} from "@gridplay/host/testing";
import type { Game, Host } from "@gridplay/protocol";
import { describe, expect, it, onTestFinished } from "vitest";

const WORDS = { ...WORD_GAME, clock: 60 } as const;
/** Tests may share a database, so each has a year of its own. */
let year = 2030;

interface Server {
  readonly referee: Referee;
  readonly timekeeper: Timekeeper;
}

/** Two friends at a game, on a first server, at a time that only the test moves on. */
class Evening {
  now = Date.UTC(year++, 0);
  readonly #open: () => Promise<ServerStore>;
  first!: Server;
  ann!: Host;
  bob!: Host;
  id = "";

  constructor(open: () => Promise<ServerStore>) {
    this.#open = open;
  }

  async begin(request: NewGame): Promise<this> {
    this.first = await this.startServer();
    Object.assign(this, await seatFriends(playersOf(this.first.referee), request));
    onTestFinished(() => this.ann.remove(this.id));
    return this;
  }

  async startServer(): Promise<Server> {
    const store = await this.#open();
    const referee = testReferee(store, { now: () => this.now });
    const server = { referee, timekeeper: new Timekeeper(referee, store.clocks) };
    await this.run(0, server);
    return server;
  }

  /** Lets the seconds pass, two at a time, with these servers running. */
  async run(seconds: number, ...servers: Server[]): Promise<void> {
    const until = this.now + seconds * 1000;
    do {
      this.now = Math.min(until, this.now + 2000);
      for (const { timekeeper } of servers) await timekeeper.beat();
      await Promise.all(servers.map(({ timekeeper }) => timekeeper.sweep()));
    } while (this.now < until);
  }

  async view(): Promise<Game["view"]> {
    return (await this.ann.open(this.id)).view;
  }

  async secondsLeft(): Promise<number> {
    return (Date.parse((await this.view()).deadline ?? "") - this.now) / 1000;
  }

  async count(type: string): Promise<number> {
    return (await this.ann.events(this.id, { after: 0 })).events.filter((event) => event.type === type)
      .length;
  }
}

/** How clocks run on a database. Each call of `open` gives another server's store on the same one. */
export function describeClocks(name: string, open: () => Promise<ServerStore>): void {
  describe(`clocks on ${name}`, { timeout: 25_000 }, () => {
    it("gives each move its time, and ends the game once although two servers see it", async () => {
      const evening = await new Evening(open).begin({ ...WORDS, clock: 10 });
      const { ann, bob, id, first } = evening;
      const second = await evening.startServer();
      await evening.run(9, first, second);
      const moved = await ann.move(id, BOAT);
      expect([await evening.secondsLeft(), moved.serverTime]).toEqual([
        10,
        new Date(evening.now).toISOString(),
      ]);
      await evening.run(9.999, first, second);
      expect((await evening.view()).phase).toBe("playing");
      await evening.run(0.001, first, second);
      expect(await evening.view()).toMatchObject({ ending: "timeout", winner: 0, deadline: null });
      await evening.run(4, first, second);
      expect([await evening.count("timedOut"), await evening.count("extended")]).toEqual([1, 0]);
      await refused(bob.move(id, { ...BOAT, y: 2 }), "wrong-phase");
    });

    it.each([
      [[], null],
      [["bob"], 1],
    ] as const)(
      "gives a set-up five moves' time; if %j are ready, the winner is %s",
      async (ready, winner) => {
        const evening = await new Evening(open).begin({ ...SMALL_BATTLE, clock: 5 });
        await evening.run(20, evening.first);
        for (const player of ready) await evening[player].move(evening.id, { type: "quickStart" });
        expect(await evening.secondsLeft()).toBe(5);
        await evening.run(5, evening.first);
        expect(await evening.view()).toMatchObject({ ending: "timeout", winner });
      },
    );

    it("gives a whole move after an outage that outlasted the clock, and then ends the game", async () => {
      const evening = await new Evening(open).begin({ ...WORDS, clock: 10 });
      await evening.run(8, evening.first);
      await evening.run(3600);
      const restarted = [await evening.startServer(), await evening.startServer()];
      expect([await evening.secondsLeft(), await evening.count("extended")]).toEqual([10, 1]);
      await evening.run(10, ...restarted);
      expect(await evening.view()).toMatchObject({ ending: "timeout", winner: 1 });
    });

    it("gives a long clock back just the time that a server slept", async () => {
      const evening = await new Evening(open).begin({ ...WORDS, clock: 86_400 });
      await evening.run(2, evening.first);
      await evening.run(36_000);
      await evening.run(0, evening.first);
      expect(await evening.secondsLeft()).toBe(86_398);
    });

    it("gives a moment to find another server when one of two dies just before the deadline", async () => {
      const evening = await new Evening(open).begin({ ...WORDS, clock: 20 });
      const second = await evening.startServer();
      await evening.run(14, evening.first, second);
      await evening.run(6, second);
      expect(await evening.secondsLeft()).toBe(14);
    });

    it("keeps the clock for a rematch", async () => {
      const evening = await new Evening(open).begin(WORDS);
      const { ann, bob, id } = evening;
      await ann.move(id, { type: "quit" });
      await ann.move(id, { type: "rematch" });
      evening.id = (await bob.move(id, { type: "rematch" })).view.rematch.id ?? "";
      await evening.run(60, evening.first);
      expect((await evening.view()).ending).toBe("timeout");
    });
  });
}
