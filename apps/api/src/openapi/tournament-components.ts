import {
  boardsSchema,
  newTournamentSchema,
  standingSchema,
  tournamentGameSchema,
  tournamentSchema,
} from "@gridplay/protocol";
import { joinedTournament } from "../schemas.ts";
import type { Component } from "./types.ts";

const TOURNAMENT = {
  version: "It rises with every change.",
  phase: "Players join while it is `waiting`.",
  round: "The one under way or played last; 0 before the first.",
  rounds: "How many there are to be. While players join, it is for as many as have.",
  endedEarly: "Whether it stopped before its last round was played out.",
  standings: "The best first. Before the start, in the order of joining.",
  byes: "The rounds in which a player had no opponent.",
  walkovers:
    "The rounds of a `round-robin` that `name` won without a game, since `opponent` had left or been removed.",
  game: "With a token: the id of your game while it is being played, and otherwise null.",
  you: "With a token: your `name` if you have joined, whether you are the `organiser`, and whether you have `moved` to another device.",
  address: "The address for links, if the server knows a better one than you have used.",
  token: "Only when the request had none: the new player's.",
};

/** The named schemas of tournaments. */
export const TOURNAMENT_COMPONENTS: Readonly<Record<string, Component>> = {
  NewTournament: [
    newTournamentSchema,
    "A tournament to host.",
    {
      rounds: "For `swiss` alone. If left out, enough for one player to come out on top.",
      settings:
        "Those of a game against a friend, without `opponent` and `names`. Give a `clock`, so that nobody can hold a round up.",
    },
  ],
  Tournament: [tournamentSchema, "A tournament as it stands.", TOURNAMENT],
  JoinedTournament: [joinedTournament, "A tournament that you have just made or joined.", TOURNAMENT],
  Standing: [
    standingSchema,
    "One line of the standings.",
    {
      rank: "From 1. Players who are tied share one.",
      points: "1 for a win, and a half for a draw.",
      tieBreak:
        "Buchholz in `swiss`, with the player's own points for each unplayed round, and Sonneborn-Berger in a `round-robin`. Then the games between those still level decide.",
      level: "Null for anyone but the computer.",
    },
  ],
  TournamentGame: [
    tournamentGameSchema,
    "A game of a tournament.",
    {
      board: "Its number in its round, from 1.",
      names: "By seat: the first moves first.",
      status:
        "One that is `void` gives nobody a point: neither player turned up, or the tournament ended first.",
      winner: "An index into `names`; null unless the game is `won`.",
      watch: "The code with which anyone can watch it.",
    },
  ],
  Boards: [
    boardsSchema,
    "The present round's games.",
    { boards: "Those that you have not seen as they are now." },
  ],
};
