# On the Brink's rulings in French, model-translated from ../en/rulings.yaml.

on-the-brink:
  title: "Qu'ajoute Au seuil de la catastrophe, et comment l'utiliser dans une partie ?"
  answer: "L'extension ajoute six rôles, huit évènements, une cinquième place, une septième épidémie et les défis Souche virulente et Mutation, si on la choisit à la mise en place."
  text: >-
    Au seuil de la catastrophe ajoute six rôles, huit cartes Évènement, une cinquième place, une septième
    épidémie et les défis Souche virulente et Mutation, et une partie n'en dispose que si elle nomme
    l'extension à la mise en place. Chaque défi y est aussi nommé : vous pouvez n'en jouer aucun, un seul ou
    les deux. L'arbitre exige pour cela l'édition de 2013, autorise les règles maison et refuse toute carte ou
    tout coup que la partie n'a pas choisi. Le défi Bioterroriste de cette boîte et les extensions suivantes
    ne sont pas couverts.
  source: "Cartes d'Au seuil de la catastrophe (2013) ; son livret, de seconde main"

five-players:
  title: "Peut-on jouer à cinq ?"
  answer: "Oui, avec Au seuil de la catastrophe, chacun commençant avec deux cartes ; le jeu de base seul s'arrête à quatre."
  text: >-
    On peut jouer à cinq avec Au seuil de la catastrophe, et chacun commence avec deux cartes. Les rôles sont
    tirés parmi les 13. Le jeu de base seul s'arrête à quatre. Si personne ne reçoit de carte Ville, l'arbitre
    fait commencer la première place.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

seven-epidemics:
  title: "La partie légendaire : sept épidémies"
  answer: "Le niveau légendaire de l'extension utilise sept épidémies, une dans chacune des sept piles, et la septième laisse la vitesse de propagation à 4."
  text: >-
    Au seuil de la catastrophe permet une septième carte Épidémie, pour le niveau légendaire. La pioche Joueur
    est alors formée de sept paquets, chacun avec une épidémie. La septième épidémie se résout comme les
    autres et laisse la vitesse de propagation à 4.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

event-count:
  title: "Combien de cartes Évènement met-on dans la pioche avec Au seuil de la catastrophe ?"
  answer: "Mettez deux cartes Évènement par joueur, tirées au hasard et sans les regarder parmi les 13."
  text: >-
    Avec Au seuil de la catastrophe, la pioche contient deux cartes Évènement par joueur, tirées au hasard
    parmi les 13 : une partie à quatre en a donc huit. Les autres restent dans la boîte sans être vues, et
    personne ne sait lesquelles. L'arbitre accepte aussi tout autre nombre de 0 à 13 à la mise en place, et
    refuse une pioche qui nomme une carte Évènement de plus que la partie n'en a.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

archivist:
  title: "Archiviste"
  answer: "L'Archiviste peut avoir huit cartes et, une fois par tour, dépenser une action pour prendre dans la défausse Joueur la carte de la ville où il est."
  text: >-
    L'Archiviste peut avoir huit cartes en main et, une fois par tour, dépenser une action pour prendre dans
    la défausse Joueur la carte de la ville où il se trouve. Peu importe qui l'a défaussée et quand : il peut
    donc reprendre la carte avec laquelle il vient de voler ou de construire. Il ne peut prendre ni la carte
    d'une autre ville ni une carte Évènement.
  source: "Carte Archiviste"

archivist-hand-limit:
  title: "Quand l'Archiviste doit-il défausser ?"
  answer: "L'Archiviste ne défausse que s'il a plus de huit cartes, et redescend alors à huit."
  text: >-
    L'Archiviste ne défausse que s'il a plus de huit cartes, et redescend alors à huit. S'il prend une
    neuvième carte dans la défausse, il doit régler cela avant sa prochaine action. La limite de huit vaut
    aussi avec la règle maison qui retarde la défausse. Un joueur qui cesse d'être l'Archiviste retrouve
    aussitôt une limite de sept.
  source: "Carte Archiviste ; livret de 2013, Limite de main"

containment-specialist:
  title: "Spécialiste en confinement"
  answer: "Chaque fois que le Spécialiste en confinement entre dans une ville, chaque couleur qui y a deux cubes ou plus en perd un, sans action."
  text: >-
    Quand le Spécialiste en confinement entre dans une ville, chaque couleur qui y a deux cubes ou plus en
    perd un. C'est automatique, cela ne coûte aucune action et se produit à chaque entrée. Un cube seul reste
    en place, et il n'empêche pas l'arrivée de cubes ni n'en retire en restant sur place.
  source: "Carte Spécialiste en confinement"

containment-moved-by-others:
  title: "Le Spécialiste en confinement retire-t-il des cubes quand un autre le déplace ?"
  answer: "Oui, il retire des cubes quelle que soit la façon dont son pion est déplacé, et pendant le tour de n'importe qui."
  text: >-
    Le Spécialiste en confinement retire des cubes quelle que soit la façon dont son pion est déplacé, et
    pendant le tour de n'importe qui. Le Répartiteur, Pont aérien et Ordres spéciaux déclenchent tous son
    pouvoir, comme chacun de ses propres vols. Qu'il retire des cubes quand d'autres le déplacent est imprimé
    dans les règles.
  source: "Carte Spécialiste en confinement ; livret d'Au seuil de la catastrophe, de seconde main"

containment-new-assignment:
  title: "Devenir le Spécialiste en confinement retire-t-il un cube là où se trouve le pion ?"
  answer: "Non, prendre ce rôle ne retire rien, car le pion n'est pas entré dans la ville."
  text: >-
    Devenir le Spécialiste en confinement par Nouvelle affectation ne retire rien, car le pion n'est pas entré
    dans la ville. Une correction qui place son pion ailleurs ne retire rien non plus. Les cartes laissent la
    question ouverte, et c'est l'interprétation propre à l'arbitre.
  source: ""

epidemiologist:
  title: "Épidémiologiste"
  answer: "Une fois pendant son tour, l'Épidémiologiste peut prendre (mais pas donner) toute carte Ville à un joueur consentant dans sa ville, sans action."
  text: >-
    Une fois pendant son propre tour, l'Épidémiologiste peut prendre n'importe quelle carte Ville à un autre
    joueur présent dans sa ville, sans dépenser d'action. La carte n'a pas à correspondre à la ville, et son
    détenteur doit être d'accord. Ce pouvoir ne lui permet ni de donner une carte, ni de prendre une carte
    Évènement, ni d'agir pendant le tour d'un autre. Elle peut toujours partager des connaissances de la façon
    habituelle.
  source: "Carte Épidémiologiste"

epidemiologist-timing:
  title: "Jusqu'à quel moment de son tour l'Épidémiologiste peut-elle prendre une carte ?"
  answer: "Elle peut la prendre tant qu'elle n'a pas pioché ses cartes Joueur, même après sa dernière action."
  text: >-
    L'Épidémiologiste peut prendre une carte tant qu'elle n'a pas pioché ses cartes Joueur : avant, entre ou
    après ses actions, mais plus après la pioche. Elle ne peut pas en prendre tant qu'une défausse est due, et
    une carte qui lui fait dépasser la limite de main doit être réglée aussitôt. Sa carte ne dit pas quand
    cette possibilité prend fin : c'est donc l'interprétation propre à l'arbitre.
  source: ""

field-operative:
  title: "Opérateur de terrain"
  answer: "Une fois par tour, l'Opérateur de terrain peut prendre un cube en échantillon pour une action, et trois échantillons d'une couleur remplacent deux cartes de son remède."
  text: >-
    Une fois par tour, l'Opérateur de terrain peut dépenser une action pour déplacer un cube de sa ville sur
    sa carte Rôle, comme échantillon. Quand il trouve un remède, il peut rendre trois échantillons de cette
    couleur à la place d'exactement deux cartes, si bien que trois cartes suffisent d'ordinaire. Les
    échantillons se gardent d'un tour à l'autre et peuvent être de plusieurs couleurs. Personne d'autre ne
    peut les utiliser.
  source: "Carte Opérateur de terrain"

samples-supply:
  title: "L'Opérateur de terrain peut-il remettre ses échantillons dans la réserve ?"
  answer: "Oui, autant qu'il veut, pendant le tour de n'importe qui et sans action, mais plus une fois révélée la carte qui réclame ces cubes."
  text: >-
    L'Opérateur de terrain peut rendre à la réserve autant d'échantillons qu'il veut, pendant le tour de
    n'importe qui et sans action. Jusque-là ils ne sont pas dans la réserve : l'équipe peut donc perdre faute
    de cubes alors qu'il en détient. Il ne peut les rendre que lorsque Prévision pourrait être jouée, et il
    est donc trop tard une fois révélée la carte qui réclame ces cubes.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

samples-eradication:
  title: "Peut-on éradiquer une maladie dont l'Opérateur de terrain détient des échantillons ?"
  answer: "Oui, les échantillons ne sont pas sur le plateau et n'empêchent donc pas l'éradication."
  text: >-
    Les échantillons n'empêchent pas l'éradication : ils ne sont pas sur le plateau, et il suffit qu'une
    couleur guérie n'y ait plus de cube. Prélever comme échantillon le dernier cube d'une couleur guérie
    l'éradique donc. Un échantillon est toujours un seul cube, même d'une couleur guérie.
  source: "Carte Opérateur de terrain ; livret de 2013, Traiter une maladie"

generalist:
  title: "Généraliste"
  answer: "Le Généraliste a cinq actions à chaque tour au lieu de quatre."
  text: >-
    Le Généraliste a cinq actions par tour au lieu de quatre. La pioche et la phase Propagation sont les mêmes
    que pour les autres, et les actions inutilisées sont perdues comme d'habitude.
  source: "Carte Généraliste"

troubleshooter:
  title: "Dépanneur"
  answer: "Le Dépanneur peut commencer son tour en regardant autant de cartes Propagation que la vitesse, et garde la carte d'un vol direct, mais pas d'un vol charter."
  text: >-
    Le Dépanneur peut commencer son tour en regardant autant de cartes du dessus de la pioche Propagation que
    la vitesse de propagation, et il garde la carte Ville quand il prend un vol direct. Ce coup d'œil ne coûte
    aucune action, doit précéder tout autre coup et laisse les cartes dans leur ordre. Le vol coûte toujours
    une action, et il doit détenir et montrer la carte de la destination. Un vol charter dépense sa carte
    comme d'habitude.
  source: "Carte Dépanneur"

troubleshooter-other-pawns:
  title: "La carte est-elle gardée quand le Dépanneur fait voler un autre pion, ou qu'on fait voler le sien ?"
  answer: "Oui quand il fait prendre un vol direct au pion d'un coéquipier avec Ordres spéciaux, mais pas quand un autre joueur fait voler le sien."
  text: >-
    La carte n'est gardée que si le Dépanneur effectue lui-même le vol direct, pendant son propre tour. Cela
    inclut le vol du pion d'un coéquipier avec Ordres spéciaux. Quand le Répartiteur ou un autre joueur fait
    voler son pion, ce joueur défausse la carte comme d'habitude. Que seul son propre vol garde la carte est
    imprimé dans les règles ; compter le pion d'un coéquipier comme le sien est l'interprétation propre à
    l'arbitre.
  source: "Cartes Dépanneur et Ordres spéciaux ; livret de 2013, Répartiteur ; livret d'Au seuil de la catastrophe, de seconde main : son propre vol"

troubleshooter-travel-ban:
  title: "Combien de cartes le Dépanneur voit-il pendant une Interdiction de voyager ?"
  answer: "Il voit une seule carte, car l'interdiction fixe la vitesse de propagation à 1."
  text: >-
    Pendant une Interdiction de voyager, le Dépanneur voit une seule carte, car l'interdiction fixe la vitesse
    de propagation à 1 et il regarde autant de cartes que cette vitesse. Effet d'accélération ne lui fait
    jamais voir une carte de plus. Les cartes ne disent pas s'il suit l'interdiction ou la piste : c'est donc
    l'interprétation propre à l'arbitre.
  source: ""

event-current-player:
  title: "À qui profite un évènement de l'extension joué pendant le tour d'un autre ?"
  answer: "Un évènement qui dure un tour ou un tour de table se rapporte au joueur dont c'est le tour, quel que soit le détenteur de la carte."
  text: >-
    Un évènement d'Au seuil de la catastrophe qui dure un tour ou un tour de table se rapporte au joueur dont
    c'est le tour, quel qu'ait été le détenteur de la carte. Ce joueur reçoit les actions de Temps emprunté,
    les trajets d'Hôpital mobile et le contrôle donné par Ordres spéciaux, et une Interdiction de voyager dure
    jusqu'à son prochain tour. Une fois joué, aucun ne peut être réservé pour le tour de son détenteur. C'est
    imprimé dans les règles pour Interdiction de voyager et Ordres spéciaux ; pour les deux autres, c'est
    l'interprétation propre à l'arbitre.
  source: "Livret d'Au seuil de la catastrophe, de seconde main : Interdiction de voyager et Ordres spéciaux"

borrowed-time:
  title: "Temps emprunté"
  answer: "Temps emprunté donne au joueur dont c'est le tour deux actions de plus pendant ce tour."
  text: >-
    Temps emprunté donne au joueur dont c'est le tour deux actions de plus pendant ce tour. Elles s'ajoutent
    aux quatre habituelles, ou aux cinq du Généraliste, et jouer la carte n'en coûte aucune. La carte ne
    renouvelle pas un pouvoir utilisable une fois par tour.
  source: "Carte Temps emprunté"

borrowed-time-timing:
  title: "Jusqu'à quand peut-on jouer Temps emprunté : après la dernière action, ou après la pioche ?"
  answer: "Temps emprunté peut être joué après la dernière action, mais plus une fois les cartes Joueur de ce tour piochées."
  text: >-
    Temps emprunté peut être joué après la dernière action, tant que les cartes Joueur n'ont pas été
    piochées : le joueur fait alors deux actions de plus avant de piocher. Après la pioche, la carte est
    refusée jusqu'au début du tour suivant. Qu'on ne puisse pas la jouer juste après l'avoir piochée est
    imprimé dans les règles ; l'admettre entre la dernière action et la pioche est l'interprétation propre à
    l'arbitre.
  source: "Carte Temps emprunté ; livret d'Au seuil de la catastrophe, de seconde main : pas après l'avoir piochée"

commercial-travel-ban:
  title: "Interdiction de voyager"
  answer: "Interdiction de voyager fixe la vitesse de propagation à 1 jusqu'au début du prochain tour du joueur actif, et les pions voyagent normalement."
  text: >-
    Interdiction de voyager fixe la vitesse de propagation à 1 jusqu'au début du prochain tour du joueur
    actif. Chaque phase Propagation de ce tour de table révèle une seule carte, puis la vitesse redevient
    celle de la piste. Malgré son nom, les pions roulent et volent comme d'habitude. La carte ne rejoint la
    défausse qu'à la fin de l'interdiction.
  source: "Carte Interdiction de voyager"

travel-ban-epidemic:
  title: "Une épidémie met-elle fin à une Interdiction de voyager ?"
  answer: "Non, l'épidémie a lieu en entier, mais la vitesse reste à 1 jusqu'à la fin de l'interdiction."
  text: >-
    Une épidémie ne met pas fin à une Interdiction de voyager : la vitesse reste à 1 jusqu'à son expiration.
    L'épidémie elle-même a lieu en entier et avance le marqueur de vitesse, dont le chiffre s'applique une
    fois l'interdiction levée.
  source: "Carte Interdiction de voyager ; livret de 2013, Cartes Épidémie"

travel-ban-mid-step:
  title: "Une Interdiction de voyager écourte-t-elle une phase Propagation commencée ?"
  answer: "Non, une phase dont la première carte a été révélée se termine à la vitesse à laquelle elle a commencé."
  text: >-
    Une phase Propagation dont la première carte a été révélée se termine à la vitesse à laquelle elle a
    commencé, même si Interdiction de voyager est jouée ensuite. L'interdiction commence tout de même
    aussitôt : elle couvre donc les phases des autres joueurs et cesse au début du prochain tour du joueur
    actif. La carte laisse la question ouverte, et c'est l'interprétation propre à l'arbitre.
  source: ""

travel-ban-planner:
  title: "Le Planificateur d'urgence peut-il prendre Interdiction de voyager tant qu'elle est en vigueur ?"
  answer: "Non, la carte ne rejoint la défausse qu'à la fin de l'interdiction."
  text: >-
    Le Planificateur d'urgence ne peut entreposer Interdiction de voyager qu'une fois l'interdiction levée,
    car jusque-là la carte n'est pas dans la défausse. Quand il la joue depuis sa carte Rôle, elle est
    aussitôt retirée du jeu, et l'interdiction dure quand même tout son tour de table.
  source: "Carte Interdiction de voyager ; livret de 2013, Planificateur d'urgence"

mobile-hospital:
  title: "Hôpital mobile"
  answer: "Jusqu'à la fin du tour, Hôpital mobile retire un cube de chaque ville où le joueur actif arrive en voiture ou en transbordeur ; les vols n'en retirent pas."
  text: >-
    Jusqu'à la fin du tour, Hôpital mobile retire un cube de chaque ville où le joueur actif arrive en voiture
    ou en transbordeur. Ce retrait ne coûte aucune action, et le joueur choisit la couleur s'il y en a
    plusieurs. C'est un seul cube, même d'une couleur guérie, et les vols n'en retirent aucun.
  source: "Carte Hôpital mobile"

mobile-hospital-timing:
  title: "Quand peut-on jouer Hôpital mobile ?"
  answer: "À tout moment d'un tour avant la pioche des cartes Joueur, et il ne compte que pour les trajets faits ensuite."
  text: >-
    Hôpital mobile peut être joué à tout moment d'un tour avant la pioche des cartes Joueur, et ne compte que
    pour les trajets faits ensuite. Après la pioche, la carte est refusée jusqu'au début du tour suivant. Elle
    ne fixe aucun moment : c'est donc l'interprétation propre à l'arbitre.
  source: ""

mobile-hospital-compulsory:
  title: "Puis-je laisser le cube en place en roulant avec Hôpital mobile ?"
  answer: "Non, chaque trajet en voiture doit retirer un cube si la ville en a un."
  text: >-
    Avec Hôpital mobile, chaque trajet en voiture doit retirer un cube si la ville en a un. S'il y a plusieurs
    couleurs, le trajet doit dire laquelle ; s'il n'y a aucun cube, c'est un trajet ordinaire, qui ne nomme
    aucune couleur. Le caractère obligatoire du retrait est l'interprétation propre à l'arbitre.
  source: ""

mobile-hospital-other-pawns:
  title: "Hôpital mobile agit-il pour le pion d'un autre que je déplace ?"
  answer: "Non, Hôpital mobile n'agit que pour le propre pion du joueur actif."
  text: >-
    Hôpital mobile n'agit que pour le propre pion du joueur actif. Le pion d'un coéquipier déplacé en voiture
    par le Répartiteur ou avec Ordres spéciaux n'en profite pas. La carte laisse la question ouverte, et c'est
    l'interprétation propre à l'arbitre.
  source: ""

mobile-hospital-roles:
  title: "Hôpital mobile s'ajoute-t-il à ce que retire le Spécialiste en confinement ou le Médecin ?"
  answer: "Oui, le rôle retire d'abord ses cubes, puis Hôpital mobile en retire un de plus."
  text: >-
    Hôpital mobile retire son cube en plus de ceux que retire le Spécialiste en confinement ou le Médecin. Le
    retrait du Spécialiste en confinement vient d'abord : une ville qui a deux cubes d'une couleur peut donc
    perdre les deux. Pour le Médecin, la carte prend un cube d'une couleur non guérie, puisqu'il retire de
    toute façon ceux des couleurs guéries. Le cas du Spécialiste en confinement est imprimé dans les règles ;
    celui du Médecin est l'interprétation propre à l'arbitre.
  source: "Cartes Hôpital mobile et Spécialiste en confinement ; livret de 2013, Médecin ; livret d'Au seuil de la catastrophe, de seconde main : Spécialiste en confinement"

new-assignment:
  title: "Nouvelle affectation"
  answer: "Nouvelle affectation permet à un joueur d'échanger son rôle contre un rôle inutilisé, en gardant sa ville et sa main ; deux joueurs ne peuvent pas permuter leurs rôles."
  text: >-
    Nouvelle affectation permet à un joueur, n'importe lequel, d'échanger son rôle contre un rôle que personne
    n'utilise. Le pion reste où il est, la main est conservée et les nouveaux pouvoirs agissent aussitôt. Deux
    joueurs ne peuvent pas s'en servir pour échanger leurs rôles, et personne ne peut prendre le rôle qu'il a
    déjà.
  source: "Carte Nouvelle affectation"

new-assignment-old-role:
  title: "Peut-on reprendre un rôle abandonné par Nouvelle affectation ?"
  answer: "Oui, l'ancien rôle redevient libre : n'importe qui peut le prendre si la carte est rejouée."
  text: >-
    Un rôle abandonné par Nouvelle affectation redevient libre : n'importe qui peut donc le prendre si le
    Planificateur d'urgence rejoue la carte. La carte ne dit pas ce que devient l'ancien rôle : c'est donc
    l'interprétation propre à l'arbitre.
  source: ""

new-assignment-belongings:
  title: "Que deviennent un évènement entreposé ou des échantillons quand le rôle change ?"
  answer: "L'évènement entreposé va dans la défausse Joueur, et les échantillons retournent dans la réserve."
  text: >-
    Quand Nouvelle affectation change le rôle, l'évènement entreposé par le Planificateur d'urgence va dans la
    défausse Joueur, et les échantillons de l'Opérateur de terrain retournent dans la réserve. Rien de cela ne
    passe au nouveau rôle. Les cartes laissent la question ouverte, et c'est l'interprétation propre à
    l'arbitre.
  source: ""

new-assignment-generalist:
  title: "Combien d'actions ai-je si je deviens ou cesse d'être le Généraliste en cours de tour ?"
  answer: "Vous avez cinq actions en tout ce tour-là, que vous deveniez le Généraliste ou cessiez de l'être."
  text: >-
    Un joueur qui devient le Généraliste, ou cesse de l'être, au milieu de ses actions en a cinq en tout
    pendant ce tour. Devenir le Généraliste avant de piocher ajoute une action, même après la quatrième, et
    abandonner ce rôle n'en retire aucune. La cinquième action ne vient qu'une fois par tour : quitter le rôle
    puis le reprendre n'ajoute donc rien. Les cinq actions sont imprimées dans les règles ; que la cinquième
    ne vienne qu'une fois est l'interprétation propre à l'arbitre.
  source: "Cartes Nouvelle affectation et Généraliste ; livret d'Au seuil de la catastrophe, de seconde main : cinq actions"

rapid-vaccine-deployment:
  title: "Déploiement de vaccins rapides"
  answer: "Joué juste après un remède, il retire de un à cinq cubes de cette couleur, d'une seule ville ou de villes reliées chacune à une autre d'entre elles."
  text: >-
    Joué juste après la découverte d'un remède, Déploiement de vaccins rapides retire de un à cinq cubes de la
    couleur qui vient d'être guérie. Ils peuvent tous venir d'une même ville ; s'ils viennent de plusieurs,
    chacune doit être reliée à une autre d'entre elles. Aucun pion n'a besoin d'y être. Retirer le dernier
    cube de la couleur l'éradique.
  source: "Carte Déploiement de vaccins rapides"

rapid-vaccine-timing:
  title: "Déploiement de vaccins rapides peut-il attendre plus tard dans le tour du remède ?"
  answer: "Non, ce doit être le coup qui suit immédiatement le remède."
  text: >-
    Déploiement de vaccins rapides doit être le coup qui suit immédiatement le remède. Toute autre action,
    carte Évènement ou étape met fin à cette possibilité, et seule une correction la préserve. La carte peut
    suivre un remède trouvé avec la dernière action, avant la pioche. Qu'elle doive suivre aussitôt le remède
    est imprimé dans les règles ; la liste exacte des coups qui y mettent fin est l'interprétation propre à
    l'arbitre.
  source: "Carte Déploiement de vaccins rapides ; livret d'Au seuil de la catastrophe, de seconde main : aussitôt après le remède"

re-examined-research:
  title: "Réexaminer les recherches"
  answer: "Réexaminer les recherches fait passer une carte Ville au choix de la défausse Joueur à la main d'un joueur au choix."
  text: >-
    Réexaminer les recherches fait passer une carte Ville au choix de la défausse Joueur à la main d'un joueur
    au choix. Peu importe où se trouve ce joueur, et les cartes Évènement ne peuvent pas être prises. Un
    joueur qui dépasse la limite de main doit régler cela aussitôt, et l'arbitre ne donne aucune carte à une
    main qui en a déjà 11.
  source: "Carte Réexaminer les recherches"

remote-treatment:
  title: "Traitements à distance"
  answer: "Traitements à distance retire du plateau deux cubes au choix, d'une ou de deux villes, sans qu'un pion doive s'y trouver."
  text: >-
    Traitements à distance retire du plateau deux cubes au choix. Ils peuvent être d'une ou de deux couleurs,
    dans une ou deux villes, et aucun pion n'a besoin d'y être. Une couleur guérie ne perd elle aussi que les
    cubes choisis. La carte peut être jouée entre deux cartes Propagation, mais pas en réponse à une carte
    déjà révélée.
  source: "Carte Traitements à distance"

remote-treatment-one-cube:
  title: "Traitements à distance peut-il ne retirer qu'un cube ?"
  answer: "Non, il faut en retirer deux, sauf s'il n'y a qu'un seul cube sur tout le plateau."
  text: >-
    Traitements à distance ne retire un seul cube que si c'est le seul de tout le plateau ; sinon, il faut en
    retirer deux. Sans aucun cube sur le plateau, la carte ne peut pas être jouée. Elle laisse la question
    ouverte, et c'est l'interprétation propre à l'arbitre.
  source: ""

special-orders:
  title: "Ordres spéciaux"
  answer: "Jusqu'à la fin du tour, le joueur actif peut dépenser ses propres actions et cartes pour déplacer un autre pion, avec l'accord de son propriétaire."
  text: >-
    Jusqu'à la fin du tour, Ordres spéciaux permet au joueur actif de dépenser des actions pour déplacer un
    autre pion comme si c'était le sien. Le pion est choisi quand la carte est jouée, et son propriétaire doit
    être d'accord. Toute carte Ville servant à un vol vient de la main du joueur actif.
  source: "Carte Ordres spéciaux"

special-orders-timing:
  title: "Quand peut-on jouer Ordres spéciaux ?"
  answer: "À tout moment d'un tour avant la pioche des cartes Joueur, et il ne dure que ce tour."
  text: >-
    Ordres spéciaux peut être joué à tout moment d'un tour avant la pioche des cartes Joueur, et ne dure que
    ce tour. Après la pioche, la carte est refusée jusqu'au début du tour suivant. Elle ne fixe aucun moment :
    c'est donc l'interprétation propre à l'arbitre.
  source: ""

special-orders-limits:
  title: "Quels déplacements Ordres spéciaux permet-il avec l'autre pion ?"
  answer: "Il permet les déplacements du joueur actif, vol de l'Expert aux opérations compris, mais pas les pouvoirs de déplacement du pion ni aucune autre action."
  text: >-
    Ordres spéciaux permet au joueur actif de déplacer l'autre pion avec ses propres déplacements : voiture,
    vol direct, vol charter et navette. L'Expert aux opérations peut aussi utiliser son vol pour ce pion si
    celui-ci est dans une station de recherche, et sa limite d'une fois par tour vaut pour les deux pions
    ensemble. Les pouvoirs de déplacement de ce pion ne s'appliquent pas, et il ne peut ni traiter, ni
    construire, ni partager, ni trouver un remède. Seul le Répartiteur peut l'envoyer rejoindre un autre pion.
    Un Médecin ou un Spécialiste en confinement retire toujours des cubes en arrivant. Le vol découle du fait
    qu'on déplace le pion comme le sien ; la limite commune est l'interprétation propre à l'arbitre.
  source: "Carte Ordres spéciaux"

virulent-strain:
  title: "Le défi Souche virulente"
  answer: "Chaque épidémie est l'une des huit cartes de souche, résolue normalement avec en plus, juste avant l'Intensification, un effet qui aggrave une maladie."
  text: >-
    Dans ce défi, chaque carte Épidémie est l'une des huit cartes de souche, dont chacune ajoute un effet qui
    aggrave une maladie, la souche. On en mélange, sans les voir, autant que la partie compte d'épidémies, et
    aucune ne peut sortir deux fois. Chacune se résout comme une épidémie normale, son effet venant après
    l'infection de la ville et avant l'Intensification. L'effet porte sur la souche, quelle que soit la
    couleur de la ville de l'épidémie.
  source: "Cartes Épidémie de la Souche virulente ; livret d'Au seuil de la catastrophe, de seconde main"

strain-choice:
  title: "Quelle maladie devient la souche virulente ?"
  answer: "La souche est la maladie, jamais la violette, qui a le plus de cubes sur le plateau après l'infection de la première épidémie ; une égalité est tirée au sort."
  text: >-
    La souche virulente est la maladie qui a le plus de cubes sur le plateau une fois que la première épidémie
    a infecté sa ville. Une égalité se règle par tirage au sort et, avec de vraies cartes, le coup doit nommer
    la couleur tirée. Le violet n'est jamais la souche, et la souche reste la même pendant toute la partie.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

strain-effects-last:
  title: "Une nouvelle carte de souche, ou un remède, met-il fin aux effets précédents de la souche ?"
  answer: "Non, les cinq effets durables de la souche se cumulent et restent jusqu'à la fin de la partie, même après un remède."
  text: >-
    Les cinq effets durables de la souche se cumulent et restent jusqu'à la fin de la partie, même après un
    remède. Ce sont Effet chronique, Structure moléculaire complexe, Ingérence gouvernementale, Effet
    d'accélération et Pente fatale. Foyer caché, Pertes inacceptables et Populations non calculées agissent
    une fois, à la résolution de leur épidémie, et plus jamais ensuite.
  source: "Cartes Épidémie de la Souche virulente"

strain-resilient-population:
  title: "Peut-on jouer un évènement juste avant qu'une carte de souche prenne effet ?"
  answer: "Oui, mais seulement Population résiliente ; tout autre évènement attend la fin de l'Intensification."
  text: >-
    Population résiliente est le seul évènement jouable au cours d'une épidémie de la souche : une fois sa
    ville infectée, avant ou après l'effet de la carte de souche. Elle peut ainsi retirer une ville de la
    défausse avant que Foyer caché n'y regarde. Tout autre évènement attend la fin de l'Intensification.
    L'autoriser avant l'effet est l'interprétation propre à l'arbitre.
  source: ""

strain-city-order:
  title: "Dans quel ordre une carte de souche place-t-elle des cubes dans plusieurs villes ?"
  answer: "Elle les place ville par ville, dans l'ordre alphabétique des noms anglais."
  text: >-
    Une carte de souche place ses cubes ville par ville, dans l'ordre alphabétique de leurs noms anglais. Cela
    concerne Foyer caché et Populations non calculées, et ne change le plateau final que si la réserve
    s'épuise en cours de route. Les cartes ne donnent aucun ordre : c'est donc l'interprétation propre à
    l'arbitre.
  source: ""

strain-prevention:
  title: "La Spécialiste en mise en quarantaine et le Médecin arrêtent-ils les cubes d'une carte de souche ?"
  answer: "Oui, la Spécialiste en mise en quarantaine les arrête dans sa ville et les voisines, et le Médecin dans la sienne si la souche est guérie."
  text: >-
    Les cubes d'une carte de souche sont arrêtés comme les autres : par la Spécialiste en mise en quarantaine
    dans sa ville et les villes voisines, et par le Médecin dans sa propre ville si la souche est guérie. Cela
    vaut pour Effet chronique, Foyer caché et Populations non calculées. Les villes non protégées reçoivent
    quand même les leurs.
  source: "Cartes Épidémie de la Souche virulente ; livret de 2013, Spécialiste en mise en quarantaine et Médecin"

chronic-effect:
  title: "Effet chronique"
  answer: "Désormais, une ville de la couleur de la souche sans cube de la souche en reçoit deux au lieu d'un quand la phase Propagation révèle sa carte."
  text: >-
    Une fois Effet chronique en jeu, une ville de la couleur de la souche qui n'a aucun cube de la souche en
    reçoit deux au lieu d'un quand la phase Propagation révèle sa carte. Une ville qui a déjà un cube de la
    souche en reçoit un, comme d'habitude. Les éclosions et les épidémies placent leur nombre habituel de
    cubes.
  source: "Carte Effet chronique"

complex-molecular-structure:
  title: "Structure moléculaire complexe"
  answer: "Désormais, le remède de la souche demande une carte Ville de plus : six, ou cinq pour le Scientifique."
  text: >-
    Une fois Structure moléculaire complexe en jeu, le remède de la souche demande une carte Ville de plus :
    six, ou cinq pour le Scientifique. L'Opérateur de terrain a besoin de quatre cartes avec ses trois
    échantillons. Les autres maladies coûtent autant qu'avant, et un remède déjà trouvé reste acquis.
  source: "Carte Structure moléculaire complexe"

government-interference:
  title: "Ingérence gouvernementale"
  answer: "Désormais, un pion ne peut pas quitter une ville qui a un cube de la souche tant qu'un tel cube n'y a pas été traité pendant ce tour."
  text: >-
    Une fois Ingérence gouvernementale en jeu, un pion ne peut pas quitter une ville qui a un cube de la
    souche tant qu'au moins un cube de la souche n'y a pas été traité pendant le tour en cours. Cela vaut pour
    la voiture comme pour tous les vols. On quitte librement une ville sans cube de la souche, et on peut
    entrer dans n'importe quelle ville.
  source: "Carte Ingérence gouvernementale"

government-interference-treated:
  title: "Qu'est-ce qui compte comme traitement sous Ingérence gouvernementale ?"
  answer: "Seuls comptent l'action Traiter une maladie et Hôpital mobile, s'ils retirent un cube de la souche de cette ville pendant le tour en cours."
  text: >-
    Seuls l'action Traiter une maladie et Hôpital mobile satisfont Ingérence gouvernementale, en retirant un
    cube de la souche de cette ville pendant le tour en cours. Un échantillon, Traitements à distance,
    Déploiement de vaccins rapides ou le retrait du Spécialiste en confinement ne comptent pas, mais une ville
    qui n'a plus de cube de la souche ne retient personne. Un seul traitement libère tous les pions présents
    jusqu'à la fin du tour, même s'il a eu lieu avant que la carte soit piochée. Ce qui compte comme
    traitement est imprimé dans les règles ; qui un traitement libère, et pour combien de temps, est
    l'interprétation propre à l'arbitre.
  source: "Carte Ingérence gouvernementale ; livret d'Au seuil de la catastrophe, de seconde main : ce qui compte comme traitement"

government-interference-airlift:
  title: "Pont aérien ou le Répartiteur peuvent-ils soustraire un pion à Ingérence gouvernementale ?"
  answer: "Non, il faut d'abord traiter un cube de la souche dans cette ville pendant le même tour, ou qu'il n'y en reste aucun."
  text: >-
    Un pion retenu par Ingérence gouvernementale ne peut pas non plus être sorti par Pont aérien, le
    Répartiteur ou Ordres spéciaux. Il faut d'abord traiter un cube de la souche dans cette ville pendant le
    même tour, ou en retirer tous les cubes de la souche. Que la condition vaille aussi pour les déplacements
    faits par d'autres est imprimé dans les règles.
  source: "Carte Ingérence gouvernementale ; livret d'Au seuil de la catastrophe, de seconde main"

hidden-pocket:
  title: "Foyer caché"
  answer: "Si la souche est éradiquée, chaque ville de sa couleur dans la défausse Propagation reçoit un cube, ce qui met fin à l'éradication, mais le remède reste acquis."
  text: >-
    Si la souche est éradiquée et que la défausse Propagation contient des villes de sa couleur, Foyer caché
    la fait revenir : chacune de ces villes reçoit un cube, et la maladie n'est plus que guérie. La ville de
    cette épidémie même compte, puisque sa carte est déjà dans la défausse. Le remède n'est pas perdu. Si la
    souche n'est pas éradiquée, ou qu'aucune ville de ce genre ne s'y trouve, la carte n'ajoute rien à
    l'épidémie, ni maintenant ni plus tard.
  source: "Carte Foyer caché"

rate-effect:
  title: "Effet d'accélération"
  answer: "Désormais, une phase Propagation révèle une carte de plus si l'une de ses cartes est de la couleur de la souche, sauf si celle-ci est éradiquée."
  text: >-
    Une fois Effet d'accélération en jeu, une phase Propagation révèle une carte de plus si au moins une de
    ses cartes est une ville de la couleur de la souche. C'est au plus une carte supplémentaire par tour, et
    le marqueur de vitesse ne bouge pas. Une souche éradiquée n'ajoute aucune carte : le livret et la carte de
    2009 le disent, bien que la carte de 2013 l'omette.
  source: "Carte Effet d'accélération (2009 et 2013) ; livret d'Au seuil de la catastrophe, de seconde main"

rate-effect-travel-ban:
  title: "Effet d'accélération ajoute-t-il une carte pendant une Interdiction de voyager ?"
  answer: "Oui, si l'unique carte de la phase est une ville de la couleur de la souche, une seconde est révélée."
  text: >-
    Effet d'accélération agit toujours pendant une Interdiction de voyager : si l'unique carte de la phase est
    une ville de la couleur de la souche, une seconde est révélée. L'interdiction fixe la vitesse à 1, et
    Effet d'accélération ajoute sa carte en plus de la vitesse.
  source: "Cartes Effet d'accélération et Interdiction de voyager"

slippery-slope:
  title: "Pente fatale"
  answer: "Désormais, chaque éclosion de la souche avance le marqueur d'éclosions de deux cases au lieu d'une."
  text: >-
    Une fois Pente fatale en jeu, chaque éclosion de la souche avance le marqueur d'éclosions de deux cases au
    lieu d'une. Cela vaut pour chaque éclosion d'une chaîne et, si le marqueur est sur six, une seule fait
    perdre la partie. Les autres couleurs l'avancent d'une case, tout comme une éclosion due à l'épidémie de
    cette carte, qui précède l'effet.
  source: "Carte Pente fatale"

unacceptable-loss:
  title: "Pertes inacceptables"
  answer: "Pertes inacceptables retire définitivement de la réserve quatre cubes de la souche, ou tous ceux qui restent, ce qui n'est pas en soi une défaite."
  text: >-
    Pertes inacceptables retire de la réserve quatre cubes de la souche pour le reste de la partie. Si la
    réserve en a moins, la carte prend ceux qui s'y trouvent, et aucun ne quitte le plateau. Ce n'est pas en
    soi une défaite : l'équipe ne perd que s'il faut placer un cube et qu'il n'en reste aucun.
  source: "Carte Pertes inacceptables"

uncounted-populations:
  title: "Populations non calculées"
  answer: "Populations non calculées ajoute un cube de la souche à chaque ville qui en a exactement un."
  text: >-
    Populations non calculées ajoute un cube de la souche à chaque ville qui en a exactement un. La couleur de
    la ville est sans importance, et celles qui en ont zéro, deux ou trois ne reçoivent rien : la carte ne
    provoque donc aucune éclosion. Elle agit une fois, à la résolution de son épidémie.
  source: "Carte Populations non calculées"

mutation:
  title: "Le défi Mutation"
  answer: "Ce défi ajoute une maladie violette de 12 cubes, amenée par deux cartes Mutation dans la défausse Propagation et trois évènements de mutation dans la pioche Joueur."
  text: >-
    Ce défi ajoute une cinquième maladie, violette, qui a 12 cubes et aucune ville à elle. Deux cartes
    Mutation commencent sur la défausse Propagation, et entrent donc dans la pioche à la première
    Intensification. Trois évènements de mutation sont mélangés à la pioche Joueur après la distribution,
    avant de former les paquets. Quand une carte de l'une ou l'autre sorte sort, elle est résolue avant que le
    jeu continue, et aucune carte Évènement ne peut être jouée entre-temps.
  source: "Cartes du défi Mutation ; livret d'Au seuil de la catastrophe, de seconde main"

mutation-card:
  title: "Que se passe-t-il quand une carte Mutation est révélée pendant la phase Propagation ?"
  answer: "Placez un cube violet dans la ville de la carte Propagation du dessous, sauf si le violet est éradiqué ; la carte Mutation compte parmi celles de la phase."
  text: >-
    Pour une carte Mutation, révélez la carte du dessous de la pioche Propagation, placez un cube violet dans
    cette ville et défaussez les deux cartes. La ville ne reçoit aucun cube de sa propre couleur. La carte
    Mutation compte parmi les cartes de la phase : rien n'est donc révélé à sa place. Si le violet est
    éradiqué, elle compte toujours, mais la carte du dessous n'est pas révélée.
  source: "Carte Propagation Mutation ; livret d'Au seuil de la catastrophe, de seconde main"

mutation-events:
  title: "Garde-t-on les évènements de mutation en main comme des cartes Évènement ?"
  answer: "Non, un évènement de mutation est résolu et défaussé dès qu'il est pioché, et n'est pas remplacé."
  text: >-
    Un évènement de mutation est défaussé et résolu dès qu'il est pioché, et n'est pas remplacé. Ce n'est pas
    une carte Évènement : le Planificateur d'urgence ne peut donc pas l'entreposer. Il est sans effet si le
    violet est éradiqué. Un joueur qui en pioche deux différents choisit leur ordre, même dans une partie où
    l'arbitre distribue.
  source: "Cartes des évènements de mutation ; livret d'Au seuil de la catastrophe, de seconde main"

mutation-intensifies:
  title: "La mutation s'intensifie"
  answer: "Chaque ville qui a exactement deux cubes violets en reçoit un troisième, et aucune carte n'est remélangée."
  text: >-
    La mutation s'intensifie donne un troisième cube violet à chaque ville qui en a exactement deux. Aucune
    carte Propagation n'est révélée, et les villes qui ont un ou trois cubes violets ne reçoivent rien : la
    carte ne provoque donc aucune éclosion. Malgré son nom, aucune carte n'est remélangée.
  source: "Carte La mutation s'intensifie"

mutation-spreads:
  title: "La mutation se propage"
  answer: "Révélez les trois cartes du dessous de la pioche Propagation et placez un cube violet dans chacune de ces villes."
  text: >-
    Pour La mutation se propage, révélez une à une les trois cartes du dessous de la pioche Propagation, et
    placez un cube violet dans chacune de ces villes. Elles ne reçoivent aucun cube de leur propre couleur, et
    les cartes vont dans la défausse Propagation.
  source: "Carte La mutation se propage"

mutation-threatens:
  title: "La mutation menace"
  answer: "Révélez la carte Propagation du dessous et portez cette ville à trois cubes violets, avec une éclosion si elle en avait déjà."
  text: >-
    Pour La mutation menace, révélez la carte du dessous de la pioche Propagation, placez trois cubes violets
    dans cette ville et défaussez la carte. Si la ville a déjà des cubes violets, elle est complétée à trois
    et subit une éclosion violette. Le marqueur de vitesse ne bouge pas, et il n'y a pas d'Intensification.
  source: "Carte La mutation menace"

mutation-event-with-epidemic:
  title: "Peut-on jouer une carte Évènement entre un évènement de mutation et une épidémie piochée avec lui ?"
  answer: "Oui, l'évènement de mutation est résolu en premier, et des cartes Évènement peuvent être jouées avant que l'épidémie commence."
  text: >-
    Un évènement de mutation pioché avec une épidémie est résolu en premier, et des cartes Évènement peuvent
    être jouées après lui, avant que l'épidémie commence. Aucune ne peut l'être avant l'évènement de mutation
    ni pendant celui-ci. Cette pause, semblable à celle qui sépare deux épidémies, est l'interprétation propre
    à l'arbitre.
  source: ""

mutation-bottom-card:
  title: "Et si une carte Mutation se trouve tout en dessous de la pioche Propagation ?"
  answer: "Elle est ignorée et reste dans la pioche, et l'on prend à sa place la carte de ville la plus basse."
  text: >-
    Une carte Mutation située tout en dessous est ignorée et reste dans la pioche : une épidémie ou une
    mutation prend toujours la carte de ville la plus basse. Quand la dernière ville de la pioche est révélée,
    la défausse, avec cette carte, est mélangée et placée sous ce qui reste. Les cartes laissent la question
    ouverte, et c'est l'interprétation propre à l'arbitre.
  source: ""

mutation-resilient-population:
  title: "Population résiliente peut-elle retirer une carte Mutation ?"
  answer: "Non, Population résiliente ne peut retirer qu'une carte de ville."
  text: >-
    Population résiliente ne peut pas retirer une carte Mutation, mais seulement une carte de ville de la
    défausse Propagation. Les deux cartes Mutation restent en jeu jusqu'à la fin.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

mutation-forecast:
  title: "Prévision peut-elle réordonner les cartes Mutation ?"
  answer: "Oui, une carte Mutation parmi les six premières se remet à n'importe quelle place, et la voir ne la déclenche pas."
  text: >-
    Prévision montre une carte Mutation présente parmi les six premières et la remet à n'importe quelle place,
    comme les autres. La voir ainsi, ou lors du coup d'œil du Dépanneur, ne la déclenche pas. Elle n'agit que
    lorsqu'une phase Propagation la révèle.
  source: "Cartes Prévision et Dépanneur ; carte Propagation Mutation"

purple-infection:
  title: "Que fait une carte Propagation à une ville qui a des cubes violets ?"
  answer: "La ville reçoit deux cubes, un de sa couleur et un violet, et le violet arrive même si sa couleur est éradiquée."
  text: >-
    Quand la phase Propagation révèle une ville qui a des cubes violets, celle-ci reçoit deux cubes : un de sa
    propre couleur et un violet. Une ville sans cube violet ne reçoit que sa propre couleur. Le cube violet
    arrive même si la couleur de la ville est éradiquée.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

purple-infection-order:
  title: "Qui vient en premier, la couleur de la ville ou le violet, et les deux peuvent-ils éclore ?"
  answer: "La couleur de la ville vient d'abord, avec toutes ses éclosions, puis le violet : une seule carte peut donc faire éclore les deux."
  text: >-
    La couleur de la ville vient d'abord, avec toutes ses éclosions, puis le cube violet : une seule carte
    peut donc provoquer dans une ville une éclosion de chacune. Chaque couleur a sa propre chaîne et est
    empêchée séparément. Cet ordre et ces chaînes distinctes sont l'interprétation propre à l'arbitre.
  source: ""

purple-epidemic:
  title: "Une épidémie ajoute-t-elle des cubes violets ?"
  answer: "Non, une épidémie ne place que la couleur de sa ville, même si celle-ci a des cubes violets."
  text: >-
    Une épidémie ne place que la couleur de sa ville, même si celle-ci a des cubes violets. La carte revient
    ensuite sur la pioche avec l'Intensification, et y ajoute un cube violet quand la phase Propagation la
    révèle.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

purple-disease:
  title: "La maladie violette se traite-t-elle et éclot-elle comme les autres ?"
  answer: "Oui, le violet suit les règles habituelles du traitement, des éclosions et de l'éradication."
  text: >-
    Le violet suit les règles habituelles du traitement, des éclosions et de l'éradication, et le Médecin et
    la Spécialiste en mise en quarantaine l'arrêtent comme toute autre couleur. Un quatrième cube violet est
    une éclosion, qui donne un cube violet à chaque ville voisine. Une fois guéri et absent du plateau, le
    violet est éradiqué, et aucune mutation ne le fait revenir.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

purple-supply:
  title: "Perd-on quand les cubes violets sont épuisés ?"
  answer: "Oui, mais seulement quand il faut placer un cube violet et qu'aucun des 12 ne reste dans la réserve."
  text: >-
    Vous perdez s'il faut placer un cube violet et qu'il n'en reste aucun. Il n'y en a que 12, moitié moins
    que pour les autres couleurs, et ceux que détient l'Opérateur de terrain ne sont pas dans la réserve.
    Placer le douzième n'est pas en soi une défaite.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

purple-cure:
  title: "Guérir la maladie violette"
  answer: "Dans une station de recherche, défaussez cinq cartes Ville de n'importe quelles couleurs, dont au moins une d'une ville qui a un cube violet."
  text: >-
    Pour guérir le violet, défaussez dans une station de recherche cinq cartes Ville de n'importe quelles
    couleurs, dont au moins une d'une ville qui a un cube violet à ce moment-là. Cela coûte une action, comme
    tout remède. Le Scientifique a besoin de quatre cartes, et l'Opérateur de terrain de trois avec trois
    échantillons violets. Sans cube violet sur le plateau, le violet ne peut pas être guéri.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

mutation-victory:
  title: "Faut-il guérir le violet pour gagner ?"
  answer: "Non, avec les quatre autres remèdes, vous gagnez si le violet est soit guéri, soit absent du plateau."
  text: >-
    Avec le défi Mutation, vous gagnez dès que les quatre maladies habituelles sont guéries et que le violet
    est soit guéri, soit absent du plateau. Avec quatre remèdes et des cubes violets non guéris encore en jeu,
    la partie continue, et retirer le dernier fait gagner aussitôt. Un remède violet ne remplace pas l'un des
    quatre autres.
  source: "Livret d'Au seuil de la catastrophe, de seconde main"

purple-house-rule:
  title: "Règle maison : un remède violet arrête-t-il les cubes violets ?"
  answer: "Non, pas officiellement ; avec la règle maison, la carte d'une ville n'ajoute pas de violet guéri, mais les cartes Mutation et les évènements de mutation, si."
  text: >-
    Officiellement, le violet guéri se propage comme avant. Avec la règle maison selon laquelle un remède
    neutralise les cartes Propagation, la carte d'une ville n'ajoute aucun cube du violet guéri. Les cartes
    Mutation et les évènements de mutation placent toujours les leurs tant que le violet n'est pas éradiqué.
  source: ""
