import "../watch/watch-screen.ts";
import "./lobby.ts";
import { TournamentSession } from "@gridplay/client";
import { kindOfCode, readCode } from "@gridplay/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatRoute, HOME, navigate } from "../routes.ts";
import { tournaments } from "../server.ts";
import { banner, button, INCOMPLETE_LINK, topBar, toStandings } from "../ui/controls.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";
import { attempt } from "../ui/messages.ts";

const HANDOVER =
  "This link is not an invitation. It moves your own place in a tournament to this device, and takes it from the other one.";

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
    if (opening.game && this.section === undefined)
      navigate({ screen: "game", hostName: "server", id: opening.game }, { replace: true });
    else this.session = this.draws(new TournamentSession(tournaments, opening));
  }

  #handover(code: string, key: string): TemplateResult {
    const takeOver = async (): Promise<void> => {
      await tournaments.takeOver(code, key);
      navigate({ screen: "tournament", code }, { replace: true });
    };
    return html`${topBar("A handover")}<main><section class="card message">
      <h2>Move your tournament here</h2>
      ${banner(HANDOVER)}
      <div class="buttons">
        ${button({ label: "Take over the place", run: takeOver }, "primary")}
        <a class="button" href=${formatRoute(HOME)}>Not now</a>
      </div>
    </section></main>`;
  }

  override render(): unknown {
    const { session, section } = this;
    const link = readCode(this.code, "tournament");
    if (link?.key !== undefined) return this.#handover(link.code, link.key);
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
