# Examples of the rulings on each of the five event cards.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

airlift:
  medic-lands:
    position:
      players: [{role: scientist, hand: [airlift]}, {role: medic}]
      cubes: {delhi: {black: 1}, karachi: {black: 3}}
      diseases: {black: cured}
    moves: [{type: airlift, pawn: 1, to: karachi}]
    expected:
      legal: true
      events:
        - {type: event_played, card: airlift}
        - {type: pawn_moved, pawn: 1, to: karachi, via: airlift}
        - {type: cubes_removed, city: karachi, count: 3, cause: medic}
  same-city:
    position: {players: [{role: scientist, hand: [airlift]}, {role: medic, city: karachi}]}
    moves: [{type: airlift, pawn: 1, to: karachi}]
    expected: {legal: false, rule: must-move}

government-grant:
  far-away:
    position: {players: [{role: scientist, hand: [government_grant]}]}
    moves: [{type: government_grant, city: hong_kong}]
    expected:
      legal: true
      events: [{type: event_played, card: government_grant}, {type: station_built, city: hong_kong}]
  station-already-there:
    position: {players: [{role: scientist, hand: [government_grant]}]}
    moves: [{type: government_grant, city: atlanta}]
    expected: {legal: false, rule: build-station}

grant-six-stations:
  moving-one:
    position:
      players: [{role: scientist, hand: [government_grant]}]
      stations: [atlanta, cairo, delhi, lima, paris, tokyo]
    moves: [{type: government_grant, city: lagos, relocate: lima}]
    expected: {legal: true, events: [{type: station_built, city: lagos, relocated_from: lima}]}
  a-seventh:
    position:
      players: [{role: scientist, hand: [government_grant]}]
      stations: [atlanta, cairo, delhi, lima, paris, tokyo]
    moves: [{type: government_grant, city: lagos}]
    expected: {legal: false, rule: station-limit}

forecast:
  chosen-order:
    position: {players: [{role: scientist, hand: [forecast]}], turn: {phase: infect}}
    moves:
      - {type: forecast, cards: [bogota, delhi, lagos, madrid, paris, sydney]}
      - {type: arrange_forecast, order: [sydney, paris, madrid, lagos, delhi, bogota]}
    expected:
      legal: true
      events:
        - {type: forecast_revealed, cards: [bogota, delhi, lagos, madrid, paris, sydney]}
        - {type: forecast_arranged}
    aftermath:
      moves: [{type: infect, city: sydney}, {type: infect, city: paris}]
      expected: {legal: true, events: [{type: infection_drawn, city: sydney}, {type: infection_drawn, city: paris}]}
  leaving-one-out:
    position: {players: [{role: scientist, hand: [forecast]}]}
    moves:
      - {type: forecast, cards: [bogota, delhi, lagos, madrid, paris, sydney]}
      - {type: arrange_forecast, order: [sydney, paris, madrid, lagos, delhi]}
    expected: {legal: false, rule: forecast}

forecast-timing:
  after-intensify:
    position:
      players: [{role: scientist, hand: [forecast]}]
      turn: {phase: epidemic}
      infection_discard: [bogota, delhi, madrid, paris, sydney]
    moves:
      - {type: epidemic, city: lagos}
      - {type: intensify}
      - {type: forecast, cards: [bogota, delhi, lagos, madrid, paris, sydney]}
      - {type: arrange_forecast, order: [sydney, paris, madrid, delhi, bogota, lagos]}
    expected:
      legal: true
      events:
        - {type: intensified, cards: [bogota, delhi, lagos, madrid, paris, sydney]}
        - {type: forecast_revealed, cards: [bogota, delhi, lagos, madrid, paris, sydney]}
    aftermath:
      moves: [{type: infect, city: sydney}]
      expected: {legal: true, events: [{type: infection_drawn, city: sydney}]}
  buried-in-2008:
    position: {rules: {edition: 2008}, players: [{role: scientist, hand: [forecast]}], turn: {phase: epidemic}}
    moves:
      - {type: forecast, cards: [bogota, delhi, lagos, madrid, paris, sydney]}
      - {type: arrange_forecast, order: [sydney, paris, madrid, lagos, delhi, bogota]}
    expected: {legal: true, events: [{type: forecast_arranged}]}
    aftermath:
      moves:
        - {type: epidemic, city: osaka}
        - {type: intensify}
        - {type: infect, city: osaka}
        - {type: infect, city: sydney}
      expected:
        legal: true
        events:
          - {type: intensified, cards: [osaka]}
          - {type: infection_drawn, city: osaka}
          - {type: infection_drawn, city: sydney}
  inside-an-epidemic:
    position: {players: [{role: scientist, hand: [forecast]}], turn: {phase: epidemic}}
    moves: [{type: forecast, cards: [bogota, delhi, lagos, madrid, paris, sydney]}]
    expected: {legal: false, rule: event-timing}

one-quiet-night:
  one-step-skipped:
    position: {players: [{role: scientist, hand: [one_quiet_night]}], turn: {phase: draw}}
    moves: [{type: one_quiet_night}, {type: draw, cards: [lima, paris]}, {type: infect}]
    expected:
      legal: true
      events: [{type: cards_drawn, player: 0}, {type: infection_skipped}, {type: turn_started, player: 1}]
    aftermath:
      moves: [{type: end_actions}, {type: draw, cards: [essen, osaka]}, {type: infect, city: cairo}]
      expected: {legal: true, events: [{type: cubes_placed, city: cairo}]}
  turning-a-card-anyway:
    position: {players: [{role: scientist, hand: [one_quiet_night]}], turn: {phase: infect}}
    moves: [{type: one_quiet_night}, {type: infect, city: cairo}]
    expected: {legal: false, rule: one-quiet-night}

quiet-night-epidemic:
  epidemic-goes-ahead:
    position: {players: [{role: scientist, hand: [one_quiet_night]}], turn: {phase: draw}}
    moves:
      - {type: one_quiet_night}
      - {type: draw, cards: [epidemic, paris]}
      - {type: epidemic, city: lagos}
      - {type: intensify}
      - {type: infect}
    expected:
      legal: true
      events:
        - {type: event_played, card: one_quiet_night}
        - {type: cubes_placed, city: lagos, count: 3}
        - {type: intensified}
        - {type: infection_skipped}
  skipping-the-epidemic:
    position: {players: [{role: scientist, hand: [one_quiet_night]}], turn: {phase: draw}}
    moves: [{type: one_quiet_night}, {type: draw, cards: [epidemic, paris]}, {type: infect}]
    expected: {legal: false, rule: turn-order}

quiet-night-mid-step:
  next-turn-is-skipped:
    position: {players: [{role: scientist, hand: [one_quiet_night]}], turn: {phase: infect}}
    moves: [{type: infect, city: cairo}, {type: one_quiet_night}, {type: infect, city: tokyo}]
    expected:
      legal: true
      events:
        - {type: event_played, card: one_quiet_night}
        - {type: cubes_placed, city: tokyo}
        - {type: turn_started, player: 1}
    aftermath:
      moves: [{type: end_actions}, {type: draw, cards: [lima, paris]}, {type: infect}]
      expected: {legal: true, events: [{type: infection_skipped}]}
  skipping-the-second-card:
    position: {players: [{role: scientist, hand: [one_quiet_night]}], turn: {phase: infect}}
    moves: [{type: infect, city: cairo}, {type: one_quiet_night}, {type: drive, player: 1, to: miami}]
    expected: {legal: false, rule: turn-order, events: [{type: event_played, card: one_quiet_night}]}

quiet-night-twice:
  played-back-to-back:
    position: {players: [{role: contingency_planner, hand: [one_quiet_night]}], turn: {actions_left: 1}}
    moves: [{type: one_quiet_night}, {type: store_event, card: one_quiet_night}, {type: one_quiet_night}]
    expected: {legal: true, events: [{type: event_played, stored: false}, {type: event_played, stored: true}]}
    aftermath:
      moves:
        - {type: draw, cards: [lima, paris]}
        - {type: infect}
        - {type: end_actions}
        - {type: draw, cards: [essen, osaka]}
        - {type: infect, city: cairo}
      expected:
        legal: true
        events: [{type: infection_skipped}, {type: turn_started, player: 1}, {type: cubes_placed, city: cairo}]
  played-a-turn-apart:
    position:
      players: [{role: scientist, hand: [one_quiet_night]}, {role: contingency_planner}]
      turn: {phase: infect}
    moves:
      - {type: one_quiet_night}
      - {type: infect}
      - {type: store_event, card: one_quiet_night}
      - {type: one_quiet_night}
    expected: {legal: true, events: [{type: infection_skipped}, {type: event_played, player: 1, stored: true}]}
    aftermath:
      moves: [{type: end_actions}, {type: draw, cards: [lima, paris]}, {type: infect}]
      expected: {legal: true, events: [{type: infection_skipped}]}

resilient-population:
  not-immune:
    position:
      players: [{role: scientist, hand: [resilient_population]}]
      turn: {phase: infect}
      cubes: {santiago: {yellow: 3}}
      infection_discard: [lima]
    moves: [{type: resilient_population, city: lima}, {type: infect, city: santiago}]
    expected:
      legal: true
      events:
        - {type: infection_removed, city: lima}
        - {type: outbreak, city: santiago}
        - {type: cubes_placed, city: lima, source: santiago}
  pile-is-empty:
    position: {players: [{role: scientist, hand: [resilient_population]}], turn: {phase: epidemic}}
    moves: [{type: epidemic, city: lagos}, {type: intensify}, {type: resilient_population, city: lagos}]
    expected: {legal: false, rule: resilient-population}
  step-over-in-2008:
    position:
      rules: {edition: 2008}
      players: [{role: scientist, hand: [resilient_population]}]
      turn: {phase: infect}
    moves: [{type: infect, city: cairo}, {type: infect, city: tokyo}, {type: resilient_population, city: cairo}]
    expected: {legal: true, events: [{type: turn_started, player: 1}, {type: infection_removed, city: cairo}]}

resilient-during-epidemic:
  the-epidemics-city:
    position: {turn: {phase: draw}, infection_discard: [essen, lima]}
    moves:
      - {type: draw, cards: [epidemic, resilient_population]}
      - {type: epidemic, city: lagos}
      - {type: resilient_population, city: lagos}
    expected:
      legal: true
      events: [{type: cubes_placed, city: lagos, count: 3}, {type: infection_removed, city: lagos}]
    aftermath:
      moves: [{type: intensify}]
      expected: {legal: true, events: [{type: intensified, cards: [essen, lima]}]}
  too-early:
    position:
      players: [{role: scientist, hand: [resilient_population]}]
      turn: {phase: epidemic}
      infection_discard: [essen, lima]
    moves: [{type: resilient_population, city: lima}]
    expected: {legal: false, rule: event-timing}
  early-in-2008:
    position:
      rules: {edition: 2008}
      players: [{role: scientist, hand: [resilient_population]}]
      turn: {phase: epidemic}
      infection_discard: [essen, lima]
    moves: [{type: resilient_population, city: lima}]
    expected: {legal: true, events: [{type: infection_removed, city: lima}]}
    aftermath:
      moves: [{type: epidemic, city: lagos}, {type: intensify}]
      expected: {legal: true, events: [{type: epidemic, city: lagos}, {type: intensified, cards: [essen, lagos]}]}

resilient-just-turned:
  in-2013:
    position: {players: [{role: scientist, hand: [resilient_population]}], turn: {phase: infect}}
    moves: [{type: infect, city: cairo}, {type: resilient_population, city: cairo}]
    expected: {legal: true, events: [{type: cubes_placed, city: cairo}, {type: infection_removed, city: cairo}]}
  in-2008:
    position:
      rules: {edition: 2008}
      players: [{role: scientist, hand: [resilient_population]}]
      turn: {phase: infect}
    moves: [{type: infect, city: cairo}, {type: resilient_population, city: cairo}]
    expected: {legal: false, rule: resilient-population}
