# French names, model-translated. The format is that of en/names.yaml.
# Forms: a city's `to` (also "in") and `from` (also "of"); a role's `the`, `to` and `of`;
# a color's `plural`, `feminine` and `feminine_plural`.

cities:
  algiers: {name: Alger, to: à Alger, from: d'Alger}
  atlanta: {name: Atlanta, to: à Atlanta, from: d'Atlanta}
  baghdad: {name: Bagdad, to: à Bagdad, from: de Bagdad}
  bangkok: {name: Bangkok, to: à Bangkok, from: de Bangkok}
  beijing: {name: Pékin, to: à Pékin, from: de Pékin}
  bogota: {name: Bogota, to: à Bogota, from: de Bogota}
  buenos_aires: {name: Buenos Aires, to: à Buenos Aires, from: de Buenos Aires}
  cairo: {name: Le Caire, also: [Caire], to: au Caire, from: du Caire}
  chennai: {name: Chennai, also: [Madras], to: à Chennai, from: de Chennai}
  chicago: {name: Chicago, to: à Chicago, from: de Chicago}
  delhi: {name: Delhi, also: [New Delhi], to: à Delhi, from: de Delhi}
  essen: {name: Essen, to: à Essen, from: d'Essen}
  ho_chi_minh_city:
    name: Hô Chi Minh-Ville
    also: [Hô Chi Minh, Saïgon]
    to: à Hô Chi Minh-Ville
    from: d'Hô Chi Minh-Ville
  hong_kong: {name: Hong Kong, to: à Hong Kong, from: de Hong Kong}
  istanbul: {name: Istanbul, also: [Istamboul], to: à Istanbul, from: d'Istanbul}
  jakarta: {name: Jakarta, also: [Djakarta], to: à Jakarta, from: de Jakarta}
  johannesburg: {name: Johannesburg, also: [Johannesbourg], to: à Johannesburg, from: de Johannesburg}
  karachi: {name: Karachi, to: à Karachi, from: de Karachi}
  khartoum: {name: Khartoum, to: à Khartoum, from: de Khartoum}
  kinshasa: {name: Kinshasa, to: à Kinshasa, from: de Kinshasa}
  kolkata: {name: Calcutta, to: à Calcutta, from: de Calcutta}
  lagos: {name: Lagos, to: à Lagos, from: de Lagos}
  lima: {name: Lima, to: à Lima, from: de Lima}
  london: {name: Londres, to: à Londres, from: de Londres}
  los_angeles: {name: Los Angeles, to: à Los Angeles, from: de Los Angeles}
  madrid: {name: Madrid, to: à Madrid, from: de Madrid}
  manila: {name: Manille, to: à Manille, from: de Manille}
  mexico_city: {name: Mexico, to: à Mexico, from: de Mexico}
  miami: {name: Miami, to: à Miami, from: de Miami}
  milan: {name: Milan, to: à Milan, from: de Milan}
  montreal: {name: Montréal, to: à Montréal, from: de Montréal}
  moscow: {name: Moscou, to: à Moscou, from: de Moscou}
  mumbai: {name: Mumbai, also: [Bombay], to: à Mumbai, from: de Mumbai}
  new_york: {name: New York, to: à New York, from: de New York}
  osaka: {name: Osaka, to: à Osaka, from: d'Osaka}
  paris: {name: Paris, to: à Paris, from: de Paris}
  riyadh: {name: Riyad, to: à Riyad, from: de Riyad}
  san_francisco: {name: San Francisco, to: à San Francisco, from: de San Francisco}
  santiago: {name: Santiago, also: [Santiago du Chili], to: à Santiago, from: de Santiago}
  sao_paulo: {name: São Paulo, to: à São Paulo, from: de São Paulo}
  seoul: {name: Séoul, to: à Séoul, from: de Séoul}
  shanghai: {name: Shanghai, to: à Shanghai, from: de Shanghai}
  st_petersburg:
    name: Saint-Pétersbourg
    also: [St-Pétersbourg]
    to: à Saint-Pétersbourg
    from: de Saint-Pétersbourg
  sydney: {name: Sydney, to: à Sydney, from: de Sydney}
  taipei: {name: Taipei, to: à Taipei, from: de Taipei}
  tehran: {name: Téhéran, to: à Téhéran, from: de Téhéran}
  tokyo: {name: Tokyo, to: à Tokyo, from: de Tokyo}
  toronto: {name: Toronto, to: à Toronto, from: de Toronto}
  washington: {name: Washington, to: à Washington, from: de Washington}

roles:
  contingency_planner:
    name: Planificateur d'urgence
    also: [Planificateur]
    the: le Planificateur d'urgence
    to: au Planificateur d'urgence
    of: du Planificateur d'urgence
  dispatcher: {name: Répartiteur, the: le Répartiteur, to: au Répartiteur, of: du Répartiteur}
  medic: {name: Médecin, the: le Médecin, to: au Médecin, of: du Médecin}
  operations_expert:
    name: Expert aux opérations
    also: [Expert des opérations]
    the: l'Expert aux opérations
    to: à l'Expert aux opérations
    of: de l'Expert aux opérations
  quarantine_specialist:
    name: Spécialiste en mise en quarantaine
    also: [Spécialiste en quarantaine]
    the: la Spécialiste en mise en quarantaine
    to: à la Spécialiste en mise en quarantaine
    of: de la Spécialiste en mise en quarantaine
  researcher: {name: Chercheuse, also: [Chercheur], the: la Chercheuse, to: à la Chercheuse, of: de la Chercheuse}
  scientist: {name: Scientifique, the: le Scientifique, to: au Scientifique, of: du Scientifique}

cards:
  airlift: Pont aérien
  forecast: {name: Prévision, also: [Prévisions]}
  government_grant: {name: Subvention publique, also: [Subvention gouvernementale]}
  one_quiet_night: {name: Par une nuit tranquille, also: [Une nuit tranquille, Nuit tranquille]}
  resilient_population: {name: Population résiliente, also: [Population résistante]}
  epidemic: {name: Épidémie, also: [Carte Épidémie]}

colors:
  black: {name: noir, also: [noire], plural: noirs, feminine: noire, feminine_plural: noires}
  blue: {name: bleu, also: [bleue], plural: bleus, feminine: bleue, feminine_plural: bleues}
  red: {name: rouge, plural: rouges, feminine: rouge, feminine_plural: rouges}
  yellow: {name: jaune, plural: jaunes, feminine: jaune, feminine_plural: jaunes}

moves:
  drive: {name: Voiture / Transbordeur, also: [Voiture, Transbordeur, Bateau]}
  direct_flight: Vol direct
  charter_flight: {name: Vol charter, also: [Vol nolisé]}
  shuttle_flight: {name: Navette, also: [Navette aérienne]}
  dispatch: Répartition
  operations_flight: Vol d'opérations
  build_station: {name: Construire une station de recherche, also: [Construire une station]}
  treat: {name: Traiter une maladie, also: [Traiter]}
  share_knowledge: Partager des connaissances
  discover_cure: {name: Trouver un remède, also: [Guérir une maladie, Découvrir un remède]}
  store_event: {name: Entreposer, also: [Entreposer un évènement]}
  pass: Passer
  end_actions: Terminer les actions
  arrange_forecast: Ordonner la Prévision
  discard: Défausser
  draw: Piocher
  intensify: Intensification
  infect: {name: Propagation, also: [Phase Propagation]}
  set_cubes: Corriger les cubes
  set_pawn: Corriger un pion
  set_outbreaks: Corriger les éclosions
  swap_cards: Intervertir des cartes
  merge_piles: Fusionner des paquets
  set_station: Corriger une station
  move_card: Déplacer une carte
  restate: Redéfinir la position

phases:
  actions: Actions
  between_epidemics: Entre deux épidémies
  turn_end: Fin du tour
  over: {name: Partie terminée, also: [Fin de la partie]}

statuses:
  active: {name: active, also: [actif]}
  cured: {name: guérie, also: [guéri]}
  eradicated: {name: éradiquée, also: [éradiqué]}
