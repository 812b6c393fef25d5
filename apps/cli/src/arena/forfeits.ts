import { printable, type View } from "@gridplay/core";
import { type BotFault, type FaultKind, formatFault } from "../bot/program.ts";
import { UsageError } from "../usage.ts";
import { interruptProgress } from "./output.ts";

/** One of the two sides of a contest, as their flags name them. */
export type Role = "player" | "vs";

/** The games that one side has lost by one kind of fault, with the first of them in full. */
export interface Forfeit {
  readonly by: Role;
  readonly name: string;
  readonly kind: FaultKind;
  /** Counted from 1. */
  readonly games: number[];
  /** The first of them, in which the rest happened. */
  readonly game: number;
  readonly view: View;
  readonly answer: string | null;
  readonly refusal: string;
}

/** The end of a contest in which a program has only ever forfeited. */
export function neverMoved({ name, view, answer, refusal }: Forfeit): UsageError {
  interruptProgress(formatFault(view, { answer, message: refusal }));
  return new UsageError(`${name} has made no legal move, so there is nothing to measure.`);
}

/** Adds a fault to a contest's forfeits, and throws if its program cannot play at all. */
export function addForfeit(
  forfeits: Forfeit[],
  lost: Pick<Forfeit, "by" | "name" | "game" | "view">,
  { kind, answer, message: refusal, isLasting }: BotFault,
  hasMoved: boolean,
): void {
  const own = forfeits.filter(({ by }) => by === lost.by);
  const earlier = own.find((each) => each.kind === kind);
  const forfeit = { ...lost, kind, answer, refusal, games: earlier?.games ?? [] };
  if (!hasMoved && kind === "cannot-start") throw new UsageError(`${lost.name}: ${refusal}`);
  // One that has never moved gets a second game, from the other seat.
  if (!hasMoved && (isLasting || own.length > 0)) throw neverMoved(forfeit);
  // A long contest is not worth waiting for with a broken program, so its author hears at once.
  if (hasMoved && !earlier) interruptProgress(printable(`${lost.name} forfeits a game. ${refusal}`));
  // Games can end in any order.
  forfeit.games.splice(forfeit.games.findLastIndex((game) => game < lost.game) + 1, 0, lost.game);
  if (!earlier) forfeits.push(forfeit);
  else if (lost.game < earlier.game) Object.assign(earlier, forfeit);
  forfeits.sort((a, b) => a.game - b.game);
}
