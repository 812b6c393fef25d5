// This file imports nothing, so that a form can offer the languages without loading the reader.

/** How a language's word games spell. */
export interface Language {
  /** As in ISO 639. */
  readonly code: string;
  /** In English. */
  readonly name: string;
  /** Its tiles, in the order of its alphabet. */
  readonly letters: string;
  /** The other letters that it writes, in lower case, which are played as one of those. */
  readonly folded: string;
  /** Whether all its nouns begin with a capital. */
  readonly hasCapitalNouns?: boolean;
}

const LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The language of the built-in list. */
export const ENGLISH: Language = { code: "en", name: "English", letters: LATIN, folded: "" };

/** What a list that fits no language is taken for. Its tiles are the letters that it uses. */
export const OTHER_LANGUAGE: Language = { code: "und", name: "Other", letters: "", folded: "" };

/** Every language that a list can be read as, by name, with {@link OTHER_LANGUAGE} last. */
export const LANGUAGES: readonly Language[] = [
  { code: "cs", name: "Czech", letters: "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPRŘSŠTŤUÚŮVXYÝZŽ", folded: "" },
  { code: "da", name: "Danish", letters: `${LATIN}ÆØÅ`, folded: "é" },
  { code: "nl", name: "Dutch", letters: LATIN, folded: "áäçèéêëíïóöúü" },
  ENGLISH,
  { code: "fi", name: "Finnish", letters: `${LATIN}ÄÖ`, folded: "šž" },
  { code: "fr", name: "French", letters: LATIN, folded: "àâæçèéêëîïôœùûüÿ" },
  { code: "de", name: "German", letters: `${LATIN}ÄÖÜ`, folded: "ßé", hasCapitalNouns: true },
  { code: "el", name: "Greek", letters: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", folded: "άέήίϊΐόςύϋΰώ" },
  { code: "is", name: "Icelandic", letters: "AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ", folded: "" },
  { code: "it", name: "Italian", letters: LATIN, folded: "àèéìòóù" },
  { code: "no", name: "Norwegian", letters: `${LATIN}ÆØÅ`, folded: "èéêòóô" },
  { code: "pl", name: "Polish", letters: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ", folded: "" },
  { code: "pt", name: "Portuguese", letters: "ABCÇDEFGHIJKLMNOPQRSTUVWXYZ", folded: "àáâãéêíóôõúü" },
  { code: "ru", name: "Russian", letters: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", folded: "" },
  { code: "es", name: "Spanish", letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", folded: "áéíóúü" },
  { code: "sv", name: "Swedish", letters: `${LATIN}ÅÄÖ`, folded: "é" },
  { code: "tr", name: "Turkish", letters: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", folded: "âîıû" },
  { code: "uk", name: "Ukrainian", letters: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", folded: "" },
  OTHER_LANGUAGE,
];

/** The language with a code or an English name, in any case. */
export function findLanguage(text: string): Language | undefined {
  const wanted = text.trim().toLowerCase();
  return LANGUAGES.find(({ code, name }) => code === wanted || name.toLowerCase() === wanted);
}
