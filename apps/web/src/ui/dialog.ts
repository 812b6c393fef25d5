import type { Action, Confirmation } from "@gridplay/client";
import { messageOf } from "@gridplay/protocol";
import { html, nothing, render } from "lit";
import { type ButtonSpec, type Buttons, banner, button } from "./controls.ts";
import { rescueFocus } from "./element.ts";
import type { IconName } from "./icons.ts";

/** A shorter wait is over before a pop-up could be read. */
const UNNOTICED_MS = 400;

let latestWait: AbortController | undefined;

/** A pop-up that is open. */
export interface Dialog {
  /** Makes a change and draws the pop-up again. A failure is shown inside it, and nothing typed is lost. */
  change(action: () => unknown): Promise<void>;
  close(): void;
  /** Resolves once it has closed, in whatever way. */
  readonly closed: Promise<unknown>;
}

/** Opens a modal pop-up. `body` is called again after every change. */
export function showDialog(title: string, body: (dialog: Dialog) => unknown, kind = ""): Dialog {
  const element = Object.assign(document.createElement("dialog"), { className: kind, ariaLabel: title });
  let problem: string | undefined;
  const dialog: Dialog = {
    async change(action) {
      problem = undefined;
      try {
        await action();
      } catch (error) {
        problem = messageOf(error);
      }
      draw();
      rescueFocus(element, "button");
    },
    close: () => element.close(),
    closed: new Promise((resolve) => element.addEventListener("close", resolve)),
  };
  const draw = (): void => {
    const content = html`
      <div class="dialog-head">
        <h2>${title}</h2>
        ${button({ label: "Close", icon: "close", run: dialog.close }, "bare")}
      </div>
      ${problem === undefined ? nothing : banner(problem)}
      <div class="dialog-body" tabindex="-1">${body(dialog)}</div>`;
    render(content, element);
  };
  element.onclose = () => element.remove();
  // The content covers the whole element, so only the backdrop can be the target.
  element.addEventListener("pointerdown", ({ target }) => target === element && element.close());
  draw();
  document.body.append(element);
  element.showModal();
  return dialog;
}

/** Asks before something that cannot be undone. `declining` is the label of the other button. */
export function askFirst(confirmation: Confirmation, run: () => unknown, declining = "Not now"): void {
  const { question, consequence, label } = confirmation;
  showDialog(question, (dialog) => {
    const agree = (): Promise<void> =>
      dialog.change(async () => {
        await run();
        dialog.close();
      });
    return html`<p>${consequence}</p>
      <div class="buttons end">
        ${button({ label: declining, run: dialog.close })}${button({ label, run: agree }, "primary")}
      </div>`;
  });
}

/** The button for one of client's actions, if that is on offer. It asks the action's question first. */
export function offer<Result>(
  action: Action<Result> | undefined,
  icon?: IconName,
  onDone?: (result: Result) => unknown,
): ButtonSpec | undefined {
  if (action === undefined) return undefined;
  const { label, confirm, refusal } = action;
  const act = (): Promise<unknown> => action.run().then(onDone);
  return { label, icon, disabled: refusal !== undefined, run: confirm ? () => askFirst(confirm, act) : act };
}

/** A pop-up with a list of things to do. It closes when one is chosen. */
export function showActions(title: string, actions: Buttons): void {
  const item = (action: Buttons[number]): unknown => {
    if (!action) return nothing;
    const run = (): unknown => {
      dialog.close();
      return action.run();
    };
    return button({ ...action, run }, "quiet");
  };
  const dialog = showDialog(title, () => html`<div class="menu">${actions.map(item)}</div>`, "narrow");
}

/**
 * Waits for work that leads to another screen, and says so if it takes a while. Undefined if the player has moved on
 * meanwhile: by cancelling, by going elsewhere, or by starting other such work.
 */
export async function waitFor<Result>(title: string, work: Promise<Result>): Promise<Result | undefined> {
  latestWait?.abort();
  const wait = new AbortController();
  latestWait = wait;
  let dialog: Dialog | undefined;
  const show = (): void => {
    const body = ({ close }: Dialog): unknown => html`<progress aria-label="Waiting"></progress>
      <div class="buttons end">${button({ label: "Cancel", run: close })}</div>`;
    dialog = showDialog(title, body, "narrow");
    void dialog.closed.then(() => wait.abort());
  };
  const timer = setTimeout(show, UNNOTICED_MS);
  const left = new Promise<undefined>((resolve) => (wait.signal.onabort = () => resolve(undefined)));
  addEventListener("popstate", () => wait.abort(), { signal: wait.signal });
  try {
    return await Promise.race([work, left]);
  } finally {
    clearTimeout(timer);
    dialog?.close();
    wait.abort();
  }
}
