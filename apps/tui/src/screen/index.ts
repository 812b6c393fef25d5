export { playLines as playOnScreen } from "../lines/index.ts";
