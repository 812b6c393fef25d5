/// <reference path="./blessed-parts.d.ts" />
// The three widgets that are used. blessed's own entry loads all 34, in a way that cannot be bundled.
import Tput from "blessed/lib/tput.js";
import unicode from "blessed/lib/unicode.js";
import newBox from "blessed/lib/widgets/box.js";
import newList from "blessed/lib/widgets/list.js";
import newScreen from "blessed/lib/widgets/screen.js";

export { newBox, newList, newScreen };

// It would load that entry to measure a tab.
unicode.blessed = { screen: newScreen };

// It misreads newer terminfo files, so it gets none but its own.
Tput.ipaths = [];

// It would compile each of a terminal's 200 sequences at the start, and a dozen are ever sent.
const compile = Tput.prototype._compile;
Tput.prototype._compile = function (info, name, source) {
  if (typeof source !== "string") return compile.call(this, info, name, source);
  let compiled: ReturnType<typeof compile> | undefined;
  return (parameters) => {
    compiled ??= compile.call(this, info, name, source);
    return compiled.call(this, parameters);
  };
};
