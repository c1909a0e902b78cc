# The descriptions of On the Brink's moves. The format is described in the base game's labels.yaml.

moves:
  drive_with_color: "{travel.clause} and removes a {color} cube there."
  discover_cure_with_samples: "{player.the} uses three samples to discover the cure for the {color} disease in {origin}."
  retrieve_card: "{player.the} takes the {origin} card from the discard pile."
  receive_card: "{player.the} takes the {card} card from {giver.the} in {origin}."
  take_sample: "{player.the} takes a {color} cube from {origin} as a sample."
  return_samples:
    one: "{player.the} returns {count} {color} sample to the supply."
    other: "{player.the} returns {count} {color} samples to the supply."
  peek: "{player.the} looks at the top infection cards."
  mutate: "{player.the} resolves the mutation."
  mutate_with_card: "{player.the} resolves the {card} card."
  strain: "{player.the} resolves the strain card."
  new_assignment: "{player.the} plays {move} so that {pawn.the} becomes {role.the}."
  re_examined_research: "{player.the} plays {move} so that {receiver.the} takes the {card} card from the discard pile."
  special_orders: "{player.the} plays {move} so that the active player may move {pawn.the} during this turn."
  remote_treatment_with_cubes: "{player.the} plays {move} to remove {cubes}."
  rapid_vaccine_deployment_with_cubes: "{player.the} plays {move} to remove {cubes}."
