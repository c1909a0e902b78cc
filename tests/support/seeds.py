"""An independent implementation of the published seed algorithm."""

from hashlib import sha256


def pick_index(seed, label, upper_bound):
    """Return the index below `upper_bound` that `seed` and `label` select."""
    return int.from_bytes(sha256(f"{seed}/{label}".encode()).digest()[:8], "big") % upper_bound


def pop_seeded_item(seed, label, names):
    """Remove and return the item of `names` that `seed` and `label` select."""
    name = sorted(names)[pick_index(seed, label, len(names))]
    names.remove(name)
    return name


def peek_infection_cards(state, card_count):
    """Return up to `card_count` cards from the top of the infection deck of the serialized, seeded `state`."""
    layers = [list(layer) for layer in state["infection_deck"]]
    cards = []
    while len(cards) < card_count and any(layers):
        label = f"infection/{state['rate_marker']}/{sum(map(len, layers))}"
        cards.append(pop_seeded_item(state["seed"], label, next(filter(None, layers))))
    return cards
