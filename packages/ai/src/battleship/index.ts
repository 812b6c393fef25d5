export { hintShot, judgeShot, reviewOfShots } from "./coach.ts";
export { chooseBattleshipMove } from "./player.ts";
