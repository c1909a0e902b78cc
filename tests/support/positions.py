"""Concise helpers that build a state, apply a move and inspect the outcome through the public API.

state = build_state("medic paris: lima airlift", "scientist", cubes="paris 2, madrid 1 black", cured="black")
assert format_events(play_move(state, "treat", color="blue")) == ["cubes_removed paris blue 2 0 treat"]
assert get_rejection(state, "drive", to="tokyo") == match_rule("drive", "Paris", "Tokyo")

A parameter named `source` accepts a state or an outcome, whose state is then used.
"""

import re

import referee

CITIES_BY_COLOR = {
    "black": "algiers baghdad cairo chennai delhi istanbul karachi kolkata moscow mumbai riyadh tehran",
    "blue": "atlanta chicago essen london madrid milan montreal new_york paris san_francisco st_petersburg toronto"
    " washington",
    "red": "bangkok beijing ho_chi_minh_city hong_kong jakarta manila osaka seoul shanghai sydney taipei tokyo",
    "yellow": "bogota buenos_aires johannesburg khartoum kinshasa lagos lima los_angeles mexico_city miami santiago"
    " sao_paulo",
}
COLORS = list(CITIES_BY_COLOR)
COLOR_BY_CITY = {city: color for color, cities in CITIES_BY_COLOR.items() for city in cities.split()}
CITIES = {2008: sorted(set(COLOR_BY_CITY) - {"montreal"}), 2013: sorted(set(COLOR_BY_CITY) - {"toronto"})}
EVENT_CARDS = ["airlift", "forecast", "government_grant", "one_quiet_night", "resilient_population"]
PLAYER_CARDS = {edition: sorted(cities + EVENT_CARDS) for edition, cities in CITIES.items()}
ROLES = {2008: ["dispatcher", "medic", "operations_expert", "researcher", "scientist"]}
ROLES[2013] = sorted([*ROLES[2008], "contingency_planner", "quarantine_specialist"])
PHASES = ("actions", "draw", "epidemic", "intensify", "between_epidemics", "infect", "turn_end")

# Each event's fields, in the order in which `format_events` writes them.
EVENT_FIELDS = {
    "card_discarded": "player card",
    "pawn_moved": "pawn origin to via",
    "card_shared": "card giver receiver",
    "station_built": "city relocated_from",
    "cure_discovered": "player color",
    "event_stored": "player card",
    "event_played": "player card stored",
    "cards_drawn": "player cards",
    "epidemic": "city color rate",
    "intensified": "cards",
    "infection_reshuffled": "cards",
    "infection_drawn": "city color",
    "infection_skipped": "",
    "infection_removed": "city",
    "forecast_revealed": "cards",
    "forecast_arranged": "order",
    "cubes_placed": "city color count total cause source",
    "cubes_prevented": "city color by source",
    "cubes_removed": "city color count total cause",
    "outbreak": "city color number source",
    "disease_eradicated": "color",
    "corrected": "via",
    "turn_started": "player number",
    "game_over": "result",
}
BRINK_EVENT_FIELDS = {
    "card_retrieved": "player card",
    "card_shown": "player card",
    "infections_seen": "cards",
    "samples_returned": "player color count",
    "role_changed": "player role was",
    "travel_ban_ended": "",
    "strain_chosen": "color",
    "strain_card": "card",
    "disease_returned": "color",
    "cubes_lost": "color count",
    "infection_extended": "",
    "mutation_drawn": "",
    "mutated": "card city",
}
_ALL_EVENT_FIELDS = EVENT_FIELDS | BRINK_EVENT_FIELDS
# Fields that `format_events` omits. Tests that need them read the event directly.
_UNFORMATTED_FIELDS = {"pawn_moved": {"player"}}

_RULE_FIELDS = ("edition", "epidemics", "house_rules", "expansions", "challenges", "events")
_TURN_FIELDS = (
    "number",
    "player",
    "phase",
    "actions_left",
    "operations_flight_used",
    "epidemics_pending",
    "infections_done",
    "forecast",
    *("used", "may_peek", "just_cured", "mobile_hospital", "special_orders", "infections_left", "treated", "mutations"),
)
_LIST_FIELDS = (
    *("house_rules", "stations", "player_discard", "player_removed", "infection_discard", "infection_removed"),
    *("expansions", "challenges", "used", "treated", "mutations"),
)


def build_position(*seats, **fields):
    """Return the JSON of a position with `seats` and `fields`.

    A seat is "role [city][: cards]", with a stored card written as "+card". The fields of `rules` and `turn` are passed
    as top-level keywords, and a list of names may be a space-separated string. `cubes` is "city count [color], ...",
    where the color defaults to that of the city; `infection_deck` is layers separated by slashes; `cured` and
    `eradicated` list colors; `deck` is the player deck's cards, and `piles` its (size, epidemics) pairs. Any other
    field is copied unchanged.
    """
    data = {"players": [_parse_seat(seat) for seat in seats]}
    for name, value in fields.items():
        if name in _LIST_FIELDS:
            value = split_words(value)
        if name in _RULE_FIELDS or name in _TURN_FIELDS:
            data.setdefault("rules" if name in _RULE_FIELDS else "turn", {})[name] = value
        elif name in ("cured", "eradicated"):
            data.setdefault("diseases", {}).update(dict.fromkeys(value.split(), name))
        elif name == "deck":
            data.setdefault("player_deck", {})["cards"] = split_words(value)
        elif name == "piles":
            data.setdefault("player_deck", {})["piles"] = build_piles(*value)
        elif name == "infection_deck":
            data[name] = [layer.split() for layer in value.split("/")]
        else:
            data[name] = parse_cubes(value) if name == "cubes" else value
    return data


def build_state(*seats, even_piles=None, **fields):
    """Return the complete state for `build_position(*seats, **fields)`."""
    return referee.new_position(build_position(*seats, **fields), even_piles=even_piles).state


def _parse_seat(text):
    role_and_city, _, held_cards = text.partition(":")
    seat = dict(zip(("role", "city"), role_and_city.split(), strict=False), hand=[])
    for card in held_cards.split():
        if card.startswith("+"):
            seat["stored"] = card[1:]
        else:
            seat["hand"].append(card)
    return seat


def split_words(names):
    """Return `names` as a list, splitting it on whitespace if it is a string."""
    return names.split() if isinstance(names, str) else list(names)


def parse_cubes(text):
    """Parse `text` of the form "city count [color], ..." into counts by city and color."""
    cube_counts = {}
    for city, cube_count, *color in (entry.split() for entry in text.split(",") if entry.strip()):
        cube_counts.setdefault(city, {})[color[0] if color else COLOR_BY_CITY[city]] = int(cube_count)
    return cube_counts


def parse_cube_list(text):
    """Parse `text` like `parse_cubes`, and return one entry per cube, as in a move's `cubes` field."""
    return [
        {"city": city, "color": color}
        for city, cube_counts in parse_cubes(text).items()
        for color, cube_count in cube_counts.items()
        for _ in range(cube_count)
    ]


def build_piles(*pairs):
    """Return the JSON of player deck piles for the (size, epidemics) `pairs`."""
    return [{"size": size, "epidemics": epidemics} for size, epidemics in pairs]


def exclude_names(names, excluded):
    """Return the items of `names` that are not in `excluded`, a list or a space-separated string."""
    return [name for name in names if name not in split_words(excluded)]


def build_move(move_type, **fields):
    """Return a move of `move_type` with `fields`.

    `cards` and `order` may be space-separated strings, and `cubes` may use the notation of `parse_cubes`.
    """
    lists = {name: split_words(fields[name]) for name in ("cards", "order") if name in fields}
    if isinstance(fields.get("cubes"), str):
        lists["cubes"] = parse_cube_list(fields["cubes"])
    return referee.load_move({"type": move_type, **fields, **lists})


def _get_state(source):
    return source.state if isinstance(source, referee.Outcome) else source


def play_move(source, move_type, advance="step", **fields):
    """Apply a move of `move_type` to `source` and return the outcome. By default no automatic step follows."""
    return referee.apply(_get_state(source), build_move(move_type, **fields), advance)


def dump_state(source):
    """Return the state of `source` as JSON."""
    return referee.dump(_get_state(source))


def get_turn(source):
    """Return the `turn` object of `source` as JSON."""
    return dump_state(source)["turn"]


def build_new_turn(number, player):
    """Return the JSON of turn `number` of `player` before any move."""
    return {
        "number": number,
        "player": player,
        "phase": "actions",
        "actions_left": 4,
        "operations_flight_used": False,
        "epidemics_pending": 0,
        "infections_done": 0,
        "forecast": None,
    }


def get_hand(source, seat=0):
    """Return the hand of `seat` in `source`."""
    return dump_state(source)["players"][seat]["hand"]


def get_status(source):
    """Return the status of `source`."""
    return referee.status(_get_state(source))


def get_awaiting(source):
    """Return the `awaiting` and `player` fields of the status of `source`."""
    status_data = get_status(source)
    return status_data["awaiting"], status_data["player"]


def list_moves(source, *move_types):
    """Return the legal moves in `source` as sorted JSON, restricted to `move_types` if any are given."""
    moves = [
        referee.dump(legal_move)
        for legal_move in referee.legal_moves(_get_state(source))
        if not move_types or legal_move.type in move_types
    ]
    return sort_moves(moves)


def sort_moves(moves):
    """Return the serialized `moves` sorted by their fields, independently of the referee's order."""
    return sorted(moves, key=lambda legal_move: [(name, str(legal_move[name])) for name in sorted(legal_move)])


def get_move_types(source):
    """Return the set of legal move types in `source`."""
    return {legal_move.type for legal_move in referee.legal_moves(_get_state(source))}


def format_events(outcome):
    """Return one string per event of `outcome`: its type and field values, with "-" for null and commas in lists."""
    lines = []
    for event in referee.dump(outcome)["events"]:
        names = _ALL_EVENT_FIELDS[event["type"]].split()
        assert set(event) - _UNFORMATTED_FIELDS.get(event["type"], set()) == {"type", "text", "rule", *names}, event
        lines.append(" ".join([event["type"], *(_format_value(event[name]) for name in names)]))
    return lines


def _format_value(value):
    if isinstance(value, list):
        return ",".join(value) or "[]"
    if isinstance(value, bool):
        return str(value).lower()
    return "-" if value is None else str(value)


def list_rule_ids(outcome):
    """Return the rule id of each event of `outcome`."""
    return [event.rule for event in outcome.events]


def diff_states(before, after):
    """Return the new value of each path that differs between `before` and `after`. A missing path has the value 0."""
    old_values, new_values = _flatten(dump_state(before)), _flatten(dump_state(after))
    return {
        path: new_values.get(path, 0)
        for path in old_values | new_values
        if old_values.get(path, 0) != new_values.get(path, 0)
    }


def _flatten(value, path=""):
    if path == "players/":
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return {path[:-1]: value}
    return {
        leaf_path: leaf_value
        for key, child in value.items()
        for leaf_path, leaf_value in _flatten(child, f"{path}{key}/").items()
    }


def get_rejection(source, move_type, **fields):
    """Return the (rule, detail) that rejects a move of `move_type` in `source`, or None if the move is accepted."""
    try:
        play_move(source, move_type, **fields)
    except referee.IllegalMove as error:
        return error.rule, error.detail
    return None


def match_rule(rule, *terms):
    """Return a value equal to any result of `get_rejection` that cites `rule` and mentions all `terms`."""
    return rule, MessageMatcher(*terms)


class MessageMatcher:
    """A matcher equal to any message that contains all `terms` as whole words and has no "None" or placeholder."""

    def __init__(self, *terms):
        self.terms = [str(term) for term in terms]

    def __eq__(self, text):
        has_all_terms = all(re.search(rf"(?<!\w){re.escape(term)}(?!\w)", text) for term in self.terms)
        return has_all_terms and not re.search(r"\bNone\b|[{}]", text)

    def __repr__(self):
        return f"<a message containing {self.terms}>"


def list_violations(factory, *arguments, **fields):
    """Call `factory` with `arguments` and `fields`, and return the (pointer, reason, detail) of each violation."""
    try:
        factory(*arguments, **fields)
    except referee.ImpossibleState as error:
        return [(violation["pointer"], violation["reason"], violation["detail"]) for violation in error.errors]
    return []
