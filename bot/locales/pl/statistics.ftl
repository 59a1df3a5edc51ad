stats-title = ### Statystyki: { $who }
stats-no-games = Na razie brak ukończonych gier na tym serwerze.
stats-games = 🎲 { games-and-wins }
stats-streak = 🔥 Wygrane z rzędu: { $streak } (rekord: { $best })
stats-rating = 🏆 Ranking: { $rating } po { $games ->
        [one] { $games } grze
       *[other] { $games } grach
    } z ludźmi
stats-answers = 🧠 { $mode }: **{ $share }** dobrych odpowiedzi ({ $correct } z { $answered }).
stats-trend = W ostatnich { $count }: { $lately }, wcześniej: { $earlier }.
stats-missed = **Najczęściej mylone wyrażenia**
stats-miss = - **{ $card }** ({ $translation }), czyli { $meaning } · błędy: { $missed } z { $answered }
meaning-same = ten sam dzień
meaning-on = { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    } do przodu
meaning-back = { $days ->
        [one] { $days } dzień
       *[other] { $days } dni
    } wstecz
