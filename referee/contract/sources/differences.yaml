# The route that compares two states, and the schemas that only it uses.
paths:
  /v1/diff:
    post:
      operationId: compareStates
      tags: [play]
      summary: List the differences between two states
      description: >-
        Lists each difference that a table can see. To correct a card that was entered wrongly, edit that move in the
        game's log, send the log to `/v1/replay`, and compare the current state with the result. The turn, the seed and
        the order of cards within a deck or a pile are not compared.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DiffRequest'}
            examples:
              one_cube:
                summary: Miami has one more cube
                value:
                  before:
                    format: 1
                    rules: {edition: 2013, epidemics: 5, house_rules: []}
                    seed: null
                    players:
                    - role: scientist
                      city: atlanta
                      hand: [bogota, lima, santiago]
                      stored: null
                    - role: researcher
                      city: chennai
                      hand: [essen, lagos, sydney]
                      stored: null
                    turn:
                      number: 11
                      player: 0
                      phase: infect
                      actions_left: 0
                      operations_flight_used: false
                      epidemics_pending: 0
                      infections_done: 2
                      forecast: null
                    cubes:
                      algiers: {black: 3}
                      cairo: {black: 3}
                      istanbul: {black: 1}
                      miami: {yellow: 1}
                      paris: {blue: 2}
                      santiago: {yellow: 3}
                    stations: [atlanta, hong_kong]
                    diseases: {black: cured, blue: cured, red: eradicated, yellow: active}
                    outbreaks: 2
                    rate_marker: 3
                    quiet_night: false
                    player_deck:
                      cards: [algiers, atlanta, baghdad, buenos_aires, cairo, ho_chi_minh_city, hong_kong, istanbul,
                        jakarta, johannesburg, khartoum, kinshasa, los_angeles, mexico_city, miami, montreal, mumbai,
                        new_york, paris, san_francisco, sao_paulo, seoul, shanghai, st_petersburg, taipei, washington]
                      piles: [{size: 8, epidemics: 0}, {size: 10, epidemics: 1}, {size: 10, epidemics: 1}]
                    player_discard: [government_grant, bangkok, beijing, manila, tokyo, airlift, delhi, karachi,
                      moscow, tehran, osaka, one_quiet_night, riyadh, forecast, kolkata, chicago, london, madrid,
                      milan, chennai, resilient_population]
                    player_removed: []
                    infection_deck:
                    - [algiers, cairo, istanbul, jakarta, london, miami, mumbai, santiago, taipei, washington]
                    - [atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, chennai, chicago, delhi, essen,
                      ho_chi_minh_city, hong_kong, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos, lima,
                      los_angeles, madrid, manila, mexico_city, milan, montreal, moscow, new_york, osaka, riyadh,
                      san_francisco, sao_paulo, shanghai, st_petersburg, sydney, tehran, tokyo]
                    infection_discard: [seoul, paris]
                    infection_removed: []
                    result: null
                  after:
                    format: 1
                    rules: {edition: 2013, epidemics: 5, house_rules: []}
                    seed: null
                    players:
                    - role: scientist
                      city: atlanta
                      hand: [bogota, lima, santiago]
                      stored: null
                    - role: researcher
                      city: chennai
                      hand: [essen, lagos, sydney]
                      stored: null
                    turn:
                      number: 11
                      player: 0
                      phase: infect
                      actions_left: 0
                      operations_flight_used: false
                      epidemics_pending: 0
                      infections_done: 2
                      forecast: null
                    cubes:
                      algiers: {black: 3}
                      cairo: {black: 3}
                      istanbul: {black: 1}
                      miami: {yellow: 2}
                      paris: {blue: 2}
                      santiago: {yellow: 3}
                    stations: [atlanta, hong_kong]
                    diseases: {black: cured, blue: cured, red: eradicated, yellow: active}
                    outbreaks: 2
                    rate_marker: 3
                    quiet_night: false
                    player_deck:
                      cards: [algiers, atlanta, baghdad, buenos_aires, cairo, ho_chi_minh_city, hong_kong, istanbul,
                        jakarta, johannesburg, khartoum, kinshasa, los_angeles, mexico_city, miami, montreal, mumbai,
                        new_york, paris, san_francisco, sao_paulo, seoul, shanghai, st_petersburg, taipei, washington]
                      piles: [{size: 8, epidemics: 0}, {size: 10, epidemics: 1}, {size: 10, epidemics: 1}]
                    player_discard: [government_grant, bangkok, beijing, manila, tokyo, airlift, delhi, karachi,
                      moscow, tehran, osaka, one_quiet_night, riyadh, forecast, kolkata, chicago, london, madrid,
                      milan, chennai, resilient_population]
                    player_removed: []
                    infection_deck:
                    - [algiers, cairo, istanbul, jakarta, london, miami, mumbai, santiago, taipei, washington]
                    - [atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, chennai, chicago, delhi, essen,
                      ho_chi_minh_city, hong_kong, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos, lima,
                      los_angeles, madrid, manila, mexico_city, milan, montreal, moscow, new_york, osaka, riyadh,
                      san_francisco, sao_paulo, shanghai, st_petersburg, sydney, tehran, tokyo]
                    infection_discard: [seoul, paris]
                    infection_removed: []
                    result: null
      responses:
        '200':
          description: The differences. Equal states have none.
          content: {application/json: {schema: {$ref: '#/components/schemas/Diff'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    DiffRequest:
      description: Two states to compare. They may have different rules and seats.
      type: object
      additionalProperties: false
      required: [before, after]
      properties:
        before: {$ref: '#/components/schemas/State'}
        after: {$ref: '#/components/schemas/State'}
    Diff:
      description: The differences between two states.
      type: object
      required: [changes]
      properties:
        changes: {type: array, items: {$ref: '#/components/schemas/Change'}}
    Change:
      description: >-
        One difference. Its `type` decides which ids it has, and what `from` and `to` hold.


        - `cubes` (`city`, `color`): numbers of cubes.

        - `role` and `pawn` (`player`): roles or cities, or null if the state lacks that seat.

        - `station` (`city`): whether there is one.

        - `disease` (`color`): statuses.

        - `outbreaks` and `rate_marker`: the values of those fields.

        - `indicator` (`id`, and possibly `player` and `color`): `active`, `pending` or null, for a card or a marker
        whose effect lasts.

        - `indicator_cubes` (`id`, `color`, and possibly `player`): numbers of cubes that are set aside.

        - `player_card` and `infection_card` (`card`): `hand`, `stored`, `deck`, `discard`, `removed`, `in_play` or `box`.
      type: object
      required: [type, from, to, text]
      properties:
        type:
          type: string
          enum: [cubes, role, pawn, station, disease, outbreaks, rate_marker, indicator, indicator_cubes, player_card,
            infection_card]
        id: {type: string, description: The id of the card or the marker.}
        city: {$ref: '#/components/schemas/City'}
        card: {type: string, description: The id of the card.}
        player: {$ref: '#/components/schemas/Seat'}
        color: {$ref: '#/components/schemas/Color'}
        from: {type: [string, integer, boolean, 'null'], description: The value in `before`.}
        to: {type: [string, integer, boolean, 'null'], description: The value in `after`.}
        from_player: {$ref: '#/components/schemas/Seat', description: The seat that held or stored the card.}
        to_player: {$ref: '#/components/schemas/Seat', description: The seat that now holds or stores the card.}
        text: {type: string, description: 'The difference, as a translated sentence.'}
