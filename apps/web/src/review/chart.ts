import { counted } from "@gridplay/core";
import type { GameReview } from "@gridplay/host";
import { html, nothing, type TemplateResult } from "lit";
import { classes, variables } from "../ui/element.ts";

/** One move: what it was worth and what the best was, both from 0 to 1. */
interface Column {
  readonly share: number;
  readonly best: number;
  readonly look: string;
}

interface Chart {
  readonly top: string;
  readonly columns: readonly Column[];
  readonly key: readonly (readonly [look: string, meaning: string])[];
}

function chartOf(review: GameReview): Chart {
  if (review.game === "battleship") {
    return {
      top: "100%",
      columns: review.steps.map(({ chance, best, shot }) => ({
        share: chance,
        best: best.chance,
        look: shot.result === "miss" ? "seat-0" : "seat-1",
      })),
      key: [
        ["seat-0", "chance of a shot that missed"],
        ["seat-1", "of one that hit"],
        ["best", "best chance then"],
      ],
    };
  }
  const top = Math.ceil(Math.max(1, ...review.steps.map(({ play, cost }) => play.score + cost)));
  return {
    top: counted(top, "point"),
    columns: review.steps.map(({ play, cost }) => ({
      share: play.score / top,
      best: (play.score + cost) / top,
      look: `seat-${play.seat}`,
    })),
    key: [
      ["seat-0", review.names[0]],
      ["seat-1", review.names[1]],
      ["best", "a better move's worth"],
    ],
  };
}

/** A column for each move. A slider lies over them, so the chart is also the way to move through the game. */
export function reviewChart(review: GameReview, index: number, go: (index: number) => void): TemplateResult {
  const { top, columns, key } = chartOf(review);
  const column = ({ share, best, look }: Column, at: number): TemplateResult =>
    html`<i class="${look} ${classes({ here: at === index, costly: review.costliest.includes(at + 1) })}" .style=${variables({ share, best })}></i>`;
  return html`<figure class="chart">
    <span class="note">${top}</span>
    <div class="columns" .style=${variables({ count: columns.length })}>
      ${columns.map(column)}
      <input
        type="range"
        aria-label="Move"
        min="1"
        max=${columns.length}
        .value=${String(index + 1)}
        @input=${({ target }: Event) => go((target as HTMLInputElement).valueAsNumber - 1)}
      />
    </div>
    <figcaption>
      ${key.map(([look, meaning]) => html`<span class="key ${look}">${meaning}</span>`)}
      ${review.costliest.length > 0 ? html`<span class="key costly">costliest</span>` : nothing}
    </figcaption>
  </figure>`;
}
