# Examples of the rulings on On the Brink's roles. The format is that of ../../base/examples/.

archivist:
  card-just-flown:
    position: {rules: &brink {expansions: [on_the_brink]}, players: [{role: archivist, hand: [tokyo]}]}
    moves: [{type: direct_flight, to: tokyo}, {type: retrieve_card}]
    expected:
      legal: true
      events: [{type: card_discarded, card: tokyo}, {type: card_retrieved, player: 0, card: tokyo}]
  twice-in-a-turn:
    position: {rules: *brink, players: [{role: archivist}], player_discard: [atlanta, miami]}
    moves: [{type: retrieve_card}, {type: drive, to: miami}, {type: retrieve_card}]
    expected: {legal: false, rule: archivist, events: [{type: card_retrieved, card: atlanta}]}

archivist-hand-limit:
  eighth-card:
    position:
      rules: *brink
      players: [{role: archivist, hand: [cairo, essen, lagos, lima, osaka, seoul, tokyo]}]
      player_discard: [atlanta]
    moves: [{type: retrieve_card}]
    expected: {legal: true, events: [{type: card_retrieved, card: atlanta}]}
    aftermath:
      moves: [{type: drive, to: miami}]
      expected: {legal: true, events: [{type: pawn_moved, to: miami}]}
  ninth-card:
    position:
      rules: *brink
      players: [{role: archivist, hand: [cairo, essen, lagos, lima, osaka, paris, seoul, tokyo]}]
      player_discard: [atlanta]
    moves: [{type: retrieve_card}, {type: drive, to: miami}]
    expected: {legal: false, rule: hand-limit, events: [{type: card_retrieved, card: atlanta}]}

containment-specialist:
  two-colors:
    position: {rules: *brink, players: [{role: containment_specialist}], cubes: {miami: {blue: 2, yellow: 3}}}
    moves: [{type: drive, to: miami}]
    expected:
      legal: true
      events:
        - {type: cubes_removed, color: blue, count: 1, total: 1, cause: containment_specialist}
        - {type: cubes_removed, color: yellow, count: 1, total: 2, cause: containment_specialist}

containment-moved-by-others:
  dispatched:
    position:
      rules: *brink
      players: [{role: dispatcher}, {role: containment_specialist}]
      cubes: {chicago: {blue: 3}}
    moves: [{type: drive, pawn: 1, to: chicago}]
    expected: {legal: true, events: [{type: cubes_removed, city: chicago, total: 2, cause: containment_specialist}]}

containment-new-assignment:
  standing-still:
    position: {rules: *brink, players: [{role: scientist, hand: [new_assignment]}], cubes: {atlanta: {blue: 3}}}
    moves: [{type: new_assignment, pawn: 0, role: containment_specialist}]
    expected: {legal: true, events: [{type: role_changed, role: containment_specialist}]}
    aftermath:
      moves: [{type: treat, color: blue}]
      expected: {legal: true, events: [{type: cubes_removed, total: 2, cause: treat}]}

epidemiologist:
  any-city-card:
    position: {rules: *brink, players: [{role: epidemiologist}, {role: medic, hand: [tokyo]}], turn: {actions_left: 1}}
    moves: [{type: receive_card, card: tokyo, giver: 1}]
    expected: {legal: true, events: [{type: card_shared, card: tokyo, giver: 1, receiver: 0}]}
    aftermath:
      moves: [{type: direct_flight, to: tokyo}]
      expected: {legal: true, events: [{type: pawn_moved, to: tokyo}]}
  twice-in-a-turn:
    position: {rules: *brink, players: [{role: epidemiologist}, {role: medic, hand: [lima, tokyo]}]}
    moves: [{type: receive_card, card: tokyo, giver: 1}, {type: receive_card, card: lima, giver: 1}]
    expected: {legal: false, rule: epidemiologist, events: [{type: card_shared, card: tokyo}]}

epidemiologist-timing:
  after-the-last-action:
    position:
      rules: *brink
      players: [{role: epidemiologist}, {role: medic, city: miami, hand: [tokyo]}]
      turn: {actions_left: 1}
    moves: [{type: drive, to: miami}, {type: receive_card, card: tokyo, giver: 1}]
    expected: {legal: true, events: [{type: pawn_moved, to: miami}, {type: card_shared, card: tokyo}]}

field-operative:
  cure-with-samples:
    position:
      rules: *brink
      players: [{role: field_operative, hand: [essen, milan, paris], samples: {blue: 2}}]
      cubes: {atlanta: {blue: 2}}
    moves: [{type: take_sample, color: blue}, {type: discover_cure, cards: [essen, milan, paris], samples: true}]
    expected:
      legal: true
      events:
        - {type: cubes_removed, count: 1, cause: sample}
        - {type: samples_returned, color: blue, count: 3}
        - {type: cure_discovered, color: blue}
  twice-in-a-turn:
    position: {rules: *brink, players: [{role: field_operative}], cubes: {atlanta: {blue: 2}}}
    moves: [{type: take_sample, color: blue}, {type: take_sample, color: blue}]
    expected: {legal: false, rule: field-operative, events: [{type: cubes_removed, cause: sample}]}

samples-supply:
  out-of-turn:
    position:
      rules: *brink
      players: [{role: scientist}, {role: field_operative, samples: {red: 3}}]
      turn: {phase: infect}
    moves: [{type: return_samples, player: 1, color: red, count: 2}]
    expected: {legal: true, events: [{type: samples_returned, player: 1, color: red, count: 2}]}

samples-eradication:
  last-cube:
    position: {rules: *brink, players: [{role: field_operative}], cubes: {atlanta: {blue: 1}}, diseases: {blue: cured}}
    moves: [{type: take_sample, color: blue}]
    expected: {legal: true, events: [{type: cubes_removed, cause: sample}, {type: disease_eradicated, color: blue}]}

generalist:
  five-drives:
    position: {rules: *brink, players: [{role: generalist}]}
    moves:
      - {type: drive, to: washington}
      - {type: drive, to: new_york}
      - {type: drive, to: london}
      - {type: drive, to: paris}
      - {type: drive, to: milan}
    expected: {legal: true, events: [{type: pawn_moved, to: milan}]}

troubleshooter:
  look-and-fly:
    position: {rules: *brink, players: [{role: troubleshooter, hand: [tokyo]}], turn: {may_peek: true}}
    moves: [{type: peek, cards: [tokyo, lima]}, {type: direct_flight, to: tokyo}]
    expected: {legal: true, events: [{type: infections_seen, cards: [tokyo, lima]}, {type: card_shown, card: tokyo}]}
    aftermath:
      moves: [{type: build_station}]
      expected: {legal: true, events: [{type: station_built, city: tokyo}]}
  look-too-late:
    position: {rules: *brink, players: [{role: troubleshooter}], turn: {may_peek: true}}
    moves: [{type: drive, to: miami}, {type: peek, cards: [tokyo, lima]}]
    expected: {legal: false, rule: troubleshooter}

troubleshooter-other-pawns:
  flying-a-teammate:
    position: {rules: *brink, players: [{role: troubleshooter, hand: [special_orders, tokyo]}, {role: medic}]}
    moves: [{type: special_orders, pawn: 1}, {type: direct_flight, pawn: 1, to: tokyo}]
    expected: {legal: true, events: [{type: card_shown, card: tokyo}, {type: pawn_moved, pawn: 1, to: tokyo}]}
  being-flown:
    position: {rules: *brink, players: [{role: dispatcher, hand: [tokyo]}, {role: troubleshooter}]}
    moves: [{type: direct_flight, pawn: 1, to: tokyo}]
    expected: {legal: true, events: [{type: card_discarded, card: tokyo}, {type: pawn_moved, pawn: 1, to: tokyo}]}

troubleshooter-travel-ban:
  one-card:
    position: {rules: *brink, players: [{role: troubleshooter}], turn: {may_peek: true}, travel_ban: 1}
    moves: [{type: peek, cards: [lima]}]
    expected: {legal: true, events: [{type: infections_seen, cards: [lima]}]}
