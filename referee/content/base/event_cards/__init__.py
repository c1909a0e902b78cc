"""One module for each event card, with everything that the card does."""
