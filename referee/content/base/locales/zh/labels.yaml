# Simplified Chinese, model-translated from ../en/labels.yaml, which describes the format.

generic:
  move: "{player}在{origin}执行“{move}”。"
  event: "{player}打出“{move}”。"
  details: "{label.clause}（{details}）。"
  cost: "{label.clause}，弃掉{cards}牌。"
  cube: "{city}的1个{color}方块"

moves:
  build_station: "{player}在{origin}建立研究所。"
  build_station_with_relocate: "{player}把研究所从{relocate}移到{origin}。"
  treat: "{player}在{origin}治疗{color}疾病。"
  share_knowledge: "{giver}在{origin}把“{card}”牌交给{receiver}。"
  discover_cure: "{player}在{origin}发现{color}疾病的解药。"
  store_event: "{player}从废牌堆取出“{card}”并保存起来。"
  pass: "{player}放弃一个行动。"
  end_actions: "{player}放弃剩余的行动。"
  discard: "{player}弃掉“{card}”牌。"
  draw: "{player}抓两张游戏者牌。"
  epidemic: "{player}翻开最下面的传染牌，结算蔓延。"
  intensify: "{player}把传染牌废牌堆洗匀后放到抓牌堆顶上。"
  infect: "{player}继续进行传染阶段。"
  arrange_forecast: "{player}按以下顺序放回传染牌（从上到下）：{order}。"
  airlift: "{player}打出“{move}”，把{pawn}从{origin}移到{to}。"
  government_grant: "{player}打出“{move}”，在{city}建立研究所。"
  government_grant_with_relocate: "{player}打出“{move}”，把研究所从{relocate}移到{city}。"
  resilient_population: "{player}打出“{move}”，把{city}的传染牌移出游戏。"
