# Ways of asking for each ruling in Swedish, model-written, in the format of the base game's questions.yaml.

on-the-brink:
  - vad ingår i on the brink
  - vad lägger första expansionen till
  - kan man kombinera virulent stam och mutation

five-players:
  - kan man spela fem
  - hur många kort får man med 5 spelare
  - ger expansionen en femte spelare

seven-epidemics:
  - hur spelar man legendarisk nivå
  - spela med sju epidemier
  - infektionsnivå efter sjunde epidemin

event-count:
  - hur många händelsekort med expansionen
  - används alla 13 händelsekort
  - två händelser per spelare

archivist:
  - vad gör arkivarien
  - får arkivarien ta vilket slängt kort som helst
  - kan arkivarien ta tillbaka kortet han flög med

archivist-hand-limit:
  - arkivariens handgräns
  - får arkivarien ha 8 kort
  - arkivarien har nio kort

containment-specialist:
  - vad gör smittskyddsspecialisten
  - tar smittskyddsspecialisten bort en ensam kub
  - smittskyddsspecialisten går in i en stad med två färger

containment-moved-by-others:
  - disponenten flyttar smittskyddsspecialisten
  - flygtransport på smittskyddsspecialisten
  - fungerar smittskyddsspecialisten på andras tur

containment-new-assignment:
  - jag blir smittskyddsspecialist i en stad med tre kuber
  - nytt uppdrag till smittskyddsspecialist tar bort en kub
  - räknas rollbyte till smittskyddsspecialist som att gå in

epidemiologist:
  - vad gör epidemiologen
  - kostar det epidemiologen en handling att ta ett kort
  - kan epidemiologen ge ett kort

epidemiologist-timing:
  - kan epidemiologen ta ett kort efter sista handlingen
  - epidemiologen efter att ha dragit kort
  - när får epidemiologen använda sin förmåga

field-operative:
  - vad gör fältarbetaren
  - hur många prover för ett vaccin
  - två prover på samma tur

samples-supply:
  - lämna tillbaka prover till förrådet
  - kuberna är slut men fältarbetaren har några på kortet
  - när får ett prov lämnas tillbaka

samples-eradication:
  - hindrar prover utrotning
  - sista kuben som prov utrotar sjukdomen
  - utrotad om fältarbetaren har en kub på kortet

generalist:
  - hur många handlingar har generalisten
  - vad gör generalisten
  - vilken roll har fem handlingar

troubleshooter:
  - vad gör problemlösaren
  - slänger problemlösaren kortet vid direktflyg
  - hur många infektionskort tittar problemlösaren på

troubleshooter-other-pawns:
  - disponenten flyger problemlösaren slängs kortet
  - problemlösaren flyger en annan pjäs med specialorder
  - behåller problemlösaren kortet när någon annan flygs

troubleshooter-travel-ban:
  - problemlösaren under reseförbud
  - hur många kort ser problemlösaren under reseförbudet
  - ser problemlösaren ett extra kort med ökad takt

event-current-player:
  - lånad tid på någon annans tur
  - vem får handlingarna från lånad tid
  - spela mobilt sjukhus åt en medspelare

borrowed-time:
  - vad gör lånad tid
  - hur många extra handlingar ger lånad tid
  - generalisten med lånad tid

borrowed-time-timing:
  - lånad tid efter fjärde handlingen
  - drog just lånad tid får jag spela det
  - när är det för sent för lånad tid

commercial-travel-ban:
  - vad gör reseförbud
  - hur länge gäller reseförbudet
  - får man flyga under reseförbud

travel-ban-epidemic:
  - epidemi under reseförbud
  - häver en epidemi reseförbudet
  - flyttas infektionsnivån under reseförbudet

travel-ban-mid-step:
  - reseförbud efter första infektionskortet
  - reseförbud mitt i smittspridningen
  - stoppar reseförbudet det andra infektionskortet

travel-ban-planner:
  - kan planeraren ta reseförbudet medan det gäller
  - när kan reseförbud sparas
  - planeraren spelar reseförbud igen

mobile-hospital:
  - vad gör mobilt sjukhus
  - fungerar mobilt sjukhus med flyg
  - hur många kuber tar mobilt sjukhus bort

mobile-hospital-timing:
  - när spelas mobilt sjukhus
  - mobilt sjukhus efter att ha dragit kort
  - gäller mobilt sjukhus resor jag redan gjort

mobile-hospital-compulsory:
  - är mobilt sjukhus frivilligt
  - måste jag ta bort en kub med mobilt sjukhus
  - välja färg med mobilt sjukhus

mobile-hospital-other-pawns:
  - disponenten med mobilt sjukhus och andras pjäser
  - mobilt sjukhus och specialorder
  - mobilt sjukhus när jag flyttar en medspelare

mobile-hospital-roles:
  - smittskyddsspecialisten med mobilt sjukhus
  - tar läkaren alla kuber med mobilt sjukhus
  - läggs mobilt sjukhus ihop med rollens förmåga

new-assignment:
  - vad gör nytt uppdrag
  - kan man byta roll under spelet
  - kan två spelare byta roller med varandra

new-assignment-old-role:
  - kan någon ta rollen jag lämnade
  - byta tillbaka till min gamla roll
  - tas den gamla rollen ur spelet efter nytt uppdrag

new-assignment-belongings:
  - vad händer med sparat händelsekort vid rollbyte
  - vad händer med proverna efter nytt uppdrag
  - behåller planeraren kortet när han byter roll

new-assignment-generalist:
  - bli generalist mitt i turen
  - nytt uppdrag till generalist efter fyra handlingar
  - generalisten byter roll hur många handlingar är kvar

rapid-vaccine-deployment:
  - vad gör snabb vaccinering
  - måste städerna hänga ihop för snabb vaccinering
  - hur många kuber tar snabb vaccinering bort

rapid-vaccine-timing:
  - när spelas snabb vaccinering
  - snabb vaccinering på en sjukdom som botats tidigare
  - jag flyttade efter vaccinet för sent för snabb vaccinering

re-examined-research:
  - vad gör omprövad forskning
  - kan omprövad forskning ta ett händelsekort
  - omprövad forskning till en annan spelare

remote-treatment:
  - vad gör distansbehandling
  - distansbehandling i två olika städer
  - distansbehandling mellan infektionskort

remote-treatment-one-cube:
  - bara en kub med distansbehandling
  - distansbehandling när en enda kub är kvar
  - distansbehandling utan kuber på spelplanen

special-orders:
  - vad gör specialorder
  - vem betalar flyget med specialorder
  - specialorder på två pjäser

special-orders-timing:
  - när spelas specialorder
  - specialorder efter att ha dragit kort
  - gäller specialorder nästa tur

special-orders-limits:
  - specialorder flytta till en annan pjäs som disponenten
  - kan den andra pjäsen behandla med specialorder
  - vilka förflyttningar tillåter specialorder

virulent-strain:
  - hur fungerar virulent stam
  - förberedelser för utmaningen virulent stam
  - när sker effekten på en virulent epidemi

strain-choice:
  - vilken färg blir den virulenta stammen
  - lika många kuber när stammen väljs
  - kan lila bli virulent stam

strain-effects-last:
  - läggs stammens effekter ihop
  - ersätter ett nytt stamkort det gamla
  - upphör stammens effekter med vaccin

strain-resilient-population:
  - händelsekort före stamkortets effekt
  - motståndskraftig befolkning före dold smitthärd
  - händelse under en virulent epidemi

strain-city-order:
  - städernas ordning för oräknad befolkning
  - städernas ordning för dold smitthärd
  - vilken stad får stamkortets kub först

strain-prevention:
  - stoppar karantän oräknad befolkning
  - hindrar läkaren dold smitthärd
  - karantän och kronisk effekt

chronic-effect:
  - vad gör kronisk effekt
  - kronisk effekt två kuber i en tom stad
  - gäller kronisk effekt utbrott

complex-molecular-structure:
  - vad gör komplex molekylstruktur
  - hur många kort för vaccin mot stammen
  - forskaren och komplex molekylstruktur

government-interference:
  - vad gör statlig inblandning
  - får jag lämna en stad med en stamkub
  - måste jag behandla innan jag går vid statlig inblandning

government-interference-treated:
  - räknas ett prov som behandling för statlig inblandning
  - mobilt sjukhus och statlig inblandning
  - räcker smittskyddsspecialisten för statlig inblandning

government-interference-airlift:
  - flygtransport trots statlig inblandning
  - kan disponenten flytta ut en pjäs vid statlig inblandning
  - specialorder och statlig inblandning

hidden-pocket:
  - vad gör dold smitthärd
  - kan en utrotad stam komma tillbaka
  - förlorar vi vaccinet av dold smitthärd

rate-effect:
  - vad gör ökad takt
  - hur många extra kort med ökad takt
  - ökad takt när stammen är utrotad

rate-effect-travel-ban:
  - ökad takt under reseförbud
  - stoppar reseförbudet ökad takt
  - stammens stad under reseförbud ett andra kort

slippery-slope:
  - vad gör sluttande plan
  - räknas stammens utbrott dubbelt
  - sluttande plan och kedjereaktion

unacceptable-loss:
  - vad gör oacceptabel förlust
  - färre än fyra kuber för oacceptabel förlust
  - förlorar vi om oacceptabel förlust tömmer förrådet

uncounted-populations:
  - vad gör oräknad befolkning
  - oräknad befolkning och stad med två kuber
  - kan oräknad befolkning ge utbrott

mutation:
  - hur fungerar utmaningen mutation
  - förberedelser för den lila sjukdomen
  - vad är de lila kuberna till

mutation-card:
  - vi vände ett mutationskort i smittspridningen
  - räknas mutationskortet mot infektionsnivån
  - mutationskort när lila är utrotad

mutation-events:
  - behåller jag en mutationshändelse på handen
  - drar man ett nytt kort efter en mutationshändelse
  - kan planeraren ta en mutationshändelse

mutation-intensifies:
  - vad gör mutationen förvärras
  - blandar man vid mutationen förvärras
  - mutationen förvärras med tre lila kuber

mutation-spreads:
  - vad gör mutationen sprids
  - hur många städer för mutationen sprids
  - mutationen sprids uppifrån eller underifrån

mutation-threatens:
  - vad gör mutationen hotar
  - mutationen hotar i en stad som redan har lila
  - är mutationen hotar en epidemi

mutation-event-with-epidemic:
  - drog mutation och epidemi samtidigt
  - epidemin eller mutationen först
  - händelsekort mellan mutationen och epidemin

mutation-bottom-card:
  - understa kortet är ett mutationskort
  - epidemin vänder upp ett mutationskort
  - bara mutationskort kvar i infektionshögen

mutation-resilient-population:
  - motståndskraftig befolkning på ett mutationskort
  - ta bort mutationskortet ur spelet
  - ta mutationen ur högen med använda infektionskort

mutation-forecast:
  - prognos visar ett mutationskort
  - flytta mutationen med prognos
  - problemlösaren ser ett mutationskort

purple-infection:
  - infektionskort för en stad med lila kub
  - lägger man lila eller stadens färg
  - staden har lila men dess färg är utrotad

purple-infection-order:
  - vilken kub först lila eller stadens färg
  - dubbelt utbrott lila och gult
  - utbrott i både lila och egen färg

purple-epidemic:
  - epidemi i en stad med lila kuber
  - lägger en epidemi till lila
  - tre lila kuber vid epidemi

purple-disease:
  - kan lila få utbrott
  - hur behandlas lila kuber
  - kan lila utrotas

purple-supply:
  - hur många lila kuber finns det
  - de lila kuberna är slut
  - 12 eller 24 lila kuber

purple-cure:
  - hur botar man lila
  - vilka kort behövs för lila vaccin
  - lila vaccin utan lila kuber på spelplanen

mutation-victory:
  - behövs fem vaccin för att vinna med mutation
  - fyra vaccin och inga lila kuber har vi vunnit
  - hur vinner man utmaningen mutation

purple-house-rule:
  - husregeln om vaccin och lila
  - läggs botad lila fortfarande ut
  - lägger mutationen kuber efter lila vaccin
