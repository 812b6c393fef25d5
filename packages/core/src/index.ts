export type * from "./advice.ts";
export {
  allCells,
  type Cell,
  type CellNaming,
  cellNamed,
  columnOf,
  describeCells,
  formatCell,
  labelsOf,
  looksLikeCell,
  looksLikeCells,
  neighboursOf,
  parseCell,
  rowOf,
  spellCell,
  splitCells,
  withSurroundings,
} from "./battleship/cell.ts";
export {
  type BattleshipCreated,
  type BattleshipEvent,
  SHOT_RESULTS,
  type Shot,
  type ShotEvent,
} from "./battleship/events.ts";
export {
  describeShips,
  type FleetSettings,
  fleetOf,
  fleetWithout,
  parseShip,
  shipLetter,
  shipTypes,
} from "./battleship/fleet.ts";
export {
  describeCategory,
  type HighScore,
  highScoreOf,
  presentCategoryFirst,
  RANKINGS,
  type Ranking,
  rankScores,
  type ScoreTable,
} from "./battleship/highscores.ts";
export { drawFleet } from "./battleship/layout.ts";
export * from "./battleship/lessons.ts";
export { type BattleshipMove, checkTarget, type SetupMove } from "./battleship/moves.ts";
export { checkLayout, fitLayout, type Layout, layoutOf } from "./battleship/pattern.ts";
export * from "./battleship/positions.ts";
export * from "./battleship/rule-sets.ts";
export {
  BATTLESHIP_SETTINGS,
  type BattleshipOptions,
  type BattleshipSettings,
  CATEGORY_SETTINGS,
  DAILY_BATTLE,
  isPractice,
  keptSettings,
  PRACTICE,
  RESTART_SETTINGS,
  type ScoreCategory,
} from "./battleship/settings.ts";
export {
  claimedCells,
  type OwnMap,
  type Placement,
  placementOf,
  placeShips,
  type Ship,
  type ShipRequest,
  shipAt,
} from "./battleship/ship.ts";
export { type BattleshipState, createBattleship, type FleetPuzzle } from "./battleship/state.ts";
export { type BattleshipStats, formatPercent, type ShotStats, unrankedReasons } from "./battleship/stats.ts";
export { clearedCells, turnOf } from "./battleship/turns.ts";
export {
  type BattleshipSpectatorView,
  type BattleshipView,
  type CellStatus,
  GRID_CHARACTERS,
  isLocated,
  type LocatedShip,
  type NamedShip,
  type SeaView,
} from "./battleship/view.ts";
export {
  type AnyBattleshipView,
  findShips,
  fleetDamage,
  type MapCell,
  mapCells,
  ownMap,
  previewShip,
  type ShipDamage,
  type Side,
  STATUS_NAMES,
  statusesOf,
  tagsInUse,
  unplacedShips,
} from "./battleship/view-queries.ts";
export { formatDuration, formatSeconds } from "./clock.ts";
export { type CommonEvent, isAside } from "./common/events.ts";
export {
  allowHint,
  endByRuling,
  forfeit,
  join,
  leaveGame,
  markRestored,
  markWatched,
} from "./common/moves.ts";
export { whyNoRematch } from "./common/rematch.ts";
export { CLOCK_SETTING, NAMES_SETTING, SEED_SETTING } from "./common/settings.ts";
export {
  type CommonView,
  ENDINGS,
  type Ending,
  type GameStatus,
  type Origin,
  PHASES,
  type Phase,
} from "./common/state.ts";
export * from "./day.ts";
export * from "./deadline.ts";
export * from "./game.ts";
export * from "./game-result.ts";
export * from "./game-rules.ts";
export * from "./games.ts";
export { BATTLESHIP_LEVELS, type BattleshipLevel, isLevel, LEVELS, type Level } from "./levels.ts";
export * from "./myscrabble/board.ts";
export {
  WORD_CATEGORY_SETTINGS,
  type WordCategory,
  type WordRanking,
  type WordScore,
} from "./myscrabble/highscores.ts";
export { lettersToUndo, type MyScrabbleMove, type PlaceMove } from "./myscrabble/moves.ts";
export * from "./myscrabble/settings.ts";
export {
  createMyScrabble,
  type MyScrabbleCreated,
  type MyScrabbleState,
  type PlacedEvent,
  type Play,
  type UndoneEvent,
  undrawnTiles,
  type WordPuzzle,
  type WordPuzzleTry,
} from "./myscrabble/state.ts";
export {
  type MyScrabbleStats,
  unrankedWordReasons,
  type WordStats,
  wordsOfSeat,
} from "./myscrabble/stats.ts";
export * from "./myscrabble/tiles.ts";
export type { MyScrabbleSpectatorView, MyScrabbleView } from "./myscrabble/view.ts";
export * from "./myscrabble/words.ts";
export { numbered, visibleName } from "./names.ts";
export * from "./player-progress.ts";
export { type DailyOrigin, marksOf, PUZZLE_MARKS, type PuzzleMark, type PuzzleTry } from "./puzzle.ts";
export * from "./random.ts";
export { type Refusal, type Result, RULE_CODES, type RuleCode, unwrap } from "./result.ts";
export * from "./schema.ts";
export * from "./score-tables.ts";
export { other, type Pair, perSeat, SEATS, type Seat, withSeat } from "./seat.ts";
export * from "./setting.ts";
export * from "./stats.ts";
export * from "./text.ts";
export * from "./verify.ts";
export * from "./word-list.ts";
