import {
  ENGLISH_TILES,
  isEnglish,
  lettersByValue,
  type MyScrabbleSpectatorView,
  type MyScrabbleView,
  type Tiles,
} from "@gridplay/core";
import { isBuiltIn } from "@gridplay/protocol";
import { describeWordList } from "../describe/game.ts";
import {
  FRIEND_SECTION,
  type GuideSection,
  opponentsSection,
  puzzleSection,
  settingsSection,
} from "../guide-section.ts";
import { exampleTurn, numberOf, specialLetters } from "./keyboard.ts";

/** A game's values, and how to type those of its letters that a keyboard may lack. */
function valuesSection(tiles: Tiles, list: string | undefined): GuideSection {
  const values = lettersByValue(tiles).map(([value, letters]) => `\`${letters}\` ${value}`);
  const numbers = specialLetters(tiles).map((letter) => `${letter}\u00a0\`${numberOf(letter, tiles)}\``);
  const paragraphs = [
    list,
    `${values.join(", ")}.`,
    numbers.length > 0 && `A letter's number can be typed in its place: ${numbers.join(", ")}.`,
  ];
  return { title: "Values", paragraphs: paragraphs.flatMap((text) => text || []) };
}

/** The guide to MyScrabble: to one game of it, or without a view to those with the built-in list. */
export function myScrabbleGuide(view?: MyScrabbleView | MyScrabbleSpectatorView): GuideSection[] {
  const tiles = view?.tiles ?? ENGLISH_TILES;
  const inEnglish = view === undefined || isEnglish(view.wordList);
  const isGraded = view === undefined || isBuiltIn(view.wordList.id);
  const [one, two] = [exampleTurn(tiles), exampleTurn(tiles, 2)];
  const sixPoints = inEnglish ? ", for 6" : "";
  return [
    {
      title: "The aim",
      paragraphs: [
        "Two players take turns to put letters on the empty squares of an 8 by 8 board, which starts with 10 letters. Under `original` rules a turn is one letter. Under `double` rules the first turn is one letter, and every later one two. When the board is full, or a player quits, the higher score wins.",
      ],
    },
    {
      title: "Your letter must start the word",
      paragraphs: [
        `Read outwards from the new letter, in each of the eight directions: backwards and diagonally too. The longest word of four or more letters that begins there scores the sum of its letters, and the directions add up. Letters behind it, or beyond the word's end, do not matter. ${inEnglish ? "Here" : "In English,"} a B after T, A, O reads BOAT to the left${sixPoints}:`,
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
        `[B] O  A  T    B starts it${sixPoints}`,
      ],
    },
    valuesSection(tiles, view && describeWordList(view)),
    {
      title: "A turn",
      paragraphs: [
        `Give the letter, and then the square as its column and row: \`47\` is column 4, row 7. Both on one line work too: \`${one}\`. A single letter is always a letter, and never a command. There is no passing.`,
        `In a turn of two letters, lay both, look at what they score, and confirm with Enter. Until then \`undo\` picks one up, and another letter takes the place of the second. \`${two}\` plays both at once.`,
        "With racks, each player holds seven letters, face up, and fills up at the end of the turn. Without racks any letter may be played. Racks are on against the computer, because two careful players with free letters never leave each other a word. Under `double` rules they are on against anyone, a rack has at least two vowels and two consonants while the bag allows, and the deal gives the first player a word.",
      ],
    },
    opponentsSection(
      "myscrabble",
      `Under either \`vocabulary\`, ${isGraded ? "`easy` scores only common words and `normal` only everyday ones" : "`easy` and `normal` each know only a share of the list"}. No level scores a word beyond its own unless it has no other move.`,
    ),
    {
      title: "The coach and hints",
      paragraphs: [
        `Against the computer, the coach says how many ${inEnglish ? "everyday words are" : "words it sees"} within reach, and which better one you missed last turn. The game stays ranked, and \`coach off\` turns it off. The Hint key or button first shows where to look, and then the move with its reason. A hint makes the game unranked.`,
      ],
    },
    {
      title: "What the words mean",
      paragraphs: [
        "A word shows its meaning when it is scored, in a hint and in the review. To see it again, point at its letters on the board, or tap them. `define WORD` looks up any word, and costs nothing. In the built-in list, all but rare words have a meaning. Another list shows its own, and the built-in ones only if it is English.",
      ],
    },
    puzzleSection(
      "`daily` opens the day's board and one rack of seven, with no opponent and no draws. Play all seven letters, and score as much as you can. The order matters, since one letter can complete the word that another starts. Par is the best line that the computer finds in everyday words, and `par` shows it afterwards. Any word of the built-in list scores.",
    ),
    {
      title: "A puzzle from your own words",
      paragraphs: [
        "`gridplay puzzle --words FILE`, or the page, makes a puzzle from a list such as a class's, and a link that carries all of it. Five or more of the words are hidden on the board, and only they score. Each lacks its first letter, and some lack another, which you lay before it. The end shows the words that you found and missed, with their meanings. `link` shows the link, and `again` starts another try.",
      ],
    },
    {
      title: "Other word lists",
      paragraphs: [
        "`--words FILE` in the terminal, or the page's settings, gives new games another list, and `--language CODE` says how to read it. Its language decides which letters are tiles: Spanish has Ñ, and writes Á as A. In any language but English, the values follow from how often each letter occurs in the list, and `easy` and `normal` know a share of its words, the short ones first. A game keeps its list and its tiles, and its `help` shows their values.",
        "Type a letter in either case, or type its place in the alphabet: in Spanish `#15 47` is `ñ 47`. Commands are always in Latin letters.",
      ],
    },
    FRIEND_SECTION,
    {
      title: "High scores",
      paragraphs: [
        "`stats highscore` lists your best games. A game against the computer that is played to the last square counts for three tables: the best game (`score`), the widest win (`margin`) and the best single move (`move`). They are kept apart for each opponent, rule set, choice of racks, vocabulary and word list. A game that had a seed, a given board, a hint, an `undo` or a change of word list is unranked.",
      ],
    },
    settingsSection(
      "myscrabble",
      "The computer, hints and review keep away from rude words. The forms for a new game start at `double` rules with racks, except for two people at one screen.",
    ),
  ];
}
