import { expose } from "comlink";
import "../load-errors.ts";
import { openEngine } from "./engine.ts";
import "./transfer.ts";

void openEngine().then((engine) => {
  expose(engine);
  postMessage("ready");
});
