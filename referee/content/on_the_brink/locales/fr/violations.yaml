# French, model-translated from ../en/violations.yaml, which describes the format.
infections_half_counted: "Pendant la phase Propagation, le nombre de cartes tirées et celui des cartes à tirer valent tous deux 0, ou aucun des deux."
infection_step_too_long: "Une phase Propagation tire au plus {maximum} cartes, et non {count}."
samples_without_operative: "{role.the} ne peut pas avoir d'échantillons : ils sont réservés au rôle Opérateur de terrain."
peek_out_of_turn: "Le rôle Dépanneur ne permet de regarder les cartes Propagation que pendant ses propres actions."
not_just_cured: "La maladie {color.feminine} ne peut venir d'être guérie que si elle a son remède, et avant la pioche des cartes Joueur."
orders_for_own_pawn: "La carte Ordres spéciaux vise les autres pions, et c'est le tour de la place {seat}."

strain_color: "La souche virulente a l'une des quatre couleurs habituelles dès qu'une carte de souche est résolue, et aucune avant."
strain_card_repeated: "Il n'y a qu'une carte {card}, et elle est indiquée plusieurs fois."
strain_pending: "Chaque épidémie en attente ou en cours a une carte de souche non résolue : {needed} en tout, et non {count}."
too_many_strain_cards: "Le nombre de cartes de souche est {count}, et celui des épidémies piochées seulement {maximum}."
too_many_cubes_lost: "Au plus {maximum} cubes peuvent avoir quitté le jeu ici : seule la carte Pertes inacceptables en retire, et elle en retire 4."

mutations_and_phase: "Une mutation est en attente dans la phase « Mutation », et seulement dans ce cas."
mutations_mixed: "Les mutations en attente sont une carte Mutation sans épidémie en attente, ou au plus {maximum} évènements de mutation."
