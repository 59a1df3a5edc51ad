colour-red = rouge
    .pawn = Le pion rouge
    .team = Équipe rouge
colour-blue = bleu
    .pawn = Le pion bleu
    .team = Équipe bleue
colour-green = vert
    .pawn = Le pion vert
    .team = Équipe verte
colour-yellow = jaune
    .pawn = Le pion jaune
    .team = Équipe jaune

level-easy = facile
level-normal = normal
level-expert = expert
someone = Quelqu’un
mode-classic = classique
mode-quiz = quiz
mode-riddles = énigmes
mode-tactics = tactique
mode-party = équipes
mode-rivals = rivaux
menu-about-classic = Tu lances le dé, puis une carte LOS (chance) déplace encore ton pion.
menu-about-quiz = Trouve le jour qu’indique la carte. Seule une bonne réponse rapporte la pièce.
menu-about-riddles = Le quiz avec des cartes plus dures, comme « deux jours avant demain ».
menu-about-tactics = Après le lancer, tu reçois deux cartes et tu en choisis une.
menu-about-party = Le quiz en équipes, jusqu’à 200 personnes qui répondent en même temps.
menu-about-rivals = Joue une carte parmi trois. Arrive sur le même jour qu’un rival et prends-lui une pièce.
layout-compact = compact
layout-full = complet

finish-reach = il suffit d’atteindre le centre
finish-exact = il faut un lancer exact
pace-book = normal
pace-quick = rapide

clock-none = sans limite
clock-seconds = { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
clock-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
clock-hours = { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
clock-days = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

fields = { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    }

place-cat = près de son chat
place-lane = { $index ->
        [1] sur la première case blanche
        [2] sur la deuxième case blanche
       *[3] sur la troisième case blanche
    }
place-centre = sur la case { $centre }
place-in-week = { $day } de la semaine { $week }

yes = oui
no = non
