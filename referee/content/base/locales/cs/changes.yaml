# Czech, model-translated from ../en/changes.yaml, which describes the format.

changes:
  cubes: "počet {color.gen_pl} kostek {city.in} je {new} místo {old}."
  role: "{new} nahrazuje {old.acc}."
  role_added: "{role} vstupuje do hry."
  role_removed: "{role} opouští hru."
  pawn: "{role} je {new.in}, nikoli {old.in}."
  pawn_added: "{role} je {new.in}."
  pawn_removed: "{role} už není {old.in}."
  station_added: "{city.in} stojí výzkumná stanice."
  station_removed: "{city.in} výzkumná stanice není."
  disease_active: "na {color.acc} nemoc není lék."
  disease_cured: "na {color.acc} nemoc existuje lék, ale není vymýcena."
  disease_eradicated: "{color} nemoc je vymýcena."
  outbreaks: "ukazatel pandemií je na {new} místo na {old}."
  rate_marker: "ukazatel míry infekce je na {new}. poli stupnice místo na {old}. poli."
  indicator_active: "platí: {item}."
  indicator_pending: "čeká na vyhodnocení: {item}."
  indicator_removed: "neplatí: {item}."
  indicator_cubes: "{item}: počet kostek je {new} místo {old}."
  player_card: "hrací karta {card} je {new}, nikoli {old}."
  infection_card: "infekční karta {card} je {new}, nikoli {old}."

locations:
  hand: "v ruce {role.gen}"
  stored: "uschována u {role.gen}"
  deck: "v lízacím balíčku"
  discard: "v odkládacím balíčku"
  removed: "mimo hru"
  in_play: "na stole"
  box: "v krabici"

parts:
  qualified: "{item} ({name})"
  joined: "{first.clause}; {second}"
  more: "počet dalších změn: {count}"
