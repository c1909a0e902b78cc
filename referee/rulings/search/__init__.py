"""Full-text search that finds the rulings that answer a player's question. `searcher` lists the stages."""

from referee.rulings.search.product_detection import format_product_notice
from referee.rulings.search.searcher import SearchResult, search_rulings

__all__ = ["SearchResult", "format_product_notice", "search_rulings"]
