## Alt text

alt-board = Le plateau : un circuit de quatre semaines.
alt-pawn = { $pawn } est { $place }.
alt-next = Prochain à jouer : { $who }.
alt-winner = { $who } gagne.
alt-today = { $who } fait { $die }, et on est { $day }.
alt-right = { $who } a bien répondu.
alt-wrong = { $who } a mal répondu.
alt-unanswered = { $who } n’a pas répondu.
alt-taken = { $loser } perd la pièce « { $day } », et { $who } la prend.
alt-leader = { $who } est en tête.
alt-joint-leader = { $who } partage la première place.
alt-puzzle = { $who }, pièces du puzzle : { $count } sur 7. { $lacks }
alt-example = Un exemple de tour : le pion rouge quitte son chat, fait 3 et s’arrête sur la case mercredi. La carte « { $card } » le mène sur la case jeudi, et la pièce du jeudi rejoint le puzzle.
alt-replay = Une animation de toute la partie, tour par tour. Tours : { $turns }.
alt-record = Le relevé de la partie, que dni verify peut vérifier.
