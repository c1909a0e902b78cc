# The routes of referee/web/views/analysis.py, and the schemas that only they use.
paths:
  /v1/legal-moves:
    post:
      operationId: listLegalMoves
      tags: [play]
      summary: List the legal moves
      description: >-
        Lists every legal move of every player once, except corrections, in an order that is repeatable within a
        release. Each move has `player`, and `pawn` if its type takes one. A cure's cards are sorted, and `relocate`
        appears only when it is required. A move that draws cards is listed once without them, and a table game must
        add them. Every other move can be sent back unchanged.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LegalMovesRequest'}
            examples:
              drives_and_treatments:
                summary: Where the Medic can drive, and what he can treat
                value:
                  state:
                    format: 1
                    rules: {edition: 2013, epidemics: 5, house_rules: []}
                    seed: demo
                    players:
                    - role: medic
                      city: chicago
                      hand: [atlanta, essen, lima, london, milan, paris]
                      stored: null
                    - role: scientist
                      city: atlanta
                      hand: [airlift, cairo, delhi, tehran, tokyo]
                      stored: null
                    turn:
                      number: 5
                      player: 0
                      phase: actions
                      actions_left: 4
                      operations_flight_used: false
                      epidemics_pending: 0
                      infections_done: 0
                      forecast: null
                    cubes:
                      bogota: {yellow: 2}
                      chicago: {blue: 2}
                      karachi: {black: 3}
                      lagos: {yellow: 3}
                      madrid: {blue: 2}
                      manila: {red: 3}
                      moscow: {black: 1}
                      seoul: {red: 1}
                    stations: [atlanta]
                    diseases: {black: active, blue: active, red: active, yellow: active}
                    outbreaks: 0
                    rate_marker: 1
                    quiet_night: false
                    player_deck:
                      cards: [algiers, baghdad, bangkok, beijing, bogota, buenos_aires, chennai, chicago, forecast,
                        government_grant, ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi,
                        khartoum, kinshasa, kolkata, lagos, los_angeles, madrid, manila, mexico_city, montreal,
                        moscow, mumbai, new_york, one_quiet_night, resilient_population, san_francisco, santiago,
                        sao_paulo, seoul, shanghai, st_petersburg, taipei, washington]
                      piles:
                      - {size: 2, epidemics: 0}
                      - {size: 10, epidemics: 1}
                      - {size: 10, epidemics: 1}
                      - {size: 10, epidemics: 1}
                      - {size: 10, epidemics: 1}
                    player_discard: [miami, osaka, riyadh, sydney]
                    player_removed: []
                    infection_deck:
                    - [bogota, karachi, lagos, madrid, manila, miami, osaka, riyadh, sydney, washington]
                    - [algiers, atlanta, baghdad, bangkok, beijing, buenos_aires, cairo, chennai, delhi, essen,
                      ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, khartoum, kinshasa, kolkata,
                      lima, london, los_angeles, mexico_city, milan, mumbai, new_york, paris, san_francisco, santiago,
                      sao_paulo, shanghai, st_petersburg, taipei, tehran, tokyo]
                    infection_discard: [seoul, chicago, moscow, montreal]
                    infection_removed: []
                    result: null
                  types: [drive, treat]
      responses:
        '200':
          description: The legal moves. The list is empty if the game is over.
          content: {application/json: {schema: {$ref: '#/components/schemas/LegalMoves'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/trips:
    post:
      operationId: listTrips
      tags: [play]
      summary: Find the routes to a city
      description: >-
        For each pawn that the active player may move, lists the routes to a city within the remaining actions,
        without event cards. A route is omitted if another is cheaper in actions or cards and no more expensive in the
        other. Of the routes with equal cost, up to four are listed if they differ in their effect on the cubes.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TripsRequest'}
            examples:
              to_essen:
                summary: Four drives, or a flight and a drive
                value: {position: {players: [{role: medic, hand: [paris]}]}, to: essen}
      responses:
        '200':
          description: The routes. The list may be empty.
          content: {application/json: {schema: {$ref: '#/components/schemas/Trips'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/offers:
    post:
      operationId: listOffers
      tags: [play]
      summary: Choose a move's cubes one by one
      description: >-
        Remote Treatment and Rapid Vaccine Deployment can have thousands of legal moves. Send such a move with the
        cubes chosen so far, and the response lists the cubes that may be added.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OffersRequest'}
            examples:
              second_cube:
                summary: The second cube of a Remote Treatment
                value:
                  position:
                    rules: {expansions: [on_the_brink]}
                    players: [{role: medic, hand: [remote_treatment]}]
                    cubes: {lima: {yellow: 1}, paris: {blue: 2}}
                  move: {type: remote_treatment, cubes: [{city: lima, color: yellow}]}
      responses:
        '200':
          description: The cubes that may be added.
          content: {application/json: {schema: {$ref: '#/components/schemas/Offers'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/odds:
    post:
      operationId: getOdds
      tags: [analysis]
      summary: Compute the odds for the rest of the turn
      description: >-
        Computes probabilities for the rest of this turn. It assumes that nobody takes another action or plays an
        event card, that only an empty player deck ends the game, and that an unarranged Forecast is in random order.
        The odds ignore the seed, and stop after the infection deck's last city. They are exact unless `exact` is
        false.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OddsRequest'}
            examples:
              last_card:
                summary: Before the last infection card of a turn
                value:
                  state:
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
      responses:
        '200':
          description: The probabilities.
          content: {application/json: {schema: {$ref: '#/components/schemas/Odds'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/diagram:
    post:
      operationId: drawDiagram
      tags: [analysis]
      summary: Draw the board
      description: >-
        Draws a state or a position as a map. With a move, it draws the board after the move and marks what the
        move did. The picture may change between releases.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DiagramRequest'}
            examples:
              double_outbreak:
                summary: The outbreaks in Algiers and Cairo
                value:
                  state:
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
                  move: {type: infect, city: algiers}
      responses:
        '200':
          description: The map, as an SVG document.
          content: {image/svg+xml: {schema: {type: string}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '409': {$ref: '#/components/responses/IllegalMove'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    LegalMovesRequest:
      description: The game whose legal moves to list.
      type: object
      additionalProperties: false
      properties:
        state: {$ref: '#/components/schemas/State'}
        types:
          type: array
          maxItems: 64
          items: {$ref: '#/components/schemas/MoveType'}
          description: List only moves of these types. Default all.
        position: {$ref: '#/components/schemas/Position', description: An alternative to `state`.}
        fold:
          type: boolean
          description: >-
            Whether a card that removes chosen cubes is listed only once, with no cubes, to be completed with
            `/v1/offers`. Default false.
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    OffersRequest:
      description: A move with the cubes chosen so far. Give exactly one of `state` and `position`.
      type: object
      additionalProperties: false
      required: [move]
      properties:
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/Position'}
        move: {$ref: '#/components/schemas/Move'}
    TripsRequest:
      description: A game and a destination. Give exactly one of `state` and `position`.
      type: object
      additionalProperties: false
      required: [to]
      properties:
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/Position'}
        to: {$ref: '#/components/schemas/City'}
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    OddsRequest:
      description: The game whose odds to compute.
      type: object
      additionalProperties: false
      properties:
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/Position', description: An alternative to `state`.}
        view: {$ref: '#/components/schemas/View', description: An alternative to `state`.}
    DiagramRequest:
      description: >-
        What to draw. Give exactly one of `state`, `position` and `view`; any other number is a 422.
      type: object
      additionalProperties: false
      properties:
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/Position'}
        move:
          $ref: '#/components/schemas/Move'
          description: A move to apply first. The map then marks its effects.
        moves:
          type: array
          maxItems: 64
          items: {$ref: '#/components/schemas/Move'}
          description: >-
            An alternative to `move`: several moves, applied in order without automatic steps. The map marks their
            effects, starting from the last `restate`.
        view:
          $ref: '#/components/schemas/View'
          description: An alternative to `state`, which cannot be combined with `move`.
    LegalMoves:
      description: The legal moves of a state.
      type: object
      required: [legal_moves, status]
      properties:
        legal_moves: {type: array, items: {$ref: '#/components/schemas/Move'}}
        status: {$ref: '#/components/schemas/Status'}
        labels: {$ref: '#/components/schemas/Labels'}
    Offers:
      description: The ways to continue a selection of cubes.
      type: object
      required: [cubes, complete]
      properties:
        cubes:
          type: array
          items: {$ref: '#/components/schemas/Cube'}
          description: Each cube that some legal move has in addition to those already chosen.
        complete: {type: boolean, description: Whether the move is legal with the cubes already chosen.}
    Trips:
      description: The routes to a city.
      type: object
      required: [trips]
      properties:
        trips:
          type: array
          items: {$ref: '#/components/schemas/Trip'}
          description: Sorted by pawn, and then with the fewest cards first.
    Trip:
      description: Actions that take one pawn to the city.
      type: object
      required: [pawn, moves, cards]
      properties:
        pawn: {$ref: '#/components/schemas/Seat'}
        moves: {type: array, items: {$ref: '#/components/schemas/Move'}}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          description: The cards that the moves cost.
        labels: {$ref: '#/components/schemas/Labels'}
    Odds:
      description: Probabilities, from 0 to 1, for the rest of this turn.
      type: object
      required: [epidemic, double_epidemic, outbreak, cities, exact]
      properties:
        epidemic:
          type: number
          minimum: 0
          maximum: 1
          description: The probability that at least one more epidemic begins.
        double_epidemic: {type: number, minimum: 0, maximum: 1, description: The probability that two more epidemics begin.}
        outbreak:
          type: number
          minimum: 0
          maximum: 1
          description: The probability of at least one outbreak.
        cities:
          type: object
          propertyNames: {$ref: '#/components/schemas/City'}
          additionalProperties: {type: number, minimum: 0, maximum: 1}
          description: >-
            For each city id, the probability that its infection card is drawn, from the top or the bottom. Zeros are
            omitted.
        exact:
          type: boolean
          description: >-
            False if the probabilities are estimated, which only Mutation can require. They are then within 0.02,
            and identical on every call.
