import { expect, it } from "vitest";
import {
  formatLink,
  invitationCode,
  kindOfCode,
  newHandoverCode,
  parseServer,
  readCode,
  readLink,
} from "./links.ts";
import { newGameId } from "./secrets.ts";

const id = newGameId(Date.now());
const code = invitationCode(id, "seed");

it.each(["http://192.168.1.5:4747", "http://[::1]:4747", "https://example.com/games"])(
  "reads back a link to %s, with its code in the fragment",
  (server) => {
    expect(formatLink(`${server}/`, code)).toBe(`${server}/#${code}`);
    expect(readLink(formatLink(server, code))).toEqual({ server, code, kind: "join", id });
  },
);

it("tells a handover from an invitation", () => {
  expect(readLink(formatLink("http://a", newHandoverCode(id)))?.kind).toBe("handover");
});

it("reads a code only of the kinds that are wanted, and knows the kind of one that is cut short", () => {
  expect([readCode(code, "join", "handover")?.id, readCode(code, "watch")]).toEqual([id, undefined]);
  expect([readCode("watch-abc"), kindOfCode("watch-abc")]).toEqual([undefined, "watch"]);
});

it("reads a link that was pasted with spaces, or that a chat program has added a query to", () => {
  expect(readLink(` http://a/?from=chat#${code}\n`)).toMatchObject({ server: "http://a", code });
});

it.each([
  ["a bare code", code],
  ["a link that is cut short", `http://a/#${code.slice(0, -1)}`],
  ["a link without a code", "http://a/"],
  ["another kind of address", `file:///a#${code}`],
])("does not take %s for a link", (_, text) => {
  expect(readLink(text)).toBeUndefined();
});

const CODE = "tournament-abcde23456";
const READ = { kind: "tournament", code: CODE, id: "abcde23456" };
const KEY = "0123456789abcdef".repeat(2);
const LAN = "http://192.168.1.5:4747";

it.each([
  [` ${LAN}/#${CODE}\n`, { ...READ, server: LAN }],
  [
    `https://a.example/games/?from=chat#${CODE}-${KEY}`,
    { ...READ, server: "https://a.example/games", key: KEY },
  ],
  [`${LAN}/#${CODE}-${KEY.slice(1)}`, undefined],
  [`${LAN}/#${CODE.slice(0, -1)}`, undefined],
  [CODE, undefined],
  [`192.168.1.5:4747/#tourna\n  ment-abcde23456`, { ...READ, server: LAN }],
])("reads the link %j", (link, parts) => {
  expect(readLink(link)).toEqual(parts);
});

it.each([
  ["192.168.1.5:4747", "http://192.168.1.5:4747"],
  [" HTTPS://Games.Example/grid/ ", "https://games.example/grid"],
  ["http://host:4747/api/v1/", "http://host:4747"],
  ["ftp://host", undefined],
  ["two words", undefined],
])("reads the server %j as %j", (text, server) => {
  expect(parseServer(text)).toBe(server);
});
