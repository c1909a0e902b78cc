# The server checks request bodies against these schemas, and follows their references to mend spellings.
# So a name in a request is always a $ref to its enum, and the game's limits stay out of the schemas.
openapi: 3.1.0
info:
  title: Pandemic referee
  version: 1.1.0
  summary: A stateless referee for the board game Pandemic, 2008 and 2013 editions, and On the Brink.
  description: >-
    Send a state and a move; get back the new state and a log of what happened, or the rule that forbids the move. The
    server keeps nothing. Get a first state from `/v1/games`, `/v1/tables` or `/v1/positions`, then send each state
    that you are given back to `/v1/moves`.


    **Cards.** A state never holds the order of a shuffled deck. In a *table game* (`seed` is null) a move that turns
    cards names them, and the referee checks that they could have come up. In a *seeded game* the referee picks them
    from the seed.


    **Names.** Replies use the snake_case ids listed here. In a request, a city, color, role, card, move type, phase
    or disease status may also be spelled as people write it: in any letter case, with or without accents, with
    spaces, dots or hyphens, or by its name in any of the six languages (`São Paulo`, `St. Petersburg`, `MEDIC`,
    `Москва`). The reply is the same. A name that is only near one is refused with a suggestion, never guessed.


    **Languages.** `lang`, or else the `Accept-Language` header, chooses the language of names, event text, refusals
    of moves and rulings: English, Czech, French, Russian, Swedish or Chinese. Replies carry `Content-Language` and
    `Vary`.


    **Requests.** A body is read as JSON whatever its `Content-Type`, also with a UTF-8 or UTF-16 byte-order mark, up
    to 1 MiB. An unknown field, a repeated JSON key or an unknown query parameter is a 400. Any origin may call.
    Success is always 200.


    **Refusals** are `application/problem+json`. The schemas hold types, names and generous caps, and what they reject
    is a 400. They hold none of the game's limits: four cubes in a city or six seats is a 422, and a cure with six
    cards is a 409. An unknown path is a 404, and a wrong method a 405. On any route, an over-long request line is a
    414. A GET whose `If-Match` or `If-Unmodified-Since` fails is a 412, and an unsatisfiable `Range` is a 416.


    **Stability.** Routes, fields, rule ids and aliases stay, and stored states and logs remain readable. Responses may
    gain fields, enum values and event types, and the wording of `text` and `detail` may change.


    **Generated clients.** openapi-python-client does not know `image/svg+xml` or `application/yaml`, so map both to
    `text/plain` under `content_type_overrides` in its configuration.


    This project is unofficial, and is not affiliated with or endorsed by the game's designer or publisher. City
    coordinates are from [GeoNames](https://www.geonames.org/), under [CC BY
    4.0](https://creativecommons.org/licenses/by/4.0/).
servers: [{url: /}]
security: []
tags:
  - {name: setup, description: Get a first state.}
  - {name: play, description: "Make moves, and list those that are legal."}
  - {name: rules, description: "Settle a dispute, or look up a ruling or the board."}
  - {name: analysis, description: "Odds, closed hands and maps."}
  - {name: bots, description: "Many moves in one request, and states to search."}
  - {name: service, description: The server and its documents.}

paths:
  /v1/moves:
    post:
      operationId: applyMove
      tags: [play]
      summary: Make a move
      description: >-
        Checks the state and the move, makes the move, and goes on as far as `advance` says. To undo, send an older
        state.


        The example is the rulebook's double outbreak, in a table game. Seoul and Paris have been turned, and the
        third card is Algiers, which has 3 black cubes. It breaks out and sets off Cairo, so Istanbul, next to both,
        gets two cubes.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MoveRequest"}
            examples:
              double_outbreak:
                summary: Algiers breaks out, and then Cairo
                value:
                  state: &table_game
                    format: 1
                    rules: {edition: 2013, epidemics: 5, house_rules: []}
                    seed: null
                    players:
                      - {role: scientist, city: atlanta, hand: [bogota, lima, santiago], stored: null}
                      - {role: researcher, city: chennai, hand: [essen, lagos, sydney], stored: null}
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
                      {algiers: {black: 3}, cairo: {black: 3}, istanbul: {black: 1}, miami: {yellow: 1},
                       paris: {blue: 2}, santiago: {yellow: 3}}
                    stations: [atlanta, hong_kong]
                    diseases: {black: cured, blue: cured, red: eradicated, yellow: active}
                    outbreaks: 2
                    rate_marker: 3
                    quiet_night: false
                    player_deck:
                      cards:
                        [algiers, atlanta, baghdad, buenos_aires, cairo, ho_chi_minh_city, hong_kong, istanbul,
                         jakarta, johannesburg, khartoum, kinshasa, los_angeles, mexico_city, miami, montreal, mumbai,
                         new_york, paris, san_francisco, sao_paulo, seoul, shanghai, st_petersburg, taipei,
                         washington]
                      piles: [{size: 8, epidemics: 0}, {size: 10, epidemics: 1}, {size: 10, epidemics: 1}]
                    player_discard:
                      [government_grant, bangkok, beijing, manila, tokyo, airlift, delhi, karachi, moscow, tehran,
                       osaka, one_quiet_night, riyadh, forecast, kolkata, chicago, london, madrid, milan, chennai,
                       resilient_population]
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
        "200":
          description: The move was legal.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Outcome"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "409": {$ref: "#/components/responses/IllegalMove"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/games:
    post:
      operationId: newGame
      tags: [setup]
      summary: Set up a seeded game
      description: >-
        Deals roles, infects nine cities, deals the hands and builds the player deck, all from the seed. The same seed
        gives the same game in every release and language, and the same player cards whatever the players do. A host
        hides the future by withholding `state.seed`.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GameRequest"}
            examples:
              two_players:
                summary: A Medic and a dealt role, at the introductory level
                value: {roles: [medic, null], rules: {epidemics: 4}, seed: demo, legal_moves: true}
      responses:
        "200":
          description: The game at its first turn.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Outcome"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/tables:
    post:
      operationId: newTable
      tags: [setup]
      summary: Enter the set-up of a real table
      description: >-
        Starts a table game from the roles, hands and infection cards that were dealt on a real board. Its state has
        no seed, so each move that turns cards names them; `status.cards_needed` and `status.candidates` say how many,
        and which could come up.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TableRequest"}
            examples:
              two_players:
                summary: Two players and their nine infected cities
                value:
                  players:
                    - {role: medic, hand: [airlift, lima, paris, tokyo]}
                    - {role: scientist, hand: [cairo, delhi, essen, milan]}
                  infected: [algiers, lagos, seoul, bogota, madrid, manila, chicago, moscow, sydney]
      responses:
        "200":
          description: The game at its first turn.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Outcome"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/positions:
    post:
      operationId: newPosition
      tags: [setup]
      summary: Complete a position
      description: >-
        Makes a whole state from the parts that matter, for a dispute, a test, or joining a game that has begun.
        `Position` says how the gaps are filled.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PositionRequest"}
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
        "200":
          description: The completed state.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Outcome"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/legal-moves:
    post:
      operationId: listLegalMoves
      tags: [play]
      summary: List the legal moves
      description: >-
        Lists every legal move of every player, without repeats, in an order that is repeatable within a release.
        Corrections are never listed. Each move carries `player`, and `pawn` if its type has one; a cure's cards are
        sorted; `relocate` appears only when needed. Each can be sent back as it is, except that a move that turns
        cards is listed once, without them, and a table game must add them.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LegalMovesRequest"}
            examples:
              drives_and_treatments:
                summary: Where the Medic can drive, and what he can treat
                value:
                  state: &seeded_game
                    format: 1
                    rules: {edition: 2013, epidemics: 5, house_rules: []}
                    seed: demo
                    players:
                      - {role: medic, city: chicago, hand: [atlanta, essen, lima, london, milan, paris], stored: null}
                      - {role: scientist, city: atlanta, hand: [airlift, cairo, delhi, tehran, tokyo], stored: null}
                    turn: &seeded_turn
                      number: 5
                      player: 0
                      phase: actions
                      actions_left: 4
                      operations_flight_used: false
                      epidemics_pending: 0
                      infections_done: 0
                      forecast: null
                    cubes: &seeded_cubes
                      {bogota: {yellow: 2}, chicago: {blue: 2}, karachi: {black: 3}, lagos: {yellow: 3},
                       madrid: {blue: 2}, manila: {red: 3}, moscow: {black: 1}, seoul: {red: 1}}
                    stations: [atlanta]
                    diseases: {black: active, blue: active, red: active, yellow: active}
                    outbreaks: 0
                    rate_marker: 1
                    quiet_night: false
                    player_deck:
                      cards:
                        [algiers, baghdad, bangkok, beijing, bogota, buenos_aires, chennai, chicago, forecast,
                         government_grant, ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi,
                         khartoum, kinshasa, kolkata, lagos, los_angeles, madrid, manila, mexico_city, montreal,
                         moscow, mumbai, new_york, one_quiet_night, resilient_population, san_francisco, santiago,
                         sao_paulo, seoul, shanghai, st_petersburg, taipei, washington]
                      piles: &seeded_piles
                        - {size: 2, epidemics: 0}
                        - {size: 10, epidemics: 1}
                        - {size: 10, epidemics: 1}
                        - {size: 10, epidemics: 1}
                        - {size: 10, epidemics: 1}
                    player_discard: &seeded_player_discard [miami, osaka, riyadh, sydney]
                    player_removed: []
                    infection_deck: &seeded_infection_deck
                      - [bogota, karachi, lagos, madrid, manila, miami, osaka, riyadh, sydney, washington]
                      - [algiers, atlanta, baghdad, bangkok, beijing, buenos_aires, cairo, chennai, delhi, essen,
                         ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, khartoum, kinshasa, kolkata,
                         lima, london, los_angeles, mexico_city, milan, mumbai, new_york, paris, san_francisco,
                         santiago, sao_paulo, shanghai, st_petersburg, taipei, tehran, tokyo]
                    infection_discard: [seoul, chicago, moscow, montreal]
                    infection_removed: []
                    result: null
                  types: [drive, treat]
      responses:
        "200":
          description: The moves; none once the game is over.
          content:
            application/json: {schema: {$ref: "#/components/schemas/LegalMoves"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/trips:
    post:
      operationId: listTrips
      tags: [play]
      summary: Find the ways to a city
      description: >-
        For each pawn that the active player may move, the ways to a city within the actions left that no other beats
        in both actions and cards. Event cards are not used.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TripsRequest"}
            examples:
              to_essen:
                summary: "Four drives, or a flight and a drive"
                value:
                  position: {players: [{role: medic, hand: [paris]}]}
                  to: essen
      responses:
        "200":
          description: The ways; there may be none.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Trips"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/offers:
    post:
      operationId: listOffers
      tags: [play]
      summary: Choose a move's cubes one by one
      description: >-
        Remote Treatment and Rapid Vaccine Deployment can have thousands of legal moves. Send one with the cubes
        chosen so far, to learn which may be added.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OffersRequest"}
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
        "200":
          description: The cubes that may be added.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Offers"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/check:
    post:
      operationId: checkMove
      tags: [rules]
      summary: Ask whether a move is legal
      description: >-
        Judges one move on a state or a position. An illegal move is an answer here, not a refusal: the reply is a 200
        that cites the rule and offers legal moves to the same end.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            examples:
              wrong_flight:
                summary: Can the Paris card charter a flight from Atlanta to Paris?
                value:
                  position:
                    players: [{role: medic, city: atlanta, hand: [paris]}]
                  move: {type: charter_flight, to: paris}
      responses:
        "200":
          description: The verdict, legal or not.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Verdict"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/replay:
    post:
      operationId: replayMoves
      tags: [play]
      summary: Make a list of moves in order
      description: >-
        Makes up to 2,000 moves, one after another, and stops at the first illegal one. That is still a 200, with the
        last legal state and the reason in `refused`.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReplayRequest"}
            examples:
              four_actions:
                summary: The Medic spends his four actions
                value:
                  state: *seeded_game
                  moves:
                    - {type: treat, color: blue}
                    - {type: drive, to: atlanta}
                    - {type: discover_cure, cards: [atlanta, essen, london, milan, paris]}
                    - {type: direct_flight, to: lima}
      responses:
        "200":
          description: The last legal state, and the log of each move.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Replay"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/batch:
    post:
      operationId: applyBatch
      tags: [bots]
      summary: Make moves in many games at once
      description: >-
        Answers up to 256 bodies of `/v1/moves`, each on its own. An illegal move or an impossible state becomes that
        request's `problem` and does not affect the others. A request that does not fit the schema makes the whole
        batch a 400.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BatchRequest"}
            examples:
              two_games:
                summary: A move in a seeded game and one in a table game
                value:
                  requests:
                    - {state: *seeded_game, move: {type: treat, color: blue}}
                    - {state: *table_game, move: {type: infect, city: miami}}
      responses:
        "200":
          description: An outcome or a problem for each request.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Attempts"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/expand:
    post:
      operationId: expandMoves
      tags: [bots]
      summary: Try many moves on one state
      description: >-
        Tries up to 1,024 moves, each on the state as it was sent, as a search does to expand a node. An illegal move
        becomes that result's `problem`. To walk the outcomes of chance, set `seed` to null and name the cards.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExpandRequest"}
            examples:
              three_tries:
                summary: Two legal moves and an illegal one
                value:
                  state: *seeded_game
                  moves: [{type: treat, color: blue}, {type: airlift, pawn: 0, to: karachi}, {type: drive, to: paris}]
      responses:
        "200":
          description: An outcome or a problem for each move.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Attempts"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/odds:
    post:
      operationId: getOdds
      tags: [analysis]
      summary: Work out the odds for the rest of the turn
      description: >-
        Counts the chances for what remains of this turn, supposing that nobody takes another action or plays an
        event card, and that nothing but a short player deck ends the game. The odds ignore the seed, take a Forecast
        that is not yet arranged in random order, and stop after the infection deck's last city. They are exact unless
        the reply's `exact` is false.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OddsRequest"}
            examples: {last_card: {summary: Before the last infection card of a turn, value: {state: *table_game}}}
      responses:
        "200":
          description: The chances.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Odds"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/advise:
    post:
      operationId: advise
      tags: [analysis]
      summary: Ask the built-in player for a plan
      description: >-
        Plans from what the players know. It never reads the seed, so the same request gets the same plan whatever the
        seed. For a `state` it plans for every seat. For a `view` it makes only the moves of the seat whose hand is shown.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AdviceRequest"}
            examples: {last_card: {summary: Before the last infection card of a turn, value: {state: *table_game}}}
      responses:
        "200":
          description: The plan, and its reason.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Advice"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/tracker:
    post:
      operationId: track
      tags: [analysis]
      summary: Follow the infection deck alone
      description: >-
        Follows a real table's infection deck, of a board or home-made, and the count of its player cards. It knows no
        cubes and never declares a loss. The request is the whole game so far, so undo is a shorter `log`, and a slip
        is mended by editing its entry. An entry that cannot be is reported in `refused`, with the status 200.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TrackerRequest"}
            examples:
              board:
                summary: The first card of a set-up
                value: {players: 2, epidemics: 4, log: [{type: infect, card: lima}]}
              home_made:
                summary: A home-made deck, just after an epidemic
                value:
                  cards: {Harbor: 3, Old Town: 2, Mill: 1}
                  player_cards: 20
                  epidemics: 2
                  setup_cards: 1
                  log: [{type: infect, card: Mill}, {type: epidemic, card: Harbor}]
      responses:
        "200":
          description: The game after the last entry that fits.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Tracked"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/view:
    post:
      operationId: getView
      tags: [analysis]
      summary: Show a game to one seat
      description: >-
        For play with closed hands. Hides the seed and the other players' cards, so that a host can pass the whole
        reply to that player.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ViewRequest"}
            examples: {first_seat: {summary: What the Medic knows, value: {state: *seeded_game, player: 0}}}
      responses:
        "200":
          description: The view, with that seat's legal moves.
          content:
            application/json: {schema: {$ref: "#/components/schemas/SeatView"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/host:
    post:
      operationId: hostMove
      tags: [play]
      summary: Make one seat's move in a game with closed hands
      description: >-
        Judges the move as that seat's, whatever its `player` says, and never advances. A seat makes no corrections.
        Without a move, it shows the game as it stands. Nothing that reaches a seat depends on the seed or on where the
        cards that it cannot see are, beyond what a move that was made shows to the table, or a consenting seat gives
        away. In a table game, a draw that specifies a card of another hand, or more event cards than the deck has
        left, must be rejected. The sender learns that, so every seat gets a `draw_rejected` event.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/HostRequest"}
            examples:
              end_actions:
                summary: The first seat ends its actions
                value: {state: *seeded_game, player: 0, move: {type: end_actions}}
      responses:
        "200":
          description: The state for the host, and what to pass on to each seat. A refused move is a 200 too.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Hosted"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/sample:
    post:
      operationId: sampleState
      tags: [bots]
      summary: Deal a state that fits a view
      description: >-
        Deals the hidden hands again from `player_deck.unseen`, seat by seat, and returns a seeded state. A bot that
        may see only a view samples several and searches each.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SampleRequest"}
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
                    turn: *seeded_turn
                    cubes: *seeded_cubes
                    stations: [atlanta]
                    diseases: {black: active, blue: active, red: active, yellow: active}
                    outbreaks: 0
                    rate_marker: 1
                    quiet_night: false
                    player_deck:
                      unseen:
                        [airlift, algiers, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago,
                         delhi, forecast, government_grant, ho_chi_minh_city, hong_kong, istanbul, jakarta,
                         johannesburg, karachi, khartoum, kinshasa, kolkata, lagos, los_angeles, madrid, manila,
                         mexico_city, montreal, moscow, mumbai, new_york, one_quiet_night, resilient_population,
                         san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, taipei, tehran, tokyo,
                         washington]
                      piles: *seeded_piles
                    player_discard: *seeded_player_discard
                    player_removed: []
                    infection_deck: *seeded_infection_deck
                    infection_discard: [seoul, chicago, moscow, montreal]
                    infection_removed: []
                    result: null
                  seed: sample-1
      responses:
        "200":
          description: A seeded state that fits the view.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Outcome"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/diagram:
    post:
      operationId: drawDiagram
      tags: [analysis]
      summary: Draw the board
      description: >-
        Draws a state or a position as a map. With a move, it draws the board after the move and marks what the move
        did. The picture may change between releases.
      parameters: [{$ref: "#/components/parameters/Lang"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DiagramRequest"}
            examples:
              double_outbreak:
                summary: The outbreaks in Algiers and Cairo
                value: {state: *table_game, move: {type: infect, city: algiers}}
      responses:
        "200":
          description: The map, as an SVG document.
          content:
            image/svg+xml: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "409": {$ref: "#/components/responses/IllegalMove"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/board:
    get:
      operationId: getBoard
      tags: [rules]
      summary: Get the board and the names
      description: >-
        The cities with their links and coordinates, the roles, the event cards, the infection rate track, and a name
        to show for each id.
      parameters:
        - name: edition
          in: query
          description: Default 2013.
          schema: {$ref: "#/components/schemas/Edition"}
          example: 2013
        - name: expansions
          in: query
          description: With commas between. Default none.
          explode: false
          schema: {type: array, maxItems: 8, items: {$ref: "#/components/schemas/Expansion"}}
          example: [on_the_brink]
        - name: challenges
          in: query
          description: With commas between. Default none.
          explode: false
          schema: {type: array, maxItems: 8, items: {$ref: "#/components/schemas/Challenge"}}
          example: [mutation]
        - {$ref: "#/components/parameters/Lang"}
      responses:
        "200":
          description: The edition's board.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Board"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/ruleset:
    get:
      operationId: getRuleset
      tags: [rules]
      summary: Get what a game is made of
      description: >-
        The colors, decks, limits, roles and move fields of a game with these choices, and all that can be chosen.
      parameters:
        - name: edition
          in: query
          description: Default 2013.
          schema: {$ref: "#/components/schemas/Edition"}
          example: 2013
        - name: expansions
          in: query
          description: With commas between. Default none.
          explode: false
          schema: {type: array, maxItems: 8, items: {$ref: "#/components/schemas/Expansion"}}
          example: [on_the_brink]
        - name: challenges
          in: query
          description: With commas between. Default none.
          explode: false
          schema: {type: array, maxItems: 8, items: {$ref: "#/components/schemas/Challenge"}}
          example: [mutation]
        - {$ref: "#/components/parameters/Lang"}
      responses:
        "200":
          description: The ruleset.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Ruleset"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "422": {$ref: "#/components/responses/ImpossibleState"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/rules:
    get:
      operationId: listRules
      tags: [rules]
      summary: List or search the rulings
      description: >-
        Without `q`, lists the rulings. With it, gives the best matches, best first, or says in `outside` that the
        question is about a box that the search does not cover. The ranking may change between releases.
      parameters:
        - name: q
          in: query
          description: A question or a few words.
          schema: {type: string, maxLength: 500}
          example: Does a cured disease still spread?
        - name: edition
          in: query
          description: Keep only the rulings that apply to this edition, with their `authority` in it. Default both.
          schema: {$ref: "#/components/schemas/Edition"}
          example: 2013
        - name: expansions
          in: query
          description: >-
            Keep only the rulings of the base game and of these comma-separated expansions. An empty value keeps only
            the base game. By default, every ruling is listed and searched.
          explode: false
          schema: {type: array, maxItems: 8, items: {$ref: "#/components/schemas/Expansion"}}
          example: [on_the_brink]
        - name: limit
          in: query
          description: The most rulings to return. Default 5 with `q`, otherwise all.
          schema: {type: integer, minimum: 1, maximum: 200}
          example: 3
        - {$ref: "#/components/parameters/Lang"}
      responses:
        "200":
          description: The rulings; there may be none.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Rulings"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/rules/{id}:
    get:
      operationId: getRule
      tags: [rules]
      summary: Get one ruling
      description: >-
        The ruling that an event or a refusal cites, with its authority, its source and examples that can be played.
        This path is the `type` of an `illegal_move` problem.
      parameters:
        - name: id
          in: path
          required: true
          description: The ruling's id.
          schema: {type: string}
          example: chain-reaction
        - name: edition
          in: query
          description: The edition that `authority` speaks of. Default 2013.
          schema: {$ref: "#/components/schemas/Edition"}
          example: 2013
        - {$ref: "#/components/parameters/Lang"}
      responses:
        "200":
          description: The ruling.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Ruling"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/problems/{code}:
    get:
      operationId: getProblemType
      tags: [service]
      summary: Explain a kind of refusal
      description: >-
        This path is the `type` of every problem but `illegal_move`, whose `type` is the ruling that was broken.
      parameters:
        - name: code
          in: path
          required: true
          description: A problem's `code`.
          schema: {type: string}
          example: impossible_state
        - {$ref: "#/components/parameters/Lang"}
      responses:
        "200":
          description: The explanation.
          content:
            application/json: {schema: {$ref: "#/components/schemas/ProblemType"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "500": {$ref: "#/components/responses/InternalError"}

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Check that the server is up
      description: For load balancers and monitors. The referee stores nothing, so a server that answers is ready.
      responses:
        "200":
          description: It is up.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Health"}}

  /openapi.yaml:
    get:
      operationId: getOpenapiYaml
      tags: [service]
      summary: Get this document as YAML
      description: The description of the API, against which the server checks every request body.
      responses:
        "200":
          description: This document.
          content:
            application/yaml: {schema: {type: string}}

  /openapi.json:
    get:
      operationId: getOpenapiJson
      tags: [service]
      summary: Get this document as JSON
      description: The same content as `/openapi.yaml`.
      responses:
        "200":
          description: This document.
          content:
            application/json: {schema: {type: object, additionalProperties: true}}

  /docs:
    get:
      operationId: getDocs
      tags: [service]
      summary: Browse this document
      description: A page that shows every route and can send its example to this server.
      responses:
        "200":
          description: The API browser.
          content:
            text/html: {schema: {type: string}}

  /:
    get:
      operationId: getPage
      tags: [service]
      summary: Open the web page
      description: The referee's own page, for people to use in a browser.
      responses:
        "200":
          description: The page.
          content:
            text/html: {schema: {type: string}}

components:
  parameters:
    Lang:
      name: lang
      in: query
      description: >-
        The reply's language: `en`, `cs`, `fr`, `ru`, `sv` or `zh`. An unknown one gives English. The default comes
        from `Accept-Language`, or else is English.
      schema: {type: string}
      example: en
  responses:
    BadRequest:
      description: >-
        `malformed_json`: the body is not JSON, and `detail` gives the line and column. `invalid_request`: the body or
        a parameter does not fit its schema once aliases are normalized, a JSON key is repeated or is given under two
        aliases, or a query parameter is unknown; `errors` says where.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    NotFound:
      description: "`not_found`: nothing has that id."
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    IllegalMove:
      description: >-
        `illegal_move`: the move breaks the ruling named in `rule`. A move is tested against `game-over`, `forecast`,
        `hand-limit`, `turn-order` and `event-timing` in that order (a correction against the first two); beyond
        those, any rule that it breaks may be cited.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    TooLarge:
      description: "`too_large`: the body is over 1 MiB, or the reply would list over 50,000 legal moves."
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    ImpossibleState:
      description: >-
        `impossible_state`: the request fits the schema, but its state, set-up, position or view cannot occur in the
        game, or it has fields that exclude each other. `errors` names each cause.
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
    InternalError:
      description: "`internal_error`: a fault in the referee, not in the request."
      content:
        application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}
  schemas:
    City:
      description: >-
        A city, or its infection card. Each board has 48: `toronto` is on the 2008 board only, and `montreal` on the
        2013 board only.
      type: string
      enum:
        [algiers, atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago, delhi, essen,
         ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos,
         lima, london, los_angeles, madrid, manila, mexico_city, miami, milan, montreal, moscow, mumbai, new_york,
         osaka, paris, riyadh, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, sydney, taipei,
         tehran, tokyo, toronto, washington]

    Color:
      description: A disease, known by its color. `purple` exists with Mutation only.
      type: string
      enum: [black, blue, red, yellow, purple]

    Role:
      description: >-
        A role. `contingency_planner` and `quarantine_specialist` exist in 2013 only, and the last six in On the
        Brink.
      type: string
      enum:
        [contingency_planner, dispatcher, medic, operations_expert, quarantine_specialist, researcher, scientist,
         archivist, containment_specialist, epidemiologist, field_operative, generalist, troubleshooter]

    Card:
      description: >-
        Any card: a city, an event card or an epidemic. Those after `epidemic` are On the Brink's: its event cards,
        strain cards, the infection card `mutation` and the mutation events.
      type: string
      enum:
        [algiers, atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago, delhi, essen,
         ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos,
         lima, london, los_angeles, madrid, manila, mexico_city, miami, milan, montreal, moscow, mumbai, new_york,
         osaka, paris, riyadh, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, sydney, taipei,
         tehran, tokyo, toronto, washington, airlift, forecast, government_grant, one_quiet_night,
         resilient_population, epidemic, borrowed_time, commercial_travel_ban, mobile_hospital, new_assignment,
         rapid_vaccine_deployment, re_examined_research, remote_treatment, special_orders, chronic_effect,
         complex_molecular_structure, government_interference, hidden_pocket, rate_effect, slippery_slope,
         unacceptable_loss, uncounted_populations, mutation, mutation_intensifies, mutation_spreads,
         mutation_threatens]

    InfectionCard:
      description: >-
        A card of the infection deck: a city or, with Mutation, one of the two `mutation` cards.
      type: string
      enum:
        [algiers, atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago, delhi, essen,
         ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos,
         lima, london, los_angeles, madrid, manila, mexico_city, miami, milan, montreal, moscow, mumbai, new_york,
         osaka, paris, riyadh, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, sydney, taipei,
         tehran, tokyo, toronto, washington, mutation]

    StrainCard:
      description: With Virulent Strain, an epidemic card.
      type: string
      enum:
        [chronic_effect, complex_molecular_structure, government_interference, hidden_pocket, rate_effect,
         slippery_slope, unacceptable_loss, uncounted_populations]

    Mutation:
      description: The infection card `mutation`, or a mutation event.
      type: string
      enum: [mutation, mutation_intensifies, mutation_spreads, mutation_threatens]

    Candidate:
      description: >-
        What a step may have to name: a card, or for the step `strain` a color.
      type: string
      enum:
        [algiers, atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago, delhi, essen,
         ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos,
         lima, london, los_angeles, madrid, manila, mexico_city, miami, milan, montreal, moscow, mumbai, new_york,
         osaka, paris, riyadh, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, sydney, taipei,
         tehran, tokyo, toronto, washington, airlift, forecast, government_grant, one_quiet_night,
         resilient_population, epidemic, borrowed_time, commercial_travel_ban, mobile_hospital, new_assignment,
         rapid_vaccine_deployment, re_examined_research, remote_treatment, special_orders, chronic_effect,
         complex_molecular_structure, government_interference, hidden_pocket, rate_effect, slippery_slope,
         unacceptable_loss, uncounted_populations, mutation, mutation_intensifies, mutation_spreads,
         mutation_threatens, black, blue, red, yellow, purple]

    OnceATurn:
      description: What works once a turn.
      type: string
      enum: [archivist, epidemiologist, field_operative, generalist, rate_effect]

    MoveType:
      description: The `type` of a move.
      type: string
      enum:
        [drive, direct_flight, charter_flight, shuttle_flight, dispatch, operations_flight, build_station, treat,
         share_knowledge, discover_cure, store_event, pass, end_actions, airlift, government_grant, one_quiet_night,
         resilient_population, forecast, arrange_forecast, discard, draw, epidemic, intensify, infect, set_cubes,
         set_pawn, set_outbreaks, swap_cards, merge_piles, set_station, move_card, restate, retrieve_card,
         take_sample, receive_card, return_samples, peek, borrowed_time, commercial_travel_ban, mobile_hospital,
         new_assignment, rapid_vaccine_deployment, re_examined_research, remote_treatment, special_orders, strain,
         mutate]

    Phase:
      description: >-
        Where the turn stands, and what it waits for.


        - `actions`: an action.

        - `draw`: the step `draw`.

        - `epidemic`: the step `epidemic`. In 2013 no event card may be played.

        - `intensify`: the step `intensify`. In 2013 the only event card allowed is Resilient Population.

        - `between_epidemics`: the step `epidemic`, for the second of two drawn together.

        - `infect`: the step `infect`, once for each card.

        - `turn_end`: a discard, under the house rule `hand_limit_after_infection` only.

        - `over`: nothing; no move is legal.

        - `strain`: with Virulent Strain, the step `strain`, between `epidemic` and `intensify`. The only event card
        allowed is Resilient Population.

        - `mutation`: with Mutation, the step `mutate`, after a `draw` or an `infect`. No event card is allowed.


        Otherwise event cards are allowed in every phase. Two things interrupt a phase without changing it. While a
        Forecast is being arranged, only `arrange_forecast` is legal. While anyone is over the hand limit outside
        an epidemic or a mutation, a discard is owed, and only `discard`, `return_samples` and event cards (anyone's)
        are legal.
      type: string
      enum: [actions, draw, epidemic, intensify, between_epidemics, infect, turn_end, over, strain, mutation]

    DiseaseStatus:
      description: >-
        A `cured` disease still has cubes on the board, and still spreads. An `eradicated` one has none, and gets
        none.
      type: string
      enum: [active, cured, eradicated]

    Format:
      description: The version of the state's format. A stored state opens in every later release.
      type: integer
      enum: [1]

    Edition:
      description: >-
        The edition, by year. 2008 differs from 2013 in this: Toronto for Montreal; five roles; `pass`; no
        `operations_flight`; the Researcher may give event cards; drawn epidemics are discarded; event cards are
        allowed in every phase but `over`; Resilient Population cannot take a card turned in the current infection
        step; seat 0 starts by default.
      type: integer
      enum: [2008, 2013]

    Advance:
      description: >-
        How far the referee goes on after the move. It takes only steps, never an action or a choice; in a table game
        it takes no step that turns a card; after a correction it takes none.


        - `step`: it does not go on.

        - `decision`: until an action or a choice is awaited, or someone could legally play an event card or make a
        free move. To decline, send the awaited step.

        - `turn`: the same, without stopping for either.
      type: string
      enum: [step, decision, turn]

    HouseRule:
      description: >-
        An unofficial variant, off unless listed.


        - `cured_stops_infection`: the step `infect` places nothing for a cured color. Epidemics and their outbreaks
        still do.

        - `hand_limit_after_infection`: no discard is owed in the phase `infect`. If anyone holds more than 7 cards
        when it ends, the phase becomes `turn_end`, and the next turn starts once no discard or arrangement is owed.
      type: string
      enum: [cured_stops_infection, hand_limit_after_infection]

    Expansion:
      description: An expansion. `on_the_brink` needs the 2013 edition.
      type: string
      enum: [on_the_brink]

    Challenge:
      description: A challenge of On the Brink, which it needs. Both may be played together.
      type: string
      enum: [mutation, virulent_strain]

    Result:
      description: >-
        How the game ended: with four cures, the eighth outbreak, a cube needed from an empty supply, or fewer than
        two player cards to draw.
      type: string
      enum: [won, lost_outbreaks, lost_cubes, lost_cards]

    Seat:
      description: >-
        A player, by index in `players`. Play passes to the next higher seat and wraps. The maximum is only a cap: a
        seat that does not exist is a 409 in a move and a 422 elsewhere.
      type: integer
      minimum: 0
      maximum: 1000000
      examples: [0]

    Proposer:
      description: Who proposes a move. If given, it must be the seat entitled to make it.
      type: integer
      minimum: 0
      maximum: 1000000
      examples: [0]

    Count:
      description: A whole number. The maximum is only a cap; the game's own limit is given where the number is used.
      type: integer
      minimum: 0
      maximum: 1000000
      examples: [1]

    Rules:
      description: The rules that a game is played by.
      type: object
      additionalProperties: false
      required: [edition, epidemics, house_rules]
      properties:
        edition: {$ref: "#/components/schemas/Edition"}
        epidemics:
          $ref: "#/components/schemas/Count"
          description: How many epidemic cards are in the game, 4 to 6, or to 7 in On the Brink.
        house_rules: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/HouseRule"}}
        expansions:
          type: array
          maxItems: 16
          items: {$ref: "#/components/schemas/Expansion"}
          description: A game with none never has a field, name or move of one, and its replies leave this out.
        challenges: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/Challenge"}}
        events:
          $ref: "#/components/schemas/Count"
          description: >-
            In On the Brink, how many event cards are in the game: 0 to 13, by default two for each seat. Nobody knows
            which stayed in the box, so `player_deck.cards` lists those too.

    RulesChoice:
      description: The rules for a new game. The defaults are the 2013 edition, 5 epidemics and no house rules.
      type: object
      additionalProperties: false
      properties:
        edition: {$ref: "#/components/schemas/Edition"}
        epidemics:
          $ref: "#/components/schemas/Count"
          description: How many epidemic cards are in the game, 4 to 6, or to 7 in On the Brink.
        house_rules: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/HouseRule"}}
        expansions:
          type: array
          maxItems: 16
          items: {$ref: "#/components/schemas/Expansion"}
          description: A game with none never has a field, name or move of one, and its replies leave this out.
        challenges: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/Challenge"}}
        events:
          $ref: "#/components/schemas/Count"
          description: >-
            In On the Brink, how many event cards are in the game: 0 to 13, by default two for each seat. Nobody knows
            which stayed in the box, so `player_deck.cards` lists those too.

    Player:
      description: One seat.
      type: object
      additionalProperties: false
      required: [role, city, hand]
      properties:
        role: {$ref: "#/components/schemas/Role"}
        city: {$ref: "#/components/schemas/City", description: Where the pawn stands.}
        hand:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/Card"}
          description: >-
            City and event cards; at most 9, or 11 in On the Brink. A discard is owed above 7, or the Archivist's 8.
        stored:
          anyOf: [{$ref: "#/components/schemas/Card"}, {type: "null"}]
          description: The event card on the Contingency Planner's role card, or null.
        samples: {$ref: "#/components/schemas/Samples"}

    Samples:
      description: In On the Brink, the Field Operative's cubes, by color. Default none.
      type: object
      maxProperties: 16
      propertyNames: {$ref: "#/components/schemas/Color"}
      additionalProperties: {$ref: "#/components/schemas/Count"}

    Turn:
      description: Whose turn it is, and how far it has come.
      type: object
      additionalProperties: false
      required: [number, player, phase, actions_left, operations_flight_used, epidemics_pending, infections_done]
      properties:
        number: {$ref: "#/components/schemas/Count", description: "Runs from 1, and stops counting at 1,000."}
        player: {$ref: "#/components/schemas/Seat", description: The active player.}
        phase: {$ref: "#/components/schemas/Phase"}
        actions_left:
          $ref: "#/components/schemas/Count"
          description: 1 to 4 (9 in On the Brink) in the phase `actions`, otherwise 0.
        operations_flight_used:
          type: boolean
          description: Whether the Operations Expert has used his flight. Only a new turn clears it.
        epidemics_pending:
          $ref: "#/components/schemas/Count"
          description: >-
            Epidemics drawn but not begun: 1 or 2 in `epidemic`, 0 or 1 in `intensify`, 1 in `between_epidemics`, as
            it stood in `over`, otherwise 0.
        infections_done:
          $ref: "#/components/schemas/Count"
          description: Cards turned so far in an infection step (in the base game fewer than the rate), otherwise 0.
        forecast:
          type: [integer, "null"]
          minimum: 0
          maximum: 1000000
          description: >-
            The seat that must arrange a Forecast, or null. While it is set, only `arrange_forecast` is legal.
        used:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/OnceATurn"}
          description: In On the Brink, what has been used this turn. Default none.
        may_peek:
          type: boolean
          description: In On the Brink, whether the Troubleshooter's turn has just begun. Default false.
        just_cured:
          anyOf: [{$ref: "#/components/schemas/Color"}, {type: "null"}]
          description: In On the Brink, the color that the last move cured. Default null.
        mobile_hospital:
          type: boolean
          description: In On the Brink, whether that card has been played this turn. Default false.
        special_orders:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/Seat"}
          description: In On the Brink, the other pawns that the player may move this turn. Default none.
        infections_left:
          $ref: "#/components/schemas/Count"
          description: >-
            In On the Brink, the cards still due in an infection step that has begun. With `infections_done` it adds
            up to 4 at most, or 5 after Rate Effect. Default 0.
        treated:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/City"}
          description: With Virulent Strain, the cities where a strain cube was treated this turn. Default none.
        mutations:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/Mutation"}
          description: >-
            With Mutation, what waits to be resolved, next first: one `mutation`, or up to four entries of mutation
            events. Empty outside the phase `mutation`.

    Pile:
      description: >-
        A part of the player deck within which the epidemics may lie anywhere. Set-up makes one for each epidemic.
      type: object
      additionalProperties: false
      required: [size, epidemics]
      properties:
        size: {$ref: "#/components/schemas/Count", description: "How many cards it has, epidemics included."}
        epidemics: {$ref: "#/components/schemas/Count", description: How many of them are epidemics.}

    PlayerDeck:
      description: >-
        What is known of the player deck: which cards it holds, and how the epidemics are spread through it.
      type: object
      additionalProperties: false
      required: [cards, piles]
      properties:
        cards:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/Card"}
          description: The deck's city and event cards, in an order that nobody knows. Epidemics are not listed.
        piles:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/Pile"}
          description: Top first. The sizes add up to the length of `cards` plus the piles' epidemics.

    Cubes:
      description: The cubes on the board, by city. At most 3 of a color are in a city, and 24 on the board.
      type: object
      maxProperties: 128
      propertyNames: {$ref: "#/components/schemas/City"}
      additionalProperties: {$ref: "#/components/schemas/CityCubes"}
      examples: [{algiers: {black: 3}, paris: {black: 1, blue: 2}}]

    CityCubes:
      description: The cubes in one city, by color.
      type: object
      maxProperties: 16
      propertyNames: {$ref: "#/components/schemas/Color"}
      additionalProperties: {$ref: "#/components/schemas/Count"}

    Diseases:
      description: The status of each disease.
      type: object
      additionalProperties: false
      required: [black, blue, red, yellow]
      properties:
        black: {$ref: "#/components/schemas/DiseaseStatus"}
        blue: {$ref: "#/components/schemas/DiseaseStatus"}
        red: {$ref: "#/components/schemas/DiseaseStatus"}
        yellow: {$ref: "#/components/schemas/DiseaseStatus"}
        purple: {$ref: "#/components/schemas/DiseaseStatus", description: "With Mutation, and only then."}

    Strain:
      description: With Virulent Strain, its state. The default is no strain yet.
      type: object
      additionalProperties: false
      properties:
        color:
          anyOf: [{$ref: "#/components/schemas/Color"}, {type: "null"}]
          description: One of the usual four; null exactly when `cards` is empty.
        cards:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/StrainCard"}
          description: Those that have taken effect.
        pending:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/StrainCard"}
          description: >-
            Those that are drawn and wait, next first: one for each pending epidemic, and one more in the phase
            `strain`.
        cubes_lost:
          $ref: "#/components/schemas/Count"
          description: The cubes that Unacceptable Loss took from the supply, 0 to 4.

    State:
      description: >-
        A whole game at one moment. It holds only what the table knows, and never the order of a shuffled deck.


        Replies carry every field, sort by id each list whose order means nothing, and hold no zero count, empty city,
        empty pile or empty layer. A request may use any order, may hold such empties, and may leave out `seed`,
        `stored`, `forecast` and `result` when they are null.


        A state is impossible (422) unless it keeps the limits given on its fields, and all of these:


        - Each of the 53 city and event cards (On the Brink has more) is in exactly one of: a hand, `stored`, `player_deck.cards`,
        `player_discard` and `player_removed`. Each infection card is in exactly one of the three
        `infection_` fields.

        - Its names and fields belong to its edition, expansions and challenges, and every seat that it names exists.

        - The piles' epidemics, `turn.epidemics_pending` and `rate_marker` add up to `rules.epidemics`, and no pile
        has more epidemics than cards.

        - A cured color has cubes on the board but none in the Medic's city. An eradicated color has none.

        - `result` is `won` exactly when no disease is active (purple may be off the board instead), and
        `lost_outbreaks` exactly when `outbreaks` is 8.

        - `turn.forecast` is set only in a phase that allows Forecast, with at most six cards in the top layer.

        - The phase `turn_end` has its house rule, and a discard or an arrangement owed.


        A possible state need not be reachable in play. Every state that the referee returns is possible, and has a
        legal move unless the game is over.
      type: object
      additionalProperties: false
      required:
        [format, rules, players, turn, cubes, stations, diseases, outbreaks, rate_marker, quiet_night, player_deck,
         player_discard, player_removed, infection_deck, infection_discard, infection_removed]
      properties:
        format: {$ref: "#/components/schemas/Format"}
        rules: {$ref: "#/components/schemas/Rules"}
        seed:
          type: [string, "null"]
          minLength: 1
          maxLength: 128
          description: >-
            In a seeded game, the text from which the referee picks every card. Null in a table game, whose moves name
            the cards that came up. Whoever knows the seed can work out the future.
        players:
          type: array
          maxItems: 16
          items: {$ref: "#/components/schemas/Player"}
          description: By seat; 2 to 4, or to 5 in On the Brink, with distinct roles.
        turn: {$ref: "#/components/schemas/Turn"}
        cubes: {$ref: "#/components/schemas/Cubes"}
        stations:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/City"}
          description: The cities with a research station; 1 to 6, distinct.
        diseases: {$ref: "#/components/schemas/Diseases"}
        outbreaks:
          $ref: "#/components/schemas/Count"
          description: The outbreak marker, 0 to 8. At 8 the game is lost.
        rate_marker:
          $ref: "#/components/schemas/Count"
          description: Epidemics begun, and so the place (from 0) on the infection rate track 2, 2, 2, 3, 3, 4, 4.
        quiet_night: {type: boolean, description: Whether the next infection step that has not begun will be skipped.}
        player_deck: {$ref: "#/components/schemas/PlayerDeck"}
        player_discard:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/Card"}
          description: Oldest first. In 2008 it holds one `epidemic` for each that was drawn; in 2013, none.
        player_removed:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/Card"}
          description: Event cards that left the game by being played from the Contingency Planner's role card.
        infection_deck:
          type: array
          maxItems: 128
          items: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/InfectionCard"}}
          description: Layers, top first. Nobody knows the order inside a layer. The deck always has a card.
        infection_discard:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: Oldest first.
        infection_removed:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: Infection cards taken out of the game by Resilient Population.
        result:
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]
          description: Set exactly when the phase is `over`.
        travel_ban:
          type: [integer, "null"]
          minimum: 0
          maximum: 1000000
          description: >-
            In On the Brink, the seat whose next turn ends the Commercial Travel Ban. Its card is then in no pile,
            unless it was stored and is removed. Default null.
        strain: {$ref: "#/components/schemas/Strain"}
      examples: [*seeded_game]

    Position:
      description: >-
        Any part of a state, with the fields of `State`. The referee fills the gaps field by field and never changes
        what was stated, so a cured color without a cube is a 422, not an eradication.


        - The defaults are an empty board at turn 1 of a table game: one station in Atlanta, pawns there, empty hands.

        - Seats are filled up to two with the first unused of `scientist` and `researcher`.

        - The turn's counters take the least value that the phase allows, but `actions_left` takes 4. `result` is
        never inferred.

        - Infection cards that are not mentioned form a last layer, under those given.

        - Player cards that are not mentioned are in the deck, in one pile with the epidemics that are neither begun
        nor pending.

        - If `player_deck.cards` is given, `piles` must be too. The cards not mentioned then go under the given
        discards, in id order.

        - If `piles` is given and `rate_marker` is not, it is worked out from them.

        - In 2008, missing `epidemic` cards go to the very bottom of the player discard pile.

        - In On the Brink, `rules.events` is 13 if `player_deck.cards` is given, and otherwise two for each seat, or
        as many as lie outside the deck if that is more. The Generalist has 5 actions. Once `infections_done` is set,
        `infections_left` is what the rate leaves, but at least 1 in the phase `infect`. Without `piles`,
        `rate_marker` counts the strain cards that do not wait for their `epidemic` step. `mutation` cards that are
        not mentioned go to the bottom of the infection discard pile.
      type: object
      additionalProperties: false
      properties:
        format: {$ref: "#/components/schemas/Format"}
        rules: {$ref: "#/components/schemas/RulesChoice"}
        seed: {type: [string, "null"], minLength: 1, maxLength: 128}
        players: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/PositionPlayer"}}
        turn: {$ref: "#/components/schemas/PositionTurn"}
        cubes: {$ref: "#/components/schemas/Cubes"}
        stations: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/City"}}
        diseases: {$ref: "#/components/schemas/PositionDiseases"}
        outbreaks: {$ref: "#/components/schemas/Count"}
        rate_marker: {$ref: "#/components/schemas/Count"}
        quiet_night: {type: boolean}
        player_deck: {$ref: "#/components/schemas/PositionPlayerDeck"}
        player_discard: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/Card"}}
        player_removed: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/Card"}}
        infection_deck:
          type: array
          maxItems: 128
          items: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/InfectionCard"}}
        infection_discard: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/InfectionCard"}}
        infection_removed: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/InfectionCard"}}
        result: {anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]}
        travel_ban: {type: [integer, "null"], minimum: 0, maximum: 1000000}
        strain: {$ref: "#/components/schemas/Strain"}
      examples:
        - {players: [{role: medic, city: cairo}], cubes: {cairo: {black: 3}}}

    PositionPlayer:
      description: A seat in a position, with the fields of `Player`. Only the role must be given.
      type: object
      additionalProperties: false
      required: [role]
      properties:
        role: {$ref: "#/components/schemas/Role"}
        city: {$ref: "#/components/schemas/City"}
        hand: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/Card"}}
        stored: {anyOf: [{$ref: "#/components/schemas/Card"}, {type: "null"}]}
        samples: {$ref: "#/components/schemas/Samples"}

    PositionTurn:
      description: Any part of a `Turn`. The default is the first action of seat 0 in turn 1.
      type: object
      additionalProperties: false
      properties:
        number: {$ref: "#/components/schemas/Count"}
        player: {$ref: "#/components/schemas/Seat"}
        phase: {$ref: "#/components/schemas/Phase"}
        actions_left: {$ref: "#/components/schemas/Count"}
        operations_flight_used: {type: boolean}
        epidemics_pending: {$ref: "#/components/schemas/Count"}
        infections_done: {$ref: "#/components/schemas/Count"}
        forecast: {type: [integer, "null"], minimum: 0, maximum: 1000000}
        used: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/OnceATurn"}}
        may_peek: {type: boolean}
        just_cured: {anyOf: [{$ref: "#/components/schemas/Color"}, {type: "null"}]}
        mobile_hospital: {type: boolean}
        special_orders: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/Seat"}}
        infections_left: {$ref: "#/components/schemas/Count"}
        treated: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/City"}}
        mutations: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/Mutation"}}

    PositionDiseases:
      description: Any part of `Diseases`. A color that is left out is active.
      type: object
      additionalProperties: false
      properties:
        black: {$ref: "#/components/schemas/DiseaseStatus"}
        blue: {$ref: "#/components/schemas/DiseaseStatus"}
        red: {$ref: "#/components/schemas/DiseaseStatus"}
        yellow: {$ref: "#/components/schemas/DiseaseStatus"}
        purple: {$ref: "#/components/schemas/DiseaseStatus", description: "With Mutation, and only then."}

    PositionPlayerDeck:
      description: Any part of a `PlayerDeck`. `cards` without `piles` is a 422.
      type: object
      additionalProperties: false
      properties:
        cards: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/Card"}}
        piles: {type: array, maxItems: 64, items: {$ref: "#/components/schemas/Pile"}}

    View:
      description: >-
        What one seat may know when hands are closed: a `State` without the seed, the other hands, or the list of
        cards in the player deck.
      type: object
      additionalProperties: false
      required:
        [format, rules, players, turn, cubes, stations, diseases, outbreaks, rate_marker, quiet_night, player_deck,
         player_discard, player_removed, infection_deck, infection_discard, infection_removed]
      properties:
        format: {$ref: "#/components/schemas/Format"}
        rules: {$ref: "#/components/schemas/Rules"}
        players: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/ViewPlayer"}}
        turn: {$ref: "#/components/schemas/Turn"}
        cubes: {$ref: "#/components/schemas/Cubes"}
        stations: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/City"}}
        diseases: {$ref: "#/components/schemas/Diseases"}
        outbreaks: {$ref: "#/components/schemas/Count"}
        rate_marker: {$ref: "#/components/schemas/Count"}
        quiet_night: {type: boolean}
        player_deck: {$ref: "#/components/schemas/ViewPlayerDeck"}
        player_discard: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/Card"}}
        player_removed: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/Card"}}
        infection_deck:
          type: array
          maxItems: 128
          items: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/InfectionCard"}}
        infection_discard: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/InfectionCard"}}
        infection_removed: {type: array, maxItems: 128, items: {$ref: "#/components/schemas/InfectionCard"}}
        result: {anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]}
        travel_ban: {type: [integer, "null"], minimum: 0, maximum: 1000000}
        strain: {$ref: "#/components/schemas/Strain"}

    ViewPlayer:
      description: A seat in a view.
      type: object
      additionalProperties: false
      required: [role, city, hand, hand_size]
      properties:
        role: {$ref: "#/components/schemas/Role"}
        city: {$ref: "#/components/schemas/City"}
        hand:
          type: [array, "null"]
          maxItems: 128
          items: {$ref: "#/components/schemas/Card"}
          description: The viewer's own hand; null for every other seat.
        hand_size: {$ref: "#/components/schemas/Count", description: How many cards the seat holds.}
        stored: {anyOf: [{$ref: "#/components/schemas/Card"}, {type: "null"}]}
        samples: {$ref: "#/components/schemas/Samples"}

    ViewPlayerDeck:
      description: The player deck in a view.
      type: object
      additionalProperties: false
      required: [unseen, piles]
      properties:
        unseen:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/Card"}
          description: The city and event cards in the deck and in the hidden hands, together.
        piles:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/Pile"}
          description: Top first, as in the state.

    Move:
      description: >-
        Anything that changes a state, told apart by `type`. Sending a move asserts that everyone it needs has agreed.
        There are six kinds:


        - **Actions** belong to the active player, in the phase `actions`, and cost one action. When none is left the
        phase becomes `draw`. The Dispatcher pays from his own hand for any pawn that he moves. No action or event
        card may move a pawn to where it stands.

        - **Event cards** belong to whoever holds or stores the card, on anyone's turn, for no action. A card from a
        hand is discarded; a stored one leaves the game.

        - **Free moves** are the powers of On the Brink's roles that cost no action.

        - **Choices** belong to the player who owes them.

        - **Steps** are the rest of the active player's turn. The referee may take them by itself: see `Advance`.

        - **Corrections** bring a table game back in line with the cardboard. Anyone may make one, at no cost and even
        while a discard is owed, but not in a seeded game, and only `restate` during a Forecast or after the end.
        They are never listed as legal moves. One that would leave an impossible state is refused.


        After every move the Medic clears cured colors from his city, a cured color with no cubes is eradicated, and
        then the win is tested. A name or field that the game has not opted into is refused by the rule `expansions`.
      oneOf:
        - {$ref: "#/components/schemas/DriveMove"}
        - {$ref: "#/components/schemas/DirectFlightMove"}
        - {$ref: "#/components/schemas/CharterFlightMove"}
        - {$ref: "#/components/schemas/ShuttleFlightMove"}
        - {$ref: "#/components/schemas/DispatchMove"}
        - {$ref: "#/components/schemas/OperationsFlightMove"}
        - {$ref: "#/components/schemas/BuildStationMove"}
        - {$ref: "#/components/schemas/TreatMove"}
        - {$ref: "#/components/schemas/ShareKnowledgeMove"}
        - {$ref: "#/components/schemas/DiscoverCureMove"}
        - {$ref: "#/components/schemas/StoreEventMove"}
        - {$ref: "#/components/schemas/PassMove"}
        - {$ref: "#/components/schemas/EndActionsMove"}
        - {$ref: "#/components/schemas/AirliftMove"}
        - {$ref: "#/components/schemas/GovernmentGrantMove"}
        - {$ref: "#/components/schemas/OneQuietNightMove"}
        - {$ref: "#/components/schemas/ResilientPopulationMove"}
        - {$ref: "#/components/schemas/ForecastMove"}
        - {$ref: "#/components/schemas/ArrangeForecastMove"}
        - {$ref: "#/components/schemas/DiscardMove"}
        - {$ref: "#/components/schemas/DrawMove"}
        - {$ref: "#/components/schemas/EpidemicMove"}
        - {$ref: "#/components/schemas/IntensifyMove"}
        - {$ref: "#/components/schemas/InfectMove"}
        - {$ref: "#/components/schemas/SetCubesMove"}
        - {$ref: "#/components/schemas/SetPawnMove"}
        - {$ref: "#/components/schemas/SetOutbreaksMove"}
        - {$ref: "#/components/schemas/SwapCardsMove"}
        - {$ref: "#/components/schemas/MergePilesMove"}
        - {$ref: "#/components/schemas/SetStationMove"}
        - {$ref: "#/components/schemas/MoveCardMove"}
        - {$ref: "#/components/schemas/RestateMove"}
        - {$ref: "#/components/schemas/RetrieveCardMove"}
        - {$ref: "#/components/schemas/TakeSampleMove"}
        - {$ref: "#/components/schemas/ReceiveCardMove"}
        - {$ref: "#/components/schemas/ReturnSamplesMove"}
        - {$ref: "#/components/schemas/PeekMove"}
        - {$ref: "#/components/schemas/BorrowedTimeMove"}
        - {$ref: "#/components/schemas/CommercialTravelBanMove"}
        - {$ref: "#/components/schemas/MobileHospitalMove"}
        - {$ref: "#/components/schemas/NewAssignmentMove"}
        - {$ref: "#/components/schemas/RapidVaccineDeploymentMove"}
        - {$ref: "#/components/schemas/ReExaminedResearchMove"}
        - {$ref: "#/components/schemas/RemoteTreatmentMove"}
        - {$ref: "#/components/schemas/SpecialOrdersMove"}
        - {$ref: "#/components/schemas/StrainMove"}
        - {$ref: "#/components/schemas/MutateMove"}
      discriminator:
        propertyName: type
        mapping:
          drive: "#/components/schemas/DriveMove"
          direct_flight: "#/components/schemas/DirectFlightMove"
          charter_flight: "#/components/schemas/CharterFlightMove"
          shuttle_flight: "#/components/schemas/ShuttleFlightMove"
          dispatch: "#/components/schemas/DispatchMove"
          operations_flight: "#/components/schemas/OperationsFlightMove"
          build_station: "#/components/schemas/BuildStationMove"
          treat: "#/components/schemas/TreatMove"
          share_knowledge: "#/components/schemas/ShareKnowledgeMove"
          discover_cure: "#/components/schemas/DiscoverCureMove"
          store_event: "#/components/schemas/StoreEventMove"
          pass: "#/components/schemas/PassMove"
          end_actions: "#/components/schemas/EndActionsMove"
          airlift: "#/components/schemas/AirliftMove"
          government_grant: "#/components/schemas/GovernmentGrantMove"
          one_quiet_night: "#/components/schemas/OneQuietNightMove"
          resilient_population: "#/components/schemas/ResilientPopulationMove"
          forecast: "#/components/schemas/ForecastMove"
          arrange_forecast: "#/components/schemas/ArrangeForecastMove"
          discard: "#/components/schemas/DiscardMove"
          draw: "#/components/schemas/DrawMove"
          epidemic: "#/components/schemas/EpidemicMove"
          intensify: "#/components/schemas/IntensifyMove"
          infect: "#/components/schemas/InfectMove"
          set_cubes: "#/components/schemas/SetCubesMove"
          set_pawn: "#/components/schemas/SetPawnMove"
          set_outbreaks: "#/components/schemas/SetOutbreaksMove"
          swap_cards: "#/components/schemas/SwapCardsMove"
          merge_piles: "#/components/schemas/MergePilesMove"
          set_station: "#/components/schemas/SetStationMove"
          move_card: "#/components/schemas/MoveCardMove"
          restate: "#/components/schemas/RestateMove"
          retrieve_card: "#/components/schemas/RetrieveCardMove"
          take_sample: "#/components/schemas/TakeSampleMove"
          receive_card: "#/components/schemas/ReceiveCardMove"
          return_samples: "#/components/schemas/ReturnSamplesMove"
          peek: "#/components/schemas/PeekMove"
          borrowed_time: "#/components/schemas/BorrowedTimeMove"
          commercial_travel_ban: "#/components/schemas/CommercialTravelBanMove"
          mobile_hospital: "#/components/schemas/MobileHospitalMove"
          new_assignment: "#/components/schemas/NewAssignmentMove"
          rapid_vaccine_deployment: "#/components/schemas/RapidVaccineDeploymentMove"
          re_examined_research: "#/components/schemas/ReExaminedResearchMove"
          remote_treatment: "#/components/schemas/RemoteTreatmentMove"
          special_orders: "#/components/schemas/SpecialOrdersMove"
          strain: "#/components/schemas/StrainMove"
          mutate: "#/components/schemas/MutateMove"

    DriveMove:
      description: Action. Moves a pawn along one link, for no card.
      type: object
      additionalProperties: false
      required: [type, to]
      properties:
        type: {type: string, const: drive}
        to: {$ref: "#/components/schemas/City"}
        pawn: &pawn
          $ref: "#/components/schemas/Seat"
          description: Whose pawn moves. Default the active player's; another takes the Dispatcher or Special Orders.
        player: {$ref: "#/components/schemas/Proposer"}
        color:
          $ref: "#/components/schemas/Color"
          description: In On the Brink, the cube that Mobile Hospital removes. Needed only where there is a choice.
      examples: [{type: drive, to: chicago}]

    DirectFlightMove:
      description: Action. The active player discards the card of `to`, and the pawn flies there.
      type: object
      additionalProperties: false
      required: [type, to]
      properties:
        type: {type: string, const: direct_flight}
        to: {$ref: "#/components/schemas/City"}
        pawn: *pawn
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: direct_flight, to: paris}]

    CharterFlightMove:
      description: >-
        Action. The active player discards the card of the city that the pawn leaves, and it flies anywhere else.
      type: object
      additionalProperties: false
      required: [type, to]
      properties:
        type: {type: string, const: charter_flight}
        to: {$ref: "#/components/schemas/City"}
        pawn: *pawn
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: charter_flight, to: tokyo}]

    ShuttleFlightMove:
      description: Action. Moves a pawn from one research station to another, for no card.
      type: object
      additionalProperties: false
      required: [type, to]
      properties:
        type: {type: string, const: shuttle_flight}
        to: {$ref: "#/components/schemas/City"}
        pawn: *pawn
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: shuttle_flight, to: hong_kong}]

    DispatchMove:
      description: >-
        Action of the Dispatcher. Moves any pawn, his own too, to a city where another pawn stands, for no card.
      type: object
      additionalProperties: false
      required: [type, pawn, to]
      properties:
        type: {type: string, const: dispatch}
        pawn: {$ref: "#/components/schemas/Seat"}
        to: {$ref: "#/components/schemas/City"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: dispatch, pawn: 1, to: cairo}]

    OperationsFlightMove:
      description: >-
        Action of the Operations Expert, in 2013 only and once a turn. Flies him from a research station to any other
        city.
      type: object
      additionalProperties: false
      required: [type, to, card]
      properties:
        type: {type: string, const: operations_flight}
        to: {$ref: "#/components/schemas/City"}
        card: {$ref: "#/components/schemas/Card", description: Any city card in his hand. It is discarded.}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: operations_flight, to: lima, card: essen}]

    BuildStationMove:
      description: >-
        Action. Builds a research station in the active player's city, which must have none. It costs that city's
        card, except for the Operations Expert, who never pays.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: build_station}
        relocate: &relocate
          $ref: "#/components/schemas/City"
          description: The station to take away. Give it exactly when all six are on the board.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: build_station}, {type: build_station, relocate: atlanta}]

    TreatMove:
      description: >-
        Action. Removes one cube from the active player's city, or every cube of that color there if the disease is
        cured or the player is the Medic. There must be a cube to remove.
      type: object
      additionalProperties: false
      required: [type, color]
      properties:
        type: {type: string, const: treat}
        color: {$ref: "#/components/schemas/Color"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: treat, color: blue}]

    ShareKnowledgeMove:
      description: >-
        Action. Passes a card between two players in one city, one of whom is the active player. It must be that
        city's card, unless the giver is the Researcher, who may give any city card (in 2008, an event card too). A
        receiver who then holds more than 7 cards owes a discard at once.
      type: object
      additionalProperties: false
      required: [type, card, giver, receiver]
      properties:
        type: {type: string, const: share_knowledge}
        card: {$ref: "#/components/schemas/Card"}
        giver: {$ref: "#/components/schemas/Seat"}
        receiver: {$ref: "#/components/schemas/Seat"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: share_knowledge, card: atlanta, giver: 0, receiver: 1}]

    DiscoverCureMove:
      description: Action. At a research station, cures an active disease. The fourth cure wins the game.
      type: object
      additionalProperties: false
      required: [type, cards]
      properties:
        type: {type: string, const: discover_cure}
        cards:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/Card"}
          description: >-
            Exactly 5 city cards of the disease's color (4 for the Scientist), in any order. They are discarded in id
            order.
        player: {$ref: "#/components/schemas/Proposer"}
        color:
          $ref: "#/components/schemas/Color"
          description: >-
            In On the Brink, the disease. Needed only for purple, whose cure takes city cards of any colors, one of
            them a city that holds purple.
        samples:
          type: boolean
          description: In On the Brink, whether the Field Operative returns three samples in place of two cards.
      examples: [{type: discover_cure, cards: [atlanta, essen, london, milan, paris]}]

    StoreEventMove:
      description: >-
        Action of the Contingency Planner, with nothing stored. Takes an event card from `player_discard` onto his
        role card, where it does not count toward the hand limit.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: store_event}
        card: {$ref: "#/components/schemas/Card"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: store_event, card: airlift}]

    PassMove:
      description: Action, in 2008 only. Spends one action on nothing, and logs no event.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: pass}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: pass}]

    EndActionsMove:
      description: Action. Gives up the remaining actions, so that the phase becomes `draw`. It logs no event.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: end_actions}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: end_actions}]

    AirliftMove:
      description: Event card. Moves any pawn to any other city.
      type: object
      additionalProperties: false
      required: [type, pawn, to]
      properties:
        type: {type: string, const: airlift}
        pawn: {$ref: "#/components/schemas/Seat"}
        to: {$ref: "#/components/schemas/City"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: airlift, pawn: 0, to: karachi}]

    GovernmentGrantMove:
      description: Event card. Builds a research station in any city that has none, for no city card.
      type: object
      additionalProperties: false
      required: [type, city]
      properties:
        type: {type: string, const: government_grant}
        city: {$ref: "#/components/schemas/City"}
        relocate: *relocate
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: government_grant, city: hong_kong}]

    OneQuietNightMove:
      description: >-
        Event card. Sets `quiet_night`, so that the next infection step that has not begun is skipped. Playing it
        again before the skip adds nothing.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: one_quiet_night}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: one_quiet_night}]

    ResilientPopulationMove:
      description: >-
        Event card. Moves a card from `infection_discard` to `infection_removed`, out of the game. In 2008 it cannot
        take a card turned in the current infection step.
      type: object
      additionalProperties: false
      required: [type, city]
      properties:
        type: {type: string, const: resilient_population}
        city: {$ref: "#/components/schemas/InfectionCard"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: resilient_population, city: lagos}]

    ForecastMove:
      description: >-
        Event card. Turns the top six infection cards (all of them, if fewer). They become the top layer,
        `turn.forecast` is set, and `arrange_forecast` must follow.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: forecast}
        cards:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: The cards that came up, in any order. A table game must name them; a seeded game must not.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: forecast}, {type: forecast, cards: [algiers, cairo, istanbul, london, miami, taipei]}]

    ArrangeForecastMove:
      description: Choice of the player in `turn.forecast`. Puts the forecast cards back, each as a layer of its own.
      type: object
      additionalProperties: false
      required: [type, order]
      properties:
        type: {type: string, const: arrange_forecast}
        order:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: All the cards of the top layer, the next to be drawn first.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: arrange_forecast, order: [london, taipei, miami, istanbul, cairo, algiers]}]

    DiscardMove:
      description: >-
        Choice of a player who is over the hand limit of 7. Discards one card from that hand. Nobody may discard at
        any other time.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: discard}
        card: {$ref: "#/components/schemas/Card"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: discard, card: lima}]

    DrawMove:
      description: >-
        Step. The active player draws two player cards; the next phase is `epidemic` if either was one, else `infect`.
        With fewer than two in the deck the game is lost instead, and no card is drawn or may be named.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: draw}
        cards:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/Card"}
          description: >-
            The two cards that came up, in either order. A table game must name them; a seeded game must not.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: draw}, {type: draw, cards: [epidemic, seoul]}]

    EpidemicMove:
      description: >-
        Step. Advances `rate_marker`, lowers `epidemics_pending`, and turns and discards a card of the infection
        deck's bottom layer. Its city is filled to 3 cubes of its color and, if it had any, has one outbreak. The next
        phase is `intensify`.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: epidemic}
        city:
          $ref: "#/components/schemas/InfectionCard"
          description: The card that came up. A table game must name it; a seeded game must not.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: epidemic}, {type: epidemic, city: sao_paulo}]

    IntensifyMove:
      description: >-
        Step. The infection discard pile, even an empty one, is shuffled and becomes the deck's top layer. The next
        phase is `between_epidemics` if another epidemic is pending, else `infect`.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: intensify}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: intensify}]

    InfectMove:
      description: >-
        Step. Turns and discards one card of the infection deck's top layer; its city gets a cube or has an outbreak.
        After the last card that the infection rate calls for, the next turn starts. If `quiet_night` is set and
        `infections_done` is 0, the whole infection step is skipped instead, no card may be named, and the flag
        clears.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: infect}
        city:
          $ref: "#/components/schemas/InfectionCard"
          description: The card that came up. A table game must name it; a seeded game must not.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: infect}, {type: infect, city: algiers}]

    SetCubesMove:
      description: >-
        Correction. Sets the number of cubes of one color in a city. An eradicated disease that gets a cube goes back
        to being cured.
      type: object
      additionalProperties: false
      required: [type, city, color, count]
      properties:
        type: {type: string, const: set_cubes}
        city: {$ref: "#/components/schemas/City"}
        color: {$ref: "#/components/schemas/Color"}
        count: {$ref: "#/components/schemas/Count", description: "Up to 3, and within the supply."}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: set_cubes, city: paris, color: blue, count: 1}]

    SetPawnMove:
      description: Correction. Puts a pawn in any city, even the one where it stands.
      type: object
      additionalProperties: false
      required: [type, pawn, to]
      properties:
        type: {type: string, const: set_pawn}
        pawn: {$ref: "#/components/schemas/Seat"}
        to: {$ref: "#/components/schemas/City"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: set_pawn, pawn: 1, to: delhi}]

    SetOutbreaksMove:
      description: Correction. Sets the outbreak marker.
      type: object
      additionalProperties: false
      required: [type, count]
      properties:
        type: {type: string, const: set_outbreaks}
        count: {$ref: "#/components/schemas/Count", description: Up to 7.}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: set_outbreaks, count: 3}]

    SwapCardsMove:
      description: >-
        Correction, for a card that was entered wrongly. Two cards trade places wherever they are, even within one
        pile. A city card cannot become a stored or removed player card.
      type: object
      additionalProperties: false
      required: [type, deck, cards]
      properties:
        type: {type: string, const: swap_cards}
        deck: {type: string, enum: [player, infection], description: Which kind of card is meant.}
        cards:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/Card"}
          description: Two different cards, neither of them an `epidemic`.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: swap_cards, deck: infection, cards: [paris, london]}]

    MergePilesMove:
      description: >-
        Correction, for player piles that were split by eye. The top two piles become one; there must be two.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: merge_piles}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: merge_piles}]

    SetStationMove:
      description: Correction. Says whether a city has a research station. Between 1 and 6 must remain.
      type: object
      additionalProperties: false
      required: [type, city, present]
      properties:
        type: {type: string, const: set_station}
        city: {$ref: "#/components/schemas/City"}
        present: {type: boolean}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: set_station, city: cairo, present: true}]

    MoveCardMove:
      description: >-
        Correction. A city or event card leaves wherever it is. In the player deck it joins the top pile, and leaves
        the highest pile that has a card other than an epidemic. In the infection deck it joins the top layer. It goes
        on top of a discard pile. Its place may stay the same.
      type: object
      additionalProperties: false
      required: [type, deck, card, to]
      properties:
        type: {type: string, const: move_card}
        deck: {type: string, enum: [player, infection], description: Which kind of card is meant.}
        card: {$ref: "#/components/schemas/Card"}
        to: {type: string, enum: [hand, discard, deck, removed]}
        receiver: {$ref: "#/components/schemas/Seat", description: "Whose hand. Give it exactly with `hand`."}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: move_card, deck: player, card: lima, to: hand, receiver: 1}]

    RestateMove:
      description: >-
        Correction. The state becomes a position without a seed, completed as by `/v1/positions`. This one is also
        allowed during a Forecast and after the end.
      type: object
      additionalProperties: false
      required: [type, position]
      properties:
        type: {type: string, const: restate}
        position: {$ref: "#/components/schemas/Position"}
        even_piles: {type: boolean, description: "As in `/v1/positions`. Default false."}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: restate, position: {players: [{role: medic, city: cairo}]}}]

    RetrieveCardMove:
      description: Action of the Archivist, once a turn. The card of his city goes from the discard pile to his hand.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: retrieve_card}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: retrieve_card}]

    TakeSampleMove:
      description: Action of the Field Operative, once a turn. One cube goes from his city to his samples.
      type: object
      additionalProperties: false
      required: [type, color]
      properties:
        type: {type: string, const: take_sample}
        color: {$ref: "#/components/schemas/Color"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: take_sample, color: blue}]

    ReceiveCardMove:
      description: >-
        Free move of the Epidemiologist, once on her turn, before the draw. She takes any city card from another
        player in her city.
      type: object
      additionalProperties: false
      required: [type, card, giver]
      properties:
        type: {type: string, const: receive_card}
        card: {$ref: "#/components/schemas/Card"}
        giver: {$ref: "#/components/schemas/Seat"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: receive_card, card: lima, giver: 1}]

    ReturnSamplesMove:
      description: >-
        Free move of the Field Operative, whenever Forecast could be played. Samples go back to the supply.
      type: object
      additionalProperties: false
      required: [type, color, count]
      properties:
        type: {type: string, const: return_samples}
        color: {$ref: "#/components/schemas/Color"}
        count: {$ref: "#/components/schemas/Count", description: "From 1."}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: return_samples, color: blue, count: 1}]

    PeekMove:
      description: >-
        Free move of the Troubleshooter, while `turn.may_peek` is set. Turns as many top infection cards as the rate
        (all, if fewer), and each becomes a layer of its own.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: peek}
        cards:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: The cards that came up, from the top. A table game must name them; a seeded game must not.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: peek, cards: [lagos, paris]}]

    BorrowedTimeMove:
      description: Event card, before the draw. The active player has two more actions.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: borrowed_time}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: borrowed_time}]

    CommercialTravelBanMove:
      description: >-
        Event card. The infection rate is 1 until the active player's next turn starts; a step that has begun is
        finished as it was. From a hand, the card is discarded only then.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: commercial_travel_ban}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: commercial_travel_ban}]

    MobileHospitalMove:
      description: >-
        Event card, before the draw. For the rest of the turn, each `drive` of the active player's own pawn removes
        one cube where it arrives.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: mobile_hospital}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: mobile_hospital}]

    NewAssignmentMove:
      description: >-
        Event card. A seat takes a role that is not in use. Its stored card is discarded and its samples are returned.
      type: object
      additionalProperties: false
      required: [type, pawn, role]
      properties:
        type: {type: string, const: new_assignment}
        pawn: {$ref: "#/components/schemas/Seat"}
        role: {$ref: "#/components/schemas/Role"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: new_assignment, pawn: 1, role: generalist}]

    RapidVaccineDeploymentMove:
      description: >-
        Event card, while `turn.just_cured` is set. Removes 1 to 5 cubes of that color. If they come from several
        cities, each of those is linked to another of them.
      type: object
      additionalProperties: false
      required: [type, cubes]
      properties:
        type: {type: string, const: rapid_vaccine_deployment}
        cubes:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/Cube"}
          description: One entry for each cube, in any order.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: rapid_vaccine_deployment, cubes: [{city: paris, color: blue}]}]

    ReExaminedResearchMove:
      description: Event card. A city card goes from the discard pile to a hand of fewer than 11.
      type: object
      additionalProperties: false
      required: [type, receiver, card]
      properties:
        type: {type: string, const: re_examined_research}
        receiver: {$ref: "#/components/schemas/Seat"}
        card: {$ref: "#/components/schemas/Card"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: re_examined_research, receiver: 0, card: lima}]

    RemoteTreatmentMove:
      description: Event card. Removes any two cubes, or the only one on the board.
      type: object
      additionalProperties: false
      required: [type, cubes]
      properties:
        type: {type: string, const: remote_treatment}
        cubes:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/Cube"}
          description: One entry for each cube, in any order.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: remote_treatment, cubes: [{city: lima, color: yellow}, {city: paris, color: blue}]}]

    SpecialOrdersMove:
      description: >-
        Event card, before the draw. For the rest of the turn the active player may move this other pawn in the four
        ordinary ways, paying from his own hand.
      type: object
      additionalProperties: false
      required: [type, pawn]
      properties:
        type: {type: string, const: special_orders}
        pawn: {$ref: "#/components/schemas/Seat"}
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: special_orders, pawn: 1}]

    StrainMove:
      description: >-
        Step, after each `epidemic` with Virulent Strain. The first one makes the usual color with the most cubes on
        the board the strain. Then the first pending strain card takes effect. The next phase is `intensify`.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: strain}
        color:
          $ref: "#/components/schemas/Color"
          description: The color drawn by lot. A table game must name it on a tie; otherwise leave it out.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: strain}]

    MutateMove:
      description: >-
        Step, with Mutation. Resolves the first of `turn.mutations`. For `mutation_intensifies`, each city with two
        purple cubes gets a third. Any other entry turns and discards the bottom infection card, whose city gets a
        purple cube, or three for `mutation_threatens`.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: mutate}
        city:
          $ref: "#/components/schemas/InfectionCard"
          description: The card that came up. A table game must name it; a seeded game must not.
        player: {$ref: "#/components/schemas/Proposer"}
      examples: [{type: mutate, city: lagos}]

    Cube:
      description: One cube on the board.
      type: object
      additionalProperties: false
      required: [city, color]
      properties:
        city: {$ref: "#/components/schemas/City"}
        color: {$ref: "#/components/schemas/Color"}

    Event:
      description: >-
        One entry of the log, told apart by `type`. A move logs its cost, then its effect, then what follows from it.
        Set-up logs nine `cubes_placed`, then `turn_started`.
      oneOf:
        - {$ref: "#/components/schemas/CardDiscardedEvent"}
        - {$ref: "#/components/schemas/PawnMovedEvent"}
        - {$ref: "#/components/schemas/CardSharedEvent"}
        - {$ref: "#/components/schemas/StationBuiltEvent"}
        - {$ref: "#/components/schemas/CureDiscoveredEvent"}
        - {$ref: "#/components/schemas/EventStoredEvent"}
        - {$ref: "#/components/schemas/EventPlayedEvent"}
        - {$ref: "#/components/schemas/CardsDrawnEvent"}
        - {$ref: "#/components/schemas/DrawRejectedEvent"}
        - {$ref: "#/components/schemas/EpidemicEvent"}
        - {$ref: "#/components/schemas/IntensifiedEvent"}
        - {$ref: "#/components/schemas/InfectionReshuffledEvent"}
        - {$ref: "#/components/schemas/InfectionDrawnEvent"}
        - {$ref: "#/components/schemas/InfectionSkippedEvent"}
        - {$ref: "#/components/schemas/InfectionRemovedEvent"}
        - {$ref: "#/components/schemas/ForecastRevealedEvent"}
        - {$ref: "#/components/schemas/ForecastArrangedEvent"}
        - {$ref: "#/components/schemas/CubesPlacedEvent"}
        - {$ref: "#/components/schemas/CubesPreventedEvent"}
        - {$ref: "#/components/schemas/CubesRemovedEvent"}
        - {$ref: "#/components/schemas/OutbreakEvent"}
        - {$ref: "#/components/schemas/DiseaseEradicatedEvent"}
        - {$ref: "#/components/schemas/CorrectedEvent"}
        - {$ref: "#/components/schemas/TurnStartedEvent"}
        - {$ref: "#/components/schemas/GameOverEvent"}
        - {$ref: "#/components/schemas/CardRetrievedEvent"}
        - {$ref: "#/components/schemas/CardShownEvent"}
        - {$ref: "#/components/schemas/InfectionsSeenEvent"}
        - {$ref: "#/components/schemas/SamplesReturnedEvent"}
        - {$ref: "#/components/schemas/RoleChangedEvent"}
        - {$ref: "#/components/schemas/TravelBanEndedEvent"}
        - {$ref: "#/components/schemas/StrainChosenEvent"}
        - {$ref: "#/components/schemas/StrainCardEvent"}
        - {$ref: "#/components/schemas/DiseaseReturnedEvent"}
        - {$ref: "#/components/schemas/CubesLostEvent"}
        - {$ref: "#/components/schemas/InfectionExtendedEvent"}
        - {$ref: "#/components/schemas/MutationDrawnEvent"}
        - {$ref: "#/components/schemas/MutatedEvent"}
      discriminator:
        propertyName: type
        mapping:
          card_discarded: "#/components/schemas/CardDiscardedEvent"
          pawn_moved: "#/components/schemas/PawnMovedEvent"
          card_shared: "#/components/schemas/CardSharedEvent"
          station_built: "#/components/schemas/StationBuiltEvent"
          cure_discovered: "#/components/schemas/CureDiscoveredEvent"
          event_stored: "#/components/schemas/EventStoredEvent"
          event_played: "#/components/schemas/EventPlayedEvent"
          cards_drawn: "#/components/schemas/CardsDrawnEvent"
          draw_rejected: "#/components/schemas/DrawRejectedEvent"
          epidemic: "#/components/schemas/EpidemicEvent"
          intensified: "#/components/schemas/IntensifiedEvent"
          infection_reshuffled: "#/components/schemas/InfectionReshuffledEvent"
          infection_drawn: "#/components/schemas/InfectionDrawnEvent"
          infection_skipped: "#/components/schemas/InfectionSkippedEvent"
          infection_removed: "#/components/schemas/InfectionRemovedEvent"
          forecast_revealed: "#/components/schemas/ForecastRevealedEvent"
          forecast_arranged: "#/components/schemas/ForecastArrangedEvent"
          cubes_placed: "#/components/schemas/CubesPlacedEvent"
          cubes_prevented: "#/components/schemas/CubesPreventedEvent"
          cubes_removed: "#/components/schemas/CubesRemovedEvent"
          outbreak: "#/components/schemas/OutbreakEvent"
          disease_eradicated: "#/components/schemas/DiseaseEradicatedEvent"
          corrected: "#/components/schemas/CorrectedEvent"
          turn_started: "#/components/schemas/TurnStartedEvent"
          game_over: "#/components/schemas/GameOverEvent"
          card_retrieved: "#/components/schemas/CardRetrievedEvent"
          card_shown: "#/components/schemas/CardShownEvent"
          infections_seen: "#/components/schemas/InfectionsSeenEvent"
          samples_returned: "#/components/schemas/SamplesReturnedEvent"
          role_changed: "#/components/schemas/RoleChangedEvent"
          travel_ban_ended: "#/components/schemas/TravelBanEndedEvent"
          strain_chosen: "#/components/schemas/StrainChosenEvent"
          strain_card: "#/components/schemas/StrainCardEvent"
          disease_returned: "#/components/schemas/DiseaseReturnedEvent"
          cubes_lost: "#/components/schemas/CubesLostEvent"
          infection_extended: "#/components/schemas/InfectionExtendedEvent"
          mutation_drawn: "#/components/schemas/MutationDrawnEvent"
          mutated: "#/components/schemas/MutatedEvent"

    EventText:
      description: What happened, as a sentence in the reply's language. Wording may change.
      type: string

    EventRule:
      description: The id of the ruling that best explains an event, for `/v1/rules/{id}`.
      type: string

    CardDiscardedEvent:
      description: >-
        A card went from a hand to the player discard pile, as a cost or for the hand limit. There is one event for
        each card.
      type: object
      required: [type, player, card, text, rule]
      properties:
        type: {type: string, const: card_discarded}
        player: {$ref: "#/components/schemas/Seat"}
        card: {$ref: "#/components/schemas/Card"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: card_discarded, player: 0, card: paris, text: The Medic discards Paris., rule: direct-flight}]

    PawnMovedEvent:
      description: A pawn moved.
      type: object
      required: [type, pawn, origin, to, via, player, text, rule]
      properties:
        type: {type: string, const: pawn_moved}
        pawn: {$ref: "#/components/schemas/Seat"}
        origin: {$ref: "#/components/schemas/City"}
        to: {$ref: "#/components/schemas/City"}
        via: {$ref: "#/components/schemas/MoveType", description: The type of the move.}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
        player: {$ref: "#/components/schemas/Seat", description: "Who made the move."}
      examples:
        - type: pawn_moved
          pawn: 0
          origin: atlanta
          to: chicago
          via: drive
          player: 0
          text: The Medic drives from Atlanta to Chicago.
          rule: drive

    CardSharedEvent:
      description: A card passed from one hand to another.
      type: object
      required: [type, card, giver, receiver, text, rule]
      properties:
        type: {type: string, const: card_shared}
        card: {$ref: "#/components/schemas/Card"}
        giver: {$ref: "#/components/schemas/Seat"}
        receiver: {$ref: "#/components/schemas/Seat"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: card_shared
          card: atlanta
          giver: 0
          receiver: 1
          text: The Medic gives Atlanta to the Scientist.
          rule: share-knowledge

    StationBuiltEvent:
      description: A research station was built.
      type: object
      required: [type, city, relocated_from, text, rule]
      properties:
        type: {type: string, const: station_built}
        city: {$ref: "#/components/schemas/City"}
        relocated_from:
          anyOf: [{$ref: "#/components/schemas/City"}, {type: "null"}]
          description: The city that lost its station to make this one, or null.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: station_built
          city: hong_kong
          relocated_from: null
          text: A research station is built in Hong Kong.
          rule: build-station

    CureDiscoveredEvent:
      description: A disease was cured.
      type: object
      required: [type, player, color, text, rule]
      properties:
        type: {type: string, const: cure_discovered}
        player: {$ref: "#/components/schemas/Seat"}
        color: {$ref: "#/components/schemas/Color"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: cure_discovered
          player: 1
          color: black
          text: The Scientist cures the black disease.
          rule: discover-cure

    EventStoredEvent:
      description: The Contingency Planner took an event card from the player discard pile onto his role card.
      type: object
      required: [type, player, card, text, rule]
      properties:
        type: {type: string, const: event_stored}
        player: {$ref: "#/components/schemas/Seat"}
        card: {$ref: "#/components/schemas/Card"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: event_stored
          player: 2
          card: airlift
          text: The Contingency Planner stores Airlift.
          rule: contingency-planner

    EventPlayedEvent:
      description: An event card was played. Its effect follows as other events; no `card_discarded` goes with it.
      type: object
      required: [type, player, card, stored, text, rule]
      properties:
        type: {type: string, const: event_played}
        player: {$ref: "#/components/schemas/Seat"}
        card: {$ref: "#/components/schemas/Card"}
        stored:
          type: boolean
          description: True if it came from the role card and so left the game, false if from a hand.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: event_played
          player: 1
          card: airlift
          stored: false
          text: The Scientist plays Airlift.
          rule: airlift

    CardsDrawnEvent:
      description: The active player drew two player cards.
      type: object
      required: [type, player, cards, text, rule]
      properties:
        type: {type: string, const: cards_drawn}
        player: {$ref: "#/components/schemas/Seat"}
        cards:
          type: array
          items: {$ref: "#/components/schemas/Card"}
          description: Sorted by id, epidemics included.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: cards_drawn
          player: 0
          cards: [epidemic, seoul]
          text: The Medic draws an Epidemic and Seoul.
          rule: drawing-cards

    DrawRejectedEvent:
      description: >-
        A seat's `draw` was rejected in a table game. Only `/v1/host` reports it, to every seat and the spectator. It
        reveals no card.
      type: object
      required: [type, player, text, rule]
      properties:
        type: {type: string, const: draw_rejected}
        player: {$ref: "#/components/schemas/Seat"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: draw_rejected
          player: 0
          text: The Medic entered a draw of player cards that was rejected.
          rule: possible-cards

    EpidemicEvent:
      description: An epidemic began, and the bottom infection card was turned. Its cubes follow as other events.
      type: object
      required: [type, city, color, rate, text, rule]
      properties:
        type: {type: string, const: epidemic}
        city: {$ref: "#/components/schemas/City"}
        color: {$ref: "#/components/schemas/Color"}
        rate: {$ref: "#/components/schemas/Count", description: The new infection rate.}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: epidemic
          city: lagos
          color: yellow
          rate: 3
          text: An epidemic strikes Lagos. The infection rate is 3.
          rule: epidemic

    IntensifiedEvent:
      description: The infection discard pile was shuffled and put on top of the deck.
      type: object
      required: [type, cards, text, rule]
      properties:
        type: {type: string, const: intensified}
        cards:
          type: array
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: The new top layer, sorted by id.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: intensified
          cards: [lagos, paris, seoul]
          text: The infection discards are shuffled back on top of the deck.
          rule: intensify

    InfectionReshuffledEvent:
      description: >-
        A step turned the infection deck's last card, so the discard pile, with that card, became the deck before any
        cube was placed.
      type: object
      required: [type, cards, text, rule]
      properties:
        type: {type: string, const: infection_reshuffled}
        cards:
          type: array
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: The whole new deck, sorted by id.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: infection_reshuffled
          cards:
            [algiers, atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, cairo, chennai, chicago, delhi, essen,
             ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata,
             lagos, lima, london, los_angeles, madrid, manila, mexico_city, miami, milan, montreal, moscow, mumbai,
             new_york, osaka, paris, riyadh, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg,
             sydney, taipei, tehran, tokyo, washington]
          text: The infection deck has run out, so the discards become a new deck.
          rule: infection-deck-empty

    InfectionDrawnEvent:
      description: A card was turned in the infection step.
      type: object
      required: [type, city, color, text, rule]
      properties:
        type: {type: string, const: infection_drawn}
        city: {$ref: "#/components/schemas/City"}
        color: {$ref: "#/components/schemas/Color"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - {type: infection_drawn, city: algiers, color: black, text: The infection card is Algiers., rule: infection}

    InfectionSkippedEvent:
      description: One Quiet Night skipped the infection step.
      type: object
      required: [type, text, rule]
      properties:
        type: {type: string, const: infection_skipped}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: infection_skipped, text: The infection step is skipped., rule: one-quiet-night}]

    InfectionRemovedEvent:
      description: Resilient Population took an infection card out of the game.
      type: object
      required: [type, city, text, rule]
      properties:
        type: {type: string, const: infection_removed}
        city: {$ref: "#/components/schemas/City"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: infection_removed
          city: lagos
          text: The Lagos infection card leaves the game.
          rule: resilient-population

    ForecastRevealedEvent:
      description: Forecast turned the top infection cards.
      type: object
      required: [type, cards, text, rule]
      properties:
        type: {type: string, const: forecast_revealed}
        cards: {type: array, items: {$ref: "#/components/schemas/InfectionCard"}, description: Sorted by id.}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: forecast_revealed
          cards: [algiers, cairo, istanbul, london, miami, taipei]
          text: Forecast shows the top six infection cards.
          rule: forecast

    ForecastArrangedEvent:
      description: The forecast cards were put back.
      type: object
      required: [type, order, text, rule]
      properties:
        type: {type: string, const: forecast_arranged}
        order:
          type: array
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: The next to be drawn first.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: forecast_arranged
          order: [london, taipei, miami, istanbul, cairo, algiers]
          text: The forecast cards go back, with London on top.
          rule: forecast

    CubesPlacedEvent:
      description: Cubes went from the supply to a city.
      type: object
      required: [type, city, color, count, total, cause, source, text, rule]
      properties:
        type: {type: string, const: cubes_placed}
        city: {$ref: "#/components/schemas/City"}
        color: {$ref: "#/components/schemas/Color"}
        count: {$ref: "#/components/schemas/Count", description: "How many were placed, 1 to 3."}
        total: {$ref: "#/components/schemas/Count", description: How many of that color the city now has.}
        cause: {type: string, enum: [setup, infection, epidemic, outbreak, strain, mutation]}
        source: &source
          anyOf: [{$ref: "#/components/schemas/City"}, {type: "null"}]
          description: The city whose outbreak caused this, or null.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: cubes_placed
          city: madrid
          color: black
          count: 1
          total: 1
          cause: outbreak
          source: algiers
          text: Madrid gets a black cube from Algiers.
          rule: outbreak

    CubesPreventedEvent:
      description: A placement did not happen, nor did any outbreak that it would have caused.
      type: object
      required: [type, city, color, by, source, text, rule]
      properties:
        type: {type: string, const: cubes_prevented}
        city: {$ref: "#/components/schemas/City"}
        color: {$ref: "#/components/schemas/Color"}
        by:
          type: string
          enum: [eradicated, cured, quarantine_specialist, medic]
          description: >-
            The first that applies of: the disease is `eradicated`; it is `cured`, under the house rule
            `cured_stops_infection`; the city is the `quarantine_specialist`'s or next to hers (never in set-up); the
            disease is cured and the `medic` is in the city.
        source: *source
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: cubes_prevented
          city: istanbul
          color: black
          by: quarantine_specialist
          source: cairo
          text: The Quarantine Specialist keeps a black cube out of Istanbul.
          rule: quarantine-specialist

    CubesRemovedEvent:
      description: Cubes left a city.
      type: object
      required: [type, city, color, count, total, cause, text, rule]
      properties:
        type: {type: string, const: cubes_removed}
        city: {$ref: "#/components/schemas/City"}
        color: {$ref: "#/components/schemas/Color"}
        count: {$ref: "#/components/schemas/Count", description: How many were removed.}
        total: {$ref: "#/components/schemas/Count", description: How many of that color are left in the city.}
        cause:
          type: string
          enum: [treat, medic, containment_specialist, sample, mobile_hospital, rapid_vaccine_deployment,
                 remote_treatment]
          description: A `treat` action, the `medic` clearing a cured color for free, or a power of On the Brink.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: cubes_removed
          city: chicago
          color: blue
          count: 1
          total: 1
          cause: treat
          text: A blue cube is removed from Chicago.
          rule: treat-disease

    OutbreakEvent:
      description: >-
        A city had an outbreak. Chains are resolved first in, first out, and a city's neighbors are visited in id
        order. A neighbor that has already joined the chain for this card is passed over without an event. The eighth
        outbreak loses the game before any of its cubes is placed.
      type: object
      required: [type, city, color, number, source, text, rule]
      properties:
        type: {type: string, const: outbreak}
        city: {$ref: "#/components/schemas/City"}
        color: {$ref: "#/components/schemas/Color"}
        number: {$ref: "#/components/schemas/Count", description: "The outbreak marker, after it moved."}
        source: *source
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - type: outbreak
          city: cairo
          color: black
          number: 4
          source: algiers
          text: The outbreak in Algiers sets off another in Cairo.
          rule: chain-reaction

    DiseaseEradicatedEvent:
      description: A cured disease has no cube left on the board.
      type: object
      required: [type, color, text, rule]
      properties:
        type: {type: string, const: disease_eradicated}
        color: {$ref: "#/components/schemas/Color"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: disease_eradicated, color: red, text: The red disease is eradicated., rule: eradication}]

    CorrectedEvent:
      description: A correction was made to a table game.
      type: object
      required: [type, via, text, rule]
      properties:
        type: {type: string, const: corrected}
        via: {$ref: "#/components/schemas/MoveType", description: The type of the correction.}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: corrected, via: set_cubes, text: The cubes in a city are corrected., rule: corrections}]

    TurnStartedEvent:
      description: A turn began.
      type: object
      required: [type, player, number, text, rule]
      properties:
        type: {type: string, const: turn_started}
        player: {$ref: "#/components/schemas/Seat"}
        number: {$ref: "#/components/schemas/Count", description: The new `turn.number`.}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: turn_started, player: 1, number: 12, text: Turn 12 is the Researcher's., rule: turn-order}]

    GameOverEvent:
      description: The game ended.
      type: object
      required: [type, result, text, rule]
      properties:
        type: {type: string, const: game_over}
        result: {$ref: "#/components/schemas/Result"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: game_over, result: won, text: All four diseases are cured. The team wins., rule: victory}]

    CardRetrievedEvent:
      description: The Archivist or Re-examined Research took a card from the discard pile.
      type: object
      required: [type, player, card, text, rule]
      properties:
        type: {type: string, const: card_retrieved}
        player: {$ref: "#/components/schemas/Seat", description: "Who gets it."}
        card: {$ref: "#/components/schemas/Card"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: card_retrieved, player: 0, card: lima, text: The Archivist takes Lima., rule: archivist}]

    CardShownEvent:
      description: The Troubleshooter showed the card of a direct flight, in place of `card_discarded`.
      type: object
      required: [type, player, card, text, rule]
      properties:
        type: {type: string, const: card_shown}
        player: {$ref: "#/components/schemas/Seat"}
        card: {$ref: "#/components/schemas/Card"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: card_shown, player: 0, card: lima, text: She shows Lima., rule: troubleshooter}]

    InfectionsSeenEvent:
      description: The Troubleshooter looked at the top infection cards.
      type: object
      required: [type, cards, text, rule]
      properties:
        type: {type: string, const: infections_seen}
        cards: {type: array, items: {$ref: "#/components/schemas/InfectionCard"}, description: "From the top."}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - {type: infections_seen, cards: [lagos, paris], text: Lagos and Paris are next., rule: troubleshooter}

    SamplesReturnedEvent:
      description: Samples of one color went back to the supply.
      type: object
      required: [type, player, color, count, text, rule]
      properties:
        type: {type: string, const: samples_returned}
        player: {$ref: "#/components/schemas/Seat"}
        color: {$ref: "#/components/schemas/Color"}
        count: {$ref: "#/components/schemas/Count"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - {type: samples_returned, player: 0, color: blue, count: 3, text: Three samples go back., rule:
           field-operative}

    RoleChangedEvent:
      description: New Assignment gave a seat another role.
      type: object
      required: [type, player, role, was, text, rule]
      properties:
        type: {type: string, const: role_changed}
        player: {$ref: "#/components/schemas/Seat"}
        role: {$ref: "#/components/schemas/Role"}
        was: {$ref: "#/components/schemas/Role"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples:
        - {type: role_changed, player: 0, role: generalist, was: medic, text: The Medic becomes the Generalist., rule:
           new-assignment}

    TravelBanEndedEvent:
      description: The ban ended, just before `turn_started`. No `card_discarded` goes with it.
      type: object
      required: [type, text, rule]
      properties:
        type: {type: string, const: travel_ban_ended}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: travel_ban_ended, text: The ban ends., rule: commercial-travel-ban}]

    StrainChosenEvent:
      description: A disease became the virulent strain, before the first `strain_card`.
      type: object
      required: [type, color, text, rule]
      properties:
        type: {type: string, const: strain_chosen}
        color: {$ref: "#/components/schemas/Color"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: strain_chosen, color: red, text: Red is the strain., rule: virulent-strain}]

    StrainCardEvent:
      description: A strain card took effect. What it does at once follows as other events.
      type: object
      required: [type, card, text, rule]
      properties:
        type: {type: string, const: strain_card}
        card: {$ref: "#/components/schemas/StrainCard"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: strain_card, card: hidden_pocket, text: Hidden Pocket takes effect., rule: hidden-pocket}]

    DiseaseReturnedEvent:
      description: Hidden Pocket made the eradicated strain merely cured. Its cubes follow.
      type: object
      required: [type, color, text, rule]
      properties:
        type: {type: string, const: disease_returned}
        color: {$ref: "#/components/schemas/Color"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: disease_returned, color: red, text: Red is back., rule: hidden-pocket}]

    CubesLostEvent:
      description: Unacceptable Loss took cubes from the supply, perhaps none.
      type: object
      required: [type, color, count, text, rule]
      properties:
        type: {type: string, const: cubes_lost}
        color: {$ref: "#/components/schemas/Color"}
        count: {$ref: "#/components/schemas/Count"}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: cubes_lost, color: red, count: 4, text: Four cubes are lost., rule: unacceptable-loss}]

    InfectionExtendedEvent:
      description: Rate Effect added a card to the infection step.
      type: object
      required: [type, text, rule]
      properties:
        type: {type: string, const: infection_extended}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: infection_extended, text: One more card is turned., rule: rate-effect}]

    MutationDrawnEvent:
      description: The infection step turned `mutation`, in place of `infection_drawn`.
      type: object
      required: [type, text, rule]
      properties:
        type: {type: string, const: mutation_drawn}
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: mutation_drawn, text: The card is a Mutation., rule: mutation}]

    MutatedEvent:
      description: The step `mutate` resolved an entry. Its cubes follow.
      type: object
      required: [type, card, city, text, rule]
      properties:
        type: {type: string, const: mutated}
        card: {$ref: "#/components/schemas/Mutation"}
        city:
          anyOf: [{$ref: "#/components/schemas/City"}, {type: "null"}]
          description: The bottom card, or null if none was turned.
        text: {$ref: "#/components/schemas/EventText"}
        rule: {$ref: "#/components/schemas/EventRule"}
      examples: [{type: mutated, card: mutation, city: lagos, text: The bottom card is Lagos., rule: mutation}]

    MoveRequest:
      description: A move to make on a state.
      type: object
      additionalProperties: false
      required: [state, move]
      properties:
        state: {$ref: "#/components/schemas/State"}
        move: {$ref: "#/components/schemas/Move"}
        advance: {$ref: "#/components/schemas/Advance", description: Default `decision`.}
        legal_moves: &list_moves
          type: boolean
          description: Whether the outcome also lists the legal moves of its state. Default false.

    GameRequest:
      description: A seeded game to set up. Every field may be left out; `players` and `roles` together is a 422.
      type: object
      additionalProperties: false
      properties:
        players:
          $ref: "#/components/schemas/Count"
          description: How many seats, 2 to 4 (5 in On the Brink), each with a role dealt from the seed. Default 4.
        roles:
          type: array
          maxItems: 16
          items: {anyOf: [{$ref: "#/components/schemas/Role"}, {type: "null"}]}
          description: For each seat, its role, or null to have one dealt from the seed.
        rules: {$ref: "#/components/schemas/RulesChoice"}
        seed:
          type: [string, integer]
          minLength: 1
          maxLength: 128
          minimum: 0
          maximum: 9223372036854775807
          description: >-
            Text, or a whole number that is taken as its digits. The default is random, with at least 128 bits; a
            short seed can be worked out from the set-up.
        first_player: &first_player
          $ref: "#/components/schemas/Seat"
          description: >-
            Who starts. By default, in 2013, the holder of the most populous city card (the lower seat on a tie); in
            2008, seat 0.
        legal_moves: *list_moves

    TableRequest:
      description: The set-up of a game on a real table.
      type: object
      additionalProperties: false
      required: [players, infected]
      properties:
        players:
          type: array
          maxItems: 16
          items: {$ref: "#/components/schemas/TablePlayer"}
          description: By seat; 2 to 4, or to 5 in On the Brink.
        infected:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/City"}
          description: >-
            The nine infection cards in the order turned. The first three get 3 cubes, the next three 2, the last
            three 1.
        rules: {$ref: "#/components/schemas/RulesChoice"}
        first_player: *first_player
        legal_moves: *list_moves

    TablePlayer:
      description: A seat at a table's set-up.
      type: object
      additionalProperties: false
      required: [role, hand]
      properties:
        role: {$ref: "#/components/schemas/Role"}
        hand:
          type: array
          maxItems: 128
          items: {$ref: "#/components/schemas/Card"}
          description: "The cards dealt: 4 with two players, 3 with three, 2 with four or five."

    PositionRequest:
      description: A position to complete.
      type: object
      additionalProperties: false
      required: [position]
      properties:
        position: {$ref: "#/components/schemas/Position"}
        even_piles:
          type: boolean
          description: >-
            For joining a real game late: instead of one pile, the player deck is what is left of the set-up's split,
            counted from the bottom. Only the top pile may lack its epidemic; any other count of epidemics, or `piles`
            given as well, is a 422. Default false.
        legal_moves: *list_moves

    LegalMovesRequest:
      description: A state whose legal moves are wanted.
      type: object
      additionalProperties: false
      properties:
        state: {$ref: "#/components/schemas/State"}
        types:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/MoveType"}
          description: List only moves of these types. Default all.
        position: {$ref: "#/components/schemas/Position", description: "In place of `state`."}
        fold:
          type: boolean
          description: >-
            Whether a card that removes chosen cubes is listed once, with no cubes, for `/v1/offers` to fill. Default
            false.

    OffersRequest:
      description: A move with the cubes chosen so far. Give exactly one of `state` and `position`.
      type: object
      additionalProperties: false
      required: [move]
      properties:
        state: {$ref: "#/components/schemas/State"}
        position: {$ref: "#/components/schemas/Position"}
        move: {$ref: "#/components/schemas/Move"}

    TripsRequest:
      description: A city to go to. Give exactly one of `state` and `position`.
      type: object
      additionalProperties: false
      required: [to]
      properties:
        state: {$ref: "#/components/schemas/State"}
        position: {$ref: "#/components/schemas/Position"}
        to: {$ref: "#/components/schemas/City"}

    CheckRequest:
      description: A move to judge. Give exactly one of `state` and `position`; both or neither is a 422.
      type: object
      additionalProperties: false
      required: [move]
      properties:
        state: {$ref: "#/components/schemas/State"}
        position: {$ref: "#/components/schemas/Position"}
        move: {$ref: "#/components/schemas/Move"}
        advance: {$ref: "#/components/schemas/Advance", description: Default `step`.}

    ReplayRequest:
      description: Moves to make one after another.
      type: object
      additionalProperties: false
      required: [moves]
      properties:
        state: {$ref: "#/components/schemas/State"}
        moves: {type: array, maxItems: 2000, items: {$ref: "#/components/schemas/Move"}}
        advance: {$ref: "#/components/schemas/Advance", description: Applies after each move. Default `step`.}
        position: {$ref: "#/components/schemas/Position", description: "In place of `state`."}
        legal_moves:
          type: boolean
          description: Whether the reply lists the legal moves of its state. Default false.

    BatchRequest:
      description: Independent moves, each on its own state.
      type: object
      additionalProperties: false
      required: [requests]
      properties:
        requests: {type: array, maxItems: 256, items: {$ref: "#/components/schemas/MoveRequest"}}

    ExpandRequest:
      description: Moves to try, each on the same state.
      type: object
      additionalProperties: false
      required: [moves]
      properties:
        state: {$ref: "#/components/schemas/State"}
        moves: {type: array, maxItems: 1024, items: {$ref: "#/components/schemas/Move"}}
        advance: {$ref: "#/components/schemas/Advance", description: Default `step`.}
        position: {$ref: "#/components/schemas/Position", description: "In place of `state`."}
        legal_moves:
          type: boolean
          description: Whether each outcome lists the legal moves of its state. Default false.

    OddsRequest:
      description: A state whose odds are wanted.
      type: object
      additionalProperties: false
      properties:
        state: {$ref: "#/components/schemas/State"}
        position: {$ref: "#/components/schemas/Position", description: "In place of `state`."}
        view: {$ref: "#/components/schemas/View", description: "In place of `state`."}

    AdviceRequest:
      description: A game to plan for.
      type: object
      additionalProperties: false
      properties:
        state: {$ref: "#/components/schemas/State"}
        view: {$ref: "#/components/schemas/View", description: "In place of `state`."}

    ViewRequest:
      description: A state to show to one seat.
      type: object
      additionalProperties: false
      required: [state, player]
      properties:
        state: {$ref: "#/components/schemas/State"}
        player: {$ref: "#/components/schemas/Seat", description: The viewer.}

    HostRequest:
      description: A game with closed hands, and perhaps a move in it. A `move` without `player` is a 422.
      type: object
      additionalProperties: false
      required: [state]
      properties:
        state: {$ref: "#/components/schemas/State"}
        player: {$ref: "#/components/schemas/Seat", description: The seat that sent the move.}
        move: {$ref: "#/components/schemas/Move"}
        consent:
          type: array
          maxItems: 16
          items: {$ref: "#/components/schemas/Seat"}
          description: The seats that have agreed to the move. Default none.

    SampleRequest:
      description: A view to make into a whole state.
      type: object
      additionalProperties: false
      required: [view, seed]
      properties:
        view: {$ref: "#/components/schemas/View"}
        seed:
          type: [string, integer]
          minLength: 1
          maxLength: 128
          minimum: 0
          maximum: 9223372036854775807
          description: >-
            Deals the hidden hands and becomes the state's seed. Text, or a whole number that is taken as its digits.

    DiagramRequest:
      description: What to draw. Give exactly one of `state`, `position` and `view`; any other number is a 422.
      type: object
      additionalProperties: false
      properties:
        state: {$ref: "#/components/schemas/State"}
        position: {$ref: "#/components/schemas/Position"}
        move: {$ref: "#/components/schemas/Move", description: A move to make first. The map then shows what it did.}
        moves:
          type: array
          maxItems: 64
          items: {$ref: "#/components/schemas/Move"}
          description: In place of `move`, a run of them, each a single step. The map shows what all of them did.
        view: {$ref: "#/components/schemas/View", description: "In place of `state`, and without `move`."}

    Status:
      description: What a state waits for, and other facts derived from it.
      type: object
      required: [awaiting, player, cards_needed, candidates, infection_rate, supply, stations_left]
      properties:
        awaiting:
          type: string
          enum: [action, discard, arrange_forecast, draw, epidemic, intensify, infect, nothing, strain, mutate]
          description: Any action, the choice or step of that name, or `nothing` once the game is over.
        player:
          type: [integer, "null"]
          minimum: 0
          description: Whom it waits for (the lowest seat, if several owe a discard), or null.
        cards_needed:
          $ref: "#/components/schemas/Count"
          description: How many cards the awaited step must name. Always 0 in a seeded game.
        candidates:
          type: array
          items: {$ref: "#/components/schemas/Candidate"}
          description: Every card, or color, that could be among those to name, sorted by id.
        infection_rate: {$ref: "#/components/schemas/Count", description: How many cards an infection step turns.}
        supply: {$ref: "#/components/schemas/Supply"}
        stations_left: {$ref: "#/components/schemas/Count", description: Research stations that are not on the board.}
      examples:
        - awaiting: action
          player: 0
          cards_needed: 0
          candidates: []
          infection_rate: 2
          supply: {black: 20, blue: 20, red: 20, yellow: 19}
          stations_left: 5

    Supply:
      description: The cubes of each color that are not on the board, kept as samples or lost.
      type: object
      required: [black, blue, red, yellow]
      properties:
        black: {$ref: "#/components/schemas/Count"}
        blue: {$ref: "#/components/schemas/Count"}
        red: {$ref: "#/components/schemas/Count"}
        yellow: {$ref: "#/components/schemas/Count"}
        purple: {$ref: "#/components/schemas/Count", description: "With Mutation only."}

    Outcome:
      description: A new state, and how it came about.
      type: object
      required: [state, events, applied, status]
      properties:
        state: {$ref: "#/components/schemas/State"}
        events: {type: array, items: {$ref: "#/components/schemas/Event"}, description: "What happened, in order."}
        applied:
          type: array
          items: {$ref: "#/components/schemas/Move"}
          description: >-
            The move as sent (in ids), then each step that the referee took after it; empty where there was no move. A
            game's `applied` lists, joined, replay it through `/v1/replay`.
        status: {$ref: "#/components/schemas/Status"}
        legal_moves:
          type: array
          items: {$ref: "#/components/schemas/Move"}
          description: The new state's legal moves, as from `/v1/legal-moves`. Present only when asked for.

    LegalMoves:
      description: The legal moves of a state.
      type: object
      required: [legal_moves, status]
      properties:
        legal_moves: {type: array, items: {$ref: "#/components/schemas/Move"}}
        status: {$ref: "#/components/schemas/Status"}

    Offers:
      description: How a choice of cubes can go on.
      type: object
      required: [cubes, complete]
      properties:
        cubes:
          type: array
          items: {$ref: "#/components/schemas/Cube"}
          description: Each cube that some legal move has beside those chosen.
        complete: {type: boolean, description: "Whether the move is legal as it stands."}

    Trips:
      description: The ways to a city.
      type: object
      required: [trips]
      properties:
        trips:
          type: array
          items: {$ref: "#/components/schemas/Trip"}
          description: By pawn, and then with the fewest cards first.

    Trip:
      description: Actions that take one pawn to the city.
      type: object
      required: [pawn, moves, cards]
      properties:
        pawn: {$ref: "#/components/schemas/Seat"}
        moves: {type: array, items: {$ref: "#/components/schemas/Move"}}
        cards: {type: array, items: {$ref: "#/components/schemas/Card"}, description: "The cards that they cost."}

    Verdict:
      description: Whether a move is legal, with what it does or why not.
      type: object
      required: [legal, outcome, violation, alternatives, rulings, plan]
      properties:
        legal: {type: boolean}
        outcome:
          anyOf: [{$ref: "#/components/schemas/Outcome"}, {type: "null"}]
          description: Null if the move is illegal.
        violation:
          anyOf: [{$ref: "#/components/schemas/Violation"}, {type: "null"}]
          description: Null if the move is legal.
        alternatives:
          type: array
          items: {$ref: "#/components/schemas/Move"}
          description: Legal moves to the same end. Which are offered may change between releases.
        rulings:
          type: array
          items: {type: string}
          description: >-
            The ids of the rulings that settle this very case, most specific first, whether the move is legal or not:
            special cases, then the roles and cards at work, then general rules. They are about the move alone, and
            not the steps that `advance` takes after it.
        plan:
          type: [array, "null"]
          items: {$ref: "#/components/schemas/Move"}
          description: >-
            For an illegal move with no alternative, the shortest run of this turn's actions to the same end, else
            null.

    Violation:
      description: Why a move is illegal.
      type: object
      required: [rule, detail]
      properties:
        rule: {type: string, description: The id of the ruling that it breaks.}
        detail: {type: string, description: "The reason, in the reply's language."}

    Replay:
      description: How far a list of moves got.
      type: object
      required: [state, status, steps, refused]
      properties:
        state: {$ref: "#/components/schemas/State", description: The state after the last legal move.}
        status: {$ref: "#/components/schemas/Status"}
        steps:
          type: array
          items: {$ref: "#/components/schemas/ReplayStep"}
          description: One for each move that was made, in order.
        refused:
          anyOf: [{$ref: "#/components/schemas/RefusedMove"}, {type: "null"}]
          description: The first illegal move, or null if all were legal.
        legal_moves:
          type: array
          items: {$ref: "#/components/schemas/Move"}
          description: The last state's legal moves. Present only when asked for.

    ReplayStep:
      description: What one move of a replay did.
      type: object
      required: [events]
      properties:
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}

    RefusedMove:
      description: The move that stopped a replay.
      type: object
      required: [index, rule, detail]
      properties:
        index: {$ref: "#/components/schemas/Count", description: "Its place in `moves`, from 0."}
        rule: {type: string, description: The id of the ruling that it breaks.}
        detail: {type: string, description: "The reason, in the reply's language."}

    Attempts:
      description: The answers to several moves.
      type: object
      required: [results]
      properties:
        results:
          type: array
          items: {$ref: "#/components/schemas/Attempt"}
          description: One for each move, in the order sent.

    Attempt:
      description: Exactly one of `outcome` and `problem`. A problem is the 409 or 422 that the move would get alone.
      type: object
      properties:
        outcome: {$ref: "#/components/schemas/Outcome"}
        problem: {$ref: "#/components/schemas/Problem"}

    Odds:
      description: Chances, from 0 to 1, for what remains of this turn.
      type: object
      required: [epidemic, double_epidemic, outbreak, cities, exact]
      properties:
        epidemic: {type: number, minimum: 0, maximum: 1, description: That at least one more epidemic begins.}
        double_epidemic: {type: number, minimum: 0, maximum: 1, description: That two more begin.}
        outbreak: {type: number, minimum: 0, maximum: 1, description: That there is at least one outbreak.}
        cities:
          type: object
          propertyNames: {$ref: "#/components/schemas/City"}
          additionalProperties: {type: number, minimum: 0, maximum: 1}
          description: By city id, that its infection card is turned, from the top or the bottom. Zeros are left out.
        exact:
          type: boolean
          description: >-
            False if the probabilities are estimated, which only Mutation can require. They are then within 0.02, and
            identical on every call.

    Advice:
      description: The built-in player's plan.
      type: object
      required: [moves, text]
      properties:
        moves:
          type: array
          items: {$ref: "#/components/schemas/Move"}
          description: >-
            Legal one after the other with `advance` at `step`. They end at the latest with the first move that turns a
            card, which is bare. There are none only when the game is over, or when a view's seat has nothing to do.
        text: {type: string, description: "Why, in a sentence."}

    SeatView:
      description: A game as one seat may know it. Nothing in it depends on where the unseen cards are.
      type: object
      required: [view, status, legal_moves]
      properties:
        view: {$ref: "#/components/schemas/View"}
        status:
          $ref: "#/components/schemas/Status"
          description: Its `candidates` for a draw come from `player_deck.unseen`.
        legal_moves:
          type: array
          items: {$ref: "#/components/schemas/Move"}
          description: That seat's legal moves, less those that would show a hidden card.

    Hosted:
      description: What came of a seat's move, in parts that each go to somebody else.
      type: object
      required: [state, needs_consent, refusal, seats, spectator]
      properties:
        state:
          $ref: "#/components/schemas/State"
          description: For the host alone. The next state, or the same one if no move was made.
        needs_consent:
          type: array
          items: {$ref: "#/components/schemas/Seat"}
          description: >-
            For the sender. The other seats whose pawn or hand the move touches, as its `pawn`, `giver` or `receiver`,
            and that have not agreed. If there is any, the move is not judged.
        refusal:
          anyOf: [{$ref: "#/components/schemas/Violation"}, {type: "null"}]
          description: For the sender. Why the move is illegal, or null.
        seats:
          type: array
          items: {$ref: "#/components/schemas/HostedSeat"}
          description: For each seat, its own.
        spectator: {$ref: "#/components/schemas/HostedSpectator"}

    HostedSeat:
      description: What one seat may know after a move.
      type: object
      required: [view, status, legal_moves, events]
      properties:
        view: {$ref: "#/components/schemas/View"}
        status: {$ref: "#/components/schemas/Status"}
        legal_moves:
          type: array
          items: {$ref: "#/components/schemas/Move"}
          description: That seat's legal moves, less those that would show a hidden card.
        events:
          type: array
          items: {$ref: "#/components/schemas/Event"}
          description: What happened. Another seat's `cards_drawn` lists only the cards that went to no hand.

    HostedSpectator:
      description: What anyone may know after a move. Every hand is hidden.
      type: object
      required: [view, status, events]
      properties:
        view: {$ref: "#/components/schemas/View"}
        status: {$ref: "#/components/schemas/Status"}
        events:
          type: array
          items: {$ref: "#/components/schemas/Event"}
          description: What happened. A `cards_drawn` lists only the cards that went to no hand.

    TrackerRequest:
      description: A game so far. `edition` and `cards` exclude each other, and so do `players` and `player_cards`.
      type: object
      additionalProperties: false
      properties:
        edition: {$ref: "#/components/schemas/Edition", description: That board's 48 infection cards. Default 2013.}
        cards:
          type: object
          minProperties: 1
          maxProperties: 200
          propertyNames: {$ref: "#/components/schemas/TrackedCard"}
          additionalProperties: {type: integer, minimum: 1, maximum: 100}
          description: Any infection deck, as name to copies.
        players: {$ref: "#/components/schemas/Count", description: "The base game's seats, 2 to 4. Default 4."}
        player_cards:
          type: integer
          minimum: 0
          maximum: 10000
          description: The cards in the player deck after the deal, without its epidemics.
        epidemics:
          type: integer
          minimum: 1
          maximum: 12
          description: One lies in each pile, and the larger piles are on top. Default 5.
        rate_track:
          type: array
          minItems: 1
          maxItems: 32
          items: {type: integer, minimum: 1, maximum: 100}
          description: The infection rates. The marker stops at the last. Default 2, 2, 2, 3, 3, 4, 4.
        setup_cards:
          type: integer
          minimum: 0
          maximum: 1000
          description: How many `infect` entries come before the first turn. Default 9.
        uncounted_cards:
          type: array
          maxItems: 200
          items: {$ref: "#/components/schemas/TrackedCard"}
          description: >-
            The cards that do not count toward the infection rate or `setup_cards`, so another card is drawn after
            each. A name that is not in the deck applies once `add` introduces it. Default none.
        log: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/TrackerEntry"}}

    TrackedCard:
      description: >-
        An infection card of the tracker. With a board's deck, a city may be given by any alias, and responses give
        its id. Any other name is the user's own text, and letter case matters. An exact match wins; otherwise names
        that differ only in Unicode composition, whitespace or invisible characters are the same card.
      type: string
      minLength: 1
      maxLength: 60

    TrackerEntryType:
      description: What happened to the infection deck.
      type: string
      enum: [infect, epidemic, end_turn, extra, forecast, remove, add, advance_rate]

    TrackerEntry:
      description: >-
        One line of the tracker's log, told apart by `type`. Every turn draws two player cards, which nobody enters: as
        many were epidemics as `epidemic` entries open the turn. If the piles cannot give that, the top ones are merged
        until they can. An empty infection deck is refilled from the discard pile, as one layer.
      oneOf:
        - {$ref: "#/components/schemas/InfectEntry"}
        - {$ref: "#/components/schemas/EpidemicEntry"}
        - {$ref: "#/components/schemas/EndTurnEntry"}
        - {$ref: "#/components/schemas/ExtraEntry"}
        - {$ref: "#/components/schemas/ForecastEntry"}
        - {$ref: "#/components/schemas/RemoveEntry"}
        - {$ref: "#/components/schemas/AddEntry"}
        - {$ref: "#/components/schemas/AdvanceRateEntry"}
      discriminator:
        propertyName: type
        mapping:
          infect: "#/components/schemas/InfectEntry"
          epidemic: "#/components/schemas/EpidemicEntry"
          end_turn: "#/components/schemas/EndTurnEntry"
          extra: "#/components/schemas/ExtraEntry"
          forecast: "#/components/schemas/ForecastEntry"
          remove: "#/components/schemas/RemoveEntry"
          add: "#/components/schemas/AddEntry"
          advance_rate: "#/components/schemas/AdvanceRateEntry"

    Anyway:
      description: >-
        Take the entry's card from wherever it is: the nearest layer that has it, or else the discard pile, or else the
        removed cards. Default false.
      type: boolean

    InfectEntry:
      description: A card is turned from the top layer and discarded. The turn ends with the rate's last card.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: infect}
        card: {$ref: "#/components/schemas/TrackedCard"}
        anyway: {$ref: "#/components/schemas/Anyway"}
      examples: [{type: infect, card: lima}]

    EpidemicEntry:
      description: >-
        The marker advances, a card is turned from the bottom layer, and it and the discard pile become the top layer.
        In an infection step that has begun, it first ends that turn.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: epidemic}
        card: {$ref: "#/components/schemas/TrackedCard"}
        anyway: {$ref: "#/components/schemas/Anyway"}
      examples: [{type: epidemic, card: lagos}]

    EndTurnEntry:
      description: The turn ends now, with its remaining cards unturned, as for One Quiet Night or a travel ban.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: end_turn}
        anyway: {$ref: "#/components/schemas/Anyway"}
      examples: [{type: end_turn}]

    ExtraEntry:
      description: A card is turned and discarded, but is not one of the infection step's.
      type: object
      additionalProperties: false
      required: [type, card, from]
      properties:
        type: {type: string, const: extra}
        card: {$ref: "#/components/schemas/TrackedCard"}
        from: {type: string, enum: [top, bottom]}
        anyway: {$ref: "#/components/schemas/Anyway"}
      examples: [{type: extra, card: lima, from: bottom}]

    ForecastEntry:
      description: These were the top cards. Each is now a layer of its own, in this order from the top.
      type: object
      additionalProperties: false
      required: [type, order]
      properties:
        type: {type: string, const: forecast}
        order: {type: array, minItems: 1, maxItems: 12, items: {$ref: "#/components/schemas/TrackedCard"}}
        anyway: {$ref: "#/components/schemas/Anyway"}
      examples: [{type: forecast, order: [lima, cairo]}]

    RemoveEntry:
      description: A card leaves the game, from the discard pile or else from the highest layer that has it.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: remove}
        card: {$ref: "#/components/schemas/TrackedCard"}
        anyway: {$ref: "#/components/schemas/Anyway"}
      examples: [{type: remove, card: lima}]

    AddEntry:
      description: A new card joins the discard pile.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: add}
        card: {$ref: "#/components/schemas/TrackedCard"}
        anyway: {$ref: "#/components/schemas/Anyway"}
      examples: [{type: add, card: Mutation}]

    AdvanceRateEntry:
      description: The infection rate marker advances without an epidemic. The new rate applies immediately.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: advance_rate}
        anyway: {$ref: "#/components/schemas/Anyway"}
      examples: [{type: advance_rate}]

    Tracked:
      description: The tracker's game after the last entry that fits. A name is repeated for each copy.
      type: object
      required: [infection_deck, infection_discard, infection_removed, turn, infection_rate, infections_left,
        player_cards_left, turns_left, piles_merged, epidemic_by_turn, next, refused]
      properties:
        infection_deck:
          type: array
          items: {type: array, items: {$ref: "#/components/schemas/TrackedCard"}}
          description: Layers from the top. Each is sorted, and lies in an unknown order.
        infection_discard:
          type: array
          items: {$ref: "#/components/schemas/TrackedCard"}
          description: In the order discarded.
        infection_removed: {type: array, items: {$ref: "#/components/schemas/TrackedCard"}, description: Sorted.}
        turn: {$ref: "#/components/schemas/Count", description: "The turn under way or next, and 0 during set-up."}
        infection_rate: {$ref: "#/components/schemas/Count"}
        infections_left: {$ref: "#/components/schemas/Count", description: The counted cards due in that turn.}
        player_cards_left:
          $ref: "#/components/schemas/Count"
          description: With the epidemics. A turn's two cards leave with its first `epidemic`, `infect` or `end_turn`.
        turns_left: {$ref: "#/components/schemas/Count", description: The draws that the player deck can still give.}
        piles_merged: {type: boolean, description: Whether piles had to be merged to fit the epidemics entered.}
        epidemic_by_turn:
          type: array
          items: {type: number, minimum: 0, maximum: 1}
          description: For each of those draws, the exact chance that it holds an epidemic.
        next:
          type: object
          additionalProperties: {type: number, minimum: 0, maximum: 1}
          description: >-
            By name, the exact chance that a copy is turned, from the top or the bottom, in what remains of that turn.
            Zeros are left out.
        refused:
          anyOf: [{$ref: "#/components/schemas/RefusedEntry"}, {type: "null"}]
          description: The first entry that cannot be, or null if all fit.

    RefusedEntry:
      description: The entry that stopped the tracker.
      type: object
      required: [index, detail]
      properties:
        index: {$ref: "#/components/schemas/Count", description: "Its place in `log`, from 0."}
        detail: {type: string, description: "The reason and the cards that could be there, in the reply's language."}

    Board:
      description: The fixed facts of one edition. Names are in the reply's language.
      type: object
      required: [edition, cities, roles, event_cards, rate_track, names]
      properties:
        edition: {$ref: "#/components/schemas/Edition"}
        cities:
          type: object
          propertyNames: {$ref: "#/components/schemas/City"}
          additionalProperties: {$ref: "#/components/schemas/BoardCity"}
          description: The 48 cities, by id.
        roles:
          type: object
          propertyNames: {$ref: "#/components/schemas/Role"}
          additionalProperties: {$ref: "#/components/schemas/Named"}
          description: The edition's roles, by id.
        event_cards:
          type: object
          propertyNames: {$ref: "#/components/schemas/Card"}
          additionalProperties: {$ref: "#/components/schemas/Named"}
          description: The event cards, by id.
        rate_track:
          type: array
          items: {$ref: "#/components/schemas/Count"}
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
        color: {$ref: "#/components/schemas/Color"}
        population: {type: integer, minimum: 0, description: Decides who starts in 2013.}
        lat: {type: number, description: Degrees north.}
        lon: {type: number, description: Degrees east.}
        neighbors:
          type: array
          items: {$ref: "#/components/schemas/City"}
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
      properties:
        name: {type: string}
      examples: [{name: Medic}]

    Ruleset:
      description: What a game with these choices is made of, for a client that holds no rules of its own.
      type: object
      required:
        [choices, colors, cubes, limits, roles, event_cards, player_cards, epidemic_cards, infection_cards,
         once_a_turn, phases, moves]
      properties:
        choices: {$ref: "#/components/schemas/RulesetChoices"}
        colors: {type: array, items: {$ref: "#/components/schemas/Color"}}
        cubes:
          type: object
          additionalProperties: {$ref: "#/components/schemas/Count"}
          description: How many cubes each color has.
        limits: {$ref: "#/components/schemas/RulesetLimits"}
        roles: {type: object, additionalProperties: {$ref: "#/components/schemas/RulesetRole"}}
        event_cards: {type: array, items: {$ref: "#/components/schemas/Card"}}
        player_cards: {type: array, items: {$ref: "#/components/schemas/Card"}, description: "All but the epidemics."}
        epidemic_cards:
          type: array
          items: {$ref: "#/components/schemas/Card"}
          description: What a draw calls an epidemic.
        infection_cards:
          type: array
          items: {$ref: "#/components/schemas/InfectionCard"}
          description: A name is repeated for each copy.
        once_a_turn:
          type: array
          items: {$ref: "#/components/schemas/OnceATurn"}
          description: What `turn.used` may hold.
        phases: {type: array, items: {$ref: "#/components/schemas/Phase"}}
        moves: {type: object, additionalProperties: {$ref: "#/components/schemas/MoveForm"}, description: "By type."}

    RulesetChoices:
      description: All that a group can choose.
      type: object
      required: [editions, house_rules, expansions]
      properties:
        editions: {type: array, items: {$ref: "#/components/schemas/Edition"}}
        house_rules: {type: array, items: {$ref: "#/components/schemas/HouseRule"}}
        expansions: {type: object, additionalProperties: {$ref: "#/components/schemas/RulesetExpansion"}}

    RulesetExpansion:
      description: An expansion, with the editions that it fits.
      type: object
      required: [name, editions, challenges]
      properties:
        name: {type: string}
        editions: {type: array, items: {$ref: "#/components/schemas/Edition"}}
        challenges: {type: object, additionalProperties: {$ref: "#/components/schemas/Named"}}

    RulesetLimits:
      description: The game's numbers.
      type: object
      required:
        [seats, epidemics, events, starting_hand, setup_cubes, cubes_per_city, stations, losing_outbreak,
         largest_hand, most_actions, cards_per_draw, forecast_cards, cubes_lost]
      properties:
        seats: {$ref: "#/components/schemas/Span"}
        epidemics: {$ref: "#/components/schemas/Span"}
        events:
          anyOf: [{$ref: "#/components/schemas/Span"}, {type: "null"}]
          description: Null where all event cards are played with.
        starting_hand:
          type: object
          additionalProperties: {$ref: "#/components/schemas/Count"}
          description: By the number of seats.
        setup_cubes:
          type: array
          items: {$ref: "#/components/schemas/Count"}
          description: For each infection card of the set-up.
        cubes_per_city: {$ref: "#/components/schemas/Count"}
        stations: {$ref: "#/components/schemas/Count"}
        losing_outbreak: {$ref: "#/components/schemas/Count"}
        largest_hand: {$ref: "#/components/schemas/Count"}
        most_actions: {$ref: "#/components/schemas/Count"}
        cards_per_draw: {$ref: "#/components/schemas/Count"}
        forecast_cards: {$ref: "#/components/schemas/Count"}
        cubes_lost: {$ref: "#/components/schemas/Count"}

    Span:
      description: The numbers that a group may choose.
      type: object
      required: [least, most]
      properties:
        least: {$ref: "#/components/schemas/Count"}
        most: {$ref: "#/components/schemas/Count"}
        per_seat: {$ref: "#/components/schemas/Count", description: "The default for each seat, if it goes by seats."}

    RulesetRole:
      description: A role's numbers.
      type: object
      required: [actions, hand_limit, keeps, pawn_color]
      properties:
        actions: {$ref: "#/components/schemas/Count"}
        hand_limit: {$ref: "#/components/schemas/Count"}
        keeps: {type: [string, "null"], description: "The field of a player in which it keeps things."}
        pawn_color: {type: string, description: "A CSS color."}

    MoveForm:
      description: The fields that a type of move has in this game.
      type: object
      required: [kind, fields, required, names]
      properties:
        kind: {type: string, enum: [action, step, event, free, discard, choice, correction]}
        fields: {type: array, items: {type: string}}
        required: {type: array, items: {type: string}}
        names: {type: [string, "null"], description: "The field in which a table names the cards that came up."}

    Rulings:
      description: A list of rulings.
      type: object
      required: [rules]
      properties:
        rules: {type: array, items: {$ref: "#/components/schemas/Ruling"}}
        outside:
          description: Null, unless the question is about a box that this search does not cover. Then `rules` is empty.
          type: [object, "null"]
          required: [product, text]
          properties:
            product:
              type: string
              description: The box, such as `legacy`, `in_the_lab`, or `on_the_brink` when that was not asked for.
            text: {type: string, description: Says so to the player.}

    Ruling:
      description: One rule, or the answer to one question about the rules.
      type: object
      required: [id, title, text, editions, authority, source, examples]
      properties:
        id: {type: string, description: Never changes. Events and refusals cite it as `rule`.}
        title: {type: string}
        text: {type: string}
        editions:
          type: array
          items: {$ref: "#/components/schemas/Edition"}
          description: The editions that it applies to.
        authority:
          type: string
          enum: [rulebook, inference, referee, house_rule]
          description: >-
            Where its main answer comes from: printed in the `rulebook`; an `inference` from printed text; this
            `referee`'s choice where nothing official settles it; or an optional, unofficial `house_rule`. Where
            the editions differ, it follows the `edition` asked for, or else 2013.
        source: {type: string, description: "Where to look it up, or what it rests on."}
        expansion: {type: [string, "null"], description: "The expansion that it belongs to, or null for the base game."}
        examples: {type: array, items: {$ref: "#/components/schemas/RulingExample"}}

    RulingExample:
      description: >-
        A position and moves that show a ruling at work. To play it, complete the position with `/v1/positions` and
        send the moves to `/v1/replay`.
      type: object
      required: [caption, position, moves, expected]
      properties:
        caption: {type: string, description: What the example shows.}
        position: {$ref: "#/components/schemas/Position"}
        moves:
          type: array
          items: {$ref: "#/components/schemas/Move"}
          description: >-
            Played in order, with `advance` set to `step`. In an example of a role or a card, the last is the move
            that the ruling settles, so `/v1/check` has the ruling among its `rulings`.
        expected: {$ref: "#/components/schemas/Expectation"}
        aftermath: {$ref: "#/components/schemas/Aftermath"}

    Aftermath:
      description: How play goes on after an example's `moves`, where that shows what the ruling has brought about.
      type: object
      required: [moves, expected]
      properties:
        moves: {type: array, items: {$ref: "#/components/schemas/Move"}}
        expected: {$ref: "#/components/schemas/Expectation"}

    Expectation:
      description: What an example's moves lead to.
      type: object
      required: [legal]
      properties:
        legal: {type: boolean, description: Whether the last move is legal.}
        rule: {type: string, description: The id of the ruling that refuses the last move.}
        events:
          type: array
          items: {type: object, additionalProperties: true}
          description: Each holds some of the fields of an event that the moves log, in the order logged.

    Problem:
      description: A refusal, in the form of RFC 9457.
      type: object
      required: [type, title, status, detail, code]
      properties:
        type:
          type: string
          description: >-
            A path on this server that explains the refusal: `/v1/rules/{rule}` for an illegal move, otherwise
            `/v1/problems/{code}`. It is `about:blank` for a 412, 414 or 416.
        title: {type: string, description: "The kind of refusal, in a few words."}
        status: {type: integer, description: The HTTP status.}
        detail:
          type: string
          description: What was wrong with this request and, where possible, how to go on. Wording may change.
        code:
          type: string
          description: >-
            For programs: `malformed_json` (400), `invalid_request` (400, 412, 414 or 416), `not_found` (404),
            `method_not_allowed` (405), `illegal_move` (409), `too_large` (413), `impossible_state` (422) or
            `internal_error` (500). A proxy may add `rate_limited` (429) and `unavailable` (503).
        rule: {type: string, description: "With `illegal_move`, the id of the ruling that the move breaks."}
        errors:
          type: array
          items: {$ref: "#/components/schemas/Fault"}
          description: With `invalid_request` and `impossible_state`, the causes, up to 20.
      examples:
        - type: /v1/rules/drive
          title: Illegal move
          status: 409
          detail: Chicago is not linked to Paris.
          code: illegal_move
          rule: drive

    Fault:
      description: One cause of a refusal.
      type: object
      required: [pointer, detail]
      properties:
        pointer:
          type: string
          description: >-
            Where in the request, as a JSON Pointer (RFC 6901) with keys as they were sent. In a batch's results it
            starts at that request.
        detail: {type: string, description: What is wrong there.}
        reason: {type: string, description: "With `impossible_state`, an id for the condition that is broken."}

    ProblemType:
      description: The explanation of one kind of refusal.
      type: object
      required: [code, status, title, text]
      properties:
        code: {type: string}
        status: {type: integer, description: The HTTP status that goes with it.}
        title: {type: string}
        text: {type: string, description: "When it is given, and what to do about it."}

    Health:
      description: The server is running.
      type: object
      required: [status]
      properties:
        status: {type: string, const: ok}
      examples: [{status: ok}]
