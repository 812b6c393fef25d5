import type { Session } from "@gridplay/client";
import { type HostError, messageOf, retry } from "@gridplay/protocol";
import { html, LitElement, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { type BackLink, errorCard, topBar } from "./controls.ts";
import { setTitle } from "./messages.ts";

/** An element without a shadow root, so that one style sheet and one tree of labels serve the whole page. */
export class PageElement extends LitElement {
  readonly #shown = new AbortController();
  /** Aborts when the element leaves the page. */
  protected readonly whileShown: AbortSignal = this.#shown.signal;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#shown.abort();
  }

  protected onLeave(cleanUp: () => unknown): void {
    this.whileShown.addEventListener("abort", cleanUp);
  }

  /** Listens on the window until the element leaves the page. */
  protected listen<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => unknown,
  ): void {
    addEventListener(type, listener, { signal: this.whileShown });
  }

  /** Draws the element again whenever a session changes, and closes the session when the element leaves the page. */
  protected draws<Drawn extends Session>(session: Drawn): Drawn {
    session.subscribe({ onChange: () => this.requestUpdate() });
    this.onLeave(() => session.close());
    return session;
  }

  /** Names the tab. If nothing has the focus, the first of `selectors` gets it, or else the screen's heading. */
  protected introduce(title: string, ...selectors: string[]): void {
    if (!this.isConnected) return;
    setTitle({ screen: title });
    rescueFocus(this, ...selectors, "h1");
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** An element that shows a failure of its own work, such as of what it has to load first. */
export class ScreenElement extends PageElement {
  /** What has failed, for now or for good. */
  @state() protected problem: string | undefined;

  /** Does some work. If that fails it gives undefined, and the failure becomes the `problem`. */
  protected async orProblem<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      this.problem = messageOf(error);
      return undefined;
    }
  }

  /** The same, but it tries again while the host is away or busy. It also gives undefined if the screen is left. */
  protected load<Loaded>(call: () => Promise<Loaded>): Promise<Loaded | undefined> {
    const onConnection = (trouble: Error | undefined): unknown => (this.problem = trouble?.message);
    return this.orProblem(() => retry(call, { signal: this.whileShown, onConnection }));
  }

  /** A session that is lost becomes the `problem`. */
  protected override draws<Drawn extends Session>(session: Drawn): Drawn {
    const onLost = ({ message }: HostError): void => {
      this.problem = message;
      setTitle({ screen: "" });
    };
    session.subscribe({ onLost });
    return super.draws(session);
  }

  /** The screen while it has nothing to show: with its `problem`, or else busy. */
  protected placeholder(title: string, back?: BackLink, meanwhile?: TemplateResult): TemplateResult {
    const { problem } = this;
    return html`${topBar(title, [], "", back)}
      <main aria-busy=${problem === undefined}>${problem === undefined ? meanwhile : errorCard(problem, back)}</main>`;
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
