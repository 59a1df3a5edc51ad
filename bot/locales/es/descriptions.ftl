## Alt text

alt-board = El tablero: un circuito de cuatro semanas.
alt-pawn = { $pawn } está { $place }.
alt-next = Ahora juega { $who }.
alt-winner = Gana { $who }.
alt-today = { $who } saca un { $die }, y hoy es { $day }.
alt-right = { $who } acierta.
alt-wrong = { $who } falla.
alt-unanswered = { $who } no responde.
alt-taken = { $loser } pierde la pieza «{ $day }», y { $who } se la lleva.
alt-leader = Va en cabeza { $who }.
alt-joint-leader = { $who } comparte el primer puesto.
alt-puzzle = { $who } tiene { $count } de 7 piezas en su rompecabezas. { $lacks }
alt-example = Un turno de ejemplo: la ficha roja parte de la casilla de su gato, saca 3 y cae en la casilla del miércoles. La carta «{ $card }» la lleva a la del jueves, y la pieza del jueves pasa al rompecabezas.
alt-replay = Una animación de toda la partida, turno a turno. Turnos: { $turns }.
alt-record = El registro de la partida, que se puede comprobar con dni verify.
