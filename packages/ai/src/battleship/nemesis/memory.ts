import {
  type BattleshipView,
  type Cell,
  cellNamed,
  isLevel,
  type Lesson,
  mayTouch,
  neighboursOf,
} from "@gridplay/core";

/** The share of a map's cells after which a search is no longer recorded. */
export const SEARCH_SHARE = 0.4;

/** The shots with which a seat looked for ships. */
function searchOf({ settings, enemy }: BattleshipView): Cell[] {
  const { size } = settings;
  const besideHits = new Set<Cell>();
  const search: Cell[] = [];
  for (const { at, result } of enemy.shots) {
    const cell = cellNamed(at, settings);
    if (!besideHits.has(cell)) search.push(cell);
    if (result !== "miss") for (const neighbour of neighboursOf(cell, size)) besideHits.add(neighbour);
  }
  return search.slice(0, size * size * SEARCH_SHARE);
}

/** The fleet and the search of the seat that has this view. */
export function fleetAndSearchOf(view: BattleshipView): Lesson {
  const { settings, own } = view;
  return {
    size: settings.size,
    mayTouch: mayTouch(settings),
    ships: own.ships.map(({ cells }) => cells.map((name) => cellNamed(name, settings))),
    // Whoever can see the ships does not search.
    search: settings.open ? [] : searchOf(view),
  };
}

/** What a game teaches of a seat: nothing unless it was a battle that has ended, without a seed, and the seat is one person's. */
export function lessonOf(view: BattleshipView): Lesson | undefined {
  const { phase, settings, own, enemy } = view;
  const isDuel = isLevel(settings.opponent) || settings.opponent === "friend";
  return phase === "ended" && isDuel && !settings.seeded && own.ready && enemy.ready
    ? fleetAndSearchOf(view)
    : undefined;
}
