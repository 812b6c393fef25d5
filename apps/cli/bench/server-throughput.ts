import { fileURLToPath } from "node:url";
import { Crowd, percentile, type Run, report } from "./server-load.ts";
import type { Home } from "./server-process.ts";

const GAMES = 20;
const WARM_UP_SECONDS = 4;
const ROUNDS = 10;
const ROUND_SECONDS = 1.5;

/** A real answer whose size is the nearest to the mean. */
async function typicalAnswer(crowd: Crowd): Promise<string> {
  const answers: string[] = [];
  await crowd.run(WARM_UP_SECONDS, (answer) => answers.push(answer));
  const mean = answers.reduce((sum, { length }) => sum + length, 0) / answers.length;
  return answers.reduce((a, b) => (Math.abs(a.length - mean) <= Math.abs(b.length - mean) ? a : b));
}

/** The real server, with its log and every move synced to disk, in turns with a bare Express route. */
export async function measureThroughput(home: Home): Promise<void> {
  const players = new Crowd((await home.serve()).port, GAMES);
  const answer = await typicalAnswer(players);
  const script = fileURLToPath(new URL("server-bare.ts", import.meta.url));
  const { port } = await home.run([...process.execArgv, script], { ANSWER: answer });
  const yardstick = new Crowd(
    port,
    GAMES,
    (client) => () => client.send("/games/1/moves", { type: "shoot", at: "b7" }),
  );
  await yardstick.run(WARM_UP_SECONDS);

  const real: Run[] = [];
  const bare: Run[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    real.push(await players.run(ROUND_SECONDS));
    bare.push(await yardstick.run(ROUND_SECONDS));
  }
  for (const crowd of [players, yardstick]) crowd.leave();

  const rateOf = (runs: Run[]): number =>
    Math.round(runs.reduce((sum, run) => sum + run.perSecond, 0) / ROUNDS);
  const share = (100 * rateOf(real)) / rateOf(bare);
  const figure = `${share.toFixed(0)}% (${rateOf(real)} against ${rateOf(bare)} a second; ${answer.length} B)`;
  report(`${GAMES} games, share of bare Express`, figure, "60% or more", share >= 60);
  const times = real.flatMap((run) => run.milliseconds);
  const bareP99 = percentile(
    bare.flatMap((run) => run.milliseconds),
    99,
  );
  const p99 = percentile(times, 99);
  report(
    `${GAMES} games, p99`,
    `${p99.toFixed(1)} ms (median ${percentile(times, 50).toFixed(1)} ms; bare p99 ${bareP99.toFixed(1)} ms)`,
    "under 25 ms",
    p99 < 25,
  );
}
