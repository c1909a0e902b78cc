packs:
  aviation: Aviation
roles:
  pilot: {name: Pilot, the: the Pilot}
moves:
  pilot_flight: Pilot's Flight
