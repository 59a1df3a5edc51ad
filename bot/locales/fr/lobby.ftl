## The lobby

lobby-topics = 📚 Thèmes : **{ $topics }**
lobby-meanings = Les traductions sont en { $language }.
lobby-held-seat = { $shape } *place réservée pour* { $who }
lobby-host = { $who } (hôte)
lobby-host-apart = 👑 Hôte : { $who }
lobby-team = { $team } ({ $count }) : { $people }
lobby-empty-team = { $team } : *encore personne*
lobby-and-more = { $people } et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
lobby-teams-waiting = Appuie sur **Rejoindre**. Il faut deux équipes ; l’une peut être un ordinateur.
lobby-report = L’hôte verra un bilan avec le nom et les réponses de chaque personne.
lobby-waiting = De 2 à 4 joueurs. Les invités partagent ton téléphone.
lobby-ready = Quand tout le monde est là, l’hôte appuie sur **Commencer**.

news-rematch = { $who } propose une revanche.
news-kicked-from-lobby = { $by } exclut { $who } de la table.
news-new-host = { $who } devient l’hôte.
news-expired = 🛑 La partie n’a jamais commencé, donc cette table est fermée. `/dni start` en ouvre une autre.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }) : { $seats }

button-join = Rejoindre
button-leave = Quitter
button-begin = Commencer
button-computer = + Ordinateur
button-guest = + Invité
menu-mode = Choisis le mode
menu-colour = Choisis ta couleur
menu-chosen-mode = Mode : { $mode }
refused-game-paused = La partie de ce salon est en pause et peut encore reprendre. Jusqu’au <t:{ $when }:f>, seuls l’hôte et les modérateurs peuvent la remplacer. Tu peux ouvrir la tienne dans un fil ou un autre salon.
refused-hosts-rematch = Dans une partie en équipes, seul l’hôte, <@{ $host }>, peut proposer une revanche.
news-reminded = ⏰ Le temps presse, et on attend toujours { $who }.
lobby-goal = Réunis les sept jours de la semaine et atteins le centre avant les autres.
lobby-held-until = Les places réservées se libèrent <t:{ $when }:R>.
lobby-swap = { $who } aimerait échanger les couleurs. { $other } peut accepter en choisissant { $shape } dans **Options**.
button-setup = Options
button-rivals = Jouer en mode rivaux
button-more-options = Plus d’options
button-first-options = Retour
options-for-host = **Options.** Chaque changement s’applique aussitôt.
options-for-player = **Options.** Choisis ta couleur ici. L’hôte règle le reste.
menu-units = Choisis des thèmes du cours
menu-lists = Choisis des listes de mots
chosen-colour = Ma couleur : { $value }
chosen-guests-colour = Couleur de l’invité : { $value }
chosen-no-seat = Je mène la partie sans jouer
chosen-remove = Retirer de la partie
chosen-turn_seconds = Temps par tour : { $value }
chosen-round_seconds = Temps de réponse : { $value }
chosen-a-move-a-day = Un coup par jour
chosen-teams = Équipes : { $value }
chosen-cards = Cartes : { $value }
chosen-pace = Rythme : { $value }
chosen-finish = Arrivée : { $value }
chosen-minutes = Durée : { $value }
chosen-language = Langue : { $value }
games-yours = ### Tes parties : { $count }
games-none-yours = Tu n’as aucune partie en cours. `/dni start` en ouvre une.
games-awaiting-row = - <#{ $channel }> · **à toi de jouer** · { $mode } · { $people }
