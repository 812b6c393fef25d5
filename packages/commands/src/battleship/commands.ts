import {
  type BattleshipView,
  describeCells,
  describeShips,
  findShips,
  fitLayout,
  layoutOf,
  looksLikeCells,
  type Move,
  needsCover,
  ORIENTATIONS,
  parseShip,
  RESTART_SETTINGS,
  shipTypes,
  splitCells,
  tagsInUse,
  unplacedShips,
  valuesOf,
} from "@gridplay/core";
import { freePatternName, type Pattern, unwrapOrRefuse } from "@gridplay/protocol";
import { badCommand, choose } from "../language/arguments.ts";
import type { BareMove, Call, CommandTable, Reply, Report } from "../language/command.ts";
import { announce, runMove, say } from "../language/reply.ts";
import { report } from "../language/report.ts";
import { LEARNED_TITLE } from "./learned.ts";
import { drawLearned } from "./map.ts";
import { formatShip } from "./wording.ts";

const NO_PATTERNS =
  "A hotseat game has no patterns, since each of you could open the other's. Place your ships with put or shuffle.";

/** When ships can be placed. A player who is ready only waits for the other. */
const WHILE_PLACING = { phases: ["setup"], offered: ({ own }: BattleshipView) => !own.ready } as const;

const { size, ...prefixed } = RESTART_SETTINGS;
const INIT_PREFIXES = Object.entries(prefixed).map(([key, setting]) => ({ key, values: valuesOf(setting) }));

const WAYS_TO_LIE = [...ORIENTATIONS, "h", "v"];
const PATTERN_ACTIONS = ["save", "load", "list", "delete"] as const;

const RUN_ACTION: Record<(typeof PATTERN_ACTIONS)[number], (call: Call<BattleshipView>) => Promise<Reply>> = {
  async save({ host, game, typed }) {
    const [name = await freePatternName(host)] = typed.all("p");
    const saved = await host.savePattern(name, layoutOf(game.view));
    const fate = saved.unsaved
      ? `Nothing can be saved here, so ${saved.name} is kept only until you leave.`
      : `Saved the layout as ${saved.name}.`;
    return say(game, `${fate} Use it again with: pattern i/load p/${saved.name}`);
  },
  async load(call) {
    const found = await call.host.pattern(call.typed.required("p", "the pattern's name"));
    const ships = unwrapOrRefuse(fitLayout(found, call.game.view));
    const reply = await runMove(call, { type: "arrange", ships });
    const note = `Loaded the pattern ${found.name}.`;
    return { ...reply, note, text: `${note}\n${reply.text}` };
  },
  async list({ host, game }) {
    const lines = (await host.patterns()).map(formatPattern);
    return say(game, lines.join("\n") || "You have no patterns. Place some ships, then type: pattern i/save");
  },
  async delete({ host, game, typed }) {
    const { name } = await host.pattern(typed.required("p", "the pattern's name"));
    await host.deletePattern(name);
    return say(game, `Deleted the pattern ${name}.`);
  },
};

/** A line of `pattern i/list`. */
function formatPattern({ name, rules, size, ships }: Pattern): string {
  return `${name}: ${rules} ${size}x${size}, ${describeShips(ships)}`;
}

/** The move that fires at the cell, or under salvo rules the cells, in a text. */
function shotAt(text: string, { salvo }: BattleshipView): Move {
  return salvo === undefined ? { type: "shoot", at: text } : { type: "salvo", at: splitCells(text) };
}

export const BATTLESHIP_COMMANDS: CommandTable<BattleshipView> = {
  put: {
    ...WHILE_PLACING,
    usage: "put n/NAME c/CELL r/ORIENTATION [t/TAG]...",
    summary: "Places a ship, and says which are left.",
    details:
      "The cell is the ship's top-most, left-most one. The orientation is `horizontal`, `vertical`, `h` or `v`. A tag is 1 to 20 letters or digits, at most 8 to a ship.",
    example: "put n/destroyer c/e1 r/h t/blue",
    parameters: {
      n: { spaces: true, choices: ({ view }) => shipTypes(unplacedShips(view)) },
      c: {},
      r: { choices: () => ORIENTATIONS },
      t: { repeats: true, verbatim: true, choices: ({ view }) => tagsInUse(view) },
    },
    run(call) {
      const { typed, game } = call;
      // A misspelt ship is worth hearing of before a missing cell.
      const { ship } = unwrapOrRefuse(parseShip(typed.required("n", "the ship's name"), game.view.settings));
      const at = typed.required("c", "a cell");
      const way = choose("The orientation", typed.required("r", "an orientation, h or v"), WAYS_TO_LIE);
      const orientation = way.startsWith("h") ? "horizontal" : "vertical";
      return runMove(call, { type: "put", ship, at, orientation, tags: typed.all("t") });
    },
  },
  remove: {
    ...WHILE_PLACING,
    usage: "remove CELL",
    summary: "Takes back the ship on that cell.",
    example: "remove a1",
    words: ({ view }) => view.own.ships.map(({ at }) => at),
    run: (call) => runMove(call, { type: "remove", at: call.typed.words }),
  },
  shuffle: {
    ...WHILE_PLACING,
    summary: "Lays out the whole fleet at random.",
    run: (call) => runMove(call, { type: "shuffle" }),
  },
  begin: {
    aliases: ["start game", "start"],
    ...WHILE_PLACING,
    summary: "Begins the battle, or names the ships still to place.",
    run: (call) => runMove(call, { type: "begin" }),
  },
  quickStart: {
    ...WHILE_PLACING,
    summary: "Places the remaining ships at random, and begins.",
    run: (call) => runMove(call, { type: "quickStart" }),
  },
  shoot: {
    aliases: ["attack", "fire", "hit"],
    phases: ["playing"],
    usage: "shoot CELL...",
    summary: "Fires at a cell. The cell alone does too.",
    details:
      "Under salvo rules, name all of the turn's cells: `shoot a1 b2 c3`. A shot off the map, or at a cell already shot, is refused and costs nothing.",
    example: "shoot b4",
    words: () => [],
    run: (call) => runMove(call, shotAt(call.typed.words, call.game.view)),
  },
  list: {
    usage: "list [n/NAME]... [t/TAG]...",
    summary: "Lists your ships that have any of the names and all of the tags.",
    example: "list n/aircraft carrier t/red",
    parameters: {
      n: { repeats: true, spaces: true, choices: ({ view }) => shipTypes(view.fleet) },
      t: { repeats: true, verbatim: true, choices: ({ view }) => tagsInUse(view) },
    },
    async run({ game, typed }) {
      const { view } = game;
      const names = typed.all("n").map((name) => unwrapOrRefuse(parseShip(name, view.settings)).ship);
      if (view.own.ships.length === 0) return say(game, "You have no ships on the map.");
      const lines = findShips(view, names, typed.all("t")).map((ship) => formatShip(ship, view.settings));
      return say(game, lines.join("\n") || "None of your ships matches. Type list to see them all.");
    },
  },
  listTags: {
    summary: "Lists every tag in use, once.",
    async run({ game }) {
      const tags = tagsInUse(game.view).map((tag) => `[${tag}]`);
      return say(game, tags.join("") || "No ship has a tag. Give one with t/TAG when you put a ship.");
    },
  },
  pattern: {
    usage: "pattern i/save|load|list|delete [p/NAME]",
    summary: "Keeps a layout with its tags, and brings it back in a later game.",
    details:
      "`i/save` picks a name if you give none, and never overwrites. `i/load` works in the set-up: it replaces your layout, all or nothing, or says why the pattern does not fit. A hotseat game has no patterns, since each player could open the other's.",
    example: "pattern i/save p/corner",
    parameters: {
      i: { choices: () => PATTERN_ACTIONS },
      p: { spaces: true, verbatim: true, choices: ({ patternNames }) => patternNames },
    },
    offered: (view) => !needsCover(view),
    run(call) {
      if (needsCover(call.game.view)) throw badCommand(NO_PATTERNS);
      return RUN_ACTION[choose("i/", call.typed.required("i", "an action"), PATTERN_ACTIONS)](call);
    },
  },
  memory: {
    summary: "Shows what nemesis has learned of you.",
    details:
      "It learns from each battle that you end against the computer or a friend, unless the game had a seed.",
    async run({ host, game }) {
      const { letters } = game.view.settings;
      const learned = await host.learned(letters);
      const draw: Report["draw"] = (glyphs, width) => drawLearned(learned, { letters }, glyphs, width);
      return report(game, LEARNED_TITLE, draw, { kind: "memory", letters });
    },
  },
  forget: {
    summary: "Wipes what nemesis has learned of you.",
    details: "Your games and high scores stay. It learns only from the games that end after this.",
    async run({ host, game }) {
      await host.forget();
      return say(game, "Nemesis has forgotten all that it learned of you.");
    },
  },
  resign: {
    phases: ["waiting", "setup", "playing"],
    summary: "Gives the game up. Before the battle it just cancels it.",
    run: (call) => runMove(call, { type: "resign" }),
  },
  init: {
    usage: `init SIZE ${INIT_PREFIXES.map(({ key }) => `[${key}/${key.charAt(0).toUpperCase()}]`).join(" ")}`,
    summary: "Starts a new game on clean maps.",
    details:
      "Settings that are left out stay as they were, but after practice they are the defaults. The old game is dropped if nothing was shot, and can be continued otherwise. After a seeded game the new one is seeded too.",
    example: "init 8 rules/classic opponent/hard",
    words: () => size.values.map(String),
    parameters: Object.fromEntries(
      INIT_PREFIXES.map(({ key, values }) => [key, { choices: () => values.map(String) }]),
    ),
    async run({ host, game, typed }) {
      const sizes = `from ${size.values[0]} to ${size.values.at(-1)}`;
      if (typed.words === "") throw badCommand(`init needs the map's size, ${sizes}. Type: init 8`);
      const given = INIT_PREFIXES.flatMap(({ key, values }) =>
        typed.all(key).map((text) => [key, choose(`${key}/`, text, values)]),
      );
      const changes = Object.fromEntries([
        ["size", choose("A map's size", typed.words, size.values)],
        ...given,
      ]);
      return announce(await host.restart(game.id, changes));
    },
  },
};

export const BARE_SHOT: BareMove<BattleshipView> = {
  name: "shoot",
  matches: looksLikeCells,
  parse: (line, view) => (looksLikeCells(line) ? shotAt(line, view) : undefined),
  // In a battle, any line that makes no sense was most likely meant as a shot.
  advice: ({ settings }) => `${describeCells(settings)} Type help for the commands.`,
};
