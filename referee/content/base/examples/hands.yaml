# Examples of the rulings on drawing cards and the hand limit.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

drawing-cards:
  full-hand:
    position:
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}]
      turn: {phase: draw}
    moves: [{type: draw, cards: [airlift, paris]}]
    expected: {legal: true, events: [{type: cards_drawn, player: 0, cards: [airlift, paris]}]}
  skipping-the-draw:
    position:
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}]
      turn: {phase: draw}
    moves: [{type: infect, city: paris}]
    expected: {legal: false, rule: turn-order}

hand-limit:
  down-to-seven:
    position:
      players: [{role: scientist, hand: [airlift, cairo, essen, lagos, lima, osaka, tokyo]}]
      turn: {phase: draw}
    moves: [{type: draw, cards: [milan, paris]}, {type: discard, card: paris}, {type: airlift, pawn: 0, to: delhi}]
    expected: {legal: true, events: [{type: card_discarded, card: paris}, {type: event_played, card: airlift}]}
    aftermath:
      moves: [{type: infect, city: bogota}]
      expected: {legal: true, events: [{type: infection_drawn, city: bogota}]}
  still-eight:
    position:
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}]
      turn: {phase: draw}
    moves: [{type: draw, cards: [milan, paris]}, {type: discard, card: lima}, {type: infect, city: bogota}]
    expected: {legal: false, rule: hand-limit}

hand-limit-timing:
  after-the-epidemic:
    position:
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}]
      turn: {phase: draw}
    moves:
      - {type: draw, cards: [epidemic, paris]}
      - {type: epidemic, city: delhi}
      - {type: intensify}
      - {type: discard, card: lima}
      - {type: infect, city: delhi}
    expected:
      legal: true
      events:
        - {type: epidemic, city: delhi}
        - {type: intensified}
        - {type: card_discarded, card: lima}
        - {type: infection_drawn, city: delhi}
  waiting-for-infections:
    position:
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}]
      turn: {phase: draw}
    moves:
      - {type: draw, cards: [epidemic, paris]}
      - {type: epidemic, city: delhi}
      - {type: intensify}
      - {type: infect, city: delhi}
    expected: {legal: false, rule: hand-limit}

hand-limit-after-share:
  cure-first:
    position:
      players:
        - {role: scientist, hand: [essen, lagos, lima, london, osaka, paris, tokyo]}
        - {role: medic, hand: [atlanta]}
    moves:
      - {type: share_knowledge, card: atlanta, giver: 1, receiver: 0}
      - {type: discover_cure, cards: [atlanta, essen, london, paris]}
    expected: {legal: false, rule: hand-limit, events: [{type: card_shared, card: atlanta}]}
  receiver-discards:
    position:
      players:
        - {role: scientist, hand: [atlanta]}
        - {role: medic, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}
    moves:
      - {type: share_knowledge, card: atlanta, giver: 0, receiver: 1}
      - {type: discard, card: lima}
      - {type: drive, to: miami}
    expected:
      legal: true
      events:
        - {type: card_shared, receiver: 1}
        - {type: card_discarded, player: 1, card: lima}
        - {type: pawn_moved, pawn: 0, to: miami}

hand-limit-what-counts:
  event-counts:
    position: {players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, tokyo]}], turn: {phase: draw}}
    moves: [{type: draw, cards: [airlift, paris]}, {type: infect, city: bogota}]
    expected: {legal: false, rule: hand-limit}
  stored-event:
    position:
      players: [{role: contingency_planner, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}]
      player_discard: [airlift]
    moves: [{type: store_event, card: airlift}]
    expected: {legal: true, events: [{type: event_stored, card: airlift}]}
    aftermath:
      moves: [{type: drive, to: miami}]
      expected: {legal: true, events: [{type: pawn_moved, to: miami}]}

voluntary-discard:
  unwanted-card:
    position: {players: [{role: scientist, hand: [lima, paris]}]}
    moves: [{type: discard, card: lima}]
    expected: {legal: false, rule: hand-limit}
  over-the-limit:
    position: {players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, tokyo]}], turn: {phase: draw}}
    moves: [{type: draw, cards: [milan, paris]}, {type: discard, card: lima}]
    expected: {legal: true, events: [{type: card_discarded, player: 0, card: lima}]}

taking-discards:
  another-role:
    position: {players: [{role: scientist}], player_discard: [airlift]}
    moves: [{type: store_event, card: airlift}]
    expected: {legal: false, rule: contingency-planner}
  city-card:
    position: {players: [{role: contingency_planner}], player_discard: [paris]}
    moves: [{type: store_event, card: paris}]
    expected: {legal: false, rule: contingency-planner}
