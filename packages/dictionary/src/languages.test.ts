import { alphabetOf, BAG_SIZE, bagOf, ENGLISH_TILES, MOST_LETTERS, tilesSchema } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { describeDictionary, parseDictionary, readDictionary } from "./index.ts";
import { LANGUAGES } from "./languages.ts";
import { loadBuiltIn } from "./node.ts";
import { tilesFor } from "./tiles.ts";

const read = (words, options) => parseDictionary(words.replaceAll(" ", "\n"), "list.txt", options);
const wordsOf = (words, options) => [...read(words, options).words()].join(" ");

const LISTS = {
  cs: "řeka moře loďka vítr přístav plachta kotva ryba břeh ostrov",
  da: "skibet havnen sejler bølger ankeret kysten færge søfart rejse vinden",
  de: "Schiff Hafen segeln Küste Möwe rudern Anker Welle Fähre tauchen",
  el: "θάλασσα βάρκα κύμα λιμάνι ψάρι νησί άγκυρα πανί άνεμος ακτή",
  en: "anchor harbour sail wave shore rowing tide mast keel island",
  es: "barco puerto vela ancla océano orilla remar marea bahía señal",
  fi: "laiva satama purje aalto ankkuri ranta saari tuuli järvi kala",
  fr: "bateau voile ancre vague côte marée pêcheur rivage ramer équipage",
  is: "skipið höfn segl alda akkeri strönd eyja vindur fjörður bátur",
  it: "barca porto vela ancora spiaggia remare isola vento pesce onde",
  nl: "schip haven zeilen golven anker roeien eiland vissen kust stuurman",
  no: "skipet havna seile bølgene ankeret kysten ferja sjøen øyene fiskar",
  pl: "statek żagiel kotwica wybrzeże wyspa wiatr łódka morze fala ryba",
  pt: "barco porto âncora praia ilha maré peixe estação verão lençol",
  ru: "корабль парус якорь волна берег остров ветер рыбы гавань вёсла",
  sv: "skeppet hamnen segla vågor ankare kusten färja sjöfart öarna båtar",
  tr: "gemi liman yelken dalga çapa kıyı rüzgar balık deniz kürek",
  uk: "вітрило якір хвиля берег острів вітер риба човен річка їжак",
};

describe("the language of a list", () => {
  it.each(Object.entries(LISTS))(
    "is told from ten words, in any case, composed or not: %s",
    (code, words) => {
      const { language, tiles, trie, id } = read(words);
      expect([language, trie.size, bagOf(tiles).length]).toEqual([code, 10, BAG_SIZE]);
      expect(tilesSchema.safeParse(tiles).success).toBe(true);
      expect(read(words.toLocaleUpperCase(code).normalize("NFD"))).toMatchObject({ language, id });
    },
  );

  it("is one of a table that these lists cover", () => {
    expect(LANGUAGES.map(({ code }) => code).sort()).toEqual([...Object.keys(LISTS), "und"]);
  });

  it.each([
    ["en", `${LISTS.en} café naïve piñata über`],
    ["en", "boat"],
    ["fr", "BATEAUX NAVIGUER ANCRER VOGUAIT RAMIEZ MAREES PECHEUR RIVAGE ECUEIL FLOTTAIT"],
    ["de", "SCHIFF SEGELN KUESTE MOEWE RUDERN ANKERTE FAEHRE TAUCHEN GEZEITEN STUERME"],
    ["und", "ŝipo haveno ĉielo ankro ondoj marbordo fiŝoj ĝojo"],
  ])("is %s for %s", (code, words) => {
    expect(read(words).language).toBe(code);
  });

  it("is not English where that would make two words one", () => {
    expect(wordsOf(`${LISTS.en} cañon canon`)).toContain("CANON CAÑON");
  });

  it("is none if a long list lacks a common letter of the nearest", () => {
    const endings = [..."абвгдежзиклмнопрстуфхцчшщъюя"];
    const list = (stems) =>
      stems
        .split(" ")
        .flatMap((stem) => endings.map((letter) => stem + letter))
        .join(" ");
    expect(read(list(LISTS.ru)).language).toBe("ru");
    expect(read(list(LISTS.ru.replaceAll("ы", "а"))).language).toBe("und");
  });

  it("can be chosen by its code or its name", () => {
    expect(wordsOf("años señal", { language: "English" })).toBe("ANOS SENAL");
    expect(wordsOf("árbol señal", { language: "und" })).toBe("ÁRBOL SEÑAL");
    expect(() => read("boat", { language: "xx" })).toThrow(/cannot be read as "xx".* cs, da, .* or und\./);
  });

  it("is named, with the controls of the front end that asks", () => {
    const controls = { keepCapitals: '"Capitals"', language: '"Language"' };
    expect(describeDictionary(read(`${LISTS.es} Madrid`), controls)).toContain(
      'It is taken for Spanish, with a tile for Ñ; to choose the language, use "Language". To keep words with capitals, use "Capitals".',
    );
    expect(describeDictionary(read(LISTS.ru))).toContain(
      "Russian, with the tiles А to Я; to choose the language, use --language.",
    );
  });
});

describe("words are spelled in their language's tiles", () => {
  it.each([
    ["es", "caña cana árbol pingüino", "ARBOL CANA CAÑA PINGUINO"],
    ["de", "schön schon Straße Haus ADAC GmbH", "HAUS SCHON SCHÖN STRASSE"],
    ["fr", "cœur élève garçon Paris", "COEUR ELEVE GARCON"],
    ["pt", "maçã maca", "MACA MAÇA"],
    ["tr", "kısır kisir kâğıt", "KAĞIT KISIR KİSİR"],
    ["el", "ήλιος προϊόν", "ΗΛΙΟΣ ΠΡΟΙΟΝ"],
    ["ru", "нёбо небо ры́ба", "НЕБО НЁБО РЫБА"],
    ["pl", "łódka quiz", "ŁÓDKA"],
    ["und", "işıq ilan", "İLAN İŞIQ"],
    ["und", "ספינה דָּגִים", "ספינה"],
  ])("%s: %s", (language, written, spelled) => {
    expect(wordsOf(written, { language })).toBe(spelled);
  });

  it("or in A to Z, with one id, if none has an accent", () => {
    const plain = LISTS.es.normalize("NFD").replace(/\p{M}/gu, "");
    expect(read(plain)).toMatchObject({ language: "es", id: read(plain, { language: "en" }).id });
    for (const language of ["es", "und"]) expect(read(plain, { language }).id).toBe(read(plain).id);
  });

  it("or in their own letters, up to a limit", () => {
    const list = (letters) =>
      Array.from({ length: letters }, (_, at) => String.fromCharCode(0x4e00 + at).repeat(4)).join(" ");
    expect(bagOf(read(list(MOST_LETTERS)).tiles)).toHaveLength(BAG_SIZE);
    expect(() => read(list(MOST_LETTERS + 1))).toThrow("has 53 different letters where a game can have 52");
  });
});

describe("tiles", () => {
  it("are the usual ones for any English list", () => {
    expect(read(`${LISTS.en} café`).tiles).toBe(ENGLISH_TILES);
  });

  it("follow the letters of any other", () => {
    const tileOf = (wanted) => read(LISTS.es).tiles.find(({ letter }) => letter === wanted);
    expect([..."AÑW"].map(tileOf)).toMatchObject([
      { count: 22, value: 1 },
      { count: 2, value: 3 },
      { count: 0, value: 10 },
    ]);
  });

  it("come out near the English ones for the built-in words", async () => {
    const tiles = tilesFor([...(await loadBuiltIn()).words()], alphabetOf(ENGLISH_TILES));
    const meanGap = (field) =>
      tiles.reduce((sum, tile, at) => sum + Math.abs(tile[field] - ENGLISH_TILES[at][field]), 0) /
      tiles.length;
    expect(meanGap("value")).toBeLessThan(0.5);
    expect(meanGap("count")).toBeLessThan(1);
  });
});

describe("a list in a code page", () => {
  function readIn(codePage, words) {
    const characters = new TextDecoder(codePage).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    return readDictionary(
      Uint8Array.from(words.replaceAll(" ", "\n"), (letter) => characters.indexOf(letter)),
      "list.txt",
    );
  }

  it("shows a word as it was read", () => {
    const { id, warnings } = readIn("latin1", LISTS.de);
    expect(id).toBe(read(LISTS.de).id);
    expect(warnings).toEqual([expect.stringMatching(/such as "Küste"\. If that is wrong, save it as UTF-8/)]);
  });

  it("shows a word that was misread", () => {
    const { warnings } = readIn("iso-8859-13", "žuvis ąžuolas ėriukas upės šaltas");
    expect(warnings).toEqual([
      expect.stringMatching(/such as "[^ž]uvis"\. If that is wrong, save it as UTF-8/),
    ]);
  });
});
