# The routes of referee/web/views/tracker.py, and the schemas that only they use.
paths:
  /v1/tracker:
    post:
      operationId: track
      tags: [analysis]
      summary: Track only the infection deck
      description: >-
        Tracks a physical infection deck, standard or custom, and the number of player cards. It has no cubes and
        never declares a loss. The request is the whole game so far, so undo by sending a shorter `log`, and correct
        an error by editing its entry. An impossible entry is reported in `refused`, with the status 200.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrackerRequest'}
            examples:
              board:
                summary: The first card of a setup
                value: {players: 2, epidemics: 4, log: [{type: infect, card: lima}]}
              home_made:
                summary: A custom deck, just after an epidemic
                value:
                  cards: {Harbor: 3, Old Town: 2, Mill: 1}
                  player_cards: 20
                  epidemics: 2
                  setup_cards: 1
                  log: [{type: infect, card: Mill}, {type: epidemic, card: Harbor}]
      responses:
        '200':
          description: The game after the last valid entry.
          content: {application/json: {schema: {$ref: '#/components/schemas/Tracked'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/ImpossibleState'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    TrackerRequest:
      description: A game so far. `edition` and `cards` are mutually exclusive, and so are `players` and `player_cards`.
      type: object
      additionalProperties: false
      properties:
        edition:
          $ref: '#/components/schemas/Edition'
          description: That board's 48 infection cards. Default 2013.
        cards:
          type: object
          minProperties: 1
          maxProperties: 200
          propertyNames: {$ref: '#/components/schemas/TrackedCard'}
          additionalProperties: {type: integer, minimum: 1, maximum: 100}
          description: A custom infection deck, as the number of copies of each name.
        players:
          $ref: '#/components/schemas/Count'
          description: The number of seats in the base game, 2 to 4. Default 4.
        player_cards:
          type: integer
          minimum: 0
          maximum: 10000
          description: The cards in the player deck after the deal, without its epidemics.
        epidemics:
          type: integer
          minimum: 1
          maximum: 12
          description: The number of epidemics. Each pile has one, and the larger piles are on top. Default 5.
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
          items: {$ref: '#/components/schemas/TrackedCard'}
          description: >-
            The cards that do not count toward the infection rate or `setup_cards`, so another card is drawn after
            each. A name that is not in the deck applies once `add` introduces it. Default none.
        log:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/TrackerEntry'}
    TrackedCard:
      description: >-
        An infection card of the tracker. With a board's deck, a city may be given by any alias, and responses give
        its id. Any other name is the user's own text, and letter case matters. An exact match wins; otherwise names
        that differ only in Unicode composition, whitespace or invisible characters are the same card.
      type: string
      minLength: 1
      maxLength: 60
    TrackerEntry:
      description: >-
        One entry of the tracker's log. `type` is the discriminator. Every turn draws two player cards, which are not
        entered: the `epidemic` entries at the start of a turn say how many were epidemics. If the piles do not allow
        that, the top ones are merged until they do. An empty infection deck is refilled from the discard pile, as one
        layer.
      oneOf:
      - {$ref: '#/components/schemas/InfectEntry'}
      - {$ref: '#/components/schemas/EpidemicEntry'}
      - {$ref: '#/components/schemas/EndTurnEntry'}
      - {$ref: '#/components/schemas/ExtraEntry'}
      - {$ref: '#/components/schemas/ForecastEntry'}
      - {$ref: '#/components/schemas/RemoveEntry'}
      - {$ref: '#/components/schemas/AddEntry'}
      - {$ref: '#/components/schemas/AdvanceRateEntry'}
      discriminator:
        propertyName: type
        mapping:
          infect: '#/components/schemas/InfectEntry'
          epidemic: '#/components/schemas/EpidemicEntry'
          end_turn: '#/components/schemas/EndTurnEntry'
          extra: '#/components/schemas/ExtraEntry'
          forecast: '#/components/schemas/ForecastEntry'
          remove: '#/components/schemas/RemoveEntry'
          add: '#/components/schemas/AddEntry'
          advance_rate: '#/components/schemas/AdvanceRateEntry'
    Anyway:
      description: >-
        Take the entry's card from wherever it is: the nearest layer that has it, or else the discard pile, or else
        the removed cards. Default false.
      type: boolean
    InfectEntry:
      description: A card is drawn from the top layer and discarded. The rate's last card ends the turn.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: infect}
        card: {$ref: '#/components/schemas/TrackedCard'}
        anyway: {$ref: '#/components/schemas/Anyway'}
      examples: [{type: infect, card: lima}]
    EpidemicEntry:
      description: >-
        The marker advances, a card is drawn from the bottom layer, and that card and the discard pile become the top
        layer. If an infection step has begun, this first ends that turn.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: epidemic}
        card: {$ref: '#/components/schemas/TrackedCard'}
        anyway: {$ref: '#/components/schemas/Anyway'}
      examples: [{type: epidemic, card: lagos}]
    EndTurnEntry:
      description: The turn ends without drawing its remaining cards, as for One Quiet Night or a travel ban.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: end_turn}
        anyway: {$ref: '#/components/schemas/Anyway'}
      examples: [{type: end_turn}]
    ExtraEntry:
      description: A card is drawn and discarded outside the infection step.
      type: object
      additionalProperties: false
      required: [type, card, from]
      properties:
        type: {type: string, const: extra}
        card: {$ref: '#/components/schemas/TrackedCard'}
        from: {type: string, enum: [top, bottom]}
        anyway: {$ref: '#/components/schemas/Anyway'}
      examples: [{type: extra, card: lima, from: bottom}]
    ForecastEntry:
      description: These were the top cards. Each is now a layer of its own, in this order from the top.
      type: object
      additionalProperties: false
      required: [type, order]
      properties:
        type: {type: string, const: forecast}
        order:
          type: array
          minItems: 1
          maxItems: 12
          items: {$ref: '#/components/schemas/TrackedCard'}
        anyway: {$ref: '#/components/schemas/Anyway'}
      examples: [{type: forecast, order: [lima, cairo]}]
    RemoveEntry:
      description: A card leaves the game, from the discard pile or else from the highest layer that has it.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: remove}
        card: {$ref: '#/components/schemas/TrackedCard'}
        anyway: {$ref: '#/components/schemas/Anyway'}
      examples: [{type: remove, card: lima}]
    AddEntry:
      description: A new card joins the discard pile.
      type: object
      additionalProperties: false
      required: [type, card]
      properties:
        type: {type: string, const: add}
        card: {$ref: '#/components/schemas/TrackedCard'}
        anyway: {$ref: '#/components/schemas/Anyway'}
      examples: [{type: add, card: Mutation}]
    AdvanceRateEntry:
      description: The infection rate marker advances without an epidemic. The new rate applies immediately.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: advance_rate}
        anyway: {$ref: '#/components/schemas/Anyway'}
      examples: [{type: advance_rate}]
    Tracked:
      description: The tracker's game after the last valid entry. A name is repeated for each copy.
      type: object
      required: [infection_deck, infection_discard, infection_removed, turn, infection_rate, infections_left, player_cards_left,
        turns_left, piles_merged, epidemic_by_turn, next, refused]
      properties:
        infection_deck:
          type: array
          items: {type: array, items: {$ref: '#/components/schemas/TrackedCard'}}
          description: The layers, with the top one first. Each is sorted, because its real order is unknown.
        infection_discard:
          type: array
          items: {$ref: '#/components/schemas/TrackedCard'}
          description: In the order discarded.
        infection_removed:
          type: array
          items: {$ref: '#/components/schemas/TrackedCard'}
          description: Sorted.
        turn:
          $ref: '#/components/schemas/Count'
          description: The current or next turn, or 0 during setup.
        infection_rate: {$ref: '#/components/schemas/Count'}
        infections_left:
          $ref: '#/components/schemas/Count'
          description: The number of counted cards still to draw in that turn.
        player_cards_left:
          $ref: '#/components/schemas/Count'
          description: >-
            The size of the player deck, including epidemics. A turn's two cards are subtracted at its first
            `epidemic`, `infect` or `end_turn`.
        turns_left:
          $ref: '#/components/schemas/Count'
          description: The number of draws that remain in the player deck.
        piles_merged:
          type: boolean
          description: Whether piles had to be merged to allow the logged epidemics.
        epidemic_by_turn:
          type: array
          items: {type: number, minimum: 0, maximum: 1}
          description: For each of those draws, the exact probability that it has an epidemic.
        next:
          type: object
          additionalProperties: {type: number, minimum: 0, maximum: 1}
          description: >-
            For each name, the exact probability that a copy is drawn, from the top or the bottom, in the rest of that
            turn. Zeros are omitted.
        refused:
          anyOf: [{$ref: '#/components/schemas/RefusedEntry'}, {type: 'null'}]
          description: The first invalid entry, or null if all are valid.
    RefusedEntry:
      description: The entry that stopped the tracker.
      type: object
      required: [index, detail]
      properties:
        index: {$ref: '#/components/schemas/Count', description: 'Its index in `log`, from 0.'}
        detail:
          type: string
          description: The reason and the possible cards, as a translated sentence.
