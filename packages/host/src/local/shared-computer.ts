import { type Computer, playerOf } from "@gridplay/ai";
import { hashOf } from "@gridplay/protocol";
import { RecentMap } from "../recent-map.ts";
import { FairQueue } from "./fair-queue.ts";

const MOVE_LIMITS = { perPlayer: 256, total: 4096 };
const ADVICE_LIMITS = { perPlayer: 32, total: 256 };
/** Hints and judged moves, of about 2 KB each. */
const CACHED_ANSWERS = 2000;

/** The computer as it works for one player. Its hints and reviews stop when the signal aborts. */
export type ComputerFor = (player: string, signal?: AbortSignal) => Computer;

/**
 * Shares a computer among a server's players. Moves have a queue of their own, so they never wait for a hint or a
 * review. Each of the two queues runs `jobsAtOnce` jobs, so the computer needs that many threads for each.
 */
export function shareComputer(computer: Computer, jobsAtOnce: number): ComputerFor {
  const moves = new FairQueue("moves of the computer", { running: jobsAtOnce, ...MOVE_LIMITS });
  const advice = new FairQueue("hints and reviews", { running: jobsAtOnce, ...ADVICE_LIMITS });
  const answers = new RecentMap<string, unknown>(CACHED_ANSWERS);
  const makePuzzle = computer.puzzle?.bind(computer);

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
      move(view, level, seed, memory) {
        const job = (): ReturnType<Computer["move"]> => computer.move(view, level, seed, memory);
        return playerOf(view.game).lightLevels.includes(level) ? job() : moves.run(player, job);
      },
      ...(makePuzzle && { puzzle: advise(makePuzzle) }),
      hint: advise((view, seed) => computer.hint(view, seed)),
      judgeShot: advise((view, shot, seed) => computer.judgeShot(view, shot, seed)),
      judgeLetter: advise((view, play, seed) => computer.judgeLetter(view, play, seed)),
    };
  };
}
