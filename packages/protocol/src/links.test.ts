import { expect, it } from "vitest";
import {
  formatInviteLink,
  invitationCode,
  newHandoverCode,
  parseInviteLink,
  parseTournamentLink,
  tournamentLink,
} from "./links.ts";
import { newGameId } from "./secrets.ts";

const id = newGameId(Date.now());
const code = invitationCode(id, "seed");

it.each(["http://192.168.1.5:4747", "http://[::1]:4747", "https://example.com/games"])(
  "reads back a link to %s, with its code in the fragment",
  (server) => {
    expect(formatInviteLink(`${server}/`, code)).toBe(`${server}/#${code}`);
    expect(parseInviteLink(formatInviteLink(server, code))).toEqual({ server, code, kind: "join" });
  },
);

it("tells a handover from an invitation", () => {
  expect(parseInviteLink(formatInviteLink("http://a", newHandoverCode(id)))?.kind).toBe("handover");
});

it("reads a link that was pasted with spaces, or that a chat program has added a query to", () => {
  expect(parseInviteLink(` http://a/?from=chat#${code}\n`)).toMatchObject({ server: "http://a", code });
});

it.each([
  ["a bare code", code],
  ["a link that is cut short", `http://a/#${code.slice(0, -1)}`],
  ["a link without a code", "http://a/"],
  ["another kind of address", `file:///a#${code}`],
])("does not take %s for a link", (_, text) => {
  expect(parseInviteLink(text)).toBeUndefined();
});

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
