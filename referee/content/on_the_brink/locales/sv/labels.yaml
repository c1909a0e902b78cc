# Swedish, model-translated from ../en/labels.yaml, which describes the format.

moves:
  drive_with_color: "{travel.clause} och tar bort en {color} kub där."
  discover_cure_with_samples: "{player.the} uppfinner vaccinet mot den {color.plural} sjukdomen i {origin} med tre prover."
  retrieve_card: "{player.the} tar kortet {origin} ur högen med använda kort."
  receive_card: "{player.the} tar emot kortet {card} från {giver.the} i {origin}."
  take_sample: "{player.the} tar en {color} kub från {origin} som prov."
  return_samples:
    one: "{player.the} lämnar tillbaka {count} {color.neuter} prov till förrådet."
    other: "{player.the} lämnar tillbaka {count} {color.plural} prover till förrådet."
  peek: "{player.the} tittar på de översta infektionskorten."
  mutate: "{player.the} genomför mutationen."
  mutate_with_card: "{player.the} genomför kortet {card}."
  strain: "{player.the} genomför stamkortet."
  new_assignment: "{player.the} spelar {move}: {pawn.the} blir {role}."
  re_examined_research: "{player.the} spelar {move}: {receiver.the} tar kortet {card} ur högen med använda kort."
  special_orders: "{player.the} spelar {move}: den aktiva spelaren får flytta {pawn.the} under den här turen."
  remote_treatment_with_cubes: "{player.the} spelar {move} och tar bort {cubes}."
  rapid_vaccine_deployment_with_cubes: "{player.the} spelar {move} och tar bort {cubes}."
