import type { Lexicon } from "@gridplay/core";

/* These model-labelled words are part of how a day's puzzle is drawn, and must not change. Add rude words to `RUDE_WORDS`. */

const RUDE_OR_GRIM = `
  abort anal anus arse ass bastard bigot bitch bloody boob booby breast bugger butt cancer chink cock condom coon corpse crap crippl cum cunt dago damn
  dick dike dyke enema erotic faeces fag fart feces fetish fetus fuck gay genital ghetto gook harem harlot hell heroin homo
  horny idiot incest jap jew kike kill kinky leper lesbian lewd lust lynch midget molest moron murder naked nazi negro
  nigg nipple nude orgasm orgies orgy paki penis pervert pimp piss poop porn prick puke puss pussy queer racism racist
  rap rapist rectal rectum retard screw scum semen sex sexism sexist sexual shit slag slav slavery slut snot sperm spic suicid
  testis tit tortur tumor tumour turd twat urine uteri uterus vagina virgin vomit wank whore wog wop`;

/** The word lists call these common, but few people would find them. */
const ODD =
  "ashcan baud char duff eave ergo french geed physic prise roman saki sheave smith thou vend wive wont";

const STEMS = `${RUDE_OR_GRIM} ${ODD}`.trim().split(/\s+/);
const UNFIT = new RegExp(`^(${STEMS.join("|")})(e?[sd]?|e?rs?|ing|ion|y)$`, "i");

/** The words that a puzzle for everyone does without, though they score as in any game. */
export const UNFIT_WORDS: Lexicon = { has: (word) => UNFIT.test(word) };
