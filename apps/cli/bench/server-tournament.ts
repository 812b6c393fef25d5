import { setTimeout as pause } from "node:timers/promises";
import type { Boards, Overview, Tournament, Update, WatchedUpdate } from "@gridplay/protocol";
import { readCode } from "@gridplay/protocol";
import { Client } from "./server-client.ts";
import { percentile, report, shuffledCells } from "./server-load.ts";
import type { Home } from "./server-process.ts";

const PLAYERS = 64;
const SPECTATORS = 200;
const ROUNDS = 2;
/** Several times as fast as people play. */
const THINKING_MS = 200;
/** As `BoardsSession` does. */
const PROJECTOR_REST_MS = 250;

const LONGEST_RUN_MS = 480_000;

/** A tournament under load, in which each shot is timed from its sending to each spectator's hearing of it. */
class TimedTournament {
  readonly delays: number[] = [];
  /** By game and event number. */
  readonly sentAt = new Map<string, number>();
  readonly #clients: Client[] = [];
  readonly #port: number;
  readonly #path: string;

  constructor(port: number, code: string) {
    this.#port = port;
    this.#path = `/tournaments/${code}`;
  }

  connect(): Client {
    const client = new Client(this.#port);
    this.#clients.push(client);
    return client;
  }

  async join(name: string): Promise<Client> {
    const client = this.connect();
    client.token = JSON.parse(await client.send(`${this.#path}/players`, { name })).token;
    return client;
  }

  /** Follows the tournament to its end, and does something in each of its rounds. */
  async eachRound(client: Client, act: (tournament: Tournament) => Promise<void>): Promise<void> {
    for (let [version, round] = [0, 0]; ; ) {
      const query = `after=${version}&wait=30&fromRound=${round}`;
      const tournament: Tournament = JSON.parse(await client.send(`${this.#path}?${query}`));
      if (tournament.phase === "ended") return;
      if (tournament.round > round) await act(tournament);
      ({ version, round } = tournament);
    }
  }

  /** As the page and the terminal do beside a game, on a connection of its own. */
  async followOverview({ token }: Client): Promise<void> {
    const client = Object.assign(this.connect(), { token });
    for (let version = 0; ; ) {
      const overview: Overview = JSON.parse(await client.send(`/overview?after=${version}&wait=30`));
      if (overview.tournaments[0]?.phase === "ended") return;
      ({ version } = overview);
    }
  }

  async play(client: Client, id: string): Promise<void> {
    const cells = shuffledCells();
    let game: Update = JSON.parse(await client.send(`/games/${id}/moves`, { type: "quickStart" }));
    while (game.view.phase !== "ended") {
      if (game.view.turn !== game.view.seat) {
        game = JSON.parse(await client.send(`/games/${id}/events?after=${game.version}&wait=30`));
        continue;
      }
      await pause(THINKING_MS);
      this.sentAt.set(`${id} ${game.version + 1}`, performance.now());
      game = JSON.parse(await client.send(`/games/${id}/moves`, { type: "shoot", at: cells.pop() }));
    }
  }

  /** As the page and the terminal do. */
  async watchByPolling(client: Client, watch: string): Promise<void> {
    let game: WatchedUpdate = JSON.parse(await client.send(`/watch/${watch}/events`));
    while (game.view.phase !== "ended") {
      const after = game.version;
      game = JSON.parse(await client.send(`/watch/${watch}/events?after=${after}&wait=30`));
      for (let number = after + 1; number <= game.version; number++) this.#hear(watch, number);
    }
  }

  async watchByStream(client: Client, watch: string): Promise<void> {
    const { version, view }: WatchedUpdate = JSON.parse(await client.send(`/watch/${watch}`));
    if (view.phase === "ended") return;
    const stream = this.connect();
    await new Promise<void>((resolve, reject) => {
      const onText = (text: string): void => {
        for (const [, number] of text.matchAll(/^id: (\d+)$/gm)) this.#hear(watch, Number(number));
        if (text.includes('"type":"ended"')) resolve();
      };
      stream.stream(`/watch/${watch}/events?after=${version}`, onText).catch(reject);
    });
    stream.close();
  }

  /** Follows all of a round's boards to their ends. */
  async project(client: Client, round: number): Promise<void> {
    const seen: number[] = [];
    const ended = new Set<number>();
    while (ended.size < PLAYERS / 2) {
      const query = `round=${round}&seen=${seen.join(",") || 0}&wait=30`;
      const news: Boards = JSON.parse(await client.send(`${this.#path}/boards?${query}`));
      if (news.round !== round) return;
      for (const { board, version, view } of news.boards) {
        seen[board - 1] = version;
        if (view.phase === "ended") ended.add(board);
      }
      await pause(PROJECTOR_REST_MS);
    }
  }

  leave(): void {
    for (const client of this.#clients) client.close();
  }

  #hear(watch: string, number: number): void {
    const sent = this.sentAt.get(`${readCode(watch, "watch")?.id} ${number}`);
    if (sent !== undefined) this.delays.push(performance.now() - sent);
  }
}

/** Half of the spectators watch the first board, and the rest are spread over all. Half poll, and half stream. */
export async function measureTournament(home: Home): Promise<void> {
  const server = await home.serve();
  const organiser = new Client(server.port);
  await organiser.signUp();
  const settings = { game: "battleship", size: 10, clock: 60 };
  const request = { name: "Benchmark", format: "swiss", rounds: ROUNDS, settings };
  const { code } = JSON.parse(await organiser.send("/tournaments", request));
  const timed = new TimedTournament(server.port, code);
  const players = await Promise.all(Array.from({ length: PLAYERS }, (_, n) => timed.join(`Script ${n}`)));
  await organiser.send(`/tournaments/${code}/start`, {});

  const start = performance.now();
  const watching = Array.from({ length: SPECTATORS }, (_, n) => {
    const client = timed.connect();
    const board = n < SPECTATORS / 2 ? 1 : 1 + (Math.floor(n / 2) % (PLAYERS / 2));
    return timed.eachRound(client, ({ games, round }) => {
      const watch = games.find((game) => game.round === round && game.board === board)?.watch ?? "";
      return n % 2 === 0 ? timed.watchByPolling(client, watch) : timed.watchByStream(client, watch);
    });
  });
  const done = Promise.all([
    ...players.map((client) => timed.eachRound(client, ({ game }) => timed.play(client, game ?? ""))),
    ...players.map((client) => timed.followOverview(client)),
    ...watching,
    timed.eachRound(organiser, ({ round }) => timed.project(organiser, round)),
  ]);
  const stuck = pause(LONGEST_RUN_MS, undefined, { ref: false }).then(() => {
    throw new Error(`The tournament did not end. ${server.log().match(/^.*"level":[45]0.*$/m) ?? ""}`);
  });
  await Promise.race([done, stuck]);

  const rate = (timed.sentAt.size * 1000) / (performance.now() - start);
  const [p99, megabytes] = [percentile(timed.delays, 99), server.megabytes()];
  const figure = `${p99.toFixed(1)} ms (median ${percentile(timed.delays, 50).toFixed(1)} ms; ${rate.toFixed(0)} moves a second)`;
  report("200 spectators, a move at p99", figure, "100 ms at most", p99 <= 100);
  report(
    "Memory in a tournament of 64",
    `${megabytes.toFixed(0)} MB at most`,
    "under 300 MB",
    megabytes < 300,
  );
  organiser.close();
  timed.leave();
}
