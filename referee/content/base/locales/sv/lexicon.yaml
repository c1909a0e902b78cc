# Swedish words for the concepts of rulings/search/concepts.yaml. Model-written.
#
#   concept: word, stem*, a phrase, stem* in a phrase*
#
# A stem matches every word that begins with it. The longest phrase wins, then a whole word, then the
# longest stem. Case and accents do not matter. An entry listed under two concepts means either.
# The names of cities, roles and event cards come from the language's names.yaml as well.

medic: läkar*, sjukvårdar*, medic, medicen, medicinar*, medicinsk*, doktor*, medik*, fältläkar*, orange*
scientist: forskare*, forskarn*, vetenskaps*, scientist*, vita pjäs*, vit pjäs, vita gubb*
researcher: utredar*, researcher*, forskningsassistent*, brun, bruna
dispatcher: disponent*, dispatch*, trafikledar*, samordnar*, transportledar*, koordinator*, logistiker*,
  avsändar*, rosa, lila, lila pjäs*, lila gubb*
operations_expert: operationsexpert*, specialist* på operation*, operationsspecialist*, operation*,
  insatsexpert*, insatsledar*, driftsexpert*, driftexpert*, ingenjör*, byggare*, byggarn, expert*, byggexpert*,
  ljusgrön*
contingency_planner: planerar*, beredskap*, krisplaner*, planerar* för oförutsedda händelser, oförutsedd*,
  katastrofplaner*, turkos*, ljusblå*
quarantine_specialist: karantän*, specialist*, mörkgrön*
role: roll, rollen, roller*, rollkort*, karaktär*, förmåg*, specialförmåg*, egenskap*, yrke*
airlift: flygtransport*, luftbro*, lufttransport*, luftlyft*, helikopter*
forecast: prognos*, förutsägelse*
government_grant: statlig* bidrag*, statlig* anslag*, statsbidrag*, statsanslag*, bidrag*, anslag*, statlig*,
  regerings*, statsstöd*, forskningsanslag*
one_quiet_night: lugn* natt*, en lugn natt, tyst* natt*, stilla natt*, natt, natten, lugn*, lugna nätter
resilient_population: motståndskraftig* befolkning*, motståndskraft*, tålig* befolkning*,
  resistent* befolkning*, resistent*, tålig*, härdig*, immun befolkning
event: händelse*, evenemang*, event*, specialkort*, specialhändelse*
drive: kör, köra, körde, bil, bilen, bilresa, färja*, båt*, promener*, till fots, gå till, gå från, gå mellan,
  tåg
line: linje*, streck*, väg, vägen, vägar*, förbindelse*, rutt*
edge: kant*, hav, havet, stilla havet, atlanten, ocean*, sida, sidan, jorden runt
fly: flyg*, flög, flugit, teleport*, hoppa till, hoppa mellan, biljett*
direct_flight: direktflyg*, direkt flyg*, flyga direkt
charter_flight: charter*, chartr*
shuttle_flight: skytt*, pendel*, pendl*, shuttle*, regelbund* flyg*, reguljär*, mellan station*,
  mellan två station*, station till station, mellan forskningsstation*, mellan labb*,
  mellan två forskningsstation*
move: flytt*, förflytt*, resa, reser, rese*, åk*, skick*, rör*, ta sig, ta mig, transporter*, styra, styr, dra till,
  hoppa, släpa*, släpp* av, knuff*, skjuts*, frakta*
enter: kommer till, kommer in, går in, gå in, passer*, går igenom, åker igenom, anländ*, landar,
  genom en stad, kliver
destination: destination*, målstad*, resmål*, dit jag ska, dit man ska, flyger till
stand: står, stå, stod, befinn*, är i, vara i, vara på, vara där, på plats, nuvarande, närvar*
build: bygg*, uppför*, upprätt*, smäll* upp, slå upp, slänga upp, resa en, anlägg*
station: station*, forskningsstation*, forskningscent*, labb*, lab, laborator*, bas, basen, baser*, hus, huset, husen,
  center, centrum, sjukhus*, stuga, stugan, stugor*, forskningslabb*, klinik*, högkvarter*
treat: behandl*, vårda*, läka, läker, hela en, sanera*, bekämp*
remove: ta bort, tar bort, tas bort, tog bort, bort, plocka bort, rens*, avlägsn*, försvinn*, städ* bort,
  städa, städar, töm*, bli av, borta
share: dela, delar, dela med, delning*, kunskap*, ge, ger, ges, gav, gett, ge bort, byt*, överlämn*, överför*,
  lämna över, skänk*, räck* över, låna
take: ta, tar, tog, tagit, tas, ta emot, tar emot, mottag*, fick, fått, sno, plock*, hämt*, snodde, snott, snor, stjäl*,
  stal, stulit, norp*, rycka, ryckte
cure: botemed*, bota, botar, bot, botas, vaccin*, motgift*, kur, kuren, medicin, medicinen, läkemed*, flask*, serum*,
  ampull*, botemedl*, antidot*, provrör*
cured: botad*, botat*, har botemed*, har vaccin*, efter botemed*, efter vaccin*, kurerad*, hittade botemed*,
  hittat botemed*, upptäckte botemed*, upptäckt botemed*, har redan botemed*
uncured: obotad*, inte botad*, inte botat*, inget botemed*, utan botemed*, inte har botemed*, har inte botemed*,
  före botemed*
discover: upptäck*, uppfinn*, uppfann, uppfunn*, hitt*, ta fram, tar fram, tagit fram, forska, forska fram,
  utveckl*, skapa*, framställ*
eradicate: utrot*, utplån*, eliminer*, förint*, förstör*
discard: släng*, kast*, saka, sakar, sakas, lägga bort, göra av med, dump*, kasser*, göra mig av med,
  göra sig av med
discard_pile: slänghög*, kasthög*, sakhög*, skräphög*, slaskhög*, discardhög*, använda kort*, slängda,
  kastade, sophög*, avlägg*, slängen, slask*
deck: hög, högen, högar*, lek, leken, lekar*, kortlek*, bunt*, korthög*
draw: dra, drar, drog, dragit, dras, drag* kort*, dragn*, draget, dragen, kommer upp, kom upp, komma upp,
  dyker upp, ta upp, tar upp, dragit*, kommit
flip: vänd*, vänt, avslöj*
epidemic: epidemi*, grön* kort*
intensify: intensi*, öka* intensitet*, förvärr*
shuffle: bland*, omblandn*
infection: infekt*, smitt*, sprid*, spred, grön* kort*
rate: infektionsnivå*, infektionstakt*, infektionshastighet*, infektionsgrad*, smittnivå*, smittotakt*,
  smittakt*, spridningstakt*, takt*, hastighet*, frekvens*, smittgrad*
marker: markör*, mätar*, räknare*, skala*, marker*, spåret
outbreak: utbrott*, epidemiskt utbrott, bryt* ut, bröt ut, brutit ut, exploder*, smäll*, spräng*, svämm*, poppa*, small,
  smällde, spill* över, rinn* över
chain: kedj*, kedjereaktion*, kaskad*, domino*, fram och tillbaka, oändlig*, studs*, loop*, evighet*, utlös*
cube: kub*, kloss*, tärning*, sjukdomsmarkör*, plupp*
disease: sjukdom*, virus*, farsot*, stam, stammen
color: färg*
color_name: röd*, rött, blå*, gul, gula, gult, svart*, grön*
card: kort*
player_card: spelarkort*, spelkort*, spelarlek*, spelarhög*, draghög*, draglek*
hand: hand, handen, händer*, handkort*, håll*, sitta med, sitter med
limit: gräns*, max*, högst, som mest, för många, fler än, mer än, begräns*, tak, överskott*, överskrid*,
  full*, limit*, ner till, handgräns*
city: stad*, städer*, stan
neighbor: grann*, intill*, bredvid, angräns*, närlig*, runt, omkring*, ansluten, anslutna, kopplad*,
  sammankoppl*, närhet*, nära, kringlig*, omgiv*, räckvidd*, hänger ihop
pawn: pjäs*, spelpjäs*, gubb*, figur*
player: spelare*, spelarn*, person*, deltagar*
teammate: medspelar*, lagkamrat*, kompis*, vän, vännen, någon annan*, nån annan*, någon, nån, någons, nåns,
  annan spelar*, andra spelar*, andras, annans, de andra, varandra*, partner*
team: lag, laget, tillsammans, ihop, samarbet*, kooperativ*, gemensam*, grupp*, mot varandra
action: handling*, aktion*, åtgärd*, action*, drag, fyra saker*, många saker
turn: tur, turen, turer*, runda*, rundor*, omgång*, mitt drag, sitt drag
off_turn: annans tur, andras tur*, annans drag, andras drag, inte är min tur, inte min tur, inte är hans tur,
  inte är ens tur, utanför sin tur, utanför min tur, annan spelares tur, annans runda, andra spelares tur*
phase: fas, fasen, faser*, steg*, moment*
board: bräd*, spelplan*, spelbräd*, plan, planen, karta*, värld*, bord*
game: spel, spelet, spelets, parti*, spelet över, spelet slut
win: vinn*, vann, vunn*, vinst*, seger*, målet, går ut på
lose: förlor*, förlust*, torsk*, game over, är det kört, det är kört, dödskall*, dog, åker ut, åkte ut, stryk
end: slutet, slutar, avslut*, sluta, färdig*, klar, klart, spelet slut, är över, spelets slut, spelet över
start: börj*, start*, inled*, påbörj*, utgår
setup: förbered*, uppställ*, ställ* upp, sätt* upp, upplägg*, duka*, setup, uppsättning*, ställ* man upp, ställa upp
deal: dela* ut, utdel*, starthand*, startkort*
split: dela* upp, fördel*, jämn*, ojämn*, lika stora, större, mindre högar*
difficulty: svår*, lätt*, enkel, enkl*, heroisk*, hjälte*, nybörjar*, introduktion*, standard*, normal*,
  nivå*, läge*
edition: utgåv*, version*, upplag*, edition*
edition_2008: gaml*, gammal*, äldre, första utgåv*, första version*, första upplag*, original*
edition_2013: nya utgåv*, nya version*, andra utgåv*, nyare, nya upplag*, andra upplag*
expansion: expansion*, tillägg*
house_rule: husreg*, variant*, inofficiell*, officiell*, egna regler, egen regel, hemmareg*, sammanfattning*,
  valfri regel
rule: regel*, regl*
solo: solo*, ensam*, spela själv, en spelare, egen hand, 1 spelare, köra själv, kör själv, inga kompisar, utan kompisar,
  inga vänner, utan vänner, inga medspelare, utan medspelare
population: befolkning*, invånar*, folkmängd*, folkrik*, population*, största stad*, störst stad, störst*
tie: oavgjort, lika, samma befolkning*, samma invånar*, samma folkmängd*, lika många, lika stor
open: öpp*, visa*, synlig*, dold*, dolt, dölj*, hemlig*, göm*, uppvänd*, offentlig*
look: titt*, kolla*, kika*, se, ser, sett, såg, bläddr*, gå igenom, rota*, granska*, undersök*, tjuvkik*, spana*,
  snoka*, glutt*, syna*, gräv*
talk: berätt*, säga, prat*, diskuter*, tala, kommunicer*, råd
consent: samtyck*, tillstånd*, tillåtelse*, lov, vägra*, vilja, tving*, vill inte, inte vill, säga nej, neka*,
  fråga först, utan att fråga, gå med, överens, medgiv*, godkännande
decide: bestäm*, beslut*, välj*, vald*, sista ordet, avgör*, rösta*, oense, majoritet*, valet
mistake: fel, felet, felakt*, misstag*, glöm*, råka*, miss*, tabb*, stämmer inte, slarv*, klanta*, sumpa*, blanda* ihop
fix: rätta*, fixa*, ångra*, korriger*, backa*, rättelse*, justera*
app: app, appen, domar*, program*, sajt*, system*, fysisk*, riktiga kort, bordsspel*, vid bordet, frö*
input: mata*, ange*, angav, angiv*, skriv*, skrev, knapp*, uppge*, namnge*, registrer*, rapporter*, inmat*,
  tryck*
reject: avvis*, accepter*, godta*, omöjlig*, ogiltig*, godkänn*
box: låd*, kartong*, ask, asken, innehåll*, komponent*, ingår, totalt, följer med
called: heter, namn*, kallas, föreställ*, står för
age: ålder*, barn*, minut*, hur lång tid, hur länge, speltid*, timm*, års, åring*
chance: chans*, sannolik*, odds*, risk*, kan komma, möjliga
play: spela, spelar, spelas, spelad*, spelat*, använd*, använt*, aktiver*, utnyttj*, nyttja
pay: betal*, kost*, förbruk*, spender*, går åt, pris
free: gratis, fri, fritt, kostnadsfri*, utan handling
automatic: automat*, av sig själv*, passiv*
must: måste, behöv*, kräv*, krav*, tvung*, obligator*, nödvändig*, räcker, villkor*
skip: hopp* över, skipp*, passa, passar, pass, stå över, avstå*, ignorer*, strunt*, färre, slipp*
protect: skydd*, stopp*, hindr*, förhindr*, block*, immun*, säker, säkra, avbryt*, undvik*, rädda*, avvärj*,
  motverk*
run_out: tar slut, ta slut, tog slut, tagit slut, är slut, slut, tom, tomt, tomma, räcker inte, inte räcker, inga fler,
  brist*, inte finns, saknas, ute, på noll, slut på, sinar, sinat, fattas, tryter
left: kvar, återst*, oanvänd*, överbliv*, rester*, förråd*, reserv*, lager, lagret
keep: spar*, behåll*, stann*, vänta*, senare, ligger kvar, ligga kvar, tills
store: lagra*, förvar*, på rollkort*, på sitt rollkort, undan
place: lägg*, lagt, lade, la, placer*, sätt*, ställ*, fyll*, tillkomm*
increase: öka*, ökn*, höj*, stig*, går upp, flytta* fram
count: räkn*, inräkn*, sammanlag*, summer*, adder*, separat*, var för sig
replace: ersätt*, istället, i stället, extra, kompens*
back: tillbaka, tillbaks, åter, återfå*, återta*, återvänd*, bakåt
again: igen, återanvänd*, upprep*, om och om, två gånger, 2 gånger, flera gånger, en gång till, andra gång*,
  på nytt, många gånger, 2 ggr, två ggr, flera ggr
forever: för alltid, permanent*, för gott, ur spel*, från spelet
order: ordning*, turordning*, sorter*, ordna*, arranger*, medsols, medurs, följd*, går till, går en
resolve: hanter*, lös*, utför*, genomför*, avhandl*
hurt: skad*, dö, dör, sjuk, sjuka, farlig*, drabb*
whenever: när som helst, närsomhelst, när jag vill, när man vill, frivillig*, med flit, bara för att
nothing: ingenting, inget, inga, ingen, noll, meningslös*, onödig*
without: utan
how_many: hur många, hur mycket, antal*, hur ofta
what_is: vad gör, vad är, funkar, fungerar, betyder, innebär, förklar*
who: vem
whose: vems, vilkens, mina eller, eller hans, mitt eller
when: när får, när kan, när ska, när måste, tidpunkt*, tillfälle*
where: var, vart, varifrån
before: före, innan, först, i förväg, tidigare, tidigt
after: efter, efteråt, sedan, sen
during: under, mitt i, medan, pågå*, mitt under
between: mellan, emellan
immediately: direkt, genast, omedelbar*, på en gång, med en gång, så fort, så snart, precis, nyss, just
at_once: samtidigt, på en gång, i rad, på raken, efter varandra, en enda handling, i ett svep, på samma gång
already: redan, befintlig*
still: fortfarande, ändå, fortsätt*, ännu, längre, trots
same: samma, match*, motsvar*, likadan*
different: olika, skill*, skilj*, annan, annat, andra, ändra*, annorlunda, blandade
several: flera, fler, båda, bägge, många
any: valfri*, som helst, vilket som, vilken som, godtycklig*, oavsett
anywhere: var som helst, vart som helst, varsomhelst, vartsomhelst, överallt, vilken stad som helst,
  valfri stad, på avstånd, långt, vart jag vill, vart man vill
all: alla, allt, all, varje, hela, samtliga, helt, var och en
only: bara, endast, enbart
own: egen, eget, egna, själv*
new: ny, nya, nytt
first: första, först
next: nästa, följande, kommande
last: sista, senast*, sist
top: överst*, topp*, ovanpå, uppifrån, övre
bottom: underst*, botten*, nederst*, längst ner, underifrån, nedersta
one: enda, ena, en gång
two: två, dubb*, båda, bägge, tvåa
three: tre, tredje
four: fyra, fjärde
five: fem, femte
six: sex, sjätte
seven: sju, sjunde
eight: åtta, åttonde, nio, nionde
game_title: pandemic, pandemi, spelet pandemic, brädspelet pandemic
known_fact: jag vet att, vi vet att, jag förstår att, jag fattar att, jag vet hur, vet ju att
unknown_fact: om jag vet, om vi vet
contrast: men, däremot, dock
negation_before: utan, utan en, ingen, inte är, är inte en, jag är inte, av oss är, ingen är, ingen spelar, ingen har,
  inte har, inte har någon, förutom, utom, utan att vara
negation_after: inte är med, är inte med
strategy: bäst, bästa, bättre, strategi*, taktik*, tips, värt, lönar, starkast*, svagast*, sämst*, optimal*,
  rekommend*, favorit*
merchandise: köpa, köper, plastfick*, kortfick*, sleeve*, reservdel*, insats, förvaring*, ladda ner, pdf, steam,
  färgblind*, utgivare, mått
trivia: designer*, designade, skapade, leacock, vilket år, turnering*, tema, realistisk*, scenari*, poängsystem*,
  illustrat*, liknande spel
benefit: fördel, fördelar, fördelen, nytta*, under tiden
off_topic: schack*, poker*, monopol*, fia, yatzy, vändtia, bridge, alfapet, fotboll*, hockey*, ishockey*, tennis*, vm,
  allsvensk*, offside, väder*, vädret, regn*, recept*, baka*, koka*, köttbull*, pannkak*, kanelbull*, pizza*,
  restaurang*, middag*, kaffe*, öl, covid*, corona*, influens*, symtom*, symptom*, feber, hosta, förkyl*, huvudvärk*,
  ont, apotek*, vårdcentral*, hotell*, billig*, boka*, semester*, buss*, kronor, skatt*, deklar*, bolån*, ränta*,
  kreditkort*, lösenord*, dator*, film*, låten, musik*, skämt*, dikt*, huvudstad*, statsminister*, president*,
  volleyboll*, handboll*, kubb, rubik*, tand*, vikt, banta, allergi*, baksmäll*, bensin*, bankkort*, bank, banken,
  födelsedag*, present, trädgård*, cykel*, sl, vulkan*, däck, laga mat, lagar man, översätt, vad är klockan, matchen,
  lön, lönen, tjänar, cancer*, moped*, min bil, träning*, gym*, universitet*, tenta*, skola*, hyra, hyran, kök, köket,
  skjort*, häst*, tomat*, sevärd*, bröllop*, jul, chef, chefen, intervju*, örat, öron*, mage, magen, planet*,
  internet*, värker, katt, katten, hund, hunden, springare*, läggning, läggdags, luffarschack, tarot*, prenumer*,
  hur blir man
rules_cue: vi, tillåtet
stop_word: grundspel*, en, ett, den, det, de, dem, dom, denna, detta, dessa, där, här, dit, jag, mig, mej, min, mitt,
  mina, oss, vår*, man, ens, du, han, hon, hen, honom, henne, hans, hennes, sin, sitt, sina, sig, deras, och, eller,
  men, om, att, som, så, då, när, än, i, på, av, till, från, för, med, vid, ur, ut, in, upp, ner, åt, över, mot,
  genom, igenom, hos, per, är, vara, varit, blir, bli, blev, blivit, har, ha, hade, haft, kan, kunna, får, få, ska,
  skall, skulle, bör, vill, gör, göra, gjort, gjorde, går, gå, kommer, komma, kom, finns, händer om, händer när,
  händer då, vad händer, händer det, händer med, sker, gäller, vad, hur, varför, vilk*, inte, ej, ja, nej, också,
  även, ju, väl, egentligen, verkligen, exakt, hej, tack, okej, ok, tillåt*, möjligt, något, nåt, några, nu, mer,
  gång, gånger, ligger, säger, typ, e, a, alltid, aldrig, både, brukar, fast, finnas, fråga, fram, ggr, hamnar, helst,
  hinner, inför, låta, ligga, o, orsak*, oxå, sak, saker, slags, vanligt, verkan, effekt*, ruta*, nog, bra, bäst*,
  mycket, liksom, alltså, eftersom, därför, fall, ifall, ngn, ngt, nånting, någonting, sådan*, sån, sånt, vet, tror,
  påstår, rätt, stämmer, ni, er, din, ditt, dina, ä, d, va, kolla om, minns, stycken, små, liten, lite, stor, stora,
  trodde, plats, träff*, bråk*, undrar, förstår, fattar, menar, hänger, sitta, sitter, europa, asien, afrika, amerika,
  vem har rätt, igår kväll, första gången, tack på förhand, lilla, påstå*, kanske, faktiskt, gärna, ibland, oftast,
  visst, jo, tyvärr, absolut, tydligen, alldeles, speciellt, plötsligt, åtminstone, såklart, förstås, förmodligen,
  naturligtvis, säkert, ganska, dock, därmed, främst, exempelvis, cirka, ca, osv, iaf, oj, haha, snälla, fan, jävla,
  skit, kul, konstigt, viktigt, ifrån, inom, kring, gällande, förutom, såna, massa, grej, tycker, tyckte, tycka, tro,
  tänker, tänkte, känns, veta, visste, antar, anser, sagt, hört, hörde, läste, menade, frågade, försöker, försökte,
  försöka, gillar, orkar, beror, handlar, reda, koll, hände, gick, dags, idag, ikväll, snabbt, väll
