# The descriptions of legal moves. The format is described in messages.yaml.
#
# A key in `moves` is a move type, or TYPE_with_PARAMETER for the moves that have that parameter. A travel action
# without a key uses the message of its event, and any other move uses `generic`. The placeholders are the move's
# parameters, with a role for each seat, and:
#   player: the role that makes the move     move: its type
#   origin: the city of its pawn             travel: the message of a travel action's event

generic:
  move: "{player.the} uses {move} in {origin}."
  event: "{player.the} plays {move}."
  details: "{label.clause} ({details})."
  cost:
    one: "{label.clause}, discarding the {cards} card."
    other: "{label.clause}, discarding the {cards} cards."
  cube: "a {color} cube from {city}"

moves:
  build_station: "{player.the} builds a research station in {origin}."
  build_station_with_relocate: "{player.the} moves the research station from {relocate} to {origin}."
  treat: "{player.the} treats the {color} disease in {origin}."
  share_knowledge: "{giver.the} gives the {card} card to {receiver.the} in {origin}."
  discover_cure: "{player.the} discovers the cure for the {color} disease in {origin}."
  store_event: "{player.the} takes {card} from the discard pile and stores it."
  pass: "{player.the} passes one action."
  end_actions: "{player.the} gives up the remaining actions."
  discard: "{player.the} discards the {card} card."
  draw: "{player.the} draws two player cards."
  epidemic: "{player.the} resolves the epidemic with the bottom infection card."
  intensify: "{player.the} shuffles the infection discard pile onto the top of the deck."
  infect: "{player.the} goes on with the infection step."
  arrange_forecast: "{player.the} puts the infection cards back in this order, from the top: {order}."
  airlift: "{player.the} plays {move} to move {pawn.the} from {origin} to {to}."
  government_grant: "{player.the} plays {move} to build a research station in {city}."
  government_grant_with_relocate: "{player.the} plays {move} to move the research station from {relocate} to {city}."
  resilient_population: "{player.the} plays {move} to remove the {city} infection card from the game."
