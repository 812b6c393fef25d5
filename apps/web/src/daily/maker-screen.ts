import "./maker-screen.css";
import { sharedLink } from "@gridplay/client";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { linkBox } from "../friends/links.ts";
import { engine } from "../hosts.ts";
import { languageChoice } from "../myscrabble/word-list.ts";
import { recall, remember, SERVER } from "../preferences.ts";
import { navigate } from "../routes.ts";
import { type BackLink, banner, button, chooseFile, topBar } from "../ui/controls.ts";
import { waitFor } from "../ui/dialog.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";
import { shareButton } from "../ui/export.ts";
import { field, submitting } from "../ui/forms.ts";
import { announce } from "../ui/messages.ts";
import type { MadePuzzle } from "../worker/player-files.ts";

const TITLE = "A puzzle from my words";
const BACK: BackLink = { route: { screen: "daily" }, label: "Back to the puzzles" };
const TYPED_LIST = "My words";
const EXAMPLE = "harbour - where ships are safe\nanchor - it holds a ship in place\nmast\n…";
const NO_WORDS = "Type or paste your words first, or choose a file.";
/** A whole dictionary would take the room that the browser has for settings and tokens. */
const LONGEST_KEPT = 100_000;

type FieldName = "words" | "title" | "language";

/** What the browser keeps with the address while a puzzle is shown, so that Back and Reload come to the same link. */
interface Shown extends MadePuzzle {
  /** The name of its list. */
  readonly source: string;
}

/** The file that takes the place of the typed words. It lasts until the page is closed. */
let chosenFile: File | undefined;

const fields = new Map<FieldName, string>();

function typed(name: FieldName): string {
  return fields.get(name) ?? recall(`${TITLE}:${name}`) ?? "";
}

function wordFile(): File {
  return chosenFile ?? new File([typed("words")], TYPED_LIST);
}

/** The form for a puzzle from one's own words, and then its link. The words are hidden meanwhile, as a class may be looking. */
@customElement("gp-maker")
export class MakerScreen extends ScreenElement {
  @state() private shown: Shown | null = history.state;

  override firstUpdated(): void {
    this.introduce(TITLE, "h2");
  }

  /** What is typed is kept at once, so no way of leaving loses it. */
  #set(name: FieldName, value: string): void {
    fields.set(name, value);
    remember(`${TITLE}:${name}`, value.length > LONGEST_KEPT ? "" : value);
    this.requestUpdate();
  }

  #choose(file: File | undefined): void {
    [chosenFile, this.problem] = [file, undefined];
    this.requestUpdate();
    rescueFocus(this, "textarea", ".primary");
  }

  /** The same words give the same puzzles in the same order, so a lost link can be made again. */
  async #make(seed: string): Promise<Shown | undefined> {
    if (!chosenFile && typed("words").trim() === "") throw new Error(NO_WORDS);
    const file = wordFile();
    const options = { title: typed("title"), language: typed("language") || undefined };
    const made = await waitFor("Making the puzzle…", (await engine).makePuzzle(file, seed, options));
    return made && { ...made, source: file.name };
  }

  async #makeFirst(): Promise<void> {
    this.problem = undefined;
    const made = await this.orProblem(() => this.#make("first"));
    if (made) return navigate({ screen: "maker" }, { state: made });
    await this.updateComplete;
    this.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }

  async #makeAnother({ source, code }: Shown): Promise<void> {
    if (wordFile().name !== source) throw new Error("Go to Change the words, and choose your file again.");
    const made = await this.#make(code);
    if (made === undefined) return;
    history.replaceState(made, "");
    this.shown = made;
    announce("Here is another puzzle, with a new link.");
  }

  #words(): TemplateResult {
    const choose = (): void => chooseFile((file) => this.#choose(file));
    if (chosenFile)
      return html`<p role="status">The words come from <b><bdi>${chosenFile.name}</bdi></b>.</p>
        <div class="buttons">
          ${button({ label: "Choose again", icon: "open", run: choose })}
          ${button({ label: "Type them instead", run: () => this.#choose(undefined) })}
        </div>`;
    const type = (text: string): void => this.#set("words", text);
    return html`${field({ label: "Words", value: typed("words"), type, placeholder: EXAMPLE, hasLines: true })}
      <div class="buttons">${button({ label: "Choose a file", icon: "open", run: choose })}</div>`;
  }

  #form(): TemplateResult {
    const [problem, account] = this.problem?.split("\n") ?? [];
    return html`<form class="card words-form" @submit=${submitting(() => this.#makeFirst())}>
      <p>Give about ten words of 4 to 8 letters, one on each line, with any meaning after a dash. You get a word puzzle, and a link that opens it for everyone.</p>
      ${this.#words()}
      <div class="pair">
        ${field({ label: "Title", value: typed("title"), type: (text) => this.#set("title", text), placeholder: "Optional" })}
        ${languageChoice(typed("language"), (code) => this.#set("language", code))}
      </div>
      ${problem ? html`<div class="problem">${banner(problem)}<p class="note">${account}</p></div>` : nothing}
      <button class="button primary">Make the puzzle</button>
    </form>`;
  }

  #link(shown: Shown): TemplateResult {
    const { code, name, account } = shown;
    const shared = sharedLink("puzzle", SERVER, code);
    return html`<section class="card made-puzzle">
      <div><h2 tabindex="-1"><bdi>${name}</bdi></h2><p>${shared.advice}</p></div>
      ${linkBox(shared)}
      <div class="buttons">
        ${button({ label: "Play it", run: () => navigate({ screen: "puzzle", code }) })}
        ${shareButton("Share", { title: name, url: shared.link })}
        ${button({ label: "Another one", icon: "shuffle", run: () => this.#makeAnother(shown) })}
        ${button({ label: "Change the words", run: () => history.back() })}
      </div>
      <p class="note">${account}</p>
    </section>`;
  }

  override render(): TemplateResult {
    return html`${topBar(TITLE, [], "", BACK)}<main>${this.shown ? this.#link(this.shown) : this.#form()}</main>`;
  }
}
