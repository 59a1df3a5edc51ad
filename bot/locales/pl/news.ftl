## News

news-left-for-good = 🚪 { $who } opuszcza grę.
news-kicked-for-good = 🚪 { $who } wypada z gry – tak decyduje { $by }.
news-barred = 🚪 { $who } nie może już wrócić do tej gry – tak decyduje { $by }.
news-timed-out = ⏰ Czas minął, więc ta tura rozgrywa się automatycznie.
news-stood-in = 🤖 Tę turę rozgrywa zastępca.
news-went-away = 💤 { $who } trzeci raz z rzędu nie wykonuje ruchu, więc dalej gra zastępca. Żeby wrócić, wystarczy wpisać `/roll`.
news-came-back = 🙋 { $who } wraca do gry.
news-left = 🚪 { $who } opuszcza grę. Dalej gra zastępca, a miejsce można przejąć komendą `/dni join`.
news-kicked = 🚪 { $who } wypada z gry – tak decyduje { $by }. Dalej gra zastępca, a miejsce można przejąć komendą `/dni join`.
news-took-over = 🙋 { $who } przejmuje wolne miejsce.
news-paused = ⏸️ { $who } robi przerwę.
news-all-away = ⏸️ Nikt nie gra, więc robię przerwę.
news-finished = 🏁 { $by } kończy grę.
news-time-up = 🏁 Czas gry minął, więc kończymy.
news-abandoned = 🛑 Od dwóch tygodni nikt nie gra, więc to koniec gry. Nową założysz komendą `/dni start`.
news-thread-locked = ⏸️ Wątek został zablokowany, więc robię przerwę.
news-resumed = ▶️ { $who } wznawia grę po przerwie.
news-carried-on = ▶️ { $who } wznawia grę.
news-reset = 🛑 { $by } kończy tę grę. Nową założysz komendą `/dni start`.
news-replaced = 🛑 { $by } zamyka tę grę i zakłada nową.
news-deserted = 🛑 Wszyscy wyszli, więc to koniec gry. Nową założysz komendą `/dni start`.
news-channel-gone = 🛑 Kanał tej gry już nie istnieje.
fold-earlier = Nowsza wiadomość z tej gry jest niżej.
