import {
  formatSeconds,
  type GameName,
  type NewGame,
  optionsOf,
  type Setting,
  type SettingValues,
  valuesOf,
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

type Offered = string | number | boolean | null;

function offeredValues(setting: Setting, { canInvite }: FormInput): readonly Offered[] {
  if (setting.kind === "seconds") return [null, ...setting.presets];
  const values = setting.kind === "choice" || setting.kind === "switch" ? valuesOf(setting) : [];
  return values.filter((value) => canInvite || value !== "friend");
}

function choiceOf(setting: Setting, value: Offered): FieldChoice {
  const text = String(value ?? "none");
  if (setting.kind === "switch") return { value: text, label: setting.valueNames[value ? 1 : 0] };
  const isTime = setting.kind === "seconds" && typeof value === "number";
  return { value: text, label: isTime ? formatSeconds(value) : text };
}

function readValue(key: string, setting: Setting, { opponent }: SettingValues, input: FormInput): unknown {
  const text = (name: string): string | undefined => input.text(name)?.trim() || undefined;
  switch (setting.kind) {
    case "choice":
    case "switch":
    case "seconds":
      return offeredValues(setting, input).find((value) => choiceOf(setting, value).value === text(key));
    case "names": {
      const second = opponent === "hotseat" ? text("second") : undefined;
      return second ? [text("name") ?? "Player 1", second] : text("name") && [text("name")];
    }
    case "board":
      return text(key)?.split("\n");
    case "seed":
    case "date":
      return text(key);
  }
}

function fieldsOf(key: string, setting: Setting, settings: SettingValues, input: FormInput): FormField[] {
  const common = {
    key,
    label: setting.label,
    remark: setting.remark?.(settings) ?? "",
    kept: setting.kept ?? false,
    advanced: setting.advanced,
  };
  const line = (
    own: string,
    placeholder: string,
    label = common.label,
    remark = common.remark,
  ): FormField => {
    const kind = setting.kind === "board" ? "lines" : "line";
    return { ...common, kind, key: own, label, remark, placeholder, value: input.text(own) ?? "" };
  };
  switch (setting.kind) {
    case "choice":
    case "switch":
    case "seconds": {
      const { value } = choiceOf(setting, Reflect.get(settings, key));
      const choices = offeredValues(setting, input).map((choice) => choiceOf(setting, choice));
      const remark = (setting.kind === "choice" && setting.remarks?.[value]) || common.remark;
      return [{ ...common, kind: "choice", value, choices, remark }];
    }
    case "names":
      if (settings.opponent !== "hotseat")
        return [
          line(
            "name",
            settings.opponent === "friend" ? "Player 1" : YOU,
            "Your name",
            "What the game calls you.",
          ),
        ];
      return [
        line("name", "Player 1", "First player", "The player who moves first."),
        line("second", "Player 2", "Second player", "The player who moves second."),
      ];
    case "board":
      return [line(key, "random")];
    case "seed":
    case "date":
      return [line(key, "none")];
  }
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
  const chosen = offered.flatMap(([key]) => {
    const value: unknown = Reflect.get(settings, key);
    return value === null ? [] : [[key, value]];
  });
  return {
    fields: offered.flatMap(([key, setting]) => fieldsOf(key, setting, settings, input)),
    request: { game, ...Object.fromEntries(chosen) },
  };
}
