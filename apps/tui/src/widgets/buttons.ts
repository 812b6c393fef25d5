import { flow, type Line, span } from "@gridplay/commands";
import type { Input } from "./input.ts";

/** Buttons in as few lines as they need. Each one's spot has its index. */
export function drawButtons(labels: readonly string[], chosen: number, width: number, space = 2): Line[] {
  const buttons = labels.map((label, index) => [
    { ...span(`[ ${label} ]`, "code"), selected: index === chosen, spot: { area: "button", index } },
  ]);
  return flow(buttons, width, space);
}

/** Which button is chosen after an input, and whether that has pressed it. */
export function handleButtons(
  { key, spot, isRepeat }: Input,
  chosen: number,
  count: number,
): { chosen: number; isPressed: boolean } {
  if (spot?.area === "button") return { chosen: spot.index, isPressed: key === "click" };
  const step = { left: -1, "shift+tab": -1, right: 1, tab: 1 }[key] ?? 0;
  return {
    chosen: (Math.min(chosen, count - 1) + step + count) % count,
    isPressed: key === "enter" && !isRepeat,
  };
}
