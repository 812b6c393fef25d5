import {
  type BattleshipMove,
  type BattleshipOptions,
  type BattleshipState,
  type BattleshipView,
  type Cell,
  createBattleship,
  createRandom,
  decide,
  type Level,
  type Memory,
  playsBy,
  type Random,
  replay,
  type Seat,
  type ShipRequest,
  unwrap,
  viewOf,
  withSurroundings,
} from "@gridplay/core";
import { playBattleshipGame } from "../arena.ts";
import { type BattleshipContest, practiceOpening, remember } from "./arena.ts";
import type { Report } from "./evidence.ts";
import { chooseBattleshipMove } from "./moves.ts";
import type { LayoutCounts } from "./odds/counting.ts";
import { type Position, positionsOf } from "./positions.ts";

/** A new game. */
export function newGame(settings: BattleshipOptions, seed: string): BattleshipState {
  return replay(unwrap(createBattleship(settings, { seed, seeded: true })));
}

/** The game after a move. It throws the rules' refusal of an illegal one. */
export function afterMove(state: BattleshipState, seat: Seat, move: BattleshipMove): BattleshipState {
  return replay(unwrap(decide(state, seat, move)), state);
}

/** A game of target practice in which the first shot is due. */
export function targetPractice(...opening: Parameters<typeof practiceOpening>): BattleshipState {
  return replay(practiceOpening(...opening)) as BattleshipState;
}

/** Target practice at ships such as `carrier a1 h, cruiser c1 v`, after shots such as `a1 b2` or salvos such as `a1+b2`. */
export function gameAt(settings: BattleshipOptions, ships: string, shots = ""): BattleshipState {
  const fleet = ships.split(", ").map((text): ShipRequest => {
    const [ship = "", at = "", way] = text.split(" ");
    return { ship, at, orientation: way === "h" ? "horizontal" : "vertical" };
  });
  const start = targetPractice({ settings, fleet }, "seed");
  return (shots.match(/\S+/g) ?? []).reduce(
    (state, turn) => afterMove(state, 0, { type: "salvo", at: turn.split("+") }),
    start,
  );
}

/** The view before each turn, and at the end, as a level sinks a drawn fleet. The rules refuse an illegal shot. */
export function viewsOfGame(settings: BattleshipOptions, level: Level, seed: string): BattleshipView[] {
  const random = createRandom(seed);
  let state = newGame({ ...settings, opponent: "none" }, seed);
  const views = [viewOf(state, 0)];
  while (state.turn !== null) {
    state = afterMove(state, 0, chooseBattleshipMove(viewOf(state, 0), level, random));
    views.push(viewOf(state, 0));
  }
  return views;
}

/** The shots that a level needs for each fleet of a contest. `nemesis` remembers the earlier games of each run. */
export async function shotsInContest(contest: BattleshipContest, games: number): Promise<number[]> {
  const shots: number[] = [];
  let memory: Memory = [];
  for (let index = 0; index < games; index++) {
    if (index % (contest.runLength ?? 1) === 0) memory = [];
    const { end } = await playBattleshipGame(contest, index, [memory, []]);
    memory = remember(memory, end, 1);
    shots.push(playsBy(end, 0));
  }
  return shots;
}

/** Every layout of some ships on an empty map, the slow and obvious way. */
export function allLayouts(size: number, lengths: readonly number[], touch = true): Position[][] {
  return lengths.reduce<Position[][]>(
    (layouts, length) =>
      layouts.flatMap((layout) => {
        const covered = layout.flatMap(({ cells }) => cells);
        const taken = new Set(touch ? covered : withSurroundings(covered, size));
        const free = positionsOf(length, size).filter(({ cells }) => !cells.some((cell) => taken.has(cell)));
        return free.map((position) => [...layout, position]);
      }),
    [[]],
  );
}

/** What the last of these shots shows of a layout, and the number of the ship that it sinks. */
export function answerOf(
  layout: readonly Position[],
  shots: readonly Cell[],
  showsSunk: boolean,
): Report & { readonly ship?: number } {
  const cell = shots.at(-1) ?? 0;
  const ship = layout.findIndex(({ cells }) => cells.includes(cell));
  const position = layout[ship];
  if (!position?.cells.every((part) => shots.includes(part))) return { cell, isHit: position !== undefined };
  return { cell, isHit: true, ship, sunk: position.length, position: showsSunk ? position : undefined };
}

/** Each cell's chance of a hit in some counts, after some shots. */
export function chancesIn({ layouts, covering }: LayoutCounts, shots: readonly Cell[]): number[] {
  return Array.from(covering, (count, cell) => (shots.includes(cell) ? 0 : count / layouts));
}

/** The most by which two lists of chances differ at one cell. */
export function widestGap(first: readonly number[], second: readonly number[]): number {
  return Math.max(...first.map((chance, cell) => Math.abs(chance - (second[cell] ?? Number.NaN))));
}

/** The items in a random order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}
