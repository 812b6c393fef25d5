// A MyScrabble bot that speaks HTTP itself.
// Give it a server's address to play the computer, or an invitation link to play its sender.
//
//     npx tsx examples/myscrabble.ts http://127.0.0.1:4747
import { setTimeout as sleep } from "node:timers/promises";

type Seat = 0 | 1;
type View = {
  phase: string;
  seat: Seat;
  turn: Seat | null;
  board: string[];
  scores: number[];
  racks?: string[];
  tiles: { letter: string }[];
  wordList: { id: string };
};
type Game = { id: string; version: number; view: View };
type Problem = { detail: string; game?: Game };

const [server = "", invite] = (process.argv[2] ?? "http://127.0.0.1:4747").split(/\/?(?:#|$)/);
const DIRECTIONS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })));
const headers: Record<string, string> = {};

function stop(reason: string): never {
  console.error(reason);
  process.exit(1);
}

/** The text of the answer to a GET, or with a body to a POST. It tries again while the server is busy or restarting. */
async function send(path: string, body?: object): Promise<string> {
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  for (;;) {
    const answer = await fetch(`${server}/api/v1${path}`, request).catch(() => undefined);
    const text = await answer?.text().catch(() => undefined);
    if (answer && text !== undefined && answer.status !== 429 && answer.status < 500) return text;
    if (!answer && !headers.authorization)
      stop(`No Gridplay server answers at ${server}. Start a server with: npm start -- serve`);
    await sleep(1000 * Number(answer?.headers.get("retry-after") ?? 1));
  }
}

async function call(path: string, body?: object): Promise<Game> {
  const answer: Game | Problem = JSON.parse(await send(path, body));
  // A move that went through, with only its answer lost, is refused the second time, with the game as it stands.
  return "detail" in answer ? (answer.game ?? stop(answer.detail)) : answer;
}

/** How many letters are in the words that a letter would start, read outwards from its square. */
function promiseOf(board: string[], letter: string, x: number, y: number): number {
  const letterAt = (column: number, row: number): string => board[row - 1]?.[column - 1] ?? ".";
  let total = 0;
  for (const { dx, dy } of DIRECTIONS) {
    let [text, longest] = [letter, 0];
    while (!text.endsWith(".")) {
      text += letterAt(x + dx * text.length, y + dy * text.length);
      if (words.has(text)) longest = text.length;
    }
    total += longest;
  }
  return total;
}

function chooseMove({ board, racks, seat, tiles }: View): object {
  const letters = [...(racks?.[seat] ?? tiles.map(({ letter }) => letter))];
  const empty = board.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === "." ? [{ x: x + 1, y: y + 1 }] : [])),
  );
  const moves = empty.flatMap((square) => letters.map((letter) => ({ type: "place", letter, ...square })));
  const promises = moves.map(({ letter, x, y }) => promiseOf(board, letter, x, y));
  return moves[promises.indexOf(Math.max(...promises))] ?? { type: "quit" };
}

// With a token from the start, taking the seat is safe to try again too.
headers.authorization = `Bearer ${JSON.parse(await send("/players", {})).token}`;
let game = invite
  ? await call(`/invites/${invite}`, { name: "TypeScript bot" })
  : await call("/games", { game: "myscrabble", opponent: "easy" });
const words = new Set((await send(`/words?list=${game.view.wordList.id}`)).split("\n"));

while (game.view.phase !== "ended") {
  game =
    game.view.turn === game.view.seat
      ? await call(`/games/${game.id}/moves`, { ...chooseMove(game.view), version: game.version })
      : await call(`/games/${game.id}/events?after=${game.version}&wait=30`);
}

const { board, scores, seat } = game.view;
console.log(`${board.join("\n")}\nI scored ${scores[seat]} against ${scores[1 - seat]}.`);
