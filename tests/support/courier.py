"""A made-up role, the Courier, who builds a research station at the destination of each charter flight."""

from referee.engine.stations import place_station
from referee.model.definitions import ContentPack, Role
from referee.model.hooks import Hooks


def _build_station_on_arrival(game, move, pawn, log):
    is_courier_charter = game.roles[pawn] == "courier" and move.type == "charter_flight"
    if is_courier_charter and move.to not in game.stations and len(game.stations) < 6:
        place_station(game, move.to, "", log)


COURIER = Role("courier", "#c0c0c0", action_count=3, hooks=Hooks(on_arrival=(_build_station_on_arrival,)))
MAIL = ContentPack("mail", roles=(COURIER,))
