import { describeMeaning, type Explanation, type Line, span } from "@gridplay/commands";

/** A line for each word: the word stands out, and its meaning does not. */
export function drawMeanings(explanations: readonly Explanation[]): Line[] {
  return explanations.map((explanation) => {
    const { word } = explanation;
    return [span(word, "code"), span(describeMeaning(explanation).slice(word.length), "dim")];
  });
}
