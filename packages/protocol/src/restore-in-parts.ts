import { type Backup, nothingRestored, type Restored } from "./backup.ts";
import { originOf } from "./secrets.ts";

/** Under the 1 MB that nginx takes unless it is told otherwise. */
const PART_BYTES = 900_000;

const EMPTY = { games: [], patterns: [], highScores: [], results: [], lessons: [] };
type Lists = Pick<Backup, keyof typeof EMPTY>;
type Piece = { [List in keyof Lists]: Lists[List][number][] };

/** What must not be parted: a game with its records, so that they get the same id. */
function piecesOf({ games, patterns, highScores, results, lessons }: Backup): Lists[] {
  const byOrigin = new Map<string, Piece>();
  const pieceOf = (id: string): Piece => {
    const piece: Piece = byOrigin.get(originOf(id)) ?? structuredClone(EMPTY);
    byOrigin.set(originOf(id), piece);
    return piece;
  };
  for (const game of games) pieceOf(game.id).games.push(game);
  for (const score of highScores) pieceOf(score.gameId).highScores.push(score);
  for (const result of results) pieceOf(result.gameId).results.push(result);
  return [
    ...byOrigin.values(),
    { ...EMPTY, lessons },
    ...patterns.map((pattern) => ({ ...EMPTY, patterns: [pattern] })),
  ];
}

function joined(pieces: readonly Lists[]): Lists {
  const lists = Object.keys(EMPTY).map((list) => [
    list,
    pieces.flatMap((piece): unknown => piece[list as keyof Lists]),
  ]);
  return Object.fromEntries(lists);
}

/** Sends a backup of any size to a server in small ones, and without the tokens, which are none of its business. */
export async function restoreInParts(
  backup: Backup,
  send: (part: Backup) => Promise<Restored>,
): Promise<Restored> {
  const parts: Lists[][] = [[]];
  let bytes = 0;
  for (const piece of piecesOf(backup)) {
    const size = new TextEncoder().encode(JSON.stringify(piece)).length;
    if (bytes + size > PART_BYTES) {
      parts.push([]);
      bytes = 0;
    }
    bytes += size;
    parts.at(-1)?.push(piece);
  }
  const total = nothingRestored();
  for (const part of parts) {
    const restored = await send({ ...backup, servers: {}, ...joined(part) });
    for (const count of Object.keys(total) as (keyof Restored)[]) total[count] += restored[count];
  }
  return total;
}
