# Russian names, model-translated, with the forms of the base game's names.yaml.

packs:
  on_the_brink: На грани
  virulent_strain: {name: Вирулентный штамм, also: [Опасный штамм]}

roles:
  archivist: {name: Архивариус, also: [Архивист], gen: Архивариуса, dat: Архивариусу, acc: Архивариуса}
  containment_specialist:
    name: Специалист по сдерживанию
    gen: Специалиста по сдерживанию
    dat: Специалисту по сдерживанию
    acc: Специалиста по сдерживанию
  epidemiologist: {name: Эпидемиолог, gen: Эпидемиолога, dat: Эпидемиологу, acc: Эпидемиолога}
  field_operative:
    name: Оперативник
    also: [Полевой оперативник, Полевой агент]
    gen: Оперативника
    dat: Оперативнику
    acc: Оперативника
  generalist: {name: Универсал, gen: Универсала, dat: Универсалу, acc: Универсала}
  troubleshooter:
    name: Кризисный менеджер
    also: [Антикризисный менеджер]
    gen: Кризисного менеджера
    dat: Кризисному менеджеру
    acc: Кризисного менеджера

cards:
  borrowed_time: {name: Время взаймы, also: [Отсрочка]}
  commercial_travel_ban: {name: Запрет на поездки, also: [Запрет поездок, Запрет на перелёты]}
  mobile_hospital: {name: Передвижной госпиталь, also: [Мобильный госпиталь]}
  new_assignment: Новое назначение
  rapid_vaccine_deployment: {name: Срочная вакцинация, also: [Быстрая вакцинация]}
  re_examined_research: {name: Пересмотр исследований, also: [Повторное исследование]}
  remote_treatment: {name: Дистанционное лечение, also: [Удалённое лечение]}
  special_orders: {name: Особые распоряжения, also: [Особый приказ]}
  chronic_effect: {name: Хроническое течение, also: [Хронический эффект]}
  complex_molecular_structure: Сложная молекулярная структура
  government_interference: {name: Вмешательство властей, also: [Вмешательство правительства]}
  hidden_pocket: Скрытый очаг
  rate_effect: Эффект ускорения
  slippery_slope: {name: По наклонной, also: [Скользкая дорожка]}
  unacceptable_loss: {name: Недопустимые потери, also: [Неприемлемые потери]}
  uncounted_populations: Неучтённое население
  mutation: {name: Мутация, also: [карта мутации]}
  mutation_intensifies: Мутация усиливается
  mutation_spreads: Мутация распространяется
  mutation_threatens: Мутация угрожает

colors:
  purple:
    name: фиолетовый
    gen: фиолетового
    gen_pl: фиолетовых
    f: фиолетовая
    f_gen: фиолетовой
    f_acc: фиолетовую

moves:
  retrieve_card: Вернуть карту из сброса
  receive_card: Получить карту
  take_sample: Взять образец
  return_samples: Вернуть образцы
  peek: Заглянуть в колоду
  mutate: Розыгрыш мутации
  strain: Розыгрыш штамма
