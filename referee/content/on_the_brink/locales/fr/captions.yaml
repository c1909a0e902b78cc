# French captions, model-translated. The format is that of the base game's captions.yaml.

on-the-brink:
  opted-in: "Dans une partie avec Au seuil de la catastrophe, l'Opérateur de terrain prélève un cube bleu à Atlanta."
  not-opted-in: "Dans une partie qui n'a pas choisi l'extension, prélever un échantillon est refusé."

five-players:
  fifth-seat: "Le quatrième joueur infecte deux villes, et le tour passe au cinquième."

seven-epidemics:
  rate-stays: "La septième épidémie place trois cubes à Lagos, et la vitesse de propagation reste à 4."

event-count:
  one-too-many: "Les deux joueurs ont déjà en main les quatre cartes Évènement de leur partie, et en piocher une cinquième est donc refusé."

archivist:
  card-just-flown: "L'Archiviste s'envole pour Tokyo avec sa carte, puis dépense une autre action pour la récupérer."
  twice-in-a-turn: "L'Archiviste récupère la carte Atlanta, et ne peut pas prendre celle de Miami dans le même tour."

archivist-hand-limit:
  eighth-card: "L'Archiviste récupère une huitième carte et reprend la route sans défausser."
  ninth-card: "Avec une neuvième carte, l'Archiviste ne peut pas reprendre la route avant de défausser."

containment-specialist:
  two-colors: "Le Spécialiste en confinement arrive à Miami, qui a deux cubes bleus et trois jaunes, et un cube de chaque couleur est retiré."

containment-moved-by-others:
  dispatched: "Le Répartiteur conduit le Spécialiste en confinement à Chicago, qui perd un de ses trois cubes."

containment-new-assignment:
  standing-still: "Un joueur devient Spécialiste en confinement dans une ville à trois cubes, et il en reste encore deux après en avoir traité un."

epidemiologist:
  any-city-card: "À Atlanta, l'Épidémiologiste prend gratuitement la carte Tokyo du Médecin et s'y envole avec sa dernière action."
  twice-in-a-turn: "L'Épidémiologiste prend une carte au Médecin, et une seconde lui est refusée dans le même tour."

epidemiologist-timing:
  after-the-last-action: "L'Épidémiologiste rejoint le Médecin avec sa dernière action et lui prend une carte avant de piocher."

field-operative:
  cure-with-samples: "L'Opérateur de terrain prélève un troisième échantillon bleu, et trouve le remède bleu avec ses échantillons et trois cartes."
  twice-in-a-turn: "L'Opérateur de terrain prélève un échantillon, et un second lui est refusé dans le même tour."

samples-supply:
  out-of-turn: "Juste avant que le Scientifique infecte, l'Opérateur de terrain rend à la réserve deux de ses trois échantillons rouges."

samples-eradication:
  last-cube: "L'Opérateur de terrain prélève le dernier cube de la maladie bleue, guérie, qui est alors éradiquée."

generalist:
  five-drives: "Cinq trajets mènent le Généraliste d'Atlanta à Milan en un seul tour."

troubleshooter:
  look-and-fly: "Le Dépanneur regarde deux cartes Propagation, s'envole pour Tokyo en montrant sa carte, puis construit avec cette carte."
  look-too-late: "Après un trajet, le Dépanneur ne peut plus regarder la pioche Propagation."

troubleshooter-other-pawns:
  flying-a-teammate: "Avec Ordres spéciaux, le Dépanneur envoie le Médecin à Tokyo par vol direct et garde la carte."
  being-flown: "Le Répartiteur envoie le Dépanneur à Tokyo par vol direct et défausse la carte comme d'habitude."

troubleshooter-travel-ban:
  one-card: "Pendant une Interdiction de voyager, le Dépanneur ne voit que la carte du dessus, Lima."

event-current-player:
  teammates-card: "Le Médecin joue Hôpital mobile pendant le tour du Scientifique, et c'est le trajet du Scientifique qui retire un cube."

borrowed-time:
  two-more: "Avec une seule action restante, le Scientifique joue Temps emprunté et fait trois trajets jusqu'à Lima."

borrowed-time-timing:
  before-the-draw: "Sans action restante et avant de piocher, le Scientifique joue Temps emprunté et reprend la route."
  after-the-draw: "Le Scientifique pioche Temps emprunté et ne peut pas le jouer dans le même tour."

commercial-travel-ban:
  one-round: "Après l'Interdiction de voyager du Scientifique, chaque joueur infecte une ville, et elle prend fin au début de son tour suivant."

travel-ban-epidemic:
  still-one-card: "Pendant l'interdiction, une épidémie porte la vitesse de la piste à 3, et la phase Propagation ne révèle toujours qu'une carte."

travel-ban-mid-step:
  second-card-due: "Interdiction de voyager est jouée après la première carte Propagation, et la seconde est tout de même révélée."

travel-ban-planner:
  still-in-force: "Le Planificateur d'urgence joue Interdiction de voyager et ne peut pas la reprendre tant qu'elle est en vigueur."

mobile-hospital:
  two-drives: "Avec Hôpital mobile, le Scientifique va à Miami, où il choisit le cube bleu, puis à Bogota, qui perd un cube jaune."

mobile-hospital-timing:
  after-the-draw: "Le Scientifique pioche Hôpital mobile et ne peut pas le jouer dans le même tour."

mobile-hospital-compulsory:
  no-color-named: "Miami a des cubes de deux couleurs, et avec Hôpital mobile un trajet qui n'en nomme aucune est donc refusé."

mobile-hospital-other-pawns:
  dispatched: "Le Répartiteur joue Hôpital mobile, mais ne peut pas retirer de cube en conduisant le Scientifique à Miami."

mobile-hospital-roles:
  both-cubes: "Le Spécialiste en confinement arrive à Miami avec Hôpital mobile, et les deux cubes de la ville sont retirés."

new-assignment:
  works-at-once: "Le Scientifique devient Médecin et traite aussitôt les trois cubes d'Atlanta en une action."
  role-in-use: "Un autre joueur est le Médecin, et le Scientifique ne peut donc pas prendre ce rôle."

new-assignment-old-role:
  taken-again: "Le Médecin devient Scientifique, et le Planificateur d'urgence rejoue Nouvelle affectation pour devenir Médecin."

new-assignment-belongings:
  samples: "L'Opérateur de terrain devient Médecin, et ses deux échantillons rouges retournent dans la réserve."

new-assignment-generalist:
  after-the-fourth: "Après quatre actions, le Scientifique devient Généraliste et en fait une cinquième avant de piocher."

rapid-vaccine-deployment:
  linked-cities: "Juste après le remède rouge, le Scientifique retire les cubes rouges d'Osaka et de Tokyo, qui sont reliées."
  cities-apart: "Sydney et Tokyo ne sont pas reliées, et la carte ne peut donc pas retirer un cube à chacune."

rapid-vaccine-timing:
  a-drive-between: "Le Scientifique trouve le remède rouge et va à Miami, et il est alors trop tard pour Déploiement de vaccins rapides."

re-examined-research:
  far-away: "Depuis Atlanta, le Scientifique donne la carte Tokyo de la défausse au Médecin, à Lima."

remote-treatment:
  two-cities: "Depuis Atlanta, le Scientifique retire un cube noir du Caire et un cube rouge de Tokyo."

remote-treatment-one-cube:
  only-cube: "Le Caire a le seul cube du plateau, et Traitements à distance le retire."
  more-on-the-board: "Avec six cubes sur le plateau, Traitements à distance ne peut pas en retirer un seul."

special-orders:
  paid-by-the-player: "Avec Ordres spéciaux, le Scientifique défausse la carte Tokyo pour y envoyer le Médecin."

special-orders-timing:
  after-the-draw: "Le Scientifique pioche Ordres spéciaux et ne peut pas jouer la carte dans le même tour."

special-orders-limits:
  operations-flight: "Avec Ordres spéciaux, l'Expert aux opérations utilise son vol pour envoyer le Médecin d'Atlanta à Tokyo, et ne peut plus s'en servir à ce tour."
  sent-to-a-pawn: "Ordres spéciaux ne permet pas au Scientifique de faire venir le Médecin de Tokyo à Atlanta comme le ferait le Répartiteur."

virulent-strain:
  a-whole-epidemic: "La première épidémie est Pente fatale : Lagos reçoit trois cubes, le jaune devient la souche, la carte prend effet, puis vient l'Intensification."

strain-choice:
  a-tie: "Après la première épidémie, le noir et le jaune ont trois cubes chacun, et la table tire le noir au sort."

strain-effects-last:
  after-a-cure: "La souche noire est guérie, mais Effet chronique donne deux cubes à Delhi et Pente fatale fait compter double l'éclosion du Caire."

strain-resilient-population:
  before-hidden-pocket: "Population résiliente retire Le Caire, seule carte noire de la défausse, avant que Foyer caché ne s'applique."

strain-city-order:
  last-cube: "Alger et Téhéran doivent chacune recevoir un cube et il n'en reste qu'un : Alger le reçoit, puis la partie est perdue."

strain-prevention:
  quarantined: "Au Caire, la Spécialiste en mise en quarantaine protège Alger de Populations non calculées, tandis que Delhi reçoit son second cube."

chronic-effect:
  empty-city: "Avec une souche noire, Delhi, sans cube, en reçoit deux, et Le Caire, qui en a déjà un, en reçoit un."

complex-molecular-structure:
  usual-number: "Les quatre cartes habituelles du Scientifique ne suffisent pas à guérir la souche noire."
  one-more: "Le Scientifique guérit la souche noire avec cinq cartes."

government-interference:
  held: "Atlanta a deux cubes de la souche bleue, et le Scientifique ne peut donc pas simplement s'en aller."
  treated-first: "Le Scientifique traite un des deux cubes de la souche à Atlanta, et peut alors partir."

government-interference-treated:
  a-sample: "L'Opérateur de terrain prélève un des deux cubes de la souche à Atlanta, et ne peut toujours pas partir."

government-interference-airlift:
  airlifted: "Paris a un cube de la souche et aucun n'y a été traité, et le Médecin ne peut donc pas en sortir par Pont aérien."

hidden-pocket:
  back-again: "La souche noire éradiquée revient avec un cube au Caire, qui est dans la défausse, et un à Delhi, la ville de cette épidémie."

rate-effect:
  one-extra-card: "À la vitesse 2, deux villes de la souche noire sortent, et la phase révèle trois cartes en tout."

rate-effect-travel-ban:
  second-card: "Pendant l'interdiction, l'unique carte est Le Caire, une ville de la souche noire, et une seconde est donc révélée."

slippery-slope:
  from-six: "Avec le marqueur sur six, une seule éclosion de la souche au Caire le porte à huit et fait perdre la partie."

unacceptable-loss:
  four-cubes: "Une épidémie à Lagos fait du jaune la souche, et quatre cubes jaunes quittent la réserve."

uncounted-populations:
  any-city: "Le Caire et Lima ont chacune un cube de la souche jaune et en reçoivent un second, bien que Le Caire soit une ville noire."

mutation:
  into-the-deck: "La première épidémie mélange les deux cartes Mutation sur la pioche Propagation, et l'une d'elles sort aussitôt."

mutation-card:
  one-of-two: "Une carte Mutation place un cube violet au Caire, la carte du dessous, et une seule autre carte complète la vitesse de 2."

mutation-events:
  chosen-order: "Le Scientifique pioche deux évènements de mutation différents et choisit de résoudre d'abord le second."
  two-at-once: "Le Scientifique pioche deux évènements de mutation et les résout aussitôt dans l'ordre annoncé."

mutation-intensifies:
  exactly-two: "Le Caire a exactement deux cubes violets et en reçoit un troisième."

mutation-spreads:
  three-cities: "Les cartes du dessous sont Le Caire, Lima et Tokyo, et chaque ville reçoit un cube violet."

mutation-threatens:
  purple-already: "La carte du dessous est Le Caire, qui a un cube violet : la ville est complétée à trois et subit une éclosion."

mutation-event-with-epidemic:
  in-the-pause: "Le Scientifique résout La mutation menace, joue Pont aérien, et seulement ensuite commence l'épidémie piochée en même temps."

mutation-bottom-card:
  passed-over: "Une carte Mutation est tout en dessous, et l'épidémie frappe donc Lagos, la ville juste au-dessus."

mutation-resilient-population:
  not-a-city: "Les deux cartes Mutation sont dans la défausse, et Population résiliente ne peut en retirer aucune."

mutation-forecast:
  put-last: "Prévision montre les deux cartes Mutation, et le Scientifique les place sous les quatre villes."

purple-infection:
  two-cubes: "Le Caire a un cube violet quand sa carte est révélée, et reçoit un cube noir et un second cube violet."

purple-infection-order:
  two-outbreaks: "Osaka a trois cubes rouges et trois violets, et sa carte provoque une éclosion rouge, puis une violette."

purple-epidemic:
  only-afterwards: "Une épidémie n'ajoute que du rouge à Osaka, dont le second cube violet arrive quand la phase Propagation révèle de nouveau la carte."

purple-disease:
  eradicated: "La maladie violette est guérie : une action traite les deux cubes violets d'Atlanta, les derniers du plateau, et l'éradique."

purple-supply:
  thirteenth-cube: "Les 12 cubes violets sont sur le plateau quand Sydney doit en recevoir un autre, et la partie est perdue."

purple-cure:
  mixed-colors: "Le Scientifique trouve le remède violet avec quatre cartes de quatre couleurs, dont Le Caire, qui a un cube violet."
  no-purple-city: "Aucune des quatre cartes du Scientifique n'est une ville avec un cube violet, et le remède est donc refusé."

mutation-victory:
  last-purple-cube: "Avec quatre remèdes mais pas le violet, le Scientifique traite le dernier cube violet et la partie est gagnée."

purple-house-rule:
  cards-but-not-mutations: "Avec la règle maison, la carte Lima n'ajoute aucun cube de la maladie violette, guérie, mais une carte Mutation en place un au Caire."
