# Czech words for the concepts that On the Brink adds to the search. Model-written.
# The format is that of the base game's lexicon.yaml.

on_the_brink: nov* hrozb*, nových hrozeb
archivist: archivář*
containment_specialist: specialist* na izolaci, izolačn* specialist*
epidemiologist: epidemiolo*
field_operative: terénn* pracovn*, terénn* agent*, terénn*
generalist: univerzál*, generalist*
troubleshooter: řešitel* problém*, řešitel*
borrowed_time: vypůjčen* čas*, čas navíc
commercial_travel_ban: zákaz* cestování, zákaz* komerčních letů, zákaz* letů
mobile_hospital: pojízdn* nemocnic*, mobiln* nemocnic*
new_assignment: nov* pověření*, nov* úkol*, pověření*
rapid_vaccine_deployment: rychl* nasazení* vakcín*, nasazení* vakcín*, rychl* očkování*
re_examined_research: přezkouman* výzkum*
remote_treatment: léčb* na dálku, léčení na dálku
special_orders: zvláštn* rozkaz*, rozkaz*
virulent_strain: zhoubn* kmen*, virulentn* kmen*, virulentn*, kmen*
chronic_effect: chronick* průběh*, chronick*
complex_molecular_structure: složit* molekulárn* struktu*, molekulárn* struktu*, molekulárn*
government_interference: vládn* zásah*, zásah* vlády
hidden_pocket: skryt* ohnisk*
rate_effect: zrychlen* šíření*
slippery_slope: šikm* ploch*, šikm* ploše
unacceptable_loss: nepřijateln* ztrát*
uncounted_populations: nezapočten* obyvatel*
mutation: mutac*, mutačn*, zmutov*
mutation_event: událost* mutace, mutačn* událost*
mutation_intensifies: mutace sílí
mutation_spreads: mutace se šíří
mutation_threatens: mutace hrozí
purple: fialov*, fialov* kost*, pát* nemoc*
sample: vzorek, vzork*, vzorc*
legendary: legendárn*, sedm* epidemi*, 7 epidemi*
