## The end

ending-winner = ## 🏆 { $who } gewinnt!
ending-level = Noch hat niemand ein Teil, also gibt es keine Ränge.
ending-stayed = Eine Vertretung war zuerst in der Mitte, aber wer bleibt, schlägt alle, die gehen.
ending-home = { $who } ist in der Mitte.
ending-near = { $who } hat noch { fields } bis zur Mitte.
ending-pieces = { $who } hat { $count } von 7 Teilen.
ending-answers = Richtige Antworten: { $right } von { $asked }.
ending-wins = { $who } hat { $count }
ending-series = 🔁 Siege in dieser Serie: { $score }.
ending-best = 🎓 Die meisten richtigen Antworten: { $people }
uncounted-mode = Spiele in Teams werden nicht gewertet.
uncounted-guest = Ein Spiel mit Gast zählt nicht für Wertung und Statistik.
uncounted-unfinished = Dieses Spiel zählt weder für die Wertung noch für die Statistik: Es wurde nicht zu Ende gespielt.
uncounted-no-opponent = Dieses Spiel wird nicht gewertet: Dafür müssen zwei Personen je fünf Züge spielen.
uncounted-late = Für { $people } zählt es nicht: Der Platz wurde erst in der zweiten Spielhälfte besetzt.
uncounted-few-turns = Für { $people } zählt es nicht: Dafür braucht es fünf eigene Züge.
uncounted-quit = Für { $people } zählt es als letzter Platz, wegen Verlassens oder verpasster Züge.
ending-walkover = Für { $people } zählt es als Sieg, weil andere gegangen sind.
proof-agrees = ✅ Ich habe das Spiel Zug für Zug geprüft ({ $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }). Jeder Wurf und jede Karte ist so, wie zu Beginn versiegelt.
proof-disagrees = ⚠️ Ich habe das Spiel Zug für Zug geprüft, und sein Protokoll passt **nicht** zu den versiegelten Würfen und Karten. Sag bitte der Person Bescheid, die diesen Bot betreibt.
proof =
    -# Zum Nachprüfen vergleiche diesen SHA-256 mit dem vor dem ersten Wurf: `{ $commitment }`
    -# Würfe und Karten stammen aus diesem Schlüssel: `{ $seed }`
    -# Die Datei ist das Spielprotokoll. Das Programm `dni verify` prüft es.
replay = 🎞️ Wiederholung von Spiel { $game }: { $seats }
button-rematch = Revanche
button-replay = Wiederholung
button-record = Würfe prüfen
