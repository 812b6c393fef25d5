import "../watch/watch-screen.ts";
import "./lobby.ts";
import { TournamentSession } from "@gridplay/client";
import { kindOfCode, readCode } from "@gridplay/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { InTournament } from "../game/open-game.ts";
import { formatRoute, HOME, navigate, type Route } from "../routes.ts";
import { tournaments } from "../server.ts";
import { type BackLink, banner, button, INCOMPLETE_LINK, topBar } from "../ui/controls.ts";
import { rescueFocus, ScreenElement } from "../ui/element.ts";
import { announce, attempt, closePopups } from "../ui/messages.ts";
import { memberActions } from "./actions.ts";
import { listTournament } from "./own-tournaments.ts";

const HANDOVER =
  "This link is not an invitation. It moves your own place in a tournament to this device, and takes it from the other one.";

/** Follows one tournament, and shows the player's game, a game to watch, the projector, or else how things stand. */
@customElement("gp-tournament")
export class TournamentScreen extends ScreenElement {
  /** It may end in the key of a handover. */
  @property({ attribute: false }) code = "";
  @property({ attribute: false }) section: string | undefined;
  @state() private session: TournamentSession | undefined;
  #wasMember = false;

  override firstUpdated(): void {
    const link = readCode(this.code, "tournament");
    if (link === undefined) this.problem = INCOMPLETE_LINK;
    else if (link.key === undefined) void this.#open();
    rescueFocus(this, "h1");
  }

  override updated(): void {
    const you = this.session?.tournament.you;
    const isMember = Boolean(you?.organiser || you?.name);
    if (isMember !== this.#wasMember) listTournament(this.code, isMember);
    this.#wasMember = isMember;
  }

  #route(section?: string): Route {
    return { screen: "tournament", code: this.code, section };
  }

  async #open(): Promise<void> {
    const opening = await this.load(() => tournaments.read(this.code));
    if (opening === undefined) return;
    this.session = this.draws(new TournamentSession(tournaments, opening));
    this.session.subscribe({ onGame: (id) => this.#turnTo(id) });
  }

  /** A new game takes the player away from anything but the projector, which belongs to the room. */
  #turnTo(game: string | null): void {
    if (this.section === "projector" || (game === null && this.section !== undefined)) return;
    closePopups();
    scrollTo(0, 0);
    history.replaceState(null, "", formatRoute(this.#route()));
    this.section = undefined;
    if (game !== null) announce("Your game begins.");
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

  #game(session: TournamentSession, id: string, back: BackLink): unknown {
    const { round, rounds, game } = session.tournament;
    const tournament: InTournament = {
      title: `Round ${round} of ${rounds}`,
      back,
      next: {
        label: game && game !== id ? "Next game" : "To the standings",
        run: () => (game === id ? navigate(back.route) : session.skip()),
      },
      menu: memberActions(session),
    };
    return keyed(
      id,
      html`<gp-game .address=${{ hostName: "server", id }} .tournament=${tournament}></gp-game>`,
    );
  }

  override render(): unknown {
    const { session, section } = this;
    const link = readCode(this.code, "tournament");
    if (link?.key !== undefined) return this.#handover(link.code, link.key);
    if (this.problem !== undefined || session === undefined) return this.placeholder("A tournament");
    const back = { route: this.#route("standings"), label: "Back to the standings" };
    if (section === "projector") {
      void attempt(() => import("../projector/projector-screen.ts"));
      return html`<gp-projector .session=${session} .back=${back}></gp-projector>`;
    }
    if (session.game !== null && section === undefined) return this.#game(session, session.game, back);
    if (kindOfCode(section ?? "") !== "watch") return html`<gp-lobby .session=${session}></gp-lobby>`;
    return html`<gp-watch .code=${section} .back=${back}></gp-watch>`;
  }
}
