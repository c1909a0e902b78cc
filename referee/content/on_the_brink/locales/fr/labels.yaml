# French, model-translated from ../en/labels.yaml, which describes the format.

moves:
  drive_with_color: "{travel.clause} et y retire un cube {color}."
  discover_cure_with_samples: "{player.the} trouve le remède de la maladie {color.feminine} {origin.to} avec trois échantillons."
  retrieve_card: "{player.the} prend la carte {origin} dans la défausse."
  receive_card: "{origin.to}, {player.the} reçoit la carte {card} {giver.of}."
  take_sample: "{player.the} prélève un cube {color} {origin.to} comme échantillon."
  return_samples:
    one: "{player.the} rend {count} échantillon {color} à la réserve."
    other: "{player.the} rend {count} échantillons {color.plural} à la réserve."
  peek: "{player.the} regarde les cartes du dessus de la pioche Propagation."
  mutate: "{player.the} résout la mutation."
  mutate_with_card: "{player.the} résout la carte {card}."
  strain: "{player.the} résout la carte de souche."
  new_assignment: "{player.the} joue la carte {move} : {pawn.the} devient {role.the}."
  re_examined_research: "{player.the} joue la carte {move} : {receiver.the} prend la carte {card} dans la défausse."
  special_orders: "{player.the} joue la carte {move} : le joueur actif peut déplacer {pawn.the} pendant ce tour."
  remote_treatment_with_cubes: "{player.the} joue la carte {move} pour retirer {cubes}."
  rapid_vaccine_deployment_with_cubes: "{player.the} joue la carte {move} pour retirer {cubes}."
