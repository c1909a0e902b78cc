# The rulings in Swedish, model-translated from en/rulings.yaml.

overview:
  title: "Vad är Pandemic för slags spel?"
  answer: "Pandemic är ett samarbetsspel på cirka 45 minuter där 2 till 4 spelare vinner tillsammans genom att uppfinna vaccin mot alla fyra sjukdomarna."
  text: >-
    Pandemic är ett samarbetsspel: 2 till 4 spelare vinner tillsammans genom att uppfinna vaccin mot alla fyra
    sjukdomarna, eller förlorar tillsammans på åtta utbrott, brist på kuber eller brist på spelkort. Ett parti
    tar ungefär 45 minuter, och spelet rekommenderas från 8 år (från 10 år i 2008 års utgåva). Domaren
    hanterar grundspelet och expansionen On the Brink.
  source: "Regelboken från 2013, Översikt; regelboken från 2008, Spelets mål"

editions:
  title: "Skillnader mellan utgåvorna från 2008 och 2013"
  answer: "Utgåvan från 2013 byter bland annat Toronto mot Montréal, lägger till två roller och ett flyg för Specialisten på operationer och begränsar händelserna och Utredaren."
  text: >-
    Spelplanen från 2008 har Toronto där den från 2013 har Montréal, med samma förbindelser, och bara den
    valda utgåvans stad kan användas. Utgåvan från 2013 lägger till Planeraren för oförutsedda händelser,
    Karantänsspecialisten och flyget för Specialisten på operationer, förbjuder händelsekort medan ett draget
    kort inte är avklarat och begränsar Utredaren till stadskort. Där börjar också den som har den folkrikaste
    staden i stället för den som senast var sjuk, och ett draget epidemikort läggs i lådan i stället för bland
    de använda korten. Infektionskorten slängs ett och ett i 2013 års utgåva, och tillsammans när steget är
    slut i 2008 års.
  source: "Regelböckerna och spelplanerna från 2008 och 2013"

expansions:
  title: "Vilka expansioner hanterar domaren?"
  answer: "Domaren hanterar On the Brink utan Bioterroristen, men inte de andra expansionerna, Legacy eller de fristående spelen."
  text: >-
    Domaren hanterar en expansion, On the Brink, med utmaningarna Virulent stam och Mutation men utan
    Bioterroristen. Ett spel måste välja den vid förberedelserna, med 2013 års utgåva; annars avvisas dess
    roller, kort och drag, liksom de som hör till en utmaning som inte spelas. Övriga domslut beskriver
    grundspelet och gäller där expansionen inte säger något annat. In the Lab, State of Emergency,
    Legacy-säsongerna och de fristående spelen hanteras inte.
  source: ""

components:
  title: "Vad finns i lådan, och vad heter sjukdomarna?"
  answer: "Lådan har 96 kuber, 6 forskningsstationer, 48 infektionskort, 59 spelkort och 7 roller (5 i 2008 års utgåva), och sjukdomarna kallas bara vid sin färg."
  text: >-
    Det finns 96 kuber (24 vardera i svart, blått, rött och gult), 6 forskningsstationer, 48 infektionskort
    och 59 spelkort: 48 städer, 5 händelser och 6 epidemier. Därtill kommer spelplanen, 4 referenskort,
    markörer för de fyra vaccinen, utbrotten och infektionsnivån samt 7 roller med var sin pjäs (5 i 2008 års
    utgåva). Sjukdomarna benämns bara med färg, och ingen är grön. Namn som mjältbrand (blå), tyfoidfeber
    (gul), kolera (svart) och sars (röd) är en översättnings utsmyckning och ändrar ingenting.
  source: "Regelboken från 2013, Innehåll och Översikt; regelboken från 2008, Spelets mål"

player-count:
  title: "Hur många kan spela?"
  answer: "Grundspelet är för 2 till 4 spelare, och On the Brink lägger till en femte plats."
  text: >-
    Grundspelet är för 2 till 4 spelare, så fem kan inte spela det enligt reglerna. Expansionen On the Brink
    lägger till en femte plats, och då får var och en två kort. Fler platser än så har inte domaren, men två
    personer kan alltid dela på en roll.
  source: "Regelboken från 2013, Förberedelser; regelboken från 2008, Förberedelser; regelboken till On the Brink"

setup:
  title: "Förberedelser inför spelet"
  answer: "Börja i Atlanta med en station, ge tre städer 3 kuber, tre 2 och tre 1, och dela ut 4, 3 eller 2 kort var till 2, 3 eller 4 spelare."
  text: >-
    Var och en av de 2 till 4 spelarna får en slumpvis roll och börjar i Atlanta, där den första
    forskningsstationen står; utbrotten börjar på 0 och infektionsnivån på 2. Vänd upp nio infektionskort och
    släng dem: de tre första städerna får 3 kuber var i sin egen färg, de tre följande 2 och de tre sista 1,
    sammanlagt 18. Lägg epidemikorten åt sidan och dela ut 4 spelkort var till två spelare, 3 var till tre
    eller 2 var till fyra, och bygg sedan spelkortshögen. Reglerna från 2013 infekterar städerna före given
    och reglerna från 2008 efter, vilket inte påverkar spelet.
  source: "Regelboken från 2013, Förberedelser; regelboken från 2008, Förberedelser"

difficulty:
  title: "Svårighetsgrader och hur spelkortshögen byggs"
  answer: "Använd 4, 5 eller 6 epidemier för ett lätt, vanligt eller svårt spel: blanda efter given in var och en i sin egen hög spelkort och stapla högarna."
  text: >-
    Använd 4 epidemikort för ett lätt introduktionsspel, 5 för standard (normal i 2008 års utgåva) eller 6 för
    ett svårt, heroiskt spel, och lägg resten i lådan. När händerna är utdelade delar ni de återstående korten
    så jämnt som möjligt i lika många delhögar och blandar in ett epidemikort i varje. Stapla dem med de
    större delhögarna överst. Blanda inte den färdiga högen, för det är delhögarna som håller epidemierna
    utspridda.
  source: "Regelboken från 2013, Förberedelser; regelboken från 2008, Förberedelser"

first-player:
  title: "Vem börjar?"
  answer: "I 2013 års utgåva börjar den som fått staden med störst folkmängd, och i 2008 års den som senast var sjuk."
  text: >-
    I 2013 års utgåva börjar den som har fått stadskortet med störst tryckt folkmängd; en hand med enbart
    händelsekort har inget att jämföra. I 2008 års utgåva börjar den som senast var sjuk, så domaren börjar
    med den första platsen om inget annat anges. Turen går sedan medsols.
  source: "Regelboken från 2013, Förberedelser; regelboken från 2008, Förberedelser"

first-player-tie:
  title: "Vem börjar när de största folkmängderna är lika?"
  answer: "Vid lika börjar spelaren på den tidigare platsen, om inte gruppen utser någon annan."
  text: >-
    När de största folkmängderna är lika börjar spelaren på den tidigare platsen, om inte gruppen utser någon
    annan. Både Chicago och Lima anges ha 9 121 000 invånare, och regelboken har ingen skiljeregel.
  source: ""

open-hands:
  title: "Är korten på handen öppna eller dolda?"
  answer: "Korten får ligga öppet med 4 epidemier och hålls dolda med 5 eller 6 (2013 års utgåva låter vana spelare visa dem), men du får alltid berätta vad du har."
  text: >-
    Med 4 epidemier får korten ligga öppet, medan de hålls dolda med 5 eller 6. Reglerna från 2013 låter en
    erfaren grupp spela öppet på alla nivåer; reglerna från 2008 förbjuder att korten visas på de två svårare
    nivåerna. I båda utgåvorna får du berätta för de andra vad du har och diskutera planer fritt.
  source: "Regelboken från 2013, Spelkort; regelboken från 2008, Dela information om kort"

discard-piles:
  title: "Får vi titta igenom högarna med använda kort?"
  answer: "Ja, vem som helst får när som helst titta igenom båda högarna med använda kort."
  text: >-
    Vem som helst får när som helst titta igenom de använda spelkorten och de använda infektionskorten, men
    det ger ingen rätt att ta ett kort. De nedvända draghögarna förblir hemliga, utom det som ett kort som
    Prognos visar.
  source: "Regelboken från 2013, Spelkort; regelboken från 2008, Dela information om kort"

solo-play:
  title: "Kan jag spela ensam?"
  answer: "Ja, genom att sköta två eller fler roller med var sin hand, även om regelböckerna saknar sololäge."
  text: >-
    En person kan spela ensam genom att sköta flera roller, även om båda regelböckerna är skrivna för 2 till 4
    spelare och saknar sololäge. Förbered spelet som för så många spelare och ha en egen hand för varje roll,
    med en egen gräns på sju kort och de vanliga reglerna för att dela kort. Domaren stöder inte ett spel med
    en enda pjäs.
  source: ""

turn-order:
  title: "Ordningen i en tur"
  answer: "Utför upp till fyra handlingar, dra sedan två spelkort och infektera sedan städer, alltid i den ordningen."
  text: >-
    En tur består av upp till fyra handlingar, sedan dras två spelkort och sedan infekteras städer, alltid i
    den ordningen. Dragna epidemier genomförs, och handen minskas till sju kort, före smittspridningen. När
    korten har dragits kan inga fler handlingar utföras, och inget steg får tas i förtid eller hoppas över om
    inte ett kort säger det. Därefter börjar nästa spelare medsols.
  source: "Regelboken från 2013, Spelets gång; regelboken från 2008, Spelets gång"

actions:
  title: "Måste jag använda alla fyra handlingarna?"
  answer: "Nej, du får utföra färre än fyra handlingar, men de oanvända går förlorade och du drar och infekterar ändå."
  text: >-
    Du får sluta innan du har använt alla dina handlingar, som är fyra per tur för varje roll i grundspelet: i
    2013 års utgåva är det ett maximum, och i 2008 års får du passa. Oanvända handlingar går förlorade och kan
    varken sparas eller ges bort, och du drar kort och sprider smitta ändå. Handlingarna kan kombineras i
    valfri ordning, och att upprepa en kostar en handling varje gång.
  source: "Regelboken från 2013, Handlingar; regelboken från 2008, Handlingar"

whose-move:
  title: "Vem får göra ett drag, och vem bestämmer?"
  answer: "Den vars tur det är har sista ordet, men ett händelsekort spelas av den som har det, och var och en väljer själv vad som slängs."
  text: >-
    Handlingarna, hämtningen av kort och smittspridningen hör till den spelare vars tur det är, och den
    spelaren har sista ordet oavsett lagets råd. Ett händelsekort spelas av den som har det, och den spelaren
    gör kortets val även under någon annans tur. Vilket kort som slängs väljs av handens ägare. När kunskap
    delas måste den aktiva spelaren vara givare eller mottagare.
  source: "Regelboken från 2013, Spelets gång, Dela med sig av kunskap och Händelsekort; regelboken från 2008, Spelets gång och Maximalt antal kort"

consent:
  title: "Kan min pjäs flyttas eller mitt kort tas mot min vilja?"
  answer: "Nej, det krävs alltid ditt samtycke för att flytta din pjäs eller ta ditt kort."
  text: >-
    Ingen får flytta din pjäs eller ta ditt kort mot din vilja. Både Disponenten och Flygtransport kräver
    tillåtelse av pjäsens ägare. För att dela ett kort måste båda spelarna vara överens i 2013 års utgåva, och
    domaren förutsätter detsamma i 2008 års, vars regelbok inte nämner saken. Domaren utgår från att varje
    drag som skickas in redan är godkänt av alla berörda.
  source: "Regelboken från 2013, Dela med sig av kunskap och Disponent; regelboken från 2008, Grundhandlingar; kortet Flygtransport"

drive:
  title: "Resa med bil eller färja"
  answer: "För en handling och utan kort flyttar du längs en linje till en grannstad, även över kartans kant."
  text: >-
    För en handling och utan kort flyttar du din pjäs längs en linje till en grannstad, över land eller hav.
    Linjer som går ut vid kartans ena kant fortsätter vid den andra, så Sydney och Los Angeles ligger ett steg
    från varandra. Linjerna är vita på spelplanen från 2013 och röda på den från 2008.
  source: "Regelboken från 2013, Resa med bil / färja; regelboken från 2008, Grundhandlingar"

direct-flight:
  title: "Direktflyg"
  answer: "För en handling slänger du en stads kort och flyger dit, var du än står."
  text: >-
    För en handling flyger du till en stad genom att slänga resmålets kort från din egen hand. Det spelar
    ingen roll var du startar.
  source: "Regelboken från 2013, Direktflyg; regelboken från 2008, Grundhandlingar"

charter-flight:
  title: "Charterflyg"
  answer: "För en handling slänger du kortet för staden du står i och flyger till vilken annan stad som helst."
  text: >-
    För en handling flyger du vart som helst genom att slänga kortet för staden du lämnar. Kortet måste komma
    från din egen hand, och du behöver inte resmålets kort.
  source: "Regelboken från 2013, Charterflyg; regelboken från 2008, Grundhandlingar"

shuttle-flight:
  title: "Regelbunden flygning (skyttelflyg)"
  answer: "För en handling och utan kort flyger du från en forskningsstation till vilken annan som helst."
  text: >-
    För en handling och utan kort flyger du mellan två forskningsstationer. Både staden som pjäsen lämnar och
    staden den kommer till måste ha en.
  source: "Regelboken från 2013, Regelbunden flygning; regelboken från 2008, Grundhandlingar"

must-move:
  title: "Kan en pjäs flytta till staden där den redan står?"
  answer: "Nej, varje förflyttning måste sluta i en annan stad än den började i."
  text: >-
    Varje förflyttning måste sluta i en annan stad än den började i. Det gäller flyg, Disponentens
    förflyttningar och Flygtransport, så inget av dem kan användas på stället bara för att bli av med ett
    kort.
  source: ""

pawns-together:
  title: "Får flera pjäser stå i samma stad?"
  answer: "Ja, hur många pjäser som helst får stå i samma stad, och ingen spärrar för en annan."
  text: >-
    Hur många pjäser som helst får stå i samma stad, och ingen spärrar vägen för en annan. Alla börjar
    tillsammans i Atlanta, och två måste mötas för att lämna över ett kort. Varken kuber eller en
    forskningsstation hindrar en pjäs från att gå in i en stad.
  source: "Regelboken från 2013, Förberedelser och Dela med sig av kunskap; regelboken från 2008, Förberedelser och Dela med sig av kunskap"

build-station:
  title: "Bygga en forskningsstation"
  answer: "För en handling slänger du kortet för staden du står i och bygger en station där; Specialisten på operationer behöver inget kort."
  text: >-
    För en handling slänger du kortet för staden där din pjäs står och ställer en forskningsstation där. Det
    räcker inte att ha kortet: du måste vara i den staden. Specialisten på operationer bygger utan kortet.
    Domaren tillåter en station per stad, vare sig den byggs eller kommer från Statsbidrag.
  source: "Regelboken från 2013, Bygga en forskningsstation; regelboken från 2008, Bygga en forskningsstation"

station-limit:
  title: "Kan vi bygga en sjunde forskningsstation?"
  answer: "Nej, men när alla sex stationer står ute kan du bygga genom att flytta en av dem, till vanlig kostnad."
  text: >-
    Det finns aldrig fler än sex forskningsstationer, men när alla sex står ute kan du ändå bygga genom att
    flytta en av dem till den nya staden. Du betalar den vanliga kostnaden och väljer vilken station som
    flyttas, även den i Atlanta. Så länge det finns någon station kvar i förrådet får ingen på spelplanen
    flyttas.
  source: "Regelboken från 2013, Bygga en forskningsstation; regelboken från 2008, Bygga en forskningsstation"

treat-disease:
  title: "Behandla en sjukdom"
  answer: "En handling tar bort en kub av valfri färg från din stad, eller alla av den färgen om den har vaccin eller du är Läkaren."
  text: >-
    För en handling och utan kort lägger du tillbaka en kub från din stad i förrådet. Om det finns vaccin mot
    den färgen, eller om du är Läkaren, tar handlingen bort alla kuber av färgen där, inte bara några av dem.
    Du får behandla vilken färg som helst som finns i staden, oavsett stadens egen färg, men det måste finnas
    en kub av den att ta bort.
  source: "Regelboken från 2013, Sjukdomsbehandling; regelboken från 2008, Sjukdomsbehandling"

treat-several-colors:
  title: "Kan en enda sjukdomsbehandling ta bort två färger?"
  answer: "Nej, en behandling gäller bara en färg, även för Läkaren och även när båda färgerna har vaccin."
  text: >-
    En behandling gäller bara en färg, även för Läkaren och även när det finns vaccin mot båda färgerna. En
    färg med vaccin kostar en handling, hur många kuber den än har där. En färg utan vaccin kostar en handling
    per kub, om du inte är Läkaren.
  source: "Regelboken från 2013, Sjukdomsbehandling och Läkare; regelboken från 2008, Sjukdomsbehandling"

share-knowledge:
  title: "Dela med sig av kunskap: ge eller ta ett kort"
  answer: "För en handling ger eller tar du kortet för staden där ni båda står; i grundspelet kan bara Utredaren ge andra kort."
  text: >-
    För en handling ger du ett kort till en spelare i din stad eller tar ett från den spelaren, och det måste
    vara kortet för staden där ni båda står. I Moskva kan till exempel kortet Moskva byta ägare, men inte
    Paris. Båda spelarna ska vara överens, och varje kort kostar den aktiva spelaren en handling. I
    grundspelet kan bara Utredaren ge bort andra kort.
  source: "Regelboken från 2013, Dela med sig av kunskap; regelboken från 2008, Dela med sig av kunskap"

discover-cure:
  title: "Uppfinna vaccin"
  answer: "För en handling på valfri forskningsstation slänger du fem stadskort av samma färg från din egen hand (fyra för Forskaren)."
  text: >-
    För en handling på en forskningsstation slänger du exakt fem stadskort av samma färg (fyra för Forskaren)
    och uppfinner vaccinet mot den sjukdomen. Vilken station som helst duger, oavsett stadens färg. Alla
    korten måste komma från din egen hand, så lagkamrater kan inte slå ihop sina kort utan att först lämna
    över dem. Vaccinmarkören läggs med flasksidan uppåt och vänds först när sjukdomen utrotas.
  source: "Regelboken från 2013, Uppfinna vaccin; regelboken från 2008, Uppfinna vaccin"

pointless-actions:
  title: "Kan jag uppfinna samma vaccin två gånger, eller utföra en handling utan verkan?"
  answer: "Nej, domaren avvisar ett andra vaccin mot samma färg, en behandling utan kub att ta bort och en andra station i en stad."
  text: >-
    Domaren avvisar ett andra vaccin mot samma färg, en behandling där färgen inte har någon kub och en
    station i en stad som redan har en. Regelböckerna tar inte upp detta; om du inte har något nyttigt att
    göra kan du avsluta dina handlingar i förtid.
  source: ""

cured-still-spreads:
  title: "Sprids en sjukdom fortfarande när det finns vaccin mot den?"
  answer: "Ja, kuberna ligger kvar och sjukdomen sprids tills den är utrotad, men en enda handling rensar nu färgen från en stad."
  text: >-
    En sjukdom med vaccin fortsätter att spridas: kuberna ligger kvar, och infektionskort, epidemier och
    utbrott lägger ut den färgen tills den är utrotad. Det vaccinet ger är snabbare behandling, eftersom en
    enda handling nu tar bort färgen från en stad. Sammanfattningar som säger att man ska bortse från
    infektionskorten för en färg med vaccin blandar ihop vaccin med utrotning.
  source: "Regelboken från 2013, Uppfinna vaccin och Spridning av infektion; regelboken från 2008, Utrota en sjukdom och Spela smittspridaren"

eradication:
  title: "Utrota en sjukdom"
  answer: "En sjukdom som både har vaccin och saknar kuber på spelplanen är utrotad och får inga fler kuber, men det krävs inte för att vinna."
  text: >-
    En sjukdom är utrotad i samma stund som det både finns vaccin mot den och den saknar kuber på spelplanen,
    oavsett vilket som kom först. Vänd dess vaccinmarkör: ingen kub av den färgen läggs någonsin ut igen. Ett
    vaccin mot en färg som inte har några kuber ute utrotar den direkt, men att ta bort alla kuber av en färg
    utan vaccin ger inget varaktigt skydd. Utrotning krävs aldrig för att vinna.
  source: "Regelboken från 2013, Sjukdomsbehandling och Uppfinna vaccin; regelboken från 2008, Utrota en sjukdom"

eradicated-cards:
  title: "Vad händer om ett infektionskort eller en epidemi gäller en utrotad färg?"
  answer: "Kortet lägger inte ut några kuber och ersätts inte, men en epidemi flyttar ändå nivåmarkören och intensifierar."
  text: >-
    Ett kort i en utrotad färg lägger inte ut några kuber, till skillnad från en färg som bara har vaccin, och
    inget annat kort vänds upp i stället. Ett infektionskort räknas ändå in i det antal som infektionsnivån
    anger och slängs som vanligt. Vid en epidemi flyttas nivåmarkören ändå fram, det understa kortet slängs
    och intensifieringen genomförs. Regelboken från 2008 tar inte upp fallet med epidemin, och domaren
    hanterar det som i 2013 års utgåva.
  source: "Regelboken från 2013, Epidemikort och Spridning av infektion; regelboken från 2008, Utrota en sjukdom"

drawing-cards:
  title: "Dra spelkort"
  answer: "Efter dina handlingar måste du dra två spelkort på en gång, även med full hand, och en epidemi ersätts inte."
  text: >-
    Efter dina handlingar måste du ta de två översta spelkorten, även om handen är full. Stadskort och
    händelsekort tas upp på handen, medan en epidemi genomförs direkt och inte ersätts. Enligt reglerna från
    2013 tas båda korten samtidigt; reglerna från 2008 säger inget om det, och domaren drar dem samtidigt även
    där.
  source: "Regelboken från 2013, Hämtning av kort; regelboken från 2008, Hämtning av kort"

hand-limit:
  title: "Maximalt antal kort på handen"
  answer: "Du får ha sju kort; med fler måste du genast slänga eller spela händelser ner till sju, efter att en nyss dragen epidemi har genomförts."
  text: >-
    Du får ha högst sju kort på handen. Har du fler måste du komma ner till sju innan någon utför nästa
    handling eller steg, genom att slänga valfria kort från den handen eller spela händelsekort från den. Ett
    kort som du just har dragit eller fått går lika bra att göra sig av med som något annat. Det enda
    uppskovet gäller nyss dragna epidemier, som genomförs först.
  source: "Regelboken från 2013, Maximalt antal kort; regelboken från 2008, Maximalt antal kort"

hand-limit-timing:
  title: "Slänger jag kort före eller efter epidemin och smittspridningen?"
  answer: "Släng ner till sju kort efter de epidemier du har dragit och före smittspridningen."
  text: >-
    Du slänger ner till sju kort efter de epidemier du har dragit, och före smittspridningen. Du ser epidemins
    resultat innan du väljer, men inte infektionskorten; att vänta till turens slut är ett vanligt misstag.
    Regelboken från 2008 kräver att korten slängs genast utan att nämna epidemier, och domaren använder
    ordningen från 2013 i båda utgåvorna.
  source: "Regelboken från 2013, Maximalt antal kort; regelboken från 2008, Maximalt antal kort"

hand-limit-after-share:
  title: "Får jag behålla ett åttonde kort från ett byte tills det blir min tur, eller uppfinna vaccin först?"
  answer: "Nej, den som får ett åttonde kort måste genast slänga ett kort eller spela en händelse, även före ett vaccin."
  text: >-
    Den som får ett åttonde kort av en medspelare, vare sig det är den aktiva spelaren eller den andra, måste
    genast slänga ett kort eller spela ett händelsekort för att komma ner till sju. Ingen handling går före,
    inte ens att uppfinna vaccin.
  source: "Regelboken från 2013, Dela med sig av kunskap och Regler som ofta glöms bort; regelboken från 2008, Dela med sig av kunskap"

hand-limit-what-counts:
  title: "Vilka kort räknas in i gränsen på sju?"
  answer: "Både stadskort och händelsekort räknas, men inte epidemier, rollkort eller Planerarens sparade händelse."
  text: >-
    Både stadskort och händelsekort räknas; ett händelsekort som du drar läggs inte vid sidan av. Epidemikort
    kommer aldrig upp på handen, och roll- och referenskort ingår inte i den. I 2013 års utgåva räknas inte
    heller det händelsekort som Planeraren för oförutsedda händelser har sparat, så hans hand blir inte mindre
    av att det spelas.
  source: "Regelboken från 2013, Spelkort och Planerare för oförutsedda händelser; regelboken från 2008, Hämtning av kort och Maximalt antal kort"

voluntary-discard:
  title: "Får jag slänga ett kort när jag vill?"
  answer: "Nej, du slänger kort bara för att betala en handling eller komma ner till handens gräns."
  text: >-
    Du får inte slänga kort när du vill: ett kort lämnar din hand bara när det betalar en handling, lämnas
    över, spelas som händelse eller slängs för att du har fler än sju. När du tvingas slänga kort slutar du
    vid exakt sju.
  source: "Regelboken från 2013, Handlingar och Maximalt antal kort; regelboken från 2008, Maximalt antal kort"

taking-discards:
  title: "Får jag ta ett kort ur högen med använda kort?"
  answer: "Nej, utom att Planeraren i 2013 års utgåva kan ta en händelse, och Arkivarien och Omprövad forskning i On the Brink ett stadskort."
  text: >-
    I grundspelet tar ingen kort ur en hög med använda kort, utom Planeraren för oförutsedda händelser i 2013
    års utgåva, som får ta ett händelsekort. Ett stadskort som har använts eller slängts är borta för resten
    av spelet, och de använda spelkorten blandas aldrig om. Med On the Brink kan Arkivarien och händelsen
    Omprövad forskning hämta tillbaka ett stadskort.
  source: "Regelboken från 2013, Handlingar och Planerare för oförutsedda händelser; regelboken från 2008, Handlingar"

epidemic:
  title: "Genomföra en epidemi"
  answer: "Flytta nivåmarkören, fyll på staden på det understa infektionskortet till tre kuber, och blanda sedan de använda infektionskorten och lägg dem överst."
  text: >-
    En epidemi har tre steg: höj nivån, infektera och intensifiera (öka infektionens intensitet). Flytta först
    fram markören för infektionsnivån ett steg; vänd sedan upp det understa infektionskortet, fyll på den
    staden till tre kuber av dess färg (med ett utbrott om den redan hade någon sådan) och lägg kortet i högen
    med använda infektionskort. Blanda till sist den högen och lägg den överst på draghögen. Turens vanliga
    smittspridning följer ändå, med den nya nivån.
  source: "Regelboken från 2013, Epidemikort; regelboken från 2008, Epidemier"

epidemic-existing-cubes:
  title: "Orsakar en epidemi alltid ett utbrott?"
  answer: "Nej, bara om staden redan hade kuber av sin egen färg: fyll då på till tre och genomför ett utbrott."
  text: >-
    En epidemi orsakar ett utbrott bara när staden redan hade kuber av sin egen färg. Finns det en, två eller
    tre där fyller du på till tre och genomför ett enda utbrott, oavsett hur många kuber som inte fick plats;
    det utbrottet kan ändå starta en kedjereaktion. Finns ingen av den färgen får staden tre kuber och det
    blir inget utbrott.
  source: "Regelboken från 2013, Epidemikort; regelboken från 2008, Epidemier"

intensify:
  title: "Öka infektionens intensitet: vilka kort blandas om?"
  answer: "Blanda bara de använda infektionskorten, inklusive epidemins stad, och lägg dem överst på högen med infektionskort."
  text: >-
    Vid intensifieringen blandas bara högen med använda infektionskort, och den läggs överst på högen med
    infektionskort; blanda aldrig in den i resten. Epidemins egen stad har just slängts, så den finns bland de
    korten. Städer som har infekterats tidigare är därför de som kommer upp härnäst.
  source: "Regelboken från 2013, Epidemikort; regelboken från 2008, Epidemier"

epidemic-card:
  title: "Vart tar epidemikortet vägen, och drar jag ett nytt kort i stället?"
  answer: "Du drar inget ersättningskort, och epidemikortet tas ur spelet i 2013 års utgåva men läggs bland de använda spelkorten i 2008 års."
  text: >-
    Du drar aldrig något ersättningskort: epidemin var ett av dina två kort. I 2013 års utgåva tas kortet ur
    spelet när epidemin är genomförd, och i 2008 års läggs det i högen med använda spelkort.
  source: "Regelboken från 2013, Epidemikort; regelboken från 2008, Epidemier"

double-epidemic:
  title: "Två epidemier dras samtidigt"
  answer: "Genomför alla tre stegen för den första epidemin och sedan alla tre för den andra; händelsekort får spelas mellan dem."
  text: >-
    Två epidemier som dras samtidigt räknas båda: slutför alla tre stegen för den första och gör sedan alla
    tre igen för den andra. Händelsekort får spelas mellan de två. Den andra omblandningen innehåller bara den
    andra staden, så det kortet vänds upp först i smittspridningen och ger ett utbrott om inget förhindrar
    det. Regelboken från 2008 tar inte upp fallet särskilt, och domaren hanterar det på samma sätt.
  source: "Regelboken från 2013, Epidemikort och Händelsekort"

infection:
  title: "Spridning av infektion (smittspridningen)"
  answer: "Vänd upp lika många infektionskort som nivån anger, ett i taget; varje stad får en kub av sin färg, eller ett utbrott om den redan har tre."
  text: >-
    Varje tur slutar med att 2, 3 eller 4 infektionskort vänds upp, enligt infektionsnivån; vart och ett tas
    överst från högen och klaras av före nästa. Varje stad får en kub av sin egen färg, eller i stället ett
    utbrott om den redan har tre av den färgen. Färger med vaccin sprids som vanligt, men inte utrotade
    färger. Reglerna från 2008 kallar detta att spela smittspridaren och slänger korten tillsammans på slutet,
    medan reglerna från 2013 slänger varje kort när det är avklarat.
  source: "Regelboken från 2013, Spridning av infektion; regelboken från 2008, Spela smittspridaren och Turens slut"

infection-rate:
  title: "Infektionsnivån"
  answer: "Nivån är antalet infektionskort per tur: först 2, från den tredje epidemin 3 och från den femte 4, redan samma tur."
  text: >-
    Nivån är det antal infektionskort som vänds upp varje tur, och den läses av på en skala som går 2, 2, 2,
    3, 3, 4, 4. Markören börjar på den första rutan och flyttas en ruta per epidemi, vilket inte alltid höjer
    talet: det blir 3 vid den tredje epidemin och 4 vid den femte. En ny nivå gäller redan under samma tur som
    epidemin.
  source: "Regelboken från 2013, Epidemikort och Spridning av infektion; regelboken från 2008, Epidemier; spelplanens skala för infektionsnivå"

infection-deck-empty:
  title: "Vad händer om högen med infektionskort tar slut?"
  answer: "Domaren blandar genast de använda infektionskorten till en ny hög."
  text: >-
    Domaren blandar genast de använda infektionskorten, inklusive det sist uppvända, till en ny hög. Om färre
    än sex kort återstår ordnar Prognos om dem som finns. Ingen av regelböckerna tar upp detta, eftersom det
    inte kan hända när epidemierna är fördelade i spelkortshögen enligt anvisningarna.
  source: ""

outbreak:
  title: "Utbrott"
  answer: "I stället för en fjärde kub av samma färg behåller staden sina tre, utbrottsmarkören flyttas och varje grannstad får en kub av den färgen."
  text: >-
    En stad som skulle få en fjärde kub av samma färg får i stället ett utbrott. Flytta fram utbrottsmarkören
    ett steg och ge sedan varje grannstad en kub av den färgen. Staden själv behåller sina tre kuber och får
    aldrig den fjärde. Vid det åttonde utbrottet är spelet förlorat.
  source: "Regelboken från 2013, Utbrott; regelboken från 2008, Utbrott"

outbreak-colors:
  title: "Räknas kuber av olika färger ihop till ett utbrott?"
  answer: "Nej, en stad kan ha tre kuber av varje färg, och ett utbrott sprider bara den färg som bröt ut."
  text: >-
    Kuber av olika färger räknas inte ihop till ett utbrott: en stad kan ha tre av varje färg. Ett utbrott
    sprider den färg som bröt ut, oavsett grannstädernas färg, och en kedjereaktion behåller den färgen hela
    vägen. En blå stad med tre blå kuber tar helt enkelt emot en svart, men den kan få ett svart utbrott när
    den väl har tre svarta.
  source: "Regelboken från 2013, Utbrott; regelboken från 2008, Utbrott och Kedjereaktioner"

chain-reaction:
  title: "Kedjereaktioner"
  answer: "En grannstad som redan har tre kuber av färgen får också utbrott och flyttar markören igen, men varje stad högst en gång per kort."
  text: >-
    När ett utbrott når en grannstad som redan har tre kuber av den färgen får grannstaden ett eget utbrott
    när det pågående är avklarat. Markören flyttas ett steg för varje stad som får ett utbrott. En stad får
    högst ett utbrott per kort och inga fler kuber från den kedjan, så smittan studsar aldrig fram och
    tillbaka mellan två fulla städer.
  source: "Regelboken från 2013, Utbrott; regelboken från 2008, Kedjereaktioner"

chain-two-cubes:
  title: "Får en stad som gränsar till två utbrott två kuber?"
  answer: "Ja, den får en kub från varje utbrott, om den inte själv har haft utbrott i samma kedja."
  text: >-
    En stad intill två utbrott får en kub från varje, om den inte själv har haft utbrott i samma kedja. Om ett
    utbrott i Alger utlöser ett i Kairo får Istanbul en svart kub från vardera och markören flyttas två steg.
    En stad som hade två kuber fylls av det första utbrottet och får ett eget utbrott av det andra. En stad
    som redan väntar på sitt eget utbrott får bara det enda, hur många grannar som än drabbar den.
  source: "Regelboken från 2013, Utbrott och tillhörande exempel; regelboken från 2008, Kedjereaktioner"

outbreak-twice:
  title: "Kan samma stad få två utbrott under en tur?"
  answer: "Ja, om olika kort orsakar utbrotten, men aldrig två gånger i samma kedja."
  text: >-
    En stad kan få två utbrott under samma tur bara om olika kort orsakar dem, aldrig två i samma kedja.
    Gränsen på ett utbrott gäller för ett enskilt infektionskort eller en enskild epidemi med dess
    kedjereaktion, och börjar om med nästa kort.
  source: "Regelboken från 2013, Utbrott; regelboken från 2008, Kedjereaktioner"

chain-order:
  title: "I vilken ordning genomförs en kedja av utbrott?"
  answer: "Domaren tar städerna i den ordning utbrotten utlöstes, och ordningen spelar roll bara om spelet förloras mitt i kedjan."
  text: >-
    Domaren tar städerna i den ordning deras utbrott utlöstes, flyttar först markören och går sedan igenom
    grannstäderna i bokstavsordning efter deras engelska id. Regelböckerna anger ingen ordning mellan väntande
    städer, och en kedja som löper till sitt slut ger samma spelplan i vilket fall som helst. Ordningen spelar
    roll bara när spelet förloras mitt i kedjan; då avgör den hur spelplanen ser ut till sist och om det var
    kuberna eller det åttonde utbrottet som avslutade spelet.
  source: ""

event-cards:
  title: "Spela händelsekort"
  answer: "Den som har ett händelsekort får spela det under vems tur som helst, och det kostar ingen handling."
  text: >-
    Den som har ett händelsekort får spela det under vems tur som helst, och det kostar ingen handling. Kortet
    måste finnas på den spelarens hand eller, i 2013 års utgåva, vara sparat på rollkortet för Planeraren för
    oförutsedda händelser. Spelas det från handen hamnar det i högen med använda spelkort, medan ett sparat
    kort tas ur spelet. Grundspelets fem händelser är Flygtransport, Prognos, Statsbidrag, En lugn natt och
    Motståndskraftig befolkning.
  source: "Regelboken från 2013, Händelsekort; regelboken från 2008, Särskilda händelsekort"

event-timing:
  title: "När får ett händelsekort spelas?"
  answer: "Nästan när som helst, men inte medan ett draget kort klaras av; inne i en epidemi går bara Motståndskraftig befolkning, eller alla händelser i 2008 års utgåva."
  text: >-
    Ett händelsekort får spelas nästan när som helst, men inte medan ett draget kort klaras av: alltså före,
    mellan eller efter handlingar, innan korten dras, när en epidemi är avklarad och före varje
    infektionskort. I 2013 års utgåva är undantaget att ett kort som har dragits först måste klaras av helt,
    så ingen händelse avbryter en epidemi eller en kedja av utbrott. Bara Motståndskraftig befolkning kan
    spelas inne i en epidemi, precis före intensifieringen. Reglerna från 2008 anger inget undantag, så där
    tillåter domaren dessutom alla händelser precis innan epidemins stad vänds upp och precis före
    intensifieringen.
  source: "Regelboken från 2013, Händelsekort; regelboken från 2008, Särskilda händelsekort; kortet Motståndskraftig befolkning"

event-timing-2008:
  title: "Kan en särskild händelse i 2008 års utgåva avbryta vad som helst?"
  answer: "Nej, domaren tillåter den inne i en epidemi, men inte mellan de två spelkorten eller mellan att ett infektionskort vänds upp och kuberna läggs ut."
  text: >-
    Regelboken från 2008 begränsar inte när händelser får spelas, och domaren tillåter dem när en epidemi har
    dragits, åter före intensifieringen och vid alla tillfällen som 2013 års utgåva tillåter. Domaren tillåter
    ingen mellan de två spelkort som dras, eller mellan att ett infektionskort vänds upp och att dess kuber
    läggs ut. Vissa grupper tolkar den gamla regeln så att en händelse får besvara ett kort som man redan har
    sett, men domaren behandlar ett uppvänt kort och dess utbrott som ett enda odelbart steg.
  source: ""

event-between-player-cards:
  title: "Får jag spela ett händelsekort mellan mina två spelkort?"
  answer: "Nej, båda spelkorten dras på en gång, men du kan spela händelsen precis innan du drar."
  text: >-
    Du kan inte titta på ett spelkort, spela ett händelsekort och sedan ta det andra, eftersom båda dras på en
    gång. Du kan spela det efter din sista handling och innan du drar. Regelboken från 2008 säger inget om
    detta, och domaren tillämpar samma regel.
  source: "Regelboken från 2013, Hämtning av kort och Händelsekort"

event-during-epidemic:
  title: "Får jag spela ett händelsekort efter att ha dragit en epidemi men innan den genomförs?"
  answer: "Nej i 2013 års utgåva, där bara Motståndskraftig befolkning får spelas i en epidemi, precis före intensifieringen; i 2008 års tillåter domaren alla händelser."
  text: >-
    I 2013 års utgåva får ingen händelse spelas mellan att en epidemi dras och att dess stad infekteras: det
    är för sent att flyga in någon med Flygtransport eller använda Prognos, även om händelsekortet drogs
    samtidigt. Vänta tills intensifieringen är klar; då kan händelser spelas före en andra epidemi eller
    smittspridningen. Bara Motståndskraftig befolkning kan komma tidigare, precis före intensifieringen. I
    2008 års utgåva tillåter domaren alla händelser både innan epidemins stad vänds upp och före
    intensifieringen.
  source: "Regelboken från 2013, Händelsekort; regelboken från 2008, Särskilda händelsekort"

event-between-infections:
  title: "Kan ett händelsekort stoppa ett infektionskort som har vänts upp?"
  answer: "Nej, ett uppvänt infektionskort och dess utbrott klaras av först, men du får spela händelser innan nästa kort vänds upp."
  text: >-
    Ingen händelse kan stoppa ett infektionskort som redan har vänts upp: det kortet och alla utbrott det
    orsakar klaras av först. Du får spela händelsekort innan nästa infektionskort vänds upp. I 2013 års utgåva
    kan till exempel en Flygtransport inte hämta in Karantänsspecialisten för att stoppa ett utbrott som just
    har visats, men den kan flytta henne efteråt som skydd mot nästa kort. Regelboken från 2008 anger ingen
    sådan gräns, och domaren tillämpar den även där.
  source: "Regelboken från 2013, Händelsekort"

event-while-discarding:
  title: "Får någon annan spela ett händelsekort medan jag har för många kort på handen?"
  answer: "Ja, vem som helst får spela en händelse medan du måste slänga kort, men du måste ändå ner till sju."
  text: >-
    Vem som helst får spela ett händelsekort medan någon måste slänga kort, till exempel en Prognos som
    hjälper dig att välja. Kravet att slänga kvarstår efteråt, om inte händelsekortet kom från den för stora
    handen och fick ner den till sju. Ingen handling och inget steg får utföras innan dess.
  source: ""

airlift:
  title: "Flygtransport"
  answer: "Flygtransport flyttar en valfri pjäs till vilken annan stad som helst, med ägarens tillåtelse och utan handling."
  text: >-
    Flygtransport flyttar en valfri pjäs till vilken annan stad som helst, utan att någon handling eller något
    stadskort går åt. En annan spelares pjäs flyttas bara med den spelarens tillåtelse. Om Läkaren flygs tar
    han bort färger med vaccin från staden där han landar.
  source: "Kortet Flygtransport; regelboken från 2013, Läkare"

government-grant:
  title: "Statsbidrag"
  answer: "Statsbidrag ställer en forskningsstation i valfri stad som saknar en, utan att det krävs pjäs, stadskort eller handling."
  text: >-
    Statsbidrag ställer en forskningsstation i valfri stad som saknar en. Ingen pjäs behöver stå där, och
    inget stadskort och ingen handling går åt.
  source: "Kortet Statsbidrag"

grant-six-stations:
  title: "Får Statsbidrag spelas när alla sex stationerna står ute?"
  answer: "Ja, det flyttar en av de sex stationerna till den valda staden."
  text: >-
    När alla sex stationer står ute flyttar Statsbidrag en av dem till den valda staden; det finns aldrig
    någon sjunde. Regelböckerna beskriver flytt av en station bara för bygghandlingen, och domaren låter det
    gälla även händelsen.
  source: ""

forecast:
  title: "Prognos"
  answer: "Prognos låter spelaren se de sex översta infektionskorten och lägga tillbaka dem i valfri ordning."
  text: >-
    Prognos låter den som spelar kortet se de sex översta infektionskorten och lägga tillbaka dem överst på
    högen i valfri ordning. Alla sex måste läggas tillbaka, och inget annat händer förrän de är ordnade.
    Reglerna säger inte om lagkamraterna får se dem, och domaren behandlar dem som kända för hela bordet.
  source: "Kortet Prognos"

forecast-timing:
  title: "Hur fungerar Prognos med en epidemi eller mitt i smittspridningen?"
  answer: "Prognos ordnar de sex kort som ligger överst just då, så en senare intensifiering täcker dem; inne i en epidemi får den spelas bara i 2008 års utgåva."
  text: >-
    Prognos ordnar de sex kort som ligger överst just då. Spelad efter intensifieringen sorterar den de
    omblandade korten, medan en ordning som bestämts före intensifieringen finns kvar men hamnar under dem.
    Spelad mellan infektionskort bestämmer den ordningen för resten av steget och omfattar inte kort som redan
    har vänts upp. Den får inte spelas inne i en epidemi i 2013 års utgåva, men däremot i 2008 års.
  source: "Kortet Prognos; regelboken från 2013, Epidemikort och Händelsekort; regelboken från 2008, Särskilda händelsekort"

one-quiet-night:
  title: "En lugn natt"
  answer: "En lugn natt gör att nästa smittspridning hoppas över helt, men spelkorten dras ändå."
  text: >-
    En lugn natt gör att nästa smittspridning hoppas över helt, så inget infektionskort vänds upp eller anges
    och ingen kub läggs ut. Spelkort dras ändå, och bara det enda steget hoppas över. På kortet från 2008 är
    det formulerat som frivilligt att hoppa över steget, men domaren gör det alltid.
  source: "Kortet En lugn natt"

quiet-night-epidemic:
  title: "Stoppar En lugn natt en epidemi?"
  answer: "Nej, epidemin genomförs fullt ut, och bara smittspridningen efter den hoppas över."
  text: >-
    En lugn natt stoppar inte en epidemi, som genomförs fullt ut, med kuber, eventuellt utbrott och
    omblandning. Bara smittspridningen efter den hoppas över, och epidemin förbrukar inte kortets verkan. Du
    kan spela kortet innan spelkorten dras eller vänta tills intensifieringen är klar.
  source: "Kortet En lugn natt; regelboken från 2013, Epidemikort; regelboken från 2008, Epidemier"

quiet-night-mid-step:
  title: "Kan En lugn natt avbryta en smittspridning som har börjat?"
  answer: "Nej, den pågående smittspridningen slutförs, och det är nästa turs som hoppas över."
  text: >-
    En lugn natt kan inte avbryta en smittspridning som har börjat. Du får spela kortet mellan infektionskort,
    men det pågående steget slutförs och det är nästa turs smittspridning som hoppas över. Kortet från 2008
    pekar åt det hållet, och domaren tolkar kortet från 2013 likadant.
  source: ""

quiet-night-twice:
  title: "Hoppas två steg över om En lugn natt spelas två gånger?"
  answer: "Ja, men bara om kortet spelas igen efter att det första steget har hoppats över; annars tillför det inget."
  text: >-
    En lugn natt som spelas igen hoppar över ett andra steg bara om det första redan har hoppats över. Om
    Planeraren för oförutsedda händelser spelar kortet igen medan dess verkan fortfarande väntar, gäller det
    samma steg båda gångerna, så kortet förbrukas utan att tillföra något.
  source: ""

resilient-population:
  title: "Motståndskraftig befolkning"
  answer: "Motståndskraftig befolkning tar ett använt infektionskort ur spelet, men staden behåller sina kuber och kan få fler av utbrott."
  text: >-
    Motståndskraftig befolkning tar för gott bort ett valfritt kort ur högen med använda infektionskort.
    Kortet måste ligga i den högen, så händelsen kan inte spelas när högen är tom, som den är direkt efter
    intensifieringen. Staden behåller sina kuber och är inte immun: utbrott i grannstäder kan fortfarande ge
    den kuber och utlösa ett utbrott där. I 2008 års utgåva ligger korten från en pågående smittspridning ännu
    inte i högen.
  source: "Kortet Motståndskraftig befolkning"

resilient-during-epidemic:
  title: "Får Motståndskraftig befolkning spelas under en epidemi?"
  answer: "Ja, efter att epidemins stad har infekterats och före intensifieringen, och just den stadens kort kan tas bort."
  text: >-
    Motståndskraftig befolkning får spelas under en epidemi, efter att dess stad har infekterats och före
    intensifieringen; då ligger stadens kort redan bland de använda korten och kan vara det som tas bort.
    Domaren tillåter detta även om händelsekortet drogs samtidigt med epidemin. Om högen då blir tom finns
    inget att blanda vid intensifieringen, och draghögen förblir som den är. Kortet från 2013 nämner detta
    tillfälle, och i 2008 års utgåva är händelser ändå inte begränsade.
  source: "Kortet Motståndskraftig befolkning (2013); regelboken från 2008, Särskilda händelsekort"

resilient-just-turned:
  title: "Kan Motståndskraftig befolkning ta bort ett kort som vänts upp under den pågående smittspridningen?"
  answer: "Ja i 2013 års utgåva, när kortet är avklarat, men i 2008 års först när smittspridningen är slut; kuberna ligger kvar i båda fallen."
  text: >-
    I 2013 års utgåva kan Motståndskraftig befolkning ta bort ett kort som vänts upp tidigare i samma
    smittspridning, eftersom varje kort slängs så snart det är avklarat. I 2008 års inte förrän steget är
    slut, eftersom dess kort hamnar bland de använda korten tillsammans på slutet. I båda fallen ligger
    kuberna som kortet lade ut kvar.
  source: "Regelboken från 2013, Spridning av infektion; regelboken från 2008, Turens slut"

roles:
  title: "Vilka roller finns det?"
  answer: "Grundspelet har Disponent, Läkare, Specialist på operationer, Utredare och Forskare, och sedan 2013 Planerare för oförutsedda händelser och Karantänsspecialist."
  text: >-
    Grundspelet har sju roller: Disponent, Läkare, Specialist på operationer, Utredare och Forskare, och sedan
    2013 även Planerare för oförutsedda händelser och Karantänsspecialist. Varje spelare får en slumpvis och
    behåller den hela spelet, och två har aldrig samma; domaren låter också gruppen välja dem. On the Brink
    lägger till sex roller och ett händelsekort som byter ut en roll.
  source: "Regelboken från 2013, Förberedelser och Roller; regelboken från 2008, Förberedelser"

medic:
  title: "Läkare"
  answer: "Läkaren rensar färger med vaccin från sin stad gratis, men betalar en handling för att behandla en annan färg (alla dess kuber på en gång) eller uppfinna vaccin."
  text: >-
    När Läkaren behandlar tar en enda handling bort alla kuber av en färg från hans stad, med eller utan
    vaccin. När det finns vaccin mot en färg försvinner dess kuber utan handling från varje stad han kommer
    till eller står i, och inga nya kuber av den färgen kan läggas där. Reglerna från 2008 gör borttagningen
    frivillig och säger inget om att hindra nya kuber, men domaren följer reglerna från 2013 i båda utgåvorna.
  source: "Regelboken från 2013, Läkare; regelboken från 2008, Sjukdomsbehandling och Utrota en sjukdom"

medic-automatic:
  title: "Tar Läkaren bort kuber av färger med vaccin under andra spelares turer?"
  answer: "Ja, under vems tur som helst tar Läkaren gratis bort kuber i färger med vaccin, och bara dem, i varje stad han kommer till eller står i."
  text: >-
    Läkaren tar bort kuber i färger med vaccin, och bara dem, i varje stad han kommer till, även när
    Disponenten eller en Flygtransport flyttar honom under någon annans tur. Om någon uppfinner ett vaccin
    medan han står i en stad med den färgen försvinner de kuberna genast, och om de var de sista är sjukdomen
    utrotad. Han kan inte välja att lämna dem: borttagningen är automatisk i 2013 års utgåva, och domaren gör
    den automatisk även i 2008 års.
  source: "Regelboken från 2013, Läkare; regelboken från 2008, Utrota en sjukdom"

medic-prevention:
  title: "Stoppar Läkaren nya kuber och utbrott?"
  answer: "Ja, Läkaren stoppar nya kuber och utbrott, men bara för färger med vaccin och bara i sin egen stad."
  text: >-
    Läkaren stoppar nya kuber och utbrott bara för färger med vaccin, och bara i sin egen stad. Där hindrar
    han kuber från infektionskort, epidemier och utbrott i grannstäder, så den färgen kan inte få något
    utbrott där han står. Reglerna från 2008 låter honom bara ta bort sådana kuber efter att de lagts ut, men
    domaren hindrar dem i båda utgåvorna.
  source: "Regelboken från 2013, Läkare"

scientist:
  title: "Forskare"
  answer: "Forskaren uppfinner ett vaccin med fyra stadskort av samma färg i stället för fem, fortfarande för en handling på en forskningsstation."
  text: >-
    Forskaren uppfinner ett vaccin med fyra stadskort av samma färg i stället för fem. Det krävs fortfarande
    en handling och en forskningsstation.
  source: "Regelboken från 2013, Forskare; regelboken från 2008, Uppfinna vaccin"

researcher:
  title: "Utredare"
  answer: "Utredaren kan ge vilket stadskort som helst (i 2008 års utgåva även en händelse) till en spelare i sin stad, för en handling per kort."
  text: >-
    När kunskap delas kan Utredaren lämna över vilket stadskort som helst, inte bara kortet för staden där de
    två spelarna står. De måste fortfarande vara i samma stad, och varje kort kostar den aktiva spelaren en
    handling. Det fungerar från allra första turen. I 2008 års utgåva kan hon även lämna över händelsekort.
  source: "Regelboken från 2013, Utredare; regelboken från 2008, Dela med sig av kunskap"

researcher-direction:
  title: "Får jag ta vilket kort som helst från Utredaren, och får hon ta vilket som helst från mig?"
  answer: "Ja, du får ta vilket stadskort som helst som hon går med på att ge, men hon får bara ta kortet för staden där ni båda står."
  text: >-
    Vilket stadskort som helst kan gå från Utredaren, men inte till henne: med din egen handling kan du ta det
    hon går med på att ge, om era pjäser står tillsammans. Det fungerar inte åt andra hållet: ett kort som hon
    tar emot måste vara kortet för staden där ni båda står. Förmågan är Utredarens ensam, och Forskaren har
    inget liknande.
  source: "Regelboken från 2013, Utredare och Regler som ofta glöms bort; regelboken från 2008, Dela med sig av kunskap"

researcher-events:
  title: "Kan händelsekort ges till en annan spelare?"
  answer: "Nej, utom i 2008 års utgåva, där Utredaren kan ge bort händelsekort."
  text: >-
    I 2013 års utgåva kan ett händelsekort aldrig ges till en annan spelare, eftersom även Utredaren är
    begränsad till stadskort. Regelboken från 2008 låter Utredaren ge bort vilket som helst av sina kort, och
    domaren räknar dit även händelsekort. Ingen annan roll kan lämna över ett händelsekort i någon av
    utgåvorna.
  source: "Regelboken från 2013, Utredare; regelboken från 2008, Dela med sig av kunskap"

dispatcher:
  title: "Disponent"
  answer: "För en handling flyttar Disponenten en lagkamrats pjäs som sin egen, eller skickar valfri pjäs till en stad med en annan pjäs, med ägarens tillåtelse."
  text: >-
    För en handling kan Disponenten flytta en lagkamrats pjäs med bil, direktflyg, charterflyg eller
    regelbunden flygning, som om den vore hans egen. För en handling och utan kort kan han i stället skicka
    valfri pjäs, även sin egen, till en stad där en annan pjäs står. För att flytta en lagkamrat krävs den
    spelarens tillåtelse. Ingen annan roll kan lägga handlingar på någon annans pjäs.
  source: "Regelboken från 2013, Disponent; regelboken från 2008, Grundhandlingar"

dispatcher-cards:
  title: "Vems kort betalar när Disponenten flyger en annan pjäs?"
  answer: "Disponenten betalar från sin egen hand: resmålets kort för ett direktflyg, eller kortet för staden som pjäsen lämnar för ett charterflyg."
  text: >-
    Disponenten betalar från sin egen hand, aldrig med kort från pjäsens ägare. Ett direktflyg kräver
    resmålets kort, och ett charterflyg kräver kortet för staden som den flyttade pjäsen lämnar. Vid
    regelbunden flygning måste den pjäsen gå från station till station. Var Disponenten själv står spelar
    ingen roll.
  source: "Regelboken från 2013, Disponent; regelboken från 2008, Grundhandlingar"

dispatcher-limits:
  title: "Kan Disponenten låta en annan pjäs behandla, bygga eller använda sin rolls förmåga?"
  answer: "Nej, han bara flyttar pjäsen, men förmågor som inte kräver någon handling, som Läkarens rensning, fungerar ändå."
  text: >-
    Disponenten bara flyttar en annan pjäs och kan inte låta den behandla, bygga, dela kunskap eller uppfinna
    vaccin. I 2013 års utgåva kan han inte heller använda det särskilda flyg som Specialisten på operationer
    har, inte ens när han flyttar den pjäsen. Förmågor som inte kräver någon handling fungerar ändå, så om han
    flyttar Läkaren tar denne vid ankomsten bort kuber av färger med vaccin.
  source: "Regelboken från 2013, Disponent, Läkare och Specialist på operationer; regelboken från 2008, Grundhandlingar"

operations-expert:
  title: "Specialist på operationer"
  answer: "Specialisten på operationer bygger för en handling utan kort, och kan i 2013 års utgåva en gång per tur flyga från en station vart som helst för ett valfritt stadskort."
  text: >-
    För en handling bygger Specialisten på operationer en forskningsstation där han står utan att använda
    något kort, och han får göra det mer än en gång per tur. I 2013 års utgåva kan han också, en gång per tur
    och för en handling, flyga från en stad med station till vilken annan stad som helst genom att slänga ett
    valfritt stadskort; ett händelsekort duger inte. Rollen från 2008 har inget sådant flyg.
  source: "Regelboken från 2013, Specialist på operationer; regelboken från 2008, Bygga en forskningsstation"

contingency-planner:
  title: "Planerare för oförutsedda händelser"
  answer: "För en handling tar Planeraren en händelse ur högen med använda spelkort och sparar den utanför handen, en i taget."
  text: >-
    För en handling tar Planeraren för oförutsedda händelser ett valfritt händelsekort ur högen med använda
    spelkort och sparar det på sitt rollkort, utanför gränsen för antalet kort på handen. Det spelar ingen
    roll vem som hade det, eller om det spelades eller bara slängdes. Han sparar ett i taget och kan inte byta
    ut det, så han måste spela det innan han tar ett nytt. Rollen finns bara i 2013 års utgåva.
  source: "Regelboken från 2013, Planerare för oförutsedda händelser"

planner-reuse:
  title: "Kan Planeraren för oförutsedda händelser återanvända samma händelse gång på gång?"
  answer: "Nej, en händelse som spelas från hans rollkort tas ur spelet, så varje händelse verkar högst två gånger."
  text: >-
    Ett händelsekort som spelas från Planerarens rollkort tas ur spelet, så varje händelse verkar högst två
    gånger. Ett som han spelar från handen slängs som vanligt och kan sedan sparas. Att spela det sparade
    kortet kostar ingen handling och kan göras under vems tur som helst, precis som med andra händelsekort.
  source: "Regelboken från 2013, Planerare för oförutsedda händelser och Händelsekort"

quarantine-specialist:
  title: "Karantänsspecialist"
  answer: "Efter förberedelserna läggs ingen kub ut och inget utbrott sker i Karantänsspecialistens stad eller dess grannstäder."
  text: >-
    Ingen kub läggs ut och inget utbrott sker i Karantänsspecialistens stad eller i någon stad som är
    förbunden med den. Det gäller alla färger under alla spelares turer, utifrån var hennes pjäs står just då.
    Hon tar inte bort några kuber och påverkar inte de 18 som läggs ut under förberedelserna. Rollen finns
    bara i 2013 års utgåva.
  source: "Regelboken från 2013, Karantänsspecialist"

quarantine-epidemic:
  title: "Vad händer om en epidemi drabbar en stad som Karantänsspecialisten skyddar?"
  answer: "Epidemin lägger inte ut några kuber och orsakar inget utbrott, men nivåmarkören flyttas och intensifieringen sker ändå."
  text: >-
    En epidemi i Karantänsspecialistens stad, eller i en grannstad, lägger inte ut några kuber och orsakar
    inget utbrott. Resten av epidemin genomförs: nivåmarkören flyttas fram, kortet slängs och intensifieringen
    sker.
  source: "Regelboken från 2013, Karantänsspecialist och Epidemikort"

quarantine-outbreak:
  title: "Vilka utbrott stoppar Karantänsspecialisten?"
  answer: "Hon stoppar utbrott i sin stad och dess grannstäder; ett utbrott längre bort sker ändå, men ger inga kuber i städerna hon skyddar."
  text: >-
    Karantänsspecialisten stoppar utbrott i sin egen stad och dess grannstäder: en skyddad stad med tre kuber
    behåller dem när dess kort kommer upp, och markören flyttas inte. Ett utbrott i en stad längre bort sker
    och räknas. De av den stadens grannar som hon skyddar får ingen kub och kan inte dras in i kedjan, medan
    de övriga får sina.
  source: "Regelboken från 2013, Karantänsspecialist och Utbrott"

victory:
  title: "Vinna spelet"
  answer: "I grundspelet vinner laget i samma ögonblick som det fjärde vaccinet uppfinns, hur många kuber som än ligger kvar."
  text: >-
    Hela laget vinner i samma ögonblick som det fjärde vaccinet uppfinns. Det spelar ingen roll hur många
    kuber som finns kvar på spelplanen, och ingen sjukdom behöver vara utrotad. Turen slutar där, utan att
    kort dras och utan smittspridning.
  source: "Regelboken från 2013, Spelets slut; regelboken från 2008, Spelets slut"

defeat-outbreaks:
  title: "Förlora på det åttonde utbrottet"
  answer: "Laget förlorar direkt vid det åttonde utbrottet, även mitt i en kedja."
  text: >-
    Laget förlorar redan vid det åttonde utbrottet, så sju är det mesta ni kan klara. Spelet slutar när
    markören når den sista rutan, även mitt i en kedjereaktion, och domaren lägger inte ut några kuber för det
    utbrottet.
  source: "Regelboken från 2013, Utbrott och Spelets slut; regelboken från 2008, Kedjereaktioner och Spelets slut"

defeat-cubes:
  title: "Förlora för att kuberna tar slut"
  answer: "Laget förlorar när en kub måste läggas ut och ingen av dess färg finns kvar; att lägga ut den sista är ingen förlust."
  text: >-
    Laget förlorar när en kub måste läggas ut och det inte finns någon kvar av dess färg, vare sig det gäller
    ett infektionskort, en epidemi eller ett utbrott. Att lägga ut den sista av en färgs 24 kuber är inte i
    sig en förlust. Bara kuber som verkligen skulle hamna på spelplanen räknas, så förhindrade kuber och
    överskottet från en epidemi i en redan infekterad stad behöver inte finnas i förrådet. Det sista står i
    reglerna från 2013, och domaren tillämpar det även på 2008 års utgåva.
  source: "Regelboken från 2013, Epidemikort och Spelets slut; regelboken från 2008, Spelets slut"

defeat-cards:
  title: "Förlora för att spelkorten tar slut"
  answer: "Laget förlorar när en spelare måste dra och färre än två spelkort finns kvar; de använda blandas aldrig om."
  text: >-
    Laget förlorar när en spelare måste dra och spelkortshögen har färre än två kort. Ett enda återstående
    kort räcker inte, och det dras inte. De använda spelkorten blandas aldrig om till en ny hög.
  source: "Regelboken från 2013, Hämtning av kort och Spelets slut; regelboken från 2008, Hämtning av kort och Spelets slut"

last-player-cards:
  title: "Förlorar vi så snart de sista spelkorten har dragits?"
  answer: "Nej, turen slutförs och nästa spelare får ändå sina handlingar; förlusten kommer först när den spelaren måste dra."
  text: >-
    Att dra de sista spelkorten innebär inte förlust: den turen slutförs som vanligt, inklusive
    smittspridningen. Nästa spelare får ändå sina fyra handlingar, även om högen bara har ett kort eller inget
    alls, och ett fjärde vaccin under de handlingarna ger seger. Förlusten kommer först när den spelaren måste
    dra.
  source: "Regelboken från 2013, Hämtning av kort och Spelets slut; regelboken från 2008, Spelets slut"

game-over:
  title: "Får något spelas när spelet är slut?"
  answer: "Nej, inget kan spelas när spelet är vunnet eller förlorat, så en händelse kan inte upphäva en förlust."
  text: >-
    Inget kan spelas när spelet är slut, och det slutar i samma stund som det fjärde vaccinet uppfinns eller
    laget förlorar på det åttonde utbrottet, en kub som saknas eller kort som inte kan dras. Ingen handling,
    inget händelsekort och inget steg följer, så en händelse kan inte upphäva en förlust.
  source: "Regelboken från 2013, Spelets slut; regelboken från 2008, Spelets slut"

naming-cards:
  title: "När måste ett drag ange vilka kort som kom upp?"
  answer: "Ett drag som vänder upp kort måste ange dem i ett spel vid bordet, och får inte göra det när domaren delar ut korten."
  text: >-
    I ett spel vid bordet, med riktiga kort, måste varje drag som vänder upp kort ange vilka som kom upp:
    hämtningen av spelkort, en epidemi, varje infektionskort och Prognos. I ett spel där domaren ger väljer
    domaren själv de korten, och draget får inte ange dem.
  source: ""

possible-cards:
  title: "Vilka kort kan komma upp härnäst?"
  answer: "Bara ett kort som verkligen kan ligga där: kort som lagts tillbaka vid intensifieringen kommer före de äldre, och varje delhög spelkort har sin egen epidemi."
  text: >-
    Ett kort som anges vid bordet måste verkligen kunna ligga där, och domaren avvisar alla andra. Ett
    infektionskort kommer från gruppen överst i högen, så kort som lagts tillbaka vid intensifieringen kommer
    alla före äldre kort och ordningen från en Prognos behålls, medan en epidemis stad kommer från gruppen
    underst. Ett spelkort måste fortfarande finnas i högen, och delhögarna från förberedelserna dras i tur och
    ordning, var och en med sin egen epidemi.
  source: "Regelboken från 2013, Förberedelser och Epidemikort; regelboken från 2008, Förberedelser och Epidemier"

corrections:
  title: "Vi matade in fel kort eller glömde ett steg. Hur rättar vi det?"
  answer: "I ett spel vid bordet går ni tillbaka till ett tidigare spelläge eller gör en rättelse, som inget kostar; när domaren delar ut korten tillåts inga rättelser."
  text: >-
    I ett spel vid bordet rättar ni ett misstag genom att gå tillbaka till ett tidigare spelläge eller göra en
    rättelse. Ni kan ange en stads kuber, en station, en pjäs plats eller antalet utbrott, flytta ett kort
    eller byta plats på två, slå ihop de två översta delhögarna med spelkort om de delades på ögonmått, eller
    ange hela spelläget på nytt. En rättelse kostar ingenting och loggas. Ett spel där domaren ger tillåter
    inga rättelser.
  source: ""

station-no-protection:
  title: "Skyddar en forskningsstation eller en pjäs sin stad?"
  answer: "Nej, stationer och pjäser varken skyddar en stad eller tar skada; bara Karantänsspecialisten och, för färger med vaccin, Läkaren stoppar kuber."
  text: >-
    En forskningsstation skyddar inte sin stad, som infekteras och får utbrott som alla andra, och stationen
    står kvar. Pjäser tar ingen skada och stoppar ingenting, bortsett från Karantänsspecialisten och, för
    färger med vaccin, Läkaren.
  source: "Regelboken från 2013, Spridning av infektion och Utbrott"

cured-stops-infection:
  title: "Husregel: ett vaccin stoppar infektionskort"
  answer: "Officiellt sprids en sjukdom med vaccin fortfarande; bara med den här valfria husregeln lägger dess infektionskort inte ut några kuber."
  text: >-
    Officiellt stoppar ett vaccin inga infektionskort: det är husregeln ”Ett vaccin stoppar infektionskort i
    sin färg”, som är avstängd om ni inte väljer den. Med den lägger ett infektionskort av en färg med vaccin
    inte ut någon kub och orsakar inget utbrott, men epidemier och deras utbrott sprider fortfarande den
    färgen. Officiellt sprids en sjukdom med vaccin som förut tills den är utrotad.
  source: "En tolkning som förekommer i regelsammanfattningar i omlopp; den officiella regeln står i regelboken från 2013, Uppfinna vaccin"

hand-limit-after-infection:
  title: "Husregel: släng kort i slutet av turen"
  answer: "Officiellt slänger du före smittspridningen; bara med den här valfria husregeln får du behålla dragna kort över gränsen till turens slut."
  text: >-
    Officiellt väntar man inte till turens slut med att slänga kort: det är husregeln ”Släng kort i slutet av
    turen”, som är avstängd om ni inte väljer den. Med den får en spelare som har fler än sju kort efter att
    ha dragit behålla allihop under smittspridningen, och slänger innan nästa tur börjar. Ett åttonde kort som
    fås när kunskap delas måste fortfarande hanteras genast. Officiellt slängs korten innan något
    infektionskort vänds upp.
  source: "En tolkning som förekommer i regelsammanfattningar i omlopp; den officiella regeln står i regelboken från 2013, Maximalt antal kort"
