# Simplified Chinese, model-translated from ../en/changes.yaml, which describes the format.

changes:
  cubes: "{city}的{color}方块是{new}个，而不是{old}个。"
  role: "{new}取代{old}。"
  role_added: "{role}加入游戏。"
  role_removed: "{role}退出游戏。"
  pawn: "{role}在{new}，而不是在{old}。"
  pawn_added: "{role}在{new}。"
  pawn_removed: "{role}不再位于{old}。"
  station_added: "{city}有研究所。"
  station_removed: "{city}没有研究所。"
  disease_active: "{color}疾病没有解药。"
  disease_cured: "{color}疾病已治愈，但未被根除。"
  disease_eradicated: "{color}疾病已被根除。"
  outbreaks: "爆发标记在{new}，而不是{old}。"
  rate_marker: "传染速率标记在第{new}格，而不是第{old}格。"
  indicator_active: "{item}正在生效。"
  indicator_pending: "{item}尚未生效。"
  indicator_removed: "{item}不生效。"
  indicator_cubes: "{item}：方块是{new}个，而不是{old}个。"
  player_card: "游戏者牌“{card}”在{new}，而不是在{old}。"
  infection_card: "传染牌“{card}”在{new}，而不是在{old}。"

locations:
  hand: "{role}手中"
  stored: "{role}的角色牌上"
  deck: "抓牌堆中"
  discard: "废牌堆中"
  removed: "游戏之外"
  in_play: "桌面上"
  box: "盒子里"

parts:
  qualified: "{item}（{name}）"
  joined: "{first.clause}；{second}"
  more: "另有{count}处改动"
