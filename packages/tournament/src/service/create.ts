import { pickSettings, printable, quote, rulesOf, visibleName } from "@gridplay/core";
import { draftPairedGame, type Referee } from "@gridplay/host";
import {
  check,
  HostError,
  MAX_TITLE_LENGTH,
  type NewGame,
  type NewTournament,
  newTournamentSchema,
} from "@gridplay/protocol";
import { TOURNAMENT_FORMAT, type TournamentState } from "./state.ts";

function parseTitle(text: string): string {
  const title = printable(text).trim();
  const length = visibleName(title) === "" ? 0 : [...title].length;
  if (length >= 1 && length <= MAX_TITLE_LENGTH) return title;
  const rule = `A tournament's name has 1 to ${MAX_TITLE_LENGTH} characters`;
  throw new HostError("bad-name", `${rule}; ${quote(title)} has ${length}.`);
}

/** The settings with their defaults filled in. A game is drafted, so that no round can find them wanting. */
async function checkedSettings(referee: Referee, settings: NewGame): Promise<NewGame> {
  const { game, opponent = "friend" } = settings;
  if (opponent !== "friend" || settings.names !== undefined || settings.daily) {
    const message =
      "A tournament pairs its own players: leave opponent, names and daily out of its settings.";
    throw new HostError("bad-settings", message);
  }
  const pair = ["A", "B"] as const;
  const { state } = await draftPairedGame(referee, {
    id: "",
    watch: "",
    settings,
    players: pair,
    names: pair,
  });
  const { opponent: _opponent, names: _names, daily: _daily, ...table } = rulesOf(game).settings;
  return { game, ...pickSettings(table, { ...state.settings }) };
}

/** A tournament that waits for its players. */
export async function createTournament(
  referee: Referee,
  organiser: string,
  request: NewTournament,
): Promise<TournamentState> {
  const { name, format, rounds, settings } = check(newTournamentSchema, request);
  if (rounds !== undefined && format !== "swiss") {
    const message =
      "A round robin has as many rounds as its players need. Leave rounds out, or choose swiss.";
    throw new HostError("bad-settings", message);
  }
  return {
    documentFormat: TOURNAMENT_FORMAT,
    name: parseTitle(name),
    format,
    settings: await checkedSettings(referee, settings),
    length: rounds ?? null,
    organiser,
    maker: organiser,
    activeAt: referee.now(),
    plainBuchholz: false,
    phase: "waiting",
    endedEarly: false,
    entrants: [],
    rounds: [],
    offers: [],
    moved: [],
  };
}
