## The rules, as /dni rules gives them

rules-goal =
    ## Dni Tygodnia
    Zbierz siedem elementów układanki, po jednym na każdy dzień, i dotrzyj przed innymi na środkowe pole **{ $centre }**.
rules-die = { $mode ->
        [rivals] 1. **Rzucam kostką za ciebie.** Pionek przesuwa się o tyle dni, ile wypadło oczek.
       *[other] 1. **Rzuć kostką.** Pionek przesuwa się o tyle dni, ile wypadło oczek.
    }
rules-teams-die = 1. **W każdej rundzie rzucam kostką za wszystkie drużyny.** Wasz pionek przesuwa się o tyle dni, ile wypadło oczek.
rules-card-classic = 2. **Karta LOS** przesuwa pionek jeszcze raz: „{ $card }” prowadzi ze środy na czwartek. Karty o przeszłości go cofają.
rules-card-quiz = 2. **Ustal, o jakim dniu mówi karta LOS.** Licz od dnia, na którym stoisz. Dziś jest { $today }, a karta mówi „{ $card }”? Kliknij przycisk **{ $day }**. Pionek zawsze trafia na właściwy dzień, ale element dostajesz tylko za dobrą odpowiedź.
rules-card-riddles = 2. **Rozwiąż zagadkę z karty LOS.** Licz od dnia, na którym stoisz. Dziś jest { $today }, a karta mówi „{ $card }”? Kliknij przycisk **{ $day }**. Pionek zawsze trafia na właściwy dzień, ale element dostajesz tylko za dobrą odpowiedź.
rules-card-party = 2. **Wszyscy ustalają, o jakim dniu mówi karta LOS**, licząc od dnia, na którym stoi ich drużyna. Dziś jest { $today }, a karta mówi „{ $card }”? Kliknij przycisk **{ $day }**. Pionek zawsze trafia na właściwy dzień, ale element dostajecie tylko wtedy, gdy co najmniej połowa waszych odpowiedzi jest dobra.
rules-card-tactics = 2. **Wybierz jedną z dwóch kart LOS.** Przesuwa ona pionek jeszcze raz: „{ $card }” prowadzi ze środy na czwartek.
rules-card-rivals = 2. **Zagraj jedną z trzech kart LOS.** Przesuwa ona pionek jeszcze raz: „{ $card }” prowadzi ze środy na czwartek.
rules-topic = 2. **Odpowiedz na pytanie z tematu** jednym z czterech przycisków. Karta LOS zawsze przesuwa pionek, ale element dostajesz tylko za dobrą odpowiedź.
rules-teams-topic = 2. **Wszyscy odpowiadają na to samo pytanie z tematu**, a karta LOS przesuwa pionki. Element dostajecie tylko wtedy, gdy co najmniej połowa waszych odpowiedzi jest dobra.
rules-piece = { $mode ->
        [party] 3. **Bierzecie element** z dniem, na którym kończycie ruch, jeśli jeszcze go nie macie.
       *[other] 3. **Weź element** z dniem, na którym kończysz ruch, jeśli jeszcze go nie masz.
    }
rules-piece-quick = { $mode ->
        [rivals] 3. **Weź element** z dniem, na którym kończysz ruch. Jeśli na tym samym dniu, w dowolnym tygodniu, stoi rywal, zabierasz mu też najbliższy dzień, którego ci brakuje. Gdy takich rywali jest kilku, oddaje ten, kto ma najwięcej elementów, a przy remisie – ten, kto zagra pierwszy. Gdy nie zdobywasz żadnego elementu, dostajesz żeton 🪙. Dwa żetony dają następny brakujący element.
        [party] 3. **Bierzecie element** z dniem, na którym kończycie ruch. Jeśli już go macie, dostajecie w zamian żeton 🪙. Dwa żetony dają następny brakujący element.
       *[other] 3. **Weź element** z dniem, na którym kończysz ruch. Jeśli już go masz, dostajesz w zamian żeton 🪙. Dwa żetony dają następny brakujący element.
    }
rules-home = { $pace ->
        [quick] 4. **Ostatni element** od razu przenosi cię do twojego kota. Dalej nie bierzesz już kart: rzucasz kostką i idziesz po białych polach do środka.
       *[book] 4. **Z gotową układanką** nie bierzesz już kart: rzucasz kostką i idziesz do swojego kota, a potem po białych polach do środka.
    }
rules-home-reach = { rules-home } Nie trzeba trafić dokładnie.
rules-home-exact = { rules-home } Trzeba trafić dokładnie; za duży rzut przepada.
rules-commands = -# Planszę przywołasz komendą `/dni board`, przerwę zrobisz przez `/dni pause`, a z gry wyjdziesz przez `/dni leave`. Słówka poćwiczysz w `/dni practice`.
rules-teams-home = { $pace ->
        [quick] 4. **Ostatni element** od razu przenosi pionek do waszego kota. Stamtąd idziecie po białych polach do środka. Każda dobra odpowiedź drużyny przesuwa was o tyle pól, ile wypadło oczek.
       *[book] 4. **Z gotową układanką** idziecie do swojego kota, a potem po białych polach do środka. Każda dobra odpowiedź drużyny przesuwa was o tyle pól, ile wypadło oczek.
    }
rules-teams-home-reach = { rules-teams-home } Nie trzeba trafić dokładnie.
rules-teams-home-exact = { rules-teams-home } Do środka trzeba trafić dokładnie.
rules-teams-sunday = Przy kocie i na białych polach liczycie dni od niedzieli.
