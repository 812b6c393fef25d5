export {
  healthSchema as health,
  joinedTournamentSchema as joinedTournament,
  problemSchema as problem,
  replySchema as reply,
  seatedGameSchema as seatedGame,
  versionedMoveSchema as versionedMove,
} from "@gridplay/protocol";
