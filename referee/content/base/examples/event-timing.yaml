# Examples of the rulings on who may play an event card, and when.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

event-cards:
  costs-no-action:
    position: {players: [{role: scientist, hand: [government_grant]}], turn: {actions_left: 1}}
    moves: [{type: government_grant, city: delhi}]
    expected: {legal: true, events: [{type: event_played, card: government_grant, stored: false}]}
    aftermath:
      moves: [{type: shuttle_flight, to: delhi}]
      expected: {legal: true, events: [{type: pawn_moved, to: delhi, via: shuttle_flight}]}
  played-twice:
    position: {players: [{role: scientist, hand: [airlift]}]}
    moves: [{type: airlift, pawn: 0, to: cairo}, {type: airlift, pawn: 1, to: cairo}]
    expected: {legal: false, rule: event-cards, events: [{type: event_played, card: airlift}]}

event-timing:
  between-epidemics:
    position: {players: [{role: scientist, hand: [airlift]}], turn: {phase: epidemic, epidemics_pending: 2}}
    moves: [{type: epidemic, city: lagos}, {type: intensify}, {type: airlift, pawn: 1, to: lagos}]
    expected: {legal: true, events: [{type: intensified}, {type: event_played, card: airlift}]}
    aftermath:
      moves: [{type: epidemic, city: osaka}]
      expected: {legal: true, events: [{type: epidemic, city: osaka}]}
  before-intensify:
    position: {players: [{role: scientist, hand: [airlift]}], turn: {phase: epidemic}}
    moves: [{type: epidemic, city: lagos}, {type: airlift, pawn: 1, to: lagos}]
    expected: {legal: false, rule: event-timing}
  before-intensify-in-2008:
    position: {rules: {edition: 2008}, players: [{role: scientist, hand: [airlift]}], turn: {phase: epidemic}}
    moves: [{type: epidemic, city: lagos}, {type: airlift, pawn: 1, to: lagos}]
    expected: {legal: true, events: [{type: epidemic, city: lagos}, {type: event_played, card: airlift}]}
    aftermath:
      moves: [{type: intensify}]
      expected: {legal: true, events: [{type: intensified}]}

event-timing-2008:
  inside-an-epidemic:
    position:
      rules: {edition: 2008}
      players: [{role: scientist, hand: [airlift, government_grant]}]
      turn: {phase: draw}
    moves:
      - {type: draw, cards: [epidemic, paris]}
      - {type: government_grant, city: cairo}
      - {type: epidemic, city: lagos}
      - {type: airlift, pawn: 1, to: lagos}
    expected:
      legal: true
      events:
        - {type: cards_drawn}
        - {type: event_played, card: government_grant}
        - {type: epidemic, city: lagos}
        - {type: event_played, card: airlift}
    aftermath:
      moves: [{type: intensify}]
      expected: {legal: true, events: [{type: intensified}]}
  card-already-seen:
    position:
      rules: {edition: 2008}
      players: [{role: scientist, hand: [one_quiet_night]}]
      turn: {phase: infect}
      cubes: {seoul: {red: 3}}
    moves: [{type: infect, city: seoul}, {type: one_quiet_night}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: seoul}
        - {type: cubes_placed, city: tokyo}
        - {type: event_played, card: one_quiet_night}

event-between-player-cards:
  before-the-draw:
    position: {players: [{role: scientist, hand: [airlift]}], turn: {actions_left: 1}}
    moves: [{type: drive, to: miami}, {type: airlift, pawn: 1, to: lima}]
    expected: {legal: true, events: [{type: pawn_moved, via: drive}, {type: event_played, card: airlift}]}
    aftermath:
      moves: [{type: draw, cards: [osaka, paris]}]
      expected: {legal: true, events: [{type: cards_drawn, cards: [osaka, paris]}]}
  one-card-first:
    position: {players: [{role: scientist, hand: [airlift]}], turn: {phase: draw}}
    moves: [{type: draw, cards: [paris]}]
    expected: {legal: false, rule: naming-cards}

event-during-epidemic:
  too-late:
    position: {turn: {phase: draw}}
    moves: [{type: draw, cards: [airlift, epidemic]}, {type: airlift, pawn: 1, to: lagos}]
    expected: {legal: false, rule: event-timing}
  after-intensify:
    position: {turn: {phase: draw}}
    moves:
      - {type: draw, cards: [airlift, epidemic]}
      - {type: epidemic, city: lagos}
      - {type: intensify}
      - {type: airlift, pawn: 1, to: lagos}
    expected:
      legal: true
      events: [{type: intensified}, {type: event_played, card: airlift}, {type: pawn_moved, to: lagos}]
  in-2008:
    position: {rules: {edition: 2008}, turn: {phase: draw}}
    moves: [{type: draw, cards: [airlift, epidemic]}, {type: airlift, pawn: 1, to: lagos}]
    expected: {legal: true, events: [{type: event_played, card: airlift}]}
    aftermath:
      moves: [{type: epidemic, city: osaka}]
      expected: {legal: true, events: [{type: epidemic, city: osaka}]}

event-between-infections:
  guarding-the-next-card:
    position:
      players: [{role: scientist, hand: [airlift]}, {role: quarantine_specialist}]
      turn: {phase: infect}
      cubes: {seoul: {red: 3}, tokyo: {red: 2}}
    moves: [{type: infect, city: seoul}, {type: airlift, pawn: 1, to: tokyo}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: seoul}
        - {type: cubes_placed, city: tokyo, total: 3}
        - {type: pawn_moved, pawn: 1, to: tokyo}
    aftermath:
      moves: [{type: infect, city: tokyo}]
      expected: {legal: true, events: [{type: cubes_prevented, city: tokyo, by: quarantine_specialist}]}

event-while-discarding:
  teammates-event:
    position:
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, tokyo]}, {role: medic, hand: [airlift]}]
      turn: {phase: draw}
    moves: [{type: draw, cards: [milan, paris]}, {type: airlift, player: 1, pawn: 1, to: delhi}]
    expected: {legal: true, events: [{type: event_played, player: 1, card: airlift}]}
    aftermath:
      moves: [{type: discard, card: lima}]
      expected: {legal: true, events: [{type: card_discarded, player: 0, card: lima}]}
  still-owed:
    position:
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, tokyo]}, {role: medic, hand: [airlift]}]
      turn: {phase: draw}
    moves: [{type: draw, cards: [milan, paris]}, {type: airlift, player: 1, pawn: 1, to: delhi}]
    expected: {legal: true, events: [{type: event_played, player: 1, card: airlift}]}
    aftermath:
      moves: [{type: infect, city: bogota}]
      expected: {legal: false, rule: hand-limit}
