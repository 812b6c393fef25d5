import { Client } from "./server-client.ts";
import { percentile, report, timeOf } from "./server-load.ts";
import type { Home } from "./server-process.ts";
import { fill, finishedGame } from "./server-stored-games.ts";

const GAMES = 10_000;
const SAMPLES = 9;

/** One player's progress. The first request has to replay every game, as it does once after an upgrade. */
export async function measureProgress(home: Home): Promise<void> {
  const server = await home.serve();
  const client = new Client(server.port);
  const player = await client.signUp();
  await fill(home, GAMES, await finishedGame(server, 10), () => player);
  const ask = (): Promise<string> => client.send("/progress");
  const first = await timeOf(ask);
  const times: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) times.push(await timeOf(ask));
  if (JSON.parse(await ask()).games !== GAMES) throw new Error("Progress has not counted every game.");
  const median = percentile(times, 50);
  const figure = `${median.toFixed(0)} ms (once, after an upgrade, ${(first / 1000).toFixed(1)} s)`;
  report("Progress with 10,000 games", figure, "under 500 ms", median < 500);
  client.close();
}
