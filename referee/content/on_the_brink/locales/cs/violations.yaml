# Czech, model-translated from ../en/violations.yaml, which describes the format.
infections_half_counted: "Ve fázi infektora je počet otočených karet i počet karet k otočení 0, nebo není nulový ani jeden."
infection_step_too_long: "Počet karet otočených v jedné fázi infektora je nejvýše {maximum}, nikoli {count}."
samples_without_operative: "{role} nemůže mít vzorky: ty má jen Terénní pracovník."
peek_out_of_turn: "Řešitel problémů smí nahlédnout do infekčních karet jen během svých akcí."
not_just_cured: "{color} nemoc může být právě vyléčena, jen pokud na ni existuje lék, a to před líznutím hracích karet."
orders_for_own_pawn: "Karta Zvláštní rozkazy platí pro cizí figurky a místo {seat} je právě na tahu."

strain_color: "Zhoubný kmen má jednu ze čtyř běžných barev, jakmile je vyhodnocena první karta kmene, a do té doby žádnou."
strain_card_repeated: "Karta {card} je jen jedna a je uvedena vícekrát."
strain_pending: "Každá čekající nebo probíhající epidemie má jednu nevyhodnocenou kartu kmene: celkem {needed}, nikoli {count}."
too_many_strain_cards: "Počet karet kmene je {count}, ale počet líznutých epidemií jen {maximum}."
too_many_cubes_lost: "Počet kostek mimo hru zde může být nejvýše {maximum}: odstraňuje je jen karta Nepřijatelné ztráty, a to 4."

mutations_and_phase: "Mutace čeká na vyhodnocení právě tehdy, když probíhá fáze „Mutace“."
mutations_mixed: "Na vyhodnocení čeká buď jedna karta Mutace bez čekající epidemie, nebo nejvýše {maximum} události mutace."
