import type { MyScrabbleOutcome } from "@gridplay/ai/arena";
import { isLevel, type Level, type MyScrabbleOptions, other, withDefaults } from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import { describeDictionary } from "@gridplay/dictionary/base";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import type { WordFlags } from "../flags.ts";
import { readBoard } from "../settings.ts";
import { loadOwnWords } from "../thinking.ts";
import type { Contestant } from "./contestant.ts";
import type { Forfeit } from "./forfeits.ts";
import { playMatch } from "./match.ts";
import { type ArenaFlags, DEFAULT_GAMES, playAll, type Results } from "./run.ts";
import { arenaSettings } from "./settings.ts";

type Flags = ArenaFlags<Contestant<Level>> & WordFlags & { readonly rack?: boolean; readonly board?: string };

/** The flags, with their defaults filled in and their files read. */
interface Plan extends Flags {
  readonly settings: MyScrabbleOptions;
  readonly seed: string;
  readonly games: number;
  readonly ownWords: Dictionary | undefined;
}

interface Played {
  readonly outcomes: (MyScrabbleOutcome & { readonly win: number })[];
  readonly forfeits?: Forfeit[];
}

async function playLevels(plan: Plan, player: Level, vs: Level): Promise<Played> {
  const { settings, seed, ownWords, save } = plan;
  const words = save === undefined ? undefined : (ownWords ?? (await loadBuiltIn()));
  const keeping = words && { keepGames: true, wordList: { id: words.id, name: words.name } };
  const outcomes = await playAll(plan, ownWords, async (workers, index) => {
    const outcome = await workers.run("myScrabbleGame", { settings, player, vs, seed, ...keeping }, index);
    return [{ ...outcome, win: (Math.sign(outcome.score - outcome.against) + 1) / 2 }];
  });
  return { outcomes };
}

function playPrograms(plan: Plan): Promise<Played> {
  return playMatch({
    ...plan,
    game: "myscrabble",
    outcomeOf: ({ end: { scores }, seat, win, moveTimes }) => ({
      score: scores[seat],
      against: scores[other(seat)],
      win,
      moveTimes,
    }),
  });
}

/** Plays a level or a program against another, with the seats swapped. */
export async function contest(flags: Flags, seed: string): Promise<Results> {
  const { player, vs = player, games = DEFAULT_GAMES, rack = true } = flags;
  const given = withDefaults<MyScrabbleOptions>(arenaSettings("myscrabble"), flags);
  const settings = { ...given, rack, board: await readBoard(flags.board) };
  const ownWords = await loadOwnWords(flags);
  if (ownWords) process.stderr.write(`${describeDictionary(ownWords)}\n`);
  const plan = { ...flags, settings, seed, games, ownWords };
  const { outcomes, forfeits } = await (isLevel(player) && isLevel(vs)
    ? playLevels(plan, player, vs)
    : playPrograms(plan));
  const scores = outcomes.map(({ score }) => score);
  const against = outcomes.map((outcome) => outcome.against);
  const wins = outcomes.map(({ win }) => win);
  const margins = outcomes.map((outcome) => outcome.score - outcome.against);
  const name = `MyScrabble (${rack ? "racks" : "free letters"}), ${player} against ${vs}`;
  const details = { game: "myscrabble", settings, player, vs, games, seed, scores, against, wins };
  return {
    name,
    measure: "points",
    values: scores,
    wins,
    margins,
    paired: true,
    forfeits,
    outcomes,
    details,
  };
}
