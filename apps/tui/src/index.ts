export { type Console, canDrawScreen, glyphsFor } from "./console.ts";
export { hostTournament, type LinkUse, type Opening, openDaily, openLink } from "./destinations.ts";
export { writeNewFile } from "./files.ts";
export { playLines } from "./lines/index.ts";
export { describeLink } from "./messages.ts";
export { Places, type Servers } from "./places.ts";
export type { PreferenceStore } from "./preferences.ts";
export { printQr, qrAsSvg } from "./qr.ts";
