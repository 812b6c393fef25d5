import { PRACTICE } from "@gridplay/core";
import type { GameScreens } from "../game/screens.ts";
import { seaCover } from "./cover.ts";

export const BATTLESHIP_SCREENS: GameScreens<"battleship"> = {
  card: {
    cover: seaCover,
    pitch: "Hide your fleet. Find theirs first.",
    preset: { label: "Practice", icon: "target", request: { game: "battleship", ...PRACTICE } },
  },
  soundOf: (event) => (event.type === "shot" ? event.result : undefined),
  boards: () => import("./boards.ts"),
  popups: async () => (await import("./popups.ts")).BATTLESHIP_POPUPS,
  watching: async () => (await import("./watching.ts")).BATTLESHIP_WATCHING,
  review: () => import("./review.ts"),
};
