# Czech words for the products that the search does not cover. Model-written.
# The format is in ../en/outside.yaml. SPOILERS: the words under `legacy` give away parts of that game's story.

texts:
  uncovered: "Otázka se zřejmě týká něčeho, co rozhodčí nepokrývá: {name}. Pravidla se mohou od základní hry lišit,
    proto se podívejte do příslušného návodu."
  left_out: "Otázka se zřejmě týká rozšíření {name}, které toto hledání vynechalo. Zeptejte se znovu s tímto
    rozšířením a s edicí 2013."

products:
  on_the_brink:
    name: Nové hrozby
  bio_terrorist:
    name: výzva s Bioteroristou
    words: bioteror*, terorist*, sabot*
    hints: zajmout, zajat*, dopad*, útěk*, uprch*, spatřen*, tajně
  in_the_lab:
    name: rozšíření In the Lab
    words: rozšíření laboratoř, rozšíření v laboratoři, laboratorn* výzv*, desk* laboratoře, pilot*, virolo*,
      styčn*, terénn* ředitel*, centrifug*, odstředivk*, separátor*, sekvenov*, kart* sekvence, sekvenčn*,
      celosvětov* panik*, test* lék, otest* lék
    hints: pasažér*, cestující*, prestiž*, misk*, týmy
  state_of_emergency:
    name: rozšíření State of Emergency
    words: stav* nouze, nouzov* stav*, výjimečn* stav*, stav* ohrožení, vnitrozemí*, superbakteri*, supervir*,
      nouzov* událost*, plukovní*, veterinář*, lékární*, žeton* karantény, karanténn* žeton*, značk* karantény,
      továrn* na vakcín*, dávk* vakcín*, továrn*
    hints: dávk*, zvíř*, vakcín*
  legacy:
    words: sezón*, samolep*, nálep*, jizv*, úrov* paniky, úrov* financování, nepokoj*, padlé město, padlého města,
      vojensk* základn*, zátaras*, civilist*, kampan*, další* měsíc*, zásobovací*, vybledl*, sovětsk*, spoiler*,
      kart* cílů, vylepšen*
    hints: leden, lednu, únor*, březen, březnu, duben, dubnu, květen, květnu, měsíc*, roztrh*, setř*, panik*, vztah*,
      další hry, postav, postava, postavu, červen, červnu, červenec, červenci, srpen, srpnu, září, říjen, říjnu,
      listopad*, prosin*, financov*
  iberia:
    names: ibérie
    words: ibéri*, železni*, kolej*, čištění vody, čist* vod*, vyčist* vodu, námořní*, agronom*, politik,
      venkovsk* lékař*
    hints: sestr*, nemocnic*, vod*, vlak*, přístav*, region*, pacient*
  rising_tide:
    words: hráz*, čerpadl*, čerpací*, kost* vody, hladin* moře
    hints: povod*, záplav*, vod*, bouř*, region*
  fall_of_rome:
    names: pád říma
    words: pád* říma, barbar*, legie, legii, legií, legiemi, vandal*, vizigót*, hunov*, pevnost*, vzpour*
    hints: řím*, spojenectví, alianc*, bitv*, vyplen*, kmen*
  reign_of_cthulhu:
    words: kultist*, příčetnost*, relikvi*, prastar*, zapečet* brán*, zešíl*, zavř* brán*, brány, bránu
    hints: pečet*, šílen*, vyšetřovatel*
  the_cure:
    words: kostkov* hr*, kostkov* verz*, léčebn* centr*
    hints: přehodit kostk*, hod kostk*, házet kostk*
  hot_zone:
    words: krizov* kart*, kart* krize
    hints: epicentrum
  rapid_response:
    words: přesýpací*, nákladov* prostor*

base_game: základn* hře, základn* hru, základn* hra, základ, základu, bez rozšíření
not: ne, bez, nemáme, nehrajeme, nikoli
harmless: jako v základn* hře, jako v základu, než v základn* hře
tokens: žeton*, značk*, destičk*

uncovered_topics:
  _map:
    - která města jsou spojená s Madridem
    - s čím sousedí Bagdád
    - nejkratší cesta z Londýna do Pekingu
    - kolik sousedů má Paříž
  _city_facts:
    - jakou barvu má Moskva
    - seznam žlutých měst
    - kolik obyvatel má Soul
  _strategy:
    - jaká strategie funguje nejlépe
    - jak vyhrávat častěji
    - kde se vyplatí stavět stanice
    - kterou nemoc léčit jako první
  _role_opinions:
    - která role je nejsilnější
    - nejlepší dvojice rolí
  _merchandise:
    - kde se dá hra koupit
    - kolik stojí krabice
    - jaký rozměr mají karty
    - které rozšíření doporučíte
  _digital:
    - dá se hrát online
    - existuje mobilní verze
  _trivia:
    - kdo hru vymyslel
    - jaké jsou podobné hry
