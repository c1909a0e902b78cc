# Swedish words for the products that the search does not cover. Model-written.
# The format is in ../en/outside.yaml. SPOILERS: the words under `legacy` give away parts of that game's story.

texts:
  uncovered: "Frågan verkar gälla {name}, som domaren inte täcker. Reglerna kan skilja sig från grundspelets, så se
    i dess egen regelbok."
  left_out: "Frågan verkar gälla expansionen {name}, som inte ingick i den här sökningen. Fråga igen med den
    expansionen och 2013 års utgåva."

products:
  bio_terrorist:
    name: utmaningen med Bioterroristen
    words: bioterror*, terrorist*, sabot*
    hints: fånga*, rymma, rymmer, siktad, i hemlighet
  in_the_lab:
    name: expansionen In the Lab
    words: labbutmaning*, labbräd*, labbexpansion*, pilot*, virolog*, sambandsperson*, fältchef*, centrifug*,
      sekvenskort*, sekvenser*, forskningslinje*, test* botemed*, test* ett botemed*, världspanik*
    hints: passagerar*, prestige, skål*
  state_of_emergency:
    name: expansionen State of Emergency
    words: undantagstillstånd*, inlandet, superbakteri*, supervirus*, nödhändelse*, översten, veterinär*, apotekar*,
      farmaceut*, karantänmarkör*, karantänsmarkör*, karantänbrick*, vaccinfabrik*, vaccindos*, fabrik*
    hints: doser, djur*, vaccin*
  legacy:
    words: säsong*, klistermärk*, klisterlapp*, ärr, ärret, paniknivå*, finansieringsnivå*, upplopp*, fallen stad,
      militärbas*, vägspärr*, kampanj*, nästa månad, förrådskub*, pestkub*, sovjet*, uppgradering*
    hints: januari, februari, mars, april, maj, juni, juli, månad*, riva, river, panik*, relation*, civil*, nästa spel,
      karaktär*, augusti, september, oktober, november, december, skrapa*, finansiering*
  iberia:
    words: järnväg*, räls*, vattenrening*, rena vatt*, renar vatt*, reningsmarkör*, sjöman*, agronom*, politiker*,
      landsbygdsläkar*, vattenmarkör*, vattenbrick*, vattenpollett*
    hints: sjuksköterska*, sjukhus*, vatt*, tåg*, hamn, hamnen, region*, patient*
  rising_tide:
    words: vall, vallar*, vallen, fördämning*, pumpstation*, pumpar*, vattenkub*, havsnivå*
    hints: översvämning*, vatt*, storm*, region*
  fall_of_rome:
    names: roms fall
    words: barbar*, legion*, vandal*, visigot*, hunner*, fästning*, uppror*, allians*
    hints: rom, romersk*, strid*, plundr*, stammar
  reign_of_cthulhu:
    words: kultist*, relik*, försegl* port*, försegl* en port*, försegl*
    hints: portal*, galen, vansinn*
  the_cure:
    words: tärningsspel*, tärningsversion*, behandlingscent*, slå om, slår om, slå tärning*
    hints: tärning*
  hot_zone:
    words: kriskort*
  rapid_response:
    words: timglas*, lastrum*

base_game: grundspel*, basspel*, vanliga pandemic, utan expansion*
not: inte, utan, ej
harmless: som i grundspel*, som grundspel*, än i grundspel*, med grundspel*, som i vanliga pandemic
tokens: markör*, brick*, pollett*

uncovered_topics:
  _map:
    - vilka städer är grannar med Kairo
    - vad är Madrid kopplad till
    - kortaste vägen från London till Peking
    - hur många grannar har Paris
  _city_facts:
    - vilken färg är Moskva
    - lista över gula städer
    - hur många invånare har Seoul
  _strategy:
    - vilken strategi är bäst
    - hur vinner man oftare
    - var lönar det sig att bygga stationer
    - vilken sjukdom bör man bota först
  _role_opinions:
    - vilken roll är starkast
    - bästa kombinationen av roller
  _merchandise:
    - var kan man köpa spelet
    - vad kostar lådan
    - vilken storlek har korten
    - vilken expansion rekommenderar ni
  _digital:
    - kan man spela online
    - finns det en mobilversion
  _trivia:
    - vem skapade spelet
    - finns det liknande spel
