import { createRandom } from "@gridplay/core";
import { Client } from "./server-client.ts";
import { Crowd, percentile, report, type Step, timeOf } from "./server-load.ts";
import type { Home, ServerProcess } from "./server-process.ts";
import { fill, finishedGame, idOf } from "./server-stored-games.ts";

const SIZES = [10_000, 100_000] as const;
const OTHER_PLAYERS = 5000;
const SAMPLES = { move: 1500, list: 250 };
/** How many stored games a page of the owner's list reaches back over. */
const PAGE_SPAN = 25;
const CROWD_SECONDS = 8;

interface Stocked {
  readonly server: ServerProcess;
  readonly steps: Record<keyof typeof SAMPLES, () => Promise<unknown>>;
  leave(): void;
}

async function stock(home: Home, games: number): Promise<Stocked> {
  const server = await home.serve();
  const reader = new Client(server.port);
  const owner = await reader.signUp();
  // Nine games in ten are the owner's, so their list grows with the database.
  const playerOf = (index: number): string => (index % 10 > 0 ? owner : `player ${index % OTHER_PLAYERS}`);
  await fill(home, games, await finishedGame(server, 6), playerOf);
  const mover = new Crowd(server.port, 1);
  const random = createRandom("pages");
  // Pages from all over the list, so that most of their games come from the database and not from a cache.
  const list: Step = () => reader.send(`/games?cursor=${idOf(PAGE_SPAN + random.below(games - PAGE_SPAN))}`);
  const leave = (): void => {
    reader.close();
    mover.leave();
  };
  return { server, steps: { move: () => mover.step(), list }, leave };
}

/** Two servers, on a small and a large database, asked in turns. */
export async function measureScale(smallHome: Home, largeHome: Home): Promise<void> {
  const [small, large] = [await stock(smallHome, SIZES[0]), await stock(largeHome, SIZES[1])];
  for (const kind of ["move", "list"] as const) {
    const times: [number[], number[]] = [[], []];
    for (let sample = 0; sample < SAMPLES[kind]; sample++) {
      times[0].push(await timeOf(small.steps[kind]));
      times[1].push(await timeOf(large.steps[kind]));
    }
    const [few, many] = [percentile(times[0], 50), percentile(times[1], 50)];
    const figure = `${(many / few).toFixed(2)}x (median ${many.toFixed(2)} ms against ${few.toFixed(2)} ms)`;
    report(`A ${kind}, 100,000 games to 10,000`, figure, "1.5x at most", many / few <= 1.5);
  }
  const crowd = new Crowd(large.server.port, 20);
  await crowd.run(CROWD_SECONDS);
  const megabytes = large.server.megabytes();
  report(
    "Memory with 100,000 games",
    `${megabytes.toFixed(0)} MB at most, under load`,
    "under 250 MB",
    megabytes < 250,
  );
  for (const user of [small, large, crowd]) user.leave();
}
