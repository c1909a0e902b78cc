# Model-translated from en/tracker.yaml.

reasons:
  not_on_top: "“{card}”不可能在传染牌抓牌堆的最上面。"
  not_at_bottom: "“{card}”不可能在传染牌抓牌堆的最底下。"
  missing_from_forecast: "已知“{card}”就在传染牌抓牌堆最上面的几张之中，所以“预测”必定会翻出它。"
  too_many_copies: "“{card}”出现的次数超过了它在这些牌中可能有的张数。"
  already_removed: "“{card}”已经移出游戏。"
  unknown_card: "这副传染牌里没有“{card}”。"
  ambiguous_card: "“{card}”对应多张名称看起来相同的牌。请从牌堆中原样复制名称，或给这些牌改名。"
  setup_incomplete: "要先输入游戏准备时翻开的传染牌，它们还没有输完。"
  third_epidemic: "每回合只抓两张游戏者牌，不可能有第三次蔓延。请先结束这个回合。"
  no_epidemics_left: "游戏者抓牌堆里不可能再抓到蔓延牌。请检查之前的蔓延，以及蔓延牌和游戏者牌的张数。"
  epidemic_overdue: "这个回合必定抓到了蔓延牌，但还没有输入。请检查之前的蔓延，以及蔓延牌和游戏者牌的张数。"

hints:
  suggestion: "{message}是不是“{card}”？"
  candidates: "{message}可能的牌是{cards}。"
  only_candidate: "{message}唯一可能的牌是{cards}。"
