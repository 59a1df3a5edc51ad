command-practice = Poćwicz dni tygodnia: dziesięć pytań, które widzisz tylko ty
command-option-cards = Język, którego się uczysz
command-option-language = Język objaśnień, jeśli ma być inny niż język Discorda
option-topic = temat
    .about = Dział kursu albo własna lista słówek

## A session

practice-learnt-from = { $language } (język objaśnień: { $source })
practice-place = pytanie { $number } z { $questions }
practice-test = 📝 Test: **{ $unit }** · Aby go zaliczyć, wpisz bezbłędnie { $needed } z { $questions } odpowiedzi.
practice-new = ✨ **Nowość** · { $unit }
practice-taught-again = 🔁 **Przyjrzyjmy się temu jeszcze raz** · { $unit }
practice-likewise = Tak samo: { $phrases }
practice-hear = Posłuchaj wymowy (Wiktionary)
practice-stress = Wymowę czytaj tak, jak ją zapisano, i akcentuj WIELKIE LITERY. W nawiasie jest zapis IPA.
practice-choose-meaning = Co to znaczy?
practice-choose-phrase = Jak to powiedzieć?
practice-choose-day = Jaki to dzień?
practice-type-phrase = Jak to powiedzieć? Wpisz odpowiedź.
practice-type-day = Jaki to dzień? Wpisz odpowiedź.
practice-hint = Tłumaczenie: { $hint }
practice-right = ✅ Dobrze! { $recap }
practice-put-aside = 💤 Odkładamy na później: { $phrase }
    -# Możesz to przywrócić na końcu każdego ćwiczenia.
practice-any-day = { $phrase } (z każdym dniem)
practice-day-needed = -# Z nazw dni składają się inne wyrażenia, więc w niektórych jeszcze się pojawi.
practice-brought-back = ↩️ W następnym ćwiczeniu wraca: { $phrase }
practice-other-course = 🌐 Języka nie da się objaśniać nim samym, więc zmieniam kurs. **{ $language }** to teraz język, którego się uczysz. Zmienisz to przyciskiem Języki.
practice-languages =
    ### 🌐 Języki
    Wybierz język, którego się uczysz, albo język objaśnień. Zacznie się nowe ćwiczenie, a twój wybór zostanie zapamiętany.

## A correction

practice-nearly = 🟨 **Prawie!** Twoja odpowiedź to „{ $said }”, a piszemy tak:
practice-keyboard = ⌨️ Aby wpisać { $letters }, dodaj w ustawieniach klawiaturę tego języka. Na telefonie możesz też przytrzymać zwykłą literę.
practice-wrong = ❌ To nie „{ $said }”. Poprawna odpowiedź:
practice-passed-over = ❌ Poprawna odpowiedź:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **Do powtórzenia**
practice-spelling = **Uważaj na pisownię**
practice-rests = 💤 { $recap }: to wciąż sprawia kłopot, więc robimy przerwę. Wróci { $when }.
practice-no-mistakes = 🎉 Bez błędów!
practice-all-aside = 💤 Wszystko tutaj jest odłożone. Słówka możesz przywrócić z menu poniżej.
practice-test-passed = 🏆 Test zaliczony: **{ $unit }**
practice-test-failed =
    Test niezaliczony: **{ $unit }**
    Aby go zaliczyć, trzeba dobrze odpowiedzieć na { $needed } z { $questions } pytań. Twoje dobre odpowiedzi się liczą, a reszty nauczysz się podczas ćwiczeń.
practice-test-left = Test przerwany: **{ $unit }**. Twoje dobre odpowiedzi się liczą.
practice-unit-opens = 🔓 Otwiera się nowy dział: **{ $unit }**
practice-extra-opens = 🧩 Dział dodatkowy, dla chętnych: **{ $unit }**
practice-course-done = 🎓 Cały kurs za tobą. Powtórki pomogą go nie zapomnieć.
practice-known = 🟩 Umiesz: **{ $known }** z { $total } · 🟨 w nauce: **{ $learning }**
practice-known-means = Słówko liczy się jako opanowane, gdy poprawnie je wpiszesz, a pytanie lub zagadka – gdy wpiszesz odpowiedź.
practice-due = ⏰ Do powtórki: **{ $due }**
practice-next-due = ⏰ Nic nie czeka. Następna powtórka: { $when }
practice-topic-known = 📚 { $unit } · umiesz **{ $known }** z { $total }
practice-shared = 📚 { $who } kończy ćwiczenie z wynikiem **{ $score }/{ $questions }** · { $what }
practice-shared-test = 📝 { $who } kończy test z wynikiem **{ $score }/{ $questions }** · { $what }
practice-shared-left = 📝 { $who } przerywa test przed końcem · { $what }
practice-gone = To ćwiczenie jest już zamknięte. Możesz zacząć kolejne dziesięć pytań.
refused-no-course = Ten bot nie ma kursu tego języka ({ $language }). Dostępne kursy podpowiada `/dni practice`.

button-got-it = Rozumiem
button-next = Dalej
button-type = Wpisz odpowiedź
button-dont-know = Nie wiem
button-know-unit = Zalicz dział testem
button-test = Test: { $unit }
button-again = Kolejne dziesięć
button-practise = Ćwicz
button-aside = Odłóż na później
button-leave-test = Przerwij test
button-whole-course = Cały kurs
button-homework = Praca domowa
button-share = Udostępnij
button-languages = Języki
button-keep-languages = Zostaw bez zmian
menu-practice-learn = Język do nauki: { $language }
menu-practice-from = Język objaśnień: { $language }
menu-bring-back = 💤 Odłożone: { $count }. Wybierz, co przywrócić…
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
