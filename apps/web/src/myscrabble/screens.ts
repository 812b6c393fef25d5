import type { GameScreens } from "../game/screens.ts";
import { wordPicture } from "./card-picture.ts";
import { tile } from "./tiles.ts";

/** All that the page knows of MyScrabble. */
export const MYSCRABBLE_SCREENS: GameScreens<"myscrabble"> = {
  card: {
    picture: wordPicture,
    intro: "One letter a turn, words eight ways.",
    preset: { label: "Two players", icon: "friend", request: { game: "myscrabble", opponent: "hotseat" } },
  },
  badge: tile("M"),
  soundOf: (event) => (event.type !== "placed" ? undefined : event.score > 0 ? "word" : "tile"),
  boards: () => import("./word-game.ts"),
  popups: async () => (await import("./popups.ts")).MYSCRABBLE_POPUPS,
  watching: async () => (await import("./watching.ts")).MYSCRABBLE_WATCHING,
  review: () => import("./review.ts"),
};
