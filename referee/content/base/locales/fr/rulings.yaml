# The rulings in French, model-translated from en/rulings.yaml.

overview:
  title: "Quel genre de jeu est Pandemic ?"
  answer: "Pandemic est un jeu coopératif d'environ 45 minutes où 2 à 4 joueurs gagnent ensemble en guérissant les quatre maladies."
  text: >-
    Pandemic est un jeu coopératif : 2 à 4 joueurs gagnent ensemble en trouvant le remède des quatre maladies,
    ou perdent ensemble à la huitième éclosion, faute de cubes ou faute de cartes Joueur. Une partie dure
    environ 45 minutes, et le jeu est conseillé à partir de 8 ans (10 ans en 2008). L'arbitre couvre le jeu de
    base et l'extension Au seuil de la catastrophe.
  source: "Livret de 2013, Aperçu ; livret de 2008, But du jeu"

editions:
  title: "Différences entre les éditions de 2008 et de 2013"
  answer: "L'édition de 2013, entre autres, remplace Toronto par Montréal, ajoute deux rôles et le vol de l'Expert aux opérations, et restreint les évènements et la Chercheuse."
  text: >-
    Le plateau de 2008 a Toronto là où celui de 2013 a Montréal, avec les mêmes liaisons, et seule la ville de
    l'édition choisie peut être utilisée. L'édition de 2013 ajoute le Planificateur d'urgence, la Spécialiste
    en mise en quarantaine et le vol de l'Expert aux opérations, interdit les cartes Évènement tant qu'une
    carte piochée n'est pas résolue, et limite la Chercheuse aux cartes Ville. Elle fait aussi commencer le
    joueur qui a la ville la plus peuplée plutôt que le dernier à avoir été malade, et range dans la boîte une
    carte Épidémie piochée au lieu de la défausser. Les cartes Propagation sont défaussées une à une en 2013,
    et toutes ensemble à la fin de la phase en 2008.
  source: "Livrets de règles et plateaux de 2008 et de 2013"

expansions:
  title: "Quelles extensions l'arbitre couvre-t-il ?"
  answer: "L'arbitre couvre Au seuil de la catastrophe sans le Bioterroriste, mais ni les autres extensions, ni Legacy, ni les jeux indépendants."
  text: >-
    L'arbitre couvre une seule extension, Au seuil de la catastrophe, avec ses défis Souche virulente et
    Mutation, mais sans le Bioterroriste. Une partie doit la choisir à la mise en place, avec l'édition de
    2013 ; sinon ses rôles, ses cartes et ses coups sont refusés, tout comme ceux d'un défi qui n'est pas
    joué. Les autres décisions décrivent le jeu de base et valent partout où l'extension ne dit rien d'autre.
    In the Lab, State of Emergency, les saisons Legacy et les jeux indépendants ne sont pas couverts.
  source: ""

components:
  title: "Que contient la boîte, et comment s'appellent les maladies ?"
  answer: "La boîte contient 96 cubes, 6 stations, 48 cartes Propagation, 59 cartes Joueur et 7 rôles (5 en 2008), et les maladies ne sont désignées que par leur couleur."
  text: >-
    Il y a 96 cubes (24 de chaque couleur : noir, bleu, rouge et jaune), 6 stations de recherche, 48 cartes
    Propagation et 59 cartes Joueur : 48 villes, 5 évènements et 6 épidémies. S'y ajoutent le plateau, 4
    cartes de référence, les marqueurs des quatre remèdes, des éclosions et de la vitesse de propagation,
    ainsi que 7 rôles avec leurs pions (5 en 2008). Les maladies ne sont désignées que par leur couleur, et
    aucune n'est verte. Des noms comme anthrax (bleu), typhoïde (jaune), choléra (noir) et SRAS (rouge) sont
    l'habillage d'une traduction et ne changent rien.
  source: "Livret de 2013, Matériel et Aperçu ; livret de 2008, But du jeu"

player-count:
  title: "À combien peut-on jouer ?"
  answer: "Le jeu de base se joue de 2 à 4 joueurs, et Au seuil de la catastrophe ajoute une cinquième place."
  text: >-
    Le jeu de base se joue de 2 à 4 joueurs : ses règles ne permettent donc pas d'y jouer à cinq. L'extension
    Au seuil de la catastrophe ajoute une cinquième place, et chacun reçoit alors deux cartes. L'arbitre
    n'offre pas plus de places, mais deux personnes peuvent toujours se partager un rôle.
  source: "Livret de 2013, Mise en place ; livret de 2008, Mise en place ; livret d'Au seuil de la catastrophe"

setup:
  title: "Mise en place du jeu"
  answer: "Partez d'Atlanta avec une station, placez 3 cubes dans trois villes, 2 dans trois autres et 1 dans trois autres, et donnez 4, 3 ou 2 cartes chacun à 2, 3 ou 4 joueurs."
  text: >-
    Chacun des 2 à 4 joueurs reçoit un rôle au hasard et commence à Atlanta, où se trouve la première station
    de recherche ; les éclosions partent de 0 et la vitesse de propagation de 2. Révélez neuf cartes
    Propagation et défaussez-les, en plaçant 3 cubes de leur propre couleur sur chacune des trois premières
    villes, 2 sur les trois suivantes et 1 sur les trois dernières, soit 18 en tout. Les épidémies mises de
    côté, distribuez à chacun 4 cartes Joueur à deux joueurs, 3 à trois joueurs ou 2 à quatre joueurs, puis
    préparez la pioche Joueur. Les règles de 2013 infectent les villes avant la distribution et celles de 2008
    après, ce qui ne change rien au jeu.
  source: "Livret de 2013, Mise en place ; livret de 2008, Mise en place"

difficulty:
  title: "Niveaux de difficulté et préparation de la pioche Joueur"
  answer: "Prenez 4, 5 ou 6 épidémies pour une partie facile, standard ou difficile : après la donne, mélangez chacune dans sa propre pile de cartes Joueur et empilez les piles."
  text: >-
    Utilisez 4 cartes Épidémie pour une partie facile d'Initiation, 5 pour une partie Standard (Normale en
    2008) ou 6 pour une partie Héroïque, difficile, et rangez les autres dans la boîte. Après avoir distribué
    les mains, répartissez les cartes restantes en autant de paquets, aussi égaux que possible, et mélangez
    une épidémie dans chacun. Empilez-les en mettant les plus gros paquets sur le dessus. Ne mélangez pas la
    pioche ainsi formée, car ce sont les paquets qui espacent les épidémies.
  source: "Livret de 2013, Mise en place ; livret de 2008, Mise en place"

first-player:
  title: "Qui commence ?"
  answer: "En 2013, celui qui a reçu la ville la plus peuplée commence, et en 2008, celui qui a été malade le plus récemment."
  text: >-
    En 2013, le premier joueur est celui qui a reçu la carte Ville indiquant la plus grande population ; une
    main qui ne contient que des cartes Évènement n'a rien à comparer. En 2008, c'est le dernier à avoir été
    malade : l'arbitre commence donc par la première place, sauf indication contraire. On joue ensuite dans le
    sens horaire.
  source: "Livret de 2013, Mise en place ; livret de 2008, Mise en place"

first-player-tie:
  title: "Qui commence en cas d'égalité entre les plus grandes populations ?"
  answer: "Parmi les joueurs à égalité, celui dont la place vient en premier commence, sauf si le groupe désigne quelqu'un d'autre."
  text: >-
    En cas d'égalité entre les plus grandes populations, le joueur dont la place vient en premier commence, à
    moins que le groupe ne désigne quelqu'un d'autre. Chicago et Lima indiquent toutes deux 9 121 000
    habitants, et le livret de règles ne prévoit rien pour les départager.
  source: ""

open-hands:
  title: "Les mains sont-elles visibles ou cachées ?"
  answer: "Les mains peuvent être visibles à 4 épidémies et sont cachées à 5 ou 6 (sauf pour un groupe aguerri en 2013), mais vous pouvez toujours dire ce que vous avez."
  text: >-
    Avec 4 épidémies, les mains peuvent être posées face visible ; avec 5 ou 6, elles restent cachées. Les
    règles de 2013 permettent à un groupe expérimenté de jouer cartes sur table à tous les niveaux ; celles de
    2008 interdisent de montrer ses cartes aux deux niveaux les plus difficiles. Dans les deux éditions, vous
    pouvez dire aux autres ce que vous avez en main et discuter librement de vos plans.
  source: "Livret de 2013, Cartes Joueur ; livret de 2008, Partage d'informations sur les cartes"

discard-piles:
  title: "Peut-on consulter les défausses ?"
  answer: "Oui, chacun peut consulter les deux défausses à tout moment."
  text: >-
    Chacun peut consulter la défausse Joueur et la défausse Propagation quand il le souhaite, mais cela ne
    permet pas d'y prendre une carte. Les pioches, face cachée, restent secrètes, hormis ce que révèle une
    carte comme Prévision.
  source: "Livret de 2013, Cartes Joueur ; livret de 2008, Partage d'informations sur les cartes"

solo-play:
  title: "Puis-je jouer seul ?"
  answer: "Oui, en tenant au moins deux rôles, chacun avec sa propre main, même si les livrets ne prévoient pas de mode solo."
  text: >-
    Une personne peut jouer seule en tenant plusieurs rôles, même si les deux livrets sont écrits pour 2 à 4
    joueurs et ne prévoient pas de mode solo. Faites la mise en place pour autant de joueurs et gardez une
    main distincte par rôle, avec sa propre limite de sept cartes et les règles habituelles de partage.
    L'arbitre ne prend pas en charge une partie à un seul pion.
  source: ""

turn-order:
  title: "Le déroulement d'un tour"
  answer: "Effectuez jusqu'à quatre actions, puis piochez deux cartes Joueur, puis infectez des villes, toujours dans cet ordre."
  text: >-
    Un tour consiste à effectuer jusqu'à quatre actions, puis à piocher deux cartes Joueur, puis à infecter
    des villes, toujours dans cet ordre. Toute épidémie piochée est résolue, et la main ramenée à sept cartes,
    avant la phase Propagation. Une fois les cartes piochées, plus aucune action n'est possible, et aucune
    étape ne peut être avancée ni omise, sauf si une carte le dit. C'est ensuite au joueur suivant dans le
    sens horaire.
  source: "Livret de 2013, Déroulement ; livret de 2008, Déroulement du jeu"

actions:
  title: "Dois-je utiliser mes quatre actions ?"
  answer: "Non, vous pouvez faire moins de quatre actions, mais les autres sont perdues, et vous piochez et infectez quand même."
  text: >-
    Vous pouvez vous arrêter avant d'avoir utilisé toutes vos actions, au nombre de quatre par tour pour
    chaque rôle du jeu de base : c'est un maximum en 2013, et en 2008 vous pouvez passer. Les actions
    inutilisées sont perdues, sans pouvoir être gardées ni cédées, et la pioche et la propagation ont lieu
    quand même. Les actions se combinent dans n'importe quel ordre, et en répéter une coûte une action à
    chaque fois.
  source: "Livret de 2013, Actions ; livret de 2008, Actions"

whose-move:
  title: "Qui peut jouer un coup, et qui décide ?"
  answer: "Le joueur dont c'est le tour a le dernier mot, mais un évènement est joué par son détenteur, et chacun choisit ce qu'il défausse."
  text: >-
    Les actions, la pioche et la phase Propagation reviennent au joueur dont c'est le tour, qui a le dernier
    mot, quels que soient les conseils de l'équipe. Une carte Évènement est jouée par celui qui la détient, et
    c'est lui qui fait les choix qu'elle demande, même pendant le tour d'un autre. La carte à défausser est
    choisie par le propriétaire de la main. Pour partager des connaissances, le joueur actif doit être celui
    qui donne ou celui qui reçoit.
  source: "Livret de 2013, Déroulement, Partager des connaissances et Cartes Évènement ; livret de 2008, Déroulement du jeu et Limite de main"

consent:
  title: "Peut-on déplacer mon pion ou prendre ma carte contre mon gré ?"
  answer: "Non, il faut toujours votre accord pour déplacer votre pion ou prendre votre carte."
  text: >-
    Personne ne peut déplacer votre pion ni prendre votre carte contre votre gré. Le Répartiteur comme le Pont
    aérien exigent la permission du propriétaire du pion. Le partage d'une carte demande l'accord des deux
    joueurs en 2013, et l'arbitre attend la même chose en 2008, dont le livret n'en parle pas. L'arbitre
    considère que tout coup qui lui est envoyé a déjà l'accord de tous les intéressés.
  source: "Livret de 2013, Partager des connaissances et Répartiteur ; livret de 2008, Actions de base ; carte Pont aérien"

drive:
  title: "Voiture ou transbordeur"
  answer: "Pour une action et sans carte, suivez une ligne jusqu'à une ville voisine, y compris d'un bord du plateau à l'autre."
  text: >-
    Pour une action et sans carte, déplacez votre pion le long d'une ligne jusqu'à une ville voisine, par
    terre ou par mer. Les lignes qui sortent par un bord du plateau continuent de l'autre côté : Sydney et Los
    Angeles ne sont donc qu'à un déplacement l'une de l'autre. Les lignes sont blanches sur le plateau de 2013
    et rouges sur celui de 2008.
  source: "Livret de 2013, Voiture / Transbordeur ; livret de 2008, Actions de base"

direct-flight:
  title: "Vol direct"
  answer: "Pour une action, défaussez la carte d'une ville pour vous y rendre depuis n'importe où."
  text: >-
    Pour une action, envolez-vous vers une ville en défaussant de votre propre main la carte de cette
    destination. Votre point de départ n'a pas d'importance.
  source: "Livret de 2013, Vol direct ; livret de 2008, Actions de base"

charter-flight:
  title: "Vol charter (vol nolisé)"
  answer: "Pour une action, défaussez la carte de la ville où vous êtes pour vous rendre dans n'importe quelle autre."
  text: >-
    Pour une action, envolez-vous vers n'importe quelle ville en défaussant la carte de la ville que vous
    quittez. La carte doit venir de votre propre main, et vous n'avez pas besoin de celle de la destination.
  source: "Livret de 2013, Vol charter ; livret de 2008, Actions de base"

shuttle-flight:
  title: "Navette"
  answer: "Pour une action et sans carte, volez d'une station de recherche à n'importe quelle autre."
  text: >-
    Pour une action et sans carte, volez d'une station de recherche à une autre. La ville que le pion quitte
    et celle où il arrive doivent toutes deux en avoir une.
  source: "Livret de 2013, Navette ; livret de 2008, Actions de base"

must-move:
  title: "Un pion peut-il se déplacer vers la ville où il se trouve déjà ?"
  answer: "Non, tout déplacement doit se terminer dans une autre ville que celle de départ."
  text: >-
    Tout déplacement doit se terminer dans une autre ville que celle de départ. Cela vaut pour les vols, les
    déplacements du Répartiteur et le Pont aérien : aucun ne peut donc être utilisé sur place dans le seul but
    de se débarrasser d'une carte.
  source: ""

pawns-together:
  title: "Plusieurs pions peuvent-ils être dans la même ville ?"
  answer: "Oui, une ville peut accueillir n'importe quel nombre de pions, et aucun n'en bloque un autre."
  text: >-
    Une ville peut accueillir n'importe quel nombre de pions, et aucun ne barre la route à un autre. Tous
    commencent ensemble à Atlanta, et deux pions doivent se rejoindre pour partager une carte. Ni les cubes ni
    une station de recherche n'empêchent un pion d'entrer dans une ville.
  source: "Livret de 2013, Mise en place et Partager des connaissances ; livret de 2008, Mise en place et Partager des connaissances"

build-station:
  title: "Construire une station de recherche"
  answer: "Pour une action, défaussez la carte de la ville où vous êtes pour y construire une station ; l'Expert aux opérations n'a pas besoin de carte."
  text: >-
    Pour une action, défaussez la carte de la ville où se trouve votre pion et placez-y une station de
    recherche. Avoir la carte ne suffit pas : vous devez être dans cette ville. L'Expert aux opérations
    construit sans la carte. L'arbitre n'autorise qu'une station par ville, qu'elle provienne d'une
    construction ou d'une Subvention publique.
  source: "Livret de 2013, Construire une station de recherche ; livret de 2008, Construire une station de recherche"

station-limit:
  title: "Peut-on construire une septième station de recherche ?"
  answer: "Non, mais quand les six stations sont posées, vous pouvez construire en déplaçant l'une d'elles, au coût normal."
  text: >-
    Il n'y a jamais plus de six stations de recherche, mais quand les six sont posées, vous pouvez encore
    construire en déplaçant l'une d'elles vers la nouvelle ville. Vous payez le coût normal et choisissez la
    station à déplacer, y compris celle d'Atlanta. Tant qu'il reste une station dans la réserve, aucune de
    celles du plateau ne peut être déplacée.
  source: "Livret de 2013, Construire une station de recherche ; livret de 2008, Construire une station de recherche"

treat-disease:
  title: "Traiter une maladie"
  answer: "Une action retire de votre ville un cube de n'importe quelle couleur, ou tous ceux de cette couleur si elle est guérie ou si vous êtes le Médecin."
  text: >-
    Pour une action et sans carte, remettez dans la réserve un cube de votre ville. Si la maladie de cette
    couleur est guérie, ou si vous êtes le Médecin, cette action retire tous les cubes de cette couleur qui
    s'y trouvent, et pas seulement une partie. Vous pouvez traiter n'importe quelle couleur présente, quelle
    que soit celle de la ville, mais il doit y avoir un cube de cette couleur à retirer.
  source: "Livret de 2013, Traiter une maladie ; livret de 2008, Traiter une maladie"

treat-several-colors:
  title: "Une seule action Traiter peut-elle retirer deux couleurs ?"
  answer: "Non, une action Traiter ne concerne qu'une couleur, même pour le Médecin et même si les deux maladies sont guéries."
  text: >-
    Une action Traiter ne concerne qu'une couleur, même pour le Médecin et même si les deux maladies sont
    guéries. Une maladie guérie demande une seule action, quel que soit son nombre de cubes dans la ville. Une
    maladie non guérie demande une action par cube, sauf si vous êtes le Médecin.
  source: "Livret de 2013, Traiter une maladie et Médecin ; livret de 2008, Traiter une maladie"

share-knowledge:
  title: "Partager des connaissances : donner ou prendre une carte"
  answer: "Pour une action, donnez ou prenez la carte de la ville où vous êtes tous les deux ; dans le jeu de base, seule la Chercheuse peut en donner d'autres."
  text: >-
    Pour une action, donnez une carte à un joueur qui se trouve dans votre ville ou prenez-lui-en une ; ce
    doit être la carte de la ville où vous êtes tous les deux. À Moscou, par exemple, la carte Moscou peut
    changer de main, mais pas la carte Paris. Les deux joueurs doivent être d'accord, et chaque carte coûte
    une action au joueur actif. Dans le jeu de base, seule la Chercheuse peut donner d'autres cartes.
  source: "Livret de 2013, Partager des connaissances ; livret de 2008, Partager des connaissances"

discover-cure:
  title: "Trouver un remède"
  answer: "Pour une action, dans n'importe quelle station de recherche, défaussez de votre main cinq cartes Ville d'une même couleur (quatre pour le Scientifique)."
  text: >-
    Pour une action, dans une station de recherche, défaussez exactement cinq cartes Ville d'une même couleur
    (quatre pour le Scientifique) pour guérir cette maladie. N'importe quelle station convient, quelle que
    soit la couleur de sa ville. Toutes les cartes doivent venir de votre propre main : les coéquipiers ne
    peuvent donc pas réunir les leurs sans les avoir d'abord partagées. Le marqueur Remède se place côté
    fiole, et n'est retourné qu'à l'éradication.
  source: "Livret de 2013, Trouver un remède ; livret de 2008, Trouver un remède"

pointless-actions:
  title: "Puis-je guérir une maladie deux fois, ou faire une action sans effet ?"
  answer: "Non, l'arbitre refuse un second remède d'une même couleur, un traitement sans cube à retirer et une seconde station dans une ville."
  text: >-
    L'arbitre refuse un second remède pour la même couleur, le traitement d'une couleur qui n'a aucun cube
    dans la ville, et une station dans une ville qui en a déjà une. Les livrets n'abordent pas ces cas ; si
    vous n'avez rien d'utile à faire, terminez vos actions plus tôt.
  source: ""

cured-still-spreads:
  title: "Une maladie guérie continue-t-elle de se propager ?"
  answer: "Oui, une maladie guérie garde ses cubes et se propage jusqu'à son éradication, mais une seule action la retire désormais d'une ville."
  text: >-
    Une maladie guérie continue de se propager : ses cubes restent où ils sont, et les cartes Propagation, les
    épidémies et les éclosions ajoutent cette couleur jusqu'à son éradication. Ce que le remède apporte, c'est
    un traitement plus rapide, puisqu'une action suffit désormais à retirer cette couleur d'une ville. Les
    résumés qui disent d'ignorer les cartes Propagation d'une maladie guérie confondent guérie et éradiquée.
  source: "Livret de 2013, Trouver un remède et Propagation ; livret de 2008, Éradiquer une maladie et Jouer le Propagateur"

eradication:
  title: "Éradiquer une maladie"
  answer: "Une maladie à la fois guérie et absente du plateau est éradiquée et ne reçoit plus de cubes, mais ce n'est pas nécessaire pour gagner."
  text: >-
    Une maladie est éradiquée dès qu'elle est à la fois guérie et sans aucun cube sur le plateau, dans un
    ordre ou dans l'autre. Retournez son marqueur Remède : plus aucun cube de cette couleur ne sera jamais
    placé. Guérir une maladie qui n'a aucun cube en jeu l'éradique sur-le-champ, mais retirer tous les cubes
    d'une maladie non guérie n'offre aucune protection durable. L'éradication n'est jamais nécessaire pour
    gagner.
  source: "Livret de 2013, Traiter une maladie et Trouver un remède ; livret de 2008, Éradiquer une maladie"

eradicated-cards:
  title: "Que se passe-t-il si une carte Propagation ou une épidémie concerne une maladie éradiquée ?"
  answer: "La carte ne place aucun cube et n'est pas remplacée, mais une épidémie fait quand même son Accélération et son Intensification."
  text: >-
    La carte d'une maladie éradiquée, à la différence d'une maladie seulement guérie, ne place aucun cube, et
    aucune autre carte n'est révélée à la place. La carte Propagation compte quand même dans le nombre de
    cartes à révéler et est défaussée normalement. Une épidémie fait quand même avancer le marqueur de vitesse
    de propagation, défausser la carte du dessous et procéder à l'Intensification. Le livret de 2008 ne traite
    pas le cas de l'épidémie, et l'arbitre le règle comme en 2013.
  source: "Livret de 2013, Cartes Épidémie et Propagation ; livret de 2008, Éradiquer une maladie"

drawing-cards:
  title: "Piocher des cartes Joueur"
  answer: "Après vos actions, vous devez piocher deux cartes Joueur ensemble, même avec une main pleine, et une épidémie n'est pas remplacée."
  text: >-
    Après vos actions, vous devez prendre les deux premières cartes Joueur de la pioche, même si votre main
    est pleine. Les cartes Ville et Évènement rejoignent votre main, tandis qu'une épidémie est résolue
    aussitôt et n'est pas remplacée. Les règles de 2013 font prendre les deux cartes ensemble ; celles de 2008
    ne précisent rien, et l'arbitre les pioche ensemble là aussi.
  source: "Livret de 2013, Piocher des cartes ; livret de 2008, Piocher des cartes"

hand-limit:
  title: "La limite de main"
  answer: "Vous pouvez avoir sept cartes ; au-delà, défaussez ou jouez des évènements aussitôt, après avoir résolu toute épidémie tout juste piochée."
  text: >-
    Vous pouvez avoir au plus sept cartes en main. Au-delà, vous devez redescendre à sept avant que quiconque
    n'effectue une autre action ou étape, en défaussant des cartes de votre choix de cette main ou en jouant
    des cartes Évènement qui s'y trouvent. Une carte que vous venez de piocher ou de recevoir peut partir
    comme n'importe quelle autre. Le seul délai concerne les épidémies qui viennent d'être piochées : elles
    sont résolues d'abord.
  source: "Livret de 2013, Limite de main ; livret de 2008, Limite de main"

hand-limit-timing:
  title: "Dois-je défausser avant ou après l'épidémie et la phase Propagation ?"
  answer: "Redescendez à sept cartes après toute épidémie piochée et avant la phase Propagation."
  text: >-
    Vous redescendez à sept cartes après toute épidémie que vous avez piochée, et avant la phase Propagation.
    Vous voyez le résultat de l'épidémie avant de choisir, mais pas les cartes Propagation ; attendre la fin
    du tour est une erreur fréquente. Le livret de 2008 demande de défausser aussitôt sans parler des
    épidémies, et l'arbitre suit l'ordre de 2013 dans les deux éditions.
  source: "Livret de 2013, Limite de main ; livret de 2008, Limite de main"

hand-limit-after-share:
  title: "Puis-je garder jusqu'à mon tour une huitième carte reçue lors d'un échange, ou trouver un remède d'abord ?"
  answer: "Non, celui qui reçoit une huitième carte doit aussitôt défausser ou jouer un évènement, avant même de trouver un remède."
  text: >-
    Celui qui reçoit une huitième carte lors d'un partage, que ce soit le joueur actif ou l'autre, doit
    immédiatement défausser ou jouer un évènement pour revenir à sept. Aucune action ne passe avant, pas même
    trouver un remède.
  source: "Livret de 2013, Partager des connaissances et Règles souvent oubliées ; livret de 2008, Partager des connaissances"

hand-limit-what-counts:
  title: "Quelles cartes comptent dans la limite de sept ?"
  answer: "Les cartes Ville et Évènement comptent, mais pas les épidémies, les cartes Rôle ni l'évènement entreposé par le Planificateur d'urgence."
  text: >-
    Les cartes Ville et les cartes Évènement comptent toutes ; un évènement pioché n'est pas mis à part. Les
    cartes Épidémie n'entrent jamais dans votre main, et les cartes Rôle et de référence n'en font pas partie.
    En 2013, l'évènement entreposé par le Planificateur d'urgence ne compte pas non plus : le jouer ne réduit
    donc pas sa main.
  source: "Livret de 2013, Cartes Joueur et Planificateur d'urgence ; livret de 2008, Piocher des cartes et Limite de main"

voluntary-discard:
  title: "Puis-je défausser une carte quand je veux ?"
  answer: "Non, vous ne défaussez que pour payer une action ou pour revenir à la limite de main."
  text: >-
    Vous ne pouvez pas défausser à volonté : une carte ne quitte votre main que si elle paie une action, est
    partagée, est jouée comme évènement ou est défaussée parce que vous en avez plus de sept. Cette défausse
    forcée s'arrête à sept exactement.
  source: "Livret de 2013, Actions et Limite de main ; livret de 2008, Limite de main"

taking-discards:
  title: "Puis-je prendre une carte dans la défausse ?"
  answer: "Non, sauf un évènement pour le Planificateur d'urgence de 2013 et, avec l'extension, une carte Ville par l'Archiviste ou Réexaminer les recherches."
  text: >-
    Dans le jeu de base, personne ne prend de carte dans une défausse, sauf le Planificateur d'urgence de
    2013, qui peut y prendre une carte Évènement. Une carte Ville dépensée ou défaussée est perdue pour le
    reste de la partie, et la défausse Joueur n'est jamais remélangée. Avec Au seuil de la catastrophe,
    l'Archiviste et Réexaminer les recherches peuvent faire revenir une carte Ville.
  source: "Livret de 2013, Actions et Planificateur d'urgence ; livret de 2008, Actions"

epidemic:
  title: "Résoudre une épidémie"
  answer: "Avancez le marqueur de vitesse, portez à trois cubes la ville de la carte Propagation du dessous, puis mélangez la défausse Propagation et posez-la sur la pioche."
  text: >-
    Une épidémie comporte trois étapes : Accélération, Infection et Intensification. Avancez d'abord le
    marqueur de vitesse de propagation d'une case ; révélez ensuite la carte du dessous de la pioche
    Propagation, complétez cette ville à trois cubes de sa couleur (avec une éclosion si elle en avait déjà)
    et mettez la carte dans la défausse Propagation. Enfin, mélangez cette défausse et posez-la sur le dessus
    de la pioche. La phase Propagation normale du tour a lieu ensuite, à la nouvelle vitesse.
  source: "Livret de 2013, Cartes Épidémie ; livret de 2008, Épidémies"

epidemic-existing-cubes:
  title: "Une épidémie provoque-t-elle toujours une éclosion ?"
  answer: "Non, seulement si la ville avait déjà des cubes de sa couleur : complétez-la alors à trois et résolvez une seule éclosion."
  text: >-
    Une épidémie ne provoque une éclosion que si sa ville avait déjà des cubes de sa propre couleur. S'il y en
    a un, deux ou trois, complétez à trois et résolvez une seule éclosion, quel que soit le nombre de cubes en
    trop ; cette éclosion peut tout de même déclencher une chaîne. Sans cube de cette couleur, la ville en
    reçoit trois et il n'y a pas d'éclosion.
  source: "Livret de 2013, Cartes Épidémie ; livret de 2008, Épidémies"

intensify:
  title: "Intensification : quelles cartes sont remélangées ?"
  answer: "Mélangez uniquement la défausse Propagation, ville de l'épidémie comprise, et posez-la sur la pioche Propagation."
  text: >-
    Mélangez uniquement la défausse Propagation et posez-la sur le dessus de la pioche Propagation ; ne la
    mélangez jamais avec le reste. La ville de l'épidémie vient d'être défaussée : elle fait donc partie de
    ces cartes. Les villes déjà infectées auparavant sont ainsi les prochaines à sortir.
  source: "Livret de 2013, Cartes Épidémie ; livret de 2008, Épidémies"

epidemic-card:
  title: "Où va la carte Épidémie, et dois-je en piocher une autre à la place ?"
  answer: "Vous ne piochez pas de remplacement, et la carte Épidémie résolue quitte le jeu en 2013 ou va dans la défausse Joueur en 2008."
  text: >-
    Vous ne piochez jamais de carte de remplacement : l'épidémie était l'une de vos deux cartes. En 2013, elle
    est retirée du jeu une fois résolue ; en 2008, elle va dans la défausse Joueur.
  source: "Livret de 2013, Cartes Épidémie ; livret de 2008, Épidémies"

double-epidemic:
  title: "Deux épidémies piochées en même temps"
  answer: "Résolvez les trois étapes de la première épidémie, puis les trois de la seconde ; des évènements peuvent être joués entre les deux."
  text: >-
    Deux épidémies piochées ensemble comptent toutes les deux : terminez les trois étapes de la première, puis
    refaites les trois pour la seconde. Des cartes Évènement peuvent être jouées entre les deux. Le second
    mélange ne contient que la seconde ville : sa carte est donc révélée en premier à la phase Propagation et
    provoque une éclosion, sauf si quelque chose l'empêche. Le livret de 2008 ne traite pas ce cas à part, et
    l'arbitre le résout de la même façon.
  source: "Livret de 2013, Cartes Épidémie et Cartes Évènement"

infection:
  title: "La phase Propagation"
  answer: "Révélez une à une autant de cartes Propagation que la vitesse ; chaque ville reçoit un cube de sa couleur, ou subit une éclosion si elle en a déjà trois."
  text: >-
    Chaque tour se termine en révélant 2, 3 ou 4 cartes Propagation, selon la vitesse de propagation, chacune
    étant prise sur le dessus et résolue avant la suivante. Chaque ville reçoit un cube de sa propre couleur,
    ou subit à la place une éclosion si elle en a déjà trois de cette couleur. Les maladies guéries se
    propagent normalement, mais pas les maladies éradiquées. Les règles de 2008 appellent cela jouer le
    Propagateur et défaussent les cartes ensemble à la fin, tandis que celles de 2013 défaussent chacune dès
    qu'elle est résolue.
  source: "Livret de 2013, Propagation ; livret de 2008, Jouer le Propagateur et Fin du tour"

infection-rate:
  title: "La vitesse de propagation"
  answer: "La vitesse est le nombre de cartes Propagation révélées par tour : 2 au début, 3 dès la troisième épidémie et 4 dès la cinquième, le tour même."
  text: >-
    La vitesse est le nombre de cartes Propagation révélées à chaque tour ; elle se lit sur une piste qui
    indique 2, 2, 2, 3, 3, 4, 4. Le marqueur part de la première case et avance d'une case par épidémie, ce
    qui n'augmente pas toujours le nombre : il passe à 3 à la troisième épidémie et à 4 à la cinquième. Une
    nouvelle vitesse s'applique dès le tour de l'épidémie.
  source: "Livret de 2013, Cartes Épidémie et Propagation ; livret de 2008, Épidémies ; piste de vitesse de propagation du plateau"

infection-deck-empty:
  title: "Que se passe-t-il si la pioche Propagation est épuisée ?"
  answer: "L'arbitre mélange aussitôt la défausse Propagation pour former une nouvelle pioche."
  text: >-
    L'arbitre mélange aussitôt la défausse Propagation, dernière carte révélée comprise, pour former une
    nouvelle pioche. S'il reste moins de six cartes, la Prévision réordonne celles qui restent. Aucun des deux
    livrets ne traite ce cas, car il ne peut pas se produire quand les épidémies sont réparties dans la pioche
    Joueur comme indiqué.
  source: ""

outbreak:
  title: "Les éclosions"
  answer: "Au lieu de recevoir un quatrième cube d'une couleur, la ville garde ses trois cubes, le marqueur d'éclosions avance et chaque voisine reçoit un cube de cette couleur."
  text: >-
    Une ville qui devrait recevoir un quatrième cube d'une même couleur subit une éclosion à la place. Avancez
    le marqueur d'éclosions d'une case, puis placez un cube de cette couleur sur chaque ville voisine. La
    ville elle-même garde ses trois cubes et ne reçoit jamais le quatrième. La huitième éclosion fait perdre
    la partie.
  source: "Livret de 2013, Éclosions ; livret de 2008, Éclosions"

outbreak-colors:
  title: "Des cubes de couleurs différentes s'additionnent-ils pour provoquer une éclosion ?"
  answer: "Non, une ville peut contenir trois cubes de chaque couleur, et une éclosion ne propage que la couleur qui a éclos."
  text: >-
    Des cubes de couleurs différentes ne s'additionnent pas pour une éclosion : une ville peut en contenir
    trois de chaque couleur. Une éclosion répand la couleur qui l'a provoquée, quelle que soit celle des
    villes voisines, et une chaîne garde cette couleur jusqu'au bout. Une ville bleue qui a trois cubes bleus
    reçoit simplement un cube noir, mais elle peut subir une éclosion noire une fois qu'elle a trois cubes
    noirs.
  source: "Livret de 2013, Éclosions ; livret de 2008, Éclosions et Éclosions en chaîne"

chain-reaction:
  title: "Les éclosions en chaîne"
  answer: "Une voisine qui a déjà trois cubes de cette couleur éclot à son tour et fait avancer le marqueur, mais chaque ville éclot au plus une fois par carte."
  text: >-
    Quand une éclosion atteint une ville voisine qui a déjà trois cubes de cette couleur, celle-ci subit sa
    propre éclosion une fois l'éclosion en cours terminée. Le marqueur avance d'une case pour chaque ville qui
    subit une éclosion. Une ville subit au plus une éclosion par carte et ne reçoit plus de cubes de cette
    réaction en chaîne : deux villes pleines ne se renvoient donc jamais la balle.
  source: "Livret de 2013, Éclosions ; livret de 2008, Éclosions en chaîne"

chain-two-cubes:
  title: "Une ville voisine de deux éclosions reçoit-elle deux cubes ?"
  answer: "Oui, elle reçoit un cube de chaque éclosion, sauf si elle a elle-même subi une éclosion dans cette chaîne."
  text: >-
    Une ville voisine de deux éclosions reçoit un cube de chacune, sauf si elle a elle-même subi une éclosion
    dans cette chaîne. Si une éclosion à Alger en déclenche une au Caire, Istanbul reçoit un cube noir de
    chacune des deux villes et le marqueur avance de deux cases. Une ville qui avait deux cubes est remplie
    par la première éclosion, et la seconde y déclenche une éclosion. Une ville qui attend déjà sa propre
    éclosion n'en subit qu'une, quel que soit le nombre de voisines qui la touchent.
  source: "Livret de 2013, Éclosions et son exemple ; livret de 2008, Éclosions en chaîne"

outbreak-twice:
  title: "Une même ville peut-elle subir deux éclosions dans le même tour ?"
  answer: "Oui, si des cartes différentes causent les éclosions, mais jamais deux fois dans la même chaîne."
  text: >-
    Une ville ne peut subir deux éclosions dans le même tour que si des cartes différentes les causent, jamais
    deux dans la même chaîne. La limite d'une seule éclosion vaut pour une carte Propagation ou une épidémie,
    avec sa chaîne, et repart de zéro à la carte suivante.
  source: "Livret de 2013, Éclosions ; livret de 2008, Éclosions en chaîne"

chain-order:
  title: "Dans quel ordre résout-on des éclosions en chaîne ?"
  answer: "L'arbitre prend les villes dans l'ordre de déclenchement, et cet ordre ne compte que si la partie est perdue en cours de chaîne."
  text: >-
    L'arbitre prend les villes dans l'ordre où leurs éclosions ont été déclenchées, en avançant d'abord le
    marqueur, puis en passant les voisines en revue dans l'ordre alphabétique de leurs identifiants anglais.
    Les livrets ne fixent aucun ordre entre les villes en attente, et une chaîne menée à son terme laisse le
    même plateau dans tous les cas. L'ordre ne compte que si la partie est perdue en cours de route : il
    détermine alors le plateau final et la cause de la défaite, manque de cubes ou huitième éclosion.
  source: ""

event-cards:
  title: "Jouer des cartes Évènement"
  answer: "Celui qui détient une carte Évènement peut la jouer pendant le tour de n'importe qui, sans dépenser d'action."
  text: >-
    Celui qui détient une carte Évènement peut la jouer pendant le tour de n'importe quel joueur, et cela ne
    coûte aucune action. Elle doit être dans sa main ou, en 2013, entreposée sur la carte Rôle du
    Planificateur d'urgence. Jouée depuis une main, elle va dans la défausse Joueur, tandis qu'une carte
    entreposée est retirée du jeu. Les cinq évènements du jeu de base sont Pont aérien, Prévision, Subvention
    publique, Par une nuit tranquille et Population résiliente.
  source: "Livret de 2013, Cartes Évènement ; livret de 2008, Cartes Évènement spécial"

event-timing:
  title: "Quand peut-on jouer une carte Évènement ?"
  answer: "Presque à tout moment, mais pas pendant la résolution d'une carte ; seule Population résiliente, ou tout évènement en 2008, se joue au cours d'une épidémie."
  text: >-
    Une carte Évènement se joue presque à tout moment, mais pas pendant la résolution d'une carte piochée :
    donc avant, entre ou après les actions, avant de piocher, une fois une épidémie terminée, et avant chaque
    carte Propagation. En 2013, l'exception est qu'une carte piochée doit d'abord être entièrement résolue :
    aucun évènement n'interrompt donc une épidémie ni des éclosions en chaîne. Seule Population résiliente
    peut être jouée au cours d'une épidémie, juste avant l'Intensification. Les règles de 2008 ne mentionnent
    aucune exception : l'arbitre y autorise donc aussi n'importe quel évènement juste avant que la ville de
    l'épidémie soit révélée et juste avant l'Intensification.
  source: "Livret de 2013, Cartes Évènement ; livret de 2008, Cartes Évènement spécial ; carte Population résiliente"

event-timing-2008:
  title: "Un évènement spécial de 2008 peut-il tout interrompre ?"
  answer: "Non, l'arbitre l'autorise au cours d'une épidémie, mais pas entre les deux cartes Joueur ni entre la révélation d'une carte Propagation et la pose de ses cubes."
  text: >-
    Le livret de 2008 ne limite pas le moment où l'on joue un évènement, et l'arbitre les autorise une fois
    une épidémie piochée, de nouveau avant l'Intensification, et à tous les moments permis en 2013. Il n'en
    autorise pas entre les deux cartes Joueur que l'on pioche, ni entre la révélation d'une carte Propagation
    et la pose de ses cubes. Certains groupes estiment que l'ancienne règle permet de répondre par un
    évènement à une carte déjà vue, mais l'arbitre traite une carte révélée et ses éclosions comme une seule
    étape indivisible.
  source: ""

event-between-player-cards:
  title: "Puis-je jouer un évènement entre mes deux cartes Joueur ?"
  answer: "Non, les deux cartes Joueur sont piochées en une fois, mais vous pouvez jouer l'évènement juste avant."
  text: >-
    Vous ne pouvez pas regarder une carte Joueur, jouer un évènement, puis prendre l'autre, car les deux sont
    piochées en une seule fois. Vous pouvez le jouer après votre dernière action et avant de piocher. Le
    livret de 2008 n'en dit rien, et l'arbitre applique la même règle.
  source: "Livret de 2013, Piocher des cartes et Cartes Évènement"

event-during-epidemic:
  title: "Puis-je jouer un évènement après avoir pioché une épidémie, mais avant de la résoudre ?"
  answer: "Non en 2013, où seule Population résiliente se joue au cours d'une épidémie, juste avant l'Intensification ; en 2008, l'arbitre autorise tout évènement."
  text: >-
    En 2013, aucun évènement ne peut être joué entre la pioche d'une épidémie et l'infection de sa ville : il
    est trop tard pour amener quelqu'un par Pont aérien ou pour utiliser Prévision, même si l'évènement a été
    pioché en même temps. Attendez la fin de l'Intensification : les évènements peuvent alors être joués avant
    une seconde épidémie ou la phase Propagation ; seule Population résiliente peut intervenir plus tôt, juste
    avant l'Intensification. En 2008, l'arbitre autorise n'importe quel évènement, aussi bien avant que la
    ville de l'épidémie soit révélée qu'avant l'Intensification.
  source: "Livret de 2013, Cartes Évènement ; livret de 2008, Cartes Évènement spécial"

event-between-infections:
  title: "Un évènement peut-il arrêter une carte Propagation déjà révélée ?"
  answer: "Non, la carte révélée et ses éclosions sont résolues d'abord, mais vous pouvez jouer des évènements avant la carte suivante."
  text: >-
    Aucun évènement n'arrête une carte Propagation déjà révélée : cette carte et toutes les éclosions qu'elle
    provoque sont résolues d'abord. Vous pouvez jouer des évènements avant que la carte Propagation suivante
    soit révélée. En 2013, par exemple, un Pont aérien ne peut pas amener la Spécialiste en mise en
    quarantaine pour annuler une éclosion qui vient d'être révélée, mais il peut la déplacer ensuite pour
    parer à la carte suivante. Le livret de 2008 ne mentionne pas cette limite, et l'arbitre l'y applique
    aussi.
  source: "Livret de 2013, Cartes Évènement"

event-while-discarding:
  title: "Un autre joueur peut-il jouer un évènement pendant que je dépasse la limite de main ?"
  answer: "Oui, n'importe qui peut jouer un évènement pendant que vous devez défausser, mais il vous faut toujours revenir à sept cartes."
  text: >-
    N'importe qui peut jouer un évènement alors qu'un joueur doit défausser, par exemple une Prévision pour
    vous aider à choisir. Il faut toujours défausser ensuite, sauf si l'évènement venait de la main trop
    pleine et l'a ramenée à sept cartes. Aucune action ni étape n'est possible d'ici là.
  source: ""

airlift:
  title: "Pont aérien"
  answer: "Pont aérien déplace un pion au choix vers n'importe quelle autre ville, avec l'accord de son propriétaire et sans action."
  text: >-
    Pont aérien déplace un pion au choix vers n'importe quelle autre ville, sans dépenser d'action ni de carte
    Ville. Le pion d'un autre joueur ne se déplace qu'avec sa permission. Un Médecin ainsi transporté retire
    les cubes des maladies guéries de la ville où il atterrit.
  source: "Carte Pont aérien ; livret de 2013, Médecin"

government-grant:
  title: "Subvention publique"
  answer: "Subvention publique place une station de recherche dans n'importe quelle ville qui n'en a pas, sans pion, carte Ville ni action."
  text: >-
    Subvention publique place une station de recherche dans n'importe quelle ville qui n'en a pas. Aucun pion
    n'a besoin de s'y trouver, et aucune carte Ville ni action n'est dépensée.
  source: "Carte Subvention publique"

grant-six-stations:
  title: "Peut-on jouer Subvention publique quand les six stations sont posées ?"
  answer: "Oui, elle déplace l'une des six stations vers la ville choisie."
  text: >-
    Quand les six stations sont posées, Subvention publique déplace l'une d'elles vers la ville choisie ; il
    n'y en a jamais de septième. Les livrets ne décrivent le déplacement d'une station que pour l'action de
    construction, et l'arbitre l'étend à l'évènement.
  source: ""

forecast:
  title: "Prévision"
  answer: "Prévision permet de regarder les six premières cartes Propagation et de les remettre dans l'ordre de son choix."
  text: >-
    Prévision permet à celui qui la joue de regarder les six premières cartes de la pioche Propagation et de
    les y remettre, sur le dessus, dans l'ordre de son choix. Ces six mêmes cartes doivent toutes y retourner,
    et rien d'autre ne se passe tant qu'elles ne sont pas ordonnées. Les règles ne disent pas si les
    coéquipiers peuvent les voir, et l'arbitre les considère comme connues de toute la table.
  source: "Carte Prévision"

forecast-timing:
  title: "Comment fonctionne Prévision avec une épidémie ou en pleine propagation ?"
  answer: "Prévision ordonne les six cartes alors sur le dessus, qu'une Intensification ultérieure recouvre ; elle ne se joue au cours d'une épidémie qu'en 2008."
  text: >-
    Prévision ordonne les six cartes qui sont sur le dessus à cet instant. Jouée après l'Intensification, elle
    trie les cartes remélangées, tandis qu'un ordre fixé avant l'Intensification subsiste, mais se retrouve
    enfoui sous elles. Jouée entre deux cartes Propagation, elle fixe l'ordre pour le reste de la phase et
    n'inclut pas les cartes déjà révélées. Elle ne peut pas être jouée au cours d'une épidémie en 2013, alors
    qu'elle le peut en 2008.
  source: "Carte Prévision ; livret de 2013, Cartes Épidémie et Cartes Évènement ; livret de 2008, Cartes Évènement spécial"

one-quiet-night:
  title: "Par une nuit tranquille"
  answer: "Par une nuit tranquille fait sauter toute la prochaine phase Propagation, mais les cartes Joueur sont quand même piochées."
  text: >-
    Par une nuit tranquille fait sauter entièrement la prochaine phase Propagation : aucune carte Propagation
    n'est révélée ni nommée, et aucun cube n'est placé. Les cartes Joueur sont quand même piochées, et seule
    cette phase-là est sautée. La carte de 2008 présente cet effet comme facultatif, mais l'arbitre l'applique
    toujours.
  source: "Carte Par une nuit tranquille"

quiet-night-epidemic:
  title: "Par une nuit tranquille empêche-t-elle une épidémie ?"
  answer: "Non, l'épidémie a lieu en entier, et seule la phase Propagation qui suit est sautée."
  text: >-
    Par une nuit tranquille n'empêche pas une épidémie, qui a lieu en entier, avec ses cubes, son éventuelle
    éclosion et le mélange. Seule la phase Propagation qui suit est sautée, et l'épidémie ne consomme pas
    l'effet de la carte. Vous pouvez la jouer avant de piocher ou attendre la fin de l'Intensification.
  source: "Carte Par une nuit tranquille ; livret de 2013, Cartes Épidémie ; livret de 2008, Épidémies"

quiet-night-mid-step:
  title: "Par une nuit tranquille peut-elle annuler une phase Propagation déjà commencée ?"
  answer: "Non, la phase Propagation en cours se termine, et c'est celle du tour suivant qui est sautée."
  text: >-
    Par une nuit tranquille ne peut pas annuler une phase Propagation déjà commencée. Vous pouvez la jouer
    entre deux cartes Propagation, mais la phase en cours va à son terme, et c'est celle du tour suivant qui
    est sautée. La carte de 2008 va dans ce sens, et l'arbitre lit celle de 2013 de la même façon.
  source: ""

quiet-night-twice:
  title: "Jouer deux fois Par une nuit tranquille fait-il sauter deux phases ?"
  answer: "Oui, mais seulement si elle est rejouée une fois la première phase sautée ; sinon, la rejouer n'ajoute rien."
  text: >-
    Rejouer Par une nuit tranquille ne fait sauter une seconde phase que si la première a déjà été sautée. Si
    le Planificateur d'urgence la rejoue alors que son effet est encore en attente, elle vise les deux fois la
    même phase : la carte est dépensée et n'apporte rien.
  source: ""

resilient-population:
  title: "Population résiliente"
  answer: "Population résiliente retire du jeu une carte de la défausse Propagation, mais sa ville garde ses cubes et peut encore en recevoir par des éclosions."
  text: >-
    Population résiliente retire définitivement de la défausse Propagation une carte de votre choix. La carte
    doit se trouver dans cette défausse : l'évènement ne peut donc pas être joué quand elle est vide, comme
    juste après l'Intensification. La ville garde ses cubes et n'est pas immunisée : des éclosions voisines
    peuvent encore y ajouter des cubes et y déclencher une éclosion. En 2008, les cartes d'une phase
    Propagation encore en cours ne sont pas encore dans la défausse.
  source: "Carte Population résiliente"

resilient-during-epidemic:
  title: "Peut-on jouer Population résiliente pendant une épidémie ?"
  answer: "Oui, après l'infection de la ville de l'épidémie et avant l'Intensification, et elle peut retirer la carte de cette ville même."
  text: >-
    Population résiliente peut être jouée pendant une épidémie, après l'infection de sa ville et avant
    l'Intensification : la carte de cette ville est alors déjà dans la défausse et peut être celle que l'on
    retire. L'arbitre l'autorise même si l'évènement a été pioché en même temps que l'épidémie. Si cela vide
    la défausse, l'Intensification n'a rien à mélanger et la pioche reste telle quelle. La carte de 2013
    mentionne ce moment, et en 2008 les évènements ne sont de toute façon pas restreints.
  source: "Carte Population résiliente (2013) ; livret de 2008, Cartes Évènement spécial"

resilient-just-turned:
  title: "Population résiliente peut-elle retirer une carte révélée pendant la phase Propagation en cours ?"
  answer: "Oui en 2013, une fois cette carte résolue, mais en 2008 pas avant la fin de la phase ; dans les deux cas, ses cubes restent."
  text: >-
    En 2013, Population résiliente peut retirer une carte révélée plus tôt dans la même phase Propagation, car
    chacune est défaussée dès qu'elle est résolue. En 2008, pas avant la fin de la phase, car ses cartes
    rejoignent la défausse ensemble à la fin. Dans les deux cas, les cubes placés par la carte restent.
  source: "Livret de 2013, Propagation ; livret de 2008, Fin du tour"

roles:
  title: "Quels sont les rôles ?"
  answer: "Le jeu de base a Répartiteur, Médecin, Expert aux opérations, Chercheuse et Scientifique, et depuis 2013 Planificateur d'urgence et Spécialiste en mise en quarantaine."
  text: >-
    Le jeu de base compte sept rôles : Répartiteur, Médecin, Expert aux opérations, Chercheuse et
    Scientifique, et depuis 2013 le Planificateur d'urgence et la Spécialiste en mise en quarantaine. Chaque
    joueur en reçoit un au hasard et le garde toute la partie, et deux joueurs n'ont jamais le même ;
    l'arbitre permet aussi au groupe de les choisir. Au seuil de la catastrophe en ajoute six, ainsi qu'une
    carte Évènement qui fait changer de rôle.
  source: "Livret de 2013, Mise en place et Rôles ; livret de 2008, Mise en place"

medic:
  title: "Médecin"
  answer: "Le Médecin retire gratuitement de sa ville les couleurs guéries, mais dépense une action pour traiter une autre couleur (tous ses cubes d'un coup) ou trouver un remède."
  text: >-
    Quand le Médecin traite, une action retire de sa ville tous les cubes d'une couleur, que la maladie soit
    guérie ou non. Une fois une maladie guérie, ses cubes quittent sans action toute ville où il entre ou se
    trouve, et aucun nouveau cube de cette couleur ne peut y être placé. Les règles de 2008 rendent ce retrait
    facultatif et ne parlent pas de bloquer les nouveaux cubes, mais l'arbitre applique le fonctionnement de
    2013 aux deux éditions.
  source: "Livret de 2013, Médecin ; livret de 2008, Traiter une maladie et Éradiquer une maladie"

medic-automatic:
  title: "Le Médecin retire-t-il les cubes des maladies guéries pendant le tour des autres ?"
  answer: "Oui, pendant le tour de n'importe qui, le Médecin retire gratuitement les cubes des maladies guéries, et eux seuls, de toute ville où il entre ou se trouve."
  text: >-
    Le Médecin retire les cubes des maladies guéries, et seulement ceux-là, de chaque ville où il entre, y
    compris quand le Répartiteur ou un Pont aérien le déplace pendant le tour d'un autre. Si quelqu'un trouve
    un remède alors qu'il est dans une ville qui contient cette couleur, ces cubes partent aussitôt, et si
    c'étaient les derniers, la maladie est éradiquée. Il ne peut pas choisir de les laisser : le retrait est
    automatique en 2013, et l'arbitre le rend tel en 2008 aussi.
  source: "Livret de 2013, Médecin ; livret de 2008, Éradiquer une maladie"

medic-prevention:
  title: "Le Médecin empêche-t-il les nouveaux cubes et les éclosions ?"
  answer: "Oui, le Médecin empêche les nouveaux cubes et les éclosions, mais seulement pour les maladies guéries, et seulement dans sa propre ville."
  text: >-
    Le Médecin n'empêche les nouveaux cubes et les éclosions que pour les maladies guéries, et seulement dans
    sa propre ville. Il y bloque les cubes venant des cartes Propagation, des épidémies et des éclosions
    voisines : cette couleur ne peut donc pas provoquer d'éclosion là où il se trouve. Les règles de 2008 lui
    permettent seulement de retirer ces cubes une fois posés, mais l'arbitre les bloque dans les deux
    éditions.
  source: "Livret de 2013, Médecin"

scientist:
  title: "Scientifique"
  answer: "Le Scientifique trouve un remède avec quatre cartes Ville d'une même couleur au lieu de cinq, toujours pour une action dans une station."
  text: >-
    Le Scientifique trouve un remède avec quatre cartes Ville d'une même couleur au lieu de cinq. Il lui faut
    toujours une action et une station de recherche.
  source: "Livret de 2013, Scientifique ; livret de 2008, Trouver un remède"

researcher:
  title: "Chercheuse"
  answer: "La Chercheuse peut donner n'importe quelle carte Ville (en 2008, aussi un évènement) à un joueur dans sa ville, pour une action par carte."
  text: >-
    Lors d'un partage de connaissances, la Chercheuse peut donner n'importe quelle carte Ville, et pas
    seulement celle de la ville où se trouvent les deux joueurs. Ils doivent toujours être dans la même ville,
    et chaque carte coûte une action au joueur actif. Ce pouvoir fonctionne dès le tout premier tour. En 2008,
    elle peut aussi donner des cartes Évènement.
  source: "Livret de 2013, Chercheuse ; livret de 2008, Partager des connaissances"

researcher-direction:
  title: "Puis-je prendre n'importe quelle carte à la Chercheuse, et peut-elle m'en prendre n'importe laquelle ?"
  answer: "Oui, vous pouvez prendre toute carte Ville qu'elle accepte de donner, mais elle ne peut prendre que la carte de la ville où vous êtes tous les deux."
  text: >-
    N'importe quelle carte Ville peut venir de la Chercheuse, mais pas aller vers elle : avec votre propre
    action, vous pouvez prendre celle qu'elle accepte de donner, si vos pions sont ensemble. Cela ne marche
    pas dans l'autre sens : une carte qu'elle reçoit doit être celle de la ville où vous êtes tous les deux.
    Ce pouvoir n'appartient qu'à la Chercheuse, et le Scientifique n'a rien de tel.
  source: "Livret de 2013, Chercheuse et Règles souvent oubliées ; livret de 2008, Partager des connaissances"

researcher-events:
  title: "Peut-on donner des cartes Évènement à un autre joueur ?"
  answer: "Non, sauf dans l'édition de 2008, où la Chercheuse peut donner des cartes Évènement."
  text: >-
    En 2013, une carte Évènement ne peut jamais être donnée à un autre joueur, puisque même la Chercheuse est
    limitée aux cartes Ville. Le livret de 2008 permet à la Chercheuse de donner n'importe quelle carte de sa
    main, et l'arbitre considère que cela inclut les cartes Évènement. Aucun autre rôle ne peut transmettre un
    évènement, quelle que soit l'édition.
  source: "Livret de 2013, Chercheuse ; livret de 2008, Partager des connaissances"

dispatcher:
  title: "Répartiteur"
  answer: "Pour une action, le Répartiteur déplace le pion d'un coéquipier comme le sien, ou envoie un pion en rejoindre un autre, avec l'accord de son propriétaire."
  text: >-
    Pour une action, le Répartiteur peut déplacer le pion d'un coéquipier en voiture, par vol direct, par vol
    charter ou par navette, comme si c'était le sien. Pour une action et sans carte, il peut aussi envoyer
    n'importe quel pion, y compris le sien, dans une ville où se trouve un autre pion. Déplacer un coéquipier
    exige sa permission. Aucun autre rôle ne peut dépenser d'actions pour le pion d'un autre.
  source: "Livret de 2013, Répartiteur ; livret de 2008, Actions de base"

dispatcher-cards:
  title: "Qui fournit la carte quand le Répartiteur fait prendre un vol à un autre pion ?"
  answer: "Le Répartiteur paie avec sa propre main : la carte de la destination pour un vol direct, ou celle de la ville que quitte le pion pour un vol charter."
  text: >-
    Le Répartiteur paie avec sa propre main, jamais avec celle du propriétaire du pion. Un vol direct demande
    la carte de la destination, et un vol charter celle de la ville que quitte le pion déplacé. Pour une
    navette, ce pion doit aller d'une station à une autre. L'endroit où se trouve le Répartiteur lui-même n'a
    pas d'importance.
  source: "Livret de 2013, Répartiteur ; livret de 2008, Actions de base"

dispatcher-limits:
  title: "Le Répartiteur peut-il traiter, construire ou utiliser un pouvoir de rôle avec le pion d'un autre ?"
  answer: "Non, il ne fait que déplacer le pion, mais les pouvoirs sans action, comme le retrait de cubes du Médecin, s'appliquent toujours."
  text: >-
    Le Répartiteur ne fait que déplacer un autre pion, et ne peut pas lui faire traiter une maladie,
    construire, partager ou trouver un remède. En 2013, il ne peut pas non plus utiliser le vol spécial de
    l'Expert aux opérations, même en déplaçant ce pion. Les pouvoirs qui ne demandent aucune action
    fonctionnent toujours : un Médecin qu'il déplace retire donc à son arrivée les cubes des maladies guéries.
  source: "Livret de 2013, Répartiteur, Médecin et Expert aux opérations ; livret de 2008, Actions de base"

operations-expert:
  title: "Expert aux opérations"
  answer: "L'Expert aux opérations construit pour une action sans carte et, en 2013, peut une fois par tour voler d'une station vers toute ville en défaussant une carte Ville au choix."
  text: >-
    Pour une action, l'Expert aux opérations construit une station de recherche là où il se trouve sans
    dépenser de carte, et il peut le faire plusieurs fois par tour. En 2013, il peut aussi, une fois par tour
    et pour une action, voler d'une ville dotée d'une station vers n'importe quelle autre ville en défaussant
    n'importe quelle carte Ville ; une carte Évènement ne convient pas. Le rôle de 2008 n'a pas ce vol.
  source: "Livret de 2013, Expert aux opérations ; livret de 2008, Construire une station de recherche"

contingency-planner:
  title: "Planificateur d'urgence"
  answer: "Pour une action, le Planificateur d'urgence prend un évènement dans la défausse Joueur et l'entrepose hors de sa main, un seul à la fois."
  text: >-
    Pour une action, le Planificateur d'urgence prend n'importe quelle carte Évènement dans la défausse Joueur
    et l'entrepose sur sa carte Rôle, hors de sa limite de main. Peu importe qui la détenait, et qu'elle ait
    été jouée ou simplement défaussée. Il n'en entrepose qu'une à la fois et ne peut pas l'échanger : il doit
    donc la jouer avant d'en prendre une autre. Ce rôle n'existe qu'en 2013.
  source: "Livret de 2013, Planificateur d'urgence"

planner-reuse:
  title: "Le Planificateur d'urgence peut-il réutiliser sans fin le même évènement ?"
  answer: "Non, un évènement joué depuis sa carte Rôle est retiré du jeu : chacun sert donc deux fois au plus."
  text: >-
    Un évènement joué depuis la carte Rôle du Planificateur d'urgence est retiré du jeu : chaque évènement
    sert donc deux fois au plus. Un évènement qu'il joue depuis sa main est défaussé normalement et peut
    ensuite être entreposé. Jouer la carte entreposée ne coûte aucune action et peut se faire pendant le tour
    de n'importe quel joueur, comme pour tout autre évènement.
  source: "Livret de 2013, Planificateur d'urgence et Cartes Évènement"

quarantine-specialist:
  title: "Spécialiste en mise en quarantaine"
  answer: "Après la mise en place, aucun cube n'est placé et aucune éclosion n'a lieu dans la ville de la Spécialiste en mise en quarantaine ni dans ses voisines."
  text: >-
    Aucun cube n'est placé et aucune éclosion n'a lieu dans la ville de la Spécialiste en mise en quarantaine
    ni dans les villes qui y sont reliées. Cela vaut pour toutes les couleurs, au tour de chaque joueur,
    d'après la position de son pion à cet instant. Elle ne retire aucun cube et n'a aucun effet sur les 18
    cubes de la mise en place. Ce rôle n'existe qu'en 2013.
  source: "Livret de 2013, Spécialiste en mise en quarantaine"

quarantine-epidemic:
  title: "Que se passe-t-il si une épidémie frappe une ville protégée par la Spécialiste en mise en quarantaine ?"
  answer: "L'épidémie ne place aucun cube et ne provoque pas d'éclosion, mais le marqueur de vitesse avance et l'Intensification a lieu."
  text: >-
    Une épidémie dans la ville de la Spécialiste en mise en quarantaine, ou dans une ville voisine, ne place
    aucun cube et ne provoque pas d'éclosion. Le reste de l'épidémie suit son cours : le marqueur de vitesse
    de propagation avance, la carte est défaussée et l'Intensification a lieu.
  source: "Livret de 2013, Spécialiste en mise en quarantaine et Cartes Épidémie"

quarantine-outbreak:
  title: "Quelles éclosions la Spécialiste en mise en quarantaine empêche-t-elle ?"
  answer: "Elle empêche les éclosions dans sa ville et les voisines ; une éclosion plus lointaine a lieu, mais sans placer de cube dans les villes protégées."
  text: >-
    La Spécialiste en mise en quarantaine empêche les éclosions dans sa ville et les villes voisines : une
    ville protégée qui a trois cubes les garde quand sa carte sort, et le marqueur ne bouge pas. Une éclosion
    dans une ville plus éloignée a bien lieu et compte. Les voisines de cette ville qui sont sous sa
    protection ne reçoivent aucun cube et ne peuvent pas entrer dans la chaîne, tandis que les autres
    reçoivent le leur.
  source: "Livret de 2013, Spécialiste en mise en quarantaine et Éclosions"

victory:
  title: "Gagner la partie"
  answer: "Dans le jeu de base, l'équipe gagne à l'instant où le quatrième remède est trouvé, quel que soit le nombre de cubes restant sur le plateau."
  text: >-
    Toute l'équipe gagne à l'instant où le quatrième remède est trouvé. Le nombre de cubes restant sur le
    plateau n'a pas d'importance, et aucune maladie n'a besoin d'être éradiquée. Le tour s'arrête là, sans
    pioche ni phase Propagation.
  source: "Livret de 2013, Fin de la partie ; livret de 2008, Fin de la partie"

defeat-outbreaks:
  title: "Perdre à la huitième éclosion"
  answer: "L'équipe perd dès la huitième éclosion, même au milieu d'une chaîne."
  text: >-
    L'équipe perd dès la huitième éclosion : on ne peut donc survivre qu'à sept au plus. La partie se termine
    quand le marqueur atteint cette dernière case, même au milieu d'une chaîne, et l'arbitre ne place aucun
    cube pour cette éclosion.
  source: "Livret de 2013, Éclosions et Fin de la partie ; livret de 2008, Éclosions en chaîne et Fin de la partie"

defeat-cubes:
  title: "Perdre faute de cubes"
  answer: "L'équipe perd quand un cube doit être placé et qu'il n'en reste aucun de sa couleur ; placer le dernier ne fait pas perdre."
  text: >-
    L'équipe perd quand un cube doit être placé et qu'il n'en reste aucun de sa couleur, que ce soit pour une
    carte Propagation, une épidémie ou une éclosion. Placer le dernier des 24 cubes d'une couleur n'est pas en
    soi une défaite. Seuls comptent les cubes qui iraient réellement sur le plateau : les cubes bloqués et le
    surplus d'une épidémie sur une ville déjà infectée n'ont donc pas à être disponibles dans la réserve. Ce
    dernier point est écrit en 2013, et l'arbitre l'applique aussi à 2008.
  source: "Livret de 2013, Cartes Épidémie et Fin de la partie ; livret de 2008, Fin de la partie"

defeat-cards:
  title: "Perdre faute de cartes Joueur"
  answer: "L'équipe perd quand un joueur doit piocher et qu'il reste moins de deux cartes Joueur ; la défausse n'est jamais remélangée."
  text: >-
    L'équipe perd quand un joueur doit piocher et que la pioche Joueur contient moins de deux cartes. Une
    seule carte restante ne suffit pas, et elle n'est pas piochée. La défausse Joueur n'est jamais remélangée
    pour former une nouvelle pioche.
  source: "Livret de 2013, Piocher des cartes et Fin de la partie ; livret de 2008, Piocher des cartes et Fin de la partie"

last-player-cards:
  title: "Perd-on dès que les dernières cartes Joueur sont piochées ?"
  answer: "Non, ce tour se termine et le joueur suivant effectue encore ses actions ; la défaite ne vient que lorsqu'il doit piocher."
  text: >-
    Piocher les dernières cartes Joueur ne fait pas perdre : ce tour se termine normalement, phase Propagation
    comprise. Le joueur suivant a encore ses quatre actions, même s'il ne reste qu'une carte ou aucune dans la
    pioche, et un quatrième remède trouvé pendant ces actions donne la victoire. La défaite n'arrive que
    lorsque ce joueur doit piocher.
  source: "Livret de 2013, Piocher des cartes et Fin de la partie ; livret de 2008, Fin de la partie"

game-over:
  title: "Peut-on encore jouer quelque chose une fois la partie terminée ?"
  answer: "Non, plus rien ne se joue une fois la partie gagnée ou perdue : un évènement n'annule donc pas une défaite."
  text: >-
    Plus rien ne se joue une fois la partie terminée, et elle se termine à l'instant où le quatrième remède
    est trouvé, ou bien où l'équipe perd à cause de la huitième éclosion, d'un cube manquant ou de cartes
    impossibles à piocher. Aucune action, carte Évènement ni étape ne suit : un évènement ne peut donc pas
    annuler une défaite.
  source: "Livret de 2013, Fin de la partie ; livret de 2008, Fin de la partie"

naming-cards:
  title: "Quand un coup doit-il nommer les cartes qui sont sorties ?"
  answer: "Un coup qui révèle des cartes doit les nommer dans une partie sur table, et ne doit pas le faire quand l'arbitre distribue."
  text: >-
    Dans une partie sur table, jouée avec de vraies cartes, tout coup qui révèle des cartes doit dire
    lesquelles sont sorties : la pioche, une épidémie, chaque carte Propagation et la Prévision. Dans une
    partie où l'arbitre distribue, il tire ces cartes lui-même et le coup ne doit pas les nommer.
  source: ""

possible-cards:
  title: "Quelles cartes peuvent sortir ensuite ?"
  answer: "Seule une carte qui peut vraiment s'y trouver : celles remises par l'Intensification sortent avant les autres, et chaque pile Joueur a son épidémie."
  text: >-
    Une carte nommée à la table doit réellement pouvoir se trouver là, et l'arbitre refuse toutes les autres.
    Une carte Propagation vient du groupe situé sur le dessus de la pioche : les cartes remises par
    l'Intensification sortent donc toutes avant les plus anciennes et l'ordre d'une Prévision est conservé,
    tandis que la ville d'une épidémie vient du groupe du dessous. Une carte Joueur doit encore être dans la
    pioche, et les paquets formés à la mise en place sortent dans l'ordre, chacun avec sa propre épidémie.
  source: "Livret de 2013, Mise en place et Cartes Épidémie ; livret de 2008, Mise en place et Épidémies"

corrections:
  title: "Nous avons mal saisi une carte ou oublié une étape. Comment corriger ?"
  answer: "Dans une partie sur table, revenez à un état antérieur ou faites une correction, qui ne coûte rien ; aucune correction n'est permise quand l'arbitre distribue."
  text: >-
    Dans une partie sur table, une erreur se répare en revenant à un état antérieur ou en faisant une
    correction. Vous pouvez fixer les cubes d'une ville, une station, la position d'un pion ou le nombre
    d'éclosions, déplacer une carte ou en intervertir deux, fusionner les deux paquets du dessus de la pioche
    Joueur s'ils ont été répartis à vue d'œil, ou ressaisir toute la position. Une correction ne coûte rien et
    est consignée. Une partie où l'arbitre distribue n'en permet aucune.
  source: ""

station-no-protection:
  title: "Une station de recherche ou un pion protègent-ils leur ville ?"
  answer: "Non, stations et pions ne protègent rien et ne risquent rien ; seuls la Spécialiste en mise en quarantaine et, pour les maladies guéries, le Médecin arrêtent les cubes."
  text: >-
    Une station de recherche ne protège pas sa ville, qui est infectée et subit des éclosions comme toute
    autre, et la station reste en place. Les pions ne subissent aucun dommage et n'empêchent rien, hormis la
    Spécialiste en mise en quarantaine et, pour les maladies guéries, le Médecin.
  source: "Livret de 2013, Propagation et Éclosions"

cured-stops-infection:
  title: "Règle maison : un remède neutralise les cartes Propagation"
  answer: "Officiellement, une maladie guérie se propage encore ; ce n'est qu'avec cette règle maison facultative que ses cartes Propagation ne placent aucun cube."
  text: >-
    Officiellement, un remède n'arrête pas les cartes Propagation : c'est la règle maison « Un remède
    neutralise les cartes Propagation de sa couleur », désactivée à moins de la choisir. Avec elle, une carte
    Propagation d'une maladie guérie ne place aucun cube et ne provoque aucune éclosion, mais les épidémies et
    leurs éclosions répandent toujours cette couleur. Officiellement, une maladie guérie se propage comme
    avant jusqu'à son éradication.
  source: "Une lecture que l'on trouve dans des résumés de règles en circulation ; la règle officielle figure dans le livret de 2013, Trouver un remède"

hand-limit-after-infection:
  title: "Règle maison : défausser à la fin du tour"
  answer: "Officiellement, on défausse avant la phase Propagation ; seule cette règle maison facultative laisse garder les cartes piochées en trop jusqu'à la fin du tour."
  text: >-
    Officiellement, la défausse n'attend pas la fin du tour : c'est la règle maison « Défausser à la fin du
    tour », désactivée à moins de la choisir. Avec elle, un joueur qui dépasse sept cartes en piochant les
    garde toutes pendant la phase Propagation et défausse avant le début du tour suivant. Une huitième carte
    obtenue par partage oblige toujours à revenir aussitôt à sept. Officiellement, on défausse avant de
    révéler la moindre carte Propagation.
  source: "Une lecture que l'on trouve dans des résumés de règles en circulation ; la règle officielle figure dans le livret de 2013, Limite de main"
