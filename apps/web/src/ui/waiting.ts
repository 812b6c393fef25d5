import { html } from "lit";
import { button } from "./controls.ts";
import { type Dialog, showDialog } from "./dialog.ts";

/** A shorter wait is over before a pop-up could be read. */
const UNNOTICED_MS = 400;

let latest: AbortController | undefined;

/**
 * Waits for work that leads to another screen, and says so if it takes a while. False if the player has moved on
 * meanwhile: by cancelling, by going elsewhere, or by starting other such work.
 */
export async function waitFor(title: string, work: Promise<unknown>): Promise<boolean> {
  latest?.abort();
  const wait = new AbortController();
  latest = wait;
  let dialog: Dialog | undefined;
  const show = (): void => {
    const body = ({ close }: Dialog): unknown => html`<progress aria-label="Waiting"></progress>
      <div class="buttons end">${button({ label: "Cancel", run: close })}</div>`;
    dialog = showDialog(title, body, "narrow");
    void dialog.closed.then(() => wait.abort());
  };
  const timer = setTimeout(show, UNNOTICED_MS);
  const left = new Promise<false>((resolve) => {
    wait.signal.onabort = () => resolve(false);
  });
  addEventListener("popstate", () => wait.abort(), { signal: wait.signal });
  try {
    return await Promise.race([work.then(() => true), left]);
  } finally {
    clearTimeout(timer);
    dialog?.close();
    wait.abort();
  }
}
