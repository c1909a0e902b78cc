# Swedish names, model-translated, with the forms of the base game's names.yaml.

packs:
  on_the_brink: On the Brink
  virulent_strain: Virulent stam

roles:
  archivist: {name: Arkivarie, the: Arkivarien}
  containment_specialist: {name: Smittskyddsspecialist, also: [Isoleringsspecialist], the: Smittskyddsspecialisten}
  epidemiologist: {name: Epidemiolog, the: Epidemiologen}
  field_operative: {name: Fältarbetare, also: [Fältagent], the: Fältarbetaren}
  generalist: {name: Generalist, the: Generalisten}
  troubleshooter: {name: Problemlösare, also: [Felsökare], the: Problemlösaren}

cards:
  borrowed_time: Lånad tid
  commercial_travel_ban: {name: Reseförbud, also: [Kommersiellt reseförbud]}
  mobile_hospital: {name: Mobilt sjukhus, also: [Fältsjukhus]}
  new_assignment: Nytt uppdrag
  rapid_vaccine_deployment: Snabb vaccinering
  re_examined_research: Omprövad forskning
  remote_treatment: {name: Distansbehandling, also: [Fjärrbehandling]}
  special_orders: Specialorder
  chronic_effect: Kronisk effekt
  complex_molecular_structure: Komplex molekylstruktur
  government_interference: Statlig inblandning
  hidden_pocket: Dold smitthärd
  rate_effect: Ökad takt
  slippery_slope: Sluttande plan
  unacceptable_loss: Oacceptabel förlust
  uncounted_populations: Oräknad befolkning
  mutation: {name: Mutation, also: [Mutationskort]}
  mutation_intensifies: Mutationen förvärras
  mutation_spreads: Mutationen sprids
  mutation_threatens: Mutationen hotar

colors:
  purple: {name: lila, also: [violett], neuter: lila, plural: lila}

moves:
  retrieve_card: Ta tillbaka ett kort
  receive_card: Ta emot ett kort
  take_sample: Ta ett prov
  return_samples: Lämna tillbaka prover
  peek: Tjuvtitta
  mutate: Utföra mutationen
  strain: Utföra stamkortet
