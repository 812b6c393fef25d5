import * as z from "zod/mini";
import { type RankingRule, type ResultFigures, STATS_FIELDS } from "../common/reports.ts";
import { isLevel } from "../common/settings.ts";
import { MARK_NAMES, marksOf } from "../daily.ts";
import { other, type Pair, perSeat, type Seat } from "../players.ts";
import {
  between,
  doc,
  fractionSchema,
  gameIdSchema,
  type Infer,
  momentSchema,
  namedObject,
  pairOf,
} from "../schema.ts";
import { pickSettings, savedFields, settingsMarked } from "../settings.ts";
import { MOST_CELLS } from "./cell.ts";
import type { Shot } from "./events.ts";
import { BATTLESHIP_SETTINGS } from "./settings.ts";
import type { BattleshipState } from "./state.ts";

const shotStatsSchema = namedObject("Gunnery", "How one side has shot.", {
  name: z.string(),
  shots: z.int(),
  hits: z.int(),
  misses: z.int(),
  destroyed: z.int(),
  accuracy: doc(z.nullable(fractionSchema), "Hits for each shot, not rounded; null before the first shot."),
  time: doc(z.number(), "Milliseconds on turn."),
});
interface ShotStats extends Infer<typeof shotStatsSchema> {}

/** A Battleship game in figures. */
export const battleshipStatsSchema = z.object({
  game: z.literal("battleship"),
  sides: doc(pairOf(shotStatsSchema), "By seat."),
  ...STATS_FIELDS,
});
export interface BattleshipStats extends Infer<typeof battleshipStatsSchema> {}

/** The settings for which high scores are kept apart. */
const CATEGORY_SETTINGS = settingsMarked(BATTLESHIP_SETTINGS, "splitsScores");

export const highScoreSchema = namedObject("HighScore", "A ranked game that was played to the last ship.", {
  gameId: gameIdSchema,
  settings: z.object(savedFields(CATEGORY_SETTINGS)),
  won: z.boolean(),
  shots: between(1, MOST_CELLS),
  hits: between(0, MOST_CELLS),
  accuracy: z.number().check(z.lte(1)),
  // Each shot counts for five minutes at most.
  time: doc(z.number().check(z.gte(0), z.lte(2 * MOST_CELLS * 300_000)), "Milliseconds of battle."),
  date: doc(momentSchema, "When it ended."),
}).check(
  z.refine(({ settings, shots, hits, accuracy }) => isLevel(settings.opponent) && accuracy === hits / shots),
);
export interface HighScore extends Infer<typeof highScoreSchema> {}

export const scoreTableSchema = namedObject("ScoreTable", "The best games at one choice of settings.", {
  settings: highScoreSchema.shape.settings,
  scores: doc(z.array(highScoreSchema), "The best first."),
});
export interface ScoreTable extends Infer<typeof scoreTableSchema> {}

/** What Battleship's high scores can be ranked by. `time` and `shots` rank won games only. */
export const BATTLESHIP_RANKINGS: Record<"time" | "accuracy" | "shots", RankingRule<HighScore>> = {
  time: { counts: ({ won }) => won, compare: (a, b) => a.time - b.time || a.shots - b.shots },
  accuracy: {
    compare: (a, b) => b.accuracy - a.accuracy || Number(b.won) - Number(a.won) || a.time - b.time,
  },
  shots: { counts: ({ won }) => won, compare: (a, b) => a.shots - b.shots || a.time - b.time },
};

/** What makes a game unranked, each to follow "it had". */
export function unrankedReasons(
  game: Pick<BattleshipState, "settings" | "hinted" | "restored" | "inTournament">,
): string[] {
  const { settings } = game;
  const person = game.inTournament ? "an opponent in a tournament" : "a friend as the opponent";
  const rival = settings.opponent !== "none" ? person : "no opponent";
  return [
    ...(isLevel(settings.opponent) ? [] : [rival]),
    ...(settings.seeded ? ["a seed"] : []),
    ...(settings.open ? ["open ships"] : []),
    ...marksOf(game).map((mark) => MARK_NAMES[mark]),
  ];
}

function shotStatsOf(name: string, shots: readonly Shot[], time: number): ShotStats {
  const hits = shots.filter(({ result }) => result !== "miss").length;
  return {
    name,
    shots: shots.length,
    hits,
    misses: shots.length - hits,
    destroyed: shots.filter(({ result }) => result === "sunk").length,
    accuracy: shots.length === 0 ? null : hits / shots.length,
    time,
  };
}

/** The figures of a game, given each seat's milliseconds on turn. */
export function battleshipStats(state: BattleshipState, times: Pair<number>): BattleshipStats {
  return {
    game: "battleship",
    sides: perSeat((seat) => shotStatsOf(state.names[seat], state.seas[other(seat)].shots, times[seat])),
    time: times[0] + times[1],
    unranked: unrankedReasons(state),
    ...(state.settings.opponent === "none" && { solo: true }),
  };
}

/** A seat's shots, and its accuracy if the battle was fought to the end with the ships hidden. */
export function battleshipFigures({ seas, settings, ending }: BattleshipState, seat: Seat): ResultFigures {
  const { shots, accuracy } = shotStatsOf("", seas[other(seat)].shots, 0);
  const isTelling = ending === "finished" && !settings.open && accuracy !== null;
  return { score: shots, ...(isTelling && { figure: accuracy }) };
}

/** What tells a game's table of high scores from the others. */
export function battleCategory({ settings }: Pick<BattleshipState, "settings">): HighScore["settings"] {
  return pickSettings(CATEGORY_SETTINGS, settings);
}

/** The player's entry for the high scores, if the game earns one. */
export function battleshipHighScore(
  state: BattleshipState,
  stats: BattleshipStats,
  stamp: Pick<HighScore, "gameId" | "date">,
): HighScore | undefined {
  if (state.ending !== "finished" || stats.unranked.length > 0) return undefined;
  const { shots, hits, accuracy } = stats.sides[0];
  const figures = { won: state.winner === 0, shots, hits, accuracy: accuracy ?? 0, time: stats.time };
  return { ...stamp, settings: battleCategory(state), ...figures };
}
