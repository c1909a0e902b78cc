# On the Brink's rulings in English, model-written. The format is that of the base game's file.

on-the-brink:
  title: "What does On the Brink add, and how does a game use it?"
  answer: "On the Brink adds six roles, eight events, a fifth seat, a seventh epidemic and the Virulent Strain and Mutation challenges, if chosen at set-up."
  text: >-
    On the Brink adds six roles, eight event cards, a fifth seat, a seventh epidemic and the Virulent Strain
    and Mutation challenges, and a game has them only if it names the expansion at set-up. Each challenge is
    named there too: you may play neither, one or both. The referee needs the 2013 edition for it, allows
    house rules with it, and refuses any card or move that the game has not opted into. The box's
    Bio-Terrorist challenge and the later expansions are not covered.
  source: "On the Brink's cards (2013); its rulebook, at second hand"

five-players:
  title: "Can five people play?"
  answer: "Yes, with On the Brink, starting with two cards each; the base game alone stops at four."
  text: >-
    Five people can play with On the Brink, and they start with two cards each. Roles are dealt from all 13.
    The base game alone stops at four. If nobody is dealt a city card, the referee starts with the first seat.
  source: "On the Brink rulebook, at second hand"

seven-epidemics:
  title: "The Legendary game: seven epidemics"
  answer: "On the Brink's Legendary level uses seven epidemics, one in each of seven piles, and the seventh leaves the infection rate at 4."
  text: >-
    On the Brink allows a seventh epidemic card, for the Legendary level. The player deck is then built from
    seven piles, each with one epidemic. The seventh epidemic is resolved like any other, and leaves the
    infection rate at 4.
  source: "On the Brink rulebook, at second hand"

event-count:
  title: "How many event cards go into the deck with On the Brink?"
  answer: "Use two event cards for each player, picked at random and unseen from all 13."
  text: >-
    With On the Brink the deck has two event cards for each player, picked at random from all 13, so a game of
    four has eight. The rest stay in the box unseen, and nobody knows which they are. The referee also accepts
    any other number from 0 to 13 at set-up, and refuses a draw that names one event card more than the game
    has.
  source: "On the Brink rulebook, at second hand"

archivist:
  title: "Archivist"
  answer: "The Archivist may hold eight cards, and once a turn may spend an action to take his city's card from the player discard pile."
  text: >-
    The Archivist may hold eight cards, and once a turn may spend an action to take the card of the city he
    stands in from the player discard pile. It does not matter who discarded it or when, so he can take back
    the card that he just flew or built with. He cannot take another city's card or an event card.
  source: "Archivist card"

archivist-hand-limit:
  title: "When does the Archivist have to discard?"
  answer: "The Archivist discards only when he holds more than eight cards, and then down to eight."
  text: >-
    The Archivist discards only when he holds more than eight cards, and then down to eight. A ninth card that
    he takes from the discard pile must be dealt with before his next action. The limit of eight also holds
    under the house rule that delays the discard. A player who stops being the Archivist is back to a limit of
    seven at once.
  source: "Archivist card; 2013 rulebook, Hand Limit"

containment-specialist:
  title: "Containment Specialist"
  answer: "Whenever the Containment Specialist enters a city, each color with two or more cubes there loses one, for no action."
  text: >-
    When the Containment Specialist enters a city, each color that has two or more cubes there loses one. This
    is automatic, costs no action and works every time he enters. A single cube stays, and he neither blocks
    new cubes nor removes any while standing still.
  source: "Containment Specialist card"

containment-moved-by-others:
  title: "Does the Containment Specialist remove cubes when someone else moves him?"
  answer: "Yes, he removes cubes however his pawn is moved and on anyone's turn."
  text: >-
    The Containment Specialist removes cubes however his pawn is moved and on anyone's turn. The Dispatcher,
    Airlift and Special Orders all set it off, as does any flight of his own. That he removes cubes when
    others move him is printed.
  source: "Containment Specialist card; On the Brink rulebook, at second hand"

containment-new-assignment:
  title: "Does becoming the Containment Specialist remove a cube where the pawn stands?"
  answer: "No, taking the role removes nothing, because the pawn has not entered the city."
  text: >-
    Becoming the Containment Specialist through New Assignment removes nothing, because the pawn has not
    entered the city. Nor does a correction that puts his pawn somewhere else. The cards leave this open, and
    it is the referee's own reading.
  source: ""

epidemiologist:
  title: "Epidemiologist"
  answer: "Once in her own turn, the Epidemiologist may take (but not give) any city card from a willing player in her city, for no action."
  text: >-
    Once during her own turn, the Epidemiologist may take any city card from another player in her city,
    without spending an action. The card need not match the city, and its holder must agree. The power does
    not let her give a card, take an event card or act on another player's turn. She can still use Share
    Knowledge in the usual way.
  source: "Epidemiologist card"

epidemiologist-timing:
  title: "How late in her turn can the Epidemiologist take a card?"
  answer: "She can take it until she draws her player cards, even after her last action."
  text: >-
    The Epidemiologist can take a card until she draws her player cards: before, between or after her actions,
    but not once the draw is made. She cannot take one while a discard is owed, and a card that puts her over
    the hand limit must be dealt with at once. Her card does not say when the chance ends, so that is the
    referee's own reading.
  source: ""

field-operative:
  title: "Field Operative"
  answer: "Once a turn the Field Operative may spend an action to take a cube as a sample, and three samples of a color replace two cards in its cure."
  text: >-
    Once a turn, the Field Operative may spend an action to move one cube from his city to his role card as a
    sample. When he discovers a cure, he may return three samples of its color in place of exactly two of the
    cards, so that three cards usually do. Samples last from turn to turn and may be of several colors. Nobody
    else can use them.
  source: "Field Operative card"

samples-supply:
  title: "Can the Field Operative put his samples back in the supply?"
  answer: "Yes, any number, on anyone's turn and for no action, but not once a card that needs the cubes has been turned."
  text: >-
    The Field Operative may return any number of samples to the supply, on anyone's turn and for no action.
    Until then they are not in the supply, so the team can lose for lack of cubes while he holds some. He can
    return them only when Forecast could be played, which is too late once a card that needs the cubes has
    been turned.
  source: "On the Brink rulebook, at second hand"

samples-eradication:
  title: "Can a disease be eradicated while the Field Operative holds samples of it?"
  answer: "Yes, samples are not on the board, so they do not prevent eradication."
  text: >-
    Samples do not prevent eradication: they are not on the board, and eradication asks only that a cured
    color has no cube there. Taking the last cube of a cured color as a sample therefore eradicates it. A
    sample is always one cube, even of a cured color.
  source: "Field Operative card; 2013 rulebook, Treat Disease"

generalist:
  title: "Generalist"
  answer: "The Generalist has five actions every turn instead of four."
  text: >-
    The Generalist has five actions a turn instead of four. The draw and the infection step are the same as
    for anyone, and unused actions are lost as usual.
  source: "Generalist card"

troubleshooter:
  title: "Troubleshooter"
  answer: "The Troubleshooter may begin her turn by looking at as many infection cards as the rate, and keeps the card for a direct flight, but not for a charter."
  text: >-
    The Troubleshooter may begin her turn by looking at as many top infection cards as the infection rate, and
    she keeps the city card when she takes a direct flight. The look costs no action, must come before any
    other move, and leaves the cards in their order. The flight still costs an action, and she must hold and
    show the destination's card. A charter flight spends its card as usual.
  source: "Troubleshooter card"

troubleshooter-other-pawns:
  title: "Is the card kept when the Troubleshooter flies another pawn, or is flown?"
  answer: "Yes when she flies a teammate's pawn by direct flight under Special Orders, but not when another player flies hers."
  text: >-
    The card is kept only when the Troubleshooter herself makes the direct flight, on her own turn. That
    includes flying a teammate's pawn under Special Orders. When the Dispatcher or another player flies her
    pawn, that player discards the card as usual. That only her own flight keeps the card is printed; counting
    a teammate's pawn as her own is the referee's own reading.
  source: "Troubleshooter and Special Orders cards; 2013 rulebook, Dispatcher; On the Brink rulebook, at second hand: her own flight"

troubleshooter-travel-ban:
  title: "How many cards does the Troubleshooter see during a Commercial Travel Ban?"
  answer: "She sees one card, because the ban makes the infection rate 1."
  text: >-
    During a Commercial Travel Ban the Troubleshooter sees one card, because the ban makes the infection rate
    1 and she looks at as many cards as the rate. Rate Effect never adds a card to her look. The cards do not
    say whether she goes by the ban or by the track, so this is the referee's own reading.
  source: ""

event-current-player:
  title: "Who benefits when an On the Brink event is played on someone else's turn?"
  answer: "An event that lasts for a turn or a round goes by the player whose turn it is, whoever held the card."
  text: >-
    An On the Brink event that lasts for a turn or a round goes by the player whose turn it is, whoever held
    the card. That player gets the actions of Borrowed Time, the drives of Mobile Hospital and the control
    given by Special Orders, and a Commercial Travel Ban lasts until that player's next turn. None of them can
    be saved up for the holder's own turn once played. This is printed for Commercial Travel Ban and Special
    Orders; for the other two it is the referee's own reading.
  source: "On the Brink rulebook, at second hand: Commercial Travel Ban and Special Orders"

borrowed-time:
  title: "Borrowed Time"
  answer: "Borrowed Time gives the player whose turn it is two more actions in this turn."
  text: >-
    Borrowed Time gives the player whose turn it is two more actions in this turn. They come on top of the
    usual four, or the Generalist's five, and playing the card costs none. It does not renew a power that
    works once a turn.
  source: "Borrowed Time card"

borrowed-time-timing:
  title: "How late can Borrowed Time be played: after the last action, or after the draw?"
  answer: "Borrowed Time can be played after the last action, but not once that turn's player cards have been drawn."
  text: >-
    Borrowed Time can be played after the last action, as long as the player cards have not been drawn: the
    player then takes two more actions before drawing. After the draw it is refused until the next turn
    begins. That it cannot be played right after it is drawn is printed; allowing it between the last action
    and the draw is the referee's own reading.
  source: "Borrowed Time card; On the Brink rulebook, at second hand: not after drawing it"

commercial-travel-ban:
  title: "Commercial Travel Ban"
  answer: "Commercial Travel Ban makes the infection rate 1 until the current player's next turn begins, and pawns travel as usual."
  text: >-
    Commercial Travel Ban makes the infection rate 1 until the current player's next turn begins. Each
    infection step in that round turns one card, and then the rate is that of the track again. Despite the
    name, pawns drive and fly as usual. The card reaches the discard pile only when the ban ends.
  source: "Commercial Travel Ban card"

travel-ban-epidemic:
  title: "Does an epidemic end a Commercial Travel Ban?"
  answer: "No, the epidemic happens in full, but the rate stays at 1 until the ban runs out."
  text: >-
    An epidemic does not end a Commercial Travel Ban: the rate stays at 1 until the ban runs out. The epidemic
    itself happens in full and moves the rate marker, whose number applies once the ban is over.
  source: "Commercial Travel Ban card; 2013 rulebook, Epidemic Cards"

travel-ban-mid-step:
  title: "Does a Commercial Travel Ban shorten an infection step that has begun?"
  answer: "No, a step that has turned its first card finishes at the rate that it began with."
  text: >-
    An infection step that has turned its first card is finished at the rate that it began with, even if
    Commercial Travel Ban is then played. The ban still starts at once, so it covers the other players' steps
    and ends as the current player's next turn begins. The card leaves this open, and it is the referee's own
    reading.
  source: ""

travel-ban-planner:
  title: "Can the Contingency Planner take Commercial Travel Ban while it is in force?"
  answer: "No, the card reaches the discard pile only when the ban ends."
  text: >-
    The Contingency Planner can store Commercial Travel Ban only once the ban has ended, because until then
    the card is not in the discard pile. When he plays it from his role card, it leaves the game at once and
    the ban still runs its full round.
  source: "Commercial Travel Ban card; 2013 rulebook, Contingency Planner"

mobile-hospital:
  title: "Mobile Hospital"
  answer: "For the rest of the turn, Mobile Hospital removes one cube from each city that the current player drives or ferries to; flights remove none."
  text: >-
    For the rest of the turn, Mobile Hospital removes one cube from each city that the current player drives
    or ferries to. The removal costs no action, and the player picks the color if there are several. It is one
    cube even of a cured color, and flights remove none.
  source: "Mobile Hospital card"

mobile-hospital-timing:
  title: "When can Mobile Hospital be played?"
  answer: "At any point of a turn before the player cards are drawn, and it counts only for drives made after it."
  text: >-
    Mobile Hospital can be played at any point of a turn before the player cards are drawn, and it counts only
    for drives made after it. Once the draw is made it is refused until the next turn begins. The card gives
    no window, so this is the referee's own reading.
  source: ""

mobile-hospital-compulsory:
  title: "Can I leave the cube where it is when driving with Mobile Hospital?"
  answer: "No, each drive must remove a cube if the city has one."
  text: >-
    With Mobile Hospital each drive must remove a cube if the city has one. With several colors there, the
    drive must say which; with no cubes there, it is an ordinary drive and names no color. That the removal is
    compulsory is the referee's own reading.
  source: ""

mobile-hospital-other-pawns:
  title: "Does Mobile Hospital work for a pawn that I move for someone else?"
  answer: "No, Mobile Hospital works only for the current player's own pawn."
  text: >-
    Mobile Hospital works only for the current player's own pawn. A teammate's pawn driven by the Dispatcher
    or under Special Orders gets nothing from it. The card leaves this open, and it is the referee's own
    reading.
  source: ""

mobile-hospital-roles:
  title: "Does Mobile Hospital add to what the Containment Specialist or the Medic removes?"
  answer: "Yes, the role removes its cubes first, and Mobile Hospital then removes one more."
  text: >-
    Mobile Hospital removes its cube on top of those that the Containment Specialist or the Medic removes. The
    Containment Specialist's removal comes first, so a city with two cubes of a color can lose both. For the
    Medic the card takes one cube of an uncured color, since he clears the cured ones anyway. The Containment
    Specialist's case is printed; the Medic's is the referee's own reading.
  source: "Mobile Hospital and Containment Specialist cards; 2013 rulebook, Medic; On the Brink rulebook, at second hand: Containment Specialist"

new-assignment:
  title: "New Assignment"
  answer: "New Assignment lets any one player swap their role for an unused one, keeping their city and hand; two players cannot trade roles."
  text: >-
    New Assignment lets any one player swap their role for one that nobody is using. The pawn stays where it
    is, the hand is kept, and the new powers work at once. Two players cannot trade roles with it, and nobody
    can take the role that they already have.
  source: "New Assignment card"

new-assignment-old-role:
  title: "Can a role given up through New Assignment be taken again?"
  answer: "Yes, the old role is unused again, so anyone may take it if the card is replayed."
  text: >-
    A role given up through New Assignment is unused again, so anyone may take it if the Contingency Planner
    replays the card. The card does not say what becomes of the old role, so this is the referee's own
    reading.
  source: ""

new-assignment-belongings:
  title: "What happens to a stored event or to samples when the role changes?"
  answer: "A stored event goes to the player discard pile, and samples go back to the supply."
  text: >-
    When New Assignment changes the role, the Contingency Planner's stored event goes to the player discard
    pile, and the Field Operative's samples go back to the supply. Neither passes to the new role. The cards
    leave this open, and it is the referee's own reading.
  source: ""

new-assignment-generalist:
  title: "How many actions do I get if I become or stop being the Generalist in mid-turn?"
  answer: "You have five actions in all that turn, whether you become the Generalist or stop being him."
  text: >-
    A player who becomes the Generalist, or stops being him, in the middle of their actions has five in all
    that turn. Becoming the Generalist before your draw adds one action, even after your fourth, and giving up
    the role takes none away. The fifth action comes only once a turn, so leaving the role and taking it again
    adds nothing. The five actions are printed; that the fifth comes only once is the referee's own reading.
  source: "New Assignment and Generalist cards; On the Brink rulebook, at second hand: five actions"

rapid-vaccine-deployment:
  title: "Rapid Vaccine Deployment"
  answer: "Played right after a cure, it removes one to five cubes of that color, from one city or from cities that are each linked to another of them."
  text: >-
    Played right after a cure is discovered, Rapid Vaccine Deployment removes one to five cubes of the color
    just cured. They may all come from one city; if they come from several, each of those cities must be
    linked to another of them. No pawn has to be there. Removing the color's last cube eradicates it.
  source: "Rapid Vaccine Deployment card"

rapid-vaccine-timing:
  title: "Can Rapid Vaccine Deployment wait until later in the turn of the cure?"
  answer: "No, it must be the very next move after the cure."
  text: >-
    Rapid Vaccine Deployment must be the very next move after the cure. Any other action, event card or step
    closes the window, and only a correction leaves it open. It can follow a cure made with the last action,
    before the draw. That it must follow the cure immediately is printed; exactly which moves close the window
    is the referee's own reading.
  source: "Rapid Vaccine Deployment card; On the Brink rulebook, at second hand: immediately after the cure"

re-examined-research:
  title: "Re-examined Research"
  answer: "Re-examined Research moves any one city card from the player discard pile to any player's hand."
  text: >-
    Re-examined Research moves any one city card from the player discard pile to the hand of any one player.
    It does not matter where that player stands, and event cards cannot be taken. A player who goes over the
    hand limit must deal with that at once, and the referee gives no card to a hand that already has 11.
  source: "Re-examined Research card"

remote-treatment:
  title: "Remote Treatment"
  answer: "Remote Treatment removes any two cubes from the board, from one city or two, with no pawn needed there."
  text: >-
    Remote Treatment removes any two cubes from the board. They may be of one color or two, in one city or
    two, and no pawn has to be there. A cured color also loses only the cubes chosen. It can be played between
    infection cards, but not to answer a card that has been turned.
  source: "Remote Treatment card"

remote-treatment-one-cube:
  title: "Can Remote Treatment remove just one cube?"
  answer: "No, it must remove two, unless there is only one cube on the whole board."
  text: >-
    Remote Treatment removes a single cube only if that is the only cube on the whole board; otherwise it must
    remove two. With no cube on the board it cannot be played. The card leaves this open, and it is the
    referee's own reading.
  source: ""

special-orders:
  title: "Special Orders"
  answer: "For the rest of the turn, the current player may spend their own actions and cards to move one other pawn, with its owner's agreement."
  text: >-
    For the rest of the turn, Special Orders lets the current player spend actions to move one other pawn as
    if it were their own. The pawn is chosen when the card is played, and its owner must agree. Any city card
    for a flight comes from the current player's hand.
  source: "Special Orders card"

special-orders-timing:
  title: "When can Special Orders be played?"
  answer: "At any point of a turn before the player cards are drawn, and it lasts only for that turn."
  text: >-
    Special Orders can be played at any point of a turn before the player cards are drawn, and it lasts only
    for that turn. Once the draw is made it is refused until the next turn begins. The card gives no window,
    so this is the referee's own reading.
  source: ""

special-orders-limits:
  title: "Which moves does Special Orders allow with the other pawn?"
  answer: "It allows the current player's own ways of moving, the Operations Expert's flight included, but not the pawn's movement powers or any other action."
  text: >-
    Special Orders lets the current player move the other pawn with their own moves: drive, direct flight,
    charter flight and shuttle flight. The Operations Expert may also use his flight on that pawn if it is at
    a research station, and his limit of once a turn covers both pawns. The pawn's own movement powers do not
    apply, and it cannot treat, build, share or cure. Only the Dispatcher can send it to join another pawn. A
    Medic or Containment Specialist still removes cubes on arrival. The flight follows from moving the pawn as
    one's own; the shared limit is the referee's own reading.
  source: "Special Orders card"

virulent-strain:
  title: "The Virulent Strain challenge"
  answer: "Every epidemic is one of eight strain cards, resolved as usual plus an effect, just before Intensify, that makes one disease worse."
  text: >-
    In this challenge every epidemic card is one of eight strain cards, each of which adds an effect that
    makes one disease, the strain, worse. As many as the game has epidemics are shuffled in unseen, and none
    can come up twice. Each is resolved as a normal epidemic, with its effect after the city is infected and
    before Intensify. The effect is on the strain, whatever the color of the epidemic's city.
  source: "The Virulent Strain epidemic cards; On the Brink rulebook, at second hand"

strain-choice:
  title: "Which disease becomes the virulent strain?"
  answer: "The strain is the disease, never purple, with the most cubes on the board once the first epidemic has infected its city; a tie is settled by lot."
  text: >-
    The virulent strain is the disease with the most cubes on the board once the first epidemic has infected
    its city. A tie is settled by lot, and at a table the move must name the color drawn. Purple is never the
    strain, and the strain stays the same for the whole game.
  source: "On the Brink rulebook, at second hand"

strain-effects-last:
  title: "Does a new strain card, or a cure, end the earlier strain effects?"
  answer: "No, the five lasting strain effects add up and stay for the rest of the game, even after a cure."
  text: >-
    The five lasting strain effects add up and stay for the rest of the game, even after a cure. They are
    Chronic Effect, Complex Molecular Structure, Government Interference, Rate Effect and Slippery Slope.
    Hidden Pocket, Unacceptable Loss and Uncounted Populations act once, when their epidemic is resolved, and
    never again.
  source: "The Virulent Strain epidemic cards"

strain-resilient-population:
  title: "Can an event be played just before a strain card takes effect?"
  answer: "Yes, but only Resilient Population; every other event waits until Intensify is done."
  text: >-
    Resilient Population is the only event that can be played inside a strain epidemic: once its city is
    infected, either before or after the strain card's effect. It can thus take a city out of the discard pile
    before Hidden Pocket looks there. Every other event waits until Intensify is done. Allowing it before the
    effect is the referee's own reading.
  source: ""

strain-city-order:
  title: "In what order does a strain card put cubes on several cities?"
  answer: "It places them one city at a time, alphabetically by the cities' English names."
  text: >-
    A strain card places its cubes one city at a time, alphabetically by the cities' English names. This
    concerns Hidden Pocket and Uncounted Populations, and matters only for the final board when the supply
    runs out midway. The cards give no order, so this is the referee's own reading.
  source: ""

strain-prevention:
  title: "Do the Quarantine Specialist and the Medic stop a strain card's cubes?"
  answer: "Yes, the Quarantine Specialist stops them in her city and its neighbors, and the Medic in his own city if the strain is cured."
  text: >-
    A strain card's cubes are stopped like any others: by the Quarantine Specialist in her city and its
    neighbors, and by the Medic in his own city if the strain is cured. That goes for Chronic Effect, Hidden
    Pocket and Uncounted Populations. Unprotected cities still get theirs.
  source: "The Virulent Strain epidemic cards; 2013 rulebook, Quarantine Specialist and Medic"

chronic-effect:
  title: "Chronic Effect"
  answer: "From then on, a city of the strain's color with no strain cube gets two cubes instead of one when the infection step turns its card."
  text: >-
    Once Chronic Effect is in play, a city of the strain's color that has no strain cube gets two cubes
    instead of one when the infection step turns its card. A city that already has a strain cube gets one as
    usual. Outbreaks and epidemics place their usual numbers.
  source: "Chronic Effect card"

complex-molecular-structure:
  title: "Complex Molecular Structure"
  answer: "From then on, curing the strain takes one more city card: six, or five for the Scientist."
  text: >-
    Once Complex Molecular Structure is in play, curing the strain takes one more city card: six, or five for
    the Scientist. The Field Operative needs four cards with his three samples. Other diseases cost the same
    as before, and a cure already discovered stands.
  source: "Complex Molecular Structure card"

government-interference:
  title: "Government Interference"
  answer: "From then on, a pawn cannot leave a city with a strain cube until a strain cube has been treated there in that turn."
  text: >-
    Once Government Interference is in play, a pawn cannot leave a city that has a strain cube until at least
    one strain cube has been treated there in the current turn. This holds for driving and for every flight. A
    city without strain cubes can be left freely, and any city can be entered.
  source: "Government Interference card"

government-interference-treated:
  title: "What counts as treating under Government Interference?"
  answer: "Only the Treat Disease action or Mobile Hospital counts, by removing a strain cube from that city in the current turn."
  text: >-
    Government Interference is satisfied only by the Treat Disease action or Mobile Hospital removing a strain
    cube from that city in the current turn. A sample, Remote Treatment, Rapid Vaccine Deployment or the
    Containment Specialist's removal does not count, though a city left with no strain cube holds nobody. One
    treatment frees every pawn there until the turn ends, even if it came before the card was drawn. What
    counts as treating is printed; whom a treatment frees, and for how long, is the referee's own reading.
  source: "Government Interference card; On the Brink rulebook, at second hand: what counts as treating"

government-interference-airlift:
  title: "Can Airlift or the Dispatcher get a pawn past Government Interference?"
  answer: "No, a strain cube must first be treated in that city in the same turn, or the city be cleared of strain cubes."
  text: >-
    A pawn that Government Interference holds cannot be moved out by Airlift, the Dispatcher or Special Orders
    either. A strain cube must first be treated in that city in the same turn, or the city be cleared of
    strain cubes. That the condition also applies to moves made by others is printed.
  source: "Government Interference card; On the Brink rulebook, at second hand"

hidden-pocket:
  title: "Hidden Pocket"
  answer: "If the strain is eradicated, each city of its color in the infection discard pile gets one cube, which ends the eradication but keeps the cure."
  text: >-
    If the strain is eradicated and the infection discard pile holds cities of its color, Hidden Pocket brings
    it back: each of those cities gets one cube, and the disease is merely cured. The city of this very
    epidemic counts, as its card is already in the pile. The cure is not lost. If the strain is not
    eradicated, or no such city is there, the card adds nothing to the epidemic, now or later.
  source: "Hidden Pocket card"

rate-effect:
  title: "Rate Effect"
  answer: "From then on, an infection step turns one extra card if any of its cards is of the strain's color, unless the strain is eradicated."
  text: >-
    Once Rate Effect is in play, an infection step turns one more card if at least one of its cards is a city
    of the strain's color. It is one extra card a turn at most, and the rate marker does not move. An
    eradicated strain adds no card: the rulebook and the 2009 card say so, though the 2013 card omits it.
  source: "Rate Effect card (2009 and 2013); On the Brink rulebook, at second hand"

rate-effect-travel-ban:
  title: "Does Rate Effect add a card during a Commercial Travel Ban?"
  answer: "Yes, if the step's one card is a city of the strain's color, a second card is turned."
  text: >-
    Rate Effect still works during a Commercial Travel Ban: if the step's one card is a city of the strain's
    color, a second card is turned. The ban sets the rate to 1, and Rate Effect adds its card on top of the
    rate.
  source: "Rate Effect and Commercial Travel Ban cards"

slippery-slope:
  title: "Slippery Slope"
  answer: "From then on, each outbreak of the strain moves the outbreak marker two spaces instead of one."
  text: >-
    Once Slippery Slope is in play, each outbreak of the strain moves the outbreak marker two spaces instead
    of one. That goes for each outbreak of a chain, and with the marker at six a single one loses the game.
    Other colors move it by one, as does an outbreak from this card's own epidemic, which comes before the
    effect.
  source: "Slippery Slope card"

unacceptable-loss:
  title: "Unacceptable Loss"
  answer: "Unacceptable Loss takes four strain cubes out of the supply for good, or all that are left, which is not itself a defeat."
  text: >-
    Unacceptable Loss takes four strain cubes out of the supply for the rest of the game. If the supply has
    fewer, it takes those that are there, and none come off the board. That is not itself a defeat: the team
    loses only when a cube must be placed and none is left.
  source: "Unacceptable Loss card"

uncounted-populations:
  title: "Uncounted Populations"
  answer: "Uncounted Populations adds one strain cube to each city that has exactly one."
  text: >-
    Uncounted Populations adds one strain cube to each city that has exactly one. The city's own color does
    not matter, and cities with none, two or three get nothing, so it causes no outbreak. It acts once, when
    its epidemic is resolved.
  source: "Uncounted Populations card"

mutation:
  title: "The Mutation challenge"
  answer: "This challenge adds a purple disease with 12 cubes, brought in by two Mutation cards in the infection discard pile and three events in the player deck."
  text: >-
    This challenge adds a fifth disease, purple, which has 12 cubes and no cities of its own. Two Mutation
    cards start on the infection discard pile, so they enter the deck with the first Intensify. Three mutation
    events are shuffled into the player deck after the deal, before the piles are made. When either kind comes
    up, it is resolved before play goes on, and no event card can be played in between.
  source: "The Mutation cards; On the Brink rulebook, at second hand"

mutation-card:
  title: "What happens when a Mutation card is turned in the infection step?"
  answer: "Put one purple cube on the bottom infection card's city, unless purple is eradicated; the Mutation card counts as one of the step's cards."
  text: >-
    For a Mutation card, turn the bottom infection card, put one purple cube on that city, and discard both
    cards. The city gets no cube of its own color. The Mutation card counts as one of the step's cards, so
    nothing is turned in its place. If purple is eradicated it still counts, but no bottom card is turned.
  source: "The Mutation infection card; On the Brink rulebook, at second hand"

mutation-events:
  title: "Are mutation events kept in the hand like event cards?"
  answer: "No, a mutation event is resolved and discarded as soon as it is drawn, and is not replaced."
  text: >-
    A mutation event is discarded and resolved as soon as it is drawn, and is not replaced. It is not an event
    card, so the Contingency Planner cannot store it. It does nothing if purple is eradicated. A player who
    draws two different ones chooses their order, also in a game that the referee deals.
  source: "The mutation event cards; On the Brink rulebook, at second hand"

mutation-intensifies:
  title: "The Mutation Intensifies"
  answer: "Each city that has exactly two purple cubes gets a third, and no cards are reshuffled."
  text: >-
    The Mutation Intensifies gives a third purple cube to each city that has exactly two. No infection card is
    turned, and cities with one or three purple cubes get nothing, so it causes no outbreak. Despite the name,
    no cards are reshuffled.
  source: "The Mutation Intensifies card"

mutation-spreads:
  title: "The Mutation Spreads"
  answer: "Turn the three bottom infection cards and put one purple cube on each of those cities."
  text: >-
    For The Mutation Spreads, turn the three bottom infection cards, one at a time, and put one purple cube on
    each of those cities. They get no cube of their own color, and the cards go to the infection discard pile.
  source: "The Mutation Spreads card"

mutation-threatens:
  title: "The Mutation Threatens"
  answer: "Turn the bottom infection card and bring that city up to three purple cubes, with an outbreak if it already had any."
  text: >-
    For The Mutation Threatens, turn the bottom infection card, put three purple cubes on that city, and
    discard the card. If the city already has purple cubes, it is topped up to three and has one purple
    outbreak. The rate marker does not move, and there is no Intensify.
  source: "The Mutation Threatens card"

mutation-event-with-epidemic:
  title: "Can an event card be played between a mutation event and an epidemic drawn with it?"
  answer: "Yes, the mutation event is resolved first, and event cards may be played before the epidemic begins."
  text: >-
    A mutation event drawn with an epidemic is resolved first, and event cards may be played after it and
    before the epidemic begins. None can come before the mutation event or in the middle of it. That pause,
    like the one between two epidemics, is the referee's own reading.
  source: ""

mutation-bottom-card:
  title: "What if a Mutation card lies at the bottom of the infection deck?"
  answer: "It is passed over and stays in the deck, and the lowest city card is taken instead."
  text: >-
    A Mutation card at the bottom is passed over and stays in the deck: an epidemic or a mutation always takes
    the lowest city card. When the deck's last city is turned, the discard pile, with that card, is shuffled
    and put under what is left. The cards leave this open, and it is the referee's own reading.
  source: ""

mutation-resilient-population:
  title: "Can Resilient Population remove a Mutation card?"
  answer: "No, Resilient Population can remove only a city card."
  text: >-
    Resilient Population cannot remove a Mutation card, only a city card from the infection discard pile. Both
    Mutation cards stay in the game to its end.
  source: "On the Brink rulebook, at second hand"

mutation-forecast:
  title: "Can Forecast rearrange Mutation cards?"
  answer: "Yes, a Mutation card among the top six goes back in any place, and seeing it does not set it off."
  text: >-
    Forecast shows a Mutation card among the top six and puts it back in any place, like the others. Seeing it
    there, or in the Troubleshooter's look, does not set it off. It acts only when an infection step turns it.
  source: "Forecast and Troubleshooter cards; the Mutation infection card"

purple-infection:
  title: "What does an infection card do to a city that has purple cubes?"
  answer: "The city gets two cubes, one of its own color and one purple, and the purple one comes even if its own color is eradicated."
  text: >-
    When the infection step turns a city that has purple cubes, it gets two cubes: one of its own color and
    one purple. A city with no purple cube gets only its own color. The purple cube comes even if the city's
    own color is eradicated.
  source: "On the Brink rulebook, at second hand"

purple-infection-order:
  title: "Which comes first, the city's own color or purple, and can both break out?"
  answer: "The city's own color comes first, with all its outbreaks, and then purple, so one card can make it break out in both."
  text: >-
    The city's own color comes first, with all its outbreaks, and then the purple cube, so one card can make a
    city break out in both. Each color has its own chain and is prevented separately. The order and the
    separate chains are the referee's own reading.
  source: ""

purple-epidemic:
  title: "Does an epidemic add purple cubes?"
  answer: "No, an epidemic places only its city's own color, even if the city has purple cubes."
  text: >-
    An epidemic places only its city's own color, even if the city has purple cubes. The card then goes back
    on top with Intensify, and adds a purple cube there when the infection step turns it.
  source: "On the Brink rulebook, at second hand"

purple-disease:
  title: "Is purple treated, and does it break out, like the other diseases?"
  answer: "Yes, purple follows the usual rules for treating, outbreaks and eradication."
  text: >-
    Purple follows the usual rules for treating, outbreaks and eradication, and the Medic and the Quarantine
    Specialist stop it as they would any color. A fourth purple cube is an outbreak that gives each neighbor a
    purple cube. Once purple is cured and off the board it is eradicated, and no mutation brings it back.
  source: "On the Brink rulebook, at second hand"

purple-supply:
  title: "Do we lose when the purple cubes run out?"
  answer: "Yes, but only when a purple cube must be placed and none of the 12 is left in the supply."
  text: >-
    You lose if a purple cube must be placed and none is left. There are only 12, half as many as of the other
    colors, and any that the Field Operative holds are not in the supply. Placing the twelfth is not itself a
    loss.
  source: "On the Brink rulebook, at second hand"

purple-cure:
  title: "Curing the purple disease"
  answer: "At a research station, discard five city cards of any colors, at least one of them for a city that has a purple cube."
  text: >-
    To cure purple, discard at a research station five city cards of any colors, at least one of them for a
    city that has a purple cube at that moment. It takes one action, as any cure does. The Scientist needs
    four cards, and the Field Operative three with three purple samples. With no purple cube on the board,
    purple cannot be cured.
  source: "On the Brink rulebook, at second hand"

mutation-victory:
  title: "Do we have to cure purple to win?"
  answer: "No, with the other four cures you win if purple is either cured or has no cube on the board."
  text: >-
    With the Mutation challenge you win once the four usual diseases are cured and purple is either cured or
    has no cube on the board. With four cures and uncured purple cubes still out, play goes on, and removing
    the last of them wins at once. A purple cure does not stand in for one of the other four.
  source: "On the Brink rulebook, at second hand"

purple-house-rule:
  title: "House rule: does a purple cure stop purple cubes?"
  answer: "No, not officially; under the house rule a city's card adds no cured purple, but Mutation cards and mutation events still do."
  text: >-
    Officially, cured purple spreads as before. Under the house rule that a cure stops infection cards, a
    city's card adds no cube of cured purple. Mutation cards and mutation events still place theirs until
    purple is eradicated.
  source: ""
