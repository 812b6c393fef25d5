import { isLevel, type Level, type MyScrabbleOptions, other, totalScore, turnsOf } from "@gridplay/core";
import { describeDictionary } from "@gridplay/dictionary/base";
import type { WordFlags } from "../flags.ts";
import { readBoard } from "../settings.ts";
import { loadOwnWords } from "../thinking.ts";
import { warn } from "../usage.ts";
import type { Role } from "./forfeits.ts";
import { printReport } from "./report.ts";
import { type ArenaFlags, type Contest, DEFAULT_GAMES, playContest } from "./schedule.ts";

interface Flags extends ArenaFlags<Level>, WordFlags {
  readonly rack?: boolean;
  readonly board?: string;
}

function shareOf(turns: readonly boolean[]): number {
  return turns.filter(Boolean).length / Math.max(1, turns.length);
}

/** Plays a level or a program against another, with the seats swapped. */
export async function runArena(flags: Flags, given: MyScrabbleOptions): Promise<void> {
  const { player, vs = player, seed, games = DEFAULT_GAMES, rack = true } = flags;
  const settings = { ...given, rack, board: await readBoard(flags.board) };
  const ownWords = await loadOwnWords(flags);
  if (ownWords) warn(describeDictionary(ownWords));
  const levels = isLevel(player) && isLevel(vs) ? { settings, player, vs, seed } : undefined;
  const scored: Record<Role, boolean[]> = { player: [], vs: [] };
  const against: number[] = [];
  const contest: Contest<"myscrabble"> = {
    ...flags,
    game: "myscrabble",
    settings,
    vs,
    games,
    ownWords,
    runLength: 1,
    playLevels:
      levels &&
      (async ({ run, dictionary }, index) => {
        const { id, name, language, tiles } = await dictionary();
        return run("playMyScrabbleGame", { ...levels, wordList: { id, name, language, tiles } }, index);
      }),
    countOf(end, seat, index) {
      for (const turn of turnsOf(end))
        scored[turn[0]?.seat === seat ? "player" : "vs"].push(totalScore(turn) > 0);
      against[index] = end.scores[other(seat)];
      return end.scores[seat];
    },
  };
  const outcomes = await playContest(contest);
  const scores = outcomes.counts;
  printReport(contest, {
    ...outcomes,
    name: `MyScrabble (${given.rules}, ${rack ? "racks" : "free letters"}), ${player} against ${vs}`,
    measure: "points",
    margins: scores.map((score, game) => score - (against[game] ?? 0)),
    paired: true,
    turnsThatScore: { player: shareOf(scored.player), vs: shareOf(scored.vs) },
    details: { scores, against },
  });
}
