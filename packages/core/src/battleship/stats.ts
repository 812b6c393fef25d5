import * as z from "zod/mini";
import { type Scoring, STATS_FIELDS } from "../common/reports.ts";
import { isLevel } from "../common/settings.ts";
import { other, perSeat, type Seat } from "../players.ts";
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
import { BATTLESHIP_SETTINGS } from "./settings.ts";
import type { BattleshipState } from "./state.ts";
import type { BattleshipView } from "./view.ts";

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

function shotStatsOf({ names, seas }: BattleshipState, seat: Seat): Omit<ShotStats, "time"> {
  const { shots } = seas[other(seat)];
  const hits = shots.filter(({ result }) => result !== "miss").length;
  return {
    name: names[seat],
    shots: shots.length,
    hits,
    misses: shots.length - hits,
    destroyed: shots.filter(({ result }) => result === "sunk").length,
    accuracy: shots.length === 0 ? null : hits / shots.length,
  };
}

/** How a battle is measured. */
export const BATTLESHIP_SCORING = {
  playsBy: ({ seas }, seat) => seas[other(seat)].shots.length,
  stats: (state, times) => ({
    game: "battleship",
    sides: perSeat((seat) => ({ ...shotStatsOf(state, seat), time: times[seat] })),
  }),
  figures(state, seat) {
    const { shots, accuracy } = shotStatsOf(state, seat);
    const showsSkill = state.ending === "finished" && !state.settings.open && accuracy !== null;
    return { score: shots, ...(showsSkill && { figure: accuracy }) };
  },
  beatsPar: "below",
  ownUnrankedReasons: ({ settings }) => (settings.open ? ["open ships"] : []),
  highScores: {
    rankings: {
      time: { counts: ({ won }) => won, compare: (a, b) => a.time - b.time || a.shots - b.shots },
      accuracy: {
        compare: (a, b) => b.accuracy - a.accuracy || Number(b.won) - Number(a.won) || a.time - b.time,
      },
      shots: { counts: ({ won }) => won, compare: (a, b) => a.shots - b.shots || a.time - b.time },
    },
    category: ({ settings }) => pickSettings(CATEGORY_SETTINGS, settings),
    entry({ settings, ending, winner }, { sides, time, unranked }, stamp) {
      if (ending !== "finished" || unranked.length > 0) return undefined;
      const { shots, hits } = sides[0];
      const figures = { won: winner === 0, shots, hits, accuracy: sides[0].accuracy ?? 0, time };
      return { ...stamp, settings: pickSettings(CATEGORY_SETTINGS, settings), ...figures };
    },
  },
} satisfies Scoring<BattleshipState, BattleshipView, BattleshipStats, HighScore>;
