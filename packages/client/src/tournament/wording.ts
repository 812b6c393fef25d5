import { type Column, describeRound, GAME_TITLES, headedTable, type Line, span } from "@gridplay/commands";
import { counted, formatSeconds, listOf, other, printable, rulesOf } from "@gridplay/core";
import {
  type Format,
  hasRoundsToCome,
  type ListedTournament,
  MIN_PLAYERS,
  REMOVED,
  type Standing,
  TOO_FEW_PLAYERS,
  type Tournament,
  type TournamentGame,
  whyTooLate,
} from "@gridplay/protocol";

const TIE_BREAKS: Record<Format, string> = {
  swiss:
    "the sum of the points of everyone whom a player has met, and their own points for each round that they did not play (Buchholz)",
  "round-robin":
    "the points of everyone whom a player has beaten, and half of those drawn with (Sonneborn-Berger)",
};

/** The columns of the standings, the ones that matter most first. */
export const STANDING_COLUMNS: readonly (Column & { text(standing: Standing): string })[] = [
  { heading: "Place", isFigure: true, text: ({ rank }) => String(rank) },
  { heading: "Name", text: formatEntrant },
  { heading: "Points", isFigure: true, text: ({ points }) => String(points) },
  { heading: "Tie-break", isFigure: true, text: ({ tieBreak }) => String(tieBreak) },
  { heading: "Won", isFigure: true, text: ({ wins }) => String(wins) },
  { heading: "Drawn", isFigure: true, text: ({ draws }) => String(draws) },
  { heading: "Lost", isFigure: true, text: ({ losses }) => String(losses) },
];

/** How players with equal points are ranked. */
export function describeTieBreak(format: Format): string {
  return `Players with equal points are ranked by the tie-break, ${TIE_BREAKS[format]}, and then by their games against each other.`;
}

/** `1st`, `22nd`. */
export function formatRank(rank: number): string {
  const isTeen = rank > 10 && rank < 14;
  return `${rank}${(!isTeen && ["th", "st", "nd", "rd"][rank % 10]) || "th"}`;
}

/** Such as `Battleship, classic rules, Swiss, 4 rounds, 1 minute a move`. */
export function describeTournament({ settings, wordList, format, rounds, standings }: Tournament): string {
  const { game, rules, clock } = settings;
  const parts = [
    GAME_TITLES[game],
    rules && rules !== rulesOf(game).settings.rules?.default && `${rules} rules`,
    wordList && `the words of ${printable(wordList)}`,
    format === "swiss" ? "Swiss" : "round robin",
    standings.length >= MIN_PLAYERS && counted(rounds, "round"),
    clock ? `${formatSeconds(clock)} a move` : "no clock",
  ];
  return parts.filter(Boolean).join(", ");
}

/** The games of the round under way, or of the last one. */
export function gamesOfRound({ games, round }: Tournament): TournamentGame[] {
  return games.filter((game) => game.round === round);
}

function gamesInPlay(tournament: Tournament): number {
  return gamesOfRound(tournament).filter(({ status }) => status === "playing").length;
}

function lacksPlayers({ standings }: Tournament): boolean {
  return standings.filter(({ status }) => status === "in").length < MIN_PLAYERS;
}

/** Who has won: more than one if they are tied, and nobody before the end or if nobody has a point. A removed player cannot. */
export function winnersOf({ phase, standings }: Tournament): Standing[] {
  const players = phase === "ended" ? standings.filter(({ status }) => status !== "removed") : [];
  return players.filter(({ rank, points }) => rank === players[0]?.rank && points > 0);
}

/** The caller's own line of the standings, if they have joined. */
export function ownStanding({ standings, you }: Tournament): Standing | undefined {
  return standings.find(({ name }) => name === you?.name);
}

/** Why the organiser cannot start yet; undefined if they can. */
export function whyNoStart({ standings }: Tournament): string | undefined {
  return standings.length < MIN_PLAYERS ? TOO_FEW_PLAYERS : undefined;
}

/** How it stands, as a heading: `5 players have joined`, `Round 2 of 4`, `Ada wins`. */
export function describeStage(tournament: Tournament): string {
  const { phase, paused, round, rounds, standings } = tournament;
  if (phase === "playing") {
    if (gamesInPlay(tournament) > 0) return describeRound(tournament);
    if (paused) return `Paused after round ${round} of ${rounds}`;
    return lacksPlayers(tournament) ? "Waiting for players to come back" : describeRound(tournament);
  }
  if (phase === "waiting") {
    if (standings.length === 0) return "Nobody has joined yet";
    return `${counted(standings.length, "player has", "players have")} joined`;
  }
  const names = winnersOf(tournament).map(({ name }) => name);
  if (names.length === 0) return round === 0 ? "Called off" : "Ended with no winner";
  if (names.length === 1) return `${names[0]} wins`;
  return `${names.length > 3 ? `${names.length} players` : listOf(names)} share first place`;
}

/** How a tournament stands for a player, in a list: `round 2 of 4, you play as Ann`. */
export function describeListedTournament(listed: ListedTournament): string {
  const { phase, paused, round, standing } = listed;
  const stages = { waiting: "not begun", playing: describeRound(listed), ended: "over" };
  const isCalledOff = phase === "ended" && round === 0;
  const stage = paused ? "paused" : isCalledOff ? "called off" : stages[phase].toLowerCase();
  if (standing === undefined) return `${stage}, you organise it`;
  const { name, rank, status } = standing;
  if (phase === "ended" && round > 0 && status !== "removed") return `${stage}, you came ${formatRank(rank)}`;
  const roles = { in: `play as ${name}`, away: "are away", left: "have left", removed: "were removed" };
  return `${stage}, you ${roles[status]}`;
}

/** One game in a list: `Ada v Bo`, `Ada beat Bo`, `Ada and Bo drew`. */
export function describeResult({ names, status, winner }: TournamentGame): string {
  if (winner !== null) return `${names[winner]} beat ${names[other(winner)]}`;
  if (status === "drawn") return `${listOf(names)} drew`;
  return `${names.join(" v ")}${status === "void" ? ": no result" : ""}`;
}

/** A line for each player without a game in a round. */
export function describeFreePlayers({ byes, walkovers }: Tournament, round: number): string[] {
  const isInRound = (each: { round: number }): boolean => each.round === round;
  return [
    ...walkovers.filter(isInRound).map(({ name, opponent }) => `${name} wins, as ${opponent} is out`),
    ...byes
      .filter(isInRound)
      .map(({ name, points }) => `${name} has no game${points > 0 ? ", and gets a point" : ""}`),
  ];
}

/** What the next round, or the end, is waiting for. */
function describeWait(tournament: Tournament): string {
  const running = gamesInPlay(tournament);
  if (tournament.paused)
    return `The next round waits until ${tournament.you?.organiser ? "you end" : "the organiser ends"} the pause.`;
  if (running === 0)
    return lacksPlayers(tournament) ? "The next round begins when two players are here." : "";
  const next = hasRoundsToCome(tournament) ? "The next round begins" : "The tournament ends";
  return `${next} when ${counted(running, "more game ends", "more games end")}.`;
}

function describeOwnRound(tournament: Tournament, name: string): string {
  const games = gamesOfRound(tournament);
  const own = games.find(({ names }) => names.includes(name));
  const seat = own?.names[0] === name ? 0 : 1;
  const opponent = own?.names[other(seat)];
  if (own?.status === "playing") return `You are playing ${opponent}.`;
  const wait = ` ${describeWait(tournament)}`.trimEnd();
  if (own === undefined) {
    const isOwn = (each: { round: number; name: string }): boolean =>
      each.round === tournament.round && each.name === name;
    const bye = tournament.byes.find(isOwn);
    const walkover = bye ? undefined : tournament.walkovers.find(isOwn);
    if (walkover) return `You win this round, as ${walkover.opponent} is out.${wait}`;
    if (bye === undefined && hasRoundsToCome(tournament)) return `You play from the next round.${wait}`;
    return `You have no game in this round${bye?.points ? ", and get a point" : ""}.${wait}`;
  }
  if (own.status === "void") return `Your game with ${opponent} has no result.${wait}`;
  const verb = own.winner === null ? "drew with" : own.winner === seat ? "beat" : "lost to";
  return `You ${verb} ${opponent}.${wait}`;
}

/** What the caller is in the tournament, and what happens to them next. */
export function describePlace(tournament: Tournament): string {
  const { phase, round, standings, endedEarly, you } = tournament;
  const own = ownStanding(tournament);
  if (you?.moved) return "You have moved to your other device. You can still watch here.";
  if (you?.removed && !you.organiser)
    return phase === "ended" ? "The organiser removed you from this tournament." : REMOVED;
  if (phase === "waiting") {
    if (you?.organiser) return whyNoStart(tournament) ?? "Start when everyone has joined.";
    return own ? `You have joined as ${own.name}. Wait for the organiser to start.` : "Give a name to join.";
  }
  if (phase === "ended") {
    if (round === 0) return "The organiser has called this tournament off.";
    const over = endedEarly ? `The tournament ended early, in round ${round}.` : "The tournament is over.";
    if (own === undefined) return over;
    const isShared = standings.some((each) => each !== own && each.rank === own.rank);
    const place = `${isShared ? "joint " : ""}${formatRank(own.rank)} of ${standings.length}`;
    return `${over} You came ${place}, with ${counted(own.points, "point")}.`;
  }
  if (own?.status === "in") return describeOwnRound(tournament, own.name);
  const canReturn = hasRoundsToCome(tournament);
  if (own?.status === "away")
    return `You are marked as away${canReturn ? ", and are not paired until you say that you are back" : ""}.`;
  if (own?.status === "left")
    return `You have left this tournament. You can still watch${canReturn ? ", or come back for the next round" : ""}.`;
  if (you?.organiser) return describeWait(tournament);
  return (
    whyTooLate(tournament) ?? "This tournament has begun. Give a name, and you play from the next round."
  );
}

/** A name, with a word for a player who is no longer paired. */
export function formatEntrant({ name, status }: Standing): string {
  return status === "in" ? name : `${name} (${status})`;
}

/** The standings as text: a heading, and then a line for each player. The caller's own is marked. */
export function drawStandings({ standings, you }: Tournament): Line[] {
  const rows = standings.map((standing) => {
    const isOwn = standing.name === you?.name;
    const cells = STANDING_COLUMNS.map(({ text }) => span(text(standing), isOwn ? "title" : undefined));
    return [...cells, span(isOwn ? "you" : "", "dim")];
  });
  return headedTable([...STANDING_COLUMNS, { heading: "" }], rows);
}
