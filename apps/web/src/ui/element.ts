import { LitElement } from "lit";

/** For a property that holds an object which changes in place: the element redraws whenever its parent does. */
export const MUTABLE = { attribute: false, hasChanged: (): boolean => true } as const;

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

/** Custom properties, for a `.style` binding. That goes through the CSSOM, which the security policy allows. */
export function variables(values: Readonly<Record<string, number>>): string {
  return Object.entries(values)
    .map(([name, value]) => `--${name}:${value}`)
    .join(";");
}

/** The names whose values are true, for a `class` attribute. */
export function classes(names: Readonly<Record<string, unknown>>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}

/** Gives the focus to the first of these that exists, if the element that had it has left the page. */
export function rescueFocus(within: ParentNode, ...selectors: string[]): void {
  requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    const heirs = selectors.map((selector) => within.querySelector<HTMLElement>(selector));
    heirs.find((heir) => heir !== null)?.focus({ preventScroll: true });
  });
}
