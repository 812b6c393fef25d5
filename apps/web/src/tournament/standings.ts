import {
  describeFreePlayers,
  describeResult,
  describeTieBreak,
  formatEntrant,
  gamesOfRound,
  STANDING_COLUMNS,
  type TournamentSession,
  tournamentActions,
} from "@gridplay/client";
import { counted } from "@gridplay/core";
import type { Standing, TournamentGame } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { formatRoute } from "../routes.ts";
import { type Buttons, button } from "../ui/controls.ts";
import { offer, showActions, showDialog } from "../ui/dialog.ts";
import { downloadText } from "../ui/export.ts";
import { field, submitting } from "../ui/forms.ts";

const FIGURES = STANDING_COLUMNS.slice(2);

function askForName(old: string, rename: (name: string) => Promise<unknown>): void {
  let name = "";
  showDialog(`Rename ${old}`, (dialog) => {
    const submit = (): Promise<void> => dialog.change(() => rename(name).then(dialog.close));
    return html`<form class="inline-form" @submit=${submitting(submit)}>
      ${field({ label: "New name", value: name, type: (typed) => (name = typed) })}
      <button class="button primary">Rename</button>
    </form>`;
  });
}

/** The organiser's menu for one player. */
function changePlayer(session: TournamentSession, player: Standing): unknown {
  const { name, status } = player;
  const actions = tournamentActions(session);
  const rename = actions.rename(player);
  if (rename === undefined) return nothing;
  const allow = actions.allow.find((each) => each.name === name && status === "removed");
  const choices: Buttons = [
    { label: `Rename ${name}`, icon: "tag", run: () => askForName(name, rename) },
    offer(actions.remove(player), "close"),
    offer(allow, "plus"),
  ];
  const run = (): void => showActions(name, choices);
  return button({ label: `Rename or remove ${name}`, icon: "settings", run }, "bare");
}

/** The organiser's button that ends a stuck game, or corrects the result that it was given. */
function decide(session: TournamentSession, game: TournamentGame): unknown {
  const rulings = tournamentActions(session).decide(game);
  if (rulings.length === 0) return nothing;
  const verb = game.decided ? "Correct" : "Decide";
  const choices = rulings.map((ruling) => offer(ruling));
  const run = (): void => showActions(`${verb} this game`, choices);
  return button({ label: `${verb} ${game.names.join(" v ")}`, icon: "flag", run }, "bare");
}

async function downloadStandings({ client, tournament }: TournamentSession): Promise<void> {
  // Reading the answer as text drops its byte order mark, without which Excel does not take it for UTF-8.
  downloadText(`${tournament.name}.csv`, "text/csv", `\uFEFF${await client.csv(tournament.code)}`);
}

/** A player's place, as a medal for the best three. Nobody has one until somebody has a point. */
export function placeBadge({ rank, points, status }: Standing, all: readonly Standing[]): TemplateResult {
  const medal = points > 0 && status !== "removed" ? `place-${rank}` : "";
  return html`<span class="place ${medal}">${all.some((each) => each.points > 0) ? rank : "–"}</span>`;
}

/** Who has joined, before the start. */
export function entrants(session: TournamentSession): unknown {
  const { standings, you } = session.tournament;
  const entrant = (standing: Standing): TemplateResult =>
    html`<li class=${classMap({ own: standing.name === you?.name })}><span>${standing.name}</span>${changePlayer(session, standing)}</li>`;
  return html`<section class="card">
    <h2>Players</h2>
    ${standings.length === 0 ? html`<p class="empty">Names appear here as people join.</p>` : html`<ul class="entrants">${repeat(standings, ({ name }) => name, entrant)}</ul>`}
  </section>`;
}

/** Every player's figures, best first, and how ties are broken. */
export function standingsTable(session: TournamentSession): TemplateResult {
  const { standings, you, format } = session.tournament;
  const row = (standing: Standing): TemplateResult => {
    const { name, status } = standing;
    return html`<tr class=${classMap({ own: name === you?.name, out: status !== "in" })}>
      <td>${placeBadge(standing, standings)}</td>
      <th scope="row">${formatEntrant(standing)}${name === you?.name ? html` <span class="chip">you</span>` : nothing}</th>
      ${FIGURES.map(({ text }) => html`<td class="figure">${text(standing)}</td>`)}
      ${you?.organiser ? html`<td>${changePlayer(session, standing)}</td>` : nothing}
    </tr>`;
  };
  return html`<section class="card">
    <h2>Standings</h2>
    <table class="standings">
      <thead><tr>
        <th scope="col"><span class="unseen">Place</span></th><th scope="col">Name</th>
        ${FIGURES.map(({ heading }) => html`<th scope="col" class="figure">${heading}</th>`)}
        ${you?.organiser ? html`<th scope="col"><span class="unseen">Change</span></th>` : nothing}
      </tr></thead>
      <tbody>${repeat(standings, ({ name }) => name, row)}</tbody>
    </table>
    <p class="note">A win is 1 point, and a draw a half. ${describeTieBreak(format)}</p>
    <div class="buttons">${button({ label: "Download as CSV", icon: "save", run: () => downloadStandings(session) })}</div>
  </section>`;
}

function round(session: TournamentSession, number: number): TemplateResult {
  const { code, games, you } = session.tournament;
  const line = (game: TournamentGame): TemplateResult => {
    const isLive = game.status === "playing";
    const isOwn = game.names.some((name) => name === you?.name);
    const section = isLive && isOwn ? undefined : game.watch;
    return html`<li class=${classMap({ own: isOwn })}>
      <a href=${formatRoute({ screen: "tournament", code, section })}>
        <span>${describeResult(game)}</span>
        <span class="chip ${classMap({ live: isLive })}">${isLive ? (isOwn ? "Play" : "Watch") : "See"}</span>
      </a>
      ${decide(session, game)}
    </li>`;
  };
  const ofRound = games.filter((game) => game.round === number);
  return html`<ul class="pairings">
    ${repeat(ofRound, ({ board }) => board, line)}
    ${describeFreePlayers(session.tournament, number).map((text) => html`<li><p class="note">${text}.</p></li>`)}
  </ul>`;
}

/** The games of this round, to watch or to decide, and those of the rounds before. */
export function rounds(session: TournamentSession): TemplateResult {
  const { tournament } = session;
  const earlier = Array.from({ length: tournament.round - 1 }, (_, index) => tournament.round - 1 - index);
  const live = gamesOfRound(tournament).filter(({ status }) => status === "playing").length;
  return html`<section class="card">
    <h2>Round ${tournament.round}${live > 0 ? html` <span class="note">${counted(live, "game")} under way</span>` : nothing}</h2>
    ${round(session, tournament.round)}
    ${earlier.length > 0 ? html`<details><summary>Earlier rounds</summary>${earlier.map((number) => html`<h3>Round ${number}</h3>${guard([number, tournament.you?.name, tournament.edits], () => round(session, number))}`)}</details>` : nothing}
  </section>`;
}
