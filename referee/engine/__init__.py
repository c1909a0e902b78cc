"""The rules engine. It names no role, card or challenge, because content packs declare those.

`transitions` applies a move and `move_generation` lists the legal ones. Most other modules declare the move types of
one chapter of the rulebook, each with its generator, its validator and its effect.
"""
