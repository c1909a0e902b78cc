# Ways of asking for each ruling in Swedish, for the search. Model-written.
#
#   ruling-id:
#     - a question, as a player would type it
#
# Questions are read through lexicon.yaml, so a new angle helps every language, while a mere synonym
# belongs in the lexicon. Put a question in quotes if it holds a colon or a #.

overview:
  - vad går spelet ut på
  - spelar man tillsammans eller mot varandra
  - hur lång tid tar ett parti
  - från vilken ålder passar det
  - på vilka sätt kan man förlora
  - förklara spelet lite kort
  - vad går det här spelet ut på

editions:
  - vad skiljer gamla och nya utgåvan
  - mitt bräde har toronto istället för montreal
  - vilka roller tillkom 2013
  - skillnad mellan versionerna
  - min låda har varken karantän eller planerare
  - är reglerna annorlunda i andra utgåvan

expansions:
  - stöds expansioner
  - vilka expansioner finns med här
  - kan domaren expansionerna eller bara grundspelet

components:
  - hur många kuber finns det av varje färg
  - vad ska finnas i lådan
  - vad heter sjukdomarna
  - hur många händelsekort finns det totalt
  - finns det en grön sjukdom
  - ska det vara sex små hus

player-count:
  - hur många spelare kan vara med
  - kan vi spela fem personer
  - vi är sex, kan alla vara med
  - max antal spelare
  - funkar det med två spelare
  - hur många kan vara med
  - går det att vara fem spelare
  - vi är sex stycken funkar det

setup:
  - hur ställer man upp spelet
  - hur många kort får man i början
  - var startar pjäserna
  - hur många städer smittas vid start
  - väljer man roll eller slumpas den
  - hur många kort delas ut när man är tre
  - vi är fyra hur många var
  - är det 3 2 1 på de nio första städerna
  - varifrån utgår vi

difficulty:
  - hur många epidemikort ska man ha med
  - hur gör man spelet lättare
  - vad är svåraste nivån
  - hur blandar man in epidemierna i leken
  - högarna blir ojämna vilken ska överst
  - vi förlorar jämt kan vi ta bort en epidemi
  - hur svårt är det att vinna med sex epidemier

first-player:
  - vem börjar
  - hur utser man startspelare
  - börjar den med störst befolkning
  - börjar den som var sjuk senast
  - åt vilket håll går turen
  - vems tur är det först

first-player-tie:
  - samma befolkning vem börjar
  - chicago och lima har lika många invånare
  - oavgjort om vem som startar
  - våra städer är lika stora vem går först

open-hands:
  - får man visa sina kort
  - spelar man med öppna händer
  - får jag berätta vad jag har på handen
  - måste korten vara hemliga
  - får jag titta på medspelarens kort
  - får jag lägga korten på bordet

discard-piles:
  - får man titta i slänghögen
  - får vi bläddra bland använda infektionskort
  - kan man kolla vilka städer som redan dragits
  - får man tjuvkika i leken
  - minns inte vad som kommit får jag kolla

solo-play:
  - kan man spela ensam
  - finns det sololäge
  - spela själv med två roller
  - ingen vill vara med, kan jag köra två karaktärer själv

turn-order:
  - hur går en tur till
  - drar man kort eller smittar först
  - får jag göra en handling efter att jag dragit kort
  - vilka faser har en runda
  - vad kommer efter handlingarna
  - har redan dragit men hade en handling kvar
  - gjort mina fyra drag vad nu
  - handlingar kort smitta i vilken ordning

actions:
  - hur många handlingar har man per tur
  - måste man göra alla fyra drag
  - får man passa
  - kan man spara handlingar till nästa runda
  - får jag göra samma handling flera gånger
  - kan jag avsluta turen tidigt
  - har inget att göra kan jag bara stå still
  - får jag nöja mig med två drag
  - kan jag göra samma sak flera gånger på mitt drag

whose-move:
  - vem har sista ordet
  - vi är oense vem bestämmer mitt drag
  - vem bestämmer hur händelsekortet används
  - vem vänder infektionskorten
  - får jag göra en handling på någon annans tur
  - de andra lägger sig i mitt drag måste jag lyda

consent:
  - får disponenten flytta mig utan lov
  - kan jag vägra en flygtransport
  - får någon ta mitt kort mot min vilja
  - måste båda gå med på bytet
  - han flyttade mig fast jag inte ville

drive:
  - hur går man till en grannstad
  - behövs kort för att köra bil
  - kan man åka över kanten på kartan
  - från sydney till los angeles med färja
  - hur långt flyttar man på en handling
  - hänger sydney ihop med amerika

direct-flight:
  - hur funkar direktflyg
  - jag har pariskortet kan jag flyga dit
  - slänga ett kort för att åka till den staden
  - vilket kort kastar jag för att flyga till en stad
  - är i london och har tokyo på handen hur kommer jag dit
  - vill till kairo och har det kortet

charter-flight:
  - vad är charterflyg
  - har kortet för staden jag står i, får jag flyga vart som helst
  - vilket kort kostar charter
  - slänga nuvarande stad och åka vart jag vill
  - är i delhi med delhi på handen kan jag åka till miami
  - står i lima med limakortet vart kan jag

shuttle-flight:
  - åka mellan stationer utan kort
  - kostar pendelflyg en handling
  - måste båda städerna ha station
  - hoppa från labb till labb
  - från bas till bas är det gratis

must-move:
  - kan jag flyga till staden jag redan står i
  - flytta till samma stad för att bli av med ett kort
  - flygtransport till samma ställe
  - flyga från paris till paris går det

pawns-together:
  - får två pjäser stå i samma stad
  - hur många pjäser får plats i en stad
  - får jag åka igenom en stad där en medspelare står
  - blockerar en annan pjäs vägen

build-station:
  - hur bygger man en forskningsstation
  - behöver jag stadens kort för att bygga labb
  - måste jag stå i staden för att bygga
  - kan det stå två stationer i samma stad
  - vad krävs för att sätta upp ett forskningscenter

station-limit:
  - hur många stationer får man ha max
  - stationerna är slut vad gör vi
  - kan vi bygga en sjunde
  - får man flytta en forskningsstation
  - får man ta stationen från atlanta
  - alla sex står på brädet och jag vill ha en till

treat-disease:
  - hur tar man bort kuber
  - hur många kuber försvinner när man behandlar
  - behövs kort för att behandla
  - tar man alla kuber på en gång med botemedel
  - kan jag behandla en annan färg än stadens
  - kan man behandla i grannstaden
  - tre röda här hur många handlingar går åt
  - en gul kub i en blå stad får jag plocka den
  - är det en kloss per handling

treat-several-colors:
  - kan jag ta bort två färger med en handling
  - tar läkaren alla färger samtidigt
  - både blå och svarta kuber i staden hur många handlingar
  - en röd och en gul är det en behandling eller två

share-knowledge:
  - hur ger man ett kort till en medspelare
  - måste vi stå i samma stad för att byta kort
  - får jag ge vilket kort som helst
  - kan jag ta ett kort från någon på min tur
  - kostar det en handling att ge kort
  - vi är båda i milano kan jag ge honom london
  - kan jag skicka ett kort till honom på andra sidan kartan

discover-cure:
  - hur många kort behövs för botemedel
  - hur tar man fram ett vaccin
  - måste man vara på en station för att bota
  - kan vi lägga ihop våra kort till ett botemedel
  - måste stationen ha sjukdomens färg
  - har fem svarta vad gör jag nu
  - jag har två röda och hon tre räcker det
  - räcker fyra kort i samma färg till motgiftet

pointless-actions:
  - kan man bota samma sjukdom två gånger
  - får jag behandla en stad utan kuber
  - får man göra en meningslös handling
  - bygga där det redan finns en station
  - vi har redan röda botemedlet kan jag göra det igen

cured-still-spreads:
  - sprids sjukdomen fortfarande efter botemedlet
  - försvinner kuberna när vi har vaccin
  - kan en botad sjukdom få utbrott
  - lägger man ändå ut kuber i botad färg
  - vad ger botemedlet för fördel
  - blå är botad och london kom upp ska det dit en kub
  - trodde inget mer kom ut efter botemedlet
  - Vi hittade det blå botemedlet tidigt. I slutet av min tur vände vi upp Essen. Lägger vi dit en kub ändå?
  - vad gör ett botemedel innan vi har alla
  - vilken nytta har man av ett enda botemedel
  - jag vet att fyra botemedel ger vinst, men vad gör det första

eradication:
  - hur utrotar man en sjukdom
  - när vänder man botemedelsmarkören
  - inga gula kuber kvar men inget vaccin är den utrotad
  - har botemedel och tog sista kuben
  - kan en utrotad sjukdom komma tillbaka
  - när är en sjukdom helt borta

eradicated-cards:
  - vi drog ett kort i utrotad färg
  - drar man ett nytt om sjukdomen är utrotad
  - epidemi i en utrotad färg
  - läggs kuber ut när den är utrotad
  - blå är utplånad och london kom

drawing-cards:
  - hur många kort drar man efter handlingarna
  - måste jag dra med full hand
  - får man låta bli att dra
  - drar man båda korten samtidigt eller ett i taget
  - vill inte ta några kort måste jag
  - tar man två kort varje runda

hand-limit:
  - max antal kort på handen
  - jag har åtta kort vad gör jag
  - får jag slänga kortet jag precis drog
  - kan jag spela en händelse istället för att slänga
  - vad är handgränsen
  - efter dragningen har jag nio
  - hur många får jag sitta med

hand-limit-timing:
  - när måste jag slänga ner till sju
  - kastar man före eller efter smittan
  - för många kort och epidemi vad först
  - kan jag vänta med att slänga till slutet av turen
  - slänger jag överskottet innan städerna vänds

hand-limit-after-share:
  - fick ett åttonde kort av en medspelare måste jag slänga direkt
  - kan jag bota först med åtta kort efter ett byte
  - gäller handgränsen när det inte är min tur
  - får man ge kort till någon som redan har sju
  - efter bytet har jag åtta kan det vänta till min tur

hand-limit-what-counts:
  - räknas händelsekort in i handgränsen
  - räknas rollkortet bland de sju
  - räknas planerarens sparade kort till handen
  - räknas epidemin som handkort
  - sju städer och en prognos är det för många
  - tar specialkort plats på handen

voluntary-discard:
  - får jag slänga kort när jag vill
  - kan man kasta onödiga kort frivilligt
  - får jag slänga fler än jag måste
  - kasta kort fast jag har färre än sju
  - har bara skräp får jag göra mig av med det

taking-discards:
  - får jag ta tillbaka ett kort från slänghögen
  - går det att få tillbaka ett slängt stadskort
  - får man dra från kasthögen
  - kommer använda stadskort tillbaka i spelet

epidemic:
  - vad gör man vid en epidemi
  - drog ett epidemikort vad händer nu
  - tar man understa eller översta kortet
  - hur många kuber vid epidemi
  - smittar man som vanligt efter epidemin
  - vilka steg har en epidemi

epidemic-existing-cubes:
  - epidemi i en stad som redan har en kub
  - blir det alltid utbrott av en epidemi
  - staden har två kuber och får epidemi fyller man upp till tre
  - hur många utbrott om epidemistaden redan har tre
  - understa kortet är en stad med en kub smäller det
  - epidemin träffade en full stad blir det tre utbrott

intensify:
  - vad blandas efter en epidemi
  - blandar man hela infektionsleken
  - läggs slänghögen överst eller underst
  - blandas det understa kortet också in
  - varför kommer samma städer igen
  - vad gör man med de slängda städerna vid epidemi

epidemic-card:
  - får jag ett ersättningskort för epidemin
  - var lägger man epidemikortet efteråt
  - räknas epidemin som ett av mina två kort
  - ska den använda epidemin ut ur spelet
  - läggs epidemin i kartongen eller kasthögen

double-epidemic:
  - drog två epidemier samtidigt
  - båda korten är epidemier gör vi båda
  - händelsekort mellan två epidemier
  - två epidemier på samma tur
  - båda korten var epidemier

infection:
  - hur går smittfasen till
  - hur många kuber per infektionskort
  - smittar man efter varje spelare
  - vi vände en stad vad lägger vi där
  - hur sprider sig sjukdomen i slutet av turen

infection-rate:
  - hur många infektionskort vänder man
  - när ökar infektionsnivån
  - gäller nya takten direkt
  - vad betyder 2 2 2 3 3 4 4
  - höjer utbrott smittnivån
  - hur många städer vänder vi efter andra epidemin
  - vänder vi två eller tre nu

infection-deck-empty:
  - infektionskorten tog slut
  - smitthögen är tom blandar vi om
  - prognos med färre än sex kort kvar
  - vi har gått igenom hela infektionshögen

outbreak:
  - vad händer vid ett utbrott
  - staden har tre kuber och ska få en fjärde
  - när smäller en stad
  - hur många kuber får grannarna
  - ligger kuberna kvar efter utbrottet
  - kairo har redan tre svarta och kom upp
  - fjärde kuben på en stad vad nu

outbreak-colors:
  - räknas olika färger ihop
  - två röda och två svarta blir det utbrott
  - vilken färg sprids till grannarna
  - tre kuber totalt eller per färg
  - kan en blå kub ligga i en gul stad
  - tre blå och det kommer en svart smäller det

chain-reaction:
  - hur funkar kedjereaktioner
  - grannen har också tre kuber får den utbrott
  - får första staden en kub tillbaka
  - flyttas markören för varje utbrott i kedjan
  - kan två städer smitta varandra i all evighet
  - det small och staden bredvid är också full
  - ett utbrott utlöste ett till

chain-two-cubes:
  - stad bredvid två utbrott får den två kuber
  - får en gemensam granne en kub från varje utbrott
  - kan en stad få kub två gånger i samma kedja
  - alger och kairo får utbrott hur många får istanbul

outbreak-twice:
  - kan samma stad få utbrott två gånger på en tur
  - den hade redan utbrott och nu kom kortet igen
  - nytt utbrott i samma stad av andra kortet
  - bara ett utbrott per stad och tur

chain-order:
  - i vilken ordning tar man utbrotten i en kedja
  - vilken stad bryter ut först
  - spelar ordningen på utbrotten roll
  - flera utbrott samtidigt vilket börjar vi med

event-cards:
  - kostar händelsekort en handling
  - får man spela händelse på någon annans tur
  - vilka specialkort finns
  - var hamnar händelsekortet efter att det spelats
  - får jag spela mitt bidrag när det inte är min tur
  - är händelser gratis

event-timing:
  - när får man spela händelsekort
  - kan event spelas när som helst
  - händelsekort under smittfasen
  - får jag spela en händelse jag just drog direkt
  - händelse efter dragningen men före smittan
  - när får man inte spela eventkort
  - Vi är mitt i en kedja av utbrott. Får någon spela ett händelsekort innan den är klar?

event-timing-2008:
  - får händelser spelas när som helst i gamla utgåvan
  - avbryta en epidemi med händelsekort 2008
  - när spelas specialkort i första versionen
  - vi har gamla lådan kan händelser bryta in när som helst

event-between-player-cards:
  - händelse mellan mina två spelarkort
  - dra ett kort spela event och sen dra det andra
  - händelsekort mitt i kortdragningen
  - tar ett spelar bidraget och tar det andra

event-during-epidemic:
  - drog epidemi får jag spela händelse innan den utförs
  - flygtransport mitt under epidemin
  - fick händelse och epidemi samtidigt hinner jag spela den
  - kan man svara på en epidemi med en händelse

event-between-infections:
  - kan en händelse stoppa ett redan vänt infektionskort
  - händelsekort mellan två smittkort
  - vi ser att det blir utbrott hinner vi med flygtransport
  - vi vände delhi hinner jag flyga dit karantänen med luftbro

event-while-discarding:
  - får någon annan spela händelse medan jag slänger
  - jag har för många kort får kompisen spela prognos först
  - händelsekort innan jag kastat ner till sju
  - medan han funderar på vad han ska kasta får jag spela bidraget

airlift:
  - vad gör flygtransport
  - kan luftbron flytta någon annans pjäs
  - behövs stadskort för flygtransport
  - händelsen som flyttar en pjäs vart som helst
  - hur långt når luftbron

government-grant:
  - vad gör statsbidrag
  - måste jag vara i staden för statligt bidrag
  - kräver anslaget ett kort
  - gratis station med händelsekort
  - bidraget i en stad där ingen står

grant-six-stations:
  - statsbidrag när alla sex stationer är ute
  - ger bidraget en sjunde station
  - flytta en station med bidraget när de är slut
  - inga stationer i förrådet är bidraget värdelöst

forecast:
  - vad gör prognos
  - hur många kort ser man med prognosen
  - får de andra se prognoskorten
  - sortera om de sex översta infektionskorten
  - får jag lägga tillbaka de sex hur jag vill

forecast-timing:
  - prognos direkt efter epidemi
  - förstör epidemin ordningen från prognosen
  - prognos mitt i smittfasen
  - prognos före eller efter blandningen
  - hamnar de blandade korten ovanpå prognosen

one-quiet-night:
  - hur funkar en lugn natt
  - drar man spelarkort under lugn natt
  - gäller lugn natt ett helt varv
  - kortet som hoppar över smittan
  - vad exakt slipper man med lugn natt

quiet-night-epidemic:
  - stoppar lugn natt en epidemi
  - spelade lugn natt och drog epidemi
  - kan jag spela lugn natt efter epidemin
  - går lugn natt till spillo om det kommer en epidemi

quiet-night-mid-step:
  - lugn natt efter första infektionskortet
  - smittan har redan börjat stoppar lugn natt resten
  - lugn natt mitt i infektionsfasen
  - en stad är redan vänd kan jag fortfarande köra lugn natt

quiet-night-twice:
  - spela lugn natt två gånger
  - hoppar två lugna nätter över två faser
  - planeraren spelar lugn natt igen samma tur
  - staplas två lugna nätter

resilient-population:
  - vad gör motståndskraftig befolkning
  - blir staden immun av motståndskraftig befolkning
  - tar tålig befolkning bort kuber
  - får jag ta bort ett kort ur själva infektionsleken
  - motståndskraftig befolkning med tom slänghög
  - vilken hög tar motståndskraftig befolkning från

resilient-during-epidemic:
  - motståndskraftig befolkning under en epidemi
  - motståndskraftig befolkning innan man blandar
  - ta bort epidemistaden med motståndskraftig befolkning
  - motståndskraftig befolkning på understa kortet

resilient-just-turned:
  - motståndskraftig befolkning på kortet vi just vände
  - ta bort en stad som smittades denna tur med motståndskraftig
  - motståndskraftig befolkning under smittfasen
  - miami kom nyss kan jag ta bort den direkt med motståndskraftig

roles:
  - vilka roller finns
  - lista alla karaktärer
  - väljer man roll eller slumpas de
  - kan två spelare ha samma roll
  - får jag byta roll mitt i spelet

medic:
  - vad kan läkaren göra
  - tar sjukvårdaren alla kuber utan botemedel
  - kostar det läkaren en handling att behandla
  - läkarens förmåga
  - tömmer doktorn en stad på en handling

medic-automatic:
  - rensar läkaren när disponenten flyttar honom
  - räcker det att läkaren passerar staden
  - läkaren står på kuber när vi hittar botemedlet
  - tar läkaren bort kuber på andras tur
  - läkaren flögs in på botade kuber försvinner de

medic-prevention:
  - hindrar läkaren nya kuber
  - utbrott i läkarens stad
  - skyddar läkaren grannstäder
  - läggs botad färg där läkaren står
  - kan läkarens stad smittas
  - kommer det kuber där läkaren står

scientist:
  - vad kan forskaren göra
  - hur många kort behöver forskaren
  - måste vetenskapsmannen till en station
  - vem botar med fyra kort
  - jag är forskare med fyra röda räcker det

researcher:
  - vad kan utredaren göra
  - får utredaren ge vilket kort som helst
  - måste utredaren stå i samma stad
  - hur många kort kan utredaren ge per tur
  - kan forskaren ge bort valfritt stadskort
  - vi är i lima kan utredaren ge mig paris

researcher-direction:
  - får jag ta valfritt kort från utredaren
  - får utredaren ta vad som helst från andra
  - kan jag ge utredaren vilket kort som helst
  - funkar utredaren åt båda hållen
  - min tur kan jag sno ett blått av utredaren

researcher-events:
  - kan man ge bort händelsekort
  - får utredaren lämna över en händelse
  - kan vi byta specialkort
  - vill ge honom min prognos

dispatcher:
  - vad kan disponenten göra
  - kan disponenten flytta en pjäs till en annan pjäs
  - kan trafikledaren flytta sig själv till en medspelare
  - vem får flytta andras pjäser
  - kan disponenten skicka mig till läkaren

dispatcher-cards:
  - vems kort betalar disponenten flyget med
  - disponenten flyger mig vem slänger kort
  - vilket kort för charter när disponenten flyttar någon annan
  - jag har kortet men disponenten flyttar mig
  - får dispatchern använda läkarens kort

dispatcher-limits:
  - kan disponenten behandla med min pjäs
  - får disponenten använda operationsexpertens flyg
  - kan disponenten bygga åt någon annan
  - får disponenten förmågan hos den han flyttar
  - kan disponenten göra annat än att flytta de andra

operations-expert:
  - vad kan operationsexperten göra
  - bygger experten utan kort
  - hur ofta får operationsexperten flyga från en station
  - kan ingenjören bygga flera stationer samma tur
  - hur funkar expertens specialflyg

contingency-planner:
  - vad kan planeraren göra
  - kan planeraren ta en händelse ur slänghögen
  - hur många händelser kan beredskapsplaneraren spara
  - får planeraren byta sitt sparade kort
  - kan man få tillbaka ett använt händelsekort

planner-reuse:
  - kan planeraren spela samma händelse om och om igen
  - vart tar det sparade händelsekortet vägen efteråt
  - hur många gånger kan en händelse användas
  - kostar det en handling att spela det lagrade kortet
  - åker planerarens kort ur spelet efter användning

quarantine-specialist:
  - vad kan karantänspecialisten göra
  - skyddar karantänen grannstäderna
  - gäller karantän vid uppställningen
  - tar karantänspecialisten bort kuber
  - funkar karantänen på andras tur
  - hur långt räcker karantänen

quarantine-epidemic:
  - epidemi i karantänspecialistens stad
  - stoppar karantän en epidemi bredvid
  - blandar man ändå om karantänen stoppar epidemin
  - understa kortet är precis intill karantänspecialisten

quarantine-outbreak:
  - hindrar karantän utbrott
  - utbrott bredvid en skyddad stad får den kub
  - flyttas markören om karantänen stoppar utbrottet
  - bryter karantän en kedja
  - räknas ett utbrott som karantänen blockerade

victory:
  - hur vinner man
  - måste alla kuber bort för att vinna
  - fjärde botemedlet klart spelar vi färdigt turen
  - måste man utrota allt för att vinna
  - alla fyra vaccin klara men brädet är fullt har vi vunnit
  - måste man utrota sjukdomarna för att vinna

defeat-outbreaks:
  - hur många utbrott innan man förlorar
  - förlorar man på sjunde eller åttonde utbrottet
  - utbrottsmarkören nådde sista rutan
  - vi är på sju utbrott är det över

defeat-cubes:
  - de röda kuberna är slut
  - kuberna räcker inte har vi förlorat
  - vi lade sista kuben är det kört
  - kan man ersätta kuber som saknas med annan färg
  - ska lägga en gul men det finns inga
  - tänk om klossarna inte räcker

defeat-cards:
  - spelarkorten tog slut
  - blandar man om slängda spelarkort
  - bara ett kort kvar att dra
  - inga kort att dra förlorar vi
  - finns inget mer att dra

last-player-cards:
  - drog de två sista korten förlorar vi direkt
  - får nästa spelare sin tur när leken är tom
  - kan vi fortfarande vinna efter sista kortet
  - högen är på noll får hon ändå sina handlingar

game-over:
  - får man spela händelse efter att vi förlorat
  - när är spelet över
  - kan man fortsätta efter spelets slut
  - kan ett händelsekort rädda oss efter åttonde utbrottet
  - vi förlorade precis men jag hade lugn natt får jag lägga den

naming-cards:
  - måste jag ange för appen vilka kort jag drog
  - när ska man mata in korten
  - drar domaren korten själv
  - varför måste jag skriva vilka kort som kom

possible-cards:
  - varför godtar inte appen mitt kort
  - vilka städer kan komma härnäst
  - domaren säger att kortet är omöjligt
  - kan en stad i slänghögen dras igen
  - appen vill inte ta lagos som smittkort

corrections:
  - vi gjorde fel hur rättar vi det
  - jag skrev in fel kort
  - vi glömde smitta
  - går det att ångra ett drag
  - kuberna i appen stämmer inte med brädet
  - tryckte fel kan man backa

station-no-protection:
  - skyddar en station staden mot smitta
  - förstörs labbet av ett utbrott
  - blir min pjäs sjuk i en smittad stad
  - hindrar min pjäs att kuber läggs
  - läggs kuber även där det står ett labb
  - kan min karaktär dö

cured-stops-infection:
  - husregel att botade sjukdomar inte sprids
  - vi lägger inga kuber efter vaccinet är det officiellt
  - variant där botemedlet stoppar smittan
  - mina vänner hoppar över botade färger vid smitta är det en riktig regel

hand-limit-after-infection:
  - husregel att slänga i slutet av turen
  - variant med handgräns efter smittan
  - vi slänger efter infektionen är det officiellt
  - kan man slå på att handen kollas sist i turen
