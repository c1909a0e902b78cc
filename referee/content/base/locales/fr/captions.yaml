# French captions, model-translated. The format is described in ../en/captions.yaml.

editions:
  toronto-in-2008: "Sur le plateau de 2008, le Scientifique va en voiture de Chicago à Toronto."
  toronto-in-2013: "Le plateau de 2013 a Montréal à la place, et le trajet de Chicago à Toronto est donc refusé."

turn-order:
  a-whole-turn: "Le Scientifique fait sa dernière action, pioche deux cartes et infecte deux villes, puis le tour suivant commence."
  action-after-the-draw: "Le Scientifique pioche la carte Paris et veut s'envoler aussitôt, mais ses actions sont terminées."

actions:
  stopping-early: "Après un trajet, le Scientifique renonce à ses trois autres actions et passe à la pioche."
  a-fifth-action: "Quatre trajets mènent le Scientifique d'Atlanta à Paris, et un cinquième est refusé."
  passing-in-2008: "En 2008, le Scientifique passe pour sa dernière action, puis pioche."

whose-move:
  event-out-of-turn: "Pendant le tour du Scientifique, le Médecin joue sa Subvention publique et choisit Le Caire."
  action-out-of-turn: "Pendant le tour du Scientifique, le Médecin veut aller en voiture à Miami, ce qui est refusé."
  share-between-others: "Pendant le tour du Scientifique, le Médecin ne peut pas donner la carte Atlanta au Répartiteur, bien que tous trois soient à Atlanta."

consent:
  taken-as-agreed: "Le Scientifique envoie le Médecin à Lagos par Pont aérien, et l'arbitre considère que le Médecin a donné son accord."

drive:
  across-the-edge: "Depuis Sydney, le Scientifique franchit le bord du plateau et atteint Los Angeles en une action."
  no-line: "Aucune ligne ne relie Londres à Milan, et le trajet en voiture du Scientifique est donc refusé."

direct-flight:
  destination-card: "À Atlanta, le Scientifique défausse la carte Tokyo et s'envole pour Tokyo."
  teammates-card: "La carte Tokyo est dans la main du Médecin, et le Scientifique ne peut donc pas s'en servir pour y aller."

charter-flight:
  card-of-this-city: "À Lima, le Scientifique défausse la carte Lima et prend un vol charter pour Moscou."
  only-the-destination: "Avec la seule carte Moscou, le Scientifique ne peut pas quitter Lima en vol charter."

shuttle-flight:
  two-stations: "Avec des stations à Atlanta et à Delhi, le Scientifique vole de l'une à l'autre sans carte."
  no-station-to-leave: "Miami n'a pas de station, et la navette de Miami vers la station de Delhi est donc refusée."

must-move:
  flight-on-the-spot: "Déjà à Paris, le Scientifique veut dépenser la carte Paris pour voler vers Paris, ce qui est refusé."
  flight-next-door: "Le Scientifique peut dépenser la carte Paris pour un vol charter depuis Paris, même vers Londres toute proche."

pawns-together:
  joining-two-others: "Le Scientifique entre à Miami, où se trouvent déjà le Médecin et la Chercheuse, et poursuit jusqu'à Bogota."

build-station:
  with-the-card: "Au Caire, le Scientifique défausse la carte du Caire et construit une station."
  card-of-another-city: "À Alger avec la seule carte du Caire, le Scientifique ne peut pas construire."

station-limit:
  moving-one: "Les six stations étant posées, le Scientifique paie la carte Sydney et déplace celle d'Atlanta à Sydney."
  a-seventh: "Les six stations étant posées, construire à Sydney sans en déplacer une est refusé."
  moving-too-soon: "Il reste cinq stations dans la réserve, et celle d'Atlanta ne peut donc pas être déplacée à Sydney."

treat-disease:
  one-cube: "À Paris, ville bleue, le Scientifique traite la maladie noire et retire l'un des deux cubes noirs."
  cured-color: "La maladie rouge étant guérie, une action retire les trois cubes rouges de Tokyo."
  next-door: "Les cubes rouges sont à Tokyo, et le Scientifique n'a donc rien à traiter à Osaka, la ville voisine."

treat-several-colors:
  two-actions: "Le Médecin retire les cubes noirs d'Istanbul avec une action, et les bleus avec une seconde."
  one-action-left: "La dernière action du Médecin retire les cubes noirs d'Istanbul, et il ne lui en reste aucune pour les bleus."

share-knowledge:
  card-of-this-city: "Tous deux étant à Moscou, le Scientifique prend la carte Moscou au Médecin."
  another-card: "Tous deux étant à Moscou, le Scientifique ne peut pas prendre la carte Paris au Médecin."

discover-cure:
  any-station: "À la station de Tokyo, ville rouge, le Répartiteur défausse cinq cartes bleues et guérit la maladie bleue."
  pooled-cards: "Le Répartiteur a quatre cartes bleues et le Médecin, à ses côtés, a la cinquième, si bien que le remède est refusé."

pointless-actions:
  second-cure: "La maladie bleue est déjà guérie, et le Scientifique ne peut donc pas dépenser quatre cartes bleues pour un second remède."
  second-station: "Atlanta a déjà une station, et le Scientifique ne peut donc pas en construire une autre."
  ending-instead: "N'ayant rien d'utile à faire, le Scientifique termine ses actions et pioche."

cured-still-spreads:
  new-cube-and-outbreak: "La maladie jaune est guérie, mais les cartes Propagation placent quand même un cube à Lagos et provoquent une éclosion à Santiago."

eradication:
  last-cube: "La maladie rouge est guérie, et traiter ses derniers cubes à Osaka l'éradique."
  cure-with-no-cubes: "Aucun cube bleu n'étant sur le plateau, le remède du Scientifique éradique aussitôt la maladie bleue."
  cleared-but-uncured: "Le dernier cube rouge est traité avant le remède, et la carte Séoul fait donc revenir la maladie rouge."

eradicated-cards:
  infection-card: "La maladie rouge étant éradiquée, Tokyo ne reçoit aucun cube mais compte pour l'une des deux cartes Propagation."
  epidemic: "Une épidémie à Tokyo ne place aucun cube de la maladie rouge éradiquée, mais la vitesse augmente et l'Intensification a lieu."
  no-card-in-its-place: "La carte Tokyo est sans effet car la maladie rouge est éradiquée, mais le tour s'achève à la deuxième carte, et une troisième est refusée."

drawing-cards:
  full-hand: "Avec déjà sept cartes en main, le Scientifique en pioche quand même deux d'un coup."
  skipping-the-draw: "La main pleine, le Scientifique veut sauter la pioche et passer à la propagation, ce qui est refusé."

hand-limit:
  down-to-seven: "Monté à neuf cartes, le Scientifique défausse l'une des nouvelles et joue Pont aérien, et le jeu reprend."
  still-eight: "Monté à neuf cartes, le Scientifique n'en défausse qu'une, et la phase Propagation ne peut donc pas commencer."

hand-limit-timing:
  after-the-epidemic: "Le Scientifique pioche une huitième carte et une épidémie, résout l'épidémie, défausse, et seulement ensuite infecte."
  waiting-for-infections: "Avec encore huit cartes après l'épidémie, le Scientifique ne peut pas révéler de carte Propagation avant de défausser."

hand-limit-after-share:
  cure-first: "Le Scientifique prend une huitième carte qui complète un remède, mais ne peut pas le trouver avant de défausser."
  receiver-discards: "Le Médecin reçoit une huitième carte pendant le tour du Scientifique et défausse aussitôt, puis les actions reprennent."

hand-limit-what-counts:
  event-counts: "Sept cartes Ville et un Pont aérien font huit, et le Scientifique ne peut donc pas passer à la propagation."
  stored-event: "Avec sept cartes en main, le Planificateur d'urgence entrepose Pont aérien et poursuit sa route sans défausser."

voluntary-discard:
  unwanted-card: "Avec deux cartes en main, le Scientifique veut se débarrasser de Lima, ce qui est refusé."
  over-the-limit: "La pioche porte la main du Scientifique à huit cartes, et Lima peut alors être défaussée."

taking-discards:
  another-role: "Le Scientifique tente de prendre Pont aérien dans la défausse, ce qui est refusé."
  city-card: "Même le Planificateur d'urgence ne peut pas prendre la carte Paris dans la défausse."

epidemic:
  three-steps: "Une épidémie place trois cubes à Lagos, la défausse retourne sur la pioche, et la phase Propagation suit."
  skipping-intensify: "Après une épidémie à Lagos, révéler une carte Propagation avant l'Intensification est refusé."

epidemic-existing-cubes:
  one-cube-there: "Osaka a un cube rouge, et une épidémie la complète donc à trois et provoque une éclosion."
  another-color-there: "Madrid n'a que des cubes noirs, et une épidémie y ajoute donc trois bleus sans éclosion, si bien qu'une équipe à sept éclosions survit."

intensify:
  discards-come-back: "L'Intensification remet sur le dessus Essen, Lima et Delhi, ville de l'épidémie, et Lima ressort."
  a-new-city: "Après l'Intensification, les trois cartes du dessus sont Delhi, Essen et Lima, et Sydney ne peut donc pas sortir."

epidemic-card:
  no-replacement: "Ayant pioché Paris et une épidémie, le Scientifique demande une carte de remplacement, ce qui est refusé."
  one-of-the-two: "En 2008 aussi, l'épidémie est l'une des deux cartes et ne reste pas en main, si bien qu'une main de six ne monte qu'à sept et que le jeu continue."

double-epidemic:
  second-city-breaks-out: "Deux épidémies frappent Lagos puis Osaka, dont la carte, remélangée seule, sort en premier et provoque une éclosion."
  both-before-intensify: "Avec deux épidémies piochées, la seconde ne peut pas commencer avant l'Intensification de la première."

infection:
  two-cards: "À la vitesse 2, Moscou et Lima reçoivent chacune un cube de leur couleur, et le tour se termine."
  one-card-short: "Une seule des deux cartes Propagation a été révélée, et le joueur suivant ne peut donc pas encore se déplacer."

infection-rate:
  third-epidemic: "La troisième épidémie porte la vitesse à 3, et trois cartes Propagation sont révélées dès ce tour."
  first-epidemic: "La première épidémie laisse la vitesse à 2 : le tour s'achève à la deuxième carte Propagation, et une troisième est refusée."

infection-deck-empty:
  last-card: "Osaka est la dernière carte de la pioche Propagation, et dès qu'elle est révélée la défausse forme une nouvelle pioche."

outbreak:
  fourth-cube: "Séoul a déjà trois cubes rouges, et sa carte provoque donc une éclosion vers Pékin, Shanghai et Tokyo."

outbreak-colors:
  colors-do-not-add-up: "Alger subit une éclosion, et Paris reçoit simplement un cube noir à côté de ses trois bleus."
  chain-keeps-its-color: "Paris, ville bleue, a trois cubes noirs, et Alger y déclenche donc une éclosion qui répand du noir chez ses voisines."

chain-reaction:
  no-bouncing-back: "Santiago déclenche une éclosion à Lima, qui ne revient pas sur Santiago, si bien que le marqueur passe de cinq à sept et que la partie continue."

chain-two-cubes:
  one-from-each: "Une éclosion à Alger en déclenche une au Caire, et Istanbul reçoit un cube noir de chacune."
  filled-then-set-off: "Istanbul a deux cubes, l'éclosion d'Alger la remplit et celle du Caire y déclenche une éclosion."

outbreak-twice:
  two-cards: "Lima subit une éclosion dans la chaîne de Santiago, puis une autre quand sa propre carte sort juste après."

chain-order:
  first-in-first-out: "Osaka déclenche des éclosions à Taipei et à Tokyo, et celle de Taipei se termine avant que celle de Tokyo commence."

event-cards:
  costs-no-action: "Avec une seule action restante, le Scientifique joue Subvention publique sur Delhi et garde cette action pour s'y rendre."
  played-twice: "Une fois joué, Pont aérien est dans la défausse et ne peut donc pas amener un second pion au Caire."

event-timing:
  between-epidemics: "Pont aérien est joué une fois la première de deux épidémies terminée, avant que la seconde commence."
  before-intensify: "En 2013, Pont aérien est refusé entre la pose des cubes d'une épidémie et son Intensification."
  before-intensify-in-2008: "En 2008, Pont aérien est permis entre la pose des cubes d'une épidémie et son Intensification."

event-timing-2008:
  inside-an-epidemic: "En 2008, un évènement est joué dès l'épidémie piochée, et un autre juste avant l'Intensification."
  card-already-seen: "Même en 2008, la carte Séoul et son éclosion sont résolues avant que l'on puisse répondre avec Par une nuit tranquille."

event-between-player-cards:
  before-the-draw: "Après sa dernière action, le Scientifique joue Pont aérien, puis pioche les deux cartes."
  one-card-first: "Espérant jouer Pont aérien entre les deux, le Scientifique ne pioche qu'une carte, ce qui est refusé."

event-during-epidemic:
  too-late: "En 2013, un Pont aérien pioché avec une épidémie ne peut pas être joué avant elle."
  after-intensify: "Un Pont aérien pioché avec une épidémie est joué une fois l'Intensification terminée."
  in-2008: "En 2008, un Pont aérien pioché avec une épidémie peut être joué avant que la ville de l'épidémie soit révélée."

event-between-infections:
  guarding-the-next-card: "L'éclosion de Séoul a bien lieu, mais la Spécialiste en mise en quarantaine, amenée ensuite à Tokyo par Pont aérien, bloque la carte suivante."

event-while-discarding:
  teammates-event: "Pendant que le Scientifique a huit cartes, le Médecin joue Pont aérien, puis le Scientifique défausse."
  still-owed: "Le Pont aérien du Médecin laisse huit cartes au Scientifique, et la phase Propagation doit donc encore attendre."

airlift:
  medic-lands: "Le Scientifique envoie le Médecin par Pont aérien à Karachi, où il retire en arrivant les cubes de la maladie noire, guérie."
  same-city: "Le Médecin est déjà à Karachi et ne peut donc pas y être envoyé par Pont aérien."

government-grant:
  far-away: "Subvention publique place une station à Hong Kong, sans pion sur place ni carte Hong Kong."
  station-already-there: "Atlanta a déjà une station, et Subvention publique ne peut donc pas y être jouée."

grant-six-stations:
  moving-one: "Les six stations étant posées, Subvention publique déplace celle de Lima à Lagos."
  a-seventh: "Les six stations étant posées, Subvention publique ne peut pas en ajouter une septième à Lagos."

forecast:
  chosen-order: "Prévision montre six cartes, Sydney et Paris sont placées dessus, et ces deux villes sont infectées."
  leaving-one-out: "Ne remettre que cinq des six cartes de la Prévision, sans Bogota, est refusé."

forecast-timing:
  after-intensify: "Jouée après l'Intensification, Prévision trie les six cartes remélangées et met en dernier Lagos, ville de l'épidémie."
  buried-in-2008: "En 2008, Prévision place Sydney en tête pendant une épidémie, mais l'Intensification pose Osaka par-dessus, et Sydney sort en second."
  inside-an-epidemic: "En 2013, Prévision est refusée quand une épidémie est piochée et pas encore résolue."

one-quiet-night:
  one-step-skipped: "Après Par une nuit tranquille, le Scientifique pioche mais n'infecte rien, et le joueur suivant infecte normalement."
  turning-a-card-anyway: "Une fois Par une nuit tranquille jouée, révéler la carte Propagation du Caire dans cette phase est refusé."

quiet-night-epidemic:
  epidemic-goes-ahead: "Malgré Par une nuit tranquille, une épidémie place trois cubes à Lagos, et seule la phase Propagation est sautée."
  skipping-the-epidemic: "Après Par une nuit tranquille, le Scientifique pioche une épidémie et veut l'ignorer, ce qui est refusé."

quiet-night-mid-step:
  next-turn-is-skipped: "Jouée après la première carte Propagation, Par une nuit tranquille laisse sortir la seconde et fait sauter la phase du tour suivant."
  skipping-the-second-card: "Par une nuit tranquille est jouée après la première carte Propagation, mais le joueur suivant ne peut pas commencer avant la seconde."

quiet-night-twice:
  played-back-to-back: "Le Planificateur d'urgence joue deux fois Par une nuit tranquille avant la phase sautée, et le tour suivant infecte quand même."
  played-a-turn-apart: "Le Planificateur d'urgence rejoue Par une nuit tranquille après la première phase sautée, et une seconde l'est aussi."

resilient-population:
  not-immune: "Population résiliente retire la carte Lima, mais une éclosion à Santiago donne quand même un cube à Lima."
  pile-is-empty: "L'Intensification a vidé la défausse, et Population résiliente ne peut donc plus retirer Lagos."
  step-over-in-2008: "En 2008, la carte du Caire rejoint la défausse à la fin de la phase Propagation, et Population résiliente la retire alors."

resilient-during-epidemic:
  the-epidemics-city: "Piochée avec l'épidémie, Population résiliente retire Lagos, ville de l'épidémie, juste avant l'Intensification."
  too-early: "En 2013, Population résiliente est refusée tant que la ville de l'épidémie piochée n'a pas été infectée."
  early-in-2008: "En 2008, Population résiliente peut retirer Lima avant même que la ville de l'épidémie piochée soit révélée."

resilient-just-turned:
  in-2013: "En 2013, Le Caire est la première carte Propagation de la phase, et Population résiliente la retire avant la seconde."
  in-2008: "En 2008, Le Caire est la première carte Propagation de la phase, et elle ne peut pas être retirée avant la fin de celle-ci."

medic:
  whole-color: "La maladie noire n'a pas de remède, mais une action du Médecin retire les trois cubes noirs de Mumbai."
  passing-through: "La maladie jaune étant guérie, le Médecin nettoie Miami et Bogota rien qu'en y passant."

medic-automatic:
  teammates-cure: "Le Scientifique guérit la maladie bleue alors que le Médecin est sur ses derniers cubes à Essen, qui partent aussitôt, et elle est éradiquée."

medic-prevention:
  cured-color: "La maladie rouge étant guérie, le Médecin bloque à Tokyo le cube de la carte Tokyo comme celui de l'éclosion d'Osaka."
  uncured-color: "La maladie rouge n'a pas de remède, et Tokyo reçoit donc son cube malgré la présence du Médecin."

scientist:
  four-cards: "À la station d'Atlanta, le Scientifique guérit la maladie bleue avec quatre cartes bleues."
  no-station: "Le Scientifique a quatre cartes bleues, mais Paris n'a pas de station, et le remède est donc refusé."

researcher:
  any-city-card: "À Atlanta, dès le premier tour, la Chercheuse donne la carte Tokyo au Médecin."
  from-afar: "La Chercheuse, à Atlanta, ne peut pas donner de carte au Médecin, à Miami."

researcher-direction:
  taking-from-her: "Pendant son propre tour, le Médecin prend la carte Delhi à la Chercheuse, à Atlanta."
  she-takes: "À Atlanta, la Chercheuse veut prendre la carte Delhi au Médecin, ce qui est refusé."

researcher-events:
  in-2013: "En 2013, la Chercheuse ne peut pas donner Pont aérien au Médecin qui est à ses côtés."
  in-2008: "En 2008, la Chercheuse donne Pont aérien au Médecin qui est à ses côtés."

dispatcher:
  moving-and-joining: "Le Répartiteur déplace le Médecin du Caire à Bagdad en voiture, puis l'y rejoint sans carte."
  nobody-there: "Aucun pion n'est à Tokyo, et le Répartiteur ne peut donc pas y envoyer le Médecin sans carte."

dispatcher-cards:
  his-own-card: "Depuis Atlanta, le Répartiteur défausse sa carte du Caire pour envoyer le Médecin du Caire à Sydney en vol charter."
  the-owners-card: "Le Répartiteur ne peut pas faire voler le Médecin vers Sydney avec la carte Sydney du Médecin."

dispatcher-limits:
  treating-from-afar: "Le Répartiteur amène le Médecin à Bagdad, mais celui-ci ne peut pas y traiter la maladie non guérie pendant le tour du Répartiteur."
  medic-still-clears: "La maladie noire étant guérie, le Médecin nettoie Bagdad dès que le Répartiteur l'y amène."

operations-expert:
  build-fly-build: "L'Expert aux opérations construit sans carte à Lima, défausse Paris pour voler vers Delhi et construit de nouveau."
  second-flight: "L'Expert aux opérations prend son vol spécial vers la station de Delhi, et un second dans le même tour est refusé."
  no-flight-in-2008: "En 2008, l'Expert aux opérations ne peut pas défausser Paris pour voler de la station d'Atlanta à Delhi."

contingency-planner:
  teammates-event: "Le Médecin joue Pont aérien, et le Planificateur d'urgence le reprend dans la défausse pour l'entreposer."
  one-at-a-time: "Ayant déjà entreposé Pont aérien, le Planificateur d'urgence ne peut pas prendre Prévision."

planner-reuse:
  twice: "Le Planificateur d'urgence joue Pont aérien de sa main, l'entrepose et le joue une seconde fois."
  a-third-time: "Joué depuis la carte Rôle, Pont aérien quitte le jeu et ne peut plus être entreposé."

quarantine-specialist:
  here-and-next-door: "Pendant le tour du Scientifique, la Spécialiste en mise en quarantaine, à Paris, protège Paris et sa voisine Alger."
  two-links-away: "Le Caire est à deux liaisons de la Spécialiste en mise en quarantaine, à Paris, et reçoit donc son cube."

quarantine-epidemic:
  next-door: "Depuis Tokyo, la Spécialiste en mise en quarantaine épargne à Osaka les cubes d'une épidémie, mais la vitesse augmente et l'Intensification a lieu."

quarantine-outbreak:
  protected-city: "Séoul a trois cubes mais est voisine de la Spécialiste en mise en quarantaine, à Tokyo, et sa carte ne provoque donc pas la huitième éclosion."
  farther-away: "Le Caire subit une éclosion hors de sa portée, mais la Spécialiste en mise en quarantaine, à Paris, tient Alger, pleine, hors de la chaîne."

victory:
  fourth-cure: "Le Scientifique trouve le quatrième remède, et l'équipe gagne alors qu'il reste des cubes sur le plateau."
  no-draw-afterward: "Le quatrième remède est trouvé à la dernière action, et la pioche qui suivrait est refusée."

defeat-outbreaks:
  eighth-in-a-chain: "L'éclosion de Santiago est la septième et déclenche celle de Lima, la huitième, qui fait perdre la partie."
  seventh: "L'éclosion de Santiago est la septième, et la partie continue."

defeat-cubes:
  one-too-many: "Miami reçoit le dernier cube jaune et le jeu continue, jusqu'à ce qu'il en faille un autre pour Santiago et que la partie soit perdue."
  surplus-needs-no-supply: "Les deux derniers cubes jaunes suffisent à compléter Santiago lors d'une épidémie, et la partie n'est perdue que lorsque son éclosion en demande un pour Lima."

defeat-cards:
  one-card-left: "Le Scientifique doit piocher alors qu'il ne reste qu'une carte, et la partie est perdue."
  taking-the-last-card: "Il ne reste que Paris dans la pioche, et la piocher seule est refusé."

last-player-cards:
  winning-on-an-empty-deck: "Le Médecin pioche les deux dernières cartes et infecte, puis le Scientifique gagne avec le quatrième remède."
  losing-at-the-draw: "La pioche est vide, mais le Scientifique agit encore, et la partie n'est perdue qu'au moment de piocher."

game-over:
  event-after-defeat: "L'éclosion de Séoul est la huitième, et y amener ensuite la Spécialiste en mise en quarantaine par Pont aérien est refusé."
  event-in-time: "Amenée à Séoul par Pont aérien avant que la carte sorte, la Spécialiste en mise en quarantaine empêche la huitième éclosion."

naming-cards:
  named-at-a-table: "Sur table, le coup nomme Le Caire comme carte Propagation sortie, et Le Caire reçoit un cube."
  unnamed-at-a-table: "Sur table, une propagation qui ne dit pas quelle carte est sortie est refusée."
  named-when-dealt: "Dans une partie où l'arbitre distribue, nommer Le Caire comme carte Propagation est refusé."

possible-cards:
  top-group-first: "Lima est la dernière carte remélangée sur le dessus de la pioche, et une fois qu'elle est révélée Sydney peut sortir."
  card-in-a-hand: "La carte Paris est dans la main du Médecin, et le Scientifique ne peut donc pas l'avoir piochée."

corrections:
  wrong-card-entered: "Milan a été saisie à la place de la carte Miami du Scientifique, et une fois les deux interverties le vol vers Miami est possible."
  game-that-is-dealt: "Dans une partie où l'arbitre distribue, corriger les cubes du Caire est refusé."

station-no-protection:
  atlanta-breaks-out: "Atlanta a une station, deux pions et trois cubes, et subit une éclosion comme toute autre ville."

cured-stops-infection:
  cards-but-not-epidemics: "Avec la règle maison et la maladie jaune guérie, une épidémie remplit quand même Lagos, mais sa carte Propagation reste ensuite sans effet."
  official-rule: "Sans la règle maison, Lagos reçoit son cube bien que la maladie jaune soit guérie."

hand-limit-after-infection:
  discarding-last: "Avec la règle maison, le Scientifique garde huit cartes pendant la phase Propagation et défausse avant le tour suivant."
  shared-card: "Même avec la règle maison, le Scientifique ne peut pas prendre une huitième carte au Médecin et repartir sans défausser."
