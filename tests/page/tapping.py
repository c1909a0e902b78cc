"""Enters a known game on the page with as few taps as an experienced user would need."""

from itertools import takewhile

from tests.support.games import STEP_MOVE_TYPES
from tests.support.on_the_brink import ALL_EVENT_CARDS
from tests.support.positions import COLOR_BY_CITY

TRAVEL_MOVE_TYPES = ("drive", "direct_flight", "charter_flight", "shuttle_flight", "dispatch", "operations_flight")
# The key prefix of each field's buttons, in the order in which the page asks for the fields.
KEY_PREFIX_BY_FIELD = {
    "pawn": "option",
    "to": "card",
    "city": "card",
    "giver": "option",
    "receiver": "option",
    "role": "option",
    "color": "option",
    "count": "option",
    "samples": "option",
    "card": "card",
    "cards": "card",
    "relocate": "card",
}


class Tapper:
    """Enters moves through the driver `page`, and counts the taps. `client` looks up the offered routes."""

    def __init__(self, page, client):
        self.page = page
        self.client = client
        self.tap_count = 0

    def enter_setup(self, setup):
        """Start the game of `setup`, a request to /v1/tables."""
        rules, roles = setup["rules"], [player["role"] for player in setup["players"]]
        self._tap(f"edition-{rules['edition']}", *rules.get("expansions", ()), *rules.get("challenges", ()))
        self._tap(f"epidemics-{rules['epidemics']}", *(f"role-{role}" for role in roles))
        if "events" in rules:
            self.page.select("events", str(rules["events"]))
        if rules.get("house_rules"):
            self._tap("house-rules", *rules["house_rules"])
        cards = [*setup["infected"], *(card for player in setup["players"] for card in player["hand"])]
        self._tap("start", *(f"card-{card}" for card in cards), "start")

    def enter_moves(self, states, moves):
        """Enter those of `moves` that the saved game lacks. `states` has the state before each move, and the last."""
        while (index := len(self.page.get_saved_game()["moves"])) < len(moves):
            self._enter_next_moves(states[index:], moves[index:])
            assert len(self.page.get_saved_game()["moves"]) > index, (moves[index], self.page.get_text("body"))

    def _tap(self, *keys):
        self.page.tap(*keys)
        self.tap_count += len(keys)

    def _enter_next_moves(self, states, moves):
        move = moves[0]
        move_type = move["type"]
        if move_type in TRAVEL_MOVE_TYPES:
            self._enter_travel(states, moves)
        elif move_type == "treat":
            count = _count_repeats(moves)
            self._tap(f"treat-{move['color']}" + (f"-{count}" if count > 1 else ""))
        elif move_type in STEP_MOVE_TYPES:
            if move_type == "mutate" and "card" in move:
                self._tap(f"mutation-{move['card']}")
            keys = [f"card-{card}" for card in move.get("cards", [move.get("city")]) if card]
            self._tap(*keys or [f"color-{move['color']}" if "color" in move else "step"])
        elif move_type == "discard":
            self._tap(*([] if move["card"] in COLOR_BY_CITY else ["discard-event"]), f"card-{move['card']}")
        elif move_type == "share_knowledge":
            self._tap(f"share-{move['receiver']}-{move['card']}")
        elif move_type == "discover_cure":
            self._tap(f"cure-{move.get('color') or COLOR_BY_CITY[move['cards'][0]]}")
            self._answer_dialogs({"samples": False, **move})
        else:
            self._tap(f"event-{move_type}" if move_type in ALL_EVENT_CARDS else move_type)
            self._answer_dialogs({"cards": moves[1]["order"]} if move_type == "forecast" else move)

    def _enter_travel(self, states, moves):
        """Enter the longest run of one pawn's moves that leads to the same state as one of the page's routes."""
        state = states[0]
        active_seat = state["turn"]["player"]
        pawn = moves[0].get("pawn", active_seat)
        run = [
            *takewhile(lambda move: move["type"] in TRAVEL_MOVE_TYPES and move.get("pawn", active_seat) == pawn, moves)
        ]
        for count in range(len(run), 0, -1):
            to = run[count - 1]["to"]
            trips = self.client.request_json("/v1/trips", {"state": state, "to": to})["trips"]
            distinct_trips = {(trip["pawn"], *trip["cards"], _build_route_key(0, trip["moves"])) for trip in trips}
            needs_no_dialog = [trip[:-1] for trip in distinct_trips] == [(active_seat,)]
            routes = [trip["moves"] for trip in trips if trip["pawn"] == pawn and len(trip["moves"]) == count]
            route = next((route for route in routes if self._replay_route(state, route, run) == states[count]), None)
            if count == 1 and run[0]["type"] == "drive" and pawn == active_seat:
                self._tap(f"drive-{to}")
            elif route and needs_no_dialog:
                self._tap(to)
            elif route:
                suffix = _build_treat_suffix(moves[count:] if pawn == active_seat else [])
                self._tap(to, _build_route_key(pawn, route) + suffix)
            elif count == 1:
                self._tap(*(["go", f"card-{to}"] if needs_no_dialog else [to]), _build_route_key(pawn, run[:1]))
            else:
                continue
            for move in run[:count]:
                self._answer_dialogs(_get_selectable_fields(move))
            return

    def _replay_route(self, state, route, played_moves):
        """Return the state after `route`, with the cards and colors of `played_moves`."""
        moves = [
            move | _get_selectable_fields(played) if move["type"] == played["type"] else move
            for move, played in zip(route, played_moves, strict=False)
        ]
        return self.client.request_json("/v1/replay", {"state": state, "moves": moves})["state"]

    def _answer_dialogs(self, move):
        if not self.page.has_dialog():
            return
        for field, prefix in KEY_PREFIX_BY_FIELD.items():
            values = move.get(field) if field == "cards" else [move.get(field)]
            for value in values or ():
                if value is not None and (key := f"{prefix}-{str(value).lower()}") in self._list_dialog_keys():
                    self._tap(key)
        self._tap(*(f"cube-{cube['city']}-{cube['color']}" for cube in move.get("cubes", ())))
        if "done" in self._list_dialog_keys():
            self._tap("done")

    def _list_dialog_keys(self):
        return self.page.map_elements(
            'dialog [data-key]:enabled:not([aria-pressed="true"])', "(control) => control.dataset.key"
        )


def _build_route_key(pawn, moves):
    parts = [part for move in moves for part in (move["type"], move["to"])]
    return "-".join(["route", str(pawn), *parts[:-1]])


def _get_selectable_fields(move):
    return {key: move[key] for key in ("card", "color") if key in move}


def _count_repeats(moves):
    return len(list(takewhile(moves[0].__eq__, moves)))


def _build_treat_suffix(moves):
    if not moves or moves[0]["type"] != "treat":
        return ""
    return f"-treat-{moves[0]['color']}-{_count_repeats(moves)}"
