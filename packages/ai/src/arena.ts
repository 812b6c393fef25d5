import {
  type AnyLevel,
  type BattleshipMove,
  type BattleshipView,
  createMyScrabble,
  createRandom,
  decide,
  deriveSeed,
  forfeit,
  type GameEvent,
  type GameName,
  type LettersMove,
  type Level,
  type Lexicon,
  type Memory,
  type Move,
  type MyScrabbleOptions,
  type MyScrabbleView,
  type Pair,
  perSeat,
  playsBy,
  replay,
  type TypeOf,
  unwrap,
  type View,
  viewOf,
  type WordList,
} from "@gridplay/core";
import { type BattleshipContest, duelOpening, targetOpening } from "./battleship/arena.ts";
import { chooseBattleshipMove } from "./battleship/moves.ts";
import type { Computer } from "./computer.ts";
import { createComputer } from "./create-computer.ts";
import { chooseLetters } from "./myscrabble/moves.ts";
import { type WordSources, wordsOfGame } from "./myscrabble/word-sources.ts";

export { type BattleshipContest, remember, targetOpening } from "./battleship/arena.ts";
export type { FleetHabit } from "./battleship/nemesis/people.ts";

/** A level of the computer, or any function from a view to a move. */
export type Player<Game extends GameName = GameName> =
  AnyLevel | ((view: TypeOf<"view", Game>) => Move | Promise<Move>);

/** What some games and players need. */
interface PlayOptions {
  /** The words that score, in a game that has words. */
  readonly lexicon?: Lexicon;
  /** Makes the levels' moves. The default one has no words. */
  readonly computer?: Computer;
  /** What the level in each seat remembers of its opponent. */
  readonly memories?: Pair<Memory>;
  /** Told what a player threw, or of its {@link IllegalMove}. Unless this throws too, that player forfeits. */
  onFault?(error: unknown, view: View): void;
}

/** A game that has been played to its end. */
export interface PlayedGame<Game extends GameName = GameName> {
  readonly events: readonly GameEvent[];
  readonly end: TypeOf<"state", Game>;
  /** The milliseconds that each seat took for each of its moves after the set-up. */
  readonly moveTimes: Pair<number[]>;
}

/** Games of MyScrabble between two levels. Racks are on unless the settings say otherwise. */
export interface MyScrabbleContest {
  readonly settings: MyScrabbleOptions;
  /** It has seat 0 in the even games. */
  readonly player: Level;
  readonly vs: Level;
  readonly seed: string;
  /** The word list to name in each game. */
  readonly wordList: Omit<WordList, "has" | "words">;
}

/** The rules have refused a player's move. The message says why. */
export class IllegalMove extends Error {}

/**
 * Plays a game from its first events to its end by the real rules, and shows each player only its own view.
 * Without `onFault`, a player's error or illegal move is thrown.
 */
export async function playGame<Game extends GameName>(
  opening: readonly GameEvent[],
  players: Pair<Player<Game>>,
  { lexicon, computer = createComputer(refuseWords), memories, onFault }: PlayOptions = {},
): Promise<PlayedGame<Game>> {
  const events = [...opening];
  const moveTimes: Pair<number[]> = [[], []];
  let state = replay(opening);

  const ask = (view: View): Move | Promise<Move> => {
    const player = players[view.seat];
    if (typeof player === "function") return player(view as TypeOf<"view", Game>);
    // A level's chance goes with the seat, so it is the same when two players swap seats on one start.
    const seed = deriveSeed(state.seed, "computer", view.seat, state.phase, playsBy(state, view.seat));
    return computer.move(view, player, seed, memories?.[view.seat]);
  };

  const eventsOfMove = async (view: View): Promise<GameEvent[]> => {
    try {
      const began = performance.now();
      const move = await ask(view);
      const milliseconds = performance.now() - began;
      const result = decide(state, view.seat, move, { lexicon });
      if (!result.ok) throw new IllegalMove(result.message);
      if (view.phase === "playing") moveTimes[view.seat].push(milliseconds);
      return result.value;
    } catch (error) {
      if (onFault === undefined) throw error;
      onFault(error, view);
      return unwrap(forfeit(state, view.seat));
    }
  };

  while (state.phase !== "ended") {
    // While both may lay out their ships, the first seat does so first.
    const added = await eventsOfMove(viewOf(state, state.turn ?? 0));
    events.push(...added);
    state = replay(added, state);
  }
  return { events, end: state as TypeOf<"state", Game>, moveTimes };
}

function refuseWords(): never {
  throw new Error("A level of a word game needs a computer that has the words.");
}

/** Plays one game of a contest. `memories` has what each seat remembers of the other. It throws on a fleet that does not fit. */
export async function playBattleshipGame(
  contest: BattleshipContest,
  index: number,
  memories: Pair<Memory> = [[], []],
): Promise<PlayedGame<"battleship">> {
  const { settings, player, vs } = contest;
  const seed = deriveSeed(contest.seed, "game", index);
  const levels = perSeat((seat) => (vs === undefined || seat === index % 2 ? player : vs));
  const opening =
    vs === undefined
      ? targetOpening(contest, index, memories[1])
      : duelOpening({ ...settings, opponent: vs }, seed, levels, memories);
  const shoot = (view: BattleshipView): BattleshipMove => {
    const random = createRandom(seed, "shot", view.seat, view.enemy.shots.length);
    return chooseBattleshipMove(view, levels[view.seat], random, memories[view.seat]);
  };
  return playGame<"battleship">(opening, [shoot, shoot]);
}

/** Plays one game of a contest. Games 2k and 2k + 1 share a start and its chance, with the seats swapped. */
export async function playMyScrabbleGame(
  { settings, player, vs, seed, wordList }: MyScrabbleContest,
  index: number,
  sources: WordSources,
): Promise<PlayedGame<"myscrabble">> {
  const vocabulary = await wordsOfGame({ wordList, tiles: wordList.tiles }, sources);
  const start = Math.floor(index / 2);
  const origin = { seed: deriveSeed(seed, "game", start), seeded: true };
  const words = {
    ...wordList,
    has: (word: string) => vocabulary.words.has(word),
    words: (longest?: number) => vocabulary.words.words(longest),
  };
  const opening = unwrap(createMyScrabble({ ...settings, opponent: vs }, origin, words));
  const place = (view: MyScrabbleView): LettersMove => {
    const random = createRandom(seed, "move", start, view.moves.length);
    return chooseLetters(view, view.seat === index % 2 ? player : vs, vocabulary, random);
  };
  return playGame<"myscrabble">(opening, [place, place], { lexicon: vocabulary.words });
}
