import { type ReviewColumn, reviewChart } from "@gridplay/commands";
import type { GameReview } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { styleMap } from "lit/directives/style-map.js";

/** A column for each move. A slider lies over them, so the chart is also the way to move through the game. */
export function chart(review: GameReview, index: number, go: (index: number) => void): TemplateResult {
  const { topLabel, columns, seriesLabels, bestLabel } = reviewChart(review);
  const column = ({ share, best, series }: ReviewColumn, at: number): TemplateResult =>
    html`<i class="${classMap({ [`seat-${series}`]: true, here: at === index, costly: review.costliest.includes(at + 1) })}" style=${styleMap({ "--share": share, "--best": best })}></i>`;
  return html`<figure class="chart">
    <span class="note">${topLabel}</span>
    <div class="columns" style=${styleMap({ "--count": columns.length })}>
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
      ${seriesLabels.map((label, series) => (columns.some((each) => each.series === series) ? html`<span class="key seat-${series}">${label}</span>` : nothing))}
      <span class="key best">${bestLabel}</span>
      ${review.costliest.length > 0 ? html`<span class="key costly">costliest</span>` : nothing}
    </figcaption>
  </figure>`;
}
