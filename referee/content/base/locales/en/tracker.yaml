# Messages for invalid entries of the tracker's log. A card's name may be user-defined, so it is never inflected.

reasons:
  not_on_top: "“{card}” cannot be on top of the infection deck."
  not_at_bottom: "“{card}” cannot be at the bottom of the infection deck."
  missing_from_forecast: "“{card}” is known to be near the top of the infection deck, so the Forecast must show it."
  too_many_copies: "“{card}” is named more often than it can be among these cards."
  already_removed: "“{card}” is already out of the game."
  unknown_card: "This infection deck has no card “{card}”."
  ambiguous_card: "“{card}” matches several cards whose names look the same. Copy the name exactly from the deck, or rename those cards."
  setup_incomplete: "The set-up's infection cards come first, and not all of them have been entered."
  third_epidemic: "A turn draws two player cards, so it cannot have a third epidemic. End the turn first."
  no_epidemics_left: "The player deck cannot give another epidemic. Check the earlier epidemics, and the numbers of epidemics and player cards."
  epidemic_overdue: "This turn's draw must have held an epidemic that has not been entered. Check the earlier epidemics, and the numbers of epidemics and player cards."

hints:
  suggestion: "{message} Did you mean “{card}”?"
  candidates: "{message} The possible cards are {cards}."
  only_candidate: "{message} The only possible card is {cards}."
