import { LitElement } from "lit";

/** An element without a shadow root, so that one style sheet and one tree of labels serve the whole page. */
export class PageElement extends LitElement {
  #shown = new AbortController();

  /** Aborts when the element leaves the page. */
  protected get whileShown(): AbortSignal {
    return this.#shown.signal;
  }

  override connectedCallback(): void {
    if (this.#shown.signal.aborted) this.#shown = new AbortController();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#shown.abort();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** Gives the focus to the first of these that exists, if the element that had it has left the page. */
export function rescueFocus(within: ParentNode, ...selectors: string[]): void {
  requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    const candidates = selectors.map((selector) => within.querySelector<HTMLElement>(selector));
    candidates.find((candidate) => candidate !== null)?.focus({ preventScroll: true });
  });
}
