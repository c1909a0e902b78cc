# On the Brink's rulings in Swedish, model-translated from ../en/rulings.yaml.

on-the-brink:
  title: "Vad tillför On the Brink, och hur används det i ett parti?"
  answer: "On the Brink tillför sex roller, åtta händelser, en femte plats, en sjunde epidemi och utmaningarna Virulent stam och Mutation, om det väljs vid förberedelserna."
  text: >-
    On the Brink tillför sex roller, åtta händelsekort, en femte plats, en sjunde epidemi och utmaningarna
    Virulent stam och Mutation, och ett parti har dem bara om expansionen anges vid förberedelserna. Där anges
    också varje utmaning: ni kan spela ingen, en eller båda. Domaren kräver 2013 års utgåva för det, tillåter
    husregler och avvisar varje kort eller drag som partiet inte har valt till. Askens utmaning Bioterroristen
    och de senare expansionerna hanteras inte.
  source: "Korten i On the Brink (2013); dess regelbok, i andra hand"

five-players:
  title: "Kan man spela fem personer?"
  answer: "Ja, med On the Brink och två kort var från början; enbart grundspelet går upp till fyra."
  text: >-
    Fem personer kan spela med On the Brink, och de börjar med två kort var. Rollerna delas ut bland alla 13.
    Grundspelet ensamt tar högst fyra. Om ingen får något stadskort låter domaren den första platsen börja.
  source: "Regelboken till On the Brink, i andra hand"

seven-epidemics:
  title: "Det legendariska spelet: sju epidemier"
  answer: "Den legendariska nivån i On the Brink har sju epidemier, en i var och en av sju högar, och efter den sjunde är infektionsnivån fortfarande 4."
  text: >-
    On the Brink tillåter ett sjunde epidemikort, för den legendariska nivån. Spelkortshögen byggs då av sju
    delhögar med en epidemi i varje. Den sjunde epidemin genomförs som alla andra och lämnar infektionsnivån
    på 4.
  source: "Regelboken till On the Brink, i andra hand"

event-count:
  title: "Hur många händelsekort ska ligga i högen med On the Brink?"
  answer: "Använd två händelsekort per spelare, slumpvis och osedda valda bland alla 13."
  text: >-
    Med On the Brink har högen två händelsekort per spelare, slumpvis valda bland alla 13, så ett parti på
    fyra har åtta. Resten ligger osedda kvar i asken, och ingen vet vilka de är. Domaren godtar också vilket
    annat antal som helst från 0 till 13 vid förberedelserna, och avvisar en hämtning som anger ett
    händelsekort mer än partiet har.
  source: "Regelboken till On the Brink, i andra hand"

archivist:
  title: "Arkivarie"
  answer: "Arkivarien får ha åtta kort, och får en gång per tur för en handling ta kortet för staden han står i ur de använda spelkorten."
  text: >-
    Arkivarien får ha åtta kort på handen, och får en gång per tur för en handling ta kortet för staden han
    står i ur högen med använda spelkort. Det spelar ingen roll vem som slängde det eller när, så han kan ta
    tillbaka kortet han just flög eller byggde med. Han kan inte ta en annan stads kort eller ett
    händelsekort.
  source: "Kortet Arkivarie"

archivist-hand-limit:
  title: "När måste Arkivarien slänga kort?"
  answer: "Arkivarien slänger kort bara när han har fler än åtta, och då ner till åtta."
  text: >-
    Arkivarien slänger kort bara när han har fler än åtta, och då ner till åtta. Ett nionde kort som han tar
    bland de använda korten måste hanteras före hans nästa handling. Gränsen på åtta gäller också med
    husregeln som skjuter upp slängandet. En spelare som slutar vara Arkivarie har genast gränsen sju igen.
  source: "Kortet Arkivarie; regelboken från 2013, Maximalt antal kort"

containment-specialist:
  title: "Smittskyddsspecialist"
  answer: "Varje gång Smittskyddsspecialisten kommer till en stad förlorar varje färg med minst två kuber där en kub, utan handling."
  text: >-
    När Smittskyddsspecialisten kommer till en stad förlorar varje färg som har två eller fler kuber där en
    kub. Det sker automatiskt, kostar ingen handling och fungerar varje gång han kommer in. En ensam kub
    ligger kvar, och han varken hindrar nya kuber eller tar bort några medan han står stilla.
  source: "Kortet Smittskyddsspecialist"

containment-moved-by-others:
  title: "Tar Smittskyddsspecialisten bort kuber när någon annan flyttar honom?"
  answer: "Ja, han tar bort kuber hur hans pjäs än flyttas och vems tur det än är."
  text: >-
    Smittskyddsspecialisten tar bort kuber hur hans pjäs än flyttas och vems tur det än är. Disponenten,
    Flygtransport och Specialorder utlöser alla förmågan, liksom varje flygning han gör själv. Att han tar
    bort kuber när andra flyttar honom står i reglerna.
  source: "Kortet Smittskyddsspecialist; regelboken till On the Brink, i andra hand"

containment-new-assignment:
  title: "Tas en kub bort där pjäsen står när man blir Smittskyddsspecialist?"
  answer: "Nej, att ta rollen tar inte bort något, eftersom pjäsen inte har kommit in i staden."
  text: >-
    Att bli Smittskyddsspecialist genom Nytt uppdrag tar inte bort något, eftersom pjäsen inte har kommit in i
    staden. Det gör inte heller en rättelse som ställer hans pjäs någon annanstans. Korten lämnar frågan
    öppen, och det är domarens egen tolkning.
  source: ""

epidemiologist:
  title: "Epidemiolog"
  answer: "En gång under sin tur får Epidemiologen utan handling ta (men inte ge) ett valfritt stadskort från en spelare i sin stad som går med på det."
  text: >-
    En gång under sin egen tur får Epidemiologen ta ett valfritt stadskort från en annan spelare i sin stad,
    utan att använda någon handling. Kortet behöver inte stämma med staden, och den som har det måste gå med
    på det. Förmågan låter henne inte ge bort ett kort, ta ett händelsekort eller agera under någon annans
    tur. Hon kan fortfarande dela med sig av kunskap på vanligt sätt.
  source: "Kortet Epidemiolog"

epidemiologist-timing:
  title: "Hur sent under sin tur kan Epidemiologen ta ett kort?"
  answer: "Hon kan ta det tills hon drar sina spelkort, även efter sin sista handling."
  text: >-
    Epidemiologen kan ta ett kort tills hon drar sina spelkort: före, mellan eller efter sina handlingar, men
    inte när korten har dragits. Hon kan inte ta något medan någon måste slänga kort, och ett kort som för
    henne över handgränsen måste hanteras genast. Hennes kort säger inte när möjligheten upphör, så det är
    domarens egen tolkning.
  source: ""

field-operative:
  title: "Fältarbetare"
  answer: "En gång per tur får Fältarbetaren för en handling ta en kub som prov, och tre prover av en färg ersätter två kort till dess vaccin."
  text: >-
    En gång per tur får Fältarbetaren för en handling flytta en kub från sin stad till sitt rollkort som ett
    prov. När han uppfinner ett vaccin får han lämna tillbaka tre prover av den färgen i stället för exakt två
    av korten, så att tre kort vanligen räcker. Proverna ligger kvar från tur till tur och kan ha flera
    färger. Ingen annan kan använda dem.
  source: "Kortet Fältarbetare"

samples-supply:
  title: "Får Fältarbetaren lägga tillbaka sina prover i förrådet?"
  answer: "Ja, hur många som helst, under vems tur som helst och utan handling, men inte när ett kort som kräver kuberna redan har vänts upp."
  text: >-
    Fältarbetaren får lämna tillbaka hur många prover som helst till förrådet, vems tur det än är och utan
    någon handling. Fram till dess ligger de inte i förrådet, så laget kan förlora av brist på kuber medan han
    har några. Han kan lämna tillbaka dem bara när Prognos skulle kunna spelas, så det är för sent när ett
    kort som kräver kuberna har vänts upp.
  source: "Regelboken till On the Brink, i andra hand"

samples-eradication:
  title: "Kan en sjukdom utrotas medan Fältarbetaren har prover av den?"
  answer: "Ja, prover ligger inte på spelplanen och hindrar därför inte utrotning."
  text: >-
    Prover hindrar inte utrotning: de ligger inte på spelplanen, och för utrotning krävs bara att en färg med
    vaccin saknar kuber där. Att ta den sista kuben av en färg med vaccin som prov utrotar alltså sjukdomen.
    Ett prov är alltid en enda kub, även av en färg med vaccin.
  source: "Kortet Fältarbetare; regelboken från 2013, Sjukdomsbehandling"

generalist:
  title: "Generalisten"
  answer: "Generalisten har fem handlingar varje tur i stället för fyra."
  text: >-
    Generalisten har fem handlingar per tur i stället för fyra. Hämtningen av kort och smittspridningen är
    desamma som för alla andra, och oanvända handlingar går förlorade som vanligt.
  source: "Kortet Generalist"

troubleshooter:
  title: "Problemlösare"
  answer: "Problemlösaren får börja sin tur med att se lika många infektionskort som nivån anger, och behåller kortet vid direktflyg men inte vid charterflyg."
  text: >-
    Problemlösaren får börja sin tur med att titta på lika många av de översta infektionskorten som
    infektionsnivån anger, och hon behåller stadskortet när hon tar ett direktflyg. Titten kostar ingen
    handling, måste komma före alla andra drag och lämnar korten i samma ordning. Flyget kostar fortfarande en
    handling, och hon måste ha och visa resmålets kort. Ett charterflyg förbrukar sitt kort som vanligt.
  source: "Kortet Problemlösare"

troubleshooter-other-pawns:
  title: "Behålls kortet när Problemlösaren flyger en annan pjäs, eller själv blir flugen?"
  answer: "Ja när hon flyger en lagkamrats pjäs med direktflyg genom Specialorder, men inte när en annan spelare flyger hennes."
  text: >-
    Kortet behålls bara när Problemlösaren själv gör direktflyget, under sin egen tur. Dit hör att flyga en
    lagkamrats pjäs med Specialorder. När Disponenten eller en annan spelare flyger hennes pjäs slänger den
    spelaren kortet som vanligt. Att bara hennes eget flyg behåller kortet står i reglerna; att en lagkamrats
    pjäs räknas som hennes är domarens egen tolkning.
  source: "Korten Problemlösare och Specialorder; regelboken från 2013, Disponent; regelboken till On the Brink, i andra hand: hennes eget flyg"

troubleshooter-travel-ban:
  title: "Hur många kort ser Problemlösaren under ett Reseförbud?"
  answer: "Hon ser ett kort, eftersom förbudet gör infektionsnivån till 1."
  text: >-
    Under ett Reseförbud ser Problemlösaren ett kort, eftersom förbudet gör infektionsnivån till 1 och hon
    tittar på lika många kort som nivån anger. Ökad takt ger henne aldrig ett kort till att titta på. Korten
    säger inte om hon går efter förbudet eller skalan, så det är domarens egen tolkning.
  source: ""

event-current-player:
  title: "Vem gynnas när en händelse ur On the Brink spelas under någon annans tur?"
  answer: "En händelse som varar en tur eller ett varv gäller den spelare vars tur det är, vem som än hade kortet."
  text: >-
    En händelse ur On the Brink som varar en tur eller ett varv gäller den spelare vars tur det är, vem som än
    hade kortet. Den spelaren får handlingarna från Lånad tid, resorna med Mobilt sjukhus och styrningen från
    Specialorder, och ett Reseförbud varar till den spelarens nästa tur. Inget av dem kan sparas till
    innehavarens egen tur när det väl har spelats. För Reseförbud och Specialorder står detta i reglerna; för
    de andra två är det domarens egen tolkning.
  source: "Regelboken till On the Brink, i andra hand: Reseförbud och Specialorder"

borrowed-time:
  title: "Lånad tid"
  answer: "Lånad tid ger den spelare vars tur det är två handlingar till under den turen."
  text: >-
    Lånad tid ger den spelare vars tur det är två handlingar till under den turen. De läggs till de vanliga
    fyra, eller Generalistens fem, och det kostar ingen handling att spela kortet. Det förnyar inte en förmåga
    som fungerar en gång per tur.
  source: "Kortet Lånad tid"

borrowed-time-timing:
  title: "Hur sent kan Lånad tid spelas: efter den sista handlingen, eller efter hämtningen?"
  answer: "Lånad tid kan spelas efter den sista handlingen, men inte när turens spelkort har dragits."
  text: >-
    Lånad tid kan spelas efter den sista handlingen, så länge spelkorten inte har dragits: spelaren utför då
    två handlingar till innan korten dras. Efter hämtningen avvisas kortet tills nästa tur börjar. Att kortet
    inte får spelas direkt efter att det dragits står i reglerna; att tillåta det mellan sista handlingen och
    hämtningen är domarens egen tolkning.
  source: "Kortet Lånad tid; regelboken till On the Brink, i andra hand: inte efter att det dragits"

commercial-travel-ban:
  title: "Reseförbud"
  answer: "Reseförbud gör infektionsnivån till 1 tills den aktiva spelarens nästa tur börjar, och pjäserna reser som vanligt."
  text: >-
    Reseförbud gör infektionsnivån till 1 tills den aktiva spelarens nästa tur börjar. Varje smittspridning
    under det varvet vänder upp ett kort, och sedan gäller skalans nivå igen. Trots namnet reser och flyger
    pjäserna som vanligt. Kortet hamnar bland de använda korten först när förbudet upphör.
  source: "Kortet Reseförbud"

travel-ban-epidemic:
  title: "Häver en epidemi ett Reseförbud?"
  answer: "Nej, epidemin genomförs fullt ut, men nivån är 1 tills förbudet löper ut."
  text: >-
    En epidemi häver inte ett Reseförbud: nivån är 1 tills förbudet löper ut. Själva epidemin genomförs fullt
    ut och flyttar markören för infektionsnivån, vars tal gäller när förbudet är över.
  source: "Kortet Reseförbud; regelboken från 2013, Epidemikort"

travel-ban-mid-step:
  title: "Förkortar ett Reseförbud en smittspridning som har börjat?"
  answer: "Nej, en smittspridning som har vänt upp sitt första kort fullföljs på den nivå den började med."
  text: >-
    En smittspridning som har vänt upp sitt första kort fullföljs på den nivå den började med, även om
    Reseförbud spelas därefter. Förbudet börjar ändå genast, så det gäller de andra spelarnas smittspridning
    och upphör när den aktiva spelarens nästa tur börjar. Kortet lämnar frågan öppen, och det är domarens egen
    tolkning.
  source: ""

travel-ban-planner:
  title: "Kan Planeraren för oförutsedda händelser ta Reseförbud medan det gäller?"
  answer: "Nej, kortet hamnar bland de använda först när förbudet upphör."
  text: >-
    Planeraren för oförutsedda händelser kan spara Reseförbud först när förbudet har upphört, eftersom kortet
    fram till dess inte ligger bland de använda korten. När han spelar det från sitt rollkort tas det genast
    ur spelet, och förbudet gäller ändå hela varvet.
  source: "Kortet Reseförbud; regelboken från 2013, Planerare för oförutsedda händelser"

mobile-hospital:
  title: "Mobilt sjukhus"
  answer: "Resten av turen tar Mobilt sjukhus bort en kub från varje stad dit den aktiva spelaren reser med bil eller färja; flyg tar inte bort något."
  text: >-
    Under resten av turen tar Mobilt sjukhus bort en kub från varje stad som den aktiva spelaren reser till
    med bil eller färja. Det kostar ingen handling, och spelaren väljer färg om det finns flera. Det är en
    enda kub även av en färg med vaccin, och flygningar tar inte bort någon.
  source: "Kortet Mobilt sjukhus"

mobile-hospital-timing:
  title: "När kan Mobilt sjukhus spelas?"
  answer: "När som helst under en tur innan spelkorten dras, och det gäller bara bilresor som görs efteråt."
  text: >-
    Mobilt sjukhus kan spelas när som helst under en tur innan spelkorten dras, och gäller bara bilresor som
    görs efteråt. När korten har dragits avvisas det tills nästa tur börjar. Kortet anger ingen tidpunkt, så
    det är domarens egen tolkning.
  source: ""

mobile-hospital-compulsory:
  title: "Får jag låta kuben ligga kvar när jag reser med Mobilt sjukhus?"
  answer: "Nej, varje bilresa måste ta bort en kub om staden har någon."
  text: >-
    Med Mobilt sjukhus måste varje bilresa ta bort en kub om staden har någon. Finns det flera färger måste
    resan ange vilken; finns det inga kuber är det en vanlig resa som inte anger någon färg. Att kuben måste
    tas bort är domarens egen tolkning.
  source: ""

mobile-hospital-other-pawns:
  title: "Fungerar Mobilt sjukhus för en pjäs som jag flyttar åt någon annan?"
  answer: "Nej, Mobilt sjukhus fungerar bara för den aktiva spelarens egen pjäs."
  text: >-
    Mobilt sjukhus fungerar bara för den aktiva spelarens egen pjäs. En lagkamrats pjäs som körs av
    Disponenten eller med Specialorder får ingen nytta av det. Kortet lämnar frågan öppen, och det är domarens
    egen tolkning.
  source: ""

mobile-hospital-roles:
  title: "Läggs Mobilt sjukhus till det som Smittskyddsspecialisten eller Läkaren tar bort?"
  answer: "Ja, rollen tar bort sina kuber först, och Mobilt sjukhus tar sedan bort en till."
  text: >-
    Mobilt sjukhus tar bort sin kub utöver dem som Smittskyddsspecialisten eller Läkaren tar bort.
    Smittskyddsspecialisten kommer först, så en stad med två kuber av en färg kan förlora båda. För Läkaren
    tar kortet en kub av en färg utan vaccin, eftersom han ändå tar bort dem med vaccin.
    Smittskyddsspecialistens fall står i reglerna; Läkarens är domarens egen tolkning.
  source: "Korten Mobilt sjukhus och Smittskyddsspecialist; regelboken från 2013, Läkare; regelboken till On the Brink, i andra hand: Smittskyddsspecialisten"

new-assignment:
  title: "Nytt uppdrag"
  answer: "Nytt uppdrag låter en valfri spelare byta till en oanvänd roll och behålla stad och hand; två spelare kan inte byta roller med varandra."
  text: >-
    Nytt uppdrag låter en valfri spelare byta sin roll mot en som ingen använder. Pjäsen står kvar, handen
    behålls och de nya förmågorna fungerar genast. Två spelare kan inte byta roller med varandra, och ingen
    kan ta den roll som han eller hon redan har.
  source: "Kortet Nytt uppdrag"

new-assignment-old-role:
  title: "Kan en roll som lämnats genom Nytt uppdrag tas igen?"
  answer: "Ja, den gamla rollen är ledig igen, så vem som helst får ta den om kortet spelas på nytt."
  text: >-
    En roll som lämnats genom Nytt uppdrag är ledig igen, så vem som helst får ta den om Planeraren för
    oförutsedda händelser spelar kortet på nytt. Kortet säger inte vad som händer med den gamla rollen, så det
    är domarens egen tolkning.
  source: ""

new-assignment-belongings:
  title: "Vad händer med en sparad händelse eller med prover när rollen byts?"
  answer: "En sparad händelse läggs bland de använda spelkorten, och prover går tillbaka till förrådet."
  text: >-
    När Nytt uppdrag byter rollen läggs händelsen som Planeraren för oförutsedda händelser har sparat bland de
    använda spelkorten, och Fältarbetarens prover går tillbaka till förrådet. Ingetdera följer med till den
    nya rollen. Korten lämnar frågan öppen, och det är domarens egen tolkning.
  source: ""

new-assignment-generalist:
  title: "Hur många handlingar får jag om jag blir eller slutar vara Generalist mitt i turen?"
  answer: "Du har sammanlagt fem handlingar den turen, vare sig du blir eller slutar vara Generalist."
  text: >-
    En spelare som blir eller slutar vara Generalist mitt i sina handlingar har sammanlagt fem den turen. Blir
    du Generalist innan du drar får du en handling till, även efter din fjärde, och att lämna rollen tar inte
    bort någon. Den femte handlingen kommer bara en gång per tur, så att lämna rollen och ta den igen ger
    ingenting. De fem handlingarna står i reglerna; att den femte bara kommer en gång är domarens egen
    tolkning.
  source: "Korten Nytt uppdrag och Generalist; regelboken till On the Brink, i andra hand: fem handlingar"

rapid-vaccine-deployment:
  title: "Snabb vaccinering"
  answer: "Kortet spelas direkt efter ett vaccin och tar bort en till fem kuber av den färgen, från en stad eller från städer som var och en gränsar till en av de andra."
  text: >-
    Snabb vaccinering spelas direkt efter att ett vaccin har uppfunnits och tar bort en till fem kuber av det
    vaccinets färg. Alla får komma från en stad; kommer de från flera måste var och en av städerna vara
    förbunden med någon annan av dem. Ingen pjäs behöver stå där. Tas färgens sista kub bort är sjukdomen
    utrotad.
  source: "Kortet Snabb vaccinering"

rapid-vaccine-timing:
  title: "Kan Snabb vaccinering vänta till senare under vaccinets tur?"
  answer: "Nej, det måste vara det allra första draget efter vaccinet."
  text: >-
    Snabb vaccinering måste vara det allra första draget efter vaccinet. Varje annan handling, händelse eller
    steg stänger möjligheten, och bara en rättelse lämnar den öppen. Kortet får följa på ett vaccin som
    uppfunnits med den sista handlingen, innan korten dras. Att kortet måste följa direkt på vaccinet står i
    reglerna; exakt vilka drag som stänger möjligheten är domarens egen tolkning.
  source: "Kortet Snabb vaccinering; regelboken till On the Brink, i andra hand: direkt efter vaccinet"

re-examined-research:
  title: "Omprövad forskning"
  answer: "Omprövad forskning flyttar ett valfritt stadskort från de använda spelkorten till en valfri spelares hand."
  text: >-
    Omprövad forskning flyttar ett valfritt stadskort från högen med använda spelkort till en valfri spelares
    hand. Det spelar ingen roll var den spelaren står, och händelsekort kan inte tas. En spelare som hamnar
    över handgränsen måste hantera det genast, och domaren ger inget kort till en hand som redan har 11.
  source: "Kortet Omprövad forskning"

remote-treatment:
  title: "Distansbehandling"
  answer: "Distansbehandling tar bort två valfria kuber från spelplanen, från en eller två städer, utan att någon pjäs behöver stå där."
  text: >-
    Distansbehandling tar bort två valfria kuber från spelplanen. De kan ha en eller två färger och ligga i en
    eller två städer, och ingen pjäs behöver stå där. Även en färg med vaccin förlorar bara de valda kuberna.
    Kortet kan spelas mellan infektionskort, men inte som svar på ett kort som har vänts upp.
  source: "Kortet Distansbehandling"

remote-treatment-one-cube:
  title: "Kan Distansbehandling ta bort bara en kub?"
  answer: "Nej, två måste tas bort, om det inte finns bara en kub på hela spelplanen."
  text: >-
    Distansbehandling tar bort en enda kub bara om den är den enda på hela spelplanen; annars måste två tas
    bort. Finns det ingen kub på spelplanen kan kortet inte spelas. Kortet lämnar frågan öppen, och det är
    domarens egen tolkning.
  source: ""

special-orders:
  title: "Specialorder"
  answer: "Resten av turen får den aktiva spelaren använda sina egna handlingar och kort för att flytta en annan pjäs, om dess ägare går med på det."
  text: >-
    Under resten av turen låter Specialorder den aktiva spelaren lägga handlingar på att flytta en annan pjäs
    som om den vore den egna. Pjäsen väljs när kortet spelas, och dess ägare måste gå med på det. Stadskort
    till flygningar tas från den aktiva spelarens hand.
  source: "Kortet Specialorder"

special-orders-timing:
  title: "När kan Specialorder spelas?"
  answer: "När som helst under en tur innan spelkorten dras, och det gäller bara den turen."
  text: >-
    Specialorder kan spelas när som helst under en tur innan spelkorten dras, och gäller bara den turen. När
    korten har dragits avvisas det tills nästa tur börjar. Kortet anger ingen tidpunkt, så det är domarens
    egen tolkning.
  source: ""

special-orders-limits:
  title: "Vilka förflyttningar tillåter Specialorder med den andra pjäsen?"
  answer: "Den tillåter den aktiva spelarens egna förflyttningar, även flyget för Specialisten på operationer, men inte pjäsens egna sätt att flytta eller andra handlingar."
  text: >-
    Specialorder låter spelaren i tur flytta den andra pjäsen med sina egna förflyttningar: bil, direktflyg,
    charterflyg och regelbunden flygning. Specialisten på operationer får också använda sitt flyg för den
    pjäsen om den står vid en forskningsstation, och gränsen en gång per tur gäller båda pjäserna tillsammans.
    Pjäsens egna förflyttningsförmågor gäller inte, och den kan inte behandla, bygga, dela kunskap eller
    uppfinna vaccin. Bara Disponenten kan skicka den till en annan pjäs. En Läkare eller Smittskyddsspecialist
    tar fortfarande bort kuber vid ankomsten. Flyget följer av att pjäsen flyttas som ens egen; den gemensamma
    gränsen är domarens egen tolkning.
  source: "Kortet Specialorder"

virulent-strain:
  title: "Utmaningen Virulent stam"
  answer: "Varje epidemi är ett av åtta stamkort, som genomförs som vanligt och precis före intensifieringen ger en effekt som förvärrar en sjukdom."
  text: >-
    I den här utmaningen är varje epidemikort ett av åtta stamkort, som vart och ett lägger till en effekt som
    förvärrar en sjukdom, stammen. Lika många som partiet har epidemier blandas in osedda, och inget kan komma
    upp två gånger. Vart och ett genomförs som en vanlig epidemi, med sin effekt efter att staden har
    infekterats och före intensifieringen. Effekten gäller stammen, vilken färg epidemins stad än har.
  source: "Epidemikorten i Virulent stam; regelboken till On the Brink, i andra hand"

strain-choice:
  title: "Vilken sjukdom blir den virulenta stammen?"
  answer: "Stammen är den sjukdom, aldrig lila, som har flest kuber på spelplanen när den första epidemin har infekterat sin stad; vid lika avgör lotten."
  text: >-
    Den virulenta stammen är den sjukdom som har flest kuber på spelplanen när den första epidemin har
    infekterat sin stad. Vid lika avgör lotten, och i ett spel med riktiga kort måste draget ange den lottade
    färgen. Lila är aldrig stammen, och stammen är densamma hela partiet.
  source: "Regelboken till On the Brink, i andra hand"

strain-effects-last:
  title: "Avslutar ett nytt stamkort, eller ett vaccin, stammens tidigare effekter?"
  answer: "Nej, stammens fem bestående effekter läggs ihop och gäller resten av partiet, även efter ett vaccin."
  text: >-
    Stammens fem bestående effekter läggs ihop och gäller resten av partiet, även efter ett vaccin. De är
    Kronisk effekt, Komplex molekylstruktur, Statlig inblandning, Ökad takt och Sluttande plan. Dold
    smitthärd, Oacceptabel förlust och Oräknad befolkning verkar en gång, när deras epidemi genomförs, och
    aldrig mer.
  source: "Epidemikorten i Virulent stam"

strain-resilient-population:
  title: "Får en händelse spelas precis innan ett stamkort får verkan?"
  answer: "Ja, men bara Motståndskraftig befolkning; alla andra händelser får vänta tills intensifieringen är klar."
  text: >-
    Motståndskraftig befolkning är den enda händelse som kan spelas inne i en stamepidemi: när dess stad har
    infekterats, antingen före eller efter stamkortets effekt. Den kan alltså ta bort en stad ur högen med
    använda kort innan Dold smitthärd letar där. Alla andra händelser väntar tills intensifieringen är klar.
    Att den tillåts före effekten är domarens egen tolkning.
  source: ""

strain-city-order:
  title: "I vilken ordning lägger ett stamkort kuber i flera städer?"
  answer: "Det lägger ut dem en stad i taget, i bokstavsordning efter städernas engelska namn."
  text: >-
    Ett stamkort lägger ut sina kuber en stad i taget, i bokstavsordning efter städernas engelska namn. Det
    gäller Dold smitthärd och Oräknad befolkning, och påverkar den slutliga spelplanen bara när förrådet tar
    slut på vägen. Korten anger ingen ordning, så det är domarens egen tolkning.
  source: ""

strain-prevention:
  title: "Stoppar Karantänsspecialisten och Läkaren ett stamkorts kuber?"
  answer: "Ja, Karantänsspecialisten stoppar dem i sin stad och dess grannar, och Läkaren i sin egen stad om det finns vaccin mot stammen."
  text: >-
    Ett stamkorts kuber stoppas som alla andra: av Karantänsspecialisten i hennes stad och dess grannar, och
    av Läkaren i hans egen stad om det finns vaccin mot stammen. Det gäller Kronisk effekt, Dold smitthärd och
    Oräknad befolkning. Oskyddade städer får ändå sina.
  source: "Epidemikorten i Virulent stam; regelboken från 2013, Karantänsspecialist och Läkare"

chronic-effect:
  title: "Kronisk effekt"
  answer: "Från och med då får en stad av stammens färg utan stamkuber två kuber i stället för en när smittspridningen vänder upp dess kort."
  text: >-
    När Kronisk effekt är i spel får en stad av stammens färg som saknar stamkuber två kuber i stället för en
    när smittspridningen vänder upp dess kort. En stad som redan har en stamkub får en som vanligt. Utbrott
    och epidemier lägger ut sitt vanliga antal.
  source: "Kortet Kronisk effekt"

complex-molecular-structure:
  title: "Komplex molekylstruktur"
  answer: "Från och med då kräver vaccinet mot stammen ett stadskort till: sex, eller fem för Forskaren."
  text: >-
    När Komplex molekylstruktur är i spel kräver vaccinet mot stammen ett stadskort till: sex, eller fem för
    Forskaren. Fältarbetaren behöver fyra kort tillsammans med sina tre prover. Andra sjukdomar kostar lika
    mycket som förut, och ett redan uppfunnet vaccin står sig.
  source: "Kortet Komplex molekylstruktur"

government-interference:
  title: "Statlig inblandning"
  answer: "Från och med då kan en pjäs inte lämna en stad med en stamkub förrän en stamkub har behandlats där samma tur."
  text: >-
    När Statlig inblandning är i spel kan en pjäs inte lämna en stad med en stamkub förrän minst en stamkub
    har behandlats där under den pågående turen. Det gäller bilresor och alla flygningar. En stad utan
    stamkuber får lämnas fritt, och man får komma in i vilken stad som helst.
  source: "Kortet Statlig inblandning"

government-interference-treated:
  title: "Vad räknas som behandling under Statlig inblandning?"
  answer: "Bara handlingen Sjukdomsbehandling eller Mobilt sjukhus räknas, när en stamkub tas bort från staden under den pågående turen."
  text: >-
    Statlig inblandning uppfylls bara av att handlingen Sjukdomsbehandling eller Mobilt sjukhus tar bort en
    stamkub från staden under den pågående turen. Ett prov, Distansbehandling, Snabb vaccinering eller det
    Smittskyddsspecialisten tar bort räknas inte, men en stad som blivit utan stamkuber håller ingen kvar. En
    behandling släpper alla pjäser där tills turen är slut, även om den gjordes innan kortet drogs. Vad som
    räknas som behandling står i reglerna; vem en behandling släpper, och hur länge, är domarens egen
    tolkning.
  source: "Kortet Statlig inblandning; regelboken till On the Brink, i andra hand: vad som räknas som behandling"

government-interference-airlift:
  title: "Kan Flygtransport eller Disponenten få en pjäs förbi Statlig inblandning?"
  answer: "Nej, först måste en stamkub behandlas i staden samma tur, eller staden rensas på stamkuber."
  text: >-
    En pjäs som Statlig inblandning håller kvar kan inte heller flyttas ut med Flygtransport, av Disponenten
    eller med Specialorder. Först måste en stamkub behandlas i staden under samma tur, eller staden tömmas på
    stamkuber. Att villkoret också gäller förflyttningar som andra gör står i reglerna.
  source: "Kortet Statlig inblandning; regelboken till On the Brink, i andra hand"

hidden-pocket:
  title: "Dold smitthärd"
  answer: "Om stammen är utrotad får varje stad av dess färg bland de använda infektionskorten en kub, vilket häver utrotningen, men vaccinet finns kvar."
  text: >-
    Om stammen är utrotad och högen med använda infektionskort har städer av dess färg för Dold smitthärd
    tillbaka den: var och en av de städerna får en kub, och sjukdomen är inte längre utrotad. Staden för just
    den här epidemin räknas, eftersom dess kort redan ligger i högen. Vaccinet går inte förlorat. Om stammen
    inte är utrotad, eller ingen sådan stad ligger där, tillför kortet inget till epidemin, varken nu eller
    senare.
  source: "Kortet Dold smitthärd"

rate-effect:
  title: "Ökad takt"
  answer: "Från och med då vänder smittspridningen upp ett extra kort om något av dess kort har stammens färg, såvida stammen inte är utrotad."
  text: >-
    När Ökad takt är i spel vänder smittspridningen upp ett kort till om minst ett av dess kort är en stad av
    stammens färg. Det blir högst ett extra kort per tur, och markören för infektionsnivån flyttas inte. En
    utrotad stam ger inget extra kort: det står i regelboken och på kortet från 2009, även om kortet från 2013
    utelämnar det.
  source: "Kortet Ökad takt (2009 och 2013); regelboken till On the Brink, i andra hand"

rate-effect-travel-ban:
  title: "Ger Ökad takt ett extra kort under ett Reseförbud?"
  answer: "Ja, om smittspridningens enda kort är en stad av stammens färg vänds ett andra upp."
  text: >-
    Ökad takt fungerar även under ett Reseförbud: om smittspridningens enda kort är en stad av stammens färg
    vänds ett andra upp. Förbudet sätter nivån till 1, och Ökad takt lägger till sitt kort utöver nivån.
  source: "Korten Ökad takt och Reseförbud"

slippery-slope:
  title: "Sluttande plan"
  answer: "Från och med då flyttar varje utbrott av stammen utbrottsmarkören två steg i stället för ett."
  text: >-
    När Sluttande plan är i spel flyttar varje utbrott av stammen utbrottsmarkören två steg i stället för ett.
    Det gäller varje utbrott i en kedja, och med markören på sex räcker ett enda för att förlora. Andra färger
    flyttar den ett steg, liksom ett utbrott från det här kortets egen epidemi, som kommer före effekten.
  source: "Kortet Sluttande plan"

unacceptable-loss:
  title: "Oacceptabel förlust"
  answer: "Oacceptabel förlust tar för gott fyra stamkuber ur förrådet, eller alla som finns kvar, vilket inte i sig är en förlust."
  text: >-
    Oacceptabel förlust tar fyra stamkuber ur förrådet för resten av partiet. Har förrådet färre tas de som
    finns, och inga tas från spelplanen. Det är inte i sig ett nederlag: laget förlorar först när en kub måste
    läggas ut och ingen finns kvar.
  source: "Kortet Oacceptabel förlust"

uncounted-populations:
  title: "Oräknad befolkning"
  answer: "Oräknad befolkning lägger en stamkub till i varje stad som har exakt en."
  text: >-
    Oräknad befolkning lägger en stamkub till i varje stad som har exakt en. Stadens egen färg spelar ingen
    roll, och städer med ingen, två eller tre får ingenting, så kortet orsakar inga utbrott. Det verkar en
    gång, när dess epidemi genomförs.
  source: "Kortet Oräknad befolkning"

mutation:
  title: "Utmaningen Mutation"
  answer: "Utmaningen lägger till en lila sjukdom med 12 kuber, som förs in av två mutationskort bland de använda infektionskorten och tre mutationshändelser i spelkortshögen."
  text: >-
    Den här utmaningen lägger till en femte sjukdom, den lila, som har 12 kuber och inga egna städer. Två
    mutationskort börjar i högen med använda infektionskort, så de kommer in i draghögen med den första
    intensifieringen. Tre mutationshändelser blandas in i spelkortshögen efter given, innan delhögarna görs.
    När någon av sorterna kommer upp genomförs den innan spelet går vidare, och inget händelsekort kan spelas
    däremellan.
  source: "Korten i utmaningen Mutation; regelboken till On the Brink, i andra hand"

mutation-card:
  title: "Vad händer när ett mutationskort vänds upp under smittspridningen?"
  answer: "Lägg en lila kub i staden på det understa infektionskortet, om inte lila är utrotad; mutationskortet räknas som ett av smittspridningens kort."
  text: >-
    För ett mutationskort vänder ni upp det understa infektionskortet, lägger en lila kub i den staden och
    lägger båda korten bland de använda. Staden får ingen kub av sin egen färg. Mutationskortet räknas som ett
    av smittspridningens kort, så inget vänds upp i dess ställe. Om lila är utrotat räknas det ändå, men det
    understa kortet vänds inte upp.
  source: "Infektionskortet Mutation; regelboken till On the Brink, i andra hand"

mutation-events:
  title: "Behålls mutationshändelser på handen som händelsekort?"
  answer: "Nej, en mutationshändelse genomförs och slängs så snart den dras, och ersätts inte."
  text: >-
    En mutationshändelse slängs och genomförs så snart den dras, och ersätts inte. Den är inget händelsekort,
    så Planeraren för oförutsedda händelser kan inte spara den. Den gör ingenting om lila är utrotat. En
    spelare som drar två olika väljer deras ordning, även i ett spel där domaren ger.
  source: "Korten med mutationshändelser; regelboken till On the Brink, i andra hand"

mutation-intensifies:
  title: "Mutationen förvärras"
  answer: "Varje stad som har exakt två lila kuber får en tredje, och inga kort blandas om."
  text: >-
    Mutationen förvärras ger en tredje lila kub till varje stad som har exakt två. Inget infektionskort vänds
    upp, och städer med en eller tre lila kuber får ingenting, så kortet orsakar inga utbrott. Till skillnad
    från vid en intensifiering blandas inga kort om.
  source: "Kortet Mutationen förvärras"

mutation-spreads:
  title: "Mutationen sprids"
  answer: "Vänd upp de tre understa infektionskorten och lägg en lila kub i var och en av städerna."
  text: >-
    För Mutationen sprids vänder ni upp de tre understa infektionskorten, ett i taget, och lägger en lila kub
    i var och en av städerna. De får ingen kub av sin egen färg, och korten läggs i högen med använda
    infektionskort.
  source: "Kortet Mutationen sprids"

mutation-threatens:
  title: "Mutationen hotar"
  answer: "Vänd upp det understa infektionskortet och fyll på staden till tre lila kuber, med ett utbrott om den redan hade någon."
  text: >-
    För Mutationen hotar vänder ni upp det understa infektionskortet, lägger tre lila kuber i den staden och
    lägger kortet bland de använda. Om staden redan har lila kuber fylls den på till tre och får ett lila
    utbrott. Markören för infektionsnivån flyttas inte, och det blir ingen intensifiering.
  source: "Kortet Mutationen hotar"

mutation-event-with-epidemic:
  title: "Får ett händelsekort spelas mellan en mutationshändelse och en epidemi som dragits samtidigt?"
  answer: "Ja, mutationshändelsen genomförs först, och händelsekort får spelas innan epidemin börjar."
  text: >-
    En mutationshändelse som dras tillsammans med en epidemi genomförs först, och händelsekort får spelas
    efter den och innan epidemin börjar. Inget får komma före mutationshändelsen eller mitt i den. Den pausen,
    lik den mellan två epidemier, är domarens egen tolkning.
  source: ""

mutation-bottom-card:
  title: "Vad händer om ett mutationskort ligger underst i högen med infektionskort?"
  answer: "Det hoppas över och blir kvar i högen, och det understa stadskortet tas i stället."
  text: >-
    Ett mutationskort som ligger underst hoppas över och blir kvar i högen: en epidemi eller mutation tar
    alltid det understa stadskortet. När högens sista stad vänds upp blandas de använda korten, med det
    kortet, och läggs under det som är kvar. Korten lämnar frågan öppen, och det är domarens egen tolkning.
  source: ""

mutation-resilient-population:
  title: "Kan Motståndskraftig befolkning ta bort ett mutationskort?"
  answer: "Nej, Motståndskraftig befolkning kan bara ta bort ett stadskort."
  text: >-
    Motståndskraftig befolkning kan inte ta bort ett mutationskort, bara ett stadskort ur högen med använda
    infektionskort. Båda mutationskorten är med i spelet till slutet.
  source: "Regelboken till On the Brink, i andra hand"

mutation-forecast:
  title: "Kan Prognos ordna om mutationskort?"
  answer: "Ja, ett mutationskort bland de sex översta läggs tillbaka på valfri plats, och det utlöses inte av att ses."
  text: >-
    Prognos visar ett mutationskort som ligger bland de sex översta och lägger tillbaka det på valfri plats,
    som de andra. Att se det där, eller när Problemlösaren tittar, utlöser det inte. Det verkar först när en
    smittspridning vänder upp det.
  source: "Korten Prognos och Problemlösare; infektionskortet Mutation"

purple-infection:
  title: "Vad gör ett infektionskort med en stad som har lila kuber?"
  answer: "Staden får två kuber, en av sin egen färg och en lila, och den lila kommer även om stadens färg är utrotad."
  text: >-
    När smittspridningen vänder upp en stad som har lila kuber får den två kuber: en av sin egen färg och en
    lila. En stad utan lila kuber får bara sin egen färg. Den lila kuben läggs ut även om stadens egen färg är
    utrotad.
  source: "Regelboken till On the Brink, i andra hand"

purple-infection-order:
  title: "Vilket kommer först, stadens egen färg eller lila, och kan båda bryta ut?"
  answer: "Stadens egen färg kommer först, med alla sina utbrott, och sedan lila, så ett kort kan ge utbrott i båda."
  text: >-
    Stadens egen färg kommer först, med alla sina utbrott, och sedan den lila kuben, så ett kort kan ge en
    stad utbrott i båda. Varje färg har sin egen kedja och hindras för sig. Ordningen och de skilda kedjorna
    är domarens egen tolkning.
  source: ""

purple-epidemic:
  title: "Lägger en epidemi ut lila kuber?"
  answer: "Nej, en epidemi lägger bara ut sin stads egen färg, även om staden har lila kuber."
  text: >-
    En epidemi lägger bara ut sin stads egen färg, även om staden har lila kuber. Kortet hamnar sedan överst
    med intensifieringen och lägger till en lila kub där när smittspridningen vänder upp det.
  source: "Regelboken till On the Brink, i andra hand"

purple-disease:
  title: "Behandlas den lila sjukdomen, och bryter den ut, som de andra?"
  answer: "Ja, lila följer de vanliga reglerna för behandling, utbrott och utrotning."
  text: >-
    Lila följer de vanliga reglerna för behandling, utbrott och utrotning, och Läkaren och
    Karantänsspecialisten stoppar den som vilken färg som helst. En fjärde lila kub är ett utbrott som ger
    varje granne en lila kub. När det finns vaccin mot lila och färgen är borta från spelplanen är den
    utrotad, och ingen mutation för den tillbaka.
  source: "Regelboken till On the Brink, i andra hand"

purple-supply:
  title: "Förlorar vi när de lila kuberna tar slut?"
  answer: "Ja, men först när en lila kub måste läggas ut och ingen av de 12 finns kvar i förrådet."
  text: >-
    Ni förlorar om en lila kub måste läggas ut och ingen finns kvar. Det finns bara 12, hälften så många som
    av de andra färgerna, och de som Fältarbetaren har ligger inte i förrådet. Att lägga ut den tolfte är inte
    i sig en förlust.
  source: "Regelboken till On the Brink, i andra hand"

purple-cure:
  title: "Vaccin mot den lila sjukdomen"
  answer: "Släng på en forskningsstation fem stadskort av valfria färger, varav minst ett för en stad som har en lila kub."
  text: >-
    För att uppfinna vaccinet mot lila slänger du på en forskningsstation fem stadskort av valfria färger,
    varav minst ett för en stad som just då har en lila kub. Det kostar en handling, som alla vacciner.
    Forskaren behöver fyra kort, och Fältarbetaren tre tillsammans med tre lila prover. Finns det ingen lila
    kub på spelplanen kan vaccinet inte uppfinnas.
  source: "Regelboken till On the Brink, i andra hand"

mutation-victory:
  title: "Måste vi ha vaccin mot lila för att vinna?"
  answer: "Nej, med de fyra andra vaccinen vinner ni om lila antingen har vaccin eller saknar kuber på spelplanen."
  text: >-
    Med utmaningen Mutation vinner ni när det finns vaccin mot de fyra vanliga sjukdomarna och lila antingen
    har vaccin eller saknar kuber på spelplanen. Med fyra vacciner och lila kuber utan vaccin kvar fortsätter
    spelet, och ni vinner så snart den sista av dem tas bort. Ett lila vaccin ersätter inte något av de andra
    fyra.
  source: "Regelboken till On the Brink, i andra hand"

purple-house-rule:
  title: "Husregel: stoppar ett lila vaccin lila kuber?"
  answer: "Nej, inte officiellt; med husregeln ger en stads kort inga lila kuber när vaccinet finns, men mutationskort och mutationshändelser gör det fortfarande."
  text: >-
    Officiellt sprids lila som förut även med vaccin. Med husregeln att ett vaccin stoppar infektionskort
    lägger en stads kort inte ut någon lila kub när det vaccinet finns. Mutationskort och mutationshändelser
    lägger fortfarande ut sina tills lila är utrotat.
  source: ""
