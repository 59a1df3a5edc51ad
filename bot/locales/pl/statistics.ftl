stats-title = ### Statystyki: { $who }
stats-no-games = Na razie brak tu ukończonych gier.
stats-games = 🎲 { games-and-wins }
stats-streak = 🔥 Wygrane z rzędu: { $streak } (rekord: { $best })
stats-rating = 🏆 Ranking: { $rating } po { $games ->
        [one] { $games } grze
        [few] { $games } grach
       *[many] { $games } grach
    } z ludźmi
stats-answers = 🧠 { $mode }: **{ $share }** dobrych odpowiedzi ({ $correct } z { $answered }).
stats-trend = W ostatnich { $count }: { $lately }, wcześniej: { $earlier }.
stats-missed = **Najczęściej mylone wyrażenia**
stats-miss = - **{ $card }** ({ $translation }), czyli { $meaning } · błędy: { $missed } z { $answered }
stats-miss-phrase = - **{ $phrase }** ({ $meaning }) · błędy: { $missed } z { $answered }
stats-distance-same = ten sam dzień
stats-distance-on = { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } do przodu
stats-distance-back = { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } wstecz

## Practice

stats-of-others-in-dm = Statystyki innych osób sprawdzisz na serwerze, na którym grają. Samo `/dni stats` pokazuje twoje.
stats-no-practice = 📚 Na razie brak ćwiczeń. Dni tygodnia poćwiczysz komendą `/dni practice`.
stats-unit = 📍 Obecny dział: { $unit }
stats-listed = W `/dni words` pozycji jest { $listed }, a nie { $counted }, bo niektóre wyrażenia powtarzają się tam z różnymi dniami.
alt-progress = Postępy w kursie ({ $language }), dział po dziale.
alt-progress-unit = { $unit }: umiesz { $known } z { $total }.
