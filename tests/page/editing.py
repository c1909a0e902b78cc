"""Helpers that operate the position editor and read dispute links."""

import base64
import json
from collections import Counter


def build_dispute_link(position, move):
    """Return the fragment that opens the dispute about `move` in `position`."""
    encoded = base64.urlsafe_b64encode(json.dumps({"position": position, "move": move}).encode()).decode()
    return f"#dispute?case={encoded.rstrip('=')}"


def parse_dispute_link(link):
    """Return the position and the move that `link` encodes."""
    return json.loads(base64.urlsafe_b64decode(link.partition("case=")[2] + "=="))


def get_dispute(page):
    """Return the position and the move in the current URL of `page`."""
    return parse_dispute_link(page.tab.evaluate("location.hash"))


def replay_saved_game(page, client):
    """Return the current state of the game that `page` has saved, replayed by `client`."""
    saved = page.get_saved_game()
    replay = client.request_json("/v1/replay", {"state": saved["state"], "moves": saved["moves"]})
    assert replay["refused"] is None
    return replay["state"]


def copy_board(page, entered, actual):
    """Change the open editor of `page`, which shows the state `entered`, control by control until it shows `actual`."""

    def select(key, old, new):
        if old != new:
            page.select(key, "null" if new is None else str(new))

    def set_cards(key, old, new):
        if old != new:
            page.tap(key, *(f"chosen-{card}" for card in old), *(f"card-{card}" for card in new), "done")

    def set_flag(key, old, new):
        if old != new:
            page.tap(key)

    _copy_seats(page, entered, actual, select, set_cards)
    _copy_cities(page, entered, actual)
    for color, status in actual["diseases"].items():
        select(f"disease-{color}", entered["diseases"][color], status)
    select("outbreaks", entered["outbreaks"], actual["outbreaks"])
    select("rate-marker", entered["rate_marker"], actual["rate_marker"])
    select("travel-ban", entered.get("travel_ban"), actual.get("travel_ban"))
    set_flag("quiet-night", entered["quiet_night"], actual["quiet_night"])
    for key, value in actual.get("strain", {}).items():
        (set_cards if isinstance(value, list) else select)(f"strain-{key}", entered["strain"][key], value)
    for key in ("infection_discard", "infection_removed", "player_discard", "player_removed"):
        set_cards(key, entered[key], actual[key])
    _copy_layers(page, entered, actual)
    _copy_turn(page, entered, actual, select, set_cards, set_flag)


def _copy_seats(page, entered, actual, select, set_cards):
    for seat, (old, new) in enumerate(zip(entered["players"], actual["players"], strict=True)):
        select(f"role-{seat}", old["role"], new["role"])
        if old["city"] != new["city"]:
            page.tap(f"city-{seat}", f"card-{new['city']}")
        set_cards(f"hand-{seat}", old["hand"], new["hand"])
        if old["stored"] != new["stored"]:
            page.tap(*([f"stored-{seat}", f"card-{new['stored']}"] if new["stored"] else [f"stored-{seat}-clear"]))
        for color in actual["diseases"]:
            select(f"samples-{seat}-{color}", *(player.get("samples", {}).get(color, 0) for player in (old, new)))


def _copy_cities(page, entered, actual):
    for city in sorted(entered["cubes"].keys() | actual["cubes"].keys()):
        for color in actual["diseases"]:
            old, new = (state["cubes"].get(city, {}).get(color, 0) for state in (entered, actual))
            if old != new:
                page.tap("another-city", f"card-{city}", f"cubes-{color}-{new}")
    for city in sorted(set(entered["stations"]) ^ set(actual["stations"])):
        page.tap("another-city", f"card-{city}", "station")


def _copy_layers(page, entered, actual):
    if entered["infection_deck"] == actual["infection_deck"]:
        return
    visible_layers = entered["infection_deck"][: len(page.list_enabled_keys("layer-"))]
    if len(entered["infection_deck"]) == len(actual["infection_deck"]):
        for depth, (old, new) in enumerate(
            zip(map(Counter, visible_layers), map(Counter, actual["infection_deck"]), strict=False)
        ):
            taps = [*(f"chosen-{card}" for card in (old - new).elements())]
            taps += [f"card-{card}" for card in (new - old).elements()]
            page.tap(*([f"layer-{depth}", *taps, "done"] if taps else []))
        return
    for layer in visible_layers:
        page.tap("layer-0", *(f"chosen-{card}" for card in layer), "done")
    *known_layers, last_layer = actual["infection_deck"]
    for layer in reversed([*known_layers, last_layer] if "mutation" in last_layer else known_layers):
        page.tap("add-layer", *(f"card-{card}" for card in layer), "done")


def _copy_turn(page, entered, actual, select, set_cards, set_flag):
    if (entered["turn"], entered["result"]) == (actual["turn"], actual["result"]):
        return
    select("phase", *(state["result"] or state["turn"]["phase"] for state in (entered, actual)))
    page.tap("more-turn")
    for field, value in actual["turn"].items():
        key = {"player": "whose-turn", "actions_left": "actions"}.get(field, f"turn-{field}")
        if field in ("treated", "mutations"):
            is_cleared = field == "mutations" and entered["turn"]["phase"] != actual["turn"]["phase"]
            set_cards(key, [] if is_cleared else entered["turn"][field], value)
        elif isinstance(value, list):
            page.tap(*(f"{key}-{item}" for item in set(value) ^ set(entered["turn"][field])))
        elif isinstance(value, bool):
            set_flag(key, page.get_control(key).is_checked(), value)
        elif field != "phase" and (value or field != "actions_left"):
            select(key, page.get_control(key).input_value(), "null" if value is None else str(value))
