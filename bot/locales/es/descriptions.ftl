## Alt text

alt-board = El tablero: un circuito de cuatro semanas.
alt-pawn = { $pawn } está { $place }.
alt-next = Ahora juega { $pawn }.
alt-winner = Gana { $pawn }.
alt-today = { $pawn } saca { $die }, y su «hoy» es { $day }.
alt-face-up = Cartas sobre la mesa: { $cards }.
alt-puzzle = { $pawn } tiene { $count } de 7 piezas en su rompecabezas. { $lacks }
alt-example = Un turno de ejemplo: la ficha roja parte de la casilla de su gato, saca 3 y cae en la casilla del miércoles. La carta «{ $card }» la lleva a la del jueves, y la pieza del jueves pasa al rompecabezas.
alt-replay = Una animación de toda la partida, turno a turno. Turnos: { $turns }.
alt-record = El registro de la partida, que se puede comprobar con dni verify.
