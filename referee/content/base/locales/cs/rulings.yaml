# The rulings in Czech, model-translated from ../en/rulings.yaml.

overview:
  title: "Co je Pandemic za hru?"
  answer: "Pandemic je kooperativní hra asi na 45 minut pro 2 až 4 hráče, kteří společně vyhrají, když vynaleznou léky na všechny čtyři nemoci."
  text: >-
    Pandemic je kooperativní hra: 2 až 4 hráči společně vyhrají, když vynaleznou léky na všechny čtyři nemoci,
    nebo společně prohrají kvůli osmi pandemiím, nedostatku kostek či nedostatku hracích karet. Partie trvá
    asi 45 minut a doporučený věk je od 8 let (ve vydání 2008 od 10). Rozhodčí zná základní hru a rozšíření
    Nové hrozby.
  source: "Pravidla 2013, Přehled; pravidla 2008, Cíl hry"

editions:
  title: "Rozdíly mezi vydáními 2008 a 2013"
  answer: "Vydání 2013 mimo jiné nahrazuje Toronto Montrealem, přidává dvě role a let Operačního experta a omezuje Výzkumníka i dobu hraní událostí."
  text: >-
    Na plánu z roku 2008 je Toronto tam, kde má plán z roku 2013 Montreal, se stejnými spojnicemi, a použít
    lze jen město zvoleného vydání. Vydání 2013 přidává Krizového plánovače, Specialistu na karanténu a let
    Operačního experta, zakazuje karty událostí, dokud není líznutá karta vyhodnocena, a omezuje Výzkumníka na
    karty měst. Začíná v něm také držitel nejlidnatějšího města, nikoli ten, kdo byl naposledy nemocný, a
    líznutá karta epidemie se vrací do krabice, místo aby se odložila. Infekční karty se ve vydání 2013
    odkládají po jedné, ve vydání 2008 všechny najednou na konci fáze.
  source: "Pravidla a herní plány vydání 2008 a 2013"

expansions:
  title: "Která rozšíření rozhodčí zná?"
  answer: "Rozhodčí zná Nové hrozby bez Bioteroristy, ale ne další rozšíření, Legacy ani samostatné hry."
  text: >-
    Rozhodčí zná jedno rozšíření, Nové hrozby, s výzvami Zhoubný kmen a Mutace, ale bez Bioteroristy. Hra si
    ho musí zvolit při přípravě, a to s vydáním 2013; jinak rozhodčí jeho role, karty a tahy odmítne, stejně
    jako vše z výzvy, která se nehraje. Ostatní výklady popisují základní hru a platí všude, kde rozšíření
    neříká nic jiného. In the Lab, State of Emergency, řadu Legacy ani samostatné hry rozhodčí nezná.
  source: ""

components:
  title: "Co je v krabici a jak se nemoci jmenují?"
  answer: "V krabici je 96 kostek, 6 výzkumných stanic, 48 infekčních karet, 59 hracích karet a 7 rolí (ve vydání 2008 jen 5) a nemoci se rozlišují jen barvou."
  text: >-
    Hra obsahuje 96 kostek (po 24 černých, modrých, červených a žlutých), 6 výzkumných stanic, 48 infekčních
    karet a 59 hracích karet: 48 měst, 5 událostí a 6 epidemií. K nim patří herní plán, 4 přehledové karty,
    ukazatele čtyř léků, pandemií a míry infekce a 7 rolí s figurkami (ve vydání 2008 jich je 5). Nemoci se
    rozlišují jen barvou a žádná není zelená. Názvy jako antrax (modrá), břišní tyfus (žlutá), cholera (černá)
    a SARS (červená) přidal pro atmosféru jeden z překladů a nic nemění.
  source: "Pravidla 2013, Herní materiál a Přehled; pravidla 2008, Cíl hry"

player-count:
  title: "Kolik lidí může hrát?"
  answer: "Základní hra je pro 2 až 4 hráče a Nové hrozby přidávají pátého."
  text: >-
    Základní hra je pro 2 až 4 hráče, takže v pěti ji podle pravidel hrát nelze. Páté místo přidává rozšíření
    Nové hrozby a každý pak dostane dvě karty. Víc míst rozhodčí nenabízí, ale dva lidé mohou vždy vést jednu
    roli společně.
  source: "Pravidla 2013, Příprava hry; pravidla 2008, Příprava hry; pravidla rozšíření Nové hrozby"

setup:
  title: "Příprava hry"
  answer: "Začněte v Atlantě se stanicí, dejte třem městům po 3 kostkách, třem po 2 a třem po 1 a při 2, 3 nebo 4 hráčích rozdejte po 4, 3 nebo 2 kartách."
  text: >-
    Každý ze 2 až 4 hráčů dostane náhodnou roli a začíná v Atlantě, kde stojí první výzkumná stanice; počet
    pandemií začíná na 0 a míra infekce na 2. Otočte a odložte devět infekčních karet: první tři města
    dostanou po 3 kostkách své barvy, další tři po 2 a poslední tři po 1, celkem 18. Dejte stranou epidemie,
    rozdejte hrací karty, ve dvou hráčích po 4, ve třech po 3 a ve čtyřech po 2, a pak sestavte balíček
    hracích karet. Podle pravidel 2013 se města infikují před rozdáním, podle pravidel 2008 až po něm, což na
    hru nemá vliv.
  source: "Pravidla 2013, Příprava hry; pravidla 2008, Příprava hry"

difficulty:
  title: "Úrovně obtížnosti a sestavení balíčku hracích karet"
  answer: "Pro snadnou, standardní nebo těžkou hru použijte 4, 5 nebo 6 epidemií: po rozdání zamíchejte každou do vlastní hromádky hracích karet a hromádky položte na sebe."
  text: >-
    Použijte 4 karty epidemie pro snadnou úvodní hru, 5 pro standardní (ve vydání 2008 normální) nebo 6 pro
    těžkou hrdinskou a zbylé vraťte do krabice. Po rozdání rozdělte zbývající karty co nejrovnoměrněji na
    stejný počet hromádek a do každé zamíchejte jednu epidemii. Položte je na sebe tak, aby větší hromádky
    byly nahoře. Hotový balíček už nemíchejte, protože právě hromádky udržují epidemie rozložené.
  source: "Pravidla 2013, Příprava hry; pravidla 2008, Příprava hry"

first-player:
  title: "Kdo začíná?"
  answer: "Ve vydání 2013 začíná ten, kdo dostal město s nejvyšším počtem obyvatel, a ve vydání 2008 ten, kdo byl naposledy nemocný."
  text: >-
    Ve vydání 2013 začíná ten, kdo při rozdání dostal kartu města s nejvyšším uvedeným počtem obyvatel; kdo má
    v ruce jen události, nemá co porovnávat. Ve vydání 2008 začíná ten, kdo byl naposledy nemocný, a rozhodčí
    proto začne hráčem na prvním místě, pokud neurčíte jinak. Dál se hraje po směru hodinových ručiček.
  source: "Pravidla 2013, Příprava hry; pravidla 2008, Příprava hry"

first-player-tie:
  title: "Kdo začíná při shodě nejvyššího počtu obyvatel?"
  answer: "Při shodě začíná hráč, jehož místo je v pořadí dřív, pokud skupina neurčí někoho jiného."
  text: >-
    Při shodě nejvyšších počtů obyvatel začíná hráč, jehož místo je v pořadí dřív, pokud skupina neurčí někoho
    jiného. Chicago i Lima mají uvedeno 9 121 000 obyvatel a pravidla shodu nijak neřeší.
  source: ""

open-hands:
  title: "Jsou karty v ruce odkryté, nebo skryté?"
  answer: "Se 4 epidemiemi smějí být karty odkryté, s 5 nebo 6 jsou skryté (vydání 2013 zkušeným dovoluje je odkrýt), ale vždy smíte říct, co máte."
  text: >-
    Se 4 epidemiemi smějí karty ležet lícem nahoru, s 5 nebo 6 se drží skryté. Pravidla 2013 dovolují zkušené
    skupině hrát s odkrytými kartami na každé úrovni; pravidla 2008 na dvou těžších úrovních ukazování karet
    zakazují. V obou vydáních smíte ostatním říkat, co máte v ruce, a volně se radit.
  source: "Pravidla 2013, Hrací karty; pravidla 2008, Sdílení informací o kartách"

discard-piles:
  title: "Smíme si prohlížet odkládací balíčky?"
  answer: "Ano, oba odkládací balíčky si smí kdokoli kdykoli prohlédnout."
  text: >-
    Odložené hrací i infekční karty si smí kdokoli kdykoli prohlédnout, ale žádnou si přitom nesmí vzít.
    Balíčky ležící lícem dolů zůstávají tajné, kromě toho, co odhalí karta jako Předpověď.
  source: "Pravidla 2013, Hrací karty; pravidla 2008, Sdílení informací o kartách"

solo-play:
  title: "Můžu hrát sám?"
  answer: "Ano, když povedete dvě nebo více rolí, každou s vlastními kartami, ačkoli pravidla sólovou variantu nemají."
  text: >-
    Jeden člověk může hrát sám tak, že vede několik rolí, ačkoli oboje pravidla jsou psána pro 2 až 4 hráče a
    sólovou variantu nemají. Připravte hru jako pro tolik hráčů a karty každé role držte zvlášť, s vlastním
    limitem sedmi karet a běžnými pravidly pro předávání. Hru s jedinou figurkou rozhodčí nepodporuje.
  source: ""

turn-order:
  title: "Průběh tahu"
  answer: "Proveďte až čtyři akce, pak si vezměte dvě hrací karty a pak infikujte města, vždy v tomto pořadí."
  text: >-
    Tah tvoří až čtyři akce, potom braní dvou hracích karet a potom infikování měst, vždy v tomto pořadí. Před
    fází infektora se vyhodnotí každá líznutá epidemie a počet karet v ruce se sníží na sedm. Po braní karet
    už nelze provádět akce a žádný krok nelze provést dřív ani vynechat, pokud to neříká některá karta. Pak
    hraje další hráč po směru hodinových ručiček.
  source: "Pravidla 2013, Průběh hry; pravidla 2008, Průběh hry"

actions:
  title: "Musím využít všechny čtyři akce?"
  answer: "Ne, smíte provést méně než čtyři akce, ale nevyužité propadají a karty berete i města infikujete jako obvykle."
  text: >-
    Všechny akce využít nemusíte; každá role základní hry má čtyři za tah, ve vydání 2013 jako maximum a ve
    vydání 2008 s možností pasovat. Nevyužité akce propadají, nelze je ušetřit ani předat, a braní karet i
    fáze infektora přesto proběhnou. Akce lze kombinovat v libovolném pořadí a každé opakování stojí další
    akci.
  source: "Pravidla 2013, Akce; pravidla 2008, Akce"

whose-move:
  title: "Kdo smí hrát a kdo rozhoduje?"
  answer: "Poslední slovo má hráč na tahu, ale událost hraje ten, kdo ji drží, a odkládanou kartu vybírá její majitel."
  text: >-
    Akce, braní karet a fáze infektora patří hráči na tahu, který má poslední slovo, ať tým radí cokoli. Kartu
    události hraje ten, kdo ji drží, a sám o ní rozhoduje i v cizím tahu. Kartu k odložení vybírá ten, kdo ji
    má v ruce. Při sdílení znalostí musí hráč na tahu kartu buď dávat, nebo dostávat.
  source: "Pravidla 2013, Průběh hry, Sdílení znalostí a Karty událostí; pravidla 2008, Průběh hry a Limit počtu karet"

consent:
  title: "Může mi někdo přesunout figurku nebo vzít kartu proti mé vůli?"
  answer: "Ne, k přesunu vaší figurky i k převzetí vaší karty je vždy potřeba váš souhlas."
  text: >-
    Nikdo nesmí proti vaší vůli přesunout vaši figurku ani vám vzít kartu. Dispečer i Letecký most potřebují
    svolení majitele figurky. Předání karty vyžaduje ve vydání 2013 souhlas obou hráčů a rozhodčí totéž
    očekává i ve vydání 2008, jehož pravidla se o tom nezmiňují. Každý zaslaný pokyn považuje rozhodčí za
    odsouhlasený všemi, kterých se týká.
  source: "Pravidla 2013, Sdílení znalostí a Dispečer; pravidla 2008, Základní akce; karta Letecký most"

drive:
  title: "Přejezd nebo převoz lodí"
  answer: "Za jednu akci a bez karty se přesuňte po jedné spojnici do sousedního města, a to i přes okraj mapy."
  text: >-
    Za jednu akci a bez karty přesuňte svou figurku po jedné spojnici do sousedního města, po souši nebo po
    moři. Spojnice, které vedou za jeden okraj mapy, pokračují na druhém, takže Sydney a Los Angeles dělí
    jediný přejezd. Na plánu z roku 2013 jsou spojnice bílé, na plánu z roku 2008 červené.
  source: "Pravidla 2013, Přejezd / převoz lodí; pravidla 2008, Základní akce"

direct-flight:
  title: "Přímý let"
  answer: "Za jednu akci odložte kartu města a přeleťte do něj odkudkoli."
  text: >-
    Za jednu akci přeleťte do města tak, že z vlastní ruky odložíte kartu tohoto cílového města. Nezáleží na
    tom, odkud letíte.
  source: "Pravidla 2013, Přímý let; pravidla 2008, Základní akce"

charter-flight:
  title: "Charterový let"
  answer: "Za jednu akci odložte kartu města, ve kterém stojíte, a přeleťte do kteréhokoli jiného."
  text: >-
    Za jednu akci přeleťte kamkoli tak, že odložíte kartu města, ze kterého odlétáte. Karta musí být z vaší
    vlastní ruky a kartu cílového města nepotřebujete.
  source: "Pravidla 2013, Charterový let; pravidla 2008, Základní akce"

shuttle-flight:
  title: "Let raketoplánem (kyvadlový let)"
  answer: "Za jednu akci a bez karty přeleťte z města s výzkumnou stanicí do kteréhokoli jiného města se stanicí."
  text: >-
    Za jednu akci a bez karty přeleťte mezi dvěma výzkumnými stanicemi. Stanice musí stát jak ve městě, odkud
    figurka odlétá, tak ve městě, kam přilétá.
  source: "Pravidla 2013, Let raketoplánem; pravidla 2008, Základní akce"

must-move:
  title: "Může se figurka přesunout do města, kde už stojí?"
  answer: "Ne, každý přesun musí skončit v jiném městě, než kde začal."
  text: >-
    Každý přesun musí skončit v jiném městě, než kde začal. Platí to pro lety, Dispečerovy přesuny i Letecký
    most, takže nic z toho nelze použít na místě jen proto, abyste se zbavili karty.
  source: ""

pawns-together:
  title: "Může být v jednom městě více figurek?"
  answer: "Ano, v jednom městě smí stát libovolný počet figurek a žádná druhé nepřekáží."
  text: >-
    V jednom městě smí stát libovolný počet figurek a žádná druhé nepřekáží v cestě. Všechny začínají společně
    v Atlantě a k předání karty se dvě musí setkat. Vstupu do města nebrání ani kostky, ani výzkumná stanice.
  source: "Pravidla 2013, Příprava hry a Sdílení znalostí; pravidla 2008, Příprava hry a Sdílení znalostí"

build-station:
  title: "Stavba výzkumné stanice"
  answer: "Za jednu akci odložte kartu města, ve kterém stojíte, a postavte tam stanici; Operační expert kartu nepotřebuje."
  text: >-
    Za jednu akci odložte kartu města, ve kterém stojí vaše figurka, a postavte tam výzkumnou stanici. Nestačí
    kartu mít: musíte v tom městě být. Operační expert staví bez karty. Rozhodčí dovoluje v každém městě jen
    jednu stanici, ať vznikla stavbou, nebo z Vládního grantu.
  source: "Pravidla 2013, Stavba výzkumné stanice; pravidla 2008, Stavba výzkumné stanice"

station-limit:
  title: "Můžeme postavit sedmou výzkumnou stanici?"
  answer: "Ne, ale když je všech šest stanic na plánu, můžete za běžnou cenu stavět tak, že jednu přemístíte."
  text: >-
    Stanic nikdy není víc než šest, ale když je všech šest na plánu, můžete přesto stavět tak, že jednu z nich
    přemístíte do nového města. Zaplatíte běžnou cenu a vyberete, která stanice se přemístí, třeba i ta z
    Atlanty. Dokud v zásobě nějaká stanice zbývá, nesmí se žádná z plánu přemístit.
  source: "Pravidla 2013, Stavba výzkumné stanice; pravidla 2008, Stavba výzkumné stanice"

treat-disease:
  title: "Léčení nemoci"
  answer: "Jedna akce odstraní z vašeho města jednu kostku libovolné barvy, nebo všechny kostky této barvy, je-li vyléčená nebo jste-li Medik."
  text: >-
    Za jednu akci a bez karty vraťte jednu kostku ze svého města do zásoby. Pokud na tuto barvu existuje lék
    nebo jste Medik, odstraní tato akce z města všechny kostky dané barvy, ne jen některé. Léčit smíte
    kteroukoli přítomnou barvu bez ohledu na barvu města, ale musí tam být aspoň jedna její kostka.
  source: "Pravidla 2013, Léčení nemoci; pravidla 2008, Léčení nemoci"

treat-several-colors:
  title: "Lze jednou akcí léčení odstranit dvě barvy?"
  answer: "Ne, jedna akce léčení se týká jen jedné barvy, i u Medika a i když existuje lék na obě."
  text: >-
    Jedna akce léčení se týká jen jedné barvy, a to i u Medika a i tehdy, když existuje lék na obě. Barva, na
    kterou je lék, stojí jednu akci, ať je ve městě jejích kostek kolik chce. Barva bez léku stojí jednu akci
    za každou kostku, pokud nejste Medik.
  source: "Pravidla 2013, Léčení nemoci a Medik; pravidla 2008, Léčení nemoci"

share-knowledge:
  title: "Sdílení znalostí: předání nebo převzetí karty"
  answer: "Za jednu akci dejte nebo vezměte kartu města, ve kterém oba stojíte; jiné karty smí v základní hře dávat jen Výzkumník."
  text: >-
    Za jednu akci dejte kartu hráči ve svém městě nebo si ji od něj vezměte; musí to být karta města, ve
    kterém oba stojíte. Například v Moskvě lze předat kartu Moskvy, ale ne kartu Paříže. Oba hráči musí
    souhlasit a každá karta stojí hráče na tahu jednu akci. V základní hře smí jiné karty dávat jen Výzkumník.
  source: "Pravidla 2013, Sdílení znalostí; pravidla 2008, Sdílení znalostí"

discover-cure:
  title: "Vynalezení léku"
  answer: "Za jednu akci v kterékoli výzkumné stanici odložte z vlastní ruky pět karet měst jedné barvy (Vědec čtyři)."
  text: >-
    Za jednu akci ve výzkumné stanici odložte přesně pět karet měst jedné barvy (Vědec čtyři), a vynaleznete
    tak lék na tuto nemoc. Poslouží kterákoli stanice bez ohledu na barvu jejího města. Všechny karty musí být
    z vaší vlastní ruky, takže se spoluhráči nemohou složit, aniž by si karty napřed předali. Ukazatel léku se
    pokládá lahvičkou nahoru a otáčí se až při vymýcení nemoci.
  source: "Pravidla 2013, Vynalezení léku; pravidla 2008, Vynalezení léku"

pointless-actions:
  title: "Můžu vynalézt lék dvakrát nebo provést akci, která nic neudělá?"
  answer: "Ne, rozhodčí odmítne druhý lék na stejnou barvu, léčení bez kostky i druhou stanici v jednom městě."
  text: >-
    Rozhodčí odmítne druhý lék na stejnou barvu, léčení tam, kde žádná kostka dané barvy není, i stanici ve
    městě, které už jednu má. Pravidla se těmito případy nezabývají; nemáte-li co užitečného dělat, ukončete
    své akce dřív.
  source: ""

cured-still-spreads:
  title: "Šíří se nemoc, na kterou už je lék?"
  answer: "Ano, vyléčené nemoci kostky zůstávají a šíří se až do vymýcení, ale z města ji nyní celou odstraní jediná akce."
  text: >-
    Vyléčená nemoc se šíří dál: její kostky zůstávají na místě a infekční karty, epidemie i pandemie tuto
    barvu přidávají, dokud není nemoc vymýcena. Lék přináší rychlejší léčení, protože jedna akce teď z města
    odstraní všechny kostky této barvy. Shrnutí pravidel, která radí infekční karty vyléčené nemoci ignorovat,
    si pletou vyléčení s vymýcením.
  source: "Pravidla 2013, Vynalezení léku a Infekce; pravidla 2008, Vymýcení nemoci a Hraní infektora"

eradication:
  title: "Vymýcení nemoci"
  answer: "Nemoc, která je vyléčená a nemá na plánu žádnou kostku, je vymýcena a další kostky nedostává, ale k výhře to nutné není."
  text: >-
    Nemoc je vymýcena ve chvíli, kdy na ni existuje lék a zároveň nemá na plánu žádnou kostku, ať nastalo dřív
    cokoli z toho. Otočte její ukazatel léku: kostky této barvy se už nikdy nepokládají. Vynalezení léku na
    barvu, která na plánu nemá kostky, ji vymýtí okamžitě, ale odstranění všech kostek nemoci bez léku žádnou
    trvalou ochranu nedává. K vítězství není vymýcení nikdy potřeba.
  source: "Pravidla 2013, Léčení nemoci a Vynalezení léku; pravidla 2008, Vymýcení nemoci"

eradicated-cards:
  title: "Co když infekční karta nebo epidemie připadne na vymýcenou nemoc?"
  answer: "Karta nepřidá žádné kostky a nenahrazuje se, ale epidemie přesto posune ukazatel míry infekce a zvýší intenzitu."
  text: >-
    Karta vymýcené nemoci, na rozdíl od nemoci pouze vyléčené, žádné kostky nepřidá a náhradní karta se
    neotáčí. Infekční karta se přesto počítá do míry infekce a odloží se jako obvykle. Při epidemii se přesto
    posune ukazatel míry infekce, odloží se spodní karta a zvýší se intenzita infekce. Pravidla 2008 případ
    epidemie neřeší a rozhodčí postupuje jako ve vydání 2013.
  source: "Pravidla 2013, Karty epidemie a Infekce; pravidla 2008, Vymýcení nemoci"

drawing-cards:
  title: "Braní hracích karet"
  answer: "Po akcích si musíte vzít dvě hrací karty najednou, i s plnou rukou, a za epidemii se náhrada nebere."
  text: >-
    Po svých akcích si musíte vzít dvě vrchní hrací karty, i když máte plnou ruku. Karty měst a událostí jdou
    do ruky, kdežto epidemie se hned vyhodnotí a náhrada se za ni nelíže. Podle pravidel 2013 se obě karty
    berou najednou; pravidla 2008 to neříkají a rozhodčí je bere najednou i tam.
  source: "Pravidla 2013, Braní karet; pravidla 2008, Braní karet"

hand-limit:
  title: "Limit počtu karet v ruce"
  answer: "Smíte mít sedm karet; přebytečné musíte ihned odložit nebo zahrát jako události, jen právě líznutá epidemie se vyhodnotí dřív."
  text: >-
    V ruce smíte mít nejvýše sedm karet. Máte-li jich víc, musíte se dostat na sedm dřív, než kdokoli provede
    další akci nebo krok, a to tak, že z této ruky odložíte karty podle své volby nebo z ní zahrajete
    události. Právě líznuté nebo obdržené karty se lze zbavit stejně jako kterékoli jiné. Jediný odklad platí
    pro právě líznuté epidemie, které se vyhodnotí nejdřív.
  source: "Pravidla 2013, Limit počtu karet; pravidla 2008, Limit počtu karet"

hand-limit-timing:
  title: "Odkládám karty před epidemií a fází infektora, nebo po nich?"
  answer: "Na sedm karet odkládáte po všech líznutých epidemiích a před fází infektora."
  text: >-
    Na sedm karet odkládáte po všech líznutých epidemiích a před fází infektora. Při výběru už znáte výsledek
    epidemie, ale ne infekční karty; čekat až na konec tahu je častá chyba. Pravidla 2008 žádají odložení
    ihned a o epidemiích se nezmiňují; rozhodčí používá v obou vydáních pořadí z roku 2013.
  source: "Pravidla 2013, Limit počtu karet; pravidla 2008, Limit počtu karet"

hand-limit-after-share:
  title: "Můžu si osmou kartu z předání nechat do svého tahu nebo napřed vynalézt lék?"
  answer: "Ne, kdo dostane osmou kartu, musí ihned odložit kartu nebo zahrát událost, a to i před vynalezením léku."
  text: >-
    Kdo při sdílení znalostí dostane osmou kartu, ať je to hráč na tahu, nebo ten druhý, musí ihned odložit
    kartu nebo zahrát událost, aby jich měl zase sedm. Žádná akce nemá přednost, ani vynalezení léku.
  source: "Pravidla 2013, Sdílení znalostí a Často přehlížená pravidla; pravidla 2008, Sdílení znalostí"

hand-limit-what-counts:
  title: "Které karty se počítají do limitu sedmi?"
  answer: "Počítají se karty měst i událostí, ale ne epidemie, karty rolí ani událost uschovaná Krizovým plánovačem."
  text: >-
    Počítají se karty měst i karty událostí; líznutá událost se nedává stranou. Karty epidemie se do ruky
    nikdy nedostanou a karta role ani přehledová karta do ní nepatří. Ve vydání 2013 se nepočítá ani událost
    uschovaná Krizovým plánovačem, takže jejím zahráním se mu počet karet v ruce nesníží.
  source: "Pravidla 2013, Hrací karty a Krizový plánovač; pravidla 2008, Braní karet a Limit počtu karet"

voluntary-discard:
  title: "Můžu odložit kartu, kdykoli chci?"
  answer: "Ne, kartu odkládáte, jen když jí platíte za akci nebo když máte karet nad limit."
  text: >-
    Karty nelze odkládat jen tak: karta opouští ruku, jen když se jí platí za akci, když se předá, zahraje
    jako událost nebo odloží proto, že máte víc než sedm karet. Toto nucené odkládání končí přesně na sedmi.
  source: "Pravidla 2013, Akce a Limit počtu karet; pravidla 2008, Limit počtu karet"

taking-discards:
  title: "Můžu si vzít kartu z odkládacího balíčku?"
  answer: "Ne, jen Krizový plánovač z vydání 2013 smí vzít událost a Archivář či Přezkoumaný výzkum z Nových hrozeb kartu města."
  text: >-
    V základní hře si z odkládacího balíčku kartu nebere nikdo kromě Krizového plánovače z vydání 2013, který
    si smí vzít kartu události. Použitá nebo odložená karta města je do konce hry pryč a odložené hrací karty
    se nikdy znovu nemíchají. S rozšířením Nové hrozby umí kartu města vrátit Archivář a událost Přezkoumaný
    výzkum.
  source: "Pravidla 2013, Akce a Krizový plánovač; pravidla 2008, Akce"

epidemic:
  title: "Vyhodnocení epidemie"
  answer: "Posuňte ukazatel míry infekce, doplňte město ze spodní infekční karty na tři kostky a pak zamíchejte odložené infekční karty a dejte je navrch balíčku."
  text: >-
    Epidemie má tři kroky: zvýšení míry infekce, infekci a zvýšení intenzity infekce. Nejprve posuňte ukazatel
    míry infekce o jedno pole; potom otočte spodní infekční kartu, doplňte toto město na tři kostky jeho barvy
    (pokud už nějakou takovou mělo, vypukne pandemie) a kartu dejte na odkládací balíček infekcí. Nakonec
    tento balíček zamíchejte a položte navrch lízacího balíčku. Běžná fáze infektora v tomto tahu přesto
    následuje, už s novou mírou infekce.
  source: "Pravidla 2013, Karty epidemie; pravidla 2008, Epidemie"

epidemic-existing-cubes:
  title: "Způsobí epidemie vždy pandemii?"
  answer: "Ne, jen pokud už město mělo kostky své barvy: pak ho doplňte na tři a vyhodnoťte jednu pandemii."
  text: >-
    Epidemie způsobí pandemii, jen když už její město mělo kostky své vlastní barvy. Je-li tam jedna, dvě nebo
    tři, doplňte je na tři a vyhodnoťte jedinou pandemii, ať se nevešlo kostek kolik chce; i tato pandemie
    může spustit řetězovou reakci. Nemá-li město žádnou kostku této barvy, dostane tři a pandemie nevypukne.
  source: "Pravidla 2013, Karty epidemie; pravidla 2008, Epidemie"

intensify:
  title: "Zvýšení intenzity infekce: které karty se míchají?"
  answer: "Zamíchejte jen odkládací balíček infekcí, včetně města epidemie, a položte ho navrch lízacího balíčku infekcí."
  text: >-
    Zamíchejte jen odkládací balíček infekcí a položte ho navrch lízacího balíčku infekcí; nikdy ho nemíchejte
    se zbytkem. Karta města zasaženého epidemií byla právě odložena, takže je mezi těmito kartami. Jako další
    proto přijdou na řadu města, která už byla infikována.
  source: "Pravidla 2013, Karty epidemie; pravidla 2008, Epidemie"

epidemic-card:
  title: "Kam přijde karta epidemie a lížu si za ni náhradu?"
  answer: "Náhradu si nelížete a vyhodnocená epidemie ve vydání 2013 opouští hru, kdežto ve vydání 2008 jde na odkládací balíček hracích karet."
  text: >-
    Náhradu si nikdy nelížete: epidemie byla jednou z vašich dvou karet. Ve vydání 2013 po vyhodnocení opouští
    hru, ve vydání 2008 jde na odkládací balíček hracích karet.
  source: "Pravidla 2013, Karty epidemie; pravidla 2008, Epidemie"

double-epidemic:
  title: "Dvě epidemie při jednom braní karet"
  answer: "Vyhodnoťte všechny tři kroky první epidemie a pak všechny tři kroky druhé; mezi nimi lze hrát události."
  text: >-
    Dvě epidemie líznuté najednou platí obě: dokončete všechny tři kroky první a pak proveďte všechny tři
    znovu pro druhou. Mezi nimi lze hrát karty událostí. Podruhé se míchá jen karta druhého města, takže se ve
    fázi infektora otočí jako první a ve městě vypukne pandemie, pokud tomu nic nezabrání. Pravidla 2008 tento
    případ zvlášť neuvádějí a rozhodčí ho vyhodnocuje stejně.
  source: "Pravidla 2013, Karty epidemie a Karty událostí"

infection:
  title: "Fáze infektora"
  answer: "Otočte po jedné tolik infekčních karet, kolik činí míra infekce; každé město dostane kostku své barvy, a má-li už tři, vypukne v něm pandemie."
  text: >-
    Každý tah končí otočením 2, 3 nebo 4 infekčních karet podle míry infekce; každá se bere shora a vyhodnotí
    se celá, než přijde další. Každé město dostane jednu kostku své barvy, a pokud už tři takové má, vypukne v
    něm místo toho pandemie. Vyléčené nemoci se šíří jako obvykle, vymýcené ne. Pravidla 2008 tomu říkají
    hraní infektora a karty se podle nich odkládají najednou až na konci, kdežto ve vydání 2013 se každá
    odloží hned po vyhodnocení.
  source: "Pravidla 2013, Infekce; pravidla 2008, Hraní infektora a Konec tahu"

infection-rate:
  title: "Míra infekce"
  answer: "Míra udává počet infekčních karet otáčených v každém tahu: zpočátku 2, od třetí epidemie 3 a od páté 4, a to už v témže tahu."
  text: >-
    Míra infekce udává, kolik infekčních karet se v každém tahu otáčí, a čte se ze stupnice 2, 2, 2, 3, 3, 4,
    4. Ukazatel začíná na prvním poli a s každou epidemií se posune o jedno, což číslo nezvýší pokaždé: na 3
    stoupne s třetí epidemií a na 4 s pátou. Nová míra platí už v tahu, kdy k epidemii došlo.
  source: "Pravidla 2013, Karty epidemie a Infekce; pravidla 2008, Epidemie; stupnice míry infekce na herním plánu"

infection-deck-empty:
  title: "Co když dojde lízací balíček infekcí?"
  answer: "Rozhodčí ihned zamíchá odložené infekční karty a vytvoří z nich nový balíček."
  text: >-
    Rozhodčí ihned zamíchá odložené infekční karty včetně té poslední otočené a vytvoří z nich nový balíček.
    Zbývá-li méně než šest karet, Předpověď seřadí ty, které tam jsou. Pravidla ani jednoho vydání to neřeší,
    protože se to nemůže stát, jsou-li epidemie v balíčku hracích karet rozloženy podle návodu.
  source: ""

outbreak:
  title: "Pandemie (propuknutí nemoci)"
  answer: "Místo čtvrté kostky jedné barvy zůstanou městu tři, ukazatel pandemií se posune a každé sousední město dostane jednu kostku této barvy."
  text: >-
    Ve městě, které by mělo dostat čtvrtou kostku jedné barvy, místo toho vypukne pandemie. Posuňte ukazatel
    pandemií o jedno pole a pak dejte každému sousednímu městu jednu kostku této barvy. Městu samotnému
    zůstávají jeho tři kostky a čtvrtou nikdy nedostane. Osmá pandemie znamená prohru.
  source: "Pravidla 2013, Pandemie; pravidla 2008, Pandemie"

outbreak-colors:
  title: "Sčítají se pro pandemii kostky různých barev?"
  answer: "Ne, město může mít od každé barvy tři kostky a pandemie šíří jen tu barvu, která propukla."
  text: >-
    Kostky různých barev se pro pandemii nesčítají: město může mít od každé barvy tři. Pandemie šíří tu barvu,
    která ji vyvolala, bez ohledu na barvu sousedů, a tato barva platí pro celou řetězovou reakci. Modré město
    se třemi modrými kostkami černou kostku prostě dostane, ale jakmile má tři černé, může v něm vypuknout i
    pandemie černé nemoci.
  source: "Pravidla 2013, Pandemie; pravidla 2008, Pandemie a Řetězové reakce"

chain-reaction:
  title: "Řetězové reakce"
  answer: "V sousedním městě se třemi kostkami dané barvy vypukne další pandemie a ukazatel se znovu posune, ale v každém městě nejvýše jednou na kartu."
  text: >-
    Když pandemie zasáhne sousední město, které už má tři kostky dané barvy, vypukne v něm vlastní pandemie,
    jakmile se dokončí ta současná. Ukazatel se posune jednou za každé město, kde pandemie vypukne. V jednom
    městě vypukne pandemie nejvýše jednou za kartu a z téže řetězové reakce už město další kostky nedostane,
    takže si dvě plná města nikdy nepředávají nákazu tam a zpět.
  source: "Pravidla 2013, Pandemie; pravidla 2008, Řetězové reakce"

chain-two-cubes:
  title: "Dostane město sousedící se dvěma pandemiemi dvě kostky?"
  answer: "Ano, dostane kostku z každé pandemie, pokud v něm samotném v téže řetězové reakci pandemie nevypukla."
  text: >-
    Město sousedící se dvěma pandemiemi dostane kostku z každé, pokud v něm samotném v téže řetězové reakci
    pandemie nevypukla. Když pandemie v Alžíru spustí pandemii v Káhiře, dostane Istanbul černou kostku z obou
    a ukazatel se posune o dvě pole. Město, které mělo dvě kostky, první pandemie zaplní a druhá v něm spustí
    další. Město, které už na svou pandemii čeká, má jen tu jednu, ať ho zasáhne sousedů kolik chce.
  source: "Pravidla 2013, Pandemie a příklad k nim; pravidla 2008, Řetězové reakce"

outbreak-twice:
  title: "Může v jednom městě vypuknout pandemie dvakrát za tah?"
  answer: "Ano, pokud pandemie způsobí různé karty, ale nikdy dvakrát v jedné řetězové reakci."
  text: >-
    V jednom městě může pandemie vypuknout dvakrát za tah, jen pokud ji způsobí různé karty, nikdy dvakrát v
    jedné řetězové reakci. Omezení na jednu pandemii platí pro jedinou infekční kartu nebo epidemii s její
    řetězovou reakcí a s další kartou začíná nanovo.
  source: "Pravidla 2013, Pandemie; pravidla 2008, Řetězové reakce"

chain-order:
  title: "V jakém pořadí se vyhodnocuje řetězová reakce pandemií?"
  answer: "Rozhodčí bere města v pořadí, v jakém v nich byla pandemie spuštěna, a na pořadí záleží jen při prohře uprostřed reakce."
  text: >-
    Rozhodčí bere města v pořadí, v jakém v nich byla pandemie spuštěna: nejprve posune ukazatel a pak
    prochází sousedy abecedně podle anglických názvů. Pravidla pořadí čekajících měst neurčují a řetězová
    reakce, která doběhne do konce, zanechá plán vždy ve stejném stavu. Na pořadí záleží jen při prohře v
    jejím průběhu, kdy určuje konečný stav plánu i to, zda hru ukončily kostky, nebo osmá pandemie.
  source: ""

event-cards:
  title: "Hraní karet událostí"
  answer: "Kdo drží kartu události, smí ji zahrát v tahu kteréhokoli hráče a nestojí ho to akci."
  text: >-
    Kdo drží kartu události, smí ji zahrát v tahu kteréhokoli hráče a nestojí ho to akci. Musí ji mít v ruce,
    nebo ve vydání 2013 uschovanou na kartě role Krizového plánovače. Karta zahraná z ruky jde na odkládací
    balíček hracích karet, kdežto uschovaná opouští hru. Základní hra má pět událostí: Letecký most,
    Předpověď, Vládní grant, Klidná noc a Odolná populace.
  source: "Pravidla 2013, Karty událostí; pravidla 2008, Speciální karty událostí"

event-timing:
  title: "Kdy lze zahrát kartu události?"
  answer: "Téměř kdykoli, ale ne během vyhodnocování líznuté karty; uvnitř epidemie lze zahrát jen Odolnou populaci, ve vydání 2008 kteroukoli událost."
  text: >-
    Kartu události lze zahrát téměř kdykoli, ne však během vyhodnocování líznuté karty: tedy před akcemi, mezi
    nimi i po nich, před braním karet, po dokončení epidemie a před každou infekční kartou. Ve vydání 2013
    platí výjimka, že líznutá karta se musí nejprve celá vyhodnotit, takže žádná událost nepřeruší epidemii
    ani řetězovou reakci pandemií. Uvnitř epidemie lze zahrát jen Odolnou populaci, těsně před zvýšením
    intenzity. Pravidla 2008 žádnou výjimku neuvádějí, a tak tam rozhodčí dovoluje kteroukoli událost i těsně
    před otočením města epidemie a těsně před zvýšením intenzity.
  source: "Pravidla 2013, Karty událostí; pravidla 2008, Speciální karty událostí; karta Odolná populace"

event-timing-2008:
  title: "Může speciální karta ve vydání 2008 přerušit cokoli?"
  answer: "Ne, rozhodčí ji dovoluje uvnitř epidemie, ale ne mezi dvěma hracími kartami ani mezi otočením infekční karty a položením kostek."
  text: >-
    Pravidla 2008 dobu hraní událostí nijak neomezují a rozhodčí je dovoluje po líznutí epidemie, znovu před
    zvýšením intenzity a ve všech chvílích, kdy je dovoluje vydání 2013. Nedovoluje je mezi dvěma hracími
    kartami jednoho braní ani mezi otočením infekční karty a položením jejích kostek. Některé skupiny chápou
    staré pravidlo tak, že událostí lze odpovědět na už spatřenou kartu, ale rozhodčí považuje otočenou kartu
    a její pandemie za jeden nedělitelný krok.
  source: ""

event-between-player-cards:
  title: "Můžu zahrát událost mezi líznutím první a druhé hrací karty?"
  answer: "Ne, obě hrací karty se berou najednou, ale událost můžete zahrát těsně předtím."
  text: >-
    Nemůžete se podívat na jednu hrací kartu, zahrát událost a pak si vzít druhou, protože obě se berou
    najednou. Zahrát ji můžete po své poslední akci a před braním karet. Pravidla 2008 o tom mlčí a rozhodčí
    uplatňuje stejné pravidlo.
  source: "Pravidla 2013, Braní karet a Karty událostí"

event-during-epidemic:
  title: "Můžu zahrát událost po líznutí epidemie, ale před jejím vyhodnocením?"
  answer: "Ne ve vydání 2013, kde lze uvnitř epidemie zahrát jen Odolnou populaci, těsně před zvýšením intenzity; ve vydání 2008 rozhodčí dovoluje každou událost."
  text: >-
    Ve vydání 2013 nelze mezi líznutím epidemie a infikováním jejího města zahrát žádnou událost: na přesun
    Leteckým mostem nebo na Předpověď je pozdě, i když událost přišla při stejném braní karet. Počkejte na
    dokončení zvýšení intenzity, kdy lze události hrát před druhou epidemií nebo před fází infektora; dřív smí
    přijít jen Odolná populace, těsně před zvýšením intenzity. Ve vydání 2008 dovoluje rozhodčí kteroukoli
    událost jak před otočením města epidemie, tak před zvýšením intenzity.
  source: "Pravidla 2013, Karty událostí; pravidla 2008, Speciální karty událostí"

event-between-infections:
  title: "Může událost zastavit už otočenou infekční kartu?"
  answer: "Ne, otočená infekční karta a její pandemie se vyhodnotí nejdřív, ale před otočením další karty události hrát smíte."
  text: >-
    Otočenou infekční kartu už žádná událost nezastaví: nejprve se vyhodnotí tato karta a všechny pandemie,
    které způsobí. Události smíte hrát před otočením další infekční karty. Ve vydání 2013 například nelze
    Leteckým mostem dopravit Specialistu na karanténu, aby zrušil právě odhalenou pandemii, ale lze ho
    přesunout potom, aby chránil před další kartou. Pravidla 2008 takové omezení neuvádějí a rozhodčí ho
    uplatňuje i tam.
  source: "Pravidla 2013, Karty událostí"

event-while-discarding:
  title: "Může někdo jiný zahrát událost, když mám karet nad limit?"
  answer: "Ano, dokud se čeká na vaše odložení, smí událost zahrát kdokoli, ale na sedm karet se stejně musíte dostat."
  text: >-
    Dokud se čeká na odložení karty, smí událost zahrát kdokoli, třeba Předpověď, která vám pomůže s výběrem.
    Povinnost odložit kartu trvá i potom, ledaže událost pocházela z přeplněné ruky a snížila počet jejích
    karet na sedm. Do té doby nelze provést žádnou akci ani krok.
  source: ""

airlift:
  title: "Letecký most"
  answer: "Letecký most přesune bez akce jednu libovolnou figurku do kteréhokoli jiného města, se souhlasem jejího majitele."
  text: >-
    Letecký most přesune jednu libovolnou figurku do kteréhokoli jiného města a nestojí akci ani kartu města.
    Figurku jiného hráče lze přesunout jen s jeho svolením. Takto přesunutý Medik odstraní z města, kde
    přistane, kostky vyléčených nemocí.
  source: "Karta Letecký most; pravidla 2013, Medik"

government-grant:
  title: "Vládní grant"
  answer: "Vládní grant postaví výzkumnou stanici v kterémkoli městě, které ji nemá, bez figurky, karty města i akce."
  text: >-
    Vládní grant postaví výzkumnou stanici v kterémkoli městě, které ji nemá. Nemusí tam stát žádná figurka a
    nestojí to kartu města ani akci.
  source: "Karta Vládní grant"

grant-six-stations:
  title: "Lze zahrát Vládní grant, když je všech šest stanic na plánu?"
  answer: "Ano, přemístí jednu ze šesti stanic do zvoleného města."
  text: >-
    Je-li na plánu všech šest stanic, Vládní grant přemístí jednu z nich do zvoleného města; sedmá nikdy
    nevznikne. Pravidla popisují přemístění stanice jen u akce stavby a rozhodčí je vztahuje i na tuto
    událost.
  source: ""

forecast:
  title: "Předpověď"
  answer: "Hráč, který zahraje Předpověď, si prohlédne šest vrchních infekčních karet a vrátí je v libovolném pořadí."
  text: >-
    Hráč, který zahraje Předpověď, si prohlédne šest vrchních infekčních karet a vrátí je navrch balíčku v
    libovolném pořadí. Vrátit se musí všech těchto šest karet a do jejich seřazení se nic jiného neděje.
    Pravidla neříkají, zda je smějí vidět spoluhráči, a rozhodčí je považuje za známé celému stolu.
  source: "Karta Předpověď"

forecast-timing:
  title: "Jak funguje Předpověď při epidemii nebo uprostřed fáze infektora?"
  answer: "Předpověď řadí šest karet, které jsou právě navrchu, takže je pozdější zvýšení intenzity překryje; uvnitř epidemie ji lze hrát jen ve vydání 2008."
  text: >-
    Předpověď seřadí těch šest karet, které jsou v danou chvíli navrchu. Zahraná po zvýšení intenzity řadí
    právě zamíchané karty, kdežto pořadí určené před zvýšením intenzity zůstane zachováno, ale ocitne se pod
    nimi. Zahraná mezi infekčními kartami určí pořadí pro zbytek této fáze a už otočené karty nezahrnuje.
    Uvnitř epidemie ji ve vydání 2013 zahrát nelze, ve vydání 2008 ano.
  source: "Karta Předpověď; pravidla 2013, Karty epidemie a Karty událostí; pravidla 2008, Speciální karty událostí"

one-quiet-night:
  title: "Klidná noc"
  answer: "Klidná noc zcela přeskočí příští fázi infektora, ale hrací karty se berou jako obvykle."
  text: >-
    Klidná noc zcela přeskočí příští fázi infektora, takže se žádná infekční karta neotáčí ani neuvádí a žádná
    kostka se nepokládá. Hrací karty se přesto berou a přeskakuje se jen tato jedna fáze. Karta z roku 2008
    popisuje přeskočení jako volitelné, ale rozhodčí ho uplatní vždy.
  source: "Karta Klidná noc"

quiet-night-epidemic:
  title: "Zastaví Klidná noc epidemii?"
  answer: "Ne, epidemie proběhne celá a přeskočí se jen fáze infektora po ní."
  text: >-
    Klidná noc epidemii nezastaví: ta proběhne celá, s kostkami, případnou pandemií i zamícháním. Přeskočí se
    jen fáze infektora po ní a epidemie účinek karty nespotřebuje. Kartu můžete zahrát před braním karet, nebo
    počkat na dokončení zvýšení intenzity.
  source: "Karta Klidná noc; pravidla 2013, Karty epidemie; pravidla 2008, Epidemie"

quiet-night-mid-step:
  title: "Může Klidná noc zrušit už započatou fázi infektora?"
  answer: "Ne, započatá fáze infektora se dokončí a přeskočí se ta v příštím tahu."
  text: >-
    Klidná noc nezruší fázi infektora, která už začala. Smíte ji zahrát mezi infekčními kartami, ale
    probíhající fáze se dokončí a přeskočí se až fáze v následujícím tahu. Karta z roku 2008 tomu nasvědčuje a
    rozhodčí stejně vykládá i kartu z roku 2013.
  source: ""

quiet-night-twice:
  title: "Přeskočí dvakrát zahraná Klidná noc dvě fáze?"
  answer: "Ano, ale jen když se podruhé zahraje až po prvním přeskočení; jinak druhé zahrání nic nepřidá."
  text: >-
    Podruhé zahraná Klidná noc přeskočí druhou fázi, jen pokud už k prvnímu přeskočení došlo. Zahraje-li ji
    Krizový plánovač znovu, dokud se na přeskočení teprve čeká, vztahují se obě zahrání na tutéž fázi, takže
    se karta spotřebuje a nic nepřidá.
  source: ""

resilient-population:
  title: "Odolná populace"
  answer: "Odolná populace odstraní ze hry jednu kartu z odkládacího balíčku infekcí, ale městu kostky zůstávají a z pandemií může dostat další."
  text: >-
    Odolná populace natrvalo odstraní jednu kartu podle vaší volby z odkládacího balíčku infekcí. Karta v
    tomto balíčku musí být, takže událost nelze zahrát, když je prázdný, jako hned po zvýšení intenzity. Městu
    zůstávají jeho kostky a imunní není: pandemie v sousedství mu dál mohou přidávat kostky a spustit v něm
    pandemii. Ve vydání 2008 karty z dosud probíhající fáze infektora v odkládacím balíčku ještě nejsou.
  source: "Karta Odolná populace"

resilient-during-epidemic:
  title: "Lze zahrát Odolnou populaci během epidemie?"
  answer: "Ano, po infikování města epidemie a před zvýšením intenzity, a odstranit lze i kartu právě tohoto města."
  text: >-
    Odolnou populaci lze zahrát během epidemie, po infikování jejího města a před zvýšením intenzity, kdy už
    karta tohoto města leží v odkládacím balíčku a lze odstranit právě ji. Rozhodčí to dovoluje, i když
    událost přišla při stejném braní karet jako epidemie. Pokud se tím odkládací balíček vyprázdní, není při
    zvýšení intenzity co míchat a lízací balíček zůstane beze změny. Karta z roku 2013 tuto chvíli výslovně
    uvádí a ve vydání 2008 nejsou události omezeny tak jako tak.
  source: "Karta Odolná populace (2013); pravidla 2008, Speciální karty událostí"

resilient-just-turned:
  title: "Může Odolná populace odstranit kartu otočenou v této fázi infektora?"
  answer: "Ano ve vydání 2013, jakmile je karta vyhodnocena, ale ve vydání 2008 až po skončení fáze; kostky v obou případech zůstávají."
  text: >-
    Ve vydání 2013 smí Odolná populace odstranit kartu otočenou dříve v téže fázi infektora, protože každá se
    odloží hned po vyhodnocení. Ve vydání 2008 až po skončení fáze, protože její karty jdou na odkládací
    balíček najednou na konci. Kostky, které karta přidala, v obou případech zůstávají.
  source: "Pravidla 2013, Infekce; pravidla 2008, Konec tahu"

roles:
  title: "Jaké role ve hře jsou?"
  answer: "V základní hře jsou Dispečer, Medik, Operační expert, Výzkumník a Vědec a od vydání 2013 také Krizový plánovač a Specialista na karanténu."
  text: >-
    Základní hra má sedm rolí: Dispečer, Medik, Operační expert, Výzkumník a Vědec a od vydání 2013 také
    Krizový plánovač a Specialista na karanténu. Každý hráč dostane náhodně jednu, má ji po celou hru a žádní
    dva nemají stejnou; rozhodčí dovoluje skupině role i vybrat. Rozšíření Nové hrozby přidává šest dalších a
    kartu události, která roli mění.
  source: "Pravidla 2013, Příprava hry a Role; pravidla 2008, Příprava hry"

medic:
  title: "Medik"
  answer: "Medik odstraňuje vyléčené barvy ze svého města zdarma, ale léčení nevyléčené barvy (všech jejích kostek naráz) i vynalezení léku ho stojí akci."
  text: >-
    Když léčí Medik, odstraní jednou akcí ze svého města všechny kostky jedné barvy, ať na ni lék je, nebo
    není. Jakmile na barvu existuje lék, její kostky bez akce mizí z každého města, do kterého vstoupí nebo ve
    kterém stojí, a nové se tam nepokládají. Podle pravidel 2008 je odstranění volitelné a o bránění novým
    kostkám se v nich nemluví, ale rozhodčí postupuje v obou vydáních podle pravidel 2013.
  source: "Pravidla 2013, Medik; pravidla 2008, Léčení nemoci a Vymýcení nemoci"

medic-automatic:
  title: "Odstraňuje Medik kostky vyléčených nemocí i v tazích ostatních hráčů?"
  answer: "Ano, Medik v tahu kohokoli zdarma odstraňuje kostky vyléčených nemocí, a jen ty, z každého města, kam vstoupí nebo kde stojí."
  text: >-
    Medik odstraňuje kostky vyléčených nemocí, a jen ty, v každém městě, do kterého vstoupí, i když ho v cizím
    tahu přesune Dispečer nebo Letecký most. Vynalezne-li kdokoli lék, zatímco Medik stojí ve městě s kostkami
    této barvy, kostky ihned zmizí, a pokud byly poslední, je nemoc vymýcena. Nemůže se rozhodnout je tam
    nechat: ve vydání 2013 je odstranění automatické a rozhodčí to tak dělá i ve vydání 2008.
  source: "Pravidla 2013, Medik; pravidla 2008, Vymýcení nemoci"

medic-prevention:
  title: "Brání Medik novým kostkám a pandemiím?"
  answer: "Ano, Medik brání novým kostkám a pandemiím, ale jen u vyléčených nemocí a jen ve svém městě."
  text: >-
    Medik brání novým kostkám a pandemiím jen u vyléčených nemocí a jen ve svém městě. Tam brání kostkám z
    infekčních karet, epidemií i sousedních pandemií, takže pandemie této barvy v jeho městě vypuknout nemůže.
    Pravidla 2008 mu dovolují takové kostky jen odstranit poté, co jsou položeny, ale rozhodčí jejich položení
    brání v obou vydáních.
  source: "Pravidla 2013, Medik"

scientist:
  title: "Vědec"
  answer: "Vědec vynalezne lék se čtyřmi kartami měst jedné barvy místo pěti, stále za jednu akci ve výzkumné stanici."
  text: >-
    Vědec vynalezne lék se čtyřmi kartami měst jedné barvy místo pěti. Stále k tomu potřebuje akci a výzkumnou
    stanici.
  source: "Pravidla 2013, Vědec; pravidla 2008, Vynalezení léku"

researcher:
  title: "Výzkumník"
  answer: "Výzkumník smí hráči ve svém městě předat kteroukoli kartu města (ve vydání 2008 i událost), každou za jednu akci."
  text: >-
    Při sdílení znalostí smí Výzkumník předat kteroukoli kartu města, nejen kartu města, kde oba hráči stojí.
    Stále musí být ve stejném městě a každá karta stojí hráče na tahu jednu akci. Schopnost platí hned od
    prvního tahu. Ve vydání 2008 smí předávat i karty událostí.
  source: "Pravidla 2013, Výzkumník; pravidla 2008, Sdílení znalostí"

researcher-direction:
  title: "Můžu si od Výzkumníka vzít libovolnou kartu a může si on vzít libovolnou ode mě?"
  answer: "Ano, smíte si vzít kteroukoli kartu města, kterou je ochoten dát, ale on od vás jen kartu města, ve kterém oba stojíte."
  text: >-
    Libovolná karta města může jít od Výzkumníka, ale ne k němu: stojí-li vaše figurky spolu, můžete si za
    vlastní akci vzít kteroukoli, kterou je ochoten dát. Opačně to neplatí: karta, kterou dostává, musí být
    kartou města, kde oba stojíte. Tuto schopnost má jen Výzkumník, Vědec nic podobného nemá.
  source: "Pravidla 2013, Výzkumník a Často přehlížená pravidla; pravidla 2008, Sdílení znalostí"

researcher-events:
  title: "Lze dát kartu události jinému hráči?"
  answer: "Ne, jen ve vydání 2008 smí karty událostí dávat Výzkumník."
  text: >-
    Ve vydání 2013 nelze kartu události jinému hráči nikdy předat, protože i Výzkumník je omezen na karty
    měst. Pravidla 2008 dovolují Výzkumníkovi dát kteroukoli kartu z ruky a rozhodčí do toho zahrnuje i karty
    událostí. Žádná jiná role nemůže událost předat ani v jednom vydání.
  source: "Pravidla 2013, Výzkumník; pravidla 2008, Sdílení znalostí"

dispatcher:
  title: "Dispečer"
  answer: "Za jednu akci Dispečer se souhlasem majitele přesune cizí figurku jako svou, nebo pošle kteroukoli figurku do města, kde stojí jiná."
  text: >-
    Za jednu akci smí Dispečer přesunout figurku spoluhráče jako svou vlastní: přejezdem, přímým letem,
    charterovým letem nebo letem raketoplánem. Místo toho smí za jednu akci a bez karty poslat kteroukoli
    figurku včetně své do města, kde stojí jiná figurka. K přesunu spoluhráče potřebuje jeho svolení. Žádná
    jiná role nemůže utrácet akce za cizí figurku.
  source: "Pravidla 2013, Dispečer; pravidla 2008, Základní akce"

dispatcher-cards:
  title: "Čí kartou se platí, když Dispečer letí s cizí figurkou?"
  answer: "Dispečer platí z vlastní ruky: za přímý let kartou cíle, za charterový let kartou města, ze kterého přesouvaná figurka odlétá."
  text: >-
    Dispečer platí z vlastní ruky, nikdy z ruky majitele figurky. Přímý let stojí kartu cílového města a
    charterový let kartu města, ze kterého přesouvaná figurka odlétá. Při letu raketoplánem musí tato figurka
    letět ze stanice do stanice. Nezáleží na tom, kde stojí sám Dispečer.
  source: "Pravidla 2013, Dispečer; pravidla 2008, Základní akce"

dispatcher-limits:
  title: "Může Dispečer cizí figurkou léčit, stavět nebo použít schopnost její role?"
  answer: "Ne, figurku pouze přesouvá, ale schopnosti, které nestojí akci, například Medikovo odstraňování kostek, fungují dál."
  text: >-
    Dispečer cizí figurku pouze přesouvá a nemůže s ní léčit, stavět, sdílet znalosti ani vynalézat lék. Ve
    vydání 2013 nemůže použít ani zvláštní let Operačního experta, i když přesouvá jeho figurku. Schopnosti,
    které nevyžadují akci, fungují dál, takže Medik, kterého přesune, po příchodu odstraní kostky vyléčených
    nemocí.
  source: "Pravidla 2013, Dispečer, Medik a Operační expert; pravidla 2008, Základní akce"

operations-expert:
  title: "Operační expert"
  answer: "Operační expert staví stanici za akci bez karty a ve vydání 2013 smí jednou za tah odletět ze stanice kamkoli za libovolnou kartu města."
  text: >-
    Za jednu akci postaví Operační expert výzkumnou stanici tam, kde stojí, aniž by odložil kartu, a smí to
    udělat i vícekrát za tah. Ve vydání 2013 smí navíc jednou za tah a za jednu akci přeletět z města se
    stanicí do kteréhokoli jiného města, když odloží libovolnou kartu města; karta události nestačí. Ve vydání
    2008 tato role takový let nemá.
  source: "Pravidla 2013, Operační expert; pravidla 2008, Stavba výzkumné stanice"

contingency-planner:
  title: "Krizový plánovač"
  answer: "Za jednu akci vezme Krizový plánovač událost z odkládacího balíčku hracích karet a uschová ji mimo ruku, vždy jen jednu."
  text: >-
    Za jednu akci vezme Krizový plánovač kteroukoli kartu události z odkládacího balíčku hracích karet a
    uschová ji na své kartě role, mimo limit karet v ruce. Nezáleží na tom, kdo ji držel, ani zda byla
    zahrána, nebo jen odložena. Uschovanou smí mít vždy jen jednu a nemůže ji vyměnit, takže ji musí zahrát,
    než si vezme další. Tato role je jen ve vydání 2013.
  source: "Pravidla 2013, Krizový plánovač"

planner-reuse:
  title: "Může Krizový plánovač používat stejnou událost pořád dokola?"
  answer: "Ne, událost zahraná z jeho karty role opouští hru, takže každá zapůsobí nejvýše dvakrát."
  text: >-
    Událost zahraná z karty role Krizového plánovače opouští hru, takže každá událost zapůsobí nejvýše
    dvakrát. Událost, kterou zahraje z ruky, se odloží jako obvykle a pak ji lze uschovat. Zahrání uschované
    karty nestojí akci a je možné v tahu kteréhokoli hráče, jako u každé jiné události.
  source: "Pravidla 2013, Krizový plánovač a Karty událostí"

quarantine-specialist:
  title: "Specialista na karanténu"
  answer: "Po přípravě hry se ve městě Specialisty na karanténu ani v sousedních městech nepokládají kostky a nevypukají pandemie."
  text: >-
    Ve městě Specialisty na karanténu ani v žádném městě s ním spojeném se nepokládají kostky a nevypukají
    pandemie. Platí to pro všechny barvy a v tahu každého hráče, vždy podle toho, kde jeho figurka právě
    stojí. Žádné kostky neodstraňuje a nemá vliv na 18 kostek pokládaných při přípravě hry. Tato role je jen
    ve vydání 2013.
  source: "Pravidla 2013, Specialista na karanténu"

quarantine-epidemic:
  title: "Co když epidemie zasáhne město chráněné Specialistou na karanténu?"
  answer: "Epidemie nepřidá kostky a nezpůsobí pandemii, ale ukazatel míry infekce se posune a zvýšení intenzity proběhne."
  text: >-
    Epidemie ve městě Specialisty na karanténu nebo v městě sousedním nepřidá žádné kostky a nezpůsobí
    pandemii. Zbytek epidemie proběhne: ukazatel míry infekce se posune, karta se odloží a intenzita infekce
    se zvýší.
  source: "Pravidla 2013, Specialista na karanténu a Karty epidemie"

quarantine-outbreak:
  title: "Kterým pandemiím Specialista na karanténu zabrání?"
  answer: "Brání pandemiím ve svém městě a v sousedních; vzdálenější pandemie proběhne, ale do chráněných měst kostky nepřidá."
  text: >-
    Specialista na karanténu brání pandemiím ve svém městě a v městech sousedních: chráněnému městu se třemi
    kostkami tyto kostky po otočení jeho karty zůstanou a ukazatel se neposune. Pandemie ve vzdálenějším městě
    vypukne a počítá se. Jeho chránění sousedé kostku nedostanou a do řetězové reakce se zapojit nemohou,
    ostatní ji dostanou.
  source: "Pravidla 2013, Specialista na karanténu a Pandemie"

victory:
  title: "Vítězství ve hře"
  answer: "V základní hře tým vyhrává v okamžiku vynalezení čtvrtého léku, ať na plánu zbývá kostek kolik chce."
  text: >-
    Celý tým vyhrává v okamžiku, kdy je vynalezen čtvrtý lék. Nezáleží na tom, kolik kostek zbývá na plánu, a
    žádná nemoc nemusí být vymýcena. Tah tím končí, bez braní karet a bez fáze infektora.
  source: "Pravidla 2013, Konec hry; pravidla 2008, Konec hry"

defeat-outbreaks:
  title: "Prohra kvůli osmé pandemii"
  answer: "Tým prohrává ihned při osmé pandemii, i uprostřed řetězové reakce."
  text: >-
    Tým prohrává už při osmé pandemii, takže přežít jich lze nejvýše sedm. Hra končí, jakmile ukazatel dojde
    na toto poslední pole, i uprostřed řetězové reakce, a rozhodčí za tuto pandemii žádné kostky nepokládá.
  source: "Pravidla 2013, Pandemie a Konec hry; pravidla 2008, Řetězové reakce a Konec hry"

defeat-cubes:
  title: "Prohra kvůli nedostatku kostek"
  answer: "Tým prohrává, když je třeba položit kostku a žádná této barvy nezbývá; položení poslední kostky ještě prohra není."
  text: >-
    Tým prohrává, když je třeba položit kostku a žádná této barvy nezbývá, ať kvůli infekční kartě, epidemii,
    nebo pandemii. Položení poslední z 24 kostek jedné barvy samo o sobě prohrou není. Počítají se jen kostky,
    které by na plán opravdu přišly, takže kostky, jejichž položení něco zabrání, ani přebytek při epidemii v
    už infikovaném městě v zásobě být nemusí. To poslední výslovně uvádějí pravidla 2013 a rozhodčí to
    uplatňuje i ve vydání 2008.
  source: "Pravidla 2013, Karty epidemie a Konec hry; pravidla 2008, Konec hry"

defeat-cards:
  title: "Prohra kvůli nedostatku hracích karet"
  answer: "Tým prohrává, když si hráč má vzít karty a zbývají méně než dvě hrací karty; odložené se nikdy znovu nemíchají."
  text: >-
    Tým prohrává, když si hráč má vzít karty a v balíčku hracích karet jsou méně než dvě. Jediná zbývající
    karta nestačí a nebere se. Z odložených hracích karet se nikdy nemíchá nový balíček.
  source: "Pravidla 2013, Braní karet a Konec hry; pravidla 2008, Braní karet a Konec hry"

last-player-cards:
  title: "Prohráváme hned, jak se líznou poslední hrací karty?"
  answer: "Ne, tah se dokončí a další hráč ještě provede své akce; prohra přijde, až když si má vzít karty."
  text: >-
    Líznutí posledních hracích karet ještě prohru neznamená: tento tah se normálně dokončí včetně fáze
    infektora. Další hráč má stále své čtyři akce, i když je v balíčku jedna karta nebo žádná, a čtvrtý lék
    během těchto akcí znamená vítězství. Prohra přijde, až když si tento hráč má vzít karty.
  source: "Pravidla 2013, Braní karet a Konec hry; pravidla 2008, Konec hry"

game-over:
  title: "Lze po skončení hry ještě něco zahrát?"
  answer: "Ne, po výhře ani po prohře už nelze nic zahrát, takže událost prohru nezvrátí."
  text: >-
    Po konci hry už nelze nic zahrát, a ten nastává ve chvíli, kdy je vynalezen čtvrtý lék nebo kdy tým
    prohraje kvůli osmé pandemii, chybějící kostce či kartám, které si nelze vzít. Žádná akce, karta události
    ani krok už nenásleduje, takže událost nemůže prohru zvrátit.
  source: "Pravidla 2013, Konec hry; pravidla 2008, Konec hry"

naming-cards:
  title: "Kdy musí pokyn uvést karty, které padly?"
  answer: "Pokyn, který otáčí karty, je musí uvést ve hře u stolu a nesmí je uvést ve hře, kterou rozdává rozhodčí."
  text: >-
    Ve hře u stolu, hrané se skutečnými kartami, musí každý pokyn, který otáčí karty, uvést, které to byly:
    braní karet, epidemie, každá infekční karta i Předpověď. Ve hře, kde karty rozdává rozhodčí, je vybírá sám
    a pokyn je uvádět nesmí.
  source: ""

possible-cards:
  title: "Které karty mohou přijít na řadu?"
  answer: "Jen karta, která tam opravdu může ležet: karty vrácené zvýšením intenzity jdou před staršími a každá hromádka hracích karet má svou epidemii."
  text: >-
    Karta uvedená u stolu musí být taková, která tam opravdu může ležet, a každou jinou rozhodčí odmítne.
    Infekční karta pochází ze skupiny navrchu balíčku, takže všechny karty vrácené zvýšením intenzity přijdou
    dřív než starší a pořadí z Předpovědi se dodrží, kdežto město epidemie pochází ze skupiny vespod. Hrací
    karta musí být ještě v balíčku a hromádky vytvořené při přípravě přicházejí po řadě, každá se svou
    epidemií.
  source: "Pravidla 2013, Příprava hry a Karty epidemie; pravidla 2008, Příprava hry a Epidemie"

corrections:
  title: "Zadali jsme špatnou kartu nebo zapomněli na krok. Jak to opravit?"
  answer: "Ve hře u stolu se vraťte k dřívějšímu stavu nebo proveďte opravu, která nic nestojí; hra, kterou rozdává rozhodčí, opravy nedovoluje."
  text: >-
    Ve hře u stolu chybu napravíte návratem k dřívějšímu stavu nebo opravou. Můžete nastavit kostky ve městě,
    stanici, polohu figurky či počet pandemií, přesunout kartu nebo dvě prohodit, spojit dvě vrchní hromádky
    hracích karet, pokud byly rozděleny od oka, nebo znovu zadat celou pozici. Oprava nic nestojí a zapíše se
    do záznamu. Hra, kde karty rozdává rozhodčí, žádné opravy nedovoluje.
  source: ""

station-no-protection:
  title: "Chrání výzkumná stanice nebo figurka své město?"
  answer: "Ne, stanice ani figurky město nechrání a nic se jim nestane; kostkám brání jen Specialista na karanténu a u vyléčených nemocí Medik."
  text: >-
    Výzkumná stanice své město nechrání: infikuje se a pandemie v něm vypukne jako v každém jiném, a stanice
    zůstává stát. Figurkám se nic nestane a ničemu nebrání, kromě Specialisty na karanténu a u vyléčených
    nemocí Medika.
  source: "Pravidla 2013, Infekce a Pandemie"

cured-stops-infection:
  title: "Domácí pravidlo: lék zastaví infekční karty"
  answer: "Oficiálně se vyléčená nemoc šíří dál; její infekční karty nepřidávají kostky jen podle tohoto volitelného domácího pravidla."
  text: >-
    Oficiálně lék infekční karty nezastaví: to dělá jen domácí pravidlo „Lék zastaví infekční karty své
    barvy“, které je vypnuté, dokud ho nezvolíte. S ním infekční karta vyléčené nemoci nepřidá kostku ani
    nezpůsobí pandemii, i když epidemie a jejich pandemie tuto barvu šíří dál. Oficiálně se vyléčená nemoc
    šíří jako dřív, dokud není vymýcena.
  source: "Výklad z kolujících shrnutí pravidel; oficiální znění je v pravidlech 2013, Vynalezení léku"

hand-limit-after-infection:
  title: "Domácí pravidlo: odkládání karet na konci tahu"
  answer: "Oficiálně se odkládá před fází infektora; líznuté karty nad limit si smíte nechat do konce tahu jen podle tohoto volitelného domácího pravidla."
  text: >-
    Oficiálně se s odložením karet na konec tahu nečeká: to dělá jen domácí pravidlo „Karty se odkládají na
    konci tahu“, které je vypnuté, dokud ho nezvolíte. S ním si hráč, který má po braní víc než sedm karet,
    nechá všechny po celou fázi infektora a odkládá je až před začátkem dalšího tahu. Osmou kartu získanou
    předáním je stále nutné řešit ihned. Oficiálně se odkládá před otočením první infekční karty.
  source: "Výklad z kolujících shrnutí pravidel; oficiální znění je v pravidlech 2013, Limit počtu karet"
