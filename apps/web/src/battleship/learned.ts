import type { GameSession } from "@gridplay/client";
import { describeHeat, heatLevels, LEARNED_TITLE } from "@gridplay/commands";
import { type BattleshipSettings, formatCell, formatPercent, type Learned } from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { followProgress, tellEngineNews } from "../hosts.ts";
import { button } from "../ui/controls.ts";
import { askFirst, showDialog } from "../ui/dialog.ts";
import { PageElement } from "../ui/element.ts";
import { attempt } from "../ui/messages.ts";

type Letters = BattleshipSettings["letters"];

const LEVELS = 21;
const FORGETTING = {
  question: "Wipe its memory?",
  consequence: "Nemesis will meet you as a stranger again. Your games and high scores stay.",
  label: "Forget me",
};

/** `hasFigures` is for a map that is large enough to read them. */
function heatMap(learned: Learned, letters: Letters, hasFigures: boolean): TemplateResult {
  const size = learned.heat.length;
  const chances = learned.heat.flat();
  const highest = Math.max(...chances);
  const hottest = formatCell(chances.indexOf(highest), { size, letters });
  const label = `A heat map of your next fleet: from ${formatPercent(Math.min(...chances))} to ${formatPercent(highest)}, at ${hottest}`;
  const cell = (level: number, index: number): TemplateResult => {
    const heat = level / (LEVELS - 1);
    return html`<span class=${heat > 0.55 ? "hot" : ""} style="--heat: ${heat}">${hasFigures ? Math.round((chances[index] ?? 0) * 100) : nothing}</span>`;
  };
  return html`<div class="heat-map" role="img" aria-label=${label} style="--size: ${size}">${heatLevels(learned, LEVELS).map(cell)}</div>`;
}

/** What `nemesis` has learned, in a pop-up, with the way to wipe it. */
export async function showLearned(session: GameSession, letters: Letters): Promise<void> {
  const learned = await session.host.learned(letters);
  const forget = async (): Promise<void> => {
    await session.host.forget();
    tellEngineNews("deleted");
    dialog.close();
  };
  const body = (): TemplateResult => {
    if (learned.games === 0) return html`<p class="empty">${describeHeat(learned)}</p>`;
    return html`${learned.sentences.map((sentence) => html`<p>${sentence}</p>`)}
      ${heatMap(learned, letters, true)}
      <p class="note">${describeHeat(learned)}</p>
      <div class="buttons end">${button({ label: "Forget", icon: "bin", run: () => askFirst(FORGETTING, forget) })}</div>`;
  };
  const dialog = showDialog(LEARNED_TITLE, body, "narrow");
}

/** What `nemesis` has learned, below the result of a game against it. */
@customElement("gp-learned")
export class LearnedSummary extends PageElement {
  @property({ attribute: false }) session!: GameSession;
  @property({ attribute: false }) letters!: Letters;
  @state() private learned: Learned | undefined;

  /** It also loads again after each request, since `forget` may have been typed. */
  override firstUpdated(): void {
    const { session, letters } = this;
    const load = (): Promise<void> =>
      attempt(async () => (this.learned = await session.host.learned(letters)));
    this.onLeave(session.subscribe({ onChange: () => session.isBusy || load() }));
    followProgress(load, this.whileShown);
  }

  override render(): unknown {
    const { learned, session, letters } = this;
    if (!learned?.games) return nothing;
    const open = (): Promise<void> => attempt(() => showLearned(session, letters));
    return html`<button class="small-map" aria-label=${LEARNED_TITLE} @click=${open}>${heatMap(learned, letters, false)}</button>
      <p><b>${LEARNED_TITLE}.</b> ${learned.sentences.join(" ")}</p>`;
  }
}
