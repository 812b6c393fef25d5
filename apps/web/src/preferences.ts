/** The values of each preference, with its default first. */
export const PREFERENCES = {
  theme: ["auto", "light", "dark"],
  sound: ["off", "on"],
  pace: ["steady", "fast"],
  coach: ["on", "off"],
} as const;

type Preferences = typeof PREFERENCES;

const PREFIX = "gridplay:";

/** The folder that the page came from. */
export const SERVER = new URL(".", location.href).href;

/** A player's token is kept under this, followed by its server's address with a slash at the end. */
export const TOKENS = "token:";

/** The key of the token for the server behind the page. */
export const SERVER_TOKEN = TOKENS + SERVER;

/** What the browser would not store still holds until the page is closed. */
const unsaved = new Map<string, string>();

/** A small text that was kept under this key. */
export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Every key under which a text is kept. */
export function keptKeys(): string[] {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...unsaved.keys(), ...stored.map((key) => key.slice(PREFIX.length))];
  } catch {
    return [...unsaved.keys()];
  }
}

/** Keeps a small text. False if it will not outlast the page. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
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

/** Asks the browser not to clear the site when it has gone unused. Plain HTTP has no way to ask. */
export function keepData(): void {
  void navigator.storage?.persist();
}

/** What the player has chosen, or the default. */
export function preference<Name extends keyof Preferences>(name: Name): Preferences[Name][number] {
  return PREFERENCES[name].find((value) => value === recall(name)) ?? PREFERENCES[name][0];
}

/** Gives the page the theme that is chosen now. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = preference("theme");
}
