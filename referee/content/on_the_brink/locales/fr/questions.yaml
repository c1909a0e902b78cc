# Ways of asking for each ruling in French, model-written, in the format of the base game's questions.yaml.

on-the-brink:
  - que contient au seuil de la catastrophe
  - qu'ajoute la première extension
  - peut-on combiner souche virulente et mutation

five-players:
  - peut-on jouer à cinq
  - combien de cartes au départ à 5 joueurs
  - l'extension ajoute un cinquième joueur ?

seven-epidemics:
  - comment jouer en légendaire
  - jouer avec sept épidémies
  - vitesse de propagation après la septième épidémie

event-count:
  - combien d'évènements avec l'extension
  - on met les 13 cartes évènement ?
  - deux évènements par joueur ?

archivist:
  - que fait l'archiviste
  - l'archiviste peut reprendre n'importe quelle carte de la défausse ?
  - l'archiviste récupère la carte qu'il vient de jouer ?

archivist-hand-limit:
  - limite de main de l'archiviste
  - l'archiviste peut garder 8 cartes ?
  - l'archiviste a neuf cartes

containment-specialist:
  - que fait le spécialiste en confinement
  - le spécialiste en confinement retire un cube seul ?
  - confinement dans une ville avec deux couleurs

containment-moved-by-others:
  - le répartiteur déplace le spécialiste en confinement
  - pont aérien sur le spécialiste en confinement
  - le confinement marche pendant le tour d'un autre ?

containment-new-assignment:
  - je deviens spécialiste en confinement dans une ville à trois cubes
  - nouvelle affectation en spécialiste en confinement retire un cube ?
  - changer de rôle compte comme entrer pour le confinement ?

epidemiologist:
  - que fait l'épidémiologiste
  - l'épidémiologiste dépense une action pour prendre une carte ?
  - l'épidémiologiste peut donner une carte ?

epidemiologist-timing:
  - l'épidémiologiste prend une carte après sa dernière action ?
  - épidémiologiste après avoir pioché
  - quand l'épidémiologiste utilise son pouvoir

field-operative:
  - que fait l'opérateur de terrain
  - combien d'échantillons pour un remède
  - prélever deux échantillons dans le même tour

samples-supply:
  - remettre les échantillons dans la réserve
  - plus de cubes mais l'opérateur de terrain en a sur sa carte
  - quand peut-on rendre un échantillon

samples-eradication:
  - les échantillons empêchent l'éradication ?
  - prélever le dernier cube éradique la maladie ?
  - éradiquée s'il reste un cube sur la carte de l'opérateur de terrain ?

generalist:
  - combien d'actions a le généraliste
  - que fait le généraliste
  - quel rôle a cinq actions

troubleshooter:
  - que fait le dépanneur
  - le dépanneur défausse pour un vol direct ?
  - combien de cartes propagation regarde le dépanneur

troubleshooter-other-pawns:
  - le répartiteur fait voler le dépanneur, on défausse ?
  - le dépanneur déplace un autre pion avec ordres spéciaux
  - le dépanneur garde la carte pour le vol d'un autre ?

troubleshooter-travel-ban:
  - dépanneur pendant l'interdiction de voyager
  - combien de cartes voit le dépanneur sous l'interdiction
  - le dépanneur voit une carte de plus avec effet d'accélération ?

event-current-player:
  - jouer temps emprunté pendant le tour d'un autre
  - qui reçoit les actions de temps emprunté
  - jouer hôpital mobile pour un coéquipier

borrowed-time:
  - que fait temps emprunté
  - combien d'actions en plus avec temps emprunté
  - généraliste avec temps emprunté

borrowed-time-timing:
  - temps emprunté après la quatrième action
  - je viens de piocher temps emprunté je peux le jouer ?
  - quand est-il trop tard pour temps emprunté

commercial-travel-ban:
  - que fait interdiction de voyager
  - combien de temps dure l'interdiction de voyager
  - peut-on prendre l'avion pendant l'interdiction

travel-ban-epidemic:
  - épidémie pendant l'interdiction de voyager
  - une épidémie annule l'interdiction ?
  - le marqueur de vitesse avance sous l'interdiction ?

travel-ban-mid-step:
  - interdiction de voyager après la première carte propagation
  - jouer l'interdiction au milieu de la propagation
  - l'interdiction évite la deuxième carte ?

travel-ban-planner:
  - le planificateur reprend l'interdiction de voyager en cours ?
  - quand entreposer l'interdiction de voyager
  - le planificateur rejoue l'interdiction

mobile-hospital:
  - que fait hôpital mobile
  - hôpital mobile marche avec les vols ?
  - combien de cubes retire hôpital mobile

mobile-hospital-timing:
  - quand jouer hôpital mobile
  - hôpital mobile après la pioche
  - hôpital mobile compte pour les trajets déjà faits ?

mobile-hospital-compulsory:
  - hôpital mobile est obligatoire ?
  - puis-je laisser le cube avec hôpital mobile
  - choisir la couleur avec hôpital mobile

mobile-hospital-other-pawns:
  - répartiteur avec hôpital mobile sur un autre pion
  - hôpital mobile et ordres spéciaux
  - hôpital mobile quand je déplace un coéquipier

mobile-hospital-roles:
  - spécialiste en confinement avec hôpital mobile
  - le médecin retire tous les cubes avec hôpital mobile ?
  - hôpital mobile se cumule avec le confinement ?

new-assignment:
  - que fait nouvelle affectation
  - peut-on changer de rôle en cours de partie
  - deux joueurs échangent leurs rôles ?

new-assignment-old-role:
  - reprendre un rôle abandonné
  - revenir à mon ancien rôle
  - l'ancien rôle sort du jeu après nouvelle affectation ?

new-assignment-belongings:
  - que devient l'évènement entreposé si je change de rôle
  - que deviennent les échantillons après nouvelle affectation
  - le planificateur change de rôle et garde sa carte ?

new-assignment-generalist:
  - devenir généraliste au milieu du tour
  - nouvelle affectation en généraliste après quatre actions
  - le généraliste change de rôle combien d'actions restent

rapid-vaccine-deployment:
  - que fait déploiement de vaccins rapides
  - les villes doivent être reliées pour les vaccins rapides ?
  - combien de cubes retire le déploiement de vaccins

rapid-vaccine-timing:
  - quand jouer déploiement de vaccins rapides
  - vaccins rapides sur une maladie guérie plus tôt
  - j'ai bougé après le remède, trop tard pour les vaccins rapides ?

re-examined-research:
  - que fait réexaminer les recherches
  - réexaminer les recherches sur un évènement
  - réexaminer les recherches pour un autre joueur

remote-treatment:
  - que fait traitements à distance
  - traitement à distance dans deux villes différentes
  - traitement à distance entre deux cartes propagation

remote-treatment-one-cube:
  - retirer un seul cube avec traitement à distance
  - traitement à distance s'il ne reste qu'un cube
  - traitement à distance sans cube sur le plateau

special-orders:
  - que fait ordres spéciaux
  - qui paie le vol avec ordres spéciaux
  - ordres spéciaux sur deux pions

special-orders-timing:
  - quand jouer ordres spéciaux
  - ordres spéciaux après la pioche
  - ordres spéciaux dure jusqu'au tour suivant ?

special-orders-limits:
  - ordres spéciaux pour rejoindre un pion comme le répartiteur
  - l'autre pion peut traiter avec ordres spéciaux ?
  - quels déplacements avec ordres spéciaux

virulent-strain:
  - comment marche la souche virulente
  - mise en place du défi souche virulente
  - quand appliquer l'effet d'une épidémie virulente

strain-choice:
  - quelle couleur est la souche virulente
  - égalité de cubes pour choisir la souche
  - le violet peut être la souche virulente ?

strain-effects-last:
  - les effets de la souche se cumulent ?
  - une nouvelle carte souche remplace l'ancienne ?
  - les effets de la souche cessent avec le remède ?

strain-resilient-population:
  - jouer un évènement avant l'effet de la souche
  - population résiliente avant foyer caché
  - évènement pendant une épidémie virulente

strain-city-order:
  - ordre des villes pour populations non calculées
  - ordre des villes pour foyer caché
  - quelle ville d'abord pour les cubes d'une carte souche

strain-prevention:
  - la quarantaine bloque populations non calculées ?
  - le médecin empêche foyer caché ?
  - quarantaine et effet chronique

chronic-effect:
  - que fait effet chronique
  - effet chronique deux cubes sur une ville vide
  - effet chronique s'applique aux éclosions ?

complex-molecular-structure:
  - que fait structure moléculaire complexe
  - combien de cartes pour guérir la souche virulente
  - scientifique avec structure moléculaire complexe

government-interference:
  - que fait ingérence gouvernementale
  - quitter une ville avec un cube de la souche
  - faut-il traiter avant de partir avec l'ingérence

government-interference-treated:
  - un échantillon compte comme traiter pour l'ingérence ?
  - hôpital mobile et ingérence gouvernementale
  - le confinement suffit pour l'ingérence gouvernementale ?

government-interference-airlift:
  - pont aérien malgré l'ingérence gouvernementale
  - le répartiteur sort un pion malgré l'ingérence ?
  - ordres spéciaux et ingérence gouvernementale

hidden-pocket:
  - que fait foyer caché
  - une souche éradiquée peut revenir ?
  - on perd le remède avec foyer caché ?

rate-effect:
  - que fait effet d'accélération
  - combien de cartes en plus avec effet d'accélération
  - effet d'accélération si la souche est éradiquée

rate-effect-travel-ban:
  - effet d'accélération pendant l'interdiction de voyager
  - l'interdiction annule effet d'accélération ?
  - ville de la souche sous l'interdiction, une deuxième carte ?

slippery-slope:
  - que fait pente fatale
  - les éclosions de la souche comptent double ?
  - pente fatale et éclosions en chaîne

unacceptable-loss:
  - que fait pertes inacceptables
  - moins de quatre cubes pour pertes inacceptables
  - on perd si pertes inacceptables vide la réserve ?

uncounted-populations:
  - que fait populations non calculées
  - populations non calculées sur une ville à deux cubes
  - populations non calculées provoque une éclosion ?

mutation:
  - comment marche le défi mutation
  - mise en place de la maladie violette
  - à quoi servent les cubes violets

mutation-card:
  - on révèle une carte mutation pendant la propagation
  - la carte mutation compte dans la vitesse de propagation ?
  - carte mutation quand le violet est éradiqué

mutation-events:
  - on garde un évènement de mutation en main ?
  - on repioche après un évènement de mutation ?
  - le planificateur peut prendre un évènement de mutation ?

mutation-intensifies:
  - que fait la mutation s'intensifie
  - on mélange pour la mutation s'intensifie ?
  - la mutation s'intensifie avec trois cubes violets

mutation-spreads:
  - que fait la mutation se propage
  - combien de villes pour la mutation se propage
  - la mutation se propage dessus ou dessous de la pioche

mutation-threatens:
  - que fait la mutation menace
  - la mutation menace sur une ville déjà violette
  - la mutation menace est une épidémie ?

mutation-event-with-epidemic:
  - mutation et épidémie piochées ensemble
  - d'abord l'épidémie ou la mutation
  - évènement entre la mutation et l'épidémie

mutation-bottom-card:
  - la carte du dessous est une mutation
  - l'épidémie révèle une carte mutation
  - il ne reste que des mutations dans la pioche propagation

mutation-resilient-population:
  - population résiliente sur une carte mutation
  - retirer la carte mutation du jeu
  - enlever la mutation de la défausse propagation

mutation-forecast:
  - prévision montre une carte mutation
  - déplacer la mutation avec prévision
  - le dépanneur voit une carte mutation

purple-infection:
  - carte propagation d'une ville avec un cube violet
  - on ajoute du violet ou la couleur de la ville
  - ville avec du violet dont la couleur est éradiquée

purple-infection-order:
  - quel cube d'abord, violet ou couleur de la ville
  - double éclosion violette et jaune
  - une ville peut éclore en violet et dans sa couleur ?

purple-epidemic:
  - épidémie dans une ville avec des cubes violets
  - une épidémie ajoute du violet ?
  - trois cubes violets avec une épidémie ?

purple-disease:
  - le violet peut faire une éclosion ?
  - comment traiter les cubes violets
  - peut-on éradiquer le violet

purple-supply:
  - combien de cubes violets
  - plus de cubes violets on perd ?
  - 12 ou 24 cubes violets

purple-cure:
  - comment guérir la maladie violette
  - quelles cartes pour le remède violet
  - remède violet sans cube violet sur le plateau

mutation-victory:
  - faut-il cinq remèdes pour gagner avec la mutation
  - quatre remèdes et aucun cube violet on a gagné ?
  - comment gagner le défi mutation

purple-house-rule:
  - règle maison du remède et violet
  - on pose encore du violet guéri ?
  - la mutation pose des cubes après le remède violet ?
