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
news-new-host = { $who } devient l’hôte.
news-expired = 🛑 Après 30 minutes sans activité, cette table est fermée. `/dni start` en ouvre une autre.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }) : { $seats }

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
menu-mode = Choisis le mode
menu-colour = Choisis ta couleur
menu-cards = Choisis la langue des cartes
menu-topics = Choisis des thèmes ou la langue
menu-chosen-mode = Mode : { $mode }
menu-chosen-cards = Cartes : { $cards }
refused-game-paused = La partie de ce salon est en pause et peut encore reprendre. Jusqu’au <t:{ $when }:f>, seuls l’hôte et les modérateurs peuvent la remplacer. Tu peux ouvrir la tienne dans un fil ou un autre salon.
refused-hosts-rematch = Dans une partie en équipes, seul l’hôte, <@{ $host }>, peut proposer une revanche.
news-reminded = ⏰ { $who }, la partie attend toujours ton coup.
