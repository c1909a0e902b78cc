# The schemas of a state, a position and a view. The builder adds the enum values that list content.
components:
  schemas:
    City:
      description: >-
        A city, or its infection card. Each board has 48: `toronto` is on the 2008 board only, and `montreal` on
        the 2013 board only.
      type: string
    Color:
      description: A disease, identified by its color. `purple` exists only with Mutation.
      type: string
    Role:
      description: >-
        A role. `contingency_planner` and `quarantine_specialist` exist in 2013 only, and the last six in On the
        Brink.
      type: string
    Card:
      description: >-
        Any card: a city, an event card or an epidemic. Those after `epidemic` are On the Brink's: its event cards,
        strain cards, the infection card `mutation` and the mutation events.
      type: string
    InfectionCard:
      description: 'A card of the infection deck: a city or, with Mutation, one of the two `mutation` cards.'
      type: string
    Phase:
      description: >-
        The current part of the turn, and the input that it waits for.


        - `actions`: an action.

        - `draw`: the step `draw`.

        - `epidemic`: the step `epidemic`. In 2013 no event card may be played.

        - `intensify`: the step `intensify`. In 2013 the only event card allowed is Resilient Population.

        - `between_epidemics`: the step `epidemic`, for the second of two drawn together.

        - `infect`: the step `infect`, once for each card.

        - `turn_end`: a discard, only under the house rule `hand_limit_after_infection`.

        - `over`: nothing, and no move is legal.

        - `strain`: with Virulent Strain, the step `strain`, between `epidemic` and `intensify`. The only event card
        allowed is Resilient Population.

        - `mutation`: with Mutation, the step `mutate`, after a `draw` or an `infect`. No event card is allowed.


        Otherwise event cards are allowed in every phase. Two things interrupt a phase without changing it. While a
        Forecast is being arranged, only `arrange_forecast` is legal. While anyone is over the hand limit outside an
        epidemic or a mutation, only `discard`, `return_samples` and anyone's event cards are legal.
      type: string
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
        The edition, by year. The 2008 edition has Toronto instead of Montreal, five roles, `pass`, and no
        `operations_flight`. In it, the Researcher may give event cards, drawn epidemics are discarded, event cards
        are allowed in every phase except `over`, Resilient Population cannot remove a card drawn in the current
        infection step, and seat 0 starts by default.
      type: integer
    HouseRule:
      description: >-
        An unofficial variant, which is off unless it is listed.


        - `cured_stops_infection`: the step `infect` places no cube of a cured color. Epidemics and their outbreaks
        still do.

        - `hand_limit_after_infection`: nobody must discard in the phase `infect`. If anyone holds more than 7 cards
        when it ends, the phase becomes `turn_end`, and the next turn starts once no discard or Forecast is pending.
      type: string
    Expansion: {description: An expansion. `on_the_brink` needs the 2013 edition., type: string}
    Challenge:
      description: A challenge, which requires On the Brink. The two may be combined.
      type: string
    Result:
      description: >-
        How the game ended: with four cures, the eighth outbreak, a cube needed from an empty supply, or fewer than
        two player cards to draw.
      type: string
      enum: [won, lost_outbreaks, lost_cubes, lost_cards]
    Seat:
      description: >-
        A player's index in `players`. Play passes to the next higher seat, and from the last to seat 0. The maximum
        is only a size limit: a seat that does not exist is a 409 in a move and a 422 elsewhere.
      type: integer
      minimum: 0
      maximum: 1000000
      examples: [0]
    Count:
      description: >-
        A non-negative integer. The maximum is only a size limit, and the game's own limit is given where the number
        is used.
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
        edition: {$ref: '#/components/schemas/Edition'}
        epidemics:
          $ref: '#/components/schemas/Count'
          description: How many epidemic cards are in the game, 4 to 6, or to 7 in On the Brink.
        house_rules: {type: array, maxItems: 16, items: {$ref: '#/components/schemas/HouseRule'}}
        expansions:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/Expansion'}
          description: >-
            The enabled expansions. A game without any never has their fields, ids or moves, and its responses omit
            this field.
        challenges: {type: array, maxItems: 16, items: {$ref: '#/components/schemas/Challenge'}}
        events:
          $ref: '#/components/schemas/Count'
          description: >-
            In On the Brink, how many event cards are in the game: 0 to 13, by default two for each seat. Nobody knows
            which ones were excluded, so `player_deck.cards` lists those too.
    RulesChoice:
      description: >-
        The rules for a new game. The defaults are the 2013 edition, 5 epidemics and no house rules.
      type: object
      additionalProperties: false
      properties:
        edition: {$ref: '#/components/schemas/Edition'}
        epidemics:
          $ref: '#/components/schemas/Count'
          description: How many epidemic cards are in the game, 4 to 6, or to 7 in On the Brink.
        house_rules: {type: array, maxItems: 16, items: {$ref: '#/components/schemas/HouseRule'}}
        expansions:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/Expansion'}
          description: >-
            The enabled expansions. A game without any never has their fields, ids or moves, and its responses omit
            this field.
        challenges: {type: array, maxItems: 16, items: {$ref: '#/components/schemas/Challenge'}}
        events:
          $ref: '#/components/schemas/Count'
          description: >-
            In On the Brink, how many event cards are in the game: 0 to 13, by default two for each seat. Nobody knows
            which ones were excluded, so `player_deck.cards` lists those too.
    Player:
      description: One seat.
      type: object
      additionalProperties: false
      required: [role, city, hand]
      properties:
        role: {$ref: '#/components/schemas/Role'}
        city: {$ref: '#/components/schemas/City', description: Where the pawn stands.}
        hand:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/Card'}
          description: >-
            City and event cards: at most 9, or 11 in On the Brink. A player must discard above 7, or above 8 as the
            Archivist.
        stored:
          anyOf: [{$ref: '#/components/schemas/Card'}, {type: 'null'}]
          description: The event card on the Contingency Planner's role card, or null.
    Turn:
      description: The active player and the progress of the turn.
      type: object
      additionalProperties: false
      required: [number, player, phase, actions_left, operations_flight_used, epidemics_pending, infections_done]
      properties:
        number:
          $ref: '#/components/schemas/Count'
          description: The turn's number, from 1 and capped at 1,000.
        player: {$ref: '#/components/schemas/Seat', description: The active player.}
        phase: {$ref: '#/components/schemas/Phase'}
        actions_left:
          $ref: '#/components/schemas/Count'
          description: 1 to 4 (9 in On the Brink) in the phase `actions`, otherwise 0.
        operations_flight_used:
          type: boolean
          description: Whether the Operations Expert has used his flight. Only a new turn clears it.
        epidemics_pending:
          $ref: '#/components/schemas/Count'
          description: >-
            The number of epidemics that are drawn but have not begun: 1 or 2 in `epidemic`, 0 or 1 in `intensify`, 1
            in `between_epidemics`, its last value in `over`, and otherwise 0.
        infections_done:
          $ref: '#/components/schemas/Count'
          description: >-
            The number of cards drawn so far in an infection step (in the base game, fewer than the rate), and
            otherwise 0.
        forecast:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
          description: >-
            The seat that must arrange a Forecast, or null. While it is set, only `arrange_forecast` is legal.
    Pile:
      description: >-
        A part of the player deck, within which its epidemics may be anywhere. Setup makes one pile for each epidemic.
      type: object
      additionalProperties: false
      required: [size, epidemics]
      properties:
        size:
          $ref: '#/components/schemas/Count'
          description: How many cards it has, epidemics included.
        epidemics: {$ref: '#/components/schemas/Count', description: How many of them are epidemics.}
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
          items: {$ref: '#/components/schemas/Card'}
          description: The deck's city and event cards, in an order that nobody knows. Epidemics are not listed.
        piles:
          type: array
          maxItems: 64
          items: {$ref: '#/components/schemas/Pile'}
          description: >-
            The piles, with the top one first. Their sizes add up to the length of `cards` plus their epidemics.
    Cubes:
      description: The cubes on the board, by city. At most 3 of a color are in a city, and 24 on the board.
      type: object
      maxProperties: 128
      propertyNames: {$ref: '#/components/schemas/City'}
      additionalProperties: {$ref: '#/components/schemas/CityCubes'}
      examples: [{algiers: {black: 3}, paris: {black: 1, blue: 2}}]
    CityCubes:
      description: The cubes in one city, by color.
      type: object
      maxProperties: 16
      propertyNames: {$ref: '#/components/schemas/Color'}
      additionalProperties: {$ref: '#/components/schemas/Count'}
    Diseases:
      description: The status of each disease.
      type: object
      additionalProperties: false
      required: [black, blue, red, yellow]
      properties:
        black: {$ref: '#/components/schemas/DiseaseStatus'}
        blue: {$ref: '#/components/schemas/DiseaseStatus'}
        red: {$ref: '#/components/schemas/DiseaseStatus'}
        yellow: {$ref: '#/components/schemas/DiseaseStatus'}
    State:
      description: >-
        A whole game at one moment. It holds only what the players know, and never the order of a shuffled deck.


        A response has every field, sorts by id each list whose order has no meaning, and omits zero counts and empty
        cities, piles and layers. A request may include those and use any order, and may omit `seed`, `stored`,
        `forecast` and `result` when they are null.


        A state is impossible (422) unless it meets the limits given on its fields, and all of these conditions:


        - Each of the 53 city and event cards (On the Brink has more) is in exactly one of a hand, `stored`,
        `player_deck.cards`, `player_discard` and `player_removed`. Each infection card is in exactly one of the three
        `infection_` fields.

        - Its ids and fields belong to its edition, expansions and challenges, and every referenced seat exists.

        - The piles' epidemics, `turn.epidemics_pending` and `rate_marker` add up to `rules.epidemics`, and no pile
        has more epidemics than cards.

        - A cured color has cubes on the board but none in the Medic's city. An eradicated color has none.

        - `result` is `won` if and only if no disease is active (purple may be off the board instead), and
        `lost_outbreaks` if and only if `outbreaks` is 8.

        - `turn.forecast` is set only in a phase that allows Forecast, with at most six cards in the top layer.

        - The phase `turn_end` requires its house rule and a pending discard or Forecast.


        A possible state need not be reachable in play. Every state that the referee returns is possible, and has a
        legal move unless the game is over.
      type: object
      additionalProperties: false
      required: [format, rules, players, turn, cubes, stations, diseases, outbreaks, rate_marker, quiet_night, player_deck,
        player_discard, player_removed, infection_deck, infection_discard, infection_removed]
      properties:
        format: {$ref: '#/components/schemas/Format'}
        rules: {$ref: '#/components/schemas/Rules'}
        seed:
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          description: >-
            In a seeded game, the string from which the referee picks every card. It is null in a table game, whose
            moves specify the drawn cards. Whoever knows the seed can compute the future draws.
        players:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/Player'}
          description: 'One entry for each seat, with distinct roles: 2 to 4, or up to 5 in On the Brink.'
        turn: {$ref: '#/components/schemas/Turn'}
        cubes: {$ref: '#/components/schemas/Cubes'}
        stations:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/City'}
          description: The cities with a research station; 1 to 6, distinct.
        diseases: {$ref: '#/components/schemas/Diseases'}
        outbreaks:
          $ref: '#/components/schemas/Count'
          description: The outbreak marker, 0 to 8. At 8 the game is lost.
        rate_marker:
          $ref: '#/components/schemas/Count'
          description: >-
            The number of epidemics that have begun, which is an index (from 0) into the infection rate track 2, 2, 2,
            3, 3, 4, 4.
        quiet_night:
          type: boolean
          description: Whether the next infection step that has not begun will be skipped.
        player_deck: {$ref: '#/components/schemas/PlayerDeck'}
        player_discard:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/Card'}
          description: Oldest first. In 2008 it holds one `epidemic` for each that was drawn; in 2013, none.
        player_removed:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/Card'}
          description: Event cards that left the game by being played from the Contingency Planner's role card.
        infection_deck:
          type: array
          maxItems: 128
          items:
            type: array
            maxItems: 128
            items: {$ref: '#/components/schemas/InfectionCard'}
          description: The layers, with the top one first. The order within a layer is unknown. The deck is never empty.
        infection_discard:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/InfectionCard'}
          description: Oldest first.
        infection_removed:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/InfectionCard'}
          description: Infection cards taken out of the game by Resilient Population.
        result:
          anyOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]
          description: Set if and only if the phase is `over`.
      examples:
      - format: 1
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
          cards: [algiers, baghdad, bangkok, beijing, bogota, buenos_aires, chennai, chicago, forecast, government_grant,
            ho_chi_minh_city, hong_kong, istanbul, jakarta, johannesburg, karachi, khartoum, kinshasa, kolkata,
            lagos, los_angeles, madrid, manila, mexico_city, montreal, moscow, mumbai, new_york, one_quiet_night,
            resilient_population, san_francisco, santiago, sao_paulo, seoul, shanghai, st_petersburg, taipei, washington]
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
        - [algiers, atlanta, baghdad, bangkok, beijing, buenos_aires, cairo, chennai, delhi, essen, ho_chi_minh_city,
          hong_kong, istanbul, jakarta, johannesburg, khartoum, kinshasa, kolkata, lima, london, los_angeles, mexico_city,
          milan, mumbai, new_york, paris, san_francisco, santiago, sao_paulo, shanghai, st_petersburg, taipei, tehran,
          tokyo]
        infection_discard: [seoul, chicago, moscow, montreal]
        infection_removed: []
        result: null
    Position:
      description: >-
        A partial state, with the fields of `State`. The referee fills in each omitted field and never changes one
        that is given, so a cured color without a cube is a 422 instead of being marked as eradicated.


        - The defaults are an empty board in turn 1 of a table game, with one station and every pawn in Atlanta, and
        empty hands.

        - If there are fewer than two seats, the first unused of `scientist` and `researcher` is added for each.

        - The turn's counters take the lowest value that the phase allows, but `actions_left` is 4. `result` is never
        inferred.

        - Unlisted infection cards form a bottom layer, under those that are given.

        - Unlisted player cards are in the deck, in one pile with the epidemics that have not begun and are not
        pending.

        - If `player_deck.cards` is given, `piles` is required. Unlisted cards then go under the given discards, in id
        order.

        - If `piles` is given and `rate_marker` is not, the marker is computed from the piles.

        - In 2008, missing `epidemic` cards go to the very bottom of the player discard pile.

        - In On the Brink, `rules.events` is 13 if `player_deck.cards` is given. Otherwise it is two for each seat, or
        the number of event cards outside the deck if that is larger. The Generalist has 5 actions. If
        `infections_done` is set, `infections_left` is the rest of the rate, but at least 1 in the phase `infect`.
        Without `piles`, `rate_marker` counts the strain cards whose epidemic has begun. Unlisted `mutation` cards go
        to the bottom of the infection discard pile.
      type: object
      additionalProperties: false
      properties:
        format: {$ref: '#/components/schemas/Format'}
        rules: {$ref: '#/components/schemas/RulesChoice'}
        seed: {type: [string, 'null'], minLength: 1, maxLength: 128}
        players:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/PositionPlayer'}
        turn: {$ref: '#/components/schemas/PositionTurn'}
        cubes:
          $ref: '#/components/schemas/Cubes'
          description: >-
            In a request, a city may have a bare count of cubes of its own color, so `{"paris": 3}` is
            `{"paris": {"blue": 3}}`. A response always has the second form.
        stations: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/City'}}
        diseases: {$ref: '#/components/schemas/PositionDiseases'}
        outbreaks: {$ref: '#/components/schemas/Count'}
        rate_marker: {$ref: '#/components/schemas/Count'}
        quiet_night: {type: boolean}
        player_deck: {$ref: '#/components/schemas/PositionPlayerDeck'}
        player_discard: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/Card'}}
        player_removed: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/Card'}}
        infection_deck:
          type: array
          maxItems: 128
          items:
            type: array
            maxItems: 128
            items: {$ref: '#/components/schemas/InfectionCard'}
        infection_discard:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/InfectionCard'}
        infection_removed:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/InfectionCard'}
        result: {anyOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
      examples: [{players: [{role: medic, city: cairo}], cubes: {cairo: {black: 3}}}]
    PositionPlayer:
      description: A seat in a position, with the fields of `Player`. Only the role must be given.
      type: object
      additionalProperties: false
      required: [role]
      properties:
        role: {$ref: '#/components/schemas/Role'}
        city: {$ref: '#/components/schemas/City'}
        hand: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/Card'}}
        stored: {anyOf: [{$ref: '#/components/schemas/Card'}, {type: 'null'}]}
    PositionTurn:
      description: Any part of a `Turn`. The default is the first action of seat 0 in turn 1.
      type: object
      additionalProperties: false
      properties:
        number: {$ref: '#/components/schemas/Count'}
        player: {$ref: '#/components/schemas/Seat'}
        phase: {$ref: '#/components/schemas/Phase'}
        actions_left: {$ref: '#/components/schemas/Count'}
        operations_flight_used: {type: boolean}
        epidemics_pending: {$ref: '#/components/schemas/Count'}
        infections_done: {$ref: '#/components/schemas/Count'}
        forecast: {type: [integer, 'null'], minimum: 0, maximum: 1000000}
    PositionDiseases:
      description: Any part of `Diseases`. An omitted color is active.
      type: object
      additionalProperties: false
      properties:
        black: {$ref: '#/components/schemas/DiseaseStatus'}
        blue: {$ref: '#/components/schemas/DiseaseStatus'}
        red: {$ref: '#/components/schemas/DiseaseStatus'}
        yellow: {$ref: '#/components/schemas/DiseaseStatus'}
    PositionPlayerDeck:
      description: Any part of a `PlayerDeck`. `cards` without `piles` is a 422.
      type: object
      additionalProperties: false
      properties:
        cards: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/Card'}}
        piles: {type: array, maxItems: 64, items: {$ref: '#/components/schemas/Pile'}}
    View:
      description: >-
        What one seat may know when hands are closed: a `State` without the seed, the other hands, or the list of
        cards in the player deck.
      type: object
      additionalProperties: false
      required: [format, rules, players, turn, cubes, stations, diseases, outbreaks, rate_marker, quiet_night, player_deck,
        player_discard, player_removed, infection_deck, infection_discard, infection_removed]
      properties:
        format: {$ref: '#/components/schemas/Format'}
        rules: {$ref: '#/components/schemas/Rules'}
        players: {type: array, maxItems: 16, items: {$ref: '#/components/schemas/ViewPlayer'}}
        turn: {$ref: '#/components/schemas/Turn'}
        cubes: {$ref: '#/components/schemas/Cubes'}
        stations: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/City'}}
        diseases: {$ref: '#/components/schemas/Diseases'}
        outbreaks: {$ref: '#/components/schemas/Count'}
        rate_marker: {$ref: '#/components/schemas/Count'}
        quiet_night: {type: boolean}
        player_deck: {$ref: '#/components/schemas/ViewPlayerDeck'}
        player_discard: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/Card'}}
        player_removed: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/Card'}}
        infection_deck:
          type: array
          maxItems: 128
          items:
            type: array
            maxItems: 128
            items: {$ref: '#/components/schemas/InfectionCard'}
        infection_discard:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/InfectionCard'}
        infection_removed:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/InfectionCard'}
        result: {anyOf: [{$ref: '#/components/schemas/Result'}, {type: 'null'}]}
    ViewPlayer:
      description: A seat in a view.
      type: object
      additionalProperties: false
      required: [role, city, hand, hand_size]
      properties:
        role: {$ref: '#/components/schemas/Role'}
        city: {$ref: '#/components/schemas/City'}
        hand:
          type: [array, 'null']
          maxItems: 128
          items: {$ref: '#/components/schemas/Card'}
          description: The viewer's own hand; null for every other seat.
        hand_size: {$ref: '#/components/schemas/Count', description: How many cards the seat holds.}
        stored: {anyOf: [{$ref: '#/components/schemas/Card'}, {type: 'null'}]}
    ViewPlayerDeck:
      description: The player deck in a view.
      type: object
      additionalProperties: false
      required: [unseen, piles]
      properties:
        unseen:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/Card'}
          description: The city and event cards in the deck and in the hidden hands, together.
        piles:
          type: array
          maxItems: 64
          items: {$ref: '#/components/schemas/Pile'}
          description: Top first, as in the state.
