import { type BattleshipView, RULE_SETS } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import type { Table } from "../game/screens.ts";
import { attempt } from "../ui/messages.ts";
import { battle } from "./battle.ts";
import "./fleet-editor.ts";

export function drawTable(table: Table<BattleshipView>): TemplateResult {
  const { phase, own, settings } = table.view;
  const { salvo } = RULE_SETS[settings.rules];
  if (salvo) void attempt(() => import("./salvo-battle.ts"));
  if (phase === "setup" && !own.ready) return html`<gp-fleet-editor .table=${table}></gp-fleet-editor>`;
  return salvo ? html`<gp-salvo-battle .table=${table}></gp-salvo-battle>` : battle(table);
}
