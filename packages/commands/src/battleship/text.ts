import {
  type BattleshipReview,
  cellNamed,
  formatDuration,
  formatPercent,
  RULE_SETS,
  spellCell,
  statusesOf,
} from "@gridplay/core";
import type { GameText, ReviewText } from "../game-text.ts";
import { BARE_SHOT, BATTLESHIP_COMMANDS } from "./commands.ts";
import { BATTLESHIP_GUIDE } from "./guide.ts";
import { drawBattleship, drawCell, drawMap, withOdds } from "./map.ts";

/** So many steps of a shared track are par. */
const STEPS_TO_PAR = 10;
const TRACK = {
  withinPar: { plain: ".", emoji: "🟦" },
  overPar: { plain: "x", emoji: "🟧" },
  spared: { plain: "*", emoji: "⭐" },
  sunk: { plain: "#", emoji: "💥" },
  givenUp: { plain: "!", emoji: "🚩" },
};

const BATTLESHIP_REVIEW: ReviewText<BattleshipReview> = {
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
  key: ({ bar, track }) => `${bar} each shot's chance  ${track} the best chance then  X hit  o miss`,
  drawBoard(step, { settings }, style) {
    const shot = cellNamed(step.shot.at, settings);
    const cells = statusesOf(step.grid).map((status, cell) => ({
      ...drawCell({ status: status === "ship" ? "water" : status, struck: false }, settings, style.glyphs),
      selected: cell === shot,
    }));
    return drawMap(withOdds(cells, step, step.best.at, settings), settings, style);
  },
  facts: ({ player, shot, chance, best }, { settings }) => ({
    player,
    shot: `${spellCell(shot.at, settings)} ${formatPercent(chance, 1)}`,
    result: shot.result,
    best: `${spellCell(best.at, settings)} ${formatPercent(best.chance, 1)}`,
  }),
};

export const BATTLESHIP_TEXT: GameText<"battleship"> = {
  commands: BATTLESHIP_COMMANDS,
  bareMove: BARE_SHOT,
  guide: () => BATTLESHIP_GUIDE,
  draw: drawBattleship,
  // A torpedo's track, as long as the hunt was. Even a count of hits would tell where a sweep found ships.
  shareSymbols({ enemy: { shots }, ending }, par) {
    const round = shots.length < par ? Math.floor : Math.ceil;
    const steps = Math.max(1, round((shots.length * STEPS_TO_PAR) / par));
    const wake = Array.from({ length: steps - 1 }, (_, step) =>
      step < STEPS_TO_PAR ? TRACK.withinPar : TRACK.overPar,
    );
    if (ending !== "finished") return [...wake, TRACK.givenUp];
    return [...wake, TRACK.sunk, ...Array.from({ length: STEPS_TO_PAR - steps }, () => TRACK.spared)];
  },
  trend: { name: "accuracy", step: 0.1, format: formatPercent },
  stats({ sides }) {
    const most = Math.max(...sides.map(({ shots }) => shots));
    return [
      { label: "Shots", value: (side) => side.shots },
      { label: "Hits", value: (side) => side.hits, most },
      { label: "Misses", value: (side) => side.misses, most },
      { label: "Ships destroyed", value: (side) => side.destroyed },
      {
        label: "Accuracy",
        value: (side) => side.accuracy ?? 0,
        most: 1,
        text: (side) => formatPercent(side.accuracy),
      },
    ];
  },
  highScores: {
    advice: "Win a battle against the computer to set one.",
    columns: [
      { heading: "time", isFigure: true },
      { heading: "shots", isFigure: true },
      { heading: "accuracy", isFigure: true },
      { heading: "result" },
    ],
    title({ rules, size, map, opponent, touch }) {
      const spacing = !touch && RULE_SETS[rules].mayTouch ? ", ships apart" : "";
      return `${rules} ${size}x${size}, ${map} map, ${opponent}${spacing}`;
    },
    row: ({ time, shots, accuracy, won }) => [
      formatDuration(time),
      String(shots),
      formatPercent(accuracy, 1),
      won ? "won" : "lost",
    ],
  },
  review: BATTLESHIP_REVIEW,
};
