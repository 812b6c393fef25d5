import { GAMES, GRID_CHARACTERS, optionsOf, rulesOf } from "@gridplay/core";
import * as formats from "@gridplay/protocol";
import { backupSchema, restoredSchema } from "@gridplay/protocol";
import * as api from "../schemas.ts";
import { TOURNAMENT_COMPONENTS } from "./tournament-components.ts";
import type { Component } from "./types.ts";

const VERSION = { version: "The `version` of the game that this was chosen at." };
const TIME = { time: "In milliseconds." };
const LEGEND = Object.entries(GRID_CHARACTERS).map(
  ([status, character]) =>
    `\`${character}\` ${status.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`)}`,
);
const GAME = {
  version: "How many events the game has had.",
  invite: "The code that seats a friend, while the game waits for one.",
  serverTime: "While there is a `deadline`: the server's time, to count down from.",
  events: "The last is number `version`.",
  token: "Only when the request had none: the new player's.",
};
const VIEW = {
  seat: "Yours. In a `hotseat` game, the one on turn.",
  phase: "`waiting` is for a friend to join.",
  turn: "Null while nobody, or everybody, may move.",
  winner: "Null until the end, and after a draw.",
  ending: "With `timeout` a clock ran out, and with `ruling` a tournament's organiser ended it.",
  deadline: "When the present move or set-up must be done, in ISO 8601; null if no clock is running.",
  watched: "Whether the game has a link for spectators.",
  restored:
    "Whether it goes on from a backup, or from before moves that could not be saved, which makes it unranked.",
  inTournament: "Whether it is a game of a tournament. Giving up is then always a loss.",
  puzzle:
    "In a daily puzzle: its `par`, whether this is the `firstTry`, and at the end of a word puzzle par's `line`.",
  resignedBy: "Who gave the game up, quit it or called it off.",
  leftBy: "The friend who has deleted the game, so that there can be no rematch.",
  hinted: "Whether a hint was asked for.",
  rematch: "Who has asked for one, and the new game once it has begun.",
};
const SEA = {
  grid: `A string for each row: ${LEGEND.join(", ")}.`,
  shots: "The shots at this map, in order.",
  ready: "Whether this side has placed its fleet.",
};
const SHIP = { at: "Its head: the top-most, left-most cell.", life: "Its cells that have not been hit." };
const SQUARE = { x: "The column, 1 to 8 from the left.", y: "The row, 1 to 8 from the top." };
const ODDS = {
  odds: "Each cell's chance of holding a ship, row by row.",
  approximate: "True on a random map, where unseen land counts as water.",
};
const STEP = {
  cost: "How much worse than the best move it was, in hits or points.",
  luck: "What chance gave, above or below what was to be expected.",
};

/** What each game says of each of its settings. */
const SETTINGS: Record<string, string> = {};
for (const game of GAMES) {
  for (const [key, setting] of Object.entries(optionsOf(game))) {
    const usual = setting.kind === "choice" ? `; \`${setting.default}\` if left out` : "";
    SETTINGS[key] = `${SETTINGS[key] ?? ""} ${rulesOf(game).title}: ${setting.help}${usual}.`.trim();
  }
}

/** The schemas that the document names. */
export const COMPONENTS: Readonly<Record<string, Component>> = {
  NewGame: [formats.newGameSchema, "A game to start.", SETTINGS],
  Move: [
    api.versionedMove,
    "A move in either game.",
    {
      ...VERSION,
      ...SQUARE,
      paused:
        "Milliseconds for which the computer's last replies were being shown, which do not count as your time.",
      at: "A cell, such as `b7`.",
    },
  ],
  Game: [formats.gameSchema, "A game as you see it.", GAME],
  SeatedGame: [api.seatedGame, "A game that you have just sat down to.", GAME],
  ListedGame: [
    formats.listedGameSchema,
    "A game in a list.",
    { ...GAME, updatedAt: "Its last event, in ISO 8601." },
  ],
  Update: [formats.updateSchema, "A game, with the events that led up to it.", GAME],
  Reply: [api.reply, "What a command did.", { ...GAME, text: "The reply in words." }],
  WatchedGame: [formats.watchedGameSchema, "A game as a spectator sees it.", GAME],
  WatchedUpdate: [formats.watchedUpdateSchema, "A watched game, with the events that led up to it.", GAME],
  GamePage: [
    formats.gamePageSchema,
    "Some of your games.",
    {
      unreadable: "Saved games that cannot be opened.",
      next: "The `cursor` of the next page; null on the last.",
    },
  ],
  BattleshipView: [
    formats.battleshipView,
    "All that you may know of a battle.",
    {
      ...VIEW,
      fleet: "The ships that each side has.",
      salvo: "Under salvo rules, in play: how many shots the present turn has.",
    },
  ],
  BattleshipSpectatorView: [
    formats.battleshipSpectatorView,
    "What both players know of a battle.",
    { ...VIEW, seat: "Always null.", own: "The first player's map.", enemy: "The second player's map." },
  ],
  BattleshipSettings: [formats.battleshipSettingsSchema, "A battle's settings."],
  OwnSea: [formats.ownSea, "Your map.", SEA],
  EnemySea: [
    formats.enemySea,
    "The other map, as far as you know it.",
    { ...SEA, ships: "The sunk ones, and at the end all." },
  ],
  Ship: [formats.locatedShip, "A ship whose place is known.", SHIP],
  Wreck: [formats.namedShip, "A ship sunk under classic rules, which do not show its cells."],
  Placement: [formats.placementSchema, "A ship's place.", SHIP],
  Shot: [
    formats.shotSchema,
    "A shot and what it did.",
    { ship: "Only with `sunk`.", cells: "Only where the rules show them." },
  ],
  MyScrabbleView: [
    formats.myScrabbleView,
    "All that you may know of a word game.",
    {
      ...VIEW,
      board: "Eight rows, with `.` for an empty square.",
      scores: "By seat.",
      undone: "Whether a letter has ever been taken back.",
      racks: "By seat, when racks are in use.",
    },
  ],
  MyScrabbleSpectatorView: [
    formats.myScrabbleSpectatorView,
    "What both players know of a word game.",
    { ...VIEW, seat: "Always null." },
  ],
  MyScrabbleSettings: [formats.myScrabbleSettingsSchema, "A word game's settings."],
  Play: [formats.playSchema, "A letter that was played, and what it scored.", SQUARE],
  Event: [
    formats.eventSchema,
    "Something that happened, as your seat may see it. The other side's work on its layout shows only as `preparing`.",
    {
      forfeit: "The game was given up as a loss, whatever the score.",
      drawn: "The tile that replaced the letter on the rack.",
    },
  ],
  Invitation: [formats.invitationSchema, "What an invitation is to.", { from: "The sender's name." }],
  Notice: [formats.notice, "Something to know, though the game goes on."],
  Hint: [formats.hintSchema, "The best move.", ODDS],
  Stats: [
    formats.statsSchema,
    "A game in figures.",
    { ...TIME, sides: "By seat.", unranked: "Why it cannot set a high score." },
  ],
  Gunnery: [formats.gunnery, "How one side has shot.", { ...TIME, accuracy: "Null before the first shot." }],
  Wordplay: [formats.wordplay, "How one player has played.", TIME],
  Review: [
    formats.reviewSchema,
    "A finished game, move by move.",
    { costliest: "The numbers of up to three steps." },
  ],
  ShotStep: [formats.shotStep, "One shot, judged on the map before it.", { ...STEP, ...ODDS }],
  LetterStep: [
    formats.letterStep,
    "One letter, judged on the board before it.",
    { ...STEP, gaveAway: "The best reply that it allowed." },
  ],
  Record: [formats.gameRecordSchema, "A finished game with all its secrets."],
  Pattern: [formats.patternSchema, "A layout of ships, kept under a name."],
  ScoreTable: [formats.scoreTableSchema, "The best games at one choice of settings."],
  HighScore: [formats.highScoreSchema, "A ranked game that was played to the last ship.", TIME],
  WordScoreTable: [formats.wordScoreTableSchema, "The best word games at one choice of settings."],
  WordScore: [
    formats.wordScoreSchema,
    "A ranked word game that was played to the last square.",
    { against: "The computer's score." },
  ],
  Learned: [
    formats.learnedSchema,
    "What `nemesis` expects of you, in another game with the map and the fleet of your latest.",
    {
      games: "How many of your games it remembers. While that is 0, the lists are empty.",
      heat: "Each cell's chance of holding one of your ships, row by row.",
    },
  ],
  Progress: [
    formats.progressSchema,
    "How you have done so far.",
    {
      streak: "Days in a row on which you have finished a puzzle at the first try.",
      puzzles:
        "Your first try at each of today's puzzles, or null. If it is `unfinished`, go on with its `gameId`.",
      records: "Your wins and losses against each opponent.",
      trends: "Accuracy (0 to 1) in Battleship and points in MyScrabble, over time.",
    },
  ],
  Backup: [
    backupSchema,
    "All that one player has.",
    {
      servers: "Tokens by server, which the terminal and the page add. A server gives none.",
      leftOut: "How many games are not in it: those that are running, or cannot be read.",
    },
  ],
  Restored: [
    restoredSchema,
    "How much of each kind a restore has added.",
    {
      continued: "Games that were here already, and have got newer moves.",
      parted: "How many of `games` now stand beside a version that was played on in another way.",
      unranked: "How many of `games` and `continued` are in mid-play, and can now set no high score.",
      skipped: "The items for which there was no room.",
    },
  ],
  ...TOURNAMENT_COMPONENTS,
  Problem: [
    api.problem,
    "Why a request was turned down (RFC 9457). It changed nothing.",
    {
      code: "Stable: programs can rely on it.",
      detail: "What to send instead.",
      game: "The present game, with `stale-version`.",
    },
  ],
};
