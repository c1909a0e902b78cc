# The JSON Schemas of the expansion's events and state fields. An entry with an existing name extends that schema.
InfectionCard: {enum: [mutation]}
StrainCard:
  description: With Virulent Strain, an epidemic card.
  type: string
  enum: [chronic_effect, complex_molecular_structure, government_interference, hidden_pocket, rate_effect, slippery_slope,
    unacceptable_loss, uncounted_populations]
Mutation:
  description: The infection card `mutation`, or a mutation event.
  type: string
  enum: [mutation, mutation_intensifies, mutation_spreads, mutation_threatens]
OnceATurn:
  description: An effect that can be used once per turn.
  type: string
  enum: [archivist, epidemiologist, field_operative, generalist, rate_effect]
Samples:
  description: In On the Brink, the Field Operative's cubes, by color. Default none.
  type: object
  maxProperties: 16
  propertyNames: {$ref: '#/components/schemas/Color'}
  additionalProperties: {$ref: '#/components/schemas/Count'}
Strain:
  description: The state of the Virulent Strain challenge. By default, no strain has been chosen yet.
  type: object
  additionalProperties: false
  properties:
    color:
      anyOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
      description: One of the four standard colors. It is null if and only if `cards` is empty.
    cards:
      type: array
      maxItems: 128
      items: {$ref: '#/components/schemas/StrainCard'}
      description: The strain cards that have taken effect.
    pending:
      type: array
      maxItems: 128
      items: {$ref: '#/components/schemas/StrainCard'}
      description: >-
        The strain cards that are drawn but not yet resolved, with the next one first. There is one for each pending
        epidemic, and one more in the phase `strain`.
    cubes_lost:
      $ref: '#/components/schemas/Count'
      description: The cubes that Unacceptable Loss took from the supply, 0 to 4.
State:
  properties:
    travel_ban:
      type: [integer, 'null']
      minimum: 0
      maximum: 1000000
      description: >-
        In On the Brink, the seat whose next turn ends the Commercial Travel Ban. Until then the card is in no pile,
        or in `player_removed` if it was stored. Default null.
    strain: {$ref: '#/components/schemas/Strain'}
Position:
  properties:
    travel_ban: {type: [integer, 'null'], minimum: 0, maximum: 1000000}
    strain: {$ref: '#/components/schemas/Strain'}
View:
  properties:
    travel_ban: {type: [integer, 'null'], minimum: 0, maximum: 1000000}
    strain: {$ref: '#/components/schemas/Strain'}
Turn:
  properties:
    used:
      type: array
      maxItems: 128
      items: {$ref: '#/components/schemas/OnceATurn'}
      description: In On the Brink, the once-per-turn effects that have been used in this turn. Default none.
    may_peek:
      type: boolean
      description: In On the Brink, whether the Troubleshooter's turn has just begun. Default false.
    just_cured:
      anyOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]
      description: In On the Brink, the color that the last move cured. Default null.
    mobile_hospital:
      type: boolean
      description: In On the Brink, whether that card has been played this turn. Default false.
    special_orders:
      type: array
      maxItems: 128
      items: {$ref: '#/components/schemas/Seat'}
      description: In On the Brink, the other pawns that the player may move this turn. Default none.
    infections_left:
      $ref: '#/components/schemas/Count'
      description: >-
        In On the Brink, the number of cards still to draw in an infection step that has begun. Its sum with
        `infections_done` is at most 4, or 5 after Rate Effect. Default 0.
    treated:
      type: array
      maxItems: 128
      items: {$ref: '#/components/schemas/City'}
      description: With Virulent Strain, the cities where a strain cube was treated this turn. Default none.
    mutations:
      type: array
      maxItems: 128
      items: {$ref: '#/components/schemas/Mutation'}
      description: >-
        With Mutation, the cards that wait for `mutate`, with the next one first: one `mutation`, or up to four
        entries for mutation events. It is empty outside the phase `mutation`.
PositionTurn:
  properties:
    used: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/OnceATurn'}}
    may_peek: {type: boolean}
    just_cured: {anyOf: [{$ref: '#/components/schemas/Color'}, {type: 'null'}]}
    mobile_hospital: {type: boolean}
    special_orders: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/Seat'}}
    infections_left: {$ref: '#/components/schemas/Count'}
    treated: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/City'}}
    mutations: {type: array, maxItems: 128, items: {$ref: '#/components/schemas/Mutation'}}
Player: {properties: {samples: {$ref: '#/components/schemas/Samples'}}}
PositionPlayer: {properties: {samples: {$ref: '#/components/schemas/Samples'}}}
ViewPlayer: {properties: {samples: {$ref: '#/components/schemas/Samples'}}}
Diseases:
  properties:
    purple:
      $ref: '#/components/schemas/DiseaseStatus'
      description: Present if and only if the game uses Mutation.
PositionDiseases:
  properties:
    purple:
      $ref: '#/components/schemas/DiseaseStatus'
      description: Present if and only if the game uses Mutation.
Supply:
  properties: {purple: {$ref: '#/components/schemas/Count', description: Present only with Mutation.}}
CubesPlacedEvent: {properties: {cause: {enum: [strain, mutation]}}}
CubesRemovedEvent:
  properties:
    cause:
      enum: [containment_specialist, sample, mobile_hospital, rapid_vaccine_deployment, remote_treatment]
