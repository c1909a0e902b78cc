# Czech names, model-translated. The format is described in ../en/names.yaml.
# Forms: gen, dat and acc are cases; in, to and from carry their prepositions.

cities:
  algiers: {name: Alžír, gen: Alžíru, acc: Alžír, in: v Alžíru, to: do Alžíru, from: z Alžíru}
  atlanta: {name: Atlanta, gen: Atlanty, acc: Atlantu, in: v Atlantě, to: do Atlanty, from: z Atlanty}
  baghdad: {name: Bagdád, gen: Bagdádu, acc: Bagdád, in: v Bagdádu, to: do Bagdádu, from: z Bagdádu}
  bangkok: {name: Bangkok, gen: Bangkoku, acc: Bangkok, in: v Bangkoku, to: do Bangkoku, from: z Bangkoku}
  beijing: {name: Peking, gen: Pekingu, acc: Peking, in: v Pekingu, to: do Pekingu, from: z Pekingu}
  bogota: {name: Bogota, gen: Bogoty, acc: Bogotu, in: v Bogotě, to: do Bogoty, from: z Bogoty}
  buenos_aires: {name: Buenos Aires, gen: Buenos Aires, acc: Buenos Aires, in: v Buenos Aires, to: do Buenos Aires, from: z Buenos Aires}
  cairo: {name: Káhira, gen: Káhiry, acc: Káhiru, in: v Káhiře, to: do Káhiry, from: z Káhiry}
  chennai: {name: Čennaí, also: [Madrás], gen: Čennaí, acc: Čennaí, in: v Čennaí, to: do Čennaí, from: z Čennaí}
  chicago: {name: Chicago, gen: Chicaga, acc: Chicago, in: v Chicagu, to: do Chicaga, from: z Chicaga}
  delhi: {name: Dillí, also: [Nové Dillí], gen: Dillí, acc: Dillí, in: v Dillí, to: do Dillí, from: z Dillí}
  essen: {name: Essen, gen: Essenu, acc: Essen, in: v Essenu, to: do Essenu, from: z Essenu}
  ho_chi_minh_city: {name: Ho Či Minovo Město, also: [Saigon], gen: Ho Či Minova Města, acc: Ho Či Minovo Město, in: v Ho Či Minově Městě, to: do Ho Či Minova Města, from: z Ho Či Minova Města}
  hong_kong: {name: Hongkong, gen: Hongkongu, acc: Hongkong, in: v Hongkongu, to: do Hongkongu, from: z Hongkongu}
  istanbul: {name: Istanbul, gen: Istanbulu, acc: Istanbul, in: v Istanbulu, to: do Istanbulu, from: z Istanbulu}
  jakarta: {name: Jakarta, also: [Džakarta], gen: Jakarty, acc: Jakartu, in: v Jakartě, to: do Jakarty, from: z Jakarty}
  johannesburg: {name: Johannesburg, also: [Johannesburk], gen: Johannesburgu, acc: Johannesburg, in: v Johannesburgu, to: do Johannesburgu, from: z Johannesburgu}
  karachi: {name: Karáčí, gen: Karáčí, acc: Karáčí, in: v Karáčí, to: do Karáčí, from: z Karáčí}
  khartoum: {name: Chartúm, gen: Chartúmu, acc: Chartúm, in: v Chartúmu, to: do Chartúmu, from: z Chartúmu}
  kinshasa: {name: Kinshasa, also: [Kinšasa], gen: Kinshasy, acc: Kinshasu, in: v Kinshase, to: do Kinshasy, from: z Kinshasy}
  kolkata: {name: Kalkata, gen: Kalkaty, acc: Kalkatu, in: v Kalkatě, to: do Kalkaty, from: z Kalkaty}
  lagos: {name: Lagos, gen: Lagosu, acc: Lagos, in: v Lagosu, to: do Lagosu, from: z Lagosu}
  lima: {name: Lima, gen: Limy, acc: Limu, in: v Limě, to: do Limy, from: z Limy}
  london: {name: Londýn, gen: Londýna, acc: Londýn, in: v Londýně, to: do Londýna, from: z Londýna}
  los_angeles: {name: Los Angeles, gen: Los Angeles, acc: Los Angeles, in: v Los Angeles, to: do Los Angeles, from: z Los Angeles}
  madrid: {name: Madrid, gen: Madridu, acc: Madrid, in: v Madridu, to: do Madridu, from: z Madridu}
  manila: {name: Manila, gen: Manily, acc: Manilu, in: v Manile, to: do Manily, from: z Manily}
  mexico_city: {name: Mexico City, also: [Ciudad de México, Mexiko], gen: Mexico City, acc: Mexico City, in: v Mexico City, to: do Mexico City, from: z Mexico City}
  miami: {name: Miami, gen: Miami, acc: Miami, in: v Miami, to: do Miami, from: z Miami}
  milan: {name: Milán, also: [Miláno], gen: Milána, acc: Milán, in: v Miláně, to: do Milána, from: z Milána}
  montreal: {name: Montreal, gen: Montrealu, acc: Montreal, in: v Montrealu, to: do Montrealu, from: z Montrealu}
  moscow: {name: Moskva, gen: Moskvy, acc: Moskvu, in: v Moskvě, to: do Moskvy, from: z Moskvy}
  mumbai: {name: Bombaj, also: [Mumbaj], gen: Bombaje, acc: Bombaj, in: v Bombaji, to: do Bombaje, from: z Bombaje}
  new_york: {name: New York, gen: New Yorku, acc: New York, in: v New Yorku, to: do New Yorku, from: z New Yorku}
  osaka: {name: Ósaka, gen: Ósaky, acc: Ósaku, in: v Ósace, to: do Ósaky, from: z Ósaky}
  paris: {name: Paříž, gen: Paříže, acc: Paříž, in: v Paříži, to: do Paříže, from: z Paříže}
  riyadh: {name: Rijád, gen: Rijádu, acc: Rijád, in: v Rijádu, to: do Rijádu, from: z Rijádu}
  san_francisco: {name: San Francisco, gen: San Francisca, acc: San Francisco, in: v San Franciscu, to: do San Francisca, from: ze San Francisca}
  santiago: {name: Santiago, also: [Santiago de Chile], gen: Santiaga, acc: Santiago, in: v Santiagu, to: do Santiaga, from: ze Santiaga}
  sao_paulo: {name: São Paulo, gen: São Paula, acc: São Paulo, in: v São Paulu, to: do São Paula, from: ze São Paula}
  seoul: {name: Soul, gen: Soulu, acc: Soul, in: v Soulu, to: do Soulu, from: ze Soulu}
  shanghai: {name: Šanghaj, gen: Šanghaje, acc: Šanghaj, in: v Šanghaji, to: do Šanghaje, from: ze Šanghaje}
  st_petersburg: {name: Petrohrad, also: [Sankt Petěrburg], gen: Petrohradu, acc: Petrohrad, in: v Petrohradě, to: do Petrohradu, from: z Petrohradu}
  sydney: {name: Sydney, gen: Sydney, acc: Sydney, in: v Sydney, to: do Sydney, from: ze Sydney}
  taipei: {name: Tchaj-pej, also: [Tajpej], gen: Tchaj-peje, acc: Tchaj-pej, in: v Tchaj-peji, to: do Tchaj-peje, from: z Tchaj-peje}
  tehran: {name: Teherán, gen: Teheránu, acc: Teherán, in: v Teheránu, to: do Teheránu, from: z Teheránu}
  tokyo: {name: Tokio, gen: Tokia, acc: Tokio, in: v Tokiu, to: do Tokia, from: z Tokia}
  toronto: {name: Toronto, gen: Toronta, acc: Toronto, in: v Torontu, to: do Toronta, from: z Toronta}
  washington: {name: Washington, gen: Washingtonu, acc: Washington, in: ve Washingtonu, to: do Washingtonu, from: z Washingtonu}

# Every role's name is grammatically masculine, so one verb form serves them all.
roles:
  contingency_planner:
    name: Krizový plánovač
    gen: Krizového plánovače
    dat: Krizovému plánovači
    acc: Krizového plánovače
  dispatcher: {name: Dispečer, gen: Dispečera, dat: Dispečerovi, acc: Dispečera}
  medic: {name: Medik, gen: Medika, dat: Medikovi, acc: Medika}
  operations_expert:
    name: Operační expert
    gen: Operačního experta
    dat: Operačnímu expertovi
    acc: Operačního experta
  quarantine_specialist:
    name: Specialista na karanténu
    also: [Specialistka na karanténu, Karanténní specialista, Karanténní specialistka]
    gen: Specialisty na karanténu
    dat: Specialistovi na karanténu
    acc: Specialistu na karanténu
  researcher: {name: Výzkumník, also: [Výzkumnice], gen: Výzkumníka, dat: Výzkumníkovi, acc: Výzkumníka}
  scientist: {name: Vědec, also: [Vědkyně], gen: Vědce, dat: Vědci, acc: Vědce}

cards:
  airlift: {name: Letecký most, also: [Letecký transport]}
  forecast: {name: Předpověď, also: [Prognóza]}
  government_grant: {name: Vládní grant, also: [Vládní dotace]}
  one_quiet_night: {name: Klidná noc, also: [Jedna klidná noc]}
  resilient_population: Odolná populace
  epidemic: {name: Epidemie, also: [karta epidemie]}

# All forms are feminine, to agree with "kostka", "nemoc" and "barva".
colors:
  black: {name: černá, also: [cholera], gen: černé, acc: černou, pl: černé, gen_pl: černých}
  blue: {name: modrá, also: [antrax], gen: modré, acc: modrou, pl: modré, gen_pl: modrých}
  red: {name: červená, also: [SARS], gen: červené, acc: červenou, pl: červené, gen_pl: červených}
  yellow: {name: žlutá, also: [břišní tyfus], gen: žluté, acc: žlutou, pl: žluté, gen_pl: žlutých}

moves:
  drive: {name: Přejezd, also: [převoz lodí]}
  direct_flight: Přímý let
  charter_flight: Charterový let
  shuttle_flight: {name: Let raketoplánem, also: [Kyvadlový let]}
  dispatch: Přesun k jiné figurce
  operations_flight: Let Operačního experta
  build_station: {name: Stavba výzkumné stanice, also: [postavení výzkumné stanice]}
  treat: {name: Léčení nemoci, also: [léčit]}
  share_knowledge: {name: Sdílení znalostí, also: [předání karty]}
  discover_cure: {name: Vynalezení léku, also: [vynalézání léku, vynalézt lék]}
  store_event: Uschování události
  pass: Prázdná akce
  end_actions: {name: Ukončení akcí, also: [Vynechání akce, pas, pasovat]}
  arrange_forecast: Seřazení předpovědi
  discard: {name: Odložit, also: [odhodit]}
  draw: {name: Braní karet, also: [lízání karet]}
  intensify: {name: Zvýšit intenzitu infekce, also: [Zvýšení intenzity, Zvýšení intenzity infekce]}
  infect: {name: Fáze infektora, also: [hraní infektora, infektor]}
  set_cubes: Nastavení počtu kostek
  set_pawn: Přemístění figurky
  set_outbreaks: Nastavení počtu pandemií
  swap_cards: Prohození karet
  merge_piles: Spojení hromádek
  set_station: Oprava výzkumné stanice
  move_card: Přemístění karty
  restate: Nové zadání stavu

phases:
  actions: Akce
  between_epidemics: Mezi epidemiemi
  turn_end: Konec tahu
  over: Konec hry

# These agree with "nemoc".
statuses:
  active: aktivní
  cured: vyléčena
  eradicated: vymýcena
