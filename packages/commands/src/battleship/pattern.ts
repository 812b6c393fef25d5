import { type BattleshipView, describeShips, fitLayout, layoutOf, needsCover } from "@gridplay/core";
import { freePatternName, type Pattern, unwrapOrRefuse } from "@gridplay/protocol";
import { badCommand, choose } from "../arguments.ts";
import { type Call, commandOf, type Reply } from "../command.ts";
import { play, say } from "../reply.ts";

/** A line of `pattern i/list`. */
function formatPattern({ name, rules, size, ships }: Pattern): string {
  return `${name}: ${rules} ${size}x${size}, ${describeShips(ships)}`;
}

const NO_PATTERNS =
  "A hotseat game has no patterns, since each of you could open the other's. Place your ships with put or shuffle.";

const ACTIONS = ["save", "load", "list", "delete"] as const;

const RUN: Record<(typeof ACTIONS)[number], (call: Call<BattleshipView>) => Promise<Reply>> = {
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
    const reply = await play(call, {
      type: "arrange",
      ships: unwrapOrRefuse(fitLayout(found, call.game.view)),
    });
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

export const pattern = commandOf("battleship", {
  name: "pattern",
  usage: "pattern i/save|load|list|delete [p/NAME]",
  summary: "Keeps a layout with its tags, and brings it back in a later game.",
  details:
    "`i/save` picks a name if you give none, and never overwrites. `i/load` works in the set-up: it replaces your layout, all or nothing, or says why the pattern does not fit. A hotseat game has no patterns, since each player could open the other's.",
  example: "pattern i/save p/corner",
  parameters: {
    i: { choices: () => ACTIONS },
    p: { spaces: true, verbatim: true, choices: ({ patternNames }) => patternNames },
  },
  offered: (view) => !needsCover(view),
  run(call) {
    if (needsCover(call.game.view)) throw badCommand(NO_PATTERNS);
    return RUN[choose("i/", call.typed.required("i", "an action"), ACTIONS)](call);
  },
});
