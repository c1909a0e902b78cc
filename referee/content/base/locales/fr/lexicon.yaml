# French words for the concepts of rulings/search/concepts.yaml. Model-written.
#
#   concept: word, stem*, a phrase, stem* in a phrase*
#
# A stem matches every word that begins with it. The longest phrase wins, then a whole word, then the
# longest stem. Case and accents do not matter. An entry listed under two concepts means either.
# The names of cities, roles and event cards come from the language's names.yaml as well.

medic: médecin*, medic, toubib*, docteur*, doc, infirmier*, soigneur*, orange
scientist: scientifique*, savant*, scientif*, pion blanc, bonhomme blanc
researcher: chercheu*, marron, brun
dispatcher: répartit*, dispatch*, régulat*, coordinat*, rose, violet, mauve, pion violet, pion mauve
operations_expert: expert* aux opération*, expert* en opération*, expert* des opération*, expert* opération*,
  expert*, opérations, ops, ingénieur*, constructeur*, bâtisseur*, vert clair
contingency_planner: planificat*, planificat* d urgence*, planif*, urgence*, turquoise, bleu clair
quarantine_specialist: spécialiste en mise en quarantaine, spécialiste*, quarantaine*, spé, mise en quarantaine,
  vert foncé
role: rôle*, personnage*, perso, persos, pouvoir, pouvoirs, capacité*, compétence*, carte rôle
airlift: pont* aérien*, transport aérien, aérien*, héliport*, aéroport* spécial, hélico*
forecast: prévision*, prédiction*, pronostic*
government_grant: subvention*, subvention* publique*, subvention* gouvernement*, gouvernement*, subv
one_quiet_night: nuit* tranquille*, nuit* calme*, nuit* paisible*, par une nuit tranquille, nuit, tranquille
resilient_population: population* résilient*, population* résistant*, résilien*, résistant*, pop résilient*,
  population* immunisé*
event: évènement*, carte* évènement*, évent*, carte* spéciale*, évén*
drive: voiture*, condui*, rouler, route, bateau*, ferry, traversier*, transbordeur*, à pied, marcher
line: ligne*, trait, traits, liaison*, lien, liens, chemin*
edge: bord, bords, océan*, pacifique, atlantique, mer, côté du plateau, autre côté, autre bout, tour du monde,
  traverser
fly: vol, vols, voler, vole, volant, envol*, avion*, téléport*, billet*
direct_flight: vol* direct*, direct
charter_flight: charter*, nolis*, affrét*
shuttle_flight: navette*, station à station, entre deux stations, entre stations, entre les stations,
  entre 2 stations, station à une autre, station à l autre, labo à l autre, entre deux labos
move: déplac*, boug*, aller, voyag*, envoy*, envoi*, amen*, amèn*, emmen*, ramen*, rejoin*, mouvement*,
  transport*, me rendre, se rendre, déménag*, téléporter un
enter: arriv* dans, arriv* sur, entre dans, entrer, entrant, travers*, pass* par, pass* dans, en passant, passage,
  atterri*, arrivée, traverser une, traverser la ville
destination: destination*, ville d arrivée, où je vais, où on va, où je veux aller
stand: se trouv*, me trouv*, où je suis, où on est, où il est, où elle est, être dans, être sur, être à,
  sur place, actuel*, présent*, présence, y être, je suis à, je suis dans, est dans, est sur
build: constru*, bâti*, install* une, créer une
station: station*, station* de recherche*, centre* de recherche*, labo*, centre*, base, bases, maisons,
  maisonnette*, hôpita*, cdc, petite* maison*, maison* blanche*, une maison, cabane*
treat: trait*, soign*, soin, soins
remove: enlev*, enlèv*, retir*, nettoi*, nettoy*, supprim*, ôte*, dispar*, débarrass*, vider, effac*, élimin*,
  bannir, partent, vire, virer, viré*, virent
share: partag*, connaissance*, échang*, donn*, don, refil*, filer, file, transm*, transf*, céd*,
  pass* une carte, pass* des cartes, pass* la carte, pass* un évènement, prêter, troc
take: prend*, pren*, pris, prise, reçoi*, recev*, reçu*, piqu*, récup*, prélèv*
cure: remède*, vaccin*, antidote*, guérir, guérison*, guérit, fiole*, flacon*, médicament*, sérum*, cure
cured: guéri, guérie, guéries, guéris, remède trouvé, remède découvert, a le remède, après le remède,
  remède est trouvé, remède est découvert, soignée, soignées, a trouvé le remède, a découvert le remède,
  avons le remède, avons trouvé le remède, a déjà le remède, avait le remède
uncured: pas guéri*, non guéri*, pas encore guéri*, pas de remède, pas le remède, pas encore le remède,
  pas encore de remède, sans remède, sans le remède, aucun remède, avant le remède
discover: découv*, trouv*, invent*, développ*, fabriqu*, créer
eradicate: éradi*, éradiq*, irradiq*, extermin*, anéanti*, détrui*, éliminé*
discard: défauss*, jet*, balanc*
discard_pile: la défausse, défausses, pile* de défausse, sa défausse, défaussées, une défausse, cimetière,
  poubelle
deck: paquet*, pile, piles, tas, deck*, la pioche, pioches, talon, de pioche
draw: pioch*, repioch*, tir*, pige*, sort, sorti*, sortent, tomb*, ressort*
flip: retourn*, révél*, révèl*, dévoil*
epidemic: épidém*, épi, carte* verte*
intensify: intensif*
shuffle: mélang*, remélang*, brass*, rebrass*, battre, rebat*
infection: infect*, propag*, contamin*, réinfect*, répand*, contagi*, propa, carte* verte*
rate: vitesse*, taux, niveau de propag*, niveau d infection, accélération
marker: marqueur*, piste*, jeton*, compteur*, curseur*, jauge*, échelle
outbreak: éclosion*, éclo*, explos*, pète*, péter, pété, foyer*, flambée*, éclat*, débord*, éruption*,
  sautent, ville* saute, ça saute
chain: chaîne*, réaction* en chaîne, cascade*, domino*, boucle*, infini*, ping pong, enchaîn*, mutuellement,
  déclench*, en série
cube: cube*
disease: maladie*, virus, souche*
color: couleur*
color_name: rouge*, bleu*, jaune*, noir*, vert, verte*, verts
card: carte*
player_card: carte* joueur*, pioche joueur*, paquet joueur*, pile joueur*, deck joueur*, pioche des joueurs,
  paquet des joueurs
hand: main, mains, tenir, détien*, déten*
limit: limit*, max, maxi, maxim*, plus de 7, plus de sept, plus de 6, plus de six, plus de 3, plus de trois,
  trop, dépass*, au plus, excéd*, surplus, plafond, pleine*, redescend*
city: ville*, cité*
neighbor: voisin*, adjacent*, à côté, autour, relié*, connecté*, alentour*, limitroph*, proche*, portée
pawn: pion*, figurine*, bonhomme*, meeple*
player: joueur*, joueuse*, personnes, gens
teammate: coéquipi*, équipier*, ami, amie, amis, pote*, copain*, copine*, partenaire*, quelqu*, qqn, qqun,
  autre* joueur*, les autres, des autres, aux autres, allié*, collègue*, un autre
team: équipe*, ensemble, coop*, commun, groupe, tout le monde, contre, cumuler nos, réunir, compétiti*
action: action*, pa
turn: tour, tours, manche*
off_turn: hors de mon tour, hors de son tour, hors tour, dehors de son tour, dehors de mon tour,
  tour d un autre, tour des autres, tour de quelqu*, pas mon tour, pas son tour, tour adverse
phase: phase*, étape*
board: plateau*, monde, table, map
game: jeu, jeux, partie*
win: gagn*, victoire*, vainq*, but, objectif*, remport*
lose: perd*, défaite*, game over, foutu*, tête de mort
end: fin, fini*, termin*, arrête, achev*, bout, m arrêter, s arrêter
start: début*, commenc*, départ, démarr*, initia*, entam*, on part
setup: mise en place, prépar*, install*, mettre en place
deal: distribu*, main de départ
split: divis*, sépar*, répartir, égales, égaux, inégal*, gros, grosses, petits, petites, inégaux
difficulty: difficult*, difficile*, facile*, dur, dure, héroï*, débutant*, initiation, standard, normal,
  niveau*, mode, corser
edition: édition*, version*, réédition*
edition_2008: ancien*, première édition, première version, vieille*, original*, 1ère édition, v1
edition_2013: nouvelle édition, nouvelle version, deuxième édition, seconde édition, récente, v2
expansion: extension*
house_rule: règle* maison, variante*, maison, offici*, optionnel*, résumé*, aide de jeu, chez nous, option,
  options
rule: règle*, livret, notice
solo: solo, jouer seul*, tout seul, toute seule, joue seul*, solitaire, un seul joueur, 1 joueur, sans amis,
  sans partenaire*
population: population*, habitant*, peuplé*, plus grande ville, plus grosse ville
tie: égalité*, ex aequo, ex æquo, même population, départag*, autant d habitants, identique*
open: visible*, ouvert*, à découvert, montr*, cach*, secret*, secrèt*, public*, publiqu*, face visible,
  cartes sur table, étal*
look: regard*, voir, voit, vu, vue, consult*, fouill*, vérifi*, examin*, coup d œil, parcour*, feuillet*
talk: dire, parl*, discut*, communi*, annonc*, conseil*
consent: accord, consent*, permission*, autorisation*, refus*, gré, volonté, forc*, veux pas, veut pas,
  demand*, avis, impos*, oppos*
decide: décid*, décision*, chois*, choix, dernier mot, vot*, tranch*, désaccord*, majorit*, obéi*, à ma place
mistake: erreur*, tromp*, oubli*, mauvais*, mal, faux, fausse, gour*, planté, bourde
fix: corrig*, correction*, répar*, rectifi*, revenir en arrière, retour en arrière, rattrap*, modifi*,
  annuler un coup, annuler le coup, annuler mon coup
app: appli, applis, application*, arbitre*, logiciel*, programme*, site, système, physique*, vraies cartes,
  graine
input: saisi*, indiqu*, nomm*, précis*, renseign*, déclar*, rentr*, tap*, spécifi*, écri*, cliqu*
reject: rejet*, rejett*, accept*, impossible*, invalide*
box: boîte*, contenu*, contient, matériel*, composant*, total, en tout, fourni*
called: appel*, nom, noms, représent*, correspondent
age: âge, ans, enfant*, minute*, combien de temps, durée, heure*, à partir de quel âge
chance: chance*, probab*, risque*, peut sortir, peuvent sortir, peuvent tomber, peut tomber, possibles
play: jouer, joue, joues, jouent, joué*, jouons, jouable*, jouant, utilis*, activ*, servir
pay: pay*, paie*, coût*, dépens*, consomm*, prix
free: gratuit*, gratos, sans action
automatic: automati*, auto, d office, passi*
must: doi*, dev*, faut, faudr*, oblig*, besoin, nécess*, requi*, condition*, suffi*, facultati*
skip: saut*, passer, passe son tour, pass* mon tour, pass* son tour, ignor*, renonc*, zapp*, moins
protect: protég*, protèg*, protect*, empêch*, bloqu*, stopp*, arrêter, annul*, évit*, immun*, abri,
  interromp*, contrer, sauver, prévenir, couvr*, neutralis*
run_out: épuis*, vide, vides, vidée, manqu*, plus de, plus assez, pas assez, à court, pénurie, rupture,
  plus aucun*, a plus, reste plus
left: rest*, inutilis*, réserve*, stock, non utilis*
keep: gard*, conserv*, report*, économis*, attend*, plus tard, jusqu*, restent
store: entrepos*, stocke*, stocké*, sur sa carte, de côté
place: pos*, plac*, met, mets, mettre, mettent, mis, ajout*, rajout*, complét*, complèt*, remett*
increase: augment*, avanc*, monte, monter, grimp*, progress*
count: compt*, addition*, cumul*, inclu*, séparément
replace: remplac*, à la place, au lieu, supplémentaire*, en plus, compens*, repioch*
back: remet*, remis*, revien*, reven*, retour, repren*, récup*, replac*, remett*
again: à nouveau, de nouveau, réutilis*, rejou*, refai*, répét*, recommenc*, deux fois, 2 fois,
  plusieurs fois, deuxième fois, seconde fois, combien de fois, indéfini*, recycl*
forever: définiti*, pour toujours, pour de bon, du jeu, permanen*, hors jeu
order: ordre*, déroul*, réorganis*, réordonn*, réarrang*, arrang*, trier, class*, séquence*, sens, rang*
resolve: résou*, résol*, gér*, gèr*, procéd*, appliqu*
hurt: bless*, mour*, meur*, malade, malades, danger*, dégât*
whenever: importe quand, tout moment, quand je veux, quand on veut, volontaire*, exprès, librement, à volonté
nothing: rien, aucun*, zéro, inutile*
without: sans
how_many: combien, nombre*, cb, cmb, cbien
what_is: que fait, c est quoi, à quoi sert, sert, fait quoi, fonctionn*, marche, expliqu*, veut dire,
  qu est ce qu un*
who: qui commence, qui décide, qui joue, c est qui, qui choisit, qui débute, ki
whose: de qui, à qui, mienne*, sienne*
when: quel moment, quand peut, quand est, quand jouer, quand on peut, moment, timing
where: où va, où vont, où met, d où
before: avant, d abord, à l avance, préalable
after: après, ensuite, une fois que, une fois le, une fois la
during: pendant, durant, milieu, en cours, lors, en plein*
between: entre
immediately: immédiat*, tout de suite, aussitôt, dès que, dès qu, directement, instantan*, vient de, viens de,
  vient d, sur le champ, réagi*
at_once: d un coup, même temps, à la fois, simultan*, d affilée, à la suite, de suite, une seule action,
  coup sur coup, d un seul coup
already: déjà
still: encore, toujours, quand même, continu*, malgré
same: même, mêmes, correspond*, pareil*
different: différen*, autre, autres, chang*, divers*
several: plusieurs, les deux, multiple*
any: importe quel*, importe laquelle, importe lequel, importe qui, importe quoi, quelconque, au choix
anywhere: importe où, partout, où je veux, où on veut, où il veut, à distance, loin, importe quelle ville
all: tous, toutes, tout, toute, chaque, chacun*, entier*, entièr*, totalité
only: seulement, juste, uniquement
own: propre*, lui même, elle même, moi même, soi
new: nouveau*, nouvel*
first: premi*, 1er, 1ère
next: prochain*, suivant*
last: derni*
top: dessus, haut, sommet
bottom: dessous, bas, fond, sous
one: seul, seule, une fois, unique
two: deux, deuxième*, second*, double*
three: trois*, triple
four: quatre, quatrième*
five: cinq*
six: six, sixième*
seven: sept, septième*
eight: huit*, neuf, neuvième*
game_title: pandémie, pandemic, jeu pandémie, jeu pandemic, partie de pandémie, partie de pandemic,
  jeu de société pandémie, jeu de société pandemic
known_fact: je sais que, je sais qu, je sais bien, on sait que, on sait qu, je comprends que, je comprends qu,
  j ai compris que, j ai compris qu, j ai bien compris, je sais comment, je sais combien
unknown_fact: comment on sait, comment je sais
contrast: mais, par contre, cependant, en revanche
negation_before: sans, sans le, sans la, sans l, sans être, pas de, pas d, suis pas, suis pas le, suis pas la,
  suis pas l, n est pas le, n est pas la, n est pas l, a pas le, a pas la, a pas l, nous n est, nous n est le,
  nous n est la, nous n est l, deux n est, deux n est la, deux n est le, personne n est, personne n est le,
  personne n est la, personne n est l, personne ne joue le, personne ne joue la, aucun, aucune, hors, à part le,
  à part la, sauf le, sauf la
negation_after: n est pas en jeu, n est pas dans la partie
strategy: meilleur*, stratégi*, tactique*, astuce*, des conseils, vaut le coup, vaut il, vaut la peine, vaut mieux,
  plus fort, plus forte, plus faible, pire, optimal*, recommand*, préféré*, rentable, taux de victoire
merchandise: achet*, achat, protège carte*, pochette*, sleeve*, rechange, rangement, télécharg*, pdf, steam, daltoni*,
  éditeur, dimensions
trivia: auteur, créateur, conçu, leacock, quelle année, tournoi*, thème, réaliste, scénario*, score, illustrat*,
  similaire*
benefit: avantage*, intérêt, bénéfice*, apporte*, en attendant, entre temps
off_topic: échecs, belote, tarot, poker, dames, rami, loup garou, aventuriers du rail, catane, foot, football,
  rugby, tennis, coupe du monde, ligue, météo*, quel temps, pleu*, recette*, cuisin*, cuire, cuisson, gâteau*,
  crêpe*, pizza*, resto*, dîner, vin, bière, covid*, grippe*, symptôme*, fièvre, toux, rhume, mal de tête,
  pharmaci*, rendez vous, rdv, hôtel*, vacances, sncf, métro, impôt*, bancaire, crédit, mot de passe, film*,
  chanson*, musique*, blague*, poème*, capitale, président*, élection*, pétanque, basket*, volley*, dixit,
  rubik*, dent, dents, dentiste*, gorge, maigrir, régime, allergi*, gastro, essence, vitale, banque,
  anniversaire, cadeau*, jardin*, œuf*, oeuf*, ski, acheter, pas cher, moins cher, euros, restaurant*, traduire,
  quelle heure, week end, match, carte grise, comment devenir, salaire*, cancer*, vélo*, ma voiture, sport,
  sports, université*, examen*, école*, loyer*, chemise*, cheval, chevaux, tomate*, tourisme, touristique*,
  mariage*, noël, mon patron, entretien d embauche, oreille*, ventre, volcan*, planète*, internet, mon chat,
  mon chien, fourmi*, j ai mal à, hors jeu au, cavalier*, morpion, abonnement*
elided: c, d, j, l, m, n, s, t, qu, jusqu, lorsqu, puisqu, quelqu
rules_cue: on peut, autorisé, permis
stop_word: le, la, les, l, un, une, des, du, de, d, à, au, aux, en, y, et, ou, mais, donc, si, s, que, qu, qui, quoi,
  quel*, comment, pourquoi, quand, est, ce, c, ça, cela, cet, cette, ces, celle*, celui, ceux, je, j, tu, il, elle,
  on, nous, vous, ils, elles, me, m, te, t, se, lui, leur, leurs, moi, mon, ma, mes, son, sa, ses, notre, nos, ne, n,
  pas, plus, non, oui, dans, sur, pour, par, avec, vers, chez, depuis, comme, suis, es, sont, sommes, être, été,
  était, sera, ai, as, avons, ont, avoir, avait, eu, peut, peux, peuvent, puis, pouvons, pourr*, possible, droit,
  permet*, autorisé*, fait, faire, fais, font, va, vais, vont, veut, veux, se passe, passe t il, arrive, alors, aussi,
  bien, vraiment, exactement, svp, stp, merci, bonjour, salut, fois, dit, ya, même si, dont, là, ici, truc, cas, ème,
  e, ere, er, pk, pq, ok, agit, ait, soit, soient, ci, case, coup, effet, endroit, existe, façon*, faites, faite,
  genre, hors, laquelle, lequel, lesquel*, maintenant, mieux, ni, passe, qqch, chose, selon, tt, vaut, vient, vite,
  très, trop bien, bon, bah, ben, du coup, parce, car, puisque, lorsqu*, alors que, voilà, vrai, normal qu,
  normal que, jamais, provoqu*, concern*, aurai*, serai*, avez, êtes, veux dire, voudr*, sais, savoir, pense*, mdr,
  jpeux, jsuis, keske, kan, koi, ds, pr, tjs, tjrs, ke, grand*, temps, voul*, veul*, croy*, crois, usage, peu,
  beaucoup, assez, souvent, déso, disput*, affirm*, prétend*, compris, comprend*, souvien*, rappel*, en train, europe,
  asie, afrique, amérique, qui a raison, hier soir, première fois, merci d avance, toi, eux, ceci, également,
  notamment, afin, cependant, toutefois, surtout, tellement, absolument, finalement, rapidement, particulièrement,
  bientôt, bref, hein, ouais, voici, moyen, manière, semble, dirait, fallait, pouvait, allait, avaient, ayant, seront,
  fera, pu, puisse, vas, allez, dis, doute, croire, espère, connais, entendu, essaie, essayer, envie, aime, simple,
  grave, impression, propos, sujet, plupart, certain, grâce, merde, putain, mec, gars, meilleur, cherche, chercher
