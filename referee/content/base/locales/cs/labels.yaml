# Czech, model-translated from ../en/labels.yaml, which describes the format.

generic:
  move: "{player} provádí {origin.in} pokyn „{move}“."
  event: "{player} hraje kartu {move}."
  details: "{label.clause} ({details})."
  cost:
    one: "{label.clause} a odkládá kartu {cards}."
    other: "{label.clause} a odkládá karty {cards}."
  cube: "{color.acc} kostku {city.from}"

moves:
  build_station: "{player} staví výzkumnou stanici {origin.in}."
  build_station_with_relocate: "{player} přemisťuje výzkumnou stanici {relocate.from} {origin.to}."
  treat: "{player} léčí {color.acc} nemoc {origin.in}."
  share_knowledge: "{giver} předává {origin.in} {receiver.dat} kartu {card}."
  discover_cure: "{player} vynalézá {origin.in} lék na {color.acc} nemoc."
  store_event: "{player} bere z odkládacího balíčku kartu {card} a uschovává ji."
  pass: "{player} vynechává jednu akci."
  end_actions: "{player} se vzdává zbývajících akcí."
  discard: "{player} odkládá kartu {card}."
  draw: "{player} si bere dvě hrací karty."
  epidemic: "{player} vyhodnocuje epidemii spodní infekční kartou."
  intensify: "{player} míchá odložené infekční karty a vrací je navrch balíčku."
  infect: "{player} pokračuje fází infektora."
  arrange_forecast: "{player} vrací infekční karty v tomto pořadí shora: {order}."
  airlift: "{player} hraje kartu {move}: {pawn} se přesouvá {origin.from} {to.to}."
  government_grant: "{player} hraje kartu {move} a staví výzkumnou stanici {city.in}."
  government_grant_with_relocate: "{player} hraje kartu {move} a přemisťuje výzkumnou stanici {relocate.from} {city.to}."
  resilient_population: "{player} hraje kartu {move} a odstraňuje ze hry infekční kartu {city}."
