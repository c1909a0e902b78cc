# Russian, model-translated from ../en/changes.yaml, which describes the format.

changes:
  cubes: "число {color.gen_pl} кубиков {city.in} — {new} вместо {old}."
  role: "{new} заменяет {old.acc}."
  role_added: "{role} входит в игру."
  role_removed: "{role} выходит из игры."
  pawn: "{role} находится {new.in}, а не {old.in}."
  pawn_added: "{role} находится {new.in}."
  pawn_removed: "{role} больше не находится {old.in}."
  station_added: "{city.in} есть исследовательская станция."
  station_removed: "{city.in} нет исследовательской станции."
  disease_active: "от {color.f_gen} болезни нет лекарства."
  disease_cured: "от {color.f_gen} болезни есть лекарство, но она не уничтожена."
  disease_eradicated: "{color.f} болезнь уничтожена."
  outbreaks: "маркер вспышек стоит на {new} вместо {old}."
  rate_marker: "маркер скорости распространения стоит на делении № {new} вместо № {old}."
  indicator_active: "действует: {item}."
  indicator_pending: "ещё не действует: {item}."
  indicator_removed: "не действует: {item}."
  indicator_cubes: "{item}: число кубиков — {new} вместо {old}."
  player_card: "карта игрока «{card}» находится {new}, а не {old}."
  infection_card: "карта болезни «{card}» находится {new}, а не {old}."

locations:
  hand: "на руке у {role.gen}"
  stored: "на карте роли {role.gen}"
  deck: "в колоде"
  discard: "в сбросе"
  removed: "вне игры"
  in_play: "на столе"
  box: "в коробке"

parts:
  qualified: "{item} ({name})"
  joined: "{first.clause}; {second}"
  more: "других изменений: {count}"
