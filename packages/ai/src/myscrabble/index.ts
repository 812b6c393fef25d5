export { hintLetter, judgeLetter } from "./coach.ts";
export { chooseLetter } from "./player.ts";
export { reviewOfLetters } from "./review.ts";
export type { Vocabulary } from "./vocabulary.ts";
