## Who plays

seat-computer = { $cat } (ordinateur)
seat-computer-level = { $cat } (ordinateur, { $level })
seat-guest = { $cat } (invité)
seat-guest-of = { $cat } (invité de { $person })
seat-stand-in = { $cat } (remplaçant)

## The start

commitment = -# 🔒 Les dés et les cartes sont scellés. SHA-256 : `{ $commitment }`
opening-rolls = 🎲 Qui commence ? { $dice }.
opening-roll = { $who } fait **{ $die }**
opening-tie = 🎲 Égalité, on relance : { $dice }.
opening-starter = { $who } a le meilleur lancer et commence.

## A move

turn-die = { $who } fait **{ $die }**.
turn-roll = { $who } fait **{ $die }** et s’arrête { $place }.
turn-card-on = La carte **{ $card }** mène { $day }.
turn-card-back = La carte **{ $card }** ramène { $day }.
turn-card-week-on = La carte **{ $card }** fait avancer d’une semaine entière.
turn-card-week-back = La carte **{ $card }** fait reculer d’une semaine entière.
turn-card-stays = La carte **{ $card }** laisse le pion sur place.
turn-plays = { $who } joue **{ $card }** et arrive { $place }.
turn-meets = 💥 { $rival } était aussi sur un { $weekday } : { $who } lui prend un jour manquant, **{ $day }** !
turn-equal-cards = Les deux cartes sont identiques : pas de choix.
turn-steps-left = Avec ses sept pièces, { $who } file vers le centre, à { fields }.
turn-overshoots = { $who } fait **{ $die }**. C’est trop : le pion ne bouge pas. Il reste exactement { fields }.
turn-wins = { $who } fait **{ $die }** et atteint **{ $centre }**, le centre !
turn-earlier = Plus tôt : { $what }

## What it earns

piece-new = 🧩 { $who } gagne la pièce du **{ $day }**.
piece-count = Cela fait { $count } sur 7.
piece-held = { $who } a déjà { $day } et ne gagne donc rien.
piece-spare = 🪙 { $who } a déjà { $day } et reçoit un jeton. Deux valent une pièce.
piece-bought = 🧩 { $who } a déjà { $held } et échange deux jetons contre **{ $day }**.
piece-taken = 💥 { $who } prend **{ $day }** à { $rival } !
piece-played = { $who } joue **{ $card }** et gagne **{ $day }**.
piece-none-to-take = { $rival } était aussi sur un { $weekday }, mais n’a rien qui manque à { $who }.
puzzle-whole = 🏁 { $who } a les sept pièces et file vers le centre, à { fields }.
puzzle-run = 🐈 { $who } a les sept pièces et bondit à { fields } du centre !

## A decision

draw-question = Aujourd’hui, c’est **{ $today }**. La carte dit « **{ $card }** ». C’est quel jour ?
draw-offer-new = 🧩 **{ $card }** mène { $day } et rapporte une pièce.
draw-offer-held = **{ $card }** mène { $day }, que tu as déjà.
draw-chance = Tu peux voler une pièce sur un { $weekday }.
draw-either = { $first } ou { $second }
draw-same-cards = Les trois cartes sont identiques, il n’y a donc qu’un bouton.

## An answer

answer-right = ✅ { $who } a la bonne réponse.
answer-wrong = ❌ { $who } dit { $day }, se trompe et ne gagne rien.
answer-wrong-choice = ❌ { $who } se trompe et ne gagne rien.
answer-none = ❌ { $who } ne répond pas et ne gagne rien.
answer-solution = La bonne réponse : **{ $right }**
answer-instead = La bonne réponse est **{ $right }**, et non ~~{ $said }~~.
answer-fault = La réponse ~~{ $said }~~ est fausse.
reason-past = Aujourd’hui, c’est { $today }, donc { $card }, { $was }.
reason-future = Aujourd’hui, c’est { $today }, donc { $card }, ce sera { $day }.
reason-same = On est { $today }, et « { $card } », c’est ce jour même.
fact-past = { $card }, { $was }.
fact-future = { $card }, ce sera { $day }.
fact-same = { $card }, c’est { $day }.
step-on = De là, avance de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
step-back = De là, recule de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.

## Who is next, and where everyone stands

prompt-roll = { $who }, à toi de lancer le dé !
prompt-answer = { $who }, choisis le jour !
prompt-option = { $who }, choisis la réponse !
prompt-pick = { $who }, choisis ta carte !
prompt-play = { $who }, tu fais { $die }. On est **{ $today }**. Joue une carte !
prompt-deadline = Fin du délai <t:{ $when }:R>.
prompt-computer = { $who } va jouer.
prompt-stand-in = Un remplaçant va jouer pour { $who }.
prompt-paused = La partie est en pause ; chaque joueur peut la reprendre. Prochain tour : { $who }.
prompt-held-pause = En pause jusqu’à ce que l’hôte ou un modérateur reprenne.
prompt-time-limit = ⏳ Le temps de jeu se termine <t:{ $when }:R>.
prompt-last-round = ⏳ Temps écoulé : dernière manche. Fin au plus tard <t:{ $when }:R>.
standing-away = 💤 un remplaçant joue
standing-vacant = place libre : `/dni join`
puzzle-empty = Il manque les sept jours.
puzzle-lacks = Il manque : { $days }.
puzzle-spare = Un jeton en réserve.
puzzle-complete = { $steps ->
        [0] Le puzzle est complet et le pion est au centre.
       *[other] Le puzzle est complet. Encore { fields }.
    }

## Buttons

button-rules = Règles
button-roll = Lancer
button-resume = Reprendre
button-back = Me revoilà
button-words = Mots
button-close = Clore la manche
button-advance = Suite
button-report = Bilan
button-results = Mon score
button-cancel = Retour
