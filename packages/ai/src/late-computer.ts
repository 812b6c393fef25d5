import { type BattleshipSettings, createRandom, type Learned, type Memory } from "@gridplay/core";
import { LIGHT_SHOOTERS, shooterMove } from "./battleship/light-levels.ts";
import type { Computer } from "./computer.ts";
import type { Vocabulary } from "./myscrabble/vocabulary.ts";

/** A computer whose strong levels are loaded when they are first asked for. */
export function createComputer(vocabulary: () => Promise<Vocabulary>, builtIn = vocabulary): Computer {
  let loading: Promise<Computer> | undefined;
  const strong = (): Promise<Computer> => {
    loading ??= import("./create-computer.ts").then((loaded) => loaded.createComputer(vocabulary, builtIn));
    loading.catch(() => {
      loading = undefined;
    });
    return loading;
  };
  return {
    move: async (view, level, seed, memory) =>
      view.game === "battleship" && (level === "easy" || level === "normal")
        ? shooterMove(view, LIGHT_SHOOTERS[level], createRandom(seed))
        : (await strong()).move(view, level, seed, memory),
    hint: async (...question) => (await strong()).hint(...question),
    judgeShot: async (...question) => (await strong()).judgeShot(...question),
    judgeLetter: async (...question) => (await strong()).judgeLetter(...question),
    puzzle: async (...question) => (await strong()).puzzle(...question),
  };
}

/** What `nemesis` makes of a memory. `letters` says how to name cells. */
export async function describeMemory(
  memory: Memory,
  letters: BattleshipSettings["letters"],
): Promise<Learned> {
  return (await import("./battleship/nemesis/learned.ts")).learnedFrom(memory, letters);
}
