# On the Brink's text on the map.
status_indicators:
  samples: "Samples"
