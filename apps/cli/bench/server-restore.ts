import { createComputer } from "@gridplay/ai/computer";
import { LocalHost, MemoryStore, Referee } from "@gridplay/host";
import type { Backup, BackupGame } from "@gridplay/protocol";
import { type Host, newGameId } from "@gridplay/protocol";
import { Client } from "./server-client.ts";
import { percentile, report, shuffledCells } from "./server-load.ts";
import type { Home } from "./server-process.ts";

const LIMIT_MB = 50;
const LONGEST_WAIT_MS = 100;
const MOST_TIMES_ITS_SIZE = 10;

const noWords = (): Promise<never> => Promise.reject(new Error("Battleship needs no words."));

/** A backup of one game, which `play` has played. */
async function backupOf(
  rules: "classic" | "paper",
  play: (host: Host, id: string) => Promise<unknown>,
): Promise<Backup> {
  const referee = new Referee({
    store: new MemoryStore(),
    computer: createComputer(noWords),
    dictionary: noWords,
  });
  const host = new LocalHost(referee);
  await play(host, (await host.create({ game: "battleship", rules, opponent: "easy" })).id);
  return host.backup();
}

async function fight(host: Host, id: string): Promise<void> {
  await host.move(id, { type: "quickStart" });
  // The cells beside a sunk ship are refused, and so are all after the end.
  for (const at of shuffledCells()) await host.move(id, { type: "shoot", at }).catch(() => {});
}

/** As many items in one list as the limit has room for, or `most`. White space takes up the rest. */
function filled(
  backup: Backup,
  list: keyof Backup,
  item: (index: number) => unknown,
  most = Infinity,
): string {
  const [head, tail] = JSON.stringify({ ...backup, [list]: ["items"] }).split('"items"');
  const items: string[] = [];
  for (let room = LIMIT_MB * 1e6 - 20_000; items.length < most; ) {
    const text = JSON.stringify(item(items.length));
    room -= text.length + 1;
    if (room < 0) break;
    items.push(text);
  }
  const gap = " ".repeat(Math.min(400_000, (LIMIT_MB * 1e6 - 20_000 - items.join().length) / items.length));
  return head + items.join(`,${gap}`) + tail;
}

async function fillings(): Promise<Record<string, () => string>> {
  const played = await backupOf("classic", fight);
  const shuffled = await backupOf("paper", async (host, id) => {
    await host.move(id, { type: "shuffle" });
    await fight(host, id);
  });
  const empty = { ...played, games: [], highScores: [], results: [], lessons: [] };
  const copies = (
    game: BackupGame | undefined,
    change: (entries: BackupGame["entries"]) => unknown[],
  ): string =>
    filled(
      empty,
      "games",
      () => ({ ...game, id: newGameId(Date.now()), entries: change(game?.entries ?? []) }),
      100_000,
    );
  const layout = shuffled.games[0]?.entries[1];
  const pattern = (index: number): object => {
    const ship = { ship: "cruiser", at: "a1", orientation: "vertical", tags: [`t${index}`] };
    return { name: "same", rules: "standard", size: 6, ships: [ship] };
  };
  return {
    "whole games": () => copies(played.games[0], (entries) => [...entries]),
    "games of one event": () => copies(played.games[0], (entries) => entries.slice(0, 1)),
    "the longest set-ups": () =>
      copies(shuffled.games[0], ([first, ...rest]) => [first, ...Array(3300).fill(layout), ...rest]),
    results: () =>
      filled(empty, "results", () => ({ ...played.results[0], gameId: newGameId(Date.now()) }), 100_000),
    "patterns of one name": () => filled(empty, "patterns", pattern, 10_000),
    "empty high scores": () =>
      JSON.stringify({ ...empty, highScores: [] }).replace('"highScores":[', `$&${"{},".repeat(16e6)}{}`),
    "nested lists": () => JSON.stringify(empty).replace('"games":[', `$&{"entries":${"[".repeat(49e6)}`),
  };
}

/** Another player's moves while a backup at the limit is restored twice, on a server whose heap has a cap. */
export async function measureRestore(home: Home): Promise<void> {
  for (const [name, fill] of Object.entries(await fillings())) {
    const server = await home.serve([], { NODE_OPTIONS: `--max-old-space-size=${8 * LIMIT_MB}` });
    const [mover, restorer] = [new Client(server.port), new Client(server.port)];
    for (const client of [mover, restorer]) await client.signUp();
    const times: number[] = [];
    const moveTwice = async (): Promise<void> => {
      const { id } = JSON.parse(await mover.send("/games", { game: "battleship", opponent: "easy" }));
      for (const move of [{ type: "quickStart" }, { type: "shoot", at: "a1" }]) {
        const start = performance.now();
        await mover.send(`/games/${id}/moves`, move);
        times.push(performance.now() - start);
      }
    };
    for (let warming = 0; warming < 50; warming++) await moveTwice();
    const usual = percentile(times.splice(0), 50);
    const [before, body] = [server.megabytes(), Buffer.from(fill())];
    const statuses: unknown[] = [];
    const restoring = (async () => {
      while (statuses.length < 2) statuses.push(await restorer.sendFile("/restore", body));
    })();
    const start = performance.now();
    for (let isDone = false; !isDone; ) {
      await moveTwice();
      isDone = await Promise.race([
        restoring.then(() => true),
        new Promise<boolean>((resolve) => setTimeout(resolve, 20, false)),
      ]);
    }
    const [wait, size] = [Math.max(...times) - usual, (server.megabytes() - before) / (body.length / 1e6)];
    const took = `${(body.length / 1e6).toFixed(0)} MB, ${statuses.join(" and ")} in ${((performance.now() - start) / 1000).toFixed(0)} s`;
    const figure = `a move waits ${wait.toFixed(0)} ms at worst; ${size.toFixed(1)} times its size (${took})`;
    const target = `${LONGEST_WAIT_MS} ms, ${MOST_TIMES_ITS_SIZE} times`;
    report(`Restoring ${name}`, figure, target, wait <= LONGEST_WAIT_MS && size <= MOST_TIMES_ITS_SIZE);
    for (const client of [mover, restorer]) client.close();
    await server.stop();
  }
}
