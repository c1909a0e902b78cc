# The display name of each id. An entry is a name, or a mapping with:
#   name   the name standing alone
#   also   aliases that a request may use
#   ...    any forms that this language's messages need, used there as {role.the}
# Every name and every `also` is an alias, and an alias is never withdrawn.

cities:
  algiers: Algiers
  atlanta: Atlanta
  baghdad: Baghdad
  bangkok: Bangkok
  beijing: Beijing
  bogota: Bogotá
  buenos_aires: Buenos Aires
  cairo: Cairo
  chennai: Chennai
  chicago: Chicago
  delhi: Delhi
  essen: Essen
  ho_chi_minh_city: Ho Chi Minh City
  hong_kong: Hong Kong
  istanbul: Istanbul
  jakarta: Jakarta
  johannesburg: Johannesburg
  karachi: Karachi
  khartoum: Khartoum
  kinshasa: Kinshasa
  kolkata: Kolkata
  lagos: Lagos
  lima: Lima
  london: London
  los_angeles: Los Angeles
  madrid: Madrid
  manila: Manila
  mexico_city: Mexico City
  miami: Miami
  milan: Milan
  montreal: Montréal
  moscow: Moscow
  mumbai: Mumbai
  new_york: New York
  osaka: Osaka
  paris: Paris
  riyadh: Riyadh
  san_francisco: San Francisco
  santiago: Santiago
  sao_paulo: São Paulo
  seoul: Seoul
  shanghai: Shanghai
  st_petersburg: {name: St. Petersburg, also: [Saint Petersburg]}
  sydney: Sydney
  taipei: Taipei
  tehran: Tehran
  tokyo: Tokyo
  toronto: Toronto
  washington: Washington

roles:
  contingency_planner: {name: Contingency Planner, the: the Contingency Planner}
  dispatcher: {name: Dispatcher, the: the Dispatcher}
  medic: {name: Medic, the: the Medic}
  operations_expert: {name: Operations Expert, the: the Operations Expert}
  quarantine_specialist: {name: Quarantine Specialist, the: the Quarantine Specialist}
  researcher: {name: Researcher, the: the Researcher}
  scientist: {name: Scientist, the: the Scientist}

cards:
  airlift: Airlift
  forecast: Forecast
  government_grant: Government Grant
  one_quiet_night: One Quiet Night
  resilient_population: Resilient Population
  epidemic: Epidemic

colors:
  black: black
  blue: blue
  red: red
  yellow: yellow

# Event cards and `epidemic` are move types too, under their names above.
moves:
  drive: {name: Drive / Ferry, also: [Ferry]}
  direct_flight: Direct Flight
  charter_flight: Charter Flight
  shuttle_flight: Shuttle Flight
  dispatch: Dispatch
  operations_flight: Operations Flight
  build_station: Build a Research Station
  treat: Treat Disease
  share_knowledge: Share Knowledge
  discover_cure: Discover a Cure
  store_event: Store an Event
  pass: Pass
  end_actions: End Actions
  arrange_forecast: Arrange the Forecast
  discard: Discard
  draw: Draw
  intensify: Intensify
  infect: Infect
  set_cubes: Set Cubes
  set_pawn: Set a Pawn
  set_outbreaks: Set the Outbreaks
  swap_cards: Swap Cards
  merge_piles: Merge Piles
  set_station: Set a Station
  move_card: Move a Card
  restate: Restate

# `draw`, `epidemic`, `intensify` and `infect` are phases too, under their names above.
phases:
  actions: Actions
  between_epidemics: Between Epidemics
  turn_end: End of Turn
  over: Game Over

statuses:
  active: active
  cured: cured
  eradicated: eradicated
