import { createRequire } from "node:module";
import type Blessed from "blessed";

/* The three widgets that are used. blessed's own entry loads all 34, which doubles its share of the start. */

const load = createRequire(import.meta.url);

export const newScreen: typeof Blessed.screen = load("blessed/lib/widgets/screen");
export const newBox: typeof Blessed.box = load("blessed/lib/widgets/box");
export const newList: typeof Blessed.list = load("blessed/lib/widgets/list");

type Capability = (parameters: unknown[]) => string;

/** The part of blessed's terminfo reader that its published types leave out. */
interface Tput {
  ipaths: string[];
  prototype: { _compile(info: object, name: string, source: unknown): Capability };
}

const tput: Tput = load("blessed/lib/tput");
// blessed misreads newer terminfo files, so it gets none but its own.
tput.ipaths = [];

// It would compile each of a terminal's 200 sequences at the start, and a dozen are ever sent.
const compile = tput.prototype._compile;
tput.prototype._compile = function (info, name, source) {
  if (typeof source !== "string") return compile.call(this, info, name, source);
  let compiled: Capability | undefined;
  return (parameters) => {
    compiled ??= compile.call(this, info, name, source);
    return compiled.call(this, parameters);
  };
};
