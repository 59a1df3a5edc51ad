## The end

ending-winner = ## 🏆 Wygrywa { $who }!
ending-level = Nikt nie zdobył jeszcze elementu, więc nie przyznaję miejsc.
ending-length = Koniec gry po { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }.
ending-steps = { fields } do mety
ending-series = 🔁 Wygrane w tej serii: { $score }
ending-best = 🎓 Najlepsze wyniki: { $people }
uncounted-mode = Gry drużynowe nie liczą się do rankingu.
uncounted-guest = Gra z gościem nie liczy się do rankingu ani statystyk.
uncounted-unfinished = Ta gra nie liczy się do rankingu ani do statystyk, bo nie została rozegrana do końca.
uncounted-no-opponent = Ta gra nie liczy się do rankingu: potrzeba dwóch osób, z których każda rozegra pięć tur.
uncounted-late = { $people }: gra się nie liczy, bo miejsce zostało zajęte w jej drugiej połowie.
uncounted-few-turns = { $people }: gra się nie liczy, bo trzeba samodzielnie rozegrać pięć tur.
uncounted-quit = { $people }: ostatnie miejsce w statystykach, za wyjście z gry lub opuszczone tury.
ending-walkover = { $people }: wygrana walkowerem, bo nikt inny nie został w grze.
proof =
    🔓 Ziarno losowania gry nr { $game }: `{ $seed }`
    Jego skrót SHA-256, podany przed pierwszym rzutem: `{ $commitment }`
    -# Plik to zapis gry. Każdy rzut można w nim sprawdzić w terminalu programem `dni verify`.
replay = 🎞️ Powtórka gry nr { $game }: { $seats }
button-rematch = Rewanż
button-replay = Powtórka
button-record = Sprawdź rzuty
