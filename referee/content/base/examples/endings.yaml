# Examples of the rulings on winning and losing.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

victory:
  fourth-cure:
    position:
      players: [{role: scientist, hand: [essen, london, madrid, paris]}]
      diseases: {black: cured, red: cured, yellow: cured}
      cubes: {cairo: {black: 2}, lima: {yellow: 1}, tokyo: {red: 3}}
    moves: [{type: discover_cure, cards: [essen, london, madrid, paris]}]
    expected: {legal: true, events: [{type: cure_discovered, color: blue}, {type: game_over, result: won}]}
  no-draw-afterward:
    position:
      players: [{role: scientist, hand: [essen, london, madrid, paris]}]
      turn: {actions_left: 1}
      diseases: {black: cured, red: cured, yellow: cured}
      cubes: {cairo: {black: 2}, lima: {yellow: 1}, tokyo: {red: 3}}
    moves: [{type: discover_cure, cards: [essen, london, madrid, paris]}, {type: draw, cards: [epidemic, lima]}]
    expected: {legal: false, rule: game-over, events: [{type: game_over, result: won}]}

defeat-outbreaks:
  eighth-in-a-chain:
    position: {turn: {phase: infect}, cubes: {lima: {yellow: 3}, santiago: {yellow: 3}}, outbreaks: 6}
    moves: [{type: infect, city: santiago}]
    expected:
      legal: true
      events:
        - {type: outbreak, city: santiago, number: 7}
        - {type: outbreak, city: lima, number: 8}
        - {type: game_over, result: lost_outbreaks}
  seventh:
    position: {turn: {phase: infect}, cubes: {santiago: {yellow: 3}}, outbreaks: 6}
    moves: [{type: infect, city: santiago}, {type: infect, city: paris}]
    expected: {legal: true, events: [{type: outbreak, city: santiago, number: 7}, {type: turn_started, player: 1}]}

defeat-cubes:
  one-too-many:
    position:
      turn: {phase: infect}
      cubes:
        bogota: {yellow: 3}
        buenos_aires: {yellow: 3}
        johannesburg: {yellow: 3}
        khartoum: {yellow: 3}
        kinshasa: {yellow: 3}
        lagos: {yellow: 3}
        sao_paulo: {yellow: 3}
        lima: {yellow: 2}
    moves: [{type: infect, city: miami}, {type: infect, city: santiago}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: miami, color: yellow}
        - {type: infection_drawn, city: santiago}
        - {type: game_over, result: lost_cubes}
  surplus-needs-no-supply:
    position:
      turn: {phase: epidemic}
      cubes:
        bogota: {yellow: 3}
        buenos_aires: {yellow: 3}
        johannesburg: {yellow: 3}
        khartoum: {yellow: 3}
        kinshasa: {yellow: 3}
        lagos: {yellow: 3}
        sao_paulo: {yellow: 3}
        santiago: {yellow: 1}
    moves: [{type: epidemic, city: santiago}]
    expected:
      legal: true
      events:
        - {type: cubes_placed, city: santiago, count: 2, total: 3}
        - {type: outbreak, city: santiago}
        - {type: game_over, result: lost_cubes}

defeat-cards:
  one-card-left:
    position: {turn: {phase: draw}, player_deck: {cards: [paris], piles: [{size: 1, epidemics: 0}]}}
    moves: [{type: draw}]
    expected: {legal: true, events: [{type: game_over, result: lost_cards}]}
  taking-the-last-card:
    position: {turn: {phase: draw}, player_deck: {cards: [paris], piles: [{size: 1, epidemics: 0}]}}
    moves: [{type: draw, cards: [paris]}]
    expected: {legal: false, rule: naming-cards}

last-player-cards:
  winning-on-an-empty-deck:
    position:
      rules: {epidemics: 4}
      players: [{role: medic}, {role: scientist, hand: [essen, london, madrid, paris]}]
      turn: {phase: draw}
      diseases: {black: cured, red: cured, yellow: cured}
      cubes: {cairo: {black: 2}, lima: {yellow: 1}, tokyo: {red: 3}}
      player_deck: {cards: [lima, osaka], piles: [{size: 2, epidemics: 0}]}
    moves:
      - {type: draw, cards: [lima, osaka]}
      - {type: infect, city: delhi}
      - {type: infect, city: lagos}
      - {type: infect, city: seoul}
      - {type: discover_cure, cards: [essen, london, madrid, paris]}
    expected:
      legal: true
      events:
        - {type: cards_drawn, player: 0}
        - {type: turn_started, player: 1}
        - {type: cure_discovered, color: blue}
        - {type: game_over, result: won}
  losing-at-the-draw:
    position: {turn: {actions_left: 1}, player_deck: {cards: [], piles: []}}
    moves: [{type: drive, to: miami}, {type: draw}]
    expected: {legal: true, events: [{type: pawn_moved, to: miami}, {type: game_over, result: lost_cards}]}

game-over:
  event-after-defeat:
    position:
      players: [{role: scientist, hand: [airlift]}, {role: quarantine_specialist}]
      turn: {phase: infect}
      cubes: {seoul: {red: 3}}
      outbreaks: 7
    moves: [{type: infect, city: seoul}, {type: airlift, pawn: 1, to: seoul}]
    expected: {legal: false, rule: game-over, events: [{type: game_over, result: lost_outbreaks}]}
  event-in-time:
    position:
      players: [{role: scientist, hand: [airlift]}, {role: quarantine_specialist}]
      turn: {phase: infect}
      cubes: {seoul: {red: 3}}
      outbreaks: 7
    moves: [{type: airlift, pawn: 1, to: seoul}, {type: infect, city: seoul}]
    expected:
      legal: true
      events: [{type: pawn_moved, pawn: 1, to: seoul}, {type: cubes_prevented, city: seoul, by: quarantine_specialist}]
