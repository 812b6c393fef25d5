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
export interface ChoiceSetting<Value = string | number, Settings = SettingValues>
  extends SettingBase<Settings> {
  readonly kind: "choice";
  readonly values: readonly Value[];
  /** Further values, which nobody chooses: only a daily puzzle has them. */
  readonly imposed?: readonly Value[];
  /** Also what a game has that was saved before the setting existed. */
  readonly default: Value;
  /** A sentence about each value. */
  readonly remarks?: Readonly<Record<string, string>>;
}

/** A setting that is on or off. */
export interface SwitchSetting<Settings = SettingValues> extends SettingBase<Settings> {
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
export interface SecondsSetting<Settings = SettingValues> extends SettingBase<Settings> {
  readonly kind: "seconds";
  readonly default: null;
  readonly least: number;
  readonly most: number;
  /** The lengths that a form offers. */
  readonly presets: readonly number[];
}

/** A setting that is written out: the rows of a board, the players' names, a seed or a date. It has none by default. */
export interface TextSetting<Settings = SettingValues> extends SettingBase<Settings> {
  readonly kind: "board" | "names" | "seed" | "date";
  readonly default: null;
}

/** Any setting. */
export type Setting = ChoiceSetting | SwitchSetting | SecondsSetting | TextSetting;

/** A description for each of a game's settings. */
export type SettingTable<Settings> = {
  readonly [Key in Exclude<keyof Settings, "seeded">]: [Settings[Key]] extends [boolean]
    ? SwitchSetting<Settings>
    : [Settings[Key]] extends [string | number]
      ? ChoiceSetting<Settings[Key], Settings>
      : [Settings[Key]] extends [number | null]
        ? SecondsSetting<Settings>
        : TextSetting<Settings>;
};

type AnyTable = Readonly<Record<string, Setting>>;
type Mark = "kept" | "splitsScores";

/** The keys of the settings that have a mark. */
export type MarkedKey<Table, Wanted extends Mark> = {
  [Key in keyof Table]: Table[Key] extends Record<Wanted, true> ? Key : never;
}[keyof Table];

/** Every value of a setting that has only a few. */
export function valuesOf(setting: ChoiceSetting | SwitchSetting): readonly (string | number | boolean)[] {
  return setting.kind === "switch" ? [false, true] : setting.values;
}

/** The part of a table whose settings have a mark. */
export function settingsMarked<Table extends AnyTable, Wanted extends Mark>(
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
export function withDefaults<Settings>(table: AnyTable, given: object): Settings {
  const options: Readonly<Record<string, unknown>> = { ...given };
  const settings = {} as Record<string, unknown> & SettingValues;
  for (const [key, setting] of Object.entries(table)) {
    const usual = setting.kind === "switch" ? setting.defaultFor?.(settings) : undefined;
    settings[key] = options[key] ?? usual ?? setting.default;
  }
  return settings as Settings;
}
