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
  /** Each player's number of jobs, and what starts each that waits. The first who has any waiting is next. */
  readonly #players = new Map<string, { jobs: number; readonly waiting: Set<() => Promise<void>> }>();
  #jobs = 0;
  #running = 0;

  /** `what` names the jobs in a refusal. */
  constructor(what: string, limits: QueueLimits) {
    this.#what = what;
    this.#limits = limits;
  }

  /** Rejects as soon as the signal aborts. A job that has not started by then never does. */
  run<T>(player: string, job: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const own = this.#players.get(player) ?? { jobs: 0, waiting: new Set() };
      this.#admit(own.jobs);
      const leave = (): void => {
        signal?.removeEventListener("abort", abort);
        this.#jobs--;
        if (--own.jobs === 0) this.#players.delete(player);
      };
      const abort = (): void => {
        reject(signal?.reason);
        if (own.waiting.delete(start)) leave();
      };
      const start = async (): Promise<void> => {
        this.#running++;
        try {
          resolve(await job());
        } catch (error) {
          reject(error);
        }
        this.#running--;
        leave();
        this.#startNext();
      };
      signal?.addEventListener("abort", abort);
      this.#jobs++;
      own.jobs++;
      // A player who has had nothing waiting goes to the back.
      if (own.waiting.size === 0) this.#players.delete(player);
      own.waiting.add(start);
      this.#players.set(player, own);
      this.#startNext();
    });
  }

  #admit(ownJobs: number): void {
    const { perPlayer, total } = this.#limits;
    if (ownJobs < perPlayer && this.#jobs < total) return;
    const message =
      ownJobs >= perPlayer
        ? `A player can wait for ${perPlayer} ${this.#what} at once. Let some finish, then ask again.`
        : `The server has ${total} ${this.#what} to do. Ask again in a moment.`;
    throw new HostError("rate-limited", message);
  }

  #startNext(): void {
    if (this.#running >= this.#limits.running) return;
    for (const [player, own] of this.#players) {
      const [start] = own.waiting;
      if (start === undefined) continue;
      own.waiting.delete(start);
      this.#players.delete(player);
      this.#players.set(player, own);
      void start();
      return;
    }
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

  async function recall<Answer>(key: string, compute: () => Promise<Answer>): Promise<Answer> {
    const answer = answers.has(key) ? (answers.get(key) as Answer) : await compute();
    answers.set(key, answer);
    return answer;
  }

  return (player, signal) => {
    const advise =
      <Question extends unknown[], Answer>(think: (...question: Question) => Promise<Answer>) =>
      (...question: Question): Promise<Answer> => {
        const key = hashOf(JSON.stringify(question));
        // The job looks in the cache too, since its twin may have been ahead of it in the queue.
        const job = (): Promise<Answer> => recall(key, () => think(...question));
        return answers.has(key) ? job() : advice.run(player, job, signal);
      };
    return {
      move: unlessLight((...question) => moves.run(player, () => computer.move(...question))),
      learned: advise((memory, letters) => computer.learned(memory, letters)),
      puzzle: advise((game, day) => computer.puzzle(game, day)),
      ownPuzzle: (...question) => advice.run(player, () => computer.ownPuzzle(...question), signal),
      hint: advise((view, seed) => computer.hint(view, seed)),
      judgeShot: advise((view, shot, seed) => computer.judgeShot(view, shot, seed)),
      judgeLetter: advise((view, play, seed, partner) => computer.judgeLetter(view, play, seed, partner)),
      coach: advise((view) => computer.coach(view)),
    };
  };
}
