# A caption for each example in ../examples/, model-written: ruling id, then the example's name, then one sentence
# that says what is set up, what is tried and what comes of it.

editions:
  toronto-in-2008: "On the 2008 board the Scientist drives from Chicago to Toronto."
  toronto-in-2013: "The 2013 board has Montréal instead, so the drive from Chicago to Toronto is refused."

turn-order:
  a-whole-turn: "The Scientist takes a last action, draws two cards and infects two cities, and the next player's turn begins."
  action-after-the-draw: "The Scientist draws the Paris card and tries to fly with it at once, but the actions are over."

actions:
  stopping-early: "After one drive the Scientist gives up the other three actions and goes on to the draw."
  a-fifth-action: "Four drives take the Scientist from Atlanta to Paris, and a fifth is refused."
  passing-in-2008: "In 2008 the Scientist spends the last action on a pass and then draws."

whose-move:
  event-out-of-turn: "On the Scientist's turn the Medic plays his own Government Grant and chooses Cairo."
  action-out-of-turn: "On the Scientist's turn the Medic tries to drive to Miami and is refused."
  share-between-others: "On the Scientist's turn the Medic cannot give the Atlanta card to the Dispatcher, though all three are in Atlanta."

consent:
  taken-as-agreed: "The Scientist airlifts the Medic to Lagos, and the referee takes it that the Medic has agreed."

drive:
  across-the-edge: "From Sydney the Scientist drives off the edge of the map and reaches Los Angeles in one action."
  no-line: "No line joins London and Milan, so the Scientist's drive is refused."

direct-flight:
  destination-card: "In Atlanta the Scientist discards the Tokyo card and flies to Tokyo."
  teammates-card: "The Tokyo card is in the Medic's hand, so the Scientist cannot fly there with it."

charter-flight:
  card-of-this-city: "In Lima the Scientist discards the Lima card and charters a flight to Moscow."
  only-the-destination: "Holding only the Moscow card, the Scientist cannot charter a flight out of Lima."

shuttle-flight:
  two-stations: "With stations in Atlanta and Delhi, the Scientist flies between them without a card."
  no-station-to-leave: "Miami has no station, so the shuttle flight from there to Delhi's station is refused."

must-move:
  flight-on-the-spot: "Already in Paris, the Scientist tries to spend the Paris card on a flight to Paris and is refused."
  flight-next-door: "The Scientist may spend the Paris card on a charter flight from Paris, even just next door to London."

pawns-together:
  joining-two-others: "The Scientist drives into Miami, where the Medic and the Researcher already stand, and on to Bogotá."

build-station:
  with-the-card: "In Cairo the Scientist discards the Cairo card and builds a station."
  card-of-another-city: "Standing in Algiers with only the Cairo card, the Scientist cannot build."

station-limit:
  moving-one: "With all six stations out, the Scientist pays the Sydney card and moves Atlanta's station to Sydney."
  a-seventh: "With all six stations out, building in Sydney without moving one of them is refused."
  moving-too-soon: "Five stations are still in the supply, so Atlanta's cannot be moved to Sydney."

treat-disease:
  one-cube: "In blue Paris the Scientist treats black and removes one of its two black cubes."
  cured-color: "Red is cured, so one action removes all three red cubes from Tokyo."
  next-door: "The red cubes are in Tokyo, so the Scientist has nothing to treat next door in Osaka."

treat-several-colors:
  two-actions: "The Medic clears Istanbul's black cubes with one action and its blue cubes with a second."
  one-action-left: "The Medic's last action clears black from Istanbul, and none is left for blue."

share-knowledge:
  card-of-this-city: "With both in Moscow, the Scientist takes the Moscow card from the Medic."
  another-card: "With both in Moscow, the Scientist cannot take the Paris card from the Medic."

discover-cure:
  any-station: "At the station in red Tokyo the Dispatcher discards five blue cards and cures blue."
  pooled-cards: "The Dispatcher has four blue cards and the Medic beside him has the fifth, so the cure is refused."

pointless-actions:
  second-cure: "Blue is already cured, so the Scientist cannot spend four blue cards on curing it again."
  second-station: "Atlanta already has a station, so the Scientist cannot build another there."
  ending-instead: "With nothing useful to do, the Scientist ends the actions and draws."

cured-still-spreads:
  new-cube-and-outbreak: "Yellow is cured, yet infection cards still put a cube in Lagos and make Santiago break out."

eradication:
  last-cube: "Red is cured, and treating its last cubes in Osaka eradicates it."
  cure-with-no-cubes: "No blue cube is on the board, so the Scientist's cure eradicates blue on the spot."
  cleared-but-uncured: "The last red cube is treated before red is cured, so the Seoul card brings red back."

eradicated-cards:
  infection-card: "Red is eradicated, so Tokyo gets no cube but still counts as one of the two infection cards."
  epidemic: "An epidemic in Tokyo places no eradicated red, but the rate still rises and Intensify still happens."
  no-card-in-its-place: "Tokyo's card does nothing because red is eradicated, yet the turn ends with the second card, so a third is refused."

drawing-cards:
  full-hand: "Already holding seven cards, the Scientist still draws two more together."
  skipping-the-draw: "With a full hand the Scientist tries to skip the draw and infect, and is refused."

hand-limit:
  down-to-seven: "Drawing up to nine cards, the Scientist discards a new one and plays Airlift, and play goes on."
  still-eight: "Drawing up to nine cards, the Scientist discards only one, so the infection step cannot begin."

hand-limit-timing:
  after-the-epidemic: "The Scientist draws an eighth card and an epidemic, resolves the epidemic, discards and only then infects."
  waiting-for-infections: "Still holding eight cards after the epidemic, the Scientist may not turn an infection card before discarding."

hand-limit-after-share:
  cure-first: "The Scientist takes an eighth card that completes a cure, but may not cure before discarding."
  receiver-discards: "Given an eighth card on the Scientist's turn, the Medic discards at once, and the actions go on."

hand-limit-what-counts:
  event-counts: "Seven city cards and an Airlift make eight, so the Scientist cannot go on to infect."
  stored-event: "Holding seven cards, the Contingency Planner stores Airlift and drives on without a discard."

voluntary-discard:
  unwanted-card: "Holding two cards, the Scientist tries to throw Lima away and is refused."
  over-the-limit: "The draw brings the Scientist to eight cards, so now Lima may be discarded."

taking-discards:
  another-role: "The Scientist tries to take Airlift from the discard pile and is refused."
  city-card: "Even the Contingency Planner cannot take the Paris card from the discard pile."

epidemic:
  three-steps: "An epidemic puts three cubes in Lagos, the discards go back on top, and the infection step follows."
  skipping-intensify: "After an epidemic in Lagos, turning an infection card before Intensify is refused."

epidemic-existing-cubes:
  one-cube-there: "Osaka has one red cube, so an epidemic tops it up to three and causes one outbreak."
  another-color-there: "Madrid has only black cubes, so an epidemic adds three blue without an outbreak, and a team on seven outbreaks survives."

intensify:
  discards-come-back: "Intensify puts Essen, Lima and the epidemic's Delhi on top, and Lima comes up again."
  a-new-city: "After Intensify the top three cards are Delhi, Essen and Lima, so Sydney cannot come up next."

epidemic-card:
  no-replacement: "Having drawn Paris and an epidemic, the Scientist asks for a replacement card and is refused."
  one-of-the-two: "In 2008 too the epidemic is one of the two cards and leaves the hand, so a hand of six grows only to seven and play goes on."

double-epidemic:
  second-city-breaks-out: "Two epidemics hit Lagos and then Osaka, which is reshuffled alone, comes up first and breaks out."
  both-before-intensify: "With two epidemics drawn, the second cannot begin before the first one's Intensify."

infection:
  two-cards: "At a rate of 2, Moscow and Lima each get one cube of their own color, and the turn ends."
  one-card-short: "Only one of the two infection cards has been turned, so the next player cannot start moving."

infection-rate:
  third-epidemic: "The third epidemic raises the rate to 3, and three infection cards are turned in that same turn."
  first-epidemic: "The first epidemic leaves the rate at 2, so the turn ends with the second infection card and a third is refused."

infection-deck-empty:
  last-card: "Osaka is the infection deck's last card, so turning it makes the discards into a new deck at once."

outbreak:
  fourth-cube: "Seoul already has three red cubes, so its card causes an outbreak into Beijing, Shanghai and Tokyo."

outbreak-colors:
  colors-do-not-add-up: "Algiers breaks out, and Paris simply takes a black cube beside its three blue ones."
  chain-keeps-its-color: "Blue Paris holds three black cubes, so Algiers sets it off and it spreads black to its neighbors."

chain-reaction:
  no-bouncing-back: "Santiago sets off Lima, which does not set Santiago off again, so the marker goes from five to seven and the game goes on."

chain-two-cubes:
  one-from-each: "Algiers breaks out and sets off Cairo, and Istanbul gets a black cube from each."
  filled-then-set-off: "Istanbul starts with two cubes, is filled by the outbreak in Algiers and is set off by the one in Cairo."

outbreak-twice:
  two-cards: "Lima breaks out in Santiago's chain, and again when its own card is turned next."

chain-order:
  first-in-first-out: "Osaka sets off Taipei and Tokyo, and Taipei's outbreak is finished before Tokyo's begins."

event-cards:
  costs-no-action: "With one action left, the Scientist plays Government Grant on Delhi and still has that action to fly there."
  played-twice: "Once played, Airlift is in the discard pile, so it cannot move a second pawn to Cairo."

event-timing:
  between-epidemics: "Airlift is played once the first of two epidemics is finished, before the second begins."
  before-intensify: "In 2013 Airlift is refused between an epidemic's cubes and its Intensify."
  before-intensify-in-2008: "In 2008 Airlift is allowed between an epidemic's cubes and its Intensify."

event-timing-2008:
  inside-an-epidemic: "In 2008 one event is played as soon as an epidemic is drawn, and another just before Intensify."
  card-already-seen: "Even in 2008, Seoul's card and its outbreak are resolved before One Quiet Night can be played in answer."

event-between-player-cards:
  before-the-draw: "After the last action the Scientist plays Airlift and then draws both cards."
  one-card-first: "Hoping to play Airlift in between, the Scientist draws just one card and is refused."

event-during-epidemic:
  too-late: "In 2013 an Airlift drawn together with an epidemic cannot be played before that epidemic."
  after-intensify: "An Airlift drawn together with an epidemic is played once Intensify is done."
  in-2008: "In 2008 an Airlift drawn together with an epidemic may be played before the epidemic's city is turned."

event-between-infections:
  guarding-the-next-card: "Seoul's outbreak stands, but airlifting the Quarantine Specialist to Tokyo afterward stops the next card."

event-while-discarding:
  teammates-event: "While the Scientist holds eight cards the Medic plays Airlift, and the Scientist then discards."
  still-owed: "The Medic's Airlift leaves the Scientist with eight cards, so the infection step still has to wait."

airlift:
  medic-lands: "The Scientist airlifts the Medic to Karachi, where he clears the cured black cubes on landing."
  same-city: "The Medic is already in Karachi, so he cannot be airlifted there."

government-grant:
  far-away: "Government Grant puts a station in Hong Kong with no pawn there and no Hong Kong card."
  station-already-there: "Atlanta already has a station, so Government Grant cannot be played on it."

grant-six-stations:
  moving-one: "With all six stations out, Government Grant moves Lima's station to Lagos."
  a-seventh: "With all six stations out, Government Grant cannot add a seventh in Lagos."

forecast:
  chosen-order: "Forecast shows six cards, Sydney and Paris are put on top, and those two are infected."
  leaving-one-out: "Putting back only five of the six Forecast cards, without Bogotá, is refused."

forecast-timing:
  after-intensify: "Played after Intensify, Forecast sorts the six reshuffled cards and puts the epidemic's Lagos last."
  buried-in-2008: "In 2008 Forecast puts Sydney first during an epidemic, but Intensify lays Osaka over it, so Sydney comes second."
  inside-an-epidemic: "In 2013 Forecast is refused once an epidemic has been drawn and is not yet resolved."

one-quiet-night:
  one-step-skipped: "After One Quiet Night the Scientist still draws but infects nothing, and the next player infects as usual."
  turning-a-card-anyway: "Once One Quiet Night is played, turning Cairo's infection card in that step is refused."

quiet-night-epidemic:
  epidemic-goes-ahead: "Despite One Quiet Night an epidemic puts three cubes in Lagos, and only the infection step is skipped."
  skipping-the-epidemic: "After One Quiet Night the Scientist draws an epidemic, tries to leave it unresolved and is refused."

quiet-night-mid-step:
  next-turn-is-skipped: "Played after the first infection card, One Quiet Night lets the second be turned and skips the next turn's step."
  skipping-the-second-card: "One Quiet Night is played after the first infection card, but the next player cannot start before the second is turned."

quiet-night-twice:
  played-back-to-back: "The Contingency Planner plays One Quiet Night twice before the skip, and the following turn still infects."
  played-a-turn-apart: "The Contingency Planner replays One Quiet Night after the first skip, and a second step is skipped."

resilient-population:
  not-immune: "Resilient Population removes Lima's card, but an outbreak in Santiago still gives Lima a cube."
  pile-is-empty: "Intensify has emptied the discard pile, so Resilient Population can no longer remove Lagos."
  step-over-in-2008: "In 2008 Cairo's card reaches the discard pile when the infection step ends, and Resilient Population then removes it."

resilient-during-epidemic:
  the-epidemics-city: "Drawn with the epidemic, Resilient Population removes the epidemic's Lagos just before Intensify."
  too-early: "In 2013 Resilient Population is refused while the drawn epidemic's city has not yet been infected."
  early-in-2008: "In 2008 Resilient Population may remove Lima even before the drawn epidemic's city is turned."

resilient-just-turned:
  in-2013: "In 2013 Cairo is the step's first infection card, and Resilient Population removes it before the second."
  in-2008: "In 2008 Cairo is the step's first infection card, and it cannot be removed until the step is over."

medic:
  whole-color: "Black has no cure, yet one action of the Medic's removes all three black cubes from Mumbai."
  passing-through: "Yellow is cured, so the Medic clears Miami and Bogotá just by driving through."

medic-automatic:
  teammates-cure: "The Scientist cures blue while the Medic stands on its last cubes in Essen, so they go at once and blue is eradicated."

medic-prevention:
  cured-color: "Red is cured, so the Medic keeps both Tokyo's own card and Osaka's outbreak from putting a cube in Tokyo."
  uncured-color: "Red has no cure, so Tokyo gets its cube although the Medic is there."

scientist:
  four-cards: "At Atlanta's station the Scientist cures blue with four blue cards."
  no-station: "The Scientist has four blue cards, but Paris has no station, so the cure is refused."

researcher:
  any-city-card: "In Atlanta on the very first turn, the Researcher gives the Tokyo card to the Medic."
  from-afar: "The Researcher in Atlanta cannot give a card to the Medic in Miami."

researcher-direction:
  taking-from-her: "On his own turn the Medic takes the Delhi card from the Researcher in Atlanta."
  she-takes: "In Atlanta the Researcher tries to take the Delhi card from the Medic and is refused."

researcher-events:
  in-2013: "In 2013 the Researcher cannot give Airlift to the Medic beside her."
  in-2008: "In 2008 the Researcher gives Airlift to the Medic beside her."

dispatcher:
  moving-and-joining: "The Dispatcher drives the Medic from Cairo to Baghdad, then joins him there without a card."
  nobody-there: "No pawn stands in Tokyo, so the Dispatcher cannot send the Medic there without a card."

dispatcher-cards:
  his-own-card: "From Atlanta the Dispatcher discards his Cairo card to charter the Medic from Cairo to Sydney."
  the-owners-card: "The Dispatcher cannot fly the Medic to Sydney with the Medic's own Sydney card."

dispatcher-limits:
  treating-from-afar: "The Dispatcher moves the Medic to Baghdad, but the Medic cannot treat its uncured cubes on the Dispatcher's turn."
  medic-still-clears: "Black is cured, so the Medic clears Baghdad as soon as the Dispatcher moves him there."

operations-expert:
  build-fly-build: "The Operations Expert builds in Lima without a card, discards Paris to fly to Delhi and builds again."
  second-flight: "The Operations Expert takes his special flight to Delhi's station, and a second one that turn is refused."
  no-flight-in-2008: "In 2008 the Operations Expert cannot discard Paris to fly from Atlanta's station to Delhi."

contingency-planner:
  teammates-event: "The Medic plays Airlift, and the Contingency Planner stores it from the discard pile."
  one-at-a-time: "With Airlift already stored, the Contingency Planner cannot take Forecast."

planner-reuse:
  twice: "The Contingency Planner plays Airlift from his hand, stores it and plays it a second time."
  a-third-time: "Played from the role card, Airlift leaves the game and cannot be stored again."

quarantine-specialist:
  here-and-next-door: "On the Scientist's turn the Quarantine Specialist in Paris keeps cubes out of Paris and neighboring Algiers."
  two-links-away: "Cairo is two links from the Quarantine Specialist in Paris, so it gets its cube."

quarantine-epidemic:
  next-door: "From Tokyo the Quarantine Specialist shields Osaka from an epidemic's cubes, but the rate rises and Intensify happens."

quarantine-outbreak:
  protected-city: "Seoul has three cubes but is next to the Quarantine Specialist in Tokyo, so its card does not cause the eighth outbreak."
  farther-away: "Cairo breaks out beyond her reach, but the Quarantine Specialist in Paris keeps full Algiers out of the chain."

victory:
  fourth-cure: "The Scientist discovers the fourth cure, and the team wins with cubes still on the board."
  no-draw-afterward: "The fourth cure comes with the last action, and the draw that would follow is refused."

defeat-outbreaks:
  eighth-in-a-chain: "Santiago's outbreak is the seventh and sets off Lima's, the eighth, which loses the game."
  seventh: "Santiago's outbreak is the seventh, and the game goes on."

defeat-cubes:
  one-too-many: "Miami takes the last yellow cube and play goes on, until Santiago needs another and the game is lost."
  surplus-needs-no-supply: "The last two yellow cubes are enough to top up Santiago in an epidemic, and the game is lost only when its outbreak needs one for Lima."

defeat-cards:
  one-card-left: "The Scientist has to draw with one card left in the deck, and the game is lost."
  taking-the-last-card: "Only Paris is left in the deck, and drawing it alone is refused."

last-player-cards:
  winning-on-an-empty-deck: "The Medic draws the last two cards and infects, and the Scientist then wins with the fourth cure."
  losing-at-the-draw: "With the deck empty the Scientist still takes an action, and the game is lost only at the draw."

game-over:
  event-after-defeat: "Seoul's outbreak is the eighth, and airlifting the Quarantine Specialist in afterward is refused."
  event-in-time: "Airlifted to Seoul before its card is turned, the Quarantine Specialist prevents the eighth outbreak."

naming-cards:
  named-at-a-table: "At a table the move names Cairo as the infection card that came up, and Cairo is infected."
  unnamed-at-a-table: "At a table, an infection that does not say which card came up is refused."
  named-when-dealt: "In a game that the referee deals, naming Cairo as the infection card is refused."

possible-cards:
  top-group-first: "Lima is the last reshuffled card on top of the deck, and once it is turned Sydney can come up."
  card-in-a-hand: "The Paris card is in the Medic's hand, so the Scientist cannot have drawn it."

corrections:
  wrong-card-entered: "Milan was entered for the Scientist's Miami card, so the two are swapped and the flight to Miami works."
  game-that-is-dealt: "In a game that the referee deals, correcting Cairo's cubes is refused."

station-no-protection:
  atlanta-breaks-out: "Atlanta has a station, two pawns and three cubes, and breaks out like any other city."

cured-stops-infection:
  cards-but-not-epidemics: "With the house rule and yellow cured, an epidemic still fills Lagos, but its infection card then does nothing."
  official-rule: "Without the house rule, Lagos gets its cube although yellow is cured."

hand-limit-after-infection:
  discarding-last: "With the house rule the Scientist keeps eight cards through the infection step and discards before the next turn."
  shared-card: "Even with the house rule, the Scientist cannot take an eighth card from the Medic and drive on without discarding."
