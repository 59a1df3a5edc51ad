## A pupil's own results

results-title = ### 🎯 Twoje wyniki: { $topic }
results-score = Dobre odpowiedzi: **{ $right }/{ $rounds }**.
results-unanswered = { $count ->
        [one] { $count } pytanie zostało bez odpowiedzi.
        [few] { $count } pytania zostały bez odpowiedzi.
       *[many] { $count } pytań zostało bez odpowiedzi.
    }
results-mistakes = **Twoje błędy**
results-faultless = Ani jednego błędu!
results-more = -# Błędy, które się tu nie zmieściły: { $count }
results-none = W tej grze nie ma żadnej twojej odpowiedzi.

## The host's report

command-report = Zobacz raport ze swojej ostatniej gry drużynowej na tym serwerze i z wcześniejszych
report-title = ### 📋 Raport: { $topic }
report-no-topic = Dni tygodnia
report-total = Dobre odpowiedzi: { $right } z { $answered }.
report-homework = Odrobione prace domowe: { $done } z { $people }.
report-missed = **Najczęstsze błędy**
report-phrase = - **{ $card }**: błędnie { $missed } z { $answered }
report-people = **Uczestnicy** (dobre odpowiedzi / zadane pytania)
report-unanswered = bez odpowiedzi: { $count }
report-homework-score = praca domowa: { $score }/{ $questions }
report-not-there = nieobecność
report-namesakes = -# Te osoby nazywają się tak samo; kliknij, żeby sprawdzić, kto jest kim: { $people }
report-more = -# W plikach są wszystkie osoby i wyrażenia, a w skoroszycie także twoje pozostałe lekcje.
report-other-lessons = Wybierz inną lekcję
report-empty = W tej grze nikt nie odpowiedział na żadne pytanie.
report-none = Na tym serwerze nie ma jeszcze zakończonej gry drużynowej prowadzonej przez ciebie. Zacznij ją poleceniem `/dni start`, a po grze znajdziesz tu raport.
alt-report = Raport jako arkusz: wiersz dla każdej osoby i kolumna dla każdego wyrażenia.
alt-workbook = Raport jako skoroszyt: arkusz z osobami, arkusz z wyrażeniami i arkusz z wynikami ze wszystkich lekcji.
report-column-name = Osoba
report-column-team = Drużyna
report-column-answered = Odpowiedzi
report-column-right = Dobre
report-column-share = Dobre (%)
report-column-missed = Błędy: { $card }
report-column-asked = Odpowiedzi: { $card }
report-column-rounds = Zadane pytania
report-column-score = Dobre (% zadanych pytań)
report-column-mistakes = Wyrażenia z błędami
report-column-phrase = Wyrażenie
report-column-wrong = Błędne
report-column-wrong-share = Błędne (%)
report-column-who = Kto się pomylił
report-column-in-class = Na lekcji (%)
report-column-homework = Praca domowa (na { $questions })
report-column-date = Data
report-column-topic = Temat
report-sheet-people = Osoby
report-sheet-phrases = Wyrażenia
report-sheet-lessons = Lekcje
report-everyone = Wszyscy

## Homework

homework-title = ### 📚 Praca domowa: { $topic }
homework-about = Dziesięć pytań, na początek te, które nie wyszły ci na lekcji. Możesz próbować do woli.
homework-shared = **Osoba prowadząca, { $host }, zobaczy twój najlepszy wynik** z tej pracy domowej, ale nic więcej z twoich ćwiczeń.
homework-own = To twoja lekcja, więc twój wynik nie trafi do raportu.
homework-best = Twój najlepszy wynik to na razie **{ $score }/{ $questions }**.
homework-handed-in = -# To była praca domowa: osoba prowadząca widzi twój najlepszy wynik.
button-start-homework = Zaczynam
button-post-homework = Zadaj pracę domową na tym kanale
