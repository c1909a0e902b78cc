# French names, model-translated, with the forms of the base game's names.yaml. Most follow fans' card lists.

packs:
  on_the_brink: Au seuil de la catastrophe
  virulent_strain: Souche virulente

roles:
  archivist: {name: Archiviste, the: l'Archiviste, to: à l'Archiviste, of: de l'Archiviste}
  containment_specialist:
    name: Spécialiste en confinement
    also: [Spécialiste du confinement]
    the: le Spécialiste en confinement
    to: au Spécialiste en confinement
    of: du Spécialiste en confinement
  epidemiologist: {name: Épidémiologiste, the: l'Épidémiologiste, to: à l'Épidémiologiste, of: de l'Épidémiologiste}
  field_operative:
    name: Opérateur de terrain
    also: [Agent de terrain]
    the: l'Opérateur de terrain
    to: à l'Opérateur de terrain
    of: de l'Opérateur de terrain
  generalist: {name: Généraliste, the: le Généraliste, to: au Généraliste, of: du Généraliste}
  troubleshooter: {name: Dépanneur, also: [Dépanneuse], the: le Dépanneur, to: au Dépanneur, of: du Dépanneur}

cards:
  borrowed_time: Temps emprunté
  commercial_travel_ban: {name: Interdiction de voyager, also: [Interdiction des vols commerciaux]}
  mobile_hospital: Hôpital mobile
  new_assignment: Nouvelle affectation
  rapid_vaccine_deployment: {name: Déploiement de vaccins rapides, also: [Déploiement rapide de vaccins]}
  re_examined_research: Réexaminer les recherches
  remote_treatment: {name: Traitements à distance, also: [Traitement à distance]}
  special_orders: Ordres spéciaux
  chronic_effect: Effet chronique
  complex_molecular_structure: Structure moléculaire complexe
  government_interference: Ingérence gouvernementale
  hidden_pocket: {name: Foyer caché, also: [Poche cachée]}
  rate_effect: {name: Effet d'accélération, also: [Effet de vitesse]}
  slippery_slope: {name: Pente fatale, also: [Pente glissante]}
  unacceptable_loss: {name: Pertes inacceptables, also: [Perte inacceptable]}
  uncounted_populations: {name: Populations non calculées, also: [Populations non recensées]}
  mutation: {name: Mutation, also: [Carte Mutation]}
  mutation_intensifies: La mutation s'intensifie
  mutation_spreads: La mutation se propage
  mutation_threatens: La mutation menace

colors:
  purple: {name: violet, also: [violette, mauve], plural: violets, feminine: violette, feminine_plural: violettes}

moves:
  retrieve_card: Récupérer une carte
  receive_card: Recevoir une carte
  take_sample: Prélever un échantillon
  return_samples: Rendre des échantillons
  peek: Consulter la pioche
  mutate: Résoudre la mutation
  strain: Résoudre la souche
