import { drawFleet, fleetOf, type Harbour, type Random, type Ship } from "@gridplay/core";
import { evidenceFrom } from "./evidence.ts";
import { countPlacements } from "./placements.ts";

/** More would hide better from `hard`, but would crowd the edges so that a person could learn to look there. */
const FLEETS_DRAWN = 5;

/** `expert`: draws a few fleets evenly, and keeps the one that lies least where a hunter looks first. */
export function hideFleet(harbour: Harbour, random: Random): Ship[] {
  const { settings } = harbour;
  const lengths = fleetOf(settings).map(({ length }) => length);
  const heat = countPlacements(evidenceFrom(settings.size, lengths, []));
  // Each ship counts alike, whatever its length: a game lasts until the last one is found.
  const exposureOf = ({ cells }: Ship): number =>
    cells.reduce((sum, cell) => sum + (heat[cell] ?? 0), 0) / cells.length;
  const drawn = Array.from({ length: FLEETS_DRAWN }, () => {
    const ships = drawFleet(harbour, random);
    return { ships, exposure: ships.reduce((sum, ship) => sum + exposureOf(ship), 0) };
  });
  return drawn.reduce((best, fleet) => (fleet.exposure < best.exposure ? fleet : best)).ships;
}
