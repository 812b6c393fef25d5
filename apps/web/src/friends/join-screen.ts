import { describeInvitation } from "@gridplay/commands";
import { type Invitation, readCode } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { hostAt, showGame } from "../hosts.ts";
import { recall, remember } from "../preferences.ts";
import { formatRoute, HOME, navigate } from "../routes.ts";
import { tournaments } from "../server.ts";
import { banner, errorCard, INCOMPLETE_LINK, topBar } from "../ui/controls.ts";
import { waitFor } from "../ui/dialog.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";
import { field, submitting } from "../ui/forms.ts";
import { notificationChoice } from "./notifications.ts";

const WORDING = {
  join: {
    title: "An invitation",
    heading: "A friend wants to play",
    text: "Join, and the game begins. You need no account.",
    action: "Join the game",
  },
  handover: {
    title: "A handover",
    heading: "Move your game here",
    text: "This link is not an invitation. It moves a player's own seat to this device, and the game leaves the other one.",
    action: "Take over the seat",
  },
  tournament: {
    title: "A handover",
    heading: "Move your tournament here",
    text: "This link is not an invitation. It moves your own place in a tournament to this device, and takes it from the other one.",
    action: "Take over the place",
  },
} as const;

const OPENING = html`<section class="card message"><h2>Opening the link…</h2><progress aria-label="Waiting"></progress></section>`;

/** Asks before a link's code is used, since it works only once. */
@customElement("gp-join")
export class JoinScreen extends ScreenElement {
  @property({ attribute: false }) code = "";
  @state() private invitation: Invitation | undefined;
  @state() private isReady = false;
  #name = recall("name") ?? "";

  override firstUpdated(): void {
    rescueFocus(this, "h1");
    void this.load(() => this.#look());
  }

  /** Finds out what the link is to. Players also find their way back to a game by it, since it is still in their chat. */
  async #look(): Promise<void> {
    const invite = readCode(this.code, "join", "handover");
    if (invite) {
      const host = await hostAt("server");
      const own = await host.open(invite.id).catch(() => undefined);
      if (own && this.isConnected) return showGame("server", own.id, { replace: true });
      if (invite.kind === "join") this.invitation = await host.invitation(this.code);
    }
    this.isReady = true;
  }

  async #join(): Promise<void> {
    const { code, key } = readCode(this.code, "tournament") ?? {};
    if (code && key) {
      await tournaments.takeOver(code, key);
      return navigate({ screen: "tournament", code }, { replace: true });
    }
    const name = this.#name.trim() || undefined;
    const joining = hostAt("server").then((host) => host.join(this.code, name));
    const game = await waitFor("Joining the game…", joining);
    if (game === undefined) return;
    if (name) remember("name", name);
    showGame("server", game.id, { replace: true });
  }

  override render(): TemplateResult {
    const kind = readCode(this.code)?.kind;
    if (kind !== "join" && kind !== "handover" && kind !== "tournament")
      return html`${topBar("A link")}<main>${errorCard(INCOMPLETE_LINK)}</main>`;
    const { title, heading, text, action } = WORDING[kind];
    const { invitation } = this;
    if (!this.isReady) return this.placeholder(title, undefined, OPENING);
    return html`${topBar(title)}
      <main>
        <form class="card message" @submit=${submitting(() => this.orProblem(() => this.#join()))}>
          <div class="bunting"></div>
          <h2>${invitation ? `${invitation.from} wants to play` : heading}</h2>
          ${invitation && html`<p><b>${describeInvitation(invitation)}</b></p>`}
          ${kind === "join" ? html`<p>${text}</p>` : banner(text)}
          ${kind === "join" ? field({ label: "Your name", value: this.#name, type: (name) => (this.#name = name), placeholder: "Player 2" }) : nothing}
          ${notificationChoice({ offered: true })}
          ${this.problem === undefined ? nothing : banner(this.problem)}
          <div class="buttons">
            <button class="button primary">${action}</button>
            <a class="button" href=${formatRoute(HOME)}>Not now</a>
          </div>
        </form>
      </main>`;
  }
}
