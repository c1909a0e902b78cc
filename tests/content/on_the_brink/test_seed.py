"""Seeded cards and roles in On the Brink match an independent implementation of the published algorithm."""

from copy import deepcopy

import pytest

import referee
from tests.support.games import STARTING_HAND_SIZES, Configuration, play_game
from tests.support.on_the_brink import (
    ALL_EVENT_CARDS,
    ALL_ROLES,
    EXPANSION,
    MUTATION_EVENTS,
    STRAIN_CARDS,
    build_mutation_state,
    build_state,
)
from tests.support.positions import CITIES, COLORS, dump_state, exclude_names, format_events, get_status, play_move
from tests.support.seeds import peek_infection_cards, pick_index, pop_seeded_item


def draw_player_card(seed, deck, excluded_count, label="card", event_label="event"):
    events = [card for card in deck if card in ALL_EVENT_CARDS]
    non_event_cards = sorted(exclude_names(deck, events))
    index = pick_index(seed, f"{label}/{len(deck) - excluded_count}", len(deck) - excluded_count)
    card = (
        non_event_cards[index]
        if index < len(non_event_cards)
        else pop_seeded_item(seed, f"{event_label}/{len(events)}", events)
    )
    deck.remove(card)
    return card


def draw_player_cards(state):
    seed, deck = state["seed"], deepcopy(state["player_deck"])
    drawn_strain_cards = state["strain"]["cards"] + state["strain"]["pending"] if "strain" in state else None
    for _ in range(2):
        top_pile = next(pile for pile in deck["piles"] if pile["size"])
        is_epidemic = (
            pick_index(seed, f"pile/{sum(pile['size'] for pile in deck['piles'])}", top_pile["size"])
            < top_pile["epidemics"]
        )
        top_pile["size"] -= 1
        top_pile["epidemics"] -= is_epidemic
        if not is_epidemic:
            yield draw_player_card(seed, deck["cards"], 13 - state["rules"]["events"])
        elif drawn_strain_cards is None:
            yield "epidemic"
        else:
            drawn_strain_cards.append(
                pop_seeded_item(
                    seed, f"strain/{len(drawn_strain_cards)}", exclude_names(STRAIN_CARDS, drawn_strain_cards)
                )
            )
            yield drawn_strain_cards[-1]


def get_seeded_card_fields(state, move_type, rate):
    """Return the fields with which a table move of `move_type` draws the same cards as the seeded `state`."""
    seed, layers, marker = state["seed"], state["infection_deck"], state["rate_marker"]
    bottom_layer = [cities for layer in layers if (cities := exclude_names(layer, "mutation"))][-1]
    match move_type:
        case "draw":
            return {"cards": list(draw_player_cards(state))}
        case "epidemic":
            return {"city": pop_seeded_item(seed, f"epidemic/{marker + 1}", bottom_layer)}
        case "mutate":
            return {"city": pop_seeded_item(seed, f"mutation/{marker}/{sum(map(len, layers))}", bottom_layer)}
        case "infect":
            return {"city": peek_infection_cards(state, 1)[0]}
    return {"cards": peek_infection_cards(state, rate if move_type == "peek" else 6)}


def assert_draw_matches_algorithm(state, move_type):
    data = dump_state(state)
    specified_fields = get_seeded_card_fields(data, move_type, get_status(state)["infection_rate"])
    table_outcome, seeded_outcome = (
        play_move(referee.load_state(data | {"seed": None}), move_type, **specified_fields),
        play_move(state, move_type),
    )
    assert format_events(seeded_outcome) == format_events(table_outcome)
    assert dump_state(seeded_outcome) == dump_state(table_outcome) | {"seed": data["seed"]}


@pytest.mark.parametrize(("seats", "events"), [(2, 0), (3, 6), (4, 13), (5, 10)])
def test_setup_deals_from_thirteen_roles_and_excludes_mutation_events(seats, events):
    rules = {"expansions": [EXPANSION], "challenges": ["mutation", "virulent_strain"], "events": events}
    for seed in "abcdef":
        unused_roles, cities, cards = list(ALL_ROLES), list(CITIES[2013]), CITIES[2013] + ALL_EVENT_CARDS
        roles = [pop_seeded_item(seed, f"role/{seat}", unused_roles) for seat in range(seats)]
        infected = [pop_seeded_item(seed, f"infection/0/{len(cities)}", cities) for _ in range(9)]
        hands = [[draw_player_card(seed, cards, 13 - events) for _ in range(STARTING_HAND_SIZES[seats])] for _ in roles]
        players = [{"role": role, "hand": hand} for role, hand in zip(roles, hands, strict=True)]
        table_outcome = referee.new_table(players, infected, rules=rules)
        assert dump_state(referee.new_game(seats, rules=rules, seed=seed)) == dump_state(table_outcome) | {"seed": seed}


@pytest.mark.parametrize("piles", [[(9, 2)], [(1, 1), (8, 1)], [(7, 0)]], ids=str)
def test_draw_selects_included_card_then_event_or_strain_card(piles):
    deck = ["lima", "tokyo", *MUTATION_EVENTS, *ALL_EVENT_CARDS[:10]]
    for seed in range(12):
        fields = {
            "events": 5,
            "deck": deck,
            "piles": piles,
            "strain": "red rate_effect hidden_pocket",
            "seed": str(seed),
        }
        assert_draw_matches_algorithm(build_mutation_state(phase="draw", **fields), "draw")


@pytest.mark.parametrize(
    ("move_type", "fields"),
    [
        ("infect", {"phase": "infect"}),
        ("epidemic", {"phase": "epidemic"}),
        ("mutate", {"phase": "mutation", "mutations": "mutation_threatens"}),
        ("peek", {"may_peek": True}),
        ("forecast", {}),
    ],
)
@pytest.mark.parametrize(
    "deck", ["mutation mutation lima / cairo essen osaka paris tokyo", "lima / cairo osaka paris / mutation"]
)
def test_infection_card_selection_counts_each_mutation_card(move_type, fields, deck):
    for marker, seed in enumerate("abcde"):
        cards = {"infection_deck": deck, "infection_discard": exclude_names(CITIES[2013], deck), "rate_marker": marker}
        assert_draw_matches_algorithm(
            build_mutation_state("troubleshooter: forecast", seed=seed, **cards, **fields), move_type
        )


@pytest.mark.parametrize(("cubes", "tied_colors"), [("", COLORS), ("paris 1, lima 1", ["blue", "yellow"])])
def test_tied_strain_is_selected_among_tied_colors(cubes, tied_colors):
    for seed in "abcdefgh":
        state = build_state(phase="strain", strain="", pending="rate_effect", cubes=cubes, seed=seed)
        assert dump_state(play_move(state, "strain"))["strain"]["color"] == pop_seeded_item(
            seed, "strain/color", list(tied_colors)
        )


def test_every_card_of_game_matches_published_algorithm():
    draw_event_types = {
        "cards_drawn",
        "epidemic",
        "infection_drawn",
        "mutation_drawn",
        "forecast_revealed",
        "infections_seen",
    }
    configuration = Configuration(2013, 5, 7, challenges=("mutation", "virulent_strain"), events=10)
    steps = [
        step
        for step in play_game(configuration, advance="step")
        if draw_event_types & {event.type for event in step.outcome.events}
    ]
    assert {"draw", "epidemic", "infect"} <= {step.move.type for step in steps}
    for step in steps:
        assert_draw_matches_algorithm(step.before, step.move.type)


def test_sample_deals_hidden_hands_with_own_labels_and_excludes_mutation_events():
    state = build_mutation_state(
        "medic: lima airlift", "scientist: cairo essen forecast", "archivist: paris tokyo", events=9
    )
    view = referee.view(state, 0)["view"]
    for seed in "abcdefgh":
        unseen = exclude_names(view["player_deck"]["unseen"], MUTATION_EVENTS)
        hands = [
            sorted(draw_player_card(seed, unseen, 4, "sample", "sample_event") for _ in range(size)) for size in (3, 2)
        ]
        sampled = dump_state(referee.sample(view, seed))
        assert [player["hand"] for player in sampled["players"]] == [["airlift", "lima"], *hands]
        assert sampled["player_deck"]["cards"] == sorted(unseen + MUTATION_EVENTS)
