import type { PartOfSpeech } from "../../src/meanings.ts";
import type { Entry, WordNet } from "./wordnet.ts";

/** A way to read a word: as an entry's lemma or as a form of it, which has `share` of that entry's uses. */
interface Reading {
  readonly entry: Entry;
  readonly share: number;
}

/** Rough shares of a lemma's uses that fall to each kind of form. */
const SHARES = {
  own: 1,
  ownParticiple: 0.3,
  plural: 0.5,
  past: 0.2,
  present: 0.25,
  participle: 0.1,
  comparison: 0.002,
};
/** WordNet's texts were tagged for verbs more than for the rest, and a word on its own is more often read as a thing. */
const WEIGHTS: Partial<Record<PartOfSpeech, number>> = { noun: 2, adjective: 1.8 };

/** The spellings of a noun's plural, or of a verb's third person. */
export function withS(lemma: string): string[] {
  if (/[^aeiou]y$/.test(lemma)) return [`${lemma.slice(0, -1)}ies`];
  if (/(s|x|z|sh)$/.test(lemma)) return [`${lemma}es`];
  return /(o|ch)$/.test(lemma) ? [`${lemma}s`, `${lemma}es`] : [`${lemma}s`];
}

/** The spellings of a lemma with -ed, -er, -est or -ing. */
function withEnding(lemma: string, ending: string): string[] {
  const stem = lemma.slice(0, -1);
  if (ending === "ing" && lemma.endsWith("ie")) return [`${lemma.slice(0, -2)}ying`];
  if (ending === "ing" && /[eoy]e$/.test(lemma)) return [lemma + ending];
  if (lemma.endsWith("e"))
    return [stem + ending, ...(/[gu]e$/.test(lemma) && ending === "ing" ? [lemma + ending] : [])];
  if (ending !== "ing" && /[^aeiou]y$/.test(lemma)) return [`${stem}i${ending}`];
  const doubled = lemma + lemma.slice(-1) + ending;
  // One short syllable always doubles its consonant, so HOPING is no form of HOP.
  if (/^(s?qu|[^aeiou])*[aeiou][^aeiouwxy]$/.test(lemma)) return [doubled];
  return /[^aeiou][aeiou][^aeiouwxy]$/.test(lemma) ? [lemma + ending, doubled] : [lemma + ending];
}

function regularForms({ lemma, partOfSpeech }: Entry): string[] {
  if (partOfSpeech === "noun") return [...withS(lemma), lemma.replace(/man$/, "men")];
  if (partOfSpeech === "adjective") return [...withEnding(lemma, "er"), ...withEnding(lemma, "est")];
  if (partOfSpeech !== "verb") return [];
  return [...withS(lemma), ...withEnding(lemma, "ing"), ...withEnding(lemma, "ed")];
}

function shareOf(form: string, { lemma, partOfSpeech }: Entry): number {
  // WordNet also lists many participles by themselves, mostly in narrow senses.
  if (form === lemma)
    return /...(ed|ing)$/.test(form) && partOfSpeech !== "verb" ? SHARES.ownParticiple : SHARES.own;
  if (partOfSpeech === "noun") return SHARES.plural;
  if (partOfSpeech !== "verb") return SHARES.comparison;
  if (form.endsWith("ing")) return SHARES.participle;
  return form.endsWith("s") ? SHARES.present : SHARES.past;
}

function likelihood({ entry, share }: Reading): number {
  return (entry.count + 0.5) * share * (WEIGHTS[entry.partOfSpeech] ?? 1);
}

/** For every lemma and every form of one, the entry that it most likely stands for. */
export function chooseEntries({ entries, irregulars }: WordNet): Map<string, Entry> {
  const irregularForms = new Map<string, string[]>();
  for (const { form, lemma, partOfSpeech } of irregulars) {
    const key = `${lemma} ${partOfSpeech}`;
    irregularForms.set(key, [...(irregularForms.get(key) ?? []), form]);
  }
  const best = new Map<string, Reading>();
  for (const entry of entries) {
    const irregular = irregularForms.get(`${entry.lemma} ${entry.partOfSpeech}`) ?? [];
    const hasIrregularPast = irregular.some((form) => !/(ed|ing|s|t|n)$/.test(form));
    // Shorter lemmas are nearly all letters and symbols, which have no forms.
    const regular = entry.lemma.length > 2 || entry.partOfSpeech === "verb" ? regularForms(entry) : [];
    for (const form of [entry.lemma, ...irregular, ...regular]) {
      // DIVED stands beside DOVE, but SEED is no form of SEE, nor SINGED of SING.
      const isDoubtful =
        hasIrregularPast && form.endsWith("ed") && regular.includes(form) && !irregular.includes(form);
      const reading = { entry, share: isDoubtful ? 0 : shareOf(form, entry) };
      const rival = best.get(form);
      if (rival === undefined || likelihood(reading) > likelihood(rival)) best.set(form, reading);
    }
  }
  return new Map([...best].map(([form, { entry }]) => [form, entry]));
}
