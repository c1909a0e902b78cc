# Examples of the rulings on the roles.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`. The last is the one that the ruling settles.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
#   aftermath `moves` and `expected` again, if play goes on to show what the ruling has brought about.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

medic:
  whole-color:
    position: {players: [{role: medic, city: mumbai}], cubes: {mumbai: {black: 3}}}
    moves: [{type: treat, color: black}]
    expected: {legal: true, events: [{type: cubes_removed, city: mumbai, count: 3, total: 0, cause: treat}]}
  passing-through:
    position:
      players: [{role: medic}]
      cubes: {bogota: {yellow: 3}, lima: {yellow: 1}, miami: {yellow: 2}}
      diseases: {yellow: cured}
    moves: [{type: drive, to: miami}, {type: drive, to: bogota}]
    expected:
      legal: true
      events:
        - {type: cubes_removed, city: miami, count: 2, cause: medic}
        - {type: cubes_removed, city: bogota, count: 3, cause: medic}

medic-automatic:
  teammates-cure:
    position:
      players: [{role: scientist, hand: [essen, london, madrid, paris]}, {role: medic, city: essen}]
      cubes: {essen: {blue: 2}}
    moves: [{type: discover_cure, cards: [essen, london, madrid, paris]}]
    expected:
      legal: true
      events:
        - {type: cure_discovered, color: blue}
        - {type: cubes_removed, city: essen, count: 2, cause: medic}
        - {type: disease_eradicated, color: blue}

medic-prevention:
  cured-color:
    position:
      players: [{role: medic, city: tokyo}]
      turn: {phase: infect}
      cubes: {osaka: {red: 3}}
      diseases: {red: cured}
    moves: [{type: infect, city: tokyo}, {type: infect, city: osaka}]
    expected:
      legal: true
      events:
        - {type: cubes_prevented, city: tokyo, by: medic, source: null}
        - {type: outbreak, city: osaka}
        - {type: cubes_placed, city: taipei}
        - {type: cubes_prevented, city: tokyo, by: medic, source: osaka}
  uncured-color:
    position: {players: [{role: medic, city: tokyo}], turn: {phase: infect}}
    moves: [{type: infect, city: tokyo}]
    expected: {legal: true, events: [{type: cubes_placed, city: tokyo, color: red, count: 1}]}

scientist:
  four-cards:
    position: {players: [{role: scientist, hand: [essen, london, madrid, paris]}], cubes: {london: {blue: 2}}}
    moves: [{type: discover_cure, cards: [essen, london, madrid, paris]}]
    expected: {legal: true, events: [{type: cure_discovered, player: 0, color: blue}]}
  no-station:
    position: {players: [{role: scientist, city: paris, hand: [essen, london, madrid, paris]}]}
    moves: [{type: discover_cure, cards: [essen, london, madrid, paris]}]
    expected: {legal: false, rule: discover-cure}

researcher:
  any-city-card:
    position: {players: [{role: researcher, hand: [tokyo]}, {role: medic}]}
    moves: [{type: share_knowledge, card: tokyo, giver: 0, receiver: 1}]
    expected: {legal: true, events: [{type: card_shared, card: tokyo, giver: 0, receiver: 1}]}
  from-afar:
    position: {players: [{role: researcher, hand: [tokyo]}, {role: medic, city: miami}]}
    moves: [{type: share_knowledge, card: tokyo, giver: 0, receiver: 1}]
    expected: {legal: false, rule: share-knowledge}

researcher-direction:
  taking-from-her:
    position: {players: [{role: medic}, {role: researcher, hand: [delhi]}]}
    moves: [{type: share_knowledge, card: delhi, giver: 1, receiver: 0}]
    expected: {legal: true, events: [{type: card_shared, card: delhi, giver: 1, receiver: 0}]}
  she-takes:
    position: {players: [{role: researcher}, {role: medic, hand: [delhi]}]}
    moves: [{type: share_knowledge, card: delhi, giver: 1, receiver: 0}]
    expected: {legal: false, rule: share-knowledge}

researcher-events:
  in-2013:
    position: {players: [{role: researcher, hand: [airlift]}, {role: medic}]}
    moves: [{type: share_knowledge, card: airlift, giver: 0, receiver: 1}]
    expected: {legal: false, rule: share-knowledge}
  in-2008:
    position: {rules: {edition: 2008}, players: [{role: researcher, hand: [airlift]}, {role: medic}]}
    moves: [{type: share_knowledge, card: airlift, giver: 0, receiver: 1}]
    expected: {legal: true, events: [{type: card_shared, card: airlift, giver: 0, receiver: 1}]}

dispatcher:
  moving-and-joining:
    position: {players: [{role: dispatcher}, {role: medic, city: cairo}]}
    moves: [{type: drive, pawn: 1, to: baghdad}, {type: dispatch, pawn: 0, to: baghdad}]
    expected:
      legal: true
      events:
        - {type: pawn_moved, pawn: 1, to: baghdad, via: drive}
        - {type: pawn_moved, pawn: 0, to: baghdad, via: dispatch}
  nobody-there:
    position: {players: [{role: dispatcher}, {role: medic, city: cairo}]}
    moves: [{type: dispatch, pawn: 1, to: tokyo}]
    expected: {legal: false, rule: dispatcher}

dispatcher-cards:
  his-own-card:
    position: {players: [{role: dispatcher, hand: [cairo]}, {role: medic, city: cairo}]}
    moves: [{type: charter_flight, pawn: 1, to: sydney}]
    expected:
      legal: true
      events: [{type: card_discarded, player: 0, card: cairo}, {type: pawn_moved, pawn: 1, origin: cairo, to: sydney}]
  the-owners-card:
    position: {players: [{role: dispatcher}, {role: medic, city: cairo, hand: [sydney]}]}
    moves: [{type: direct_flight, pawn: 1, to: sydney}]
    expected: {legal: false, rule: direct-flight}

dispatcher-limits:
  treating-from-afar:
    position: {players: [{role: dispatcher}, {role: medic, city: cairo}], cubes: {baghdad: {black: 3}}}
    moves: [{type: drive, pawn: 1, to: baghdad}, {type: treat, player: 1, color: black}]
    expected: {legal: false, rule: whose-move, events: [{type: pawn_moved, pawn: 1, to: baghdad}]}
  medic-still-clears:
    position:
      players: [{role: dispatcher}, {role: medic, city: cairo}]
      cubes: {baghdad: {black: 3}, delhi: {black: 1}}
      diseases: {black: cured}
    moves: [{type: drive, pawn: 1, to: baghdad}]
    expected:
      legal: true
      events: [{type: pawn_moved, pawn: 1, to: baghdad}, {type: cubes_removed, city: baghdad, count: 3, cause: medic}]

operations-expert:
  build-fly-build:
    position: {players: [{role: operations_expert, city: lima, hand: [paris]}]}
    moves: [{type: build_station}, {type: operations_flight, to: delhi, card: paris}, {type: build_station}]
    expected:
      legal: true
      events:
        - {type: station_built, city: lima}
        - {type: card_discarded, card: paris}
        - {type: pawn_moved, to: delhi, via: operations_flight}
        - {type: station_built, city: delhi}
  second-flight:
    position: {players: [{role: operations_expert, hand: [osaka, paris]}], stations: [atlanta, delhi]}
    moves: [{type: operations_flight, to: delhi, card: paris}, {type: operations_flight, to: lima, card: osaka}]
    expected: {legal: false, rule: operations-expert, events: [{type: pawn_moved, to: delhi}]}
  no-flight-in-2008:
    position: {rules: {edition: 2008}, players: [{role: operations_expert, hand: [paris]}]}
    moves: [{type: operations_flight, to: delhi, card: paris}]
    expected: {legal: false, rule: operations-expert}

contingency-planner:
  teammates-event:
    position: {players: [{role: contingency_planner}, {role: medic, hand: [airlift]}]}
    moves: [{type: airlift, player: 1, pawn: 1, to: cairo}, {type: store_event, card: airlift}]
    expected:
      legal: true
      events: [{type: event_played, player: 1, card: airlift}, {type: event_stored, player: 0, card: airlift}]
  one-at-a-time:
    position: {players: [{role: contingency_planner, stored: airlift}], player_discard: [forecast]}
    moves: [{type: store_event, card: forecast}]
    expected: {legal: false, rule: contingency-planner}

planner-reuse:
  twice:
    position: {players: [{role: contingency_planner, hand: [airlift]}]}
    moves:
      - {type: airlift, pawn: 0, to: cairo}
      - {type: store_event, card: airlift}
      - {type: airlift, pawn: 1, to: cairo}
    expected:
      legal: true
      events:
        - {type: event_played, card: airlift, stored: false}
        - {type: event_stored, card: airlift}
        - {type: event_played, card: airlift, stored: true}
  a-third-time:
    position: {players: [{role: contingency_planner, stored: airlift}]}
    moves: [{type: airlift, pawn: 0, to: cairo}, {type: store_event, card: airlift}]
    expected: {legal: false, rule: contingency-planner, events: [{type: event_played, card: airlift, stored: true}]}

quarantine-specialist:
  here-and-next-door:
    position: {players: [{role: scientist}, {role: quarantine_specialist, city: paris}], turn: {phase: infect}}
    moves: [{type: infect, city: paris}, {type: infect, city: algiers}]
    expected:
      legal: true
      events:
        - {type: cubes_prevented, city: paris, by: quarantine_specialist}
        - {type: cubes_prevented, city: algiers, color: black, by: quarantine_specialist}
  two-links-away:
    position: {players: [{role: quarantine_specialist, city: paris}], turn: {phase: infect}}
    moves: [{type: infect, city: cairo}]
    expected: {legal: true, events: [{type: cubes_placed, city: cairo, color: black, count: 1}]}

quarantine-epidemic:
  next-door:
    position:
      players: [{role: quarantine_specialist, city: tokyo}]
      turn: {phase: epidemic}
      cubes: {osaka: {red: 2}}
      rate_marker: 2
      infection_discard: [lima]
    moves: [{type: epidemic, city: osaka}, {type: intensify}]
    expected:
      legal: true
      events:
        - {type: epidemic, city: osaka, rate: 3}
        - {type: cubes_prevented, city: osaka, by: quarantine_specialist}
        - {type: intensified, cards: [lima, osaka]}

quarantine-outbreak:
  protected-city:
    position:
      players: [{role: quarantine_specialist, city: tokyo}]
      turn: {phase: infect}
      cubes: {seoul: {red: 3}}
      outbreaks: 7
    moves: [{type: infect, city: seoul}]
    expected: {legal: true, events: [{type: cubes_prevented, city: seoul, by: quarantine_specialist}]}
    aftermath:
      moves: [{type: infect, city: lima}]
      expected: {legal: true, events: [{type: turn_started, player: 1}]}
  farther-away:
    position:
      players: [{role: quarantine_specialist, city: paris}]
      turn: {phase: infect}
      cubes: {algiers: {black: 3}, cairo: {black: 3}}
    moves: [{type: infect, city: cairo}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: cairo, number: 1}
        - {type: cubes_prevented, city: algiers, by: quarantine_specialist, source: cairo}
        - {type: cubes_placed, city: baghdad}
        - {type: cubes_placed, city: istanbul}
