export type { Action, Confirmation, SharedLink } from "./actions.ts";
export {
  describeMarks,
  dropShip,
  grippedCell,
  type SalvoMarks,
  type ShipDrop,
  type ShipInHand,
  salvoMarks,
  stillInHand,
  takeFromDock,
  takeFromMap,
  takeNextType,
  toggleMark,
  turnInHand,
  turnOnMap,
} from "./battleship.ts";
export { CommandLine } from "./command-line.ts";
export {
  type FormField,
  type NewGameForm,
  newGameForm,
} from "./forms.ts";
export {
  COVER_GUARD_MS,
  type GameActions,
  gameActions,
  type Presenter,
  present,
  type TurnCover,
  turnCover,
} from "./game-actions.ts";
export { type GameFilter, GameList, type GamePlace, type GameRow } from "./game-list.ts";
export { GameSession } from "./game-session.ts";
export { Glossary, meaningsOf, scoringPlayAt } from "./glossary.ts";
export * from "./remote/index.ts";
export type { LogLine, Session } from "./session.ts";
export { type TournamentActions, tournamentActions } from "./tournament/actions.ts";
export { type NewTournamentForm, newTournamentForm } from "./tournament/form.ts";
export { TournamentSession } from "./tournament/session.ts";
export {
  describeFreePlayers,
  describeOwnGame,
  describePlace,
  describeResult,
  describeStage,
  describeTieBreak,
  describeTournament,
  drawStandings,
  formatEntrant,
  formatRank,
  gamesOfRound,
  ownStanding,
  STANDING_COLUMNS,
  winnersOf,
} from "./tournament/wording.ts";
export { BoardsSession, WatchSession } from "./watch-session.ts";
