import { type GameName, LETTERS_BY_VALUE } from "@gridplay/core";

/** A part of a guide. What stands in backticks is typed or shown just so. */
export interface GuideSection {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Lines to show as they are, after the paragraphs. */
  readonly sample?: readonly string[];
}

const BATTLESHIP: readonly GuideSection[] = [
  {
    title: "The aim",
    paragraphs: [
      "Hide your fleet on your map, then take turns to fire at the enemy's. Whoever first sinks the whole other fleet wins. You shoot first.",
    ],
  },
  {
    title: "Placing ships",
    paragraphs: [
      "Ships lie across or down, on water. They may touch, but not overlap. A ship's place is its top-most, left-most cell. In a hurry, `quickStart` places them all and begins. A whole set-up, and a first shot:",
    ],
    sample: [
      "init 6",
      "put n/aircraft carrier c/a1 r/h",
      "put n/cruiser c/c1 r/h",
      "put n/destroyer c/e1 r/h",
      "start game",
      "shoot a1",
    ],
  },
  {
    title: "Two sets of rules",
    paragraphs: [
      "`standard`: an aircraft carrier (5 long), destroyers (3) and cruisers (2); the larger the map, the more of them. After a hit you shoot again, until you miss. A sunk ship is named, and its cells are shown.",
      "`classic`: one each of aircraft carrier (5), battleship (4), cruiser (3), submarine (3) and destroyer (2). The turn always passes. A sunk ship is named, but its cells stay plain hits.",
    ],
  },
  {
    title: "Settings",
    paragraphs: [
      "`size` is 6 to 10. A `random` map has land, where no ship can lie. The two sides get different maps, and a shot at the enemy's land looks like any miss until the end.",
      "The `opponent` is `easy`, `normal`, `hard` or `expert`; a `friend`, on a server; or `none`, a fleet that does not shoot back. The computer sees only what you would see in its place.",
      "With `letters` set to `rows`, a1 to a5 run across; with `columns`, A to J stand along the top. `open` draws the computer's ships. With a `seed`, the same moves give the same game.",
      "Practice is one classic map with the ships in view. Guess a cell such as `B7`: a used cell shows an `X`, and a hit a red `[X]`.",
    ],
  },
  {
    title: "High scores",
    paragraphs: [
      "They are kept apart for each rule set, size, map and opponent. `time` and `shots` rank won games; `accuracy` ranks every game that was played to the last ship. Time runs from the beginning of the battle, and a pause counts for five minutes at most. A game that had a seed, open ships, a hint, a friend or no opponent is unranked.",
    ],
  },
];

const VALUES = LETTERS_BY_VALUE.map(([value, letters]) => `\`${letters}\` ${value}`).join(", ");

const MYSCRABBLE: readonly GuideSection[] = [
  {
    title: "The aim",
    paragraphs: [
      "Two players take turns to put one letter on any empty square of an 8 by 8 board, which starts with 10 letters. When the board is full, or a player quits, the higher score wins.",
    ],
  },
  {
    title: "Your letter must start the word",
    paragraphs: [
      "Read outwards from the new letter, in each of the eight directions: backwards and diagonally too. The longest word of four or more letters that begins there scores the sum of its letters, and the directions add up. Letters behind it, or beyond the word's end, do not matter. Here a B after T, A, O reads BOAT to the left, for 6:",
    ],
    sample: [" T  A  O [B]", " <--------"],
  },
  { title: "Values", paragraphs: [`${VALUES}.`] },
  {
    title: "A turn",
    paragraphs: [
      "Give the letter, and then the square as its column and row: `47` is column 4, row 7. Both on one line work too: `b 47`. A single letter is always a letter, so `q` is Q. There is no passing.",
    ],
  },
  {
    title: "Settings",
    paragraphs: [
      "The `opponent` is `hotseat`, for two people at one screen; a `friend`, on a server; or the computer: `easy`, `normal`, `hard` or `expert`.",
      "With `rack`, each player holds seven letters, face up, plays one of them and draws another. It is on against the computer, because two careful players with free letters never leave each other a word.",
      "`names` names the players, and `board` gives a position to start from: 8 rows of 8 characters, with `.` for an empty square. With a `seed`, the same moves give the same game.",
    ],
  },
];

/** The player's guides: the one source of the in-game help and of the manual's pages. */
export const GUIDES: Record<GameName, readonly GuideSection[]> = {
  battleship: BATTLESHIP,
  myscrabble: MYSCRABBLE,
};
