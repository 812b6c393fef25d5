import type { GameRules } from "../game-rules.ts";
import { other } from "../seat.ts";
import { pickSettings } from "../setting.ts";
import type { BattleshipCreated, OwnEvent } from "./events.ts";
import { type HighScore, highScoreOf, RANKING_RULES, type Ranking } from "./highscores.ts";
import { type BattleshipMove, decideBattleship } from "./moves.ts";
import { BATTLESHIP_SETTINGS, type BattleshipOptions, CATEGORY_SETTINGS, keptSettings } from "./settings.ts";
import { placementOf } from "./ship.ts";
import {
  applyBattleshipEvent,
  type BattleshipState,
  couldCreateBattleship,
  createBattleship,
  type FleetPuzzle,
  startBattleship,
} from "./state.ts";
import { type BattleshipStats, battleshipFigures, battleshipStats } from "./stats.ts";
import {
  type BattleshipSpectatorView,
  type BattleshipView,
  spectateBattleship,
  viewAfterShot,
  viewBattleship,
} from "./view.ts";

export interface BattleshipTypes {
  readonly options: BattleshipOptions;
  readonly state: BattleshipState;
  readonly view: BattleshipView;
  readonly spectatorView: BattleshipSpectatorView;
  readonly move: BattleshipMove;
  readonly created: BattleshipCreated;
  readonly event: OwnEvent;
  readonly stats: BattleshipStats;
  readonly puzzle: FleetPuzzle;
  readonly highScore: HighScore;
  readonly ranking: Ranking;
}

export const BATTLESHIP_RULES: GameRules<BattleshipTypes> = {
  title: "Battleship",
  settings: BATTLESHIP_SETTINGS,
  moveTypes: ["put", "remove", "arrange", "shuffle", "begin", "quickStart", "shoot", "salvo", "resign"],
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
  playsBy: ({ seas }, seat) => seas[other(seat)].shots.length,
  stats: battleshipStats,
  figures: battleshipFigures,
  beatsPar: "below",
  highScores: {
    rankings: RANKING_RULES,
    category: ({ settings }) => pickSettings(CATEGORY_SETTINGS, settings),
    entry: highScoreOf,
  },
  sumOfSecrets: ({ seas }, seat) => ({ type: "arranged", seat, ships: seas[seat].ships.map(placementOf) }),
  rematchOptions: ({ settings }) => pickSettings(BATTLESHIP_SETTINGS, settings),
  restartOptions: ({ settings }) => keptSettings(settings),
};
