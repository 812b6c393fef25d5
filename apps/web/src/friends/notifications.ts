import { html, type TemplateResult } from "lit";
import { recall, remember } from "../preferences.ts";

const WISH = "notify";
const UNAVAILABLE =
  "Notifications need HTTPS, and a browser that has them. The tab's title says when it is your turn.";
const BLOCKED = "This browser blocks Gridplay's notifications. Allow them in its settings for this site.";

function canNotify(): boolean {
  return isSecureContext && "Notification" in globalThis;
}

function isWanted(): boolean {
  return canNotify() && Notification.permission === "granted" && recall(WISH) === "on";
}

/** Tells a player who is looking elsewhere, if they have asked for that. Each notification replaces the last. */
export async function notify(title: string, body: string): Promise<void> {
  if (!isWanted() || (!document.hidden && document.hasFocus())) return;
  const options = { body, tag: "gridplay-turn", renotify: true, icon: "icon.png" };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => focus();
    addEventListener("focus", () => notification.close(), { once: true });
  } catch {
    // Phones let only a service worker notify.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(title, options);
  }
}

async function choose({ target }: Event): Promise<void> {
  const box = target as HTMLInputElement;
  const isBlocked = box.checked && (await Notification.requestPermission()) !== "granted";
  if (isBlocked) box.checked = false;
  remember(WISH, box.checked ? "on" : "off");
  box
    .closest("div")
    ?.querySelector("p")
    ?.replaceChildren(isBlocked ? BLOCKED : "");
}

/** Where a player asks to be notified. Where the browser cannot, it says so, unless it is only `offered`. */
export function notificationChoice({ offered = false } = {}): TemplateResult | undefined {
  if (!canNotify()) return offered ? undefined : html`<p class="note">${UNAVAILABLE}</p>`;
  return html`<div>
    <label class="checkbox"><input type="checkbox" .checked=${isWanted()} @change=${choose} />Notify me when it is my turn</label>
    <p class="note" role="status"></p>
  </div>`;
}
