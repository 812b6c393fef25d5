import { type BattleshipOptions, type BattleshipSettings, type Level, withDefaults } from "@gridplay/core";
import { readFleets } from "./fleets.ts";
import { type ArenaFlags, DEFAULT_GAMES, playAll, type Results } from "./run.ts";
import { arenaSettings } from "./settings.ts";

type Flags = ArenaFlags & BattleshipOptions & { readonly fleets?: string; readonly hider?: Level };

/** Counts the shots that a level needs, against fleets or against a level that shoots back. */
export async function contest(flags: Flags, seed: string): Promise<Results> {
  const { player, vs, hider } = flags;
  const settings = withDefaults<BattleshipSettings>(arenaSettings("battleship"), flags);
  const { rules, size, map, touch } = settings;
  const fleets =
    flags.fleets === undefined ? undefined : await readFleets(flags.fleets, settings, flags.games);
  const games = flags.games ?? fleets?.length ?? DEFAULT_GAMES;
  const outcomes = await playAll(games, undefined, (workers, index) => {
    const fleet = fleets?.[index % fleets.length];
    return workers.run("battleshipGame", { settings, player, vs, hider, seed, fleet }, index);
  });
  const shots = outcomes.map((outcome) => outcome.shots);
  const wins = vs && outcomes.map(({ won }) => Number(won));
  const target = vs ?? (fleets ? "the given fleets" : hider ? `${hider}'s fleets` : "drawn fleets");
  const name = `Battleship (${rules} ${size}x${size}, ${map} map${touch ? "" : ", ships apart"}), ${player} against ${target}`;
  const details = { game: "battleship", settings, player, vs, hider, games, seed, shots, wins };
  return { name, measure: "shots", values: shots, wins, outcomes, details };
}
