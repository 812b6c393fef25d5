import { printable, type View } from "@gridplay/core";
import { type BotFault, type FaultKind, formatFault } from "../bot/program.ts";
import { UsageError } from "../usage.ts";
import { interruptProgress } from "./progress.ts";

/** The two sides of a contest, as their flags name them. */
export const ROLES = ["player", "vs"] as const;
/** One of {@link ROLES}. */
export type Role = (typeof ROLES)[number];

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

function neverMoved({ name, view, answer, refusal }: Forfeit): UsageError {
  interruptProgress(formatFault(view, { answer, message: refusal }));
  return new UsageError(`${name} has made no legal move, so there is nothing to measure.`);
}

/** Keeps count of a contest's faults, and ends one in which a program cannot play at all. */
export class Forfeits {
  readonly #byKind = new Map<string, Forfeit>();

  /** In the order of the games, whichever of them ended first. */
  all(): Forfeit[] {
    for (const { games } of this.#byKind.values()) games.sort((a, b) => a - b);
    return [...this.#byKind.values()].sort((a, b) => a.game - b.game);
  }

  /** Notes a fault, and throws if the contest has no point any more. `hasMoved`: any copy has made a legal move. */
  add(lost: Pick<Forfeit, "by" | "name" | "game" | "view">, fault: BotFault, hasMoved: boolean): void {
    const { by: role, name, game, view } = lost;
    const { kind, answer, message: refusal } = fault;
    const earlier = this.#byKind.get(`${role} ${kind}`);
    const games = earlier?.games ?? [];
    const forfeit = { by: role, name, kind, games, game, view, answer, refusal };
    if (!hasMoved && kind === "cannot-start") throw new UsageError(`${name}: ${refusal}`);
    // One that has never moved gets a second game, from the other seat.
    if (!hasMoved && (fault.isLasting || this.#firstBy(role))) throw neverMoved(forfeit);
    games.push(game);
    if (earlier === undefined || game < earlier.game) this.#byKind.set(`${role} ${kind}`, forfeit);
    // A long contest is not worth waiting for with a broken program, so its author hears at once.
    if (hasMoved && earlier === undefined)
      interruptProgress(printable(`${name} forfeits a game. ${refusal}`));
  }

  /** At the end of a contest: throws for a program that was asked, and never moved. */
  checkMoved(role: Role, hasMoved: boolean): void {
    const first = this.#firstBy(role);
    if (first !== undefined && !hasMoved) throw neverMoved(first);
  }

  #firstBy(role: Role): Forfeit | undefined {
    return this.all().find(({ by }) => by === role);
  }
}

/** A paragraph for the report. */
export function formatForfeit({ name, games, game, view, answer, refusal }: Forfeit): string {
  const more = games.length > 1 ? `, and ${games.length - 1} more in the same way` : "";
  return `${printable(name)} forfeited game ${game}${more}:\n${formatFault(view, { answer, message: refusal })}`;
}
