import { availableParallelism } from "node:os";
import { IllegalMove, type PlayedGame, type Player, playGame } from "@gridplay/ai/arena";
import {
  type AnyLevel,
  deriveSeed,
  type GameEvent,
  type GameName,
  isLevel,
  type Memory,
  other,
  type Pair,
  perSeat,
  rulesOf,
  SEATS,
  type Seat,
  type TypeOf,
  type WordList,
} from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import { pairedWinner } from "@gridplay/host";
import { unwrapOrRefuse } from "@gridplay/protocol";
import { Bot, nameOfCommand } from "../bot/bot.ts";
import { wordFileFor } from "../bot/files.ts";
import { BotFault } from "../bot/program.ts";
import { startThinking, type Thinking } from "../thinking.ts";
import { type Forfeit, Forfeits, ROLES, type Role } from "./forfeits.ts";
import { showProgress } from "./progress.ts";
import { saveGame } from "./save.ts";

/** How many games are played without `--games`. */
export const DEFAULT_GAMES = 1000;

/** Who plays in the arena: a level of the computer, or a program. */
type Contestant<Level = AnyLevel> = Level | `exec:${string}`;

/** The flags that the arena has for every game. */
export interface ArenaFlags<Level = AnyLevel> {
  readonly player: Contestant<Level>;
  readonly vs?: Contestant<Level>;
  readonly games?: number;
  readonly seed: string;
  readonly moveTime: number;
  readonly jobs: number;
  readonly save?: string;
  readonly json?: boolean;
}

/** Many games between a player and its opponent, who swap seats after each. Without `vs` the player keeps seat 0. */
interface Contest<Game extends GameName = GameName> extends ArenaFlags {
  readonly game: Game;
  readonly settings: TypeOf<"options", Game>;
  readonly games: number;
  readonly ownWords?: Dictionary;
  /** How many games make a run, in which a level remembers its opponent. */
  readonly runLength: number;
  /** Where only levels play: has a worker play one whole game. */
  playLevels?(thinking: Thinking, index: number, memories: Pair<Memory>): Promise<PlayedGame<Game>>;
  /** The first events of a program's game, if they are not those of a duel. */
  soloOpening?(index: number, memories: Pair<Memory>): GameEvent[];
  /** What a level remembers of the opponent in a seat, for the game after this one. */
  remember?(memory: Memory, end: TypeOf<"state", Game>, opponent: Seat): Memory;
  /** What is measured of a seat, such as its shots. */
  countOf(end: TypeOf<"state", Game>, seat: Seat): number;
  /** Told of each game as it ends, and of the player's seat in it. */
  onGame?(end: TypeOf<"state", Game>, seat: Seat): void;
}

/** How a contest went for its player. The first three lists have an entry for each game. */
export interface Outcomes {
  readonly counts: number[];
  readonly opponentsCounts: number[];
  /** 1, 0.5 or 0. */
  readonly wins: number[];
  readonly moveTimes: number[];
  /** Only where a program has played. */
  readonly forfeits?: Forfeit[];
}

/** A copy of each program, and what each level remembers, for a share of the games that is played in order. */
interface Lane {
  readonly bots: Partial<Record<Role, Bot>>;
  memories: Record<Role, Memory>;
}

function commandOf(contestant: Contestant): string {
  return contestant.replace(/^exec:/, "").trim();
}

/** One contest while it is played. */
class Schedule {
  readonly #contest: Contest;
  readonly #thinking: Thinking;
  readonly #contestants: Record<Role, Contestant>;
  readonly #lanes: Lane[];
  readonly #forfeits = new Forfeits();
  readonly #outcomes: Outcomes = { counts: [], opponentsCounts: [], wins: [], moveTimes: [] };
  #gamesDone = 0;
  #isOver = false;

  constructor(contest: Contest, thinking: Thinking, wordFile: string | undefined) {
    const { player, vs = player, seed, moveTime, jobs, playLevels } = contest;
    this.#contest = contest;
    this.#thinking = thinking;
    this.#contestants = { player, vs };
    const botOf = (role: Role, lane: number): Bot | undefined => {
      const contestant = this.#contestants[role];
      if (isLevel(contestant)) return undefined;
      return new Bot({
        command: commandOf(contestant),
        moveTime,
        wordFile,
        seed: deriveSeed(seed, role, lane),
      });
    };
    // With two lanes for each worker, none waits for its next game.
    this.#lanes = Array.from({ length: playLevels ? 2 * thinking.jobsAtOnce : jobs }, (_, lane) => ({
      bots: { player: botOf("player", lane), vs: botOf("vs", lane) },
      memories: { player: [], vs: [] },
    }));
  }

  async play(): Promise<Outcomes> {
    const { games, playLevels } = this.#contest;
    // A program's first pair is played alone, so that one which does not work says so once.
    const alone = playLevels ? 0 : Math.min(2, games);
    try {
      await Promise.all(this.#lanes.map((lane) => this.#playShare(lane, 0, alone)));
      await Promise.all(this.#lanes.map((lane) => this.#playShare(lane, alone, games)));
      for (const role of ROLES) this.#forfeits.checkMoved(role, this.#hasMoved(role));
      return { ...this.#outcomes, forfeits: playLevels ? undefined : this.#forfeits.all() };
    } finally {
      this.#isOver = true;
      await Promise.all(this.#lanes.flatMap(({ bots }) => ROLES.map((role) => bots[role]?.stop())));
    }
  }

  /**
   * Runs, and a program's pairs of games, are dealt to the lanes in turn and not as they come free, so that a program
   * with a state or chance of its own gets the same games each time.
   */
  async #playShare(lane: Lane, from: number, to: number): Promise<void> {
    const { runLength, playLevels } = this.#contest;
    const dealt = Math.max(runLength, playLevels ? 1 : 2);
    for (let index = from; index < to && !this.#isOver; index++)
      if (this.#lanes[Math.floor(index / dealt) % this.#lanes.length] === lane)
        await this.#playGame(lane, index);
  }

  async #playGame(lane: Lane, index: number): Promise<void> {
    const { vs, runLength, playLevels, remember } = this.#contest;
    const seat: Seat = vs === undefined || index % 2 === 0 ? 0 : 1;
    const roles = perSeat((at): Role => (at === seat ? "player" : "vs"));
    if (index % runLength === 0) lane.memories = { player: [], vs: [] };
    const memories = perSeat((at) => lane.memories[roles[at]]);
    const played = await (playLevels?.(this.#thinking, index, memories) ??
      this.#playPrograms(lane, index, roles, memories));
    if (remember && runLength > 1 && played.end.ending !== "cancelled")
      for (const at of SEATS) lane.memories[roles[at]] = remember(memories[at], played.end, other(at));
    if (!this.#isOver) this.#record(index, seat, played);
  }

  async #playPrograms(
    { bots }: Lane,
    index: number,
    roles: Pair<Role>,
    memories: Pair<Memory>,
  ): Promise<PlayedGame> {
    const { computer, dictionary } = this.#thinking;
    const words = await dictionary();
    const contestants = perSeat((at) => this.#contestants[roles[at]]);
    const opening =
      this.#contest.soloOpening?.(index, memories) ?? this.#duelOpening(index, contestants, words);
    let startedIn: Seat | undefined;
    const players = perSeat((at): Player => {
      const bot = bots[roles[at]];
      if (bot === undefined) return contestants[at] as AnyLevel;
      return (view) => {
        if (bot === bots.player && !bot.isWarm && view.phase === "playing") startedIn = at;
        return bot.move(view);
      };
    });
    const played = await playGame(opening, players, {
      lexicon: words,
      computer,
      memories,
      onFault: (error, view) => {
        const role = roles[view.seat];
        const fault = error instanceof IllegalMove ? (bots[role]?.refuse(error.message) ?? error) : error;
        if (!(fault instanceof BotFault) || this.#isOver) throw fault;
        const name = this.#contestants[role];
        this.#forfeits.add({ by: role, name, game: index + 1, view }, fault, this.#hasMoved(role));
      },
    });
    // A move that had to wait for the program's start says nothing of its speed.
    if (startedIn !== undefined) played.moveTimes[startedIn].shift();
    return played;
  }

  /** A game as between two friends, so that a program sees just what it would on a server. Two games share each start. */
  #duelOpening(index: number, contestants: Pair<Contestant>, words: WordList): GameEvent[] {
    const { game, settings, seed } = this.#contest;
    const names = perSeat((at) => nameOfCommand(commandOf(contestants[at])));
    // Neither side is told the seed, so the game does not count as seeded.
    const origin = { seed: deriveSeed(seed, "game", Math.floor(index / 2)), seeded: false };
    const created = rulesOf(game).create({ ...settings, opponent: "friend", names }, origin, words);
    return [...unwrapOrRefuse(created), { type: "joined", seat: 1, name: names[1] }];
  }

  #hasMoved(role: Role): boolean {
    return this.#lanes.some(({ bots }) => bots[role]?.hasMoved);
  }

  #record(index: number, seat: Seat, { events, end, moveTimes }: PlayedGame): void {
    const { save, games, countOf, onGame } = this.#contest;
    const winner = pairedWinner(end);
    if (save !== undefined) saveGame(save, index, seat, events);
    this.#outcomes.counts[index] = countOf(end, seat);
    this.#outcomes.opponentsCounts[index] = countOf(end, other(seat));
    this.#outcomes.wins[index] = winner === null ? 0.5 : Number(winner === seat);
    this.#outcomes.moveTimes.push(...moveTimes[seat]);
    onGame?.(end, seat);
    showProgress(++this.#gamesDone, games);
  }
}

/** Plays levels on all cores, and programs in as many copies as `--jobs` says. */
export async function playContest<Game extends GameName>(contest: Contest<Game>): Promise<Outcomes> {
  const thinking = startThinking(contest.ownWords, { jobsAtOnce: availableParallelism() });
  const wordList = async (): Promise<string> =>
    `${[...(await thinking.dictionary()).trie.words()].join("\n")}\n`;
  try {
    const wordFile = contest.playLevels ? undefined : await wordFileFor(contest.game, wordList);
    return await new Schedule(contest, thinking, wordFile).play();
  } finally {
    await thinking.close();
  }
}
