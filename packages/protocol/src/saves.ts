import {
  applyEvent,
  type Entry,
  entrySchema,
  GAMES,
  type GameEvent,
  type GameState,
  rulesOf,
  type SettingsByKey,
  verifyEvent,
} from "@gridplay/core";
import * as z from "zod/mini";
import { HostError } from "./errors.ts";

/**
 * The version of a game's saved entries. Raise it, and migrate on reading, when a saved game changes its shape.
 * Formats 2 and 3 only add events and fields to format 1.
 */
export const GAME_FORMAT = 3;

/** A game's entries, and the state that they fold into. */
export interface History {
  readonly entries: readonly Entry[];
  readonly state: GameState;
}

const createdHead = z.looseObject({
  event: z.looseObject({ game: z.enum(GAMES), settings: z.looseObject({}) }),
});

/** A game's first entry, with the settings that came after it was saved. */
export function upgraded(entry: unknown): unknown {
  const { data } = createdHead.safeParse(entry);
  if (data === undefined) return entry;
  const table = rulesOf(data.event.game).settings;
  // An unknown key is a damaged one. Nothing is filled in for it, so the check that follows finds the gap.
  const isDamaged = Object.keys(data.event.settings).some(
    (key) => key !== "seeded" && !Object.hasOwn(table, key),
  );
  return isDamaged ? entry : { ...data, event: withNewSettings(data.event, table) };
}

/** What is wrong with something of the wrong shape, to follow its name. */
export function shapeFault({ issues }: z.core.$ZodError): string {
  const field = issues[0]?.path.findLast((step) => typeof step === "string");
  return field === undefined ? "cannot be read" : `has a wrong or missing "${field}"`;
}

/** The error for a save or a file that is not whole. */
export function damaged(what: string, fault: string): HostError {
  return new HostError("damaged-game", `${what} is damaged: ${fault}. It has been left as it is.`);
}

/** Throws if a save or a file has a format that this version does not know. */
export function refuseNewer(what: string, format: number, newest = GAME_FORMAT): void {
  if (format <= newest) return;
  const message = `${what} was saved by a newer Gridplay. Update Gridplay to open it; it has been left as it is.`;
  throw new HostError("newer-format", message);
}

/**
 * Checks saved entries and folds them, from the start or onto a history that is already known.
 * A changed byte or a lost line can leave a game well-formed, so each event must be one that the rules would write.
 */
export class HistoryReader {
  readonly #what: string;
  readonly #entries: Entry[];
  #state: GameState | undefined;
  #due: readonly GameEvent[] = [];

  /** Errors begin with `what`. */
  constructor(what: string, known?: History) {
    this.#what = what;
    this.#entries = [...(known?.entries ?? [])];
    this.#state = known?.state;
  }

  add(saved: unknown): Entry {
    const fault = (problem: string): HostError =>
      damaged(this.#what, `event ${this.#entries.length + 1} ${problem}`);
    const parsed = entrySchema.safeParse(this.#state === undefined ? upgraded(saved) : saved);
    if (!parsed.success) throw fault(shapeFault(parsed.error));
    try {
      this.#due = verifyEvent(this.#state, this.#due, parsed.data.event);
      this.#state = applyEvent(this.#state, parsed.data.event);
    } catch {
      throw fault("is against the rules");
    }
    this.#entries.push(parsed.data);
    return parsed.data;
  }

  finish(): History {
    const state = this.#state;
    if (state === undefined) throw damaged(this.#what, "it has no events");
    // A game with no opponent is set up by the move that creates it.
    if (this.#due.length > 0 || (state.settings.opponent === "none" && state.phase === "setup"))
      throw damaged(this.#what, "its last event is missing");
    return { entries: this.#entries, state };
  }
}

/** All of some saved entries through a {@link HistoryReader}. */
export function readHistory(what: string, saved: readonly unknown[], known?: History): History {
  const reader = new HistoryReader(what, known);
  for (const entry of saved) reader.add(entry);
  return reader.finish();
}

/** The saved items that are whole. A damaged one stays in the store, and must not hide the others. */
export function validItems<Schema extends z.ZodMiniType>(
  schema: Schema,
  items: readonly unknown[],
): z.output<Schema>[] {
  return items.map((item) => schema.safeParse(item).data).filter((item) => item !== undefined);
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

/** Something saved, with the `settings` that did not exist then, as it was played. */
export function withNewSettings(saved: unknown, table: SettingsByKey): unknown {
  if (!isObject(saved) || !isObject(saved.settings)) return saved;
  const defaults = Object.entries(table).map(([key, setting]) => [
    key,
    (setting.kind === "choice" && setting.inOldSaves) || setting.default,
  ]);
  return { ...saved, settings: { ...Object.fromEntries(defaults), ...saved.settings } };
}
