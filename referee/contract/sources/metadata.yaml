# The routes of referee/web/views/metadata.py, and the schemas that only they use.
paths:
  /v1/board:
    get:
      operationId: getBoard
      tags: [rules]
      summary: Get the board and the names
      description: >-
        Returns the cities with their neighbors and coordinates, the roles, the event cards, the infection rate track,
        and a display name for each id.
      parameters:
      - name: edition
        in: query
        description: Default 2013.
        schema: {$ref: '#/components/schemas/Edition'}
        example: 2013
      - name: expansions
        in: query
        description: A comma-separated list. Default none.
        explode: false
        schema: {type: array, maxItems: 8, items: {$ref: '#/components/schemas/Expansion'}}
        example: [on_the_brink]
      - name: challenges
        in: query
        description: A comma-separated list. Default none.
        explode: false
        schema: {type: array, maxItems: 8, items: {$ref: '#/components/schemas/Challenge'}}
        example: [mutation]
      - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The edition's board.
          content: {application/json: {schema: {$ref: '#/components/schemas/Board'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/ruleset:
    get:
      operationId: getRuleset
      tags: [rules]
      summary: Get the content and limits of a game
      description: >-
        Returns the colors, decks, limits, roles and move fields of a game with these options, and all the available
        options.
      parameters:
      - name: edition
        in: query
        description: Default 2013.
        schema: {$ref: '#/components/schemas/Edition'}
        example: 2013
      - name: expansions
        in: query
        description: A comma-separated list. Default none.
        explode: false
        schema: {type: array, maxItems: 8, items: {$ref: '#/components/schemas/Expansion'}}
        example: [on_the_brink]
      - name: challenges
        in: query
        description: A comma-separated list. Default none.
        explode: false
        schema: {type: array, maxItems: 8, items: {$ref: '#/components/schemas/Challenge'}}
        example: [mutation]
      - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The ruleset.
          content: {application/json: {schema: {$ref: '#/components/schemas/Ruleset'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/problems/{code}:
    get:
      operationId: getProblemType
      tags: [service]
      summary: Explain a problem code
      description: This path is the `type` of a problem, except for `illegal_move`, whose `type` is the violated ruling.
      parameters:
      - name: code
        in: path
        required: true
        description: A problem's `code`.
        schema: {type: string}
        example: impossible_state
      - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The explanation.
          content: {application/json: {schema: {$ref: '#/components/schemas/ProblemType'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '500': {$ref: '#/components/responses/InternalError'}
  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Check that the server is up
      description: >-
        A check for load balancers and monitors. The referee stores nothing, so a server that responds is ready.
      responses:
        '200':
          description: The server is running.
          content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}
  /openapi.yaml:
    get:
      operationId: getOpenapiYaml
      tags: [service]
      summary: Get this document as YAML
      description: The description of the API, against which the server checks every request body.
      responses:
        '200':
          description: This document.
          content: {application/yaml: {schema: {type: string}}}
  /openapi.json:
    get:
      operationId: getOpenapiJson
      tags: [service]
      summary: Get this document as JSON
      description: The same content as `/openapi.yaml`.
      responses:
        '200':
          description: This document.
          content: {application/json: {schema: {type: object, additionalProperties: true}}}
  /docs:
    get:
      operationId: getDocs
      tags: [service]
      summary: Browse this document
      description: A page that shows every route and can send its example to this server.
      responses:
        '200':
          description: The API browser.
          content: {text/html: {schema: {type: string}}}
  /:
    get:
      operationId: getPage
      tags: [service]
      summary: Open the web page
      description: The web page for players.
      responses:
        '200': {description: The page., content: {text/html: {schema: {type: string}}}}
components:
  schemas:
    Board:
      description: The static data of one edition. Names are translated.
      type: object
      required: [edition, cities, roles, event_cards, rate_track, names]
      properties:
        edition: {$ref: '#/components/schemas/Edition'}
        cities:
          type: object
          propertyNames: {$ref: '#/components/schemas/City'}
          additionalProperties: {$ref: '#/components/schemas/BoardCity'}
          description: The 48 cities, by id.
        roles:
          type: object
          propertyNames: {$ref: '#/components/schemas/Role'}
          additionalProperties: {$ref: '#/components/schemas/Named'}
          description: The edition's roles, by id.
        event_cards:
          type: object
          propertyNames: {$ref: '#/components/schemas/Card'}
          additionalProperties: {$ref: '#/components/schemas/Named'}
          description: The event cards, by id.
        rate_track:
          type: array
          items: {$ref: '#/components/schemas/Count'}
          description: The infection rate for each value of `rate_marker`.
        names:
          type: object
          additionalProperties: {type: string}
          description: The name of every city, role, card, color, move type, phase and disease status, by id.
    BoardCity:
      description: A city on the board. Coordinates are from GeoNames (CC BY 4.0).
      type: object
      required: [name, color, population, lat, lon, neighbors]
      properties:
        name: {type: string}
        color: {$ref: '#/components/schemas/Color'}
        population: {type: integer, minimum: 0, description: 'The population, which decides who starts in the 2013 edition.'}
        lat: {type: number, description: Degrees north.}
        lon: {type: number, description: Degrees east.}
        neighbors:
          type: array
          items: {$ref: '#/components/schemas/City'}
          description: The cities one drive away, sorted by id.
      examples:
      - name: Algiers
        color: black
        population: 2946000
        lat: 36.73
        lon: 3.09
        neighbors: [cairo, istanbul, madrid, paris]
    Named:
      description: A role or an event card.
      type: object
      required: [name]
      properties: {name: {type: string}}
      examples: [{name: Medic}]
    Ruleset:
      description: The content and limits of a game with these options, so that a client need not hard-code them.
      type: object
      required: [choices, colors, cubes, limits, roles, event_cards, player_cards, epidemic_cards, infection_cards,
        once_a_turn, phases, moves]
      properties:
        choices: {$ref: '#/components/schemas/RulesetChoices'}
        colors: {type: array, items: {$ref: '#/components/schemas/Color'}}
        cubes:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Count'}
          description: How many cubes each color has.
        limits: {$ref: '#/components/schemas/RulesetLimits'}
        roles: {type: object, additionalProperties: {$ref: '#/components/schemas/RulesetRole'}}
        event_cards: {type: array, items: {$ref: '#/components/schemas/Card'}}
        player_cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          description: Every player card except the epidemics.
        epidemic_cards:
          type: array
          items: {$ref: '#/components/schemas/Card'}
          description: The ids by which a `draw` specifies an epidemic card.
        infection_cards:
          type: array
          items: {$ref: '#/components/schemas/InfectionCard'}
          description: A name is repeated for each copy.
        once_a_turn:
          type: array
          items: {$ref: '#/components/schemas/OnceATurn'}
          description: The possible values in `turn.used`.
        phases: {type: array, items: {$ref: '#/components/schemas/Phase'}}
        moves:
          type: object
          additionalProperties: {$ref: '#/components/schemas/MoveForm'}
          description: The fields of each move type.
    RulesetChoices:
      description: All the options that players can choose.
      type: object
      required: [editions, house_rules, expansions]
      properties:
        editions: {type: array, items: {$ref: '#/components/schemas/Edition'}}
        house_rules: {type: array, items: {$ref: '#/components/schemas/HouseRule'}}
        expansions:
          type: object
          additionalProperties: {$ref: '#/components/schemas/RulesetExpansion'}
    RulesetExpansion:
      description: An expansion, with the editions that it supports.
      type: object
      required: [name, editions, challenges]
      properties:
        name: {type: string}
        editions: {type: array, items: {$ref: '#/components/schemas/Edition'}}
        challenges: {type: object, additionalProperties: {$ref: '#/components/schemas/Named'}}
    RulesetLimits:
      description: The numeric limits of the game.
      type: object
      required: [seats, epidemics, events, starting_hand, setup_cubes, cubes_per_city, stations, losing_outbreak,
        largest_hand, most_actions, cards_per_draw, forecast_cards, cubes_lost]
      properties:
        seats: {$ref: '#/components/schemas/Span'}
        epidemics: {$ref: '#/components/schemas/Span'}
        events:
          anyOf: [{$ref: '#/components/schemas/Span'}, {type: 'null'}]
          description: Null if the game always uses all event cards.
        starting_hand:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Count'}
          description: The size of a starting hand, by the number of seats.
        setup_cubes:
          type: array
          items: {$ref: '#/components/schemas/Count'}
          description: The number of cubes for each infection card of the setup.
        cubes_per_city: {$ref: '#/components/schemas/Count'}
        stations: {$ref: '#/components/schemas/Count'}
        losing_outbreak: {$ref: '#/components/schemas/Count'}
        largest_hand: {$ref: '#/components/schemas/Count'}
        most_actions: {$ref: '#/components/schemas/Count'}
        cards_per_draw: {$ref: '#/components/schemas/Count'}
        forecast_cards: {$ref: '#/components/schemas/Count'}
        cubes_lost: {$ref: '#/components/schemas/Count'}
    Span:
      description: The range of values that players may choose.
      type: object
      required: [least, most]
      properties:
        least: {$ref: '#/components/schemas/Count'}
        most: {$ref: '#/components/schemas/Count'}
        per_seat:
          $ref: '#/components/schemas/Count'
          description: The default for each seat, if the default depends on the number of seats.
    RulesetRole:
      description: The parameters of a role.
      type: object
      required: [actions, hand_limit, keeps, pawn_color]
      properties:
        actions: {$ref: '#/components/schemas/Count'}
        hand_limit: {$ref: '#/components/schemas/Count'}
        keeps:
          type: [string, 'null']
          description: The field of `Player` in which this role stores cards or cubes.
        pawn_color: {type: string, description: A CSS color.}
    MoveForm:
      description: The fields that a type of move has in this game.
      type: object
      required: [kind, fields, required, names]
      properties:
        kind:
          type: string
          enum: [action, step, event, free, discard, choice, correction]
        fields: {type: array, items: {type: string}}
        required: {type: array, items: {type: string}}
        names:
          type: [string, 'null']
          description: The field in which a table game specifies the drawn cards.
    ProblemType:
      description: The explanation of one problem code.
      type: object
      required: [code, status, title, text]
      properties:
        code: {type: string}
        status: {type: integer, description: The corresponding HTTP status.}
        title: {type: string}
        text: {type: string, description: 'When the problem occurs, and how to resolve it.'}
    Health:
      description: The server is running.
      type: object
      required: [status]
      properties: {status: {type: string, const: ok}}
      examples: [{status: ok}]
