# The schemas that several subjects share. The builder adds the members of `Move` and `Event`.
components:
  schemas:
    Candidate:
      description: 'A value that a step may have to specify: a card, or a color for the step `strain`.'
      type: string
    MoveType: {description: The `type` of a move., type: string}
    Proposer:
      description: >-
        Who proposes a move. If given, it must be the seat entitled to make it. A request may give a role instead,
        as for `MoveSeat`.
      type: integer
      minimum: 0
      maximum: 1000000
      examples: [0]
      x-also-accepts: {$ref: '#/components/schemas/Role'}
    MoveSeat:
      description: >-
        A `Seat` in a move. A request may give a role instead, such as `medic`, for the seat that has it in the state
        in which the move is made. A role that no seat has is a 422. A response always has the number.
      type: integer
      minimum: 0
      maximum: 1000000
      examples: [0]
      x-also-accepts: {$ref: '#/components/schemas/Role'}
    Move:
      description: >-
        Anything that changes a state. `type` is the discriminator. Except in `/v1/host`, the referee assumes that
        every affected player has agreed to the move. There are six kinds:


        - **Actions** belong to the active player in the phase `actions`, and cost one action. After the last one, the
        phase is `draw`. The Dispatcher pays from his own hand for any pawn that he moves. No action or event card may
        move a pawn to the city that it is in.

        - **Event cards** belong to whoever holds or stores the card, can be played on anyone's turn, and cost no
        action. A card from a hand is discarded, and a stored one leaves the game.

        - **Free moves** are the abilities of On the Brink's roles that cost no action.

        - **Choices**, such as a discard, belong to the player who must make them.

        - **Steps** are the rest of the active player's turn. The referee may take them automatically: see `Advance`.

        - **Corrections** make a table game match the physical board. Anyone may make one at no cost, even while a
        player must discard, but only `restate` is allowed during a Forecast or after the end. They are never listed
        as legal moves. A correction is rejected in a seeded game, or if the result would be an impossible state.


        After every move, the Medic removes cured colors from his city, a cured color with no cubes is eradicated, and
        then the referee checks for a win. An id or a field of an expansion that the game has not enabled is rejected
        under the rule `expansions`.
    Cube:
      description: One cube on the board.
      type: object
      additionalProperties: false
      required: [city, color]
      properties:
        city: {$ref: '#/components/schemas/City'}
        color: {$ref: '#/components/schemas/Color'}
    Event:
      description: >-
        One entry of the log. `type` is the discriminator. A move logs its cost, then its effect, then the
        consequences. Setup logs nine `cubes_placed`, then `turn_started`.
    EventText:
      description: What happened, as a translated sentence. The wording may change.
      type: string
    EventRule:
      description: The id of the ruling that best explains an event, for `/v1/rules/{id}`.
      type: string
    EventStoredEvent:
      description: >-
        The Contingency Planner took an event card from the player discard pile onto his role card.
      type: object
      required: [type, player, card, text, rule]
      properties:
        type: {type: string, const: event_stored}
        player: {$ref: '#/components/schemas/Seat'}
        card: {$ref: '#/components/schemas/Card'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: event_stored
        player: 2
        card: airlift
        text: The Contingency Planner stores Airlift.
        rule: contingency-planner
    InfectionSkippedEvent:
      description: One Quiet Night skipped the infection step.
      type: object
      required: [type, text, rule]
      properties:
        type: {type: string, const: infection_skipped}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: infection_skipped
        text: The infection step is skipped.
        rule: one-quiet-night
    InfectionRemovedEvent:
      description: Resilient Population took an infection card out of the game.
      type: object
      required: [type, city, text, rule]
      properties:
        type: {type: string, const: infection_removed}
        city: {$ref: '#/components/schemas/City'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: infection_removed
        city: lagos
        text: The Lagos infection card leaves the game.
        rule: resilient-population
    ForecastRevealedEvent:
      description: Forecast revealed the top infection cards.
      type: object
      required: [type, cards, text, rule]
      properties:
        type: {type: string, const: forecast_revealed}
        cards:
          type: array
          items: {$ref: '#/components/schemas/InfectionCard'}
          description: Sorted by id.
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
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
          items: {$ref: '#/components/schemas/InfectionCard'}
          description: The cards, with the top one first.
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: forecast_arranged
        order: [london, taipei, miami, istanbul, cairo, algiers]
        text: The forecast cards go back, with London on top.
        rule: forecast
    CardRetrievedEvent:
      description: The Archivist or Re-examined Research took a card from the discard pile.
      type: object
      required: [type, player, card, text, rule]
      properties:
        type: {type: string, const: card_retrieved}
        player: {$ref: '#/components/schemas/Seat', description: The seat that receives the card.}
        card: {$ref: '#/components/schemas/Card'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: card_retrieved
        player: 0
        card: lima
        text: The Archivist takes Lima.
        rule: archivist
    CardShownEvent:
      description: The Troubleshooter showed the card for a direct flight instead of discarding it.
      type: object
      required: [type, player, card, text, rule]
      properties:
        type: {type: string, const: card_shown}
        player: {$ref: '#/components/schemas/Seat'}
        card: {$ref: '#/components/schemas/Card'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: card_shown
        player: 0
        card: lima
        text: She shows Lima.
        rule: troubleshooter
    InfectionsSeenEvent:
      description: The Troubleshooter looked at the top infection cards.
      type: object
      required: [type, cards, text, rule]
      properties:
        type: {type: string, const: infections_seen}
        cards:
          type: array
          items: {$ref: '#/components/schemas/InfectionCard'}
          description: The cards, with the top one first.
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: infections_seen
        cards: [lagos, paris]
        text: Lagos and Paris are next.
        rule: troubleshooter
    SamplesReturnedEvent:
      description: Samples of one color went back to the supply.
      type: object
      required: [type, player, color, count, text, rule]
      properties:
        type: {type: string, const: samples_returned}
        player: {$ref: '#/components/schemas/Seat'}
        color: {$ref: '#/components/schemas/Color'}
        count: {$ref: '#/components/schemas/Count'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: samples_returned
        player: 0
        color: blue
        count: 3
        text: Three samples go back.
        rule: field-operative
    RoleChangedEvent:
      description: New Assignment gave a seat another role.
      type: object
      required: [type, player, role, was, text, rule]
      properties:
        type: {type: string, const: role_changed}
        player: {$ref: '#/components/schemas/Seat'}
        role: {$ref: '#/components/schemas/Role'}
        was: {$ref: '#/components/schemas/Role'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: role_changed
        player: 0
        role: generalist
        was: medic
        text: The Medic becomes the Generalist.
        rule: new-assignment
    TravelBanEndedEvent:
      description: The Commercial Travel Ban ended, just before `turn_started`. No `card_discarded` accompanies it.
      type: object
      required: [type, text, rule]
      properties:
        type: {type: string, const: travel_ban_ended}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples: [{type: travel_ban_ended, text: The ban ends., rule: commercial-travel-ban}]
    StrainChosenEvent:
      description: A disease became the virulent strain, before the first `strain_card`.
      type: object
      required: [type, color, text, rule]
      properties:
        type: {type: string, const: strain_chosen}
        color: {$ref: '#/components/schemas/Color'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: strain_chosen
        color: red
        text: Red is the strain.
        rule: virulent-strain
    StrainCardEvent:
      description: A strain card took effect. Its immediate consequences follow as other events.
      type: object
      required: [type, card, text, rule]
      properties:
        type: {type: string, const: strain_card}
        card: {$ref: '#/components/schemas/StrainCard'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: strain_card
        card: hidden_pocket
        text: Hidden Pocket takes effect.
        rule: hidden-pocket
    DiseaseReturnedEvent:
      description: Hidden Pocket changed the strain from eradicated to cured. Its cubes follow as other events.
      type: object
      required: [type, color, text, rule]
      properties:
        type: {type: string, const: disease_returned}
        color: {$ref: '#/components/schemas/Color'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: disease_returned
        color: red
        text: Red is back.
        rule: hidden-pocket
    CubesLostEvent:
      description: Unacceptable Loss removed cubes from the supply. The count may be 0.
      type: object
      required: [type, color, count, text, rule]
      properties:
        type: {type: string, const: cubes_lost}
        color: {$ref: '#/components/schemas/Color'}
        count: {$ref: '#/components/schemas/Count'}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: cubes_lost
        color: red
        count: 4
        text: Four cubes are lost.
        rule: unacceptable-loss
    InfectionExtendedEvent:
      description: Rate Effect added a card to the infection step.
      type: object
      required: [type, text, rule]
      properties:
        type: {type: string, const: infection_extended}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - {type: infection_extended, text: One more card is turned., rule: rate-effect}
    MutationDrawnEvent:
      description: The infection step drew `mutation`. This event replaces `infection_drawn`.
      type: object
      required: [type, text, rule]
      properties:
        type: {type: string, const: mutation_drawn}
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples: [{type: mutation_drawn, text: The card is a Mutation., rule: mutation}]
    MutatedEvent:
      description: The step `mutate` resolved an entry of `turn.mutations`. Its cubes follow as other events.
      type: object
      required: [type, card, city, text, rule]
      properties:
        type: {type: string, const: mutated}
        card: {$ref: '#/components/schemas/Mutation'}
        city:
          anyOf: [{$ref: '#/components/schemas/City'}, {type: 'null'}]
          description: The bottom card, or null if none was drawn.
        text: {$ref: '#/components/schemas/EventText'}
        rule: {$ref: '#/components/schemas/EventRule'}
      examples:
      - type: mutated
        card: mutation
        city: lagos
        text: The bottom card is Lagos.
        rule: mutation
    Status:
      description: The input that a state waits for, and other values derived from the state.
      type: object
      required: [awaiting, player, cards_needed, candidates, infection_rate, supply, stations_left]
      properties:
        awaiting:
          type: string
          enum: [action, nothing]
          description: >-
            The next input: any `action`, the choice or step of this name, or `nothing` if the game is over.
        player:
          type: [integer, 'null']
          minimum: 0
          description: The seat that must provide the input (the lowest, if several must discard), or null.
        cards_needed:
          $ref: '#/components/schemas/Count'
          description: The number of cards that the awaited step must specify. It is always 0 in a seeded game.
        candidates:
          type: array
          items: {$ref: '#/components/schemas/Candidate'}
          description: Every card or color that the awaited step could specify, sorted by id.
        infection_rate:
          $ref: '#/components/schemas/Count'
          description: The number of cards that an infection step draws.
        supply: {$ref: '#/components/schemas/Supply'}
        stations_left:
          $ref: '#/components/schemas/Count'
          description: Research stations that are not on the board.
      examples:
      - awaiting: action
        player: 0
        cards_needed: 0
        candidates: []
        infection_rate: 2
        supply: {black: 20, blue: 20, red: 20, yellow: 19}
        stations_left: 5
    Supply:
      description: The number of cubes of each color that are available to be placed.
      type: object
      required: [black, blue, red, yellow]
      properties:
        black: {$ref: '#/components/schemas/Count'}
        blue: {$ref: '#/components/schemas/Count'}
        red: {$ref: '#/components/schemas/Count'}
        yellow: {$ref: '#/components/schemas/Count'}
    Outcome:
      description: A new state, with the moves and events that produced it.
      type: object
      required: [state, events, applied, status]
      properties:
        state: {$ref: '#/components/schemas/State'}
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
          description: What happened, in order.
        applied:
          type: array
          items: {$ref: '#/components/schemas/Move'}
          description: >-
            The move in its canonical form, then each step that the referee took automatically. It is empty for a
            setup. To replay a game, send its first state and its concatenated `applied` lists to `/v1/replay`.
        status: {$ref: '#/components/schemas/Status'}
        legal_moves:
          type: array
          items: {$ref: '#/components/schemas/Move'}
          description: >-
            The new state's legal moves, as from `/v1/legal-moves`. Present only if the request sets `legal_moves`.
        labels: {$ref: '#/components/schemas/Labels'}
    IncludeLabels:
      description: >-
        Whether the response's legal moves, plan, trips or advised moves also have `labels`. In a batch or an expansion,
        a labelled move counts as 10 of the response's 50,000 legal moves. Default false.
      type: boolean
    Labels:
      description: >-
        One translated sentence for each move, in order, with its cities and the cards that it costs. A move of a plan
        is described in the state in which it is made. Present only with `include_labels`.
      type: array
      items: {type: string}
    Corrections:
      description: >-
        Suggested correction moves. They are present only if a table game rejects a card that may really have been
        drawn, and never in `/v1/host`. After these moves, in order, the rejected move is accepted. They only move the
        rejected cards or merge piles, so they do not undo the effects of an earlier wrong card.
      type: array
      items: {$ref: '#/components/schemas/Move'}
    Violation:
      description: Why a move is illegal.
      type: object
      required: [rule, detail]
      properties:
        rule: {type: string, description: The id of the violated ruling.}
        detail: {type: string, description: 'The reason, as a translated sentence.'}
        corrections: {$ref: '#/components/schemas/Corrections'}
    TrackerEntryType:
      description: What happened to the infection deck.
      type: string
      enum: [infect, epidemic, end_turn, extra, forecast, remove, add, advance_rate]
