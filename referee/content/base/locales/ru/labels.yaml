# Russian, model-translated from ../en/labels.yaml, which describes the format.

generic:
  move: "{player} выполняет «{move}» {origin.in}."
  event: "{player} играет карту «{move}»."
  details: "{label.clause} ({details})."
  cost:
    one: "{label.clause}, сбрасывая карту «{cards}»."
    other: "{label.clause}, сбрасывая карты: {cards}."
  cube: "{color} кубик {city.from}"

moves:
  build_station: "{player} строит исследовательскую станцию {origin.in}."
  build_station_with_relocate: "{player} переносит исследовательскую станцию {relocate.from} {origin.to}."
  treat: "{player} лечит {color.f_acc} болезнь {origin.in}."
  share_knowledge: "{giver} передаёт карту «{card}» {receiver.dat} {origin.in}."
  discover_cure: "{player} изобретает {origin.in} лекарство от {color.f_gen} болезни."
  store_event: "{player} берёт из сброса карту «{card}» и сохраняет её."
  pass: "{player} пропускает одно действие."
  end_actions: "{player} отказывается от оставшихся действий."
  discard: "{player} сбрасывает карту «{card}»."
  draw: "{player} берёт две карты игроков."
  epidemic: "{player} разыгрывает эпидемию, открывая нижнюю карту болезни."
  intensify: "{player} тасует сброс болезней и кладёт его на верх колоды."
  infect: "{player} продолжает ход обнаружением болезней."
  arrange_forecast: "{player} возвращает карты болезней в таком порядке, считая сверху: {order}."
  airlift: "{player} играет карту «{move}»: {pawn} перемещается {origin.from} {to.to}."
  government_grant: "{player} играет карту «{move}» и строит исследовательскую станцию {city.in}."
  government_grant_with_relocate: "{player} играет карту «{move}» и переносит исследовательскую станцию {relocate.from} {city.to}."
  resilient_population: "{player} играет карту «{move}» и убирает из игры карту болезни «{city}»."
