import { describeStage, formatRank, type SharedLink, winnersOf } from "@gridplay/client";
import type { Standing, Tournament } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { qrCode, withFlags } from "../friends/links.ts";
import { banner } from "../ui/controls.ts";
import { fitted } from "./fitted.ts";
import { formatPoints, ranking } from "./ranking.ts";

/** For up to so many names: the columns that they take, and their size. */
const LAYOUTS = [
  { most: 5, columns: 1, size: 3.6 },
  { most: 12, columns: 2, size: 2.8 },
  { most: 27, columns: 3, size: 1.95 },
  { most: 44, columns: 4, size: 1.55 },
] as const;
const MOST_NAMES_LAYOUT = { columns: 5, size: 1.3 };

const STEPS = [1, 2, 3];
/** More players than this on one step are counted, and the standings name them. */
const MOST_ON_A_STEP = 4;
const FLAKES = 70;
/** Multiples of these spread evenly between 0 and 1, and never line up with each other. */
const SPREAD = [0.618034, 0.754878, 0.414214] as const;

/** A name's first letter on a tile. */
function initial(name: string): TemplateResult {
  const [first] = new Intl.Segmenter().segment(name);
  return html`<span class="tile" aria-hidden="true">${first?.segment.toUpperCase()}</span>`;
}

/** Before the start: the code to scan, and the names as they come in. */
export function joining(tournament: Tournament, { link, warning }: SharedLink): TemplateResult {
  const { standings } = tournament;
  const { columns, size } = LAYOUTS.find(({ most }) => standings.length <= most) ?? MOST_NAMES_LAYOUT;
  const [address, code] = link.replace(/^http:\/\//, "").split("#");
  const entrant = ({ name }: Standing): TemplateResult => html`<li>${initial(name)}${fitted(name)}</li>`;
  return html`<main class="joining">
    <section class="join-code">
      <h2>Scan to play</h2>
      ${guard([link], () => qrCode(link))}
      <p>${address}<span>#${code}</span></p>
    </section>
    <section>
      <h2 aria-live="polite">${describeStage(tournament)}</h2>
      ${warning && banner(withFlags(warning))}
      <ul class="joined" style="--columns: ${columns}; --scale: ${size}">
        ${repeat(standings, ({ name }) => name, entrant)}
        ${standings.length < 2 ? html`<li class="vacant">${initial("?")}${fitted("Your name here")}</li>` : nothing}
      </ul>
    </section>
  </main>`;
}

function confetti(): TemplateResult {
  const flake = (_: unknown, index: number): TemplateResult => {
    const [x, delay, spin] = SPREAD.map((step) => (index * step) % 1);
    return html`<i style="--x: ${x}; --delay: ${delay}; --spin: ${spin}"></i>`;
  };
  return html`<div class="confetti">${Array.from({ length: FLAKES }, flake)}</div>`;
}

function step(rank: number, standings: readonly Standing[]): unknown {
  const tied = standings.filter((standing) => standing.rank === rank);
  if (tied[0] === undefined) return nothing;
  const { points } = tied[0];
  return html`<li class="place-${rank}">
    ${rank === 1 ? html`<span class="cup"></span>` : nothing}
    ${tied.length > MOST_ON_A_STEP ? fitted(`${tied.length} players`) : tied.map(({ name }) => fitted(name))}
    <span class="block"><b>${formatRank(rank)}</b>${formatPoints(points)} ${points > 0 && points <= 1 ? "point" : "points"}</span>
  </li>`;
}

/** After the end: the winners between the runners-up, and beside them everyone else. */
export function podium(tournament: Tournament, turns: number): TemplateResult {
  const { standings, round } = tournament;
  const placed = standings.filter(({ status }) => status !== "removed");
  const winners = winnersOf(tournament).length;
  const hasWinner = winners > 0;
  const isByTieBreak = hasWinner && placed[winners]?.points === placed[0]?.points;
  return html`<main class="results">
    <section class="winners">
      <h2>${fitted(describeStage(tournament))}${isByTieBreak ? html` <small>on the tie-break</small>` : nothing}</h2>
      ${hasWinner ? html`<ol class="podium">${STEPS.map((rank) => step(rank, placed))}</ol>${confetti()}` : nothing}
    </section>
    ${round > 0 && (standings.length > STEPS.length || !hasWinner) ? ranking("Final standings", standings, turns, 0) : nothing}
  </main>`;
}
