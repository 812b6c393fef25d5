import { formatEntrant, formatRank } from "@gridplay/client";
import { counted } from "@gridplay/core";
import type { Standing } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { placeBadge } from "../tournament/standings.ts";
import { fitted } from "./fitted.ts";

const MOST_ROWS = 12;
/** A shorter list is laid out as if it had so many rows, or they would be too tall. */
const FEWEST_ROWS = 7;

/** One page of a list that is too long for the projector. */
export interface Page<Item> {
  readonly items: readonly Item[];
  /** From 0. */
  readonly index: number;
  readonly count: number;
}

/** The page to show after so many page turns. The last is filled up with rows from the one before. */
export function pageOf<Item>(items: readonly Item[], most: number, turns: number): Page<Item> {
  const count = Math.max(Math.ceil(items.length / most), 1);
  const index = turns % count;
  const start = Math.max(Math.min(index * most, items.length - most), 0);
  return { items: items.slice(start, start + most), index, count };
}

/** A dot for each page, if there are several. */
export function pageDots({ index, count }: Page<unknown>): unknown {
  if (count === 1) return nothing;
  const dot = (_: unknown, page: number): TemplateResult =>
    html`<i class=${page === index ? "here" : ""}></i>`;
  return html`<span class="dots" role="img" aria-label="Page ${index + 1} of ${count}">${Array.from({ length: count }, dot)}</span>`;
}

/** `2½`, which is easier to read from afar than `2.5`. */
export function formatPoints(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}

function spoken(standing: Standing): TemplateResult {
  return html`<li>${formatRank(standing.rank)}: ${formatEntrant(standing)}, ${counted(standing.points, "point")}</li>`;
}

/** The standings, with rows that slide to their new places. The `pinned` best stay while the others take turns. */
export function ranking(
  title: string,
  standings: readonly Standing[],
  turns: number,
  pinned: number,
): TemplateResult {
  const page = pageOf(standings.slice(pinned), MOST_ROWS - pinned, turns);
  const shown = [...standings.slice(0, pinned), ...page.items];
  const rows = Math.max(shown.length, FEWEST_ROWS);
  const most = Math.max(...standings.map(({ points }) => points), 1);
  const row = (standing: Standing): TemplateResult => {
    const { points, status } = standing;
    return html`<li class=${status} style="--row: ${shown.indexOf(standing)}; --share: ${points / most}">
      ${placeBadge(standing, standings)}
      ${fitted(formatEntrant(standing))}
      <b>${formatPoints(points)}</b>
    </li>`;
  };
  // An element that is moved in the document would jump, so the rows keep one order there, and a screen reader
  // has a list of its own.
  const steady = shown.toSorted((one, other) => one.name.localeCompare(other.name));
  return html`<section class="ranking">
    <h2>${title}${pageDots(page)}</h2>
    <ol class="unseen">${shown.map(spoken)}</ol>
    <ul aria-hidden="true" style="--rows: ${rows}">${repeat(steady, ({ name }) => name, row)}</ul>
  </section>`;
}
