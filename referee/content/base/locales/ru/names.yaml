# Russian names, model-translated. The format is described in ../en/names.yaml.
# Forms: gen, dat and acc are cases; in, to and from carry their prepositions.

cities:
  algiers: {name: Алжир, gen: Алжира, acc: Алжир, in: в Алжире, to: в Алжир, from: из Алжира}
  atlanta: {name: Атланта, gen: Атланты, acc: Атланту, in: в Атланте, to: в Атланту, from: из Атланты}
  baghdad: {name: Багдад, gen: Багдада, acc: Багдад, in: в Багдаде, to: в Багдад, from: из Багдада}
  bangkok: {name: Бангкок, gen: Бангкока, acc: Бангкок, in: в Бангкоке, to: в Бангкок, from: из Бангкока}
  beijing: {name: Пекин, gen: Пекина, acc: Пекин, in: в Пекине, to: в Пекин, from: из Пекина}
  bogota: {name: Богота, gen: Боготы, acc: Боготу, in: в Боготе, to: в Боготу, from: из Боготы}
  buenos_aires: {name: Буэнос-Айрес, gen: Буэнос-Айреса, acc: Буэнос-Айрес, in: в Буэнос-Айресе, to: в Буэнос-Айрес, from: из Буэнос-Айреса}
  cairo: {name: Каир, gen: Каира, acc: Каир, in: в Каире, to: в Каир, from: из Каира}
  chennai: {name: Ченнаи, also: [Мадрас], gen: Ченнаи, acc: Ченнаи, in: в Ченнаи, to: в Ченнаи, from: из Ченнаи}
  chicago: {name: Чикаго, gen: Чикаго, acc: Чикаго, in: в Чикаго, to: в Чикаго, from: из Чикаго}
  delhi: {name: Дели, also: [Нью-Дели], gen: Дели, acc: Дели, in: в Дели, to: в Дели, from: из Дели}
  essen: {name: Эссен, gen: Эссена, acc: Эссен, in: в Эссене, to: в Эссен, from: из Эссена}
  ho_chi_minh_city: {name: Хошимин, also: [Сайгон], gen: Хошимина, acc: Хошимин, in: в Хошимине, to: в Хошимин, from: из Хошимина}
  hong_kong: {name: Гонконг, also: [Сянган], gen: Гонконга, acc: Гонконг, in: в Гонконге, to: в Гонконг, from: из Гонконга}
  istanbul: {name: Стамбул, gen: Стамбула, acc: Стамбул, in: в Стамбуле, to: в Стамбул, from: из Стамбула}
  jakarta: {name: Джакарта, gen: Джакарты, acc: Джакарту, in: в Джакарте, to: в Джакарту, from: из Джакарты}
  johannesburg: {name: Йоханнесбург, also: [Йоганнесбург], gen: Йоханнесбурга, acc: Йоханнесбург, in: в Йоханнесбурге, to: в Йоханнесбург, from: из Йоханнесбурга}
  karachi: {name: Карачи, gen: Карачи, acc: Карачи, in: в Карачи, to: в Карачи, from: из Карачи}
  khartoum: {name: Хартум, gen: Хартума, acc: Хартум, in: в Хартуме, to: в Хартум, from: из Хартума}
  kinshasa: {name: Киншаса, gen: Киншасы, acc: Киншасу, in: в Киншасе, to: в Киншасу, from: из Киншасы}
  kolkata: {name: Калькутта, also: [Колката], gen: Калькутты, acc: Калькутту, in: в Калькутте, to: в Калькутту, from: из Калькутты}
  lagos: {name: Лагос, gen: Лагоса, acc: Лагос, in: в Лагосе, to: в Лагос, from: из Лагоса}
  lima: {name: Лима, gen: Лимы, acc: Лиму, in: в Лиме, to: в Лиму, from: из Лимы}
  london: {name: Лондон, gen: Лондона, acc: Лондон, in: в Лондоне, to: в Лондон, from: из Лондона}
  los_angeles: {name: Лос-Анджелес, also: [Лос-Анжелес], gen: Лос-Анджелеса, acc: Лос-Анджелес, in: в Лос-Анджелесе, to: в Лос-Анджелес, from: из Лос-Анджелеса}
  madrid: {name: Мадрид, gen: Мадрида, acc: Мадрид, in: в Мадриде, to: в Мадрид, from: из Мадрида}
  manila: {name: Манила, gen: Манилы, acc: Манилу, in: в Маниле, to: в Манилу, from: из Манилы}
  mexico_city: {name: Мехико, also: [Мехико-Сити], gen: Мехико, acc: Мехико, in: в Мехико, to: в Мехико, from: из Мехико}
  miami: {name: Майами, gen: Майами, acc: Майами, in: в Майами, to: в Майами, from: из Майами}
  milan: {name: Милан, gen: Милана, acc: Милан, in: в Милане, to: в Милан, from: из Милана}
  montreal: {name: Монреаль, gen: Монреаля, acc: Монреаль, in: в Монреале, to: в Монреаль, from: из Монреаля}
  moscow: {name: Москва, gen: Москвы, acc: Москву, in: в Москве, to: в Москву, from: из Москвы}
  mumbai: {name: Мумбаи, also: [Бомбей], gen: Мумбаи, acc: Мумбаи, in: в Мумбаи, to: в Мумбаи, from: из Мумбаи}
  new_york: {name: Нью-Йорк, gen: Нью-Йорка, acc: Нью-Йорк, in: в Нью-Йорке, to: в Нью-Йорк, from: из Нью-Йорка}
  osaka: {name: Осака, gen: Осаки, acc: Осаку, in: в Осаке, to: в Осаку, from: из Осаки}
  paris: {name: Париж, gen: Парижа, acc: Париж, in: в Париже, to: в Париж, from: из Парижа}
  riyadh: {name: Эр-Рияд, also: [Рияд], gen: Эр-Рияда, acc: Эр-Рияд, in: в Эр-Рияде, to: в Эр-Рияд, from: из Эр-Рияда}
  san_francisco: {name: Сан-Франциско, gen: Сан-Франциско, acc: Сан-Франциско, in: в Сан-Франциско, to: в Сан-Франциско, from: из Сан-Франциско}
  santiago: {name: Сантьяго, gen: Сантьяго, acc: Сантьяго, in: в Сантьяго, to: в Сантьяго, from: из Сантьяго}
  sao_paulo: {name: Сан-Паулу, also: [Сан-Пауло], gen: Сан-Паулу, acc: Сан-Паулу, in: в Сан-Паулу, to: в Сан-Паулу, from: из Сан-Паулу}
  seoul: {name: Сеул, gen: Сеула, acc: Сеул, in: в Сеуле, to: в Сеул, from: из Сеула}
  shanghai: {name: Шанхай, gen: Шанхая, acc: Шанхай, in: в Шанхае, to: в Шанхай, from: из Шанхая}
  st_petersburg: {name: Санкт-Петербург, also: [Петербург, Питер, СПб], gen: Санкт-Петербурга, acc: Санкт-Петербург, in: в Санкт-Петербурге, to: в Санкт-Петербург, from: из Санкт-Петербурга}
  sydney: {name: Сидней, gen: Сиднея, acc: Сидней, in: в Сиднее, to: в Сидней, from: из Сиднея}
  taipei: {name: Тайбэй, also: [Тайбей, Тайпей], gen: Тайбэя, acc: Тайбэй, in: в Тайбэе, to: в Тайбэй, from: из Тайбэя}
  tehran: {name: Тегеран, gen: Тегерана, acc: Тегеран, in: в Тегеране, to: в Тегеран, from: из Тегерана}
  tokyo: {name: Токио, gen: Токио, acc: Токио, in: в Токио, to: в Токио, from: из Токио}
  toronto: {name: Торонто, gen: Торонто, acc: Торонто, in: в Торонто, to: в Торонто, from: из Торонто}
  washington: {name: Вашингтон, gen: Вашингтона, acc: Вашингтон, in: в Вашингтоне, to: в Вашингтон, from: из Вашингтона}

# Every role is grammatically masculine, so one verb form serves them all.
roles:
  contingency_planner:
    name: Эксперт по чрезвычайным ситуациям
    also: [Эксперт по ЧС]
    gen: Эксперта по чрезвычайным ситуациям
    dat: Эксперту по чрезвычайным ситуациям
    acc: Эксперта по чрезвычайным ситуациям
  dispatcher: {name: Диспетчер, gen: Диспетчера, dat: Диспетчеру, acc: Диспетчера}
  medic: {name: Врач, also: [Медик], gen: Врача, dat: Врачу, acc: Врача}
  operations_expert: {name: Инженер, gen: Инженера, dat: Инженеру, acc: Инженера}
  quarantine_specialist:
    name: Специалист по карантину
    gen: Специалиста по карантину
    dat: Специалисту по карантину
    acc: Специалиста по карантину
  researcher: {name: Исследователь, gen: Исследователя, dat: Исследователю, acc: Исследователя}
  scientist: {name: Учёный, gen: Учёного, dat: Учёному, acc: Учёного}

cards:
  airlift: Переброска
  forecast: Прогноз
  government_grant: {name: Правительственный грант, also: [Грант]}
  one_quiet_night: {name: Спокойная ночь, also: [Тихая ночь]}
  resilient_population: Иммунитет
  epidemic: {name: Эпидемия, also: [карта эпидемии]}

# The name and gen agree with "кубик" and "цвет", the f forms with "болезнь", and gen_pl with "кубиков".
colors:
  black: {name: чёрный, gen: чёрного, gen_pl: чёрных, f: чёрная, f_gen: чёрной, f_acc: чёрную}
  blue: {name: синий, gen: синего, gen_pl: синих, f: синяя, f_gen: синей, f_acc: синюю}
  red: {name: красный, gen: красного, gen_pl: красных, f: красная, f_gen: красной, f_acc: красную}
  yellow: {name: жёлтый, gen: жёлтого, gen_pl: жёлтых, f: жёлтая, f_gen: жёлтой, f_acc: жёлтую}

moves:
  drive: {name: Поездка, also: [Паром]}
  direct_flight: {name: Прямой полёт, also: [Прямой рейс]}
  charter_flight: {name: Чартерный полёт, also: [Чартерный рейс, Чартер]}
  shuttle_flight: {name: Челночный полёт, also: [Челночный рейс]}
  dispatch: Перемещение к другой фишке
  operations_flight: Полёт Инженера
  build_station: {name: Строить станцию, also: [Построить станцию, Строительство станции]}
  treat: {name: Лечение, also: [лечить]}
  share_knowledge: {name: Обмен знаниями, also: [обмен]}
  discover_cure: {name: Изобретение лекарства, also: [изобрести лекарство]}
  store_event: Сохранить событие
  pass: {name: Пропуск действия, also: [Пропустить действие]}
  end_actions: {name: Завершить действия, also: [Закончить действия]}
  arrange_forecast: Упорядочить прогноз
  discard: {name: Сбросить, also: [Сбросить карту]}
  draw: {name: Добор, also: [Добор карт]}
  intensify: Обострение
  infect: {name: Обнаружение болезней, also: [обнаружение]}
  set_cubes: Задать число кубиков
  set_pawn: Переставить фишку
  set_outbreaks: Задать число вспышек
  swap_cards: Поменять карты местами
  merge_piles: Объединить стопки
  set_station: Исправить станцию
  move_card: Переложить карту
  restate: Задать позицию заново

phases:
  actions: Действия
  between_epidemics: Между эпидемиями
  turn_end: Конец хода
  over: {name: Игра окончена, also: [Конец игры]}

# These agree with "болезнь".
statuses:
  active: активна
  cured: {name: излечима, also: [лекарство изобретено]}
  eradicated: уничтожена
