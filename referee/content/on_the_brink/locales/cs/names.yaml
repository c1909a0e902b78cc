# Czech names, model-translated, with the forms of the base game's names.yaml.

packs:
  on_the_brink: Nové hrozby
  virulent_strain: {name: Zhoubný kmen, also: [Virulentní kmen]}

roles:
  archivist: {name: Archivář, also: [Archivářka], gen: Archiváře, dat: Archiváři, acc: Archiváře}
  containment_specialist:
    name: Specialista na izolaci
    also: [Specialistka na izolaci]
    gen: Specialisty na izolaci
    dat: Specialistovi na izolaci
    acc: Specialistu na izolaci
  epidemiologist: {name: Epidemiolog, also: [Epidemioložka], gen: Epidemiologa, dat: Epidemiologovi, acc: Epidemiologa}
  field_operative:
    name: Terénní pracovník
    also: [Terénní pracovnice]
    gen: Terénního pracovníka
    dat: Terénnímu pracovníkovi
    acc: Terénního pracovníka
  generalist: {name: Univerzál, also: [Generalista], gen: Univerzála, dat: Univerzálovi, acc: Univerzála}
  troubleshooter:
    name: Řešitel problémů
    also: [Řešitelka problémů]
    gen: Řešitele problémů
    dat: Řešiteli problémů
    acc: Řešitele problémů

cards:
  borrowed_time: {name: Vypůjčený čas, also: [Čas navíc]}
  commercial_travel_ban: {name: Zákaz cestování, also: [Zákaz komerčních letů]}
  mobile_hospital: {name: Pojízdná nemocnice, also: [Mobilní nemocnice]}
  new_assignment: {name: Nové pověření, also: [Nový úkol]}
  rapid_vaccine_deployment: {name: Rychlé nasazení vakcíny, also: [Rychlé očkování]}
  re_examined_research: Přezkoumaný výzkum
  remote_treatment: {name: Léčba na dálku, also: [Léčení na dálku]}
  special_orders: Zvláštní rozkazy
  chronic_effect: Chronický průběh
  complex_molecular_structure: Složitá molekulární struktura
  government_interference: {name: Vládní zásah, also: [Zásah vlády]}
  hidden_pocket: Skryté ohnisko
  rate_effect: Zrychlené šíření
  slippery_slope: Šikmá plocha
  unacceptable_loss: Nepřijatelné ztráty
  uncounted_populations: Nezapočtené obyvatelstvo
  mutation: {name: Mutace, also: [karta mutace]}
  mutation_intensifies: Mutace sílí
  mutation_spreads: Mutace se šíří
  mutation_threatens: Mutace hrozí

colors:
  purple: {name: fialová, gen: fialové, acc: fialovou, pl: fialové, gen_pl: fialových}

moves:
  retrieve_card: Vyzvednutí karty
  receive_card: Převzetí karty
  take_sample: {name: Odběr vzorku, also: [odebrat vzorek]}
  return_samples: {name: Vrácení vzorků, also: [vrátit vzorky]}
  peek: Nahlédnutí do balíčku
  mutate: Vyhodnocení mutace
  strain: Vyhodnocení kmene
