## The lobby

lobby-mode = Mode : **{ $mode }**. { $about }
lobby-topics = 📚 Thèmes : **{ $topics }**
lobby-meanings = Les traductions sont en { $language }.
lobby-details = Arrivée : { $finish } · Temps par tour : { $clock } · Cartes : { $cards }
lobby-teams-details = Arrivée : { $finish } · Temps de réponse : { $clock } · Cartes : { $cards }
lobby-limit = ⏳ Durée limite : { $length }
lobby-quick = 🪙 Rythme rapide : deux jetons valent une pièce.
lobby-held-seat = { $colour } : *place réservée pour* { $who }
lobby-free-seat = { $colour } : *place libre*
lobby-host = { $who } · hôte
lobby-guest = { $who } · avec { $person }
lobby-host-apart = 👑 Hôte : { $who }
lobby-team = { $team } ({ $count }) : { $people }
lobby-empty-team = { $team } : *encore personne*
lobby-and-more = { $people } et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
lobby-teams-waiting = Appuie sur **Rejoindre**. Il faut deux équipes ; l’une peut être un ordinateur.
lobby-report = L’hôte verra un bilan avec le nom et les réponses de chaque personne.
lobby-invited = Invitation à la revanche : { $people }
lobby-waiting = Il faut 2 à 4 personnes. Appuie sur **Rejoindre**, ou ajoute un ordinateur ou un **Invité** qui joue sur ton téléphone.
lobby-awaiting = On attend { $people }. Les places réservées se libèrent <t:{ $when }:R>.
lobby-ready = Tout est prêt ! On peut encore appuyer sur **Rejoindre** ; l’hôte appuie sur **Commencer**.
lobby-full = La table est complète ! L’hôte appuie sur **Commencer**.
lobby-closes = S’il ne se passe rien, cette table ferme <t:{ $when }:R>.
commitment =
    -# 🔒 Partie { $game } : les dés et les cartes sont déjà fixés par une graine secrète, que je révélerai à la fin. Son SHA-256 : `{ $commitment }`

## News

news-opened = { $who } ouvre une table.
news-rematch = { $who } propose une revanche.
news-joined = { $who } prend place.
news-left-lobby = { $who } quitte la table.
news-kicked-from-lobby = { $by } exclut { $who } de la table.
news-mode-changed = { $who } choisit le mode : { $mode }.
news-pace-changed = { $who } choisit le rythme { $pace }.
news-cards-changed = { $who } choisit la langue des cartes : { $cards }.
news-topics-changed = { $who } choisit les thèmes.
news-topics-cleared = { $who } retire les thèmes.
news-teams-changed = { $who } fixe le nombre d’équipes à { $teams }.
news-left-for-good = 🚪 { $who } quitte la partie.
news-kicked-for-good = 🚪 { $by } exclut { $who } de la partie.
news-barred = 🚪 { $by } interdit à { $who } de revenir dans cette partie.
news-new-host = { $who } devient l’hôte.
news-timed-out = ⏰ Le temps est écoulé, alors je joue ce tour.
news-stood-in = 🤖 Un remplaçant joue ce tour.
news-went-away = 💤 { $who } a manqué trois tours de suite : un remplaçant prend le relais. `/roll` permet de reprendre sa place.
news-came-back = 🙋 { $who } est de retour.
news-left = 🚪 { $who } quitte la partie. Un remplaçant continue, et `/dni join` permet de prendre la place.
news-kicked = 🚪 { $by } exclut { $who } de la partie. Un remplaçant continue, et `/dni join` permet de prendre la place.
news-took-over = 🙋 { $who } prend la place libre.
news-paused = ⏸️ { $who } met la partie en pause.
news-all-away = ⏸️ Il n’y a plus personne, alors je mets la partie en pause.
news-finished = 🏁 { $by } termine la partie.
news-time-up = 🏁 Le temps est écoulé : la partie s’arrête ici.
news-abandoned = 🛑 Personne n’a joué depuis deux semaines : la partie est terminée. `/dni start` en ouvre une autre.
news-thread-locked = ⏸️ Le fil a été verrouillé, alors je mets la partie en pause.
news-resumed = ▶️ { $who } relance la partie après la pause.
news-carried-on = ▶️ { $who } relance la partie.
news-reset = 🛑 { $by } annule cette partie. `/dni start` en ouvre une autre.
news-replaced = 🛑 { $by } ferme la partie abandonnée et en ouvre une autre.
news-deserted = 🛑 La dernière personne a quitté la table : la partie est terminée. `/dni start` en ouvre une autre.
news-expired = 🛑 Après 30 minutes sans activité, cette table est fermée. `/dni start` en ouvre une autre.
news-channel-gone = 🛑 Le salon de cette partie n’existe plus.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }) : { $seats }
fold-earlier = Cette partie continue plus bas.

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

## The end

ending-winner = ## 🏆 { $who } gagne !
ending-level = Personne n’a encore de pièce, donc pas de classement.
ending-length = La partie a duré { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
ending-steps = à { fields }
ending-series = 🔁 Victoires dans cette série : { $score }
ending-best = 🎓 Le plus de bonnes réponses : { $people }
uncounted-mode = Les parties en équipes ne sont pas classées.
uncounted-guest = Une partie avec un invité ne compte ni pour le classement ni pour les statistiques.
uncounted-unfinished = Cette partie ne compte ni au classement ni dans les statistiques : elle n’a pas été jouée jusqu’au bout.
uncounted-no-opponent = Cette partie n’est pas classée : il faut deux personnes qui jouent chacune cinq tours.
uncounted-late = Elle ne compte pas pour { $people } : la place a été prise dans la seconde moitié de la partie.
uncounted-few-turns = Elle ne compte pas pour { $people } : il faut jouer cinq tours soi-même.
uncounted-quit = Pour { $people }, elle compte comme une dernière place, pour abandon ou tours manqués.
ending-walkover = Elle compte comme une victoire pour { $people }, car personne d’autre n’est resté.
proof =
    🔓 La graine de la partie { $game } : `{ $seed }`
    Son SHA-256, publié avant le premier lancer : `{ $commitment }`
    -# Le fichier est le relevé de la partie. Tout le monde peut y vérifier chaque lancer dans un terminal avec `dni verify`.
replay = 🎞️ La partie { $game } en images : { $seats }

## Alt text

alt-board = Le plateau : un circuit de quatre semaines.
alt-pawn = { $pawn } est { $place }.
alt-next = Prochain à jouer : { $pawn }.
alt-winner = Le gagnant est { $pawn }.
alt-today = { $pawn } fait { $die }, et son « aujourd’hui » est { $day }.
alt-face-up = Les cartes sur la table : { $cards }.
alt-puzzle = { $pawn }, pièces du puzzle : { $count } sur 7. { $lacks }
alt-example = Un exemple de tour : le pion rouge quitte son chat, fait 3 et s’arrête sur la case mercredi. La carte « { $card } » le mène sur la case jeudi, et la pièce du jeudi rejoint le puzzle.
alt-replay = Une animation de toute la partie, tour par tour. Tours : { $turns }.
alt-record = Le relevé de la partie, que dni verify peut vérifier.

## Buttons

button-join = Rejoindre
button-leave = Quitter
button-begin = Commencer
button-teams = Équipes : { $count }
button-computer = + Ordinateur
button-guest = + Invité
button-pace = Rythme : { $pace }
button-dismiss = { $what ->
        [computer] Retirer un ordinateur
        [guest] Retirer un invité
       *[either] Retirer le dernier
    }
button-rules = Règles
button-roll = Lancer
button-resume = Reprendre
button-back = Me revoilà
button-rematch = Revanche
button-replay = Revoir
button-record = Vérifier les dés
button-words = Mots
button-close = Clore la manche
button-advance = Manche suivante
button-report = Bilan
button-results = Mon score
menu-mode = Choisis le mode
menu-colour = Choisis ta couleur
menu-cards = Choisis la langue des cartes
menu-topics = Choisis des thèmes ou la langue
menu-chosen-mode = Mode : { $mode }
menu-chosen-cards = Cartes : { $cards }
button-cancel = Retour
