export { hintShot, judgeShot } from "./coach.ts";
export { chooseBattleshipMove } from "./player.ts";
export { reviewOfShots } from "./review.ts";
