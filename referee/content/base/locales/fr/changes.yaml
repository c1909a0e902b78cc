# French, model-translated from ../en/changes.yaml, which describes the format.

changes:
  cubes: "le nombre de cubes {color.plural} {city.to} est de {new} au lieu de {old}."
  role: "{new.the} remplace {old.the}."
  role_added: "{role.the} rejoint la partie."
  role_removed: "{role.the} quitte la partie."
  pawn: "{role.the} est {new.to} et non {old.to}."
  pawn_added: "{role.the} est {new.to}."
  pawn_removed: "{role.the} n'est plus {old.to}."
  station_added: "il y a une station de recherche {city.to}."
  station_removed: "il n'y a pas de station de recherche {city.to}."
  disease_active: "la maladie {color.feminine} n'a pas de remède."
  disease_cured: "la maladie {color.feminine} est guérie, mais pas éradiquée."
  disease_eradicated: "la maladie {color.feminine} est éradiquée."
  outbreaks: "le marqueur d'éclosions est sur {new} au lieu de {old}."
  rate_marker: "le marqueur de vitesse de propagation est sur la case nº {new} de sa piste au lieu de la case nº {old}."
  indicator_active: "en vigueur : {item}."
  indicator_pending: "pas encore en vigueur : {item}."
  indicator_removed: "n'est pas en vigueur : {item}."
  indicator_cubes: "{item} : le nombre de cubes est de {new} au lieu de {old}."
  player_card: "la carte Joueur {card} est {new} et non {old}."
  infection_card: "la carte Propagation {card} est {new} et non {old}."

locations:
  hand: "dans la main {role.of}"
  stored: "sur la carte Rôle {role.of}"
  deck: "dans la pioche"
  discard: "dans la défausse"
  removed: "hors du jeu"
  in_play: "sur la table"
  box: "dans la boîte"

parts:
  qualified: "{item} ({name})"
  joined: "{first.clause} ; {second}"
  more:
    one: "{count} autre changement"
    other: "{count} autres changements"
