# The differences between two states. `new` and `old` are the two values. The format is described in messages.yaml.

changes:
  cubes: "the number of {color} cubes in {city} is {new} instead of {old}."
  role: "{new.the} replaces {old.the}."
  role_added: "{role.the} joins the game."
  role_removed: "{role.the} leaves the game."
  pawn: "{role.the} is in {new} instead of {old}."
  pawn_added: "{role.the} is in {new}."
  pawn_removed: "{role.the} is no longer in {old}."
  station_added: "{city} has a research station."
  station_removed: "{city} has no research station."
  disease_active: "the {color} disease has no cure."
  disease_cured: "the {color} disease is cured, and not eradicated."
  disease_eradicated: "the {color} disease is eradicated."
  outbreaks: "the outbreak marker is on {new} instead of {old}."
  rate_marker: "the infection rate marker is on space {new} of its track instead of space {old}."
  indicator_active: "{item} is in effect."
  indicator_pending: "{item} has yet to take effect."
  indicator_removed: "{item} is not in effect."
  indicator_cubes: "{item}: the number of cubes is {new} instead of {old}."
  player_card: "the player card {card} is {new} instead of {old}."
  infection_card: "the infection card {card} is {new} instead of {old}."

locations:
  hand: "in the hand of {role.the}"
  stored: "stored by {role.the}"
  deck: "in the deck"
  discard: "in the discard pile"
  removed: "out of the game"
  in_play: "on the table"
  box: "in the box"

parts:
  qualified: "{item} ({name})"
  joined: "{first.clause}; {second}"
  more:
    one: "{count} more thing changes"
    other: "{count} more things change"
