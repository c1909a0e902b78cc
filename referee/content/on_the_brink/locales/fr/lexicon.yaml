# French words for the concepts that On the Brink adds to the search. Model-written.
# The format is that of the base game's lexicon.yaml.

on_the_brink: au seuil de la catastrophe, seuil de la catastrophe, au seuil, première extension
archivist: archivist*
containment_specialist: spécialiste en confinement, spécialiste du confinement, confinement, endiguement
epidemiologist: épidémiolog*
field_operative: opérat* de terrain, agent* de terrain, opérat* terrain
generalist: généraliste*
troubleshooter: dépanneu*
borrowed_time: temps emprunté
commercial_travel_ban: interdiction de voyag*, interdiction des vols, interdiction de vol, interdiction des voyages
mobile_hospital: hôpita* mobile*
new_assignment: nouvelle affectation, réaffectation, affectation
rapid_vaccine_deployment: déploiement de vaccin* rapide*, déploiement rapide de vaccin*, déploiement*,
  vaccin* rapide*
re_examined_research: réexam* les recherches, réexam* des recherches, recherche* réexamin*, réexam*
remote_treatment: traitement* à distance
special_orders: ordre* spécia*
virulent_strain: souche* virulent*, virulent*, souche*
chronic_effect: effet chronique, chronique
complex_molecular_structure: structure moléculaire complexe, structure moléculaire, moléculaire
government_interference: ingérence gouvernement*, ingérence*, interférence gouvernement*
hidden_pocket: foyer caché, poche cachée
rate_effect: effet d accélération, effet de vitesse
slippery_slope: pente fatale, pente glissante
unacceptable_loss: perte* inacceptable*
uncounted_populations: population* non calculé*, population* non recensé*
mutation: mutation*, mutant*
mutation_event: évènement* de mutation, évènement* mutation
mutation_intensifies: mutation s intensifie
mutation_spreads: mutation se propage
mutation_threatens: mutation menace
purple: violet, violets, violette*, mauve, mauves, cube* violet*, cinquième maladie
sample: échantillon*, prélèv*
legendary: légendaire, septième épidémie, sept épidémies, 7 épidémies
