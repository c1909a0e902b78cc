"""The infection tracker, which models only an infection deck and the size of the player deck, without a board."""
