export { type Action, type Confirmation, type SharedLink, sharedLink } from "./actions.ts";
export * from "./battleship.ts";
export { Coach } from "./coach.ts";
export { CommandLine } from "./command-line.ts";
export { type FilledForm, type FormField, newGameForm } from "./forms.ts";
export * from "./game-actions.ts";
export { type GameFilter, GameList, type GamePlace, type GameRow } from "./game-list.ts";
export { GameSession } from "./game-session.ts";
export { GameWords, isAboutList, waitsForList } from "./game-words.ts";
export { Glossary, scoringPlayAt } from "./glossary.ts";
export { onNewDay } from "./new-day.ts";
export {
  OverviewSession,
  type Reminder,
  type ServerPlace,
  type Target,
  type TournamentRow,
} from "./overview.ts";
export { findServer, type RemoteOptions } from "./remote/connection.ts";
export { RemoteHost, RemoteSpectator } from "./remote/remote-host.ts";
export { RemoteTournaments } from "./remote/remote-tournaments.ts";
export type { LogLine, Session } from "./session.ts";
export { tournamentActions } from "./tournament/actions.ts";
export { newTournamentForm } from "./tournament/form.ts";
export { TournamentSession } from "./tournament/session.ts";
export * from "./tournament/wording.ts";
export { BoardsSession, WatchSession } from "./watch-session.ts";
