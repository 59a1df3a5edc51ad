commitment =
    -# 🔒 Partie { $game } : les dés et les cartes sont déjà fixés par une graine secrète, que je révélerai à la fin. Son SHA-256 : `{ $commitment }`

opening-rolls = 🎲 Qui commence ? { $dice }.
opening-roll = { $who } fait **{ $die }**
opening-tie = 🎲 Égalité, on relance : { $dice }.
opening-starter = { $who } a le meilleur lancer et commence.

## A turn

turn-roll = { $who } fait 🎲 **{ $die }** et s’arrête { $place }.
turn-picks = L’autre carte, « { $other } », est écartée.
turn-equal-cards = Les deux cartes sont identiques : pas de choix.
turn-card-on = La carte LOS « **{ $card }** » fait avancer le pion { $day }.
turn-card-back = La carte LOS « **{ $card }** » fait reculer le pion { $day }.
turn-card-stays = La carte LOS « **{ $card }** » laisse le pion { $day }.
turn-steps-left = Encore { fields }.
turn-overshoots = { $who } fait 🎲 **{ $die }**. C’est trop : le pion ne bouge pas. Il reste exactement { fields }.
turn-wins = { $who } fait 🎲 **{ $die }** et atteint **{ $centre }** !
log-cat = son chat
log-lane = case blanche { $index }
log-centre = { $centre }
log-overshoot = c’est trop
log-said = dit { $day }
log-no-answer = sans réponse
brief-new-piece = 🧩 pièce { $count } sur 7 !
brief-no-piece = pas de pièce
brief-spare = 🪙 un jeton
brief-right-is = c’était :

piece-new = 🧩 Une nouvelle pièce : **{ $day }** !
piece-unearned = Sans bonne réponse, pas de pièce.
piece-held = La pièce du { $day } est déjà dans le puzzle : il n’y en a pas de nouvelle.
piece-spare = 🪙 La pièce du { $day } est déjà dans le puzzle : ce tour rapporte un jeton.
piece-bought = 🧩 Pour deux jetons : **{ $day }** !
piece-taken = 💥 { $who } prend **{ $day }** à { $victim } !
pieces-lost = 💥 { $who } perd { $days } !
puzzle-whole = 🏁 Puzzle complet, on rentre ! Encore { fields }.
puzzle-run = 🐈 Puzzle complet : le pion file vers son chat ! Encore { fields }.

draw-question = Aujourd’hui, c’est **{ $today }**. La carte LOS dit « **{ $card }** ». C’est quel jour ?
draw-offer-new = Carte { $number } : « **{ $card }** » → { $day }, 🧩 nouvelle pièce.
draw-offer-held = Carte { $number } : « **{ $card }** » → { $day }, pièce déjà placée.
draw-rivals = Rivaux : { $days }

answer-right = ✅ { $who } a la bonne réponse !
answer-wrong = ❌ { $who } dit { $day } : c’est faux.
answer-wrong-choice = ❌ { $who } se trompe. La réponse est :
answer-none = ❌ { $who } ne répond pas.
reason-past = Aujourd’hui, c’est { $today }, donc { $card }, { $was }.
reason-future = Aujourd’hui, c’est { $today }, donc { $card }, ce sera { $day }.
reason-same = On est { $today }, et « { $card } », c’est ce jour même.
fact-past = { $card }, { $was }.
fact-future = { $card }, ce sera { $day }.
fact-same = { $card }, c’est { $day }.
step-on = { $steps }, puis { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } plus tard
step-back = { $steps }, puis { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } plus tôt

## Who is next, and where everyone stands

prompt-roll = { $who }, à toi !
prompt-answer = { $who }, choisis le jour !
prompt-option = { $who }, choisis la réponse !
prompt-pick = { $who }, choisis ta carte !
prompt-play = { $who }, à toi !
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
button-rules = Règles
button-roll = Lancer
button-resume = Reprendre
button-back = Me revoilà
button-words = Mots
button-close = Clore la manche
button-advance = Manche suivante
button-report = Bilan
button-results = Mon score
button-cancel = Retour
