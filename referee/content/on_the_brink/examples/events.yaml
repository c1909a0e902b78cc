# Examples of the rulings on On the Brink's event cards. The format is that of ../../base/examples/.

event-current-player:
  teammates-card:
    position:
      rules: &brink {expansions: [on_the_brink]}
      players: [{role: scientist}, {role: medic, hand: [mobile_hospital]}]
      cubes: {miami: {yellow: 2}}
    moves: [{type: mobile_hospital, player: 1}]
    expected: {legal: true, events: [{type: event_played, player: 1}]}
    aftermath:
      moves: [{type: drive, to: miami}]
      expected:
        legal: true
        events: [{type: pawn_moved, pawn: 0}, {type: cubes_removed, city: miami, cause: mobile_hospital}]

borrowed-time:
  two-more:
    position: {rules: *brink, players: [{role: scientist, hand: [borrowed_time]}], turn: {actions_left: 1}}
    moves: [{type: borrowed_time}]
    expected: {legal: true, events: [{type: event_played, card: borrowed_time}]}
    aftermath:
      moves: [{type: drive, to: miami}, {type: drive, to: bogota}, {type: drive, to: lima}]
      expected: {legal: true, events: [{type: pawn_moved, to: lima}]}

borrowed-time-timing:
  before-the-draw:
    position: {rules: *brink, players: [{role: scientist, hand: [borrowed_time]}], turn: {phase: draw}}
    moves: [{type: borrowed_time}]
    expected: {legal: true, events: [{type: event_played, card: borrowed_time}]}
    aftermath:
      moves: [{type: drive, to: miami}]
      expected: {legal: true, events: [{type: pawn_moved, to: miami}]}
  after-the-draw:
    position: {rules: *brink, turn: {phase: draw}}
    moves: [{type: draw, cards: [borrowed_time, paris]}, {type: borrowed_time}]
    expected: {legal: false, rule: borrowed-time}

commercial-travel-ban:
  one-round:
    position: {rules: *brink, players: [{role: scientist, hand: [commercial_travel_ban]}], turn: {phase: infect}}
    moves:
      - {type: commercial_travel_ban}
      - {type: infect, city: lima}
      - {type: end_actions}
      - {type: draw, cards: [milan, paris]}
      - {type: infect, city: cairo}
    expected:
      legal: true
      events: [{type: turn_started, player: 1}, {type: travel_ban_ended}, {type: turn_started, player: 0}]

travel-ban-epidemic:
  still-one-card:
    position: {rules: *brink, turn: {phase: epidemic}, rate_marker: 2, travel_ban: 0}
    moves: [{type: epidemic, city: lagos}, {type: intensify}, {type: infect, city: lagos}]
    expected: {legal: true, events: [{type: epidemic, rate: 3}, {type: turn_started, player: 1}]}

travel-ban-mid-step:
  second-card-due:
    position: {rules: *brink, players: [{role: scientist, hand: [commercial_travel_ban]}], turn: {phase: infect}}
    moves: [{type: infect, city: lima}, {type: commercial_travel_ban}, {type: infect, city: cairo}]
    expected:
      legal: true
      events: [{type: event_played}, {type: infection_drawn, city: cairo}, {type: turn_started, player: 1}]

travel-ban-planner:
  still-in-force:
    position: {rules: *brink, players: [{role: contingency_planner, hand: [commercial_travel_ban]}]}
    moves: [{type: commercial_travel_ban}, {type: store_event, card: commercial_travel_ban}]
    expected: {legal: false, rule: contingency-planner, events: [{type: event_played, card: commercial_travel_ban}]}

mobile-hospital:
  two-drives:
    position:
      rules: *brink
      players: [{role: scientist, hand: [mobile_hospital]}]
      cubes: {bogota: {yellow: 3}, miami: {blue: 1, yellow: 1}}
    moves: [{type: mobile_hospital}, {type: drive, to: miami, color: blue}, {type: drive, to: bogota}]
    expected:
      legal: true
      events:
        - {type: cubes_removed, city: miami, color: blue, count: 1, cause: mobile_hospital}
        - {type: cubes_removed, city: bogota, color: yellow, count: 1, cause: mobile_hospital}

mobile-hospital-timing:
  after-the-draw:
    position: {rules: *brink, turn: {phase: draw}}
    moves: [{type: draw, cards: [mobile_hospital, paris]}, {type: mobile_hospital}]
    expected: {legal: false, rule: mobile-hospital}

mobile-hospital-compulsory:
  no-color-named:
    position:
      rules: *brink
      players: [{role: scientist, hand: [mobile_hospital]}]
      cubes: {miami: {blue: 1, yellow: 1}}
    moves: [{type: mobile_hospital}, {type: drive, to: miami}]
    expected: {legal: false, rule: mobile-hospital}

mobile-hospital-other-pawns:
  dispatched:
    position:
      rules: *brink
      players: [{role: dispatcher, hand: [mobile_hospital]}, {role: scientist}]
      cubes: {miami: {yellow: 2}}
    moves: [{type: mobile_hospital}, {type: drive, pawn: 1, to: miami, color: yellow}]
    expected: {legal: false, rule: mobile-hospital}

mobile-hospital-roles:
  both-cubes:
    position:
      rules: *brink
      players: [{role: containment_specialist, hand: [mobile_hospital]}]
      cubes: {miami: {yellow: 2}}
    moves: [{type: mobile_hospital}, {type: drive, to: miami}]
    expected:
      legal: true
      events:
        - {type: cubes_removed, total: 1, cause: containment_specialist}
        - {type: cubes_removed, total: 0, cause: mobile_hospital}

new-assignment:
  works-at-once:
    position: {rules: *brink, players: [{role: scientist, hand: [new_assignment]}], cubes: {atlanta: {blue: 3}}}
    moves: [{type: new_assignment, pawn: 0, role: medic}]
    expected: {legal: true, events: [{type: role_changed, player: 0, role: medic, was: scientist}]}
    aftermath:
      moves: [{type: treat, color: blue}]
      expected: {legal: true, events: [{type: cubes_removed, count: 3}]}
  role-in-use:
    position: {rules: *brink, players: [{role: scientist, hand: [new_assignment]}, {role: medic}]}
    moves: [{type: new_assignment, pawn: 0, role: medic}]
    expected: {legal: false, rule: new-assignment}

new-assignment-old-role:
  taken-again:
    position: {rules: *brink, players: [{role: contingency_planner}, {role: medic, hand: [new_assignment]}]}
    moves:
      - {type: new_assignment, pawn: 1, role: scientist}
      - {type: store_event, card: new_assignment}
      - {type: new_assignment, pawn: 0, role: medic}
    expected:
      legal: true
      events: [{type: role_changed, player: 1, was: medic}, {type: role_changed, player: 0, role: medic}]

new-assignment-belongings:
  samples:
    position: {rules: *brink, players: [{role: field_operative, hand: [new_assignment], samples: {red: 2}}]}
    moves: [{type: new_assignment, pawn: 0, role: medic}]
    expected: {legal: true, events: [{type: role_changed}, {type: samples_returned, color: red, count: 2}]}

new-assignment-generalist:
  after-the-fourth:
    position: {rules: *brink, players: [{role: scientist, hand: [new_assignment]}], turn: {phase: draw}}
    moves: [{type: new_assignment, pawn: 0, role: generalist}]
    expected: {legal: true, events: [{type: role_changed, role: generalist}]}
    aftermath:
      moves: [{type: drive, to: miami}]
      expected: {legal: true, events: [{type: pawn_moved, to: miami}]}

rapid-vaccine-deployment:
  linked-cities:
    position: &ready_to_cure
      rules: *brink
      players: [{role: scientist, hand: [beijing, manila, osaka, rapid_vaccine_deployment, seoul]}]
      cubes: {osaka: {red: 1}, sydney: {red: 1}, tokyo: {red: 1}}
    moves:
      - {type: discover_cure, cards: [beijing, manila, osaka, seoul]}
      - {type: rapid_vaccine_deployment, cubes: [{city: osaka, color: red}, {city: tokyo, color: red}]}
    expected:
      legal: true
      events:
        - {type: cubes_removed, city: osaka, cause: rapid_vaccine_deployment}
        - {type: cubes_removed, city: tokyo, cause: rapid_vaccine_deployment}
  cities-apart:
    position: *ready_to_cure
    moves:
      - {type: discover_cure, cards: [beijing, manila, osaka, seoul]}
      - {type: rapid_vaccine_deployment, cubes: [{city: sydney, color: red}, {city: tokyo, color: red}]}
    expected: {legal: false, rule: rapid-vaccine-deployment}

rapid-vaccine-timing:
  a-drive-between:
    position: *ready_to_cure
    moves:
      - {type: discover_cure, cards: [beijing, manila, osaka, seoul]}
      - {type: drive, to: miami}
      - {type: rapid_vaccine_deployment, cubes: [{city: tokyo, color: red}]}
    expected: {legal: false, rule: rapid-vaccine-deployment}

re-examined-research:
  far-away:
    position:
      rules: *brink
      players: [{role: scientist, hand: [re_examined_research]}, {role: medic, city: lima}]
      player_discard: [tokyo]
    moves: [{type: re_examined_research, receiver: 1, card: tokyo}]
    expected: {legal: true, events: [{type: card_retrieved, player: 1, card: tokyo}]}

remote-treatment:
  two-cities:
    position: &two_hot_spots
      rules: *brink
      players: [{role: scientist, hand: [remote_treatment]}]
      cubes: {cairo: {black: 3}, tokyo: {red: 3}}
    moves: [{type: remote_treatment, cubes: [{city: cairo, color: black}, {city: tokyo, color: red}]}]
    expected:
      legal: true
      events:
        - {type: cubes_removed, city: cairo, total: 2, cause: remote_treatment}
        - {type: cubes_removed, city: tokyo, total: 2, cause: remote_treatment}

remote-treatment-one-cube:
  only-cube:
    position: {rules: *brink, players: [{role: scientist, hand: [remote_treatment]}], cubes: {cairo: {black: 1}}}
    moves: [{type: remote_treatment, cubes: [{city: cairo, color: black}]}]
    expected: {legal: true, events: [{type: cubes_removed, city: cairo, count: 1, total: 0}]}
  more-on-the-board:
    position: *two_hot_spots
    moves: [{type: remote_treatment, cubes: [{city: cairo, color: black}]}]
    expected: {legal: false, rule: remote-treatment}

special-orders:
  paid-by-the-player:
    position: {rules: *brink, players: [{role: scientist, hand: [special_orders, tokyo]}, {role: medic}]}
    moves: [{type: special_orders, pawn: 1}, {type: direct_flight, pawn: 1, to: tokyo}]
    expected:
      legal: true
      events: [{type: card_discarded, player: 0, card: tokyo}, {type: pawn_moved, pawn: 1, to: tokyo}]

special-orders-timing:
  after-the-draw:
    position: {rules: *brink, turn: {phase: draw}}
    moves: [{type: draw, cards: [paris, special_orders]}, {type: special_orders, pawn: 1}]
    expected: {legal: false, rule: special-orders}

special-orders-limits:
  operations-flight:
    position:
      rules: *brink
      players: [{role: operations_expert, hand: [special_orders, lima, paris]}, {role: medic}]
    moves: [{type: special_orders, pawn: 1}, {type: operations_flight, pawn: 1, card: lima, to: tokyo}]
    expected: {legal: true, events: [{type: pawn_moved, pawn: 1, to: tokyo}]}
    aftermath:
      moves: [{type: operations_flight, card: paris, to: cairo}]
      expected: {legal: false, rule: operations-expert}
  sent-to-a-pawn:
    position: {rules: *brink, players: [{role: scientist, hand: [special_orders]}, {role: medic, city: tokyo}]}
    moves: [{type: special_orders, pawn: 1}, {type: dispatch, pawn: 1, to: atlanta}]
    expected: {legal: false, rule: dispatcher}
