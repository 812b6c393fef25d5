import { Client } from "./server-client.ts";
import { percentile, report, shuffledCells } from "./server-load.ts";
import type { Home } from "./server-process.ts";

const WAITING = 100;
const PLAYERS = 4;
const MOVES = 20;

type Request = () => Promise<unknown>;

async function millisecondsOf(request: Request): Promise<number> {
  const start = performance.now();
  await request();
  return performance.now() - start;
}

async function timeEach(requests: readonly Request[]): Promise<number[]> {
  const times: number[] = [];
  for (const request of requests) times.push(await millisecondsOf(request));
  return times;
}

/** Starts a battle on the default map, and gives its path. */
async function newBattle(client: Client, opponent: string): Promise<string> {
  const { id } = JSON.parse(await client.send("/games", { game: "battleship", opponent }));
  await client.send(`/games/${id}/moves`, { type: "quickStart" });
  return `/games/${id}`;
}

/** Moves against `expert`, alone and behind hints that are all different, so that none comes from the cache. */
export async function measureFairness(home: Home): Promise<void> {
  const { port } = await home.serve();
  const mover = new Client(port);
  const askers = Array.from({ length: WAITING }, () => new Client(port));
  await mover.signUp();
  for (const [index, asker] of askers.entries()) {
    if (index < PLAYERS) await asker.signUp();
    else asker.token = askers[index % PLAYERS]?.token ?? "";
  }
  const hintFor = async (client: Client): Promise<Request> => {
    const game = await newBattle(client, "easy");
    return () => client.send(`${game}/hint`, {});
  };
  // A game of its own for each shot, since no game can then end early.
  const newMoves = async (): Promise<Request[]> => {
    const moves: Request[] = [];
    for (const at of shuffledCells().slice(0, MOVES)) {
      const game = await newBattle(mover, "expert");
      moves.push(() => mover.send(`${game}/moves`, { type: "shoot", at }));
    }
    return moves;
  };

  const hintTimes = await timeEach(await Promise.all(askers.slice(0, 10).map(hintFor)));
  const alone = await timeEach(await newMoves());
  const [hints, moves] = [await Promise.all(askers.map(hintFor)), await newMoves()];
  const answered = hints.map((hint) => hint());
  await Promise.race(answered);
  const behind = await timeEach(moves);
  await Promise.all(answered);
  for (const client of [mover, ...askers]) client.close();

  const [hint, usual] = [percentile(hintTimes, 50), percentile(alone, 50)];
  const wait = Math.max(...behind) - usual;
  const figure = `${wait.toFixed(0)} ms at worst (median ${percentile(behind, 50).toFixed(0)} ms a move; alone ${usual.toFixed(0)} ms)`;
  report(`A move's wait behind ${WAITING} hints`, figure, `${hint.toFixed(0)} ms, a hint`, wait <= hint);
}
