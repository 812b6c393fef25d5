import type { BattleshipView } from "@gridplay/core";
import { html, type TemplateResult } from "lit";
import type { Table } from "../game/screens.ts";
import { battle } from "./battle.ts";
import "./fleet-editor.ts";

export function drawTable(table: Table<BattleshipView>): TemplateResult {
  const isPlacing = table.view.phase === "setup" && !table.view.own.ready;
  return isPlacing ? html`<gp-fleet-editor .table=${table}></gp-fleet-editor>` : battle(table);
}
