# Swedish, model-translated from ../en/violations.yaml, which describes the format.
infections_half_counted: "Under smittspridningen är antalet dragna kort och antalet kort att dra båda 0, eller inget av dem."
infection_step_too_long: "En smittspridning drar högst {maximum} kort, inte {count}."
samples_without_operative: "{role.the} kan inte ha prover: det kan bara rollen Fältarbetare."
peek_out_of_turn: "Rollen Problemlösare får bara titta på infektionskorten under sina egna handlingar."
not_just_cured: "Den {color.plural} sjukdomen kan bara nyss ha fått vaccin om vaccinet finns, och innan spelkorten dras."
orders_for_own_pawn: "Specialorder gäller andras pjäser, och plats {seat} är den som har turen."

strain_color: "Den virulenta stammen har en av de fyra vanliga färgerna när ett stamkort har genomförts, och ingen färg innan dess."
strain_card_repeated: "Det finns bara ett kort {card}, och det är angivet flera gånger."
strain_pending: "Varje väntande eller pågående epidemi har ett stamkort som inte är genomfört: {needed} totalt, inte {count}."
too_many_strain_cards: "Antalet stamkort är {count}, och antalet dragna epidemier är bara {maximum}."
too_many_cubes_lost: "Högst {maximum} kuber kan ha tagits ur spelet här: bara Oacceptabel förlust tar några, och det tar 4."

mutations_and_phase: "En mutation väntar i fasen ”Mutation”, och bara då."
mutations_mixed: "De väntande mutationerna är ett mutationskort utan väntande epidemi, eller högst {maximum} mutationshändelser."
