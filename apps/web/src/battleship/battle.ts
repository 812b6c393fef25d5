import { hintedCells, type LogLine } from "@gridplay/client";
import {
  type AnyBattleshipView,
  type BattleshipSpectatorView,
  type BattleshipView,
  type Cell,
  fleetDamage,
  formatCell,
  isPractice,
  other,
  SEATS,
  type Seat,
  type ShipDamage,
  type Shot,
  type Side,
} from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { type ClassInfo, classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import { type OpenGame, statusLine, type WatchedGame } from "../game/game-ui.ts";
import type { GridData } from "../ui/grid.ts";
import { attempt } from "../ui/messages.ts";
import { legend, seaBoard, seaTitle } from "./sea.ts";
import { shipArt } from "./ship-art.ts";

const SIDES = ["own", "enemy"] as const;

/** Another way to aim than firing at the cell that is picked. */
interface Aiming {
  board(board: GridData): GridData;
  /** They go under the enemy's map. */
  readonly controls: TemplateResult;
  /** It replaces the latest shot in the status. */
  readonly news: string | undefined;
}

function damageOf(damage: ShipDamage): TemplateResult {
  const { ship, length, life } = damage;
  const state = life === undefined ? "afloat" : life === 0 ? "sunk" : `${life} of ${length} cells whole`;
  const pips = Array.from(
    { length },
    (_, index) => html`<i class=${classMap({ gone: index >= (life ?? length) })}></i>`,
  );
  return html`<li class=${classMap({ wreck: life === 0, unknown: life === undefined })} title="${ship}: ${state}">
    ${shipArt(damage)}<span class="pips">${pips}</span><span class="unseen">${ship}: ${state}</span>
  </li>`;
}

/** The ships of one map, with their damage. */
function fleetList(view: AnyBattleshipView, side: Side, title: string): TemplateResult {
  return html`<ul class="fleet" aria-label="Ships: ${title}">${fleetDamage(view, side).map(damageOf)}</ul>`;
}

/** The log, in which the shots of the seat that is not `own` are indented. */
function shotLog(log: readonly LogLine[], own: Seat): TemplateResult {
  const lines = log.map(({ text, event }) => {
    const looks: ClassInfo =
      event.type === "shot" ? { [event.result]: true, theirs: event.seat !== own } : {};
    return html`<li class=${classMap(looks)}>${text}</li>`;
  });
  return html`<section class="log card">
    <h2 id="log">Log</h2>
    <div class="scroller" tabindex="0" role="group" aria-labelledby="log">${lines.length > 0 ? html`<ol>${lines}</ol>` : html`<p class="note">No shots yet.</p>`}</div>
  </section>`;
}

function seaOf(open: OpenGame<BattleshipView>, side: Side, aiming?: Aiming): TemplateResult {
  const { view, isOnTurn } = open;
  const { latestPlay, hint } = open.session;
  const isEnemy = side === "enemy";
  const title = seaTitle(view, side);
  const shooter = isEnemy ? view.seat : other(view.seat);
  const board = seaBoard(title, view, side, {
    fresh: latestPlay?.type === "shot" && latestPlay.seat === shooter ? latestPlay : undefined,
    heat: isEnemy && hint && "odds" in hint ? { odds: hint.odds, best: hintedCells(hint) } : undefined,
  });
  const pick = (cell: Cell): void =>
    void attempt(() => open.move({ type: "shoot", at: formatCell(cell, view.settings) }));
  const isTarget = isEnemy && view.phase === "playing";
  const target = aiming?.board(board) ?? { ...board, gestures: { pick } };
  const fleet = fleetDamage(view, side);
  const looks = classMap({
    [side]: true,
    "main-board": isEnemy,
    targeted: view.turn === shooter,
    armed: isEnemy && isOnTurn,
  });
  return html`<section class="waters ${looks}">
    <header>
      <h2>${title}</h2>
      <p>${fleet.filter(({ life }) => life !== 0).length} of ${fleet.length} afloat</p>
    </header>
    <gp-grid class="sea" data-title=${title} .board=${isTarget ? target : board}></gp-grid>
    ${isTarget ? aiming?.controls : nothing}
    ${fleetList(view, side, title)}
  </section>`;
}

/** Both maps, both fleets and the log, from the first shot to the end. */
export function battle(open: OpenGame<BattleshipView>, aiming?: Aiming): TemplateResult {
  const { view } = open;
  const isAlone = view.settings.opponent === "none";
  return html`${statusLine(open, aiming?.news)}
    <div class="play-area ${classMap({ practice: isPractice(view.settings) })}">
      <div class="seas ${classMap({ alone: isAlone })}">
        ${seaOf(open, "enemy", aiming)}${isAlone ? nothing : seaOf(open, "own")}
      </div>
      ${legend(view.settings.map)}
    </div>
    ${shotLog(open.session.log, view.seat)}`;
}

function watchedMap(view: BattleshipSpectatorView, owner: Seat, fresh: Shot | undefined): GridData {
  return seaBoard(`${view.names[owner]}'s waters`, view, SIDES[owner], { fresh });
}

/** A map for a projector. It is drawn again, and its latest shot lands, only when it has changed. */
export function smallMap(view: BattleshipSpectatorView, owner: Seat): TemplateResult {
  const { shots } = view[SIDES[owner]];
  return html`<gp-grid class="sea" .board=${guard([shots.length, view.phase, view.names[owner]], () => watchedMap(view, owner, shots.at(-1)))}></gp-grid>`;
}

function watchedSea(watched: WatchedGame<BattleshipSpectatorView>, owner: Seat): TemplateResult {
  const { view, latestPlay, figures } = watched;
  const fresh = latestPlay?.type === "shot" && latestPlay.seat !== owner ? latestPlay : undefined;
  const map = watchedMap(view, owner, fresh);
  const isPlacing = view.phase === "setup" && !view[SIDES[owner]].ready;
  return html`<section class="side-map ${classMap({ [`seat-${owner}`]: true, targeted: view.turn === other(owner) })}">
    <header>
      <h2 class="name">${view.names[owner]}</h2>
      <p>${isPlacing ? "placing ships" : figures[owner]}</p>
    </header>
    <gp-grid class="sea" .board=${map}></gp-grid>
    ${fleetList(view, SIDES[owner], map.label)}
  </section>`;
}

/** The battle as its spectators see it, with neither map as the main one. */
export function watchedBattle(watched: WatchedGame<BattleshipSpectatorView>): TemplateResult {
  const { opponent, map } = watched.view.settings;
  return html`<div class="play-area">
      <div class="sides">${opponent === "none" ? watchedSea(watched, 1) : SEATS.map((seat) => watchedSea(watched, seat))}</div>
      ${legend(map)}
    </div>
    ${shotLog(watched.log, 0)}`;
}
