# French, model-translated from ../en/labels.yaml, which describes the format.

generic:
  move: "{player.the} utilise « {move} » {origin.to}."
  event: "{player.the} joue la carte {move}."
  details: "{label.clause} ({details})."
  cost:
    one: "{label.clause}, en défaussant la carte {cards}."
    other: "{label.clause}, en défaussant les cartes {cards}."
  cube: "un cube {color} {city.from}"

moves:
  build_station: "{player.the} construit une station de recherche {origin.to}."
  build_station_with_relocate: "{player.the} déplace la station de recherche {relocate.from} {origin.to}."
  treat: "{player.the} traite la maladie {color.feminine} {origin.to}."
  share_knowledge: "{origin.to}, {giver.the} donne la carte {card} {receiver.to}."
  discover_cure: "{player.the} trouve le remède de la maladie {color.feminine} {origin.to}."
  store_event: "{player.the} prend la carte {card} dans la défausse et l'entrepose."
  pass: "{player.the} passe une action."
  end_actions: "{player.the} renonce aux actions restantes."
  discard: "{player.the} défausse la carte {card}."
  draw: "{player.the} pioche deux cartes Joueur."
  epidemic: "{player.the} résout l'épidémie avec la carte Propagation du dessous."
  intensify: "{player.the} mélange la défausse Propagation et la pose sur la pioche."
  infect: "{player.the} poursuit avec la phase Propagation."
  arrange_forecast: "{player.the} remet les cartes Propagation dans cet ordre, en partant du dessus : {order}."
  airlift: "{player.the} joue la carte {move} : {pawn.the} se rend {origin.from} {to.to}."
  government_grant: "{player.the} joue la carte {move} pour construire une station de recherche {city.to}."
  government_grant_with_relocate: "{player.the} joue la carte {move} pour déplacer la station de recherche {relocate.from} {city.to}."
  resilient_population: "{player.the} joue la carte {move} pour retirer du jeu la carte Propagation {city.from}."
