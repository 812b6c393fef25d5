import { plainText } from "@gridplay/commands";
import { expect, it } from "vitest";
import { newTournamentForm } from "./form.ts";
import {
  describeFreePlayers,
  describePlace,
  describeResult,
  describeStage,
  describeTournament,
  drawStandings,
  formatRank,
} from "./wording.ts";

const line = (rank, name, points, status = "in") => ({
  rank,
  name,
  points,
  status,
  tieBreak: 0.5,
  wins: 1,
  draws: 0,
  losses: 0,
});
const game = (first, second, status, winner = null) => ({ round: 2, names: [first, second], status, winner });

const PLAYING = {
  format: "swiss",
  settings: { game: "battleship", clock: 60 },
  phase: "playing",
  round: 2,
  rounds: 3,
  standings: [
    line(1, "Ann", 2),
    line(2, "Bo", 1),
    line(2, "Cy", 1),
    line(4, "Di", 0.5),
    line(5, "Ed", 0, "left"),
    line(6, "Flo", 0),
  ],
  games: [game("Bo", "Ann", "won", 1), game("Cy", "Di", "playing")],
  byes: [{ round: 2, name: "Flo", points: 1 }],
  walkovers: [],
};
const WAITING = { ...PLAYING, phase: "waiting", round: 0, games: [], byes: [] };
const WALKOVER = { ...PLAYING, byes: [], walkovers: [{ round: 2, name: "Flo", opponent: "Ed" }] };
const DESERTED = { ...PLAYING, games: [], standings: [line(1, "Ann", 1), line(2, "Bo", 0, "away")] };
const ENDED = { ...PLAYING, phase: "ended" };

it.each([
  [WAITING, {}, "Give a name to join."],
  [WAITING, { name: "Bo" }, "You have joined as Bo. Wait for the organiser to start."],
  [
    { ...WAITING, standings: [] },
    { organiser: true },
    "It takes 2 players to start. Share the link, or add a computer.",
  ],
  [
    WAITING,
    { removed: true },
    "The organiser has removed you. You can still watch, and join again if they allow it.",
  ],
  [PLAYING, undefined, "This tournament has begun. Give a name, and you play from the next round."],
  [
    { ...PLAYING, format: "round-robin" },
    undefined,
    "This tournament has begun, so it is too late to join. You can still watch.",
  ],
  [
    { ...PLAYING, byes: [] },
    { name: "Flo" },
    "You play from the next round. The next round begins when 1 more game ends.",
  ],
  [
    { ...PLAYING, paused: true },
    { name: "Ann" },
    "You beat Bo. The next round waits until the organiser ends the pause.",
  ],
  [
    DESERTED,
    { name: "Ann" },
    "You play from the next round. The next round begins when two players are here.",
  ],
  [DESERTED, { name: "Bo" }, "You are marked as away, and are not paired until you say that you are back."],
  [ENDED, { name: "Ann", removed: true }, "The organiser removed you from this tournament."],
  [PLAYING, { moved: true }, "You have moved to your other device. You can still watch here."],
  [PLAYING, { name: "Di" }, "You are playing Cy."],
  [PLAYING, { name: "Ann" }, "You beat Bo. The next round begins when 1 more game ends."],
  [{ ...PLAYING, rounds: 2 }, { name: "Bo" }, "You lost to Ann. The tournament ends when 1 more game ends."],
  [
    PLAYING,
    { name: "Flo" },
    "You have no game in this round, and get a point. The next round begins when 1 more game ends.",
  ],
  [
    WALKOVER,
    { name: "Flo" },
    "You win this round, as Ed is out. The next round begins when 1 more game ends.",
  ],
  [
    PLAYING,
    { name: "Ed" },
    "You have left this tournament. You can still watch, or come back for the next round.",
  ],
  [ENDED, { name: "Cy" }, "The tournament is over. You came joint 2nd of 6, with 1 point."],
  [{ ...ENDED, endedEarly: true }, undefined, "The tournament ended early, in round 2."],
])("tells a player their place: %#", (tournament, you, sentence) => {
  expect(describePlace({ ...tournament, you })).toBe(sentence);
});

it.each([
  [WAITING, "6 players have joined"],
  [PLAYING, "Round 2 of 3"],
  [DESERTED, "Waiting for players to come back"],
  [{ ...DESERTED, paused: true }, "Paused after round 2 of 3"],
  [ENDED, "Ann wins"],
  [{ ...ENDED, standings: [line(1, "Ann", 2, "removed"), line(2, "Bo", 1)] }, "Bo wins"],
  [{ ...ENDED, standings: [line(1, "Ann", 1), line(1, "Bo", 1)] }, "Ann and Bo share first place"],
  [{ ...ENDED, standings: [line(1, "Ann", 0), line(1, "Bo", 0)] }, "Ended with no winner"],
])("heads the stage %#", (tournament, heading) => {
  expect(describeStage(tournament)).toBe(heading);
});

it("words the settings, the results and the ranks", () => {
  expect(describeTournament(PLAYING)).toBe("Battleship, Swiss, 3 rounds, 1 minute a move");
  expect(PLAYING.games.map(describeResult)).toEqual(["Ann beat Bo", "Cy v Di"]);
  expect([PLAYING, WALKOVER].flatMap((each) => describeFreePlayers(each, 2))).toEqual([
    "Flo has no game, and gets a point",
    "Flo wins, as Ed is out",
  ]);
  expect([1, 2, 3, 4, 11, 13, 21, 62].map(formatRank).join(" ")).toBe("1st 2nd 3rd 4th 11th 13th 21st 62nd");
});

it("draws the standings, with the caller's line marked", () => {
  const standings = PLAYING.standings.slice(3, 5);
  expect(plainText(drawStandings({ standings, you: { name: "Di" } })).split("\n")).toEqual([
    "Place  Name       Points  Tie-break  Won  Drawn  Lost",
    "    4  Di            0.5        0.5    1      0     0  you",
    "    5  Ed (left)       0        0.5    1      0     0",
  ]);
});

it("has a form that starts at Swiss with a minute a move, and asks for no opponent", () => {
  const { fields, request } = newTournamentForm({ text: () => undefined });
  expect(request).toMatchObject({
    name: "Games evening",
    format: "swiss",
    settings: { game: "battleship", clock: 60 },
  });
  expect(fields.map(({ key }) => key).join(" ")).toBe(
    "title game format rounds rules size map letters touch clock",
  );
});

it("has a form that leaves the rounds out of a round robin, and names out of a word game", () => {
  const typed = { game: "myscrabble", format: "round-robin", rounds: "5", clock: "none", name: "Ann" };
  expect(newTournamentForm({ text: (key) => typed[key] }).request).toEqual({
    name: "Games evening",
    format: "round-robin",
    settings: { game: "myscrabble", rules: "double", rack: true, vocabulary: "everyday" },
  });
});
