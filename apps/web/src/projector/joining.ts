import { describeStage, THIS_MACHINE_ONLY } from "@gridplay/client";
import { isThisMachineOnly, type Tournament } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { qrCode } from "../friends/links.ts";
import { banner } from "../ui/controls.ts";
import { initial } from "./ranking.ts";

/** For up to so many names: the columns that they take, and their size. */
const LAYOUTS = [
  { most: 5, columns: 1, size: 3.6 },
  { most: 12, columns: 2, size: 2.8 },
  { most: 27, columns: 3, size: 1.95 },
  { most: 44, columns: 4, size: 1.55 },
] as const;
const MOST_NAMES_LAYOUT = { columns: 5, size: 1.3 };

/** Before the start: the code to scan, and the names as they come in. */
export function joining(tournament: Tournament, link: string): TemplateResult {
  const { standings } = tournament;
  const { columns, size } = LAYOUTS.find(({ most }) => standings.length <= most) ?? MOST_NAMES_LAYOUT;
  const [address, code] = link.replace(/^http:\/\//, "").split("#");
  const names = repeat(
    standings,
    ({ name }) => name,
    ({ name }) => html`<li>${initial(name)}<span>${name}</span></li>`,
  );
  return html`<main class="joining">
    <section class="join-code">
      <h2>Scan to play</h2>
      ${guard([link], () => qrCode(link))}
      <p>${address}<span>#${code}</span></p>
    </section>
    <section>
      <h2 aria-live="polite">${describeStage(tournament)}</h2>
      ${isThisMachineOnly(link) ? banner(THIS_MACHINE_ONLY) : nothing}
      <ul class="joined" style=${styleMap({ "--columns": columns, "--scale": size })}>
        ${names}${standings.length < 2 ? html`<li class="vacant">${initial("?")}<span>Your name here</span></li>` : nothing}
      </ul>
    </section>
  </main>`;
}
