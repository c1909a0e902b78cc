# Swedish, model-translated from ../en/changes.yaml, which describes the format.

changes:
  cubes: "antalet {color.plural} kuber i {city} är {new} i stället för {old}."
  role: "{new.the} ersätter {old.the}."
  role_added: "{role.the} går med i spelet."
  role_removed: "{role.the} lämnar spelet."
  pawn: "{role.the} är i {new} i stället för i {old}."
  pawn_added: "{role.the} är i {new}."
  pawn_removed: "{role.the} är inte längre i {old}."
  station_added: "{city} har en forskningsstation."
  station_removed: "{city} har ingen forskningsstation."
  disease_active: "det finns inget vaccin mot den {color.plural} sjukdomen."
  disease_cured: "det finns vaccin mot den {color.plural} sjukdomen, men den är inte utrotad."
  disease_eradicated: "den {color.plural} sjukdomen är utrotad."
  outbreaks: "utbrottsmarkören står på {new} i stället för {old}."
  rate_marker: "markören för infektionsnivån står på ruta nummer {new} i stället för ruta nummer {old}."
  indicator_active: "{item} gäller."
  indicator_pending: "{item} gäller inte ännu."
  indicator_removed: "{item} gäller inte."
  indicator_cubes: "{item}: antalet kuber är {new} i stället för {old}."
  player_card: "spelkortet {card} är {new} i stället för {old}."
  infection_card: "infektionskortet {card} är {new} i stället för {old}."

locations:
  hand: "på hand hos {role.the}"
  stored: "sparat hos {role.the}"
  deck: "i draghögen"
  discard: "bland de använda korten"
  removed: "ute ur spelet"
  in_play: "på bordet"
  box: "i lådan"

parts:
  qualified: "{item} ({name})"
  joined: "{first.clause}; {second}"
  more:
    one: "{count} ändring till"
    other: "{count} ändringar till"
