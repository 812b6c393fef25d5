import { messageOf, retry } from "@gridplay/protocol";
import { LitElement } from "lit";
import { state } from "lit/decorators.js";

/** Any of client's sessions. */
interface Session {
  subscribe(listener: { onChange(): void }): unknown;
  close(): void;
}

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

  /** Draws the element again whenever a session changes, and closes the session when the element leaves the page. */
  protected draws<Drawn extends Session>(session: Drawn): Drawn {
    session.subscribe({ onChange: () => this.requestUpdate() });
    this.whileShown.addEventListener("abort", () => session.close());
    return session;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A screen that has something to load first. */
export class ScreenElement extends PageElement {
  /** Why it cannot be shown, for now or for good. */
  @state() protected problem: string | undefined;

  /** Loads, and tries again while the host is away or busy. Undefined after any other failure, or if the screen is left. */
  protected async load<Loaded>(call: () => Promise<Loaded>): Promise<Loaded | undefined> {
    const onConnection = (trouble: Error | undefined): void => {
      this.problem = trouble?.message;
    };
    try {
      return await retry(call, { signal: this.whileShown, onConnection });
    } catch (error) {
      this.problem = messageOf(error);
      return undefined;
    }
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
