import { GAME_TITLES } from "@gridplay/commands";
import { type GameName, levelsOf, perGame } from "@gridplay/core";

/** The values of each preference. */
export const PREFERENCE_VALUES = {
  theme: ["auto", "light", "dark"],
  sound: ["off", "on"],
  pace: ["steady", "fast"],
  coach: ["on", "off"],
  ...perGame(levelsOf),
} as const;

type Preferences = {
  readonly [Name in keyof typeof PREFERENCE_VALUES]: (typeof PREFERENCE_VALUES)[Name][number];
};

const DEFAULTS: Preferences = {
  theme: "auto",
  sound: "off",
  pace: "steady",
  coach: "on",
  ...perGame(() => "normal" as const),
};

/** The folder that the page came from. */
export const SERVER = new URL(".", location.href).href;

/** The key under which the player's token for that server is kept. */
export const SERVER_TOKEN = tokenKey(SERVER);

/** What the browser would not store still holds until the page is closed. */
const unsaved = new Map<string, string>();

/** A small text that was kept under this key. */
export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`gridplay:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a small text. False if it will not outlast the page. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`gridplay:${key}`, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** Whether the player's seats on the server are lost with this page, since the browser would not keep their token. */
export function isSeatUnsaved(): boolean {
  return unsaved.has(SERVER_TOKEN);
}

/** A list of ids that was kept under this key, the latest first. */
export function recallList(key: string): string[] {
  return recall(key)?.split(" ").filter(Boolean) ?? [];
}

/** Puts an item at the head of such a list, or takes it off. */
export function setListed(key: string, item: string, isListed: boolean): void {
  const others = recallList(key).filter((each) => each !== item);
  remember(key, (isListed ? [item, ...others] : others).join(" "));
}

/** Asks the browser not to clear the site when it has gone unused. Plain HTTP has no way to ask. */
export function keepData(): void {
  void navigator.storage?.persist();
}

/** The key under which the player's token for a server is kept. Its address ends in a slash. */
export function tokenKey(server: string): string {
  return `token:${server}`;
}

/** The key under which a field of a game's form is kept. All games share the player's name. */
export function formKey(game: GameName, field: string): string {
  return field === "name" ? field : `New ${GAME_TITLES[game]} game:${field}`;
}

/** What the player has chosen, or the default. */
export function preference<Name extends keyof Preferences>(name: Name): Preferences[Name] {
  const kept = recall(name);
  return PREFERENCE_VALUES[name].some((choice) => choice === kept)
    ? (kept as Preferences[Name])
    : DEFAULTS[name];
}

/** Gives the page the theme that is chosen now. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = preference("theme");
}
