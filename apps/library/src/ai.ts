// `gridplay/ai`. Every export is a promise to users.
import { createComputer } from "@gridplay/ai/computer";
import {
  type AnyLevel,
  type BattleshipView,
  deriveSeed,
  isLevel,
  levelsOf,
  listOf,
  type Move,
  mustAct,
  newSecret,
  type Odds,
  type ShotHint,
  type View,
} from "@gridplay/core";
import { HostError } from "@gridplay/protocol";
import { BUILT_IN, type Dictionary, wordListOf } from "./lists.ts";

export type { AnyLevel as Level, Odds };

/** How the computer is to choose. */
export interface ComputerOptions {
  /** If left out, the game's `opponent` if that is a level, and otherwise `expert`. */
  readonly level?: AnyLevel;
  /** With a seed, the same view always gets the same move. */
  readonly seed?: string | number;
  /** The game's dictionary, if that is not the built-in one. */
  readonly dictionary?: Dictionary;
}

function computerFor(dictionary: Dictionary | undefined): ReturnType<typeof createComputer> {
  return createComputer(
    async () => ({
      words: await BUILT_IN.words(),
      common: await BUILT_IN.common(),
      everyday: await BUILT_IN.everyday(),
    }),
    async (id) => {
      if (dictionary?.id === id) return wordListOf(dictionary).trie;
      throw new HostError(
        "missing-word-list",
        "This game has its own words. Pass them as the option `dictionary`.",
      );
    },
  );
}

/** The computer's move for the seat whose view this is, in the set-up too. It knows nothing but the view. */
export async function computerMove(view: View, options: ComputerOptions = {}): Promise<Move> {
  const { level, seed, dictionary, ...others } = options;
  if (view?.settings === undefined || Object.keys(others).length > 0)
    throw new TypeError(
      "Call it as computerMove(game.view(seat), { level, seed, dictionary }), with any of those options.",
    );
  const { opponent } = view.settings;
  const chosen = level ?? (isLevel(opponent) ? opponent : "expert");
  const levels = levelsOf(view.game);
  if (!levels.includes(chosen)) throw new HostError("bad-settings", `level must be ${listOf(levels, "or")}.`);
  if (!mustAct(view))
    throw new HostError("not-your-turn", "This seat has no move to make. Pass the view of the seat on turn.");
  const chance = seed === undefined ? newSecret() : deriveSeed(String(seed), JSON.stringify(view));
  return computerFor(dictionary).move(view, chosen, chance);
}

/** Each cell's chance of holding one of the other side's ships, during a battle. The same view gets the same odds. */
export async function shipOdds(view: BattleshipView): Promise<Odds> {
  if (view?.game !== "battleship" || view.phase !== "playing")
    throw new HostError(
      "wrong-phase",
      "Pass a view of Battleship from between the set-up and the end, as in shipOdds(game.view(seat)).",
    );
  const { odds, method, approximate } = (await computerFor(undefined).hint(view, "odds")) as ShotHint;
  return { odds, method, approximate };
}
