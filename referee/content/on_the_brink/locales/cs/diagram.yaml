# On the Brink's text on the map. Model-translated.
status_indicators:
  samples: "Vzorky"
