"""The weights of the evaluation. Values and costs are in actions, approximately; the other weights are factors.

Except for those of On the Brink, they were tuned together by self-play, so none is meaningful in isolation.
"""

from typing import Final

# The cost of a city's cubes of one color, indexed by their count: unconditionally, and for each expected draw of the
# city's card in this turn, in the next few turns, and after later epidemics.
CUBE_COST: Final = [0.0, 1.01, 2.62, 2.62]
CUBE_COST_NOW: Final = [0.0, 0.242, 0.83, 10.0]
CUBE_COST_SOON: Final = [0.0, 0.287, 1.82, 4.4]
CUBE_COST_RECURRING: Final = [0.0, 0.0759, 0.289, 3.9]
EPIDEMIC_COST: Final = 4.04
OFF_COLOR_CUBE_FACTOR: Final = 1.08
CURED_CUBE_FACTOR: Final = 0.58
TURN_DISCOUNT: Final = 0.836
# The number of turns left at which cubes cost half as much as in an endless game.
CUBE_HALF_VALUE_TURNS: Final = 17.7

# The severity of an outbreak. OUTBREAK_CHAIN is indexed by a neighbor's cube count.
OUTBREAK_BASE: Final = 0.686
OUTBREAK_PER_NEIGHBOR: Final = 0.152
OUTBREAK_CHAIN: Final = [0.0, 0.0371, 0.0441, 0.806]
OUTBREAKS_LEFT_EXPONENT: Final = 0.433
TURNS_LEFT_EXPONENT: Final = 0.821
LAST_OUTBREAK: Final = 1.09
LAST_OUTBREAK_DECAY: Final = 0.328

# The cube supply.
EMPTY_SUPPLY_COST: Final = 24.2
SUPPLY_SCALE: Final = 6.09
CUBES_PER_OUTBREAK: Final = 0.865
ERADICATION_PER_TURN: Final = 0.0508

# The cost of one infection card, indexed by its city's cube count.
INFECTION_COST: Final = [0.513, 1.8, 2.14, 13.2]
INFECTION_SHORTAGE_FACTOR: Final = 0.247

# The value of the progress toward a cure.
CURE_LINEAR: Final = 26.3
CURE_LOGARITHMIC: Final = 2.43
CURE_LOG_OFFSET: Final = 0.018
CURE_URGENCY: Final = 1.36
DISCOVERED_CURE: Final = 1.16
CURE_DISCOUNT: Final = 0.789
CURE_DISCOUNT_PER_SEAT: Final = 0.814
FUTURE_DRAW_FACTOR: Final = 0.958
TEAMMATE_DRAW_FACTOR: Final = 0.119
SECOND_COLLECTOR: Final = 0.518
GIVER_RANK_PENALTY: Final = 1.57
SCARCITY_COST: Final = 94.7
SCARCITY_DECAY: Final = 0.801
SHARED_COLLECTOR_COST: Final = 1.12

# The discount for a collector's distance to a research station, with a complete set of cards and without one.
COMPLETE_SET_DECAY: Final = 0.946
COMPLETE_SET_NEXT_TURN: Final = 0.855
COMPLETE_SET_TOO_LATE: Final = 0.19
INCOMPLETE_SET_DECAY: Final = 0.996

# The probability that a teammate shares a card: a base rate, plus a term for the distances to a meeting.
SHARE_BASE: Final = 0.0767
SHARE_HALF_VALUE_ROUNDS: Final = 2.01
MAX_MEETING_PROBABILITY: Final = 0.489
MEETING_ONE_TRAVELS: Final = 0.528
MEETING_BOTH_TRAVEL: Final = 0.0589
MEETING_DISPATCHED: Final = 0.0546
FIRST_ARRIVAL_DECAY: Final = 0.924
SECOND_ARRIVAL_DECAY: Final = 0.736
MEETING_NEXT_TURN: Final = 0.738
ANY_CITY_MEETING: Final = 0.54
ANY_CITY_DECAY: Final = 0.599
ANY_CITY_NEXT_TURN: Final = 0.924
ANY_CITY_BASE_FACTOR: Final = 2.66

# The cities of the pawns and of the research stations.
ASSIGNED_THREAT: Final = 0.596
ALL_THREATS: Final = 0.0377
THREAT_DECAY: Final = 0.599
THREAT_NEXT_TURN: Final = 0.538
CLEAR_GAIN_FACTOR: Final = 0.981
SEAT_DISCOUNT: Final = 0.916
PAWN_STATION_DISTANCE_COST: Final = 0.053
PROTECTION: Final = 0.313
PROTECTION_SOON: Final = 2.9
STATION_DISTANCE_COST: Final = 0.00243
CITY_WEIGHT_PER_CUBE: Final = 0.51
CITY_WEIGHT_RECURRING: Final = 1.41

# Cards in hand. The value of each event card is in `profiles`.
CARD_HALF_VALUE_TURNS: Final = 1.37
CITY_CARD: Final = 0.216
FORCED_DISCARD_COST: Final = 1.05
STORED_CARD_FACTOR: Final = 0.915

# The fraction of the infection cost that an event card prevents, and the factor for a play that avoids a discard.
QUIET_NIGHT_BENEFIT: Final = 0.55
FORECAST_BENEFIT: Final = 0.33
RESILIENT_POPULATION_BENEFIT: Final = 0.285
EARLY_EVENT_FACTOR: Final = 0.519

# The estimate of the remaining actions, which orders the beam.
ACTION_VALUE: Final = 1.85
REACHABLE_THREAT: Final = 0.605
THREAT_ACTION_COST: Final = 1.49

# On the Brink. These are estimates on the same scale.
TRAVEL_BAN_BENEFIT: Final = 0.7
SAMPLE: Final = 1.0
PURPLE_CUBE_COST: Final = 2.5
PURPLE_GROWTH_PER_CURE: Final = 1.1
PURPLE_CURE: Final = 12.0
PURPLE_SUPPLY_OFFSET: Final = -3.0
