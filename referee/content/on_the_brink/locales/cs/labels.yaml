# Czech, model-translated from ../en/labels.yaml, which describes the format.

moves:
  drive_with_color: "{travel.clause} a odstraňuje tam {color.acc} kostku."
  discover_cure_with_samples: "{player} vynalézá {origin.in} pomocí tří vzorků lék na {color.acc} nemoc."
  retrieve_card: "{player} bere z odkládacího balíčku kartu {origin}."
  receive_card: "{player} si {origin.in} bere kartu {card} od {giver.gen}."
  take_sample: "{player} bere {origin.from} {color.acc} kostku jako vzorek."
  return_samples: "{player} vrací do zásoby vzorky {color.gen} nemoci (počet: {count})."
  peek: "{player} si prohlíží vrchní infekční karty."
  mutate: "{player} vyhodnocuje mutaci."
  mutate_with_card: "{player} vyhodnocuje kartu {card}."
  strain: "{player} vyhodnocuje kartu kmene."
  new_assignment: "{player} hraje kartu {move}: {pawn} mění roli a nově je to {role}."
  re_examined_research: "{player} hraje kartu {move}: {receiver} bere z odkládacího balíčku kartu {card}."
  special_orders: "{player} hraje kartu {move}: hráč na tahu smí v tomto tahu přesouvat {pawn.acc}."
  remote_treatment_with_cubes: "{player} hraje kartu {move} a odstraňuje {cubes}."
  rapid_vaccine_deployment_with_cubes: "{player} hraje kartu {move} a odstraňuje {cubes}."
