# Examples of the rulings on epidemics, the infection step and outbreaks.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

epidemic:
  three-steps:
    position: {turn: {phase: draw}, infection_discard: [cairo, tokyo]}
    moves:
      - {type: draw, cards: [epidemic, paris]}
      - {type: epidemic, city: lagos}
      - {type: intensify}
      - {type: infect, city: tokyo}
    expected:
      legal: true
      events:
        - {type: epidemic, city: lagos, rate: 2}
        - {type: cubes_placed, city: lagos, count: 3}
        - {type: intensified, cards: [cairo, lagos, tokyo]}
        - {type: infection_drawn, city: tokyo}
  skipping-intensify:
    position: {turn: {phase: epidemic}}
    moves: [{type: epidemic, city: lagos}, {type: infect, city: tokyo}]
    expected: {legal: false, rule: turn-order}

epidemic-existing-cubes:
  one-cube-there:
    position: {turn: {phase: epidemic}, cubes: {osaka: {red: 1}}}
    moves: [{type: epidemic, city: osaka}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: osaka, count: 2, total: 3}
        - {type: outbreak, city: osaka, number: 1}
        - {type: cubes_placed, city: taipei, count: 1}
        - {type: cubes_placed, city: tokyo, count: 1}
  another-color-there:
    position: {turn: {phase: epidemic}, cubes: {madrid: {black: 2}}, outbreaks: 7}
    moves: [{type: epidemic, city: madrid}, {type: intensify}]
    expected:
      legal: true
      events: [{type: cubes_placed, city: madrid, color: blue, count: 3, total: 3}, {type: intensified}]

intensify:
  discards-come-back:
    position: {turn: {phase: epidemic}, infection_discard: [essen, lima]}
    moves: [{type: epidemic, city: delhi}, {type: intensify}, {type: infect, city: lima}]
    expected:
      legal: true
      events: [{type: intensified, cards: [delhi, essen, lima]}, {type: infection_drawn, city: lima}]
  a-new-city:
    position: {turn: {phase: epidemic}, infection_discard: [essen, lima]}
    moves: [{type: epidemic, city: delhi}, {type: intensify}, {type: infect, city: sydney}]
    expected: {legal: false, rule: possible-cards}

epidemic-card:
  no-replacement:
    position: {turn: {phase: draw}}
    moves:
      - {type: draw, cards: [epidemic, paris]}
      - {type: epidemic, city: lagos}
      - {type: intensify}
      - {type: draw, cards: [lima]}
    expected: {legal: false, rule: turn-order}
  one-of-the-two:
    position:
      rules: {edition: 2008}
      players: [{role: scientist, hand: [cairo, essen, lagos, lima, osaka, tokyo]}]
      turn: {phase: draw}
    moves:
      - {type: draw, cards: [epidemic, paris]}
      - {type: epidemic, city: delhi}
      - {type: intensify}
      - {type: infect, city: delhi}
    expected:
      legal: true
      events: [{type: cards_drawn, cards: [epidemic, paris]}, {type: intensified}, {type: infection_drawn, city: delhi}]

double-epidemic:
  second-city-breaks-out:
    position: {turn: {phase: draw}, infection_discard: [essen]}
    moves:
      - {type: draw, cards: [epidemic, epidemic]}
      - {type: epidemic, city: lagos}
      - {type: intensify}
      - {type: epidemic, city: osaka}
      - {type: intensify}
      - {type: infect, city: osaka}
    expected:
      legal: true
      events:
        - {type: epidemic, city: lagos}
        - {type: intensified, cards: [essen, lagos]}
        - {type: epidemic, city: osaka}
        - {type: intensified, cards: [osaka]}
        - {type: outbreak, city: osaka}
  both-before-intensify:
    position: {turn: {phase: epidemic, epidemics_pending: 2}}
    moves: [{type: epidemic, city: lagos}, {type: epidemic, city: osaka}]
    expected: {legal: false, rule: turn-order}

infection:
  two-cards:
    position: {turn: {phase: infect}, cubes: {lima: {yellow: 2}}}
    moves: [{type: infect, city: moscow}, {type: infect, city: lima}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: moscow, color: black, count: 1, total: 1}
        - {type: cubes_placed, city: lima, color: yellow, count: 1, total: 3}
        - {type: turn_started, player: 1}
  one-card-short:
    position: {turn: {phase: infect}}
    moves: [{type: infect, city: moscow}, {type: drive, player: 1, to: miami}]
    expected: {legal: false, rule: turn-order}

infection-rate:
  third-epidemic:
    position: {turn: {phase: epidemic}, rate_marker: 2, infection_discard: [essen, lima, osaka]}
    moves:
      - {type: epidemic, city: delhi}
      - {type: intensify}
      - {type: infect, city: essen}
      - {type: infect, city: lima}
      - {type: infect, city: osaka}
    expected:
      legal: true
      events:
        - {type: epidemic, rate: 3}
        - {type: infection_drawn, city: essen}
        - {type: infection_drawn, city: lima}
        - {type: infection_drawn, city: osaka}
        - {type: turn_started, player: 1}
  first-epidemic:
    position: {turn: {phase: epidemic}, infection_discard: [essen, lima, osaka]}
    moves:
      - {type: epidemic, city: delhi}
      - {type: intensify}
      - {type: infect, city: essen}
      - {type: infect, city: lima}
      - {type: infect, city: osaka}
    expected: {legal: false, rule: turn-order, events: [{type: epidemic, rate: 2}, {type: turn_started, player: 1}]}

infection-deck-empty:
  last-card:
    position:
      turn: {phase: infect}
      infection_deck: [[lima, osaka]]
      infection_discard:
        [algiers, atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago, delhi, essen,
         ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos,
         london, los_angeles, madrid, manila, mexico_city, miami, milan, montreal, moscow, mumbai, new_york, paris,
         riyadh, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, sydney, taipei, tehran, tokyo,
         washington]
    moves: [{type: infect, city: lima}, {type: infect, city: osaka}]
    expected:
      legal: true
      events: [{type: infection_drawn, city: osaka}, {type: infection_reshuffled}, {type: cubes_placed, city: osaka}]

outbreak:
  fourth-cube:
    position: {turn: {phase: infect}, cubes: {seoul: {red: 3}}}
    moves: [{type: infect, city: seoul}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: seoul, color: red, number: 1}
        - {type: cubes_placed, city: beijing, count: 1}
        - {type: cubes_placed, city: shanghai, count: 1}
        - {type: cubes_placed, city: tokyo, count: 1}

outbreak-colors:
  colors-do-not-add-up:
    position: {turn: {phase: infect}, cubes: {algiers: {black: 3}, paris: {blue: 3}}}
    moves: [{type: infect, city: algiers}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: algiers, color: black}
        - {type: cubes_placed, city: paris, color: black, count: 1, total: 1}
  chain-keeps-its-color:
    position: {turn: {phase: infect}, cubes: {algiers: {black: 3}, paris: {black: 3}}}
    moves: [{type: infect, city: algiers}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: paris, color: black, number: 2}
        - {type: cubes_placed, city: london, color: black, source: paris}

chain-reaction:
  no-bouncing-back:
    position: {turn: {phase: infect}, cubes: {lima: {yellow: 3}, santiago: {yellow: 3}}, outbreaks: 5}
    moves: [{type: infect, city: santiago}, {type: infect, city: paris}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: santiago, number: 6}
        - {type: outbreak, city: lima, number: 7, source: santiago}
        - {type: cubes_placed, city: bogota}
        - {type: cubes_placed, city: mexico_city}
        - {type: turn_started, player: 1}

chain-two-cubes:
  one-from-each:
    position: {turn: {phase: infect}, cubes: {algiers: {black: 3}, cairo: {black: 3}}}
    moves: [{type: infect, city: algiers}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: istanbul, total: 1, source: algiers}
        - {type: outbreak, city: cairo, number: 2}
        - {type: cubes_placed, city: istanbul, total: 2, source: cairo}
  filled-then-set-off:
    position: {turn: {phase: infect}, cubes: {algiers: {black: 3}, cairo: {black: 3}, istanbul: {black: 2}}}
    moves: [{type: infect, city: algiers}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: istanbul, total: 3, source: algiers}
        - {type: outbreak, city: cairo, number: 2}
        - {type: outbreak, city: istanbul, number: 3, source: cairo}

outbreak-twice:
  two-cards:
    position: {turn: {phase: infect}, cubes: {lima: {yellow: 3}, santiago: {yellow: 3}}}
    moves: [{type: infect, city: santiago}, {type: infect, city: lima}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: lima, number: 2}
        - {type: infection_drawn, city: lima}
        - {type: outbreak, city: lima, number: 3}

chain-order:
  first-in-first-out:
    position: {turn: {phase: infect}, cubes: {osaka: {red: 3}, taipei: {red: 3}, tokyo: {red: 3}}}
    moves: [{type: infect, city: osaka}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: osaka, number: 1}
        - {type: outbreak, city: taipei, number: 2}
        - {type: cubes_placed, city: hong_kong}
        - {type: cubes_placed, city: manila}
        - {type: cubes_placed, city: shanghai}
        - {type: outbreak, city: tokyo, number: 3, source: osaka}

station-no-protection:
  atlanta-breaks-out:
    position: {turn: {phase: infect}, cubes: {atlanta: {blue: 3}}}
    moves: [{type: infect, city: atlanta}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: atlanta}
        - {type: cubes_placed, city: chicago}
        - {type: cubes_placed, city: miami}
        - {type: cubes_placed, city: washington}
