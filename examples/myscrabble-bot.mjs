// A MyScrabble bot that only chooses its moves: the letter that starts the longest words. See docs/bots.md.
//
//     gridplay arena myscrabble --player "exec:node examples/myscrabble-bot.mjs" --vs easy
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const words = new Set(readFileSync(process.env.GRIDPLAY_WORDS, "utf8").split("\n"));
const DIRECTIONS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

/** The length of the longest word that a move starts in one direction. */
function longestWord(board, { letter, x, y }, [dx, dy]) {
  let [text, longest] = [letter, 0];
  while (!text.endsWith(".")) {
    text += board[y - 1 + dy * text.length]?.[x - 1 + dx * text.length] ?? ".";
    if (words.has(text)) longest = text.length;
  }
  return longest;
}

function chooseMove({ board, racks, seat, tiles }) {
  const letters = [...(racks?.[seat] ?? tiles.map(({ letter }) => letter))];
  const empty = [...board.join("").matchAll(/\./g)].map(({ index }) => [(index % 8) + 1, (index >> 3) + 1]);
  const moves = empty.flatMap(([x, y]) => letters.map((letter) => ({ type: "place", letter, x, y })));
  const worth = moves.map((move) => DIRECTIONS.reduce((sum, way) => sum + longestWord(board, move, way), 0));
  return moves[worth.indexOf(Math.max(...worth))];
}

for await (const line of createInterface(process.stdin))
  console.log(JSON.stringify(chooseMove(JSON.parse(line))));
