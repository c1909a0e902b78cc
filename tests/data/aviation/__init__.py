"""A content pack for the tests, with one role and English text only."""
