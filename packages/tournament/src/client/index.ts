export * from "../links.ts";
export * from "../tournament.ts";
export * from "./boards-session.ts";
export * from "./draw.ts";
export * from "./form.ts";
export * from "./remote-tournaments.ts";
export * from "./tournament-session.ts";
export * from "./wording.ts";
