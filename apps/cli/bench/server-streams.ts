import { setTimeout as pause } from "node:timers/promises";
import { Client } from "./server-client.ts";
import { percentile, report, shuffledCells } from "./server-load.ts";
import type { Home } from "./server-process.ts";

const GAMES = 1000;
const SEATED_AT_ONCE = 20;
const MOVES_PER_SECOND = 250;
/** Long enough for the memory to level off. */
const SECONDS = 40;

/** Two friends in a battle, each with a stream open. */
interface Duel {
  /** Fires the next shot, and gives the milliseconds until the other player's stream has it. */
  shoot(): Promise<number>;
  leave(): void;
}

async function startDuel(port: number): Promise<Duel> {
  const players = [new Client(port), new Client(port)] as const;
  for (const player of players) await player.signUp();
  const request = { game: "battleship", rules: "classic", opponent: "friend" };
  const { id, invite } = JSON.parse(await players[0].send("/games", request));
  await players[1].send(`/invites/${invite}`, {});
  let version = 0;
  for (const player of players)
    ({ version } = JSON.parse(await player.send(`/games/${id}/moves`, { type: "quickStart" })));

  const streams = players.map(({ token }) => Object.assign(new Client(port), { token }));
  let awaited: { seat: number; id: string; arrive: () => void } | undefined;
  for (const [seat, stream] of streams.entries()) {
    await stream.stream(`/games/${id}/events?after=${version}`, (text) => {
      if (seat === awaited?.seat && text.includes(awaited.id)) awaited.arrive();
    });
  }
  const cells = shuffledCells();
  let turn: 0 | 1 = 0;
  return {
    async shoot() {
      const shooter = players[turn];
      turn = turn === 0 ? 1 : 0;
      const start = performance.now();
      const seen = new Promise<number>((resolve) => {
        awaited = { seat: turn, id: `id: ${++version}\n`, arrive: () => resolve(performance.now() - start) };
      });
      await shooter.send(`/games/${id}/moves`, { type: "shoot", at: cells.pop() });
      return seen;
    },
    leave() {
      for (const client of [...players, ...streams]) client.close();
    },
  };
}

/** The games take turns to move, at a steady rate that does not wait for the server. */
export async function measureStreams(home: Home): Promise<void> {
  const server = await home.serve();
  const duels: Duel[] = [];
  while (duels.length < GAMES)
    duels.push(...(await Promise.all(Array.from({ length: SEATED_AT_ONCE }, () => startDuel(server.port)))));

  const shots: Promise<number>[] = [];
  const start = performance.now();
  while (shots.length < MOVES_PER_SECOND * SECONDS) {
    for (const duel of duels) {
      const early = start + (shots.length * 1000) / MOVES_PER_SECOND - performance.now();
      if (early > 0) await pause(early);
      const shot = duel.shoot();
      // A failure is thrown below. Unhandled until then, it would end this process and leave the server running.
      shot.catch(() => {});
      shots.push(shot);
    }
  }
  const times = await Promise.all(shots);
  const [p99, megabytes] = [percentile(times, 99), server.megabytes()];
  const figure = `${p99.toFixed(1)} ms (median ${percentile(times, 50).toFixed(1)} ms; ${MOVES_PER_SECOND} moves a second)`;
  report("2,000 streams, a move seen at p99", figure, "50 ms at most", p99 <= 50);
  report("Memory with 2,000 streams", `${megabytes.toFixed(0)} MB at most`, "under 300 MB", megabytes < 300);
  for (const duel of duels) duel.leave();
}
