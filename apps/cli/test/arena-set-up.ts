import { replay } from "@gridplay/core";
import { parseRecord } from "@gridplay/protocol";
import { expect } from "vitest";
import type { User } from "./command.ts";

/** What the arena prints with `--json`. */
export async function figures(user: User, args: string) {
  const { code, output, errors } = await user.run(`arena ${args} --json`);
  expect(code, errors).toBe(0);
  return JSON.parse(output);
}

/** A game that `--save` has kept. Reading it checks each of its events against the rules. */
export function savedGame(user: User, number: number, folder = "games") {
  const text = user.read(`${folder}/game-${number}.gridplay.json`);
  const record = parseRecord(Buffer.from(text), "The game");
  const events = record.entries.map(({ event }) => event);
  return { seat: record.seat, created: events[0], end: replay(events) };
}

/** A line of a fleets file, with the three ships of a small battle at the start of these rows. */
export function fleetAt(...rows: string[]): string {
  const ships = ["carrier", "destroyer", "cruiser"];
  return JSON.stringify(
    ships.map((ship, index) => ({ ship, at: `${rows[index]}1`, orientation: "horizontal" })),
  );
}
