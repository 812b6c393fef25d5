import { type BattleshipView, counted, listOf, type SeenEvent, type ShotEvent } from "@gridplay/core";
import { rivalOf } from "./wording.ts";

function describeSalvo(shots: readonly ShotEvent[], view: BattleshipView): string {
  const { seat, names, settings } = view;
  const own = settings.opponent === "hotseat" ? names[seat] : "You";
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const sunk = shots.flatMap(({ ship }) => (ship === undefined ? [] : `the ${ship}`));
  const sinking = sunk.length > 0 ? `, sinking ${listOf(sunk, "and")}` : "";
  return `${shots[0]?.seat === seat ? own : rivalOf(view)}: ${hits > 0 ? counted(hits, "hit") : "no hit"}${sinking}.`;
}

/**
 * What the latest salvo of each side came to, since its single shots soon pass out of view: `You: 2 hits, sinking
 * the destroyer. The enemy: no hit.` Undefined under other rules, and before the first shot.
 */
export function describeSalvos(events: readonly SeenEvent[], view: BattleshipView): string | undefined {
  if (view.salvo === undefined) return undefined;
  const salvos: ShotEvent[][] = [];
  for (const shot of events.filter((event) => event.type === "shot")) {
    const last = salvos.at(-1);
    // Only without an opponent does one side fire twice running, and then every salvo is of full size.
    if (last?.[0]?.seat === shot.seat && last.length < view.fleet.length) last.push(shot);
    else salvos.push([shot]);
  }
  const latest = salvos.slice(view.settings.opponent === "none" ? -1 : -2);
  return latest.map((shots) => describeSalvo(shots, view)).join(" ") || undefined;
}
