events:
  pilot_flight: "{role.the} flies from {origin} to {to}."
  pilot_flight_other: "{mover.the} flies {role.the} from {origin} to {to}."
rejections:
  forbidden_for_pilot: "{role.the} does not have the action {move}."
  flight_too_far: "{city} is more than three links away."
  passenger_elsewhere: "The passenger must be another pawn in {city}."
