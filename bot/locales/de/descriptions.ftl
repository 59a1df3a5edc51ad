## Alt text

alt-board = Das Brett: ein Ring aus vier Wochen.
alt-pawn = { $pawn } steht { $place }.
alt-next = Am Zug ist { $who }.
alt-winner = Gewonnen hat { $who }.
alt-today = { $who } würfelt { $die }, und heute ist { $day }.
alt-right = { $who } hat richtig geantwortet.
alt-wrong = { $who } hat falsch geantwortet.
alt-unanswered = { $who } hat nicht geantwortet.
alt-taken = { $loser } verliert das Teil „{ $day }“ an { $who }.
alt-leader = { $who } liegt vorn.
alt-joint-leader = { $who } teilt sich den ersten Platz.
alt-puzzle = { $who } hat { $count } von 7 Puzzleteilen. { $lacks }
alt-example = Ein Beispielzug: Die rote Figur startet bei ihrer Katze, würfelt 3 und landet auf Mittwoch. Die Karte „{ $card }“ schickt sie auf Donnerstag, also kommt das Teil für Donnerstag ins Puzzle.
alt-replay = Eine Animation des ganzen Spiels, Zug um Zug. Züge: { $turns }.
alt-record = Das Spielprotokoll, das sich mit dni verify prüfen lässt.
