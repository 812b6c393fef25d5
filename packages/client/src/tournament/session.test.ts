import { expect, it } from "vitest";
import { TournamentSession } from "./session.ts";

const CODE = "tournament-abc";
const [LOCAL, LAN, PUBLIC] = [
  "http://localhost:4747",
  "http://192.168.1.5:4747",
  "https://games.example/play",
];

it.each([
  [LOCAL, LAN, LAN],
  [LAN, PUBLIC, PUBLIC],
  [LAN, undefined, LAN],
  [LOCAL, undefined, LOCAL],
])("shows a room that uses %s, where the server knows %s, a link to %s", (server, address, shown) => {
  const session = new TournamentSession({ server }, { code: CODE, address, phase: "ended", settings: {} });
  expect(session.link.link).toBe(`${shown}/#${CODE}`);
  expect(session.link.warning?.includes("Only this machine") ?? false).toBe(shown === LOCAL);
  expect(session.linkTo("handover", "key").link).toBe(`${shown}/#key`);
});
