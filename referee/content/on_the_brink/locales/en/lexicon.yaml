# English words for the concepts that On the Brink adds to the search. Model-written.
# The format is that of the base game's lexicon.yaml.

on_the_brink: on the brink, brink, otb, first expansion
archivist: archivist*, archiver, librarian
containment_specialist: containment specialist*, containment*, containment expert, containment spec
epidemiologist: epidemiolog*
field_operative: field operative*, field op, field ops, field operator, field agent, operative
generalist: generalist*
troubleshooter: troubleshoot*, trouble shoot*
borrowed_time: borrowed time, borrow time
commercial_travel_ban: commercial travel ban*, travel ban*, commercial ban, flight ban, ctb, the ban, ban card
mobile_hospital: mobile hospital*, field hospital, mobile clinic
new_assignment: new assignment*, reassignment, re assignment
rapid_vaccine_deployment: rapid vaccine deploy*, rapid vaccin*, vaccine deploy*, rapid deploy*, rvd
re_examined_research: re examin* research, reexamin* research, re examined, reexamined
remote_treatment: remote treatment*
special_orders: special order*
virulent_strain: virulent strain*, virulent, strain, strains, strain card*, strain cube*
chronic_effect: chronic effect*, chronic
complex_molecular_structure: complex molecular structure*, complex molecul*, molecular structure, molecular
government_interference: government interference, gov interference, govt interference, interference
hidden_pocket: hidden pocket*
rate_effect: rate effect
slippery_slope: slippery slope*, slippery
unacceptable_loss: unacceptable loss*
uncounted_populations: uncounted population*, uncounted
mutation: mutat*, mutant
mutation_event: mutation event*
mutation_intensifies: mutation intensif*
mutation_spreads: mutation spreads
mutation_threatens: mutation threat*
purple: purple, purples, violet, purple cube*, purple disease, purple virus, fifth disease, 5th disease,
  fifth color, fifth colour, fifth cure
sample: sample, samples, sampled, sampling, specimen*, petri dish*
legendary: legendary, seventh epidemic, 7th epidemic, seven epidemic*, 7 epidemic*
