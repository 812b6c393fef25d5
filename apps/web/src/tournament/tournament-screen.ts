import "../friends/join-screen.ts";
import "../watch/watch-screen.ts";
import "./lobby.ts";
import { TournamentSession } from "@gridplay/client";
import { kindOfCode, readCode } from "@gridplay/protocol";
import { html } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { showGame } from "../hosts.ts";
import { tournaments } from "../server.ts";
import { INCOMPLETE_LINK, toStandings } from "../ui/controls.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";
import { attempt } from "../ui/messages.ts";

/** Follows one tournament, and shows a game to watch, the projector, or else how things stand. */
@customElement("gp-tournament")
export class TournamentScreen extends ScreenElement {
  /** It may end in the key of a handover. */
  @property({ attribute: false }) code = "";
  @property({ attribute: false }) section: string | undefined;
  @state() private session: TournamentSession | undefined;

  override firstUpdated(): void {
    const link = readCode(this.code, "tournament");
    if (link === undefined) this.problem = INCOMPLETE_LINK;
    else if (link.key === undefined) void this.#open();
    rescueFocus(this, "h1");
  }

  async #open(): Promise<void> {
    const opening = await this.load(() => tournaments.read(this.code));
    if (opening === undefined) return;
    if (opening.game && this.section === undefined) showGame("server", opening.game, { replace: true });
    else this.session = this.draws(new TournamentSession(tournaments, opening));
  }

  override render(): unknown {
    const { session, section } = this;
    if (readCode(this.code, "tournament")?.key) return html`<gp-join .code=${this.code}></gp-join>`;
    if (this.problem !== undefined || session === undefined) return this.placeholder("A tournament");
    const back = toStandings(this.code);
    if (section === "projector") {
      void attempt(() => import("../projector/projector-screen.ts"));
      return html`<gp-projector .session=${session} .back=${back}></gp-projector>`;
    }
    if (kindOfCode(section ?? "") !== "watch") return html`<gp-lobby .session=${session}></gp-lobby>`;
    return html`<gp-watch .code=${section} .back=${back}></gp-watch>`;
  }
}
