// Only the type checker reads this, beside the installed package. It shows that no type has decayed to `any`.
import { type ComputerOptions, computerMove, type Level, type Odds, shipOdds } from "gridplay/ai";
import type {
  BattleshipView,
  Board,
  Game,
  GameEvent,
  Move,
  MyScrabbleView,
  Seat,
  Settings,
  View,
} from "gridplay/core";
import { calculateScore, isOnBoard, startBoard, startGame } from "gridplay/core";
import { type Dictionary, loadDictionary, type ReadOptions } from "gridplay/dictionary";

const dictionary: Dictionary = await loadDictionary("words.txt", { language: "de" } satisfies ReadOptions);
const settings: Settings<"myscrabble"> = { game: "myscrabble", rules: "double" };
const words: MyScrabbleView = startGame(settings, dictionary).view(0);
const battle: Game<"battleship"> = startGame({ game: "battleship", size: 8 });
const view: BattleshipView = battle.view(1 satisfies Seat);
const move: Move = await computerMove(
  view satisfies View,
  { level: "hard" satisfies Level } satisfies ComputerOptions,
);

export const right: [GameEvent[], Odds, Board, number, boolean, string | undefined] = [
  battle.move(0, move),
  await shipOdds(view),
  startBoard(),
  calculateScore("boat", dictionary),
  isOnBoard(1, 1),
  words.racks?.[0],
];

// @ts-expect-error: these are the other game's rules.
startGame({ game: "battleship", rules: "double" });
// @ts-expect-error: a shot has a cell.
battle.move(0, { type: "shoot" });
// @ts-expect-error: only the word game has a board.
view.board;
// @ts-expect-error: the rows are texts.
view.enemy.grid satisfies readonly number[];
// @ts-expect-error: only Battleship has odds.
shipOdds(words);
// @ts-expect-error: there is no such level.
computerMove(view, { level: "best" });
// @ts-expect-error: the trie is no part of the promise.
dictionary.trie;
