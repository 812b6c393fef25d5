/** The tables as the last migration leaves them. */
export interface Schema {
  gridplay_schema: { version: number };
  players: { token_hash: string; id: string; name: string | null };
  /** `unplayed_since` is the time of a game's creation until it first changes, and then null. */
  games: { id: string; format: number; version: number; unplayed_since: number | null };
  /** `ended` is repeated here so that one index can list a player's unfinished games. */
  seats: { game_id: string; seat: number; player: string; offer_hash: string | null; ended: number };
  /** The entries of one commit as JSON, under the version that they brought the game to. */
  commits: { game_id: string; version: number; entries: string };
  patterns: { player: string; key: string; pattern: string };
  high_scores: { player: string; game_id: string; score: string };
  /** What `nemesis` has learned of a player from one game, as JSON. */
  lessons: { player: string; key: string; lesson: string };
}
