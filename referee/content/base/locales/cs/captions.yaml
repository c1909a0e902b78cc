# Czech captions, model-translated. The format is described in ../en/captions.yaml.

editions:
  toronto-in-2008: "Na plánu z roku 2008 přejede Vědec z Chicaga do Toronta."
  toronto-in-2013: "Na plánu z roku 2013 je místo Toronta Montreal, takže přejezd z Chicaga do Toronta rozhodčí odmítne."

turn-order:
  a-whole-turn: "Vědec provede poslední akci, vezme si dvě karty, infikuje dvě města a začíná tah dalšího hráče."
  action-after-the-draw: "Vědec si lízne kartu Paříže a chce s ní hned letět, ale akce už skončily."

actions:
  stopping-early: "Po jednom přejezdu se Vědec vzdá zbylých tří akcí a přejde k braní karet."
  a-fifth-action: "Čtyřmi přejezdy se Vědec dostane z Atlanty do Paříže a pátý rozhodčí odmítne."
  passing-in-2008: "Ve vydání 2008 Vědec poslední akci propasuje a pak si vezme karty."

whose-move:
  event-out-of-turn: "Ve Vědcově tahu zahraje Medik svůj Vládní grant a vybere Káhiru."
  action-out-of-turn: "Ve Vědcově tahu chce Medik přejet do Miami a rozhodčí to odmítne."
  share-between-others: "Ve Vědcově tahu nemůže Medik dát kartu Atlanty Dispečerovi, i když jsou všichni tři v Atlantě."

consent:
  taken-as-agreed: "Vědec přesune Medika Leteckým mostem do Lagosu a rozhodčí má za to, že Medik souhlasil."

drive:
  across-the-edge: "Vědec vyjede ze Sydney přes okraj mapy a za jednu akci dorazí do Los Angeles."
  no-line: "Mezi Londýnem a Milánem nevede spojnice, takže Vědcův přejezd rozhodčí odmítne."

direct-flight:
  destination-card: "Vědec v Atlantě odloží kartu Tokia a přeletí do Tokia."
  teammates-card: "Kartu Tokia drží Medik, takže s ní Vědec do Tokia letět nemůže."

charter-flight:
  card-of-this-city: "Vědec v Limě odloží kartu Limy a charterovým letem přeletí do Moskvy."
  only-the-destination: "Vědec má jen kartu Moskvy, takže z Limy charterovým letem odletět nemůže."

shuttle-flight:
  two-stations: "Stanice stojí v Atlantě i v Dillí a Vědec mezi nimi přeletí bez karty."
  no-station-to-leave: "V Miami stanice není, takže let raketoplánem odtud do stanice v Dillí rozhodčí odmítne."

must-move:
  flight-on-the-spot: "Vědec už je v Paříži, chce utratit kartu Paříže za let do Paříže a rozhodčí to odmítne."
  flight-next-door: "Vědec smí utratit kartu Paříže za charterový let z Paříže, třeba jen do sousedního Londýna."

pawns-together:
  joining-two-others: "Vědec přejede do Miami, kde už stojí Medik a Výzkumník, a pokračuje do Bogoty."

build-station:
  with-the-card: "Vědec v Káhiře odloží kartu Káhiry a postaví stanici."
  card-of-another-city: "Vědec stojí v Alžíru a má jen kartu Káhiry, takže stavět nemůže."

station-limit:
  moving-one: "Všech šest stanic je na plánu, a tak Vědec zaplatí kartou Sydney a přemístí stanici z Atlanty do Sydney."
  a-seventh: "Všech šest stanic je na plánu, takže stavbu v Sydney bez přemístění jedné z nich rozhodčí odmítne."
  moving-too-soon: "V zásobě je ještě pět stanic, takže tu z Atlanty do Sydney přemístit nelze."

treat-disease:
  one-cube: "V modré Paříži léčí Vědec černou nemoc a odstraní jednu ze dvou černých kostek."
  cured-color: "Na červenou nemoc je lék, takže jedna akce odstraní z Tokia všechny tři červené kostky."
  next-door: "Červené kostky jsou v Tokiu, takže v sousední Ósace nemá Vědec co léčit."

treat-several-colors:
  two-actions: "Medik odstraní z Istanbulu jednou akcí černé kostky a druhou modré."
  one-action-left: "Poslední akcí odstraní Medik z Istanbulu černé kostky a na modré mu už akce nezbývá."

share-knowledge:
  card-of-this-city: "Oba stojí v Moskvě a Vědec si od Medika vezme kartu Moskvy."
  another-card: "Oba stojí v Moskvě, takže si Vědec od Medika kartu Paříže vzít nemůže."

discover-cure:
  any-station: "Ve stanici v červeném Tokiu odloží Dispečer pět modrých karet a vynalezne lék na modrou nemoc."
  pooled-cards: "Dispečer má čtyři modré karty a pátou drží Medik vedle něj, takže vynalezení léku rozhodčí odmítne."

pointless-actions:
  second-cure: "Na modrou nemoc už lék je, takže Vědec nemůže utratit čtyři modré karty za další."
  second-station: "V Atlantě už stanice stojí, takže tam Vědec další postavit nemůže."
  ending-instead: "Vědec nemá co užitečného dělat, a tak ukončí akce a vezme si karty."

cured-still-spreads:
  new-cube-and-outbreak: "Na žlutou nemoc je lék, a přesto infekční karty přidají kostku do Lagosu a spustí pandemii v Santiagu."

eradication:
  last-cube: "Na červenou nemoc je lék a odstraněním jejích posledních kostek v Ósace je vymýcena."
  cure-with-no-cubes: "Na plánu není žádná modrá kostka, takže Vědcův lék modrou nemoc okamžitě vymýtí."
  cleared-but-uncured: "Poslední červená kostka zmizí dřív, než je na ni lék, a tak karta Soulu červenou nemoc vrátí."

eradicated-cards:
  infection-card: "Červená nemoc je vymýcena, takže Tokio kostku nedostane, ale počítá se jako jedna ze dvou infekčních karet."
  epidemic: "Epidemie v Tokiu kostky vymýcené červené nemoci nepřidá, ale míra infekce stoupne a intenzita se zvýší."
  no-card-in-its-place: "Karta Tokia nic neudělá, protože červená nemoc je vymýcena, tah přesto končí druhou kartou a třetí rozhodčí odmítne."

drawing-cards:
  full-hand: "Vědec už má sedm karet, a přesto si vezme najednou další dvě."
  skipping-the-draw: "Vědec s plnou rukou chce braní karet vynechat a rovnou infikovat, což rozhodčí odmítne."

hand-limit:
  down-to-seven: "Vědec má po braní devět karet, jednu z nových odloží, zahraje Letecký most a hra pokračuje."
  still-eight: "Vědec má po braní devět karet a odloží jen jednu, takže fáze infektora nemůže začít."

hand-limit-timing:
  after-the-epidemic: "Vědec si lízne osmou kartu a epidemii, epidemii vyhodnotí, odloží kartu a teprve pak infikuje."
  waiting-for-infections: "Vědec má po epidemii stále osm karet a nesmí otočit infekční kartu, dokud jednu neodloží."

hand-limit-after-share:
  cure-first: "Vědec si vezme osmou kartu, která mu chyběla k léku, ale nesmí lék vynalézt, dokud kartu neodloží."
  receiver-discards: "Medik dostane ve Vědcově tahu osmou kartu, ihned jednu odloží a akce pokračují."

hand-limit-what-counts:
  event-counts: "Sedm karet měst a Letecký most je dohromady osm karet, takže Vědec nemůže přejít k infikování."
  stored-event: "Krizový plánovač se sedmi kartami v ruce uschová Letecký most a jede dál bez odkládání."

voluntary-discard:
  unwanted-card: "Vědec má dvě karty, chce se zbavit karty Limy a rozhodčí to odmítne."
  over-the-limit: "Po braní má Vědec osm karet, takže teď kartu Limy odložit smí."

taking-discards:
  another-role: "Vědec si zkusí vzít Letecký most z odkládacího balíčku a rozhodčí to odmítne."
  city-card: "Kartu Paříže si z odkládacího balíčku nesmí vzít ani Krizový plánovač."

epidemic:
  three-steps: "Epidemie přidá tři kostky do Lagosu, odložené karty se vrátí navrch a následuje fáze infektora."
  skipping-intensify: "Po epidemii v Lagosu rozhodčí odmítne otočení infekční karty před zvýšením intenzity."

epidemic-existing-cubes:
  one-cube-there: "Ósaka má jednu červenou kostku, takže ji epidemie doplní na tři a způsobí jednu pandemii."
  another-color-there: "Madrid má jen černé kostky, takže epidemie přidá tři modré bez pandemie a tým se sedmi pandemiemi přežije."

intensify:
  discards-come-back: "Zvýšení intenzity vrátí navrch Essen, Limu i Dillí z epidemie a Lima přijde znovu."
  a-new-city: "Po zvýšení intenzity jsou navrchu Dillí, Essen a Lima, takže Sydney jako další přijít nemůže."

epidemic-card:
  no-replacement: "Vědec si lízl Paříž a epidemii, žádá náhradní kartu a rozhodčí to odmítne."
  one-of-the-two: "I ve vydání 2008 je epidemie jednou ze dvou karet a v ruce nezůstává, takže ze šesti karet je jen sedm a hra pokračuje."

double-epidemic:
  second-city-breaks-out: "Dvě epidemie zasáhnou Lagos a pak Ósaku, jejíž karta se míchá sama, přijde první a spustí pandemii."
  both-before-intensify: "Po líznutí dvou epidemií nemůže druhá začít před zvýšením intenzity té první."

infection:
  two-cards: "Při míře infekce 2 dostanou Moskva a Lima po jedné kostce své barvy a tah končí."
  one-card-short: "Otočena je teprve jedna ze dvou infekčních karet, takže další hráč se ještě nemůže přesunout."

infection-rate:
  third-epidemic: "Třetí epidemie zvýší míru infekce na 3 a ještě v témže tahu se otočí tři infekční karty."
  first-epidemic: "Po první epidemii zůstává míra infekce na 2, takže tah končí druhou infekční kartou a třetí rozhodčí odmítne."

infection-deck-empty:
  last-card: "Ósaka je poslední kartou balíčku infekcí, takže po jejím otočení ihned vznikne z odložených karet nový balíček."

outbreak:
  fourth-cube: "Soul už má tři červené kostky, takže jeho karta spustí pandemii, která zasáhne Peking, Šanghaj a Tokio."

outbreak-colors:
  colors-do-not-add-up: "V Alžíru vypukne pandemie a Paříž ke svým třem modrým kostkám prostě dostane černou."
  chain-keeps-its-color: "Modrá Paříž má tři černé kostky, takže v ní Alžír spustí pandemii a k sousedům se šíří černá."

chain-reaction:
  no-bouncing-back: "Santiago spustí pandemii v Limě, ta se už do Santiaga nevrátí, ukazatel se posune z pěti na sedm a hra pokračuje."

chain-two-cubes:
  one-from-each: "Pandemie v Alžíru spustí pandemii v Káhiře a Istanbul dostane z každé jednu černou kostku."
  filled-then-set-off: "Istanbul má dvě kostky, pandemie v Alžíru ho zaplní a pandemie v Káhiře v něm spustí další."

outbreak-twice:
  two-cards: "V Limě vypukne pandemie v řetězové reakci ze Santiaga a znovu, když se hned nato otočí její karta."

chain-order:
  first-in-first-out: "Ósaka spustí pandemie v Tchaj-peji a v Tokiu a ta v Tchaj-peji se dokončí dřív, než začne tokijská."

event-cards:
  costs-no-action: "Vědci zbývá jedna akce, zahraje Vládní grant na Dillí a tu akci má stále na let do něj."
  played-twice: "Zahraný Letecký most leží v odkládacím balíčku, takže druhou figurku do Káhiry nepřesune."

event-timing:
  between-epidemics: "Letecký most je zahrán po dokončení první ze dvou epidemií, než začne druhá."
  before-intensify: "Ve vydání 2013 rozhodčí odmítne Letecký most mezi položením kostek epidemie a zvýšením intenzity."
  before-intensify-in-2008: "Ve vydání 2008 je Letecký most mezi položením kostek epidemie a zvýšením intenzity dovolen."

event-timing-2008:
  inside-an-epidemic: "Ve vydání 2008 je jedna událost zahrána hned po líznutí epidemie a druhá těsně před zvýšením intenzity."
  card-already-seen: "I ve vydání 2008 se karta Soulu a její pandemie vyhodnotí dřív, než lze odpovědět Klidnou nocí."

event-between-player-cards:
  before-the-draw: "Po poslední akci zahraje Vědec Letecký most a pak si vezme obě karty."
  one-card-first: "Vědec chce mezi kartami zahrát Letecký most, a tak si vezme jen jednu, což rozhodčí odmítne."

event-during-epidemic:
  too-late: "Ve vydání 2013 nelze Letecký most líznutý spolu s epidemií zahrát před touto epidemií."
  after-intensify: "Letecký most líznutý spolu s epidemií je zahrán po dokončení zvýšení intenzity."
  in-2008: "Ve vydání 2008 lze Letecký most líznutý spolu s epidemií zahrát před otočením města epidemie."

event-between-infections:
  guarding-the-next-card: "Pandemie v Soulu platí, ale Specialista na karanténu, přesunutý poté Leteckým mostem do Tokia, zastaví další kartu."

event-while-discarding:
  teammates-event: "Zatímco má Vědec osm karet, zahraje Medik Letecký most a Vědec pak kartu odloží."
  still-owed: "Po Medikově Leteckém mostu má Vědec stále osm karet, takže fáze infektora musí dál čekat."

airlift:
  medic-lands: "Vědec přesune Medika Leteckým mostem do Karáčí, kde Medik po přistání odstraní kostky vyléčené černé nemoci."
  same-city: "Medik už v Karáčí je, takže ho tam Leteckým mostem přesunout nelze."

government-grant:
  far-away: "Vládní grant postaví stanici v Hongkongu bez figurky na místě i bez karty Hongkongu."
  station-already-there: "V Atlantě už stanice stojí, takže na ni Vládní grant zahrát nelze."

grant-six-stations:
  moving-one: "Všech šest stanic je na plánu, a tak Vládní grant přemístí stanici z Limy do Lagosu."
  a-seventh: "Všech šest stanic je na plánu a Vládní grant sedmou v Lagosu přidat nemůže."

forecast:
  chosen-order: "Předpověď ukáže šest karet, navrch přijdou Sydney a Paříž a právě ta dvě města se infikují."
  leaving-one-out: "Vrátit jen pět ze šesti karet Předpovědi, bez Bogoty, rozhodčí nedovolí."

forecast-timing:
  after-intensify: "Předpověď zahraná po zvýšení intenzity seřadí šest zamíchaných karet a Lagos z epidemie dá nakonec."
  buried-in-2008: "Ve vydání 2008 dá Předpověď během epidemie navrch Sydney, ale zvýšení intenzity ji překryje Ósakou, takže Sydney přijde jako druhá."
  inside-an-epidemic: "Ve vydání 2013 rozhodčí Předpověď odmítne, když je epidemie líznutá a dosud nevyhodnocená."

one-quiet-night:
  one-step-skipped: "Po Klidné noci si Vědec karty vezme, ale nic neinfikuje, a další hráč už infikuje jako obvykle."
  turning-a-card-anyway: "Po zahrání Klidné noci rozhodčí otočení infekční karty Káhiry v této fázi odmítne."

quiet-night-epidemic:
  epidemic-goes-ahead: "Navzdory Klidné noci přidá epidemie tři kostky do Lagosu a přeskočí se jen fáze infektora."
  skipping-the-epidemic: "Po Klidné noci si Vědec lízne epidemii, chce ji nechat nevyhodnocenou a rozhodčí to odmítne."

quiet-night-mid-step:
  next-turn-is-skipped: "Klidná noc zahraná po první infekční kartě druhé kartě nezabrání a přeskočí fázi v dalším tahu."
  skipping-the-second-card: "Klidná noc je zahrána po první infekční kartě, ale další hráč nemůže začít, dokud se neotočí druhá."

quiet-night-twice:
  played-back-to-back: "Krizový plánovač zahraje Klidnou noc dvakrát ještě před přeskočením a v následujícím tahu se přesto infikuje."
  played-a-turn-apart: "Krizový plánovač zahraje Klidnou noc znovu až po prvním přeskočení a přeskočí se i druhá fáze."

resilient-population:
  not-immune: "Odolná populace odstraní kartu Limy, ale pandemie v Santiagu Limě kostku přesto přidá."
  pile-is-empty: "Zvýšení intenzity vyprázdnilo odkládací balíček, takže Odolná populace už Lagos odstranit nemůže."
  step-over-in-2008: "Ve vydání 2008 se karta Káhiry dostane na odkládací balíček na konci fáze infektora a Odolná populace ji pak odstraní."

resilient-during-epidemic:
  the-epidemics-city: "Odolná populace líznutá spolu s epidemií odstraní těsně před zvýšením intenzity Lagos, město epidemie."
  too-early: "Ve vydání 2013 rozhodčí Odolnou populaci odmítne, dokud není město líznuté epidemie infikováno."
  early-in-2008: "Ve vydání 2008 smí Odolná populace odstranit Limu ještě před otočením města líznuté epidemie."

resilient-just-turned:
  in-2013: "Ve vydání 2013 je Káhira první infekční kartou fáze a Odolná populace ji odstraní ještě před druhou."
  in-2008: "Ve vydání 2008 je Káhira první infekční kartou fáze a do konce fáze ji odstranit nelze."

medic:
  whole-color: "Na černou nemoc není lék, a přesto Medik jednou akcí odstraní z Bombaje všechny tři černé kostky."
  passing-through: "Na žlutou nemoc je lék, takže Medik vyčistí Miami a Bogotu pouhým průjezdem."

medic-automatic:
  teammates-cure: "Vědec vynalezne lék na modrou nemoc, zatímco Medik stojí u jejích posledních kostek v Essenu, takže ihned zmizí a nemoc je vymýcena."

medic-prevention:
  cured-color: "Na červenou nemoc je lék, takže Medik v Tokiu zabrání kostce z karty Tokia i z pandemie v Ósace."
  uncured-color: "Na červenou nemoc není lék, takže Tokio kostku dostane, i když v něm Medik stojí."

scientist:
  four-cards: "Ve stanici v Atlantě vynalezne Vědec lék na modrou nemoc se čtyřmi modrými kartami."
  no-station: "Vědec má čtyři modré karty, ale v Paříži není stanice, takže vynalezení léku rozhodčí odmítne."

researcher:
  any-city-card: "Hned v prvním tahu dá Výzkumník v Atlantě Medikovi kartu Tokia."
  from-afar: "Výzkumník v Atlantě nemůže dát kartu Medikovi v Miami."

researcher-direction:
  taking-from-her: "Medik si ve svém tahu vezme v Atlantě od Výzkumníka kartu Dillí."
  she-takes: "Výzkumník si chce v Atlantě vzít od Medika kartu Dillí a rozhodčí to odmítne."

researcher-events:
  in-2013: "Ve vydání 2013 nemůže Výzkumník dát Letecký most Medikovi ve svém městě."
  in-2008: "Ve vydání 2008 dá Výzkumník Letecký most Medikovi ve svém městě."

dispatcher:
  moving-and-joining: "Dispečer přejede s Medikem z Káhiry do Bagdádu a pak se k němu bez karty přesune sám."
  nobody-there: "V Tokiu žádná figurka nestojí, takže tam Dispečer Medika bez karty poslat nemůže."

dispatcher-cards:
  his-own-card: "Dispečer v Atlantě odloží svou kartu Káhiry a pošle Medika charterovým letem z Káhiry do Sydney."
  the-owners-card: "Dispečer nemůže poslat Medika letem do Sydney za Medikovu vlastní kartu Sydney."

dispatcher-limits:
  treating-from-afar: "Dispečer přesune Medika do Bagdádu, ale Medik tam v Dispečerově tahu kostky nemoci bez léku léčit nemůže."
  medic-still-clears: "Na černou nemoc je lék, takže Medik vyčistí Bagdád, jakmile ho tam Dispečer přesune."

operations-expert:
  build-fly-build: "Operační expert postaví bez karty stanici v Limě, za kartu Paříže přeletí do Dillí a staví znovu."
  second-flight: "Operační expert použije svůj zvláštní let do stanice v Dillí a druhý v témže tahu rozhodčí odmítne."
  no-flight-in-2008: "Ve vydání 2008 nemůže Operační expert za kartu Paříže přeletět ze stanice v Atlantě do Dillí."

contingency-planner:
  teammates-event: "Medik zahraje Letecký most a Krizový plánovač ho z odkládacího balíčku uschová."
  one-at-a-time: "Krizový plánovač už má uschovaný Letecký most, takže si Předpověď vzít nemůže."

planner-reuse:
  twice: "Krizový plánovač zahraje Letecký most z ruky, uschová ho a zahraje podruhé."
  a-third-time: "Letecký most zahraný z karty role opouští hru a znovu ho uschovat nelze."

quarantine-specialist:
  here-and-next-door: "Ve Vědcově tahu ochrání Specialista na karanténu v Paříži před kostkami Paříž i sousední Alžír."
  two-links-away: "Káhira je od Specialisty na karanténu v Paříži dvě spojnice daleko, takže kostku dostane."

quarantine-epidemic:
  next-door: "Specialista na karanténu ochrání z Tokia Ósaku před kostkami epidemie, ale míra infekce stoupne a intenzita se zvýší."

quarantine-outbreak:
  protected-city: "Soul má tři kostky, ale sousedí se Specialistou na karanténu v Tokiu, takže jeho karta osmou pandemii nespustí."
  farther-away: "V Káhiře vypukne pandemie mimo jeho dosah, ale plný Alžír Specialista na karanténu z Paříže před řetězovou reakcí ochrání."

victory:
  fourth-cure: "Vědec vynalezne čtvrtý lék a tým vyhrává, i když na plánu zůstávají kostky."
  no-draw-afterward: "Čtvrtý lék přijde s poslední akcí a braní karet, které by následovalo, rozhodčí odmítne."

defeat-outbreaks:
  eighth-in-a-chain: "Pandemie v Santiagu je sedmá a spustí osmou v Limě, která znamená prohru."
  seventh: "Pandemie v Santiagu je sedmá a hra pokračuje."

defeat-cubes:
  one-too-many: "Miami dostane poslední žlutou kostku a hraje se dál, dokud Santiago nepotřebuje další, což je prohra."
  surplus-needs-no-supply: "Poslední dvě žluté kostky stačí při epidemii doplnit Santiago a prohra přijde, až když jeho pandemie potřebuje další pro Limu."

defeat-cards:
  one-card-left: "Vědec si má vzít karty, v balíčku zbývá jediná a hra je prohraná."
  taking-the-last-card: "V balíčku zbývá jen Paříž a vzít si ji samotnou rozhodčí nedovolí."

last-player-cards:
  winning-on-an-empty-deck: "Medik si vezme poslední dvě karty, infikuje města a Vědec pak vyhraje čtvrtým lékem."
  losing-at-the-draw: "Balíček je prázdný, Vědec přesto provede akci a prohra přijde až při braní karet."

game-over:
  event-after-defeat: "Pandemie v Soulu je osmá a dodatečný přesun Specialisty na karanténu Leteckým mostem rozhodčí odmítne."
  event-in-time: "Specialista na karanténu, přesunutý Leteckým mostem do Soulu před otočením jeho karty, osmé pandemii zabrání."

naming-cards:
  named-at-a-table: "Ve hře u stolu pokyn uvede, že padla infekční karta Káhiry, a Káhira se infikuje."
  unnamed-at-a-table: "Ve hře u stolu rozhodčí odmítne infikování, které neuvádí, jaká karta padla."
  named-when-dealt: "Ve hře, kde karty rozdává rozhodčí, nelze Káhiru uvést jako infekční kartu."

possible-cards:
  top-group-first: "Lima je poslední zamíchanou kartou navrchu balíčku a po jejím otočení může přijít Sydney."
  card-in-a-hand: "Kartu Paříže má v ruce Medik, takže si ji Vědec líznout nemohl."

corrections:
  wrong-card-entered: "Místo Vědcovy karty Miami byl zadán Milán, a tak se obě prohodí a let do Miami je možný."
  game-that-is-dealt: "Ve hře, kde karty rozdává rozhodčí, nelze počet kostek v Káhiře opravit."

station-no-protection:
  atlanta-breaks-out: "V Atlantě je stanice, dvě figurky a tři kostky a pandemie v ní vypukne jako kdekoli jinde."

cured-stops-infection:
  cards-but-not-epidemics: "S domácím pravidlem a lékem na žlutou nemoc epidemie Lagos přesto zaplní, ale jeho infekční karta pak nic neudělá."
  official-rule: "Bez domácího pravidla Lagos kostku dostane, i když je na žlutou nemoc lék."

hand-limit-after-infection:
  discarding-last: "S domácím pravidlem si Vědec nechá osm karet po celou fázi infektora a odkládá až před dalším tahem."
  shared-card: "Ani s domácím pravidlem si Vědec nemůže vzít od Medika osmou kartu a jet dál bez odložení."
