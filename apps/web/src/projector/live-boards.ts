import { BoardsSession, gamesOfRound } from "@gridplay/client";
import { describeWatched } from "@gridplay/commands";
import { counted, SEATS, type Seat } from "@gridplay/core";
import type { Tournament, TournamentGame } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { clock } from "../game/clock.ts";
import type { GameUi } from "../game/game-ui.ts";
import { loadUi } from "../games.ts";
import { tournaments } from "../server.ts";
import { PageElement } from "../ui/element.ts";
import { attempt } from "../ui/messages.ts";
import { fitted } from "./fitted.ts";
import { type Page, pageDots, pageOf } from "./ranking.ts";

/** If too many games are under way, they are shown a page at a time. Those that have ended stay only where there is room. */
function gamesInView(games: readonly TournamentGame[], most: number, turns: number): Page<TournamentGame> {
  const live = games.filter(({ status }) => status === "playing");
  if (live.length > most) return pageOf(live, most, turns);
  const ended = games.filter((game) => !live.includes(game)).slice(0, most - live.length);
  const shown = games.filter((game) => live.includes(game) || ended.includes(game));
  return pageOf(shown, most, 0);
}

function verdictOf({ status, winner, names }: TournamentGame): string {
  if (winner !== null) return `${names[winner]} wins`;
  return status === "drawn" ? "A draw" : "No result";
}

/** The games of a tournament's round, move by move. */
@customElement("gp-live-boards")
export class LiveBoards extends PageElement {
  @property({ attribute: false }) tournament!: Tournament;
  /** How often the projector's pages have turned. */
  @property({ attribute: false }) turns = 0;
  @state() private ui: GameUi | undefined;
  #session!: BoardsSession;

  override firstUpdated(): void {
    this.#session = this.draws(new BoardsSession(tournaments, this.tournament.code));
    void attempt(async () => (this.ui = await loadUi(this.tournament.settings.game)));
  }

  #game(game: TournamentGame, ui: GameUi): TemplateResult {
    const board = this.#session.boards.find(({ watch }) => watch === game.watch);
    const view = board?.view;
    const words = view && describeWatched(view);
    const time = board && clock({ view: board.view, timeLeft: () => this.#session.timeLeft(board) });
    const isLive = game.status === "playing";
    const rival = (seat: Seat): TemplateResult => {
      const isOnTurn = isLive && view?.turn === seat;
      return html`<p class="rival ${classMap({ [`seat-${seat}`]: true, active: isOnTurn || game.winner === seat })}">
        <b>${fitted(game.names[seat])}</b><span>${words?.figures[seat]}${isOnTurn ? time : nothing}</span>
      </p>`;
    };
    return html`<li class=${classMap({ over: !isLive })}>
      ${SEATS.map(rival)}
      <div class="pictures" inert>${board && guard([board.version], () => ui.drawForProjector(board.view))}</div>
      ${isLive ? nothing : html`<p class="outcome">${verdictOf(game)}</p>`}
      ${isLive && view?.phase === "setup" ? html`<p class="outcome quiet">${words?.status}${time}</p>` : nothing}
    </li>`;
  }

  override render(): unknown {
    const { tournament, ui } = this;
    if (ui === undefined) return nothing;
    const games = gamesOfRound(tournament);
    const page = gamesInView(games, ui.gamesOnProjector, this.turns);
    const live = games.filter(({ status }) => status === "playing").length;
    const draw = (game: TournamentGame): TemplateResult => this.#game(game, ui);
    return html`<h2>Live<small>${live} of ${counted(games.length, "game")} under way</small>${pageDots(page)}</h2>
      <ul class="boards ${tournament.settings.game}" data-count=${Math.min(games.length, ui.gamesOnProjector)}>
        ${repeat(page.items, ({ watch }) => watch, draw)}
      </ul>`;
  }
}
