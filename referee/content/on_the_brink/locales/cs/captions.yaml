# Czech captions, model-translated. The format is that of the base game's captions.yaml.

on-the-brink:
  opted-in: "Ve hře s Novými hrozbami si Terénní pracovník vezme v Atlantě modrou kostku jako vzorek."
  not-opted-in: "Ve hře, která rozšíření neuvedla, rozhodčí odběr vzorku odmítne."

five-players:
  fifth-seat: "Čtvrtý hráč infikuje dvě města a na řadu přijde pátý."

seven-epidemics:
  rate-stays: "Sedmá epidemie položí do Lagosu tři kostky a míra infekce zůstane 4."

event-count:
  one-too-many: "Dva hráči už drží všechny čtyři karty událostí své hry, takže pátou si líznout nelze."

archivist:
  card-just-flown: "Archivář odletí do Tokia za jeho kartu a za další akci si ji vezme zpět."
  twice-in-a-turn: "Archivář si vyzvedne kartu Atlanty a kartu Miami si už v témže tahu vzít nemůže."

archivist-hand-limit:
  eighth-card: "Archivář si vyzvedne osmou kartu a jede dál, aniž by některou odložil."
  ninth-card: "S devátou kartou nesmí Archivář jet dál, dokud jednu neodloží."

containment-specialist:
  two-colors: "Specialista na izolaci přijede do Miami se dvěma modrými a třemi žlutými kostkami a od každé barvy jedna zmizí."

containment-moved-by-others:
  dispatched: "Dispečer přesune Specialistu na izolaci do Chicaga, které přijde o jednu ze tří kostek."

containment-new-assignment:
  standing-still: "Hráč se stane Specialistou na izolaci ve městě se třemi kostkami a po vyléčení jedné tam stále zbývají dvě."

epidemiologist:
  any-city-card: "Epidemiolog si v Atlantě zdarma vezme od Medika kartu Tokia a poslední akcí tam odletí."
  twice-in-a-turn: "Epidemiolog si vezme od Medika jednu kartu a druhou už v témže tahu nedostane."

epidemiologist-timing:
  after-the-last-action: "Epidemiolog dojede poslední akcí k Medikovi a ještě před líznutím si od něj vezme kartu."

field-operative:
  cure-with-samples: "Terénní pracovník odebere třetí modrý vzorek a se vzorky a třemi kartami vynalezne lék na modrou nemoc."
  twice-in-a-turn: "Terénní pracovník odebere jeden vzorek a druhý už v témže tahu odebrat nesmí."

samples-supply:
  out-of-turn: "Těsně předtím, než Vědec infikuje, vrátí Terénní pracovník dva ze tří červených vzorků do zásoby."

samples-eradication:
  last-cube: "Terénní pracovník odebere jako vzorek poslední kostku modré nemoci, na kterou je lék, a ta je vymýcena."

generalist:
  five-drives: "Pěti přejezdy se Univerzál v jednom tahu dostane z Atlanty do Milána."

troubleshooter:
  look-and-fly: "Řešitel problémů se podívá na dvě infekční karty, odletí do Tokia za ukázání jeho karty a pak za ni postaví stanici."
  look-too-late: "Po přejezdu se už Řešitel problémů do infekčního balíčku podívat nesmí."

troubleshooter-other-pawns:
  flying-a-teammate: "Díky Zvláštním rozkazům pošle Řešitel problémů Medika letecky do Tokia a kartu si nechá."
  being-flown: "Dispečer pošle Řešitele problémů letecky do Tokia a kartu jako obvykle odloží."

troubleshooter-travel-ban:
  one-card: "Během Zákazu cestování vidí Řešitel problémů jen vrchní kartu, Limu."

event-current-player:
  teammates-card: "Medik zahraje Pojízdnou nemocnici ve Vědcově tahu a kostku odstraní Vědcův přejezd."

borrowed-time:
  two-more: "Vědec zahraje s poslední zbývající akcí Vypůjčený čas a třemi přejezdy dojede do Limy."

borrowed-time-timing:
  before-the-draw: "Vědec už nemá akce, ale ještě si nelízl, a tak zahraje Vypůjčený čas a jede dál."
  after-the-draw: "Vědec si lízne Vypůjčený čas a v témže tahu ho zahrát nemůže."

commercial-travel-ban:
  one-round: "Po Vědcově Zákazu cestování infikuje každý hráč jedno město a zákaz skončí na začátku dalšího Vědcova tahu."

travel-ban-epidemic:
  still-one-card: "Epidemie během zákazu zvýší míru na stupnici na 3, ale otočí se stále jen jedna infekční karta."

travel-ban-mid-step:
  second-card-due: "Zákaz cestování se zahraje po první infekční kartě a druhá se přesto otočí."

travel-ban-planner:
  still-in-force: "Krizový plánovač zahraje Zákaz cestování, a dokud zákaz platí, nemůže si ho uložit."

mobile-hospital:
  two-drives: "S Pojízdnou nemocnicí přejede Vědec do Miami, kde zvolí modrou kostku, a pak do Bogoty, která přijde o žlutou."

mobile-hospital-timing:
  after-the-draw: "Vědec si lízne Pojízdnou nemocnici a v témže tahu ji zahrát nemůže."

mobile-hospital-compulsory:
  no-color-named: "V Miami jsou kostky dvou barev, takže s Pojízdnou nemocnicí tam nelze přejet bez uvedení jedné z nich."

mobile-hospital-other-pawns:
  dispatched: "Dispečer zahraje Pojízdnou nemocnici, ale přesunem Vědce do Miami kostku odstranit nemůže."

mobile-hospital-roles:
  both-cubes: "Specialista na izolaci přijede s Pojízdnou nemocnicí do Miami a obě tamní kostky zmizí."

new-assignment:
  works-at-once: "Vědec se stane Medikem a hned jednou akcí odstraní všechny tři kostky v Atlantě."
  role-in-use: "Medikem je jiný hráč, takže si Vědec tuto roli vzít nemůže."

new-assignment-old-role:
  taken-again: "Medik se stane Vědcem a Krizový plánovač zahraje Nové pověření znovu, aby se stal Medikem."

new-assignment-belongings:
  samples: "Terénní pracovník se stane Medikem a jeho dva červené vzorky se vrátí do zásoby."

new-assignment-generalist:
  after-the-fourth: "Po čtyřech akcích se Vědec stane Univerzálem a před líznutím provede pátou."

rapid-vaccine-deployment:
  linked-cities: "Hned po vynalezení léku na červenou nemoc odstraní Vědec červené kostky z Ósaky a Tokia, které spolu sousedí."
  cities-apart: "Sydney a Tokio spolu nesousedí, takže karta nemůže vzít po kostce z obou."

rapid-vaccine-timing:
  a-drive-between: "Vědec vynalezne lék na červenou nemoc a přejede do Miami, a pak už je na Rychlé nasazení vakcíny pozdě."

re-examined-research:
  far-away: "Vědec dá z Atlanty odloženou kartu Tokia Medikovi v Limě."

remote-treatment:
  two-cities: "Vědec odstraní z Atlanty na dálku černou kostku v Káhiře a červenou v Tokiu."

remote-treatment-one-cube:
  only-cube: "V Káhiře je jediná kostka na plánu a Léčba na dálku ji odstraní."
  more-on-the-board: "Se šesti kostkami na plánu nelze Léčbou na dálku odstranit jen jednu."

special-orders:
  paid-by-the-player: "Díky Zvláštním rozkazům odloží Vědec kartu Tokia a pošle tam letecky Medika."

special-orders-timing:
  after-the-draw: "Vědec si lízne Zvláštní rozkazy a v témže tahu je zahrát nemůže."

special-orders-limits:
  operations-flight: "Operační expert při Zvláštních rozkazech pošle svým letem Medika z Atlanty do Tokia a v tomto tahu už let znovu použít nemůže."
  sent-to-a-pawn: "Zvláštní rozkazy Vědci nedovolí přivolat Medika z Tokia do Atlanty, jak by to mohl udělat Dispečer."

virulent-strain:
  a-whole-epidemic: "První epidemií je Šikmá plocha: Lagos dostane tři kostky, kmenem se stane žlutá, karta začne platit a odložené infekční karty se vrátí navrch."

strain-choice:
  a-tie: "Po první epidemii mají černá i žlutá po třech kostkách a hráči vylosují černou."

strain-effects-last:
  after-a-cure: "Na černý kmen už je lék, a přesto dá Chronický průběh Dillí dvě kostky a Šikmá plocha započte pandemii v Káhiře dvakrát."

strain-resilient-population:
  before-hidden-pocket: "Odolná populace odstraní Káhiru, jedinou černou kartu v odkládacím balíčku, dřív než se vyhodnotí Skryté ohnisko."

strain-city-order:
  last-cube: "Alžír i Teherán mají dostat kostku a zbývá jediná, takže ji dostane Alžír a pak hra končí prohrou."

strain-prevention:
  quarantined: "Specialista na karanténu v Káhiře ochrání Alžír před Nezapočteným obyvatelstvem, zatímco Dillí druhou kostku dostane."

chronic-effect:
  empty-city: "Při černém kmeni dostane prázdné Dillí dvě kostky a Káhira, kde už jedna je, dostane jednu."

complex-molecular-structure:
  usual-number: "Obvyklé čtyři karty Vědci na lék proti černému kmeni nestačí."
  one-more: "Vědec vynalezne lék proti černému kmeni za pět karet."

government-interference:
  held: "V Atlantě jsou dvě kostky modrého kmene, takže Vědec nemůže jen tak odjet."
  treated-first: "Vědec vyléčí jednu ze dvou kostek kmene v Atlantě a pak smí odjet."

government-interference-treated:
  a-sample: "Terénní pracovník odebere jednu ze dvou kostek kmene v Atlantě jako vzorek, a přesto odjet nesmí."

government-interference-airlift:
  airlifted: "V Paříži je kostka kmene a žádná tam nebyla vyléčena, takže odtud Medika nelze přesunout Leteckým mostem."

hidden-pocket:
  back-again: "Vymýcený černý kmen se vrátí s kostkou v Káhiře z odkládacího balíčku a s kostkou v Dillí, městě této epidemie."

rate-effect:
  one-extra-card: "Při míře 2 se otočí dvě města černého kmene a celkem se otáčejí tři karty."

rate-effect-travel-ban:
  second-card: "Během zákazu je jedinou kartou Káhira, město černého kmene, a tak se otočí ještě druhá."

slippery-slope:
  from-six: "Ukazatel stojí na šestce a jediná pandemie kmene v Káhiře ho posune na osm, čímž hra končí prohrou."

unacceptable-loss:
  four-cubes: "Epidemie v Lagosu udělá kmenem žlutou a ze zásoby zmizí čtyři žluté kostky."

uncounted-populations:
  any-city: "Káhira i Lima mají po jedné kostce žlutého kmene a obě dostanou druhou, ačkoli Káhira je černé město."

mutation:
  into-the-deck: "První epidemie zamíchá obě karty Mutace navrch infekčního balíčku a jedna se hned otočí."

mutation-card:
  one-of-two: "Karta Mutace položí fialovou kostku do Káhiry, jejíž karta byla vespod, a při míře 2 se pak otočí už jen jedna karta."

mutation-events:
  chosen-order: "Vědec si lízne dvě různé mutační události a rozhodne se vyhodnotit nejdřív tu druhou."
  two-at-once: "Vědec si lízne dvě mutační události a hned je vyhodnotí v uvedeném pořadí."

mutation-intensifies:
  exactly-two: "Káhira má právě dvě fialové kostky a dostane třetí."

mutation-spreads:
  three-cities: "Vespod jsou Káhira, Lima a Tokio a každé z těchto měst dostane jednu fialovou kostku."

mutation-threatens:
  purple-already: "Vespod je Káhira, kde už fialová kostka je, takže se doplní na tři a vypukne tam pandemie."

mutation-event-with-epidemic:
  in-the-pause: "Vědec vyhodnotí kartu Mutace hrozí, zahraje Letecký most a teprve pak začne epidemii, kterou si lízl s ní."

mutation-bottom-card:
  passed-over: "Úplně vespod leží karta Mutace, takže epidemie zasáhne Lagos, město nad ní."

mutation-resilient-population:
  not-a-city: "Obě karty Mutace jsou v odkládacím balíčku a Odolná populace nemůže odstranit ani jednu."

mutation-forecast:
  put-last: "Předpověď ukáže obě karty Mutace a Vědec je dá pod čtyři města."

purple-infection:
  two-cubes: "Káhira má při otočení své karty fialovou kostku a dostane černou a druhou fialovou."

purple-infection-order:
  two-outbreaks: "Ósaka má tři červené a tři fialové kostky a její karta způsobí nejdřív červenou a pak fialovou pandemii."

purple-epidemic:
  only-afterwards: "Epidemie přidá do Ósaky jen červené kostky a druhá fialová přibude, až když se její karta otočí znovu."

purple-disease:
  eradicated: "Na fialovou nemoc je lék, takže jedna akce odstraní z Atlanty poslední dvě fialové kostky a nemoc vymýtí."

purple-supply:
  thirteenth-cube: "Všech 12 fialových kostek je na plánu, když má Sydney dostat další, a hra končí prohrou."

purple-cure:
  mixed-colors: "Vědec vynalezne lék na fialovou nemoc za čtyři karty čtyř barev, mezi nimiž je Káhira s fialovou kostkou."
  no-purple-city: "Žádná ze čtyř Vědcových karet není město s fialovou kostkou, takže rozhodčí lék odmítne."

mutation-victory:
  last-purple-cube: "Hráči mají čtyři léky, ale ne na fialovou nemoc; Vědec odstraní poslední fialovou kostku a hra je vyhraná."

purple-house-rule:
  cards-but-not-mutations: "S domácím pravidlem nepřidá karta Limy kostku fialové nemoci, na kterou je lék, ale karta Mutace ji do Káhiry položí."
