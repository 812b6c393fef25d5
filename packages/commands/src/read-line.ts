import { formatSquare, type View } from "@gridplay/core";
import { promptOf } from "./describe.ts";
import { type Ask, getPlayerMove } from "./myscrabble/player-move.ts";

/** Gets one whole line for `runCommand` from a person. A MyScrabble turn may take several questions. */
export async function readLine(view: View, ask: Ask): Promise<string | undefined> {
  if (view.game !== "myscrabble" || view.phase !== "playing") return ask({ prompt: promptOf(view) });
  const move = await getPlayerMove(view, ask);
  if (move?.type === "place") return `${move.letter} ${formatSquare(move)}`;
  return move?.type === "command" ? move.line : move?.type;
}
