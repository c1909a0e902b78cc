# The routes of referee/web/views/hosted_games.py, and the schemas that only they use.
paths:
  /v1/view:
    post:
      operationId: getView
      tags: [analysis]
      summary: Show a game to one seat
      description: >-
        Hides the seed and the other players' cards, so that the host of a game with closed hands can forward the
        whole response to that player.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ViewRequest'}
            examples:
              first_seat:
                summary: What the Medic knows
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
                  player: 0
      responses:
        '200':
          description: The view, with that seat's legal moves.
          content: {application/json: {schema: {$ref: '#/components/schemas/SeatView'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/host:
    post:
      operationId: hostMove
      tags: [play]
      summary: Make one seat's move in a game with closed hands
      description: >-
        Evaluates the move as that seat's, whatever its `player` says, and takes no automatic step. A seat cannot make
        corrections. Without a move, it returns the current game. Nothing that a seat receives depends on the seed or
        on the location of unseen cards, except what an accepted move shows to the table or a consenting seat reveals.
        In a table game, a draw that specifies a card of another hand, or more event cards than the deck has left,
        must be rejected. The sender learns that, so every seat gets a `draw_rejected` event.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HostRequest'}
            examples:
              end_actions:
                summary: The first seat ends its actions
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
                  player: 0
                  move: {type: end_actions}
      responses:
        '200':
          description: The state for the host, and the data to forward to each seat. A rejected move is also a 200.
          content: {application/json: {schema: {$ref: '#/components/schemas/Hosted'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    ViewRequest:
      description: A state to show to one seat.
      type: object
      additionalProperties: false
      required: [state, player]
      properties:
        state: {$ref: '#/components/schemas/State'}
        player: {$ref: '#/components/schemas/Seat', description: The viewer.}
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    HostRequest:
      description: A game with closed hands, and an optional move. A `move` without `player` is a 422.
      type: object
      additionalProperties: false
      required: [state]
      properties:
        state: {$ref: '#/components/schemas/State'}
        player: {$ref: '#/components/schemas/Seat', description: The seat that sent the move.}
        move: {$ref: '#/components/schemas/Move'}
        consent:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/Seat'}
          description: The seats that have agreed to the move. Default none.
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    SeatView:
      description: A game as one seat may know it. Nothing in it depends on where the unseen cards are.
      type: object
      required: [view, status, legal_moves]
      properties:
        view: {$ref: '#/components/schemas/View'}
        status:
          $ref: '#/components/schemas/Status'
          description: Its `candidates` for a draw come from `player_deck.unseen`.
        legal_moves:
          type: array
          items: {$ref: '#/components/schemas/Move'}
          description: That seat's legal moves, except those that would reveal a hidden card.
        labels: {$ref: '#/components/schemas/Labels'}
    Hosted:
      description: The result of a seat's move, divided by recipient.
      type: object
      required: [state, needs_consent, refusal, seats, spectator]
      properties:
        state:
          $ref: '#/components/schemas/State'
          description: Only for the host. The next state, or the same one if no move was made.
        needs_consent:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: >-
            For the sender. Each other seat that is the move's `pawn`, `giver` or `receiver` and has not agreed. If
            there is any, the move is not evaluated.
        refusal:
          anyOf: [{$ref: '#/components/schemas/Violation'}, {type: 'null'}]
          description: For the sender. Why the move is illegal, or null.
        seats:
          type: array
          items: {$ref: '#/components/schemas/HostedSeat'}
          description: One entry for each seat, to be forwarded only to that seat.
        spectator: {$ref: '#/components/schemas/HostedSpectator'}
    HostedSeat:
      description: What one seat may know after a move.
      type: object
      required: [view, status, legal_moves, events]
      properties:
        view: {$ref: '#/components/schemas/View'}
        status: {$ref: '#/components/schemas/Status'}
        legal_moves:
          type: array
          items: {$ref: '#/components/schemas/Move'}
          description: That seat's legal moves, except those that would reveal a hidden card.
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: What happened. Another seat's `cards_drawn` lists only the cards that went to no hand.
        labels: {$ref: '#/components/schemas/Labels'}
    HostedSpectator:
      description: What anyone may know after a move. Every hand is hidden.
      type: object
      required: [view, status, events]
      properties:
        view: {$ref: '#/components/schemas/View'}
        status: {$ref: '#/components/schemas/Status'}
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: What happened. A `cards_drawn` lists only the cards that went to no hand.
