import {
  formatSeconds,
  type GameName,
  type NewGame,
  optionsOf,
  type Setting,
  type SettingValues,
  withDefaults,
  YOU,
} from "@gridplay/core";

/** One value that a field offers. */
interface FieldChoice {
  readonly value: string;
  readonly label: string;
}

/** A field of a form, as it stands. Every value in a form is a text. */
export type FormField = {
  readonly key: string;
  readonly label: string;
  readonly value: string;
  /** A sentence about the field as it is set; it may be empty. */
  readonly remark: string;
  /** Whether its value is worth remembering for the next game. */
  readonly kept: boolean;
  /** Whether a new player can leave it alone, so that it may be folded away. */
  readonly advanced?: boolean;
} & (
  | { readonly kind: "choice"; readonly choices: readonly FieldChoice[] }
  | { readonly kind: "line" | "lines"; readonly placeholder: string }
);

/** A form's fields, and the request that they describe. */
export interface FilledForm<Request> {
  readonly fields: readonly FormField[];
  readonly request: Request;
}

/** What a form is filled in with. */
export interface FormInput {
  /** What has been chosen or typed in a field; undefined leaves it at its default. */
  text(key: string): string | undefined;
  /** Whether there is a way to play a friend. */
  readonly canInvite: boolean;
}

/** What a setting offers, each as it is shown and as it is asked for; nothing if it is written out. */
function choicesOf(
  setting: Setting,
  { canInvite }: FormInput,
): (FieldChoice & { readonly given: unknown })[] {
  const choice = (given: unknown, label?: string) => {
    const value = String(given ?? "none");
    return { value, label: label ?? value, given };
  };
  if (setting.kind === "switch") return setting.valueNames.map((name, index) => choice(index === 1, name));
  if (setting.kind === "seconds")
    return [choice(null), ...setting.presets.map((seconds) => choice(seconds, formatSeconds(seconds)))];
  const values = setting.kind === "choice" ? setting.values : [];
  return values.filter((value) => canInvite || value !== "friend").map((value) => choice(value));
}

function readValue(key: string, setting: Setting, { opponent }: SettingValues, input: FormInput): unknown {
  const text = (name: string): string | undefined => input.text(name)?.trim() || undefined;
  const choices = choicesOf(setting, input);
  if (choices.length > 0) return choices.find(({ value }) => value === text(key))?.given;
  if (setting.kind !== "names") return setting.kind === "board" ? text(key)?.split("\n") : text(key);
  const second = opponent === "hotseat" ? text("second") : undefined;
  return second ? [text("name") ?? "Player 1", second] : text("name") && [text("name")];
}

function fieldsOf(key: string, setting: Setting, settings: SettingValues, input: FormInput): FormField[] {
  const { label, advanced, kept = false } = setting;
  const remark = setting.remark?.(settings) ?? "";
  const choices = choicesOf(setting, input);
  if (choices.length > 0) {
    const value = String(Reflect.get(settings, key) ?? "none");
    const ofValue = setting.kind === "choice" ? setting.remarks?.[value] : undefined;
    return [{ kind: "choice", key, label, kept, advanced, value, choices, remark: ofValue ?? remark }];
  }
  const kind = setting.kind === "board" ? "lines" : "line";
  const written = (key: string, label: string, placeholder: string, remark: string): FormField => {
    return { kind, key, label, kept, advanced, placeholder, remark, value: input.text(key) ?? "" };
  };
  if (setting.kind !== "names") return [written(key, label, kind === "lines" ? "random" : "none", remark)];
  const ownName = settings.opponent === "friend" ? "Player 1" : YOU;
  if (settings.opponent !== "hotseat")
    return [written("name", "Your name", ownName, "What the game calls you.")];
  return [
    written("name", "First player", "Player 1", "The player who moves first."),
    written("second", "Second player", "Player 2", "The player who moves second."),
  ];
}

/** The form for a new game, made from its settings. A setting that is not offered stays out of the request. */
export function newGameForm(game: GameName, input: FormInput): FilledForm<NewGame> {
  const table = optionsOf(game);
  // The opponent comes first, since the others depend on it.
  const all = Object.entries(table).sort(([a], [b]) => Number(b === "opponent") - Number(a === "opponent"));
  const given: Record<string, unknown> = {};
  for (const [key, setting] of all) {
    const earlier = withDefaults<SettingValues>(table, given);
    const value = readValue(key, setting, earlier, input);
    given[key] = value === undefined ? setting.suggested?.(earlier) : value;
  }
  const settings = withDefaults<SettingValues>(table, given);
  const offered = all.filter(([, setting]) => setting.offered?.(settings) ?? true);
  const chosen = offered
    .map(([key]) => [key, Reflect.get(settings, key)])
    .filter(([, value]) => value !== null);
  return {
    fields: offered.flatMap(([key, setting]) => fieldsOf(key, setting, settings, input)),
    request: { game, ...Object.fromEntries(chosen) },
  };
}
