const TABLE_LENGTH = 10;

/** What every game's high score has. */
export interface Score {
  readonly gameId: string;
  /** The settings for which high scores are kept apart. */
  readonly settings: object;
  /** When the game ended, in ISO 8601. */
  readonly date: string;
}

/** The best games at one choice of settings, best first. */
export interface TableOf<Entry extends Score> {
  readonly settings: Entry["settings"];
  readonly scores: readonly Entry[];
}

/** One way to rank high scores. */
export interface RankingRule<Entry> {
  /** Whether a game has a place in this ranking. Every game has, if left out. */
  counts?(entry: Entry): boolean;
  /** Below 0 if the first is the better. */
  compare(a: Entry, b: Entry): number;
}

function keyOf(settings: object): string {
  return JSON.stringify(settings, Object.keys(settings).sort());
}

/** One table for each choice of settings, the latest played first. */
export function rankedTables<Entry extends Score>(
  scores: readonly Entry[],
  rule: RankingRule<Entry>,
): TableOf<Entry>[] {
  const tables = new Map<string, { settings: Entry["settings"]; scores: Entry[] }>();
  for (const score of scores.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date))) {
    if (rule.counts?.(score) === false) continue;
    const key = keyOf(score.settings);
    const table = tables.get(key) ?? { settings: score.settings, scores: [] as Entry[] };
    table.scores.push(score);
    tables.set(key, table);
  }
  // Reversed, so that of two equal games the earlier keeps its place.
  return [...tables.values()].map(({ settings, scores }) => ({
    settings,
    scores: scores.reverse().sort(rule.compare).slice(0, TABLE_LENGTH),
  }));
}

/** The tables with that of these settings first, even if it has no record yet. */
export function withTableFirst<Entry extends Score>(
  tables: readonly TableOf<Entry>[],
  settings: Entry["settings"],
): TableOf<Entry>[] {
  const isWanted = (table: TableOf<Entry>): boolean => keyOf(table.settings) === keyOf(settings);
  return [tables.find(isWanted) ?? { settings, scores: [] }, ...tables.filter((table) => !isWanted(table))];
}
