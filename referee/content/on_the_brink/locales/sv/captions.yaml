# Swedish captions, model-translated. The format is that of the base game's captions.yaml.

on-the-brink:
  opted-in: "I ett spel med On the Brink tar Fältarbetaren en blå kub i Atlanta som prov."
  not-opted-in: "I ett spel som inte har valt expansionen går det inte att ta ett prov."

five-players:
  fifth-seat: "Den fjärde spelaren infekterar två städer, och turen går till den femte."

seven-epidemics:
  rate-stays: "Den sjunde epidemin lägger tre kuber i Lagos, och infektionsnivån är fortfarande 4."

event-count:
  one-too-many: "Två spelare har redan spelets fyra händelsekort på hand, så ett femte kan inte dras."

archivist:
  card-just-flown: "Arkivarien flyger till Tokyo med dess kort och tar tillbaka kortet för ytterligare en handling."
  twice-in-a-turn: "Arkivarien tar tillbaka kortet Atlanta och får inte ta kortet Miami under samma tur."

archivist-hand-limit:
  eighth-card: "Arkivarien tar tillbaka ett åttonde kort och reser vidare utan att slänga något."
  ninth-card: "Med ett nionde kort får Arkivarien inte resa vidare förrän ett kort har slängts."

containment-specialist:
  two-colors: "Smittskyddsspecialisten reser till Miami, som har två blå och tre gula kuber, och en av varje färg tas bort."

containment-moved-by-others:
  dispatched: "Disponenten flyttar Smittskyddsspecialisten till Chicago, som blir av med en av sina tre kuber."

containment-new-assignment:
  standing-still: "En spelare blir Smittskyddsspecialist i en stad med tre kuber, och när en har behandlats är två ändå kvar."

epidemiologist:
  any-city-card: "I Atlanta tar Epidemiologen Läkarens kort Tokyo gratis och flyger dit med sin sista handling."
  twice-in-a-turn: "Epidemiologen tar ett kort från Läkaren och får inte ta ett till under samma tur."

epidemiologist-timing:
  after-the-last-action: "Epidemiologen når Läkaren med sin sista handling och tar ett kort från honom innan korten dras."

field-operative:
  cure-with-samples: "Fältarbetaren tar ett tredje blått prov och uppfinner det blå vaccinet med proverna och tre kort."
  twice-in-a-turn: "Fältarbetaren tar ett prov och får inte ta ett till under samma tur."

samples-supply:
  out-of-turn: "Strax innan Forskaren sprider smitta lämnar Fältarbetaren tillbaka två av sina tre röda prover till förrådet."

samples-eradication:
  last-cube: "Fältarbetaren tar den sista blå kuben som prov när det blå vaccinet finns, och sjukdomen är utrotad."

generalist:
  five-drives: "Fem bilresor tar Generalisten från Atlanta till Milano på en tur."

troubleshooter:
  look-and-fly: "Problemlösaren tittar på två infektionskort, flyger till Tokyo genom att visa dess kort och bygger sedan med kortet."
  look-too-late: "Efter en bilresa får Problemlösaren inte längre titta på infektionskorten."

troubleshooter-other-pawns:
  flying-a-teammate: "Med Specialorder flyger Problemlösaren Läkaren till Tokyo och behåller kortet."
  being-flown: "Disponenten flyger Problemlösaren till Tokyo och slänger kortet som vanligt."

troubleshooter-travel-ban:
  one-card: "Under ett Reseförbud ser Problemlösaren bara det översta kortet, Lima."

event-current-player:
  teammates-card: "Läkaren spelar Mobilt sjukhus under Forskarens tur, och det är Forskarens bilresa som tar bort en kub."

borrowed-time:
  two-more: "Med en handling kvar spelar Forskaren Lånad tid och gör tre bilresor till Lima."

borrowed-time-timing:
  before-the-draw: "Utan handlingar kvar och innan korten har dragits spelar Forskaren Lånad tid och reser vidare."
  after-the-draw: "Forskaren drar Lånad tid och får inte spela kortet under samma tur."

commercial-travel-ban:
  one-round: "Efter Forskarens Reseförbud infekterar varje spelare en stad, och förbudet upphör när Forskarens nästa tur börjar."

travel-ban-epidemic:
  still-one-card: "En epidemi höjer nivån på skalan till 3 under förbudet, men smittspridningen vänder ändå bara upp ett kort."

travel-ban-mid-step:
  second-card-due: "Reseförbud spelas efter det första infektionskortet, och det andra vänds ändå upp."

travel-ban-planner:
  still-in-force: "Planeraren för oförutsedda händelser spelar Reseförbud och kan inte spara kortet medan förbudet gäller."

mobile-hospital:
  two-drives: "Med Mobilt sjukhus reser Forskaren till Miami och väljer den blå kuben, och sedan till Bogotá, som blir av med en gul."

mobile-hospital-timing:
  after-the-draw: "Forskaren drar Mobilt sjukhus och får inte spela kortet under samma tur."

mobile-hospital-compulsory:
  no-color-named: "Miami har kuber i två färger, så med Mobilt sjukhus avvisas en bilresa dit som inte anger någon av dem."

mobile-hospital-other-pawns:
  dispatched: "Disponenten spelar Mobilt sjukhus men kan inte ta bort en kub genom att flytta Forskaren till Miami."

mobile-hospital-roles:
  both-cubes: "Smittskyddsspecialisten reser till Miami med Mobilt sjukhus, och stadens båda kuber tas bort."

new-assignment:
  works-at-once: "Forskaren blir Läkare och behandlar genast alla tre kuberna i Atlanta med en handling."
  role-in-use: "En annan spelare är Läkare, så Forskaren kan inte ta den rollen."

new-assignment-old-role:
  taken-again: "Läkaren blir Forskare, och Planeraren för oförutsedda händelser spelar Nytt uppdrag igen och blir Läkare."

new-assignment-belongings:
  samples: "Fältarbetaren blir Läkare, och hans två röda prover går tillbaka till förrådet."

new-assignment-generalist:
  after-the-fourth: "Efter fyra handlingar blir Forskaren Generalist och utför en femte innan korten dras."

rapid-vaccine-deployment:
  linked-cities: "Direkt efter det röda vaccinet tar Forskaren bort de röda kuberna i Osaka och Tokyo, som är grannstäder."
  cities-apart: "Sydney och Tokyo är inte grannstäder, så kortet kan inte ta en kub från varje."

rapid-vaccine-timing:
  a-drive-between: "Forskaren uppfinner det röda vaccinet och reser till Miami, och då är det för sent för Snabb vaccinering."

re-examined-research:
  far-away: "Från Atlanta ger Forskaren det slängda kortet Tokyo till Läkaren i Lima."

remote-treatment:
  two-cities: "Från Atlanta tar Forskaren bort en svart kub i Kairo och en röd i Tokyo."

remote-treatment-one-cube:
  only-cube: "Kairo har spelplanens enda kub, och Distansbehandling tar bort den."
  more-on-the-board: "Med sex kuber på spelplanen avvisas en Distansbehandling av bara en."

special-orders:
  paid-by-the-player: "Med Specialorder slänger Forskaren kortet Tokyo och flyger Läkaren dit."

special-orders-timing:
  after-the-draw: "Forskaren drar Specialorder och får inte spela kortet under samma tur."

special-orders-limits:
  operations-flight: "Med Specialorder använder Specialisten på operationer sitt flyg för att skicka Läkaren från Atlanta till Tokyo, och kan inte använda det igen den turen."
  sent-to-a-pawn: "Specialorder låter inte Forskaren kalla Läkaren från Tokyo till Atlanta, som Disponenten hade kunnat."

virulent-strain:
  a-whole-epidemic: "Den första epidemin är Sluttande plan: Lagos får tre kuber, gult blir stammen, kortet börjar gälla och de slängda infektionskorten läggs överst."

strain-choice:
  a-tie: "Efter den första epidemin har svart och gult tre kuber var, och lotten faller på svart."

strain-effects-last:
  after-a-cure: "Det finns vaccin mot den svarta stammen, men Kronisk effekt ger Delhi två kuber och Sluttande plan räknar Kairos utbrott dubbelt."

strain-resilient-population:
  before-hidden-pocket: "Motståndskraftig befolkning tar bort Kairo, det enda svarta av de slängda korten, innan Dold smitthärd genomförs."

strain-city-order:
  last-cube: "Alger och Teheran ska ha en kub var och bara en finns kvar, så Alger får den innan spelet är förlorat."

strain-prevention:
  quarantined: "Karantänsspecialisten i Kairo skyddar Alger mot Oräknad befolkning, medan Delhi får sin andra kub."

chronic-effect:
  empty-city: "Med en svart stam får tomma Delhi två kuber, och Kairo, som redan har en, får en."

complex-molecular-structure:
  usual-number: "Forskarens vanliga fyra kort räcker inte till ett vaccin mot den svarta stammen."
  one-more: "Forskaren uppfinner vaccinet mot den svarta stammen med fem kort."

government-interference:
  held: "Atlanta har två kuber av den blå stammen, så Forskaren kan inte bara resa därifrån."
  treated-first: "Forskaren behandlar en av Atlantas två stamkuber och får sedan resa."

government-interference-treated:
  a-sample: "Fältarbetaren tar en av Atlantas två stamkuber som prov och får ändå inte resa."

government-interference-airlift:
  airlifted: "Paris har en stamkub och ingen har behandlats där, så Läkaren kan inte hämtas med Flygtransport."

hidden-pocket:
  back-again: "Den utrotade svarta stammen återkommer med en kub i Kairo, vars kort är slängt, och en i Delhi, epidemins stad."

rate-effect:
  one-extra-card: "Vid nivån 2 kommer två av den svarta stammens städer upp, och sammanlagt vänds tre kort."

rate-effect-travel-ban:
  second-card: "Under förbudet är det enda kortet Kairo, en av den svarta stammens städer, så ett kort till vänds upp."

slippery-slope:
  from-six: "Med markören på sex flyttar ett enda utbrott av stammen i Kairo den till åtta, och spelet är förlorat."

unacceptable-loss:
  four-cubes: "En epidemi i Lagos gör gult till stammen, och fyra gula kuber lämnar förrådet."

uncounted-populations:
  any-city: "Kairo och Lima har var sin kub av den gula stammen och får båda en till, fast Kairo är en svart stad."

mutation:
  into-the-deck: "Den första epidemin blandar in båda mutationskorten överst bland infektionskorten, och ett kommer genast upp."

mutation-card:
  one-of-two: "Ett mutationskort lägger en lila kub i Kairo, det understa kortet, och vid nivån 2 återstår sedan bara ett kort."

mutation-events:
  chosen-order: "Forskaren drar två olika mutationshändelser och väljer att genomföra den andra först."
  two-at-once: "Forskaren drar två mutationshändelser och genomför dem genast i den angivna ordningen."

mutation-intensifies:
  exactly-two: "Kairo har exakt två lila kuber och får en tredje."

mutation-spreads:
  three-cities: "De understa korten är Kairo, Lima och Tokyo, och varje stad får en lila kub."

mutation-threatens:
  purple-already: "Det understa kortet är Kairo, som har en lila kub, så staden fylls på till tre och får ett utbrott."

mutation-event-with-epidemic:
  in-the-pause: "Forskaren genomför Mutationen hotar, spelar Flygtransport och börjar först då med epidemin som drogs samtidigt."

mutation-bottom-card:
  passed-over: "Ett mutationskort ligger allra underst, så epidemin drabbar Lagos, staden ovanför."

mutation-resilient-population:
  not-a-city: "Båda mutationskorten är slängda, och Motståndskraftig befolkning kan inte ta bort något av dem."

mutation-forecast:
  put-last: "Prognos visar båda mutationskorten, och Forskaren lägger dem under de fyra städerna."

purple-infection:
  two-cubes: "Kairo har en lila kub när dess kort vänds upp, och får en svart kub och en lila till."

purple-infection-order:
  two-outbreaks: "Osaka har tre röda och tre lila kuber, och dess kort ger först ett rött utbrott och sedan ett lila."

purple-epidemic:
  only-afterwards: "En epidemi ger Osaka bara röda kuber, och den andra lila kommer när smittspridningen vänder upp kortet igen."

purple-disease:
  eradicated: "Det lila vaccinet finns, så en handling tar bort Atlantas två lila kuber, spelplanens sista, och utrotar sjukdomen."

purple-supply:
  thirteenth-cube: "Alla 12 lila kuber är på spelplanen när Sydney ska ha en till, och spelet är förlorat."

purple-cure:
  mixed-colors: "Forskaren uppfinner det lila vaccinet med fyra kort i fyra färger, däribland Kairo, som har en lila kub."
  no-purple-city: "Inget av Forskarens fyra kort är en stad med en lila kub, så vaccinet avvisas."

mutation-victory:
  last-purple-cube: "Med fyra vacciner men inget lila behandlar Forskaren den sista lila kuben, och spelet är vunnet."

purple-house-rule:
  cards-but-not-mutations: "Med husregeln ger kortet Lima ingen lila kub när vaccinet finns, men ett mutationskort lägger ändå en i Kairo."
