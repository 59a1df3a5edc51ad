## The end

ending-winner = ## 🏆 { $who } gewinnt!
ending-level = Noch hat niemand ein Teil, also gibt es keine Ränge.
ending-length = Das Spiel dauerte { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }.
ending-steps = noch { fields }
ending-series = 🔁 Siege in dieser Serie: { $score }
ending-best = 🎓 Die meisten richtigen Antworten: { $people }
uncounted-mode = Spiele in Teams werden nicht gewertet.
uncounted-guest = Ein Spiel mit Gast zählt nicht für Wertung und Statistik.
uncounted-unfinished = Dieses Spiel zählt weder für die Wertung noch für die Statistik: Es wurde nicht zu Ende gespielt.
uncounted-no-opponent = Dieses Spiel wird nicht gewertet: Dafür müssen zwei Personen je fünf Züge spielen.
uncounted-late = Für { $people } zählt es nicht: Der Platz wurde erst in der zweiten Spielhälfte besetzt.
uncounted-few-turns = Für { $people } zählt es nicht: Dafür braucht es fünf eigene Züge.
uncounted-quit = Für { $people } zählt es als letzter Platz, wegen Verlassens oder verpasster Züge.
ending-walkover = Für { $people } zählt es als Sieg, weil sonst niemand geblieben ist.
proof =
    🔓 Der Startwert von Spiel { $game }: `{ $seed }`
    Sein SHA-256, wie vor dem ersten Wurf angegeben: `{ $commitment }`
    -# Die Datei ist das Spielprotokoll. Mit `dni verify` lässt sich auf der Kommandozeile jeder Wurf darin prüfen.
replay = 🎞️ Wiederholung von Spiel { $game }: { $seats }
button-rematch = Revanche
button-replay = Wiederholung
button-record = Würfe prüfen
