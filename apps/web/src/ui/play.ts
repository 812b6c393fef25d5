import { preference } from "../preferences.ts";
import { attempt } from "./messages.ts";
import type { Sound } from "./sound.ts";

/** Plays a sound, if the player has turned sound on. Only then is its code loaded. */
export function play(sound: Sound | undefined): void {
  if (sound && preference("sound") === "on")
    void attempt(async () => (await import("./sound.ts")).playSound(sound));
}
