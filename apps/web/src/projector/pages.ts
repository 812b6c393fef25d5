import { html, nothing } from "lit";

/** One page of a list that is too long for the projector. */
export interface Page<Item> {
  readonly items: readonly Item[];
  /** From 0. */
  readonly index: number;
  readonly count: number;
}

/** The page that is up after so many turns. The last one repeats what it takes to fill it. */
export function pageOf<Item>(items: readonly Item[], most: number, turns: number): Page<Item> {
  const count = Math.max(Math.ceil(items.length / most), 1);
  const index = turns % count;
  const start = Math.max(Math.min(index * most, items.length - most), 0);
  return { items: items.slice(start, start + most), index, count };
}

/** A dot for each page, if there are several. */
export function pageDots({ index, count }: Page<unknown>): unknown {
  if (count === 1) return nothing;
  const dots = Array.from(
    { length: count },
    (_, page) => html`<i class=${page === index ? "here" : ""}></i>`,
  );
  return html`<span class="dots" role="img" aria-label="Page ${index + 1} of ${count}">${dots}</span>`;
}
