"""The built-in player. Its entry point is `advice.advise`.

The advisor implements no rule. It asks the engine for the legal moves and for the state after each, so its advice is
legal for any content. It only decides which moves to try and how good the resulting states are:

- `context` removes the secret information from the state, and holds the values that are constant during one search.
- `search` runs a beam search over the moves of one turn, and `refinement` removes the waste from the best plan.
- `pruning` selects the legal moves that the search tries, and `transitions` is the interface to the engine.
- `evaluation` scores a state, using `cure_evaluation`, `disease_evaluation`, `infection_model` and `city_graph`.
- `event_timing` handles the event cards that act on future infections, which the score of a state does not reflect.
- `weights` and `profiles` hold the tunable numbers. A role or event card without a profile gets a neutral default.
- `reasons` selects the sentence that explains a plan.
"""
