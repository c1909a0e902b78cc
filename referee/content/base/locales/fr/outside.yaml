# French words for the products that the search does not cover. Model-written.
# The format is in ../en/outside.yaml. SPOILERS: the words under `legacy` give away parts of that game's story.

texts:
  uncovered: "Cette question semble porter sur {name}, que l'arbitre ne couvre pas. Ses règles peuvent différer de
    celles du jeu de base : consultez son propre livret."
  left_out: "Cette question semble porter sur l'extension {name}, que cette recherche a laissée de côté. Reposez-la
    avec cette extension et l'édition 2013."

products:
  on_the_brink:
    name: Au seuil de la catastrophe
  bio_terrorist:
    name: le défi du Bioterroriste
    words: bioterror*, terroriste*, sabot*
    hints: captur*, évad*, évasion, repéré*, en secret
  in_the_lab:
    name: l'extension In the Lab
    words: in vitro, extension labo*, défi labo*, défi du labo*, plateau labo*, plateau du labo*, pilote, virologue*,
      virologiste*, agent de liaison, direct* de terrain, centrifug*, séparateur, séquencer, carte* séquence,
      caractériser, ligne de recherche, panique mondiale, jeu en équipes, test* un remède, test* le
      remède,
      séquençage*, séquenceur*, séquencé une, séquencé la maladie
    hints: passager*, prestige, équipes, boîte* de pétri
  state_of_emergency:
    name: l'extension State of Emergency
    names: état d urgence
    words: état durgence, arrière pays, superbactérie*, super bactérie*, supervirus, super virus,
      évènement* d urgence, vétérinaire*, pharmacien*, généticien*, premier intervenant, marqueur* quarantaine,
      marqueur* de quarantaine, jeton* quarantaine, jeton* de quarantaine, usine* de vaccin*, usine* à vaccin*,
      dose* de vaccin*, usine*
    hints: dose*, animaux, vaccin*
  legacy:
    words: saison 0, saison 1, saison 2, première saison, autocollant*, gommette*, vignette*, cicatrice*, séquelle*,
      niveau de panique, niveau de financement, émeute*, ville* déchue*, ville* effondrée*, base* militaire*,
      barrage* routier*, mois suivant, amélioration* de fin de partie, cube* de ravitaillement, havre*, en campagne,
      la campagne, délavé*, soviétique*
    hints: janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre, mois,
      amélioration*, objectif*, déchir*, gratt*, panique, relation*, civil, partie suivante, personnage*, financement,
      planque*
  iberia:
    words: chemin* de fer, voie* ferrée*, cheminot*, ferroviaire*, purifi*, marin, agronome*, politicien*, médecin
      de campagne, afflux de patients
    hints: infirmi*, hôpita*, eau, train*, rail*, port, ports, région*, patient*, hôpitaux
  rising_tide:
    names: montée des eaux
    words: digue*, station* de pompage, pompe, pompes, cube* d eau, niveau de la mer, hydraulique*
    hints: inond*, eau, tempête*, région*
  fall_of_rome:
    names: chute de rome
    words: barbare*, légion, légions, vandale*, wisigoth*, tribu, tribus, révolte*, enrôl*
    hints: rome, romain*, alliance*, bataille*, pill*, forts, invasion*
  reign_of_cthulhu:
    words: cultiste*, santé mentale, relique*, grand* ancien*, scell* un portail, scell* le portail, carte* indice*,
      ferm* un portail, ferm* le portail, portail*
    hints: scell*, fou, folie, investigat*, invocation*
  the_cure:
    words: pandémie le remède, pandemic le remède, jeu de dés, version dés, relanc* les dés, relanc* mes dés,
      relanc* un dé, dés d infection
    hints: relanc*, sac, région*, lanc* les dés, centre de traitement, seringue*
  contagion:
    words: pandémie contagion, carte* contagion
  hot_zone:
    names: zone rouge
    words: zone rouge amérique, zone rouge europe, pandemic zone rouge, pandémie zone rouge, carte* crise*,
      carte* de crise
  rapid_response:
    words: intervention d urgence, sablier*, soute
  world_of_warcraft:
    words: roi liche, goule*
  fate_of_the_fellowship:
    words: seigneur des anneaux, frodon

base_game: jeu de base, boîte de base, version de base, pandémie classique, pandemic classique, sans extension*
not: pas, sans, pas à, jamais joué à
harmless: comme le jeu de base, comme dans le jeu de base, comme au jeu de base, que dans le jeu de base,
  avec le
  jeu de base, pas de panique, dossier*, surveillance, pilote mon, pilote un, pilote le, pilote les,
  pilote son, pilote ton
tokens: jeton*, marqueur*, tuile*

uncovered_topics:
  _map:
    - quelles villes sont voisines du Caire
    - à quoi est relié Madrid
    - chemin le plus court de Londres à Pékin
    - combien de liaisons a Bagdad
  _city_facts:
    - Moscou est de quelle couleur
    - liste des villes jaunes
    - quelle est la population de Séoul
  _strategy:
    - quelle est la meilleure stratégie
    - comment gagner plus souvent
    - où vaut-il mieux construire les stations
    - quelle maladie soigner en priorité
  _role_opinions:
    - quel est le rôle le plus fort
    - meilleur duo de rôles
  _merchandise:
    - où acheter le jeu
    - combien coûte la boîte
    - quelle taille de pochettes pour les cartes
    - quelle version choisir pour offrir
  _digital:
    - peut-on jouer en ligne
    - existe-t-il une version mobile
  _trivia:
    - qui a créé ce jeu
    - des jeux similaires
