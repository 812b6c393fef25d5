import type { BattleshipSettings, BattleshipView, Learned, Memory, ShotStep } from "@gridplay/core";
import type { Computer } from "../computer.ts";
import type { GamePlayer } from "../game-player.ts";
import { lessonOf } from "./nemesis/memory.ts";

/** Kept, since importing a loaded module again takes longer than a light level's move. */
let shooters: typeof import("./shooters.ts") | undefined;

/** Its review judges one seat's shots, or both seats' where they share a device. */
export const battleshipPlayer: GamePlayer<BattleshipView> = {
  lightLevels: ["easy", "normal"],
  async move(view, level, random, _vocabulary, memory) {
    if (level !== "easy" && level !== "normal")
      return (await import("./moves.ts")).chooseBattleshipMove(view, level, random, memory);
    shooters ??= await import("./shooters.ts");
    const { LIGHT_SHOOTERS, shooterMove } = shooters;
    return shooterMove(view, LIGHT_SHOOTERS[level], random);
  },
  lesson: lessonOf,
  puzzle: async (day) => (await import("./puzzle.ts")).makeFleetPuzzle(day),
  hint: async (view, random) => (await import("./coach.ts")).hintShot(view, random),
  async review(end, past, run, forSpectator) {
    const isShared = end.settings.opponent === "hotseat";
    const shots = past.flatMap(({ event, viewBefore, seed }) => {
      if (event.type !== "shot" || !(isShared || event.seat === end.seat)) return [];
      const { type: _type, seat, ...shot } = event;
      return { shot, seat, viewBefore, seed };
    });
    const judgements: ((computer: Computer) => Promise<ShotStep>)[] = [];
    // Every shot of a salvo gets the view and the seed of its first, so that they share their odds.
    for (let first = shots[0]; first !== undefined; first = shots[judgements.length]) {
      const { seat, viewBefore, seed } = first;
      const view = viewBefore(seat);
      const turn = shots.slice(judgements.length, judgements.length + (view.salvo ?? 1));
      const salvo = view.salvo === undefined ? {} : { salvo: turn.map(({ shot }) => shot.at) };
      for (const { shot } of turn)
        judgements.push((computer) => computer.judgeShot(view, { ...shot, ...salvo }, seed));
    }
    const { reviewOfBothSeats, reviewOfShots } = await import("./review.ts");
    const seats = shots.map(({ seat }) => seat);
    return run(judgements, (steps) =>
      isShared ? reviewOfBothSeats(end, steps, seats) : reviewOfShots(end, steps, forSpectator),
    );
  },
};

/** What `nemesis` makes of a memory. `letters` says how to name cells. */
export async function describeMemory(
  memory: Memory,
  letters: BattleshipSettings["letters"],
): Promise<Learned> {
  return (await import("./nemesis/learned.ts")).learnedFrom(memory, letters);
}
