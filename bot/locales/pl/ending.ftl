## The end

ending-winner = ## 🏆 Wygrywa { $who }!
ending-level = Nikt nie zdobył jeszcze elementu, więc nie przyznaję miejsc.
ending-stayed = Zastępca był na mecie pierwszy, ale wygrywa ten, kto zostaje w grze.
ending-home = { $who } jest na mecie.
ending-near = { $who } ma do mety { fields }.
ending-pieces = { $who } ma { $count } z 7 elementów.
ending-answers = Dobre odpowiedzi: { $right } z { $asked }.
ending-wins = { $who } ma { $count }
ending-series = 🔁 Wygrane w tej serii: { $score }.
ending-best = 🎓 Najlepsze wyniki: { $people }
uncounted-mode = Gry drużynowe nie liczą się do rankingu.
uncounted-guest = Gra z gościem nie liczy się do rankingu ani statystyk.
uncounted-unfinished = Ta gra nie liczy się do rankingu ani do statystyk, bo nie została rozegrana do końca.
uncounted-no-opponent = Ta gra nie liczy się do rankingu: potrzeba dwóch osób, z których każda rozegra pięć tur.
uncounted-late = { $people }: gra się nie liczy, bo miejsce zostało zajęte w jej drugiej połowie.
uncounted-few-turns = { $people }: gra się nie liczy, bo trzeba samodzielnie rozegrać pięć tur.
uncounted-quit = { $people }: ostatnie miejsce w statystykach, za wyjście z gry lub opuszczone tury.
ending-walkover = { $people }: wygrana walkowerem, bo inni wyszli z gry.
proof-agrees = ✅ Gra sprawdzona ruch po ruchu ({ $turns ->
        [one] { $turns } tura
        [few] { $turns } tury
       *[many] { $turns } tur
    }). Wszystkie rzuty i karty zgadzają się z tymi, które wylosowano przed startem.
proof-disagrees = ⚠️ Zapis tej gry **nie** zgadza się z rzutami i kartami wylosowanymi przed startem. Daj znać osobie, która prowadzi tego bota.
proof =
    -# Chcesz się upewnić? Porównaj tę pieczęć SHA-256 z podaną przed pierwszym rzutem: `{ $commitment }`
    -# Rzuty i karty wynikają z tego klucza: `{ $seed }`
    -# Plik to zapis gry. Sprawdzisz go programem `dni verify`.
replay = 🎞️ Powtórka gry nr { $game }: { $seats }
button-rematch = Rewanż
button-replay = Powtórka
button-record = Sprawdź rzuty
