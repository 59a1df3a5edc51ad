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
