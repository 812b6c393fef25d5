import { GAME_TITLES } from "@gridplay/commands";
import { GAMES } from "@gridplay/core";
import {
  type Format,
  type NewTournament,
  PAIRING_FORMATS,
  type TournamentSettings,
} from "@gridplay/protocol";
import { type FieldChoice, type FormField, type FormInput, newGameForm } from "../forms.ts";
import { FORMAT_TITLES } from "./wording.ts";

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

/** The fields for a new tournament, and the tournament that they describe. */
export interface NewTournamentForm {
  readonly fields: readonly FormField[];
  readonly request: NewTournament;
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
