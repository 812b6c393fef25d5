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
import { addForfeit, type Forfeit, neverMoved, type Role } from "./forfeits.ts";
import { saveGame, showProgress } from "./output.ts";

/** How many games are played without `--games`. */
export const DEFAULT_GAMES = 1000;

/** The flags that the arena has for every game. A level of the computer may play, or a program. */
export interface ArenaFlags<Level = AnyLevel> {
  readonly player: Level | `exec:${string}`;
  readonly vs?: Level | `exec:${string}`;
  readonly games?: number;
  readonly seed: string;
  readonly moveTime: number;
  readonly jobs: number;
  readonly save?: string;
  readonly json?: boolean;
}

/** Many games between a player and its opponent, who swap seats after each. Without `vs` the player keeps seat 0. */
export interface Contest<Game extends GameName = GameName> extends ArenaFlags {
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
  /** Told of each game as it ends, with the player's seat in it. It gives what is measured, such as the shots. */
  countOf(end: TypeOf<"state", Game>, seat: Seat, index: number): number;
}

/** How a contest went for its player. */
export interface Outcomes {
  /** For each game, what was measured; and 1, 0.5 or 0. */
  readonly counts: number[];
  readonly wins: number[];
  readonly moveTimes: number[];
  readonly forfeits: Forfeit[];
}

/** One side in a lane, which is a share of the games that is played in order. Each lane has its own copy of a program. */
interface Side {
  readonly role: Role;
  readonly name: string;
  readonly bot: Bot | undefined;
  memory: Memory;
}

function commandOf(contestant: string): string {
  return contestant.replace(/^exec:/, "").trim();
}

/** A game with the opponent `friend`, so that a program sees what it would on a server. Each start is played twice. */
function duelOpening({ game, settings, seed }: Contest, index: number, sides: Pair<Side>, words: WordList) {
  const names = perSeat((at) => nameOfCommand(commandOf(sides[at].name)));
  // Neither side is told the seed, so the game does not count as seeded.
  const origin = { seed: deriveSeed(seed, "game", Math.floor(index / 2)), seeded: false };
  const created = rulesOf(game).create({ ...settings, opponent: "friend", names }, origin, words);
  return [...unwrapOrRefuse(created), { type: "joined", seat: 1, name: names[1] } as const];
}

/** Plays levels on all cores, and programs in as many copies as `--jobs` says. */
export async function playContest<Game extends GameName>(given: Contest<Game>): Promise<Outcomes> {
  const contest: Contest = given;
  const { player, vs, games, seed, moveTime, runLength, playLevels, remember } = contest;
  const thinking = startThinking(contest.ownWords, { threads: availableParallelism() });
  const wordList = async () => `${[...(await thinking.dictionary()).trie.words()].join("\n")}\n`;
  const wordFile = playLevels ? undefined : await wordFileFor(contest.game, wordList);
  const outcomes: Outcomes = { counts: [], wins: [], moveTimes: [], forfeits: [] };
  let [gamesDone, isOver] = [0, false];

  function sideOf(role: Role, name: string, lane: number): Side {
    const options = { command: commandOf(name), moveTime, wordFile, seed: deriveSeed(seed, role, lane) };
    return { role, name, bot: isLevel(name) ? undefined : new Bot(options), memory: [] };
  }

  // With two lanes for each worker, none waits for its next game.
  const lanes = Array.from(
    { length: playLevels ? 2 * availableParallelism() : contest.jobs },
    (_, lane): Pair<Side> => [sideOf("player", player, lane), sideOf("vs", vs ?? player, lane)],
  );
  const hasMoved = (by: Role): boolean => lanes.flat().some(({ role, bot }) => role === by && bot?.hasMoved);

  async function playPrograms(index: number, sides: Pair<Side>, memories: Pair<Memory>): Promise<PlayedGame> {
    const words = await thinking.dictionary();
    const opening = contest.soloOpening?.(index, memories) ?? duelOpening(contest, index, sides, words);
    const coldSeats = new Set<Seat>();
    const players = perSeat((at): Player => {
      const { bot, name } = sides[at];
      if (bot === undefined) return name as AnyLevel;
      return (view) => {
        if (!bot.isWarm && view.phase === "playing") coldSeats.add(at);
        return bot.move(view);
      };
    });
    const played = await playGame(opening, players, {
      lexicon: words,
      computer: thinking.computer,
      memories,
      onFault(error, view) {
        const { role: by, name, bot } = sides[view.seat];
        const fault = error instanceof IllegalMove ? (bot?.refuse(error.message) ?? error) : error;
        if (!(fault instanceof BotFault) || isOver) throw fault;
        addForfeit(outcomes.forfeits, { by, name, game: index + 1, view }, fault, hasMoved(by));
      },
    });
    // A move that had to wait for the program's start says nothing of its speed.
    for (const at of coldSeats) played.moveTimes[at].shift();
    return played;
  }

  async function playOne(lane: Pair<Side>, index: number): Promise<void> {
    const seat: Seat = vs === undefined || index % 2 === 0 ? 0 : 1;
    const sides = perSeat((at) => lane[at === seat ? 0 : 1]);
    if (index % runLength === 0) for (const side of lane) side.memory = [];
    const memories = perSeat((at) => sides[at].memory);
    const playing = playLevels?.(thinking, index, memories) ?? playPrograms(index, sides, memories);
    const { events, end, moveTimes } = await playing;
    if (isOver) return;
    if (remember && runLength > 1 && end.ending !== "cancelled")
      for (const at of SEATS) sides[at].memory = remember(memories[at], end, other(at));
    if (contest.save !== undefined) saveGame(contest.save, index, seat, events);
    const winner = pairedWinner(end);
    outcomes.counts[index] = contest.countOf(end, seat, index);
    outcomes.wins[index] = winner === null ? 0.5 : Number(winner === seat);
    outcomes.moveTimes.push(...moveTimes[seat]);
    showProgress(++gamesDone, games);
  }

  /**
   * Runs, and a program's pairs of games, are dealt to the lanes in turn and not as they come free, so that a program
   * with a state or chance of its own gets the same games each time.
   */
  async function playShare(lane: Pair<Side>, from: number, to: number): Promise<void> {
    const dealt = Math.max(runLength, playLevels ? 1 : 2);
    for (let index = from; index < to && !isOver; index++)
      if (lanes[Math.floor(index / dealt) % lanes.length] === lane) await playOne(lane, index);
  }

  // A program's first pair is played alone, so that one which does not work says so once.
  const alone = playLevels ? 0 : Math.min(2, games);
  try {
    await Promise.all(lanes.map((lane) => playShare(lane, 0, alone)));
    await Promise.all(lanes.map((lane) => playShare(lane, alone, games)));
    const stuck = outcomes.forfeits.find(({ by }) => !hasMoved(by));
    if (stuck) throw neverMoved(stuck);
    return outcomes;
  } finally {
    isOver = true;
    await Promise.all([thinking.close(), ...lanes.flat().map(({ bot }) => bot?.stop())]);
  }
}
