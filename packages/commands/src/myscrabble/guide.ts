import { ENGLISH_TILES, lettersByValue } from "@gridplay/core";
import {
  FRIEND_SECTION,
  type GuideSection,
  opponentsSection,
  puzzleSection,
  settingsSection,
} from "../guide-section.ts";

const VALUES = lettersByValue(ENGLISH_TILES)
  .map(([value, letters]) => `\`${letters}\` ${value}`)
  .join(", ");

export const MYSCRABBLE_GUIDE: readonly GuideSection[] = [
  {
    title: "The aim",
    paragraphs: [
      "Two players take turns to put letters on the empty squares of an 8 by 8 board, which starts with 10 letters. Under `original` rules a turn is one letter. Under `double` rules the first turn is one letter, and every later one two. When the board is full, or a player quits, the higher score wins.",
    ],
  },
  {
    title: "Your letter must start the word",
    paragraphs: [
      "Read outwards from the new letter, in each of the eight directions: backwards and diagonally too. The longest word of four or more letters that begins there scores the sum of its letters, and the directions add up. Letters behind it, or beyond the word's end, do not matter. Here a B after T, A, O reads BOAT to the left, for 6:",
    ],
    sample: [" T  A  O [B]", " <--------"],
  },
  {
    title: "Prepare a word",
    paragraphs: [
      "Look for the end of a word, such as AT. One letter makes it OAT, and the next starts BOAT. With two letters a turn both are yours, and the better order is played for you. With one, prepare a word that only your rack can start.",
    ],
    sample: [
      " .  .  A  T    the end of a word",
      " . [O] A  T    O prepares it",
      "[B] O  A  T    B starts it, for 6",
    ],
  },
  { title: "Values", paragraphs: [`${VALUES}.`] },
  {
    title: "A turn",
    paragraphs: [
      "Give the letter, and then the square as its column and row: `47` is column 4, row 7. Both on one line work too: `b 47`. A single letter is always a letter, so `q` is Q. There is no passing.",
      "In a turn of two letters, lay both, look at what they score, and confirm with Enter. Until then `undo` picks one up, and another letter takes the place of the second. `o 37 b 47` plays both at once.",
      "With racks, each player holds seven letters, face up, and fills up at the end of the turn. Without racks any letter may be played. Racks are on against the computer, because two careful players with free letters never leave each other a word. Under `double` rules they are on against anyone, a rack has at least two vowels and two consonants while the bag allows, and the deal gives the first player a word.",
    ],
  },
  opponentsSection(
    "myscrabble",
    "Under either `vocabulary`, `easy` scores only common words and `normal` only everyday ones. No level scores a word beyond its own unless it has no other move.",
  ),
  {
    title: "The coach and hints",
    paragraphs: [
      "Against the computer, the coach says how many everyday words are within reach, and which better one you missed last turn. The game stays ranked, and `coach off` turns it off. The Hint key or button first shows where to look, and then the move with its reason. A hint makes the game unranked.",
    ],
  },
  {
    title: "What the words mean",
    paragraphs: [
      "A word shows its meaning when it is scored, in a hint and in the review. To see it again, point at its letters on the board, or tap them. `define WORD` looks up any word, and costs nothing. Every everyday word has a meaning; most rare ones have none.",
    ],
  },
  puzzleSection(
    "`daily` opens the day's board and one rack of seven, with no opponent and no draws. Play all seven letters, and score as much as you can. The order matters, since one letter can complete the word that another starts. Par is the best line that the computer finds in everyday words, and `par` shows it afterwards. Any word of the built-in list scores.",
  ),
  FRIEND_SECTION,
  {
    title: "High scores",
    paragraphs: [
      "`stats highscore` lists your best games. A game against the computer that is played to the last square counts for three tables: the best game (`score`), the widest win (`margin`) and the best single move (`move`). They are kept apart for each opponent, rule set, choice of racks, vocabulary and word list. A game that had a seed, a given board, a hint or an `undo` is unranked.",
    ],
  },
  settingsSection(
    "myscrabble",
    "The computer, hints and review keep away from rude words. The forms for a new game start at `double` rules with racks, except for two people at one screen.",
    "In the terminal, `--words FILE` takes another word list, and `--keep-capitals` keeps its capitalised words, which are otherwise skipped as names. The page has both in its settings.",
  ),
];
