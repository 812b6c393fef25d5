import * as z from "zod/mini";
import { boardSchema } from "./myscrabble/board.ts";
import type { Pair } from "./players.ts";
import { between, doc, listUpTo, pairOf, seedSchema, textsSchema } from "./schema.ts";

/* A setting is data. Schemas, flags, `init`, the forms and the guides are all made from these descriptions. */

/** What the settings of every game have. */
export interface SettingValues {
  readonly opponent: string;
}

interface SettingBase<Settings> {
  /** Its name in a form. */
  readonly label: string;
  /** What it does, as a phrase without a capital or a full stop. */
  readonly help: string;
  /** Whether a form offers it, given the other settings. Always, if left out. */
  offered?(settings: Settings): boolean;
  /** Whether a new player can leave it alone, so that a form may fold it away. */
  readonly advanced?: boolean;
  /** What a form starts at, where that is kinder than the default that programs count on. */
  suggested?(settings: Settings): string | number | boolean;
  /** A sentence for a form about the setting as it stands, where no fixed remark will do. */
  remark?(settings: Settings): string;
  /** Whether it carries over to the next game: `init` keeps it, and the page's form remembers it. */
  readonly kept?: boolean;
  /** Whether each of its values has high scores of its own. */
  readonly splitsScores?: boolean;
}

/** A setting that takes one of a few words or numbers. */
interface ChoiceSetting<Settings = SettingValues> extends SettingBase<Settings> {
  readonly kind: "choice";
  readonly values: readonly (string | number)[];
  /** Further values, which nobody chooses: only a daily puzzle has them. */
  readonly imposed?: readonly (string | number)[];
  readonly default: string | number;
  /** What a game has that was saved before the setting existed, if that is not the default. */
  readonly inOldSaves?: string;
  /** A sentence about each value. */
  readonly remarks?: Readonly<Record<string, string>>;
}

/** A setting that is on or off. */
interface SwitchSetting<Settings = SettingValues> extends SettingBase<Settings> {
  readonly kind: "switch";
  readonly default: boolean;
  /** The default for a new game, where that depends on the settings before this one. */
  defaultFor?(settings: Settings): boolean;
  /** What a form calls off and on. */
  readonly valueNames: readonly [off: string, on: string];
  /** What turning it off does, if it can be on by default. */
  readonly offHelp?: string;
}

/** A setting that is a length of time in whole seconds. It has none by default. */
interface SecondsSetting<Settings = SettingValues> extends SettingBase<Settings> {
  readonly kind: "seconds";
  readonly default: null;
  readonly least: number;
  readonly most: number;
  /** The lengths that a form offers. */
  readonly presets: readonly number[];
}

/** A setting that is written out: the rows of a board, the players' names, a seed or a date. It has none by default. */
interface TextSetting<Settings = SettingValues> extends SettingBase<Settings> {
  readonly kind: "board" | "names" | "seed" | "date";
  readonly default: null;
}

/** Any setting. `Settings` is what its functions read of the game's other settings. */
export type Setting<Settings = SettingValues> =
  ChoiceSetting<Settings> | SwitchSetting<Settings> | SecondsSetting<Settings> | TextSetting<Settings>;

/** Some settings, by their keys. */
export type SettingsByKey<Settings = SettingValues> = Readonly<Record<string, Setting<Settings>>>;

/** What a request gives for each kind of setting but a choice. */
interface ValueByKind {
  readonly switch: boolean;
  readonly seconds: number | null;
  readonly board: readonly string[] | null;
  readonly names: readonly string[];
  readonly date: string | null;
  readonly seed: string | number;
}

type ValueOf<Entry extends Setting> = Entry extends ChoiceSetting
  ? Extract<Entry["values" | (keyof Entry & "imposed")], readonly unknown[]>[number]
  : ValueByKind[Exclude<Entry["kind"], "choice">];

/** The settings of a table as a player may give them. What is left out takes its default. */
export type OptionsOf<Table extends SettingsByKey> = { readonly [Key in keyof Table]?: ValueOf<Table[Key]> };

type Mark = "kept" | "splitsScores";

/** The keys of the settings that have a mark. */
type MarkedKey<Table, Wanted extends Mark> = {
  [Key in keyof Table]: Table[Key] extends Record<Wanted, true> ? Key : never;
}[keyof Table];

/** Every value of a setting that has only a few. */
export function valuesOf(setting: ChoiceSetting | SwitchSetting): readonly (string | number | boolean)[] {
  return setting.kind === "switch" ? [false, true] : setting.values;
}

/** The part of a table whose settings have a mark. */
export function settingsMarked<Table extends SettingsByKey, Wanted extends Mark>(
  table: Table,
  mark: Wanted,
): Pick<Table, MarkedKey<Table, Wanted>> {
  const marked = Object.entries(table).filter(([, setting]) => setting[mark]);
  return Object.fromEntries(marked) as Pick<Table, MarkedKey<Table, Wanted>>;
}

/** The values of the settings that a table describes, and no others. */
export function pickSettings<Key extends string, Settings extends Record<Key, unknown>>(
  table: Readonly<Record<Key, unknown>>,
  settings: Settings,
): Pick<Settings, Key> {
  const picked = Object.keys(table).map((key) => [key, settings[key as Key]]);
  return Object.fromEntries(picked);
}

/** A value for each setting of a table: the given one, or else its default. */
export function withDefaults<Settings>(table: SettingsByKey, given: object): Settings {
  const options: Readonly<Record<string, unknown>> = { ...given };
  const settings = {} as Record<string, unknown> & SettingValues;
  for (const [key, setting] of Object.entries(table)) {
    const usual = setting.kind === "switch" ? setting.defaultFor?.(settings) : undefined;
    settings[key] = options[key] ?? usual ?? setting.default;
  }
  return settings as Settings;
}

/** What a request may give for a setting. Whether it goes with the others is for the rules to say. */
function requestSchemaOf(setting: Setting): z.ZodMiniType {
  switch (setting.kind) {
    case "choice": {
      const values = [...setting.values, ...(setting.imposed ?? [])];
      return values.every((value) => typeof value === "string") ? z.enum(values) : z.literal(values);
    }
    case "switch":
      return z.boolean();
    case "seconds":
      return z.nullable(between(setting.least, setting.most));
    case "board":
      return z.nullable(textsSchema);
    case "names":
      return listUpTo(2, z.string());
    case "date":
      return z.nullable(z.string());
    case "seed":
      return z.union([seedSchema, z.int()], { error: "must be a whole number or a text." });
  }
}

function savedSchemaOf(setting: Setting): z.ZodMiniType {
  if (setting.kind === "board") return z.nullable(boardSchema);
  return setting.kind === "names" ? pairOf(z.string()) : requestSchemaOf(setting);
}

function helpSentence({ help }: Setting): string {
  return `${help.charAt(0).toUpperCase()}${help.slice(1)}.`;
}

function fieldsOf<Fields>(table: SettingsByKey, schemaOf: (setting: Setting) => z.ZodMiniType): Fields {
  return Object.fromEntries(
    Object.entries(table).map(([key, setting]) => [key, schemaOf(setting)]),
  ) as Fields;
}

/** The fields of a request that may give any of these settings. */
export function requestFields<Table extends SettingsByKey>(
  table: Table,
): {
  -readonly [Key in keyof Table]: z.ZodMiniOptional<z.ZodMiniType<ValueOf<Table[Key]>>>;
} {
  return fieldsOf(table, (setting) => {
    const usual = setting.kind === "choice" ? ` The default is \`${setting.default}\`.` : "";
    return z.optional(doc(requestSchemaOf(setting), helpSentence(setting) + usual));
  });
}

/** The fields that these settings have in a save or an answer. */
export function savedFields<Table extends SettingsByKey>(
  table: Table,
): {
  [Key in keyof Table]: z.ZodMiniType<
    Table[Key]["kind"] extends "names" ? Pair<string> : ValueOf<Table[Key]>
  >;
} {
  return fieldsOf(table, (setting) => doc(savedSchemaOf(setting), helpSentence(setting)));
}
