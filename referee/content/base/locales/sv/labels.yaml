# Swedish, model-translated from ../en/labels.yaml, which describes the format.

generic:
  move: "{player.the} använder {move} i {origin}."
  event: "{player.the} spelar {move}."
  details: "{label.clause} ({details})."
  cost:
    one: "{label.clause} och slänger kortet {cards}."
    other: "{label.clause} och slänger korten {cards}."
  cube: "en {color} kub från {city}"

moves:
  build_station: "{player.the} bygger en forskningsstation i {origin}."
  build_station_with_relocate: "{player.the} flyttar forskningsstationen från {relocate} till {origin}."
  treat: "{player.the} behandlar den {color.plural} sjukdomen i {origin}."
  share_knowledge: "{giver.the} ger kortet {card} till {receiver.the} i {origin}."
  discover_cure: "{player.the} uppfinner vaccinet mot den {color.plural} sjukdomen i {origin}."
  store_event: "{player.the} tar {card} ur högen med använda kort och sparar kortet."
  pass: "{player.the} avstår från en handling."
  end_actions: "{player.the} avstår från resten av sina handlingar."
  discard: "{player.the} slänger kortet {card}."
  draw: "{player.the} drar två spelkort."
  epidemic: "{player.the} genomför epidemin med det understa infektionskortet."
  intensify: "{player.the} blandar de använda infektionskorten och lägger dem överst på draghögen."
  infect: "{player.the} fortsätter med smittspridningen."
  arrange_forecast: "{player.the} lägger tillbaka infektionskorten i den här ordningen, uppifrån: {order}."
  airlift: "{player.the} spelar {move}: {pawn.the} flyttas från {origin} till {to}."
  government_grant: "{player.the} spelar {move} och bygger en forskningsstation i {city}."
  government_grant_with_relocate: "{player.the} spelar {move} och flyttar forskningsstationen från {relocate} till {city}."
  resilient_population: "{player.the} spelar {move} och tar infektionskortet {city} ur spelet."
