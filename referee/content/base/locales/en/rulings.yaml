# The base game's rulings in English, model-written. `answer` is one sentence of at most 160 characters that settles
# `title` in every edition, and starts with Yes or No if `title` is a yes/no question.

overview:
  title: "What kind of game is Pandemic?"
  answer: "Pandemic is a cooperative game for 2 to 4 players, who win together by curing all four diseases, in about 45 minutes."
  text: >-
    Pandemic is cooperative: 2 to 4 players win together by curing all four diseases, or lose together to
    eight outbreaks, a shortage of cubes or a shortage of player cards. A game takes about 45 minutes, and the
    suggested age is 8 and up (10 and up in 2008). The referee covers the base game and the expansion On the
    Brink.
  source: "2013 rulebook, Overview; 2008 rulebook, Object of the Game"

editions:
  title: "Differences between the 2008 and 2013 editions"
  answer: "The 2013 edition replaces Toronto with Montreal, adds two roles and the Operations Expert's flight, and limits event timing and the Researcher, among others."
  text: >-
    The 2008 board has Toronto where the 2013 board has Montreal, with the same links, and only the chosen
    edition's city can be used. The 2013 edition adds the Contingency Planner, the Quarantine Specialist and
    the Operations Expert's flight, bars event cards while a drawn card is unresolved, and limits the
    Researcher to city cards. It also starts with the most populous city instead of whoever was last ill, and
    boxes a drawn epidemic card instead of discarding it. Infection cards are discarded one by one in 2013,
    and together when the step ends in 2008.
  source: "2008 and 2013 rulebooks and boards"

expansions:
  title: "Which expansions does the referee cover?"
  answer: "The referee covers On the Brink without the Bio-Terrorist, but not In the Lab, State of Emergency, Legacy or the stand-alone games."
  text: >-
    The referee covers one expansion, On the Brink, with its Virulent Strain and Mutation challenges but
    without the Bio-Terrorist. A game must choose it at set-up, with the 2013 edition; otherwise its roles,
    cards and moves are refused, as are those of a challenge that is not being played. The other rulings
    describe the base game, and hold wherever the expansion says nothing else. In the Lab, State of Emergency,
    the Legacy seasons and the stand-alone games are not covered.
  source: ""

components:
  title: "What is in the box, and what are the diseases called?"
  answer: "The box has 96 cubes, 6 research stations, 48 infection cards, 59 player cards and 7 roles (5 in 2008), and the diseases are known only by color."
  text: >-
    There are 96 cubes (24 each of black, blue, red and yellow), 6 research stations, 48 infection cards and
    59 player cards: 48 cities, 5 events and 6 epidemics. With them come the board, 4 reference cards, markers
    for the four cures, the outbreaks and the infection rate, and 7 roles with their pawns (5 in 2008). The
    diseases are known only by color, and none is green. Names such as anthrax (blue), typhoid (yellow),
    cholera (black) and SARS (red) are a translation's flavor and change nothing.
  source: "2013 rulebook, Contents and Overview; 2008 rulebook, Object of the Game"

player-count:
  title: "How many people can play?"
  answer: "The base game is for 2 to 4 players, and On the Brink adds a fifth seat."
  text: >-
    The base game is for 2 to 4 players, so five cannot play it as printed. The expansion On the Brink adds a
    fifth seat, with two cards dealt to each. The referee seats no more than that, though two people can
    always share a role.
  source: "2013 rulebook, Setup; 2008 rulebook, Setup; On the Brink rulebook"

setup:
  title: "Setting up the game"
  answer: "Start in Atlanta with a station, infect three cities with 3 cubes, three with 2 and three with 1, and deal 4, 3 or 2 cards each to 2, 3 or 4 players."
  text: >-
    Each of the 2 to 4 players gets a random role and starts in Atlanta, which has the first research station;
    outbreaks start at 0 and the infection rate at 2. Turn nine infection cards and discard them, giving the
    first three cities 3 cubes of their own color, the next three 2 and the last three 1, for 18 in all. With
    the epidemics set aside, deal 4 player cards each to two players, 3 each to three or 2 each to four, and
    then build the player deck. The 2013 rules infect the cities before the deal and the 2008 rules after it,
    which makes no difference to play.
  source: "2013 rulebook, Setup; 2008 rulebook, Setup"

difficulty:
  title: "Difficulty levels and building the player deck"
  answer: "Use 4, 5 or 6 epidemics for an easy, standard or hard game: after the deal, shuffle each into its own pile of player cards and stack the piles."
  text: >-
    Use 4 epidemic cards for an easy Introductory game, 5 for Standard (Normal in 2008) or 6 for a hard Heroic
    game, and box the spares. After dealing the hands, split the remaining cards as evenly as you can into
    that many piles and shuffle one epidemic into each. Stack them with the larger piles on top. Do not
    shuffle the finished deck, because the piles are what keeps the epidemics spread out.
  source: "2013 rulebook, Setup; 2008 rulebook, Setup"

first-player:
  title: "Who goes first?"
  answer: "In 2013 the player dealt the city with the largest population starts, and in 2008 whoever was ill last."
  text: >-
    In 2013 the starting player is whoever was dealt the city card with the largest printed population; a hand
    of event cards alone has nothing to compare. In 2008 it is whoever was ill last, so the referee starts
    with the first seat unless told otherwise. Play then goes clockwise.
  source: "2013 rulebook, Setup; 2008 rulebook, Setup"

first-player-tie:
  title: "Who starts when the largest populations tie?"
  answer: "The tied player in the earlier seat starts, unless the group names someone else."
  text: >-
    When the largest populations tie, the player in the earlier seat starts, unless the group names someone
    else. Chicago and Lima both show 9,121,000 people, and the rulebook offers no tie-break.
  source: ""

open-hands:
  title: "Are hands open or hidden?"
  answer: "Hands may be open with 4 epidemics and are hidden with 5 or 6 (2013 lets a seasoned group play open), but you may always say what you hold."
  text: >-
    With 4 epidemics hands may lie face up, while with 5 or 6 they are kept hidden. The 2013 rules let a
    seasoned group play open at any level; the 2008 rules forbid showing cards at the two harder levels. In
    both editions you may tell the others what you hold and discuss plans freely.
  source: "2013 rulebook, Player Cards; 2008 rulebook, Sharing Information About Cards"

discard-piles:
  title: "Can we look through the discard piles?"
  answer: "Yes, anyone may look through both discard piles at any time."
  text: >-
    Anyone may look through the player discards and the infection discards whenever they like, but that gives
    no right to take a card. The face-down decks stay secret, apart from what a card such as Forecast reveals.
  source: "2013 rulebook, Player Cards; 2008 rulebook, Sharing Information About Cards"

solo-play:
  title: "Can I play alone?"
  answer: "Yes, by running two or more roles with a separate hand for each, although the rulebooks have no solo mode."
  text: >-
    One person can play alone by running several roles, although both rulebooks are written for 2 to 4 players
    and have no solo mode. Set up as for that many players and keep a separate hand for each role, with its
    own limit of seven and the usual rules for sharing cards. The referee does not support a game with a
    single pawn.
  source: ""

turn-order:
  title: "The order of a turn"
  answer: "Take up to four actions, then draw two player cards, then infect cities, always in that order."
  text: >-
    A turn is up to four actions, then drawing two player cards, then infecting cities, always in that order.
    Any epidemic drawn is resolved, and the hand brought down to seven, before the infection step. Once the
    draw has been made no more actions can be taken, and no step can be taken early or left out unless a card
    says so. The next player clockwise then begins.
  source: "2013 rulebook, Play; 2008 rulebook, Game Play"

actions:
  title: "Do I have to use all four actions?"
  answer: "No, you may take fewer than your four actions, but unused ones are lost and you still draw and infect."
  text: >-
    You may stop before you have used all your actions, of which every base-game role has four a turn: 2013
    says up to four, and 2008 lets you pass. Unused actions are lost, not saved or handed on, and you still
    draw and infect. Actions can be mixed in any order, and repeating one costs an action each time.
  source: "2013 rulebook, Actions; 2008 rulebook, Actions"

whose-move:
  title: "Who may make a move, and who decides?"
  answer: "The player whose turn it is has the last word, but an event card is played by its holder and a discard is chosen by the hand's owner."
  text: >-
    Actions, the draw and the infection step belong to the player whose turn it is, who has the last word
    whatever the team advises. An event card is played by whoever holds it, and that player makes its choices
    even on someone else's turn. A discard is chosen by the owner of the hand. Share Knowledge must have the
    active player as its giver or its receiver.
  source: "2013 rulebook, Play, Share Knowledge and Event Cards; 2008 rulebook, Game Play and Hand Limit"

consent:
  title: "Can my pawn be moved or my card taken against my will?"
  answer: "No, moving your pawn or taking your card always needs your agreement."
  text: >-
    Nobody may move your pawn or take your card against your will. Both the Dispatcher and Airlift need the
    permission of the pawn's owner. Sharing a card needs both players' agreement in 2013, and the referee
    expects the same in 2008, whose rulebook does not mention it. The referee takes any move it is sent as
    already agreed by everyone concerned.
  source: "2013 rulebook, Share Knowledge and Dispatcher; 2008 rulebook, Basic Actions; Airlift card"

drive:
  title: "Drive or ferry"
  answer: "For one action and no card, move along one line to a neighboring city, including the lines that wrap around the map's edges."
  text: >-
    For one action and no card, move your pawn along one line to a neighboring city, over land or sea. Lines
    that leave one edge of the map continue at the other, so Sydney and Los Angeles are one drive apart. The
    lines are white on the 2013 board and red on the 2008 board.
  source: "2013 rulebook, Drive / Ferry; 2008 rulebook, Basic Actions"

direct-flight:
  title: "Direct flight"
  answer: "For one action, discard a city's card to fly to that city from anywhere."
  text: >-
    For one action, fly to a city by discarding that destination's card from your own hand. It does not matter
    where you start.
  source: "2013 rulebook, Direct Flight; 2008 rulebook, Basic Actions"

charter-flight:
  title: "Charter flight"
  answer: "For one action, discard the card of the city you are in to fly to any other city."
  text: >-
    For one action, fly anywhere by discarding the card of the city you are leaving. The card must come from
    your own hand, and you do not need the destination's card.
  source: "2013 rulebook, Charter Flight; 2008 rulebook, Basic Actions"

shuttle-flight:
  title: "Shuttle flight"
  answer: "For one action and no card, fly from a city with a research station to any other city that has one."
  text: >-
    For one action and no card, fly between two research stations. Both the city the pawn leaves and the city
    it reaches must have one.
  source: "2013 rulebook, Shuttle Flight; 2008 rulebook, Basic Actions"

must-move:
  title: "Can a pawn move to the city it is already in?"
  answer: "No, every move must end in a different city from where it began."
  text: >-
    Every move must end in a different city from where it began. That goes for flights, the Dispatcher's moves
    and Airlift, so none of them can be used on the spot just to get rid of a card.
  source: ""

pawns-together:
  title: "Can several pawns be in the same city?"
  answer: "Yes, any number of pawns may stand in one city, and none blocks another."
  text: >-
    Any number of pawns may stand in one city, and none blocks another's way. All of them start together in
    Atlanta, and two must meet to share a card. Neither cubes nor a research station keep a pawn out of a
    city.
  source: "2013 rulebook, Setup and Share Knowledge; 2008 rulebook, Setup and Share Knowledge"

build-station:
  title: "Building a research station"
  answer: "For one action, discard the card of the city you are in to build a station there; the Operations Expert needs no card."
  text: >-
    For one action, discard the card of the city where your pawn stands and put a research station there.
    Holding the card is not enough: you must be in that city. The Operations Expert builds without the card.
    The referee allows one station per city, whether it comes from building or from Government Grant.
  source: "2013 rulebook, Build a Research Station; 2008 rulebook, Build a Research Station"

station-limit:
  title: "Can we build a seventh research station?"
  answer: "No, but with all six stations out you can build by moving one of them, at the normal cost."
  text: >-
    There are never more than six research stations, but with all six out you can still build by moving one of
    them to the new city. You pay the normal cost and choose which station goes, Atlanta's included. While any
    station is left in the supply, none on the board may be moved.
  source: "2013 rulebook, Build a Research Station; 2008 rulebook, Build a Research Station"

treat-disease:
  title: "Treating a disease"
  answer: "One action removes one cube of any color from your city, or every cube of that color if it is cured or you are the Medic."
  text: >-
    For one action and no card, return one cube from your city to the supply. If its color is cured, or you
    are the Medic, that action takes every cube of the color there, not just some of them. You may treat any
    color present, whatever the city's own color, but there must be a cube of it to remove.
  source: "2013 rulebook, Treat Disease; 2008 rulebook, Treat Disease"

treat-several-colors:
  title: "Can one Treat action clear two colors?"
  answer: "No, one Treat action deals with one color only, even for the Medic and even when both colors are cured."
  text: >-
    One Treat action deals with one color only, even for the Medic and even when both colors are cured. A
    cured color takes one action however many cubes it has there. An uncured color takes one action per cube,
    unless you are the Medic.
  source: "2013 rulebook, Treat Disease and Medic; 2008 rulebook, Treat Disease"

share-knowledge:
  title: "Sharing knowledge: giving or taking a card"
  answer: "For one action, give or take the card of the city that both players are in; in the base game only the Researcher can give other cards."
  text: >-
    For one action, give a card to a player in your city or take one from them, and it must be the card of the
    city you are both in. In Moscow, for example, the Moscow card can change hands but Paris cannot. Both
    players agree to it, and each card costs the active player an action. In the base game only the Researcher
    can give other cards.
  source: "2013 rulebook, Share Knowledge; 2008 rulebook, Share Knowledge"

discover-cure:
  title: "Discovering a cure"
  answer: "For one action at any research station, discard five city cards of one color from your own hand (four for the Scientist)."
  text: >-
    For one action at a research station, discard exactly five city cards of one color (four for the
    Scientist) to cure that disease. Any station will do, whatever the color of its city. All the cards must
    come from your own hand, so teammates cannot pool theirs without sharing them first. The cure marker goes
    vial side up, and is turned over only on eradication.
  source: "2013 rulebook, Discover a Cure; 2008 rulebook, Discover a Cure"

pointless-actions:
  title: "Can I cure a disease twice, or take an action that does nothing?"
  answer: "No, the referee refuses a second cure of a color, a Treat with no cube to remove and a second station in a city."
  text: >-
    The referee refuses a second cure for the same color, a Treat where that color has no cube, and a station
    in a city that already has one. The rulebooks do not discuss these; if you have nothing useful to do, end
    your actions early.
  source: ""

cured-still-spreads:
  title: "Does a cured disease still spread?"
  answer: "Yes, a cured disease keeps its cubes and spreads until it is eradicated, but one action now clears its color from a city."
  text: >-
    A cured disease still spreads: its cubes stay where they are, and infection cards, epidemics and outbreaks
    go on adding that color until it is eradicated. What the cure gives you is faster treatment, since one
    action now clears the color from a city. Summaries that tell you to ignore a cured color's infection cards
    are confusing cured with eradicated.
  source: "2013 rulebook, Discover a Cure and Infections; 2008 rulebook, Eradicating a Disease and Playing the Infector"

eradication:
  title: "Eradicating a disease"
  answer: "A disease that is both cured and off the board is eradicated and gets no more cubes, but you need not eradicate any to win."
  text: >-
    A disease is eradicated the moment it is both cured and has no cubes on the board, whichever came first.
    Turn its cure marker over: no cube of that color is ever placed again. Curing a color that has no cubes
    out eradicates it on the spot, but clearing every cube of an uncured color gives no lasting protection.
    Eradication is never required for the win.
  source: "2013 rulebook, Treat Disease and Discover a Cure; 2008 rulebook, Eradicating a Disease"

eradicated-cards:
  title: "What if an infection card or epidemic hits an eradicated color?"
  answer: "The card places no cubes and is not replaced, but an epidemic still advances the rate marker and intensifies."
  text: >-
    A card of an eradicated color, unlike one that is merely cured, places no cubes, and no other card is
    turned in its place. An infection card still counts toward the rate and is discarded as usual. An epidemic
    still advances the rate marker, discards its bottom card and intensifies. The 2008 rulebook does not cover
    the epidemic case, and the referee handles it as 2013 does.
  source: "2013 rulebook, Epidemic Cards and Infections; 2008 rulebook, Eradicating a Disease"

drawing-cards:
  title: "Drawing player cards"
  answer: "After your actions you must draw two player cards together, even with a full hand, and an epidemic among them is not replaced."
  text: >-
    After your actions you must take the top two player cards, even with a full hand. City and event cards
    join your hand, while an epidemic is resolved straight away and is not replaced. The 2013 rules have both
    cards taken together; the 2008 rules do not say, and the referee draws them together there too.
  source: "2013 rulebook, Draw Cards; 2008 rulebook, Drawing Cards"

hand-limit:
  title: "The hand limit"
  answer: "You may hold seven cards; with more, discard or play events down to seven at once, after resolving any epidemic just drawn."
  text: >-
    You may hold at most seven cards. With more, you must get down to seven before anyone takes another action
    or step, by discarding cards of your choice from that hand or by playing event cards from it. A card you
    have just drawn or received is as good to lose as any other. The only delay is for epidemics just drawn,
    which are resolved first.
  source: "2013 rulebook, Hand Limit; 2008 rulebook, Hand Limit"

hand-limit-timing:
  title: "Do I discard before or after the epidemic and the infection step?"
  answer: "Discard down to seven after any epidemic you drew and before the infection step."
  text: >-
    You discard down to seven after any epidemic you drew, and before the infection step. You see the
    epidemic's result before choosing, but not the infection cards; waiting until the end of the turn is a
    common mistake. The 2008 rulebook calls for the discard at once without mentioning epidemics, and the
    referee uses the 2013 order in both editions.
  source: "2013 rulebook, Hand Limit; 2008 rulebook, Hand Limit"

hand-limit-after-share:
  title: "Can I keep an eighth card from a trade until my turn, or cure first?"
  answer: "No, whoever receives an eighth card must discard or play an event right away, even before discovering a cure."
  text: >-
    Whoever receives an eighth card by sharing, whether the active player or the other one, must discard or
    play an event right away to get back to seven. No action comes first, not even discovering a cure.
  source: "2013 rulebook, Share Knowledge and Commonly Overlooked Rules; 2008 rulebook, Share Knowledge"

hand-limit-what-counts:
  title: "Which cards count toward the limit of seven?"
  answer: "City cards and event cards both count, but epidemics, role cards and the Contingency Planner's stored event do not."
  text: >-
    City cards and event cards both count; an event you draw is not kept to one side. Epidemic cards never
    enter your hand, and role and reference cards are not part of it. In 2013 the event stored by the
    Contingency Planner does not count either, so playing it does nothing to shrink his hand.
  source: "2013 rulebook, Player Cards and Contingency Planner; 2008 rulebook, Drawing Cards and Hand Limit"

voluntary-discard:
  title: "Can I discard a card whenever I want?"
  answer: "No, you discard only to pay for an action or to get down to the hand limit."
  text: >-
    You cannot discard at will: a card leaves your hand only when it pays for an action, is shared, is played
    as an event or is discarded because you hold more than seven. That forced discard stops at exactly seven.
  source: "2013 rulebook, Actions and Hand Limit; 2008 rulebook, Hand Limit"

taking-discards:
  title: "Can I take a card from the discard pile?"
  answer: "No, except that the 2013 Contingency Planner can take an event, and On the Brink's Archivist and Re-examined Research a city card."
  text: >-
    In the base game nobody takes a card from a discard pile, except the Contingency Planner of 2013, who may
    take an event card. A city card that was spent or discarded is gone for the rest of the game, and the
    player discards are never reshuffled. With On the Brink, the Archivist and Re-examined Research can bring
    a city card back.
  source: "2013 rulebook, Actions and Contingency Planner; 2008 rulebook, Actions"

epidemic:
  title: "Resolving an epidemic"
  answer: "Advance the rate marker, bring the bottom infection card's city up to three cubes, then shuffle the infection discards and put them on top of the deck."
  text: >-
    An epidemic has three steps: Increase, Infect and Intensify. First advance the infection rate marker one
    space; then turn the bottom infection card, bring that city up to three cubes of its color (with an
    outbreak if it already had any) and put the card on the infection discard pile. Last, shuffle that pile
    and set it on top of the deck. The turn's normal infection step still follows, at the new rate.
  source: "2013 rulebook, Epidemic Cards; 2008 rulebook, Epidemics"

epidemic-existing-cubes:
  title: "Does an epidemic always cause an outbreak?"
  answer: "No, only if its city already had cubes of its own color: then top it up to three and resolve one outbreak."
  text: >-
    An epidemic causes an outbreak only when its city already had cubes of its own color. With one, two or
    three there, top it up to three and resolve a single outbreak, however many cubes did not fit; that
    outbreak can still start a chain. With none of that color, it gets three cubes and nothing breaks out.
  source: "2013 rulebook, Epidemic Cards; 2008 rulebook, Epidemics"

intensify:
  title: "Intensify: which cards are reshuffled?"
  answer: "Shuffle only the infection discard pile, including the epidemic's city, and put it on top of the infection deck."
  text: >-
    Shuffle only the infection discard pile and put it on top of the infection deck; never mix it into the
    rest. The epidemic's own city has just been discarded, so it is among those cards. Cities that were
    infected before are therefore the next to come up.
  source: "2013 rulebook, Epidemic Cards; 2008 rulebook, Epidemics"

epidemic-card:
  title: "Where does the epidemic card go, and do I draw a replacement?"
  answer: "You draw no replacement, and the resolved epidemic card leaves the game in 2013 or goes on the player discard pile in 2008."
  text: >-
    You never draw a replacement: the epidemic was one of your two cards. In 2013 it leaves the game once
    resolved, and in 2008 it goes on the player discard pile.
  source: "2013 rulebook, Epidemic Cards; 2008 rulebook, Epidemics"

double-epidemic:
  title: "Two epidemics in one draw"
  answer: "Resolve all three steps of the first epidemic and then all three of the second; event cards may be played between them."
  text: >-
    Two epidemics drawn together both count: finish all three steps of the first, then do all three again for
    the second. Event cards may be played between the two. The second reshuffle holds only the second city, so
    that card is turned first in the infection step and breaks out unless something prevents it. The 2008
    rulebook does not single out this case, and the referee resolves it the same way.
  source: "2013 rulebook, Epidemic Cards and Event Cards"

infection:
  title: "The infection step"
  answer: "Turn as many infection cards as the rate, one at a time; each city gets one cube of its color, or has an outbreak if it already has three."
  text: >-
    Every turn ends with revealing 2, 3 or 4 infection cards, as the infection rate says, each taken from the
    top and finished before the next. Each city gets one cube of its own color, or has an outbreak instead if
    it already holds three of that color. Cured colors are infected as usual, and eradicated ones are not. The
    2008 rules call this playing the Infector and discard the cards together at the end, while 2013 discards
    each as it is resolved.
  source: "2013 rulebook, Infections; 2008 rulebook, Playing the Infector and Turn End"

infection-rate:
  title: "The infection rate"
  answer: "The rate is the number of infection cards turned each turn: 2 at first, 3 from the third epidemic and 4 from the fifth, starting in that same turn."
  text: >-
    The rate is how many infection cards are turned each turn, read from a track that runs 2, 2, 2, 3, 3, 4,
    4. The marker starts on the first space and moves one space per epidemic, which does not always raise the
    number: it becomes 3 with the third epidemic and 4 with the fifth. A new rate applies in the very turn of
    the epidemic.
  source: "2013 rulebook, Epidemic Cards and Infections; 2008 rulebook, Epidemics; the board's infection rate track"

infection-deck-empty:
  title: "What if the infection deck runs out?"
  answer: "The referee reshuffles the infection discards into a new deck straight away."
  text: >-
    The referee reshuffles the infection discards, including the last card turned, into a new deck straight
    away. With fewer than six cards left, Forecast rearranges those that there are. Neither rulebook covers
    this, because it cannot happen when the epidemics are spread through the player deck as directed.
  source: ""

outbreak:
  title: "Outbreaks"
  answer: "Instead of getting a fourth cube of one color, a city keeps its three, the outbreak marker advances and each neighbor gets one cube of that color."
  text: >-
    A city that should get a fourth cube of one color has an outbreak instead. Advance the outbreak marker one
    space, then give every neighboring city one cube of that color. The city itself keeps its three cubes and
    never gets the fourth. The eighth outbreak loses the game.
  source: "2013 rulebook, Outbreaks; 2008 rulebook, Outbreaks"

outbreak-colors:
  title: "Do cubes of different colors add up to an outbreak?"
  answer: "No, a city can hold three cubes of each color, and an outbreak spreads only the color that broke out."
  text: >-
    Cubes of different colors do not add up to an outbreak: a city can hold three of each. An outbreak spreads
    the color that broke out, whatever the color of the neighbors, and a chain keeps that color throughout. A
    blue city with three blue cubes simply takes a black one, but it can break out in black once it has three
    of those.
  source: "2013 rulebook, Outbreaks; 2008 rulebook, Outbreaks and Chain Reactions"

chain-reaction:
  title: "Chain reactions"
  answer: "A neighbor that already has three cubes of the color breaks out too and moves the marker again, but each city breaks out at most once per card."
  text: >-
    When an outbreak reaches a neighbor that already has three cubes of that color, the neighbor has its own
    outbreak once the current one is finished. The marker moves once for every city that breaks out. A city
    breaks out at most once per card and gets no more cubes from that chain, so two full cities never bounce
    back and forth.
  source: "2013 rulebook, Outbreaks; 2008 rulebook, Chain Reactions"

chain-two-cubes:
  title: "Does a city next to two outbreaks get two cubes?"
  answer: "Yes, it gets a cube from each outbreak, unless it has itself broken out in that chain."
  text: >-
    A city next to two outbreaks gets a cube from each, unless it has itself broken out in that chain. If
    Algiers breaks out and sets off Cairo, Istanbul gets a black cube from both and the marker moves two
    spaces. A city that had two cubes is filled by the first outbreak and set off by the second. A city
    already waiting for its own outbreak has just the one, however many neighbors hit it.
  source: "2013 rulebook, Outbreaks and its example; 2008 rulebook, Chain Reactions"

outbreak-twice:
  title: "Can the same city break out twice in one turn?"
  answer: "Yes, if different cards cause the outbreaks, but never twice in one chain."
  text: >-
    A city can break out twice in one turn only if different cards cause it, never twice in one chain. The
    once-only limit lasts for a single infection card or epidemic with its chain, and starts afresh with the
    next card.
  source: "2013 rulebook, Outbreaks; 2008 rulebook, Chain Reactions"

chain-order:
  title: "In what order is a chain of outbreaks resolved?"
  answer: "The referee takes cities in the order they were set off, and the order matters only if the game is lost midway."
  text: >-
    The referee takes cities in the order they were set off, moving the marker first and then visiting the
    neighbors alphabetically. The rulebooks fix no order among waiting cities, and a chain that runs to its
    end leaves the same board either way. Order matters only when the game is lost midway, where it decides
    the final board and whether the cubes or the eighth outbreak ended it.
  source: ""

event-cards:
  title: "Playing event cards"
  answer: "Whoever holds an event card may play it on anyone's turn, and it costs no action."
  text: >-
    Whoever holds an event card may play it on anyone's turn, and it costs no action. It must be in that
    player's hand, or in 2013 stored on the Contingency Planner's role card. Played from a hand it goes to the
    player discard pile, while a stored one leaves the game. The base game's five events are Airlift,
    Forecast, Government Grant, One Quiet Night and Resilient Population.
  source: "2013 rulebook, Event Cards; 2008 rulebook, Special Event Cards"

event-timing:
  title: "When can an event card be played?"
  answer: "At almost any time, but not while a drawn card is being resolved; only Resilient Population, or any event in 2008, can be played inside an epidemic."
  text: >-
    An event card can be played at almost any time, but not while a drawn card is being resolved: so before,
    between or after actions, before the draw, once an epidemic is finished, and before each infection card.
    In 2013 the exception is that a card that has been drawn must be fully resolved first, so no event
    interrupts an epidemic or a chain of outbreaks. Only Resilient Population has a window inside an epidemic,
    just before Intensify. The 2008 rules print no exception, so there the referee also allows any event just
    before an epidemic's city is turned and just before Intensify.
  source: "2013 rulebook, Event Cards; 2008 rulebook, Special Event Cards; Resilient Population card"

event-timing-2008:
  title: "Can a 2008 special event interrupt anything?"
  answer: "No, the referee allows it inside an epidemic, but not between the two player cards or between turning an infection card and placing its cubes."
  text: >-
    The 2008 rulebook sets no limit on when events are played, and the referee allows them once an epidemic is
    drawn, again before Intensify, and at every point that 2013 allows. It does not allow one between the two
    player cards of a draw, or between turning an infection card and placing its cubes. Some groups read the
    old rule as letting an event answer a card already seen, but the referee treats a turned card and its
    outbreaks as one indivisible step.
  source: ""

event-between-player-cards:
  title: "Can I play an event between my two player cards?"
  answer: "No, both player cards are taken in one draw, but you can play the event just before drawing."
  text: >-
    You cannot look at one player card, play an event and then take the other, because both are taken in one
    draw. You can play it after your last action and before drawing. The 2008 rulebook is silent on this, and
    the referee applies the same rule.
  source: "2013 rulebook, Draw Cards and Event Cards"

event-during-epidemic:
  title: "Can I play an event after drawing an epidemic but before resolving it?"
  answer: "No in 2013, where only Resilient Population can be played inside an epidemic, just before Intensify; in 2008 the referee allows any event."
  text: >-
    In 2013 no event can be played between drawing an epidemic and infecting its city: it is too late to
    Airlift someone in or use Forecast, even if the event came in the same draw. Wait until Intensify is done,
    when events can be played before a second epidemic or the infection step; only Resilient Population can
    come earlier, just before Intensify. In 2008 the referee allows any event both before the epidemic's city
    is turned and before Intensify.
  source: "2013 rulebook, Event Cards; 2008 rulebook, Special Event Cards"

event-between-infections:
  title: "Can an event stop an infection card that has been turned?"
  answer: "No, a turned infection card and its outbreaks are resolved first, but you may play events before the next card is turned."
  text: >-
    No event can stop an infection card once it is turned: that card and every outbreak it causes are resolved
    first. You may play events before the next infection card is turned. In 2013, for instance, an Airlift
    cannot bring in the Quarantine Specialist to cancel an outbreak just revealed, but it can move her
    afterward to guard against the next card. The 2008 rulebook prints no such limit, and the referee applies
    it there too.
  source: "2013 rulebook, Event Cards"

event-while-discarding:
  title: "Can someone else play an event while I am over the hand limit?"
  answer: "Yes, anyone may play an event while you owe a discard, but you must still get down to seven cards."
  text: >-
    Anyone may play an event while a discard is owed, for example a Forecast to help you choose. The discard
    is still owed afterward, unless the event came from the oversized hand and brought it down to seven. No
    action or step can be taken until then.
  source: ""

airlift:
  title: "Airlift"
  answer: "Airlift moves any one pawn to any other city, with its owner's permission and for no action."
  text: >-
    Airlift moves any one pawn to any other city, with no action or city card spent. Another player's pawn
    moves only with that player's permission. An airlifted Medic clears cured colors from the city where he
    lands.
  source: "Airlift card; 2013 rulebook, Medic"

government-grant:
  title: "Government Grant"
  answer: "Government Grant puts a research station in any city that lacks one, with no pawn, city card or action needed."
  text: >-
    Government Grant puts a research station in any city that lacks one. No pawn has to be there, and no city
    card or action is spent.
  source: "Government Grant card"

grant-six-stations:
  title: "Can Government Grant be played with all six stations out?"
  answer: "Yes, it moves one of the six stations to the chosen city."
  text: >-
    With all six stations out, Government Grant moves one of them to the chosen city; there is never a
    seventh. The rulebooks describe moving a station only for the build action, and the referee extends that
    to the event.
  source: ""

forecast:
  title: "Forecast"
  answer: "Forecast lets its player see the top six infection cards and put them back in any order."
  text: >-
    Forecast lets its player see the top six infection cards and put them back on the deck in any order. The
    same six must all go back, and nothing else happens until they are arranged. The rules do not say whether
    teammates may see them, and the referee treats them as known to the whole table.
  source: "Forecast card"

forecast-timing:
  title: "How does Forecast work with an epidemic or in the middle of infections?"
  answer: "Forecast sorts the six cards on top at that moment, so a later Intensify buries them; it can be played inside an epidemic only in 2008."
  text: >-
    Forecast arranges whichever six cards are on top at that moment. Played after Intensify it sorts the
    reshuffled cards, while an order set before Intensify survives but is buried under them. Played between
    infection cards, it sets the order for the rest of that step and does not include cards already turned. It
    cannot be played inside an epidemic in 2013, though it can in 2008.
  source: "Forecast card; 2013 rulebook, Epidemic Cards and Event Cards; 2008 rulebook, Special Event Cards"

one-quiet-night:
  title: "One Quiet Night"
  answer: "One Quiet Night skips the next infection step entirely, but player cards are still drawn."
  text: >-
    One Quiet Night skips the next infection step entirely, so no infection card is turned or named and no
    cube is placed. Player cards are still drawn, and only that one step is skipped. The 2008 card words the
    skip as optional, but the referee always applies it.
  source: "One Quiet Night card"

quiet-night-epidemic:
  title: "Does One Quiet Night stop an epidemic?"
  answer: "No, the epidemic happens in full, and only the infection step after it is skipped."
  text: >-
    One Quiet Night does not stop an epidemic, which happens in full, with its cubes, any outbreak and the
    reshuffle. Only the infection step after it is skipped, and the epidemic does not use the card's effect
    up. You can play it before the draw or wait until Intensify is done.
  source: "One Quiet Night card; 2013 rulebook, Epidemic Cards; 2008 rulebook, Epidemics"

quiet-night-mid-step:
  title: "Can One Quiet Night cancel an infection step that has begun?"
  answer: "No, the current infection step finishes, and the next turn's step is the one skipped."
  text: >-
    One Quiet Night cannot cancel an infection step that has begun. You may play it between infection cards,
    but the current step finishes and the following turn's step is the one skipped. The 2008 card points this
    way, and the referee reads the 2013 card the same.
  source: ""

quiet-night-twice:
  title: "Does playing One Quiet Night twice skip two steps?"
  answer: "Yes, but only if it is played again after the first skip has happened; otherwise the second play adds nothing."
  text: >-
    A second One Quiet Night skips a second step only if the first skip has already happened. If the
    Contingency Planner replays it while a skip is still waiting, both plays refer to the same step, so the
    card is spent and adds nothing.
  source: ""

resilient-population:
  title: "Resilient Population"
  answer: "Resilient Population removes one card in the infection discard pile from the game, but its city keeps its cubes and can still get more from outbreaks."
  text: >-
    Resilient Population permanently removes one card of your choice from the infection discard pile. The card
    must be in that pile, so the event cannot be played while the pile is empty, as it is right after
    Intensify. The city keeps its cubes and is not immune: outbreaks next door can still add cubes and set it
    off. In 2008 the cards of an infection step still under way are not yet in the pile.
  source: "Resilient Population card"

resilient-during-epidemic:
  title: "Can Resilient Population be played during an epidemic?"
  answer: "Yes, after the epidemic's city is infected and before Intensify, and it can remove that very city's card."
  text: >-
    Resilient Population can be played during an epidemic, after its city is infected and before Intensify,
    when that city's card is already in the discard pile and can be the one removed. The referee allows this
    even if the event came in the same draw as the epidemic. If it empties the pile, Intensify has nothing to
    shuffle and the deck stays as it is. The 2013 card names this window, and in 2008 events are unrestricted
    anyway.
  source: "Resilient Population card (2013); 2008 rulebook, Special Event Cards"

resilient-just-turned:
  title: "Can Resilient Population remove a card turned in this infection step?"
  answer: "Yes in 2013, once that card is resolved, but in 2008 not until the step is over; either way its cubes stay."
  text: >-
    In 2013 Resilient Population can remove a card turned earlier in the same infection step, because each is
    discarded as soon as it is resolved. In 2008 not until the step is over, because its cards reach the
    discard pile together at the end. Either way, the cubes that the card placed stay.
  source: "2013 rulebook, Infections; 2008 rulebook, Turn End"

roles:
  title: "Which roles are there?"
  answer: "The base game has the Dispatcher, Medic, Operations Expert, Researcher and Scientist, and since 2013 the Contingency Planner and Quarantine Specialist."
  text: >-
    The base game has seven roles: Dispatcher, Medic, Operations Expert, Researcher and Scientist, and since
    2013 the Contingency Planner and the Quarantine Specialist. Each player is dealt one at random and keeps
    it for the whole game, and no two have the same; the referee also lets a group choose them. On the Brink
    adds six more, and an event card that changes a role.
  source: "2013 rulebook, Setup and Roles; 2008 rulebook, Setup"

medic:
  title: "Medic"
  answer: "The Medic clears cured colors from his city for free, but pays an action to treat an uncured color (all its cubes at once) or to discover a cure."
  text: >-
    When the Medic treats, one action removes every cube of one color from his city, cured or not. Once a
    color is cured, its cubes leave any city he enters or stands in for no action, and no new ones can be
    placed there. The 2008 rules make the clearing optional and say nothing of blocking new cubes, but the
    referee applies the 2013 behavior in both editions.
  source: "2013 rulebook, Medic; 2008 rulebook, Treat Disease and Eradicating a Disease"

medic-automatic:
  title: "Does the Medic clear cured cubes on other players' turns?"
  answer: "Yes, on anyone's turn the Medic clears cubes of cured colors, and only those, for free from every city he enters or stands in."
  text: >-
    The Medic clears the cubes of cured colors, and only those, from every city he enters, including when the
    Dispatcher or an Airlift moves him on someone else's turn. If anyone discovers a cure while he is standing
    on that color, those cubes go at once, and if they were the last the disease is eradicated. He cannot
    choose to leave them: the clearing is automatic in 2013, and the referee makes it so in 2008 too.
  source: "2013 rulebook, Medic; 2008 rulebook, Eradicating a Disease"

medic-prevention:
  title: "Does the Medic stop new cubes and outbreaks?"
  answer: "Yes, the Medic blocks new cubes and outbreaks, but only of cured colors and only in his own city."
  text: >-
    The Medic stops new cubes and outbreaks only for cured colors, and only in his own city. There he blocks
    cubes from infection cards, epidemics and neighboring outbreaks, so that color cannot break out under him.
    The 2008 rules only let him remove such cubes after they land, but the referee blocks them in both
    editions.
  source: "2013 rulebook, Medic"

scientist:
  title: "Scientist"
  answer: "The Scientist discovers a cure with four city cards of one color instead of five, still for an action at a research station."
  text: >-
    The Scientist discovers a cure with four city cards of one color instead of five. It still takes an action
    and a research station.
  source: "2013 rulebook, Scientist; 2008 rulebook, Discover a Cure"

researcher:
  title: "Researcher"
  answer: "The Researcher can give any city card (in 2008 also an event) to a player in her city, for one action per card."
  text: >-
    When sharing knowledge, the Researcher can hand over any city card, not just the one for the city where
    the two players stand. They must still be in the same city, and each card costs the active player an
    action. It works from the very first turn. In 2008 she can hand over event cards as well.
  source: "2013 rulebook, Researcher; 2008 rulebook, Share Knowledge"

researcher-direction:
  title: "Can I take any card from the Researcher, and can she take any from me?"
  answer: "Yes, you can take any city card that she agrees to give, but she can take only the card of the city you are both in."
  text: >-
    Any city card can go from the Researcher, but not to her: with your own action you can take whichever one
    she agrees to give, if your pawns are together. It does not work the other way: a card she receives must
    be that of the city you are both in. The power is the Researcher's alone, and the Scientist has nothing
    like it.
  source: "2013 rulebook, Researcher and Commonly Overlooked Rules; 2008 rulebook, Share Knowledge"

researcher-events:
  title: "Can event cards be given to another player?"
  answer: "No, except that the Researcher can give event cards in the 2008 edition."
  text: >-
    In 2013 an event card can never be given to another player, since even the Researcher is limited to city
    cards. The 2008 rulebook lets the Researcher give any card she holds, and the referee takes that to
    include event cards. No other role can pass an event in either edition.
  source: "2013 rulebook, Researcher; 2008 rulebook, Share Knowledge"

dispatcher:
  title: "Dispatcher"
  answer: "For one action, the Dispatcher moves a teammate's pawn as if it were his, or sends any pawn to a city with another pawn, with its owner's permission."
  text: >-
    For one action the Dispatcher can move a teammate's pawn by drive, direct flight, charter flight or
    shuttle flight, as though it were his. For one action and no card he can instead send any pawn, his own
    included, to a city where another pawn stands. Moving a teammate needs that player's permission. No other
    role can spend actions on someone else's pawn.
  source: "2013 rulebook, Dispatcher; 2008 rulebook, Basic Actions"

dispatcher-cards:
  title: "Whose card pays when the Dispatcher flies another pawn?"
  answer: "The Dispatcher pays from his own hand: the destination's card for a direct flight, or that of the city the moved pawn leaves for a charter flight."
  text: >-
    The Dispatcher pays from his own hand, never from the hand of the pawn's owner. A direct flight takes the
    destination's card, and a charter flight takes the card of the city that the moved pawn leaves. For a
    shuttle flight that pawn must go from station to station. Where the Dispatcher himself stands does not
    matter.
  source: "2013 rulebook, Dispatcher; 2008 rulebook, Basic Actions"

dispatcher-limits:
  title: "Can the Dispatcher make another pawn treat, build or use its role's power?"
  answer: "No, he only moves the pawn, although powers that need no action, such as the Medic's clearing, still work."
  text: >-
    The Dispatcher only moves another pawn, and cannot have it treat, build, share or cure. In 2013 he also
    cannot use the Operations Expert's special flight, even when moving that pawn. Powers that need no action
    still work, so a Medic he moves clears cured cubes on arrival.
  source: "2013 rulebook, Dispatcher, Medic and Operations Expert; 2008 rulebook, Basic Actions"

operations-expert:
  title: "Operations Expert"
  answer: "The Operations Expert builds a station for an action and no card, and in 2013 can once a turn fly from a station to any city by discarding any city card."
  text: >-
    For one action the Operations Expert builds a research station where he stands without spending a card,
    and he may do so more than once a turn. In 2013 he can also, once a turn and for one action, fly from a
    city with a station to any other city by discarding any city card; an event card will not do. The 2008
    role has no such flight.
  source: "2013 rulebook, Operations Expert; 2008 rulebook, Build a Research Station"

contingency-planner:
  title: "Contingency Planner"
  answer: "For one action, the Contingency Planner takes an event from the player discard pile and stores it outside his hand, one at a time."
  text: >-
    For one action the Contingency Planner takes any event card out of the player discard pile and stores it
    on his role card, outside his hand limit. It does not matter who held it, or whether it was played or just
    discarded. He stores one at a time and cannot swap it, so he must play it before taking another. The role
    exists only in 2013.
  source: "2013 rulebook, Contingency Planner"

planner-reuse:
  title: "Can the Contingency Planner reuse the same event again and again?"
  answer: "No, an event played from his role card leaves the game, so each event works twice at most."
  text: >-
    An event played from the Contingency Planner's role card leaves the game, so each event works twice at
    most. One he plays from his hand is discarded as usual and can then be stored. Playing the stored card
    costs no action and can be done on anyone's turn, like any other event.
  source: "2013 rulebook, Contingency Planner and Event Cards"

quarantine-specialist:
  title: "Quarantine Specialist"
  answer: "After set-up, no cube is placed and no outbreak happens in the Quarantine Specialist's city or in any city linked to it."
  text: >-
    No cube is placed and no outbreak happens in the Quarantine Specialist's city or in any city linked to it.
    This covers every color on every player's turn, from wherever her pawn is at that moment. She removes no
    cubes and has no effect on the 18 placed during set-up. The role exists only in 2013.
  source: "2013 rulebook, Quarantine Specialist"

quarantine-epidemic:
  title: "What if an epidemic hits a city that the Quarantine Specialist protects?"
  answer: "The epidemic places no cubes and causes no outbreak, but the rate marker still advances and Intensify still happens."
  text: >-
    An epidemic in the Quarantine Specialist's city, or in one linked to it, places no cubes and causes no
    outbreak. The rest of the epidemic goes ahead: the rate marker advances, the card is discarded and
    Intensify happens.
  source: "2013 rulebook, Quarantine Specialist and Epidemic Cards"

quarantine-outbreak:
  title: "Which outbreaks does the Quarantine Specialist stop?"
  answer: "She stops outbreaks in her city and its neighbors; one farther away still happens, but puts no cube in the cities she protects."
  text: >-
    The Quarantine Specialist stops outbreaks in her own city and its neighbors: a protected city with three
    cubes keeps them when its card comes up, and the marker does not move. An outbreak in a city farther away
    happens and counts. Its neighbors under her protection get no cube and cannot join the chain, while the
    others get theirs.
  source: "2013 rulebook, Quarantine Specialist and Outbreaks"

victory:
  title: "Winning the game"
  answer: "In the base game the team wins the instant the fourth cure is discovered, however many cubes are left on the board."
  text: >-
    The whole team wins the instant the fourth cure is discovered. It does not matter how many cubes are left
    on the board, and no disease has to be eradicated. The turn stops there, with no draw and no infection
    step.
  source: "2013 rulebook, Game End; 2008 rulebook, End of the Game"

defeat-outbreaks:
  title: "Losing to the eighth outbreak"
  answer: "The team loses at once on the eighth outbreak, even in the middle of a chain."
  text: >-
    The team loses on the eighth outbreak itself, so seven is the most you can survive. The game ends as the
    marker reaches that last space, even in the middle of a chain, and the referee places no cubes for that
    outbreak.
  source: "2013 rulebook, Outbreaks and Game End; 2008 rulebook, Chain Reactions and End of the Game"

defeat-cubes:
  title: "Losing by running out of cubes"
  answer: "The team loses when a cube must be placed and none of its color is left; placing the last cube is not itself a loss."
  text: >-
    The team loses when a cube has to be placed and none of its color is left, whether for an infection card,
    an epidemic or an outbreak. Placing the last of a color's 24 cubes is not itself a loss. Only cubes that
    would really go on the board count, so prevented cubes and the surplus of an epidemic on an infected city
    need no supply. That last point is printed in 2013, and the referee applies it to 2008 as well.
  source: "2013 rulebook, Epidemic Cards and Game End; 2008 rulebook, End of the Game"

defeat-cards:
  title: "Losing by running out of player cards"
  answer: "The team loses when a player must draw and fewer than two player cards are left; the discards are never reshuffled."
  text: >-
    The team loses when a player has to draw and the player deck holds fewer than two cards. A single
    remaining card is not enough, and it is not drawn. The player discards are never reshuffled into a new
    deck.
  source: "2013 rulebook, Draw Cards and Game End; 2008 rulebook, Drawing Cards and End of the Game"

last-player-cards:
  title: "Do we lose as soon as the last player cards are drawn?"
  answer: "No, that turn finishes and the next player still takes their actions; the loss comes only when that player has to draw."
  text: >-
    Drawing the last player cards does not lose the game: that turn finishes normally, infection step
    included. The next player still gets four actions, even with one card or none in the deck, and a fourth
    cure in those actions wins. The loss comes only when that player has to draw.
  source: "2013 rulebook, Draw Cards and Game End; 2008 rulebook, End of the Game"

game-over:
  title: "Can anything be played once the game has ended?"
  answer: "No, nothing can be played once the game is won or lost, so an event cannot undo a defeat."
  text: >-
    Nothing can be played once the game has ended, which it does the moment the fourth cure is found or the
    team loses to the eighth outbreak, a missing cube or a draw it cannot make. No action, event card or step
    follows, so an event cannot undo a defeat.
  source: "2013 rulebook, Game End; 2008 rulebook, End of the Game"

naming-cards:
  title: "When must a move name the cards that came up?"
  answer: "A move that turns cards must name them in a table game, and must not in a game that the referee deals."
  text: >-
    In a table game, played with real cards, every move that turns cards must say which ones came up: the
    draw, an epidemic, each infection card and Forecast. In a game that the referee deals, it picks those
    cards itself and the move must not name them.
  source: ""

possible-cards:
  title: "Which cards can come up next?"
  answer: "Only a card that could really be there: cards put back by Intensify come before older ones, and each player pile has its own epidemic."
  text: >-
    A card named at the table must be one that could really be there, and the referee refuses any other. An
    infection card comes from the group on top of the deck, so cards put back by Intensify all appear before
    older ones and a Forecast's order is kept, while an epidemic's city comes from the group at the bottom. A
    player card must still be in the deck, and the piles made at set-up come off in order, each with its own
    epidemic.
  source: "2013 rulebook, Setup and Epidemic Cards; 2008 rulebook, Setup and Epidemics"

corrections:
  title: "We entered a card wrongly or forgot a step. How do we fix it?"
  answer: "In a table game, go back to an earlier state or make a correction, which costs nothing; a game that the referee deals allows no correction."
  text: >-
    In a table game, mend a slip by going back to an earlier state or by making a correction. You can set a
    city's cubes, a station, a pawn or the outbreak count, move a card or swap two, merge the top two player
    piles if they were split by eye, or restate the whole position. A correction costs nothing and is logged.
    A game that the referee deals allows none.
  source: ""

station-no-protection:
  title: "Does a research station or a pawn protect its city?"
  answer: "No, stations and pawns neither protect a city nor come to harm; only the Quarantine Specialist and, for cured colors, the Medic stop cubes."
  text: >-
    A research station does not protect its city, which is infected and breaks out like any other, and the
    station stays. Pawns come to no harm and stop nothing, apart from the Quarantine Specialist and, for cured
    colors, the Medic.
  source: "2013 rulebook, Infections and Outbreaks"

cured-stops-infection:
  title: "House rule: a cure stops infection cards"
  answer: "Officially a cured disease still spreads; only under this optional house rule do its infection cards place no cubes."
  text: >-
    Officially a cure does not stop infection cards: that is the house rule “A cure stops infection cards of
    its color”, which is off unless you choose it. With it, an infection card of a cured color places no cube
    and causes no outbreak, though epidemics and their outbreaks still spread that color. Officially a cured
    disease spreads as before until it is eradicated.
  source: "A reading found in circulating rule summaries; the official rule is in the 2013 rulebook, Discover a Cure"

hand-limit-after-infection:
  title: "House rule: discard at the end of the turn"
  answer: "Officially you discard before the infection step; only under this optional house rule may you keep an oversized draw until the end of the turn."
  text: >-
    Officially the discard does not wait for the end of the turn: that is the house rule “Discard at the end
    of the turn”, which is off unless you choose it. With it, a player whose draw takes them over seven cards
    keeps them all through the infection step and discards before the next turn starts. An eighth card gained
    by sharing must still be dealt with at once. Officially the discard comes before any infection card is
    turned.
  source: "A reading found in circulating rule summaries; the official rule is in the 2013 rulebook, Hand Limit"

