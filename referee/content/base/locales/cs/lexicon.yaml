# Czech words for the concepts of rulings/search/concepts.yaml. Model-written.
#
#   concept: word, stem*, a phrase, stem* in a phrase*
#
# A stem matches every word that begins with it. The longest phrase wins, then a whole word, then the
# longest stem. Case and accents do not matter. An entry listed under two concepts means either.
# The names of cities, roles and event cards come from the language's names.yaml as well.

medic: medik*, medic*, medič*, lékař*, doktor*, zdravotní*, záchranář*, oranžov*
scientist: vědec, vědc*, vědkyn*, vědeck*, vědátor*, bílá figurka, bílý panáček, bílou figurk*
researcher: výzkumník*, výzkumnic*, badatel*, hnědá, hnědý, hnědou
dispatcher: dispeč*, dispatch*, koordinátor*, růžov*, fialov*, fialov* figur*, fialov* panáč*
operations_expert: operačn* expert*, operačn*, expert*, stavitel*, inženýr*, stavař*, operák*,
  expert* na operace, operačn* specialist*, světle zelen*
contingency_planner: plánovač*, krizov*, krizov* plánovač*, krizov* manažer*, pohotovostn*, nouzov* plánovač*,
  expert* na mimořádn*, specialist* na krizov*, tyrkys*, světle modr*
quarantine_specialist: karant*, specialist* na karant*, karant* specialist*, specialist*, expert* na karant*,
  tmavě zelen*
role: role, roli, rolí, rolem*, postav, postava, postavy, postavu, postavou, postavě, schopnost*, povolání,
  profes*
airlift: leteck* most*, vzdušn* most*, leteck* přeprav*, leteck* přesun*, leteck* transport*,
  přeprav* vzduchem, airlift*, výsad*, vrtulník*, mostem
forecast: předpově*, prognóz*
government_grant: vládn* grant*, vládn* dotac*, grant*, dotac*, vládn*, státn* dotac*
one_quiet_night: klidn* noc*, tich* noc*, jedn* klidn* noc*, jedn* tich* noc*, klidn*, poklidn* noc*
resilient_population: odoln* populac*, odoln* obyvatel*, odoln*, rezistentn* populac*, rezistent*,
  imunn* populac*
event: událost*, kart* událost*, speciáln* kart*, zvláštn* kart*, speciálk*, event*, akčn* kart*
drive: přejezd*, přejet, přejed*, přejí*, převoz*, autem, auto, jízd*, jet, jedu, jezdi*, dojet, pěšky, pěšk*,
  trajekt*, loď, lodí, chůz*, popojet, dojít do
line: čár*, čář*, čar, link*, linc*, spojnic*, cest, cesta, cestě, cesty, tras*, spojení
edge: okraj*, kraj*, oceán*, pacifi*, moře, moři, atlanti*, stran*, dokola
fly: let, letu, lety, letem, letů, letět, letí*, letěl*, létá*, létat, lít*, odlet*, přelet*, dolet*, zalet*,
  přilet*, přelét*, letadl*, leteck*, letenk*, teleport*, skoč*, přeskoč* na
direct_flight: přím* let*, přímý*, let* přímo, napřímo
charter_flight: charter*, čartr*, čárter*, chartr*
shuttle_flight: raketoplán*, kyvadl*, mezi stanic*, ze stanice do stanice, ze stanice na stanici,
  mezi laborato*, mezi dvěma stanic*, pravideln* let*, pravideln* link*
move: pohyb*, pohn*, hýb*, hnout, přesun*, přesou*, posun*, posou*, přemíst*, přemisť*, cestov*, cestuj*,
  posl*, pošl*, přitáh*, přivol*, táhnout s, táhne s, přenés*, přenes*, dostat do, dostanu do, dostat se,
  dojít, hejb*, posíl*, šoup*, ovlád*, hodit
enter: vstoup*, vstup*, projd*, projít, projí*, projed*, projet, procház*, průchod*, průjezd*, přijde do,
  přijede, dorazí, vejde, přistan*, příchod*
destination: cíl, cílov*, cíle, kam let*, kam chci
stand: stojí*, stát, stál*, jsem v, jsem ve, jsme v, jsme ve, být v, být ve, být na, nacház*, aktuáln*,
  kde jsem, kde je, na místě, přítom*, sedí
build: stav*, postavi*, postaven*, vybud*, budov*, buduj*, založ*, výstavb*, zříd*
station: stanic*, výzkumn* stanic*, výzkumn* centr*, laborato*, labor*, labák*, základn*, centr*, středisk*,
  domeč*, barák*, výzkumák*, nemocnic*, baráč*, budovy
treat: léči*, léčí*, léčen*, léčb*, ošetř*, vyléčit, vyléčí*, odléč*, poléč*
remove: odstra*, odeb*, sund*, sebr*, seber*, vyčist*, vyčišt*, čist*, uklid*, uklíz*, zmiz*, miz*, zbav*,
  smaz*, smaž*, maže, vyřad*, vyřaz*, pryč, ubr*, ubír*, uber*, vynda*, oddělá*
share: sdíl*, znalost*, předat, předá*, předej*, předal*, dát kart*, dát mu, dát mi, dát jí, dá mi, dát, dá,
  dám, dal, dala, dáv*, daro*, daruj*, vyměn*, výměn*, vyměň*, měnit, směn*, podat, půjč*, odevzd*
take: vzít, vezm*, vzal*, vem*, brát, ber*, dosta*, dostá*, získ*, přijm*, přijí*, převz*, obdrž*
cure: lék, léku, léky, léků, lékem, lékům, lécích, vakcín*, protilát*, protilék*, sérum, séra, lahvič*,
  ampul*, vyléčit, vyléčení
cured: vyléčen, vyléčená, vyléčené, vyléčenou, vyléčený*, vyléčena, vyléčeno, vyléčeny, vyléčeného, vyléčil*,
  máme lék, po léku, po vynalezení, po objevení, po vyléčení, s lékem, má lék, je lék, hotov*, našl* lék,
  objevil* lék, vynalezl* lék, lék už máme, lék máme
uncured: nevyléčen*, není vyléčen*, nemáme lék, lék nemáme, lék ještě nemáme, bez léku, před lékem, žádný lék
discover: vynal*, vynajd*, vynají*, objev*, vyvin*, vývoj*, najít, najd*, nalez*, nalé*, vyrob*, výrob*,
  vyzkoum*, udělat, vytvoř*
eradicate: vymýc*, vymýt*, vyhub*, vyhlad*, vyhlaz*, eradik*, vykořen*, zlikvid*, znič*, vymaz*
discard: odho*, odhaz*, zaho*, zahaz*, odlož*, odklád*, vyho*, vyhaz*, shod*
discard_pile: odkládací* balí*, odhazovací* balí*, odkládací*, odhazovací*, odkládač*, odhazovač*, odhozen*,
  odložen* kar*, odložených, odpad*, odkladišt*, použit* kar*, odhazovák*, odkládák*
deck: balí*, hromád*, hromad*, kopič*, kupk*, kupič*, paklí*
draw: líz*, lízn*, dolíz*, dobrat, dobír*, dober*, dobral*, dobrán*, vytáh*, vytaž*, tahat, tahá*, tažen*,
  táhn* kart*, vyšl*, vyjd*, padl*, padn*, přišl*, přijd*, přijít, braní, vyšel, přišel, vylez*
flip: otoč*, otáč*, obrát*, obrac*, odkr*, odhal*
epidemic: epidem*, epidém*, epk*, epošk*, zelen* kart*
intensify: intenz*, zintenz*, zesíl*, zvýš* intenzit*
shuffle: mích*, zamích*, promích*, přemích*, vmích*, přimích*
infection: infek*, infik*, nákaz*, nakaž*, nakaz*, šíř*, rozšiř*, rozšíř*, zamoř*, nešíř*, zelen* kart*
rate: míra, míru, míry, míře, rychlost*, úrov* infek*, úrov* nákaz*, stupeň, tempo
marker: ukazatel*, žeton*, počítad*, stupnic*, značk*, měřid*, marker*
outbreak: pandemi*, ohnisk*, propuk*, vypuk*, výbuch*, vybuch*, vybouch*, bouch*, prask*, přeteč*, přetek*,
  exploz*, explod*, outbreak*, vzplan*, ohnis*
chain: řetěz*, řetěz* reakc*, kaskád*, domin*, lavin*, tam a zpět, tam a zpátky, nekoneč*, donekoneč*, smyčk*,
  navzájem, zacykl*, spust*, vyvol*
cube: kost*, krychl*
disease: nemoc*, chorob*, vir, viry, viru, virus*, virů, antrax*, tyf*, choler*, sars, kmen*
color: barv*, barev*
color_name: červen*, modr*, modř*, žlut*, čern*, zelen*
card: kart*, karet, karetn*
player_card: hráčsk* kar*, hráčsk* balí*, hrací* kar*, hern* kar*, kar* hráč*, balí* hráč*, dobírací*,
  lízací*, hráčsk*, hrací* balí*
hand: ruka, ruce, ruky, ruku, rukou, ruk*, drž*, u sebe
limit: limit*, max, maxim*, nejvíc*, nejvýš*, nanejvýš, víc než, více než, moc karet, přes limit, omezen*,
  strop*, přebyt*, přebýv*, překroč*, nadbyt*, pln*, zabír*, vejde se
city: měst*
neighbor: soused*, vedle*, okol*, přileh*, propojen*, spojen*, kolem, poblíž, dosah*
pawn: figur*, panáč*, panák*, pěšec, pěšc*, postavičk*
player: hráč*, lidí, lidi, lidech, osob*, člověk*
teammate: spoluhráč*, kamarád*, kámoš*, koleg*, někdo, někoho, někomu, někým, jin* hráč*, druh* hráč*,
  ostatn*, cizí*, parťák*, manžel*, druhému, jinému, mnou
team: tým*, společn*, spolu, dohromady, kooper*, spoluprac*, proti sobě, složit, všichni, skupin*
action: akce, akci, akcí, akcem*, akcích, akčn* bod*
turn: tah, tahu, tahy, tahem, tahů, tazích, kolo, kola, kole, kolech, na řadě
off_turn: mimo svůj tah, mimo tah, mimo jeho tah, mimo své kolo, cizí* tah*, cizí* kol*, tahu někoho,
  tahu jin*, tahu ostatních, tahu spoluhráče, nejsem na tahu, nejsem na řadě, není na tahu, není na řadě,
  není můj tah, mimo svoje kolo, mimo můj tah
phase: fáz*, krok*
board: plán, plánu, plánem, plánek, map*, desk*, desc*, svět*, stůl, stol*
game: hra, hru, hry, hře, hrou, parti*
win: vyhr*, výhr*, výher*, vítěz*, zvítěz*, cíl* hry
lose: prohr*, poráž*, poraž*, lebk*, lebc*
end: konec, konc*, konč*, skonč*, ukonč*, dokonč*, dohr*
start: začát*, začín*, začn*, začít, začal*, zača*, start*, počát*, úvod*, zaháj*
setup: příprav*, připrav*, nachyst*, rozestav*, setup*, rozlož*
deal: rozd*, do začátku
split: rozděl*, dělit, dělí, rovnoměr*, nerovnoměr*, větší, menší
difficulty: obtížn*, těžk*, těžš*, nejtěž*, lehk*, lehč*, nejleh*, snadn*, snazš*, jednoduch*, jednoduš*,
  hrdin*, heroi*, začátečn*, standardn*, normáln*, úrov*, náročn*, ztíž*
edition: edic*, verz*, vydání*
edition_2008: star* edic*, star* verz*, star* vydání*, první* edic*, první* vydání*, původn*, star* pravid*,
  starš*, staré, stará, starou, starý, starém
edition_2013: nov* edic*, nov* verz*, nov* vydání*, druh* edic*, druh* vydání*, novějš*
expansion: rozšíření*, datadisk*
house_rule: domácí*, variant*, neofic*, ofici*, vlastní pravid*, houserul*, voliteln*, shrnutí, tahák*, zapn*
rule: pravid*, návod*
solo: sólo*, hrát sám, hrát sama, sám hrát, hraju sám, v jednom hráči, jednoho hráče, jeden hráč, o samotě,
  hrát v jednom, samotn*, bez kamarádů, bez spoluhráčů
population: populac*, obyvatel*, lidnat*, nejlidnat*, největší měst*
tie: remíz*, shod* popul*, shodn*, shoda, shodě, rovnost*, stejn* popul*, stejn* počet, stejně obyvatel,
  nerozhodn*
open: otevřen*, odkryt*, ukáz*, ukaz*, ukaž*, lícem, tajn*, tajit, skryt*, skrýv*, schov*, veřejn*, viditeln*,
  zakryt*, vylož*
look: dív*, podív*, kouk*, mrkn*, prohlí*, prohlé*, prohled*, nahlé*, nahlí*, nahléd*, vidět, vidí*, uvid*,
  viděl*, zkontrol*, listov*, prolist*, prohrab*, kontrol*
talk: říct, řík*, řekn*, říci, mluv*, radit, poradit, domlouv*, bavit, prozra*
consent: souhlas*, nesouhlas*, svolen*, dovolen*, odmít*, vůli, vůle, nechci, nechce, donut*, nutit, přinut*,
  zept*, ptát, násil*
decide: rozhod*, vybír*, vybr*, vyber*, výběr*, zvol*, volí, poslední slovo, hlasov*, přehlas*, určuj*,
  neshod*, kec*, poslech*
mistake: chyb*, omyl*, špatn*, zapomn*, zapomen*, splet*, překlep*, blbě, překlik*, nesedí
fix: oprav*, naprav*, vrátit tah, vzít zpět, uprav*, korekc*, uklik*
app: aplikac*, apk*, appk*, rozhodčí*, program*, systém*, web*, fyzick*, skutečn* kart*, u stolu, losuj*
input: zadat, zadá*, zadal*, zadej*, uvést, uvád*, uved*, napsat, zaps*, zapis*, hlásit, nahlás*, jmenov*,
  vyjmen*
reject: nebere, nepřij*, nemožn*, neplatn*, nepustí, neuzn*
box: krabic*, obsah*, komponent*, balení, celkem, součást*
called: jmenuj*, název, názv*, nazýv*, jmén*, představuj*
age: věk*, dět*, dítě*, minut*, jak dlouho, trvá, hodin*, od kolika let
chance: šanc*, pravděpodob*, může přijít, můžou přijít, může padnout, můžou padnout, mohou přijít, může vyjít
play: hrát, hraj*, hrál*, hraní, zahr*, použ*, využ*, aktiv*, uplat*, odehr*
pay: platit, zaplat*, platí se, stojí akci, stojí to, utra*, spotřeb*, cena, kolik stojí
free: zdarma, zadarmo, bez akce, grátis
automatic: automat*, samy, samo, pasivn*
must: mus*, nemus*, potřeb*, nepotřeb*, třeba, nutn*, povinn*, podmín*, stačí
skip: vynech*, přeskoč*, přeskak*, pas, pasov*, pasuj*, vzdát, ignor*, propad*, méně, míň, odpadá
protect: chrán*, ochrán*, ochran*, zabrán*, zabraň*, brán*, blok*, zablok*, zastav*, zruš*, ruší, imun*,
  bezpeč*, přeruš*, odvrát*, zachrán*, zamez*, hlíd*, stop*
run_out: dojd*, došl*, docház*, prázdn*, vyčerp*, nedostat*, není dost, nemáme, nezbý*, nezby*, nejsou, chybí,
  dojít kost*, dojít kar*, chyběj*, došel, nestač*, není z čeho, není co, venku
left: zbý*, zbyl*, zbyd*, zbud*, zbyt*, nevyužit*, nepoužit*, zásob*
keep: nech*, ponech*, zůst*, ušetř*, šetř*, převés*, převád*, přenáš*, počk*, později, na příště
store: ulož*, uklád*, uschov*, uskladn*, na kartě role, na kartu role
place: přid*, polož*, poklád*, umíst*, umisť*, přibý*, přibud*, přibyd*, dopl*, dává se, dávají, dáváme,
  přihod*, nepřid*, nedáv*
increase: zvyš*, zvýš*, zved*, stoup*, rost*, naroste, navýš*
count: počít*, započ*, sčít*, sečt*, zvlášť, včetně
replace: náhrad*, nahra*, místo, namísto, navíc
back: zpět, zpátky, vrát*, vrac*, nazpět
again: znov*, opak*, zopak*, opět*, zase, podruhé, dvakrát, vícekrát, víckrát, kolikrát, pořád dokola, recykl*
forever: navždy, natrvalo, trval*, napořád, ze hry, nadobro, nastálo
order: pořad*, seřad*, přeskl*, přerovn*, uspořád*, posloupn*, průběh*, probíh*, směr*, seskl*, srovn*,
  přeház*
resolve: vyhodno*, řeš*, vyřeš*, postup*, provést, provád*
hurt: ublíž*, zran*, umř*, zemř*, onemocn*, nebezpeč*, ohrož*, vadí, chcíp*
whenever: kdykoli*, dobrovoln*, jen tak, kdy chci, schválně
nothing: nic, žádn*, nula, zbytečn*, naprázdno
without: bez, aniž
how_many: kolik*, počet, počt*, kolikát*
what_is: co dělá, co umí, co je, funguj*, k čemu, znamená, vysvětl*, o co jde
who: kdo
whose: čí, čích, z čí, moje nebo, nebo jeho
when: kdy, okamžik*, chvíl*, načasov*
where: kde, kam, odkud
before: před, předtím, dřív*, předem, nejdřív*, nejprve, než
after: po, poté, potom, až po
during: během, uprostřed, v průběhu, v půlce, zatímco, rozehran*
between: mezi
immediately: hned, ihned, okamžit*, rovnou, jakmile, právě, zrovna, čerstv*, reag*
at_once: najednou, naráz, zároveň, současně, za sebou, po sobě, jednou akcí, za jednu akci, v jedné akci
already: už, již
still: pořád, stále, nadále, ještě, přesto, i tak, furt, pokrač*, dál, dále
same: stejn*, tentýž, téhož, témže, tomtéž, tutéž, téže, odpovíd*, příslušn*, daného
different: jin*, různ*, rozdíl*, liší, odliš*, změn*
several: víc, více, několik*, obě, oba, obou
any: libovoln*, jakoukoli*, jakýkoli*, jakákoli*, jakékoli*, kteroukoli*, kterýkoli*, kterékoli*, cokoli*,
  kdokoli*, kohokoli*
anywhere: kamkoli*, kdekoli*, odkudkoli*, všude, na dálku, kam chci, libovoln* měst*, jakéhokoli*, daleko
all: všech*, vše, všem*, každ*, cel*, úpln*
only: jen, jenom, pouze
own: vlastní*, sebe, sebou, sám, sama, svoj*, své*, svou, svůj, svý*
new: nov*
first: prvn*
next: další*, příští*, následuj*
last: posledn*, naposled*
top: vrch*, navrch*, nahoru, nahoře, horn*, shora, svrch*, seshora
bottom: spod*, zespod*, odspod*, dolů, dole, zdola, dospod*, vespod*
one: jeden, jedn*, jedin*
two: dva, dvě, dvou, dvěma, druh*, dvoj*, obě, oba, dvakrát
three: tři, tří, třech, třem*, třetí*, troj*
four: čtyř*, čtvrt*
five: pět, pěti, pátý, pátá, pátou, páté*, pátým
six: šest, šesti, šestý, šestá, šestou, šesté*, šestic*
seven: sedm*
eight: osm*, devět, devíti, devát*
city_name: praz*, limě, limy, limu, káhiř*, moskv*, petrohrad*, pekin*, dillí
game_title: pandemic, pandemicu, hře pandemic, hra pandemic, hru pandemic, hře pandemie, hra pandemie,
  deskov* hře pandemic
known_fact: vím že, víme že, chápu že, rozumím že, je mi jasné, vím jak, vím kolik
unknown_fact: jak vím, jak víme
contrast: ale, jenže, ovšem, avšak
negation_before: bez, nejsem, nejsme, nás není, nikdo není, nikdo nehraje, nikdo nemá, nemáme, žádný, žádná, žádného,
  kromě
negation_after: není ve hře, ve hře není, nemáme
strategy: nejlepší*, nejlép*, lepší, strategi*, takti*, tip, tipy, vyplatí, nejsilnější*, nejslabší*, nejhorší*,
  optimáln*, doporuč*, oblíben*
merchandise: koupit, koupím, kupovat, sehnat, obal, obaly, náhradní*, insert*, pořadač*, stáhnout, pdf, steam*,
  barvoslep*, vydavatel*, rozměr*
trivia: autor*, navrhl, vymyslel, leacock*, kterém roce, turnaj*, téma, realistick*, scénář*, bodování, ilustr*,
  podobné hry
benefit: výhod*, přínos*, přináš*, mezitím, k čemu je dobr*
off_topic: šach*, poker*, prší, mariáš*, osadní*, katan*, monopol*, dostih*, člověče, žolí*, kanast*, pexes*, fotbal*,
  hokej*, tenis*, ofsajd*, mistrovství, počasí, recept*, uvař*, upéc*, upeč*, guláš*, svíčkov*, pizz*, restaurac*,
  pivo, piva, oběd*, večeř*, covid*, koronavir*, chřipk*, příznak*, horečk*, kašel, bolest*, rýmu, lékárn*, očkov*,
  hotel*, nejlevn*, vlak*, autobus*, korun*, hypoték*, kreditn*, heslo, film*, písn*, vtip*, báseň, hlavní město,
  prezident*, volejbal*, basket*, bang, kvartet*, piškvork*, rubik*, zub*, hubn*, zhubn*, alergi*, metro, metra,
  platebn*, bankovn*, banka, banky, narozenin*, zahrad*, tlak, daňov*, vařit, vaření, kurz, levné, levný,
  kolik je hodin, víkend*, zápas*, letenky do, se stát, výplat*, vydělává*, rakovin*, bicykl*, kamion*, moje auto,
  trénink*, posilovn*, univerzit*, zkoušk*, škola, školy, škole, nájem, kuchyn*, košil*, kůň, koně, rajč*, památk*,
  svatb*, vánoc*, šéf, pohovor*, ucho, ucha, břich*, sopk*, planet*, internet*, nestartuje, dlažb*, dlažebn*, tarot*,
  předplatn*, rulet*
rules_cue: smí, smím, smíme, můžeme
stop_word: a, i, o, u, v, ve, s, se, si, z, ze, k, ke, na, do, od, za, pro, při, přes, nad, pod, to, ten, ta, tu, ty, té,
  tý, toho, tom, tomu, tím, tou, těch, tam, tady, je, jsou, jsem, jsme, jsi, být, byl, byla, bylo, byly, bude, budou,
  není, by, bych, bychom, ho, mu, mi, mě, mně, nám, nás, jí, ji, jim, jich, něj, ní, ním, něm, nich, jeho, její, jejich,
  můj, moje, moji, mojí, mou, mé, já, my, on, ona, co, jak, jaký*, jaká, jaké*, jakou, jakém, kter*, proč, když, pokud,
  jestli, zda, li, nebo, ale, že, aby, tak, taky, také, též, pak, teda, tedy, vlastně, prosím, ahoj, hele, díky, ano,
  ne, jo, můž*, mohu, moh*, nemůž*, smí*, smět, lze, jde, jdou, jít, dá se, možn*, má, mám, máme, mají, mít, měl*, nemá,
  nemám, stane, děje, dělat, dělá, děláme, chci, chce, platí, teď, nějak*, něco, vůbec, fakt, opravdu, přesně, tvrdí,
  abych, abychom, ani, až, čem, čím, jako, komu, koho, kvůli, leží, mimo, ode, přímo, případně, prostě, proti, sem,
  teprve, této, tomhle, tomto, tenhle, tahle, tohle, tuhle, tudy, ven, vždy*, záleží, způsob*, udělá*, uděl*, hodně,
  moc, dobře, asi, snad, hm, no, nima, nimi, mýho, mého, jejím, maj, budu, budeme, jste, bys, kdyby*, protože, takže,
  přece, třeba že, nějaký, brácha, ségra, normálně, správně, pravda, vadí to, stihn*, velk*, mal*, chodí, vede, půl,
  čeho, mysl*, nesmí*, podle, půjde, rychle, ničemu, pamat*, nepamat*, nevím, víte, trochu, jinak, občas, hádáme, hádk*,
  tvrd*, dneska, vyráží*, evrop*, asie, asii, afri*, amerik*, americe, kdo má pravdu, včera večer, poprvé, děkuji, vás,
  ti, tebe, tobě, tebou, vy, oni, ono, jej, jež, námi, naše, naší, naši, našich, našeho, váš, dnes, velmi, velice,
  určitě, samozřejmě, hlavně, zatím, nyní, zejména, totiž, příliš, ovšem, prý, bohužel, vážně, alespoň, docela,
  většinou, mnohem, naopak, spíš, rovněž, raději, radši, tentokrát, skutečně, zřejmě, zhruba, poměrně, jenže, sice,
  jistě, jasně, jasné, naprosto, především, někdy, někde, strašně, hrozně, fajn, rád, ráda, řekl, řekla, chtěl, chtěla,
  chtěli, chcete, chceme, chtějí, máš, vím, ví, víš, nebude, nejde, neměl, doufám, vypadá, pomocí, dle, např, atd, věc,
  věci, smysl, důvod, otázka, situace, situaci, pár, dokáže
