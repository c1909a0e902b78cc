# Model-translated from en/tracker.yaml.

reasons:
  not_on_top: "La carte « {card} » ne peut pas être sur le dessus de la pioche Propagation."
  not_at_bottom: "La carte « {card} » ne peut pas être tout en dessous de la pioche Propagation."
  missing_from_forecast: "On sait que la carte « {card} » est parmi les premières de la pioche Propagation : la Prévision doit donc la révéler."
  too_many_copies: "La carte « {card} » est nommée plus de fois qu'elle ne peut figurer parmi ces cartes."
  already_removed: "La carte « {card} » est déjà retirée du jeu."
  unknown_card: "Ce paquet Propagation n'a pas de carte « {card} »."
  ambiguous_card: "« {card} » correspond à plusieurs cartes dont les noms paraissent identiques. Copiez le nom exact depuis le paquet, ou renommez ces cartes."
  setup_incomplete: "Les cartes Propagation de la mise en place viennent d'abord, et elles n'ont pas toutes été saisies."
  third_epidemic: "On pioche deux cartes Joueur par tour : il ne peut pas y avoir de troisième épidémie. Terminez d'abord le tour."
  no_epidemics_left: "La pioche Joueur ne peut plus donner d'épidémie. Vérifiez les épidémies précédentes, ainsi que le nombre d'épidémies et de cartes Joueur."
  epidemic_overdue: "Une épidémie a forcément été piochée à ce tour, et elle n'a pas été saisie. Vérifiez les épidémies précédentes, ainsi que le nombre d'épidémies et de cartes Joueur."

hints:
  suggestion: "{message} Vouliez-vous dire « {card} » ?"
  candidates: "{message} Cartes possibles : {cards}."
  only_candidate: "{message} Seule carte possible : {cards}."
