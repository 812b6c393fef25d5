/* The choice of a word list for new games. It is loaded with the settings, or with the form of a new game. */

import { describeLanguage } from "@gridplay/commands";
import { quote } from "@gridplay/core";
import { KEEP_CAPITALS_LABEL, type ReadOptions } from "@gridplay/dictionary/base";
import { findLanguage, LANGUAGES } from "@gridplay/dictionary/languages";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { engine } from "../hosts.ts";
import { banner, button, chooseFile } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";
import { choice } from "../ui/forms.ts";
import type { WordListReport } from "../worker/word-lists.ts";

const ABOUT_LANGUAGE =
  "It decides which letters have tiles of their own, such as Ñ, and which lose their accents.";
const CODES = ["", ...LANGUAGES.map(({ code }) => code)];

/** The choice of a list's language. The empty code has it guessed, and `guess` says with what result. */
export function languageChoice(
  chosen: string,
  choose: (code: string) => void,
  guess = "",
  note = "",
): unknown {
  const nameOf = (code: string): string => findLanguage(code)?.name ?? `Automatic${guess && `: ${guess}`}`;
  return choice("language", { label: "Language", values: CODES, chosen, choose, nameOf, note });
}

/** An element that shows the list for new games, also after another tab has changed it. */
class ListElement extends ScreenElement {
  @state() protected report: WordListReport | undefined;

  override firstUpdated(): void {
    const ask = (): unknown =>
      this.orProblem(async () => (this.report = await (await engine).wordListReport()));
    this.listen("gridplay:word-list", ask);
    ask();
  }
}

/** Which list a new game will have, if that is not the built-in one. */
@customElement("gp-next-list")
export class NextList extends ListElement {
  override render(): unknown {
    const own = this.report?.own;
    if (own === undefined) return nothing;
    return html`<p>This game will use your word list <bdi>${quote(own.name)}</bdi>, ${describeLanguage(own.language)}.</p>
      ${button({ label: "Change", run: showWordList })}`;
  }
}

/** That note, for the form of a new game. */
export const NEXT_LIST: TemplateResult = html`<gp-next-list></gp-next-list>`;

/** The list for new games, and how it is read. */
@customElement("gp-word-list")
export class WordListSettings extends ListElement {
  /** The options that are shown in place of the list's: those of a reading under way, or for the next file. */
  @state() private options: ReadOptions | undefined;
  @state() private readings = 0;

  get #options(): ReadOptions {
    return this.options ?? this.report?.options ?? {};
  }

  async #use(options: ReadOptions, file?: File | null): Promise<void> {
    const before = this.options;
    [this.options, this.problem] = [options, undefined];
    this.readings++;
    const report = await this.orProblem(async () => (await engine).useWordList(options, file));
    this.report = report ?? this.report;
    // After a refused file, what was set for it stays set for the next.
    if (--this.readings === 0) this.options = report || this.report?.own ? undefined : before;
    await this.updateComplete;
    rescueFocus(this, "button");
    this.querySelector(".banner, [role=status]")?.scrollIntoView({ block: "nearest" });
  }

  #set(change: ReadOptions): void {
    const options = { ...this.#options, ...change };
    if (this.report?.own || this.readings > 0) void this.#use(options);
    else this.options = options;
  }

  override render(): TemplateResult {
    const { report, problem } = this;
    const { keepCapitals = false, language = "" } = this.#options;
    const guessed = this.readings === 0 && language === "" ? report?.own : undefined;
    const guess = guessed && (findLanguage(guessed.language)?.name ?? "its own alphabet");
    const isReading = this.readings > 0 || (report === undefined && problem === undefined);
    const chooseOwn = (): void => chooseFile((file) => this.#use(this.#options, file));
    return html`${problem && banner(problem)}
      <p role="status">${isReading ? "Reading the word list…" : report?.description}</p>
      ${isReading ? html`<progress aria-label="Reading"></progress>` : nothing}
      <p class="note">Your own list is a text file with a word on each line, in any language. New games use it, and a game under way keeps its own. Games against a friend use the server's list.</p>
      <div class="buttons">
        ${button({ label: "Use my own list", icon: "open", run: chooseOwn })}
        ${button(report?.own && { label: "Use the built-in list", run: () => this.#use({}, null) })}
      </div>
      ${languageChoice(language, (code) => this.#set({ language: code || undefined }), guess, ABOUT_LANGUAGE)}
      <label class="checkbox">
        <input type="checkbox" .checked=${live(keepCapitals)} @change=${() => this.#set({ keepCapitals: !keepCapitals })} />${KEEP_CAPITALS_LABEL}
      </label>
      <p class="note">Otherwise Boston and NATO are skipped as names. German nouns are always kept.</p>`;
  }
}

/** That part of the settings, in a pop-up of its own. */
export function showWordList(): void {
  const { closed } = showDialog("Word list", () => html`<gp-word-list></gp-word-list>`);
  // The button that opened this disappears once its list is loaded or dropped.
  void closed.then(() => rescueFocus(document, "dialog button", ".main-board [tabindex='0']"));
}
