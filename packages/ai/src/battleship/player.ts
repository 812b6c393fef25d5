import type { BattleshipView } from "@gridplay/core";
import type { Computer } from "../computer.ts";
import type { GamePlayer } from "../game-player.ts";
import { hintShot } from "./coach.ts";
import { chooseBattleshipMove } from "./moves.ts";
import { reviewOfShots } from "./review.ts";

/** Its review judges one seat's shots. */
export const battleshipPlayer: GamePlayer<BattleshipView> = {
  lightLevels: ["easy", "normal"],
  move: async (view, level, random) => chooseBattleshipMove(view, level, random),
  hint: async (view, random) => hintShot(view, random),
  async review(end, past, run) {
    const judgements = past.flatMap(({ event, viewBefore, seed }) => {
      if (event.type !== "shot" || event.seat !== end.seat) return [];
      const { type: _type, seat, ...shot } = event;
      return (computer: Computer) => computer.judgeShot(viewBefore(seat), shot, seed);
    });
    return reviewOfShots(end, await run(judgements));
  },
};
