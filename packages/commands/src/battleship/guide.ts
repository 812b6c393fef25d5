import { describeRuleSet } from "@gridplay/core";
import { type GuideSection, puzzleSection, settingsSection } from "../guide-section.ts";

export const BATTLESHIP_GUIDE: readonly GuideSection[] = [
  {
    title: "The aim",
    paragraphs: [
      "Hide your fleet on your map, then take turns to fire at the enemy's. Whoever first sinks the whole other fleet wins. You shoot first.",
    ],
  },
  {
    title: "Placing ships",
    paragraphs: [
      "Ships lie across or down, on water. They may not overlap, and may touch unless the rules or `touch` forbid it. A ship's place is its top-most, left-most cell. In a hurry, `quickStart` places them all and begins. A whole set-up, and a first shot:",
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
    title: "Four sets of rules",
    paragraphs: [
      `\`standard\`: an aircraft carrier (5 long), destroyers (3) and cruisers (2); the larger the map, the more of them. ${describeRuleSet("standard")}`,
      `\`classic\`: one each of aircraft carrier (5), battleship (4), cruiser (3), submarine (3) and destroyer (2). ${describeRuleSet("classic")}`,
      `\`salvo\`: the classic fleet. ${describeRuleSet("salvo")} Type them in one line: \`shoot a1 b2 c3\`.`,
      `\`paper\`: the pencil-and-paper game, on 10 by 10, with a battleship (4), two cruisers (3), three destroyers (2) and four submarines (1). ${describeRuleSet("paper")} The cells around it turn to water.`,
    ],
  },
  settingsSection(
    "battleship",
    "A shot at the enemy's land looks like any miss until the end. The computer sees only what you would see in its place.",
    "Practice is one classic map with the ships in view. Guess a cell such as `B7`: a used cell shows an `X`, and a hit a red `[X]`.",
  ),
  {
    title: "Nemesis",
    paragraphs: [
      "The top level starts from how people place ships, and learns yours from each battle that you end against the computer or a friend: where they lie, whether they touch, and fleets that come back. It also hides away from your first shots. It never sees your present fleet, and a game with a seed neither uses nor feeds its memory. `memory` shows what it has learned, and `forget` wipes that.",
    ],
  },
  puzzleSection(
    "`daily` opens the day's classic fleet, which does not shoot back. Sink it in as few shots as you can. Par is what `expert` needs.",
  ),
  {
    title: "High scores",
    paragraphs: [
      "They are kept apart for each rule set, size, map, spacing and opponent. `time` and `shots` rank won games; `accuracy` ranks every game that was played to the last ship. Time runs from the beginning of the battle, and a pause counts for five minutes at most. A game that had a seed, open ships, a hint, a friend or no opponent is unranked.",
    ],
  },
];
