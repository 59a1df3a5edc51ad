command-practice = Ucz się dni tygodnia prywatnie: dziesięć pytań i powtórki
command-option-cards = Język, którego się uczysz
command-option-language = Język objaśnień, jeśli ma być inny niż język Discorda

## A session

practice-place = { $language } · pytanie { $number } z { $questions }
practice-place-test = { $language } · test · pytanie { $number } z { $questions }
practice-new = ✨ **Nowość** · { $unit }
practice-likewise = Tak samo: { $phrases }
practice-stress = Wymowę czytaj tak, jak ją zapisano, i akcentuj WIELKIE LITERY. W nawiasie jest zapis IPA.
practice-choose-meaning = Co to znaczy?
practice-choose-phrase = Jak to powiedzieć?
practice-choose-day = Jaki to dzień?
practice-type-phrase = Jak to powiedzieć? Wpisz odpowiedź.
practice-type-day = Jaki to dzień? Wpisz odpowiedź.
practice-hint = Tłumaczenie: { $hint }
practice-right = ✅ Dobrze! { $recap }

## A correction

practice-nearly = 🟨 **Prawie!** Twoja odpowiedź to „{ $said }”, a piszemy tak:
practice-wrong = ❌ Nie „{ $said }”. Poprawna odpowiedź:
practice-passed-over = ❌ Poprawna odpowiedź:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **Do powtórzenia**
practice-no-mistakes = 🎉 Bez błędów!
practice-test-passed = 🏆 Test zaliczony: **{ $unit }**
practice-test-failed =
    Test jeszcze niezaliczony: **{ $unit }**
    Próg to { $needed }. Dobre odpowiedzi się liczą, a reszty nauczysz się w ćwiczeniach.
practice-unit-opens = 🔓 Otwiera się nowy dział: **{ $unit }**
practice-course-done = 🎓 Cały kurs za tobą. Powtórki pomogą go nie zapomnieć.
practice-known = 🟩 Umiesz: **{ $known }** z { $total } · 🟨 w nauce: **{ $learning }**
practice-due = ⏰ Do powtórki: **{ $due }**
practice-next-due = ⏰ Nic nie czeka. Następna powtórka: { $when }
practice-gone = To ćwiczenie jest już zamknięte. Możesz zacząć kolejne dziesięć pytań.
practice-no-course = Ten bot nie ma kursu tego języka ({ $language }). Dostępne kursy podpowiada `/dni practice`.

button-got-it = Rozumiem
button-next = Dalej
button-type = Wpisz odpowiedź
button-dont-know = Nie wiem
button-know-unit = Zalicz dział testem
button-test = Test: { $unit }
button-again = Kolejne dziesięć
button-practise = Ćwicz
modal-answer = Twoja odpowiedź
    .placeholder = Słownie. Wielkość liter dowolna.

## The picture beside a day on the board

alt-emblem-0 = Pole planszy „{ $day }” ze śpiącym księżycem
alt-emblem-1 = Pole planszy „{ $day }” z kłębkiem włóczki
alt-emblem-2 = Pole planszy „{ $day }” z myszką
alt-emblem-3 = Pole planszy „{ $day }” z ptaszkiem
alt-emblem-4 = Pole planszy „{ $day }” z rybką
alt-emblem-5 = Pole planszy „{ $day }” z lodami
alt-emblem-6 = Pole planszy „{ $day }” ze słońcem
