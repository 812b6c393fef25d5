import { counted, type GameName, other, type SeenEvent, spellCell, type View } from "@gridplay/core";
import type { Hint } from "@gridplay/host";
import {
  battleFinale,
  describeBattleTurn,
  describeShot,
  describeShotHint,
  rivalOf,
  titleOfBattle,
} from "./battleship/describe.ts";
import {
  describeLetterHint,
  describePlay,
  describeWordTurn,
  titleOfWordGame,
  wordFinale,
} from "./myscrabble/describe.ts";

/** Each game's name as it is printed. */
export const GAME_TITLES: Record<GameName, string> = { battleship: "Battleship", myscrabble: "MyScrabble" };

/** How a game ended, for the seat that looks at it. At one screen, whoever wins has `won`. */
export interface Finale {
  readonly outcome: "won" | "lost" | "draw" | "none";
  readonly headline: string;
  readonly details: readonly string[];
}

/** The end of a game in words. */
export function describeEnd(view: View): Finale {
  return view.game === "battleship" ? battleFinale(view) : wordFinale(view);
}

function describeSharedEvent(event: SeenEvent, view: View): string | undefined {
  switch (event.type) {
    case "joined":
      return event.seat === view.seat ? undefined : `${event.name} has joined the game.`;
    case "ended":
      return view.phase === "ended" ? describeEnd(view).headline : undefined;
    case "rematchOffered":
      if (view.settings.opponent !== "friend") return undefined;
      return event.seat === view.seat
        ? "You ask for a rematch."
        : `${view.names[event.seat]} asks for a rematch.`;
    default:
      return undefined;
  }
}

/** A line for the log, or nothing for an event that needs no words. `view` is the one after the whole update. */
export function describeEvent(event: SeenEvent, view: View): string | undefined {
  if (view.game === "myscrabble") {
    if (event.type === "resigned") return `${view.names[event.seat]} quits.`;
    return event.type === "placed" ? describePlay(event, view) : describeSharedEvent(event, view);
  }
  switch (event.type) {
    case "put":
      return `Your ${event.ship} lies at ${spellCell(event.at, view.settings)}, ${event.orientation}.`;
    case "removed":
      return `You take back the ${event.ship} at ${spellCell(event.at, view.settings)}.`;
    case "arranged":
      return `You lay out ${counted(event.ships.length, "ship")}.`;
    case "ready":
      if (view.settings.opponent === "none") return undefined;
      return event.seat === view.seat ? "Your fleet is ready." : `${rivalOf(view)} is ready for battle.`;
    case "shot":
      return describeShot(event, view);
    default:
      return describeSharedEvent(event, view);
  }
}

/** Whose turn it is, or what is to be done. */
export function describeTurn(view: View): string {
  if (view.phase === "waiting") return "Waiting for your friend to open the invitation.";
  if (view.phase !== "ended")
    return view.game === "battleship" ? describeBattleTurn(view) : describeWordTurn(view);
  const { offeredBy, id } = view.rematch;
  if (offeredBy === null || id !== null) return describeEnd(view).headline;
  const friend = view.names[other(view.seat)];
  return offeredBy === view.seat
    ? `Waiting for ${friend} to agree to a rematch.`
    : `${friend} asks for a rematch.`;
}

/** The best move in words. */
export function describeHint(hint: Hint, view: View): string {
  if (hint.game === "myscrabble") return describeLetterHint(hint);
  return view.game === "battleship" ? describeShotHint(hint, view) : "";
}

function statusOf(view: View): string {
  if (view.phase === "waiting") return "waiting for a friend";
  if (view.phase === "setup") return "placing ships";
  const standing =
    view.game === "battleship" ? counted(view.enemy.shots.length, "shot") : view.scores.join(" to ");
  if (view.phase === "playing") {
    if (view.settings.opponent !== "friend") return standing;
    return `${standing}, ${view.turn === view.seat ? "your" : "their"} turn`;
  }
  const { outcome } = describeEnd(view);
  if (outcome === "none") return "called off";
  return `${view.settings.opponent === "hotseat" && outcome === "won" ? "ended" : outcome}, ${standing}`;
}

/** A game in a list: what it is, and how it stands. */
export function describeGame(view: View): { readonly title: string; readonly status: string } {
  const title = view.game === "battleship" ? titleOfBattle(view.settings) : titleOfWordGame(view.settings);
  return { title, status: statusOf(view) };
}
