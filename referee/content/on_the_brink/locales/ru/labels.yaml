# Russian, model-translated from ../en/labels.yaml, which describes the format.

moves:
  drive_with_color: "{travel.clause} и убирает там {color} кубик."
  discover_cure_with_samples: "{player} с помощью трёх образцов изобретает {origin.in} лекарство от {color.f_gen} болезни."
  retrieve_card: "{player} берёт из сброса карту «{origin}»."
  receive_card: "{player} получает карту «{card}» от {giver.gen} {origin.in}."
  take_sample: "{player} берёт {origin.from} {color} кубик как образец."
  return_samples: "{player} возвращает в запас образцы {color.f_gen} болезни: {count} шт."
  peek: "{player} смотрит верхние карты болезней."
  mutate: "{player} разыгрывает мутацию."
  mutate_with_card: "{player} разыгрывает карту «{card}»."
  strain: "{player} разыгрывает карту штамма."
  new_assignment: "{player} играет карту «{move}»: {pawn} меняет роль, теперь это {role}."
  re_examined_research: "{player} играет карту «{move}»: {receiver} берёт из сброса карту «{card}»."
  special_orders: "{player} играет карту «{move}»: в этот ход активный игрок может перемещать {pawn.acc}."
  remote_treatment_with_cubes: "{player} играет карту «{move}» и убирает {cubes}."
  rapid_vaccine_deployment_with_cubes: "{player} играет карту «{move}» и убирает {cubes}."
