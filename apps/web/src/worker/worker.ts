import { expose } from "comlink";
import { openEngine } from "./engine.ts";
import "./transfer.ts";

void openEngine().then((engine) => {
  expose(engine);
  postMessage("ready");
});
