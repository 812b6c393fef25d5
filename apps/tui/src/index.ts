export { type Console, canDrawScreen, glyphsFor } from "./console.ts";
export { playLines } from "./lines/index.ts";
export { Lobby, type LobbyOptions, type Opening, parseServer, type Servers } from "./lobby.ts";
