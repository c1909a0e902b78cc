# Examples of the rulings on naming cards, corrections and house rules.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

naming-cards:
  named-at-a-table:
    position: {turn: {phase: infect}}
    moves: [{type: infect, city: cairo}]
    expected: {legal: true, events: [{type: infection_drawn, city: cairo}]}
  unnamed-at-a-table:
    position: {turn: {phase: infect}}
    moves: [{type: infect}]
    expected: {legal: false, rule: naming-cards}
  named-when-dealt:
    position: {seed: demo, turn: {phase: infect}}
    moves: [{type: infect, city: cairo}]
    expected: {legal: false, rule: naming-cards}

possible-cards:
  top-group-first:
    position: {turn: {phase: infect}, infection_deck: [[lima]]}
    moves: [{type: infect, city: lima}, {type: infect, city: sydney}]
    expected: {legal: true, events: [{type: infection_drawn, city: lima}, {type: infection_drawn, city: sydney}]}
  card-in-a-hand:
    position: {players: [{role: scientist}, {role: medic, hand: [paris]}], turn: {phase: draw}}
    moves: [{type: draw, cards: [lima, paris]}]
    expected: {legal: false, rule: possible-cards}

corrections:
  wrong-card-entered:
    position: {players: [{role: scientist, hand: [milan]}]}
    moves: [{type: swap_cards, deck: player, cards: [miami, milan]}, {type: direct_flight, to: miami}]
    expected:
      legal: true
      events: [{type: corrected, via: swap_cards}, {type: card_discarded, card: miami}, {type: pawn_moved, to: miami}]
  game-that-is-dealt:
    position: {seed: demo, cubes: {cairo: {black: 3}}}
    moves: [{type: set_cubes, city: cairo, color: black, count: 1}]
    expected: {legal: false, rule: corrections}

cured-stops-infection:
  cards-but-not-epidemics:
    position:
      rules: {house_rules: [cured_stops_infection]}
      turn: {phase: epidemic}
      cubes: {lima: {yellow: 1}}
      diseases: {yellow: cured}
    moves: [{type: epidemic, city: lagos}, {type: intensify}, {type: infect, city: lagos}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: lagos, count: 3, cause: epidemic}
        - {type: infection_drawn, city: lagos}
        - {type: cubes_prevented, city: lagos, by: cured}
  official-rule:
    position: {turn: {phase: infect}, cubes: {lima: {yellow: 1}}, diseases: {yellow: cured}}
    moves: [{type: infect, city: lagos}]
    expected: {legal: true, events: [{type: cubes_placed, city: lagos, color: yellow, count: 1}]}

hand-limit-after-infection:
  discarding-last:
    position:
      rules: {house_rules: [hand_limit_after_infection]}
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, tokyo]}]
      turn: {phase: draw}
    moves:
      - {type: draw, cards: [milan, paris]}
      - {type: infect, city: bogota}
      - {type: infect, city: delhi}
      - {type: discard, card: lima}
    expected:
      legal: true
      events:
        - {type: infection_drawn, city: delhi}
        - {type: card_discarded, card: lima}
        - {type: turn_started, player: 1}
  shared-card:
    position:
      rules: {house_rules: [hand_limit_after_infection]}
      players:
        - {role: scientist, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}
        - {role: medic, hand: [atlanta]}
    moves: [{type: share_knowledge, card: atlanta, giver: 1, receiver: 0}, {type: drive, to: miami}]
    expected: {legal: false, rule: hand-limit, events: [{type: card_shared, card: atlanta}]}
