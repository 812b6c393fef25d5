import {
  type BattleshipView,
  type Cell,
  fleetDamage,
  formatCell,
  isPractice,
  other,
  type Side,
} from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { PlayProps } from "../game/screens.ts";
import { statusLine } from "../game/status.ts";
import type { GridData } from "../ui/grid.ts";
import { attempt } from "../ui/messages.ts";
import { fleetList, shotLog } from "./battle-parts.ts";
import { legend, seaBoard, seaTitle } from "./sea.ts";

/** Another way to aim than firing at the cell that is picked. */
export interface Aiming {
  board(board: GridData): GridData;
  /** They go under the enemy's map. */
  readonly controls: TemplateResult;
  /** It replaces the latest shot in the status. */
  readonly news: string | undefined;
}

function seaOf(props: PlayProps<BattleshipView>, side: Side, aiming?: Aiming): TemplateResult {
  const { view, latestPlay, hint, isOnTurn } = props;
  const isEnemy = side === "enemy";
  const title = seaTitle(view, side);
  const shooter = isEnemy ? view.seat : other(view.seat);
  const board = seaBoard(title, view, side, {
    fresh: latestPlay?.type === "shot" && latestPlay.seat === shooter ? latestPlay : undefined,
    heat: isEnemy && hint && "odds" in hint ? { odds: hint.odds, best: [hint.move.at].flat() } : undefined,
  });
  const pick = (cell: Cell): void =>
    void attempt(() => props.move({ type: "shoot", at: formatCell(cell, view.settings) }));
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
    <gp-grid class="sea" .board=${isTarget ? target : board}></gp-grid>
    ${isTarget ? aiming?.controls : nothing}
    ${fleetList(view, side, title)}
  </section>`;
}

/** Both maps, both fleets and the log, from the first shot to the end. */
export function battle(props: PlayProps<BattleshipView>, aiming?: Aiming): TemplateResult {
  const { view } = props;
  const isAlone = view.settings.opponent === "none";
  return html`${statusLine(props, aiming?.news)}
    <div class="play-area ${classMap({ practice: isPractice(view.settings) })}">
      <div class="seas ${classMap({ alone: isAlone })}">
        ${seaOf(props, "enemy", aiming)}${isAlone ? nothing : seaOf(props, "own")}
      </div>
      ${legend(view.settings.map)}
    </div>
    ${shotLog(props.log, view.seat)}`;
}
