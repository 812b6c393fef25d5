/**
 * The coarsest words of the other languages, as they are spelled in tiles. A `*` stands for any letters. The list is
 * model-labelled, and much shorter than the English one.
 */
export const RUDE_STEMS: Readonly<Record<string, string>> = {
  cs: "*KURV* KUREV* KUND* PÍČ* PIČ* ČURÁK* ČŮRÁK* KOKOT* *MRD MRD* *MRDAT *JEBAT JEB* HOVN* PRDEL* SRÁT SRAČK* ŠUK* BUZERANT BUZN* NEGR* CIKÁN*",
  da: "FISSE* KUSSE* PIK PIKKE* KNEP KNEPPE* LUDER* RØV RØVE RØVEN RØVHUL* LORT* PIS PISSE* NEGER* NEGRE* PERKER* BØSSERØV",
  de: "*FICK* *FOTZE* ARSCH* ÄRSCHE* *SCHEISS* *SCHISS HURE* HURT* NUTTE* *WICHS* MÖSE* TITTE* PIMMEL* *KACK* *PISS* BUMS* SCHLAMPE NEGER* KANAKE* PORNO*",
  el: "ΓΑΜΩ* ΓΑΜΑ ΓΑΜΑΣ ΓΑΜΑΩ ΓΑΜΗΣ* ΓΑΜΗΜΕΝ* ΜΑΛΑΚΑ ΜΑΛΑΚΑΣ ΜΑΛΑΚΙΑ* ΜΟΥΝΙ* ΠΟΥΤΣ* ΠΟΥΤΑΝ* ΠΟΥΣΤ* ΑΡΧΙΔΙ* ΚΩΛΟ* ΣΚΑΤΑ ΣΚΑΤΟ* ΨΩΛ* ΚΑΡΙΟΛ* ΧΕΣ*",
  es: "PUTA* PUTO* PUTE* COÑO* JODE* JODI* JODA* JODO* FOLLAR* FOLLA POLLA* MIERD* CAGA* CULO* CABRON* MARICA* MARICON* VERGA CHINGA* PENDEJ* COJON* ZORRA* PENE* PORNO*",
  fi: "VITT* VITU* KYRP* KYRV* PILLU* HUOR* PASK* PERSE* MULKKU* RUNKK* NUSSI* NEEKER* KUSI* HINTT*",
  fr: "PUTE* PUTAIN* *MERD* CON CONS CONNE CONNES CONNARD* CONNASSE ENCUL* CUL CULS BITE BITES COUILL* NIQU* BAISE* BRANL* CHIER CHIE CHIAS* PISS* SALOP* FOUTR* PEDE PEDES NEGRE* BOUGNOUL YOUPIN* VIOL VIOLS PORNO*",
  is: "PÍK* PÍKU* TUSS* HÓRA* HÓRU* MELLA* MELLU* TYPPI* TITTLING RASS* SKÍT* RÚNK* NEGR* HOMMI*",
  it: "*CAZZ* *CULO* CULI FIGA FIGHE FICA FICHE MERD* PUTTAN* TROIA TROIE STRONZ* FOTT* MINCHI* COGLION* POMPIN* FROCI* NEGRO NEGRA NEGRI NEGRE CAGA* PISCI* PORNO*",
  nl: "KUT* LUL LULLEN *NEUK* HOER HOEREN* HOERT* KLOOT* KLOTE* *SCHIJT* STRONT* PIK PIS PISSE* SLET* TIET TIETEN FLIKKER NEGER* NIKKER* KANKER* PORNO*",
  no: "FITT* KUK KUKE* PIKK PIKKE* KNULL* HORE* RÆV* DRITT* PISS* RUNK* PULE* NEGER* NEGRE* SOPER* PORNO*",
  pl: "*KURW* KUREW* *CHUJ* HUJ* *JEB* *PIERD* *PIZD* CIPA CIPY CIPĘ CIPK* CIPĄ CIPIE DUP* GÓWN* SRA SRAĆ SRAŁ* SRAJ* KUTAS* FIUT* DZIWK* CWEL* CIOTA CIOTY PORNO*",
  pt: "PUTA* PUTO* CARALH* FODA* FODE* FODI* FODO MERD* BUCETA* BOCETA* CONA CONAS PORRA* CAGA* CUZAO PUNHET* VIADO* PENIS PORNO*",
  ru: "*ХУЙ* ХУЕ* ХУЁ* ХУЯ* ХУИ *ПИЗД* ЕБ* ЁБ* ЗАЕБ* ВЫЕБ* УЁБ* БЛЯ БЛЯД* ЖОП* ГОВН* МУДА* МУДИЛ* СУКА СУКИ СУКУ СУЧК* ПИДОР* ШЛЮХ* ДРОЧ* СРАТЬ ЖИД ЖИДЫ ЖИДА ЖИДОВ* ПОРНО*",
  sv: "FITT* KUK KUKA* KUKEN* *KNULL* HORA* HORO* RÖV RÖVEN* RÖVHÅL* SKIT* PISS* RUNK* NEGER* NEGRE* BÖG* SLYNA* PORR*",
  tr: "SİK SİKİ* SİKM* SİKT* SİKE* AMCIK* AMINA YARAK* YARRAK* OROSPU* GÖT GÖTLEK* PİÇ* İBNE* BOK BOKL* BOKT* SIÇMA* KALTAK* PEZEVENK TAŞAK* PORNO*",
  uk: "ХУЙ* НАХУЙ ХУЯ* ХУЇ* *ПИЗД* ЇБ* ЄБ* БЛЯ БЛЯД* ЖОП* ДУПА ДУПИ ДУПУ СРАК* СРАТИ ГІВН* МУДА* СУКА СУКИ СУКУ ПІДОР* ПІДАР* ШЛЬОНДР* КУРВ* ЖИД* ПОРНО*",
};
