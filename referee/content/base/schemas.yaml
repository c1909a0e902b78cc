# The JSON Schemas of the events of the base game.
CardDiscardedEvent:
  description: >-
    A card went from a hand to the player discard pile, as a cost or for the hand limit. There is one event for
    each card.
  type: object
  required: [type, player, card, text, rule]
  properties:
    type: {type: string, const: card_discarded}
    player: {$ref: '#/components/schemas/Seat'}
    card: {$ref: '#/components/schemas/Card'}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: card_discarded
    player: 0
    card: paris
    text: The Medic discards Paris.
    rule: direct-flight
PawnMovedEvent:
  description: A pawn moved.
  type: object
  required: [type, pawn, origin, to, via, player, text, rule]
  properties:
    type: {type: string, const: pawn_moved}
    pawn: {$ref: '#/components/schemas/Seat'}
    origin: {$ref: '#/components/schemas/City'}
    to: {$ref: '#/components/schemas/City'}
    via: {$ref: '#/components/schemas/MoveType', description: The type of the move.}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
    player: {$ref: '#/components/schemas/Seat', description: Who made the move.}
  examples:
  - type: pawn_moved
    pawn: 0
    origin: atlanta
    to: chicago
    via: drive
    player: 0
    text: The Medic drives from Atlanta to Chicago.
    rule: drive
CardSharedEvent:
  description: A card passed from one hand to another.
  type: object
  required: [type, card, giver, receiver, text, rule]
  properties:
    type: {type: string, const: card_shared}
    card: {$ref: '#/components/schemas/Card'}
    giver: {$ref: '#/components/schemas/Seat'}
    receiver: {$ref: '#/components/schemas/Seat'}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: card_shared
    card: atlanta
    giver: 0
    receiver: 1
    text: The Medic gives Atlanta to the Scientist.
    rule: share-knowledge
StationBuiltEvent:
  description: A research station was built.
  type: object
  required: [type, city, relocated_from, text, rule]
  properties:
    type: {type: string, const: station_built}
    city: {$ref: '#/components/schemas/City'}
    relocated_from:
      anyOf: [{$ref: '#/components/schemas/City'}, {type: 'null'}]
      description: The city from which the station was moved, or null.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: station_built
    city: hong_kong
    relocated_from: null
    text: A research station is built in Hong Kong.
    rule: build-station
CureDiscoveredEvent:
  description: A disease was cured.
  type: object
  required: [type, player, color, text, rule]
  properties:
    type: {type: string, const: cure_discovered}
    player: {$ref: '#/components/schemas/Seat'}
    color: {$ref: '#/components/schemas/Color'}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: cure_discovered
    player: 1
    color: black
    text: The Scientist cures the black disease.
    rule: discover-cure
EventPlayedEvent:
  description: An event card was played. Its effect follows as other events, and no `card_discarded` accompanies it.
  type: object
  required: [type, player, card, stored, text, rule]
  properties:
    type: {type: string, const: event_played}
    player: {$ref: '#/components/schemas/Seat'}
    card: {$ref: '#/components/schemas/Card'}
    stored:
      type: boolean
      description: >-
        True if the card was stored on the role card and therefore left the game, and false if it came from a hand.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: event_played
    player: 1
    card: airlift
    stored: false
    text: The Scientist plays Airlift.
    rule: airlift
CardsDrawnEvent:
  description: The active player drew two player cards.
  type: object
  required: [type, player, cards, text, rule]
  properties:
    type: {type: string, const: cards_drawn}
    player: {$ref: '#/components/schemas/Seat'}
    cards:
      type: array
      items: {$ref: '#/components/schemas/Card'}
      description: Sorted by id, epidemics included.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: cards_drawn
    player: 0
    cards: [epidemic, seoul]
    text: The Medic draws an Epidemic and Seoul.
    rule: drawing-cards
EpidemicEvent:
  description: An epidemic began, and the bottom infection card was drawn. Its cubes follow as other events.
  type: object
  required: [type, city, color, rate, text, rule]
  properties:
    type: {type: string, const: epidemic}
    city: {$ref: '#/components/schemas/City'}
    color: {$ref: '#/components/schemas/Color'}
    rate: {$ref: '#/components/schemas/Count', description: The new infection rate.}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: epidemic
    city: lagos
    color: yellow
    rate: 3
    text: An epidemic strikes Lagos. The infection rate is 3.
    rule: epidemic
IntensifiedEvent:
  description: The infection discard pile was shuffled and put on top of the deck.
  type: object
  required: [type, cards, text, rule]
  properties:
    type: {type: string, const: intensified}
    cards:
      type: array
      items: {$ref: '#/components/schemas/InfectionCard'}
      description: The new top layer, sorted by id.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: intensified
    cards: [lagos, paris, seoul]
    text: The infection discards are shuffled back on top of the deck.
    rule: intensify
InfectionReshuffledEvent:
  description: >-
    A step drew the infection deck's last card, so the discard pile, including that card, became the deck before any
    cube was placed.
  type: object
  required: [type, cards, text, rule]
  properties:
    type: {type: string, const: infection_reshuffled}
    cards:
      type: array
      items: {$ref: '#/components/schemas/InfectionCard'}
      description: The whole new deck, sorted by id.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: infection_reshuffled
    cards: [algiers, atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago, delhi, essen,
      ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos,
      lima, london, los_angeles, madrid, manila, mexico_city, miami, milan, montreal, moscow, mumbai, new_york,
      osaka, paris, riyadh, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, sydney, taipei,
      tehran, tokyo, washington]
    text: The infection deck has run out, so the discards become a new deck.
    rule: infection-deck-empty
InfectionDrawnEvent:
  description: A card was drawn in the infection step.
  type: object
  required: [type, city, color, text, rule]
  properties:
    type: {type: string, const: infection_drawn}
    city: {$ref: '#/components/schemas/City'}
    color: {$ref: '#/components/schemas/Color'}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: infection_drawn
    city: algiers
    color: black
    text: The infection card is Algiers.
    rule: infection
CubesPlacedEvent:
  description: Cubes went from the supply to a city.
  type: object
  required: [type, city, color, count, total, cause, source, text, rule]
  properties:
    type: {type: string, const: cubes_placed}
    city: {$ref: '#/components/schemas/City'}
    color: {$ref: '#/components/schemas/Color'}
    count: {$ref: '#/components/schemas/Count', description: 'How many were placed, 1 to 3.'}
    total:
      $ref: '#/components/schemas/Count'
      description: How many of that color the city now has.
    cause: {type: string, enum: [setup, infection, epidemic, outbreak]}
    source:
      anyOf: [{$ref: '#/components/schemas/City'}, {type: 'null'}]
      description: The city whose outbreak caused this, or null.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: cubes_placed
    city: madrid
    color: black
    count: 1
    total: 1
    cause: outbreak
    source: algiers
    text: Madrid gets a black cube from Algiers.
    rule: outbreak
CubesPreventedEvent:
  description: A cube was prevented, together with any outbreak that it would have caused.
  type: object
  required: [type, city, color, by, source, text, rule]
  properties:
    type: {type: string, const: cubes_prevented}
    city: {$ref: '#/components/schemas/City'}
    color: {$ref: '#/components/schemas/Color'}
    by:
      type: string
      enum: [eradicated, cured, quarantine_specialist, medic]
      description: >-
        The first of these that applies: the disease is `eradicated`; it is `cured`, under the house rule
        `cured_stops_infection`; the `quarantine_specialist` is in or next to the city, except during setup; the
        disease is cured and the `medic` is in the city.
    source:
      anyOf: [{$ref: '#/components/schemas/City'}, {type: 'null'}]
      description: The city whose outbreak caused this, or null.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: cubes_prevented
    city: istanbul
    color: black
    by: quarantine_specialist
    source: cairo
    text: The Quarantine Specialist keeps a black cube out of Istanbul.
    rule: quarantine-specialist
CubesRemovedEvent:
  description: Cubes left a city.
  type: object
  required: [type, city, color, count, total, cause, text, rule]
  properties:
    type: {type: string, const: cubes_removed}
    city: {$ref: '#/components/schemas/City'}
    color: {$ref: '#/components/schemas/Color'}
    count: {$ref: '#/components/schemas/Count', description: How many were removed.}
    total:
      $ref: '#/components/schemas/Count'
      description: How many of that color are left in the city.
    cause:
      type: string
      enum: [treat, medic]
      description: A `treat` action, the `medic` removing a cured color automatically, or an effect of On the Brink.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: cubes_removed
    city: chicago
    color: blue
    count: 1
    total: 1
    cause: treat
    text: A blue cube is removed from Chicago.
    rule: treat-disease
OutbreakEvent:
  description: >-
    A city had an outbreak. Chained outbreaks are resolved first in, first out, and a city's neighbors are visited in
    id order. A neighbor in which this card has already caused an outbreak is skipped without an event. The eighth
    outbreak loses the game before any of its cubes is placed.
  type: object
  required: [type, city, color, number, source, text, rule]
  properties:
    type: {type: string, const: outbreak}
    city: {$ref: '#/components/schemas/City'}
    color: {$ref: '#/components/schemas/Color'}
    number:
      $ref: '#/components/schemas/Count'
      description: The new value of the outbreak marker.
    source:
      anyOf: [{$ref: '#/components/schemas/City'}, {type: 'null'}]
      description: The city whose outbreak caused this, or null.
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: outbreak
    city: cairo
    color: black
    number: 4
    source: algiers
    text: The outbreak in Algiers sets off another in Cairo.
    rule: chain-reaction
DiseaseEradicatedEvent:
  description: A cured disease has no cube left on the board.
  type: object
  required: [type, color, text, rule]
  properties:
    type: {type: string, const: disease_eradicated}
    color: {$ref: '#/components/schemas/Color'}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: disease_eradicated
    color: red
    text: The red disease is eradicated.
    rule: eradication
CorrectedEvent:
  description: A correction was made to a table game.
  type: object
  required: [type, via, text, rule]
  properties:
    type: {type: string, const: corrected}
    via: {$ref: '#/components/schemas/MoveType', description: The type of the correction.}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: corrected
    via: set_cubes
    text: The cubes in a city are corrected.
    rule: corrections
TurnStartedEvent:
  description: A turn began.
  type: object
  required: [type, player, number, text, rule]
  properties:
    type: {type: string, const: turn_started}
    player: {$ref: '#/components/schemas/Seat'}
    number: {$ref: '#/components/schemas/Count', description: The new `turn.number`.}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: turn_started
    player: 1
    number: 12
    text: Turn 12 is the Researcher's.
    rule: turn-order
GameOverEvent:
  description: The game ended.
  type: object
  required: [type, result, text, rule]
  properties:
    type: {type: string, const: game_over}
    result: {$ref: '#/components/schemas/Result'}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: game_over
    result: won
    text: All four diseases are cured. The team wins.
    rule: victory
DrawRejectedEvent:
  description: >-
    A seat's `draw` was rejected in a table game. Only `/v1/host` reports it, to every seat and the spectator. It
    reveals no card.
  type: object
  required: [type, player, text, rule]
  properties:
    type: {type: string, const: draw_rejected}
    player: {$ref: '#/components/schemas/Seat'}
    text: {$ref: '#/components/schemas/EventText'}
    rule: {$ref: '#/components/schemas/EventRule'}
  examples:
  - type: draw_rejected
    player: 0
    text: The Medic entered a draw of player cards that was rejected.
    rule: possible-cards
