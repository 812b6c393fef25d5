import {
  type BattleshipState,
  createRandom,
  formatCell,
  type Lesson,
  type Memory,
  playsBy,
  viewOf,
} from "@gridplay/core";
import { fleetByHabit } from "../src/battleship/arena.ts";
import { chooseBattleshipMove } from "../src/battleship/moves.ts";
import { fleetAndSearchOf } from "../src/battleship/nemesis/memory.ts";
import type { FleetHabit } from "../src/battleship/nemesis/people.ts";
import { afterMove, targetPractice } from "../src/battleship/testing.ts";

/* What the arena cannot show of nemesis: a player who changes habit, and one who always opens alike. */

const [games = "200", seed = "manual"] = process.argv.slice(2);
const INDICES = Array.from({ length: Number(games) }, (_, index) => index);
const settings = { rules: "classic" } as const;

/** Both diagonals, from the centre outwards. */
const OPENING = [44, 55, 45, 54, 33, 66, 36, 63, 22, 77, 27, 72, 11, 88, 18, 81, 0, 99, 9, 90];
/** The games that a hider is given to learn that, and then how many are counted before it forgets. */
const [LEARNING, COUNTED] = [3, 10];

function report(name: string, values: readonly number[]): void {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  console.log(
    `${name}: ${mean.toFixed(2)} +/- ${Math.sqrt(variance / values.length).toFixed(2)} shots (${values.length} games)`,
  );
}

/** `hard`, but it fires the opening whenever it has no ship to chase. */
function sinkWithOpening(start: BattleshipState): BattleshipState {
  const random = createRandom(start.seed, "opening");
  let state = start;
  while (state.turn !== null) {
    const view = viewOf(state, 0);
    const { shots, ships } = view.enemy;
    const isChasing =
      shots.filter(({ result }) => result !== "miss").length >
      ships.reduce((sum, { length }) => sum + length, 0);
    const cell = isChasing ? undefined : OPENING.find((each) => !state.seas[1].struck.includes(each));
    state = afterMove(
      state,
      0,
      cell === undefined
        ? chooseBattleshipMove(view, "hard", random)
        : { type: "shoot", at: formatCell(cell, view.settings) },
    );
  }
  return state;
}

function measureHiding(): void {
  const even = INDICES.map((index) => sinkWithOpening(targetPractice({ settings }, `${seed} even ${index}`)));
  report(
    "A fixed opening against even fleets",
    even.map((end) => playsBy(end, 0)),
  );
  const shots: number[] = [];
  let memory: Memory = [];
  for (let index = 0; shots.length < INDICES.length; index++) {
    if (memory.length === LEARNING + COUNTED) memory = [];
    const end = sinkWithOpening(
      targetPractice({ settings, hider: "nemesis" }, `${seed} hiding ${index}`, memory),
    );
    if (memory.length >= LEARNING) shots.push(playsBy(end, 0));
    memory = [...memory, fleetAndSearchOf(viewOf(end, 0))];
  }
  report(`A fixed opening against nemesis, from game ${LEARNING + 1}`, shots);
}

function gameAt(habit: FleetHabit, purpose: string, index: number): BattleshipState {
  const fleet = fleetByHabit({ settings, seed: `${seed} ${purpose}` }, habit, index);
  return targetPractice({ settings, fleet }, `${seed} ${purpose} ${index}`);
}

function shotsToSink(start: BattleshipState, memory: Memory): number {
  const random = createRandom(start.seed, "nemesis");
  let state = start;
  while (state.turn !== null)
    state = afterMove(state, 0, chooseBattleshipMove(viewOf(state, 0), "nemesis", random, memory));
  return playsBy(state, 0);
}

function measureChange(): void {
  const lessonAt = (...game: Parameters<typeof gameAt>): Lesson =>
    fleetAndSearchOf(viewOf(gameAt(...game), 1));
  const lessons = INDICES.map((index) => lessonAt("people", "now", index));
  const starts = INDICES.map((index) => gameAt("people", "now", index));
  report(
    "Fleets like people's, first meeting",
    starts.map((start) => shotsToSink(start, [])),
  );
  for (const habit of ["rim", "apart", "same"] as const) {
    const old = Array.from({ length: 20 }, (_, game) =>
      lessonAt(habit, "before", habit === "same" ? 0 : game),
    );
    const memoryAt = (index: number): Memory => [
      ...old,
      ...[4, 3, 2, 1].flatMap((back) => lessons.at(index - back) ?? []),
    ];
    report(
      `The same fleets, in the fifth game after 20 of "${habit}"`,
      starts.map((start, index) => shotsToSink(start, memoryAt(index))),
    );
  }
}

measureHiding();
measureChange();
