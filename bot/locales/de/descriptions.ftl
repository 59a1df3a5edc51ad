## Alt text

alt-board = Das Brett: ein Ring aus vier Wochen.
alt-pawn = { $pawn } steht { $place }.
alt-next = Am Zug ist { $pawn }.
alt-winner = Gewonnen hat { $pawn }.
alt-today = { $pawn } würfelt { $die }, und für sie ist heute { $day }.
alt-face-up = Auf dem Tisch liegen: { $cards }.
alt-puzzle = { $pawn } hat { $count } von 7 Puzzleteilen. { $lacks }
alt-example = Ein Beispielzug: Die rote Figur startet bei ihrer Katze, würfelt 3 und landet auf Mittwoch. Die Karte „{ $card }“ schickt sie auf Donnerstag, also kommt das Teil für Donnerstag ins Puzzle.
alt-replay = Eine Animation des ganzen Spiels, Zug um Zug. Züge: { $turns }.
alt-record = Das Spielprotokoll, das sich mit dni verify prüfen lässt.
