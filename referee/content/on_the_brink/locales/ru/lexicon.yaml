# Russian words for the concepts that On the Brink adds to the search. Model-written.
# The format is that of the base game's lexicon.yaml.

on_the_brink: на грани
archivist: архивариус*, архивист*
containment_specialist: специалист* по сдерживани*, специалист* по локализаци*
epidemiologist: эпидемиолог*
field_operative: оперативник*, полев* оперативник*, полев* агент*
generalist: универсал*
troubleshooter: кризисн* менеджер*, антикризисн* менеджер*
borrowed_time: врем* взаймы, отсрочк*
commercial_travel_ban: запрет* на поездки, запрет* поездок, запрет* на перелёты, запрет* перелётов
mobile_hospital: передвижн* госпитал*, мобильн* госпитал*, полев* госпитал*
new_assignment: нов* назначени*
rapid_vaccine_deployment: срочн* вакцинаци*, быстр* вакцинаци*
re_examined_research: пересмотр* исследовани*, повторн* исследовани*
remote_treatment: дистанционн* лечени*, удалённ* лечени*
special_orders: особ* распоряжени*, особ* приказ*, распоряжени*
virulent_strain: вирулентн* штамм*, опасн* штамм*, вирулентн*, штамм*
chronic_effect: хроническ* течени*, хроническ* эффект*, хроническ*
complex_molecular_structure: сложн* молекулярн* структур*, молекулярн* структур*, молекулярн*
government_interference: вмешательств* власт*, вмешательств* правительств*
hidden_pocket: скрыт* очаг*
rate_effect: эффект* ускорения
slippery_slope: по наклонной, скользк* дорожк*
unacceptable_loss: недопустим* потер*, неприемлем* потер*
uncounted_populations: неучтённ* населени*
mutation: мутаци*, мутир*
mutation_event: событи* мутаци*
mutation_intensifies: мутация усиливается
mutation_spreads: мутация распространяется
mutation_threatens: мутация угрожает
purple: фиолетов*, фиолетов* куб*, пят* болезн*
sample: образец, образц*, проба, пробы, пробу
legendary: легендарн*, седьм* эпидеми*, семь эпидемий, семью эпидемиями, 7 эпидеми*
