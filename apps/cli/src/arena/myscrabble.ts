import { type MyScrabbleOptions, withDefaults } from "@gridplay/core";
import { describeDictionary } from "@gridplay/dictionary/base";
import { readBoard } from "../settings.ts";
import { loadOwnWords, type WordFlags } from "../words.ts";
import { type ArenaFlags, DEFAULT_GAMES, playAll, type Results } from "./run.ts";
import { arenaSettings } from "./settings.ts";

type Flags = ArenaFlags & WordFlags & { readonly rack?: boolean; readonly board?: string };

/** Plays one level against another, with the seats swapped. */
export async function contest(flags: Flags, seed: string): Promise<Results> {
  const { player, vs = player, games = DEFAULT_GAMES, rack = true } = flags;
  const given = withDefaults<MyScrabbleOptions>(arenaSettings("myscrabble"), flags);
  const settings = { ...given, rack, board: await readBoard(flags.board) };
  const ownWords = await loadOwnWords(flags);
  if (ownWords) process.stderr.write(`${describeDictionary(ownWords)}\n`);
  const outcomes = await playAll(games, ownWords, async (workers, index) => [
    await workers.run("myScrabbleGame", { settings, player, vs, seed }, index),
  ]);
  const scores = outcomes.map(({ score }) => score);
  const against = outcomes.map((outcome) => outcome.against);
  const wins = outcomes.map((outcome) => (Math.sign(outcome.score - outcome.against) + 1) / 2);
  const name = `MyScrabble (${rack ? "racks" : "free letters"}), ${player} against ${vs}`;
  const details = { game: "myscrabble", settings, player, vs, games, seed, scores, against, wins };
  return { name, measure: "points", values: scores, wins, outcomes, details };
}
