# On the Brink's rulings in Czech, model-translated from ../en/rulings.yaml.

on-the-brink:
  title: "Co přidávají Nové hrozby a jak je ve hře použít?"
  answer: "Nové hrozby přidávají šest rolí, osm událostí, pátého hráče, sedmou epidemii a výzvy Zhoubný kmen a Mutace, pokud je zvolíte při přípravě."
  text: >-
    Nové hrozby přidávají šest rolí, osm karet událostí, pátého hráče, sedmou epidemii a výzvy Zhoubný kmen a
    Mutace, a hra je má jen tehdy, když rozšíření uvede při přípravě. Tam se uvádí i každá výzva: můžete hrát
    bez nich, s jednou, nebo s oběma. Rozhodčí k tomu potřebuje vydání 2013, dovoluje domácí pravidla a
    odmítne každou kartu či pokyn, které si hra nezvolila. Výzvu Bioterorista z téže krabice ani pozdější
    rozšíření nezná.
  source: "Karty rozšíření Nové hrozby (2013); jeho pravidla, z druhé ruky"

five-players:
  title: "Může hrát pět lidí?"
  answer: "Ano, s Novými hrozbami, a každý začíná se dvěma kartami; samotná základní hra je nejvýše pro čtyři."
  text: >-
    Pět lidí může hrát s Novými hrozbami a každý začíná se dvěma kartami. Role se rozdávají ze všech 13.
    Samotná základní hra končí u čtyř hráčů. Nedostane-li nikdo kartu města, nechá rozhodčí začít první místo.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

seven-epidemics:
  title: "Legendární hra: sedm epidemií"
  answer: "Legendární obtížnost Nových hrozeb používá sedm epidemií, po jedné v sedmi hromádkách, a po sedmé zůstává míra infekce 4."
  text: >-
    Nové hrozby dovolují sedmou kartu epidemie pro legendární obtížnost. Balíček hracích karet se pak skládá
    ze sedmi hromádek, každé s jednou epidemií. Sedmá epidemie se vyhodnotí jako každá jiná a míra infekce po
    ní zůstává 4.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

event-count:
  title: "Kolik karet událostí patří do balíčku s Novými hrozbami?"
  answer: "Použijte dvě karty událostí na každého hráče, náhodně a skrytě vybrané ze všech 13."
  text: >-
    S Novými hrozbami jsou v balíčku dvě karty událostí na každého hráče, náhodně vybrané ze všech 13, takže
    hra ve čtyřech jich má osm. Ostatní zůstanou neodhalené v krabici a nikdo neví, které to jsou. Rozhodčí
    při přípravě přijme i jiný počet od 0 do 13 a odmítne braní karet, které uvádí o jednu událost víc, než
    hra má.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

archivist:
  title: "Archivář"
  answer: "Archivář smí mít osm karet a jednou za tah si smí za akci vzít z odkládacího balíčku hracích karet kartu města, ve kterém stojí."
  text: >-
    Archivář smí mít v ruce osm karet a jednou za tah si smí za jednu akci vzít z odkládacího balíčku hracích
    karet kartu města, ve kterém stojí. Nezáleží na tom, kdo ji odložil ani kdy, takže si může vzít zpět
    kartu, se kterou právě letěl nebo stavěl. Kartu jiného města ani kartu události si vzít nemůže.
  source: "Karta Archivář"

archivist-hand-limit:
  title: "Kdy musí Archivář odkládat?"
  answer: "Archivář odkládá, jen když má víc než osm karet, a to na osm."
  text: >-
    Archivář odkládá, jen když má víc než osm karet, a to na osm. Devátou kartu, kterou si vezme z odkládacího
    balíčku, musí vyřešit před svou další akcí. Limit osmi karet platí i s domácím pravidlem, které odkládání
    odsouvá. Hráč, který přestane být Archivářem, má ihned opět limit sedmi karet.
  source: "Karta Archivář; pravidla 2013, Limit počtu karet"

containment-specialist:
  title: "Specialista na izolaci"
  answer: "Kdykoli Specialista na izolaci vstoupí do města, ubude bez akce po jedné kostce každé barvy, která tam má aspoň dvě."
  text: >-
    Když Specialista na izolaci vstoupí do města, ubude po jedné kostce každé barvy, která tam má dvě nebo
    více kostek. Děje se to samo, nestojí to akci a platí to při každém vstupu. Jediná kostka zůstává; novým
    kostkám nebrání, a dokud stojí na místě, žádné neodstraňuje.
  source: "Karta Specialista na izolaci"

containment-moved-by-others:
  title: "Odstraňuje Specialista na izolaci kostky, když ho přesune někdo jiný?"
  answer: "Ano, kostky odstraňuje při jakémkoli přesunu své figurky a v tahu kohokoli."
  text: >-
    Specialista na izolaci odstraňuje kostky při jakémkoli přesunu své figurky a v tahu kohokoli. Jeho
    schopnost spustí Dispečer, Letecký most i Zvláštní rozkazy, stejně jako každý jeho vlastní let. Že
    odstraňuje kostky, i když ho přesunou jiní, je vytištěno v pravidlech.
  source: "Karta Specialista na izolaci; pravidla rozšíření Nové hrozby, z druhé ruky"

containment-new-assignment:
  title: "Ubude kostka ve městě, kde se hráč stane Specialistou na izolaci?"
  answer: "Ne, převzetí role nic neodstraní, protože figurka do města nevstoupila."
  text: >-
    Stane-li se hráč Specialistou na izolaci díky Novému pověření, nic se neodstraní, protože figurka do města
    nevstoupila. Nic neodstraní ani oprava, která jeho figurku umístí jinam. Karty to nechávají otevřené a jde
    o vlastní výklad rozhodčího.
  source: ""

epidemiologist:
  title: "Epidemiolog"
  answer: "Jednou za svůj tah si smí Epidemiolog bez akce vzít (ne však dát) kteroukoli kartu města od hráče ve svém městě, pokud ten souhlasí."
  text: >-
    Jednou za svůj tah si smí Epidemiolog bez akce vzít kteroukoli kartu města od jiného hráče ve svém městě.
    Karta nemusí odpovídat městu a její držitel musí souhlasit. Tato schopnost mu nedovoluje kartu dát, vzít
    si událost ani jednat v cizím tahu. Sdílet znalosti obvyklým způsobem může dál.
  source: "Karta Epidemiolog"

epidemiologist-timing:
  title: "Do kdy ve svém tahu si může Epidemiolog vzít kartu?"
  answer: "Kartu si může vzít, dokud si nelízne hrací karty, i po své poslední akci."
  text: >-
    Epidemiolog si může vzít kartu, dokud si nelízne hrací karty: před akcemi, mezi nimi i po nich, ale už ne
    po braní karet. Nemůže si ji vzít, dokud někdo musí odkládat, a kartu, se kterou překročí limit, musí
    vyřešit ihned. Jeho karta neříká, kdy tato možnost končí, takže jde o vlastní výklad rozhodčího.
  source: ""

field-operative:
  title: "Terénní pracovník"
  answer: "Jednou za tah smí Terénní pracovník za akci vzít kostku jako vzorek a tři vzorky jedné barvy mu nahradí dvě karty při vynalézání jejího léku."
  text: >-
    Jednou za tah smí Terénní pracovník za jednu akci přesunout jednu kostku ze svého města na svou kartu role
    jako vzorek. Při vynalezení léku smí vrátit tři vzorky jeho barvy místo přesně dvou karet, takže obvykle
    stačí tři karty. Vzorky zůstávají z tahu na tah a mohou být různých barev. Nikdo jiný je použít nemůže.
  source: "Karta Terénní pracovník"

samples-supply:
  title: "Může Terénní pracovník vrátit vzorky do zásoby?"
  answer: "Ano, libovolný počet, v tahu kohokoli a bez akce, ale už ne po otočení karty, která kostky vyžaduje."
  text: >-
    Terénní pracovník smí vrátit do zásoby libovolný počet vzorků, v tahu kohokoli a bez akce. Do té doby v
    zásobě nejsou, takže tým může prohrát na nedostatek kostek, zatímco je drží. Vrátit je může jen tehdy, kdy
    by šlo zahrát Předpověď, takže po otočení karty, která kostky vyžaduje, už je pozdě.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

samples-eradication:
  title: "Lze nemoc vymýtit, když Terénní pracovník drží její vzorky?"
  answer: "Ano, vzorky nejsou na plánu, takže vymýcení nebrání."
  text: >-
    Vzorky vymýcení nebrání: nejsou na plánu a k vymýcení stačí, aby tam vyléčená barva neměla žádnou kostku.
    Odebrání poslední kostky vyléčené barvy jako vzorku tedy nemoc vymýtí. Vzorek je vždy jedna kostka, i u
    vyléčené barvy.
  source: "Karta Terénní pracovník; pravidla 2013, Léčení nemoci"

generalist:
  title: "Univerzál"
  answer: "Univerzál má v každém tahu pět akcí místo čtyř."
  text: >-
    Univerzál má v tahu pět akcí místo čtyř. Braní karet a fáze infektora jsou stejné jako u ostatních a
    nevyužité akce jako obvykle propadají.
  source: "Karta Univerzál"

troubleshooter:
  title: "Řešitel problémů"
  answer: "Řešitel problémů se smí na začátku tahu podívat na tolik infekčních karet, kolik činí míra, a kartu si ponechává při přímém letu, ne však při charterovém."
  text: >-
    Řešitel problémů se smí na začátku svého tahu podívat na tolik vrchních infekčních karet, kolik činí míra
    infekce, a při přímém letu si kartu města ponechává. Nahlédnutí nestojí akci, musí přijít před každým
    jiným pokynem a pořadí karet nemění. Let akci stojí dál a kartu cílového města musí mít a ukázat. Při
    charterovém letu se karta odkládá jako obvykle.
  source: "Karta Řešitel problémů"

troubleshooter-other-pawns:
  title: "Zůstává karta v ruce, když Řešitel problémů letí s cizí figurkou nebo někdo s jeho?"
  answer: "Ano, když díky Zvláštním rozkazům letí přímým letem s cizí figurkou, ale ne, když s jeho figurkou letí někdo jiný."
  text: >-
    Karta zůstává v ruce jen tehdy, když přímý let provádí sám Řešitel problémů ve svém tahu. To zahrnuje i
    let s figurkou spoluhráče při Zvláštních rozkazech. Letí-li s jeho figurkou Dispečer nebo jiný hráč,
    odloží tento hráč kartu jako obvykle. Že kartu zachová jen jeho vlastní let, je vytištěno v pravidlech; že
    se figurka spoluhráče počítá jako jeho, je vlastní výklad rozhodčího.
  source: "Karty Řešitel problémů a Zvláštní rozkazy; pravidla 2013, Dispečer; pravidla rozšíření Nové hrozby, z druhé ruky: jeho vlastní let"

troubleshooter-travel-ban:
  title: "Kolik karet vidí Řešitel problémů během Zákazu cestování?"
  answer: "Vidí jednu kartu, protože zákaz nastavuje míru infekce na 1."
  text: >-
    Během Zákazu cestování vidí Řešitel problémů jednu kartu, protože zákaz nastavuje míru infekce na 1 a on
    se dívá na tolik karet, kolik činí míra. Zrychlené šíření mu nikdy kartu nepřidá. Karty neříkají, zda se
    řídí zákazem, nebo stupnicí, takže jde o vlastní výklad rozhodčího.
  source: ""

event-current-player:
  title: "Komu prospěje událost z Nových hrozeb zahraná v cizím tahu?"
  answer: "Událost, která trvá tah nebo kolo, se řídí hráčem na tahu, ať kartu držel kdokoli."
  text: >-
    Událost z Nových hrozeb, která trvá tah nebo kolo, se řídí hráčem na tahu, ať kartu držel kdokoli. Tento
    hráč získá akce z Vypůjčeného času, přejezdy s Pojízdnou nemocnicí i ovládání figurky ze Zvláštních
    rozkazů a Zákaz cestování trvá do jeho příštího tahu. Žádnou z nich si po zahrání nelze schovat na vlastní
    tah držitele. Pro Zákaz cestování a Zvláštní rozkazy je to vytištěno v pravidlech; u zbylých dvou jde o
    vlastní výklad rozhodčího.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky: Zákaz cestování a Zvláštní rozkazy"

borrowed-time:
  title: "Vypůjčený čas"
  answer: "Vypůjčený čas dává hráči na tahu v tomto tahu dvě akce navíc."
  text: >-
    Vypůjčený čas dává hráči na tahu v tomto tahu dvě akce navíc. Přičítají se k obvyklým čtyřem, případně k
    pěti akcím Univerzála, a zahrání karty žádnou nestojí. Schopnost použitelnou jednou za tah neobnovuje.
  source: "Karta Vypůjčený čas"

borrowed-time-timing:
  title: "Jak pozdě lze zahrát Vypůjčený čas: po poslední akci, nebo po braní karet?"
  answer: "Vypůjčený čas lze zahrát i po poslední akci, ale už ne po líznutí hracích karet v tomto tahu."
  text: >-
    Vypůjčený čas lze zahrát i po poslední akci, dokud nebyly líznuty hrací karty: hráč pak před braním karet
    provede další dvě akce. Po braní karet ho rozhodčí odmítá až do začátku dalšího tahu. Že ho nelze zahrát
    hned po líznutí, je vytištěno v pravidlech; že smí přijít mezi poslední akcí a braním karet, je vlastní
    výklad rozhodčího.
  source: "Karta Vypůjčený čas; pravidla rozšíření Nové hrozby, z druhé ruky: ne po líznutí"

commercial-travel-ban:
  title: "Zákaz cestování"
  answer: "Zákaz cestování nastaví míru infekce na 1 až do začátku příštího tahu hráče, který je na tahu, a figurky cestují jako obvykle."
  text: >-
    Zákaz cestování nastavuje míru infekce na 1 až do začátku příštího tahu hráče, který je právě na tahu. V
    každé fázi infektora se v tomto kole otáčí jedna karta a potom opět platí míra ze stupnice. Navzdory názvu
    figurky jezdí a létají jako obvykle. Na odkládací balíček se karta dostane až po skončení zákazu.
  source: "Karta Zákaz cestování"

travel-ban-epidemic:
  title: "Ukončí epidemie Zákaz cestování?"
  answer: "Ne, epidemie proběhne celá, ale míra infekce zůstává 1, dokud zákaz nevyprší."
  text: >-
    Epidemie Zákaz cestování neukončí: míra infekce zůstává 1, dokud zákaz nevyprší. Sama epidemie proběhne
    celá a posune ukazatel míry infekce, jehož číslo začne platit po skončení zákazu.
  source: "Karta Zákaz cestování; pravidla 2013, Karty epidemie"

travel-ban-mid-step:
  title: "Zkrátí Zákaz cestování už započatou fázi infektora?"
  answer: "Ne, fáze, v níž už byla otočena první karta, se dokončí s mírou, se kterou začala."
  text: >-
    Fáze infektora, v níž už byla otočena první karta, se dokončí s mírou, se kterou začala, i když pak někdo
    zahraje Zákaz cestování. Zákaz přesto začíná ihned, takže platí pro fáze ostatních hráčů a končí se
    začátkem příštího tahu současného hráče. Karta to nechává otevřené a jde o vlastní výklad rozhodčího.
  source: ""

travel-ban-planner:
  title: "Může si Krizový plánovač vzít Zákaz cestování, dokud platí?"
  answer: "Ne, karta se do odkládacího balíčku dostane až po skončení zákazu."
  text: >-
    Krizový plánovač může Zákaz cestování uschovat až po skončení zákazu, protože do té doby karta není v
    odkládacím balíčku. Zahraje-li ji ze své karty role, opustí hru ihned a zákaz přesto platí celé kolo.
  source: "Karta Zákaz cestování; pravidla 2013, Krizový plánovač"

mobile-hospital:
  title: "Pojízdná nemocnice"
  answer: "Do konce tahu odstraní Pojízdná nemocnice jednu kostku z každého města, kam hráč na tahu přejede nebo připluje; lety nic neodstraní."
  text: >-
    Do konce tahu odstraní Pojízdná nemocnice jednu kostku z každého města, do kterého hráč na tahu přejede
    nebo připluje. Odstranění nestojí akci, a je-li tam víc barev, hráč jednu vybere. I u vyléčené barvy jde o
    jednu kostku a lety neodstraňují žádnou.
  source: "Karta Pojízdná nemocnice"

mobile-hospital-timing:
  title: "Kdy lze zahrát Pojízdnou nemocnici?"
  answer: "Kdykoli v tahu před braním hracích karet, a platí jen pro přejezdy, které následují."
  text: >-
    Pojízdnou nemocnici lze zahrát kdykoli v tahu před braním hracích karet a platí jen pro přejezdy, které
    následují. Po braní karet ji rozhodčí odmítá až do začátku dalšího tahu. Karta žádnou dobu neurčuje, takže
    jde o vlastní výklad rozhodčího.
  source: ""

mobile-hospital-compulsory:
  title: "Smím při přejezdu s Pojízdnou nemocnicí nechat kostku na místě?"
  answer: "Ne, každý přejezd musí odstranit kostku, pokud ve městě nějaká je."
  text: >-
    S Pojízdnou nemocnicí musí každý přejezd odstranit kostku, pokud ve městě nějaká je. Je-li tam víc barev,
    musí přejezd jednu uvést; není-li tam žádná kostka, jde o běžný přejezd bez barvy. Že je odstranění
    povinné, je vlastní výklad rozhodčího.
  source: ""

mobile-hospital-other-pawns:
  title: "Platí Pojízdná nemocnice pro cizí figurku, kterou přesouvám?"
  answer: "Ne, Pojízdná nemocnice platí jen pro vlastní figurku hráče na tahu."
  text: >-
    Pojízdná nemocnice platí jen pro vlastní figurku hráče na tahu. Figurka spoluhráče, se kterou přejíždí
    Dispečer nebo hráč se Zvláštními rozkazy, z ní nic nemá. Karta to nechává otevřené a jde o vlastní výklad
    rozhodčího.
  source: ""

mobile-hospital-roles:
  title: "Přičítá se Pojízdná nemocnice k tomu, co odstraní Specialista na izolaci nebo Medik?"
  answer: "Ano, nejdřív odstraní své kostky role a Pojízdná nemocnice pak ještě jednu."
  text: >-
    Pojízdná nemocnice odstraní svou kostku navíc k těm, které odstraní Specialista na izolaci nebo Medik.
    Specialista na izolaci odstraňuje první, takže město se dvěma kostkami jedné barvy může přijít o obě. U
    Medika bere karta jednu kostku nevyléčené barvy, protože ty vyléčené odstraní sám. Případ Specialisty na
    izolaci je vytištěn v pravidlech; případ Medika je vlastní výklad rozhodčího.
  source: "Karty Pojízdná nemocnice a Specialista na izolaci; pravidla 2013, Medik; pravidla rozšíření Nové hrozby, z druhé ruky: Specialista na izolaci"

new-assignment:
  title: "Nové pověření"
  answer: "Nové pověření dovolí jednomu hráči vyměnit roli za nepoužitou, přičemž město i karty mu zůstávají; dva hráči si role prohodit nemohou."
  text: >-
    Nové pověření dovoluje kterémukoli jednomu hráči vyměnit roli za takovou, kterou nikdo nemá. Figurka
    zůstává na místě, karty v ruce a nové schopnosti platí ihned. Dva hráči si tak role prohodit nemohou a
    nikdo si nemůže vzít roli, kterou už má.
  source: "Karta Nové pověření"

new-assignment-old-role:
  title: "Lze znovu získat roli odloženou Novým pověřením?"
  answer: "Ano, stará role je opět volná, takže si ji při dalším zahrání karty může vzít kdokoli."
  text: >-
    Role odložená Novým pověřením je opět volná, takže si ji může vzít kdokoli, zahraje-li Krizový plánovač
    kartu znovu. Karta neříká, co se s původní rolí stane, takže jde o vlastní výklad rozhodčího.
  source: ""

new-assignment-belongings:
  title: "Co se při změně role stane s uschovanou událostí nebo se vzorky?"
  answer: "Uschovaná událost jde na odkládací balíček hracích karet a vzorky se vracejí do zásoby."
  text: >-
    Když Nové pověření změní roli, jde uschovaná událost Krizového plánovače na odkládací balíček hracích
    karet a vzorky Terénního pracovníka se vracejí do zásoby. Na novou roli nepřechází ani jedno. Karty to
    nechávají otevřené a jde o vlastní výklad rozhodčího.
  source: ""

new-assignment-generalist:
  title: "Kolik mám akcí, když se během tahu stanu Univerzálem nebo jím přestanu být?"
  answer: "V tomto tahu máte celkem pět akcí, ať se Univerzálem stanete, nebo jím přestanete být."
  text: >-
    Hráč, který se uprostřed svých akcí stane Univerzálem nebo jím přestane být, jich má v tomto tahu celkem
    pět. Stanete-li se Univerzálem před braním karet, přibude vám jedna akce, i po čtvrté, a odložením role o
    žádnou nepřijdete. Pátá akce přichází jen jednou za tah, takže odložit roli a znovu ji získat nic nepřidá.
    Pět akcí je vytištěno v pravidlech; že pátá přichází jen jednou, je vlastní výklad rozhodčího.
  source: "Karty Nové pověření a Univerzál; pravidla rozšíření Nové hrozby, z druhé ruky: pět akcí"

rapid-vaccine-deployment:
  title: "Rychlé nasazení vakcíny"
  answer: "Hraje se hned po vynalezení léku a odstraní jednu až pět kostek této barvy z jednoho města nebo z měst, z nichž každé sousedí s některým dalším."
  text: >-
    Rychlé nasazení vakcíny se hraje hned po vynalezení léku a odstraní jednu až pět kostek právě vyléčené
    barvy. Všechny mohou být z jednoho města; jsou-li z několika, musí být každé z nich spojeno s některým
    dalším z nich. Žádná figurka tam být nemusí. Odstraněním poslední kostky této barvy je nemoc vymýcena.
  source: "Karta Rychlé nasazení vakcíny"

rapid-vaccine-timing:
  title: "Může Rychlé nasazení vakcíny počkat na později v tahu, kdy byl lék vynalezen?"
  answer: "Ne, musí být hned následujícím pokynem po vynalezení léku."
  text: >-
    Rychlé nasazení vakcíny musí být hned následujícím pokynem po vynalezení léku. Každá jiná akce, událost
    nebo krok tuto možnost ukončí a zachová ji jen oprava. Smí následovat i po léku vynalezeném poslední akcí,
    před braním karet. Že musí přijít hned po léku, je vytištěno v pravidlech; které pokyny přesně tuto
    možnost ukončí, je vlastní výklad rozhodčího.
  source: "Karta Rychlé nasazení vakcíny; pravidla rozšíření Nové hrozby, z druhé ruky: hned po léku"

re-examined-research:
  title: "Přezkoumaný výzkum"
  answer: "Přezkoumaný výzkum přesune kteroukoli jednu kartu města z odkládacího balíčku hracích karet do ruky kteréhokoli hráče."
  text: >-
    Přezkoumaný výzkum přesune kteroukoli jednu kartu města z odkládacího balíčku hracích karet do ruky
    kteréhokoli hráče. Nezáleží na tom, kde tento hráč stojí, a karty událostí brát nelze. Hráč, který
    překročí limit karet, to musí ihned vyřešit a do ruky, která už má 11 karet, rozhodčí další nedá.
  source: "Karta Přezkoumaný výzkum"

remote-treatment:
  title: "Léčba na dálku"
  answer: "Léčba na dálku odstraní z plánu kterékoli dvě kostky, z jednoho nebo dvou měst, aniž by tam musela stát figurka."
  text: >-
    Léčba na dálku odstraní z plánu kterékoli dvě kostky. Mohou být jedné barvy nebo dvou, v jednom městě nebo
    ve dvou, a žádná figurka tam být nemusí. I vyléčená barva přijde jen o vybrané kostky. Lze ji zahrát mezi
    infekčními kartami, ne však v odpověď na už otočenou kartu.
  source: "Karta Léčba na dálku"

remote-treatment-one-cube:
  title: "Může Léčba na dálku odstranit jen jednu kostku?"
  answer: "Ne, musí odstranit dvě, ledaže je na celém plánu jen jedna kostka."
  text: >-
    Léčba na dálku odstraní jedinou kostku jen tehdy, když na celém plánu žádná jiná není; jinak musí
    odstranit dvě. Není-li na plánu žádná kostka, nelze ji zahrát. Karta to nechává otevřené a jde o vlastní
    výklad rozhodčího.
  source: ""

special-orders:
  title: "Zvláštní rozkazy"
  answer: "Do konce tahu smí hráč na tahu za své akce a karty přesouvat jednu cizí figurku, se souhlasem jejího majitele."
  text: >-
    Do konce tahu dovolují Zvláštní rozkazy hráči na tahu přesouvat za akce jednu cizí figurku jako svou
    vlastní. Figurka se vybírá při zahrání karty a její majitel musí souhlasit. Karty měst na lety dává ze své
    ruky hráč na tahu.
  source: "Karta Zvláštní rozkazy"

special-orders-timing:
  title: "Kdy lze zahrát Zvláštní rozkazy?"
  answer: "Kdykoli v tahu před braním hracích karet, a platí jen v tomto tahu."
  text: >-
    Zvláštní rozkazy lze zahrát kdykoli v tahu před braním hracích karet a platí jen v tomto tahu. Po braní
    karet je rozhodčí odmítá až do začátku dalšího tahu. Karta žádnou dobu neurčuje, takže jde o vlastní
    výklad rozhodčího.
  source: ""

special-orders-limits:
  title: "Které přesuny cizí figurky Zvláštní rozkazy dovolují?"
  answer: "Dovolují způsoby přesunu hráče na tahu, včetně letu Operačního experta, ale ne pohybové schopnosti cizí figurky ani jiné akce."
  text: >-
    Zvláštní rozkazy dovolují hráči na tahu přesouvat cizí figurku jeho vlastními přesuny: přejezdem, přímým
    letem, charterovým letem a letem raketoplánem. Operační expert smí na tuto figurku použít i svůj let,
    stojí-li ve městě s výzkumnou stanicí, a jeho omezení jednou za tah platí pro obě figurky dohromady.
    Vlastní schopnosti přesunu této figurky neplatí a nemůže léčit, stavět, sdílet znalosti ani vynalézat lék.
    Za jinou figurkou ji může poslat jen Dispečer. Medik nebo Specialista na izolaci po příchodu kostky
    odstraňuje dál. Let plyne z toho, že se figurka přesouvá jako vlastní; společné omezení je vlastní výklad
    rozhodčího.
  source: "Karta Zvláštní rozkazy"

virulent-strain:
  title: "Výzva Zhoubný kmen"
  answer: "Každá epidemie je jednou z osmi karet kmene: vyhodnotí se jako obvykle a těsně před zvýšením intenzity přidá účinek, který zhorší jednu nemoc."
  text: >-
    V této výzvě je každá karta epidemie jednou z osmi karet kmene, z nichž každá přidává účinek zhoršující
    jednu nemoc, zhoubný kmen. Naslepo se jich zamíchá tolik, kolik má hra epidemií, a žádná nemůže přijít
    dvakrát. Každá se vyhodnotí jako běžná epidemie a její účinek nastane po infikování města a před zvýšením
    intenzity. Účinek se týká kmene bez ohledu na barvu města epidemie.
  source: "Karty epidemie výzvy Zhoubný kmen; pravidla rozšíření Nové hrozby, z druhé ruky"

strain-choice:
  title: "Která nemoc se stane zhoubným kmenem?"
  answer: "Kmenem je nemoc (nikdy fialová), která má na plánu nejvíc kostek poté, co první epidemie infikuje své město; při shodě se losuje."
  text: >-
    Zhoubným kmenem je nemoc, která má na plánu nejvíc kostek poté, co první epidemie infikuje své město. Při
    shodě se losuje a ve hře u stolu musí pokyn uvést vylosovanou barvu. Fialová kmenem nikdy není a kmen
    zůstává po celou hru stejný.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

strain-effects-last:
  title: "Ukončí nová karta kmene nebo lék dřívější účinky kmene?"
  answer: "Ne, pět trvalých účinků kmene se sčítá a platí do konce hry, i po vynalezení léku."
  text: >-
    Pět trvalých účinků kmene se sčítá a platí do konce hry, i po vynalezení léku. Jsou to Chronický průběh,
    Složitá molekulární struktura, Vládní zásah, Zrychlené šíření a Šikmá plocha. Skryté ohnisko, Nepřijatelné
    ztráty a Nezapočtené obyvatelstvo působí jednou, při vyhodnocení své epidemie, a pak už nikdy.
  source: "Karty epidemie výzvy Zhoubný kmen"

strain-resilient-population:
  title: "Lze zahrát událost těsně před účinkem karty kmene?"
  answer: "Ano, ale jen Odolnou populaci; všechny ostatní události čekají na dokončení zvýšení intenzity."
  text: >-
    Uvnitř epidemie kmene lze z událostí zahrát jen Odolnou populaci: po infikování města, buď před účinkem
    karty kmene, nebo po něm. Může tak odstranit město z odkládacího balíčku dřív, než se tam podívá Skryté
    ohnisko. Všechny ostatní události čekají na dokončení zvýšení intenzity. Že ji lze zahrát před účinkem, je
    vlastní výklad rozhodčího.
  source: ""

strain-city-order:
  title: "V jakém pořadí pokládá karta kmene kostky do více měst?"
  answer: "Pokládá je město po městě, abecedně podle anglických názvů měst."
  text: >-
    Karta kmene pokládá kostky město po městě, abecedně podle anglických názvů měst. Týká se to Skrytého
    ohniska a Nezapočteného obyvatelstva a pro konečný stav plánu na tom záleží jen tehdy, když mezitím dojde
    zásoba. Karty pořadí neurčují, takže jde o vlastní výklad rozhodčího.
  source: ""

strain-prevention:
  title: "Zastaví Specialista na karanténu a Medik kostky z karty kmene?"
  answer: "Ano, Specialista na karanténu je zastaví ve svém městě a v sousedních a Medik ve svém městě, je-li kmen vyléčen."
  text: >-
    Kostky z karty kmene se zastavují jako každé jiné: Specialista na karanténu je zastaví ve svém městě a v
    sousedních a Medik ve svém městě, je-li kmen vyléčen. Platí to pro Chronický průběh, Skryté ohnisko i
    Nezapočtené obyvatelstvo. Nechráněná města své kostky dostanou.
  source: "Karty epidemie výzvy Zhoubný kmen; pravidla 2013, Specialista na karanténu a Medik"

chronic-effect:
  title: "Chronický průběh"
  answer: "Od té chvíle dostane město barvy kmene bez kostky kmene dvě kostky místo jedné, když fáze infektora otočí jeho kartu."
  text: >-
    Jakmile je ve hře Chronický průběh, dostane město barvy kmene bez jediné kostky kmene dvě kostky místo
    jedné, když fáze infektora otočí jeho kartu. Město, které už kostku kmene má, dostane jako obvykle jednu.
    Pandemie a epidemie pokládají obvyklý počet.
  source: "Karta Chronický průběh"

complex-molecular-structure:
  title: "Složitá molekulární struktura"
  answer: "Od té chvíle vyžaduje lék na kmen o jednu kartu města víc: šest, u Vědce pět."
  text: >-
    Jakmile je ve hře Složitá molekulární struktura, vyžaduje lék na kmen o jednu kartu města víc: šest, u
    Vědce pět. Terénní pracovník potřebuje ke svým třem vzorkům čtyři karty. Ostatní nemoci stojí stejně jako
    dřív a už vynalezený lék platí dál.
  source: "Karta Složitá molekulární struktura"

government-interference:
  title: "Vládní zásah"
  answer: "Od té chvíle nesmí figurka opustit město s kostkou kmene, dokud tam v daném tahu nebyla léčením odstraněna kostka kmene."
  text: >-
    Jakmile je ve hře Vládní zásah, nesmí figurka opustit město s kostkou kmene, dokud tam v tomto tahu nebyla
    léčením odstraněna aspoň jedna kostka kmene. Platí to pro přejezd i pro každý let. Město bez kostek kmene
    lze opustit volně a vstoupit lze do kteréhokoli města.
  source: "Karta Vládní zásah"

government-interference-treated:
  title: "Co se při Vládním zásahu počítá jako léčení?"
  answer: "Počítá se jen akce Léčení nemoci nebo Pojízdná nemocnice, která v tomto tahu odstraní z daného města kostku kmene."
  text: >-
    Vládnímu zásahu vyhoví jen akce Léčení nemoci nebo Pojízdná nemocnice, která v tomto tahu odstraní z
    daného města kostku kmene. Vzorek, Léčba na dálku, Rychlé nasazení vakcíny ani schopnost Specialisty na
    izolaci se nepočítají, město bez kostek kmene však nikoho nedrží. Jedno léčení uvolní všechny tamní
    figurky do konce tahu, i když proběhlo před líznutím této karty. Co se počítá jako léčení, je vytištěno v
    pravidlech; koho a na jak dlouho léčení uvolní, je vlastní výklad rozhodčího.
  source: "Karta Vládní zásah; pravidla rozšíření Nové hrozby, z druhé ruky: co se počítá jako léčení"

government-interference-airlift:
  title: "Může Letecký most nebo Dispečer obejít Vládní zásah?"
  answer: "Ne, nejdřív se tam v témže tahu musí léčením odstranit kostka kmene, nebo ve městě nesmí žádná zůstat."
  text: >-
    Figurku, kterou drží Vládní zásah, nedostane z města ani Letecký most, Dispečer či Zvláštní rozkazy.
    Nejdřív se tam musí v témže tahu léčením odstranit kostka kmene, nebo musí z města zmizet všechny kostky
    kmene. Že podmínka platí i pro přesuny prováděné jinými, je vytištěno v pravidlech.
  source: "Karta Vládní zásah; pravidla rozšíření Nové hrozby, z druhé ruky"

hidden-pocket:
  title: "Skryté ohnisko"
  answer: "Je-li kmen vymýcen, dostane každé město jeho barvy v odkládacím balíčku infekcí jednu kostku, čímž vymýcení končí, ale lék zůstává."
  text: >-
    Je-li kmen vymýcen a v odkládacím balíčku infekcí jsou města jeho barvy, Skryté ohnisko ho vrátí: každé z
    těchto měst dostane jednu kostku a nemoc je už jen vyléčená. Počítá se i město právě této epidemie,
    protože jeho karta už v balíčku je. Lék se neztrácí. Není-li kmen vymýcen nebo tam žádné takové město
    není, karta k epidemii nic nepřidá, teď ani později.
  source: "Karta Skryté ohnisko"

rate-effect:
  title: "Zrychlené šíření"
  answer: "Od té chvíle se ve fázi infektora otočí jedna karta navíc, má-li některá z jejích karet barvu kmene a kmen není vymýcen."
  text: >-
    Jakmile je ve hře Zrychlené šíření, otočí se ve fázi infektora o kartu víc, je-li aspoň jedna z jejích
    karet městem barvy kmene. Jde nejvýše o jednu kartu navíc za tah a ukazatel míry infekce se neposouvá.
    Vymýcený kmen kartu nepřidává: říkají to pravidla i karta z roku 2009, ačkoli karta z roku 2013 to
    vynechává.
  source: "Karta Zrychlené šíření (2009 a 2013); pravidla rozšíření Nové hrozby, z druhé ruky"

rate-effect-travel-ban:
  title: "Přidává Zrychlené šíření kartu během Zákazu cestování?"
  answer: "Ano, je-li jediná karta fáze městem barvy kmene, otočí se druhá."
  text: >-
    Zrychlené šíření působí i během Zákazu cestování: je-li jediná karta fáze městem barvy kmene, otočí se
    druhá. Zákaz nastavuje míru na 1 a Zrychlené šíření přidává svou kartu nad tuto míru.
  source: "Karty Zrychlené šíření a Zákaz cestování"

slippery-slope:
  title: "Šikmá plocha"
  answer: "Od té chvíle posune každá pandemie kmene ukazatel pandemií o dvě pole místo jednoho."
  text: >-
    Jakmile je ve hře Šikmá plocha, posune každá pandemie kmene ukazatel pandemií o dvě pole místo jednoho.
    Platí to pro každou pandemii v řetězové reakci, a je-li ukazatel na šestce, stačí k prohře jediná. Ostatní
    barvy ho posouvají o jedno pole, stejně jako pandemie z epidemie této karty, která přichází před účinkem.
  source: "Karta Šikmá plocha"

unacceptable-loss:
  title: "Nepřijatelné ztráty"
  answer: "Nepřijatelné ztráty natrvalo odeberou ze zásoby čtyři kostky kmene, případně všechny zbývající, což samo prohru neznamená."
  text: >-
    Nepřijatelné ztráty odeberou ze zásoby do konce hry čtyři kostky kmene. Je-li jich v zásobě méně, odeberou
    ty, které tam jsou, a z plánu se žádné neberou. Samo o sobě to není prohra: tým prohraje, až když je třeba
    položit kostku a žádná nezbývá.
  source: "Karta Nepřijatelné ztráty"

uncounted-populations:
  title: "Nezapočtené obyvatelstvo"
  answer: "Nezapočtené obyvatelstvo přidá jednu kostku kmene do každého města, které má právě jednu."
  text: >-
    Nezapočtené obyvatelstvo přidá jednu kostku kmene do každého města, které má právě jednu. Na barvě města
    nezáleží a města s žádnou, dvěma nebo třemi nedostanou nic, takže pandemii nezpůsobí. Působí jednou, při
    vyhodnocení své epidemie.
  source: "Karta Nezapočtené obyvatelstvo"

mutation:
  title: "Výzva Mutace"
  answer: "Tato výzva přidává fialovou nemoc s 12 kostkami, kterou přinášejí dvě karty Mutace v odkládacím balíčku infekcí a tři mutační události mezi hracími kartami."
  text: >-
    Tato výzva přidává pátou nemoc, fialovou, která má 12 kostek a žádná vlastní města. Dvě karty Mutace
    začínají na odkládacím balíčku infekcí, takže se do lízacího dostanou s prvním zvýšením intenzity. Tři
    mutační události se zamíchají mezi hrací karty po rozdání, před rozdělením na hromádky. Když přijde karta
    jednoho či druhého druhu, vyhodnotí se dřív, než hra pokračuje, a mezitím nelze zahrát žádnou kartu
    události.
  source: "Karty výzvy Mutace; pravidla rozšíření Nové hrozby, z druhé ruky"

mutation-card:
  title: "Co se stane, když se ve fázi infektora otočí karta Mutace?"
  answer: "Není-li fialová vymýcena, položte jednu fialovou kostku do města ze spodní infekční karty; karta Mutace se počítá jako jedna z karet fáze."
  text: >-
    Za kartu Mutace otočte spodní infekční kartu, položte do tohoto města jednu fialovou kostku a obě karty
    odložte. Kostku své vlastní barvy město nedostane. Karta Mutace se počítá jako jedna z karet fáze, takže
    se místo ní nic neotáčí. Je-li fialová vymýcena, počítá se také, ale spodní karta se neotáčí.
  source: "Infekční karta Mutace; pravidla rozšíření Nové hrozby, z druhé ruky"

mutation-events:
  title: "Zůstávají mutační události v ruce jako karty událostí?"
  answer: "Ne, mutační událost se vyhodnotí a odloží hned po líznutí a nenahrazuje se."
  text: >-
    Mutační událost se odloží a vyhodnotí hned po líznutí a nenahrazuje se. Není to karta události, takže ji
    Krizový plánovač nemůže uschovat. Je-li fialová vymýcena, nedělá nic. Hráč, který si lízne dvě různé,
    zvolí jejich pořadí, a to i ve hře, kde rozdává rozhodčí.
  source: "Karty mutačních událostí; pravidla rozšíření Nové hrozby, z druhé ruky"

mutation-intensifies:
  title: "Mutace sílí"
  answer: "Každé město, které má právě dvě fialové kostky, dostane třetí a žádné karty se nemíchají."
  text: >-
    Karta Mutace sílí dá třetí fialovou kostku každému městu, které má právě dvě. Žádná infekční karta se
    neotáčí a města s jednou nebo třemi fialovými kostkami nedostanou nic, takže pandemii nezpůsobí. Na rozdíl
    od zvýšení intenzity se žádné karty nemíchají.
  source: "Karta Mutace sílí"

mutation-spreads:
  title: "Mutace se šíří"
  answer: "Otočte tři spodní infekční karty a do každého z těchto měst položte jednu fialovou kostku."
  text: >-
    Za kartu Mutace se šíří otočte postupně tři spodní infekční karty a do každého z těchto měst položte jednu
    fialovou kostku. Kostku své vlastní barvy nedostanou a karty jdou na odkládací balíček infekcí.
  source: "Karta Mutace se šíří"

mutation-threatens:
  title: "Mutace hrozí"
  answer: "Otočte spodní infekční kartu a doplňte toto město na tři fialové kostky; pokud už nějakou mělo, vypukne pandemie."
  text: >-
    Za kartu Mutace hrozí otočte spodní infekční kartu, položte do tohoto města tři fialové kostky a kartu
    odložte. Má-li už město fialové kostky, doplní se na tři a vypukne v něm jedna fialová pandemie. Ukazatel
    míry infekce se neposouvá a intenzita se nezvyšuje.
  source: "Karta Mutace hrozí"

mutation-event-with-epidemic:
  title: "Lze zahrát kartu události mezi mutační událostí a současně líznutou epidemií?"
  answer: "Ano, mutační událost se vyhodnotí první a karty událostí lze hrát, než epidemie začne."
  text: >-
    Mutační událost líznutá spolu s epidemií se vyhodnotí první a karty událostí lze hrát po ní, než epidemie
    začne. Před mutační událostí ani uprostřed ní žádnou zahrát nelze. Tato přestávka, podobná té mezi dvěma
    epidemiemi, je vlastní výklad rozhodčího.
  source: ""

mutation-bottom-card:
  title: "Co když karta Mutace leží vespod lízacího balíčku infekcí?"
  answer: "Přeskočí se a zůstane v balíčku a místo ní se vezme nejspodnější karta města."
  text: >-
    Karta Mutace ležící vespod se přeskočí a zůstane v balíčku: epidemie i mutace berou vždy nejspodnější
    kartu města. Když se otočí poslední město balíčku, zamíchá se odkládací balíček i s touto kartou a vloží
    se pod zbytek. Karty to nechávají otevřené a jde o vlastní výklad rozhodčího.
  source: ""

mutation-resilient-population:
  title: "Může Odolná populace odstranit kartu Mutace?"
  answer: "Ne, Odolná populace může odstranit jen kartu města."
  text: >-
    Odolná populace nemůže odstranit kartu Mutace, jen kartu města z odkládacího balíčku infekcí. Obě karty
    Mutace zůstávají ve hře až do konce.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

mutation-forecast:
  title: "Může Předpověď přeskládat karty Mutace?"
  answer: "Ano, karta Mutace mezi vrchními šesti se vrátí na libovolné místo a pouhým odhalením se nespustí."
  text: >-
    Předpověď odhalí kartu Mutace mezi vrchními šesti a vrátí ji na libovolné místo jako ostatní. Tím, že ji
    uvidíte zde nebo při nahlédnutí Řešitele problémů, se nespustí. Působí, až když ji otočí fáze infektora.
  source: "Karty Předpověď a Řešitel problémů; infekční karta Mutace"

purple-infection:
  title: "Co udělá infekční karta s městem, které má fialové kostky?"
  answer: "Město dostane dvě kostky, jednu své barvy a jednu fialovou, a fialovou i tehdy, je-li jeho barva vymýcena."
  text: >-
    Když fáze infektora otočí město s fialovými kostkami, dostane dvě kostky: jednu své barvy a jednu
    fialovou. Město bez fialové kostky dostane jen svou barvu. Fialová kostka přibude, i když je vlastní barva
    města vymýcena.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

purple-infection-order:
  title: "Co je dřív, barva města, nebo fialová, a mohou propuknout obě?"
  answer: "Nejdřív přijde barva města se všemi svými pandemiemi a potom fialová, takže jedna karta může spustit pandemii obou."
  text: >-
    Nejdřív přijde vlastní barva města se všemi svými pandemiemi a potom fialová kostka, takže jedna karta
    může ve městě spustit pandemii obou. Každá barva má vlastní řetězovou reakci a brání se jí zvlášť. Toto
    pořadí a oddělené reakce jsou vlastní výklad rozhodčího.
  source: ""

purple-epidemic:
  title: "Přidává epidemie fialové kostky?"
  answer: "Ne, epidemie pokládá jen vlastní barvu svého města, i když má město fialové kostky."
  text: >-
    Epidemie pokládá jen vlastní barvu svého města, i když má město fialové kostky. Karta se pak se zvýšením
    intenzity vrátí navrch a fialovou kostku tam přidá, až ji otočí fáze infektora.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

purple-disease:
  title: "Léčí se fialová nemoc a propuká stejně jako ostatní?"
  answer: "Ano, pro fialovou nemoc platí obvyklá pravidla léčení, pandemií a vymýcení."
  text: >-
    Pro fialovou nemoc platí obvyklá pravidla léčení, pandemií a vymýcení a Medik i Specialista na karanténu
    ji zastavují jako každou barvu. Čtvrtá fialová kostka znamená pandemii, která dá každému sousedovi
    fialovou kostku. Jakmile je fialová vyléčena a není na plánu, je vymýcena a žádná mutace ji nevrátí.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

purple-supply:
  title: "Prohrajeme, když dojdou fialové kostky?"
  answer: "Ano, ale až když je třeba položit fialovou kostku a v zásobě už žádná z 12 nezbývá."
  text: >-
    Prohrajete, když je třeba položit fialovou kostku a žádná nezbývá. Je jich jen 12, o polovinu méně než u
    ostatních barev, a ty, které drží Terénní pracovník, v zásobě nejsou. Položení dvanácté samo prohrou není.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

purple-cure:
  title: "Lék na fialovou nemoc"
  answer: "Ve výzkumné stanici odložte pět karet měst libovolných barev, z toho aspoň jednu kartu města, které má fialovou kostku."
  text: >-
    Lék na fialovou nemoc vynaleznete, když ve výzkumné stanici odložíte pět karet měst libovolných barev, z
    toho aspoň jednu kartu města, které má v tu chvíli fialovou kostku. Stojí to jednu akci jako každý lék.
    Vědec potřebuje čtyři karty a Terénní pracovník tři spolu se třemi fialovými vzorky. Není-li na plánu
    žádná fialová kostka, lék na fialovou vynalézt nelze.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

mutation-victory:
  title: "Musíme k výhře vynalézt lék na fialovou nemoc?"
  answer: "Ne, s ostatními čtyřmi léky vyhrajete, je-li fialová buď vyléčena, nebo nemá na plánu žádnou kostku."
  text: >-
    S výzvou Mutace vyhrajete, jakmile jsou čtyři obvyklé nemoci vyléčeny a fialová je buď vyléčena, nebo nemá
    na plánu žádnou kostku. Máte-li čtyři léky a na plánu jsou kostky nevyléčené fialové, hraje se dál a
    odstraněním poslední z nich ihned vyhráváte. Fialový lék nenahrazuje žádný z ostatních čtyř.
  source: "Pravidla rozšíření Nové hrozby, z druhé ruky"

purple-house-rule:
  title: "Domácí pravidlo: zastaví fialový lék fialové kostky?"
  answer: "Ne, oficiálně ne; podle domácího pravidla karta města vyléčenou fialovou nepřidává, ale karty Mutace a mutační události ano."
  text: >-
    Oficiálně se vyléčená fialová šíří jako dřív. S domácím pravidlem, podle kterého lék zastaví infekční
    karty, nepřidá karta města žádnou kostku vyléčené fialové. Karty Mutace a mutační události své kostky
    pokládají dál, dokud není fialová vymýcena.
  source: ""
