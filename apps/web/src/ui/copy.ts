import type { TemplateResult } from "lit";
import { button } from "./controls.ts";
import { announce } from "./messages.ts";

const COPIED_MS = 2000;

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
export function copyButton(label: string, id: string): TemplateResult {
  return button({ label, icon: "copy", run: () => copyFrom(document.querySelector(`#${id}`)) }, "primary");
}
