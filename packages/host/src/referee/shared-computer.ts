import { type Computer, unlessLight } from "@gridplay/ai";
import { HostError, hashOf } from "@gridplay/protocol";
import { RecentMap } from "../recent-map.ts";

const MOVE_LIMITS = { perPlayer: 256, total: 4096 };
const ADVICE_LIMITS = { perPlayer: 32, total: 256 };
/** Hints and judged moves, of about 2 KB each. */
const CACHED_ANSWERS = 2000;

/** The computer as it works for one player. Its hints and reviews stop when the signal aborts. */
export type ComputerFor = (player: string, signal?: AbortSignal) => Computer;

/** How many jobs a queue runs at once, and how many it takes, those that are running included. */
interface QueueLimits {
  readonly running: number;
  readonly perPlayer: number;
  readonly total: number;
}

/** Runs jobs a few at a time. Players take turns, so that one with many jobs cannot hold up the others. */
export class FairQueue {
  readonly #what: string;
  readonly #limits: QueueLimits;
  /** By player, what starts each of their jobs that wait. The first player is next. */
  readonly #waiting = new Map<string, Set<() => Promise<void>>>();
  /** The player of each job that runs. */
  readonly #running: string[] = [];

  /** `what` names the jobs in a refusal. */
  constructor(what: string, limits: QueueLimits) {
    this.#what = what;
    this.#limits = limits;
  }

  /** Rejects as soon as the signal aborts. A job that has not started by then never does. */
  run<T>(player: string, job: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      this.#admit(player);
      const own = this.#waiting.get(player) ?? new Set();
      const abort = (): void => {
        if (own.delete(start) && own.size === 0) this.#waiting.delete(player);
        reject(signal?.reason);
      };
      const start = async (): Promise<void> => {
        this.#running.push(player);
        await job().then(resolve, reject);
        this.#running.splice(this.#running.indexOf(player), 1);
        signal?.removeEventListener("abort", abort);
        this.#startNext();
      };
      signal?.addEventListener("abort", abort);
      this.#waiting.set(player, own.add(start));
      this.#startNext();
    });
  }

  #admit(player: string): void {
    const { perPlayer, total } = this.#limits;
    const ownJobs =
      this.#running.filter((each) => each === player).length + (this.#waiting.get(player)?.size ?? 0);
    const jobs = [...this.#waiting.values()].reduce((sum, { size }) => sum + size, this.#running.length);
    if (ownJobs < perPlayer && jobs < total) return;
    const message =
      ownJobs >= perPlayer
        ? `A player can wait for ${perPlayer} ${this.#what} at once. Let some finish, then ask again.`
        : `The server has ${total} ${this.#what} to do. Ask again in a moment.`;
    throw new HostError("rate-limited", message);
  }

  #startNext(): void {
    const [next] = this.#waiting;
    if (next === undefined || this.#running.length >= this.#limits.running) return;
    const [player, own] = next;
    const [start] = own;
    if (start) own.delete(start);
    // A player with more jobs goes to the back.
    this.#waiting.delete(player);
    if (own.size > 0) this.#waiting.set(player, own);
    void start?.();
  }
}

/**
 * Shares a computer among a server's players. Moves have a queue of their own, so they never wait for a hint or a
 * review. Each of the two queues runs `jobsAtOnce` jobs, so the computer needs that many threads for each.
 */
export function shareComputer(computer: Computer, jobsAtOnce: number): ComputerFor {
  const moves = new FairQueue("moves of the computer", { running: jobsAtOnce, ...MOVE_LIMITS });
  const advice = new FairQueue("hints and reviews", { running: jobsAtOnce, ...ADVICE_LIMITS });
  const answers = new RecentMap<string, unknown>(CACHED_ANSWERS);

  return (player, signal) => {
    const advise =
      <Question extends unknown[], Answer>(think: (...question: Question) => Promise<Answer>) =>
      (...question: Question): Promise<Answer> => {
        const key = hashOf(JSON.stringify(question));
        // The job looks in the cache too, since its twin may have been ahead of it in the queue.
        const job = async (): Promise<Answer> => {
          const answer = answers.has(key) ? (answers.get(key) as Answer) : await think(...question);
          answers.set(key, answer);
          return answer;
        };
        return answers.has(key) ? job() : advice.run(player, job, signal);
      };
    return {
      move: unlessLight((...question) => moves.run(player, async () => computer.move(...question))),
      learned: advise((memory, letters) => computer.learned(memory, letters)),
      puzzle: advise((game, day) => computer.puzzle(game, day)),
      ownPuzzle: (...question) => advice.run(player, async () => computer.ownPuzzle(...question), signal),
      hint: advise((view, seed) => computer.hint(view, seed)),
      judgeShot: advise((view, shot, seed) => computer.judgeShot(view, shot, seed)),
      judgeLetter: advise((view, play, seed, partner) => computer.judgeLetter(view, play, seed, partner)),
      coach: advise((view) => computer.coach(view)),
    };
  };
}
