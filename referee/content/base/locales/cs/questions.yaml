# Ways of asking for each ruling in Czech, for the search. Model-written.
#
#   ruling-id:
#     - a question, as a player would type it
#
# Questions are read through lexicon.yaml, so a new angle helps every language, while a mere synonym
# belongs in the lexicon. Put a question in quotes if it holds a colon or a #.

overview:
  - o čem ta hra je
  - hrajeme spolu nebo proti sobě
  - jak dlouho trvá jedna partie
  - od kolika let to je
  - jak všelijak se dá prohrát
  - vysvětli mi ve zkratce o co jde

editions:
  - čím se liší stará a nová verze
  - na mapě mám toronto místo montrealu
  - které role přibyly v novém vydání
  - rozdíl mezi 2008 a 2013
  - ve svojí krabici nemám karanténu ani plánovače
  - jsou ve druhém vydání jiná pravidla

expansions:
  - podporujete rozšíření
  - která rozšíření rozhodčí umí
  - zná to i rozšíření nebo jen základní hru

components:
  - kolik je kostek od každé barvy
  - co má být v krabici
  - jak se jmenují nemoci
  - kolik je ve hře celkem karet událostí
  - má být těch domečků šest

player-count:
  - pro kolik hráčů to je
  - můžeme hrát v pěti
  - jde to hrát v šesti lidech
  - jaký je maximální počet hráčů
  - dá se to hrát ve dvou
  - pro kolik hráčů je hra
  - je nás šest, půjde to

setup:
  - jak se hra připraví
  - kolik karet dostane každý na začátku
  - kde začínají figurky
  - kolik měst se nakazí na startu
  - kolik kostek se dává při přípravě
  - jsme čtyři, po kolika kartách
  - dává se na prvních devět měst 3 2 1
  - odkud vyrážíme

difficulty:
  - kolik epidemií dát do balíčku
  - jak si hru ztížit
  - lehká obtížnost pro začátečníky
  - jak se zamíchají epidemie do hromádek
  - hromádky nevychází stejně, která jde nahoru
  - hrajeme poprvé, kolik tam dát těch zelených karet
  - pořád prohráváme, jde ubrat epidemie
  - jak těžké je vyhrát se šesti epidemiemi

first-player:
  - kdo začíná
  - kdo hraje jako první
  - začíná ten s nejlidnatějším městem?
  - začíná kdo byl naposledy nemocný
  - kterým směrem se hraje
  - kdo jde na řadu první po rozdání

first-player-tie:
  - máme stejný počet obyvatel, kdo začne
  - chicago a lima mají stejnou populaci
  - remíza při určení prvního hráče
  - oba máme stejně velké město, kdo má přednost

open-hands:
  - můžeme si ukazovat karty
  - hraje se s odkrytýma kartama
  - smím říct ostatním co mám v ruce
  - musím karty tajit před spoluhráči
  - můžeme se radit
  - můžu si karty vyložit na stůl

discard-piles:
  - můžu se podívat do odkládacího balíčku
  - smíme si projít odhozené infekční karty
  - jde kouknout která města už byla
  - můžu nahlédnout do lízacího balíčku
  - nepamatuju si co už vyšlo, můžu to zkontrolovat

solo-play:
  - dá se to hrát sám
  - pravidla pro jednoho hráče
  - můžu sám ovládat dvě postavy

turn-order:
  - jak probíhá tah
  - nejdřív se líže nebo infikuje
  - můžu udělat akci až po dobrání karet
  - jaké jsou fáze kola
  - co následuje po akcích
  - už jsem si líznul a zbyla mi akce, můžu ji dodělat
  - odehrál jsem čtyři akce a co teď
  - v jakém pořadí jdou akce, karty a nákaza
  - co se dělá v tahu po sobě

actions:
  - kolik mám akcí za tah
  - musím vyčerpat všechny čtyři akce
  - můžu pasovat
  - přenáší se nevyužité akce
  - můžu stejnou akci udělat víckrát
  - jde ukončit tah dřív
  - nemám co dělat, můžu prostě stát
  - stačí udělat jen dvě akce

whose-move:
  - kdo má poslední slovo když se neshodneme
  - můžou mě ostatní přehlasovat
  - kdo rozhoduje o použití události
  - kdo otáčí infekční karty
  - můžu dělat akce když nejsem na řadě
  - ostatní mi kecají do tahu, musím je poslechnout

consent:
  - může mnou dispečer hýbat bez souhlasu
  - můžu odmítnout letecký most
  - může mi někdo vzít kartu když nechci
  - musí s předáním souhlasit oba
  - přesunul mě i když jsem nechtěl

drive:
  - jak se jde do sousedního města
  - potřebuju kartu na přejezd
  - dá se přejít přes okraj mapy
  - z tokia do san franciska autem
  - o kolik měst se posunu za akci
  - čára vede ven z mapy, kam se tudy dostanu
  - vede ze sydney cesta do ameriky

direct-flight:
  - jak funguje přímý let
  - mám kartu paříže, můžu tam letět
  - zahodím kartu a letím do toho města
  - jakou kartu odhodit když chci doletět do cíle
  - chci do káhiry a mám její kartu

charter-flight:
  - jak funguje charter
  - mám kartu města kde stojím, můžu letět kamkoliv
  - kterou kartu dám za charterový let
  - odhodím aktuální město a letím kam chci
  - jsem v dillí a mám dillí, dostanu se do miami
  - stojím v limě s kartou limy, kam můžu

shuttle-flight:
  - dá se lítat mezi stanicemi bez karty
  - co je let raketoplánem
  - musí být stanice v obou městech
  - stojí přesun z laborky do laborky akci
  - z atlanty do jiné základny zadarmo?

must-move:
  - můžu letět do města kde už stojím
  - jde se přesunout na stejné místo abych se zbavil karty
  - letecký most do stejného města
  - z londýna do londýna letecky, jde to
  - můžu letět a zůstat na místě

pawns-together:
  - můžou stát dvě figurky ve stejném městě
  - kolik figurek se vejde do jednoho města
  - můžu projet městem, kde stojí spoluhráč
  - blokuje cizí figurka cestu

build-station:
  - jak postavím stanici
  - potřebuju na laborku kartu města
  - musím v tom městě stát abych stavěl
  - můžou být dvě stanice v jednom městě
  - co potřebuju k vybudování výzkumného centra

station-limit:
  - kolik stanic může být maximálně
  - došly nám stanice, co teď
  - jde postavit sedmou laboratoř
  - můžeme stanici přesunout jinam
  - smí se vzít stanice z atlanty
  - všech šest baráčků je venku a chci další
  - Všechny stanice už jsou na plánu a žádná nezbývá. Jsem v Limě a mám její kartu. Dá se stavět?

treat-disease:
  - jak se sundávají kostky
  - kolik kostek odeberu jedním léčením
  - potřebuju na léčení kartu
  - s lékem beru všechny kostky najednou?
  - můžu léčit cizí barvu ve městě
  - jde léčit ve vedlejším městě
  - jsou tu tři červené, kolik akcí mě to bude stát
  - v modrém městě leží žlutá, můžu ji sundat
  - bere se jedna kostička za akci

treat-several-colors:
  - můžu jednou akcí sundat dvě barvy
  - medik vyčistí všechny barvy naráz?
  - ve městě jsou modré i černé kostky, kolik akcí na léčení
  - jedna červená a jedna žlutá, je to jedno léčení nebo dvě

share-knowledge:
  - jak předám kartu spoluhráči
  - musíme být ve stejném městě na výměnu
  - můžu dát jakoukoli kartu
  - můžu si kartu od někoho vzít ve svém tahu
  - stojí předání akci
  - jsme oba v miláně, můžu mu dát londýn
  - potřebuje moji modrou, jak mu ji dostanu do ruky
  - můžu mu poslat kartu přes půl mapy

discover-cure:
  - kolik karet je potřeba na lék
  - jak se vynalézá lék
  - musím být na stanici abych udělal vakcínu
  - můžeme se na lék složit z více rukou
  - musí mít stanice barvu té nemoci
  - mám pět černých, co s nimi
  - já mám dvě červené a ona tři, stačí to dohromady
  - stačí čtyři karty jedné barvy na protilátku

pointless-actions:
  - jde vynalézt stejný lék podruhé
  - můžu léčit ve městě bez kostek
  - smím udělat akci naprázdno
  - postavit stanici kde už jedna je
  - červený lék už máme, můžu ho udělat ještě jednou

cured-still-spreads:
  - šíří se nemoc i když máme lék
  - zmizí kostky po objevení léku
  - může vyléčená nemoc ještě propuknout
  - dávají se kostky vyléčené barvy
  - k čemu je vlastně lék
  - modrou už máme hotovou a padla paříž, dáváme tam něco
  - myslel jsem že po léku už nic nepřibývá
  - co dělá lék, dokud nemáme všechny
  - jakou výhodu dává jeden lék
  - vím, že čtyři léky znamenají výhru, ale k čemu je jeden

eradication:
  - jak se nemoc vymýtí
  - kdy se otáčí žeton léku
  - na mapě není žádná žlutá ale nemáme lék, je vymýcená
  - máme lék a sundali jsme poslední kostku
  - může se vyhubená nemoc vrátit
  - kdy je nemoc úplně pryč

eradicated-cards:
  - otočili jsme kartu vymýcené barvy
  - líže se náhradní karta za vymýcenou nemoc
  - epidemie ve vymýcené barvě
  - dávají se kostky když je nemoc vyhubená
  - modrá je zlikvidovaná a vyšel londýn

drawing-cards:
  - kolik karet si lížu po akcích
  - musím dobírat i s plnou rukou
  - můžu lízání vynechat
  - beru obě karty naráz nebo po jedné
  - nechci si brát karty, musím
  - berou se dvě karty po každém tahu

hand-limit:
  - kolik karet můžu mít v ruce
  - mám osm karet co s tím
  - můžu zahodit právě líznutou kartu
  - můžu místo odhození zahrát událost
  - jaký je limit karet
  - po líznutí jich mám devět
  - kolik jich smím držet

hand-limit-timing:
  - kdy přesně odhazuju na sedm
  - zahazuje se před infekcí nebo po ní
  - mám moc karet a epidemii, co dřív
  - můžu s odhozením počkat na konec tahu
  - vyhazuju přebytečné karty ještě než se otočí města

hand-limit-after-share:
  - dostal jsem od spoluhráče osmou kartu, musím hned zahodit
  - můžu s osmi kartami po předání nejdřív udělat lék
  - platí limit i mimo můj tah
  - můžu dát kartu někomu kdo už má sedm
  - po výměně mám osm, vydrží to do mého kola

hand-limit-what-counts:
  - počítají se události do limitu
  - počítá se karta role mezi sedm karet
  - je uložená karta plánovače v limitu ruky
  - počítá se epidemie do ruky
  - sedm měst a předpověď, jsem přes limit
  - zabírá speciálka místo v ruce

voluntary-discard:
  - můžu zahodit kartu jen tak
  - smím se dobrovolně zbavit karet
  - můžu odhodit víc než musím
  - jde odhodit kartu když mám míň než sedm
  - mám samé blbosti, můžu je vyhodit

taking-discards:
  - můžu si vzít kartu zpátky z odhozených
  - jde nějak získat zpět zahozenou kartu města
  - smím si líznout z odkládacího balíčku
  - vrací se použité karty měst do hry

epidemic:
  - co se dělá při epidemii
  - líznul jsem epidemii, co teď
  - bere se karta zespodu nebo shora
  - kolik kostek se dává při epidemii
  - infikuje se po epidemii ještě normálně
  - jaké jsou kroky epidemie

epidemic-existing-cubes:
  - epidemie ve městě kde už je kostka
  - způsobí epidemie vždycky pandemii
  - město má dvě kostky a přijde epidemie, bouchne to
  - kolik ohnisek když má město při epidemii už tři
  - spodní karta je město s jednou kostkou, praskne
  - epidemie trefila plné město, jsou to tři pandemie

intensify:
  - co se míchá po epidemii
  - míchá se celý infekční balíček
  - odhozené karty jdou navrch nebo dospod
  - zamíchá se i ta spodní karta
  - proč chodí pořád stejná města
  - co s odloženými městy při epidemii

epidemic-card:
  - lížu si za epidemii náhradní kartu
  - kam se dá karta epidemie po vyhodnocení
  - počítá se epidemie jako jedna ze dvou karet
  - epidemie jde do krabice nebo na odkládací balíček
  - Jedna z mých dvou karet byla epidemie a už jsme ji vyřešili. Dobírám místo ní další?

double-epidemic:
  - vytáhl jsem dvě epidemie najednou
  - obě karty jsou epidemie, děláme obě
  - jde zahrát událost mezi dvěma epidemiemi
  - dvě epidemie po sobě v jednom tahu

infection:
  - jak probíhá fáze infekce
  - kolik kostek se přidá za infekční kartu
  - co dělá infektor
  - nakazují se města po každém hráči
  - jak se nemoc šíří na konci tahu

infection-rate:
  - kolik infekčních karet se otáčí
  - kdy se zvyšuje míra infekce
  - platí nová rychlost hned v tomto tahu
  - co znamená stupnice 2 2 2 3 3 4 4
  - zvedá pandemie úroveň nákazy
  - kolik měst se teď otáčí po druhé epidemii
  - otáčíme dvě nebo tři

infection-deck-empty:
  - došly infekční karty
  - balíček nákazy je prázdný, zamícháme ho
  - předpověď když zbývá méně než šest karet
  - projeli jsme celý infekční balíček

outbreak:
  - co se stane při pandemii
  - město má tři kostky a má dostat čtvrtou
  - jak funguje propuknutí
  - kolik kostek dostanou sousedi
  - zůstanou kostky ve městě po výbuchu
  - v káhiře jsou tři a vyšla znova
  - čtvrtá kostka na město, co teď

outbreak-colors:
  - sčítají se různé barvy kostek
  - dvě modré a dvě žluté, je to pandemie
  - jaká barva se šíří do sousedních měst
  - tři kostky celkem nebo od každé barvy
  - může být červená kostka v černém městě
  - tři modré a přiletí tam černá, bouchne to

chain-reaction:
  - jak funguje řetězová reakce
  - soused má taky tři kostky, vybuchne taky
  - vrací se kostka do města které už bouchlo
  - posouvá se ukazatel za každé město v řetězu
  - můžou se dvě města nakazit navzájem donekonečna
  - bouchlo to a vedle je taky plno
  - jedna pandemie spustila druhou

chain-two-cubes:
  - město sousedí se dvěma ohnisky, dostane dvě kostky
  - dostane společný soused kostku z každé pandemie
  - může město v jednom řetězu dostat kostku dvakrát
  - bouchl alžír i káhira, kolik dostane istanbul

outbreak-twice:
  - může stejné město vybuchnout dvakrát za tah
  - už mělo pandemii a přišla znovu jeho karta
  - druhá karta spustí ohnisko ve stejném městě
  - platí jen jedno propuknutí na město za kolo

chain-order:
  - v jakém pořadí se řeší řetězové pandemie
  - které město vybuchne první
  - záleží na pořadí ohnisek
  - víc ohnisek naráz, kterým začít

event-cards:
  - stojí zahrání události akci
  - můžu hrát událost když není můj tah
  - jaké jsou speciální karty
  - kam jde událost po použití
  - můžu dát letecký most v kamarádově tahu
  - jsou události zadarmo

event-timing:
  - kdy můžu zahrát událost
  - jde speciálka hrát kdykoliv
  - můžu použít událost během infekce
  - můžu hned zahrát právě dobranou událost
  - jde událost po líznutí ale před infekcí
  - ve kterou chvíli se událost hrát nesmí

event-timing-2008:
  - jde ve staré edici hrát událost kdykoli
  - může událost v první verzi přerušit epidemii
  - načasování událostí 2008
  - máme původní hru, můžou události skočit do čehokoli

event-between-player-cards:
  - můžu zahrát událost mezi líznutím první a druhé karty
  - líznu jednu kartu, zahraju event a pak druhou
  - událost uprostřed dobírání
  - vezmu jednu, dám grant a vezmu druhou?

event-during-epidemic:
  - líznul jsem epidemii, můžu ještě před ní zahrát událost
  - jde použít letecký most během epidemie
  - přišla událost spolu s epidemií, můžu ji hrát první
  - dá se na epidemii reagovat událostí

event-between-infections:
  - jde událostí zrušit už otočenou infekční kartu
  - můžu hrát událost mezi dvěma kartami nákazy
  - vidíme že město bouchne, stihneme ještě letecký most
  - otočili jsme dillí, můžu tam ještě rychle hodit karanténu mostem

event-while-discarding:
  - může spoluhráč zahrát událost než odhodím
  - mám přes limit, smí někdo jiný hrát předpověď
  - události zatímco vybírám co zahodit
  - než si vybere co vyhodí, můžu dát grant

airlift:
  - co dělá letecký most
  - můžu leteckým mostem přesunout spoluhráče
  - potřebuju na airlift kartu města
  - událost která přenese figurku kamkoli
  - kam až mě letecký most dostane

government-grant:
  - co dělá vládní grant
  - musím být ve městě kde stavím z dotace
  - potřebuju ke grantu kartu
  - stanice zdarma z události
  - jde grant do města kde nikdo není

grant-six-stations:
  - vládní grant když stojí všech šest stanic
  - dá dotace sedmou stanici
  - můžu grantem přesunout stanici když došly
  - v zásobě není stanice, je grant k ničemu

forecast:
  - co dělá předpověď
  - na kolik karet se dívám u prognózy
  - můžou karty z předpovědi vidět ostatní
  - přeskládat horních šest infekčních karet
  - můžu si těch šest seřadit jak chci

forecast-timing:
  - předpověď hned po epidemii
  - zruší epidemie pořadí z předpovědi
  - jde prognóza uprostřed infekce
  - předpověď před zamícháním nebo po něm
  - přijdou zamíchané karty na ty z předpovědi

one-quiet-night:
  - co dělá klidná noc
  - lížou se při klidné noci hráčské karty
  - platí tichá noc celé kolo
  - karta co přeskočí infekci
  - co přesně se vynechá při klidné noci

quiet-night-epidemic:
  - zastaví klidná noc epidemii
  - zahráli jsme klidnou noc a přišla epidemie
  - můžu dát klidnou noc až po epidemii
  - propadne klidná noc když vyjde epidemie

quiet-night-mid-step:
  - můžu dát klidnou noc po první infekční kartě
  - infekce už začala, zruší tichá noc zbytek
  - klidná noc uprostřed nakažování
  - jedno město už je otočené, můžu ještě klidnou noc

quiet-night-twice:
  - jde klidná noc zahrát dvakrát
  - přeskočí dvě klidné noci dvě infekce
  - plánovač zopakuje klidnou noc ve stejném tahu
  - sčítají se dvě klidné noci

resilient-population:
  - co dělá odolná populace
  - je město po odolné populaci imunní
  - odstraní odolná populace kostky
  - můžu vyřadit kartu přímo z infekčního balíčku
  - odolná populace s prázdným odkládacím balíčkem
  - z kterého balíčku bere odolná populace

resilient-during-epidemic:
  - jde odolná populace zahrát během epidemie
  - odolná populace před zamícháním
  - můžu odolnou populací vyřadit město z epidemie
  - odolná populace na tu spodní kartu

resilient-just-turned:
  - odolná populace na právě otočenou kartu
  - můžu odolnou populací odstranit město nakažené v tomhle tahu
  - odolná populace během fáze infekce
  - teď padlo miami, můžu ho hned vyhodit odolnou populací

roles:
  - jaké jsou role
  - seznam všech postav
  - role se losují nebo vybírají
  - můžou mít dva hráči stejnou roli
  - můžu během hry vyměnit roli

medic:
  - co umí medik
  - bere doktor všechny kostky i bez léku
  - stojí medika léčení akci
  - schopnost lékaře
  - vyčistí zdravotník město jednou akcí

medic-automatic:
  - čistí medik i když ho přesune dispečer
  - stačí aby medik městem prošel
  - medik stojí ve městě když objevíme lék
  - sundává medik kostky i v cizím tahu
  - přenesli jsme medika mostem na vyléčené kostky, zmizí

medic-prevention:
  - brání medik přidávání kostek
  - může být pandemie ve městě s medikem
  - chrání doktor i sousední města
  - dává se vyléčená barva tam kde stojí medik
  - může se nakazit město kde je doktor

scientist:
  - co umí vědec
  - kolik karet potřebuje vědec na lék
  - musí vědkyně na stanici
  - komu stačí čtyři karty
  - jsem vědec a mám čtyři červené, stačí

researcher:
  - co umí výzkumník
  - může výzkumnice dát libovolnou kartu
  - musí být výzkumník ve stejném městě
  - kolik karet může výzkumník předat za tah
  - jsme s výzkumnicí v limě, může mi dát paříž

researcher-direction:
  - můžu si od výzkumníka vzít jakoukoli kartu
  - může si výzkumnice brát cokoli od ostatních
  - můžu dát výzkumníkovi libovolnou kartu
  - funguje výzkumník oběma směry
  - jsem na tahu, můžu výzkumníkovi sebrat modrou

researcher-events:
  - jde předat kartu události
  - může výzkumník dát událost
  - můžeme si vyměnit speciální karty
  - chci mu dát svoji předpověď

dispatcher:
  - co umí dispečer
  - může dispečer poslat figurku k jiné figurce
  - může dispečer přesunout sám sebe ke spoluhráči
  - kdo smí hýbat cizí figurkou
  - může mě dispečer hodit k medikovi

dispatcher-cards:
  - čí karty platí dispečer za let
  - dispečer se mnou letí, kdo odhazuje
  - jakou kartu dá dispečer za charter cizí figurky
  - kartu mám já ale přesouvá mě dispečer
  - může dispečer použít kartu medika

dispatcher-limits:
  - může dispečer léčit cizí figurkou
  - může dispečer použít let operačního experta
  - smí dispečer stavět za jiného hráče
  - využije dispečer schopnost přesouvané postavy
  - může dispečer s ostatními i něco jiného než chodit

operations-expert:
  - co umí operační expert
  - staví expert bez karty
  - kolikrát za tah může expert letět ze stanice
  - může stavitel postavit víc stanic za kolo
  - jak funguje speciální let operačního

contingency-planner:
  - co umí krizový plánovač
  - může si plánovač vzít událost z odhozených
  - kolik událostí může mít plánovač uložených
  - může plánovač uloženou kartu vyměnit
  - dá se použitá událost dostat zpátky

planner-reuse:
  - může plánovač hrát stejnou událost pořád dokola
  - kam jde uložená událost po zahrání
  - kolikrát jde jedna událost použít
  - stojí zahrání uložené karty akci
  - jde plánovačova karta po použití ze hry

quarantine-specialist:
  - co umí specialista na karanténu
  - chrání karanténa i sousední města
  - platí karanténa při přípravě hry
  - odebírá karanténa kostky
  - funguje karanténa v tahu ostatních
  - jak daleko sahá karanténa

quarantine-epidemic:
  - epidemie ve městě s karanténou
  - zastaví specialistka epidemii u sousedů
  - míchá se i když epidemii blokla karanténa
  - spodní karta je hned vedle karanténářky

quarantine-outbreak:
  - zabrání karanténa pandemii
  - ohnisko vedle chráněného města, dostane kostku
  - posouvá se ukazatel když karanténa zastaví výbuch
  - zastaví karanténa řetězovou reakci
  - počítá se pandemie kterou karanténa zablokovala

victory:
  - jak vyhrajeme
  - musíme k výhře odstranit všechny kostky
  - máme čtvrtý lék, dohrává se tah
  - je k vítězství nutné nemoci vymýtit
  - všechny čtyři léky máme ale mapa je plná, vyhráli jsme
  - musíme nemoci vymýtit, abychom vyhráli

defeat-outbreaks:
  - po kolika pandemiích prohrajeme
  - končí hra sedmým nebo osmým ohniskem
  - ukazatel pandemií došel na konec
  - jsme na sedmi pandemiích, je konec
  - značka došla na lebku

defeat-cubes:
  - došly červené kostky
  - nemáme kostku na položení, je to prohra
  - dali jsme poslední kostku, prohráli jsme
  - můžeme chybějící kostky nahradit jinou barvou
  - máme dát žlutou a už žádná není
  - co když kostky nestačí

defeat-cards:
  - co když dojde hráčský balíček
  - míchají se odhozené hrací karty znovu
  - zbývá jen jedna karta na líznutí
  - není co dobírat, prohráli jsme
  - není z čeho lízat

last-player-cards:
  - dobral jsem poslední dvě karty, je hned konec
  - hraje ještě další hráč když je balíček prázdný
  - můžeme vyhrát po líznutí poslední karty
  - balíček je na nule, dostane ještě své akce

game-over:
  - můžeme po prohře ještě zahrát událost
  - kdy hra končí
  - jde pokračovat po konci hry
  - zachrání nás událost po osmé pandemii
  - právě jsme prohráli ale mám klidnou noc, můžu ji dát

naming-cards:
  - musím aplikaci zadávat co jsem líznul
  - kdy se rozhodčímu hlásí karty
  - losuje karty program sám
  - proč musím psát jaké karty padly

possible-cards:
  - proč aplikace nebere moji kartu
  - která města můžou přijít teď
  - rozhodčí tvrdí že ta karta není možná
  - může přijít znovu město z odkládacího balíčku
  - apka nechce vzít lagos jako nákazu
  - proč to píše že ta karta nemůže přijít

corrections:
  - spletli jsme se, jak to opravit
  - zadal jsem špatnou kartu
  - zapomněli jsme na infekci
  - jde vrátit tah
  - kostky v aplikaci nesedí s plánem
  - uklikl jsem se, jde to vzít zpět

station-no-protection:
  - zničí pandemie laboratoř
  - stane se něco figurce v nakaženém městě
  - brání moje figurka přidání kostek
  - dávají se kostky i tam kde je laborka
  - může moje postava umřít

cured-stops-infection:
  - domácí pravidlo že se vyléčená nemoc nešíří
  - hrajeme že po léku se kostky nedávají, je to oficiální
  - varianta kde lék zastaví infekci
  - kamarádi vyléčené barvy při infekci přeskakují, je to podle pravidel

hand-limit-after-infection:
  - domácí pravidlo odhazovat až na konci tahu
  - varianta s limitem karet až po infekci
  - zahazujeme až po infekci, je to oficiální
  - jde zapnout kontrola ruky až na konci kola
