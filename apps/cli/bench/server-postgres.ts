import { findPostgres, relayTo, startPostgres } from "@gridplay/store/testing";
import { Crowd, report } from "./server-load.ts";
import type { Home } from "./server-process.ts";

const GAMES = 20;
const DELAY_MS = 2;
const WARM_UP_SECONDS = 4;
const ROUNDS = 8;
const ROUND_SECONDS = 1.5;

/** Each crowd's mean requests a second. They take turns, so that a busy machine slows them all alike. */
async function ratesOf(crowds: readonly Crowd[]): Promise<number[]> {
  const rates = crowds.map(() => 0);
  for (const crowd of crowds) await crowd.run(WARM_UP_SECONDS);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, crowd] of crowds.entries())
      rates[index] = (rates[index] ?? 0) + (await crowd.run(ROUND_SECONDS)).perSecond / ROUNDS;
  }
  for (const crowd of crowds) crowd.leave();
  return rates;
}

function reportShare(what: string, rate: number, yardstick: number, least: number): void {
  const share = (100 * rate) / yardstick;
  const figure = `${share.toFixed(0)}% (${rate.toFixed(0)} against ${yardstick.toFixed(0)} a second)`;
  report(what, figure, `${least}% or more`, share >= least);
}

/** A server on SQLite, one on PostgreSQL, and one that reaches PostgreSQL through a relay that delays both ways. */
export async function measurePostgres(home: Home): Promise<void> {
  if (findPostgres() === undefined) return console.log("PostgreSQL is not installed, so it is not measured.");
  const postgres = await startPostgres();
  const relay = await relayTo(await postgres.createDatabase(), DELAY_MS);
  try {
    const servers = [
      await home.serve(),
      await home.serve(["--database", postgres.url]),
      await home.serve(["--database", relay.url]),
    ];
    const [sqlite = 0, near = 0, far = 0] = await ratesOf(servers.map(({ port }) => new Crowd(port, GAMES)));
    reportShare("PostgreSQL, share of SQLite", near, sqlite, 50);
    reportShare(`PostgreSQL, ${DELAY_MS} ms each way`, far, near, 70);
  } finally {
    relay.close();
    await postgres.remove();
  }
}
