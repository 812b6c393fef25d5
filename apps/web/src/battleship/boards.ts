import { type BattleshipView, RULE_SETS } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import type { PlayProps } from "../game/screens.ts";
import { attempt } from "../ui/messages.ts";
import { battle } from "./battle.ts";
import "./fleet-editor.ts";

/** A game of Battleship, as its player sees it: the set-up, and then the battle. */
export function drawGame(props: PlayProps<BattleshipView>): TemplateResult {
  const { phase, own, settings } = props.view;
  const { salvo } = RULE_SETS[settings.rules];
  if (salvo) void attempt(() => import("./salvo-battle.ts"));
  if (phase === "setup" && !own.ready) return html`<gp-fleet-editor .props=${props}></gp-fleet-editor>`;
  return salvo ? html`<gp-salvo-battle .props=${props}></gp-salvo-battle>` : battle(props);
}
