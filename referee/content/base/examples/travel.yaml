# Examples of the rulings on moving pawns.
#
# Ruling id, then the example's name, then:
#   position  as /v1/positions takes it: only what matters. Unless it says otherwise, it is the 2013 edition at a
#             table, seat 0 has four actions, and the pawns and the one station are in Atlanta.
#   moves     played in order, with `advance` set to `step`.
#   expected  `legal: true`, or `legal: false` with the `rule` that refuses the last move. Each of `events` gives some
#             fields of a logged event, in the order logged; other events may come between them.
# Each example needs a caption under the same name in every ../locales/<language>/captions.yaml.

drive:
  across-the-edge:
    position: {players: [{role: scientist, city: sydney}]}
    moves: [{type: drive, to: los_angeles}]
    expected: {legal: true, events: [{type: pawn_moved, origin: sydney, to: los_angeles, via: drive}]}
  no-line:
    position: {players: [{role: scientist, city: london}]}
    moves: [{type: drive, to: milan}]
    expected: {legal: false, rule: drive}

direct-flight:
  destination-card:
    position: {players: [{role: scientist, hand: [tokyo]}]}
    moves: [{type: direct_flight, to: tokyo}]
    expected:
      legal: true
      events: [{type: card_discarded, player: 0, card: tokyo}, {type: pawn_moved, to: tokyo, via: direct_flight}]
  teammates-card:
    position: {players: [{role: scientist}, {role: medic, hand: [tokyo]}]}
    moves: [{type: direct_flight, to: tokyo}]
    expected: {legal: false, rule: direct-flight}

charter-flight:
  card-of-this-city:
    position: {players: [{role: scientist, city: lima, hand: [lima]}]}
    moves: [{type: charter_flight, to: moscow}]
    expected:
      legal: true
      events: [{type: card_discarded, player: 0, card: lima}, {type: pawn_moved, to: moscow, via: charter_flight}]
  only-the-destination:
    position: {players: [{role: scientist, city: lima, hand: [moscow]}]}
    moves: [{type: charter_flight, to: moscow}]
    expected: {legal: false, rule: charter-flight}

shuttle-flight:
  two-stations:
    position: {stations: [atlanta, delhi]}
    moves: [{type: shuttle_flight, to: delhi}]
    expected: {legal: true, events: [{type: pawn_moved, origin: atlanta, to: delhi, via: shuttle_flight}]}
  no-station-to-leave:
    position: {players: [{role: scientist, city: miami}], stations: [atlanta, delhi]}
    moves: [{type: shuttle_flight, to: delhi}]
    expected: {legal: false, rule: shuttle-flight}

must-move:
  flight-on-the-spot:
    position: {players: [{role: scientist, city: paris, hand: [paris]}]}
    moves: [{type: direct_flight, to: paris}]
    expected: {legal: false, rule: must-move}
  flight-next-door:
    position: {players: [{role: scientist, city: paris, hand: [paris]}]}
    moves: [{type: charter_flight, to: london}]
    expected:
      legal: true
      events: [{type: card_discarded, card: paris}, {type: pawn_moved, origin: paris, to: london}]

pawns-together:
  joining-two-others:
    position: {players: [{role: scientist}, {role: medic, city: miami}, {role: researcher, city: miami}]}
    moves: [{type: drive, to: miami}, {type: drive, to: bogota}]
    expected: {legal: true, events: [{type: pawn_moved, pawn: 0, to: miami}, {type: pawn_moved, pawn: 0, to: bogota}]}
