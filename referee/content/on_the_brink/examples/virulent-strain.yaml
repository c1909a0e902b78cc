# Examples of the rulings on the Virulent Strain challenge. The format is that of ../../base/examples/.

virulent-strain:
  a-whole-epidemic:
    position: {rules: &strain {expansions: [on_the_brink], challenges: [virulent_strain]}, turn: {phase: draw}}
    moves: [{type: draw, cards: [paris, slippery_slope]}, {type: epidemic, city: lagos}, {type: strain}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: lagos, count: 3}
        - {type: strain_chosen, color: yellow}
        - {type: strain_card, card: slippery_slope}
    aftermath:
      moves: [{type: intensify}]
      expected: {legal: true, events: [{type: intensified}]}

strain-choice:
  a-tie:
    position:
      rules: *strain
      turn: {phase: epidemic}
      strain: {pending: [chronic_effect]}
      cubes: {cairo: {black: 3}}
    moves: [{type: epidemic, city: lagos}, {type: strain, color: black}]
    expected: {legal: true, events: [{type: strain_chosen, color: black}]}

strain-effects-last:
  after-a-cure:
    position:
      rules: *strain
      turn: {phase: infect}
      strain: {color: black, cards: [chronic_effect, slippery_slope]}
      cubes: {cairo: {black: 3}}
      diseases: {black: cured}
    moves: [{type: infect, city: delhi}, {type: infect, city: cairo}]
    expected:
      legal: true
      events: [{type: cubes_placed, city: delhi, count: 2}, {type: outbreak, city: cairo, number: 2}]

strain-resilient-population:
  before-hidden-pocket:
    position:
      rules: *strain
      players: [{role: scientist, hand: [resilient_population]}]
      turn: {phase: epidemic}
      strain: {color: black, cards: [chronic_effect], pending: [hidden_pocket]}
      diseases: {black: eradicated}
      infection_discard: [cairo]
    moves: [{type: epidemic, city: lagos}, {type: resilient_population, city: cairo}]
    expected: {legal: true, events: [{type: infection_removed, city: cairo}]}
    aftermath:
      moves: [{type: strain}, {type: intensify}]
      expected: {legal: true, events: [{type: strain_card, card: hidden_pocket}, {type: intensified, cards: [lagos]}]}

strain-city-order:
  last-cube:
    position:
      rules: *strain
      turn: {phase: epidemic}
      strain: {color: black, cards: [unacceptable_loss], pending: [uncounted_populations], cubes_lost: 4}
      cubes:
        algiers: {black: 1}
        baghdad: {black: 3}
        cairo: {black: 3}
        chennai: {black: 3}
        delhi: {black: 3}
        karachi: {black: 3}
        moscow: {black: 2}
        tehran: {black: 1}
    moves: [{type: epidemic, city: lagos}, {type: strain}]
    expected:
      legal: true
      events: [{type: cubes_placed, city: algiers, cause: strain}, {type: game_over, result: lost_cubes}]

strain-prevention:
  quarantined:
    position:
      rules: *strain
      players: [{role: quarantine_specialist, city: cairo}]
      turn: {phase: epidemic}
      strain: {color: black, cards: [chronic_effect], pending: [uncounted_populations]}
      cubes: {algiers: {black: 1}, delhi: {black: 1}}
    moves: [{type: epidemic, city: lima}, {type: strain}]
    expected:
      legal: true
      events:
        - {type: cubes_prevented, city: algiers, by: quarantine_specialist}
        - {type: cubes_placed, city: delhi, total: 2, cause: strain}

chronic-effect:
  empty-city:
    position:
      rules: *strain
      turn: {phase: infect}
      strain: {color: black, cards: [chronic_effect]}
      cubes: {cairo: {black: 1}}
    moves: [{type: infect, city: delhi}, {type: infect, city: cairo}]
    expected:
      legal: true
      events: [{type: cubes_placed, city: delhi, count: 2}, {type: cubes_placed, city: cairo, count: 1}]

complex-molecular-structure:
  usual-number:
    position: &five_black_cards
      rules: *strain
      players: [{role: scientist, hand: [algiers, baghdad, cairo, delhi, moscow]}]
      strain: {color: black, cards: [complex_molecular_structure]}
    moves: [{type: discover_cure, cards: [algiers, baghdad, cairo, delhi]}]
    expected: {legal: false, rule: complex-molecular-structure}
  one-more:
    position: *five_black_cards
    moves: [{type: discover_cure, cards: [algiers, baghdad, cairo, delhi, moscow]}]
    expected: {legal: true, events: [{type: cure_discovered, color: black}]}

government-interference:
  held:
    position: &held_in_atlanta
      rules: *strain
      strain: &interference {color: blue, cards: [government_interference]}
      cubes: {atlanta: {blue: 2}}
    moves: [{type: drive, to: miami}]
    expected: {legal: false, rule: government-interference}
  treated-first:
    position: *held_in_atlanta
    moves: [{type: treat, color: blue}, {type: drive, to: miami}]
    expected: {legal: true, events: [{type: cubes_removed, total: 1}, {type: pawn_moved, to: miami}]}

government-interference-treated:
  a-sample:
    position: {rules: *strain, players: [{role: field_operative}], strain: *interference, cubes: {atlanta: {blue: 2}}}
    moves: [{type: take_sample, color: blue}, {type: drive, to: miami}]
    expected: {legal: false, rule: government-interference, events: [{type: cubes_removed, cause: sample}]}

government-interference-airlift:
  airlifted:
    position:
      rules: *strain
      players: [{role: scientist, hand: [airlift]}, {role: medic, city: paris}]
      strain: *interference
      cubes: {paris: {blue: 1}}
    moves: [{type: airlift, pawn: 1, to: lima}]
    expected: {legal: false, rule: government-interference}

hidden-pocket:
  back-again:
    position:
      rules: *strain
      turn: {phase: epidemic}
      strain: {color: black, cards: [chronic_effect], pending: [hidden_pocket]}
      diseases: {black: eradicated}
      infection_discard: [cairo]
    moves: [{type: epidemic, city: delhi}, {type: strain}]
    expected:
      legal: true
      events:
        - {type: cubes_prevented, city: delhi, by: eradicated}
        - {type: disease_returned, color: black}
        - {type: cubes_placed, city: cairo, count: 1, cause: strain}
        - {type: cubes_placed, city: delhi, count: 1, cause: strain}

rate-effect:
  one-extra-card:
    position: {rules: *strain, turn: {phase: infect}, strain: {color: black, cards: [rate_effect]}}
    moves: [{type: infect, city: cairo}, {type: infect, city: delhi}, {type: infect, city: lima}]
    expected:
      legal: true
      events: [{type: infection_extended}, {type: infection_drawn, city: lima}, {type: turn_started, player: 1}]

rate-effect-travel-ban:
  second-card:
    position: {rules: *strain, turn: {phase: infect}, strain: {color: black, cards: [rate_effect]}, travel_ban: 0}
    moves: [{type: infect, city: cairo}, {type: infect, city: lima}]
    expected:
      legal: true
      events: [{type: infection_extended}, {type: infection_drawn, city: lima}, {type: turn_started, player: 1}]

slippery-slope:
  from-six:
    position:
      rules: *strain
      turn: {phase: infect}
      strain: {color: black, cards: [slippery_slope]}
      cubes: {cairo: {black: 3}}
      outbreaks: 6
    moves: [{type: infect, city: cairo}]
    expected: {legal: true, events: [{type: outbreak, number: 8}, {type: game_over, result: lost_outbreaks}]}

unacceptable-loss:
  four-cubes:
    position: {rules: *strain, turn: {phase: epidemic}, strain: {pending: [unacceptable_loss]}}
    moves: [{type: epidemic, city: lagos}, {type: strain}]
    expected: {legal: true, events: [{type: cubes_lost, color: yellow, count: 4}]}

uncounted-populations:
  any-city:
    position:
      rules: *strain
      turn: {phase: epidemic}
      strain: {pending: [uncounted_populations]}
      cubes: {cairo: {yellow: 1}, lima: {yellow: 1}}
    moves: [{type: epidemic, city: lagos}, {type: strain}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: cairo, color: yellow, total: 2, cause: strain}
        - {type: cubes_placed, city: lima, color: yellow, total: 2, cause: strain}
