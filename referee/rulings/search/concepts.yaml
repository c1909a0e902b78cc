# The concepts that queries are parsed into. Each language's lexicon.yaml lists its words for them.
# Model-written.

# The roles, cards and challenges of each content pack. A ruling about one is for queries that name it.
names:
  base: medic, scientist, researcher, dispatcher, operations_expert, contingency_planner, quarantine_specialist,
    airlift, forecast, government_grant, one_quiet_night, resilient_population
  on_the_brink: on_the_brink, archivist, containment_specialist, epidemiologist, field_operative, generalist,
    troubleshooter, borrowed_time, commercial_travel_ban, mobile_hospital, new_assignment,
    rapid_vaccine_deployment, re_examined_research, remote_treatment, special_orders, virulent_strain,
    chronic_effect, complex_molecular_structure, government_interference, hidden_pocket, rate_effect,
    slippery_slope, unacceptable_loss, uncounted_populations, mutation, mutation_event, mutation_intensifies,
    mutation_spreads, mutation_threatens, purple, sample, legendary

# The roles, each with the subject of its ability. A query that negates a role, as in "neither of us is the
# Researcher", is about the ordinary rule for that subject.
subject_by_role:
  medic: treat
  scientist: cure
  researcher: share
  dispatcher: move
  operations_expert: build
  contingency_planner: event
  quarantine_specialist: protect
  archivist: discard_pile
  containment_specialist: remove
  epidemiologist: share
  field_operative: cure
  generalist: action
  troubleshooter: fly

# Terms that, like the names, are seldom used outside this game.
jargon: event,
  direct_flight, charter_flight, shuttle_flight, station, cure, cured, uncured, eradicate, discard, discard_pile,
  epidemic, intensify, infection, outbreak, chain, cube, player_card, pawn, action, off_turn, house_rule, solo,
  edition_2008, edition_2013

# Terms of the game that are also common elsewhere.
common: role, drive, line, edge, fly, move, build, treat, remove, share, deck, draw, flip, shuffle, rate,
  marker, disease, color, card, hand, limit, city, neighbor, player, teammate, team, turn, phase,
  board, game, win, lose, start, setup, deal, difficulty, edition, expansion, rule, population, tie, open,
  consent, decide, mistake, fix, app, input, box, play, run_out, skip, protect

# Words that qualify the terms above and mean little alone.
modifiers: absent_role, benefit,
  enter, destination, stand, take, discover, end, split, look, talk, reject, called, age, chance, pay,
  free, automatic, must, left, keep, store, place, increase, count, replace, back, again, forever, order,
  resolve, hurt, whenever, nothing, without, how_many, what_is, who, whose, when, where, before, after, during,
  between, immediately, at_once, already, still, same, different, several, any, anywhere, all, only, own, new,
  first, next, last, top, bottom, one, two, three, four, five, six, seven, eight

# Usually just the asker's example: the ruling would be the same in another city or color.
incidental: city_name, color_name

# Cues for the subjects that no ruling covers.
uncovered: strategy, merchandise, trivia

# An unknown word next to one of these probably names a piece of another game: "fuel token".
pieces: marker

# Every lexicon also has these labels, which are not concepts:
#   stop_word        words to ignore
#   off_topic        words that indicate another subject
#   rules_cue        words that favor no ruling, but are typical of a rules question
#   game_title       the game's name, which counts as `game` only if the query has no other subject
#   known_fact       begins a clause that the asker already knows; `unknown_fact` lists exceptions
#   contrast         ends that clause
#   negation_before  negates the role that directly follows; `negation_after`, the one that directly precedes
#   elided           French only: words that join the next one when their apostrophe is left out

# An outcome, with the sets of concepts that describe it when they are consecutive, in any order.
outcomes:
  win: all four cured, all four cure, all four disease cured, all disease cured, all cure, all cured, four cured,
    four disease cured, four cure discover, all color cured, last disease cure, last disease cured, last cure, four cure
  lose: eight outbreak
  difficulty: difficulty win
  share: skip city_name
  outbreak: four cube
  limit: eight card
  eradicate: cured nothing cube, cured remove last cube

# The concept on the left partly implies those on the right.
implications:
  airlift: event
  forecast: event
  government_grant: event
  one_quiet_night: event
  resilient_population: event
  borrowed_time: event
  commercial_travel_ban: event
  mobile_hospital: event
  new_assignment: event
  rapid_vaccine_deployment: event
  re_examined_research: event
  remote_treatment: event
  special_orders: event
  chronic_effect: virulent_strain
  complex_molecular_structure: virulent_strain
  government_interference: virulent_strain
  hidden_pocket: virulent_strain
  rate_effect: virulent_strain
  slippery_slope: virulent_strain
  unacceptable_loss: virulent_strain
  uncounted_populations: virulent_strain
  mutation_event: mutation
  mutation_intensifies: mutation_event, mutation
  mutation_spreads: mutation_event, mutation
  mutation_threatens: mutation_event, mutation
  sample: field_operative
  legendary: difficulty
  direct_flight: fly
  charter_flight: fly
  shuttle_flight: fly, station
  fly: move
  drive: move
  enter: move
  treat: remove
  cured: cure
  uncured: cure
  discard_pile: discard, deck
  player_card: card, deck
  flip: draw
  intensify: shuffle
  chain: outbreak
  color_name: color
  city_name: city
  off_turn: turn, teammate
  edition_2008: edition
  edition_2013: edition
  anywhere: any
  deal: setup
  setup: start

# A query with one subject and otherwise only `generic` concepts, such as "How do I cure a disease?", gets that
# subject's main ruling. For a name, that is the ruling with the same id.
generic: what_is, discover, play, resolve, disease, card, game, rule
main_rulings:
  build: build-station
  chain: chain-reaction
  charter_flight: charter-flight
  cure: discover-cure
  direct_flight: direct-flight
  drive: drive
  epidemic: epidemic
  eradicate: eradication
  event: event-cards
  game: overview
  infection: infection
  intensify: intensify
  move: drive
  outbreak: outbreak
  role: roles
  setup: setup
  share: share-knowledge
  shuttle_flight: shuttle-flight
  station: build-station
  treat: treat-disease
  win: victory

# Any city is a `city_name`. These few are what some ruling is about, and so are concepts of their own.
cities: atlanta, chicago, lima, los_angeles, manila, montreal, san_francisco, sydney, tokyo, toronto
