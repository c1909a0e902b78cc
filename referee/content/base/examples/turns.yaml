# Examples of the rulings on the editions, the turn and who decides.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

editions:
  toronto-in-2008:
    position: {rules: {edition: 2008}, players: [{role: scientist, city: chicago}]}
    moves: [{type: drive, to: toronto}]
    expected: {legal: true, events: [{type: pawn_moved, to: toronto}]}
  toronto-in-2013:
    position: {players: [{role: scientist, city: chicago}]}
    moves: [{type: drive, to: toronto}]
    expected: {legal: false, rule: editions}

turn-order:
  a-whole-turn:
    position: {turn: {actions_left: 1}}
    moves:
      - {type: drive, to: miami}
      - {type: draw, cards: [lima, paris]}
      - {type: infect, city: cairo}
      - {type: infect, city: tokyo}
    expected:
      legal: true
      events:
        - {type: pawn_moved, to: miami}
        - {type: cards_drawn, player: 0}
        - {type: infection_drawn, city: cairo}
        - {type: infection_drawn, city: tokyo}
        - {type: turn_started, player: 1}
  action-after-the-draw:
    position: {turn: {phase: draw}}
    moves: [{type: draw, cards: [lima, paris]}, {type: direct_flight, to: paris}]
    expected: {legal: false, rule: turn-order}

actions:
  stopping-early:
    position: {players: [{role: scientist}]}
    moves: [{type: drive, to: miami}, {type: end_actions}, {type: draw, cards: [lima, paris]}]
    expected: {legal: true, events: [{type: pawn_moved, to: miami}, {type: cards_drawn, player: 0}]}
  a-fifth-action:
    position: {players: [{role: scientist}]}
    moves:
      - {type: drive, to: washington}
      - {type: drive, to: new_york}
      - {type: drive, to: london}
      - {type: drive, to: paris}
      - {type: drive, to: milan}
    expected: {legal: false, rule: turn-order, events: [{type: pawn_moved, to: paris}]}
  passing-in-2008:
    position: {rules: {edition: 2008}, turn: {actions_left: 1}}
    moves: [{type: pass}, {type: draw, cards: [lima, paris]}]
    expected: {legal: true, events: [{type: cards_drawn, player: 0}]}

whose-move:
  event-out-of-turn:
    position: {players: [{role: scientist}, {role: medic, hand: [government_grant]}]}
    moves: [{type: government_grant, player: 1, city: cairo}]
    expected:
      legal: true
      events: [{type: event_played, player: 1, card: government_grant}, {type: station_built, city: cairo}]
  action-out-of-turn:
    position: {players: [{role: scientist}, {role: medic}]}
    moves: [{type: drive, player: 1, to: miami}]
    expected: {legal: false, rule: whose-move}
  share-between-others:
    position: {players: [{role: scientist}, {role: medic, hand: [atlanta]}, {role: dispatcher}]}
    moves: [{type: share_knowledge, card: atlanta, giver: 1, receiver: 2}]
    expected: {legal: false, rule: whose-move}

consent:
  taken-as-agreed:
    position: {players: [{role: scientist, hand: [airlift]}, {role: medic}]}
    moves: [{type: airlift, pawn: 1, to: lagos}]
    expected: {legal: true, events: [{type: pawn_moved, pawn: 1, to: lagos, via: airlift}]}
