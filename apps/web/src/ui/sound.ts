import { preference } from "../preferences.ts";
import { attempt } from "./messages.ts";
import type { Sound } from "./synthesiser.ts";

/** Plays a sound, if the player has turned sound on. Only then is its code loaded. */
export function playSound(sound: Sound | undefined): void {
  if (sound && preference("sound") === "on")
    void attempt(async () => (await import("./synthesiser.ts")).synthesise(sound));
}
