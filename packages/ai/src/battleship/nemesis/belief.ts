import { type Lesson, MEMORY_LENGTH, type Memory } from "@gridplay/core";
import { positionAt } from "../positions.ts";
import type { Setup } from "./clues.ts";
import { firstForecast } from "./forecast.ts";
import { type Habit, SPACINGS, type SpacingName, weightOf } from "./habit.ts";
import {
  type Fleet,
  hasComeBack,
  type OwnWeights,
  ownWeights,
  type Repeat,
  repeatsOf,
} from "./own-habits.ts";
import { type CommonWeights, commonWeights, PEOPLES_SPACING } from "./people.ts";

/** The ways to choose positions. */
type Placing = keyof CommonWeights | keyof OwnWeights;

/** A habit that the next fleet may follow. */
interface Guess {
  readonly placing: Placing;
  readonly spacing: SpacingName;
  readonly habit: Habit;
  readonly chance: number;
  /** The weight of all the habit's layouts. */
  readonly total: number;
}

/** What is expected of a player's next fleet. The chances of the guesses and the repeats add up to about 1. */
export interface Belief {
  readonly guesses: readonly Guess[];
  readonly repeats: readonly Repeat[];
}

type Shares<Name extends string> = Readonly<Partial<Record<Name, number>>>;

/** How common each placing is among players. */
const PLACINGS: Shares<Placing> = { people: 0.66, even: 0.17, rim: 0.01, areas: 0.11, spots: 0.05 };

/** How players space their fleets, and how common each way is. Most vary from game to game. */
const SPACERS: readonly { readonly share: number; readonly spacings: Shares<SpacingName> }[] = [
  { share: 0.52, spacings: PEOPLES_SPACING },
  { share: 0.28, spacings: { free: 1 } },
  { share: 0.09, spacings: { cornersOnly: 1 } },
  { share: 0.11, spacings: { apart: 1 } },
];

/** Every kind of player, and how common it is. */
const KINDS = entriesOf(PLACINGS).flatMap(([placing, common]) =>
  SPACERS.map(({ share, spacings }) => ({ placing, spacings, share: common * share })),
);

/** The chance, after each game, that a player becomes any kind anew. It is why no habit is ever trusted wholly. */
const CHANGE = 0.035;
/** A habit that is less likely than this is not worth its time. */
const NEGLIGIBLE = 0.003;

/** Learning takes several times as long as a shot, so the beliefs of the latest games are kept. */
const CACHED_BELIEFS = 100;
const beliefs = new Map<string, Belief>();
const totals = new Map<string, number>();

function entriesOf<Name extends string>(shares: Shares<Name>): [Name, number][] {
  return Object.entries(shares) as [Name, number][];
}

/** The setup of the game that taught a lesson. */
export function setupOf({ size, mayTouch, ships }: Lesson): Setup {
  return { size, mayTouch, lengths: ships.map(({ length }) => length) };
}

/** The habit of a shuffle: every layout that the rules allow is equally likely. */
export function evenHabit({ size, mayTouch }: Setup): Habit {
  return { weights: commonWeights(size).even, spacing: SPACINGS[mayTouch ? "free" : "apart"] };
}

/** The weight of all the layouts of a common habit, worked out once. */
function commonTotal({ size, lengths }: Setup, placing: keyof CommonWeights, spacing: SpacingName): number {
  const key = `${size} ${lengths.toSorted()} ${placing} ${spacing}`;
  const habit = { weights: commonWeights(size)[placing], spacing: SPACINGS[spacing] };
  const total = totals.get(key) ?? firstForecast({ size, lengths }, habit).weight;
  totals.set(key, total);
  return total;
}

function isCommon(placing: Placing): placing is keyof CommonWeights {
  return placing !== "areas" && placing !== "spots";
}

function spacingsIn({ mayTouch }: Setup, spacings: Shares<SpacingName>): [SpacingName, number][] {
  return mayTouch ? entriesOf(spacings) : [["apart", 1]];
}

/** The chance of each kind of player after one more fleet, by Bayes' rule. */
function revised(chances: readonly number[], setup: Setup, fleet: Fleet, own: OwnWeights): number[] {
  const weights = { ...commonWeights(setup.size), ...own };
  const joint = KINDS.map(({ placing, spacings }, kind) => {
    const likelihood = spacingsIn(setup, spacings).reduce((sum, [spacing, share]) => {
      // A player's own weights change with every game, and crowd about as much as people's.
      const total = commonTotal(setup, isCommon(placing) ? placing : "people", spacing);
      const habit = { weights: weights[placing], spacing: SPACINGS[spacing] };
      return sum + (share * weightOf(fleet, habit)) / total;
    }, 0);
    return (chances[kind] ?? 0) * likelihood;
  });
  const total = joint.reduce((sum, chance) => sum + chance);
  if (!(total > 0 && total < Infinity)) return [...chances];
  return KINDS.map(({ share }, kind) => ((1 - CHANGE) * (joint[kind] ?? 0)) / total + CHANGE * share);
}

function guessesFor(setup: Setup, chances: readonly number[], own: OwnWeights, newFleet: number): Guess[] {
  const weights = { ...commonWeights(setup.size), ...own };
  const merged = new Map<string, Pick<Guess, "placing" | "spacing" | "chance">>();
  KINDS.forEach((kind, index) => {
    // Until a fleet has been seen, a player's own weights are people's.
    const placing = weights[kind.placing] === weights.people ? "people" : kind.placing;
    for (const [spacing, share] of spacingsIn(setup, kind.spacings)) {
      const key = `${placing} ${spacing}`;
      const chance = (merged.get(key)?.chance ?? 0) + share * (chances[index] ?? 0);
      merged.set(key, { placing, spacing, chance });
    }
  });
  // People's free spacing is never negligible, so every legal layout keeps a chance.
  return [...merged.values()]
    .filter(({ chance }) => chance >= NEGLIGIBLE)
    .map(({ placing, spacing, chance }) => {
      const habit = { weights: weights[placing], spacing: SPACINGS[spacing] };
      const total = isCommon(placing)
        ? commonTotal(setup, placing, spacing)
        : firstForecast(setup, habit).weight;
      return { placing, spacing, habit, chance: chance * newFleet, total };
    });
}

function fleetIn({ ships, size }: Lesson): Fleet {
  return ships.flatMap((cells) => positionAt(cells, size) ?? []);
}

function learn(lessons: Memory, setup: Setup): Belief {
  const fleetsBefore = (game: number, size: number): Fleet[] =>
    lessons.filter((lesson, index) => index < game && lesson.size === size).map(fleetIn);
  let chances = KINDS.map(({ share }) => share);
  lessons.forEach((lesson, game) => {
    const [fleet, earlier] = [fleetIn(lesson), fleetsBefore(game, lesson.size)];
    // A fleet that comes back says nothing new of how the player makes one up.
    if (hasComeBack(fleet, earlier, lesson.size)) return;
    chances = revised(chances, setupOf(lesson), fleet, ownWeights(earlier, lesson.size));
  });
  const fleets = fleetsBefore(Infinity, setup.size);
  const repeats = repeatsOf(fleets, setup).filter(({ layout }) => weightOf(layout, evenHabit(setup)) > 0);
  const newFleet = repeats.reduce((left, { chance }) => left - chance, 1);
  return { guesses: guessesFor(setup, chances, ownWeights(fleets, setup.size), newFleet), repeats };
}

/** What to expect of the player who taught these lessons, in a game of this setup. */
export function beliefOf(memory: Memory, setup: Setup): Belief {
  // A worker gets a fresh copy of the memory with every move, so only its content can be the key.
  const lessons = memory.slice(-MEMORY_LENGTH);
  const key = JSON.stringify([setup, lessons]);
  const belief = beliefs.get(key) ?? learn(lessons, setup);
  // A Map keeps the order of insertion, so its first key is the one that was used longest ago.
  beliefs.delete(key);
  beliefs.set(key, belief);
  if (beliefs.size > CACHED_BELIEFS) beliefs.delete(beliefs.keys().next().value ?? "");
  return belief;
}
