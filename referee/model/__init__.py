"""The data model of the game, and the types in which a content pack declares what it adds."""
