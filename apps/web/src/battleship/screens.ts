import { type BattleshipView, PRACTICE } from "@gridplay/core";
import { html } from "lit";
import type { GameScreens } from "../game/screens.ts";
import { battle } from "./battle.ts";
import { seaCover } from "./cover.ts";
import "./fleet-editor.ts";

function isSettingUp({ phase, own }: BattleshipView): boolean {
  return phase === "setup" && !own.ready;
}

export const BATTLESHIP_SCREENS: GameScreens<"battleship"> = {
  card: {
    cover: seaCover,
    pitch: "Hide your fleet. Find theirs first.",
    preset: { label: "Practice", icon: "target", request: { game: "battleship", ...PRACTICE } },
  },
  table: (table) =>
    isSettingUp(table.view) ? html`<gp-fleet-editor .table=${table}></gp-fleet-editor>` : battle(table),
  isSettingUp,
  soundOf: (event) => (event.type === "shot" ? event.result : undefined),
  popups: async () => (await import("./popups.ts")).BATTLESHIP_POPUPS,
  review: () => import("./review.ts"),
};
