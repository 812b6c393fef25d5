import {
  type BattleshipView,
  type Cell,
  fleetDamage,
  formatCell,
  isPractice,
  other,
  type ShipDamage,
  type Side,
} from "@gridplay/core";
import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../game/session.ts";
import { statusOf } from "../game/status.ts";
import { classes } from "../ui/element.ts";
import { attempt } from "../ui/messages.ts";
import { legend, seaBoard } from "./sea.ts";
import { shipArt } from "./ship-art.ts";

function damageOf(damage: ShipDamage): TemplateResult {
  const { ship, length, life } = damage;
  const state = life === undefined ? "afloat" : life === 0 ? "sunk" : `${life} of ${length} cells whole`;
  const pips = Array.from(
    { length },
    (_, index) => html`<i class=${classes({ gone: index >= (life ?? length) })}></i>`,
  );
  return html`<li class=${classes({ wreck: life === 0, unknown: life === undefined })} title="${ship}: ${state}">
    ${shipArt(damage)}<span class="pips">${pips}</span><span class="unseen">${ship}: ${state}</span>
  </li>`;
}

function waters(session: Session, view: BattleshipView, side: Side): TemplateResult {
  const { fresh, hint, isOnTurn } = session;
  const isEnemy = side === "enemy";
  const title = isEnemy ? "Enemy waters" : "Your fleet";
  const shooter = isEnemy ? view.seat : other(view.seat);
  const board = seaBoard(title, view, side, {
    fresh: fresh?.type === "shot" && fresh.seat === shooter ? fresh : undefined,
    heat: isEnemy && hint?.game === "battleship" ? { odds: hint.odds, best: hint.move.at } : undefined,
  });
  const pick = (cell: Cell): void =>
    void attempt(() => session.move({ type: "shoot", at: formatCell(cell, view.settings) }));
  const gestures = isEnemy && view.phase === "playing" ? { pick } : {};
  const fleet = fleetDamage(view, side);
  const looks = classes({
    "main-board": isEnemy,
    targeted: view.turn === shooter,
    armed: isEnemy && isOnTurn,
  });
  return html`<section class="waters ${side} ${looks}">
    <header>
      <h2>${title}</h2>
      <p>${fleet.filter(({ life }) => life !== 0).length} of ${fleet.length} afloat</p>
    </header>
    <gp-grid class="sea" .board=${{ ...board, gestures }}></gp-grid>
    <ul class="fleet" aria-label=${isEnemy ? "The enemy's ships" : "Your ships"}>${fleet.map(damageOf)}</ul>
  </section>`;
}

/** Both maps, both fleets and the log, from the first shot to the end. */
export function battle(session: Session, view: BattleshipView): TemplateResult {
  const isAlone = view.settings.opponent === "none";
  const lines = session.log.map(({ text, event }) => {
    const looks =
      event.type === "shot" ? `${event.result} ${classes({ theirs: event.seat !== view.seat })}` : "";
    return html`<li class=${looks}>${text}</li>`;
  });
  return html`${statusOf(session)}
    <div class="table ${classes({ practice: isPractice(view.settings) })}">
      <div class="seas ${classes({ alone: isAlone })}">
        ${waters(session, view, "enemy")}${isAlone ? nothing : waters(session, view, "own")}
      </div>
      ${legend(view.settings.map)}
    </div>
    <section class="log card">
      <h2 id="log">Log</h2>
      <div class="scroller" tabindex="0" role="group" aria-labelledby="log">${lines.length > 0 ? html`<ol>${lines}</ol>` : html`<p class="note">No shots yet.</p>`}</div>
    </section>`;
}
