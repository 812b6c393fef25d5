function wordsOf(text: string): ReadonlySet<string> {
  return new Set(text.trim().toUpperCase().split(/\s+/));
}

/**
 * The English words that are unfit for a classroom, in capitals, with their inflections of up to 8 letters. The list
 * is model-labelled. Words of three letters never score, but can be read on a board.
 */
export const RUDE_WORDS: Readonly<Record<"slur" | "insult" | "swearing" | "adult", ReadonlySet<string>>> = {
  // The daily puzzles' lists were made without exactly these, and must not change. A new slur goes under `insult`.
  slur: wordsOf(`
    abbo abbos abos bint bints boche boches bohunk bohunks boong boongs bosche buckra buckras bulldyke chinkie
    chinkies chinky cholo cholos coolie coolies cooly coon coonass coons crip crips cunt cunts dago dagoes
    dagos darkey darkeys darkie darkies darky didakai didakais didakei didakeis diddicoy didicoi didicois
    didicoy didicoys dikey dikier dikiest dyke dyked dykes dykey dykier dykiest dyking faggery faggier
    faggiest faggot faggoted faggotry faggots faggoty faggy fags feminazi ginzo ginzoes ginzos gipped gipper
    gippers gippies gipping gippo gippos gippy gips golliwog gollywog gook gooks gork gorks goyim goyisch
    goyish goys gringa gringas gringo gringos gubbah gubbahs gubs gypped gypper gyppers gypping gyppo gyppos
    gyps gypster gypsters haole haoles hebe hebes heeb heebs homo homos honkey honkeys honkie honkies honky
    hunkey hunkeys hunkie hunkies hymie hymies injun injuns japs jewed jewing jews jigaboo jigaboos kaffir
    kaffirs kafir kafirs kanaka kanakas kike kikes kraut krauts kyke kykes ladyboy ladyboys lesbo lesbos leses
    lezes lezz lezzes lezzie lezzies lezzy limey limeys lubra lubras mestee mestees mick micks mong mongol
    mongols mongs mulatta mulattas mulatto mulattos munt munts muntu muntus mustee mustees nance nances
    nancies nancy nancys negress negro negroes negroid negroids negroism nigga niggah niggahs niggas niggaz
    nigger niggered niggers niggery nignog nignogs nitchie nitchies octaroon octoroon ofay ofays paki pakis
    pape papes papish papisher papishes papism papisms papist papistic papistry papists piccanin pikey pikeys
    polack polacks pommie pommies pommy poofs pooftah pooftahs poofter poofters poofy poove poovery pooves
    poovier pooviest poovy popery popish popishly pouftah pouftahs poufter poufters quadroon quashee quashees
    quashie quashies queerdom queers raghead ragheads redneck rednecks redskin redskins retard retarded
    retards rooinek rooineks sakai sakais sambo sambos sheeney sheeneys sheenie sheenies sheeny shegetz
    shemale shemales shicksa shicksas shiksa shiksas shikse shikseh shiksehs shikses shkotzim shvartse
    shvartze shylock shylocks siwash siwashed siwashes skanks skimo skimos slut sluts sluttery sluttier
    sluttish slutty smouch smous smouse smouser sodomite spastics spaz spazz spazzed spazzes spazzing spic
    spicks spics spik spiks squaw squawman squawmen squaws taig taigs tard tards tommed tomming trannie
    trannies tranny twat twats wetback wetbacks whitey whiteys whities whore whored whoredom whoreish whores
    whoreson whoring whorish wigga wiggas wigger wiggers woggish wogs woofter woofters wops yids zambo zambos`),
  // Other hateful names, some of which also have an innocent sense.
  insult: wordsOf(`
    abo baboo baboos beaner beaners bimbo bimboes bimbos boonga camslut camwhore chinaman chinamen chink
    chinks cissies cissy colored coloreds coloured cretin cretins cripple crippled cripples dike dikes fag
    fagged fagging fagot fagots fatso fatsoes fatsos floosie floosies floozie floozies floozy gimp gimped
    gimpier gimpiest gimping gimps gimpy gipsied gipsies gipsy gipsying gooky goy greaser greasers gyp gypsied
    gypsies gypsy gypsying hadji hadjis haji hajis harelip harelips heathen heathens hussies hussy idiot
    idiots imbecile infidel infidels jap jiggaboo kkk lardass leper lepers lezza mammies mammy marrano
    marranos midget midgets moron moronic moronism moronity morons mzungu mzungus nellie nellies niggard
    niggards niglet niglets oriental paleface paynim paynims pigmies pigmy ponce ponced ponces poncey poncing
    poncy poof pouf poufs pygmies pygmy queer queered queerer queerest queering sissier sissies sissiest sissy
    skank skanked skanker skankers skanking skanky slag slaggy slags slanteye slapper slappers slattern
    slutted spacker spastic spazzy spick strumpet tarbaby trollop trollops trollopy twink twinks welch welched
    welches welching welsh welshed welsher welshers welshes welshing wench wenched wencher wenchers wenches
    wenching wog wop yid`),
  swearing: wordsOf(`
    apeshit arse arsed arsehole arses arsing ass assed asses asshat asshats asshole assholes asswipe asswipes
    badass badassed badasses ballock ballocks ballsack bastard bastards bastardy batshit bazooms bellend
    bellends bitch bitched bitchen bitchery bitches bitchier bitchily bitchin bitching bitchy blowjob blowjobs
    bollock bollocks bollox bolloxed bolloxes boner boners boob boobie boobies boobs booby bugger buggered
    buggers bullshit bumhole bumholes bunghole butthead butthole candyass clit clits cock cocks cockup cockups
    cornhole crap crapola crapolas crapped crapper crappers crappier crapping crappy craps cum cummer cummers
    cumming cums cumshot cumshots cunted cunting cunty dammit damn damndest damned damneder damner damners
    damning damnit damns dick dicked dickhead dicking dicks dipshit dipshits dogshit douche douches dumbass
    dumbfuck effed effing effs fannies fanny fart farted farting farts fatass feck fecking fistfuck frig
    frigged frigger friggers frigging frigs fubar fuck fucked fucker fuckers fuckface fuckhead fuckin fucking
    fuckings fuckoff fuckoffs fucks fuckup fuckups fuckwit fuckwits fuglier fugliest fugly gangbang gobshite
    goddam goddamed goddamn goddamns goddams handjob handjobs hardass hell hells hooter hooters jackass
    jackoff jerkoff jism jisms jissom jiveass jizz jizzed jizzes kickass knobend knobhead milf milfs mindfuck
    minge minges mofo mofos nookie nookies nooky nutsack outbitch pecker peckers piss pissant pissants pissed
    pisser pissers pisses pisshead pissing pisspot pisspots pissy poon poons poontang prick pricked pricking
    pricks punany pussies pussy putz putzes queef queefs quim quims ratshit rimjob rimjobs schlong schlongs
    shag shagged shagger shaggers shagging shags shat shit shitbag shite shites shitface shithead shithole
    shiting shitless shitlist shitload shits shitted shitter shitters shittier shitting shitty shitwork shtup
    shtupped shtups smartass splooge spunk spunks strapon tit tits tittie titties titty tosser tossers turd
    turds wank wanked wanker wankers wanking wanks wanky willie wiseass`),
  // Words about sex or hatred that are not offensive in themselves.
  adult: wordsOf(`
    adultery anal anality anally anus anuses areola areolae areolas bagnio bagnios bawd bawdier bawdiest
    bawdily bawdries bawdry bawds bawdy bdsm bewhore bondage bondages bonk bonked bonking bonks bordello
    braless breast breasts brothel brothels buggery bukkake bustiest busty butt butts callgirl castrate
    catamite cathouse clitoral clitoric clitoris clyster clysters coital coitally coition coitions coitus
    coituses colpitis condom condoms copulate cuckold cuckolds cuckoldy cybersex debauch deflower dildo dildoe
    dildoes dildos doxies doxy enema enemas enemata erection eros eroses erotic erotica erotical erotics
    erotism erotisms erotize erotized erotizes eunuch eunuchs felch felching fellate fellated fellates
    fellatio fellator fetich fetiches fetish fetishes fisting flasher flashers fondle fondled fondler fondlers
    fondles fondling foreplay foreskin frottage frotteur genital genitals gigolo gigolos glandes glans gonad
    gonads grope groped groper gropers gropes groping hardon hardons hareem hareems harem harems harlot
    harlotry harlots hentai hitler homosex hooker hookers hornier horniest hornily horny humping hustler
    hustlers hymen hymenal hymens incest incests incubi incubus jailbait kinkier kinkiest kinkily kinky labia
    lech leched lecher lechered lechers lechery leches leching letch letched letches letching lewd lewder
    lewdest lewdly lewdness lewdster libido libidos lust lusted lustful lusting lusts lynch lynched lyncher
    lynchers lynches lynching magdalen molest molested molester molests mons naked nakeder nakedest nazi
    nazified nazifies nazify nazis nazism neonazi neonazis nipple nippled nipples nude nudely nudeness nuder
    nudes nudest nudie nudies nudism nudisms nudist nudists nudities nudity nymphet nymphets nympho nymphos
    odalisk odalisks onanism onanisms onanist onanists orchitis orgasm orgasmed orgasmic orgasms orgastic
    orgia orgiac orgiast orgiasts orgic orgies orgy overlewd paedo paedos panties panty pederast pedo pedos
    penes penial penile penis penises perinea perineal perineum perv perve pervert perverts perves pervs pervy
    petter petters phalli phallic phallism phallist phallus phimosis pimp pimped pimping pimps porn pornier
    porniest porno pornos porns porny preanal prepuce prepuces priapic priapism prurient pube pubes pubic
    pubis pubises pudenda pudendal pudendum quickie quickies racism racisms racist racists randier randiest
    randy rape rapeable raped raper rapers rapes rapey raping rapist rapists raunch raunches raunchy ravish
    ravished ravisher ravishes recta rectal rectally rectum rectums rimming ruttish sadism sadisms sadist
    sadistic sadists salacity scrota scrotal scrotum scrotums seduce seduced seducer seducers seduces seducing
    semen semens seminude sex sexed sexer sexers sexes sexier sexiest sexily sexiness sexing sexless sexology
    sexpert sexperts sexpot sexpots sext sexted sexting sextings sexts sexual sexually sexy smegma smegmas
    smut smuts smutted smuttier smuttily smutting smutty sodom sodomies sodomise sodomist sodomize sodoms
    sodomy sperm spermary spermic spermous sperms stripper succuba succubae succubas succubi succubus supersex
    swastika swinger swingers syph syphilis syphs testes testicle testis topless unerotic unsexy upskirt
    vagina vaginae vaginal vaginas venereal viagra vibrator virgin virginal virgins voyeur voyeurs vulva
    vulvae vulval vulvar vulvas vulvitis`),
};

/**
 * The coarsest words of the other languages, as they are spelled in tiles. A `*` stands for any letters. The list is
 * model-labelled, and much shorter than the English one.
 */
const RUDE_STEMS: Readonly<Record<string, string>> = {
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

const ALL = new Set(Object.values(RUDE_WORDS).flatMap((words) => [...words]));

const STEMS_BY_LANGUAGE = new Map(
  Object.entries(RUDE_STEMS).map(([code, stems]) => [
    code,
    new RegExp(`^(?:${stems.replaceAll(" ", "|").replaceAll("*", ".*")})$`),
  ]),
);

/** Whether a word in capitals is one of {@link RUDE_WORDS}, or is coarse in the language with this code. */
export function isRude(word: string, language = "en"): boolean {
  return ALL.has(word) || (STEMS_BY_LANGUAGE.get(language)?.test(word) ?? false);
}
