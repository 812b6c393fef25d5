import { allCells, createRandom, formatCell } from "@gridplay/core";
import { Client } from "./server-client.ts";

const CHART = { size: 10, letters: "rows" } as const;
const random = createRandom("benchmark");

/** Makes one request, and gives its answer. */
export type Step = () => Promise<string>;

/** What a stretch of load did. */
export interface Run {
  readonly perSecond: number;
  readonly milliseconds: readonly number[];
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)] ?? Number.NaN;
}

export async function timeOf(step: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await step();
  return performance.now() - start;
}

export function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(
    `${what.padEnd(33)} ${figure.padEnd(49)} target ${target.padEnd(14)} ${met ? "met" : "MISSED"}`,
  );
}

export function shuffledCells(): string[] {
  const drawn = allCells(CHART.size).map((cell) => ({ at: formatCell(cell, CHART), order: random.next() }));
  return drawn.sort((a, b) => a.order - b.order).map(({ at }) => at);
}

async function* battles(client: Client): AsyncGenerator<string, never> {
  await client.signUp();
  for (;;) {
    const created = await client.send("/games", { game: "battleship", opponent: "normal" });
    yield created;
    const moves = `/games/${JSON.parse(created).id}/moves`;
    yield await client.send(moves, { type: "quickStart" });
    for (const at of shuffledCells()) {
      const answer = await client.send(moves, { type: "shoot", at });
      yield answer;
      if (answer.includes('"phase":"ended"')) break;
    }
  }
}

/** Players who each play one whole game after another against `normal`, on the default map. */
export class Crowd {
  readonly #steps: readonly Step[];
  readonly #clients: readonly Client[];

  constructor(port: number, size: number, stepOf = Crowd.#battler) {
    this.#clients = Array.from({ length: size }, () => new Client(port));
    this.#steps = this.#clients.map(stepOf);
  }

  static #battler(client: Client): Step {
    const requests = battles(client);
    return async () => (await requests.next()).value;
  }

  /** Everyone sends one request. */
  step(): Promise<unknown> {
    return Promise.all(this.#steps.map((step) => step()));
  }

  /** Everyone sends their next request as soon as the last is answered. */
  async run(seconds: number, onAnswer?: (answer: string) => void): Promise<Run> {
    const milliseconds: number[] = [];
    const start = performance.now();
    const keepGoing = async (step: Step): Promise<void> => {
      for (let sent = start; sent - start < seconds * 1000; sent = performance.now()) {
        const answer = await step();
        milliseconds.push(performance.now() - sent);
        onAnswer?.(answer);
      }
    };
    await Promise.all(this.#steps.map(keepGoing));
    return { perSecond: (milliseconds.length * 1000) / (performance.now() - start), milliseconds };
  }

  leave(): void {
    for (const client of this.#clients) client.close();
  }
}
