import { GAME_TITLES } from "@gridplay/commands";
import { GAMES } from "@gridplay/core";
import { type Format, type NewTournament, PAIRING_FORMATS } from "@gridplay/protocol";
import { type FilledForm, type FormField, type FormInput, newGameForm } from "../forms.ts";

const USUAL_NAME = "Games evening";
const USUAL_CLOCK = "60";
const USUAL_ROUNDS = "auto";
const ROUND_CHOICES = [USUAL_ROUNDS, "3", "4", "5", "6", "7"];
const ROUNDS_REMARK = "Enough to find a winner: 3 for up to 8 players, 4 for 16, 5 for 32.";
/** What the tournament settles for each of its games. */
const NOT_ASKED = ["opponent", "name", "names"];

const TITLES: Record<string, string> = { ...GAME_TITLES, "round-robin": "Round robin", swiss: "Swiss" };
const FORMAT_REMARKS: Record<Format, string> = {
  swiss: "A few rounds, each against someone who is doing as well. Best for more than six players.",
  "round-robin": "Everyone plays everyone once. Six players need five rounds.",
};

function choice(
  key: string,
  label: string,
  values: readonly string[],
  value: string,
  remark = "",
): FormField {
  const choices = values.map((each) => ({ value: each, label: TITLES[each] ?? each }));
  return { kind: "choice", key, label, choices, value, remark, kept: true };
}

/** The form for hosting a tournament: `title`, `game`, `format`, `rounds`, and then the game's own fields. */
export function newTournamentForm({ text }: Pick<FormInput, "text">): FilledForm<NewTournament> {
  const game = GAMES.find((name) => name === text("game")) ?? GAMES[0];
  const format = PAIRING_FORMATS.find((name) => name === text("format")) ?? "swiss";
  const rounds =
    (format === "swiss" && ROUND_CHOICES.find((each) => each === text("rounds"))) || USUAL_ROUNDS;
  const games = newGameForm(game, {
    text: (key) =>
      key === "opponent" ? "friend" : (text(key) ?? (key === "clock" ? USUAL_CLOCK : undefined)),
    canInvite: true,
  });
  const roundsRemark = rounds === USUAL_ROUNDS ? ROUNDS_REMARK : "";
  const roundsField = choice("rounds", "Rounds", ROUND_CHOICES, rounds, roundsRemark);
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
    choice("game", "Game", GAMES, game),
    choice("format", "Format", PAIRING_FORMATS, format, FORMAT_REMARKS[format]),
    ...(format === "swiss" ? [{ ...roundsField, advanced: true }] : []),
    ...games.fields
      .filter(({ key }) => !NOT_ASKED.includes(key))
      .map((field) => ({ ...field, advanced: field.key !== "clock" })),
  ];
  const settings = Object.entries(games.request).filter(([key]) => !NOT_ASKED.includes(key));
  return {
    fields,
    request: {
      name: text("title")?.trim() || USUAL_NAME,
      format,
      rounds: rounds === USUAL_ROUNDS ? undefined : Number(rounds),
      settings: Object.fromEntries(settings) as NewTournament["settings"],
    },
  };
}
