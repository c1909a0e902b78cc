# The routes of referee/web/views/setup.py, and the schemas that only they use.
paths:
  /v1/games:
    post:
      operationId: newGame
      tags: [setup]
      summary: Set up a seeded game
      description: >-
        Deals roles, infects nine cities, deals the hands and builds the player deck, all from the seed. The same seed
        gives the same game in every release and language, and the same player cards whatever the players do. To hide
        future draws, a host withholds `state.seed`.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameRequest'}
            examples:
              two_players:
                summary: A Medic and a dealt role, at the introductory level
                value: {roles: [medic, null], rules: {epidemics: 4}, seed: demo, legal_moves: true}
      responses:
        '200':
          description: The game at its first turn.
          content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/tables:
    post:
      operationId: newTable
      tags: [setup]
      summary: Set up a table game
      description: >-
        Starts a table game from the roles, hands and infection cards that were dealt on a physical board. Its state
        has no seed, so each move that draws cards specifies them. `status.cards_needed` says how many, and
        `status.candidates` lists the possible ones.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableRequest'}
            examples:
              two_players:
                summary: Two players and their nine infected cities
                value:
                  players:
                  - {role: medic, hand: [airlift, lima, paris, tokyo]}
                  - {role: scientist, hand: [cairo, delhi, essen, milan]}
                  infected: [algiers, lagos, seoul, bogota, madrid, manila, chicago, moscow, sydney]
      responses:
        '200':
          description: The game at its first turn.
          content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/positions:
    post:
      operationId: newPosition
      tags: [setup]
      summary: Complete a position
      description: >-
        Builds a complete state from a partial one, for a dispute, a test, or joining a game that has begun.
        `Position` gives the defaults for the omitted fields.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PositionRequest'}
            examples:
              medic_in_cairo:
                summary: The Medic in Cairo, with two actions left
                value:
                  position:
                    players: [{role: medic, city: cairo, hand: [cairo, paris]}]
                    turn: {actions_left: 2}
                    cubes: {algiers: {black: 3}, cairo: {black: 3}}
                  legal_moves: true
      responses:
        '200':
          description: The completed state.
          content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/sample:
    post:
      operationId: sampleState
      tags: [bots]
      summary: Deal a state that matches a view
      description: >-
        Deals the hidden hands at random from `player_deck.unseen`, one seat at a time, and returns a seeded state. A
        bot that sees only a view can sample several states and search each.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SampleRequest'}
            examples:
              first_seat:
                summary: One of the games that the Medic might be in
                value:
                  view:
                    format: 1
                    rules: {edition: 2013, epidemics: 5, house_rules: []}
                    players:
                    - role: medic
                      city: chicago
                      hand: [atlanta, essen, lima, london, milan, paris]
                      hand_size: 6
                      stored: null
                    - {role: scientist, city: atlanta, hand: null, hand_size: 5, stored: null}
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
                      unseen: [airlift, algiers, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai,
                        chicago, delhi, forecast, government_grant, ho_chi_minh_city, hong_kong, istanbul, jakarta,
                        johannesburg, karachi, khartoum, kinshasa, kolkata, lagos, los_angeles, madrid, manila,
                        mexico_city, montreal, moscow, mumbai, new_york, one_quiet_night, resilient_population,
                        san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, taipei, tehran, tokyo,
                        washington]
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
                  seed: sample-1
      responses:
        '200':
          description: A seeded state that matches the view.
          content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    GameRequest:
      description: A seeded game to set up. Every field is optional, and giving both `players` and `roles` is a 422.
      type: object
      additionalProperties: false
      properties:
        players:
          $ref: '#/components/schemas/Count'
          description: >-
            How many seats, 2 to 4 (5 in On the Brink), each with a role dealt from the seed. Default 4.
        roles:
          type: array
          maxItems: 16
          items: {anyOf: [{$ref: '#/components/schemas/Role'}, {type: 'null'}]}
          description: For each seat, its role, or null to have one dealt from the seed.
        rules: {$ref: '#/components/schemas/RulesChoice'}
        seed:
          type: [string, integer]
          minLength: 1
          maxLength: 128
          minimum: 0
          maximum: 9223372036854775807
          description: >-
            A string, or an integer that stands for its decimal digits. The default is random, with at least 128 bits.
            A short seed can be recovered from the setup.
        first_player:
          $ref: '#/components/schemas/Seat'
          description: >-
            Who starts. By default, in 2013, the holder of the most populous city card (the lower seat on a tie);
            in 2008, seat 0.
        legal_moves:
          type: boolean
          description: Whether the outcome also lists the legal moves of its state. Default false.
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    TableRequest:
      description: The setup of a game on a physical board.
      type: object
      additionalProperties: false
      required: [players, infected]
      properties:
        players:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/TablePlayer'}
          description: 'One entry for each seat: 2 to 4, or up to 5 in On the Brink.'
        infected:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/City'}
          description: >-
            The nine infection cards in the order drawn. The first three get 3 cubes, the next three get 2, and the
            last three get 1.
        rules: {$ref: '#/components/schemas/RulesChoice'}
        first_player:
          $ref: '#/components/schemas/Seat'
          description: >-
            Who starts. By default, in 2013, the holder of the most populous city card (the lower seat on a tie);
            in 2008, seat 0.
        legal_moves:
          type: boolean
          description: Whether the outcome also lists the legal moves of its state. Default false.
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    TablePlayer:
      description: A seat in a table game's setup.
      type: object
      additionalProperties: false
      required: [role, hand]
      properties:
        role: {$ref: '#/components/schemas/Role'}
        hand:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/Card'}
          description: 'The cards dealt: 4 with two players, 3 with three, 2 with four or five.'
    PositionRequest:
      description: A position to complete.
      type: object
      additionalProperties: false
      required: [position]
      properties:
        position: {$ref: '#/components/schemas/Position'}
        even_piles:
          type: boolean
          description: >-
            For joining a table game late. Instead of one pile, the player deck is what remains of the setup's piles,
            counted from the bottom. Only the top pile may lack its epidemic. Any other number of epidemics, or also
            giving `piles`, is a 422. Default false.
        legal_moves:
          type: boolean
          description: Whether the outcome also lists the legal moves of its state. Default false.
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    SampleRequest:
      description: A view from which to build a complete state.
      type: object
      additionalProperties: false
      required: [view, seed]
      properties:
        view: {$ref: '#/components/schemas/View'}
        seed:
          type: [string, integer]
          minLength: 1
          maxLength: 128
          minimum: 0
          maximum: 9223372036854775807
          description: >-
            The seed that deals the hidden hands and becomes the state's seed. It is a string, or an integer that
            stands for its decimal digits.
