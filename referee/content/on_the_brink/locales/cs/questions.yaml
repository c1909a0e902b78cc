# Ways of asking for each ruling in Czech, model-written, in the format of the base game's questions.yaml.

on-the-brink:
  - co obsahují nové hrozby
  - co přidává první rozšíření
  - jde kombinovat zhoubný kmen a mutaci

five-players:
  - dá se hrát v pěti
  - kolik karet na začátku při 5 hráčích
  - přidává rozšíření pátého hráče

seven-epidemics:
  - jak se hraje legendární obtížnost
  - hra se sedmi epidemiemi
  - míra infekce po sedmé epidemii

event-count:
  - kolik událostí se dává s rozšířením
  - hraje se se všemi 13 událostmi
  - dvě události na hráče

archivist:
  - co umí archivář
  - může si archivář vzít jakoukoli odloženou kartu
  - vezme si archivář zpět kartu se kterou letěl

archivist-hand-limit:
  - limit karet archiváře
  - může mít archivář 8 karet
  - archivář má devět karet

containment-specialist:
  - co umí specialista na izolaci
  - odstraní specialista na izolaci jedinou kostku
  - specialista na izolaci vstoupí do města se dvěma barvami

containment-moved-by-others:
  - dispečer přesune specialistu na izolaci
  - letecký most a specialista na izolaci
  - funguje specialista na izolaci v cizím tahu

containment-new-assignment:
  - stanu se specialistou na izolaci ve městě se třemi kostkami
  - nové pověření na specialistu na izolaci odstraní kostku
  - je změna role na specialistu na izolaci vstup do města

epidemiologist:
  - co umí epidemiolog
  - stojí epidemiologa převzetí karty akci
  - může epidemiolog kartu dát

epidemiologist-timing:
  - vezme epidemiolog kartu po poslední akci
  - epidemiolog po líznutí karet
  - kdy může epidemiolog použít schopnost

field-operative:
  - co umí terénní pracovník
  - kolik vzorků je potřeba na lék
  - dva vzorky v jednom tahu

samples-supply:
  - vrácení vzorků do zásoby
  - došly kostky ale terénní pracovník je má na kartě
  - kdy jde vrátit vzorek

samples-eradication:
  - brání vzorky vymýcení
  - poslední kostka jako vzorek vymýtí nemoc
  - je vymýceno když má terénní pracovník kostku na kartě

generalist:
  - kolik akcí má univerzál
  - co umí univerzál
  - která role má pět akcí

troubleshooter:
  - co umí řešitel problémů
  - odkládá řešitel problémů kartu za přímý let
  - na kolik infekčních karet se řešitel dívá

troubleshooter-other-pawns:
  - dispečer letí s řešitelem problémů odloží kartu
  - řešitel problémů letí cizí figurkou se zvláštními rozkazy
  - nechá si řešitel kartu za let spoluhráče

troubleshooter-travel-ban:
  - řešitel problémů při zákazu cestování
  - kolik karet vidí řešitel během zákazu
  - vidí řešitel kartu navíc při zrychleném šíření

event-current-player:
  - vypůjčený čas v tahu jiného hráče
  - kdo dostane akce z vypůjčeného času
  - zahrát pojízdnou nemocnici pro spoluhráče

borrowed-time:
  - co dělá vypůjčený čas
  - kolik akcí navíc dává vypůjčený čas
  - univerzál a vypůjčený čas

borrowed-time-timing:
  - vypůjčený čas po čtvrté akci
  - právě jsem lízl vypůjčený čas můžu ho zahrát
  - kdy je na vypůjčený čas pozdě

commercial-travel-ban:
  - co dělá zákaz cestování
  - jak dlouho platí zákaz cestování
  - smí se létat při zákazu cestování

travel-ban-epidemic:
  - epidemie během zákazu cestování
  - zruší epidemie zákaz cestování
  - posouvá se míra infekce během zákazu

travel-ban-mid-step:
  - zákaz cestování po první infekční kartě
  - zákaz cestování uprostřed fáze infektora
  - zastaví zákaz druhou infekční kartu

travel-ban-planner:
  - může plánovač vzít platný zákaz cestování
  - kdy jde uschovat zákaz cestování
  - plánovač zahraje zákaz cestování znovu

mobile-hospital:
  - co dělá pojízdná nemocnice
  - funguje pojízdná nemocnice při letu
  - kolik kostek odstraní pojízdná nemocnice

mobile-hospital-timing:
  - kdy zahrát pojízdnou nemocnici
  - pojízdná nemocnice po líznutí karet
  - platí pojízdná nemocnice pro dřívější přejezdy

mobile-hospital-compulsory:
  - je pojízdná nemocnice povinná
  - můžu s pojízdnou nemocnicí kostku nechat
  - výběr barvy u pojízdné nemocnice

mobile-hospital-other-pawns:
  - dispečer s pojízdnou nemocnicí a cizí figurka
  - pojízdná nemocnice a zvláštní rozkazy
  - pojízdná nemocnice když přesouvám spoluhráče

mobile-hospital-roles:
  - specialista na izolaci s pojízdnou nemocnicí
  - odstraní medik s pojízdnou nemocnicí všechny kostky
  - sčítá se pojízdná nemocnice se schopností role

new-assignment:
  - co dělá nové pověření
  - jde změnit roli během hry
  - můžou si dva hráči vyměnit role

new-assignment-old-role:
  - jde znovu vzít odloženou roli
  - návrat k původní roli
  - opouští stará role po novém pověření hru

new-assignment-belongings:
  - co s uschovanou událostí při změně role
  - co se vzorky po novém pověření
  - nechá si plánovač kartu když změní roli

new-assignment-generalist:
  - stanu se univerzálem uprostřed tahu
  - nové pověření na univerzála po čtyřech akcích
  - univerzál změní roli kolik zbývá akcí

rapid-vaccine-deployment:
  - co dělá rychlé nasazení vakcíny
  - musí města u rychlého nasazení vakcíny sousedit
  - kolik kostek odstraní rychlé nasazení vakcíny

rapid-vaccine-timing:
  - kdy zahrát rychlé nasazení vakcíny
  - rychlé nasazení vakcíny na dříve vyléčenou nemoc
  - po léku jsem se pohnul je na rychlé nasazení vakcíny pozdě

re-examined-research:
  - co dělá přezkoumaný výzkum
  - vrátí přezkoumaný výzkum událost
  - přezkoumaný výzkum pro jiného hráče

remote-treatment:
  - co dělá léčba na dálku
  - léčba na dálku ve dvou různých městech
  - léčba na dálku mezi infekčními kartami

remote-treatment-one-cube:
  - jen jedna kostka léčbou na dálku
  - léčba na dálku když zbývá jediná kostka
  - léčba na dálku bez kostek na plánu

special-orders:
  - co dělají zvláštní rozkazy
  - kdo platí let při zvláštních rozkazech
  - zvláštní rozkazy na dvě figurky

special-orders-timing:
  - kdy zahrát zvláštní rozkazy
  - zvláštní rozkazy po líznutí karet
  - platí zvláštní rozkazy i v dalším tahu

special-orders-limits:
  - zvláštní rozkazy přesun k jiné figurce jako dispečer
  - může cizí figurka se zvláštními rozkazy léčit
  - jaké pohyby dovolují zvláštní rozkazy

virulent-strain:
  - jak funguje zhoubný kmen
  - příprava výzvy zhoubný kmen
  - kdy se vyhodnotí účinek epidemie zhoubného kmene

strain-choice:
  - která barva je zhoubný kmen
  - shoda kostek při určení kmene
  - může být fialová zhoubný kmen

strain-effects-last:
  - sčítají se účinky kmene
  - nahradí nová karta kmene starou
  - končí účinky kmene lékem

strain-resilient-population:
  - událost před účinkem kmene
  - odolná populace před skrytým ohniskem
  - událost během epidemie zhoubného kmene

strain-city-order:
  - pořadí měst u nezapočteného obyvatelstva
  - pořadí měst u skrytého ohniska
  - které město dostane kostku z karty kmene první

strain-prevention:
  - zastaví karanténa nezapočtené obyvatelstvo
  - zabrání medik skrytému ohnisku
  - karanténa a chronický průběh

chronic-effect:
  - co dělá chronický průběh
  - chronický průběh dvě kostky do prázdného města
  - platí chronický průběh pro pandemie

complex-molecular-structure:
  - co dělá složitá molekulární struktura
  - kolik karet na lék proti zhoubnému kmeni
  - vědec a složitá molekulární struktura

government-interference:
  - co dělá vládní zásah
  - můžu opustit město s kostkou kmene
  - musím při vládním zásahu před odchodem léčit

government-interference-treated:
  - počítá se vzorek jako léčení pro vládní zásah
  - pojízdná nemocnice a vládní zásah
  - stačí specialista na izolaci na vládní zásah

government-interference-airlift:
  - letecký most přes vládní zásah
  - přesune dispečer figurku při vládním zásahu
  - zvláštní rozkazy a vládní zásah

hidden-pocket:
  - co dělá skryté ohnisko
  - může se vymýcený kmen vrátit
  - přijdeme skrytým ohniskem o lék

rate-effect:
  - co dělá zrychlené šíření
  - kolik karet navíc za zrychlené šíření
  - zrychlené šíření když je kmen vymýcen

rate-effect-travel-ban:
  - zrychlené šíření při zákazu cestování
  - ruší zákaz cestování zrychlené šíření
  - město kmene během zákazu druhá karta

slippery-slope:
  - co dělá šikmá plocha
  - počítají se pandemie kmene dvakrát
  - šikmá plocha a řetězová reakce

unacceptable-loss:
  - co dělají nepřijatelné ztráty
  - méně než čtyři kostky na nepřijatelné ztráty
  - prohrajeme když nepřijatelné ztráty vyprázdní zásobu

uncounted-populations:
  - co dělá nezapočtené obyvatelstvo
  - nezapočtené obyvatelstvo a město se dvěma kostkami
  - způsobí nezapočtené obyvatelstvo pandemii

mutation:
  - jak funguje výzva mutace
  - příprava fialové nemoci
  - k čemu jsou fialové kostky

mutation-card:
  - otočili jsme kartu mutace při infekci
  - počítá se karta mutace do míry infekce
  - karta mutace když je fialová vymýcena

mutation-events:
  - nechávám si mutační událost v ruce
  - líže se náhrada za mutační událost
  - může plánovač vzít mutační událost

mutation-intensifies:
  - co dělá mutace sílí
  - míchá se při mutace sílí
  - mutace sílí a tři fialové kostky

mutation-spreads:
  - co dělá mutace se šíří
  - kolik měst u mutace se šíří
  - mutace se šíří shora nebo zespodu

mutation-threatens:
  - co dělá mutace hrozí
  - mutace hrozí ve městě s fialovou
  - je mutace hrozí epidemie

mutation-event-with-epidemic:
  - mutace a epidemie líznuté zároveň
  - dřív epidemie nebo mutace
  - událost mezi mutací a epidemií

mutation-bottom-card:
  - spodní karta je mutace
  - epidemie otočí kartu mutace
  - v infekčním balíčku zbyly jen mutace

mutation-resilient-population:
  - odolná populace na kartu mutace
  - odstranit kartu mutace ze hry
  - vyřadit mutaci z odkládacího balíčku

mutation-forecast:
  - předpověď ukáže kartu mutace
  - přesunout mutaci předpovědí
  - řešitel problémů vidí kartu mutace

purple-infection:
  - infekční karta města s fialovou kostkou
  - přidává se fialová nebo barva města
  - město má fialovou a jeho barva je vymýcena

purple-infection-order:
  - která kostka první fialová nebo barva města
  - dvojitá pandemie fialové a žluté
  - může vypuknout fialová i vlastní barva zároveň

purple-epidemic:
  - epidemie ve městě s fialovými kostkami
  - přidává epidemie fialovou
  - tři fialové kostky při epidemii

purple-disease:
  - může vypuknout fialová pandemie
  - jak se léčí fialové kostky
  - jde fialovou vymýtit

purple-supply:
  - kolik je fialových kostek
  - došly fialové kostky
  - 12 nebo 24 fialových kostek

purple-cure:
  - jak vynalézt lék na fialovou
  - jaké karty na fialový lék
  - fialový lék bez fialových kostek na plánu

mutation-victory:
  - potřebujeme s mutací pět léků k výhře
  - čtyři léky a žádná fialová vyhráli jsme
  - jak vyhrát výzvu mutace

purple-house-rule:
  - domácí pravidlo o léku a fialová
  - pokládá se vyléčená fialová
  - dává mutace kostky po léku na fialovou
