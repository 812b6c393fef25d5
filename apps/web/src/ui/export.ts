import { formatRecord, type GameRecord, recordFileName } from "@gridplay/protocol";
import { button } from "./controls.ts";
import { announce } from "./messages.ts";

const COPIED_MS = 2000;

/** Gives the player a text as a file. */
export function downloadText(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves a game as a file that can be reviewed anywhere. */
export function downloadRecord(record: GameRecord, name = recordFileName(record)): void {
  downloadText(name, "application/json", formatRecord(record));
}

async function copyFrom(box: HTMLInputElement | HTMLTextAreaElement | null): Promise<void> {
  if (box === null) return;
  box.select();
  // Plain HTTP has no clipboard API, and there the old command is the only way.
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(box.value))
    .then(() => true)
    .catch(() => document.execCommand("copy"));
  if (!copied) throw new Error("This browser would not copy. The text is selected: copy it by hand.");
  announce("Copied.");
  box.parentElement?.classList.add("copied");
  setTimeout(() => box.parentElement?.classList.remove("copied"), COPIED_MS);
}

/** A button that copies the text of the box with this id. */
export function copyButton(label: string, id: string): unknown {
  return button({ label, icon: "copy", run: () => copyFrom(document.querySelector(`#${id}`)) }, "primary");
}

/** A button that passes something to another app, where the browser can. */
export function shareButton(label: string, data: ShareData): unknown {
  // The browser reports it as a failure when the player closes its pop-up.
  return button("share" in navigator && { label, run: () => navigator.share(data).catch(() => {}) });
}
