import type { Player } from "./player.ts";

export const GERMAN = "Möwe\ta gull\nGift\nSchiff\nKüste\nFähre\nStraße\nschön\nschon\n";
export const RUSSIAN = "море\nяхта\nёлка\nберег\nволна\nпарус\n";

/** A board that begins with these rows. */
export function boardOf(...rows: string[]): string[] {
  return Array.from({ length: 8 }, (_, y) => (rows[y] ?? "").padEnd(8, "."));
}

/** Loads a list, and starts a game for two with it. */
export async function playWith(player: Player, words: string, rows: string[]): Promise<Player> {
  await player.press("Settings");
  await player.loadWords("mine.txt", words);
  await player.press("Close");
  await player.start("MyScrabble", ["Hotseat", "Any letter"], { position: boardOf(...rows).join("\n") });
  await player.page.locator("gp-grid :focus").waitFor();
  return player;
}

/** The labels of the letters that are laid, and not played yet. */
export async function onTrial(player: Player): Promise<(string | null)[]> {
  return (await player.labels("Board")).filter((label) => label?.includes(", laid"));
}

/** A key as a layout sends it: with the character that it writes, and its place on the keyboard. */
export function pressOnLayout({ page }: Player, key: KeyboardEventInit): Promise<void> {
  return page.locator(":focus").dispatchEvent("keydown", key);
}
