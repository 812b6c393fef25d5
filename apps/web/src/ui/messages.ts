import { messageOf } from "@gridplay/protocol";
import { Directive, directive, type ElementPart } from "lit/directive.js";

const KEPT_ANNOUNCEMENTS = 8;
/** Browsers report the changes of one frame in any order, so what is said within this time goes in one paragraph. */
const SAME_ANNOUNCEMENT_MS = 30;
const TOAST_MS = 3000;
const TOAST_MS_PER_CHARACTER = 50;

const title = { needs: "", screen: "" };
let lastAnnounced = 0;
let toastTimer: ReturnType<typeof setTimeout> | undefined;

function paragraph(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), { textContent: text });
}

/** Tells a screen reader what the boards show to the eye. */
export function announce(text: string): void {
  const announcer = document.querySelector("#announcer");
  const sentence = /[.!?…]$/.test(text) ? text : `${text}.`;
  const isSame = performance.now() - lastAnnounced < SAME_ANNOUNCEMENT_MS;
  if (isSame && announcer?.lastElementChild) announcer.lastElementChild.append(` ${sentence}`);
  else announcer?.append(paragraph(sentence));
  lastAnnounced = performance.now();
  if (announcer && announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}

class Spoken extends Directive {
  #said = "";

  override render(): void {}

  override update({ element }: ElementPart): void {
    queueMicrotask(() => {
      const text = element.textContent.replace(/\s+/g, " ").trim();
      if (text !== this.#said && text !== "") announce(text);
      this.#said = text;
    });
  }
}

/** Announces an element's text whenever that changes. A live region of its own would be heard out of turn with the moves. */
export const spoken = directive(Spoken);

/** A screen reader can go back over what it was told, such as where each ship was put. This wipes it. */
export function clearAnnouncements(): void {
  document.querySelector("#announcer")?.replaceChildren();
}

/** Changes a part of the tab's title: the `screen`'s own, or what `needs` the player, which goes before it. */
export function setTitle(change: Partial<typeof title>): void {
  const { needs, screen } = Object.assign(title, change);
  document.title = [needs && `● ${needs}`, screen, "Gridplay"].filter(Boolean).join(" · ");
}

/** Takes away the failure that `showError` has shown. */
export function clearToast(): void {
  clearTimeout(toastTimer);
  document.querySelector("#toast")?.replaceChildren();
}

/** Closes every pop-up, and the toast. */
export function closePopups(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  clearToast();
}

/** Shows a failure for as long as it takes to read. */
export function showError(error: unknown): void {
  const text = messageOf(error);
  clearToast();
  document.querySelector("#toast")?.append(paragraph(text));
  toastTimer = setTimeout(clearToast, TOAST_MS + text.length * TOAST_MS_PER_CHARACTER);
}

/** Does what a player asked for, and tells them if it failed. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showError(error);
  }
}

/** `aircraft carrier` as a label: `Aircraft carrier`. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
