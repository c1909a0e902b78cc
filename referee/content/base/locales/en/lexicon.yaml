# English words for the concepts of rulings/search/concepts.yaml. Model-written.
#
#   concept: word, stem*, a phrase, stem* in a phrase*
#
# A stem matches every word that begins with it. The longest phrase wins, then a whole word, then the
# longest stem. Case and accents do not matter. An entry listed under two concepts means either.
# The names of cities, roles and event cards come from the language's names.yaml as well.
# English is also tried for any word that a question's own language lacks.

medic: medic, medics, doctor*, doc, med, healer, paramedic*, nurse, orange guy, orange pawn, orange, medik,
  field medic
scientist: scientist*, sci, science guy, white pawn, white guy, white piece, white one, white lady, white man,
  white woman, white character, white player, white dude, white meeple, white figure, lab coat, microscope
researcher: researcher*, reseacher*, brown pawn, brown, rsr
dispatcher: dispatch*, despatch*, dispach*, disp, pink pawn, purple pawn, pink guy, pink, purple, magenta, dispo,
  purple guy, purple player, purple role, purple character, purple meeple
operations_expert: operations expert*, operation expert*, ops expert*, op expert, ops, operations, op ex, opex,
  oe, engineer*, builder*, expert, ops guy, operations specialist, operator, light green, lime green,
  bright green, hard hat, hardhat, construction guy, construction worker, ops ex, opsex, op exp,
  operation export, operations export, green guy, green pawn, green dude
contingency_planner: contingency planner*, contingency, planner*, cp, conting*, light blue, teal, turquoise,
  cyan, aqua, blue guy, blue pawn, con plan, cont planner
quarantine_specialist: quarantine specialist*, quarantin*, quarant*, qs, quar, specialist, q specialist,
  dark green, green lady, green woman, green girl, green pawn, hazmat, q spec, quar spec
role: role, roles, character*, abilit*, power, powers, class, classes, skill*, perk*, passive, special move,
  role card*, job, jobs, profession*, special power*, special abilit*, occupation*
airlift: airlift*, air lift*, airdrop*, helicopter*, chopper, heli, air drop, airlifted
forecast: forecast*, forcast*, fore cast, prediction, four cast, for cast, weather card, fcast, crystal ball
government_grant: government grant*, gov grant, govt grant, gov t grant, grant, grants, govt, subsidy, funding,
  government*, gov, gg, money card, goverment*, government grand, goverment grant*
one_quiet_night: one quiet night*, quiet night*, quite night*, one quite night, oqn, silent night, calm night,
  peaceful night, quiet, night card, quiet nite, quite nite, 1 quiet night, 1qn, qn, sleep* card, night off,
  nights off, skip infection card, skip infection event, skip the infection card
resilient_population: resilient population*, resilient pop*, resilien*, res pop*, respop, resistant pop*, rp,
  resil*, res population, immunity card, resistant
event: event*, event card*, special card*, special event*, specials, action card*, bonus card*, special,
  special ones, special one, yellow event*, power card*, helper card*, one off card*, one time card*,
  wild card*, power up*, powerup*, bonus, instants
drive: drive, drives, driving, drove, driven, ferry, ferries, walk*, car, boat, ship, on foot, sail*,
  next city over, step to, swim*, road trip
line: line, lines, route*, road*, path*, link, links, connection*
edge: edge*, wrap*, ocean*, pacific, atlantic, sea, across, cross, crossing, side, sides, around the world,
  off the left, off the right, off the side, edge of the board, edge of the map, goes off the board, runs off,
  going off the board, over water, over the water, across water, across the water
fly: fly, flies, flying, flew, flown, flight*, plane*, airplane*, teleport*, jump*, hop, hops, warp*, ticket*,
  flite*, jet, jets, aeroplane*, zap, zaps, beam, portal*, flys
direct_flight: direct flight*, direct, fly direct*, direct flite
charter_flight: charter*, private jet
shuttle_flight: shuttl*, station to station, lab to lab, between stations, between labs, between two stations,
  between research stations, fast travel, house to house, rs to rs, base to base, one station to another,
  one lab to another, one house to another, between houses, between bases
move: move, moves, moved, moving, movement*, travel*, go to, get to, goes to, send*, sent, bring*, relocat*,
  transport*, drag*, summon*, shift*, leave, leaving, pull* everyone, control*, get from, go from, get there,
  go there, get around, get over to, walk there, reach, reachable, shov*, push*, herd*, brought, hop over, head to,
  put him in, put her in
enter: enter, enters, entering, arriv*, land, lands, passing through, pass* through, pass* thru, walk* through,
  walk* thru, walk* into, walk* in, mov* through, mov* into, step* in, step* into, go* through, driv* through,
  landed, landing
destination: destination*, target, going to, the city on the card, city on it, that city, dest
stand: stand*, stood, sit, sits, sitting, am in, i m in, im in, is in, are in, s in, re in, be in, be there,
  be at, located, location, current*, present, there physically, where i am, where he is, where she is, spot,
  on the spot, same spot, same space, same square, visiting
build: build*, built, construct*, erect*, set up a, found a
station: station*, research station*, research cent*, research lab*, research facilit*, lab, labs, laborator*, base,
  bases, house, houses, hut, huts, center*, centre*, cdc, rs, hospital*, buildings, hq, clinic*, facilit*,
  little house*, white house*, white building*, little building*, wooden house*, outpost*, headquarters,
  research post*, out of station*, out of research
treat: treat*, heal, heals, healing, healed, disinfect*, decontaminat*
remove: remov*, clear*, clean*, take off, takes off, taking off, took off, take away, take out, takes out, wipe*,
  wiping, get rid, rid, pick off, sweep*, disappear*, vanish*, delet*, come off, comes off, go away, banish*,
  exile*, take it off, take them off, take one off, take* all, knock* off, lift*, mop*, scoop*, zap cube*,
  pick up cube*, pick up block*, pick up a cube, pick up the block*, pick up the cube*, get* rid of, pull off,
  taken off, purg*, eras*, swept, dismantl*, demolish*, tear down, knock down, off the board, off the map,
  off a city, get* cubes off, came off, coming off, lose a cube, loses a cube, lose one, lower the number, reduce*,
  get* cubes down
share: share knowledge, sharing knowledge, share, shares, shared, sharing, knowledge, trade*, trading, swap*,
  exchang*, transfer*, give, gives, giving, gave, given, hand over, hands over, handed, handing, hand me, hand him,
  hand her, hand a, hand off, pass a, pass card*, pass me, pass him, pass her, pass the, pass an, pass any,
  passing card*, passed me, donat*, gift*, lend*, slip*, passed, swop*, handover, slide*, pass it, pass them,
  pass my, pass one, pass over, pass someone, hand it, hand them, hand my, change hands, xfer, feed*, giv, pass two,
  pass 2, pass three, pass airlift, pass forecast, pass event*
take: take, takes, taking, took, taken, grab*, receiv*, steal*, pick up, picks up, fetch*, borrow*, picked up,
  picking up, help myself, snatch*, nick, nab, swipe*, stole*, fish*, pick it up, pick that up, pick them up,
  pick that one up, pick one up, picked it up, picks it up, picking it up, pick* the card up, pick* a card up,
  pick* it back up, pick* it out, picked
cure: cure, cures, curing, vaccin*, antidote*, remedy, remedies, medicine*, vial*, serum*, bottle*, flask*, meds,
  potion*, vax, curable, kure, last cure, final cure, fourth cure, 4th cure, all four cures, all 4 cures, cure do,
  cures do, curing do, cure give*, cure get us, cure change*
cured: cured, have the cure, has the cure, has a cure, have a cure, after the cure, after a cure, after cur*,
  found the cure, got the cure, cure is found, cure is discovered, is done, already done, post cure,
  got the medicine, have the medicine, made the medicine, already have it, found the red cure, found the blue cure,
  found the black cure, found the yellow cure, have the red cure, have the blue cure, have the black cure,
  have the yellow cure, got the red cure, got the blue cure, got the black cure, got the yellow cure,
  discovered the cure, discovered the red cure, discovered the blue cure, discovered the black cure,
  discovered the yellow cure, found a cure, found the remedy, found the vaccine, have that cure,
  cure has been found, cure was found, cure has been discovered, cure was discovered
uncured: uncured, not cured, not yet cured, not been cured, t cured, t been cured, isnt cured, havent cured,
  hasnt been cured, never cured, nothing is cured, nothing cured, no cure, no cures, without a cure,
  without the cure, without curing, before the cure, before a cure, before it s cured, before it is cured,
  t have the cure, t have a cure, dont have the cure, t found the cure, t found a cure, cure yet, cures yet
discover: discover*, find, finds, finding, found, invent*, develop*, research, researching, creat*, make, makes,
  making, made, cash in, turn them in, hand them in, mak, to turn in, i turn in, we turn in, you turn in, he turns in,
  she turns in, turned in, turning in, to hand in, i hand in, we hand in, you hand in, handed in, handing in
eradicate: eradic*, erradic*, irradic*, wiped out, wipe out, wiping out, extinct*, eliminat*, exterminat*, sunset*,
  destroy*, kill* off, kill*, gone for good, dead disease, got rid of, totally gone, completely gone, erad, erads,
  eradded, iradic*, eradac*, stamp* out, gone forever, wiped
discard: discard*, throw*, threw, toss*, dump*, ditch*, drop, drops, dropping, bin, burn*, chuck*, trash*, burnt,
  pitch*, get rid of a card, get rid of cards, get rid of extra*, give up a card, shed, junk, scrap, disc,
  throw* away, throw* out, cycle, cycle out, mulligan, offload*, unload*, throw* it away, throw* one away,
  threw it away, throw* them away
discard_pile: discard pile*, discards, discard stack*, the discard, infection discard*, player discard*, graveyard,
  used cards, used pile, trash pile, discarded cards, discard deck, used ones, face up pile, old cards,
  played cards, dead cards, junk pile, waste pile, already turned over, been out, spent cards, from discard,
  in discard, to discard pile, out of discard
deck: deck*, pile, piles, stack*, draw pile*, draw deck, talon
draw: draw, draws, drawing, drawn, drew, pull*, come up, comes up, came up, coming up, come out, comes out,
  came out, show* up, pick* card*, pick up, picks up, picked up, picking up, pickup, refill*, top deck*,
  topdeck*, drue, new cards, more cards
flip: flip*, turn over, turned over, turning over, turns over, turned, reveal*, upside, other side, crossed out,
  turn* up, turn* it over, turn* one over, turn* them over, uncover*
epidemic: epidemic*, epi, epis, green card*, green one, green ones, scary card*, biohazard*, nasty card*, epid,
  pandemic card*, dark green card*
intensify: intensif*
shuffle: shuffl*, reshuffl*, mix, mixed in, mixing, recycl*, mixed up, mixes, scrambl*, reshuf*
infection: infect*, reinfect*, spread*, contaminat*, contagi*, green card*, green deck, infector, bad cards,
  bad card, disease card*, disease deck, disease pile, virus card*, virus deck, sickness card*, sickness pile,
  sickness deck, other deck, inf, bad part, bad stuff
rate: rate, rates, infection level, speed
marker: marker*, track, tracker, counter, meter, token, dial, scale, gauge
outbreak: outbreak*, out break*, break* out, broke out, broken out, breakout*, outbroke*, explod*, explos*, pop,
  pops, popped, popping, blow*, blew, burst*, overflow*, erupt*, spill*, go* off, went off, ob, obs, out brake*,
  outbrake*, outbreaks, boil* over, goes boom, overload*, overrun*, detonat*, bust*, blown
chain: chain*, chain reaction*, cascad*, domino*, back and forth, bounc*, loop*, ping pong, set* off,
  trigger each other, infinite*, endless*, knock on, ripple*, snowball*, reaction, reactions, chain react*, recurs*,
  set* each other off, set* it off
cube: cube*, tokens, block of, cubs, counters, dice, blocks, block, little squares, squares, plastic bits,
  wooden bits, bits, little block*, disease piece*, disease marker*, disease token*, beads, bricks, chips,
  little boxes, cubies, the blocks, those blocks, these blocks, more blocks, new blocks, any blocks, a block,
  of blocks, out of cube*
disease: disease*, virus*, illness*, sickness*, plague*, strain, strains, germ, germs, pathogen*, anthrax, typhoid,
  cholera, sars, bug, bugs, infections are, epidemy
color: color*, colour*, suit, suits, type, types
color_name: red, reds, blue, blues, yellow*, black, blacks, green, out of blue*, out of red*, out of black*,
  out of yellow*
card: card, cards, kard, kards, out of card*
player_card: player card*, player deck*, players deck, player pile, player draw*, city deck, draw pile, draw deck,
  main deck, out of player
hand: hand, hands, hold, holds, holding, held, carry*, in front of me
limit: limit*, max, maximum, cap, capped, at most, too many, more than, exceed*, up to, size, excess, surplus,
  down to, full, minimum, at least, room, how big, slot, slots, take* up, overflowing hand, hand size, handsize,
  upper, is overflowing, is full, maxed, maxed out, topped out, over the limit, over seven, over 7, m over, am over,
  i over, s over the, goes over, go over, went over, me over, him over, her over, over limit, over the hand limit,
  im over, re over, is over the
city: city, cities, town*, citys, same place, location*, a place, the place, that place, one place, places,
  which place, another place, spots, spaces, circle, circles, dot, dots, node*, sity, citty
neighbor: neighbo*, adjacent, next door, next to, nearby, near, connected, linked, surround*, around, beside,
  border*, adjoining, range, radius, one away, touch*, zone, adj, next city, next town, close to, close by, joined,
  attached, aura, aoe
pawn: pawn*, meeple*, piece, pieces, figure*, guy, dude, mini, little people, little man, little men,
  little guy*, little person, my man, avatar*, figurine*, playing piece*, peg, pegs
player: player*, people, person*, ppl, of us, p, playercount
teammate: teammate*, team mate*, friend*, partner*, buddy, mate, someone*, somebody*, else, elses,
  other player*, another player*, others, other people*, wife, husband, brother, sister, ally, allies,
  each other, bob*, alice, dave, sam, mom, mum, dad, son, daughter, girlfriend, boyfriend, roommate, uncle,
  aunt, cousin*, niece, nephew, grandma, grandpa, granny, mother, father, parents, spouse, fiance*, gf, bf, bro,
  sis, hubby, pal, coworker*, colleague*, flatmate*, in law, john, tom, mike, sarah, jane, steve, anna,
  some one, another person, other person
team: team, together, coop*, co op*, group, everyone*, everybody*, combin*, pool*, jointly, against, compet*,
  versus, traitor, same side, same team, pvp, opponent*, enemy, enemies, rival*, collaborat*, chip in,
  contribut*
action: action*, ap, action point*, moves, four things, 4 things, two things, three things, many things, act,
  acts, activit*
turn: turn, turns, round, rounds, my go, each go, every go, your go, his go, her go, whose go, tern, terns, eot,
  their go, next go, one go each, more go, last go, a go, this go
off_turn: not my turn, not his turn, not her turn, not your turn, out of turn, off turn, else s turn,
  elses turn, other player* turn*, another player* turn, other player s turn, another player s turn,
  other people* turn*, other turns, anyone s turn, anyones turn, any turn, others turn*, their turn,
  isn t my turn, isnt my turn, not my go, elses go, else s go, isnt my go, her turn, his turn, offturn, oot,
  wife s turn, husband s turn, friend s turn, friends turn, partner s turn, teammate s turn, teammates turn
phase: phase*, step, steps, stage*
board: board, map, world, table
game: game, games, playthrough, session, boardgame
win: win, wins, winning, won, winner*, victor*, beat, goal, objective, aim, wincon*, win con*, comes out on top,
  succeed*, success*, triumph*, the point of, trying to do, whats the point, what s the point, last cure,
  final cure, fourth cure, 4th cure, all four cures, all 4 cures
lose: lose, loses, losing, lost, loss, loose, defeat*, game over, dead, fail*, die, dies, died, skull, screwed,
  losscon*, beaten, crushed, doomed, toast, gameover, deck out, decked, thrashed, slaughtered, survive*, fatal,
  still alive
end: end, ends, ended, ending, finish*, done, is over, s over, it over, all over, eot, completely over,
  over right now, conclu*, its over
start: start*, begin*, began, begun, initial*, opening, at first, kick* off, lead* off, kicks things off,
  kick things off, go first, goes first, outset, leads, who leads
setup: setup, set up, setting up, prepar*, prep, get ready, table ready, unbox*, unwrap*, set it up,
  set the game up, set the board up, lay out, layout
deal: deal, dealt, dealing, deals, hand out, distribut*, starting hand*
split: split*, divid*, evenly, uneven*, equal piles, bigger pile*, smaller pile*, larger pile*
difficulty: difficult*, easy, easier, easiest, hard, harder, hardest, heroic, introduct*, beginner*, level, levels,
  mode, modes, newbie*, legendary, tough*, challeng*, gentle*, brutal*, forgiving, simpler, nightmare, too hard,
  keep losing, always lose, novice*, noob*, expert mode, crank*, ramp* up, too easy, always win, normal difficulty,
  normal mode, normal level, on normal, standard difficulty, standard mode, on standard, standard level
edition: edition*, version*, old, older, original, newer, printing, reprint*, ed
edition_2008: 2008, 2007, first edition, 1st edition, old edition, old version, old rules, original edition,
  old box, 1st ed, 1e, v1, first ed, first printing, 1st printing, original version, older version,
  older edition, old copy, old one, original game, original rules, 08, old ed
edition_2013: 2013, second edition, 2nd edition, new edition, new version, new rules, 2nd ed, 2e, v2, second ed,
  newer edition, newer version, new box, new copy, revised, current edition, latest edition
expansion: expansion*, add on, addon*, add ons
house_rule: house rule*, houserule*, house ruled, variant*, homebrew, unofficial*, optional rule*, home rule*,
  custom rule*, official*, summary, summaries, cheat sheet, we play that, setting, settings, option, options,
  toggle*, switch on, turn on, enabl*, at home we, our group, house rool, homerule*, our own rule*, tweak*,
  we always play, we always ignore, we have always
rule: rule, rules, rulebook, manual, booklet
solo: solo*, alone, by myself, single player*, singleplayer, on my own, one player, 1 player, solitaire, one person,
  just me, 1p, my self, on your own, by yourself, on his own, only me, two handed, multi handed, multihand*, lone,
  nobody to play, no one to play, without friends, no friends, without other players
population: population*, populous, populated, inhabitant*, biggest city, largest city, highest,
  number of people on, people on the card*, people on our, big number, most people, biggest pop, highest pop,
  same pop, largest pop, residents, people live, people living
tie: tie, ties, tied, tiebreak*, equal, same population, identical, its a draw, it s a draw, exact same,
  exactly the same, dead heat, tie break*, deadlock*
open: open, openly, face up, faceup, show, shows, showing, visible, public, hidden, hide, hiding, secret*,
  private, closed, face down, conceal*, to yourself, to myself, to ourselves, to themselves, on the table,
  open info, open hand*, reveal my, reveal our, secrecy, see my cards, see each other*, see my hand,
  cards revealed, revealed hand*, exposed
look: look*, see, seeing, seen, saw, peek*, peak, check*, view*, brows*, inspect*, examin*, search*, review*,
  flip through, rummag*, dig, flick* through, leaf through, glance*, flip thru, go thru, sift*, scan*, rifl*,
  thumb through, consult*, spy, go through the discard*, go through the pile, go through the used
talk: tell*, talk*, say, discuss*, communicat*, advice, advis*, table talk, chat*, speak*, announc*, out loud,
  hint*, aloud
consent: consent*, permission*, agree*, refus*, against my will, against his will, against their will, force*,
  forcing, say no, don t want, dont want, doesn t want, doesnt want, without asking, ask, asking, veto*, approv*,
  object, unwilling, willing, ok with, okay with, allow it, said yes, say yes, said no, says no, permit, dont agree,
  never agreed, without my, decline*, make me, whether i like, forced to give, be forced, do not want,
  does not want, did not want, didn t want, didnt want, asks
decide: decid*, decision*, choos*, choice*, chose*, pick, picks, final say, last word, vote*, voting, boss*,
  disagree*, argu*, overrul*, in charge, majority, outvot*, listen to, obey*, quarterback*, alpha, final word,
  overrid*, bossy, dictat*, gets to say, up to me, up to who*, telling me what, tell me what to do
mistake: mistake*, wrong*, forgot*, forget*, oops, accident*, error*, messed, screwed, misclick*, typo, incorrect*,
  missed, mismatch*, out of sync, misentr*, mistyp*, mess* up, goof*, botch*, slip* up, whoops, misplay*, overlook*,
  realised, realized, skipped a step, fat finger*, noticed, should have, was supposed to
fix: fix*, correction*, correcting, undo*, rewind*, take back, roll back, rollback, revert*, edit*, amend*, repair*,
  take it back, takeback*, redo, revers*, adjust*, manually, retcon*, backtrack*, put it right, put right,
  make it right, correct it, correct that, correct the, correct a, to correct, go back a, go back to an earlier,
  go back one
app: app, apps, referee*, api, program*, software, website, site, server, bot, seed*, digital, computer,
  physical, real cards, table game, table mode, system, this tool, the tool, engine, client, tracker app
input: input*, type in, typed, entered, enter the, enter which, enter what, enter card*, naming, name the,
  name which, name card*, specify*, report*, log, record*, submit*, tap, tapped, tapping, click*, key in,
  tell the app, tell it which, entering the, entry, i type
reject: reject*, accept*, impossible, invalid, won t let, wont let, complain*
box: box, content*, component*, come with, comes with, included, inventory, in total, total, missing, copy,
  wooden, plastic, piece count, parts, complete set, second hand, secondhand, my set, our set
called: called, name, names, named, represent*, stand for
age: age, ages, kid, kids, child*, year old, years old, minutes, how long, duration, hour, hours, playtime,
  play time, game length, old enough, young*, toddler*, yo, mins
chance: chance*, odds, probab*, likel*, possible, predict*, could come, can come, expect*
play: play, plays, played, playing, use, uses, used, using, activat*, cast
pay: pay*, paid, spend*, spent, cost*, price, use up, uses up, consum*, charge*, fee, sacrific*, expend*
free: free, for free, no action, without an action, no cost, cost* nothing
automatic: automatic*, auto, passively, by itself, just by
must: must, have to, has to, need*, requir*, mandatory, compulsory, oblig*, gotta, necessar*, forced to, optional,
  condition*, req, reqs, prereq*, half to, hafta, needed, obligated, supposed to have, does it take to, it take to,
  enough
skip: skip*, pass, passing, forgo, forfeit*, ignor*, waste*, omit*, fewer, less, sit out, do nothing, opt out,
  bypass*, pass my turn, pass my tern, pass my go, pass the turn, pass a turn
protect: stop*, protect*, prevent*, blocks, blocked, blocking, guard*, shield*, immun*, safe, cancel*, negat*,
  avoid*, cover, covers, covered, interrupt*, defend*, avert*, save us, dodge*, rescue*, cut* short, fizzle*,
  block, blocks it, blocks the, blocks an, blocks a, keep* away, ward*, nullif*, untouchable, invulnerab*,
  save me, saves us, freeze
run_out: run* out, ran out, no more, empty, empties, emptied, exhaust*, deplet*, not enough, none left, used up,
  short, shortage, gone, all out, no left, 0 left, zero left, nothing left, depleted, all used, all gone, runs dry,
  ran dry, run dry, last one, dry, are out of, re out of, is out of, am out of, m out of, all out of, were out of,
  no cards left, no cubes left, no stations left, out of blue*, out of red*, out of black*, out of yellow*,
  out of cube*, out of card*, out of station*, out of research, out of time, out of player, t enough, all placed,
  are placed already, all built, all on the board, all in use
left: left, remain*, leftover*, unused, spare*, supply, reserve, stock, the dish, the bag, the bowl, the tray
keep: keep*, kept, stay*, save, saved, saving, bank*, carry over, carries over, roll over, retain*, wait*,
  later, until, till, hang on to, hold on to, hold onto, hoard*, persist*
store: store, stores, stored, storing, stash*, on his role card, on the role card, on his card
place: put, puts, putting, place, placed, places, placing, placement*, add, adds, added, adding, get cube*,
  gets cube*, top up, fill*, put down, lay, plop*, slap* down, drop a lab, hit, hits
increase: increas*, go* up, went up, rais*, advanc*, rise*, rising, move* up, bump*
count: count, counts, counted, counting, add up, adds up, includ*, toward*, separate*, overall, altogether
replace: replac*, instead, substitut*, make up for, extra, additional, in its place, redraw*, compensat*,
  joker*, wildcard*, wild
back: back, return*, retriev*, recover*, reclaim*, restor*, get back, fish out, get* it back, get* them back,
  pick* it back up, get* that back, go* back, went back
again: again, reus*, re use, replay*, repeat*, over and over, anew, multiple times, many times, more than once,
  second time, twice, two times, 2 times, twise, x2, 2x, once more, third time, same thing twice, same action
forever: forever, permanent*, for good, out of the game, from the game, leave* the game, ever
order: order, sequence*, rearrang*, reorder*, arrang*, sort*, clockwise, structure, flow, priority, ccw, cw,
  counterclockwise, anticlockwise, counter clockwise, what comes next
resolve: resolv*, handl*, procedure, process
hurt: hurt*, harm*, sick, ill, damag*, danger*, injur*, penalty, catch the, get infected myself, burn* down,
  blown up, had the flu, had a cold, been ill, been sick
whenever: whenever, any time, anytime, at will, voluntar*, any moment, any point, on purpose, freely,
  just because, feel like
nothing: nothing, no, none, zero, 0, pointless, useless
without: without, w o
how_many: how many, how much, number of, amount, how often, no of, how may, qty
what_is: what does, what is, whats, what s, explain*, mean, means, work, works, what dose, how dose, wat does, wats,
  good for, wut, elevator pitch, in a nutshell, the gist
who: who, whos
whose: whose, mine or, his or, or mine, or his, or theirs, or hers
when: when can, when do, when does, when is, when are, when to, when should, when exactly, timing, moment,
  what point, window*
where: where
before: before, prior, ahead, in advance, beforehand, early, pre, b4
after: after, afterward*, once we, once it*, late, too late, post
during: during, middle, mid, midway, halfway, while, in progress, partway, inside, half way, amid*
between: between, inbetween, sandwiched
immediately: immediate*, right away, straight away, instant*, as soon as, right now, asap, straight,
  right after, just drew, just flipped, just drawn, just turned, just came, just got, just been, respond*,
  response, react, reacting, a second ago, a moment ago, on the spot
at_once: at once, same time, simultaneous*, one go, in a row, back to back, one action, single action, 1 action,
  same draw, one draw, b2b, all together, consecutive*
already: already, existing
still: still, anyway*, continu*, anymore, regardless, as usual, all the same, even though, even so
same: same, match*, correspond*, that color, same place, meet, meets, met, meeting, both in, both at, both standing,
  together in
different: differ*, other, another, mixed, various, foreign, vs, chang*, compar*, elsewhere, somewhere else,
  mix up
several: several, multiple, both, many
any: any, whichever, whatever, random, anything, arbitrary, anyone
anywhere: anywhere, wherever, any city, everywhere, remote*, distance, far, afar
all: all, every, each, whole, entire*, complete*, full set
only: only, just
own: own, myself, himself, herself, itself, yourself, self
new: new, fresh
first: first, 1st
next: next, following, upcoming
last: last, final
top: top
bottom: bottom, underneath, under
one: one, 1, single, once
two: two, 2, second, 2nd, double, pair, both, twice, x2, 2x, couple, dbl
three: three, 3, third, 3rd, triple
four: four, 4, fourth, 4th, fore
five: five, 5, fifth, 5th
six: six, 6, sixth, 6th
seven: seven, 7, seventh, 7th
eight: eight, 8, eighth, 8th, eigth, nine, 9, ninth, 9th, ten, 10
city_name: la, nyc, ny, sf, san fran, dc, hk, ho chi minh, saigon, st pete*, petersburg, joburg, mexico,
  peking, bombay, calcutta
game_title: pandemic, pandemic game, pandemic board game, pandemic boardgame, pandemic the board game,
  the game pandemic, game of pandemic, board game pandemic, base pandemic
known_fact: i know, we know, i understand, we understand, i get that, i realize, i realise, i m aware, i am aware,
  it s clear that, it is clear that, i gather
unknown_fact: do i know, do we know, can i know, can we know, would i know, would we know, if i understand,
  if we know, if i know, as i understand, far as i know, what i understand
contrast: but, however, though, yet, my question is
negation_before: no, non, without, without a, without the, without being the, without being a, m not the, m not a,
  am not the, am not a, im not the, is not the, s not the, re not the, are not the, he isn t the, she isn t the,
  who isn t the, who isnt the, you aren t the, neither is the, of us is the, of us is a, of us are the, of us has the,
  of us is, of them is the, neither player is the, nobody is the, nobody is, nobody has the, nobody s the,
  nobody is playing the, nobody plays the, no one is the, no one has the, no one is playing the, t have the, t have a,
  dont have the, dont have a, not have the, not have a, not playing the, not playing as the, other than the,
  apart from the, except the, except for the, besides the
negation_after: isn t in the game, is not in the game, isn t in play, is not in play, not in play, aside
strategy: best, better, strateg*, tip, tips, tactic*, worth, worthwhile, strongest, weakest, worst, overpowered,
  underpowered, optimal*, recommend*, favorite, favourite, tier, rank, ranking, balanced, unbalanced, win rate,
  winrate, win percentage, winnable, good idea, smart, wise, combo, combos, synerg*, prioriti*, focus on,
  opening move*, efficient*, effectively, underrated, overrated, most useful, least useful, any advice, more fun,
  most fun, how to beat, do you like, do you prefer, do you usually, do you normally, do you guys, do you tend,
  which is harder, which is easier, bad form, etiquette, on average
merchandise: buy, buying, purchas*, sleeve*, insert, inserts, organizer*, organiser*, replacement part*,
  replacement cube*, replacement piece*, spare part*, misprint*, dimensions, storage, for sale, in stock,
  out of print, retail*, pdf, download*, steam, ios, ipad, crash*, unlock*, multiplayer, bga, board game arena,
  tabletop simulator, colorblind*, colourblind*, color blind, colour blind, 3d print*, laminat*, anniversary, promo,
  promos, publisher, z man, zman, asmodee, card backs, playmat, warped, painting, painted, dlc
trivia: designer, designed, invented the game, leacock, released, published, what year, theme, thematic*, realistic,
  real life, real world, inspired, award*, tournament*, championship*, world record, fan made, fanmade, homemade,
  custom role*, custom event*, custom card*, scenario, scenarios, scoring, score, artwork, artist, similar to,
  games like, lesson*, classroom, sold, rule idea, variant idea, how do you teach, how to teach
benefit: benefit, benefits, advantage*, what good, good does, meanwhile, in the meantime, gain, reward*, cure do,
  cures do, curing do, cure give*, cure get us, cure change*
off_topic: chess, poker, uno, catan, monopoly, scrabble, carcassonne, ticket to ride, gloomhaven, wingspan, blackjack,
  checkers, yahtzee, cluedo, magic the gathering, mtg, dnd, pokemon, minecraft, fortnite, football, soccer,
  basketball, tennis, hockey, world cup, offside, weather, rain*, recipe*, cook*, bake*, baking, pizza*, pasta,
  restaurant*, dinner, coffee, beer, covid*, corona*, flu, symptom*, fever, headache*, cough*, cancer, pharmac*,
  appointment*, hotel*, book a, visa, airport*, luggage, baggage, train, bus, shop*, amazon, refund*, credit card*,
  bitcoin, dollar*, euro, euros, tax, taxes, salary, mortgage, password*, wifi, iphone, laptop, printer, python,
  javascript, movie*, film*, song*, music, netflix, poem*, capital of, president*, election*, volleyball, baseball,
  cricket, golf, darts, settlers, dominion, risk board game, mafia, werewolf, mahjong, backgammon, sudoku, wordle,
  flush, ebola, measles, malaria, allerg*, hangover, sunburn, diet, dentist, blood, pregnan*, puppy, garden*,
  birthday, email*, router, gas station, subway, parking, bank account, debit, insurance, news, stock market, rubik*,
  homework, essay, lose weight, translate, cheap, cheapest, what time, who are you, castling, january, february,
  april, june, july, august, september, october, november, december, this weekend s, for the weekend,
  yesterday s match, bishop, rook, knight, checkmate, robber, jenga, azul, codenames, scythe, agricola, splendor,
  terraforming, warhammer, yugioh, hearthstone, zelda, mario, xbox, playstation, nintendo, roulette, euchre, cribbage,
  canasta, spades, nba, nfl, fifa, olympic*, marathon*, workout*, gym, yoga, calori*, protein*, vitamin*, antibiotic*,
  ibuprofen, aspirin, diabet*, asthma, acne, rash, sore, throat, infected cut, std, hiv, aids, polio, smallpox,
  bubonic, black death, lockdown*, face mask*, booster*, chicken, egg, eggs, rice, soup, bread, cake*, cookie*, lunch,
  breakfast, wine, oven, fridge, kitchen, laundry, stain, stains, carpet*, plumb*, roof*, fence, lawn, mortgag*,
  loan*, invest, investing, investment*, crypto*, paypal, bank card, gift card, sim card, sd card, graphics card,
  business card, passport*, airline*, boarding, uber, taxi, traffic, driving test, driver s licen*, tire, tires,
  tyre*, vacation*, holiday*, wedding*, resume, interview*, college, universit*, degree, exam, exams, excel,
  spreadsheet*, linux, windows 10, windows 11, android, bluetooth, browser, sql, java, git, docker, facebook,
  instagram, tiktok, twitter, spotify, novel, novels, lyrics, guitar, piano, horoscope, planet*, moon, volcan*,
  earthquake*, equation*, square root, celsius, fahrenheit, kilomet*, miles, kitten*, haircut, shoes, alarm, timer,
  sandwich, sandwiches, trump, rugby, badminton, quarterback ever, go fish, hearts card game, motorway, highway,
  freeway, driveway, my car, my phone, my bike, bicycle*, bike, my boss, my ex, landlord*, customer*, business*,
  corporate, career*, become a, earn, earns, salaries, wage, wages, hiring, patients, surgery, opioid*, common cold,
  near me, things to do, time zone*, summer, winter, christmas, halloween, price of, prices, interest rate*,
  exchange rate*, heart rate*, horse*, elephant*, salmon, tomato*, vegetable*, fruit*, flower*, tree, trees, bird,
  birds, spider*, ants, mosquito*, bones, stomach*, knee*, ear, ears, teeth, tooth*, skin, hair, shirt*, dress, jeans,
  leak*, toilet*, bathroom*, bedroom*, backyard, light bulb*, battery, batteries, camera*, tv, television,
  video game*, playlist*, album*, mountain*, beach*, universe, grammar, math, maths, physics, chemistry,
  won the match, ice cube*, tap water, gin rummy, in rummy, joke, jokes, tarot, tic tac toe, nuclear, subscription*,
  paint, richest, for loop, inflation, spell, spelling of, stock exchange, public speaking, my pc, best board game*,
  forbidden island, forbidden desert, forbidden sky, spirit island, flash point, horrified, daybreak
rules_cue: we, us, our, can i, do i, may i, am i, allowed, legal, illegal, legit, permitted, cheat*
stop_word: base game, vanilla, a, an, the, i, me, my, you, your, u, ur, he, him, his, she, her, hers, it, its, they,
  them, their, s, t, m, re, ve, ll, d, im, ive, is, are, am, was, were, be, been, being, do, does, did, doing, don,
  doesn, didn, isn, dont, doesnt, didnt, isnt, cant, wont, won t, can, could, may, might, should, would, will, shall,
  have, has, had, having, to, of, in, on, at, for, with, by, as, and, or, but, if, so, then, than, that, this, these,
  those, there, theres, thats, here, what, which, how, why, when, from, into, onto, about, up, down, out, off, not,
  yes, ok, okay, pls, plz, please, thanks, hey, hi, hello, lol, um, guys, quick, question, really, actually, exactly,
  also, too, well, like, some, something, thing, things, get, gets, got, getting, go, goes, going, happen*, allow,
  allows, able, let, lets, supposed, want, wants, wanna, now, right, true, says, said, think*, claims, way, through,
  thru, per, more, because, cuz, time, times, matter, know, help, sure, wondering, come, comes, even, tho, though,
  although, gonna, very, good, bad, always, never, yet, ago, ones, part, kind, sort of, stuff, omg, wtf, idk, btw,
  literally, basically, little, real, point, plus, apply, applies, cause, causes, become, becomes, trying, try, tried,
  correct me, fine, nobody, anybody, somewhere, space, longer, rest, either, neither, nor, whether, since, unless,
  maybe, probably, currently, normally, usually, anyways, theyre, weve, youre, hes, shes, id, ill, arent, aren, wasnt,
  wasn, havent, haven, hasnt, hasn, couldnt, couldn, shouldnt, shouldn, cannot, n, y, r, b, bc, abt, ya, yeah, nope,
  lady, man, settle, insist*, reckon*, tonight, playing with, quickly, effect, affect*, case, situation, number,
  numbers, remind, seriously, totally, however, away, went, most, big, small, sec, join, eat, ate, nutshell, bit, lot,
  lots, kinda, ever, anyhow, use to, thought, told, heard, read, wonder, remember, understand, confus*, unsure,
  dispute*, ruling, clarif*, europe, asia, africa, america, usa, dose, bye, meant, everything, front, lay low, saying,
  telling me, told me, thinks, believe*, swear*, seem*, seemed, sounds, feel, feels, felt, suppose, guess*, assum*,
  suspect*, figured, apparently, obviously, clearly, surely, honestly, frankly, definitely, certainly, simply, pretty,
  fairly, quite, rather, super, absolutely, completely, technically, essentially, especially, generally, typically,
  finally, eventually, suddenly, recently, earlier, otherwise, therefore, besides, somehow, sometimes, often, almost,
  nearly, barely, hardly, perhaps, whoever, whom, upon, within, throughout, among, via, despite, except, along,
  behind, beyond, above, below, such, much, few, least, half, enough said, ridiculous, silly, stupid, dumb, crazy,
  weird, strange, odd, unfair, fair, sneaky, nonsense, rubbish, horrible, terrible, awful, nasty, scary, nice, great,
  cool, lovely, lucky, unlucky, luck, worse, huge, tiny, large, long, high, low, wide, easy enough, stuck, annoy*,
  angry, mad, upset, happy, sorry, afraid, worried, curious, convinced, adamant, stubborn, yell*, shout*, scream*,
  laugh*, fight*, debat*, quarrel*, complaining, refuses to believe, story, problem, issue, idea, reason, answer,
  answers, fact, sense, doubt, opinion, example, course, matters, deal with, give up, gave up, giving up, going on,
  turns out, turned out, figure out, work out, working out, find out, back down, hang on, hold on, at all, after all,
  of course, by the way, in fact, as well, as far as, no idea, no way, make sense, makes sense, make sure, a bit,
  right now please, evening, afternoon, today, yesterday, family, folks, everyone says, woman, girl, boy, fella,
  bloke, gal, knew, known, knows, learn*, teach*, taught, mention*, notice*, realise, realize, hope*, wish*, like to,
  liked, likes, love, hate, prefer*, wanted, wanting, tries, plan, plans, planned, offer*, suggest*, manage*, gets to,
  happened, came, coming, became, written, writes, printed, text, wording, worded, reads, forbid*, banned, prohibit*,
  valid, acceptable, alright, okey, yep, nah, hmm, uh, uhh, er, erm, ah, oh, ugh, wow, dude please, thx, ty, tia, imo,
  iirc, afaik, tbh, fyi, aka, etc, eg, ie, raw, faq, op, w, q, ppl say, wat, wen, wich, witch, wether, weather or not,
  wont to, cud, shud, wud, coz, cos, dunno, lemme, gimme, gotten, wouldnt, wouldn, werent, weren, mustn, youve,
  theyve, wed, itll, thats it, whatsoever, mine, ours, yours, theirs, ourselves, themselves, comma, period,
  question mark, full stop, night, week, day, days, dropped, floor, dog, cat, game night, basic, exact, fully, useful,
  usual, soon, ways, word, words, result, describe, exists, exception, instance, info, main, turning, set, sets, run,
  call, calls, appear*, belong*, fit, fits, bigger, smaller, larger, couch, sofa, mood, carefully, properly,
  correctly, seemingly, supposedly, thankfully, unfortunately, luckily, sadly, hopefully, nicely, badly, truly,
  mostly, merely, purely, strictly, legally, physically, personally, originally, previously, constantly, reached,
  reaches, wot, hav, wif, wiv, wer, ther, thay, thier, duz, kan, active, how do i, how can i, normal, standard,
  online, easily, on earth, in advance for, thanks in advance, thank you, cheers, any help, must be missing something,
  missing something, new player, new players, new to the game, new to this game, newbie here, noob here,
  beginner here, stupid question, silly question, last night, last week, the other day, the other night, first game,
  second game ever, first time, for the first time, who is right, who s right, whos right, who was right,
  who is correct, which of us is right, had a disagreement, had an argument, got into an argument, we argued,
  we disagree, we are arguing, settle an argument, in the end, by now, so far, any more, a while, for ages,
  at that point, at this point, makes it, that makes, which makes, which made, no one, video, youtube, forum, club,
  base ones, couldn t find, can t find anything, cant find anything, correct, thoughts, rules check, lost track,
  my understanding, started to panic, god, shit, damn, fuck, fucking, hell, important, according, similar, simple,
  perfect, fun, funny, serious, particular, particularly, consider, actual, recent, involved, related, imagine,
  details, effort, attempt, caught, glad, awesome, amazing, enjoy, forward, care, style, terms, addition, meaning,
  approach, responsible, minute, seconds, welcome, practice, subject, truth, trust, if asked before, asked before,
  first post, hi all, hello all, long time lurker, clarification needed, rules question, rule question
