import { expect, it } from "vitest";
import { parseTournamentLink, tournamentLink } from "./links.ts";

const CODE = "tournament-abcde23456";
const KEY = "0123456789abcdef".repeat(2);
const LAN = "http://192.168.1.5:4747";

it.each([
  [` ${LAN}/#${CODE}\n`, { server: LAN, code: CODE, key: undefined }],
  [
    `https://a.example/games/?from=chat#${CODE}-${KEY}`,
    { server: "https://a.example/games", code: CODE, key: KEY },
  ],
  [`${LAN}/#${CODE}-${KEY.slice(1)}`, undefined],
  [`${LAN}/#${CODE.slice(0, -1)}`, undefined],
  [CODE, undefined],
])("reads the link %j", (link, parts) => {
  expect(parseTournamentLink(link)).toEqual(parts);
});

it.each([
  ["http://localhost:4747/", LAN, LAN],
  ["http://127.0.0.1:4747", LAN, LAN],
  ["http://0.0.0.0:4747", LAN, LAN],
  ["http://[::1]:4747", LAN, LAN],
  ["http://localhost:4747", undefined, "http://localhost:4747"],
  [LAN, "https://games.example/play", "https://games.example/play"],
])("shows a room that uses %s, where the server knows %s, a link to %s", (server, address, shown) => {
  expect(tournamentLink(server, { code: CODE, address })).toBe(`${shown}/#${CODE}`);
});
