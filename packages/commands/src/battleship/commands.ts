import {
  BATTLESHIP_CHOICES,
  type BattleshipView,
  findShips,
  ORIENTATIONS,
  type Orientation,
  parseShip,
  shipTypes,
  tagsInUse,
  unplacedShips,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/host";
import { badCommand, choose } from "../arguments.ts";
import { battleshipCommand, type Command, type Setting } from "../command.ts";
import { announce, play, say } from "../reply.ts";
import { formatShip } from "./describe.ts";
import { pattern } from "./pattern.ts";

const SET_UP = ["setup"] as const;
const NO_SHIPS = "You have no ships on the map.";

function fromFleet(
  choices: (view: BattleshipView) => readonly string[],
): (setting: Setting) => readonly string[] {
  return ({ view }) => (view.game === "battleship" ? choices(view) : []);
}

function orientationOf(text: string): Orientation {
  return choose("The orientation", text, [...ORIENTATIONS, "h", "v"]).startsWith("h")
    ? "horizontal"
    : "vertical";
}

const put = battleshipCommand({
  name: "put",
  phases: SET_UP,
  usage: "put n/NAME c/CELL r/ORIENTATION [t/TAG]...",
  summary: "Places a ship, and says which are left.",
  details:
    "The cell is the ship's top-most, left-most one. The orientation is `horizontal`, `vertical`, `h` or `v`. A tag is 1 to 20 letters or digits, at most 8 to a ship.",
  example: "put n/destroyer c/e1 r/h t/blue",
  parameters: {
    n: { spaces: true, choices: fromFleet((view) => shipTypes(unplacedShips(view))) },
    c: {},
    r: { choices: () => ORIENTATIONS },
    t: { repeats: true, choices: fromFleet(tagsInUse) },
  },
  run(call) {
    const { typed, game } = call;
    // A misspelt ship is worth hearing of before a missing cell.
    const { ship } = unwrapOrRefuse(parseShip(typed.required("n", "the ship's name"), game.view.settings));
    const at = typed.required("c", "a cell");
    const orientation = orientationOf(typed.required("r", "an orientation, h or v"));
    return play(call, { type: "put", ship, at, orientation, tags: typed.all("t") });
  },
});

const remove = battleshipCommand({
  name: "remove",
  phases: SET_UP,
  usage: "remove CELL",
  summary: "Takes back the ship on that cell.",
  example: "remove a1",
  words: fromFleet(({ own }) => own.ships.map(({ at }) => at)),
  run: (call) => play(call, { type: "remove", at: call.typed.words }),
});

const shuffle = battleshipCommand({
  name: "shuffle",
  phases: SET_UP,
  usage: "shuffle",
  summary: "Lays out the whole fleet at random.",
  run: (call) => play(call, { type: "shuffle" }),
});

const begin = battleshipCommand({
  name: "begin",
  aliases: ["start game", "start"],
  phases: SET_UP,
  usage: "begin",
  summary: "Begins the battle, or names the ships still to place.",
  run: (call) => play(call, { type: "begin" }),
});

const quickStart = battleshipCommand({
  name: "quickStart",
  phases: SET_UP,
  usage: "quickStart",
  summary: "Places the remaining ships at random, and begins.",
  run: (call) => play(call, { type: "quickStart" }),
});

export const shoot = battleshipCommand({
  name: "shoot",
  aliases: ["attack", "fire", "hit"],
  phases: ["playing"],
  usage: "shoot CELL",
  summary: "Fires at a cell. The cell alone does too.",
  details: "A shot off the map, or at a cell already shot, is refused and costs nothing.",
  example: "shoot b4",
  words: () => [],
  run: (call) => play(call, { type: "shoot", at: call.typed.words }),
});

const list = battleshipCommand({
  name: "list",
  usage: "list [n/NAME]... [t/TAG]...",
  summary: "Lists your ships that have any of the names and all of the tags.",
  example: "list n/aircraft carrier t/red",
  parameters: {
    n: { repeats: true, spaces: true, choices: fromFleet(({ fleet }) => shipTypes(fleet)) },
    t: { repeats: true, choices: fromFleet(tagsInUse) },
  },
  async run({ game, typed }) {
    const { view } = game;
    const names = typed.all("n").map((name) => unwrapOrRefuse(parseShip(name, view.settings)).ship);
    if (view.own.ships.length === 0) return say(game, NO_SHIPS);
    const lines = findShips(view, names, typed.all("t")).map((ship) => formatShip(ship, view.settings));
    return say(game, lines.join("\n") || "None of your ships matches. Type list to see them all.");
  },
});

const listTags = battleshipCommand({
  name: "listTags",
  usage: "listTags",
  summary: "Lists every tag in use, once.",
  async run({ game }) {
    const tags = tagsInUse(game.view).map((tag) => `[${tag}]`);
    return say(game, tags.join("") || "No ship has a tag. Give one with t/TAG when you put a ship.");
  },
});

const resign = battleshipCommand({
  name: "resign",
  phases: ["waiting", "setup", "playing"],
  usage: "resign",
  summary: "Gives the game up. Before the battle it just cancels it.",
  run: (call) => play(call, { type: "resign" }),
});

const init = battleshipCommand({
  name: "init",
  usage: "init SIZE [rules/R] [map/M] [opponent/O] [letters/L]",
  summary: "Starts a new game on clean maps.",
  details:
    "Settings that are left out stay as they were, but after practice they are the defaults. The old game is dropped if nothing was shot, and can be continued otherwise. After a seeded game the new one is seeded too.",
  example: "init 8 rules/classic opponent/hard",
  words: () => BATTLESHIP_CHOICES.size.map(String),
  parameters: {
    rules: { choices: () => BATTLESHIP_CHOICES.rules },
    map: { choices: () => BATTLESHIP_CHOICES.map },
    opponent: { choices: () => BATTLESHIP_CHOICES.opponent },
    letters: { choices: () => BATTLESHIP_CHOICES.letters },
  },
  async run({ host, game, typed }) {
    if (typed.words === "") throw badCommand("init needs the map's size, from 6 to 10. Type: init 8");
    const setting = <Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined =>
      typed.all(name).map((text) => choose(`${name}/`, text, choices))[0];
    const changes = {
      size: choose("A map's size", typed.words, BATTLESHIP_CHOICES.size),
      rules: setting("rules", BATTLESHIP_CHOICES.rules),
      map: setting("map", BATTLESHIP_CHOICES.map),
      opponent: setting("opponent", BATTLESHIP_CHOICES.opponent),
      letters: setting("letters", BATTLESHIP_CHOICES.letters),
    };
    return announce(await host.restart(game.id, changes));
  },
});

export const BATTLESHIP_COMMANDS: readonly Command[] = [
  put,
  remove,
  shuffle,
  begin,
  quickStart,
  shoot,
  list,
  listTags,
  pattern,
  resign,
  init,
];
