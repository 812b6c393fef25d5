import { messageOf } from "@gridplay/protocol";
import { html, nothing, render } from "lit";
import { type Action, banner, button } from "./controls.ts";
import { rescueFocus } from "./element.ts";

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

/** Asks before something that cannot be undone. */
export function askFirst(
  question: string,
  consequence: string,
  { label, run }: Action,
  refusal = "Keep it",
): void {
  showDialog(question, (dialog) => {
    const agree = (): Promise<void> =>
      dialog.change(async () => {
        await run();
        dialog.close();
      });
    return html`<p>${consequence}</p>
      <div class="buttons end">
        ${button({ label: refusal, run: dialog.close })}${button({ label, run: agree }, "primary")}
      </div>`;
  });
}

/** A pop-up with a list of things to do. It closes when one is chosen. */
export function showActions(title: string, actions: readonly Action[]): void {
  const body = (dialog: Dialog): unknown => {
    const item = (action: Action): unknown => {
      const run = (): unknown => {
        dialog.close();
        return action.run();
      };
      return button({ ...action, run }, "quiet");
    };
    return html`<div class="menu">${actions.map(item)}</div>`;
  };
  showDialog(title, body, "narrow");
}
