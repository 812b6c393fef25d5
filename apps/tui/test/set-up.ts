import { PassThrough } from "node:stream";
import type { NewGame } from "@gridplay/core";
import { LocalHost, LocalSpectator, MemoryStore, type Store } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import { expect, onTestFinished, vi } from "vitest";
import { Places, playLines } from "../src/index.ts";
import { playOnScreen } from "../src/screen/index.ts";
import { NO_SERVERS, VirtualTerminal } from "../src/testing.ts";

/** A pause that no test outlasts: what comes after it is shown only if it is skipped. */
export const STANDSTILL = 600_000;

/** The address of the one server. Nothing is ever sent there. */
export const SERVER = "http://192.0.2.1:4747";

/** A user with a store of their own. Their one server is another referee in this process. */
export function placesOf(store: Store = new MemoryStore(), options = {}) {
  const referee = testReferee(store, { playOnUnsaved: true, ...options.local });
  const server = testReferee(new MemoryStore(), options.server);
  const servers = {
    ...NO_SERVERS,
    connect: () => new LocalHost(server, { id: "me" }),
    spectate: () => new LocalSpectator(server),
  };
  const host = new LocalHost(referee);
  return {
    host,
    playerOf: (id) => new LocalHost(server, { id }),
    friend: new LocalHost(server, { id: "friend" }),
    places: new Places({ local: host, servers }),
  };
}

/** Opens the real screen, on a new game or on the menu. */
export async function openScreen(
  request?: NewGame,
  { terminal = new VirtualTerminal(), pace = 0, place = placesOf() } = {},
) {
  const server = request?.opponent === "friend" ? SERVER : undefined;
  const open = request && (await place.places.create(request, { server }));
  const finished = playOnScreen(terminal.console, place.places, open ?? { kind: "menu" }, pace);
  onTestFinished(() => {
    terminal.press("\x03");
    return finished;
  });
  await terminal.see(/\S/);
  return {
    ...place,
    terminal,
    finished,
    game: open?.game,
    now: () => place.host.open(open?.game.id ?? ""),
  };
}

/** Opens line mode for someone who types as things happen. */
export function openLines(places, opening, { isTTY = false, isAttended = false } = {}) {
  const input = Object.assign(new PassThrough(), { isTTY: isAttended });
  const output = Object.assign(new PassThrough(), { isTTY });
  const finished = playLines({ input, output, env: { NO_COLOR: "1" } }, places, opening);
  const lines = {
    text: "",
    type: (line) => input.write(`${line}\n`),
    sees: (wanted) => vi.waitFor(() => expect(lines.text).toMatch(wanted), { timeout: 20_000, interval: 5 }),
    finish: () => {
      input.end();
      return finished;
    },
  };
  output.on("data", (chunk) => {
    lines.text += chunk;
  });
  onTestFinished(lines.finish);
  return lines;
}

/** Makes the next key come so many milliseconds after the last, without waiting for them. */
export async function hesitate(milliseconds: number) {
  await new Promise(setImmediate);
  const now = vi.isMockFunction(performance.now)
    ? performance.now.getMockImplementation()
    : performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + milliseconds);
  onTestFinished(() => clock.mockRestore());
}

/** The middle of a cell, counted from 0, of the first or the second grid on the screen. */
export function cellAt({ rows }: VirtualTerminal, grid: number, row: number, column: number) {
  const top = rows.findIndex((text) => text.includes("┌"));
  const left = [...(rows[top] ?? "").matchAll(/┌/g)][grid]?.index ?? 0;
  const isBoxed = rows[top]?.includes("┬");
  return { x: left + 2 + column * (isBoxed ? 4 : 3), y: top + 1 + row * (isBoxed ? 2 : 1) };
}
