# Swedish names, model-translated. The format is that of en/names.yaml.
# Forms: a role's `the`; a color's `neuter` and `plural` (also its definite form).
# "Botad" is left out on purpose: some players mean cured by it, others eradicated.

cities:
  algiers: Alger
  atlanta: Atlanta
  baghdad: Bagdad
  bangkok: Bangkok
  beijing: Peking
  bogota: Bogotá
  buenos_aires: Buenos Aires
  cairo: Kairo
  chennai: {name: Chennai, also: [Madras]}
  chicago: Chicago
  delhi: {name: Delhi, also: [New Delhi]}
  essen: Essen
  ho_chi_minh_city: {name: Ho Chi Minh-staden, also: [Saigon]}
  hong_kong: Hongkong
  istanbul: Istanbul
  jakarta: {name: Jakarta, also: [Djakarta]}
  johannesburg: Johannesburg
  karachi: Karachi
  khartoum: {name: Khartoum, also: [Khartum]}
  kinshasa: Kinshasa
  kolkata: Calcutta
  lagos: Lagos
  lima: Lima
  london: London
  los_angeles: Los Angeles
  madrid: Madrid
  manila: Manila
  mexico_city: {name: Mexico City, also: [Mexiko City]}
  miami: Miami
  milan: Milano
  montreal: Montréal
  moscow: Moskva
  mumbai: {name: Mumbai, also: [Bombay]}
  new_york: New York
  osaka: Osaka
  paris: Paris
  riyadh: {name: Riyadh, also: [Riyad]}
  san_francisco: San Francisco
  santiago: {name: Santiago, also: [Santiago de Chile]}
  sao_paulo: São Paulo
  seoul: {name: Seoul, also: [Söul]}
  shanghai: Shanghai
  st_petersburg: {name: Sankt Petersburg, also: ["S:t Petersburg"]}
  sydney: Sydney
  taipei: Taipei
  tehran: Teheran
  tokyo: Tokyo
  toronto: Toronto
  washington: Washington

roles:
  contingency_planner:
    name: Planerare för oförutsedda händelser
    also: [Planerare, Beredskapsplanerare]
    the: Planeraren för oförutsedda händelser
  dispatcher: {name: Disponent, the: Disponenten}
  medic: {name: Läkare, also: [Sjukvårdare], the: Läkaren}
  operations_expert: {name: Specialist på operationer, also: [Operationsexpert], the: Specialisten på operationer}
  quarantine_specialist:
    name: Karantänsspecialist
    also: [Karantänansvarig, Karantänspecialist]
    the: Karantänsspecialisten
  researcher: {name: Utredare, the: Utredaren}
  scientist: {name: Forskare, the: Forskaren}

cards:
  airlift: {name: Flygtransport, also: [Luftbro]}
  forecast: Prognos
  government_grant: {name: Statsbidrag, also: [Statligt bidrag]}
  one_quiet_night: {name: En lugn natt, also: [Lugn natt]}
  resilient_population: Motståndskraftig befolkning
  epidemic: {name: Epidemi, also: [Epidemikort]}

colors:
  black: {name: svart, also: [svarta], neuter: svart, plural: svarta}
  blue: {name: blå, also: [blått, blåa], neuter: blått, plural: blå}
  red: {name: röd, also: [rött, röda], neuter: rött, plural: röda}
  yellow: {name: gul, also: [gult, gula], neuter: gult, plural: gula}

moves:
  drive: {name: Resa med bil, also: [Bil, Färja]}
  direct_flight: Direktflyg
  charter_flight: Charterflyg
  shuttle_flight: {name: Regelbunden flygning, also: [Skyttelflyg, Pendelflyg]}
  dispatch: Omdirigering
  operations_flight: Operationsflyg
  build_station: {name: Bygga en forskningsstation, also: [Byggande av en forskningsstation]}
  treat: {name: Sjukdomsbehandling, also: [Behandla sjukdom, Behandla]}
  share_knowledge: {name: Dela med sig av kunskap, also: [Dela kunskap]}
  discover_cure: {name: Uppfinna vaccin, also: [Uppfinningen av vaccinet, Upptäcka botemedel]}
  store_event: Spara ett händelsekort
  pass: Passa
  end_actions: Avsluta handlingarna
  arrange_forecast: Ordna prognosen
  discard: {name: Slänga, also: [Kasta]}
  draw: {name: Hämtning av kort, also: [Dra kort]}
  intensify: {name: Öka infektionens intensitet, also: [Intensifiera]}
  infect: {name: Spridning av infektion, also: [Sprida smitta, Smittspridning]}
  set_cubes: Rätta kuber
  set_pawn: Rätta en pjäs
  set_outbreaks: Rätta antalet utbrott
  swap_cards: Byta plats på kort
  merge_piles: Slå ihop högar
  set_station: Rätta en station
  move_card: Flytta ett kort
  restate: Ange läget på nytt

phases:
  actions: Handlingar
  between_epidemics: Mellan epidemier
  turn_end: Slutet av turen
  over: Spelet är slut

statuses:
  active: aktiv
  cured: har vaccin
  eradicated: utrotad
