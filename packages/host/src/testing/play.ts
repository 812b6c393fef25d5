import {
  allCells,
  type BattleshipView,
  formatCell,
  isLocated,
  type MyScrabbleView,
  type NewGame,
  type PlaceMove,
} from "@gridplay/core";
import { type ErrorCode, type Game, type Host, HostError, type Update } from "@gridplay/protocol";
import { expect } from "vitest";
import type { NewPlayer } from "./set-up.ts";

/** The smallest and quickest game against the computer. */
export const SMALL_BATTLE = { game: "battleship", size: 6, opponent: "easy" } as const;

/** A game with no set-up, in which the player is always on turn and can see the ships. */
export const TARGETS = { game: "battleship", size: 6, opponent: "none", open: true } as const;

/** A game for two at one screen, in which {@link BOAT} scores 6. */
export const WORD_GAME = {
  game: "myscrabble",
  board: ["TAO.....", ...Array<string>(7).fill("........")],
} as const;

/** The move that reads BOAT backwards in {@link WORD_GAME}. */
export const BOAT: PlaceMove = { type: "place", letter: "B", x: 4, y: 1 };

/** A legal layout of one ship. */
export const LAYOUT = {
  rules: "standard",
  size: 6,
  ships: [{ ship: "cruiser", at: "a1", orientation: "vertical", tags: ["Blå"] }],
} as const;

/** The view of a game that must be Battleship. */
export function battleView({ view }: Game): BattleshipView {
  if (view.game !== "battleship") throw new Error("This is not a game of Battleship.");
  return view;
}

/** The view of a game that must be MyScrabble. */
export function wordView({ view }: Game): MyScrabbleView {
  if (view.game !== "myscrabble") throw new Error("This is not a game of MyScrabble.");
  return view;
}

/** The game of an update, without its events. */
export function gameOf({ id, version, view }: Update): Game {
  return { id, version, view };
}

/** Expects a call to be turned down with this code, and gives the error. */
export async function refused(call: Promise<unknown>, code: ErrorCode): Promise<HostError> {
  const outcome = await call.catch((error: unknown) => error);
  expect(outcome).toMatchObject({ code });
  if (!(outcome instanceof HostError)) throw new Error("The refusal is not a HostError.");
  return outcome;
}

/** Starts a Battleship game and begins its battle. */
export async function beginBattle(host: Host, request: NewGame = SMALL_BATTLE): Promise<Update> {
  return host.move((await host.create(request)).id, { type: "quickStart" });
}

/** A cell that has not been shot at: a ship's if any is in view, or else the first. */
export function nextTarget(game: Game): string {
  const { enemy, settings } = battleView(game);
  const cells = [
    ...enemy.ships.filter(isLocated).flatMap((ship) => ship.cells),
    ...allCells(settings.size).map((cell) => formatCell(cell, settings)),
  ];
  return cells.find((cell) => !enemy.shots.some(({ at }) => at === cell)) ?? "";
}

/** Shoots until a battle against the computer, or against nobody, is over. */
export async function fightOut(host: Host, battle: Game): Promise<Game> {
  let game = battle;
  while (game.view.phase !== "ended") {
    game = gameOf(await host.move(game.id, { type: "shoot", at: nextTarget(game) }));
  }
  return game;
}

/** Ann and Bob, seated in this order at a new game. */
export async function seatFriends(
  newPlayer: NewPlayer,
  request: NewGame = SMALL_BATTLE,
): Promise<{ ann: Host; bob: Host; id: string }> {
  const [ann, bob] = [await newPlayer("Ann"), await newPlayer("Bob")];
  const { id, invite = "" } = await ann.create({ ...request, opponent: "friend" });
  await bob.join(invite);
  return { ann, bob, id };
}

/** Every call that a host has for one game. */
export function callsOn(host: Host, id: string): (() => Promise<unknown>)[] {
  return [
    () => host.open(id),
    () => host.move(id, { type: "resign" }),
    () => host.restart(id, {}),
    () => host.events(id, { after: 0 }),
    () => host.stats(id),
    () => host.hint(id),
    () => host.coach(id),
    () => host.record(id),
    () => host.review(id),
    () => host.handover(id),
  ];
}
