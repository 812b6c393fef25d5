export { type Console, canDrawScreen, glyphsFor } from "./console.ts";
export { openDaily } from "./daily.ts";
export { playLines } from "./lines/index.ts";
export { type Bookmark, type Bookmarks, Lobby, type LobbyOptions, type Servers } from "./lobby.ts";
export { writeNewFile } from "./new-file.ts";
export { type LinkUse, type Opening, openLink } from "./opening.ts";
