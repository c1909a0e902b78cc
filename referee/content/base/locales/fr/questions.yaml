# Ways of asking for each ruling in French, for the search. Model-written.
#
#   ruling-id:
#     - a question, as a player would type it
#
# Questions are read through lexicon.yaml, so a new angle helps every language, while a mere synonym
# belongs in the lexicon. Put a question in quotes if it holds a colon or a #.

overview:
  - c'est quoi le principe du jeu
  - on joue ensemble ou les uns contre les autres
  - une partie dure combien de temps
  - à partir de quel âge
  - quelles sont les façons de perdre
  - explique-moi le jeu en deux mots

editions:
  - différences entre l'ancienne et la nouvelle édition
  - j'ai toronto au lieu de montréal sur mon plateau
  - quels rôles ont été ajoutés en 2013
  - qu'est-ce qui change selon la version
  - dans ma boîte il n'y a ni planificateur ni quarantaine
  - les règles sont pareilles dans la deuxième édition ?

expansions:
  - les extensions sont-elles prises en charge
  - quelles extensions connaissez-vous
  - ça couvre les extensions ou juste le jeu de base

components:
  - il y a combien de cubes par couleur
  - contenu de la boîte
  - comment s'appellent les maladies
  - combien de cartes évènement en tout
  - il existe une maladie verte ?
  - il doit y avoir six petites maisons ?

player-count:
  - ça se joue à combien de joueurs
  - on peut jouer à cinq
  - on est six, on peut tous jouer
  - nombre maximum de joueurs
  - ça marche à deux joueurs
  - ça se joue à combien
  - on est six ça passe ?

setup:
  - comment on installe le jeu
  - combien de cartes chacun au début
  - où commencent les pions
  - combien de villes infectées à la mise en place
  - les rôles sont au hasard ou on choisit
  - on distribue combien à trois joueurs
  - on est quatre, on prend combien chacun
  - 3 2 1 cubes sur les neuf premières villes ?
  - on part d'où

difficulty:
  - on met combien d'épidémies dans le paquet
  - comment rendre la partie plus facile
  - niveau héroïque c'est quoi
  - comment répartir les épidémies dans la pioche
  - les tas sont inégaux, lequel va dessus
  - on perd tout le temps, on peut enlever une épidémie
  - difficile de gagner avec les six épidémies ?

first-player:
  - qui commence
  - comment désigner le premier joueur
  - c'est la ville la plus peuplée qui débute ?
  - le dernier à avoir été malade commence ?
  - on tourne dans quel sens
  - c'est à qui de démarrer

first-player-tie:
  - égalité de population qui commence
  - chicago et lima ont autant d'habitants
  - comment départager le premier joueur
  - nos deux villes sont aussi grandes, qui joue en premier

open-hands:
  - on peut se montrer nos cartes
  - faut cacher sa main ?
  - je peux dire aux autres ce que j'ai
  - on joue à jeu ouvert ou pas
  - je peux regarder la main de mon coéquipier
  - je peux étaler mes cartes sur la table

discard-piles:
  - on peut fouiller la défausse
  - j'ai le droit de regarder les cartes propagation déjà sorties
  - la défausse est consultable ?
  - on peut voir le dessus de la pioche
  - je sais plus ce qui est sorti, je peux vérifier

solo-play:
  - on peut y jouer tout seul
  - il y a un mode solo
  - contrôler deux personnages en solitaire
  - personne veut jouer avec moi, je prends deux rôles ?

turn-order:
  - comment se déroule un tour
  - on pioche avant ou après la propagation
  - je peux faire une action après avoir pioché
  - les étapes d'un tour
  - on fait quoi après les actions
  - j'ai déjà pioché mais il me restait une action
  - mes quatre actions sont faites, et ensuite
  - actions, cartes, infection, c'est dans quel ordre

actions:
  - on a combien d'actions par tour
  - obligé de faire les 4 actions ?
  - je peux passer mon tour
  - on peut garder des actions pour le tour suivant
  - faire deux fois la même action
  - finir mon tour plus tôt
  - j'ai rien à faire, je peux rester là
  - je peux en faire que deux et m'arrêter

whose-move:
  - qui a le dernier mot
  - on n'est pas d'accord, qui décide de mon coup
  - qui choisit l'effet d'un évènement
  - qui retourne les cartes propagation
  - je peux faire une action pendant le tour d'un autre
  - les autres veulent jouer à ma place, je dois obéir ?

consent:
  - le répartiteur peut me bouger sans mon accord
  - je peux refuser un pont aérien
  - on peut me prendre une carte de force
  - faut que les deux soient d'accord pour l'échange
  - il a bougé mon pion alors que je voulais pas

drive:
  - comment aller dans la ville voisine
  - faut une carte pour se déplacer en voiture
  - on peut passer d'un bord du plateau à l'autre
  - de manille à san francisco en bateau
  - j'avance de combien de villes par action
  - sydney est reliée à l'amérique ?
  - le trait sort du plateau il va où

direct-flight:
  - comment marche le vol direct
  - j'ai la carte madrid je peux y aller en avion
  - défausser une carte pour aller dans cette ville
  - quelle carte jeter pour voler vers une destination
  - je suis à paris avec tokyo en main, j'y vais comment
  - je veux aller au caire et j'ai sa carte

charter-flight:
  - c'est quoi un vol nolisé
  - j'ai la carte de la ville où je suis, je vais où je veux ?
  - quelle carte pour un charter
  - défausser ma ville actuelle pour voler n'importe où
  - je suis à delhi avec delhi en main, je peux partir à miami
  - à lima avec la carte lima, je vais où

shuttle-flight:
  - aller d'une station à l'autre sans carte
  - la navette coûte une action ?
  - faut un labo dans les deux villes
  - se téléporter entre centres de recherche
  - de labo en labo c'est gratuit ?
  - on peut sauter d'une petite maison à l'autre

must-move:
  - je peux voler vers la ville où je suis déjà
  - se déplacer sur place pour jeter une carte
  - pont aérien vers la même ville
  - un vol de paris à paris c'est permis

pawns-together:
  - deux pions peuvent être sur la même ville
  - combien de pions au maximum dans une ville
  - je peux traverser une ville occupée par un coéquipier
  - un autre pion bloque le passage

build-station:
  - comment construire une station
  - faut la carte de la ville pour poser un labo
  - je dois être sur place pour bâtir
  - deux stations dans la même ville c'est possible
  - il faut quoi pour monter un centre de recherche

station-limit:
  - combien de stations maximum
  - on n'a plus de stations, on fait comment
  - construire un septième labo
  - on peut déplacer une station
  - on peut retirer celle d'atlanta
  - les six sont sur le plateau et j'en veux une autre
  - Toutes les stations sont posées et la réserve est vide. Je suis à Lima avec la carte. Je peux construire ?

treat-disease:
  - comment enlever des cubes
  - traiter retire un cube ou tous
  - faut une carte pour soigner
  - avec le remède j'enlève tout d'un coup ?
  - traiter un cube d'une autre couleur que la ville
  - soigner une ville voisine
  - trois rouges ici, ça me coûte combien d'actions
  - un cube noir dans une ville rouge, je peux l'enlever
  - c'est un cube par action ?

treat-several-colors:
  - enlever deux couleurs en une seule action
  - le médecin retire toutes les couleurs d'un coup ?
  - cubes rouges et jaunes dans la ville, combien d'actions pour traiter
  - un rouge et un jaune, c'est un soin ou deux

share-knowledge:
  - comment donner une carte à un autre joueur
  - faut être dans la même ville pour échanger
  - je peux filer n'importe quelle carte
  - prendre une carte à un coéquipier pendant mon tour
  - un échange coûte une action ?
  - on est tous les deux à londres je peux lui donner essen
  - je peux lui envoyer une carte à l'autre bout du monde

discover-cure:
  - combien de cartes pour un remède
  - comment trouver un vaccin
  - faut être sur une station pour guérir
  - on peut mettre nos cartes en commun pour le remède
  - le labo doit être de la couleur de la maladie ?
  - j'ai cinq bleues j'en fais quoi
  - moi deux jaunes et elle trois, ça suffit ?
  - quatre cartes de la même couleur ça suffit pour l'antidote

pointless-actions:
  - découvrir deux fois le même remède
  - traiter une ville sans cube
  - faire une action qui ne sert à rien
  - construire là où il y a déjà une station
  - on a déjà le remède rouge, je peux le refaire

cured-still-spreads:
  - une maladie guérie se propage encore ?
  - les cubes partent quand on a le remède ?
  - éclosion possible d'une couleur guérie
  - on pose toujours des cubes après le vaccin
  - ça change quoi d'avoir le remède
  - le bleu est guéri et londres sort, on met un cube ?
  - je croyais qu'après le remède on ajoutait plus rien
  - On a trouvé le remède bleu au début. En fin de tour on retourne Essen. On met un cube malgré tout ?
  - à quoi sert un remède avant de les avoir tous
  - un seul remède, ça apporte quoi
  - je sais que quatre remèdes gagnent, mais que fait le premier remède

eradication:
  - comment éradiquer une maladie
  - quand est-ce qu'on retourne la fiole
  - plus de cubes noirs mais pas de remède, c'est éradiqué ?
  - remède trouvé et dernier cube retiré
  - une maladie éradiquée peut revenir ?
  - l'autre face du jeton remède sert à quoi
  - quand une maladie disparaît pour de bon
  - Il ne restait aucun cube jaune quand on a découvert le remède. On retourne le marqueur ?
  - on trouve le remède alors qu'il ne reste aucun cube de cette couleur

eradicated-cards:
  - on tire une carte d'une couleur éradiquée
  - on repioche si la maladie est éradiquée ?
  - épidémie sur une couleur éradiquée
  - on pose des cubes si c'est éradiqué
  - le bleu est éliminé et londres sort

drawing-cards:
  - on pioche combien de cartes par tour
  - obligé de piocher avec la main pleine ?
  - je peux ne pas piocher
  - les deux cartes en même temps ou une par une
  - on prend deux cartes à chaque tour ?

hand-limit:
  - combien de cartes max en main
  - j'ai 8 cartes je fais quoi
  - je peux défausser la carte que je viens de piocher
  - jouer un évènement au lieu de défausser
  - trop de cartes en main
  - après la pioche j'en ai neuf
  - j'ai le droit d'en garder combien

hand-limit-timing:
  - à quel moment je redescends à sept cartes
  - on défausse avant ou après la propagation
  - trop de cartes et une épidémie, quoi d'abord
  - attendre la fin du tour pour défausser
  - je jette le surplus avant de retourner les villes ?

hand-limit-after-share:
  - on me donne une huitième carte, je défausse tout de suite ?
  - faire le remède avec 8 cartes après un échange
  - la limite s'applique hors de mon tour ?
  - donner une carte à quelqu'un qui en a déjà sept
  - après l'échange je suis à huit, ça peut attendre mon tour

hand-limit-what-counts:
  - les évènements comptent dans la limite de main ?
  - la carte rôle compte dans les 7 ?
  - l'évènement entreposé du planificateur compte dans la main
  - l'épidémie compte dans ma main
  - sept villes et un pont aérien, je dépasse ?
  - une carte spéciale prend une place dans la main ?

voluntary-discard:
  - je peux jeter une carte quand je veux
  - défausser volontairement une carte inutile
  - défausser plus que nécessaire
  - me débarrasser de cartes avec moins de sept
  - ma main est nulle, je peux en virer

taking-discards:
  - je peux reprendre une carte dans la défausse
  - comment récupérer une carte ville défaussée
  - on peut piocher dans la défausse
  - les cartes ville utilisées reviennent en jeu

epidemic:
  - on fait quoi quand on pioche une épidémie
  - les étapes de l'épidémie
  - on prend la carte du dessous ou du dessus
  - combien de cubes pour une épidémie
  - on fait quand même la propagation après l'épidémie
  - comment on résout l'épidémie

epidemic-existing-cubes:
  - épidémie sur une ville déjà infectée
  - une épidémie fait toujours une éclosion ?
  - la ville a deux cubes et prend l'épidémie, on complète à trois ?
  - combien d'éclosions si la ville de l'épidémie a déjà 3 cubes
  - la carte du dessous est une ville vide, ça explose ?
  - l'épidémie tombe sur une ville pleine, ça fait trois éclosions ?

intensify:
  - on mélange quoi après une épidémie
  - faut remélanger tout le paquet propagation ?
  - la défausse va dessus ou dessous
  - la carte du dessous est mélangée aussi ?
  - pourquoi les mêmes villes ressortent
  - on fait quoi des villes défaussées lors d'une épidémie

epidemic-card:
  - je repioche pour remplacer l'épidémie ?
  - où va la carte épidémie après
  - l'épidémie compte comme une de mes deux cartes ?
  - l'épidémie va dans la boîte ou à la défausse

double-epidemic:
  - j'ai pioché deux épidémies d'un coup
  - double épidémie on résout les deux ?
  - un évènement entre deux épidémies
  - deux épidémies de suite dans le même tour

infection:
  - comment marche la phase de propagation
  - combien de cubes par carte propagation
  - on infecte après chaque joueur ?
  - on retourne une ville et on pose quoi
  - comment la maladie se répand en fin de tour

infection-rate:
  - on retourne combien de cartes propagation
  - quand augmente la vitesse de propagation
  - le nouveau taux s'applique tout de suite ?
  - la piste 2 2 2 3 3 4 4 c'est quoi
  - une éclosion fait monter la vitesse ?
  - on passe à trois villes par tour quand
  - on en retourne deux ou trois là

infection-deck-empty:
  - plus de cartes propagation à tirer
  - le paquet infection est vide on remélange ?
  - prévision avec moins de six cartes
  - on a fait tout le paquet propagation

outbreak:
  - il se passe quoi lors d'une éclosion
  - la ville a trois cubes et doit en prendre un quatrième
  - quand est-ce qu'une ville explose
  - les voisines prennent combien de cubes
  - les cubes restent après l'éclosion ?
  - le caire est à trois et il ressort
  - quatrième cube sur une ville, on fait quoi

outbreak-colors:
  - les couleurs différentes s'additionnent pour l'éclosion ?
  - 2 rouges et 2 noirs ça éclot ?
  - quelle couleur va chez les voisins
  - trois cubes au total ou par couleur
  - un cube bleu dans une ville jaune c'est possible
  - trois bleus et un noir arrive, ça pète ?

chain-reaction:
  - comment marche une réaction en chaîne
  - la voisine a déjà trois cubes, elle explose aussi ?
  - la première ville reprend un cube en retour ?
  - le marqueur avance pour chaque éclosion de la chaîne
  - deux villes qui s'infectent en boucle à l'infini
  - ça a pété et la ville d'à côté est pleine aussi
  - une éclosion en déclenche une autre

chain-two-cubes:
  - une ville voisine de deux éclosions prend deux cubes ?
  - la voisine commune reçoit un cube de chaque éclosion
  - recevoir deux fois un cube dans la même chaîne
  - alger et le caire explosent, istanbul en prend combien

outbreak-twice:
  - la même ville peut éclore deux fois dans le tour
  - elle a déjà explosé et sa carte ressort
  - nouvelle éclosion au même endroit avec la deuxième carte
  - une seule éclosion par ville et par tour ?

chain-order:
  - dans quel ordre résoudre les éclosions en chaîne
  - quelle ville explose en premier
  - l'ordre des éclosions change quelque chose ?
  - deux villes vont exploser, on commence par laquelle
  - plusieurs éclosions en même temps, laquelle d'abord

event-cards:
  - jouer un évènement coûte une action ?
  - un évènement pendant le tour d'un autre
  - c'est quoi les cartes spéciales
  - où va l'évènement une fois joué
  - je peux jouer ma subvention alors que c'est pas mon tour
  - les évènements sont gratuits ?

event-timing:
  - à quel moment jouer un évènement
  - un évènement se joue n'importe quand ?
  - évènement pendant la propagation
  - jouer tout de suite l'évènement que je viens de piocher
  - un évènement après la pioche mais avant d'infecter

event-timing-2008:
  - dans l'ancienne édition les évènements se jouent à tout moment ?
  - interrompre une épidémie avec un évènement en 2008
  - timing des cartes spéciales première édition
  - on a la vieille boîte, les évènements coupent tout ?

event-between-player-cards:
  - un évènement entre mes deux cartes piochées
  - je pioche une carte, je joue un évènement puis la seconde
  - évènement au milieu de la pioche des cartes joueur
  - j'en prends une, je pose ma subvention, puis l'autre ?

event-during-epidemic:
  - j'ai tiré une épidémie, je peux jouer un évènement avant de la résoudre
  - pont aérien en pleine épidémie
  - évènement et épidémie piochés ensemble, lequel d'abord
  - on peut réagir à une épidémie avec un évènement

event-between-infections:
  - annuler avec un évènement une carte propagation déjà retournée
  - un évènement entre deux cartes infection
  - on voit que ça va exploser, trop tard pour le pont aérien ?
  - la ville vient d'être retournée, je peux encore jouer quelque chose
  - delhi est révélée, je peux encore y envoyer la quarantaine par pont aérien

event-while-discarding:
  - un autre joueur peut jouer un évènement pendant que je défausse
  - j'ai trop de cartes, mon pote peut jouer prévision avant
  - évènement alors qu'une défausse est due
  - le temps qu'il choisisse quoi jeter je peux jouer la subvention

airlift:
  - que fait le pont aérien
  - pont aérien sur le pion d'un autre
  - faut une carte ville pour le pont aérien
  - l'évènement qui déplace un pion n'importe où
  - le pont aérien va jusqu'où

government-grant:
  - que fait la subvention publique
  - faut être dans la ville pour la subvention
  - la subvention demande une carte ville ?
  - station gratuite avec un évènement
  - subvention dans une ville où il n'y a personne

grant-six-stations:
  - subvention alors que les six stations sont posées
  - la subvention donne un septième labo ?
  - déplacer une station avec la subvention s'il n'y en a plus
  - plus de station en réserve, la subvention sert à rien ?

forecast:
  - que fait prévision
  - on regarde combien de cartes avec prévision
  - les autres peuvent voir les cartes de la prévision
  - réorganiser les six cartes du dessus
  - je remets les six comme je veux ?

forecast-timing:
  - prévision juste après une épidémie
  - l'épidémie casse l'ordre de ma prévision ?
  - prévision en pleine propagation
  - prévision avant ou après le mélange
  - les cartes mélangées vont sur celles de la prévision ?

one-quiet-night:
  - que fait nuit tranquille
  - on pioche quand même les cartes joueur avec la nuit tranquille
  - la nuit calme dure combien de tours
  - la carte qui saute la propagation
  - on saute quoi exactement avec la nuit tranquille

quiet-night-epidemic:
  - nuit tranquille annule l'épidémie ?
  - on a joué nuit tranquille et une épidémie sort
  - jouer la nuit tranquille après l'épidémie
  - la nuit tranquille est perdue si une épidémie tombe ?

quiet-night-mid-step:
  - nuit tranquille après la première carte propagation
  - la propagation a commencé, nuit tranquille stoppe le reste ?
  - nuit calme au milieu de l'infection
  - une ville est déjà retournée, je peux encore faire nuit tranquille

quiet-night-twice:
  - jouer nuit tranquille deux fois
  - deux nuits tranquilles se cumulent ?
  - le planificateur rejoue nuit tranquille dans le même tour
  - une deuxième nuit tranquille saute un tour de plus ?

resilient-population:
  - que fait population résiliente
  - la ville est immunisée après population résiliente ?
  - population résistante enlève les cubes ?
  - retirer une carte de la pioche propagation ou de la défausse
  - population résiliente avec la défausse vide
  - population résiliente prend dans quel tas

resilient-during-epidemic:
  - population résiliente pendant une épidémie
  - population résiliente avant de mélanger
  - retirer la ville de l'épidémie avec population résiliente
  - population résiliente sur la carte du dessous

resilient-just-turned:
  - population résiliente sur la carte qu'on vient de retourner
  - retirer avec population résiliente une ville infectée ce tour-ci
  - population résiliente pendant la propagation
  - miami vient de sortir, je peux la virer direct avec résiliente

roles:
  - quels rôles existent
  - liste de tous les personnages
  - on choisit son rôle ou c'est au hasard
  - deux joueurs peuvent avoir le même rôle
  - je peux changer de rôle en cours de partie

medic:
  - quel est le pouvoir du médecin
  - le médecin enlève tous les cubes sans remède ?
  - le toubib dépense une action pour soigner ?
  - que fait le médecin
  - le docteur vide une ville en une action ?

medic-automatic:
  - le médecin nettoie quand le répartiteur le déplace ?
  - il suffit que le médecin traverse la ville ?
  - le médecin est sur des cubes quand on trouve le remède
  - le médecin retire les cubes hors de son tour
  - médecin déposé par pont aérien sur des cubes guéris, ils partent ?

medic-prevention:
  - le médecin empêche de poser des cubes ?
  - éclosion dans la ville du médecin
  - le médecin protège les villes voisines ?
  - on pose un cube guéri là où est le médecin
  - la ville du médecin peut être infectée ?

scientist:
  - pouvoir du scientifique
  - le scientifique a besoin de combien de cartes
  - la scientifique doit aller à une station ?
  - qui fait un remède avec quatre cartes
  - je suis scientifique avec quatre rouges, c'est bon ?

researcher:
  - pouvoir de la chercheuse
  - la chercheuse donne n'importe quelle carte ?
  - la chercheuse doit être dans la même ville ?
  - combien de cartes la chercheuse peut donner par tour
  - on est à lima, la chercheuse peut me passer paris

researcher-direction:
  - je peux prendre n'importe quelle carte à la chercheuse
  - la chercheuse peut prendre ce qu'elle veut aux autres ?
  - donner n'importe quelle carte à la chercheuse
  - le pouvoir de la chercheuse marche dans les deux sens ?
  - c'est mon tour, je peux piquer une bleue à la chercheuse

researcher-events:
  - on peut donner une carte évènement
  - la chercheuse peut passer un évènement
  - échanger des cartes spéciales
  - je veux lui filer ma prévision

dispatcher:
  - pouvoir du répartiteur
  - le répartiteur envoie un pion vers un autre pion
  - le répartiteur peut rejoindre lui-même un coéquipier
  - qui peut bouger les pions des autres
  - le répartiteur peut m'envoyer sur le médecin

dispatcher-cards:
  - le répartiteur utilise les cartes de qui pour un vol
  - le répartiteur me fait voler, qui défausse
  - quelle carte pour un charter du répartiteur avec un autre pion
  - c'est moi qui ai la carte mais le répartiteur me déplace
  - le répartiteur peut-il utiliser une carte de la scientifique
  - Le répartiteur veut envoyer le médecin à Delhi, et c'est le médecin qui a la carte. Il peut l'utiliser ?

dispatcher-limits:
  - le répartiteur peut soigner avec mon pion
  - le répartiteur peut utiliser le vol de l'expert
  - le répartiteur fait construire un autre joueur
  - le répartiteur profite du pouvoir du pion déplacé
  - le répartiteur peut faire autre chose que déplacer les autres

operations-expert:
  - pouvoir de l'expert aux opérations
  - l'expert construit sans carte ?
  - l'expert peut voler depuis une station combien de fois par tour
  - l'expert peut bâtir plusieurs labos dans le tour
  - comment marche le déplacement spécial de l'expert

contingency-planner:
  - pouvoir du planificateur d'urgence
  - le planificateur prend un évènement dans la défausse
  - combien d'évènements le planificateur peut stocker
  - le planificateur peut changer sa carte entreposée
  - on peut récupérer un évènement utilisé
  - qui peut reprendre un événement défaussé

planner-reuse:
  - le planificateur rejoue le même évènement à l'infini ?
  - où va l'évènement entreposé une fois joué
  - combien de fois peut servir un évènement
  - jouer la carte stockée coûte une action ?
  - la carte du planificateur sort du jeu après usage ?

quarantine-specialist:
  - pouvoir de la spécialiste en quarantaine
  - la quarantaine protège les villes adjacentes ?
  - la quarantaine marche à la mise en place ?
  - la spécialiste retire des cubes ?
  - la quarantaine agit pendant le tour des autres
  - la quarantaine s'étend jusqu'où

quarantine-epidemic:
  - épidémie dans la ville de la spécialiste
  - la quarantaine bloque une épidémie à côté ?
  - on mélange quand même si la quarantaine empêche l'épidémie
  - la carte du dessous est juste à côté de la spécialiste

quarantine-outbreak:
  - la quarantaine empêche les éclosions ?
  - éclosion à côté d'une ville protégée, elle prend un cube ?
  - le marqueur avance si la spécialiste bloque l'éclosion
  - la quarantaine coupe une chaîne ?
  - une éclosion bloquée par la quarantaine compte quand même ?

victory:
  - comment on gagne
  - faut enlever tous les cubes pour gagner
  - quatrième remède trouvé, on finit le tour ?
  - faut tout éradiquer pour la victoire
  - on a les quatre vaccins mais le plateau est plein, c'est gagné ?
  - faut-il éradiquer les maladies pour gagner

defeat-outbreaks:
  - on perd à combien d'éclosions
  - défaite à la septième ou huitième éclosion
  - le marqueur d'éclosion arrive au bout
  - on est à sept éclosions, c'est mort ?
  - le marqueur est sur la tête de mort

defeat-cubes:
  - il n'y a plus de cubes jaunes
  - pas assez de cubes à poser, on a perdu ?
  - on a posé le dernier cube c'est perdu ?
  - remplacer les cubes manquants par une autre couleur
  - faut poser un noir et la réserve est vide
  - et si les cubes ne suffisent pas

defeat-cards:
  - la pioche joueur est épuisée
  - on remélange la défausse joueur ?
  - il reste une seule carte à piocher
  - plus de cartes à piocher on perd ?
  - y a plus rien à piocher

last-player-cards:
  - j'ai pioché les deux dernières cartes, c'est perdu tout de suite ?
  - le joueur suivant joue encore avec la pioche vide ?
  - on peut encore gagner après la dernière carte
  - la pioche est à zéro, il a encore ses actions ?
  - j'ai pris les deux dernières c'est fini direct

game-over:
  - jouer un évènement après avoir perdu
  - la partie se termine quand
  - on peut continuer après la fin
  - un évènement peut annuler la défaite
  - on vient de perdre mais j'avais nuit tranquille, je peux la poser

naming-cards:
  - faut dire à l'appli quelles cartes j'ai piochées
  - quand saisir les cartes tirées
  - l'arbitre tire les cartes lui-même ?
  - pourquoi je dois écrire les cartes sorties

possible-cards:
  - pourquoi l'appli refuse ma carte
  - quelles villes peuvent sortir maintenant
  - l'arbitre dit que cette carte est impossible
  - une ville de la défausse peut ressortir ?
  - l'appli veut pas de lagos en propagation

corrections:
  - on s'est trompés comment corriger
  - j'ai saisi la mauvaise carte
  - on a oublié la propagation
  - annuler un coup
  - les cubes de l'appli ne collent pas au plateau
  - j'ai cliqué à côté, on peut revenir en arrière

station-no-protection:
  - une station protège la ville ?
  - le labo est détruit par une éclosion ?
  - mon pion risque quelque chose dans une ville infectée
  - un pion empêche les cubes d'arriver ?
  - on met aussi des cubes là où il y a un labo
  - mon perso peut mourir ?

cured-stops-infection:
  - règle maison où une maladie guérie ne se propage plus
  - chez nous on ne pose plus de cubes après le remède, c'est officiel ?
  - variante le remède bloque l'infection
  - mes potes sautent les couleurs guéries à l'infection, c'est une vraie règle ?

hand-limit-after-infection:
  - règle maison défausser en fin de tour
  - variante limite de main après la propagation
  - chez nous on défausse après l'infection, c'est officiel ?
  - on peut activer la limite de main en fin de tour
