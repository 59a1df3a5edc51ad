## Refusals: the cause, then what to do

refused-no-game = Il n’y a pas de partie dans ce salon. Ouvres-en une avec `/dni start`.
refused-games-in-threads = Ici, les parties se jouent dans des fils : { $threads }. Utilise cette commande dans l’un d’eux.
refused-lobby-open = Une table est déjà ouverte dans ce salon. Prends place avec `/dni join`, ou ouvre la tienne dans un fil.
refused-game-running = Une partie est déjà en cours dans ce salon. Affiche-la avec `/dni board`, ou ouvre la tienne dans un autre salon ou un fil. Si elle est abandonnée, un modérateur peut l’annuler avec `/dni reset`.
refused-not-begun = La partie n’a pas encore commencé. L’hôte la lance avec `/dni begin`.
refused-already-begun = La partie a déjà commencé, il est donc trop tard. `/dni board` affiche la table ; `/dni join` et `/dni leave` permettent encore de prendre ou de quitter une place.
refused-not-seated = Tu n’as pas de place à cette table. S’il y en a une de libre, prends-la avec `/dni join`.
refused-already-seated = Tu as déjà une place à cette table. Ta couleur est le { $colour } ; `/dni board` affiche la table.
refused-table-full = La table est complète : les quatre places sont prises. Attends la prochaine partie, ou ouvre la tienne dans un autre salon.
refused-colour-taken = Le { $colour } est déjà pris. Choisis une autre couleur, ou utilise `/dni join` sans couleur.
refused-no-free-seat = La partie a commencé et aucune place n’est libre. Attends la prochaine, ou ouvre la tienne dans un autre salon.
refused-seats-held = Cette place est réservée à une personne de la partie précédente. Si elle ne vient pas, la place se libère <t:{ $when }:R>.
refused-not-your-rematch = Toutes les places de cette revanche reviennent aux joueurs de la partie précédente. Ouvre la tienne avec `/dni start`.
refused-joined-once = Tu ne peux prendre place qu’une fois dans une partie en cours. Rejoins la prochaine.
refused-pausing-again = Tu viens de faire une pause. Tu pourras en refaire une après ce tour et une minute de jeu.
refused-not-in-team = Tu n’as pas encore d’équipe. Appuie sur **Rejoindre** ou utilise `/dni join`, puis réponds.
refused-already-in-team = Tu as déjà une équipe. Sa couleur est le { $colour }.
refused-no-such-team = Dans cette partie, tu ne peux pas rejoindre d’équipe de cette couleur ({ $colour }). `/dni join` sans couleur t’en trouve une.
refused-party-full = Cette partie est complète : elle accueille { $most ->
        [one] { $most } personne
       *[other] { $most } personnes
    }. Ouvres-en une seconde dans un autre salon ou un fil.
refused-too-few-teams = Il faut au moins deux équipes. Attends d’autres personnes, ou ajoute un ordinateur avec `/dni computer`.
refused-too-many-for-mode = Ce mode n’a que quatre places, et vous êtes plus de quatre.
refused-no-rolling = Dans ce mode, je lance le dé pour toutes les équipes. Réponds avec les boutons sous le plateau ; `/dni board` l’affiche de nouveau.
refused-round-over = Cette manche est close, ta réponse ne compte donc pas. Réponds dans le message le plus récent.
refused-paused = La partie est en pause. Appuie sur **Reprendre** ou utilise `/dni resume`, puis réponds.
refused-not-in-charge = Seuls l’hôte et les modérateurs peuvent le faire.
refused-cannot-finish = Tu ne peux pas terminer cette partie. Un modérateur le peut, et l’hôte aussi s’il ne joue pas ou si l’on joue en équipes. Pour partir, utilise `/dni leave`.
refused-not-your-report = Le bilan de cette partie est réservé à son hôte.
refused-no-host = Cette partie n’a plus d’hôte. Toute personne qui l’a rejointe peut appuyer sur **Commencer**.
refused-hosts-pause = La partie est en pause. Attends que l’hôte ou un modérateur la reprenne.
refused-kicking-oneself = Tu es l’hôte, donc tu ne peux pas t’exclure. Pour partir, utilise `/dni leave`.
refused-teams-in-use = Tout le monde connaît déjà son équipe, et il y en a { $count }. Pour en avoir moins, demande aux membres de l’une d’elles de choisir une autre couleur.
refused-just-changed = Ce bouton vient d’apparaître, donc je n’ai rien fait. Si c’était voulu, appuie encore une fois.
refused-rivals-need-time = Tu joues aussi, et une autre équipe n’a pas fini de répondre. Tu pourras clore la manche <t:{ $when }:R>.
refused-clock-too-long = Ce serveur impose un temps limité, de { $most } s au plus. Indique un nombre de 15 à { $most }, ou laisse l’option de côté.
refused-too-many-games = Tu as déjà ouvert autant de parties que ce serveur en permet par membre : { $most }. Termine ou quitte d’abord l’une d’elles.
refused-host-has-too-many = La revanche aurait le même hôte, <@{ $host }>, qui a déjà autant de parties que ce serveur en permet. `/dni start` ouvre ta propre partie.
refused-not-ranked = Il n’y a pas de cote à effacer.
refused-managers-only = Il faut pour cela la permission Gérer le serveur.
refused-seat-not-free = Le { $colour } n’est pas libre. `/dni join` sans couleur te donne une place libre.
refused-kicked = Après ton exclusion, tu ne peux pas revenir dans cette partie. Rejoins la prochaine.
refused-too-few-players = Il faut au moins deux joueurs. Attends quelqu’un, ou ajoute un ordinateur avec `/dni computer`.
refused-not-host = C’est réservé à l’hôte, <@{ $host }>. Demande-lui.
refused-not-host-yet = C’est l’hôte, <@{ $host }>, qui lance la partie. S’il ne se passe rien, toute personne à la table pourra la lancer <t:{ $when }:R>.
refused-no-computer = Cet ordinateur ou cet invité n’est plus à la table.
refused-no-guests = En équipes, il n’y a pas d’invités, car chacun répond sur son téléphone. Retire les invités ou choisis un autre mode.
refused-newer-game = Une partie plus récente s’est terminée dans ce salon. Appuie sur **Revanche** sous celle-là.
refused-not-your-turn = Ce n’est pas à toi : <@{ $user }> joue. Attends ton tour.
refused-computers-turn = Ce n’est pas à toi : l’ordinateur joue. Attends un instant.
refused-answer-first =
    Tu as lancé le dé, et la question attend ta réponse. Utilise l’un des boutons sous le plateau : { $link }
    Tu ne les vois pas ? Utilise `/dni board`.
refused-pick-first =
    Tu as lancé le dé, et les cartes t’attendent. Choisis-en une avec les boutons sous le plateau : { $link }
    Tu ne les vois pas ? Utilise `/dni board`.
refused-play-first = Dans ce mode, je lance le dé pour toi : tu n’as qu’à jouer une carte. Choisis-la sous le plateau : { $link }
refused-only-quick = Le mode « rivaux » se joue toujours au rythme rapide. Omets `rythme` ou choisis un autre mode.
refused-no-topics-in-mode = Seuls les modes « quiz » et « équipes » acceptent un thème. Choisis l’un des deux, ou omets `thème`.
refused-no-such-topic = Ce thème n’existe pas dans le cours, et il n’y a pas ici de liste de mots de ce nom.
refused-already-paused = La partie est déjà en pause. `/dni resume` la relance.
refused-not-paused = La partie n’est pas en pause.
refused-target-not-seated = <@{ $user }> n’est pas à cette table. `/dni board` montre qui y est.
refused-not-moderator = C’est réservé aux modérateurs : les personnes qui ont la permission Gérer les messages, Gérer le serveur ou le rôle de modérateur du jeu. Demande à l’une d’elles.
refused-cannot-kick = Seuls les modérateurs, ou l’hôte avant le début de la partie, peuvent exclure quelqu’un. Demande-leur.
refused-not-manager = Les réglages demandent la permission Gérer le serveur. Pour une seule partie, utilise les options de `/dni start`.
refused-old-move = Ce bouton correspond à un coup déjà joué. Utilise le message le plus récent, ou `/dni board`.
refused-old-game = Ce bouton correspond à une partie terminée. `/dni board` affiche la partie en cours, et `/dni start` en ouvre une autre.
refused-unknown-button = Je ne connais pas ce bouton. `/dni board` affiche les boutons actuels.
refused-bad-clock = Le temps par tour ne peut pas être de { $seconds } s. Indique de 15 à 604800 secondes (7 jours), ou 0 pour jouer sans chrono.
refused-everyone-role = N’importe qui pourrait alors annuler les parties des autres. Choisis un rôle que seuls les modérateurs ont.
refused-no-finished-game = Ce salon n’a aucune partie terminée à montrer. Joues-en une : `/dni start`.
refused-replay-too-large = L’animation dépasse la taille de fichier permise sur ce serveur. Tous les coups figurent dans le relevé : appuie sur **Vérifier les dés** sous le dernier message de la partie.
refused-too-often = Pas si vite : la limite est de { $times } par minute. Réessaie dans { $seconds } s.
refused-busy = J’ai trop à faire pour le moment. Réessaie dans un instant.
refused-restarting = Je redémarre. La partie est enregistrée ; réessaie dans un instant.

## Confirmations

confirm-reset = Annuler la partie de ce salon ? Son relevé est conservé.
    .yes = Annuler la partie
confirm-close = Fermer la table de ce salon ?
    .yes = Fermer la table
confirm-begin = On attend encore { $people }. Commencer quand même ?
    .yes = Commencer
confirm-finish = Terminer la partie maintenant, avec le classement actuel ? Une question en cours sera ignorée.
    .yes = Terminer la partie
confirm-hand-over = Tu es l’hôte. Si tu pars, un joueur prend le relais ; sans joueur, la table ferme. Veux-tu partir ?
    .yes = Quitter la partie
confirm-leave-teams = Tu es l’hôte. Si tu pars, la partie continue tant que quelqu’un joue, et le bilan reste le tien. Veux-tu partir ?
    .yes = Quitter la partie
confirm-reset-there = Annuler la partie dans <#{ $channel }> ?
    .yes = Annuler la partie
confirm-reset-hosted = Annuler toutes les parties dont <@{ $user }> est l’hôte sur ce serveur ?
    .yes = Annuler ses parties
confirm-unrank = Effacer cette cote ? <@{ $user }> quittera le classement jusqu’à sa prochaine partie classée.
    .yes = Effacer la cote
confirm-unrank-all = Effacer tout le classement de ce serveur ? Toutes les cotes seront réinitialisées.
    .yes = Effacer le classement
confirm-replace = Ce salon a déjà une partie qui n’est pas terminée. La fermer et en ouvrir une autre ? Si tu y joues, cela comptera comme un abandon.
    .yes = Ouvrir une autre partie
cancelled = D’accord. Rien n’a changé.

## Statistics

games-and-wins = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
top-title = ### 🏆 Classement du serveur
top-row = { $place }. { $who } · **{ $rating }** · { games-and-wins }
top-method = -# Une partie est classée si deux personnes la rejoignent dans sa première moitié et jouent chacune cinq tours. Quiconque part ensuite, ou laisse jouer le bot, prend la dernière place.
top-empty = Le classement est encore vide. Une partie est classée si deux personnes y jouent chacune cinq tours : `/dni start`.
unranked = C’est fait : <@{ $user }> n’a plus de cote.
unranked-all = C’est fait : le classement est vide.

## Settings

settings-title = ### Réglages du serveur
settings-saved = ### Réglages du serveur enregistrés
settings-no-role = aucun
settings-no-limit = sans limite
settings-summary =
    __Pour chaque nouveau `/dni start`__ (une revanche garde ses options)
    - Temps par tour : **{ $clock }**
    - Temps de réponse en équipes : **{ $round }**
    - Mode : **{ $mode }**
    - Arrivée : **{ $finish }**
    - Rythme (sauf en classique) : **{ $pace }**
    - Langue de la partie : **{ $language }**
    - Langue des cartes : **{ $cards }**
    - Chaque partie dans un nouveau fil : **{ $threads }**
    __Limites des nouvelles parties__
    - Temps maximal par tour : **{ $longest }**
    - Parties qu’un membre peut ouvrir : **{ $games }**
    __Avec effet immédiat__
    - Affichage : **{ $layout }**
    - Supprimer les anciens tours : **{ $tidy }**
    - Notifier les tours : **{ $notify }**
    - Rôle de modérateur : **{ $role }**

## The server's games

games-title = ### Parties sur ce serveur : { $count }
games-none = Aucune partie n’est ouverte sur ce serveur.
games-none-hosted = <@{ $user }> n’est l’hôte d’aucune partie sur ce serveur.
games-row = - <#{ $channel }> · { $mode } · { $people } · dernier coup <t:{ $when }:R>
games-lobby-row = - <#{ $channel }> · en attente · { $people } · dernier changement <t:{ $when }:R>
games-unreadable-row = - <#{ $channel }> · une partie que je ne peux pas lire
games-were-reset = Parties annulées : { $count }.
menu-reset-one = Annuler une partie
menu-reset-hosted = Annuler toutes les parties d’un hôte
menu-hosted = Parties : { $count }
