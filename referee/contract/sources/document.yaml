# The root of the OpenAPI document. The other files of this directory are merged into it.
# The server validates requests against these schemas, so the limits of the game stay out of them.
openapi: 3.1.0
info:
  title: Pandemic referee
  version: 1.1.0
  summary: A stateless referee for the board game Pandemic, 2008 and 2013 editions, and On the Brink.
  description: >-
    Send a state and a move. The response has the next state and a log of what happened, or the rule that forbids the
    move. The server stores nothing. Get a first state from `/v1/games`, `/v1/tables` or `/v1/positions`, and then
    send each state that you receive back to `/v1/moves`.


    **Cards.** A state never holds the order of a shuffled deck. In a *table game* (`seed` is null), a move that draws
    cards specifies them, and the referee checks that they were possible. In a *seeded game*, the referee picks them
    from the seed.


    **Aliases.** Responses use the snake_case ids listed here. A request may also give a city, color, role, card, move
    type, phase or disease status as people write it: in any letter case, with or without accents, spaces, dots and
    hyphens, and in any of the six languages (`São Paulo`, `St. Petersburg`, `MEDIC`, `Москва`). The response is the
    same. A misspelled name is rejected with a suggestion, and never guessed.


    **Shorthand.** In a request, a move may give a role wherever it takes a seat (`"pawn": "medic"`), and a position
    may give a city a bare count of cubes of its own color (`"paris": 3`). As with aliases, the schemas' types are
    those of the canonical forms, so that a generated client can send back any move or position that it received.


    **Languages.** `lang`, or else the `Accept-Language` header, selects the language of names, events, labels,
    rulings and the errors that a player can cause: English, Czech, French, Russian, Swedish or Chinese. Responses
    have `Content-Language` and `Vary`.


    **Requests.** A body of up to 1 MiB is parsed as JSON in UTF-8, UTF-16 or UTF-32, whatever its `Content-Type`. An
    unknown field, a repeated JSON key or an unknown query parameter is a 400. CORS allows any origin. Success is
    always a 200.


    **Rejections** are `application/problem+json`. The schemas check types, names and generous size limits, and a
    request that fails them is a 400. They do not check the game's limits: four cubes in a city or six seats is a 422,
    and a cure with six cards is a 409. An unknown path is a 404, and a wrong method is a 405. On any route, a request
    line that is too long is a 414. A GET whose `If-Match` or `If-Unmodified-Since` fails is a 412, and an
    unsatisfiable `Range` is a 416.


    **Stability.** A documented route, field, rule id or alias changes only with an upgrade step in the changelog, and
    stored states and logs remain readable. Responses may gain fields, enum values and event types, and the wording of
    `text` and `detail` may change.


    **Generated clients.** openapi-python-client does not know `image/svg+xml` or `application/yaml`, so map both to
    `text/plain` under `content_type_overrides` in its configuration.


    This project is unofficial, and is not affiliated with or endorsed by the game's designer or publisher. City
    coordinates are from [GeoNames](https://www.geonames.org/), under [CC BY
    4.0](https://creativecommons.org/licenses/by/4.0/).
servers: [{url: /}]
security: []
tags:
- {name: setup, description: Get a first state.}
- {name: play, description: 'Make moves, and list those that are legal.'}
- {name: rules, description: 'Settle a dispute, or look up a ruling or the board.'}
- {name: analysis, description: 'Odds, closed hands and maps.'}
- {name: bots, description: 'Apply many moves in one request, and sample states for a search.'}
- {name: service, description: The server and its documents.}
paths: {/v1/moves: {}}
components:
  parameters:
    Lang:
      name: lang
      in: query
      description: >-
        The response's language: `en`, `cs`, `fr`, `ru`, `sv` or `zh`. An unknown value gives English. The default
        comes from `Accept-Language`, or else is English.
      schema: {type: string}
      example: en
  responses:
    BadRequest:
      description: >-
        `malformed_json`: the body is not JSON or repeats a key, and `detail` says where. `invalid_request`: the body
        or a parameter does not match its schema after aliases are normalized, a key is given under two aliases, or a
        query parameter is unknown, and `errors` says where.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    NotFound:
      description: '`not_found`: nothing has that id.'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    IllegalMove:
      description: >-
        `illegal_move`: the move violates the ruling in `rule`. A move is checked against `game-over`, `expansions`,
        `forecast`, `hand-limit`, `turn-order` and `event-timing` in that order, and a correction other than `restate`
        against the first three. After those, any rule that it violates may be cited.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    TooLarge:
      description: >-
        `too_large`: the body is over 1 MiB, or the response would have more than 50,000 legal moves or 40,000 events.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    ImpossibleState:
      description: >-
        `impossible_state`: the request matches the schema, but its state, setup, position or view cannot occur in the
        game, or it has mutually exclusive fields. `errors` lists the causes.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    InternalError:
      description: '`internal_error`: a bug in the referee, not an error in the request.'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
