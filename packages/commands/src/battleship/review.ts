import type { BattleshipReview } from "@gridplay/core";
import { cellNamed, formatPercent, spellCell, statusesOf } from "@gridplay/core";
import type { ReviewText } from "../game-text.ts";
import { drawCell, drawMap, withOdds } from "./map.ts";

export const BATTLESHIP_REVIEW: ReviewText<BattleshipReview> = {
  chart: ({ steps }) => ({
    noun: "Shot",
    top: "100%",
    topLabel: "Scale: 0 to 100%",
    columns: steps.map(({ chance, best, shot }) => ({
      share: chance,
      best: best.chance,
      series: shot.result === "miss" ? 0 : 1,
      mark: shot.result === "miss" ? "o" : "X",
    })),
    seriesLabels: ["chance of a shot that missed", "of one that hit"],
    bestLabel: "best chance then",
  }),
  inks: ["seat0", "bad"],
  key: ({ bar, track }) => `${bar} each shot's chance  ${track} the best chance then  X hit  o miss`,
  drawBoard(step, { settings }, style) {
    const cells = statusesOf(step.grid).map((status) =>
      drawCell({ status: status === "ship" ? "water" : status, struck: false }, settings, style.glyphs),
    );
    const shot = cellNamed(step.shot.at, settings);
    const heated = withOdds(cells, step, step.best.at, settings);
    return drawMap(
      heated.map((cell, at) => ({ ...cell, selected: at === shot })),
      settings,
      style,
    );
  },
  facts(step, { settings }) {
    const aim = (at: string, chance: number): string =>
      `${spellCell(at, settings)} ${formatPercent(chance, 1)}`;
    return [
      ["shot", aim(step.shot.at, step.chance)],
      ["result", step.shot.result],
      ["best", aim(step.best.at, step.best.chance)],
    ];
  },
};
