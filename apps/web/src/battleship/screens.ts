import { PRACTICE } from "@gridplay/core";
import type { GameScreens } from "../game/screens.ts";
import { seaPicture } from "./card-picture.ts";

/** All that the page knows of Battleship. */
export const BATTLESHIP_SCREENS: GameScreens<"battleship"> = {
  card: {
    picture: seaPicture,
    intro: "Hide your fleet. Find theirs first.",
    preset: { label: "Practice", icon: "target", request: { game: "battleship", ...PRACTICE } },
  },
  soundOf: (event) => (event.type === "shot" ? event.result : undefined),
  boards: () => import("./boards.ts"),
  popups: async () => (await import("./popups.ts")).BATTLESHIP_POPUPS,
  watching: async () => (await import("./watching.ts")).BATTLESHIP_WATCHING,
  review: () => import("./review.ts"),
};
