import { mustAct } from "@gridplay/core";
import type { Game } from "@gridplay/protocol";
import type { Console } from "./console.ts";

/** Not every terminal tells when it loses the focus, so a player who does nothing for this long counts as away. */
const AWAY_MS = 10_000;

/** Whether a friend's move has just given the player something to do. */
export function hasTurnCome(previous: Game, { id, view }: Game): boolean {
  const isNew = id !== previous.id || view.phase !== previous.view.phase || !mustAct(previous.view);
  return view.settings.opponent === "friend" && mustAct(view) && isNew;
}

/** The terminal's bell, which rings only for a player who is looking elsewhere. */
export class Bell {
  readonly #output: Console["output"];
  #lastSeen = Date.now();

  constructor({ output }: Console) {
    this.#output = output;
  }

  /** The player has done something, so they are here. */
  playerIsHere(): void {
    this.#lastSeen = Date.now();
  }

  /** The player has gone to another window. */
  playerHasLeft(): void {
    this.#lastSeen = -Infinity;
  }

  /** `isHidden` says that something else is in view, which is as good as being away. */
  ringIfAway(isHidden = false): void {
    if (this.#output.isTTY && (isHidden || Date.now() - this.#lastSeen >= AWAY_MS))
      this.#output.write("\x07");
  }
}
