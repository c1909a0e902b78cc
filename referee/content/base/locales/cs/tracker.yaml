# Model-translated from en/tracker.yaml.

reasons:
  not_on_top: "Karta „{card}“ nemůže být navrchu lízacího balíčku infekcí."
  not_at_bottom: "Karta „{card}“ nemůže být vespod lízacího balíčku infekcí."
  missing_from_forecast: "O kartě „{card}“ se ví, že leží mezi vrchními kartami balíčku infekcí, takže ji Předpověď musí ukázat."
  too_many_copies: "Karta „{card}“ je uvedena vícekrát, než kolikrát mezi těmito kartami může být."
  already_removed: "Karta „{card}“ už je mimo hru."
  unknown_card: "V tomto balíčku infekcí žádná karta „{card}“ není."
  ambiguous_card: "Názvu „{card}“ odpovídá několik karet, jejichž názvy vypadají stejně. Zkopírujte název přesně z balíčku, nebo tyto karty přejmenujte."
  setup_incomplete: "Nejdřív přijdou karty infekce z přípravy hry, a ty ještě nejsou zadány všechny."
  third_epidemic: "V tahu se lížou dvě hrací karty, takže třetí epidemie nastat nemůže. Nejdřív ukončete tah."
  no_epidemics_left: "Z balíčku hracích karet už další epidemie přijít nemůže. Zkontrolujte dřívější epidemie a počty epidemií a hracích karet."
  epidemic_overdue: "V tomto tahu musela být líznuta epidemie, která není zadána. Zkontrolujte dřívější epidemie a počty epidemií a hracích karet."

hints:
  suggestion: "{message} Mysleli jste „{card}“?"
  candidates: "{message} Možné karty: {cards}."
  only_candidate: "{message} Jediná možná karta: {cards}."
