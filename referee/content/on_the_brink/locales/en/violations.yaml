# Why a state of On the Brink is impossible. The format is described in the base game's violations.yaml.

infections_half_counted: "During the infection step, the numbers of cards drawn and of cards to draw are both 0, or neither is."
infection_step_too_long: "An infection step draws {maximum} cards at most, not {count}."
samples_without_operative: "{role.the} cannot have samples: only the Field Operative can."
peek_out_of_turn: "The Troubleshooter can look at the infection cards only during her own actions."
not_just_cured: "The {color} disease can count as just cured only if it has its cure, and before the player cards are drawn."
orders_for_own_pawn: "Special Orders applies to other pawns, and seat {seat} is the one whose turn it is."

strain_color: "The virulent strain is one of the four usual colors once a strain card has been resolved, and has no color until then."
strain_card_repeated: "There is only one {card} card, and it is listed more than once."
strain_pending: "Each epidemic that is pending or under way has one unresolved strain card: {needed} in all, not {count}."
too_many_strain_cards: "The number of strain cards is {count}, and the number of epidemics drawn is only {maximum}."
too_many_cubes_lost: "At most {maximum} cubes can have left the game here: only Unacceptable Loss removes any, and it removes 4."

mutations_and_phase: "A mutation is pending in the phase “Mutation”, and only then."
mutations_mixed: "The pending mutations are one Mutation card with no epidemic pending, or up to {maximum} mutation events."
