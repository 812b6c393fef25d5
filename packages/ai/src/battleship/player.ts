import type { BattleshipView } from "@gridplay/core";
import type { ShotStep } from "../advice.ts";
import type { Computer } from "../computer.ts";
import type { GamePlayer } from "../game-player.ts";
import { reviewOfShots } from "./review.ts";

/** Its review judges one seat's shots. */
export const battleshipPlayer: GamePlayer<BattleshipView> = {
  lightLevels: ["easy", "normal"],
  move: async (view, level, random) => (await import("./moves.ts")).chooseBattleshipMove(view, level, random),
  hint: async (view, random) => (await import("./coach.ts")).hintShot(view, random),
  async review(end, past, run) {
    const shots = past.flatMap(({ event, viewBefore, seed }) => {
      if (event.type !== "shot" || event.seat !== end.seat) return [];
      const { type: _type, seat: _seat, ...shot } = event;
      return { shot, viewBefore, seed };
    });
    const judgements: ((computer: Computer) => Promise<ShotStep>)[] = [];
    for (let first = shots[0]; first !== undefined; first = shots[judgements.length]) {
      const { viewBefore, seed } = first;
      const view = viewBefore(end.seat);
      const turn = shots
        .slice(judgements.length, judgements.length + (view.salvo ?? 1))
        .map(({ shot }) => shot);
      const salvo = view.salvo === undefined ? {} : { salvo: turn.map(({ at }) => at) };
      for (const shot of turn)
        judgements.push((computer) => computer.judgeShot(view, { ...shot, ...salvo }, seed));
    }
    return reviewOfShots(end, await run(judgements));
  },
};
