# Simplified Chinese, model-translated from ../en/labels.yaml, which describes the format.

moves:
  drive_with_color: "{travel.clause}，并在那里移除1个{color}方块。"
  discover_cure_with_samples: "{player}在{origin}用3个样本发现{color}疾病的解药。"
  retrieve_card: "{player}从废牌堆取回“{origin}”牌。"
  receive_card: "{player}在{origin}从{giver}那里拿到“{card}”牌。"
  take_sample: "{player}从{origin}取走1个{color}方块作为样本。"
  return_samples: "{player}把{count}个{color}样本放回供应堆。"
  peek: "{player}查看最上面的传染牌。"
  mutate: "{player}结算变异。"
  mutate_with_card: "{player}结算“{card}”牌。"
  strain: "{player}结算菌株牌。"
  new_assignment: "{player}打出“{move}”，让{pawn}成为{role}。"
  re_examined_research: "{player}打出“{move}”，让{receiver}从废牌堆取回“{card}”牌。"
  special_orders: "{player}打出“{move}”，当前游戏者本回合可以移动{pawn}。"
  remote_treatment_with_cubes: "{player}打出“{move}”，移除{cubes}。"
  rapid_vaccine_deployment_with_cubes: "{player}打出“{move}”，移除{cubes}。"
