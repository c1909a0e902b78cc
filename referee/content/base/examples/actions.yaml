# Examples of the rulings on building, treating, sharing and curing.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

build-station:
  with-the-card:
    position: {players: [{role: scientist, city: cairo, hand: [cairo]}]}
    moves: [{type: build_station}]
    expected: {legal: true, events: [{type: card_discarded, card: cairo}, {type: station_built, city: cairo}]}
  card-of-another-city:
    position: {players: [{role: scientist, city: algiers, hand: [cairo]}]}
    moves: [{type: build_station}]
    expected: {legal: false, rule: build-station}

station-limit:
  moving-one:
    position:
      players: [{role: scientist, city: sydney, hand: [sydney]}]
      stations: [atlanta, cairo, delhi, lima, paris, tokyo]
    moves: [{type: build_station, relocate: atlanta}]
    expected:
      legal: true
      events: [{type: card_discarded, card: sydney}, {type: station_built, city: sydney, relocated_from: atlanta}]
  a-seventh:
    position:
      players: [{role: scientist, city: sydney, hand: [sydney]}]
      stations: [atlanta, cairo, delhi, lima, paris, tokyo]
    moves: [{type: build_station}]
    expected: {legal: false, rule: station-limit}
  moving-too-soon:
    position: {players: [{role: scientist, city: sydney, hand: [sydney]}]}
    moves: [{type: build_station, relocate: atlanta}]
    expected: {legal: false, rule: station-limit}

treat-disease:
  one-cube:
    position: {players: [{role: scientist, city: paris}], cubes: {paris: {black: 2}}}
    moves: [{type: treat, color: black}]
    expected: {legal: true, events: [{type: cubes_removed, city: paris, color: black, count: 1, total: 1}]}
  cured-color:
    position:
      players: [{role: scientist, city: tokyo}]
      cubes: {seoul: {red: 1}, tokyo: {red: 3}}
      diseases: {red: cured}
    moves: [{type: treat, color: red}]
    expected: {legal: true, events: [{type: cubes_removed, city: tokyo, color: red, count: 3, total: 0}]}
  next-door:
    position: {players: [{role: scientist, city: osaka}], cubes: {tokyo: {red: 3}}}
    moves: [{type: treat, color: red}]
    expected: {legal: false, rule: treat-disease}

treat-several-colors:
  two-actions:
    position:
      players: [{role: medic, city: istanbul}]
      turn: {actions_left: 2}
      cubes: {istanbul: {black: 3, blue: 2}}
    moves: [{type: treat, color: black}]
    expected: {legal: true, events: [{type: cubes_removed, color: black, count: 3}]}
    aftermath:
      moves: [{type: treat, color: blue}]
      expected: {legal: true, events: [{type: cubes_removed, color: blue, count: 2}]}
  one-action-left:
    position:
      players: [{role: medic, city: istanbul}]
      turn: {actions_left: 1}
      cubes: {istanbul: {black: 3, blue: 2}}
    moves: [{type: treat, color: black}]
    expected: {legal: true, events: [{type: cubes_removed, color: black, count: 3}]}
    aftermath:
      moves: [{type: treat, color: blue}]
      expected: {legal: false, rule: turn-order}

share-knowledge:
  card-of-this-city:
    position: {players: [{role: scientist, city: moscow}, {role: medic, city: moscow, hand: [moscow, paris]}]}
    moves: [{type: share_knowledge, card: moscow, giver: 1, receiver: 0}]
    expected: {legal: true, events: [{type: card_shared, card: moscow, giver: 1, receiver: 0}]}
  another-card:
    position: {players: [{role: scientist, city: moscow}, {role: medic, city: moscow, hand: [moscow, paris]}]}
    moves: [{type: share_knowledge, card: paris, giver: 1, receiver: 0}]
    expected: {legal: false, rule: share-knowledge}

discover-cure:
  any-station:
    position:
      players: [{role: dispatcher, city: tokyo, hand: [essen, london, madrid, milan, paris]}]
      cubes: {london: {blue: 2}}
      stations: [atlanta, tokyo]
    moves: [{type: discover_cure, cards: [essen, london, madrid, milan, paris]}]
    expected: {legal: true, events: [{type: cure_discovered, player: 0, color: blue}]}
  pooled-cards:
    position: {players: [{role: dispatcher, hand: [essen, london, madrid, paris]}, {role: medic, hand: [milan]}]}
    moves: [{type: discover_cure, cards: [essen, london, madrid, milan, paris]}]
    expected: {legal: false, rule: discover-cure}

pointless-actions:
  second-cure:
    position:
      players: [{role: scientist, hand: [essen, london, madrid, paris]}]
      cubes: {london: {blue: 1}}
      diseases: {blue: cured}
    moves: [{type: discover_cure, cards: [essen, london, madrid, paris]}]
    expected: {legal: false, rule: discover-cure}
  second-station:
    position: {players: [{role: scientist, hand: [atlanta]}]}
    moves: [{type: build_station}]
    expected: {legal: false, rule: build-station}
  ending-instead:
    position: {players: [{role: scientist, hand: [atlanta]}]}
    moves: [{type: end_actions}, {type: draw, cards: [lima, paris]}]
    expected: {legal: true, events: [{type: cards_drawn, player: 0}]}

cured-still-spreads:
  new-cube-and-outbreak:
    position: {turn: {phase: infect}, cubes: {santiago: {yellow: 3}}, diseases: {yellow: cured}}
    moves: [{type: infect, city: lagos}, {type: infect, city: santiago}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: lagos, color: yellow, count: 1}
        - {type: outbreak, city: santiago}
        - {type: cubes_placed, city: lima, color: yellow}

eradication:
  last-cube:
    position: {players: [{role: scientist, city: osaka}], cubes: {osaka: {red: 2}}, diseases: {red: cured}}
    moves: [{type: treat, color: red}]
    expected:
      legal: true
      events: [{type: cubes_removed, city: osaka, total: 0}, {type: disease_eradicated, color: red}]
  cure-with-no-cubes:
    position: {players: [{role: scientist, hand: [essen, london, madrid, paris]}]}
    moves: [{type: discover_cure, cards: [essen, london, madrid, paris]}]
    expected: {legal: true, events: [{type: cure_discovered, color: blue}, {type: disease_eradicated, color: blue}]}
  cleared-but-uncured:
    position: {players: [{role: scientist, city: osaka}], turn: {actions_left: 1}, cubes: {osaka: {red: 1}}}
    moves: [{type: treat, color: red}, {type: draw, cards: [lima, paris]}, {type: infect, city: seoul}]
    expected:
      legal: true
      events: [{type: cubes_removed, city: osaka, total: 0}, {type: cubes_placed, city: seoul, color: red}]

eradicated-cards:
  infection-card:
    position: {turn: {phase: infect}, diseases: {red: eradicated}}
    moves: [{type: infect, city: tokyo}, {type: infect, city: lima}]
    expected:
      legal: true
      events:
        - {type: cubes_prevented, city: tokyo, by: eradicated}
        - {type: cubes_placed, city: lima}
        - {type: turn_started, player: 1}
  epidemic:
    position: {turn: {phase: epidemic}, diseases: {red: eradicated}, rate_marker: 2, infection_discard: [lima]}
    moves: [{type: epidemic, city: tokyo}, {type: intensify}]
    expected:
      legal: true
      events:
        - {type: epidemic, city: tokyo, rate: 3}
        - {type: cubes_prevented, city: tokyo, by: eradicated}
        - {type: intensified, cards: [lima, tokyo]}
  no-card-in-its-place:
    position: {turn: {phase: infect}, diseases: {red: eradicated}}
    moves: [{type: infect, city: tokyo}, {type: infect, city: lima}, {type: infect, city: cairo}]
    expected:
      legal: false
      rule: turn-order
      events: [{type: cubes_prevented, city: tokyo, by: eradicated}, {type: turn_started, player: 1}]
