// The built server's speed and size on loopback, each beside its target. Name parts to run only those.
import { measureFairness } from "./server-fairness.ts";
import { measurePostgres } from "./server-postgres.ts";
import { Home } from "./server-process.ts";
import { measureProgress } from "./server-progress.ts";
import { measureRestore } from "./server-restore.ts";
import { measureScale } from "./server-scale.ts";
import { measureStreams } from "./server-streams.ts";
import { measureThroughput } from "./server-throughput.ts";
import { measureTournament } from "./server-tournament.ts";

const PARTS = {
  throughput: measureThroughput,
  postgres: measurePostgres,
  scale: measureScale,
  progress: measureProgress,
  streams: measureStreams,
  tournament: measureTournament,
  restore: measureRestore,
  fairness: measureFairness,
};
const wanted = process.argv.slice(2);

for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const homes = [new Home(), new Home()] as const;
  try {
    await measure(...homes);
  } finally {
    await Promise.all(homes.map((home) => home.remove()));
  }
}
