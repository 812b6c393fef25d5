import { messageOf, readInviteCode } from "@gridplay/host";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { hostAt } from "../hosts.ts";
import { recall, remember } from "../preferences.ts";
import { formatRoute, HOME, navigate } from "../routes.ts";
import { banner, deadEnd, topBar } from "../ui/controls.ts";
import { PageElement, rescueFocus } from "../ui/element.ts";
import { field, submitting } from "../ui/forms.ts";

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
} as const;

/** Asks before a link's code is used, since it works only once. */
@customElement("gp-join")
export class JoinScreen extends PageElement {
  @property({ attribute: false }) code = "";
  @state() private problem: string | undefined;
  #name = recall("name") ?? "";

  override firstUpdated(): void {
    rescueFocus(this, "h1");
    void this.#resume();
  }

  /** Players find their way back to a game by its invitation, which is still in their chat. */
  async #resume(): Promise<void> {
    const invite = readInviteCode(this.code);
    if (invite?.kind !== "join") return;
    const game = await hostAt("server")
      .then((host) => host.open(invite.id))
      .catch(() => undefined);
    if (game && game.view.phase !== "waiting" && this.isConnected)
      navigate({ screen: "game", hostName: "server", id: game.id }, { replace: true });
  }

  async #join(): Promise<void> {
    const name = this.#name.trim() || undefined;
    try {
      const { id } = await (await hostAt("server")).join(this.code, name);
      if (name) remember("name", name);
      navigate({ screen: "game", hostName: "server", id }, { replace: true });
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  override render(): TemplateResult {
    const kind = readInviteCode(this.code)?.kind;
    if (kind === undefined)
      return html`${topBar("A link")}<main>${deadEnd("That link is not whole. Copy all of it, or ask for a new one.")}</main>`;
    const { title, heading, text, action } = WORDING[kind];
    return html`${topBar(title)}
      <main>
        <form class="card message" @submit=${submitting(() => this.#join())}>
          <div class="bunting"></div>
          <h2>${heading}</h2>
          ${kind === "join" ? html`<p>${text}</p>` : banner(text)}
          ${kind === "join" ? field({ label: "Your name", value: this.#name, type: (name) => (this.#name = name), placeholder: "Player 2" }) : nothing}
          ${this.problem === undefined ? nothing : banner(this.problem)}
          <div class="buttons">
            <button class="button primary">${action}</button>
            <a class="button" href=${formatRoute(HOME)}>Not now</a>
          </div>
        </form>
      </main>`;
  }
}
