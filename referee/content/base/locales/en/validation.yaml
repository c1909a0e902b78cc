# Why a request does not match its schema. The format is described in messages.yaml.
# {value.raw} and the other raw placeholders quote the request.

errors:
  type: "This must be {expected}, not {value.raw}."
  enum: "This must be {expected}, and {value.raw} is not."
  additionalProperties: "There is no field {value.raw}."
  uniqueKeys: "{value.raw} is a second spelling of \"{key.raw}\". Give each key once."
  required: "The field \"{key.raw}\" is missing."
  maxItems: "This list may have {limit} items at most."
  minItems: "This list must not be empty."
  maxProperties: "This object may have {limit} keys at most."
  minProperties: "This object must not be empty."
  maxLength: "This text may have {limit} characters at most."
  minLength: "This text must not be empty."
  maximum: "This number must be {limit} or less."
  minimum: "This number must be {limit} or more."
  invalid: "This value is not valid."

hints:
  location: "At {pointer.raw}: {cause.raw}"
  suggestion: "{cause} Did you mean \"{choices.raw}\"?"
  choices: "{cause} Use one of: {choices.raw}."
  fields: "{cause} The fields here are {choices.raw}."
  more:
    one: "{cause.raw} There is {count} more problem."
    other: "{cause.raw} There are {count} more problems."

titles:
  invalid_request: "Invalid request"
  impossible_state: "Impossible state"

values:
  either: "{first} or {second}"
  array: "a list"
  boolean: "true or false"
  integer: "a whole number"
  number: "a number"
  "null": "null"
  object: "an object"
  string: "text"
  choice: "one of the choices"
  seat_or_role: "a seat number or a role"
  City: "a city"
  Color: "a color"
  Role: "a role"
  Card: "a card"
  Challenge: "a challenge"
  DiseaseStatus: "a disease status"
  Expansion: "an expansion"
  InfectionCard: "an infection card"
  MoveType: "a move type"
  Mutation: "a mutation"
  OnceATurn: "a power that works once a turn"
  Phase: "a phase"
  StrainCard: "a strain card"
