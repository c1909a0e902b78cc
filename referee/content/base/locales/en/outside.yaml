# How the search knows a question about a product that it does not cover, and what it says then. Model-written.
# SPOILERS: the words under `legacy` give away parts of that game's story. No reply ever shows them.
#
# Entries are written as in lexicon.yaml, and the longer English ones serve every language. The longest entry wins.
#   products    `name`, as a response gives it; `words`, of which one is enough; `names`, which also count when
#               misspelled; `hints`, of which it takes two, or one next to a word of `tokens`;
#               `titles`, everyday words that count only with these capitals, or before a colon
#   base_game   the asker says that the base game is meant, after speaking of another
#   not         denies the product that follows
#   harmless    phrases that merely hold one of the above
#   uncovered_topics  questions about this game that no ruling answers. They are indexed like a ruling's questions,
#               and the search is not confident if they match a query best. A topic's id begins with `_`.

texts:
  uncovered: "This seems to be about {name}, which the referee does not cover. Its rules may differ from the base
    game's, so look in its own rulebook."
  left_out: "This seems to be about the expansion {name}, which this search left out. Ask again with that expansion
    and the 2013 edition."

products:
  on_the_brink: {name: On the Brink}
  bio_terrorist:
    name: the Bio-Terrorist challenge
    names: bioterrorist
    words: bioterror*, bio terror*, terrorist*, sabotag*, saboteur, infect locally, infect remotely, bio t,
      hidden player, traitor player, evil player, enemy player, secret player, his location sheet, the bad guy,
      captur*, hidden movement, location sheet
    hints: escap*, spotted, sighted, sighting*, villain, bad guy, black pawn, secret* mov*, mov* secretly, writ* down,
      prisoner, arrest*, traitor, hidden, secretly, one against all, one vs all
  in_the_lab:
    name: the expansion In the Lab
    titles: In the Lab, In The Lab
    words: in the lab expansion, in the lab exp, expansion in the lab, pandemic in the lab, in in the lab,
      with in the lab, for in the lab, from in the lab, play* in the lab, bought in the lab, added in the lab,
      lab challenge, lab expansion, lab board, lab action*, lab abilit*, pilot, pilots, virologist*, liaison*, liason*,
      field director*, centrifug*, separator, growth dish*, sample dish*, sequence card*, sequence a disease,
      sequenc* the disease, characteriz*, characteris* a, characteris* the, research line*, process* a sample,
      process* sample*, process* the sample*, test* a cure, test* the cure, worldwide panic, world wide panic,
      rival team*, team research station*, team station*, infection zone ban, improved sanitation, highly contagious,
      resistant to treatment, cdc card, cdc action*, cdc turn, side board, sideboard, lab dish*, cure vial spot,
      the cdc get*, cdc s turn, cdc s action*, sequenced, local liaison, mission board, prestige, dishes, dish to
    hints: award, awards, dish, sequence, passenger*, other team*, teams, bonus card*, solo, cdc, secret goal*,
      side board, test*, process*, sequencing, team game, goal card*
  state_of_emergency:
    name: the expansion State of Emergency
    names: state of emergency
    words: soe, hinterland*, superbug*, super bug*, emergency event*, colonel*, veterinar*, the vet, gene splicer*,
      splicer, first responder*, pharmacist*, quarantine marker*, quarantine token*, impos* a quarantine,
      impos* quarantine*, plac* a quarantine, put* a quarantine, vaccine factor*, vaccine dose*, distribut* vaccin*,
      collect* vaccin*, patient zero, limited options, cdc planes grounded, disease hot spot, disease zones expand,
      sanitation breakdown, logistics failure, containment failure, time runs out card, advance team, infection rumor,
      local initiative, sample delivery, emergency conference, resource planning, a quarantine on, a quarantine in,
      quarantine on it, 2 side, animal die, animal disease*, cure bonus*, vaccine vial*, quarantine a city,
      quarantine action, the quarantines, factory, factories, doses, untreatable, bad event*
    hints: animal*, farm, vaccine*, quarantines, die roll, roll* the die, emergency card*
  legacy:
    name: Pandemic Legacy
    names: legacy
    words: season 0, season 1, season 2, season zero, season one, season two, first season, second season, sticker*,
      scar, scars, scarred, dossier*, funding level*, our funding, funded event*, unfunded, panic level*, panic,
      rioting, riot, riots, collapsing, fallen city, fallen cities, city has fallen, city is fallen, civilian*, faded,
      coda, roadblock*, road block*, military base*, positive mutation*, win bonus*,
      starting research station sticker, haven, havens, supply cube*, plague cube*, produce supplies, supply center*,
      supply centre*, recon, forsaken, hollow men, sea lane*, rationed event*, ration level, exposure, prologue,
      safehouse*, safe house*, soviet*, alias, aliases, surveillance, liabilit*, debrief*, incident marker*,
      incident token*, campaign, next month, same month, each month, early january, late january, top secret, soldier,
      immunologist, equipment card*, grenade*, binoculars, relationship token*, search track, paramilitary, s0, s1,
      s2, no spoilers, spoiler*, legacy deck, advent calendar, open a door, open the door, open a box, open box,
      open the next box, open a package, name the disease, name a disease, name our character*, write on the board,
      write on the card*, write on it, character is lost, character was lost, lost character*, lose a character,
      lose the character, character dies, city at level, city is at level, city s at level, s at level, level 1 city,
      level 2 city, level 3 city, level 4 city, level 5 city, collapsed city, collapsed cities, unstable city,
      mandatory objective*, optional objective*, objective card*, laborer*, labourer*, radio operator, instructor,
      farmer*, administrator, make supplies, makes supplies, making supplies, deliver* supplies, on the grid,
      off the grid, to the grid, inoculat*, monitor action, satellite tower*, shelter*, assembl* a team,
      acquir* target*, acquir* a target, identify* target*, allied team*, neutral team*, allied cit*, neutral cit*,
      threat card*, threat deck, lose cover, lose a cover, visa, visas, cia, kgb, sabik, zombie*, production unit*,
      permanent station*, permanent research station*, destroy the card, destroy a card, rip up, ripped up, rip it up,
      january game, february game, march game, april game, may game, june game, july game, august game,
      september game, october game, november game, december game, incurable, connect a new city, connect a city,
      passport*, scratch* off, upgrade*, agents, grey cube*, gray cube*, green figure*, zombie figure*, cold war,
      second half of the month, first half of the month
    hints: january, february, march, april, june, july, august, september, october, november, december, month, months,
      funding, objective*, relationship*, rival, rivals, co worker*, unstable, collaps*, fallen, rip, ripped, tear up,
      tore, torn, scratch*, next game, second attempt, second try, sealed, package, box 8, mission*, agent, agents,
      character, characters, equipment, grid, supplies, carry over, permanent*, military, season, in may, next one,
      into the next, door, doors, replay*, calendar, lost twice, level 2, level 3, level 4, level 5, incident*, van,
      vans, cover, destroy*, new cities, between games, stockpile, frequenc*, neutraliz*, neutralis*,
      starting research station*, starting station*
  iberia:
    name: Pandemic Iberia
    names: iberia
    words: iberia*, railroad*, railway*, rail road*, rail token*, rail line*, rail network, purif*, sailor*,
      agronomist*, politician, rural doctor, royal academy, influx of patients, historical disease*,
      prevention token*, prevention marker*, port to port, port city, port cities, carriage*, clean water, by train,
      by rail, nurse s token, nurses token, nurse token, second hospital, blue hospital, red hospital, black hospital,
      yellow hospital, malaria, typhus, rails, barcelona, lisboa, sevilla, valencia, the tracks in, along the tracks,
      lay track*, research a disease, researching a disease, two ports, between ports
    hints: nurse, hospital*, water, train, trains, rail, port, ports, patient*, region, regions, cholera,
      yellow fever, lisbon, researched, track, tracks, albufeira, porto, zaragoza, gibraltar, 1848, spain, portugal
  rising_tide:
    name: "Pandemic: Rising Tide"
    names: rising tide
    words: dike, dikes, dyke, dykes, pumping station*, pump, pumps, water cube*, sea level, hydraulic*, storm card*,
      water flow*, zuiderzee, noordzee, port master, pump operator, warehouse manager, carpenter, sanitation engineer,
      polder*, sea rises, north sea, degrad*
    hints: flood*, water, storm*, region, regions, port, ports, dutch, netherlands, breach*
  fall_of_rome:
    name: "Pandemic: Fall of Rome"
    names: fall of rome
    words: barbarian*, legion, legions, vandal, vandals, visigoth*, ostrogoth*, goths, huns, saxon*, tribe, tribes,
      forg* an alliance, forg* alliance*, enlist*, revolt*, decline marker, decline track, magister*, consul, vestal*,
      mercator, praefectus, regina, migration path*, migration line*, roma, fort, forts, sacked, battle dice,
      dice in a battle, in a battle, allianc*, recruit*, franks
    hints: rome, roman*, sack*, battle*, invad*, invasion*, army, armies, corrupt*, ambush*, empire, emperor,
      constantinopolis, carthago
  reign_of_cthulhu:
    name: "Pandemic: Reign of Cthulhu"
    names: cthulhu
    words: cthul*, cthuh*, chtul*, cthlu*, ktul*, cultist*, shoggoth*, shogoth*, sanity, go* insane, went insane,
      insanity, relic, relics, evil stirs, awakening*, summoning card*, summoning deck, summoning rate, clue card*,
      seal* a gate, seal* the gate*, seal* gate*, sealed gate*, arkham, innsmouth, dunwich, kingsport, occultist,
      elder sign, great old one*, azathoth, hastur, yig, investigator*, clos* the portal, clos* a portal,
      clos* the gate, clos* a gate, sanity die, lovecraft*, gate, gates, ritual*, magician, detective, take the bus,
      take a bus
    hints: seal*, old one, insane, sane, bus, awake*, awoke, hunter, reporter, driver, church, portal*, mad, madness,
      monster*, old ones, clue, clues
  the_cure:
    name: "Pandemic: The Cure"
    titles: The Cure
    words: pandemic the cure, dice game, dice version, treatment center*, treatment centre*, infection dice,
      infection die, infection bag, player dice, action dice, reroll*, re roll*, experimental meds, region tile*,
      cdc tile, syringe*, biohazard result*, biohazard face*, biohazard die, biohazard dice, roll* a biohazard,
      roll* biohazard*, roll* for a cure, roll* for the cure, roll* to cure, cure roll*, my dice, his dice, her dice,
      your dice, their dice, our dice, locked dice, lock* up dice, many dice, the die, need to roll, have to roll,
      dice one
    hints: dice, roll, rolls, rolling, bag, biohazard*, bottl*, region, regions, thirteen, 13, crosses, locked, lock*,
      rolled
  contagion:
    name: "Pandemic: Contagion"
    titles: Contagion
    names: pandemic contagion
    words: contagion card*, in contagion, play* contagion, incubation*, death toll, mutat* my, mutat* your,
      my own disease, play* as a disease, play* as the disease*, world health organization card*, resistance level,
      my resistance, my infection level, my incubation, scores the points
    hints: contagion, resistance, points, scor*, my disease, skull*, who card, my cubes, my infection, victory point*
  hot_zone:
    name: "Pandemic: Hot Zone"
    names: hot zone
    words: hot zone*, hotzone*, crisis card*, crisis event*, crises, north america one, europe version,
      europe edition, north america edition
    hints: crisis, north america version, three diseases, small box, north america, little one, 3 diseases,
      travel size, mini version
  rapid_response:
    name: "Pandemic: Rapid Response"
    names: rapid response
    words: sand timer, time token*, cargo bay, cargo hold, supply crate*, waste track, recycling room,
      recycling center, hourglass, crate*, cargo
    hints: waste, timer, real time, deliver*, dice
  world_of_warcraft:
    name: "World of Warcraft: Wrath of the Lich King"
    names: warcraft, lich king
    words: ghoul*, abomination*, icecrown, scourge, northrend, arthas, despair marker, despair track
    hints: quest, quests, hero, heroes, stronghold*, despair, overrun*
  star_wars:
    name: "Star Wars: The Clone Wars"
    names: star wars, clone wars
    words: jedi, droid*, blockade*, squad card*, ventress, dooku, grievous
    hints: planet*, villain*, mission*, squad*, scheme*
  fate_of_the_fellowship:
    name: Fate of the Fellowship
    names: fellowship
    words: lord of the rings, frodo, nazgul*, sauron, mordor, gandalf, shadow troop*, hobbit*, mount doom
    hints: ring, hope, troop*, shadow, muster*

base_game: base game, basic game, base pandemic, base box, core game, vanilla, regular pandemic, normal pandemic,
  plain pandemic, original pandemic, standard pandemic, classic pandemic, ordinary pandemic, regular game,
  original game, plain game, ordinary game, no expansion*, without expansion*, without any expansion*
not: not, no, without, never played, not playing, not using, t have, t own, dont have, dont own, t playing, unlike,
  rather than, instead of
harmless: haven t, in a panic, to panic, t panic, dont panic, we panic, i panic, panic mode, a team game, my sanity,
  our sanity, sanity check, price sticker, auto pilot, fort lauderdale, roll over, rolls over, rolled over, roll back,
  like the base game, like in the base game, as the base game, as in the base game, than the base game,
  than in the base game, from the base game, like base game, like in base game, with the base game, to the base game,
  like regular pandemic, like in regular pandemic, as in regular pandemic, like normal pandemic,
  like in normal pandemic, as in normal pandemic, like the original game, like in the original game,
  as in the original game, like vanilla, like in vanilla, like in the regular game, as in the regular game,
  like in base pandemic, as in base pandemic, upgrad* from, upgrad* to
tokens: token, tokens, marker, markers, tile, tiles, counter, counters

uncovered_topics:
  _map:
    - which cities are adjacent to Cairo
    - what does Madrid connect to
    - neighbors of Chicago
    - which cities border Delhi
    - how many connections does Baghdad have
    - how many neighbours has Osaka got
    - is Paris connected to Milan
    - what cities link to Bogota
    - list the cities next to Karachi
    - which city has the fewest links
    - most connected city on the map
    - what can I reach from Miami in two moves
    - how far is Lima from Seoul
    - fastest route from London to Beijing
    - how many actions to get from Essen to Lagos
    - is there a line between Algiers and Madrid
    - where is Khartoum on the board
    - why is there no link from Santiago to Buenos Aires
    - why is Berlin not on the map
  _city_facts:
    - what colour is Moscow
    - is Tehran black or red
    - which cities are yellow
    - list of the blue cities
    - which disease does Manila belong to
    - what is the population of Seoul
    - which city has the smallest population
    - what country is Kinshasa in
    - full list of city cards
    - what do the flags on the cards mean
    - how do you pronounce Riyadh
  _strategy:
    - what is the best strategy
    - any tips, we keep losing
    - how do we win more often
    - where should we build our stations
    - is it better to treat or to collect cards
    - should we bother eradicating
    - which disease should we cure first
    - what should we do on the first turn
    - when should I play Forecast for the most value
    - is it smart to hold on to events
    - which card should I discard
    - should we let a city outbreak
    - how do you keep the black region under control
    - is it worth flying or should I save the cards
    - what percentage of games do you win
    - best city to remove with Resilient Population
    - how do you usually handle the early game
    - is the game easier with fewer players
    - what player count is the most fun
    - can some deals simply not be won
    - how do you stop one person from bossing, any advice
    - which cities are the most dangerous
    - in what order do you like to cure the diseases
    - which challenge is the hardest
    - who should ideally take the first turn
    - how long do your games usually go
  _role_opinions:
    - which role is the strongest
    - is the Scientist better than the Researcher
    - best pair of roles
    - is the Contingency Planner useless
    - how do I get the most out of the Operations Expert
    - is the Quarantine Specialist too strong
    - role tier list
    - what is your favourite role
    - which event card is the most useful
    - which roles do you recommend for beginners
    - where should the Medic spend his time
    - is the Generalist any good
    - which role should I pick for a two player game
    - should the Medic only ever treat
  _odds:
    - what are the odds of an epidemic next turn
    - chance of drawing five of a colour in the opening hands
    - how likely is a loss on the first turn
    - average number of outbreaks in a game
    - probability that Paris comes up again
    - statistics on how games are lost
  _merchandise:
    - where can I buy the game
    - how much does it cost
    - which sleeves do I need
    - what size are the cards
    - how big is the board
    - how do I get a lost piece replaced
    - my card is damaged, will the publisher send another
    - how do you store everything in the box
    - is the expansion worth buying
    - which version should I get
    - which Pandemic should we try next
    - are the card backs compatible between printings
    - is there a rulebook in German
    - where can I download the rules
    - is it playable for someone who is colour blind
    - upgraded components, nicer cubes
    - the pawns are too big for the cities
    - my board does not lie flat
  _digital:
    - is there a mobile app
    - can we play online with friends
    - the Steam version freezes
    - how do I undo in the iPad game
    - why was the app removed from the store
    - can we play over a video call
    - is there an AI that plays it
    - achievements in the digital edition
  _trivia:
    - who made this game
    - when was it first published
    - did it win any awards
    - how realistic is the game
    - why is it set in Atlanta
    - what other games are like this one
    - other good cooperative games
    - how many copies has it sold
    - is there a world championship
    - how do you score a game
    - I made my own role, what do you think
    - ideas for new event cards
    - are there any fan scenarios
    - what is the story behind the characters
    - has anyone used it for teaching
    - is there a good video that teaches it
    - why do people like this game
    - just had our closest game ever
    - here is a house rule I came up with, opinions?
    - how do I explain it to my parents
