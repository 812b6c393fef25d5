import "./salvo.ts";
import { LEARNED_TITLE, showsLearned } from "@gridplay/commands";
import {
  type BattleshipView,
  formatCell,
  type MapCell,
  needsCover,
  RULE_SETS,
  SEATS,
  statusesOf,
} from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import type { GameUi, OpenGame } from "../game/game-ui.ts";
import type { Buttons } from "../ui/controls.ts";
import { battle, smallMap, watchedBattle } from "./battle.ts";
import { fleetDialogs } from "./fleet-editor.ts";
import { showLearned } from "./learned.ts";
import { legend, mapBoard } from "./sea.ts";

/** The map and its odds before one shot. */
function drawForReview({ steps, settings }: GameReview & { game: "battleship" }, index: number): unknown {
  if (steps[index] === undefined) return nothing;
  const { grid, odds, best, shot } = steps[index];
  const cells = statusesOf(grid).map((status, cell): MapCell => {
    const name = formatCell(cell, settings);
    const struck = status === "waterHit" || status === "shipHit" || status === "shipDestroyed";
    return { cell, name, status, struck, ship: undefined, latest: name === shot.at };
  });
  return html`<gp-grid class="sea" .board=${mapBoard("The odds before this shot", cells, settings, { odds, best: [best.at] })}></gp-grid>
    <p class="note">Each cell's chance of a hit, in percent. The square marks the shot, and the circle the best one.</p>`;
}

/** The set-up, and then the battle. */
function drawForPlayer(open: OpenGame<BattleshipView>): TemplateResult {
  const { phase, own, settings } = open.view;
  if (phase === "setup" && !own.ready) return html`<gp-fleet-editor .open=${open}></gp-fleet-editor>`;
  return RULE_SETS[settings.rules].salvo
    ? html`<gp-salvo-battle .open=${open}></gp-salvo-battle>`
    : battle(open);
}

function menu(open: OpenGame<BattleshipView>): Buttons {
  const { session, view } = open;
  const patterns = async (): Promise<void> => (await fleetDialogs()).showPatterns(open);
  const learned = (): Promise<void> => showLearned(session, view.settings.letters);
  return [
    { label: "Your ships", icon: "tag", run: async () => (await fleetDialogs()).showShipList(view) },
    !needsCover(view) && { label: "Patterns", icon: "pattern", run: patterns },
    view.settings.opponent === "nemesis" && { label: LEARNED_TITLE, icon: "target", run: learned },
  ];
}

/** Battleship's boards, and its part in the pop-ups. */
export const BATTLESHIP_UI: GameUi<"battleship"> = {
  soundOf: (event) => (event.type === "shot" ? event.result : undefined),
  drawForPlayer,
  drawForSpectator: watchedBattle,
  drawForResult: ({ session, view }) =>
    showsLearned(view)
      ? html`<gp-learned .session=${session} .letters=${view.settings.letters}></gp-learned>`
      : nothing,
  drawForProjector: (view) => SEATS.map((seat) => smallMap(view, seat)),
  gamesOnProjector: 4,
  drawForReview,
  howToPlay: [
    "Drag a ship onto your map, or tap a cell to put it there. Tap a placed ship to pick it up or to tag it, and tap it again to rotate it. In battle, tap a cell of the enemy's waters to fire.",
    "Under salvo rules, tap a cell for each shot, tap a mark to take it off, and then press Fire, or `F` on the board.",
    "On a board the `arrow keys` move and `Enter` taps. `R` rotates a ship, and `Delete` takes it back.",
  ],
  helpPicture: () => legend("random"),
  menu,
};
