# Ways of asking for each ruling in English, model-written, in the format of the base game's questions.yaml.

on-the-brink:
  - what is in on the brink
  - what does the first expansion add
  - how do we set up on the brink
  - can we combine virulent strain and mutation
  - can we use the new roles without any challenge
  - does on the brink work with the first edition
  - how do i turn on the brink on
  - I got On the Brink as a present and there's a lot in the box. What does it add, and do we have to use it all?

five-players:
  - can we play with five players
  - how many cards does each get with 5 players
  - starting hand for five people
  - does on the brink add a fifth player
  - there are five of us tonight, how many cards do we deal
  - how many can play with the expansion
  - We have On the Brink and there will be five of us tonight. How many cards does each get at the start?

seven-epidemics:
  - how do we play legendary
  - can we use seven epidemics
  - what is the infection rate after the seventh epidemic
  - the rate track runs out on the 7th epidemic
  - how many piles for legendary difficulty
  - is there a level harder than heroic
  - We beat heroic and want to try legendary. The rate track has no space for a seventh epidemic. What happens then?

event-count:
  - how many events do we shuffle in with on the brink
  - do we use all 13 event cards
  - two events per player
  - how many event cards with the expansion and four players
  - can we look at the events left in the box
  - do we pick the expansion events or draw them at random
  - With the expansion we have thirteen events, and we shuffled every one of them in. How many are we meant to use with four players?
  - We've combined the new event cards with the base ones. Do we pick which go in the deck, and may we know which?

archivist:
  - what does the archivist do
  - can the archivist take any card from the discard pile
  - can the archivist pick up the card he just flew with
  - can the archivist retrieve an event
  - how often can the archivist take a card back
  - does the archivist spend an action to get his city card
  - archivist built a station and wants the same card back
  - I'm the Archivist in Cairo, and the Medic discarded Cairo ages ago. Can I dig it out, and can I do that more than once in a turn?
  - Our Archivist built a station with the Lima card and then took the card right back. Is that legal?

archivist-hand-limit:
  - what is the archivists hand limit
  - can the archivist hold 8 cards
  - archivist has nine cards
  - how many cards can the archivist keep
  - i stop being the archivist with eight cards in hand
  - does the archivist discard at seven
  - I'm the Archivist with eight cards, and I take a ninth from the discard pile. Can I cure before discarding?

containment-specialist:
  - what does the containment specialist do
  - does the containment specialist remove a single cube
  - containment specialist enters a city with two colors
  - does the containment specialist spend an action to remove a cube
  - containment specialist walks in and out of the same city
  - does the containment specialist stop new cubes
  - containment specialist just passing through a city with three cubes
  - My Containment Specialist walked into a city with three red cubes and two black. How many come off?
  - Can the Containment Specialist step out and back in to take another cube, and what about a city with just one?

containment-moved-by-others:
  - dispatcher moves the containment specialist does he remove a cube
  - airlift the containment specialist into a city
  - does the containment specialist work on another players turn
  - containment specialist moved with special orders
  - does containment work when he flies in or is moved
  - We used Airlift on the Containment Specialist during my turn, and dropped him on three cubes. Does his power trigger?

containment-new-assignment:
  - i become the containment specialist in a city with three cubes
  - new assignment into containment specialist removes a cube right away
  - does switching to containment specialist count as entering
  - does a correction trigger the containment specialist
  - I switched to the Containment Specialist with New Assignment while standing on three cubes. Do I remove one now?

epidemiologist:
  - what does the epidemiologist do
  - does the epidemiologist spend an action to take a card
  - can the epidemiologist give a card
  - must the card match the city for the epidemiologist
  - can the epidemiologist take a card on someone elses turn
  - how many cards can the epidemiologist take a turn
  - can the epidemiologist take an event card
  - epidemiologist and researcher in the same city
  - I'm the Epidemiologist and share a city with the Scientist. Can I take two of her cards this turn, or give her one of mine?
  - Our Epidemiologist took a card that didn't match the city and then did four actions as well. Is it really free?

epidemiologist-timing:
  - can the epidemiologist take a card after her fourth action
  - epidemiologist takes a card after drawing
  - when in her turn can the epidemiologist use her power
  - epidemiologist has no actions left can she still take a card
  - epidemiologist goes over the hand limit
  - As the Epidemiologist I finished my actions and drew, and now I see that I need the Medic's card. Can I still take it?

field-operative:
  - what does the field operative do
  - how do samples work
  - how many samples for a cure
  - can the field operative take two samples in a turn
  - can the field operative collect different colors
  - field operative cures with three cards and three cubes
  - can another player use the samples
  - does taking a sample cost an action
  - I'm the Field Operative with three blue cubes on my card and three blue cards in hand. Is that enough for the cure?
  - There are three cubes in my city. Can the Field Operative collect all of them as samples in one turn?

samples-supply:
  - can the field operative return cubes to the supply
  - do samples count as in the supply
  - we ran out of cubes but the field operative has some on his card
  - when can samples be put back
  - does returning a sample take an action
  - can he dump his samples on another players turn
  - We're about to run out of black cubes, and the Field Operative has three on his card. Can he give them back?

samples-eradication:
  - do samples prevent eradication
  - is it eradicated if the field operative still has a cube on his card
  - field operative takes the last cube as a sample
  - do cubes on the role card count as on the board
  - sample of a cured disease takes all the cubes
  - Red is cured and the only red cubes left are the samples on the Field Operative's card. Can we flip the marker?

generalist:
  - how many actions does the generalist get
  - what does the generalist do
  - which role has five actions
  - does the generalist have any other power
  - can the generalist save the fifth action
  - does the generalist draw extra cards
  - My daughter drew the Generalist and the card has hardly any text. Is one extra action all she gets?
  - We added the new roles and I'm the Generalist. The others say four moves like everybody. How many do I have?

troubleshooter:
  - what does the troubleshooter do
  - does the troubleshooter discard for a direct flight
  - how many infection cards does the troubleshooter look at
  - can the troubleshooter rearrange the cards
  - does the troubleshooter keep the card on a charter flight
  - can the troubleshooter peek later in the turn
  - can the troubleshooter fly with the same card twice
  - I'm the Troubleshooter and the rate is 3. How many infection cards do I get to see, and can I reorder them?
  - The Troubleshooter keeps her card on a direct flight. Does that go for a charter flight as well?

troubleshooter-other-pawns:
  - dispatcher flies the troubleshooter is the card discarded
  - troubleshooter flies another pawn with special orders
  - does the dispatcher get the troubleshooters free flight
  - troubleshooter keeps the card when moving someone else
  - The Dispatcher flew the Troubleshooter to Lima with a direct flight. Does he get to keep the card because it's her pawn?

troubleshooter-travel-ban:
  - troubleshooter during commercial travel ban
  - how many cards does the troubleshooter see under the travel ban
  - does the troubleshooter peek at one card when the rate is 1
  - does rate effect let the troubleshooter see an extra card
  - The travel ban is on and it's the Troubleshooter's turn. The track says 3. Does she look at one card or three?

event-current-player:
  - can i play borrowed time on another players turn
  - who gets the extra actions from borrowed time, the holder or the active player
  - can i play mobile hospital for a teammate
  - whose turn ends the travel ban if i play it out of turn
  - who moves the pawn if i play special orders on someone elses turn
  - I hold Borrowed Time, but it's the Medic's turn. If I play it now, which of us gets the actions?

borrowed-time:
  - what does borrowed time do
  - how many extra actions from borrowed time
  - generalist with borrowed time gets seven actions
  - does borrowed time let me use a once per turn power again
  - event that gives two more actions
  - I played Borrowed Time as the Generalist. How many actions do I have in all?
  - how many extra actions does borrowed time give

borrowed-time-timing:
  - can i play borrowed time after my fourth action
  - i just drew borrowed time can i use it now
  - borrowed time after drawing cards
  - when is it too late for borrowed time
  - borrowed time during the infection step
  - I drew Borrowed Time at the end of my turn. Can I play it right away and take two more actions before infecting?

commercial-travel-ban:
  - what does commercial travel ban do
  - how long does the travel ban last
  - can we fly during the travel ban
  - how many infection cards under the travel ban
  - when is the travel ban discarded
  - event that makes the infection rate 1
  - We played Commercial Travel Ban on my turn. When does it wear off, and can we still fly in the meantime?

travel-ban-epidemic:
  - epidemic during commercial travel ban
  - does an epidemic cancel the travel ban
  - does the rate marker still move under the travel ban
  - how many cards after an epidemic while the ban is on
  - During the travel ban I drew an epidemic and the marker went up. Is the rate still 1?

travel-ban-mid-step:
  - play the travel ban after the first infection card
  - can commercial travel ban stop the second infection card
  - travel ban in the middle of infecting
  - we already flipped one city, can the travel ban end the step
  - We had flipped the first of three infection cards when my wife played Commercial Travel Ban. Do we stop there?

travel-ban-planner:
  - can the contingency planner take the travel ban while it is active
  - planner reuses commercial travel ban
  - when can the planner store the travel ban
  - travel ban played from the planners role card
  - The travel ban is lying in front of me and still running. Can the Contingency Planner pick it up already?

mobile-hospital:
  - what does mobile hospital do
  - does mobile hospital work on flights
  - how many cubes does mobile hospital remove
  - mobile hospital with a cured disease
  - does mobile hospital work on every city i drive through
  - mobile hospital driving back and forth
  - does mobile hospital remove a cube from the city i start in
  - With Mobile Hospital I drove through three cities and then flew to a fourth. Which of them lose a cube?

mobile-hospital-timing:
  - when can i play mobile hospital
  - does mobile hospital count for drives i already made
  - mobile hospital after drawing cards
  - can mobile hospital be played in the middle of my actions
  - I've already driven twice this turn and only now remember Mobile Hospital. Can I play it and count those drives?

mobile-hospital-compulsory:
  - is mobile hospital optional
  - do i have to remove a cube with mobile hospital
  - can i skip the mobile hospital removal
  - mobile hospital in a city with two colors must i choose
  - Mobile Hospital is active, but I want to leave the last purple cube there for the cure. Must I remove it when I drive in?

mobile-hospital-other-pawns:
  - dispatcher with mobile hospital moving other pawns
  - does mobile hospital work with special orders
  - mobile hospital when i drive a teammate
  - whose pawn does mobile hospital apply to
  - I'm the Dispatcher and played Mobile Hospital. If I drive the Scientist around, does she remove cubes?

mobile-hospital-roles:
  - containment specialist with mobile hospital
  - does the medic remove all cubes with mobile hospital
  - do mobile hospital and containment stack
  - which comes first containment specialist or mobile hospital
  - medic drives with mobile hospital
  - The Containment Specialist drives into a city with two cubes while Mobile Hospital is on. Do both come off?

new-assignment:
  - what does new assignment do
  - can i change my role during the game
  - can two players swap roles with new assignment
  - can new assignment be played on another player
  - do i choose the new role or draw it at random
  - do i keep my cards and city when i change role
  - Our Dispatcher would be more use as the Scientist now, and I hold New Assignment. Can I play it on him, and does he keep his hand and his place?
  - Can the Medic and I swap our roles with each other using New Assignment?

new-assignment-old-role:
  - can someone take the role i gave up
  - can i switch back to my old role
  - does the old role leave the game after new assignment
  - is the discarded role available again
  - I gave up the Medic with New Assignment, and the Planner has picked the card up. Can someone become the Medic again?

new-assignment-belongings:
  - what happens to the stored event when the planner changes role
  - field operative changes role what happens to the samples
  - new assignment with cubes on my role card
  - do i keep the stored card after new assignment
  - The Planner has Airlift stored and wants to change role with New Assignment. What becomes of the Airlift?
  - I switch away from the Field Operative, where do the cubes on his card go

new-assignment-generalist:
  - switch to the generalist in the middle of my turn
  - new assignment to generalist after four actions
  - generalist changes role how many actions are left
  - do i lose the fifth action if i stop being the generalist
  - I've used four actions, and now play New Assignment to become the Generalist. Do I get a fifth?

rapid-vaccine-deployment:
  - what does rapid vaccine deployment do
  - must the cities be connected for rapid vaccine deployment
  - how many cubes does rapid vaccine remove
  - can rapid vaccine deployment eradicate
  - can rapid vaccine take cubes of another color
  - does a pawn have to be there for rapid vaccine
  - We just cured black and played Rapid Vaccine Deployment. Can the five cubes come from Cairo and Delhi, which aren't connected?

rapid-vaccine-timing:
  - when do i play rapid vaccine deployment
  - can i use rapid vaccine on a disease cured earlier
  - i cured and then moved, can i still play rapid vaccine
  - rapid vaccine after curing with my last action
  - we drew rapid vaccine right after the cure
  - I cured blue, then drove one city, and then my friend wanted to play Rapid Vaccine Deployment. Is it too late?

re-examined-research:
  - what does re-examined research do
  - can reexamined research take an event card
  - can re-examined research give the card to another player
  - must i be in the city for reexamined research
  - event that gets a city card back from the discard pile
  - re-examined research over the hand limit
  - We need one more yellow, and there are plenty in the discards. With Re-examined Research can any of them go to the Scientist, wherever she is?

remote-treatment:
  - what does remote treatment do
  - can remote treatment take cubes from two different cities
  - remote treatment on two colors
  - can remote treatment stop an outbreak after the card is flipped
  - remote treatment between infection cards
  - does remote treatment remove all cubes of a cured disease
  - Nobody is near Asia, and Tokyo and Manila are both on three. Can Remote Treatment take one from each?

remote-treatment-one-cube:
  - can remote treatment remove only one cube
  - do i have to remove both cubes with remote treatment
  - remote treatment with one cube left on the board
  - remote treatment on an empty board
  - We only want one cube gone, and would like to leave the other for a sample. Does Remote Treatment have to remove two?

special-orders:
  - what does special orders do
  - whose cards pay for flights with special orders
  - can special orders move two different pawns
  - does moving the other pawn with special orders cost actions
  - do i need permission for special orders
  - can i still move my own pawn with special orders
  - I played Special Orders to move the Medic. Do the moves cost my actions, and whose cards pay for a flight?

special-orders-timing:
  - when can i play special orders
  - special orders after drawing cards
  - does special orders last into the next turn
  - can special orders be played halfway through my actions
  - I've drawn my cards and got Special Orders. Can I play it now, or does it carry over to the next turn?

special-orders-limits:
  - can special orders move a pawn to another pawn like the dispatcher
  - can the other pawn treat or build with special orders
  - operations expert flight with special orders
  - which movements are allowed with special orders
  - does the medic clear cubes when moved by special orders
  - Under Special Orders can I send the other pawn straight to a teammate like the Dispatcher does, or have it treat?

virulent-strain:
  - how does virulent strain work
  - how do we set up the virulent strain challenge
  - do the strain epidemics replace the normal epidemic cards
  - when does the text on a virulent epidemic happen
  - does the strain effect apply if the epidemic city is another color
  - how many virulent strain cards do we use
  - We want to try the virulent strain for the first time. Do its cards replace the normal epidemics, and how many go in?

strain-choice:
  - which color is the virulent strain
  - how is the virulent disease chosen
  - tie for most cubes for the virulent strain
  - do we count the epidemics cubes before choosing the strain
  - can purple be the virulent strain
  - does the strain change at the second epidemic
  - Our first strain epidemic hit a blue city, but there's more yellow on the board. Which disease is the virulent one?

strain-effects-last:
  - do virulent strain effects stack
  - does a new strain card replace the old one
  - do continuing effects end when the strain is cured
  - how long does a strain effect last
  - which strain cards are permanent
  - We have Chronic Effect out and just drew Slippery Slope. Does the new one replace the old, and do they stop once we cure the strain?

strain-resilient-population:
  - can i play an event before the strain effect
  - resilient population before hidden pocket
  - event during a virulent strain epidemic
  - can we react to the strain card with an event
  - The epidemic is Hidden Pocket. Can we play Resilient Population before its effect happens?

strain-city-order:
  - in which order do cities get cubes from uncounted populations
  - order of cities for hidden pocket
  - which city first when a strain card adds cubes
  - supply runs out halfway through a strain card
  - Uncounted Populations needs more cubes than we have. Which cities get theirs first?

strain-prevention:
  - does the quarantine specialist block uncounted populations
  - does the medic stop hidden pocket
  - quarantine specialist and chronic effect
  - can strain card cubes be prevented
  - Uncounted Populations came up, and one of the cities is next to the Quarantine Specialist. Does it still get the cube?

chronic-effect:
  - what does chronic effect do
  - chronic effect two cubes on an empty city
  - does chronic effect apply to outbreaks
  - chronic effect when the city already has a cube
  - does chronic effect add to an epidemic
  - Chronic Effect is out and red is the strain. We drew Tokyo, which is empty. One cube or two?

complex-molecular-structure:
  - what does complex molecular structure do
  - how many cards to cure the virulent strain
  - scientist with complex molecular structure
  - do we need six cards for the cure
  - complex molecular structure after the strain is already cured
  - field operative and complex molecular structure
  - Black is the strain and we drew Complex Molecular Structure. I had just collected five black cards. How many do I need now?

government-interference:
  - what does government interference do
  - can i leave a city with a virulent strain cube
  - do i have to treat before moving under government interference
  - can i fly out under government interference
  - must i remove all cubes to leave under government interference
  - can i pass through a city with strain cubes
  - Government Interference is in play and I want to pass through a city with two strain cubes. Do I have to treat before leaving?

government-interference-treated:
  - does a sample count as treating for government interference
  - does the containment specialist satisfy government interference
  - mobile hospital and government interference
  - remote treatment to get out of government interference
  - i treated last turn can i leave now under government interference
  - does one treatment free all pawns in the city
  - With Government Interference, the Containment Specialist removed a cube as he came in. Does that count as treating, so he can leave?

government-interference-airlift:
  - does airlift ignore government interference
  - can the dispatcher move a pawn out under government interference
  - special orders and government interference
  - airlift out of a city with a strain cube
  - The Medic is held by Government Interference and it's the Dispatcher's turn. Can the Dispatcher move him out?

hidden-pocket:
  - what does hidden pocket do
  - can an eradicated strain come back
  - hidden pocket when the strain is not eradicated
  - do we lose the cure with hidden pocket
  - does the epidemic city count for hidden pocket
  - We had eradicated the strain and then drew Hidden Pocket. There are two of its cities in the discard pile. What happens?

rate-effect:
  - what does rate effect do
  - how many extra cards with rate effect
  - two strain cities with rate effect two extra cards
  - rate effect when the strain is eradicated
  - does the extra card from rate effect trigger another
  - Rate Effect is out and both of our infection cards were the strain's colour. Do we draw one extra or two?

rate-effect-travel-ban:
  - rate effect during commercial travel ban
  - does the travel ban stop rate effect
  - travel ban and a strain city do we draw a second card
  - which wins rate effect or travel ban
  - We have the travel ban and Rate Effect at the same time, and the one card was a strain city. Do we flip another?

slippery-slope:
  - what does slippery slope do
  - do strain outbreaks count double
  - slippery slope in a chain reaction
  - does slippery slope apply to other colors
  - does slippery slope count for its own epidemic
  - outbreak marker moves two spaces
  - With Slippery Slope out, the strain had a chain of two outbreaks. How far does the marker move?

unacceptable-loss:
  - what does unacceptable loss do
  - fewer than four cubes left for unacceptable loss
  - do we lose if unacceptable loss empties the supply
  - do the four removed cubes ever come back
  - does unacceptable loss take cubes from the board
  - We drew Unacceptable Loss with only three strain cubes in the supply. Do we lose on the spot?

uncounted-populations:
  - what does uncounted populations do
  - uncounted populations on cities with two cubes
  - does uncounted populations hit cities of another color
  - can uncounted populations cause an outbreak
  - does uncounted populations happen every turn
  - We drew Uncounted Populations. Do cities with two strain cubes get one too, or only those with one?

mutation:
  - how does the mutation challenge work
  - how do we set up the purple disease
  - where do the mutation cards start
  - what are the purple cubes for
  - when are the mutation events shuffled in
  - how does the fifth disease get on the board
  - can i play an event before resolving a mutation
  - We'd like to add the purple disease tonight. How do we set up the mutation challenge, and where do its cards go?

mutation-card:
  - we flipped a mutation card while infecting what now
  - does the mutation card count toward the infection rate
  - does the bottom city also get its own color from a mutation card
  - do we draw another infection card after mutation
  - mutation card when purple is eradicated
  - where does the mutation card go afterwards
  - The rate is 2 and the first infection card was a Mutation. Does it count as one of the two, and which city gets the purple cube?

mutation-events:
  - can i keep a mutation event in my hand
  - do i draw a replacement for a mutation event
  - can the contingency planner take a mutation event
  - drew two mutation events at once
  - mutation event when purple is eradicated
  - One of my two player cards was a mutation event. Do I keep it, and do I draw a replacement?

mutation-intensifies:
  - what does the mutation intensifies do
  - mutation intensifies with one or three purple cubes
  - do we reshuffle for the mutation intensifies
  - can mutation intensifies cause an outbreak
  - I drew The Mutation Intensifies, but no city has two purple cubes. Does anything happen?

mutation-spreads:
  - what does the mutation spreads do
  - how many cities for the mutation spreads
  - mutation spreads from the top or the bottom
  - do the three cities get their own color with mutation spreads
  - For The Mutation Spreads we took three cards from the bottom. Do those cities get their own colour as well as purple?

mutation-threatens:
  - what does the mutation threatens do
  - mutation threatens on a city that already has purple
  - is the mutation threatens an epidemic
  - three purple cubes on the bottom city
  - The Mutation Threatens hit a city that already had one purple cube. Is that an outbreak?

mutation-event-with-epidemic:
  - drew a mutation event and an epidemic together
  - which first the epidemic or the mutation event
  - event between the mutation and the epidemic
  - mutation spreads and epidemic in the same draw
  - I drew a mutation event and an epidemic together. Which one comes first?

mutation-bottom-card:
  - the bottom card is a mutation card during an epidemic
  - epidemic reveals a mutation card
  - mutation card draws the other mutation card from the bottom
  - only mutation cards are left in the infection deck
  - We went to take the bottom card for an epidemic and it was a Mutation card. What now?

mutation-resilient-population:
  - resilient population on a mutation card
  - can we remove the mutation card from the game
  - can we get rid of mutation in the infection discard pile
  - is the mutation card a legal target for resilient population
  - There's a Mutation card in the infection discard pile, and I hold Resilient Population. Can I remove it so it never comes back?

mutation-forecast:
  - forecast shows a mutation card
  - can forecast move a mutation card down
  - troubleshooter sees a mutation card
  - does looking at a mutation card trigger it
  - I played Forecast and one of the six is a Mutation. Does it go off, or can I put it last?

purple-infection:
  - infection card for a city with a purple cube
  - does a city with purple get both colors
  - how does purple spread in the infect step
  - city has purple but its own color is eradicated
  - do i add purple or the normal color
  - Lima has a purple cube on it from earlier, and its card came up in the infection step. Does it get yellow, purple or both?
  - We turned over Cairo, where there are two purple cubes and no black. What do we add?

purple-infection-order:
  - which cube goes first purple or the citys color
  - can a city outbreak in purple and its own color at once
  - double outbreak with three purple and three yellow
  - is a purple chain separate from the normal chain
  - Paris has three blue and three purple, and we drew Paris. Is that two outbreaks, and which is first?

purple-epidemic:
  - epidemic in a city with purple cubes
  - does an epidemic put three purple cubes
  - do we add a purple cube in an epidemic
  - epidemic city already has purple
  - The epidemic's city has a purple cube on it. Does it get three purple as well?

purple-disease:
  - can purple outbreak
  - how do we treat purple cubes
  - can purple be eradicated
  - does the medic remove all purple cubes
  - does the quarantine specialist stop purple
  - does purple come back after we clear it
  - A city has three purple cubes and needs a fourth. Does purple outbreak like the others, and can the Medic clear it?

purple-supply:
  - how many purple cubes are there
  - we ran out of purple cubes
  - do we use 12 or 24 purple cubes
  - all twelve purple cubes are on the board
  - All twelve purple cubes are out and a mutation wants another. Is the game lost?
  - are there really just twelve purple cubes

purple-cure:
  - how do we cure purple
  - which cards cure the purple disease
  - do all five cards need purple cubes on their cities
  - scientist curing purple
  - can we cure purple with no purple cubes on the board
  - can the purple cure use mixed colors
  - I have five cards of mixed colours, and one is for a city that had purple until the Medic cleared it. Can I cure purple with them?

mutation-victory:
  - do we need five cures to win with mutation
  - four cures and no purple on the board did we win
  - how do we win the mutation challenge
  - we cured all four but purple is still out
  - does curing purple count as one of the four cures
  - We have the four regular cures, and there's no purple on the board, though we never cured it. Is that a win?
  - four cures are done but a purple cube is left, have we won
  - we never cured purple but none is on the board, is the game over

purple-house-rule:
  - house rule cure stops infection and purple
  - does cured purple still get placed
  - do mutation cards place cubes after purple is cured
  - cured purple under our house rule
  - We use the house rule that cured colours don't infect. Does that cover purple and the mutation cards?
