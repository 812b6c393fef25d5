import { formatInviteLink } from "@gridplay/host";
import { html, nothing, type TemplateResult } from "lit";
import { encode } from "uqr";
import { SERVER } from "../server-address.ts";
import { banner, button } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { announce } from "../ui/messages.ts";

export { isSeatUnsaved } from "./server.ts";

const COPIED_MS = 2000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function qrCode(link: string): TemplateResult {
  const { size, data } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="The link as a QR code">
    <path d=${squares.join("")} />
  </svg>`;
}

async function copyFrom(input: HTMLInputElement | null): Promise<void> {
  if (input === null) return;
  input.select();
  // Plain HTTP has no clipboard API, and there the old command is the only way.
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(input.value))
    .then(() => true)
    .catch(() => document.execCommand("copy"));
  if (!copied) throw new Error("This browser would not copy. The link is selected: copy it by hand.");
  announce("The link is copied.");
  input.parentElement?.classList.add("copied");
  setTimeout(() => input.parentElement?.classList.remove("copied"), COPIED_MS);
}

function shareLink(id: string, label: string, code: string): TemplateResult {
  const link = formatInviteLink(SERVER, code);
  const copy = (): Promise<void> => copyFrom(document.querySelector(`#${id}`));
  return html`<div class="share">
    ${qrCode(link)}
    <div class="link">
      <input id=${id} readonly aria-label=${label} .value=${link} />
      ${button({ label: "Copy link", icon: "copy", run: copy }, "primary")}
    </div>
    ${
      LOOPBACK.test(location.hostname)
        ? html`<p class="note">
          This address works only on this computer. For other devices, start the server with
          <code>--host 0.0.0.0</code> and open the address that it prints.
        </p>`
        : nothing
    }
  </div>`;
}

/** What a game shows while it waits for a friend. */
export function invitation(code: string): TemplateResult {
  return html`<section class="card message">
    <h2>Invite your friend</h2>
    <p>Send them this link, or let them scan the code. It seats one player, and the game begins when they join.</p>
    ${shareLink("invitation", "Invitation link", code)}
  </section>`;
}

export function showHandover(code: string): void {
  showDialog(
    "Move to another device",
    () => html`
      ${banner("This is not an invitation: whoever opens it takes your own seat. Keep it to yourself.")}
      <p>Open it on your other device, or give it to <code>gridplay join</code>. The game then leaves this one.</p>
      ${shareLink("handover", "Handover link", code)}`,
  );
}

export function showWatchLink(code: string): void {
  showDialog(
    "Let others watch",
    () => html`
      <p>Anyone with this link can watch. They see only what both players know, until the end.</p>
      ${shareLink("watch", "Link for spectators", code)}`,
  );
}
