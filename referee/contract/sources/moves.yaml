# The routes of referee/web/views/moves.py, and the schemas that only they use.
paths:
  /v1/moves:
    post:
      operationId: applyMove
      tags: [play]
      summary: Make a move
      description: >-
        Validates the state and the move, applies the move, and takes the automatic steps that `advance` allows. To
        undo, send an older state.


        The example is the rulebook's double outbreak, in a table game. Seoul and Paris have been drawn, and the third
        card is Algiers, which has 3 black cubes. Its outbreak causes another in Cairo, so Istanbul, which is next to
        both, gets two cubes.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoveRequest'}
            examples:
              double_outbreak:
                summary: Algiers breaks out, and then Cairo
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
          description: The move was legal.
          content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '409': {$ref: '#/components/responses/IllegalMove'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/check:
    post:
      operationId: checkMove
      tags: [rules]
      summary: Ask whether a move is legal
      description: >-
        Judges one move in a state or a position. An illegal move is not an error here: the response is a 200 that
        cites the rule and lists the legal moves with the same goal.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CheckRequest'}
            examples:
              wrong_flight:
                summary: Can the Paris card charter a flight from Atlanta to Paris?
                value:
                  position: {players: [{role: medic, city: atlanta, hand: [paris]}]}
                  move: {type: charter_flight, to: paris}
      responses:
        '200':
          description: The verdict, legal or not.
          content: {application/json: {schema: {$ref: '#/components/schemas/Verdict'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/replay:
    post:
      operationId: replayMoves
      tags: [play]
      summary: Apply a list of moves in order
      description: >-
        Applies up to 2,000 moves in order, and stops at the first illegal one. That is still a 200, with the last
        legal state, and the reason in `refused`.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReplayRequest'}
            examples:
              four_actions:
                summary: The Medic spends his four actions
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
                  moves:
                  - {type: treat, color: blue}
                  - {type: drive, to: atlanta}
                  - {type: discover_cure, cards: [atlanta, essen, london, milan, paris]}
                  - {type: direct_flight, to: lima}
      responses:
        '200':
          description: The last legal state, and the log of each move.
          content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/batch:
    post:
      operationId: applyBatch
      tags: [bots]
      summary: Make moves in many games at once
      description: >-
        Processes up to 256 bodies of `/v1/moves` independently. An illegal move or an impossible state becomes that
        request's `problem` and does not affect the others. A request that does not match the schema makes the whole
        batch a 400.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BatchRequest'}
            examples:
              two_games:
                summary: A move in a seeded game and one in a table game
                value:
                  requests:
                  - state:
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
                    move: {type: treat, color: blue}
                  - state:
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
                          jakarta, johannesburg, khartoum, kinshasa, los_angeles, mexico_city, miami, montreal,
                          mumbai, new_york, paris, san_francisco, sao_paulo, seoul, shanghai, st_petersburg, taipei,
                          washington]
                        piles: [{size: 8, epidemics: 0}, {size: 10, epidemics: 1}, {size: 10, epidemics: 1}]
                      player_discard: [government_grant, bangkok, beijing, manila, tokyo, airlift, delhi, karachi,
                        moscow, tehran, osaka, one_quiet_night, riyadh, forecast, kolkata, chicago, london, madrid,
                        milan, chennai, resilient_population]
                      player_removed: []
                      infection_deck:
                      - [algiers, cairo, istanbul, jakarta, london, miami, mumbai, santiago, taipei, washington]
                      - [atlanta, baghdad, bangkok, beijing, bogota, buenos_aires, chennai, chicago, delhi, essen,
                        ho_chi_minh_city, hong_kong, johannesburg, karachi, khartoum, kinshasa, kolkata, lagos,
                        lima, los_angeles, madrid, manila, mexico_city, milan, montreal, moscow, new_york, osaka,
                        riyadh, san_francisco, sao_paulo, shanghai, st_petersburg, sydney, tehran, tokyo]
                      infection_discard: [seoul, paris]
                      infection_removed: []
                      result: null
                    move: {type: infect, city: miami}
      responses:
        '200':
          description: An outcome or a problem for each request.
          content: {application/json: {schema: {$ref: '#/components/schemas/Attempts'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/expand:
    post:
      operationId: expandMoves
      tags: [bots]
      summary: Try many moves on one state
      description: >-
        Applies each of up to 1,024 moves to the same state, as a search does to expand a node. An illegal move
        becomes that result's `problem`. To enumerate the possible draws, set `seed` to null and specify the cards.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ExpandRequest'}
            examples:
              three_tries:
                summary: Two legal moves and an illegal one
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
                  moves:
                  - {type: treat, color: blue}
                  - {type: airlift, pawn: 0, to: karachi}
                  - {type: drive, to: paris}
      responses:
        '200':
          description: An outcome or a problem for each move.
          content: {application/json: {schema: {$ref: '#/components/schemas/Attempts'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    Advance:
      description: >-
        Which steps the referee takes automatically after the move. It never takes an action or makes a choice. In a
        table game it takes no step that draws a card, and after a correction it takes no step.


        - `step`: no further step.

        - `decision`: steps until an action or a choice is required, or someone could play an event card or make a
        free move. To decline, send the awaited step.

        - `turn`: steps until an action or a choice is required.
      type: string
      enum: [step, decision, turn]
    MoveRequest:
      description: A move to make on a state.
      type: object
      additionalProperties: false
      required: [state, move]
      properties:
        state: {$ref: '#/components/schemas/State'}
        move: {$ref: '#/components/schemas/Move'}
        advance: {$ref: '#/components/schemas/Advance', description: Default `decision`.}
        legal_moves:
          type: boolean
          description: Whether the outcome also lists the legal moves of its state. Default false.
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    CheckRequest:
      description: A move to judge. Give exactly one of `state` and `position`; both or neither is a 422.
      type: object
      additionalProperties: false
      required: [move]
      properties:
        state: {$ref: '#/components/schemas/State'}
        position: {$ref: '#/components/schemas/Position'}
        move: {$ref: '#/components/schemas/Move'}
        advance: {$ref: '#/components/schemas/Advance', description: Default `step`.}
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    ReplayRequest:
      description: Moves to make one after another.
      type: object
      additionalProperties: false
      required: [moves]
      properties:
        state: {$ref: '#/components/schemas/State'}
        moves: {type: array, maxItems: 2000, items: {$ref: '#/components/schemas/Move'}}
        advance:
          $ref: '#/components/schemas/Advance'
          description: Applies after each move. Default `step`.
        position: {$ref: '#/components/schemas/Position', description: An alternative to `state`.}
        legal_moves:
          type: boolean
          description: Whether the response lists the legal moves of its state. Default false.
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
        include_states:
          type: boolean
          description: >-
            Whether each step also has its `state`, which counts as 12 of the response's 40,000 events. Default false.
    BatchRequest:
      description: Independent moves, each on its own state.
      type: object
      additionalProperties: false
      required: [requests]
      properties:
        requests: {type: array, maxItems: 256, items: {$ref: '#/components/schemas/MoveRequest'}}
    ExpandRequest:
      description: Moves to try, each on the same state.
      type: object
      additionalProperties: false
      required: [moves]
      properties:
        state: {$ref: '#/components/schemas/State'}
        moves: {type: array, maxItems: 1024, items: {$ref: '#/components/schemas/Move'}}
        advance: {$ref: '#/components/schemas/Advance', description: Default `step`.}
        position: {$ref: '#/components/schemas/Position', description: An alternative to `state`.}
        legal_moves:
          type: boolean
          description: Whether each outcome lists the legal moves of its state. Default false.
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    Verdict:
      description: Whether a move is legal, with its outcome or the rule that it violates.
      type: object
      required: [legal, outcome, violation, alternatives, rulings, plan]
      properties:
        legal: {type: boolean}
        outcome:
          anyOf: [{$ref: '#/components/schemas/Outcome'}, {type: 'null'}]
          description: Null if the move is illegal.
        violation:
          anyOf: [{$ref: '#/components/schemas/Violation'}, {type: 'null'}]
          description: Null if the move is legal.
        alternatives:
          type: array
          items: {$ref: '#/components/schemas/Move'}
          description: The legal moves with the same goal. Which are offered may change between releases.
        rulings:
          type: array
          items: {type: string}
          description: >-
            The ids of the rulings that decide this move, whether or not it is legal: special cases first, then the
            roles and cards involved, then general rules. They do not cover the automatic steps after the move.
        plan:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Move'}
          description: >-
            For an illegal move with no alternative, the moves with the fewest actions of this turn that achieve
            its goal, or null. Free moves and forced discards cost no action, and no event card is played.
        plan_is_complete:
          type: boolean
          description: >-
            False if the search for `plan` stopped at its work limit. A null `plan` then does not prove that there
            is none, and a shorter plan may exist.
        labels: {$ref: '#/components/schemas/Labels'}
        alternative_labels:
          $ref: '#/components/schemas/Labels'
          description: The labels of `alternatives`, while `labels` describes `plan`.
    Replay:
      description: The result of applying a list of moves.
      type: object
      required: [state, status, steps, refused]
      properties:
        state:
          $ref: '#/components/schemas/State'
          description: The state after the last legal move.
        status: {$ref: '#/components/schemas/Status'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/ReplayStep'}
          description: One for each move that was made, in order.
        refused:
          anyOf: [{$ref: '#/components/schemas/RefusedMove'}, {type: 'null'}]
          description: The first illegal move, or null if all were legal.
        legal_moves:
          type: array
          items: {$ref: '#/components/schemas/Move'}
          description: The last state's legal moves. Present only if the request sets `legal_moves`.
        labels: {$ref: '#/components/schemas/Labels'}
    ReplayStep:
      description: What one move of a replay did.
      type: object
      required: [events]
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        state:
          $ref: '#/components/schemas/State'
          description: The state after the move. Present only with `include_states`.
    RefusedMove:
      description: The move that stopped a replay.
      type: object
      required: [index, rule, detail]
      properties:
        index: {$ref: '#/components/schemas/Count', description: 'Its index in `moves`, from 0.'}
        rule: {type: string, description: The id of the violated ruling.}
        detail: {type: string, description: 'The reason, in the response''s language.'}
        corrections: {$ref: '#/components/schemas/Corrections'}
    Attempts:
      description: The results of several moves.
      type: object
      required: [results]
      properties:
        results:
          type: array
          items: {$ref: '#/components/schemas/Attempt'}
          description: One for each move, in the order sent.
    Attempt:
      description: >-
        Exactly one of `outcome` and `problem`. The problem is the 409 or 422 that the move would get in a request of
        its own.
      type: object
      properties:
        outcome: {$ref: '#/components/schemas/Outcome'}
        problem: {$ref: '#/components/schemas/Problem'}
    Problem:
      description: A rejection, in the format of RFC 9457.
      type: object
      required: [type, title, status, detail, code]
      properties:
        type:
          type: string
          description: >-
            A path on this server that explains the rejection: `/v1/rules/{rule}` for an illegal move, and otherwise
            `/v1/problems/{code}`. It is `about:blank` for a 412, 414 or 416.
        title: {type: string, description: A short name for the kind of problem.}
        status: {type: integer, description: The HTTP status.}
        detail:
          type: string
          description: What was wrong with this request and, where possible, how to correct it. The wording may change.
        code:
          type: string
          description: >-
            For programs: `malformed_json` (400), `invalid_request` (400, 412, 414 or 416), `not_found` (404), `method_not_allowed`
            (405), `illegal_move` (409), `too_large` (413), `impossible_state` (422) or `internal_error` (500).
            A proxy may add `rate_limited` (429) and `unavailable` (503).
        rule:
          type: string
          description: With `illegal_move`, the id of the violated ruling.
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: With `invalid_request` and `impossible_state`, the causes, up to 20.
        corrections: {$ref: '#/components/schemas/Corrections'}
      examples:
      - type: /v1/rules/drive
        title: Illegal move
        status: 409
        detail: Chicago is not linked to Paris.
        code: illegal_move
        rule: drive
    Fault:
      description: One cause of a rejection.
      type: object
      required: [pointer, detail]
      properties:
        pointer:
          type: string
          description: >-
            The location in the request, as a JSON Pointer (RFC 6901) with the keys as they were sent. In a batch's
            results, it is relative to that request.
        detail: {type: string, description: What is wrong there.}
        reason:
          type: string
          description: With `impossible_state`, the id of the violated condition.
