import {
  createRandom,
  type Entry,
  type GameEvent,
  newSecret,
  type Pair,
  type Random,
  SEATS,
} from "@gridplay/core";
import { type Host, HostError } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { LocalHost } from "../local-host.ts";
import type { Seating, Store } from "../storage/store.ts";
import { SMALL_BATTLE } from "./play.ts";
import { Scheduler } from "./scheduler.ts";
import { testReferee } from "./set-up.ts";

const NAMES = ["ann", "bob", "cat"] as const;

type Name = (typeof NAMES)[number];
type Act = "shoot" | "resign" | "rematch" | "remove" | "restart" | "join" | "takeOver" | "offerAgain";

/** Ann's game, with the codes that she has given out. */
interface Start {
  readonly id: string;
  readonly invite: string;
  readonly handover: string;
}

/** A game as the store has it, with players' names in its seats. */
interface Stored {
  readonly seating: Seating;
  readonly events: readonly GameEvent[];
}

interface Scenario {
  readonly opponent: "friend" | "easy";
  prepare(players: Record<Name, Host>, id: string, invite: string): Promise<unknown>;
  /** A race is a few of these. */
  readonly acts: readonly `${Name} ${Act}`[];
}

const ACTS: Record<Act, (host: Host, start: Start) => Promise<unknown>> = {
  shoot: (host, { id }) => host.move(id, { type: "shoot", at: "a1" }),
  resign: (host, { id }) => host.move(id, { type: "resign" }),
  rematch: (host, { id }) => host.move(id, { type: "rematch" }),
  remove: (host, { id }) => host.remove(id),
  restart: (host, { id }) => host.restart(id, {}),
  join: (host, { invite }) => host.join(invite),
  takeOver: (host, { handover }) => host.join(handover),
  offerAgain: (host, { id }) => host.handover(id),
};

/** The acts that can write an event for the actor's seat. */
const CAUSES: Partial<Record<GameEvent["type"], readonly Act[]>> = {
  shot: ["shoot"],
  resigned: ["resign", "remove"],
  rematchOffered: ["rematch"],
  joined: ["join"],
};

const beginFriendly: Scenario["prepare"] = async ({ ann, bob }, id, invite) => {
  await bob.join(invite);
  for (const host of [ann, bob]) await host.move(id, { type: "quickStart" });
};

const SCENARIOS: Record<string, Scenario> = {
  "a game that waits for a friend": {
    opponent: "friend",
    prepare: async () => {},
    acts: ["bob join", "bob takeOver", "cat join", "cat takeOver", "ann remove", "ann offerAgain"],
  },
  "a battle between friends": {
    opponent: "friend",
    prepare: beginFriendly,
    acts: ["cat takeOver", "ann shoot", "ann resign", "ann remove", "bob remove", "bob takeOver"],
  },
  "a game whose rematch is on offer": {
    opponent: "friend",
    async prepare(players, id, invite) {
      await beginFriendly(players, id, invite);
      for (const type of ["resign", "rematch"] as const) await players.ann.move(id, { type });
    },
    acts: ["cat takeOver", "bob rematch", "bob rematch", "ann remove", "cat rematch"],
  },
  "a battle against the computer, before its first shot": {
    opponent: "easy",
    prepare: ({ ann }, id) => ann.move(id, { type: "quickStart" }),
    acts: ["ann restart", "ann shoot", "cat takeOver", "cat shoot", "ann resign"],
  },
  "a battle that is restarted beside its first shot": {
    opponent: "easy",
    prepare: ({ ann }, id) => ann.move(id, { type: "quickStart" }),
    acts: ["ann restart", "ann shoot", "ann restart"],
  },
};

/** Every game in which one of these players has a seat. */
async function gamesOf(store: Store, prefix: string): Promise<Map<string, Stored>> {
  const query = { before: undefined, limit: 100, unfinished: false };
  const ids = await Promise.all(NAMES.map((name) => store.gameIds(prefix + name, query)));
  const games = new Map<string, Stored>();
  for (const id of new Set(ids.flat())) {
    const saved = await store.read(id, 0);
    const nameAt = (seat: number): string | null => saved?.seating[seat]?.replace(prefix, "") ?? null;
    const events = ((saved?.entries ?? []) as Entry[]).map(({ event }) => event);
    games.set(id, { seating: [nameAt(0), nameAt(1)], events });
  }
  return games;
}

/** What is wrong with one step's change to the first game, given all that was asked for. */
function faultsOfStep(
  before: Stored | undefined,
  after: Stored | undefined,
  acts: readonly string[],
): string[] {
  const [event] = after?.events.slice(before?.events.length) ?? [];
  const causes = event && CAUSES[event.type];
  if (causes === undefined || !(event && "seat" in event)) return [];
  const holders = [before?.seating[event.seat], after?.seating[event.seat]];
  const wasAsked = holders.some((name) => causes.some((act) => acts.includes(`${name} ${act}`)));
  return wasAsked ? [] : [`${event.type} was written for ${holders[0]}, who did not ask for it`];
}

/** What is wrong with the games as they stand. */
function faultsOfGames(games: ReadonlyMap<string, Stored>): string[] {
  return [...games.values()].flatMap(({ seating, events }) => {
    const rematch = games.get(events.find((event) => event.type === "rematchStarted")?.id ?? "");
    const isLeftBehind = SEATS.some(
      (seat) => rematch && seating[seat] && rematch.seating[seat] !== seating[seat],
    );
    return [
      ...(seating[0] === seating[1] ? [`${seating[0]} has both seats`] : []),
      ...(isLeftBehind ? [`the rematch of ${seating} seats ${rematch?.seating}`] : []),
    ];
  });
}

function someOf<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return Array.from({ length: 3 + random.below(2) }, () => left.splice(random.below(left.length), 1)).flat();
}

/** Runs one race, with each act on either server, and gives what went wrong. */
async function race(stores: Pair<Store>, scenario: Scenario, random: Random): Promise<string[]> {
  const scheduler = new Scheduler(random);
  const referees = stores.map((store) => testReferee(scheduler.control(store)));
  const prefix = newSecret();
  const hostOf = (name: string): Host => new LocalHost(random.pick(referees), { id: prefix + name });
  const players = { ann: hostOf("ann"), bob: hostOf("bob"), cat: hostOf("cat") };
  const { id, invite = "" } = await players.ann.create({ ...SMALL_BATTLE, opponent: scenario.opponent });
  await scenario.prepare(players, id, invite);
  const start = { id, invite, handover: await players.ann.handover(id) };

  const acts = someOf(scenario.acts, random);
  const done: Act[] = [];
  const faults = new Set<string>();
  const tasks = acts.map((words) => async () => {
    const [name, act] = words.split(" ") as [Name, Act];
    try {
      await ACTS[act](hostOf(name), start);
      done.push(act);
    } catch (error) {
      if (!(error instanceof HostError) || error.code === "unavailable") throw error;
    }
  });
  let games = await gamesOf(stores[0], prefix);
  await scheduler.run(tasks, async () => {
    const before = games.get(id);
    games = await gamesOf(stores[0], prefix);
    for (const fault of [...faultsOfStep(before, games.get(id), acts), ...faultsOfGames(games)])
      faults.add(fault);
  });

  if (done.includes("shoot") && !done.includes("remove") && !games.has(id))
    faults.add("a played game was dropped");
  const mostGames = 1 + done.filter((act) => act === "restart").length + Number(done.includes("rematch"));
  if (games.size > mostGames) faults.add("a game that nobody began is listed");
  return [...faults].map((fault) => `${acts.join(", ")}: ${fault}`);
}

/** Seeded races between two referees. `open` gives two stores with the same games. */
export function describeRaces(name: string, open: () => Promise<Pair<Store>>, seeds = 30): void {
  describe(`races on ${name}`, { timeout: 120_000 }, () => {
    it.each(Object.entries(SCENARIOS))("keep the seats and the moves of %s", async (title, scenario) => {
      const stores = await open();
      const faults: string[] = [];
      for (let seed = 0; seed < seeds; seed++) {
        const found = await race(stores, scenario, createRandom(title, seed));
        faults.push(...found.map((fault) => `seed ${seed}, ${fault}`));
      }
      expect(faults).toEqual([]);
    });
  });
}
