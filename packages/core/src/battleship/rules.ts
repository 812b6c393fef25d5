import * as z from "zod/mini";
import { NAMES_SETTING, SEED_SETTING } from "../common/settings.ts";
import type { GameRules, TypesFrom } from "../game-rules.ts";
import { pickSettings, requestFields } from "../settings.ts";
import { battleshipReviewSchema, shotHintSchema } from "./advice.ts";
import { BATTLESHIP_EVENTS, battleshipCreatedSchema } from "./events.ts";
import { BATTLESHIP_MOVES, decideBattleship } from "./moves.ts";
import { BATTLESHIP_SETTINGS, type BattleshipOptions, keptSettings } from "./settings.ts";
import { placementOf } from "./ship.ts";
import {
  applyBattleshipEvent,
  type BattleshipState,
  couldCreateBattleship,
  createBattleship,
  type FleetPuzzle,
  startBattleship,
} from "./state.ts";
import { BATTLESHIP_SCORING, battleshipStatsSchema, highScoreSchema } from "./stats.ts";
import {
  battleshipSpectatorViewSchema,
  battleshipViewSchema,
  spectateBattleship,
  viewAfterShot,
  viewBattleship,
} from "./view.ts";

const SCHEMAS = {
  newGame: z.strictObject({
    game: z.literal("battleship"),
    ...requestFields({ ...BATTLESHIP_SETTINGS, names: NAMES_SETTING, seed: SEED_SETTING }),
  }),
  moves: BATTLESHIP_MOVES,
  created: battleshipCreatedSchema,
  events: BATTLESHIP_EVENTS,
  view: battleshipViewSchema,
  spectatorView: battleshipSpectatorViewSchema,
  stats: battleshipStatsSchema,
  hint: shotHintSchema,
  review: battleshipReviewSchema,
  highScore: highScoreSchema,
};

/** Battleship's types, under the names by which shared code asks for them. */
export interface BattleshipTypes extends TypesFrom<typeof SCHEMAS> {
  readonly options: BattleshipOptions;
  readonly state: BattleshipState;
  readonly puzzle: FleetPuzzle;
  readonly ranking: keyof typeof BATTLESHIP_SCORING.highScores.rankings;
}

/** Battleship, as the rest of Gridplay knows it. */
export const BATTLESHIP_RULES: GameRules<BattleshipTypes> = {
  title: "Battleship",
  settings: BATTLESHIP_SETTINGS,
  schemas: SCHEMAS,
  wordMoveTypes: [],
  moveAdvice: "put, shoot or resign",
  giveUp: { type: "resign" },
  events: {
    put: { kind: "secret", move: (event) => event, withoutNotes: (event) => ({ ...event, tags: [] }) },
    removed: { kind: "secret", move: ({ at }) => ({ type: "remove", at }) },
    arranged: {
      kind: "secret",
      move: ({ ships }) => ({ type: "arrange", ships }),
      withoutNotes: (event) => ({ ...event, ships: event.ships.map((ship) => ({ ...ship, tags: [] })) }),
    },
    ready: { kind: "setup", move: () => ({ type: "begin" }) },
    shot: {
      kind: "play",
      move: ({ at }) => ({ type: "shoot", at }),
      // The shots of a salvo are checked one by one.
      asWholeMove: (state) => ({ ...state, salvo: undefined }),
      outcome: ({ at, result, ship, cells }) => [at, result, ship, cells],
    },
  },
  create: createBattleship,
  couldCreate: couldCreateBattleship,
  start: startBattleship,
  apply: applyBattleshipEvent,
  decide: decideBattleship,
  view: viewBattleship,
  spectatorView: spectateBattleship,
  isReady: ({ own }) => own.ready,
  advance: viewAfterShot,
  hasCoach: false,
  ...BATTLESHIP_SCORING,
  sumOfSecrets: ({ seas }, seat) => ({ type: "arranged", seat, ships: seas[seat].ships.map(placementOf) }),
  rematchOptions: ({ settings }) => pickSettings(BATTLESHIP_SETTINGS, settings),
  restartOptions: ({ settings }) => keptSettings(settings),
};
