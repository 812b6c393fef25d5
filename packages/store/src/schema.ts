/** The tables as the last migration leaves them. */
export interface Schema {
  gridplay_schema: { version: number };
  players: { token_hash: string; id: string; name: string | null };
  /** `unplayed_since` is the time of a game's creation until it first changes, and then null. */
  games: {
    id: string;
    format: number;
    version: number;
    unplayed_since: number | null;
    deadline: number | null;
  };
  /** `ended` is repeated here so that one index can list a player's unfinished games. */
  seats: { game_id: string; seat: number; player: string; offer_hash: string | null; ended: number };
  /** The entries of one commit as JSON, under the version that they brought the game to. */
  commits: { game_id: string; version: number; entries: string };
  patterns: { player: string; key: string; pattern: string };
  high_scores: { player: string; game_id: string; score: string };
  /** What `nemesis` has learned of a player from one game, as JSON. */
  lessons: { player: string; key: string; lesson: string };
  /** What a game has left for a player's progress, as JSON. */
  results: { player: string; key: string; result: string };
  /** When each server has run. Times are floating-point numbers, since `pg` would give a `bigint` as a text. */
  uptimes: { id: string; since: number; until: number };
  /** `player` is the one whose quota it counts towards, with the three numbers that follow. */
  tournaments: {
    code: string;
    version: number;
    running: number;
    document: string;
    expires: number | null;
    player: string | null;
    unfinished: number;
    games: number;
    computer_games: number;
  };
}
