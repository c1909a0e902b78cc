# Model-translated from en/tracker.yaml.

reasons:
  not_on_top: "”{card}” kan inte ligga överst i högen med infektionskort."
  not_at_bottom: "”{card}” kan inte ligga underst i högen med infektionskort."
  missing_from_forecast: "Det är känt att ”{card}” ligger bland de översta infektionskorten, så Prognos måste visa det."
  too_many_copies: "”{card}” nämns fler gånger än det kan finnas bland de här korten."
  already_removed: "”{card}” är redan ute ur spelet."
  unknown_card: "Bland de här infektionskorten finns inget ”{card}”."
  ambiguous_card: "”{card}” stämmer med flera kort vars namn ser likadana ut. Kopiera namnet exakt från kortleken, eller byt namn på de korten."
  setup_incomplete: "Förberedelsernas infektionskort kommer först, och alla har inte matats in."
  third_epidemic: "Man drar två spelkort per tur, så det kan inte bli en tredje epidemi. Avsluta turen först."
  no_epidemics_left: "Spelkortshögen kan inte ge någon mer epidemi. Kontrollera de tidigare epidemierna och antalet epidemier och spelkort."
  epidemic_overdue: "En epidemi måste ha dragits den här turen, men den har inte matats in. Kontrollera de tidigare epidemierna och antalet epidemier och spelkort."

hints:
  suggestion: "{message} Menade du ”{card}”?"
  candidates: "{message} Möjliga kort: {cards}."
  only_candidate: "{message} Enda möjliga kort: {cards}."
