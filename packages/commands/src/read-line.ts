import { formatSquare, isPractice, type View } from "@gridplay/core";
import { type Ask, getPlayerMove } from "./myscrabble/player-move.ts";

function promptOf(view: View): string {
  if (view.game !== "battleship" || view.phase !== "playing") return "Command";
  return isPractice(view.settings) ? "Guess, such as B7" : "Cell or command";
}

/** Gets one whole line for `runCommand` from a person. A MyScrabble turn may take several questions. */
export async function readLine(view: View, ask: Ask): Promise<string | undefined> {
  if (view.game === "battleship" || view.phase !== "playing") return ask({ prompt: promptOf(view) });
  const move = await getPlayerMove(view, ask);
  if (move?.type === "place") return `${move.letter} ${formatSquare(move)}`;
  return move?.type === "command" ? move.line : move?.type;
}
