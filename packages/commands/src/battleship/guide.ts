import { describeRuleSet } from "@gridplay/core";
import {
  FRIEND_SECTION,
  type GuideSection,
  opponentsSection,
  puzzleSection,
  settingsSection,
} from "../guide-section.ts";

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
      "Ships lie across or down, on water. They may not overlap, and may touch unless the rules or `touch` forbid it. The quickest way is `quickStart`, which places them all and begins. You can also place them on the map, or with `put`, which takes a ship's top-most, left-most cell. Here is a whole set-up, and a first shot:",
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
    title: "Firing",
    paragraphs: [
      "Type a cell such as `b4`, or point at it on the enemy's map. You are told whether you hit, but not which ship until it sinks. `hint` shows each cell's chance of a hit, and after the end `review` tells skill from luck. On a random map, a shot at the enemy's land looks like any miss until the end.",
      "Practice is one classic map with the ships in view, and nobody shoots back. Guess a cell such as `B7`: a used cell shows an `X`, and a hit a red `[X]`.",
    ],
  },
  {
    title: "Four sets of rules",
    paragraphs: [
      `\`standard\`: An aircraft carrier (5 long), destroyers (3) and cruisers (2); the larger the map, the more of them. ${describeRuleSet("standard")}`,
      `\`classic\`: One each of aircraft carrier (5), battleship (4), cruiser (3), submarine (3) and destroyer (2). ${describeRuleSet("classic")}`,
      `\`salvo\`: The classic fleet. ${describeRuleSet("salvo")} Type them in one line: \`shoot a1 b2 c3\`.`,
      `\`paper\`: The pencil-and-paper game, on 10 by 10, with a battleship (4), two cruisers (3), three destroyers (2) and four submarines (1). ${describeRuleSet("paper")} The cells around it turn to water.`,
    ],
  },
  opponentsSection("battleship", "The computer never cheats: it sees only what you would see in its place."),
  {
    title: "Nemesis",
    paragraphs: [
      "The top level starts from how people place ships, and learns yours from each battle that you end against the computer or a friend: where they lie, whether they touch, and fleets that come back. It also hides away from your first shots. It never sees your present fleet, and a game with a seed neither uses nor feeds its memory. `memory` shows what it has learned, and `forget` wipes that.",
    ],
  },
  puzzleSection(
    "`daily` opens the day's classic fleet, which does not shoot back. Sink it in as few shots as you can. Par is what `expert` needs.",
  ),
  FRIEND_SECTION,
  {
    title: "High scores",
    paragraphs: [
      "`stats highscore` lists your best games. They are kept apart for each rule set, size, map, spacing and opponent. `time` and `shots` rank won games; `accuracy` ranks every game that was played to the last ship. Time runs from the beginning of the battle, and a pause counts for five minutes at most. A game that had a seed, open ships, a hint, a friend or no opponent is unranked.",
    ],
  },
  settingsSection("battleship"),
];
