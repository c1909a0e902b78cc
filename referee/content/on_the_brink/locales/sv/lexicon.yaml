# Swedish words for the concepts that On the Brink adds to the search. Model-written.
# The format is that of the base game's lexicon.yaml.

on_the_brink: on the brink
archivist: arkivarie*
containment_specialist: smittskyddsspecialist*, isoleringsspecialist*
epidemiologist: epidemiolog*
field_operative: fältarbetar*, fältagent*
generalist: generalist*
troubleshooter: problemlösar*, felsökar*
borrowed_time: lånad tid
commercial_travel_ban: reseförbud*, kommersiell* reseförbud*
mobile_hospital: mobil* sjukhus*, fältsjukhus*
new_assignment: nytt uppdrag
rapid_vaccine_deployment: snabb* vaccin*
re_examined_research: omprövad forskning
remote_treatment: distansbehandling*, fjärrbehandling*
special_orders: specialord*
virulent_strain: virulent* stam*, virulent*, stam, stammen*, stamkort*, stamkub*, stameffekt*
chronic_effect: kronisk* effekt*, kronisk*
complex_molecular_structure: komplex* molekylstruktur*, molekylstruktur*
government_interference: statlig* inblandning*
hidden_pocket: dold* smitthärd*
rate_effect: ökad takt
slippery_slope: sluttande plan*
unacceptable_loss: oacceptab* förlust*
uncounted_populations: oräknad* befolkning*
mutation: mutation*, muter*
mutation_event: mutationshändelse*
mutation_intensifies: mutationen förvärras
mutation_spreads: mutationen sprids
mutation_threatens: mutationen hotar
purple: lila, violett*, lila kub*, femte sjukdom*
sample: prov, provet, prover*, proven
legendary: legendarisk*, sjunde epidemi*, sju epidemi*, 7 epidemi*
