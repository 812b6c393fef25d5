import { describeWatched } from "@gridplay/commands";
import { type BattleshipSpectatorView, other, SEATS, type Seat, type Shot } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import type { GameWatching, SpectatorProps } from "../game/screens.ts";
import type { GridData } from "../ui/grid.ts";
import { fleetList, shotLog } from "./battle-parts.ts";
import { legend, seaBoard } from "./sea.ts";

const SIDES = ["own", "enemy"] as const;

function mapOf(view: BattleshipSpectatorView, owner: Seat, fresh: Shot | undefined): GridData {
  return seaBoard(`${view.names[owner]}'s waters`, view, SIDES[owner], { fresh });
}

/** It is drawn again, and its latest shot lands, only when this map has changed. */
function smallMap(view: BattleshipSpectatorView, owner: Seat): TemplateResult {
  const { shots } = view[SIDES[owner]];
  return html`<gp-grid class="sea" .board=${guard([shots.length, view.phase], () => mapOf(view, owner, shots.at(-1)))}></gp-grid>`;
}

function waters({ view, latestPlay }: SpectatorProps<BattleshipSpectatorView>, owner: Seat): TemplateResult {
  const map = mapOf(
    view,
    owner,
    latestPlay?.type === "shot" && latestPlay.seat !== owner ? latestPlay : undefined,
  );
  const isPlacing = view.phase === "setup" && !view[SIDES[owner]].ready;
  return html`<section class="side-map ${classMap({ [`seat-${owner}`]: true, targeted: view.turn === other(owner) })}">
    <header>
      <h2 class="name">${view.names[owner]}</h2>
      <p>${isPlacing ? "placing ships" : describeWatched(view).figures[owner]}</p>
    </header>
    <gp-grid class="sea" .board=${map}></gp-grid>
    ${fleetList(view, SIDES[owner], map.label)}
  </section>`;
}

/** Battleship as its spectators see it. */
export const BATTLESHIP_WATCHING: GameWatching<"battleship"> = {
  drawGame: (props) => html`<div class="play-area">
      <div class="sides">${props.view.settings.opponent === "none" ? waters(props, 1) : SEATS.map((seat) => waters(props, seat))}</div>
      ${legend(props.view.settings.map)}
    </div>
    ${shotLog(props.log, 0)}`,
  drawBoards: (view) => SEATS.map((seat) => smallMap(view, seat)),
  gamesOnProjector: 4,
};
