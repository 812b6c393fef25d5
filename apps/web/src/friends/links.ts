import type { GameSession } from "@gridplay/client";
import { formatInviteLink, type Host, isThisMachineOnly } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { encode } from "uqr";
import { SERVER } from "../server-address.ts";
import { banner } from "../ui/controls.ts";
import { copyButton } from "../ui/copy.ts";
import { showDialog } from "../ui/dialog.ts";
import { notificationChoice } from "./notifications.ts";

/** A link as a picture to scan. */
export function qrCode(link: string): TemplateResult {
  const { size, data } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="The link as a QR code">
    <path d=${squares.join("")} />
  </svg>`;
}

/** A link to scan or to copy. No other link on the screen may have its `id`. */
export function shareLink(id: string, label: string, link: string): TemplateResult {
  return html`<div class="share">
    ${qrCode(link)}
    <div class="link copy">
      <input id=${id} readonly aria-label=${label} .value=${link} />
      ${copyButton("Copy link", id)}
    </div>
    ${
      isThisMachineOnly(link)
        ? html`<p class="note">
          This address works only on this computer. For other devices, start the server with
          <code>--host 0.0.0.0</code>, or behind a proxy with <code>--url</code>.
        </p>`
        : nothing
    }
  </div>`;
}

function linkTo({ linkAddress = SERVER }: Host, code: string): string {
  return formatInviteLink(linkAddress, code);
}

/** What a game shows while it waits for a friend. */
export function invitation(host: Host, code: string): TemplateResult {
  return html`<section class="card message">
    <h2>Invite your friend</h2>
    <p>Send them this link, or let them scan the code. It seats one player, and the game begins when they join.</p>
    ${shareLink("invitation", "Invitation link", linkTo(host, code))}
    ${notificationChoice({ offered: true })}
  </section>`;
}

/** Shows the link that moves the player's seat to another device. */
export function showHandover(host: Host, code: string): void {
  showDialog(
    "Move to another device",
    () => html`
      ${banner("This is not an invitation: whoever opens it takes your own seat. Keep it to yourself.")}
      <p>Open it on your other device, or give it to <code>gridplay join</code>. The game then leaves this one.</p>
      ${shareLink("handover", "Handover link", linkTo(host, code))}`,
  );
}

/** Shows the game's link for spectators, and makes one if there is none yet. */
export async function showWatchLink({ host, game }: GameSession): Promise<void> {
  const code = await host.watchCode(game.id);
  showDialog(
    "Let others watch",
    () => html`
      <p>Anyone with this link can watch. They see only what both players know, until the end.</p>
      ${shareLink("watch", "Link for spectators", linkTo(host, code))}`,
  );
}
