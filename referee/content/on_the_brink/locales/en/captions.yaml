# A caption for each example in ../../examples/, model-written. The format is that of the base game's captions.yaml.

on-the-brink:
  opted-in: "In a game with On the Brink, the Field Operative takes a blue cube in Atlanta as a sample."
  not-opted-in: "In a game that has not named the expansion, taking a sample is refused."

five-players:
  fifth-seat: "The fourth player infects two cities, and the turn passes to the fifth."

seven-epidemics:
  rate-stays: "The seventh epidemic puts three cubes on Lagos, and the infection rate stays at 4."

event-count:
  one-too-many: "Two players already hold their game's four event cards, so a draw that names a fifth is refused."

archivist:
  card-just-flown: "The Archivist flies to Tokyo with its card, and spends another action to take the card back."
  twice-in-a-turn: "The Archivist takes back the Atlanta card, and cannot take Miami's in the same turn."

archivist-hand-limit:
  eighth-card: "The Archivist takes back an eighth card and drives on without discarding."
  ninth-card: "With a ninth card, the Archivist cannot drive on until he discards."

containment-specialist:
  two-colors: "The Containment Specialist drives to Miami, which has two blue and three yellow cubes, and one of each goes."

containment-moved-by-others:
  dispatched: "The Dispatcher drives the Containment Specialist to Chicago, which loses one of its three cubes."

containment-new-assignment:
  standing-still: "A player becomes the Containment Specialist in a city with three cubes, and treating one still leaves two."

epidemiologist:
  any-city-card: "In Atlanta the Epidemiologist takes the Medic's Tokyo card for free, and flies there with her last action."
  twice-in-a-turn: "The Epidemiologist takes one card from the Medic, and is refused a second in the same turn."

epidemiologist-timing:
  after-the-last-action: "The Epidemiologist reaches the Medic with her last action, and takes a card from him before she draws."

field-operative:
  cure-with-samples: "The Field Operative takes a third blue sample, and cures blue with the samples and three cards."
  twice-in-a-turn: "The Field Operative takes one sample, and is refused a second in the same turn."

samples-supply:
  out-of-turn: "Just before the Scientist infects, the Field Operative returns two of his three red samples to the supply."

samples-eradication:
  last-cube: "The Field Operative takes the last cube of cured blue as a sample, and blue is eradicated."

generalist:
  five-drives: "Five drives take the Generalist from Atlanta to Milan in one turn."

troubleshooter:
  look-and-fly: "The Troubleshooter looks at two infection cards, flies to Tokyo by showing its card, and then builds with that card."
  look-too-late: "After a drive, the Troubleshooter can no longer look at the infection deck."

troubleshooter-other-pawns:
  flying-a-teammate: "Under Special Orders the Troubleshooter flies the Medic to Tokyo, and keeps the card."
  being-flown: "The Dispatcher flies the Troubleshooter to Tokyo, and discards the card as usual."

troubleshooter-travel-ban:
  one-card: "During a Commercial Travel Ban the Troubleshooter sees only the top card, Lima."

event-current-player:
  teammates-card: "The Medic plays Mobile Hospital on the Scientist's turn, and it is the Scientist's drive that removes a cube."

borrowed-time:
  two-more: "With one action left the Scientist plays Borrowed Time, and makes three drives to Lima."

borrowed-time-timing:
  before-the-draw: "With no action left and the cards not yet drawn, the Scientist plays Borrowed Time and drives on."
  after-the-draw: "The Scientist draws Borrowed Time, and cannot play it in the same turn."

commercial-travel-ban:
  one-round: "After the Scientist's Commercial Travel Ban each player infects one city, and it ends as the Scientist's next turn begins."

travel-ban-epidemic:
  still-one-card: "An epidemic raises the track's rate to 3 during the ban, and the infection step still turns one card."

travel-ban-mid-step:
  second-card-due: "Commercial Travel Ban is played after the first infection card, and the second is still turned."

travel-ban-planner:
  still-in-force: "The Contingency Planner plays Commercial Travel Ban, and cannot store it while it runs."

mobile-hospital:
  two-drives: "With Mobile Hospital the Scientist drives to Miami and picks its blue cube, then to Bogotá, which loses a yellow one."

mobile-hospital-timing:
  after-the-draw: "The Scientist draws Mobile Hospital, and cannot play it in the same turn."

mobile-hospital-compulsory:
  no-color-named: "Miami has cubes of two colors, so with Mobile Hospital a drive there that names neither is refused."

mobile-hospital-other-pawns:
  dispatched: "The Dispatcher plays Mobile Hospital, but cannot remove a cube by driving the Scientist to Miami."

mobile-hospital-roles:
  both-cubes: "The Containment Specialist drives to Miami with Mobile Hospital, and both of its cubes go."

new-assignment:
  works-at-once: "The Scientist becomes the Medic, and at once treats all three cubes in Atlanta with one action."
  role-in-use: "Another player is the Medic, so the Scientist cannot take that role."

new-assignment-old-role:
  taken-again: "The Medic becomes the Scientist, and the Contingency Planner replays New Assignment to become the Medic."

new-assignment-belongings:
  samples: "The Field Operative becomes the Medic, and his two red samples go back to the supply."

new-assignment-generalist:
  after-the-fourth: "After four actions the Scientist becomes the Generalist, and takes a fifth before drawing."

rapid-vaccine-deployment:
  linked-cities: "Right after curing red, the Scientist removes the red cubes of Osaka and Tokyo, which are linked."
  cities-apart: "Sydney and Tokyo are not linked, so the card cannot take a cube from each."

rapid-vaccine-timing:
  a-drive-between: "The Scientist cures red and drives to Miami, and it is then too late for Rapid Vaccine Deployment."

re-examined-research:
  far-away: "From Atlanta the Scientist gives the discarded Tokyo card to the Medic in Lima."

remote-treatment:
  two-cities: "From Atlanta the Scientist removes a black cube from Cairo and a red one from Tokyo."

remote-treatment-one-cube:
  only-cube: "Cairo has the only cube on the board, and Remote Treatment removes it."
  more-on-the-board: "With six cubes on the board, a Remote Treatment of just one is refused."

special-orders:
  paid-by-the-player: "Under Special Orders the Scientist discards the Tokyo card to fly the Medic there."

special-orders-timing:
  after-the-draw: "The Scientist draws Special Orders, and cannot play it in the same turn."

special-orders-limits:
  operations-flight: "Under Special Orders the Operations Expert uses his flight to send the Medic from Atlanta to Tokyo, and cannot use it again that turn."
  sent-to-a-pawn: "Special Orders does not let the Scientist call the Medic from Tokyo to Atlanta as the Dispatcher could."

virulent-strain:
  a-whole-epidemic: "The first epidemic is Slippery Slope: Lagos gets three cubes, yellow becomes the strain, the card takes effect, and Intensify follows."

strain-choice:
  a-tie: "After the first epidemic black and yellow have three cubes each, and the table draws black by lot."

strain-effects-last:
  after-a-cure: "The black strain is cured, yet Chronic Effect gives Delhi two cubes and Slippery Slope counts Cairo's outbreak twice."

strain-resilient-population:
  before-hidden-pocket: "Resilient Population removes Cairo, the only black card in the discard pile, before Hidden Pocket looks there."

strain-city-order:
  last-cube: "Algiers and Tehran are each due a cube and one is left, so Algiers gets it before the game is lost."

strain-prevention:
  quarantined: "The Quarantine Specialist in Cairo shields Algiers from Uncounted Populations, while Delhi gets its second cube."

chronic-effect:
  empty-city: "With a black strain, empty Delhi gets two cubes, and Cairo, which has one already, gets one."

complex-molecular-structure:
  usual-number: "The Scientist's usual four cards do not cure the black strain."
  one-more: "The Scientist cures the black strain with five cards."

government-interference:
  held: "Atlanta has two cubes of the blue strain, so the Scientist cannot simply drive away."
  treated-first: "The Scientist treats one of Atlanta's two strain cubes, and may then leave."

government-interference-treated:
  a-sample: "The Field Operative takes one of Atlanta's two strain cubes as a sample, and still cannot leave."

government-interference-airlift:
  airlifted: "Paris has a strain cube and none was treated there, so the Medic cannot be airlifted out."

hidden-pocket:
  back-again: "The eradicated black strain returns with a cube in Cairo, from the discard pile, and one in Delhi, this epidemic's city."

rate-effect:
  one-extra-card: "At a rate of 2, two cities of the black strain come up, and the step turns three cards in all."

rate-effect-travel-ban:
  second-card: "During the ban the one card is Cairo, a city of the black strain, so a second is turned."

slippery-slope:
  from-six: "With the marker at six, one outbreak of the strain in Cairo moves it to eight and loses the game."

unacceptable-loss:
  four-cubes: "An epidemic in Lagos makes yellow the strain, and four yellow cubes leave the supply."

uncounted-populations:
  any-city: "Cairo and Lima each have one cube of the yellow strain, and both get a second, though Cairo is a black city."

mutation:
  into-the-deck: "The first epidemic shuffles both Mutation cards onto the infection deck, and one comes up at once."

mutation-card:
  one-of-two: "A Mutation card puts a purple cube on Cairo, the bottom card, and one more card then completes a rate of 2."

mutation-events:
  chosen-order: "The Scientist draws two different mutation events, and chooses to resolve the second one first."
  two-at-once: "The Scientist draws two mutation events, and resolves them at once in the order named."

mutation-intensifies:
  exactly-two: "Cairo has exactly two purple cubes, and gets a third."

mutation-spreads:
  three-cities: "The bottom cards are Cairo, Lima and Tokyo, and each city gets one purple cube."

mutation-threatens:
  purple-already: "The bottom card is Cairo, which has a purple cube, so it is topped up to three and breaks out."

mutation-event-with-epidemic:
  in-the-pause: "The Scientist resolves The Mutation Threatens, plays Airlift, and only then begins the epidemic drawn with it."

mutation-bottom-card:
  passed-over: "A Mutation card lies at the very bottom, so the epidemic strikes Lagos, the city above it."

mutation-resilient-population:
  not-a-city: "Both Mutation cards are in the discard pile, and Resilient Population cannot take either."

mutation-forecast:
  put-last: "Forecast shows both Mutation cards, and the Scientist puts them under the four cities."

purple-infection:
  two-cubes: "Cairo has a purple cube when its card is turned, and gets a black cube and a second purple one."

purple-infection-order:
  two-outbreaks: "Osaka has three red and three purple cubes, and its card causes a red outbreak and then a purple one."

purple-epidemic:
  only-afterwards: "An epidemic adds only red to Osaka, whose second purple cube comes when the infection step turns the card again."

purple-disease:
  eradicated: "Purple is cured, so one action treats Atlanta's two purple cubes, the last on the board, and eradicates it."

purple-supply:
  thirteenth-cube: "All 12 purple cubes are on the board when Sydney is due another, and the game is lost."

purple-cure:
  mixed-colors: "The Scientist cures purple with four cards of four colors, one of them Cairo, which has a purple cube."
  no-purple-city: "None of the Scientist's four cards is a city with a purple cube, so the cure is refused."

mutation-victory:
  last-purple-cube: "With four cures and none for purple, the Scientist treats the last purple cube and the game is won."

purple-house-rule:
  cards-but-not-mutations: "Under the house rule Lima's card adds no cube of cured purple, but a Mutation card still puts one on Cairo."
