# Swedish captions, model-translated. The format is described in ../en/captions.yaml.

editions:
  toronto-in-2008: "På spelplanen från 2008 reser Forskaren med bil från Chicago till Toronto."
  toronto-in-2013: "Spelplanen från 2013 har Montréal i stället, så bilresan från Chicago till Toronto avvisas."

turn-order:
  a-whole-turn: "Forskaren utför sin sista handling, drar två kort och infekterar två städer, och nästa spelares tur börjar."
  action-after-the-draw: "Forskaren drar kortet Paris och vill genast flyga med det, men handlingarna är slut."

actions:
  stopping-early: "Efter en bilresa avstår Forskaren från de tre andra handlingarna och går vidare till att dra kort."
  a-fifth-action: "Fyra bilresor tar Forskaren från Atlanta till Paris, och en femte avvisas."
  passing-in-2008: "I 2008 års utgåva passar Forskaren på sin sista handling och drar sedan kort."

whose-move:
  event-out-of-turn: "Under Forskarens tur spelar Läkaren sitt eget Statsbidrag och väljer Kairo."
  action-out-of-turn: "Under Forskarens tur försöker Läkaren resa till Miami, vilket avvisas."
  share-between-others: "Under Forskarens tur kan Läkaren inte ge kortet Atlanta till Disponenten, fast alla tre är i Atlanta."

consent:
  taken-as-agreed: "Forskaren flyttar Läkaren till Lagos med Flygtransport, och domaren utgår från att Läkaren har gått med på det."

drive:
  across-the-edge: "Från Sydney reser Forskaren över kartans kant och når Los Angeles på en handling."
  no-line: "Ingen linje förbinder London och Milano, så Forskarens bilresa avvisas."

direct-flight:
  destination-card: "I Atlanta slänger Forskaren kortet Tokyo och flyger till Tokyo."
  teammates-card: "Kortet Tokyo finns på Läkarens hand, så Forskaren kan inte flyga dit med det."

charter-flight:
  card-of-this-city: "I Lima slänger Forskaren kortet Lima och tar charterflyg till Moskva."
  only-the-destination: "Med bara kortet Moskva kan Forskaren inte ta charterflyg från Lima."

shuttle-flight:
  two-stations: "Med stationer i Atlanta och Delhi flyger Forskaren mellan dem utan kort."
  no-station-to-leave: "Miami saknar station, så skyttelflyget därifrån till stationen i Delhi avvisas."

must-move:
  flight-on-the-spot: "Forskaren står redan i Paris och vill lägga kortet Paris på ett flyg till Paris, vilket avvisas."
  flight-next-door: "Forskaren får lägga kortet Paris på ett charterflyg från Paris, om så bara till grannstaden London."

pawns-together:
  joining-two-others: "Forskaren kör till Miami, där Läkaren och Utredaren redan står, och vidare till Bogotá."

build-station:
  with-the-card: "I Kairo slänger Forskaren kortet Kairo och bygger en station."
  card-of-another-city: "Forskaren står i Alger med bara kortet Kairo och kan inte bygga."

station-limit:
  moving-one: "Med alla sex stationerna ute betalar Forskaren kortet Sydney och flyttar Atlantas station till Sydney."
  a-seventh: "Med alla sex stationerna ute avvisas ett bygge i Sydney där ingen av dem flyttas."
  moving-too-soon: "Fem stationer finns kvar i förrådet, så Atlantas får inte flyttas till Sydney."

treat-disease:
  one-cube: "I blå Paris behandlar Forskaren svart och tar bort en av de två svarta kuberna."
  cured-color: "Det finns vaccin mot rött, så en handling tar bort alla tre röda kuberna från Tokyo."
  next-door: "De röda kuberna ligger i Tokyo, så Forskaren har inget att behandla i grannstaden Osaka."

treat-several-colors:
  two-actions: "Läkaren tar bort Istanbuls svarta kuber med en handling och de blå med en till."
  one-action-left: "Läkarens sista handling tar bort svart från Istanbul, och ingen handling återstår för blått."

share-knowledge:
  card-of-this-city: "Båda står i Moskva, och Forskaren tar kortet Moskva från Läkaren."
  another-card: "Båda står i Moskva, så Forskaren kan inte ta kortet Paris från Läkaren."

discover-cure:
  any-station: "På stationen i röda Tokyo slänger Disponenten fem blå kort och uppfinner vaccinet mot blått."
  pooled-cards: "Disponenten har fyra blå kort och Läkaren bredvid honom har det femte, så vaccinet avvisas."

pointless-actions:
  second-cure: "Det finns redan vaccin mot blått, så Forskaren kan inte lägga fyra blå kort på ett till."
  second-station: "Atlanta har redan en station, så Forskaren kan inte bygga en till där."
  ending-instead: "Forskaren har inget nyttigt att göra, avslutar sina handlingar och drar kort."

cured-still-spreads:
  new-cube-and-outbreak: "Det finns vaccin mot gult, men infektionskorten lägger ändå en kub i Lagos och ger ett utbrott i Santiago."

eradication:
  last-cube: "Det finns vaccin mot rött, och när de sista kuberna behandlas i Osaka är sjukdomen utrotad."
  cure-with-no-cubes: "Ingen blå kub finns på spelplanen, så Forskarens vaccin utrotar blått direkt."
  cleared-but-uncured: "Den sista röda kuben behandlas innan det finns vaccin, så kortet Seoul för tillbaka rött."

eradicated-cards:
  infection-card: "Rött är utrotat, så Tokyo får ingen kub men räknas ändå som ett av de två infektionskorten."
  epidemic: "En epidemi i Tokyo lägger inte ut utrotat rött, men nivån höjs ändå och intensifieringen sker."
  no-card-in-its-place: "Kortet Tokyo gör ingenting eftersom rött är utrotat, men turen slutar ändå med det andra kortet, så ett tredje avvisas."

drawing-cards:
  full-hand: "Forskaren har redan sju kort men drar ändå två till på en gång."
  skipping-the-draw: "Med full hand försöker Forskaren hoppa över att dra kort och sprida smitta direkt, vilket avvisas."

hand-limit:
  down-to-seven: "Forskaren drar upp till nio kort, slänger ett av de nya och spelar Flygtransport, och spelet fortsätter."
  still-eight: "Forskaren drar upp till nio kort och slänger bara ett, så smittspridningen kan inte börja."

hand-limit-timing:
  after-the-epidemic: "Forskaren drar ett åttonde kort och en epidemi, genomför epidemin, slänger ett kort och sprider först då smitta."
  waiting-for-infections: "Forskaren har fortfarande åtta kort efter epidemin och får inte vända upp ett infektionskort innan ett kort har slängts."

hand-limit-after-share:
  cure-first: "Forskaren tar ett åttonde kort som räcker till ett vaccin, men får inte uppfinna det innan ett kort har slängts."
  receiver-discards: "Läkaren får ett åttonde kort under Forskarens tur och slänger genast ett, och handlingarna fortsätter."

hand-limit-what-counts:
  event-counts: "Sju stadskort och en Flygtransport blir åtta, så Forskaren kan inte gå vidare till smittspridningen."
  stored-event: "Med sju kort på handen sparar Planeraren Flygtransport och reser vidare utan att slänga något."

voluntary-discard:
  unwanted-card: "Forskaren har två kort och försöker slänga Lima, vilket avvisas."
  over-the-limit: "Forskaren drar upp till åtta kort, så nu får Lima slängas."

taking-discards:
  another-role: "Forskaren försöker ta Flygtransport ur högen med använda spelkort, och det avvisas."
  city-card: "Inte ens Planeraren får ta kortet Paris ur högen med använda spelkort."

epidemic:
  three-steps: "En epidemi lägger tre kuber i Lagos, de använda korten läggs tillbaka överst, och smittspridningen följer."
  skipping-intensify: "Efter en epidemi i Lagos avvisas försöket att vända upp ett infektionskort före intensifieringen."

epidemic-existing-cubes:
  one-cube-there: "Osaka har en röd kub, så en epidemi fyller på till tre och orsakar ett utbrott."
  another-color-there: "Madrid har bara svarta kuber, så en epidemi lägger dit tre blå utan utbrott, och ett lag med sju utbrott överlever."

intensify:
  discards-come-back: "Intensifieringen lägger Essen, Lima och epidemins Delhi överst, och Lima kommer upp igen."
  a-new-city: "Efter intensifieringen ligger Delhi, Essen och Lima överst, så Sydney kan inte komma upp härnäst."

epidemic-card:
  no-replacement: "Forskaren har dragit Paris och en epidemi och ber om ett ersättningskort, vilket avvisas."
  one-of-the-two: "Även i 2008 års utgåva är epidemin ett av de två korten och stannar inte på handen, så sex kort blir bara sju och spelet fortsätter."

double-epidemic:
  second-city-breaks-out: "Två epidemier drabbar Lagos och sedan Osaka, som blandas om ensamt, kommer upp först och får ett utbrott."
  both-before-intensify: "Med två dragna epidemier kan den andra inte börja före den förstas intensifiering."

infection:
  two-cards: "Vid nivå 2 får Moskva och Lima var sin kub av sin egen färg, och turen slutar."
  one-card-short: "Bara ett av de två infektionskorten har vänts upp, så nästa spelare kan inte börja flytta."

infection-rate:
  third-epidemic: "Den tredje epidemin höjer nivån till 3, och tre infektionskort vänds upp redan samma tur."
  first-epidemic: "Efter den första epidemin är nivån fortfarande 2, så turen slutar med det andra infektionskortet och ett tredje avvisas."

infection-deck-empty:
  last-card: "Osaka är det sista infektionskortet i högen, så när det vänds upp blir de använda korten genast en ny hög."

outbreak:
  fourth-cube: "Seoul har redan tre röda kuber, så stadens kort ger ett utbrott som når Peking, Shanghai och Tokyo."

outbreak-colors:
  colors-do-not-add-up: "Alger får ett utbrott, och Paris tar helt enkelt emot en svart kub bredvid sina tre blå."
  chain-keeps-its-color: "Blå Paris har tre svarta kuber, så Alger utlöser ett utbrott där som sprider svart till grannarna."

chain-reaction:
  no-bouncing-back: "Santiago utlöser ett utbrott i Lima, som inte slår tillbaka på Santiago, så markören går från fem till sju och spelet fortsätter."

chain-two-cubes:
  one-from-each: "Ett utbrott i Alger utlöser ett i Kairo, och Istanbul får en svart kub från vardera."
  filled-then-set-off: "Istanbul har två kuber, fylls av utbrottet i Alger och får ett eget utbrott av det i Kairo."

outbreak-twice:
  two-cards: "Lima får ett utbrott i kedjan från Santiago, och ett till när stadens eget kort vänds upp därefter."

chain-order:
  first-in-first-out: "Osaka utlöser utbrott i Taipei och Tokyo, och Taipeis avslutas innan Tokyos börjar."

event-cards:
  costs-no-action: "Med en handling kvar spelar Forskaren Statsbidrag på Delhi och har ändå handlingen kvar för att flyga dit."
  played-twice: "När Flygtransport har spelats ligger kortet bland de använda och kan inte flytta en andra pjäs till Kairo."

event-timing:
  between-epidemics: "Flygtransport spelas när den första av två epidemier är avklarad, innan den andra börjar."
  before-intensify: "I 2013 års utgåva avvisas Flygtransport mellan epidemins kuber och dess intensifiering."
  before-intensify-in-2008: "I 2008 års utgåva tillåts Flygtransport mellan epidemins kuber och dess intensifiering."

event-timing-2008:
  inside-an-epidemic: "I 2008 års utgåva spelas ett händelsekort så snart en epidemi har dragits, och ett till precis före intensifieringen."
  card-already-seen: "Även i 2008 års utgåva klaras kortet Seoul och dess utbrott av innan En lugn natt kan spelas som svar."

event-between-player-cards:
  before-the-draw: "Efter sista handlingen spelar Forskaren Flygtransport och drar sedan båda korten."
  one-card-first: "I hopp om att spela Flygtransport emellan drar Forskaren bara ett kort, vilket avvisas."

event-during-epidemic:
  too-late: "I 2013 års utgåva får en Flygtransport som dras tillsammans med en epidemi inte spelas före epidemin."
  after-intensify: "En Flygtransport som dras tillsammans med en epidemi spelas när intensifieringen är klar."
  in-2008: "I 2008 års utgåva får en Flygtransport som dras tillsammans med en epidemi spelas innan epidemins stad vänds upp."

event-between-infections:
  guarding-the-next-card: "Utbrottet i Seoul står fast, men när Karantänsspecialisten därefter flygs till Tokyo med Flygtransport stoppas nästa kort."

event-while-discarding:
  teammates-event: "Medan Forskaren har åtta kort spelar Läkaren Flygtransport, och sedan slänger Forskaren ett kort."
  still-owed: "Läkarens Flygtransport lämnar Forskaren med åtta kort, så smittspridningen får fortfarande vänta."

airlift:
  medic-lands: "Forskaren flyger Läkaren till Karachi med Flygtransport, och där tar han bort de svarta kuberna, som det finns vaccin mot."
  same-city: "Läkaren är redan i Karachi och kan inte flyttas dit med Flygtransport."

government-grant:
  far-away: "Statsbidrag ställer en station i Hongkong utan någon pjäs där och utan kortet Hongkong."
  station-already-there: "Atlanta har redan en station, så Statsbidrag kan inte spelas där."

grant-six-stations:
  moving-one: "Med alla sex stationerna ute flyttar Statsbidrag Limas station till Lagos."
  a-seventh: "Med alla sex stationerna ute kan Statsbidrag inte lägga till en sjunde i Lagos."

forecast:
  chosen-order: "Prognos visar sex kort, Sydney och Paris läggs överst, och de två infekteras."
  leaving-one-out: "Att lägga tillbaka bara fem av prognosens sex kort, utan Bogotá, avvisas."

forecast-timing:
  after-intensify: "Spelad efter intensifieringen sorterar Prognos de sex omblandade korten och lägger epidemins Lagos sist."
  buried-in-2008: "I 2008 års utgåva lägger Prognos Sydney först under en epidemi, men intensifieringen lägger Osaka ovanpå, så Sydney kommer som nummer två."
  inside-an-epidemic: "I 2013 års utgåva avvisas Prognos när en epidemi har dragits men ännu inte genomförts."

one-quiet-night:
  one-step-skipped: "Efter En lugn natt drar Forskaren kort men sprider ingen smitta, och nästa spelare sprider smitta som vanligt."
  turning-a-card-anyway: "När En lugn natt har spelats avvisas försöket att vända upp infektionskortet Kairo i det steget."

quiet-night-epidemic:
  epidemic-goes-ahead: "Trots En lugn natt lägger en epidemi tre kuber i Lagos, och bara smittspridningen hoppas över."
  skipping-the-epidemic: "Efter En lugn natt drar Forskaren en epidemi och försöker hoppa över den, vilket avvisas."

quiet-night-mid-step:
  next-turn-is-skipped: "Spelad efter det första infektionskortet låter En lugn natt det andra vändas upp och hoppar över nästa turs smittspridning."
  skipping-the-second-card: "En lugn natt spelas efter det första infektionskortet, men nästa spelare kan inte börja förrän det andra har vänts upp."

quiet-night-twice:
  played-back-to-back: "Planeraren spelar En lugn natt två gånger innan steget hoppas över, och nästa tur sprids smitta ändå."
  played-a-turn-apart: "Planeraren spelar En lugn natt igen efter det första överhoppade steget, och ett andra steg hoppas över."

resilient-population:
  not-immune: "Motståndskraftig befolkning tar bort kortet Lima, men ett utbrott i Santiago ger ändå Lima en kub."
  pile-is-empty: "Intensifieringen har tömt högen med använda kort, så Motståndskraftig befolkning kan inte längre ta bort Lagos."
  step-over-in-2008: "I 2008 års utgåva hamnar kortet Kairo bland de använda när smittspridningen är slut, och då tar Motståndskraftig befolkning bort det."

resilient-during-epidemic:
  the-epidemics-city: "Motståndskraftig befolkning dras tillsammans med epidemin och tar bort epidemins Lagos precis före intensifieringen."
  too-early: "I 2013 års utgåva avvisas Motståndskraftig befolkning så länge den dragna epidemins stad inte har infekterats."
  early-in-2008: "I 2008 års utgåva får Motståndskraftig befolkning ta bort Lima redan innan den dragna epidemins stad vänds upp."

resilient-just-turned:
  in-2013: "I 2013 års utgåva är Kairo stegets första infektionskort, och Motståndskraftig befolkning tar bort det före det andra."
  in-2008: "I 2008 års utgåva är Kairo stegets första infektionskort, och det kan inte tas bort förrän steget är slut."

medic:
  whole-color: "Det finns inget vaccin mot svart, men Läkaren tar ändå bort alla tre svarta kuberna från Mumbai med en handling."
  passing-through: "Det finns vaccin mot gult, så Läkaren rensar Miami och Bogotá bara genom att resa igenom."

medic-automatic:
  teammates-cure: "Forskaren uppfinner vaccinet mot blått medan Läkaren står vid de sista kuberna i Essen, så de försvinner genast och blått är utrotat."

medic-prevention:
  cured-color: "Det finns vaccin mot rött, så Läkaren hindrar både Tokyos eget kort och utbrottet i Osaka från att lägga en kub i Tokyo."
  uncured-color: "Det finns inget vaccin mot rött, så Tokyo får sin kub fast Läkaren är där."

scientist:
  four-cards: "På stationen i Atlanta uppfinner Forskaren vaccinet mot blått med fyra blå kort."
  no-station: "Forskaren har fyra blå kort, men Paris saknar station, så vaccinet avvisas."

researcher:
  any-city-card: "I Atlanta ger Utredaren kortet Tokyo till Läkaren redan under första turen."
  from-afar: "Utredaren i Atlanta kan inte ge ett kort till Läkaren i Miami."

researcher-direction:
  taking-from-her: "Under sin egen tur tar Läkaren kortet Delhi från Utredaren i Atlanta."
  she-takes: "I Atlanta försöker Utredaren ta kortet Delhi från Läkaren, vilket avvisas."

researcher-events:
  in-2013: "I 2013 års utgåva kan Utredaren inte ge Flygtransport till Läkaren bredvid sig."
  in-2008: "I 2008 års utgåva ger Utredaren Flygtransport till Läkaren bredvid sig."

dispatcher:
  moving-and-joining: "Disponenten flyttar Läkaren med bil från Kairo till Bagdad och ansluter sedan själv dit utan kort."
  nobody-there: "Ingen pjäs står i Tokyo, så Disponenten kan inte skicka dit Läkaren utan kort."

dispatcher-cards:
  his-own-card: "Från Atlanta slänger Disponenten sitt kort Kairo och skickar Läkaren med charterflyg från Kairo till Sydney."
  the-owners-card: "Disponenten kan inte flyga Läkaren till Sydney med Läkarens eget kort Sydney."

dispatcher-limits:
  treating-from-afar: "Disponenten flyttar Läkaren till Bagdad, men Läkaren kan inte behandla kuberna där, som saknar vaccin, under Disponentens tur."
  medic-still-clears: "Det finns vaccin mot svart, så Läkaren rensar Bagdad så snart Disponenten flyttar dit honom."

operations-expert:
  build-fly-build: "Specialisten på operationer bygger utan kort i Lima, slänger Paris för att flyga till Delhi och bygger igen."
  second-flight: "Specialisten på operationer tar sitt särskilda flyg till stationen i Delhi, och ett andra under samma tur avvisas."
  no-flight-in-2008: "I 2008 års utgåva kan Specialisten på operationer inte slänga Paris för att flyga från stationen i Atlanta till Delhi."

contingency-planner:
  teammates-event: "Läkaren spelar Flygtransport, och Planeraren tar kortet ur högen med använda spelkort och sparar det."
  one-at-a-time: "Med Flygtransport redan sparad kan Planeraren inte ta Prognos."

planner-reuse:
  twice: "Planeraren spelar Flygtransport från handen, sparar kortet och spelar det en andra gång."
  a-third-time: "Spelad från rollkortet tas Flygtransport ur spelet och kan inte sparas igen."

quarantine-specialist:
  here-and-next-door: "Under Forskarens tur håller Karantänsspecialisten i Paris kuberna borta från Paris och grannstaden Alger."
  two-links-away: "Kairo ligger två steg från Karantänsspecialisten i Paris och får därför sin kub."

quarantine-epidemic:
  next-door: "Från Tokyo skyddar Karantänsspecialisten Osaka mot en epidemis kuber, men nivån höjs och intensifieringen sker."

quarantine-outbreak:
  protected-city: "Seoul har tre kuber men gränsar till Karantänsspecialisten i Tokyo, så stadens kort ger inte det åttonde utbrottet."
  farther-away: "Kairo får ett utbrott utom hennes räckhåll, men Karantänsspecialisten i Paris håller fulla Alger utanför kedjan."

victory:
  fourth-cure: "Forskaren uppfinner det fjärde vaccinet, och laget vinner med kuber kvar på spelplanen."
  no-draw-afterward: "Det fjärde vaccinet kommer med sista handlingen, och försöket att sedan dra kort avvisas."

defeat-outbreaks:
  eighth-in-a-chain: "Utbrottet i Santiago är det sjunde och utlöser Limas, det åttonde, och spelet är förlorat."
  seventh: "Utbrottet i Santiago är det sjunde, och spelet fortsätter."

defeat-cubes:
  one-too-many: "Miami får den sista gula kuben och spelet fortsätter, tills Santiago behöver en till och spelet är förlorat."
  surplus-needs-no-supply: "De två sista gula kuberna räcker för att fylla på Santiago vid en epidemi, och spelet förloras först när utbrottet behöver en till Lima."

defeat-cards:
  one-card-left: "Forskaren måste dra när ett enda kort är kvar i högen, och spelet är förlorat."
  taking-the-last-card: "Bara Paris är kvar i högen, och att dra det kortet ensamt avvisas."

last-player-cards:
  winning-on-an-empty-deck: "Läkaren drar de två sista korten och sprider smitta, och sedan vinner Forskaren med det fjärde vaccinet."
  losing-at-the-draw: "Högen är tom men Forskaren utför ändå en handling, och spelet förloras först när kort ska dras."

game-over:
  event-after-defeat: "Utbrottet i Seoul är det åttonde, och att därefter flyga dit Karantänsspecialisten med Flygtransport avvisas."
  event-in-time: "Karantänsspecialisten flygs till Seoul med Flygtransport innan stadens kort vänds upp och hindrar det åttonde utbrottet."

naming-cards:
  named-at-a-table: "Vid bordet anger draget att infektionskortet Kairo kom upp, och Kairo infekteras."
  unnamed-at-a-table: "Vid bordet avvisas en smittspridning som inte anger vilket kort som kom upp."
  named-when-dealt: "I ett spel där domaren ger avvisas ett drag som anger Kairo som infektionskort."

possible-cards:
  top-group-first: "Lima är det sista omblandade kortet överst i högen, och när det har vänts upp kan Sydney komma."
  card-in-a-hand: "Kortet Paris finns på Läkarens hand, så Forskaren kan inte ha dragit det."

corrections:
  wrong-card-entered: "Milano matades in i stället för Forskarens kort Miami, så korten byter plats och flyget till Miami går bra."
  game-that-is-dealt: "I ett spel där domaren ger avvisas en rättelse av Kairos kuber."

station-no-protection:
  atlanta-breaks-out: "Atlanta har en station, två pjäser och tre kuber, och får ett utbrott som vilken stad som helst."

cured-stops-infection:
  cards-but-not-epidemics: "Med husregeln och vaccin mot gult fyller en epidemi ändå Lagos, men stadens infektionskort gör sedan ingenting."
  official-rule: "Utan husregeln får Lagos sin kub fast det finns vaccin mot gult."

hand-limit-after-infection:
  discarding-last: "Med husregeln behåller Forskaren åtta kort under smittspridningen och slänger ett före nästa tur."
  shared-card: "Inte ens med husregeln kan Forskaren ta ett åttonde kort från Läkaren och resa vidare utan att slänga något."
