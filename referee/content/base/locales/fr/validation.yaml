# French, model-translated from ../en/validation.yaml, which describes the format.

errors:
  type: "Il faut ici {expected}, et non {value.raw}."
  enum: "Il faut ici {expected}, ce que {value.raw} n'est pas."
  additionalProperties: "Le champ {value.raw} n'existe pas."
  uniqueKeys: "{value.raw} est une autre graphie de \"{key.raw}\". N'indiquez chaque clé qu'une fois."
  required: "Le champ \"{key.raw}\" est absent."
  maxItems: "Cette liste peut avoir au plus {limit} éléments."
  minItems: "Cette liste ne doit pas être vide."
  maxProperties: "Cet objet peut avoir au plus {limit} clés."
  minProperties: "Cet objet ne doit pas être vide."
  maxLength: "Ce texte peut avoir au plus {limit} caractères."
  minLength: "Ce texte ne doit pas être vide."
  maximum: "Ce nombre doit être inférieur ou égal à {limit}."
  minimum: "Ce nombre doit être supérieur ou égal à {limit}."
  invalid: "Cette valeur n'est pas valide."

hints:
  suggestion: "{cause} Vouliez-vous dire \"{choices.raw}\" ?"
  choices: "{cause} Utilisez l'une de ces valeurs : {choices.raw}."
  fields: "{cause} Les champs possibles sont : {choices.raw}."
  more:
    one: "{cause.raw} Il y a {count} autre problème."
    other: "{cause.raw} Il y a {count} autres problèmes."

titles:
  invalid_request: "Requête non valide"
  impossible_state: "État impossible"

values:
  either: "{first} ou {second}"
  array: "une liste"
  boolean: "true ou false"
  integer: "un nombre entier"
  number: "un nombre"
  "null": "null"
  object: "un objet"
  string: "du texte"
  choice: "l'un des choix possibles"
  seat_or_role: "un numéro de place ou un rôle"
  City: "une ville"
  Color: "une couleur"
  Role: "un rôle"
  Card: "une carte"
  Challenge: "un défi"
  DiseaseStatus: "un état de maladie"
  Expansion: "une extension"
  InfectionCard: "une carte Propagation"
  MoveType: "un type de coup"
  Mutation: "une mutation"
  OnceATurn: "un pouvoir utilisable une fois par tour"
  Phase: "une phase"
  StrainCard: "une carte de souche"
