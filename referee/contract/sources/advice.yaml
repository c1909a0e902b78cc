# The routes of referee/web/views/advice.py, and the schemas that only they use.
paths:
  /v1/advise:
    post:
      operationId: advise
      tags: [analysis]
      summary: Ask the built-in player for a plan
      description: >-
        Plans from what the players know. It never reads the seed, so the plan is the same for every seed. For a
        `state` it plans for every seat, and for a `view` only for the seat whose hand is shown.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AdviceRequest'}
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
          description: The plan, and its reason.
          content: {application/json: {schema: {$ref: '#/components/schemas/Advice'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    AdviceRequest:
      description: A game to plan for.
      type: object
      additionalProperties: false
      properties:
        state: {$ref: '#/components/schemas/State'}
        view: {$ref: '#/components/schemas/View', description: An alternative to `state`.}
        include_labels: {$ref: '#/components/schemas/IncludeLabels'}
    Advice:
      description: The built-in player's plan.
      type: object
      required: [moves, text]
      properties:
        moves:
          type: array
          items: {$ref: '#/components/schemas/Move'}
          description: >-
            The moves, which are legal in this order with `advance` set to `step`. The plan ends no later than its
            first move that draws a card, and does not specify that card. It is empty only if the game is over or the
            view's seat has nothing to do.
        text: {type: string, description: 'The reason for the plan, as a translated sentence.'}
        labels: {$ref: '#/components/schemas/Labels'}
