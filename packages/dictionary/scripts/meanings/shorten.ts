/** A meaning is cut to this where it can be without harm. */
const GOOD_LENGTH = 70;
const MOST_LENGTH = 110;
/** A cut that leaves less than this says too little. */
const LEAST_LENGTH = 30;
/** Where what follows only adds detail. */
const ASIDES =
  /:| --|,? (?:and |but |or )?(?:especially|usually|typically|often|sometimes|such as|as in|e\.g\.|including)\b/g;
/** Where the next clause starts. */
const CLAUSES = /,? (?:but|that|which|who|whose|where|when|while|with|having|used|so)\b/g;
/** A cut after one of these words would leave its phrase unfinished. */
const DANGLING =
  /\b(?:an?|the|of|to|in|on|by|for|from|with|as|and|or|but|that|which|who|is|are|be|has|have|having|used|\w+ly|\w+ed|\w+ing|between \w+|either \w+|both \w+)$/;

function cutAt(text: string, places: RegExp, most: number): string | undefined {
  return [...text.matchAll(places)]
    .map(({ index }) => text.slice(0, index))
    .findLast((start) => start.length >= LEAST_LENGTH && start.length <= most && !DANGLING.test(start));
}

/** The heart of a WordNet gloss: its first clause, without the asides of a long one. */
export function shorten(gloss: string): string {
  const tidy = gloss
    .replace(/`/g, "'")
    .replace(/\s+/g, " ")
    .replace(/^(of|native to) [A-Z][^;]*; /, "");
  const [first = "", second] = tidy
    .split(/ ?;(?![^(]*\)) ?/)
    .filter((clause) => !/^(\([^)]*\))?$/.test(clause));
  const isThin = second !== undefined && first.length < 14 && second.length < 50;
  const whole = (isThin ? `${first}; ${second}` : first).replace(/^ |[ .,:]+$/g, "");
  if (whole.length <= GOOD_LENGTH) return whole;
  const plain = whole.replace(/ ?\([^)]*\)?/g, "").trim();
  if (plain.length <= GOOD_LENGTH) return plain;
  const cut = cutAt(plain, ASIDES, MOST_LENGTH) ?? plain;
  if (cut.length <= MOST_LENGTH) return cut;
  return cutAt(cut, CLAUSES, MOST_LENGTH) ?? `${cut.slice(0, cut.lastIndexOf(" ", MOST_LENGTH - 3))}...`;
}
