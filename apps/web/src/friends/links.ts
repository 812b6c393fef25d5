import type { SharedLink } from "@gridplay/client";
import { html, type TemplateResult } from "lit";
import { encode } from "uqr";
import { banner } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import { copyButton } from "../ui/export.ts";

/** A puzzle's link has many more squares than an invitation, and a camera must still tell them apart. */
const LEAST_PIXELS = 220;
const MODULE_PIXELS = 4;

/** A link as a picture to scan. */
export function qrCode(link: string): TemplateResult {
  const { size, data } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" width=${Math.max(LEAST_PIXELS, size * MODULE_PIXELS)} viewBox="0 0 ${size} ${size}" role="img" aria-label="The link as a QR code">
    <path d=${squares.join("")} />
  </svg>`;
}

/** A link's warning, with the server's flags as code that no line break divides. */
export function withFlags(warning: string): unknown[] {
  const parts = warning.split(/(--[a-z]+(?: [\d.]+\d)?)/);
  return parts.map((part, index) => (index % 2 === 0 ? part : html`<code class="flag">${part}</code>`));
}

/** A link to scan or to copy. */
export function linkBox({ purpose, label, link, warning }: SharedLink): TemplateResult {
  return html`<div class="share">
    ${qrCode(link)}
    <div class="link copy">
      <input id=${purpose} readonly aria-label=${label} .value=${link} />
      ${copyButton("Copy link", purpose)}
    </div>
    ${warning && html`<p class="note">${withFlags(warning)}</p>`}
  </div>`;
}

/** Shows a link in a pop-up. A handover's advice is a warning, since it gives the player's place away. */
export function showLink(link: SharedLink): void {
  const { title, purpose, advice } = link;
  showDialog(
    title,
    () => html`${purpose === "handover" ? banner(advice) : html`<p>${advice}</p>`}${linkBox(link)}`,
  );
}
