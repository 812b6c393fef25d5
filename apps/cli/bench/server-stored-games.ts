import { join } from "node:path";
import { RemoteHost } from "@gridplay/client";
import { allCells, type Entry, formatCell } from "@gridplay/core";
import { GAME_FORMAT } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import type { Home, ServerProcess } from "./server-process.ts";

const FILLED_AT_ONCE = 1000;

export const idOf = (index: number): string => String(index).padStart(20, "0");

export async function finishedGame({ url }: ServerProcess, size: number): Promise<readonly Entry[]> {
  const host = new RemoteHost({ server: url });
  const { id } = await host.create({ game: "battleship", size, seed: "stock" });
  await host.move(id, { type: "quickStart" });
  for (const cell of allCells(size)) {
    const { view } = await host.move(id, { type: "shoot", at: formatCell(cell, { size, letters: "rows" }) });
    if (view.phase === "ended") break;
  }
  return (await host.record(id)).entries;
}

/** Stores copies of one ended game, with no results, as version 1.0.0 did. */
export async function fill(
  home: Home,
  games: number,
  entries: readonly Entry[],
  playerOf: (index: number) => string,
): Promise<void> {
  const store = await openSqliteStore(join(home.folder, "gridplay.db"));
  const add = (index: number): Promise<boolean> => {
    const seated = [{ seat: 0, player: playerOf(index) }] as const;
    return store.commit({ id: idOf(index), format: GAME_FORMAT, version: 0, entries, seated, ended: true });
  };
  for (let first = 0; first < games; first += FILLED_AT_ONCE)
    await Promise.all(Array.from({ length: FILLED_AT_ONCE }, (_, offset) => add(first + offset)));
  await store.close();
}
