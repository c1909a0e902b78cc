# The display names of On the Brink. The format is that of the base game's names.yaml.

packs:
  on_the_brink: On the Brink
  virulent_strain: Virulent Strain

roles:
  archivist: {name: Archivist, the: the Archivist}
  containment_specialist: {name: Containment Specialist, the: the Containment Specialist}
  epidemiologist: {name: Epidemiologist, the: the Epidemiologist}
  field_operative: {name: Field Operative, the: the Field Operative}
  generalist: {name: Generalist, the: the Generalist}
  troubleshooter: {name: Troubleshooter, the: the Troubleshooter}

# `mutation` is a challenge and a phase too, under its name here. Messages put their own article before a card.
cards:
  borrowed_time: Borrowed Time
  commercial_travel_ban: {name: Commercial Travel Ban, also: [Travel Ban]}
  mobile_hospital: Mobile Hospital
  new_assignment: New Assignment
  rapid_vaccine_deployment: Rapid Vaccine Deployment
  re_examined_research: Re-examined Research
  remote_treatment: Remote Treatment
  special_orders: Special Orders
  chronic_effect: Chronic Effect
  complex_molecular_structure: Complex Molecular Structure
  government_interference: Government Interference
  hidden_pocket: Hidden Pocket
  rate_effect: Rate Effect
  slippery_slope: Slippery Slope
  unacceptable_loss: Unacceptable Loss
  uncounted_populations: Uncounted Populations
  mutation: Mutation
  mutation_intensifies: {name: Mutation Intensifies, also: [The Mutation Intensifies]}
  mutation_spreads: {name: Mutation Spreads, also: [The Mutation Spreads]}
  mutation_threatens: {name: Mutation Threatens, also: [The Mutation Threatens]}

colors:
  purple: purple

# `strain` is a phase too.
moves:
  retrieve_card: Retrieve a Card
  receive_card: Receive a Card
  take_sample: Take a Sample
  return_samples: Return Samples
  peek: Peek
  mutate: Resolve the Mutation
  strain: Resolve the Strain Card
