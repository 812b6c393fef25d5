/* The forms for a new game and a new tournament, as fields for a front end to draw. */

import { GAME_TITLES } from "@gridplay/commands";
import {
  formatSeconds,
  GAMES,
  type GameName,
  optionsOf,
  type Setting,
  type SettingValues,
  valuesOf,
  withDefaults,
} from "@gridplay/core";
import {
  type Format,
  type NewGame,
  type NewTournament,
  PAIRING_FORMATS,
  type TournamentSettings,
} from "@gridplay/protocol";
import { FORMAT_TITLES } from "./tournament/wording.ts";

const USUAL_NAME = "Games evening";
const USUAL_CLOCK = "60";
const USUAL_ROUNDS = "auto";
const ROUND_CHOICES = [USUAL_ROUNDS, "3", "4", "5", "6", "7"];
/** What the tournament settles for each of its games. */
const NOT_ASKED = ["opponent", "name", "names"];

const FORMAT_REMARKS: Record<Format, string> = {
  swiss: "A few rounds, each against someone who is doing as well. Best for more than six players.",
  "round-robin": "Everyone plays everyone once. Six players need five rounds.",
};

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
} & (
  | { readonly kind: "choice"; readonly choices: readonly FieldChoice[] }
  | { readonly kind: "line" | "lines"; readonly placeholder: string }
);

/** The fields for a new game, and the game that they describe. */
export interface NewGameForm {
  readonly fields: readonly FormField[];
  readonly request: NewGame;
}

/** The fields for a new tournament, and the tournament that they describe. */
export interface NewTournamentForm {
  readonly fields: readonly FormField[];
  readonly request: NewTournament;
}

/** What a form is filled in with. */
interface FormInput {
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
  };
  const line = (own: { key: string; label?: string; remark?: string }, placeholder: string): FormField => ({
    ...common,
    ...own,
    kind: setting.kind === "board" ? "lines" : "line",
    value: input.text(own.key) ?? "",
    placeholder,
  });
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
      return settings.opponent === "hotseat"
        ? [
            line({ key: "name", label: "First player", remark: "The player who moves first." }, "Player 1"),
            line(
              { key: "second", label: "Second player", remark: "The player who moves second." },
              "Player 2",
            ),
          ]
        : [line({ key: "name", label: "Your name", remark: "What the game calls you." }, "Player 1")];
    case "board":
      return [line({ key }, "random")];
    case "seed":
    case "date":
      return [line({ key }, "none")];
  }
}

/** The form for a new game, made from its settings. A setting that is not offered stays out of the request. */
export function newGameForm(game: GameName, input: FormInput): NewGameForm {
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

function choiceField(
  key: string,
  label: string,
  value: string,
  choices: FieldChoice[],
  remark = "",
): FormField {
  return { kind: "choice", key, label, value, choices, remark, kept: true };
}

/** The form for hosting a tournament: `title`, `game`, `format`, `rounds`, and then the game's own fields. */
export function newTournamentForm({ text }: Pick<FormInput, "text">): NewTournamentForm {
  const game = GAMES.find((name) => name === text("game")) ?? GAMES[0];
  const format = PAIRING_FORMATS.find((name) => name === text("format")) ?? "swiss";
  const rounds =
    (format === "swiss" && ROUND_CHOICES.find((each) => each === text("rounds"))) || USUAL_ROUNDS;
  const games = newGameForm(game, {
    text: (key) =>
      key === "opponent" ? "friend" : (text(key) ?? (key === "clock" ? USUAL_CLOCK : undefined)),
    canInvite: true,
  });
  const roundsField = choiceField(
    "rounds",
    "Rounds",
    rounds,
    ROUND_CHOICES.map((value) => ({ value, label: value })),
    rounds === USUAL_ROUNDS ? "Enough to find a winner: 3 for up to 8 players, 4 for 16, 5 for 32." : "",
  );
  const fields: FormField[] = [
    {
      kind: "line",
      key: "title",
      label: "Name",
      value: text("title") ?? "",
      placeholder: USUAL_NAME,
      remark: "What the players and the wall call this tournament.",
      kept: false,
    },
    choiceField(
      "game",
      "Game",
      game,
      GAMES.map((value) => ({ value, label: GAME_TITLES[value] })),
    ),
    choiceField(
      "format",
      "Format",
      format,
      PAIRING_FORMATS.map((value) => ({ value, label: FORMAT_TITLES[value] })),
      FORMAT_REMARKS[format],
    ),
    ...(format === "swiss" ? [roundsField] : []),
    ...games.fields.filter(({ key }) => !NOT_ASKED.includes(key)),
  ];
  const settings = Object.entries(games.request).filter(([key]) => !NOT_ASKED.includes(key));
  return {
    fields,
    request: {
      name: text("title")?.trim() || USUAL_NAME,
      format,
      rounds: rounds === USUAL_ROUNDS ? undefined : Number(rounds),
      settings: Object.fromEntries(settings) as TournamentSettings,
    },
  };
}
