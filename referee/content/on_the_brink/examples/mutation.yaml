# Examples of the rulings on the Mutation challenge. The format is that of ../../base/examples/.

mutation:
  into-the-deck:
    position: {rules: &mutation {expansions: [on_the_brink], challenges: [mutation]}, turn: {phase: epidemic}}
    moves: [{type: epidemic, city: lagos}, {type: intensify}, {type: infect, city: mutation}]
    expected: {legal: true, events: [{type: intensified, cards: [lagos, mutation, mutation]}, {type: mutation_drawn}]}

mutation-card:
  one-of-two:
    position: {rules: *mutation, turn: {phase: infect}, infection_deck: [[lima, mutation]]}
    moves: [{type: infect, city: mutation}, {type: mutate, city: cairo}]
    expected:
      legal: true
      events:
        - {type: mutated, card: mutation, city: cairo}
        - {type: cubes_placed, city: cairo, color: purple, count: 1, cause: mutation}
    aftermath:
      moves: [{type: infect, city: lima}]
      expected: {legal: true, events: [{type: turn_started, player: 1}]}

mutation-events:
  chosen-order:
    position: {rules: *mutation, turn: {phase: draw}}
    moves:
      - {type: draw, cards: [mutation_threatens, mutation_intensifies]}
      - {type: mutate, card: mutation_intensifies}
      - {type: mutate, city: cairo}
    expected:
      legal: true
      events: [{type: mutated, card: mutation_intensifies}, {type: mutated, card: mutation_threatens}]
  two-at-once:
    position: {rules: *mutation, turn: {phase: draw}}
    moves:
      - {type: draw, cards: [mutation_threatens, mutation_intensifies]}
      - {type: mutate, city: cairo}
      - {type: mutate}
    expected:
      legal: true
      events: [{type: mutated, card: mutation_threatens}, {type: mutated, card: mutation_intensifies}]

mutation-intensifies:
  exactly-two:
    position: {rules: *mutation, turn: {phase: draw}, cubes: {cairo: {purple: 2}}}
    moves: [{type: draw, cards: [mutation_intensifies, paris]}, {type: mutate}]
    expected: {legal: true, events: [{type: cubes_placed, city: cairo, color: purple, total: 3}]}

mutation-spreads:
  three-cities:
    position: {rules: *mutation, turn: {phase: draw}}
    moves:
      - {type: draw, cards: [mutation_spreads, paris]}
      - {type: mutate, city: cairo}
      - {type: mutate, city: lima}
      - {type: mutate, city: tokyo}
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: cairo, color: purple, count: 1}
        - {type: cubes_placed, city: lima, color: purple, count: 1}
        - {type: cubes_placed, city: tokyo, color: purple, count: 1}

mutation-threatens:
  purple-already:
    position: {rules: *mutation, turn: {phase: draw}, cubes: {cairo: {purple: 1}}}
    moves: [{type: draw, cards: [mutation_threatens, paris]}, {type: mutate, city: cairo}]
    expected:
      legal: true
      events: [{type: cubes_placed, city: cairo, count: 2, total: 3}, {type: outbreak, city: cairo, color: purple}]

mutation-event-with-epidemic:
  in-the-pause:
    position: {rules: *mutation, players: [{role: scientist, hand: [airlift]}], turn: {phase: draw}}
    moves: [{type: draw, cards: [epidemic, mutation_threatens]}, {type: mutate, city: cairo}]
    expected: {legal: true, events: [{type: mutated}]}
    aftermath:
      moves: [{type: airlift, pawn: 0, to: cairo}, {type: epidemic, city: lagos}]
      expected: {legal: true, events: [{type: event_played, card: airlift}, {type: epidemic}]}

mutation-bottom-card:
  passed-over:
    position:
      rules: *mutation
      turn: {phase: epidemic}
      infection_deck: [[lagos, lima], [mutation]]
      infection_discard:
        [algiers, atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago, delhi, essen,
         ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata, london,
         los_angeles, madrid, manila, mexico_city, miami, milan, montreal, moscow, mumbai, new_york, osaka, paris,
         riyadh, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, sydney, taipei, tehran, tokyo,
         washington]
    moves: [{type: epidemic, city: lagos}]
    expected: {legal: true, events: [{type: epidemic, city: lagos}]}

mutation-resilient-population:
  not-a-city:
    position: {rules: *mutation, players: [{role: scientist, hand: [resilient_population]}]}
    moves: [{type: resilient_population, city: mutation}]
    expected: {legal: false, rule: resilient-population}

mutation-forecast:
  put-last:
    position:
      rules: *mutation
      players: [{role: scientist, hand: [forecast]}]
      infection_deck: [[cairo, lima, mutation, mutation, paris, tokyo]]
    moves:
      - {type: forecast, cards: [cairo, lima, mutation, mutation, paris, tokyo]}
      - {type: arrange_forecast, order: [cairo, lima, paris, tokyo, mutation, mutation]}
    expected: {legal: true, events: [{type: forecast_arranged, order: [cairo, lima, paris, tokyo, mutation, mutation]}]}

purple-infection:
  two-cubes:
    position: {rules: *mutation, turn: {phase: infect}, cubes: {cairo: {purple: 1}}}
    moves: [{type: infect, city: cairo}]
    expected:
      legal: true
      events: [{type: cubes_placed, color: black, total: 1}, {type: cubes_placed, color: purple, total: 2}]

purple-infection-order:
  two-outbreaks:
    position: {rules: *mutation, turn: {phase: infect}, cubes: {osaka: {purple: 3, red: 3}}}
    moves: [{type: infect, city: osaka}]
    expected:
      legal: true
      events: [{type: outbreak, color: red, number: 1}, {type: outbreak, color: purple, number: 2}]

purple-epidemic:
  only-afterwards:
    position: {rules: *mutation, turn: {phase: epidemic}, cubes: {osaka: {purple: 1}}}
    moves: [{type: epidemic, city: osaka}]
    expected: {legal: true, events: [{type: cubes_placed, color: red, count: 3, cause: epidemic}]}
    aftermath:
      moves: [{type: intensify}, {type: infect, city: osaka}]
      expected: {legal: true, events: [{type: cubes_placed, color: purple, total: 2, cause: infection}]}

purple-disease:
  eradicated:
    position: {rules: *mutation, cubes: {atlanta: {purple: 2}}, diseases: {purple: cured}}
    moves: [{type: treat, color: purple}]
    expected: {legal: true, events: [{type: cubes_removed, count: 2}, {type: disease_eradicated, color: purple}]}

purple-supply:
  thirteenth-cube:
    position:
      rules: *mutation
      turn: {phase: infect}
      cubes: {cairo: {purple: 3}, lima: {purple: 3}, osaka: {purple: 3}, paris: {purple: 2}, sydney: {purple: 1}}
    moves: [{type: infect, city: sydney}]
    expected: {legal: true, events: [{type: game_over, result: lost_cubes}]}

purple-cure:
  mixed-colors:
    position:
      rules: *mutation
      players: &mixed_hand [{role: scientist, hand: [cairo, lima, paris, tokyo]}]
      cubes: {cairo: {purple: 1}}
    moves: [{type: discover_cure, cards: [cairo, lima, paris, tokyo], color: purple}]
    expected: {legal: true, events: [{type: cure_discovered, color: purple}]}
  no-purple-city:
    position: {rules: *mutation, players: *mixed_hand, cubes: {delhi: {purple: 1}}}
    moves: [{type: discover_cure, cards: [cairo, lima, paris, tokyo], color: purple}]
    expected: {legal: false, rule: mutation}

mutation-victory:
  last-purple-cube:
    position:
      rules: *mutation
      cubes: {atlanta: {purple: 1}}
      diseases: {black: eradicated, blue: eradicated, red: eradicated, yellow: eradicated}
    moves: [{type: treat, color: purple}]
    expected: {legal: true, events: [{type: cubes_removed, color: purple}, {type: game_over, result: won}]}

purple-house-rule:
  cards-but-not-mutations:
    position:
      rules: {expansions: [on_the_brink], challenges: [mutation], house_rules: [cured_stops_infection]}
      turn: {phase: infect}
      cubes: {lima: {purple: 1}}
      diseases: {purple: cured}
      infection_deck: [[lima, mutation]]
    moves: [{type: infect, city: lima}]
    expected: {legal: true, events: [{type: cubes_prevented, city: lima, color: purple, by: cured}]}
    aftermath:
      moves: [{type: infect, city: mutation}, {type: mutate, city: cairo}]
      expected: {legal: true, events: [{type: cubes_placed, city: cairo, color: purple, cause: mutation}]}
